# `make` builds the command and the libraries. `make help` lists the other targets.

VERSION := $(shell sed -n 's/^.define DUOVUE_VERSION "\(.*\)"/\1/p' include/duovue.h)

# FLAVOR picks the compiler flags and keeps each kind of build in its own folder.
FLAVOR ?= release
if_accepted = $(shell $(CC) -Werror $(1) -fsyntax-only -x c /dev/null 2>/dev/null && echo $(1))
# On x86, GCC clears and copies tree nodes with `rep` instructions, which are slow to start.
SHORT_BLOCKS := vector_loop:512:noalign,libcall:-1:noalign
FLAGS_release := -O2 $(call if_accepted,-fno-plt) $(call if_accepted,-mmemset-strategy=$(SHORT_BLOCKS) -mmemcpy-strategy=$(SHORT_BLOCKS))
FLAGS_debug := -O1 -g
FLAGS_strict := -O2 -Werror
FLAGS_asan := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_CHUNK_BYTES=0
# This one also runs PCRE2's interpreter, as a machine without its JIT does.
FLAGS_tsan := -O1 -g -fsanitize=thread -DDUOVUE_NO_JIT
FLAGS_coverage := -O0 -g --coverage -fprofile-update=atomic
BUILD := $(if $(filter release,$(FLAVOR)),build,build/$(FLAVOR))

SYSTEM_CPPFLAGS := -D_GNU_SOURCE -D_DARWIN_C_SOURCE
FOR_MACOS := $(findstring __APPLE__,$(shell $(CC) -dM -E -x c /dev/null))
PROJECT_CPPFLAGS := -I. -Iinclude $(SYSTEM_CPPFLAGS) $(shell pkg-config --silence-errors --cflags libpcre2-8 libutf8proc jansson zlib)
ALL_CFLAGS = -std=c11 -Wall -Wextra $(WERROR) -fPIC -fvisibility=hidden -pthread $(FLAGS_$(FLAVOR)) $(CFLAGS)
LIBRARY_LIBS := $(shell pkg-config --silence-errors --libs libpcre2-8 libutf8proc) -lm
JSON_LIBS := $(shell pkg-config --silence-errors --libs jansson)
PAGE_LIBS := $(shell pkg-config --silence-errors --libs zlib)

# Loading shared libraries takes a quarter of a run on one file, so a release links the static ones where they exist.
if_links = $(shell echo 'int main(void){}' | $(CC) $(ALL_CFLAGS) $(LDFLAGS) $(1) -x c - $(LIBRARY_LIBS) $(JSON_LIBS) $(PAGE_LIBS) \
  -o /dev/null 2>/dev/null && echo $(1))
STATIC ?= $(if $(filter release,$(FLAVOR)),$(call if_links,-static-pie))

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

LIBRARY_SOURCES := $(call sources_in,core backend-vue2 backend-vue3 tools/files tools/library tools/migrate)
PROTOCOL_SOURCES := $(call sources_in,tools/protocol)
CLI_SOURCES := $(call sources_in,tools/cli)
LIBRARY_OBJECTS := $(call objects_of,$(LIBRARY_SOURCES) $(BUILD)/generated/libraries.c)
PROTOCOL_OBJECTS := $(call objects_of,$(PROTOCOL_SOURCES))
CLI_OBJECTS := $(call objects_of,$(CLI_SOURCES))
# Every object with its internal symbols visible, for the command, tests and tools to link.
INTERNALS := $(BUILD)/libinternals.a

# Goals that may follow `setup` build through SUBMAKE, so that pkg-config is asked once its packages are in.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SUBMAKE = $(MAKE) --no-print-directory -s $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))
TOOLS_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/duovue
NODE_MODULES := node_modules/.package-lock.json

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all clean help

all: $(BUILD)/duovue ## build the command and the libraries

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c $< -o $@

$(INTERNALS): $(LIBRARY_OBJECTS) $(PROTOCOL_OBJECTS) $(filter-out %/main.o,$(CLI_OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/duovue: $(BUILD)/obj/tools/cli/main.o $(INTERNALS)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $(STATIC) $^ $(LIBRARY_LIBS) $(JSON_LIBS) $(PAGE_LIBS) -o $@

clean: ## remove everything that was built
	rm -rf build

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | sort | expand -t 20

include $(sort $(wildcard tools/*/*.mk tools/*/*/*.mk tests/*.mk tests/*/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
