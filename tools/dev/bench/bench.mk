VIZE_VERSION := 0.859.0
VIZE := build/bench/node_modules/@vizejs/native/package.json
OXLINT_VERSION := 1.100.0
OXLINT := build/bench/node_modules/oxlint/package.json

.PHONY: bench

# Before Node 22, npm passes over its binary unless that is named too.
$(VIZE): | $(AFTER_SETUP)
	npm install --prefix build/bench --silent --ignore-scripts @vizejs/native@$(VIZE_VERSION) \
	  @vizejs/native-linux-$$(node -p process.arch)-gnu@$(VIZE_VERSION)

$(OXLINT): | $(VIZE)
	npm install --prefix build/bench --silent --ignore-scripts oxlint@$(OXLINT_VERSION)

$(BUILD)/bench-c-api: $(BUILD)/obj/tools/dev/bench/c_api.o $(INTERNALS)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(JSON_LIBS) -o $@

bench: $(NODE_MODULES) $(VIZE) $(OXLINT) | $(AFTER_SETUP) ## time every feature beside its peer; see ARGS=--help
	+@$(SUBMAKE) all node $(BUILD)/bench-c-api
	+@$(SUBMAKE) wasm
	@node tools/dev/bench/run.js --build $(BUILD) $(ARGS)
