# The WebAssembly build: one module that holds both the addon and the command. It is the `wasm` flavor, so it has
# whatever $(INTERNALS) has. Its host is tools/node/lib/wasm, and Emscripten's own JavaScript is not used.

EMSCRIPTEN_VERSION := 4.0.9
WASM_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/duovue
EMSCRIPTEN_BIN ?= $(WASM_TOOLS)/emscripten-$(EMSCRIPTEN_VERSION)/bin
WASM_SOURCES ?= $(WASM_TOOLS)/sources
EMCC := PATH="$(EMSCRIPTEN_BIN):$$PATH" emcc

.PHONY: wasm wasm-scalar has-wasm-tools

has-wasm-tools: | $(AFTER_SETUP)
	@test -x "$(EMSCRIPTEN_BIN)/emcc" -a -d "$(WASM_SOURCES)" || \
	  { echo 'Emscripten is missing. `make setup wasm` installs it.' >&2; exit 1; }

wasm: ## build the npm package's WebAssembly
wasm-scalar: ## the same without SIMD, for Node 14

# Clang is called with emcc's flags, since emcc itself takes as long to start as most files take to compile.
wasm wasm-scalar: has-wasm-tools
	+@$(SUBMAKE) FLAVOR=$@ CC="$(EMSCRIPTEN_BIN)/clang $$($(EMCC) --cflags)" AR="$(EMSCRIPTEN_BIN)/llvm-ar" \
	  build/node/duovue$(@:wasm%=%).wasm

ifneq ($(filter wasm%,$(FLAVOR)),)

FLAGS_wasm := -msimd128 -flto
# Engines do their own bulk copies outside the module, which is slow for short ones. See memory.c.
ALL_CFLAGS = -std=c11 -Wall -Wextra $(WERROR) -fvisibility=hidden -O2 -mno-bulk-memory-opt -DDUOVUE_NO_JIT $(FLAGS_$(FLAVOR))
PROJECT_CPPFLAGS := -I. -Iinclude -D_GNU_SOURCE -DUTF8PROC_STATIC \
  $(addprefix -isystem ,$(BUILD)/libraries $(WASM_SOURCES)/utf8proc $(WASM_SOURCES)/jansson/src)

# ---- The libraries, each configured with the generic settings that it ships ----

PCRE2_UNUSED := $(addprefix %/pcre2_,dftables.c fuzzsupport.c jit_match.c jit_misc.c jit_test.c printint.c ucptables.c \
  dfa_match.c convert.c serialize.c substitute.c)
THIRD_PARTY_SOURCES := $(filter-out $(PCRE2_UNUSED),$(wildcard $(WASM_SOURCES)/pcre2/src/pcre2_*.c)) \
  $(WASM_SOURCES)/utf8proc/utf8proc.c $(wildcard $(WASM_SOURCES)/jansson/src/*.c)
THIRD_PARTY_OBJECTS := $(patsubst $(WASM_SOURCES)/%.c,$(BUILD)/libraries/%.o,$(THIRD_PARTY_SOURCES)) \
  $(BUILD)/libraries/pcre2_chartables.o
THIRD_PARTY_HEADERS := $(addprefix $(BUILD)/libraries/,pcre2.h config.h jansson_config.h jansson_private_config.h)
THIRD_PARTY_FLAGS = $(PROJECT_CPPFLAGS) $(ALL_CFLAGS) -w -DHAVE_STDINT_H
PCRE2_FLAGS := -I$(WASM_SOURCES)/pcre2/src -DHAVE_CONFIG_H -DHAVE_MEMMOVE -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE

$(BUILD)/libraries/%.h: $(WASM_SOURCES)/pcre2/src/%.h.generic
	@mkdir -p $(@D) && cp $< $@
$(BUILD)/libraries/jansson_config.h: $(WASM_SOURCES)/jansson/android/jansson_config.h
	@mkdir -p $(@D) && cp $< $@
$(BUILD)/libraries/jansson_private_config.h:
	@mkdir -p $(@D) && printf '#define %s\n' HAVE_UNISTD_H 'INITIAL_HASHTABLE_ORDER 3' > $@

$(BUILD)/libraries/pcre2_chartables.o: $(WASM_SOURCES)/pcre2/src/pcre2_chartables.c.dist $(THIRD_PARTY_HEADERS)
	$(CC) $(THIRD_PARTY_FLAGS) $(PCRE2_FLAGS) -c -x c $< -o $@
$(BUILD)/libraries/%.o: $(WASM_SOURCES)/%.c $(THIRD_PARTY_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(THIRD_PARTY_FLAGS) $(if $(filter pcre2/%,$*),$(PCRE2_FLAGS)) -c $< -o $@

# ---- The module ----

WASM_OBJECTS := $(call objects_of,$(call sources_in,tools/wasm)) $(ADDON_OBJECTS) $(BUILD)/obj/tools/cli/main.o
$(WASM_OBJECTS) $(LIBRARY_OBJECTS) $(PROTOCOL_OBJECTS) $(CLI_OBJECTS): | $(THIRD_PARTY_HEADERS)

# The optimizer adds calls to these after it has dropped whatever is unused.
$(BUILD)/obj/tools/wasm/memory.o: ALL_CFLAGS += -fno-lto

# With ASSERTIONS, emcc takes the C library that conda-forge ships built, which saves minutes. Without WASM_BIGINT, and
# with `longjmp` left to the host, the module runs on Node 14. Loading it names any import that the host lacks.
WASM_LDFLAGS := -O1 -Wl,--lto-O3 -Wno-version-check -sASSERTIONS=1 -sSTACK_OVERFLOW_CHECK=0 -sWASM_BIGINT=0 \
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 \
  -sEXPORTED_FUNCTIONS=_main,_malloc,_fflush,_setThrew,_napi_register_wasm_v1

# The objects of tools/wasm come first, so that the archive's versions of their functions are left out.
build/node/duovue$(FLAVOR:wasm%=%).wasm: $(WASM_OBJECTS) $(INTERNALS) $(THIRD_PARTY_OBJECTS)
	@mkdir -p $(@D)
	$(EMCC) $(WASM_LDFLAGS) $(filter -m%,$(FLAGS_$(FLAVOR))) $^ -o $(BUILD)/duovue.js
	cp $(BUILD)/duovue.wasm $@
	cat $(EMSCRIPTEN_BIN)/../lib/emscripten-*/LICENSE $(EMSCRIPTEN_BIN)/../lib/emscripten-*/system/lib/libc/musl/COPYRIGHT \
	  $(addprefix $(WASM_SOURCES)/,pcre2/LICENCE utf8proc/LICENSE.md jansson/LICENSE) > $(@D)/THIRD-PARTY-WASM.txt

endif
