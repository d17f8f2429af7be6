/* The `template` option. Its string is compared as a bare template, and each finding is placed in the script. */
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/script/options/topic.h"

static const Rule RULE_STRING_TEMPLATE = {
    .info = {.name = "string-template",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "A template in a `template` option differs",
             .explanation = "The string is judged by the rules for templates, and the help names the one that applies. "
                            "Its child components are not looked up, so what they decide only `depends`. So does a "
                            "template that is put together at run time, or taken from the page.\n\nIn a `.vue` file "
                            "the same template is judged with its children, and `--fix` rewrites it.",
             .language = "js",
             .before = "export default { template: '<p>{{ name | upper }}</p>' }",
             .after = "export default { template: '<p>{{ upper(name) }}</p>' }"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "{2}",
    .refusal = "a template in a string is never rewritten",
};

static const JsNode *template_value(const Component *component) {
    return script_entry_value(definition_option(component->definition, STR("template")));
}

/* STR_NONE unless it is made of constant strings alone. */
static Str text_of(Arena *arena, const Document *document, const JsNode *value) {
    Origin origin = project_origin(arena, document, value);
    if (!origin.node) return STR_NONE;
    Expr folded = expr_folded(arena, expr_code(str_span(origin.document->text, origin.node->span), NULL));
    return folded.is_literal && !STR_STARTS(folded.text, "#") ? folded.text : STR_NONE;
}

/* Whether the text was written for Vue 2. Otherwise it is not fair to ask how Vue 2 reads it. */
static bool is_old(const Review *review, Str text) {
    if (!review->old_project) return !is_in_vue3_project(review->document);
    if (!review->before || is_in_vue3_project(review->before)) return false;
    EACH_OWN_COMPONENT(component, review->before) {
        const JsNode *value = template_value(component);
        if (value && str_equal(text_of(review->arena, review->before, value), text)) return true;
    }
    return false;
}

/* Offsets carry over only where the source spells the text as it is. */
static Span place_of(const Document *document, const JsNode *value, Str text, const duovue_finding *found) {
    Span literal = script_follow(value)->span;
    Str source = str_span(document->text, literal);
    if (!found->start.line || source.len != text.len + 2 || !str_starts_with(str_from(source, 1), text))
        return value->span;
    return span_of(literal.start + 1 + found->start.offset, literal.start + 1 + found->end.offset);
}

static void compare_string(Review *review, const JsNode *value, Str text) {
    Arena *arena = review->arena;
    duovue_diff_options options = *review->options;
    options.vue2.project = options.vue3.project = NULL;
    options.keep_suppressed = false;
    /* It is compiled in the browser, where the settings of the build do not reach. */
    options.vue2.options = options.vue3.options = (duovue_options){0};
    const duovue_diff_result *result =
        duovue_diff(review->compiler, &(duovue_file){.source = text, .bare = true}, NULL, &options);
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(arena, DUOVUE_NO_MEMORY);
    bool is_for_vue2 = result->finding_count && is_old(review, text);
    for (const duovue_finding *found = result->findings; found < result->findings + result->finding_count; found++) {
        const Rule *rule = rule_of(found->rule);
        if (!is_for_vue2 && (!is_left_over(rule, found->severity) || rule->flags & CATCH_ALL ||
                             STR_IS(str_of(found->rule->name), "vue2-error")))
            continue;
        Str help = STR_CAT(arena, found->help, STR(" ("), str_of(found->rule->name), STR(")"));
        review_add(review,
                   &(Finding){&RULE_STRING_TEMPLATE, found->severity, place_of(review->document, value, text, found),
                              .subjects = {str_copy(arena, found->vue2), str_copy(arena, found->vue3), help}});
    }
}

static void review(Review *review) {
    EACH_OWN_COMPONENT(component, review->document) {
        const JsNode *value = template_value(component);
        if (!value || component->template || definition_option(component->definition, STR("render"))) continue;
        Str text = text_of(review->arena, review->document, value);
        /* In a table of texts, `template` is a word like any other. */
        if (component->is_vue != FACT_YES && !STR_STARTS(str_trim_html(text), "<")) continue;
        if (text.ptr && !definition_option(component->definition, STR("delimiters")))
            compare_string(review, value, text);
        else if (component->is_vue == FACT_YES && review->document->generation != GENERATION_VUE3)
            REVIEW_FIND(review, RULE_STRING_TEMPLATE, DEPENDS, value,
                        STR("compiles a template that cannot be read here"), STR("may read it differently"),
                        STR("move it into a `.vue` file, where it can be judged"));
    }
}

const RuleFamily FAMILY_SCRIPT_STRING_TEMPLATES = {RULES(&RULE_STRING_TEMPLATE), review};
