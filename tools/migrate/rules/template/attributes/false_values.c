/* Bindings that Vue 2 left out when they were false. */
#include "core/html/elements.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/attributes/chosen_tags.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal rewrite_false_attribute(Rewrite *rewrite);

static const Rule RULE_FALSE_ATTRIBUTE = {
    .info = {.name = "false-attribute",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`false` no longer removes an attribute",
             .explanation =
                 "Vue 3 writes `false` as the text \"false\" unless the attribute is a boolean one of that element. So "
                 "`[disabled]` matches an `<a>` that is enabled, and `href` leads to \"false\". It is a `change` where "
                 "the expression plainly gives a boolean, or the attribute is a state such as `aria-expanded`.",
             .before = "<a :disabled=\"!valid\">Next</a>",
             .after = "<a :disabled=\"!valid || null\">Next</a>"},
    .vue2 = "removes `{0}` when the value is false",
    .vue3 = "sets {0}=\"false\"",
    .help = "give null for \"no attribute\", as with `|| null`",
    .rewrite = rewrite_false_attribute,
    .flags = EITHER_WAY,
};

static const Rule RULE_FALSE_FALLTHROUGH = {
    .info = {.name = "false-fallthrough",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`false` reaches the root of a child that has no such prop",
             .explanation = "What a component does not declare lands on its root element, where Vue 3 writes `false` "
                            "as text. It is reported once for a tag, and not at all when the child's props are known.",
             .before = "<div><status-dot :active=\"online\"></status-dot></div>",
             .after = "<div><status-dot :active=\"online || null\"></status-dot></div>"},
    .vue2 = "sets no attribute for false, if `{0}` is not a prop of the child",
    .vue3 = "sets {0}=\"false\" on the child's root then",
    .help = "declare the prop, or give null for \"no attribute\"",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

/* For these, "false" tells assistive technology more than no attribute does, so only a selector or a script can mind.
 */
static bool means_more_when_false(Str name) {
    static const Str STATES[] = {STR_INIT("aria-checked"), STR_INIT("aria-expanded"), STR_INIT("aria-grabbed"),
                                 STR_INIT("aria-pressed"), STR_INIT("aria-selected")};
    return STR_IN(name, STATES);
}

/* v-model reads these as they are bound, so only a selector can mind the attributes. */
static bool is_checkbox_value(Str name) { return STR_IS(name, "true-value") || STR_IS(name, "false-value"); }

const Wording *false_value_wording(const Rule *rule, Str name) {
    static const Wording OF_CHECKBOX = {"removes `{0}` when the value is false", "sets {0}=\"false\"",
                                        "nothing, unless a selector or a snapshot reads the attribute"};
    return rule == &RULE_FALSE_ATTRIBUTE && is_checkbox_value(name) ? &OF_CHECKBOX : NULL;
}

/* As in `off ? 'disabled' : null`, which is what Vue 2 writes. */
static bool gives_own_name(Arena *arena, const Binding *binding) {
    const JsNode *root = expr_parse(arena, binding->value.text);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_STRING && str_equal(node->text, binding->name)) return true;
    return false;
}

Verdict judge_plain(const Diff *diff, const Binding *newer, uint32_t traits) {
    if (newer->value.is_literal) {
        /* Vue 2 overwrites the value of what it takes for a boolean attribute. */
        bool replaced = traits & ATTRIBUTE_VUE2_BOOLEAN && newer->value.text.len &&
                        !str_equal(newer->value.text, newer->name) && !STR_IS(newer->value.text, "true");
        return (Verdict){replaced ? &RULE_BOOLEAN_ATTRIBUTE : NULL, DEPENDS, newer->value.text};
    }
    Values values = diff_values(diff, newer->value);
    if (is_checkbox_value(newer->name) && !(values.evident & VALUE_FALSE)) return (Verdict){0};
    if (traits & ATTRIBUTE_VUE2_BOOLEAN && !(values.possible & VALUE_FALSE) &&
        values.possible & ~(VALUE_NULLISH | VALUE_TRUE) && !gives_own_name(diff->arena, newer))
        return (Verdict){&RULE_BOOLEAN_ATTRIBUTE, DEPENDS, newer->value.text};
    Verdict verdict = verdict_for(&RULE_FALSE_ATTRIBUTE, values, VALUE_FALSE, STR_NONE);
    if (means_more_when_false(newer->name)) verdict.severity = DEPENDS;
    return verdict;
}

/* For a tag whose `is` is seen to name elements. Returns whether that settles it. */
static bool check_on_chosen_elements(Pair *pair, const Binding *older, const Binding *newer) {
    ChosenTags chosen = chosen_tags(pair->diff->arena, pair->diff->newer.template, pair->newer->name);
    Verdict worst = {0};
    for (uint32_t i = 0; i < chosen.elements.len; i++) {
        Verdict verdict = judge_attribute(pair, chosen.elements.items[i].key, older, newer);
        if (verdict.rule && (!worst.rule || verdict.severity > worst.severity)) worst = verdict;
    }
    if (!worst.rule) return chosen.is_whole;
    if (worst.rule == &RULE_FALSE_ATTRIBUTE && chosen.may_be_component) worst.rule = &RULE_FALSE_FALLTHROUGH;
    FIND_ON(pair, *worst.rule, worst.severity, newer->span, newer->name, worst.value);
    return true;
}

