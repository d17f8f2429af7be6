.PHONY: setup demo

NEED_EMSCRIPTEN := wasm wasm-scalar package test-wasm test-bundlers test-hosts test-platforms bench

setup: ## install the Debian or Ubuntu packages that the other goals on the line need
	@tools/dev/setup/packages.sh $(filter-out setup,$(MAKECMDGOALS))
	$(if $(filter $(NEED_EMSCRIPTEN),$(MAKECMDGOALS)),@tools/dev/setup/wasm.sh "$(WASM_TOOLS)" $(EMSCRIPTEN_VERSION))

$(NODE_MODULES): package-lock.json | $(AFTER_SETUP)
	npm ci --ignore-scripts --no-audit --no-fund

demo: | $(AFTER_SETUP) ## build, then compile and diff the sample app
	+@$(SUBMAKE) all
	$(BUILD)/duovue compile --vue 2 --out build/demo/vue2 fixtures/demo
	$(BUILD)/duovue compile --vue 3 --out build/demo/vue3 fixtures/demo
	$(BUILD)/duovue diff --fail-on error fixtures/demo
