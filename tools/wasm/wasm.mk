# The WebAssembly build: one module that holds both the addon and the command. It is the `wasm` flavor, so it has
# whatever $(INTERNALS) has. Its host is tools/node/lib/wasm, and Emscripten's own JavaScript is not used.

EMSCRIPTEN := $(TOOLS_CACHE)/emscripten-4.0.9
EMCC := PATH="$(EMSCRIPTEN)/bin:$$PATH" emcc

.PHONY: wasm wasm-scalar has-wasm-tools

has-wasm-tools: | $(AFTER_SETUP)
	@test -x "$(EMSCRIPTEN)/bin/emcc" -a -d "$(THIRD_PARTY)" || \
	  { echo 'Emscripten is missing. `make setup wasm` installs it.' >&2; exit 1; }

wasm: ## build the npm package's WebAssembly
wasm-scalar: ## the same without SIMD, for Node 14

# Clang is called with emcc's flags, since emcc itself takes as long to start as most files take to compile.
wasm wasm-scalar: has-wasm-tools
	+@$(SUBMAKE) FLAVOR=$@ CC="$(EMSCRIPTEN)/bin/clang $$($(EMCC) --cflags)" AR="$(EMSCRIPTEN)/bin/llvm-ar" \
	  build/node/duovue$(@:wasm%=%).wasm

ifneq ($(filter wasm%,$(FLAVOR)),)

FLAGS_wasm := -msimd128 -flto
# Engines do their own bulk copies outside the module, which is slow for short ones. See memory.c.
ALL_CFLAGS = -std=c11 -Wall -Wextra $(WERROR) -fvisibility=hidden -O2 -mno-bulk-memory-opt $(FLAGS_$(FLAVOR))

WASM_OBJECTS := $(call objects_of,$(call sources_in,tools/wasm)) $(ADDON_OBJECTS) $(BUILD)/obj/tools/cli/main.o
$(WASM_OBJECTS): | $(THIRD_PARTY_HEADERS)

# The optimizer adds calls to these after it has dropped whatever is unused.
$(BUILD)/obj/tools/wasm/memory.o: ALL_CFLAGS += -fno-lto

# With ASSERTIONS, emcc takes the C library that conda-forge ships built, which saves minutes. Without WASM_BIGINT, and
# with `longjmp` left to the host, the module runs on Node 14. Loading it names any import that the host lacks.
WASM_LDFLAGS := -O1 -Wl,--lto-O3 -Wno-version-check -sASSERTIONS=1 -sSTACK_OVERFLOW_CHECK=0 -sWASM_BIGINT=0 \
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 \
  -sEXPORTED_FUNCTIONS=_main,_malloc,_fflush,_setThrew,_napi_register_wasm_v1

# The objects of tools/wasm come first, so that the archive's versions of their functions are left out.
build/node/duovue$(FLAVOR:wasm%=%).wasm: $(WASM_OBJECTS) $(INTERNALS)
	@mkdir -p $(@D)
	$(EMCC) $(WASM_LDFLAGS) $(filter -m%,$(FLAGS_$(FLAVOR))) $^ -o $(BUILD)/duovue.js
	cp $(BUILD)/duovue.wasm $@
	cat $(EMSCRIPTEN)/lib/emscripten-*/LICENSE $(EMSCRIPTEN)/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT \
	  $(addprefix $(THIRD_PARTY)/,pcre2/LICENCE utf8proc/LICENSE.md jansson/LICENSE zlib/LICENSE) > $(@D)/THIRD-PARTY-WASM.txt

endif
