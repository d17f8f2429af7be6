/* `$set` and `$delete`, which Vue 3's proxies made needless. */
#include "backend-vue2/syntax.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/script/instance/members.h"

static const Helper REMOVE_KEY = {
    .name = "removeKey",
    .code = "// Deletes a property, or takes an item out of an array and closes the gap.\n"
            "export function removeKey(target, key) {\n"
            "\tif (Array.isArray(target) && /^\\d+$/.test(String(key))) target.splice(Number(key), 1);\n"
            "\telse delete target[key];\n"
            "}",
};

/* ---- The edits ---- */

bool is_plain_reactive_call(const JsNode *call, bool sets) {
    size_t count = 0;
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) {
        if (argument->kind == JS_SPREAD || (!count && argument->flags & JS_CHAINED)) return false;
        count++;
    }
    return count == (sets ? 3 : 2) && !(call->flags & JS_CHAINED);
}

bool is_plain_key(const JsNode *key) {
    return key->kind == JS_STRING && key->text.len && !ascii_is_digit(key->text.ptr[0]);
}

static bool is_statement(const JsNode *call) { return !call->parent || call->parent->kind == JS_EXPRESSION_STATEMENT; }

/* Whether an assignment or a `delete` can stand there without parentheses. */
static bool stands_alone(const JsNode *call) {
    return is_statement(call) || call->flags & JS_PARENTHESIZED || call->parent->kind == JS_SEQUENCE ||
           (call->role == JS_ROLE_BODY && call->parent->kind == JS_ARROW);
}

static bool can_take_member(const JsNode *object) {
    return object->flags & JS_PARENTHESIZED || object->kind == JS_IDENTIFIER || object->kind == JS_MEMBER ||
           object->kind == JS_CALL || object->kind == JS_THIS || object->kind == JS_NON_NULL;
}

static bool opens_statement(const JsNode *node) {
    while (node->parent && node->parent->kind != JS_EXPRESSION_STATEMENT &&
           node->parent->span.start == node->span.start)
        node = node->parent;
    return js_is(node->parent, JS_EXPRESSION_STATEMENT) && node->parent->span.start == node->span.start;
}

/* Without semicolons, a line that starts with a bracket would go on from the line before it. */
static bool needs_semicolon(Str text, const JsNode *call) {
    if (!opens_statement(call)) return false;
    const JsNode *statement = call;
    while (statement->kind != JS_EXPRESSION_STATEMENT) statement = statement->parent;
    if (statement->role != JS_ROLE_ITEM) return false;
    uint32_t at = statement->span.start;
    while (at && is_html_space(text.ptr[at - 1])) at--;
    return statement != js_child(statement->parent, JS_ROLE_ITEM) && text.ptr[at - 1] != ';';
}

static void add_edit(Arena *arena, EditVec *edits, uint32_t start, uint32_t end, Str text) {
    VEC_PUSH(arena, edits, (Edit){{start, end}, text, .source = start});
}

EditVec reactive_call_edits(Arena *arena, Str text, const JsNode *call, bool sets) {
    const JsNode *object = script_argument(call), *key = object->next, *value = key->next;
    Span target = operand_span(text, object), name = operand_span(text, key);
    bool is_name = key->kind == JS_STRING && key->text.len && vue2_skip_name(key->text, 0) == key->text.len;
    if (is_name) name = (Span){key->span.start + 1, key->span.end - 1};
    bool wraps_object = !can_take_member(object), wraps_all = !stands_alone(call);
    bool opens_with_bracket = wraps_all || (sets && (wraps_object || text.ptr[target.start] == '('));

    EditVec edits = {0};
    add_edit(arena, &edits, call->span.start, target.start,
             STR_CAT(arena, opens_with_bracket && needs_semicolon(text, call) ? STR(";") : STR(""),
                     wraps_all ? STR("(") : STR(""), sets ? STR("") : STR("delete "),
                     wraps_object ? STR("(") : STR("")));
    add_edit(arena, &edits, target.end, name.start,
             STR_CAT(arena, wraps_object ? STR(")") : STR(""), is_name ? STR(".") : STR("[")));
    Str after_key = is_name ? STR("") : STR("]"), ending = wraps_all ? STR(")") : STR("");
    Span assigned = value ? operand_span(text, value) : (Span){call->span.end, call->span.end};
    add_edit(arena, &edits, name.end, assigned.start, STR_CAT(arena, after_key, value ? STR(" = ") : ending));
    if (value) add_edit(arena, &edits, assigned.end, call->span.end, ending);
    return edits;
}

