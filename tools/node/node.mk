# The npm package's addon and command. Their libraries are linked in, so a packed tarball needs only glibc.

NODE_HEADERS = $(shell node -p 'path.resolve(process.execPath, "../../include/node")')
ADDON_OBJECTS := $(call objects_of,$(call sources_in,tools/node/addon))
ifeq ($(FOR_MACOS),)
LINKED_IN := -Wl,-Bstatic $(filter-out -lm,$(LIBRARY_LIBS)) $(JSON_LIBS) $(PAGE_LIBS) -Wl,-Bdynamic -lm
# Debian's static Jansson reads `stdin` in a way that a shared object may not. Only json_loadf does so, which
# the addon never calls, so the name is given a stand-in.
ADDON_LDFLAGS := -Wl,--exclude-libs,ALL,--wrap=stdin
else
LINKED_IN := $(LIBRARY_LIBS) $(JSON_LIBS) $(PAGE_LIBS)
ADDON_LDFLAGS := -Wl,-undefined,dynamic_lookup
endif

.PHONY: node package

package: has-wasm-tools ## pack the npm package's tarball, for every platform
	npm pack

node: $(addprefix $(BUILD)/node/,duovue.node duovue THIRD-PARTY.txt) ## build the npm package's addon and command

$(ADDON_OBJECTS): PROJECT_CPPFLAGS += -isystem $(NODE_HEADERS)

$(BUILD)/node/duovue.node: $(ADDON_OBJECTS) $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared $(ADDON_LDFLAGS) $^ $(LINKED_IN) -o $@

$(BUILD)/node/duovue: $(BUILD)/obj/tools/cli/main.o $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LINKED_IN) -o $@

# The licences of the libraries that are linked in, where Debian keeps them.
$(BUILD)/node/THIRD-PARTY.txt:
	@mkdir -p $(@D)
	@cat /dev/null $(wildcard $(patsubst %,/usr/share/doc/%/copyright,libpcre2-dev libutf8proc-dev libjansson-dev zlib1g-dev)) > $@
