/* Vue 2 made an object itself reactive. Vue 3 leaves it alone, and hands out a proxy in its place. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/composition.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/script/reactivity/mutations.h"

static Refusal mend_comparison(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    if (program_in_template(&document->program, finding->node)) return IN_SCRIPT;
    Str open = STR_CAT(change_arena(change), IMPORT_FROM_VUE(change, document, "toRaw"), STR("("));
    change_wrap(change, document, finding->node->span, open, STR(")"));
    return NULL;
}

static const Rule RULE_PROXY_COMPARISON = {
    .info = {.name = "proxy-comparison",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "An object from `data` is compared with its original",
             .explanation =
                 "What Vue 3 gives back from `data` is a proxy of the object that was put there, and the "
                 "two are not equal. `===`, and `indexOf` or `includes` on a plain array, no longer find it.",
             .language = "js",
             .before = "const NONE = {}\nexport default { data: () => ({ pick: NONE }), computed: { isEmpty() { return "
                       "this.pick === NONE } } }",
             .after = "const NONE = {}\nexport default { data: () => ({ pick: NONE }), computed: { isEmpty() { return "
                      "toRaw(this.pick) === NONE } } }"},
    .vue2 = "gives the object itself for `{0}`",
    .vue3 = "gives a proxy, which is not equal to it",
    .help = "compare `toRaw({0})`, or compare ids",
    .mend = mend_comparison,
};

static const Rule RULE_PROXY_CLONE = {
    .info =
        {.name = "proxy-clone",
         .topic = TOPIC_REACTIVITY,
         .severity = CHANGE,
         .summary = "A reactive object is cloned by the browser",
         .explanation = "`structuredClone` and `postMessage` cannot copy a proxy, and throw a `DataCloneError`. "
                        "`toRaw` removes the outer proxy, but not those that were stored inside the object.",
         .language = "js",
         .before =
             "export default { data: () => ({ form: {} }), methods: { copy() { return structuredClone(this.form) } } }",
         .after = "export default { data: () => ({ form: {} }), methods: { copy() { return "
                  "structuredClone(toRaw(this.form)) } } }"},
    .vue2 = "copies `{0}`",
    .vue3 = "throws, since it is a proxy",
    .help = "pass `toRaw({0})`, or copy it through JSON",
    .refusal = "the object may hold further proxies",
};

static const Rule RULE_ORIGINAL_CHANGED = {
    .info = {.name = "original-changed",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "A shared object in `data` is changed behind its proxy",
             .explanation =
                 "Vue 2 made a plain object reactive for everyone once a component put it into `data`, which "
                 "is how simple stores work. Vue 3 only notices what is done through its proxy, so the page "
                 "does not follow what the store does to the original.",
             .language = "js",
             .before = "const state = { count: 0 }\nexport const add = () => state.count++\nexport default { data: () "
                       "=> ({ state }) }",
             .after = "const state = reactive({ count: 0 })\nexport const add = () => state.count++\nexport default { "
                      "data: () => ({ state }) }"},
    .vue2 = "updates the component when other code changes `{0}`",
    .vue3 = "does not notice",
    .help = "create the object with `reactive()`",
    .refusal = "what the store holds would become proxies too, which its code may compare",
};

static const Rule RULE_CLASS_IN_DATA = {
    .info = {.name = "class-in-data",
             .topic = TOPIC_REACTIVITY,
             .severity = DEPENDS,
             .summary = "An instance of a class is kept in `data`",
             .explanation = "Under Vue 3 its methods run on a proxy. That breaks a class with private fields, and one "
                            "that compares objects or keeps them in a `WeakMap`, as charts, maps and editors do. It is "
                            "a change where the class is seen to have private fields.",
             .language = "js",
             .before = "import Chart from 'chart.js'\nexport default { data: () => ({ chart: null }), mounted() { "
                       "this.chart = new Chart(this.$el) } }",
             .after = "import Chart from 'chart.js'\nexport default { data: () => ({ chart: null }), mounted() { "
                      "this.chart = markRaw(new Chart(this.$el)) } }"},
    .vue2 = "keeps the `{0}` itself",
    .vue3 = "calls its methods on a proxy",
    .help = "wrap it in `markRaw()`, unless the template shows its fields",
    .refusal = "`markRaw` would keep the page from following its fields",
    .flags = EITHER_WAY,
};

static Str text_of(const Review *review, const JsNode *node) { return str_span(review->document->text, node->span); }

/* ---- What is stored ---- */

