# Each version of Vue has an install of its own, since loaders look for a package named `vue`.
BUNDLER_MODULES := $(patsubst %,tests/bundlers%/node_modules/.package-lock.json,/. /vue26 /vue27 /vue3)

.PHONY: test-bundlers bench-builds

$(BUNDLER_MODULES): %/node_modules/.package-lock.json: %/package-lock.json | $(AFTER_SETUP)
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

test-bundlers: $(NODE_MODULES) $(BUNDLER_MODULES) | $(AFTER_SETUP) ## install the package, and build with webpack, Vite and Jest
	+@$(SUBMAKE) all node
	+@$(SUBMAKE) wasm
	@node tests/run.js $(BUILD) bundlers

bench-builds: $(NODE_MODULES) $(BUNDLER_MODULES) | $(AFTER_SETUP) ## time whole webpack and Vite builds, with and without duovue
	+@$(SUBMAKE) node
	@node tests/bundlers/times.js