/* ---- In scripts ---- */

static bool loses_comment(const Document *document, const EditVec *edits) {
    /* What an edit replaces is a callee or punctuation, so a slash in it opens a comment. */
    for (uint32_t i = 0; i < edits->len; i++)
        if (str_has_byte(str_span(document->text, edits->items[i].span), '/')) return true;
    return false;
}

static bool deletes_plainly(Arena *arena, const Document *document, const JsNode *call) {
    const JsNode *target = script_argument(call);
    return is_statement(call) &&
           (is_plain_key(target->next) || !(project_values(arena, document, target).possible & VALUE_ARRAY));
}

static Refusal mend_call(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *callee = finding->node, *call = access_call(callee);
    bool sets = STR_ENDS(finding->subjects[0], "set");
    if (!call || !is_plain_reactive_call(call, sets)) return "it is not called with a plain target and key";
    if (!sets && !deletes_plainly(arena, document, call)) {
        change_replace(change, document, change_operand_span(document, call->first),
                       change_use_helper(change, document, &REMOVE_KEY));
        return NULL;
    }
    EditVec edits = reactive_call_edits(arena, document->text, call, sets);
    if (loses_comment(document, &edits)) return "a comment stands between its arguments";
    for (uint32_t i = 0; i < edits.len; i++) change_replace(change, document, edits.items[i].span, edits.items[i].text);
    return NULL;
}

static const Rule RULE_SET_AND_DELETE = {
    .info = {.name = "set-and-delete",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "`$set`, `$delete`, `Vue.set` and `Vue.delete` are gone",
             .explanation = "Vue 3 notices every assignment and every `delete`, and calling one of these throws. On an "
                            "array, `$delete` closed the gap, which `splice` does and `delete` does not.",
             .language = "js",
             .before = "this.$set(this.marks, pupil, 5)",
             .after = "this.marks[pupil] = 5"},
    .vue2 = "has `{0}`",
    .vue3 = "throws, since it has no `{0}`",
    .help = "{1}",
    .mend = mend_call,
    .flags = VUE3_ONLY | IF_CERTAIN,
    .refusal = "the object may not be Vue's",
};

static const Rule RULE_KEY_BECAME_NAME = {
    .info = {.name = "key-became-name",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "The key of a `$set` has become the name of a property",
             .explanation = "The second argument of `$set` is a value. Written after a dot, the same word is a fixed "
                            "name, so every call writes to one property. `--before` finds this slip.",
             .language = "js",
             .before = "this.$set(this.marks, pupil, 5)",
             .after = "this.marks[pupil] = 5"},
    .vue2 = "sets the property that `{0}` holds the name of",
    .vue3 = "sets the property called \"{0}\"",
    .help = "write {1}[{0}]",
};

typedef struct {
    const JsNode *callee;
    Str name;
    Fact is_vues;
} Use;

typedef VEC(Use) UseVec;

static void add_imported(Arena *arena, const Document *document, UseVec *uses) {
    static const Str PACKAGES[] = {STR_INIT("vue"), STR_INIT("@vue/composition-api"),
                                   STR_INIT("@nuxtjs/composition-api")};
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (import->node->kind != JS_IMPORT || !STR_IN(import->specifier, PACKAGES)) continue;
        JS_EACH(specifier, import->node, JS_ROLE_ITEM) {
            const JsNode *name = js_child(specifier, JS_ROLE_LEFT);
            if (!JS_IS_NAMED(name, "set") && !JS_IS_NAMED(name, "del")) continue;
            const JsName *local = js_name_of(js_child(specifier, JS_ROLE_RIGHT));
            for (uint32_t j = 0; local && j < local->references.len; j++)
                VEC_PUSH(arena, uses, (Use){local->references.items[j], name->text, FACT_YES});
        }
    }
}