static bool has_private_members(const JsNode *class) {
    JS_EACH(member, class, JS_ROLE_ITEM)
    if (!(member->flags & JS_STATIC) && js_is(js_child(member, JS_ROLE_KEY), JS_PRIVATE_NAME)) return true;
    return false;
}

static void review_instance(Review *review, const JsNode *value) {
    enum { MOST_BASES = 8 };
    Origin class = project_origin(review->arena, review->document, value->first);
    bool is_private = false;
    for (unsigned i = 0; !is_private && js_is(class.node, JS_CLASS) && i < MOST_BASES; i++) {
        is_private = has_private_members(class.node);
        if (!is_private) class = project_origin(review->arena, class.document, js_child(class.node, JS_ROLE_EXTENDS));
    }
    if ((is_private || class.package.len) &&
        project_instance(review->arena, review->document, value).is_instance == FACT_NO)
        review_add(review,
                   &(Finding){&RULE_CLASS_IN_DATA, is_private ? CHANGE : DEPENDS,
                              .subjects = {text_of(review, value->first)}, .node = value->first,
                              .decided_by =
                                  is_private && class.document != review->document ? class.document->path : STR_NONE});
}

/* The literal object or array that an expression always is, unless it is frozen. */
static Origin plain_object(Arena *arena, const Document *document, const JsNode *node) {
    Origin origin = project_origin(arena, document, node);
    bool is_literal = js_is(origin.node, JS_OBJECT) || js_is(origin.node, JS_ARRAY);
    return is_literal && origin.node->role != JS_ROLE_ARGUMENT ? origin : (Origin){0};
}

static bool names_object(Arena *arena, Origin object, const JsNode *node) {
    if (!js_is(node, JS_MEMBER) || !js_is(js_unwrap(node->first), JS_THIS))
        return project_origin(arena, object.document, node).node == object.node;
    /* `this.state` in a method of the object that holds it. */
    const JsNode *entry = js_with_casts(object.node)->parent, *method = script_this_owner(node);
    if (js_is(method, JS_FUNCTION)) method = method->parent;
    return entry->kind == JS_PROPERTY && method && method->parent == entry->parent &&
           str_equal(js_key_text(node), js_key_text(entry));
}

static bool is_changed_by_its_module(Arena *arena, Origin object) {
    enum { MOST_LOOKS = 256 };
    unsigned looks = 0;
    JsNodeVec blind = program_accesses(&object.document->program, STR(COMPUTED_WRITE));
    for (uint32_t i = 0; i < blind.len && i < MOST_LOOKS; i++)
        if (script_function_around(blind.items[i]) && names_object(arena, object, access_object(blind.items[i])))
            return true;
    JS_EACH(entry, object.node->kind == JS_OBJECT ? object.node : NULL, JS_ROLE_ITEM) {
        JsNodeVec accesses = program_accesses(&object.document->program, js_key_text(entry));
        for (uint32_t i = 0; i < accesses.len; i++) {
            const JsNode *access = accesses.items[i];
            if (++looks > MOST_LOOKS) return false;
            bool changes = access->kind == JS_MEMBER && (js_is_written(access) || mutating_method(access).ptr);
            if (changes && script_function_around(access) && names_object(arena, object, access_object(access)))
                return true;
        }
    }
    return false;
}

