# Checks that take minutes, and so are not in .ci/run. Their tools come from conda-forge.

.PHONY: test-hosts test-platforms all-packaged

OTHER_TOOLS := $(addprefix $(TOOLS_CACHE)/,nodejs-14 nodejs-16)
ZIG := $(TOOLS_CACHE)/zig-0.13.0
WINDOWS_NODE := $(TOOLS_CACHE)/win-64/nodejs-20

$(OTHER_TOOLS) $(ZIG):
	@tools/dev/setup/conda.sh $@
$(WINDOWS_NODE):
	@tools/dev/setup/conda.sh $@ --platform win-64

all-packaged: $(NODE_MODULES) $(OTHER_TOOLS) | $(AFTER_SETUP)
	+@$(SUBMAKE) all node
	+@$(SUBMAKE) wasm
	+@$(SUBMAKE) wasm-scalar

test-hosts: all-packaged ## install Vue CLI, Nuxt, Jest 24, pnpm and Yarn, and follow the recipes
	@TOOLS_CACHE="$(TOOLS_CACHE)" node tests/run.js $(BUILD) hosts

cross_build = $(SUBMAKE) FLAVOR=cross-$(1) CC="$(ZIG)/bin/zig cc -target $(1)" AR="$(ZIG)/bin/zig ar" \
  CFLAGS="-O2 -g0" WERROR=-Werror

test-platforms: all-packaged $(ZIG) $(WINDOWS_NODE) ## try old Node, Windows (Wine) and arm64 (qemu), and build for macOS
	+@$(call cross_build,aarch64-macos) all node
	+@$(call cross_build,aarch64-linux-musl) build/cross-aarch64-linux-musl/duovue
	@TOOLS_CACHE="$(TOOLS_CACHE)" node tests/run.js $(BUILD) platforms
	@ln -sf ../../tools/node/lib/command.js build/wasm/duovue
	@node tests/run.js build/wasm cli report fix
