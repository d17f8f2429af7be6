/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_ATTRIBUTES_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_ATTRIBUTES_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_ATTRIBUTES "Attributes and props"

/* ---- reading.c ---- */

extern const Rule RULE_ATTRIBUTE_DIFFERS;
void report_duplicate(Diff *diff, const Binding *newer);
/* The first character reference in `older`, if `newer` does not have it. */
Str undecoded_entity(Str older, Str newer);
bool explain_by_entity(Diff *diff, Expr older, Expr newer, Span span);
Refusal rewrite_duplicate(Rewrite *rewrite);

/* ---- objects.c ---- */

void check_object(Pair *pair, const Binding *older, const Binding *newer);

/* ---- false_values.c ---- */

/* NULL where the rule's own texts fit that attribute. */
const Wording *false_value_wording(const Rule *rule, Str name);
Verdict judge_plain(const Diff *diff, const Binding *newer, uint32_t traits);
/* What a component does not declare lands on its root element. */
void check_prop(Pair *pair, const Binding *older, const Binding *newer);
void check_object_values(Pair *pair, const Binding *spread);

/* ---- booleans.c ---- */

extern const Rule RULE_BOOLEAN_ATTRIBUTE;
bool is_boolean_attribute(Str name);
/* Vue 2 writes "false" for false and null, and "true" for all else. Vue 3 writes what it is given. */
Verdict judge_enumerated(const Diff *diff, Str name, Expr value);
/* Vue 3 tests a boolean for truth, where Vue 2 only takes false, null and undefined for off. */
Verdict judge_boolean(const Diff *diff, const Binding *older, Expr value);

/* ---- properties.c ---- */

extern const Rule RULE_PROP_MODIFIER;
/* For a difference that the values in `shown_by` show. */
Verdict verdict_for(const Rule *rule, Values values, unsigned shown_by, Str value);
bool is_numeral(Str text);
/* `element` is null when it is not known. */
Verdict judge_attribute(Pair *pair, Str element, const Binding *older, const Binding *newer);
/* For a binding that both sides have, with its Vue 3 value. */
void check_attribute(Pair *pair, const Binding *older, const Binding *newer);
void report_property_name(Diff *diff, const Binding *older, const Binding *newer);

/* ---- form_values.c ---- */

/* Whether it is an input whose `value` property is its attribute, since nobody types in it. */
bool has_reflecting_type(const Tag *tag);
/* Both set the property. Vue 3 also writes the attribute, which is what a form resets to. */
Verdict judge_form_value(Pair *pair, Str element, const Binding *older, const Binding *newer);

/* ---- listener_prop.c ---- */

void check_listener_prop(Pair *pair, const Binding *newer);

/* ---- classes.c ---- */

extern const Rule RULE_STYLE_ORDER;
void compare_declarations(Pair *pair);
void check_bound_class(Pair *pair);
void check_bound_style(Pair *pair);

/* ---- class_fallthrough.c ---- */

/* Vue 2 puts a component's class, style and DOM properties on its root even with `inheritAttrs: false`. */
void check_class_destination(Pair *pair);

#endif
