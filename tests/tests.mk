# Each tests/unit/NAME_test.c is a cmocka program, linked with the helpers in tests/unit/support.

UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(call objects_of,$(call sources_in,tests/unit/support))

.PHONY: test test-sanitizers test-browser test-programs
.SECONDARY:

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(UNIT_SUPPORT) $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $(TEST_LDFLAGS) $^ $(LIBRARY_LIBS) $(JSON_LIBS) -lcmocka -o $@

test-programs: $(BUILD)/duovue $(UNIT_TESTS)

test: $(NODE_MODULES) | $(AFTER_SETUP) ## run the unit, conformance and end-to-end tests
	+@$(SUBMAKE) all node test-programs
	@node tests/run.js $(BUILD) unit conformance command package install

test-sanitizers: $(NODE_MODULES) | $(AFTER_SETUP) ## run the tests under ASan and UBSan, and the threads under TSan
	+@$(SUBMAKE) FLAVOR=asan test-programs
	@node tests/run.js build/asan unit conformance command
	+@$(SUBMAKE) FLAVOR=tsan test-programs
	@node tests/run.js build/tsan conformance threads

test-browser: $(NODE_MODULES) $(BUNDLER_MODULES) | $(AFTER_SETUP) ## use the HTML report and the migrated sample app in Chromium
	+@$(SUBMAKE) all
	@node tests/run.js $(BUILD) browser
