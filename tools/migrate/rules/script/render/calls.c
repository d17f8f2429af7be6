/* Reads a call of Vue 2's `h`, and decides whether Vue 3's own can take its place. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/script/render/render.h"

enum { MOST_DEPTH = 8, MOST_NODES_DEFERRED = 5000 };

/* ---- Reading ---- */

static bool is_slot_table(const JsNode *node) {
    Str name = script_imported_name(script_follow(node));
    return STR_IS(name, "$slots") || STR_IS(name, "$scopedSlots");
}

static bool is_nothing(const JsNode *node) { return js_is(node, JS_NULL) || JS_IS_NAMED(node, "undefined"); }

/* Whether an argument cannot be a data object. */
static bool is_children(Arena *arena, const Document *document, const JsNode *node, int depth) {
    if (values_are(project_values(arena, document, node), VALUE_ANY & ~(VALUE_OTHER_OBJECT | VALUE_FUNCTION)))
        return true;
    node = script_follow(node);
    if (depth > MOST_DEPTH) return false;
    switch (node->kind) {
    case JS_MEMBER: return is_slot_table(node->first);
    case JS_CALL:
        return STR_IS(script_called(node), "map") || is_helper(arena, document, node->first, &HELPER_SLOT_NODES) ||
               (node->first->kind == JS_MEMBER && is_slot_table(node->first->first));
    case JS_CONDITIONAL:
        return is_children(arena, document, node->first->next, depth + 1) &&
               is_children(arena, document, node->last, depth + 1);
    case JS_BINARY:
        return is_children(arena, document, node->first, depth + 1) &&
               is_children(arena, document, node->last, depth + 1);
    default: return false;
    }
}

/* `'h' + level`. */
static bool is_heading(const JsNode *tag) {
    bool is_joined = (tag->kind == JS_BINARY && tag->op == JS_OP_ADD) || tag->kind == JS_TEMPLATE;
    return is_joined && (tag->first->kind == JS_STRING || tag->first->kind == JS_TEMPLATE_TEXT) &&
           STR_IS(tag->first->text, "h");
}

static void read_tag(Arena *arena, const Document *document, VnodeCall *call) {
    const JsNode *tag = js_unwrap(call->tag);
    call->name = js_string_value(arena, tag);
    if (!call->name.ptr) {
        call->child = project_component(arena, document, tag);
        const JsName *name = js_name_of(tag);
        bool is_imported = name && name->kind == JS_NAME_IMPORT && !project_string(arena, document, tag).ptr;
        call->kind = is_heading(script_follow(tag)) ? TAG_IS_ELEMENT
                     : call->child || is_imported   ? TAG_IS_COMPONENT
                                                    : TAG_IS_UNKNOWN;
    } else if (!project_may_be_component(call->name)) {
        call->kind = TAG_IS_ELEMENT;
    } else if (built_in_named(arena, call->name).ptr) {
        call->kind = TAG_IS_BUILT_IN;
    } else {
        Registered registered = project_registered(arena, document, MEMBER_COMPONENT, call->name);
        bool is_known = registered.component || registered.is_global || registered.is_local == FACT_YES;
        call->kind = is_known || STR_STARTS(str_hyphenate(arena, call->name), "router-") ? TAG_IS_NAME : TAG_IS_UNKNOWN;
        call->child = registered.component;
    }
}

VnodeCall read_vnode_call(Arena *arena, const Document *document, const JsNode *node) {
    VnodeCall call = {node, .tag = script_argument(node)};
    if (!call.tag) return call;
    read_tag(arena, document, &call);
    const JsNode *second = call.tag->next;
    if (!second) return call;
    bool has_data = second->next || second->kind == JS_OBJECT || !is_children(arena, document, second, 0);
    call.data = has_data && !is_nothing(second) ? second : NULL;
    call.children = has_data ? second->next : is_nothing(second) ? NULL : second;
    return call;
}

static const Str GROUPS[] = {STR_INIT("attrs"), STR_INIT("props"),    STR_INIT("domProps"),
                             STR_INIT("on"),    STR_INIT("nativeOn"), STR_INIT("scopedSlots")};
static const Str OLD_KEYS[] = {STR_INIT("staticClass"), STR_INIT("staticStyle"), STR_INIT("refInFor"),
                               STR_INIT("directives")};
static const Str SAME_KEYS[] = {STR_INIT("class"), STR_INIT("style"), STR_INIT("key"), STR_INIT("ref")};

bool is_data_key(Str key) {
    return STR_IN(key, GROUPS) || STR_IN(key, OLD_KEYS) || STR_IN(key, SAME_KEYS) || STR_IS(key, "slot") ||
           STR_IS(key, "model");
}

