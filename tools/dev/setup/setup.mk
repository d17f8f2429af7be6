.PHONY: setup demo

NEED_EMSCRIPTEN := wasm wasm-scalar package test-wasm test-bundlers test-hosts test-platforms bench

setup: ## install the packages and tools that the other goals on the line need
	@tools/dev/setup/packages.sh $(filter-out setup,$(MAKECMDGOALS))
ifneq ($(filter $(NEED_EMSCRIPTEN),$(MAKECMDGOALS)),)
	@tools/dev/setup/conda.sh "$(EMSCRIPTEN)"
	@tools/dev/setup/sources.sh "$(THIRD_PARTY)"
endif

$(NODE_MODULES): package-lock.json | $(AFTER_SETUP)
	npm ci --ignore-scripts --no-audit --no-fund

demo: | $(AFTER_SETUP) ## build, then migrate a copy of the sample app
	+@$(SUBMAKE) all
	rm -rf build/demo && cp -R fixtures/demo build/demo
	cd build/demo && ../../$(BUILD)/duovue diff --fix --fail-on error .
