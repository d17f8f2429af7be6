.PHONY: coverage

# The package's tests load the release addon, so they cannot count here.
coverage: $(NODE_MODULES) | $(AFTER_SETUP) ## measure the tests' line coverage (MISSED=FOLDER lists its missed lines)
	+@$(SUBMAKE) FLAVOR=coverage test-programs
	@find build/coverage -name '*.gcda' -delete
	@node tests/run.js build/coverage unit conformance command; tested=$$?; \
	  node tools/dev/coverage/report.js build/coverage $(MISSED) && exit $$tested
