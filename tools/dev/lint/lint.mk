C_FILES = $(shell find include core backend-vue2 backend-vue3 tools tests -name node_modules -prune -o -name '*.[ch]' -print)
TIDY_STAMPS = $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(C_FILES)))
# The analyzer's default of 225,000 steps a function takes three times as long.
TIDY_FLAGS = -std=c11 $(PROJECT_CPPFLAGS) -isystem $(NODE_HEADERS) -Xclang -analyzer-config -Xclang max-nodes=50000

.PHONY: lint format tidy

lint: $(NODE_MODULES) | $(AFTER_SETUP) ## check format, clang-tidy, warnings, ESLint, types and generated files
	@clang-format --dry-run --Werror $(C_FILES)
	+@$(SUBMAKE) FLAVOR=strict all node check-tables tidy
	npx eslint
	npx tsc

format: ## format the C and JavaScript code
	@clang-format -i $(C_FILES)
	npx eslint --fix

tidy: $(TIDY_STAMPS)

# Some sources include generated headers, so everything is built first.
build/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES)) | all
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) > $@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@