void check_prop(Pair *pair, const Binding *older, const Binding *newer) {
    Arena *arena = pair->diff->arena;
    if (older->two_way || newer->two_way ||
        (is_named(pair->newer, TAG_COMPONENT, STR("router-link")) && STR_IS(newer->name, "to")))
        return;
    if (newer->value.is_literal && !platform_attribute(newer->name)) return;
    if (pair->newer->kind == TAG_DYNAMIC && check_on_chosen_elements(pair, older, newer)) return;
    const Component *child = pair_child(pair);
    Fact declared = newer->dynamic ? FACT_UNKNOWN : child_has_prop(arena, child, newer->name);
    Str root = child_root(child);
    bool lands = declared == FACT_NO && child_inherits_attrs(child) == FACT_YES &&
                 element_traits(root) & ELEMENT_VUE3_NATIVE && !STR_IS(root, "template") && !STR_IS(root, "slot");
    if (library_receiver(pair).ptr) root = library_receiver(pair), lands = !newer->dynamic;
    if (declared == FACT_YES || (!lands && pair->warned_of_fallthrough)) return;
    Verdict verdict = judge_attribute(pair, lands ? root : STR_NONE, older, newer);
    if (!verdict.rule) return;
    pair->warned_of_fallthrough |= !lands;
    if (!lands && verdict.rule == &RULE_FALSE_ATTRIBUTE) verdict.rule = &RULE_FALSE_FALLTHROUGH;
    pair_add(pair, &(Finding){verdict.rule,
                              lands ? verdict.severity : DEPENDS,
                              newer->span,
                              {newer->name, verdict.value},
                              .decided_by = lands ? child_path(child) : STR_NONE});
}

/* An element that is given `$props` gets each as an attribute. Returns whether one is plainly false at times. */
static bool check_own_props(Pair *pair, const Binding *spread) {
    Arena *arena = pair->diff->arena;
    const Component *self = side_self(&pair->diff->newer);
    if (!self || pair->newer->kind != TAG_ELEMENT || !spread_is(spread, STR("$props"))) return false;
    for (uint32_t i = 0; i < self->parts.len; i++) {
        const Definition *definition = self->parts.items[i]->definition;
        for (uint32_t j = 0; definition && j < definition->members[MEMBER_PROP].len; j++) {
            Str name = definition->members[MEMBER_PROP].items[j].key;
            if (platform_attribute(name) || find_binding(arena, &pair->new_bindings, str_hyphenate(arena, name)) ||
                !(component_values(arena, self, name).evident & VALUE_FALSE))
                continue;
            FIND_ON(pair, RULE_FALSE_ATTRIBUTE, CHANGE, spread->span, name);
            return true;
        }
    }
    return false;
}

void check_object_values(Pair *pair, const Binding *spread) {
    Arena *arena = pair->diff->arena;
    if (pair->newer->kind == TAG_OUTLET || expr_reads_name(arena, spread->value.text, STR("$attrs"))) return;
    if (check_own_props(pair, spread)) return;
    Map keys = {0};
    if (!literal_keys(arena, spread->value, &keys)) {
        static const Wording OF_OBJECT = {"sets no attribute for a key of `{0}` whose value is false",
                                          "sets it to \"false\", unless it is a prop",
                                          "give null for \"no attribute\""};
        if (!pair->warned_of_fallthrough)
            pair_add(pair, &(Finding){pair->is_component ? &RULE_FALSE_FALLTHROUGH : &RULE_FALSE_ATTRIBUTE,
                                      DEPENDS,
                                      spread->span,
                                      {spread->value.text},
                                      .wording = &OF_OBJECT});
        return;
    }
    for (uint32_t i = 0; i < keys.len; i++) {
        const JsNode *property = keys.items[i].value;
        const JsNode *value = js_child(property, JS_ROLE_VALUE);
        Str name = js_key_name(arena, property);
        if (!value || STR_IS(name, "class") || STR_IS(name, "style") || STR_IS(name, "key") || STR_IS(name, "ref"))
            continue;
        Binding newer = {name,
                         expr_folded(arena, expr_code(str_span(spread->value.text, value->span), spread->value.scope)),
                         spread->span, .channel = CHANNEL_EITHER};
        Binding older = newer;
        bool is_form_value = pair->newer->traits & TAG_CONTROL && (STR_IS(name, "value") || STR_IS(name, "checked"));
        older.channel = is_form_value ? CHANNEL_PROPERTY : CHANNEL_ATTRIBUTE;
        check_attribute(pair, &older, &newer);
    }
}

static unsigned values_in(const Rewrite *rewrite, Code code, const JsNode *node) {
    return rewrite_values(rewrite, rewrite->node, str_span(code.text, node->span)).possible;
}

