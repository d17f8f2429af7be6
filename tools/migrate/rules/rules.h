/* The catalogue of rules. Each topic defines its own in a file here; the comparison decides when they apply. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_RULES_H
#define DUOVUE_TOOLS_MIGRATE_RULES_RULES_H

#include "duovue.h"

/* In the order of the documentation. */
#define EACH_RULE(X) \
    X(UNREADABLE_TEMPLATE) \
    X(VUE2_ERROR) \
    X(VUE3_ERROR) \
    X(MALFORMED_MARKUP) \
    X(TEMPLATE_KEY) \
    X(DUPLICATE_BRANCH_KEY) \
    X(INVALID_V_MODEL) \
    X(SYNC_OBJECT) \
    X(V_ONCE_IN_TEMPLATE) \
    X(INVALID_EXPRESSION) \
    X(FUNCTIONAL_TEMPLATE) \
    X(STRUCTURE_DIFFERS) \
    X(MULTIPLE_ROOTS) \
    X(BARE_TEMPLATE) \
    X(V_IF_WITH_V_FOR) \
    X(BRANCH_REUSE) \
    X(CHANGING_TYPE) \
    X(ROW_KEY) \
    X(SHARED_KEYS) \
    X(V_FOR_RANGE) \
    X(V_ONCE_IN_V_FOR) \
    X(V_ONCE_REACH) \
    X(IS_ATTRIBUTE) \
    X(RESERVED_TAG) \
    X(ASYNC_COMPONENT) \
    X(INLINE_TEMPLATE) \
    X(IMPLIED_TBODY) \
    X(REPARSED_MARKUP) \
    X(TEXT_DIFFERS) \
    X(PREFORMATTED_TEXT) \
    X(WHITESPACE_BETWEEN) \
    X(WHITESPACE_IN_TEXT) \
    X(COMMENT) \
    X(EXPRESSION_DIFFERS) \
    X(FILTER) \
    X(FILTER_TABLE) \
    X(REMOVED_MEMBER) \
    X(DOLLAR_LISTENERS) \
    X(ATTRS_CONTENTS) \
    X(SLOTS_ARE_FUNCTIONS) \
    X(THIS_IN_FUNCTION) \
    X(HANDLER_ARGUMENTS) \
    X(NAME_RESOLUTION) \
    X(RESERVED_VARIABLE) \
    X(UNOBSERVED_WRITE) \
    X(ATTRIBUTE_DIFFERS) \
    X(ATTRIBUTE_ENTITY) \
    X(DUPLICATE_BINDING) \
    X(V_BIND_ORDER) \
    X(V_BIND_MERGE) \
    X(V_BIND_ARRAY) \
    X(FALSE_ATTRIBUTE) \
    X(FALSE_FALLTHROUGH) \
    X(BOOLEAN_ATTRIBUTE) \
    X(ENUMERATED_ATTRIBUTE) \
    X(ATTRIBUTE_AS_PROPERTY) \
    X(VALUE_ATTRIBUTE) \
    X(NULL_VALUE) \
    X(CONSTANT_VALUE) \
    X(SELECT_VALUE) \
    X(PROP_MODIFIER) \
    X(NULL_PROPERTY) \
    X(LISTENER_PROP) \
    X(EMPTY_CLASS) \
    X(CLASS_ORDER) \
    X(CLASS_FALLTHROUGH) \
    X(STYLE_ORDER) \
    X(STYLE_LIST) \
    X(STATIC_STYLE) \
    X(LISTENER_DIFFERS) \
    X(LISTENER_FALLTHROUGH) \
    X(UNDECLARED_EMIT) \
    X(LISTENER_ORDER) \
    X(NATIVE_LISTENER) \
    X(NATIVE_KEY_LISTENER) \
    X(NATIVE_ON_ELEMENT) \
    X(EVENT_NAME_CASE) \
    X(EVENT_OPTION_SUFFIX) \
    X(HOOK_EVENT) \
    X(KEY_CODE) \
    X(KEY_ALIAS) \
    X(KEY_ON_OTHER_EVENT) \
    X(RIGHT_CLICK) \
    X(ONCE_WITH_FILTER) \
    X(HANDLER_FORM) \
    X(COMPONENT_V_MODEL) \
    X(SYNC_MODIFIER) \
    X(V_MODEL_ARGUMENT) \
    X(V_MODEL_ON_PROP) \
    X(V_MODEL_NUMBER) \
    X(V_MODEL_CHOICE_NUMBER) \
    X(V_MODEL_CHECKBOX) \
    X(V_MODEL_SELECT) \
    X(V_MODEL_LAZY) \
    X(SLOT_DIFFERS) \
    X(SLOT_ATTRIBUTE) \
    X(SLOT_SCOPE) \
    X(SLOT_PRESENCE) \
    X(SLOT_TEST) \
    X(SLOT_PROPS) \
    X(DIRECTIVE_DIFFERS) \
    X(CUSTOM_DIRECTIVE) \
    X(RESERVED_DIRECTIVE) \
    X(V_HTML_VALUE) \
    X(CONTENT_ON_COMPONENT) \
    X(V_SHOW_DISPLAY) \
    X(TRANSITION_CLASS_NAME) \
    X(TRANSITION_CLASS_PROP) \
    X(TRANSITION_GROUP_WRAPPER) \
    X(TRANSITION_AS_ROOT) \
    X(WRAPPER_CONTENT) \
    X(WRAPPER_ATTRIBUTE) \
    X(BUILT_IN_BY_NAME) \
    X(WRAPPED_PARENT) \
    X(ROUTER_VIEW_WRAPPER) \
    X(ROUTER_VIEW_CONTENT) \
    X(ROUTER_VIEW_REF) \
    X(ROUTER_LINK_PROP) \
    X(ROUTER_LINK_SLOT)

#define RULE_ID(name) RULE_ID_##name,
typedef enum { EACH_RULE(RULE_ID) RULE_COUNT } RuleId;
#undef RULE_ID

typedef struct {
    duovue_rule info;
    RuleId id;
    const char *vue2, *vue3, *help; /* {0}, {1} and {2} take a finding's subjects */
    /* It names a difference that has no known cause. A compile error is cause enough, and silences it. */
    bool is_catch_all;
} Rule;

#define RULE_DECLARATION(name) extern const Rule RULE_##name;
EACH_RULE(RULE_DECLARATION)
#undef RULE_DECLARATION

static inline RuleId rule_index(const duovue_rule *rule) { return ((const Rule *)rule)->id; }

static inline bool is_rule_disabled(const duovue_diff_options *options, const duovue_rule *rule) {
    for (size_t i = 0; i < options->disabled_rule_count; i++)
        if (options->disabled_rules[i] == rule) return true;
    return false;
}

#endif
