#include "tools/migrate/model/inlining.h"

#include "core/base/buf.h"
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/composition.h"

enum { DEEPEST = 96, MOST_EXPANSIONS = 32, LONGEST_TEXT = 1 << 14 };

typedef struct {
    Arena *arena;
    const Component *self, *other;
    uint32_t depth, expansions;
    bool has_failed;
} Inliner;

/* The code that is being spelled out: the template's, or a part of a script. */
typedef struct {
    Str text;
    const Document *document; /* NULL for the template's code */
    Map members;              /* of that code, the identifiers that name a member, by address */
    Map arguments;            /* for each parameter's JsName, the Str that stands for it */
} Source;

static Str spell(Inliner *inliner, const Source *source, const JsNode *node);

static Str in_parentheses(Arena *arena, Str text) {
    return expr_is_path(text) ? text : STR_CAT(arena, STR("("), text, STR(")"));
}

/* The name under which the instance has what a composable gives, or STR_NONE. */
static Str instance_name_for(const JsNode *identifier) {
    static const Str GIVEN[][2] = {
        {STR_INIT("defineProps"), STR_INIT("$props")}, {STR_INIT("withDefaults"), STR_INIT("$props")},
        {STR_INIT("defineEmits"), STR_INIT("$emit")},  {STR_INIT("useAttrs"), STR_INIT("$attrs")},
        {STR_INIT("useSlots"), STR_INIT("$slots")},    {STR_INIT("defineSlots"), STR_INIT("$slots")},
        {STR_INIT("useRoute"), STR_INIT("$route")},    {STR_INIT("useRouter"), STR_INIT("$router")},
        {STR_INIT("useStore"), STR_INIT("$store")},    {STR_INIT("useI18n"), STR_INIT("$i18n")},
        {STR_INIT("useNuxtApp"), STR_INIT("$data")}};
    Str called = script_called(declared_value(identifier));
    for (size_t i = 0; i < COUNT_OF(GIVEN); i++)
        if (str_equal(called, GIVEN[i][0])) return GIVEN[i][1];
    return STR_NONE;
}

/* The same for a name that is taken out of a composable's result, as in `const { t } = useI18n()`. */
static Str destructured_name_for(Arena *arena, const JsNode *identifier) {
    Str key = STR_NONE, called = script_called(destructured_from(identifier, &key));
    if (STR_IS(called, "useI18n")) return STR_CAT(arena, STR("$i18n."), key);
    bool is_own = STR_IS(called, "defineProps") || STR_IS(called, "useNuxtApp") ||
                  (STR_IS(called, "toRefs") &&
                   STR_IS(instance_name_for(script_argument(destructured_from(identifier, &key))), "$props"));
    return is_own ? STR_CAT(arena, STR("$data."), key) : STR_NONE;
}

/* ---- Members ---- */

/* The function of a member that only this version has, in the role of "get", "set" or, without one, a method. */
static Site function_of(const Inliner *inliner, Str name, Str role) {
    const Component *owner = NULL;
    const Member *member = instance_member(inliner->self, name, &owner);
    if (!member || instance_member(inliner->other, name, NULL)) return (Site){0};
    const JsNode *value = member->kind == MEMBER_SETUP ? declared_value(member->value) : script_follow(member->value);
    bool is_computed = member->kind == MEMBER_COMPUTED;
    if (member->kind == MEMBER_SETUP &&
        STR_IS(vue_function_called(inliner->arena, owner->document, value), "computed")) {
        value = script_argument(value);
        is_computed = true;
    } else if (!is_computed && member->kind != MEMBER_METHOD && member->kind != MEMBER_SETUP) {
        return (Site){0};
    }
    if (is_computed != (role.ptr != NULL)) return (Site){0};
    bool sets = STR_IS(role, "set");
    if (js_is(value, JS_OBJECT))
        value = script_entry_value(script_entry(value, role));
    else if (value && (value->op == JS_OP_SET) != sets)
        value = member->next && member->next->value && (member->next->value->op == JS_OP_SET) == sets
                    ? member->next->value
                    : NULL;
    return value && js_is_function(value) && !(value->flags & JS_ASYNC) ? (Site){owner->document, value} : (Site){0};
}

/* The body of a function as one expression, or as `statements`. STR_NONE if it is neither. */
static Str spell_body(Inliner *inliner, Site function, const StrVec *arguments, bool as_statements) {
    if (!function.node || inliner->expansions++ >= MOST_EXPANSIONS) return STR_NONE;
    Arena *arena = inliner->arena;
    Source source = {function.document->text, .document = function.document};
    uint32_t index = 0;
    JS_EACH(parameter, function.node, JS_ROLE_PARAMETER) {
        if (index >= arguments->len || !js_name_of(parameter) || js_name_of(parameter)->is_reassigned) return STR_NONE;
        memo_entry(arena, &source.arguments, js_name_of(parameter))->value = &arguments->items[index++];
    }
    const JsNode *body = js_child(function.node, JS_ROLE_BODY);
    if (!js_is(body, JS_BLOCK)) return body ? in_parentheses(arena, spell(inliner, &source, body)) : STR_NONE;
    if (js_is(body->first, JS_RETURN) && body->first->first)
        return in_parentheses(arena, spell(inliner, &source, body->first->first));
    Buf out = buf_new(arena, 0);
    JS_EACH_CHILD(statement, body) {
        if (!as_statements || statement->kind != JS_EXPRESSION_STATEMENT) return STR_NONE;
        buf_put(&out, spell(inliner, &source, statement->first));
        buf_put_char(&out, ';');
    }
    return as_statements ? buf_finish(&out) : STR_NONE;
}

