# Builds for another platform, the flavors `wasm*` and `cross-*`, compile the four libraries from source, each with
# the generic settings that it ships. `make setup wasm` fetches them.

THIRD_PARTY ?= $(TOOLS_CACHE)/sources

ifneq ($(filter wasm% cross-%,$(FLAVOR)),)

PROJECT_CPPFLAGS := -I. -Iinclude $(SYSTEM_CPPFLAGS) -DDUOVUE_NO_JIT -DUTF8PROC_STATIC \
  $(addprefix -isystem ,$(BUILD)/libraries $(THIRD_PARTY)/utf8proc $(THIRD_PARTY)/jansson/src $(THIRD_PARTY)/zlib)
LIBRARY_LIBS := -lm
JSON_LIBS :=
PAGE_LIBS :=

PCRE2_UNUSED := $(addprefix %/pcre2_,dftables.c fuzzsupport.c jit_match.c jit_misc.c jit_test.c printint.c ucptables.c \
  dfa_match.c convert.c serialize.c substitute.c)
THIRD_PARTY_SOURCES := $(filter-out $(PCRE2_UNUSED),$(wildcard $(THIRD_PARTY)/pcre2/src/pcre2_*.c)) \
  $(THIRD_PARTY)/utf8proc/utf8proc.c $(wildcard $(THIRD_PARTY)/jansson/src/*.c) \
  $(patsubst %,$(THIRD_PARTY)/zlib/%.c,adler32 compress crc32 deflate trees zutil)
THIRD_PARTY_OBJECTS := $(patsubst $(THIRD_PARTY)/%.c,$(BUILD)/libraries/%.o,$(THIRD_PARTY_SOURCES)) \
  $(BUILD)/libraries/pcre2_chartables.o
THIRD_PARTY_HEADERS := $(addprefix $(BUILD)/libraries/,pcre2.h config.h jansson_config.h jansson_private_config.h)
# zlib defines `fdopen` away on macOS, unless it is a macro already.
THIRD_PARTY_FLAGS = $(PROJECT_CPPFLAGS) $(ALL_CFLAGS) -w -DHAVE_STDINT_H -Dfdopen=fdopen
PCRE2_FLAGS := -I$(THIRD_PARTY)/pcre2/src -DHAVE_CONFIG_H -DHAVE_MEMMOVE -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE

$(BUILD)/libraries/%.h: $(THIRD_PARTY)/pcre2/src/%.h.generic
	@mkdir -p $(@D) && cp $< $@
$(BUILD)/libraries/jansson_config.h: $(THIRD_PARTY)/jansson/android/jansson_config.h
	@mkdir -p $(@D) && cp $< $@
$(BUILD)/libraries/jansson_private_config.h:
	@mkdir -p $(@D) && printf '#define %s\n' HAVE_UNISTD_H 'INITIAL_HASHTABLE_ORDER 3' > $@

$(BUILD)/libraries/pcre2_chartables.o: $(THIRD_PARTY)/pcre2/src/pcre2_chartables.c.dist $(THIRD_PARTY_HEADERS)
	$(CC) $(THIRD_PARTY_FLAGS) $(PCRE2_FLAGS) -c -x c $< -o $@
$(BUILD)/libraries/%.o: $(THIRD_PARTY)/%.c $(THIRD_PARTY_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(THIRD_PARTY_FLAGS) $(if $(filter pcre2/%,$*),$(PCRE2_FLAGS)) -c $< -o $@

$(LIBRARY_OBJECTS) $(PROTOCOL_OBJECTS) $(CLI_OBJECTS): | $(THIRD_PARTY_HEADERS)
$(INTERNALS) $(BUILD)/libduovue.a $(BUILD)/libduovue.dylib: $(THIRD_PARTY_OBJECTS)

endif
