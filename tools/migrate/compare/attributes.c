/* How each runtime puts the same value on an element. */
#include "core/html/elements.h"
#include "tools/migrate/compare/compare.h"

typedef struct {
    const Rule *rule; /* null when nothing differs */
    duovue_severity severity;
    Str value; /* the one that shows it */
} Verdict;

bool is_boolean_attribute(Str name) {
    return platform_attribute(name) & (ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_VUE3_BOOLEAN | ATTRIBUTE_ENUMERATED);
}

/* For a difference that the values in `shown_by` show. */
static Verdict verdict_for(const Rule *rule, Values values, unsigned shown_by, Str value) {
    return (Verdict){values.possible & shown_by ? rule : NULL, values.evident & shown_by ? CHANGE : DEPENDS, value};
}

/* Vue 2 writes "false" for false and null, and "true" for all else. Vue 3 writes what it is given. */
static Verdict judge_enumerated(Arena *arena, Str name, Expr value) {
    static const Str KEPT[] = {STR_INIT("true"), STR_INIT("false"), STR_INIT("plaintext-only")};
    if (value.is_literal) {
        bool means_true = !value.text.len && !STR_IS(name, "draggable");
        return (Verdict){STR_IN(value.text, KEPT) || means_true ? NULL : &RULE_ENUMERATED_ATTRIBUTE, CHANGE,
                         value.text.len ? value.text : STR("an empty value")};
    }
    Values values = expr_values(arena, value);
    values.evident &= ~(VALUE_TEXT | VALUE_UNDEFINED);
    return verdict_for(&RULE_ENUMERATED_ATTRIBUTE, values, VALUE_ANY & ~VALUE_BOOLEAN,
                       STR("null, or anything but true and false"));
}

/* Vue 3 tests a boolean for truth, where Vue 2 only takes false, null and undefined for off. */
static Verdict judge_boolean(Arena *arena, const Binding *older, Expr value) {
    if (value.is_literal)
        return (Verdict){STR_IS(value.text, "until-found") ? &RULE_BOOLEAN_ATTRIBUTE : NULL, CHANGE, value.text};
    Values values = expr_values(arena, value);
    if (older->channel == CHANNEL_PROPERTY)
        return verdict_for(&RULE_BOOLEAN_ATTRIBUTE, values, VALUE_EMPTY_STRING, STR("''"));
    return verdict_for(&RULE_BOOLEAN_ATTRIBUTE, values, VALUE_ZERO, STR("0"));
}

static Verdict judge_plain(Arena *arena, const Binding *newer, uint32_t traits) {
    if (newer->value.is_literal) {
        /* Vue 2 overwrites the value of what it takes for a boolean attribute. */
        bool replaced = traits & ATTRIBUTE_VUE2_BOOLEAN && newer->value.text.len &&
                        !str_equal(newer->value.text, newer->name) && !STR_IS(newer->value.text, "true");
        return (Verdict){replaced ? &RULE_BOOLEAN_ATTRIBUTE : NULL, DEPENDS, newer->value.text};
    }
    Values values = expr_values(arena, newer->value);
    /* Data for a state is a boolean, unless its name says that it was made for the attribute. */
    if (traits & (ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_STATE) &&
        str_find(newer->value.text, STR("aria"), 0) == STR_NOT_FOUND)
        values.evident |= values.direct & VALUE_FALSE;
    if (traits & ATTRIBUTE_VUE2_BOOLEAN && !(values.possible & VALUE_FALSE) &&
        values.possible & ~(VALUE_NULLISH | VALUE_TRUE) &&
        str_find(newer->value.text, STR_CAT(arena, STR("'"), newer->name, STR("'")), 0) == STR_NOT_FOUND)
        return (Verdict){&RULE_BOOLEAN_ATTRIBUTE, DEPENDS, newer->value.text};
    return verdict_for(&RULE_FALSE_ATTRIBUTE, values, VALUE_FALSE, STR_NONE);
}

static bool is_numeral(Str text) {
    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_digit(text.ptr[i]) && text.ptr[i] != '.' && text.ptr[i] != '-') return false;
    return text.len;
}

/* Whether it is an input whose `value` property is its attribute, since nobody types in it. */
static bool has_reflecting_type(const Tag *tag) {
    static const Str REFLECTING[] = {STR_INIT("checkbox"), STR_INIT("radio"), STR_INIT("hidden"), STR_INIT("submit"),
                                     STR_INIT("reset")};
    const Binding *type = model_binding(tag, STR("type"));
    return type && type->value.is_literal && STR_IN(type->value.text, REFLECTING);
}

