# Checks against the official compilers. They need the development dependencies: `npm ci`.

.PHONY: fixtures check-fixtures differential

fixtures: ## record the fixtures' expectations from the official compilers
	node tools/dev/oracle/record.js

check-fixtures: ## check that the fixtures equal a fresh recording
	node tools/dev/oracle/record.js --check

differential: $(BUILD)/duovue ## compare with the official compilers on generated templates (ARGS=--help)
	node tools/dev/oracle/differential.js --command $< $(ARGS)