const JsNode *old_data_entry(const JsNode *data, bool is_for_element) {
    if (!js_is(data, JS_OBJECT)) return NULL;
    JS_EACH_CHILD(entry, data) {
        Str key = js_key_text(entry);
        /* Under Vue 3 a component may have props of the short names. */
        bool is_telling = is_for_element || key.len > strlen("attrs") || js_is(script_entry_value(entry), JS_OBJECT);
        if (STR_IN(key, OLD_KEYS) || (STR_IN(key, GROUPS) && is_telling)) return entry;
    }
    return NULL;
}

/* ---- Judging ---- */

typedef struct {
    Arena *arena;
    const Document *document;
    const VnodeCall *call;
    Map keys; /* of the flat object */
} Trial;

static bool has_comment(const Trial *trial, uint32_t start, uint32_t end) {
    return str_has_byte(str_slice(trial->document->text, start, end), '/');
}

/* Moving code that holds another call with data would make their edits overlap. */
static bool holds_data_call(const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_OBJECT && node->role == JS_ROLE_ARGUMENT && node->parent->kind == JS_CALL &&
            index_in_role(node) == 1)
            JS_EACH_CHILD(entry, node)
    if (is_data_key(js_key_text(entry))) return true;
    return false;
}

static bool is_known_prop(const Trial *trial, Str name) {
    if (trial->call->kind == TAG_IS_BUILT_IN) return !STR_ENDS(name, "Class") && !STR_ENDS(name, "-class");
    /* The child's `value` may be about to become `modelValue`, which the helper follows. */
    return !STR_IS(name, "value") && child_has_prop(trial->arena, trial->call->child, name) == FACT_YES;
}

static bool is_same_attribute(const Trial *trial, Str name, const JsNode *value) {
    bool is_element = trial->call->kind == TAG_IS_ELEMENT;
    if (!is_element && is_known_prop(trial, name)) return true;
    uint32_t traits = platform_attribute(name),
             property = is_element ? platform_property(trial->arena, trial->call->name, name) : 0;
    if (STR_IS(name, "key") || STR_IS(name, "ref") || (!is_element && STR_IS(name, "value"))) return false;
    if (traits & (ATTRIBUTE_VUE3_BOOLEAN | ATTRIBUTE_ENUMERATED) || property & PROPERTY_BOOLEAN) return true;
    return !(project_values(trial->arena, trial->document, value).possible & VALUE_FALSE);
}

/* The key that an entry of a group gets in the flat object, or STR_NONE if it cannot go there. */
static Str flat_key(const Trial *trial, Str group, const JsNode *entry) {
    static const Str PROPERTIES[] = {STR_INIT("innerHTML"), STR_INIT("textContent"), STR_INIT("innerText"),
                                     STR_INIT("value"),     STR_INIT("checked"),     STR_INIT("selected"),
                                     STR_INIT("disabled"),  STR_INIT("muted")};
    const VnodeCall *call = trial->call;
    bool is_element = call->kind == TAG_IS_ELEMENT;
    Str name = js_key_name(trial->arena, entry);
    if (!name.ptr || entry->flags & JS_COMPUTED) return STR_NONE;
    if (STR_IS(group, "attrs")) return is_same_attribute(trial, name, script_entry_value(entry)) ? name : STR_NONE;
    if (STR_IS(group, "props")) return !is_element && is_known_prop(trial, name) ? name : STR_NONE;
    if (STR_IS(group, "domProps")) return is_element && STR_IN(name, PROPERTIES) && !call->children ? name : STR_NONE;
    if (STR_IS(group, "on"))
        return is_element || !STR_IS(name, "input") ? listener_key(trial->arena, name, is_element) : STR_NONE;
    bool reaches_root = child_emits(call->child, name) == FACT_NO && child_inherits_attrs(call->child) == FACT_YES;
    return reaches_root ? listener_key(trial->arena, name, true) : STR_NONE;
}

static bool can_lift(const Trial *trial, const JsNode *entry) {
    const JsNode *group = js_child(entry, JS_ROLE_VALUE);
    if (entry->kind != JS_PROPERTY || !js_is(group, JS_OBJECT) || group->flags & JS_PARENTHESIZED) return false;
    if (!group->first) return !has_comment(trial, entry->span.start, entry->span.end);
    return !has_comment(trial, entry->span.start, group->first->span.start) &&
           !has_comment(trial, group->last->span.end, entry->next ? entry->span.end : entry->parent->span.end) &&
           !(str_has_byte(str_span(trial->document->text, group->span), '\n') && holds_data_call(group));
}

static bool can_flatten_group(Trial *trial, const JsNode *entry) {
    if (!can_lift(trial, entry)) return false;
    JS_EACH_CHILD(inner, entry->last) {
        Str key = flat_key(trial, js_key_text(entry), inner);
        if (!key.ptr || (is_data_key(key) && !STR_IN(key, SAME_KEYS))) return false;
        if (!map_add(trial->arena, &trial->keys, str_camelize(trial->arena, key))) return false;
    }
    return true;
}