/* Both set the property. Vue 3 also writes the attribute, which is what a form resets to. */
static Verdict judge_form_value(Pair *pair, Str element, const Binding *older, const Binding *newer) {
    bool is_value = STR_IS(newer->name, "value");
    bool reflects =
        is_value && (STR_IS(element, "option") || STR_IS(element, "progress") || has_reflecting_type(pair->newer));
    if (is_value && STR_IS(element, "select") && has_changing_options(pair->newer->children))
        return (Verdict){&RULE_SELECT_VALUE, DEPENDS, STR_NONE};
    if (!is_value) {
        Verdict verdict = judge_boolean(pair->diff->arena, older, newer->value);
        if (verdict.rule) FIND_ON(pair, *verdict.rule, verdict.severity, newer->span, newer->name, verdict.value);
    }
    Arena *arena = pair->diff->arena;
    if (reflects)
        return (Verdict){expr_values(arena, newer->value).possible & VALUE_NULLISH ? &RULE_NULL_VALUE : NULL, DEPENDS,
                         STR_NONE};
    if (is_value && !newer->value.is_literal && expr_is_constant(arena, newer->value))
        return (Verdict){&RULE_CONSTANT_VALUE, DEPENDS, STR_NONE};
    return (Verdict){&RULE_VALUE_ATTRIBUTE, DEPENDS, STR_NONE};
}

static bool is_inline_handler(Str name) { return STR_STARTS(name, "on") && platform_event(str_from(name, 2)); }

/* On a tag whose names it cannot list, Vue 3 writes even a fixed value back on each render. */
static bool is_reset_by_vue3(const Pair *pair, Str element, const Binding *value) {
    const Tag *tag = pair->newer;
    if (!STR_IS(element, "input") || !value->value.is_literal || has_reflecting_type(tag)) return false;
    bool is_open = tag->spreads.len || tag->listener_spreads.len;
    for (uint32_t i = 0; i < tag->bindings.len; i++) is_open |= tag->bindings.items[i].dynamic;
    for (uint32_t i = 0; i < tag->listeners.len; i++) is_open |= tag->listeners.items[i].dynamic;
    return is_open;
}

/* `element` is null when it is not known. */
static Verdict judge(Pair *pair, Str element, const Binding *older, const Binding *newer) {
    Arena *arena = pair->diff->arena;
    Str name = newer->name;
    /* Vue 3 does not convert a constant for v-text either. */
    if (newer->channel == CHANNEL_HTML || (newer->channel == CHANNEL_TEXT && expr_is_constant(arena, newer->value)))
        return verdict_for(&RULE_V_HTML_VALUE, expr_values(arena, newer->value), VALUE_OBJECT, STR_NONE);
    bool is_form_value = STR_IS(name, "value") || STR_IS(name, "checked") || STR_IS(name, "selected");
    if (is_form_value && older->channel == CHANNEL_PROPERTY && !newer->dynamic)
        return judge_form_value(pair, element, older, newer);
    if (newer->channel >= CHANNEL_TEXT) return (Verdict){0};
    if (newer->channel == CHANNEL_PROPERTY) {
        bool may_be_null = expr_values(arena, newer->value).possible & VALUE_NULLISH;
        bool is_content = STR_IS(name, "textContent") || STR_IS(name, "innerHTML");
        return (Verdict){may_be_null && !is_content ? &RULE_NULL_PROPERTY : NULL, DEPENDS, STR_NONE};
    }
    if (is_inline_handler(name) && expr_values(arena, newer->value).possible & ~(VALUE_TEXT | VALUE_NULLISH))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    /* Vue 2 coerces nothing on a custom element. */
    uint32_t traits = newer->dynamic ? 0 : platform_attribute(name);
    if (traits && str_has_byte(element, '-')) traits &= ~(ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_ENUMERATED);
    if (traits && STR_IS(name, "value") && is_reset_by_vue3(pair, element, newer))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    if (!traits)
        return newer->value.is_literal || older->channel == CHANNEL_PROPERTY ? (Verdict){0}
                                                                             : judge_plain(arena, newer, 0);
    if (traits & ATTRIBUTE_ENUMERATED) {
        Verdict verdict = judge_enumerated(arena, name, newer->value);
        /* An unknown component may turn out to be a custom element. */
        return verdict.rule || element.ptr ? verdict : judge_plain(arena, newer, 0);
    }
    bool varies =
        element.ptr && traits & (ATTRIBUTE_SOME_BOOLEAN | ATTRIBUTE_SOME_PROPERTY) && newer->channel == CHANNEL_EITHER;
    uint32_t property = varies ? platform_property(arena, element, name) : 0;
    if (older->channel == CHANNEL_PROPERTY)
        return property & PROPERTY_BOOLEAN ? judge_boolean(arena, older, newer->value) : (Verdict){0};
    bool is_property =
        newer->channel == CHANNEL_EITHER && (traits & ATTRIBUTE_UNREFLECTED || property & PROPERTY_UNREFLECTED);
    if (is_property || (property & PROPERTY_NUMBER && newer->value.is_literal && !is_numeral(newer->value.text)))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, CHANGE, STR_NONE};
    if (traits & ATTRIBUTE_VUE3_BOOLEAN || property & PROPERTY_BOOLEAN)
        return judge_boolean(arena, older, newer->value);
    Verdict verdict = judge_plain(arena, newer, traits);
    if (!verdict.rule && property & PROPERTY_NUMBER && !newer->value.is_literal &&
        expr_values(arena, newer->value).possible & VALUE_TEXT)
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    return verdict;
}

