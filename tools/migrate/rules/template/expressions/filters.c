/* Filters. `value | a | b(1)` becomes `$filters.b($filters.a(value), 1)`. */
#include "tools/migrate/rules/template/expressions/filters.h"
#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal mend_filter_table(Change *change, const Finding *finding);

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
    .mend = mend_own_filters,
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
    .mend = mend_filter_table,
    .flags = VUE3_ONLY | IF_CERTAIN,
};

/* ---- $options.filters ---- */

static bool is_filter_table(const JsNode *access) {
    const JsNode *object = access_object(access);
    return object && STR_IS(object->kind == JS_MEMBER       ? js_key_text(object)
                            : object->kind == JS_IDENTIFIER ? object->text
                                                            : STR_NONE,
                            "$options");
}

static Registered filter_taken(Arena *arena, const Document *document, const JsNode *table) {
    Str name = table->role == JS_ROLE_OBJECT ? js_key_text(table->parent) : STR_NONE;
    return name.len ? project_registered(arena, document, MEMBER_FILTER, name) : (Registered){0};
}

/* A filter that the component surely lacks was a global one, though a package may have registered it. */
static bool takes_global_filter(Arena *arena, const Document *document, const JsNode *table, Registered filter) {
    if (filter.is_global || filter.is_local != FACT_NO) return filter.is_global;
    Instance receiver = project_receiver(arena, document, access_object(table));
    const Component *self = document->links->component;
    return receiver.is_own && receiver.component == self && self && self->definition && !self->heirs.len;
}

/* Vue 3 does not merge this option: it has that of the strongest part only. */
static bool is_in_vue3_options(Arena *arena, const Document *template, Str name) {
    const Component *self = template->links->component, *owner = NULL;
    return self && component_option(self, STR("filters"), &owner) && (owner == self || self->is_whole) &&
           map_find(component_registrations(owner, MEMBER_FILTER), str_hyphenate(arena, name));
}

static bool is_table_settled(Arena *arena, const Document *template) {
    JsNodeVec accesses = template ? program_accesses(&template->program, STR("filters")) : (JsNodeVec){0};
    for (uint32_t i = 0; i < accesses.len; i++) {
        if (!is_filter_table(accesses.items[i])) continue;
        Registered filter = filter_taken(arena, template, accesses.items[i]);
        if (!takes_global_filter(arena, template, accesses.items[i], filter) &&
            !is_in_vue3_options(arena, template, filter.name))
            return false;
    }
    return accesses.len;
}

void check_filter_table(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_FILTER_TABLE) && !is_table_settled(diff->arena, diff->newer.template))
        FIND(diff, RULE_FILTER_TABLE, DEPENDS, span, NO_SUBJECT);
}

static void review_filter_tables(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("filters"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *table = accesses.items[i];
        if (!is_filter_table(table)) continue;
        Registered filter = filter_taken(review->arena, document, table);
        bool is_global = takes_global_filter(review->arena, document, table, filter);
        if (is_global || (filter.is_local != FACT_YES && !program_in_template(&document->program, table)))
            REVIEW_FIND(review, RULE_FILTER_TABLE, is_global ? CHANGE : DEPENDS, table, NO_SUBJECT);
    }
}

static Refusal mend_filter_table(Change *change, const Finding *finding) {
    const JsNode *table = finding->node, *options = table ? access_object(table) : NULL;
    Registered filter = table ? filter_taken(change_arena(change), finding->document, table) : (Registered){0};
    if (!filter.is_property || !str_equal(filter.name, js_key_text(table->parent)) || options->flags & JS_COMPUTED)
        return "the filter is not in the global property `$filters`";
    uint32_t start = options->kind == JS_MEMBER ? options->last->span.start : options->span.start;
    change_replace(change, finding->document, (Span){start, table->span.end}, STR("$filters"));
    return NULL;
}

/* ---- The bar ---- */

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

static uint32_t offset_in(Str text, const char *byte) { return (uint32_t)(byte - text.ptr); }

EditVec filters_as_calls(Arena *arena, Str text, const Vue2Pipeline *pipeline, StrVec callees) {
    EditVec edits = {0};
    uint32_t at = callees.len ? offset_in(text, pipeline->input.ptr) : 0;
    for (uint32_t i = callees.len; i--;)
        VEC_PUSH(arena, &edits, (Edit){{at, at}, .text = STR_CAT(arena, callees.items[i], STR("("))});
    at += (uint32_t)pipeline->input.len;
    for (uint32_t i = 0; i < callees.len; i++) {
        const Vue2Filter *filter = &pipeline->filters.items[i];
        Str arguments = str_trim_html(filter->arguments);
        uint32_t end = offset_in(text, filter->written.ptr + filter->written.len);
        if (arguments.len > 1)
            VEC_PUSH(arena, &edits, (Edit){{at, offset_in(text, arguments.ptr)}, .text = STR(", ")});
        else
            VEC_PUSH(arena, &edits, (Edit){{at, end}, .text = STR(")")});
        at = end;
    }
    return edits;
}

static Refusal find_callee(Rewrite *rewrite, const Attribute *attribute, Str name, Str *callee) {
    Arena *arena = rewrite->arena;
    const Document *template = rewrite->round->template;
    Str via = rewrite->round->options->filters_via;
    *callee = str_camelize(arena, name);
    if (!is_filter_identifier(*callee)) return "that is no filter's name, so `|` may be meant as an operator";
    Registered filter =
        template ? project_registered(arena, template, MEMBER_FILTER, name) : (Registered){.is_local = FACT_NO};
    if (filter.is_local == FACT_YES) {
        if (template->is_functional || !is_in_vue3_options(arena, template, name))
            return "the filter comes from a mixin, and cannot become a method";
        via = STR("$options.filters");
        name = filter.name;
    } else if (STR_IS(via, "this")) {
        return NULL;
    } else if (filter.is_local != FACT_NO && !filter.is_property) {
        return "the component may get this filter from options that cannot be followed";
    } else if (filter.is_property && !via.ptr) {
        via = STR("$filters");
        name = filter.name;
    }
    if (!via.ptr)
        return "the filter is not in the global property `$filters`; provide it, and name its place with --filters-via";
    *callee = is_filter_identifier(name)
                  ? STR_CAT(arena, via, STR("."), name)
                  : STR_CAT(arena, via, STR("["), string_literal_in(arena, attribute, name), STR("]"));
    return NULL;
}

Refusal rewrite_filters(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    Vue2Pipeline pipeline = code.text.ptr ? vue2_split_filters(rewrite->arena, code.text) : (Vue2Pipeline){0};
    if (!pipeline.filters.len || !pipeline.input.len) return NO_REWRITE;
    StrVec callees = {ARENA_ARRAY(rewrite->arena, Str, pipeline.filters.len), pipeline.filters.len,
                      pipeline.filters.len};
    for (uint32_t i = 0; i < callees.len; i++) {
        Refusal refusal =
            find_callee(rewrite, code.attribute, str_trim_html(pipeline.filters.items[i].name), &callees.items[i]);
        if (refusal) return refusal;
    }
    EditVec edits = filters_as_calls(rewrite->arena, rewrite->markup->text, &pipeline, callees);
    edit_open_quotes(rewrite, code.attribute);
    for (uint32_t i = 0; i < edits.len; i++) edit_replace(rewrite, edits.items[i].span, edits.items[i].text);
    edit_close_quotes(rewrite, code.attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_FILTERS = {RULES(&RULE_FILTER, &RULE_FILTER_TABLE), review_filter_tables};