static void append(Rewrite *rewrite, Code code, const JsNode *root, Str ending) {
    Str trimmed = str_trim_html(code.text);
    uint32_t start = code.start + (uint32_t)(trimmed.ptr - code.text.ptr);
    bool is_loose = root->kind == JS_CONDITIONAL || root->kind == JS_SEQUENCE || root->kind == JS_ASSIGNMENT ||
                    (root->kind == JS_BINARY && root->op == JS_OP_NULLISH);
    bool wraps = is_loose && !(root->flags & JS_PARENTHESIZED);
    if (wraps) edit_insert(rewrite, start, STR("("));
    edit_insert(rewrite, start + (uint32_t)trimmed.len, wraps ? STR_CAT(rewrite->arena, STR(")"), ending) : ending);
}

/* Where `false` is written out as one of the outcomes, `null` takes its place. */
static bool replace_outcome(Rewrite *rewrite, Code code, const JsNode *root) {
    bool is_choice = root->kind == JS_CONDITIONAL;
    if (!is_choice && (root->kind != JS_BINARY || root->op != JS_OP_OR)) return false;
    for (const JsNode *outcome = root->first->next; outcome; outcome = outcome->next)
        if (outcome->kind != JS_FALSE && values_in(rewrite, code, outcome) & VALUE_FALSE) return false;
    for (const JsNode *outcome = root->first->next; outcome; outcome = outcome->next)
        if (outcome->kind == JS_FALSE)
            edit_replace(rewrite, code_span(code, outcome->span.start, outcome->span.end), STR("null"));
    return true;
}

/* `a && b` becomes `a ? b : null`. */
static bool replace_conjunction(Rewrite *rewrite, Code code, const JsNode *root) {
    if (root->kind != JS_BINARY || root->op != JS_OP_AND || root->flags & JS_PARENTHESIZED ||
        values_in(rewrite, code, root->first->next) & VALUE_FALSE ||
        values_in(rewrite, code, root->first) & (VALUE_ZERO | VALUE_EMPTY_STRING))
        return false;
    uint32_t sign = (uint32_t)str_find(code.text, STR("&&"), root->first->span.end);
    /* A comment before the operator may hold one too. */
    if (str_has_byte(str_slice(code.text, root->first->span.end, sign), '/')) return false;
    edit_replace(rewrite, code_span(code, sign, sign + 2), STR("?"));
    append(rewrite, code, root, STR(" : null"));
    return true;
}

static Refusal guard_value(Rewrite *rewrite, Code code, const JsNode *root, Str name) {
    Arena *arena = rewrite->arena;
    if (replace_outcome(rewrite, code, root) || replace_conjunction(rewrite, code, root)) return NULL;
    Str text = str_trim_html(code.text);
    uint32_t traits = platform_attribute(name);
    if (!(values_in(rewrite, code, root) & (VALUE_ZERO | VALUE_EMPTY_STRING))) {
        /* For what it takes to be a boolean attribute, Vue 2 writes the name. */
        Str named = STR_CAT(arena, STR(" ? "), string_literal_in(arena, code.attribute, name), STR(" : null"));
        append(rewrite, code, root, traits & ATTRIBUTE_VUE2_BOOLEAN ? named : STR(" || null"));
        return NULL;
    }
    if (expr_is_path(text)) {
        append(rewrite, code, root, STR_CAT(arena, STR(" === false ? null : "), text));
        return NULL;
    }
    return "no short guard leaves out false and keeps 0 and the empty string";
}

static bool reads_attributes(const Rewrite *rewrite) {
    if (!markup_is_component(rewrite->node)) return false;
    const Component *child =
        project_registered(rewrite->arena, rewrite->round->template, MEMBER_COMPONENT, rewrite->node->tag).component;
    return child && component_accesses(rewrite->arena, child, STR("$attrs")).len;
}

static Refusal rewrite_false_attribute(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return NO_REWRITE;
    Str name = str_from(attribute->key, 1);
    if (means_more_when_false(name)) return "\"false\" is what this state should say, and Vue 3 says it";
    if (is_checkbox_value(name)) return "`v-model` stores this value, so it has to stay false";
    if (rewrite->finding->severity < CHANGE) return ON_VALUES;
    if (reads_attributes(rewrite)) return "the child reads `$attrs`, where it could tell false from null";
    Code code = code_of_value(attribute);
    const JsNode *root = code_parse(rewrite->arena, code);
    if (!root || root->kind == JS_PROGRAM || round_finds(rewrite->round, &RULE_FILTER, attribute->span))
        return NO_REWRITE;
    if (root->kind == JS_FALSE) return "the author wrote false, and Vue 3 passes it on";
    edit_open_quotes(rewrite, attribute);
    Refusal refusal = guard_value(rewrite, code, root, name);
    edit_close_quotes(rewrite, attribute);
    return refusal;
}

const RuleFamily FAMILY_TEMPLATE_FALSE_VALUES = {.rules = RULES(&RULE_FALSE_ATTRIBUTE, &RULE_FALSE_FALLTHROUGH)};