static bool is_listener_name(Str name) {
    return name.len > 2 && STR_STARTS(name, "on") && !ascii_is_lower(name.ptr[2]);
}

/* What a component does not declare lands on its root element. */
static void check_prop(Pair *pair, const Binding *older, const Binding *newer) {
    Arena *arena = pair->diff->arena;
    if (older->two_way || newer->two_way ||
        (is_named(pair->newer, TAG_COMPONENT, STR("router-link")) && STR_IS(newer->name, "to")))
        return;
    if (newer->value.is_literal && !platform_attribute(newer->name)) return;
    const Child *child = pair_child(pair);
    Fact declared = newer->dynamic ? FACT_UNKNOWN : child_has_prop(arena, child, newer->name);
    Str root = child ? child->file->root : STR_NONE;
    bool lands = declared == FACT_NO && child_inherits_attrs(child) == FACT_YES &&
                 element_traits(root) & ELEMENT_VUE3_NATIVE && !STR_IS(root, "template") && !STR_IS(root, "slot");
    if (declared == FACT_YES || (!lands && pair->warned_of_fallthrough)) return;
    Verdict verdict = judge(pair, lands ? root : STR_NONE, older, newer);
    if (!verdict.rule) return;
    pair->warned_of_fallthrough |= !lands;
    if (!lands && verdict.rule == &RULE_FALSE_ATTRIBUTE) verdict.rule = &RULE_FALSE_FALLTHROUGH;
    pair_add(pair, &(Finding){verdict.rule,
                              lands ? verdict.severity : DEPENDS,
                              newer->span,
                              {newer->name, verdict.value},
                              .decided_by = lands ? child_path(child) : STR_NONE});
}

void check_attribute(Pair *pair, const Binding *older, const Binding *newer) {
    if (pair->is_component && newer->channel >= CHANNEL_TEXT) {
        FIND_ON(pair, RULE_CONTENT_ON_COMPONENT, DEPENDS, newer->span, newer->name);
    } else if (!newer->dynamic && is_listener_name(newer->name) && newer->channel == CHANNEL_EITHER) {
        Str event = str_hyphenate(pair->diff->arena, str_from(newer->name, 2 + (newer->name.ptr[2] == '-')));
        const Child *child = pair_child(pair);
        Fact heard = pair->is_component ? child_emits(child, event) : platform_event(event) ? FACT_YES : FACT_UNKNOWN;
        Fact undeclared =
            pair->is_component ? fact_not(child_has_prop(pair->diff->arena, child, newer->name)) : FACT_NO;
        /* A prop in kebab case is not taken for a listener of the component's events. */
        heard = pair->is_component && newer->name.ptr[2] == '-'
                    ? undeclared
                    : fact_or(heard, undeclared == FACT_NO ? FACT_NO : FACT_UNKNOWN);
        SETTLE(pair, heard, RULE_LISTENER_PROP, newer->span, newer->name, event);
    } else if (pair->is_component) {
        check_prop(pair, older, newer);
    } else {
        Verdict verdict = judge(pair, pair->newer->name.text, older, newer);
        if (verdict.rule) FIND(pair->diff, *verdict.rule, verdict.severity, newer->span, newer->name, verdict.value);
    }
}

void check_object_values(Pair *pair, const Binding *spread) {
    Arena *arena = pair->diff->arena;
    if (pair->newer->kind == TAG_OUTLET || str_find(spread->value.text, STR("$attrs"), 0) != STR_NOT_FOUND) return;
    Map keys = {0};
    if (!literal_keys(arena, spread->value, &keys)) {
        if (!pair->warned_of_fallthrough)
            FIND_ON(pair, *(pair->is_component ? &RULE_FALSE_FALLTHROUGH : &RULE_FALSE_ATTRIBUTE), DEPENDS,
                    spread->span, STR("KEY"));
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