static void review_shared(Review *review, const JsNode *value) {
    if (!js_is(value, JS_IDENTIFIER) && !js_is(value, JS_MEMBER)) return;
    Origin object = plain_object(review->arena, review->document, value);
    if (object.node && !script_function_around(object.node) && is_changed_by_its_module(review->arena, object))
        review_add(review,
                   &(Finding){&RULE_ORIGINAL_CHANGED, CHANGE, .subjects = {text_of(review, value)}, .node = value,
                              .decided_by = object.document == review->document ? STR_NONE : object.document->path});
}

/* ---- How it is used ---- */

/* What is known to be stored in one member. */
typedef struct {
    JsNodeVec values, lists, items; /* literals: the value itself, those that it is an item of, and its own items */
} Stored;

static bool has_node(const JsNodeVec *nodes, const JsNode *node) {
    for (uint32_t i = 0; node && i < nodes->len; i++)
        if (nodes->items[i] == node) return true;
    return false;
}

static void add_plain(Review *review, JsNodeVec *nodes, const JsNode *value) {
    enum { MOST_STORED = 64 };
    const JsNode *literal = js_is(value, JS_IDENTIFIER) || js_is(value, JS_MEMBER)
                                ? plain_object(review->arena, review->document, value).node
                                : NULL;
    if (literal && nodes->len < MOST_STORED) VEC_PUSH(review->arena, nodes, literal);
}

static void note_stored(Review *review, Stored *stored, const JsNode *value) {
    value = js_unwrap(value);
    if (js_is(script_follow(value), JS_NEW)) review_instance(review, script_follow(value));
    add_plain(review, &stored->values, value);
    const JsNode *picking = STR_IS(script_called(value), "find")                    ? js_unwrap(value->first)
                            : js_is(value, JS_MEMBER) && value->flags & JS_COMPUTED ? value
                                                                                    : NULL;
    const JsNode *list =
        js_is(picking, JS_MEMBER) ? plain_object(review->arena, review->document, picking->first).node : NULL;
    if (js_is(list, JS_ARRAY) && js_is(list->first, JS_OBJECT))
        add_plain(review, &stored->lists, js_unwrap(picking->first));
}

/* The other side, if the node is an operand of === or its kin. */
static const JsNode *compared_with(const JsNode *node) {
    node = js_with_casts(node);
    const JsNode *parent = node->parent;
    if (!js_is(parent, JS_BINARY) || parent->op < JS_OP_EQUAL || parent->op > JS_OP_STRICT_NOT_EQUAL) return NULL;
    return js_unwrap(node == parent->first ? parent->last : parent->first);
}

static void review_comparison(Review *review, const JsNode *proxy, const JsNodeVec *originals, const JsNodeVec *lists) {
    const JsNode *other = compared_with(proxy), *call = js_with_casts(proxy)->parent;
    bool differs = other && has_node(originals, plain_object(review->arena, review->document, other).node);
    if (lists && js_is(other, JS_MEMBER) && other->flags & JS_COMPUTED)
        differs |= has_node(lists, plain_object(review->arena, review->document, other->first).node);
    bool seeks = STR_IS(script_called(call), "indexOf") || STR_IS(script_called(call), "includes");
    if (lists && seeks && script_argument(call) == js_with_casts(proxy))
        differs |=
            has_node(lists, plain_object(review->arena, review->document, access_object(js_unwrap(call->first))).node);
    if (differs) REVIEW_FIND(review, RULE_PROXY_COMPARISON, CHANGE, proxy, text_of(review, proxy));
}

/* The items that a callback of filter() and its kin is given are proxies. */
static void review_items(Review *review, const JsNode *list, const Stored *stored) {
    const JsNode *callback = list->role == JS_ROLE_OBJECT ? script_argument(access_call(list->parent)) : NULL;
    const JsName *item = js_is_function(callback) ? js_name_of(js_child(callback, JS_ROLE_PARAMETER)) : NULL;
    for (uint32_t i = 0; item && i < item->references.len; i++)
        review_comparison(review, item->references.items[i], &stored->items, NULL);
}