/* `$data.name` is the member, whatever a loop around the code declares. */
static Str spell_member(Inliner *inliner, Str name) {
    Arena *arena = inliner->arena;
    const Member *member = instance_member(inliner->self, name, NULL);
    const JsNode *identifier = member && member->kind == MEMBER_SETUP ? member->value : NULL;
    Str alias = instance_name_for(identifier);
    if (!alias.ptr) alias = destructured_name_for(arena, identifier);
    if (alias.ptr) return alias;
    Str body = spell_body(inliner, function_of(inliner, name, STR("get")), &(StrVec){0}, false);
    if (body.ptr) return body;
    return STR_STARTS(name, "$") ? name : STR_CAT(arena, STR("$data."), name);
}

/* The name of the member that a node reads, or STR_NONE. */
static Str member_named(const Inliner *inliner, const Source *source, const JsNode *node) {
    const Document *document = source->document;
    if (!document) return node->kind == JS_IDENTIFIER && memo_find(&source->members, node) ? node->text : STR_NONE;
    if (node->kind == JS_MEMBER && definition_of_instance(&document->program, js_unwrap(node->first)))
        return js_key_text(node);
    bool unwraps = node->kind == JS_MEMBER && STR_IS(js_key_text(node), "value");
    const JsNode *identifier = unwraps ? js_unwrap(node->first) : node;
    const JsName *name = js_name_of(identifier);
    if (!name || (name->scope->kind != JS_PROGRAM && !instance_member(inliner->self, identifier->text, NULL)))
        return STR_NONE;
    Fact is_ref = holds_ref(inliner->arena, document, identifier);
    bool is_read = unwraps ? is_ref != FACT_NO : is_ref != FACT_YES;
    return is_read && !memo_find(&source->arguments, name) ? identifier->text : STR_NONE;
}

/* ---- Calls and assignments ---- */

static bool is_statement(const JsNode *node) {
    return !node->parent || node->parent->kind == JS_EXPRESSION_STATEMENT || node->role == JS_ROLE_ROOT;
}

/* vue-i18n's functions go by one name each. `$tc(key, count, values)` has become `$t(key, values, count)`. */
static Str spell_translation(Arena *arena, Str callee, StrVec *arguments) {
    static const Str FUNCTIONS[] = {STR_INIT("t"), STR_INIT("tc"), STR_INIT("te"), STR_INIT("tm"),
                                    STR_INIT("d"), STR_INIT("n"),  STR_INIT("rt")};
    if (STR_STARTS(callee, "this.$"))
        return STR_CAT(arena, STR("this."), spell_translation(arena, str_from(callee, strlen("this.")), arguments));
    Str name = STR_STARTS(callee, "$i18n.") ? str_from(callee, strlen("$i18n."))
               : STR_STARTS(callee, "$")    ? str_from(callee, 1)
                                            : STR_NONE;
    if (!STR_IN(name, FUNCTIONS)) return callee;
    if (!STR_IS(name, "tc")) return STR_CAT(arena, STR("$"), name);
    if (arguments->len == 3) {
        Str count = arguments->items[1];
        arguments->items[1] = arguments->items[2];
        arguments->items[2] = count;
    }
    return STR("$t");
}

static Str spell_call(Inliner *inliner, const Source *source, const JsNode *call) {
    Arena *arena = inliner->arena;
    StrVec arguments = {0};
    bool has_spread = false;
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) {
        Str text = spell(inliner, source, argument);
        has_spread |= argument->kind == JS_SPREAD;
        VEC_PUSH(arena, &arguments, argument->kind == JS_SPREAD ? text : in_parentheses(arena, text));
    }
    Str name = member_named(inliner, source, call->first);
    Site method = name.ptr && !has_spread ? function_of(inliner, name, STR_NONE) : (Site){0};
    Str body = spell_body(inliner, method, &arguments, is_statement(call));
    if (body.ptr) return body;
    Str callee = spell_translation(arena, spell(inliner, source, call->first), &arguments);
    Buf out = buf_new(arena, 0);
    buf_put(&out, call->first->flags & JS_PARENTHESIZED ? in_parentheses(arena, callee) : callee);
    buf_put(&out, call->flags & JS_OPTIONAL ? STR("?.(") : STR("("));
    for (uint32_t i = 0; i < arguments.len; i++) {
        buf_put(&out, arguments.items[i]);
        buf_put_char(&out, ',');
    }
    buf_put_char(&out, ')');
    return buf_finish(&out);
}

