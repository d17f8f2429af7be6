/* How each runtime puts the same value on an element: as an attribute or as a property. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/directives/checks.h"

static Refusal rewrite_prop_name(Rewrite *rewrite);

static const Rule RULE_ATTRIBUTE_AS_PROPERTY = {
    .info = {.name = "attribute-as-property",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An attribute is now set as a DOM property",
             .explanation =
                 "If the element has a property of that name, Vue 3 sets it instead of the attribute. Most properties "
                 "reflect their attribute, but `indeterminate`, `innerHTML`, `scrollTop` or the `value` of a "
                 "`<textarea>` start to take effect, and a word in a numeric property such as `size` is lost.",
             .before = "<input type=\"checkbox\" :indeterminate=\"partly\">",
             .after = "<input type=\"checkbox\" :indeterminate.prop=\"partly\">"},
    .vue2 = "sets the attribute `{0}`",
    .vue3 = "sets the DOM property `{0}`",
    .help = "add .prop if that was meant, or .attr to keep the attribute",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

const Rule RULE_PROP_MODIFIER = {
    .info = {.name = "prop-modifier",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.prop` no longer converts the name to camel case",
             .explanation =
                 "Vue 3 sets the property exactly as it is spelled, and ignores the modifier on a whole object.",
             .before = "<p :text-content.prop=\"label\"></p>",
             .after = "<p :textContent.prop=\"label\"></p>"},
    .vue2 = "sets the property `{0}`",
    .vue3 = "does not: it uses the name `{1}` as written, and only for a single binding",
    .help = "spell the name as the DOM does, one binding for each",
    .rewrite = rewrite_prop_name,
    .flags = EITHER_WAY,
};

static const Rule RULE_NULL_PROPERTY = {
    .info = {.name = "null-property",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`.prop` clears the property for `null`",
             .explanation =
                 "Vue 2 assigns `null` as it is, which a property such as `title` turns into the text \"null\", and "
                 "skips a first `undefined`. Vue 3 assigns the empty value of the property's type.",
             .before = "<p :title.prop=\"hint\">Hello</p>",
             .after = "<p :title.prop=\"hint ?? ''\">Hello</p>"},
    .vue2 = "assigns null to `{0}` as it is",
    .vue3 = "clears `{0}` and removes its attribute",
    .help = "give a value of the property's type",
    .flags = EITHER_WAY,
};

Verdict verdict_for(const Rule *rule, Values values, unsigned shown_by, Str value) {
    return (Verdict){values.possible & shown_by ? rule : NULL, values.evident & shown_by ? CHANGE : DEPENDS, value};
}

bool is_numeral(Str text) {
    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_digit(text.ptr[i]) && text.ptr[i] != '.' && text.ptr[i] != '-') return false;
    return text.len;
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

Verdict judge_attribute(Pair *pair, Str element, const Binding *older, const Binding *newer) {
    Arena *arena = pair->diff->arena;
    Str name = newer->name;
    /* Vue 3 does not convert a constant for v-text either. */
    if (newer->channel == CHANNEL_HTML || (newer->channel == CHANNEL_TEXT && expr_is_constant(arena, newer->value)))
        return judge_content(pair->diff, newer);
    bool is_form_value = STR_IS(name, "value") || STR_IS(name, "checked") || STR_IS(name, "selected");
    if (is_form_value && older->channel == CHANNEL_PROPERTY && !newer->dynamic)
        return judge_form_value(pair, element, older, newer);
    if (newer->channel >= CHANNEL_TEXT) return (Verdict){0};
    if (newer->channel == CHANNEL_PROPERTY) {
        bool may_be_null = diff_values(pair->diff, newer->value).possible & VALUE_NULLISH;
        bool is_content = STR_IS(name, "textContent") || STR_IS(name, "innerHTML");
        return (Verdict){may_be_null && !is_content ? &RULE_NULL_PROPERTY : NULL, DEPENDS, STR_NONE};
    }
    if (is_inline_handler(name) && diff_values(pair->diff, newer->value).possible & ~(VALUE_TEXT | VALUE_NULLISH))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    /* Vue 2 coerces nothing on a custom element. */
    uint32_t traits = newer->dynamic ? 0 : platform_attribute(name);
    if (traits && str_has_byte(element, '-')) traits &= ~(ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_ENUMERATED);
    if (traits && STR_IS(name, "value") && is_reset_by_vue3(pair, element, newer))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    if (!traits)
        return newer->value.is_literal || older->channel == CHANNEL_PROPERTY ? (Verdict){0}
                                                                             : judge_plain(pair->diff, newer, 0);
    if (traits & ATTRIBUTE_ENUMERATED) {
        Verdict verdict = judge_enumerated(pair->diff, name, newer->value);
        /* An unknown component may turn out to be a custom element. */
        return verdict.rule || element.ptr ? verdict : judge_plain(pair->diff, newer, 0);
    }
    bool varies =
        element.ptr && traits & (ATTRIBUTE_SOME_BOOLEAN | ATTRIBUTE_SOME_PROPERTY) && newer->channel == CHANNEL_EITHER;
    uint32_t property = varies ? platform_property(arena, element, name) : 0;
    if (older->channel == CHANNEL_PROPERTY)
        return property & PROPERTY_BOOLEAN ? judge_boolean(pair->diff, older, newer->value) : (Verdict){0};
    bool is_property =
        newer->channel == CHANNEL_EITHER && (traits & ATTRIBUTE_UNREFLECTED || property & PROPERTY_UNREFLECTED);
    if (is_property || (property & PROPERTY_NUMBER && newer->value.is_literal && !is_numeral(newer->value.text)))
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, CHANGE, STR_NONE};
    if (traits & ATTRIBUTE_VUE3_BOOLEAN || property & PROPERTY_BOOLEAN)
        return judge_boolean(pair->diff, older, newer->value);
    Verdict verdict = judge_plain(pair->diff, newer, traits);
    if (!verdict.rule && property & PROPERTY_NUMBER && !newer->value.is_literal &&
        diff_values(pair->diff, newer->value).possible & VALUE_TEXT)
        return (Verdict){&RULE_ATTRIBUTE_AS_PROPERTY, DEPENDS, STR_NONE};
    return verdict;
}