static void review_member(Review *review, const Component *component, const Member *data) {
    const Document *document = review->document;
    Stored stored = {0};
    note_stored(review, &stored, data->value);
    review_shared(review, data->value);
    JsNodeVec all = definition_accesses(&document->program, component->definition, data->name), uses = {0};
    for (uint32_t i = 0; i < all.len; i++) {
        const JsNode *use = all.items[i], *whole = js_with_casts(use);
        if (use->kind != JS_MEMBER || definition_of_instance(&document->program, use->first) != component->definition)
            continue;
        VEC_PUSH(review->arena, &uses, use);
        if (whole->role == JS_ROLE_LEFT && whole->parent->kind == JS_ASSIGNMENT)
            note_stored(review, &stored, whole->next);
        if (mutating_method(use).ptr) JS_EACH(item, access_call(whole->parent), JS_ROLE_ARGUMENT)
        add_plain(review, &stored.items, js_unwrap(item));
    }
    for (uint32_t i = 0; (stored.values.len || stored.lists.len || stored.items.len) && i < uses.len; i++) {
        review_comparison(review, uses.items[i], &stored.values, &stored.lists);
        review_items(review, uses.items[i], &stored);
    }
}

static void review_clones(Review *review, JsNodeVec callees) {
    for (uint32_t i = 0; i < callees.len; i++) {
        const JsNode *value = js_unwrap(script_argument(access_call(callees.items[i]))), *root = script_follow(value);
        while (js_is(root, JS_MEMBER) && !own_member_name(review->document, root).ptr) root = js_unwrap(root->first);
        Str name = own_member_name(review->document, root);
        if (!name.ptr) continue;
        const Component *component = component_around((Site){review->document, root});
        bool is_data = component_member(component, MEMBER_DATA, name, NULL);
        if (!is_data && !component_member(component, MEMBER_PROP, name, NULL) && !STR_IS(name, "$store")) continue;
        Values values = project_values(review->arena, review->document, value);
        if (values.possible & VALUE_OBJECT)
            REVIEW_FIND(review, RULE_PROXY_CLONE, is_data && values.evident & VALUE_OBJECT ? CHANGE : DEPENDS, value,
                        text_of(review, value));
    }
}

/* Vue 2.7's reactive() and ref() make the original reactive too, as `data` does. */
static void review_setup(Review *review, const Member *member) {
    const JsNode *value = declared_value(member->value);
    Str called = vue_function_called(review->arena, review->document, value);
    if (STR_IS(called, "reactive") || STR_IS(called, "ref") || STR_IS(called, "toRef"))
        review_shared(review, js_unwrap(script_argument(value)));
    else if (review->before && component_member(review->before->links->component, MEMBER_DATA, member->name, NULL))
        review_shared(review, value);
}

static void review(Review *review) {
    const Program *program = &review->document->program;
    EACH_OWN_COMPONENT(component, review->document) {
        const Map *data = &component->definition->members[MEMBER_DATA];
        for (uint32_t i = 0; i < data->len; i++) review_member(review, component, data->items[i].value);
        const Map *setup = &component->definition->members[MEMBER_SETUP];
        for (uint32_t i = 0; i < setup->len; i++) review_setup(review, setup->items[i].value);
        const JsNode *whole = script_entry_value(definition_option(component->definition, STR("data")));
        review_shared(review, js_is_function(whole) ? script_returned(whole) : whole);
    }
    review_clones(review, program_globals(program, STR("structuredClone")));
    review_clones(review, program_accesses(program, STR("structuredClone")));
    review_clones(review, program_accesses(program, STR("postMessage")));
}

const RuleFamily FAMILY_SCRIPT_PROXIES = {
    RULES(&RULE_PROXY_COMPARISON, &RULE_PROXY_CLONE, &RULE_ORIGINAL_CHANGED, &RULE_CLASS_IN_DATA), review};