/* A write to a computed property is a call of its setter. */
static Str spell_setter(Inliner *inliner, const Source *source, const JsNode *assignment) {
    Str name = assignment->op == JS_OP_ASSIGN ? member_named(inliner, source, assignment->first) : STR_NONE;
    Site setter = name.ptr && is_statement(assignment) ? function_of(inliner, name, STR("set")) : (Site){0};
    if (!setter.node) return STR_NONE;
    Str value = in_parentheses(inliner->arena, spell(inliner, source, assignment->last));
    return spell_body(inliner, setter, &(StrVec){&value, 1, 1}, true);
}

/* ---- The walk ---- */

static Str spell_children(Inliner *inliner, const Source *source, const JsNode *node) {
    Buf out = buf_new(inliner->arena, node->span.end - node->span.start);
    uint32_t copied = node->span.start;
    JS_EACH_CHILD(child, node) {
        bool is_name = child->role == JS_ROLE_KEY && !(node->flags & JS_COMPUTED);
        if (is_name || child->role >= JS_ROLE_TYPE || child->role == JS_ROLE_PARAMETER || child->span.start < copied)
            continue;
        buf_put(&out, str_slice(source->text, copied, child->span.start));
        if (node->flags & JS_SHORTHAND) buf_put(&out, STR_CAT(inliner->arena, js_key_text(node), STR(": ")));
        buf_put(&out, spell(inliner, source, child));
        copied = child->span.end;
    }
    buf_put(&out, str_slice(source->text, copied, node->span.end));
    return buf_finish(&out);
}

static Str spell_known(Inliner *inliner, const Source *source, const JsNode *node) {
    const MapEntry *argument = js_name_of(node) ? memo_find(&source->arguments, js_name_of(node)) : NULL;
    if (argument) return *(const Str *)argument->value;
    Str name = member_named(inliner, source, node);
    if (name.ptr && js_is_written(node)) return STR_CAT(inliner->arena, STR("$data."), name);
    if (name.ptr) return spell_member(inliner, name);
    /* A ref without `.value` is not what the template would read. */
    if (source->document && js_name_of(node) && holds_ref(inliner->arena, source->document, node) == FACT_YES)
        inliner->has_failed = true;
    if (node->kind == JS_CALL) return spell_call(inliner, source, node);
    return node->kind == JS_ASSIGNMENT ? spell_setter(inliner, source, node) : STR_NONE;
}

static Str spell(Inliner *inliner, const Source *source, const JsNode *node) {
    inliner->has_failed |= inliner->depth == DEEPEST;
    if (inliner->has_failed) return STR("");
    inliner->depth++;
    Str text = spell_known(inliner, source, node);
    if (!text.ptr) text = spell_children(inliner, source, node);
    inliner->depth--;
    inliner->has_failed |= text.len > LONGEST_TEXT;
    return text;
}

typedef struct {
    Arena *arena;
    const Scope *scope;
    Map *members;
} MemberSearch;

static void note_member(void *user, const JsIdentifier *identifier) {
    const MemberSearch *search = user;
    Str name = identifier->node->text;
    if ((identifier->flags & (JS_ID_REFERENCE | JS_ID_LOCAL)) != JS_ID_REFERENCE || platform_name(name) ||
        name.ptr[0] == '_' || STR_IS(name, "arguments"))
        return;
    for (const Scope *scope = search->scope; scope; scope = scope->parent)
        if (scope_path(scope, name)) return;
    memo_entry(search->arena, search->members, identifier->node);
}

Expr expr_inlined(Arena *arena, const Component *self, const Component *other, Expr expr, Reading *reading) {
    if (expr.is_literal || expr.text.len > LONGEST_TEXT) return expr;
    Inliner inliner = {arena, self, .other = other};
    Source source = {.text = expr.text};
    const JsNode *root = expr_parse(arena, expr.text);
    if (!root && *reading == READ_AS_STATEMENTS)
        root = js_parse(arena, expr.text, JS_FORM_FUNCTION_BODY, JS_TYPESCRIPT).root;
    if (!root) return expr;
    js_walk_identifiers(arena, root, DUOVUE_DIALECT_VUE3, note_member,
                        &(MemberSearch){arena, expr.scope, &source.members});
    Str handler = *reading == READ_AS_FUNCTION ? member_named(&inliner, &source, root) : STR_NONE,
        event = STR("$event");
    Str body = handler.ptr
                   ? spell_body(&inliner, function_of(&inliner, handler, STR_NONE), &(StrVec){&event, 1, 1}, true)
                   : STR_NONE;
    Str text = body.ptr ? body : spell(&inliner, &source, root);
    if (inliner.has_failed) return expr;
    if (body.ptr) *reading = READ_AS_STATEMENTS;
    return expr_code(text, expr.scope);
}
