/* Filters. `value | a | b(1)` becomes `$filters.b($filters.a(value), 1)`. */
#include "backend-vue2/syntax.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/expressions/checks.h"

const Rule RULE_FILTER = {
    .info = {.name = "filter",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Filters are gone",
             .explanation = "To Vue 3, `|` is the bitwise operator, so the expression compiles and gives a number. A "
                            "call of any function whose name is that of the filter counts as the same.",
             .before = "<p>{{ price | currency(2) }}</p>",
             .after = "<p>{{ $filters.currency(price, 2) }}</p>"},
    .vue2 = "passes the value through the filter `{0}`",
    .vue3 = "takes `|` for bitwise or",
    .help = "call a method or a global property instead",
    .rewrite = rewrite_filters,
};

static const Rule RULE_FILTER_TABLE = {
    .info = {.name = "filter-table",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$options.filters` has no global filters",
             .explanation = "`Vue.filter` is gone, and with it what it put in each component's `$options.filters`. A "
                            "component's own `filters` option is still there to read.",
             .before = "<p :title=\"`${$options.filters.currency(price)}`\">Price</p>",
             .after = "<p :title=\"`${$filters.currency(price)}`\">Price</p>"},
    .vue2 = "has the global filters in `$options.filters`",
    .vue3 = "has only the component's own there",
    .help = "call a method or a global property instead",
};

void check_filter_table(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_FILTER_TABLE)) FIND(diff, RULE_FILTER_TABLE, DEPENDS, span, NO_SUBJECT);
}

/* Otherwise, under Vue 3, the bar is an operator. */
static bool is_registered_filter(Diff *diff, Str name) {
    Registered filter = project_registered(diff->arena, diff->older.template, MEMBER_FILTER, name);
    return filter.is_global || filter.is_local == FACT_YES;
}

bool explain_by_filter(Diff *diff, const Meanings *meanings, Span span) {
    bool keeps_filter =
        meanings->older.uses & USES_FILTER && (meanings->newer.uses & USES_PIPE || !meanings->newer.canonical.ptr);
    if (keeps_filter && (!diff->is_migrated || is_registered_filter(diff, meanings->older.filter)))
        FIND(diff, RULE_FILTER, CHANGE, span, meanings->older.filter);
    return keeps_filter;
}

static bool is_identifier(Str name) { return name.len && vue2_skip_name(name, 0) == name.len; }

static Refusal put_callee(Rewrite *rewrite, uint32_t at, const Attribute *attribute, Str name) {
    Arena *arena = rewrite->arena;
    Str via = rewrite->round->options->filters_via, camel = str_camelize(arena, name);
    if (STR_IS(via, "this")) via.len = 0;
    if (!is_identifier(camel)) return "that is no filter's name, so `|` may be meant as an operator";
    const Document *template = rewrite->round->template;
    Fact is_local = via.len && template ? project_registered(arena, template, MEMBER_FILTER, name).is_local : FACT_NO;
    if (is_local == FACT_YES) return "the component defines this filter itself, so it has to become a method";
    if (is_local != FACT_NO) return "the component may get this filter from options that cannot be followed";
    Str callee = !via.len ? camel
                 : is_identifier(name)
                     ? STR_CAT(arena, via, STR("."), name)
                     : STR_CAT(arena, via, STR("["), string_literal_in(arena, attribute, name), STR("]"));
    edit_insert(rewrite, at, STR_CAT(arena, callee, STR("(")));
    return NULL;
}

static uint32_t offset_of(const Rewrite *rewrite, const char *byte) {
    return (uint32_t)(byte - rewrite->markup->text.ptr);
}

Refusal rewrite_filters(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    Vue2Pipeline pipeline = code.text.ptr ? vue2_split_filters(rewrite->arena, code.text) : (Vue2Pipeline){0};
    if (!pipeline.filters.len || !pipeline.input.len) return NO_REWRITE;
    uint32_t at = offset_of(rewrite, pipeline.input.ptr);
    edit_open_quotes(rewrite, code.attribute);
    for (uint32_t i = pipeline.filters.len; i--;) {
        Refusal refusal = put_callee(rewrite, at, code.attribute, str_trim_html(pipeline.filters.items[i].name));
        if (refusal) return refusal;
    }
    at += (uint32_t)pipeline.input.len;
    for (uint32_t i = 0; i < pipeline.filters.len; i++) {
        const Vue2Filter *filter = &pipeline.filters.items[i];
        Str arguments = str_trim_html(filter->arguments);
        uint32_t end = offset_of(rewrite, filter->written.ptr + filter->written.len);
        if (arguments.len > 1)
            edit_replace(rewrite, (Span){at, offset_of(rewrite, arguments.ptr)}, STR(", "));
        else
            edit_replace(rewrite, (Span){at, end}, STR(")"));
        at = end;
    }
    edit_close_quotes(rewrite, code.attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_FILTERS = {.rules = RULES(&RULE_FILTER, &RULE_FILTER_TABLE)};
