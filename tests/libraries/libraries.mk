# Each version of Vue has an install of its own, since the libraries look for a package named `vue`.
COMPONENT_LIBRARIES := $(patsubst %,tests/libraries/%/node_modules/.package-lock.json,vue2 vue3)

.PHONY: test-libraries library-tables

$(COMPONENT_LIBRARIES): %/node_modules/.package-lock.json: %/package-lock.json | $(AFTER_SETUP)
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

test-libraries: $(NODE_MODULES) $(COMPONENT_LIBRARIES) | $(AFTER_SETUP) ## prove the moves of Element, Vuetify and Buefy by mounting them
	+@$(SUBMAKE) all
	@node tests/run.js $(BUILD) libraries

library-tables: $(NODE_MODULES) $(COMPONENT_LIBRARIES) ## regenerate the tables of the component libraries
	node tools/dev/libraries/generate.js
