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

demo: | $(AFTER_SETUP) ## build, then compile and diff the sample app
	+@$(SUBMAKE) all
	$(BUILD)/duovue compile --vue 2 --out build/demo/vue2 fixtures/demo
	$(BUILD)/duovue compile --vue 3 --out build/demo/vue3 fixtures/demo
	$(BUILD)/duovue diff --fail-on error fixtures/demo
