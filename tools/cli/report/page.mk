# Joins the HTML report's page, style sheet and modules into one text, which the command holds as an array.

PAGE := tools/cli/report/page
# In the order that they depend on each other. Joined, they share one scope, so imports and exports go.
PAGE_MODULES := $(addprefix $(PAGE)/,dom.mjs data.mjs view.mjs chart.mjs plan.mjs overview.mjs list.mjs \
	lines.mjs source.mjs match.mjs output.mjs reader.mjs main.mjs)

$(BUILD)/generated/page.html: $(PAGE)/page.html $(PAGE)/page.css $(PAGE_MODULES)
	@mkdir -p $(@D)
	@{ sed '/<!-- style -->/,$$d' $<; \
	  echo '<style>'; cat $(PAGE)/page.css; echo '</style>'; \
	  sed -e '1,/<!-- style -->/d' -e '/<!-- script -->/,$$d' $<; \
	  echo '<script type="module">'; sed -e '/^import /d' -e 's/^export //' $(PAGE_MODULES); echo '</script>'; \
	  sed '1,/<!-- script -->/d' $<; } > $@

$(BUILD)/generated/page.c: $(BUILD)/generated/page.html
	@{ echo 'const unsigned char report_page[] = {'; od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; } > $@

$(INTERNALS): $(call objects_of,$(BUILD)/generated/page.c)