static UseVec uses_in(Arena *arena, const Document *document) {
    static const Str NAMES[] = {STR_INIT("$set"), STR_INIT("$delete"), STR_INIT("set"), STR_INIT("delete")};
    UseVec uses = {0};
    for (const Str *name = NAMES; name < NAMES + COUNT_OF(NAMES); name++) {
        JsNodeVec accesses = program_accesses(&document->program, *name);
        for (uint32_t i = 0; i < accesses.len; i++) {
            const JsNode *access = accesses.items[i], *object = access_object(access);
            if (program_in_template(&document->program, access) || js_is_written(access)) continue;
            if (STR_STARTS(*name, "$"))
                VEC_PUSH(arena, &uses, (Use){access, *name, project_receiver(arena, document, access).is_instance});
            else if (js_is(object, JS_IDENTIFIER) && project_is_vue(arena, document, object) == FACT_YES)
                VEC_PUSH(arena, &uses, (Use){access, STR_CAT(arena, STR("Vue."), *name), FACT_YES});
        }
    }
    add_imported(arena, document, &uses);
    return uses;
}

/* The last name in the code of an object, which stays when `this.marks` becomes `marks.value`. */
static Str last_name(const JsNode *object) {
    object = js_unwrap(object);
    if (js_is(object, JS_MEMBER) && STR_IS(js_key_text(object), "value")) object = access_object(object);
    return js_is(object, JS_IDENTIFIER) ? object->text : js_is(object, JS_MEMBER) ? js_key_text(object) : STR_NONE;
}

static const JsNode *write_by_name(const Document *document, Str object, Str key) {
    JsNodeVec accesses = program_accesses(&document->program, key);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (access->kind == JS_MEMBER && js_is_written(access) && str_equal(last_name(access->first), object))
            return access;
    }
    return NULL;
}

static void check_keys_kept(Review *review) {
    UseVec old = uses_in(review->arena, review->before);
    Map checked = {0};
    for (uint32_t i = 0; i < old.len; i++) {
        const JsNode *call = access_call(old.items[i].callee), *target = script_argument(call);
        if (!target || !target->next || target->next->kind == JS_STRING || !STR_ENDS(old.items[i].name, "set"))
            continue;
        Str object = last_name(target), key = last_name(target->next);
        if (!object.ptr || !key.ptr || !map_add(review->arena, &checked, STR_CAT(review->arena, object, STR("."), key)))
            continue;
        const JsNode *write = write_by_name(review->document, object, key);
        if (write && !write_by_name(review->before, object, key))
            REVIEW_FIND(review, RULE_KEY_BECAME_NAME, CHANGE, write, key, object);
    }
}

static void review(Review *review) {
    UseVec uses = uses_in(review->arena, review->document);
    for (const Use *use = uses.items; use < uses.items + uses.len; use++) {
        bool sets = STR_ENDS(use->name, "set");
        /* Other libraries have a `$set` too, but hardly one that takes a target first. */
        bool looks_like_vues = use->is_vues == FACT_UNKNOWN && access_call(use->callee) &&
                               is_plain_reactive_call(access_call(use->callee), sets);
        if (use->is_vues == FACT_YES ||
            (looks_like_vues && (deals_with_vue(review->document) || js_is(access_object(use->callee), JS_THIS))))
            REVIEW_FIND(review, RULE_SET_AND_DELETE, CHANGE, use->callee, use->name,
                        sets ? STR("assign to the property") : STR("use `delete`, or `splice` on an array"));
        else if (looks_like_vues)
            REVIEW_FIND(review, RULE_SET_AND_DELETE, DEPENDS, use->callee, use->name,
                        STR("if the object is Vue's, assign or `delete`"));
    }
    if (review->before) check_keys_kept(review);
}

const RuleFamily FAMILY_SCRIPT_REACTIVE_CALLS = {RULES(&RULE_SET_AND_DELETE, &RULE_KEY_BECAME_NAME), review};
