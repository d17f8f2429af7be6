# Checks of `duovue diff` against the real runtimes, and its generated page.

.PHONY: runtimes rules-page report-picture

runtimes: $(BUILD)/duovue ## hold diff against both runtimes on generated templates (ARGS=--help)
	node tools/dev/migrate/runtimes.js --command $< $(ARGS)

$(BUILD)/rules-page: $(BUILD)/obj/tools/dev/migrate/rules_page.o $(INTERNALS)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(JSON_LIBS) -o $@

rules-page: $(BUILD)/rules-page ## write docs/rules.md from the rule tables
	$< > docs/rules.md

report-picture: $(BUILD)/duovue $(NODE_MODULES) ## retake docs/report.png from the sample app
	node tools/dev/migrate/report-picture.js $< fixtures/demo docs/report.png

test-programs: $(BUILD)/rules-page