static bool is_listener_name(Str name) {
    return name.len > 2 && STR_STARTS(name, "on") && !ascii_is_lower(name.ptr[2]);
}

void check_attribute(Pair *pair, const Binding *older, const Binding *newer) {
    if (pair->library && library_takes(pair, newer)) return;
    if (pair->is_component && newer->channel >= CHANNEL_TEXT) {
        report_content_on_component(pair, newer);
    } else if (!newer->dynamic && is_listener_name(newer->name) && newer->channel == CHANNEL_EITHER) {
        check_listener_prop(pair, newer);
    } else if (pair->is_component) {
        check_prop(pair, older, newer);
    } else {
        Verdict verdict = judge_attribute(pair, pair->newer->name.text, older, newer);
        if (!verdict.rule) return;
        const Wording *wording = false_value_wording(verdict.rule, newer->name);
        diff_add(
            pair->diff,
            &(Finding){verdict.rule, verdict.severity, newer->span, {newer->name, verdict.value}, .wording = wording});
    }
}

void report_property_name(Diff *diff, const Binding *older, const Binding *newer) {
    FIND(diff, RULE_PROP_MODIFIER, CHANGE, newer->span, older->name, newer->name);
}

static Refusal rewrite_prop_name(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return "the keys of the object are not known";
    Str name = str_camelize(rewrite->arena, rewrite_text(rewrite, attribute->argument));
    edit_replace(rewrite, attribute->argument, STR_IS(name, "innerHtml") ? STR("innerHTML") : name);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_PROPERTIES = {
    .rules = RULES(&RULE_ATTRIBUTE_AS_PROPERTY, &RULE_PROP_MODIFIER, &RULE_NULL_PROPERTY)};
