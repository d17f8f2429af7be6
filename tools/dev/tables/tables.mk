WORD_LISTS = $(shell find core backend-vue2 backend-vue3 tools -name '*.words')

.PHONY: tables check-tables

tables: ## regenerate the word and entity tables
	node tools/dev/tables/generate.js $(WORD_LISTS)

check-tables:
	node tools/dev/tables/generate.js --check $(WORD_LISTS)
