# The allocation test stands between our code, or PCRE2's, and the allocator. Only static code can be wrapped.
$(BUILD)/tests/allocation_test: TEST_LDFLAGS := -Wl,--wrap=malloc,--wrap=calloc,--wrap=free
$(BUILD)/tests/allocation_test: LIBRARY_LIBS := -Wl,-Bstatic -lpcre2-8 -Wl,-Bdynamic $(filter-out -lpcre2-8,$(LIBRARY_LIBS))
