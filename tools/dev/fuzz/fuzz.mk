# Each targets/NAME.c is a libFuzzer program, linked with the other C files of this folder.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tools/dev/fuzz/targets/*.c)))
# Clang's pointer-overflow check rejects NULL + 0, the end of an empty list. The asan flavor has GCC's.
FLAGS_fuzz := -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
  -fno-sanitize=pointer-overflow -DARENA_CHUNK_BYTES=0

.PHONY: fuzz test-fuzz fuzzers growth

# A fault in duovue.json ends the process, which that target must outlive.
$(BUILD)/fuzzers/readers: FUZZ_LDFLAGS := -Wl,--wrap=exit

$(BUILD)/fuzzers/%: $(BUILD)/obj/tools/dev/fuzz/targets/%.o $(call objects_of,$(wildcard tools/dev/fuzz/*.c)) $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $(FUZZ_LDFLAGS) $^ $(LIBRARY_LIBS) $(JSON_LIBS) -o $@

fuzzers: $(NODE_MODULES) | $(AFTER_SETUP)
	+@$(SUBMAKE) FLAVOR=fuzz CC="$(FUZZ_CC)" $(addprefix build/fuzz/fuzzers/,$(FUZZ_TARGETS))

fuzz: fuzzers ## fuzz each of FUZZ_TARGETS (all) for FUZZ_SECONDS (600)
	@node tools/dev/fuzz/run.js --seconds $(FUZZ_SECONDS) $(FUZZ_TARGETS)

test-fuzz: fuzzers ## run a short, seeded round of each fuzzer
	@node tools/dev/fuzz/run.js $(FUZZ_TARGETS)

growth: $(BUILD)/duovue ## look for inputs that cost more than their size (ONLY=PATTERN picks shapes or modes)
	@node tools/dev/fuzz/growth.js $< '$(ONLY)'
