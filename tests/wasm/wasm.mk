.PHONY: test-wasm

# The package's command stands in for the native one. For this build, the runner sets DUOVUE_ENGINE=wasm.
test-wasm: $(NODE_MODULES) | $(AFTER_SETUP) ## run the fixtures and the package's tests as WebAssembly
	+@$(SUBMAKE) all node
	+@$(SUBMAKE) wasm
	@ln -sf ../../tools/node/lib/command.js build/wasm/duovue
	@node tests/run.js build/wasm conformance package wasm