/* They become the third argument, which is easy when they come last. */
static bool can_move_slots(const Trial *trial, const JsNode *entry) {
    if (entry->next || trial->call->children || trial->call->kind == TAG_IS_ELEMENT || !can_lift(trial, entry))
        return false;
    for (const JsNode *other = entry->parent->first; other != entry; other = other->next) {
        Str key = js_key_text(other);
        if (STR_IN(key, OLD_KEYS) || (STR_IN(key, GROUPS) && !other->last->first)) return false;
        if (other->next == entry && has_comment(trial, other->span.end, entry->span.start)) return false;
    }
    return !has_comment(trial, entry->parent->span.start, entry->parent->first->span.start);
}

/* Each must be `{ name: 'a', value: b }`. */
static bool can_move_directives(const Trial *trial, const JsNode *entry) {
    const JsNode *list = script_entry_value(entry);
    if (list->kind != JS_ARRAY || !list->first || has_comment(trial, entry->span.start, entry->span.end)) return false;
    JS_EACH_CHILD(item, list) {
        const JsNode *name = script_entry(item, STR("name")), *value = script_entry(item, STR("value"));
        if (!js_is(script_entry_value(name), JS_STRING) || STR_IS(name->last->text, "model") || js_is(value, JS_METHOD))
            return false;
        if (child_at(item, JS_ROLE_ITEM, value ? 2 : 1)) return false;
        for (const JsNode *node = value; node; node = js_next(node, value))
            if (js_name_of(node) && js_name_of(node)->kind == JS_NAME_PARAMETER) return false;
        if (value && str_has_byte(str_span(trial->document->text, value->span), '\n')) return false;
    }
    return true;
}

static bool can_flatten_entry(Trial *trial, const JsNode *entry) {
    Str key = js_key_text(entry);
    if (entry->kind != JS_PROPERTY || entry->flags & JS_COMPUTED) return false;
    if (STR_IS(key, "scopedSlots")) return can_move_slots(trial, entry);
    if (STR_IN(key, GROUPS)) return can_flatten_group(trial, entry);
    if (STR_IS(key, "directives")) return can_move_directives(trial, entry);
    if (STR_IS(key, "staticClass")) {
        const JsNode *other = script_entry(entry->parent, STR("class"));
        if (other) return entry->last->kind == JS_STRING;
        key = STR("class");
    }
    return (STR_IN(key, SAME_KEYS) || STR_IS(key, "refInFor")) && map_add(trial->arena, &trial->keys, key);
}

static bool is_content(const JsNode *node) {
    if (node->kind == JS_STRING) return str_trim_html(node->text).len;
    Str called = node->kind == JS_CALL && script_argument(node) ? script_called(node) : STR_NONE;
    return node->kind == JS_JSX || STR_IS(called, "h") || STR_IS(called, "createElement");
}

/* A slot function makes the slot present, and runs later than the code around it. */
static bool can_become_slot(const VnodeCall *call) {
    const JsNode *children = call->children;
    bool has_content = call->kind == TAG_IS_BUILT_IN || children->kind == JS_STRING;
    if (children->kind == JS_ARRAY) JS_EACH_CHILD(item, children) has_content |= is_content(item);
    size_t budget = MOST_NODES_DEFERRED;
    for (const JsNode *node = children; node; node = js_next(node, children)) {
        bool has_effect =
            node->kind == JS_ASSIGNMENT || node->kind == JS_UPDATE || node->kind == JS_AWAIT || node->kind == JS_YIELD;
        const JsNode *function = has_effect ? script_function_around(node) : NULL;
        if (has_effect && (!function || function->span.start < children->span.start)) return false;
        const JsName *name = js_name_of(node);
        bool is_loop_variable = name && name->declaration->parent->kind == JS_DECLARATOR &&
                                name->declaration->parent->parent->op == JS_OP_VAR;
        if (!budget-- || is_loop_variable || (name && name->is_reassigned)) return false;
    }
    return has_content;
}

bool can_flatten(Arena *arena, const Document *document, const VnodeCall *call) {
    if (!call->tag) return true;
    if (call->kind == TAG_IS_UNKNOWN || STR_IS(built_in_named(arena, call->name), "TransitionGroup")) return false;
    JS_EACH(argument, call->node, JS_ROLE_ARGUMENT)
    if (argument->kind == JS_SPREAD) return false;
    if (call->children && (call->children->next || (call->children->kind == JS_CALL && is_content(call->children))))
        return false;
    if (call->children && call->kind != TAG_IS_ELEMENT && !can_become_slot(call)) return false;
    if (!call->data) return true;
    if (call->data->kind != JS_OBJECT) return false;
    Trial trial = {arena, document, .call = call};
    JS_EACH_CHILD(entry, call->data)
    if (!can_flatten_entry(&trial, entry)) return false;
    return true;
}
