# Each tests/unit/NAME_test.c is a cmocka program, linked with the helpers in tests/unit/support.

UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(call objects_of,$(call sources_in,tests/unit/support))

.SECONDARY:

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(UNIT_SUPPORT) $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $(TEST_LDFLAGS) $^ $(LIBRARY_LIBS) $(JSON_LIBS) -lcmocka -o $@
