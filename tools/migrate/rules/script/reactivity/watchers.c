/* Watchers that Vue 2 also ran when their array was changed in place. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/script/reactivity/mutations.h"

typedef struct {
    const JsNode *handler; /* of the `watch` option: a function, a method's name or an object */
    const JsNode *call;    /* or else the call of $watch, watch() or @Watch */
    const JsNode *options; /* the object or the argument that may hold `deep`, or NULL */
    Refusal refusal;
} Watcher;

/* ---- The rewrite ---- */

/* Moves a node's lines one level in, but for those inside a template literal. */
static void indent_lines(Change *change, const Document *document, const JsNode *root, Str level) {
    Str text = document->text;
    uint32_t at = root->span.start;
    for (const JsNode *node = root;; node = js_next(node, root)) {
        if (node && node->kind != JS_TEMPLATE_TEXT && node->kind != JS_STRING) continue;
        for (uint32_t end = node ? node->span.start : root->span.end; at < end; at++)
            if (text.ptr[at] == '\n' && !is_line_end_at(text, skip_blanks(text, at + 1)))
                change_insert(change, document, at + 1, level);
        if (!node) return;
        at = node->span.end;
    }
}

/* `name(value) {…}` and `name: value` become `name: { handler…, deep: 1 }`. */
static void wrap_handler(Change *change, const Document *document, const JsNode *handler) {
    Arena *arena = change_arena(change);
    bool is_method = handler->kind == JS_METHOD;
    const JsNode *whole = js_with_casts(handler), *entry = is_method ? handler : whole->parent;
    Span span = is_method ? handler->span : change_operand_span(document, whole);
    uint32_t start = entry->span.start;
    bool has_lines = entry->kind != JS_ARRAY && starts_line(document->text, start) && js_is_function(handler);
    Str open = CHANGE_CODE(change, document, start, has_lines ? "{\n\t" : "{ ", STR_NONE);
    Str close = CHANGE_CODE(change, document, start, has_lines ? ",\n\tdeep: 1,\n}" : ", deep: 1 }", STR_NONE);
    if (is_method) {
        const JsNode *key = js_child(handler, JS_ROLE_KEY);
        Str name = str_span(document->text, key->span), prefix = str_slice(document->text, start, key->span.start);
        change_replace(change, document, (Span){start, key->span.end},
                       STR_CAT(arena, name, STR(": "), open, prefix, STR("handler")));
    } else {
        Str name = entry->flags & JS_SHORTHAND ? STR_CAT(arena, handler->text, STR(": ")) : STR("");
        change_insert(change, document, span.start, STR_CAT(arena, name, open, STR("handler: ")));
    }
    if (has_lines) indent_lines(change, document, whole, CHANGE_CODE(change, document, 0, "\t", STR_NONE));
    change_insert(change, document, span.end, close);
}

static Refusal mend(Change *change, const Finding *finding) {
    const Watcher *watcher = finding->detail;
    const Document *document = finding->document;
    const JsNode *options = watcher->options, *deep = script_entry(options, STR("deep"));
    if (watcher->refusal) return watcher->refusal;
    if (deep)
        change_replace(change, document, deep->last->span, STR("1"));
    else if (options)
        change_add_entry(change, document, options, "deep: 1", NULL);
    else if (watcher->call)
        change_insert(change, document, change_operand_span(document, watcher->call->last).end, STR(", { deep: 1 }"));
    else if (watcher->handler->kind == JS_METHOD && watcher->handler->flags & JS_COMPUTED)
        return NO_REWRITE;
    else
        wrap_handler(change, document, watcher->handler);
    return NULL;
}

static const Rule RULE_ARRAY_WATCHER = {
    .info = {.name = "array-watcher",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "A watcher misses changes that are made in place",
             .explanation = "Vue 2 runs a watcher when its array is changed by `push`, `splice`, `sort` and the like, "
                            "wherever that happens: in the component, a parent, a child or a store. It also runs it "
                            "when `$set` adds a key to its object. Vue 3 runs it only when the value is replaced. "
                            "From Vue 3.5 on, `deep: 1` watches an array's items without looking inside them, which is "
                            "the closest to Vue 2. `deep: true` also runs the watcher when an item is edited.",
             .language = "js",
             .before =
                 "export default { watch: { tags() { this.save() } }, methods: { add(tag) { this.tags.push(tag) } } }",
             .after = "export default { watch: { tags: { handler() { this.save() }, deep: 1 } }, methods: { add(tag) { "
                      "this.tags.push(tag) } } }"},
    .vue2 = "also runs the watcher of `{0}` when that is changed in place",
    .vue3 = "runs it only when the value is replaced",
    .help = "add `deep: 1`, or replace the value in place of changing it",
    .mend = mend,
    .flags = VUE3_ONLY | EITHER_WAY,
};

/* ---- The review ---- */

static bool is_shallow(const JsNode *options) {
    if (!options) return true;
    if (options->kind != JS_OBJECT) return false;
    JS_EACH_CHILD(entry, options) if (entry->kind == JS_SPREAD) return false;
    const JsNode *deep = script_entry(options, STR("deep"));
    return !deep || js_is(script_entry_value(deep), JS_FALSE);
}

static void judge(Review *review, Watcher watcher, Finding finding, Values values, Mutations found) {
    bool is_array = values.evident & VALUE_ARRAY;
    if (!(values.possible & VALUE_OBJECT)) return;
    if (!found.mutation.node && is_array) found.mutation = found.by_child;
    Site cause = found.mutation.node ? found.mutation : found.setting;
    if (!cause.node && !(found.is_open && is_array)) return;
    if (found.mutation.node && !(values.possible & VALUE_ARRAY)) return;
    finding.rule = &RULE_ARRAY_WATCHER;
    finding.severity = found.mutation.node || (cause.node && is_array) ? CHANGE : DEPENDS;
    if (cause.document && cause.document->host != review->document) finding.decided_by = cause.document->path;
    if ((!found.mutation.node && !is_array) || values.evident & VALUE_OTHER_OBJECT)
        watcher.refusal = "on an object, `deep` would also run the watcher when a property is assigned";
    else if (!cause.node && !values_are(values, VALUE_ARRAY | VALUE_NULLISH))
        watcher.refusal = ON_VALUES;
    else if (found.index_write.node)
        watcher.refusal = "with `deep`, assigning to an index would run the watcher too, which Vue 2 did not";
    finding.detail = memcpy(ARENA_NEW(review->arena, Watcher), &watcher, sizeof watcher);
    review_add(review, &finding);
}

/* The component's version in the old tree, or NULL. */
static const Component *earlier(const Review *review, const Component *component) {
    const ComponentVec *now = &review->document->links->components;
    if (!review->before) return NULL;
    const ComponentVec *then = &review->before->links->components;
    for (uint32_t i = 0; now->len == then->len && i < now->len; i++)
        if (now->items[i] == component) return then->items[i];
    return component == review->document->links->component ? review->before->links->component : NULL;
}

static void judge_path(Review *review, Watcher watcher, const Component *component, Str path, Span span) {
    if (!is_shallow(watcher.options) || !path.ptr || STR_STARTS(path, "$route")) return;
    Values values = component_values(review->arena, component, path);
    if (!(values.possible & VALUE_OBJECT)) return;
    Mutations found = mutations_of_path(review->arena, component, path);
    const Component *old = found.key_write.node ? earlier(review, component) : NULL;
    if (old) {
        /* What is an assignment now may have been a call of $set. */
        Mutations then = mutations_of_path(review->arena, old, path);
        if (then.setting.node) found.setting = found.key_write;
        if (!then.index_write.node) found.index_write = (Site){0};
    }
    judge(review, watcher, (Finding){.span = span, .subjects = {path}}, values, found);
}

static const JsNode *argument_at(const JsNode *call, unsigned index) {
    const JsNode *argument = script_argument(call);
    while (argument && index--) argument = argument->next;
    return js_unwrap(argument);
}

static void review_declared(Review *review, const Component *component, const Member *member) {
    Watcher watcher = {0};
    const JsNode *place = js_child(member->node, JS_ROLE_KEY);
    if (member->node->role == JS_ROLE_DECORATOR) {
        watcher = (Watcher){.call = member->node, .options = argument_at(member->node, 1)};
        place = member->node;
    } else {
        const JsNode *value = script_follow(member->value);
        watcher = (Watcher){.handler = member->value, .options = js_is(value, JS_OBJECT) ? value : NULL};
        bool is_plain = js_is_function(value) || js_is(value, JS_STRING) || js_is(value, JS_CALL);
        if (!watcher.options && !is_plain) return;
        if (value != member->value && watcher.options) watcher.refusal = "its options may serve other watchers too";
    }
    if (place) judge_path(review, watcher, component, member->name, place->span);
}

/* $watch(source, handler, options), and watch() of @vue/composition-api. That of Vue 2.7 acts as Vue 3's does. */
static void review_call(Review *review, const JsNode *call, const Component *component) {
    const JsNode *source = argument_at(call, 0), *handler = argument_at(call, 1);
    if (!handler || call->last->kind == JS_SPREAD) return;
    Watcher watcher = {.call = call, .options = handler->kind == JS_OBJECT ? handler : argument_at(call, 2)};
    Str path = js_string_text(source);
    if (path.ptr) {
        if (component) judge_path(review, watcher, component, path, source->span);
        return;
    }
    const JsNode *value = js_is_function(source) ? script_returned(source) : source;
    if (!value || value->kind == JS_ARRAY || !is_shallow(watcher.options)) return;
    Values values = project_values(review->arena, review->document, value);
    Finding finding = {.span = value->span, .subjects = {str_span(review->document->text, value->span)}};
    judge(review, watcher, finding, values, mutations_of_value(review->arena, (Site){review->document, source}));
}

/* The path of the old version's shallow watcher that ends in that name, or STR_NONE. */
static Str earlier_path(const Component *old, Str name) {
    const Map *watchers = old && old->definition && name.ptr ? &old->definition->members[MEMBER_WATCHER] : NULL;
    for (uint32_t i = 0; watchers && i < watchers->len; i++) {
        const Member *watcher = watchers->items[i].value;
        size_t dot = str_find_last_byte(watcher->name, '.');
        if (str_equal(dot == STR_NOT_FOUND ? watcher->name : str_from(watcher->name, dot + 1), name))
            return watcher->name;
    }
    return STR_NONE;
}

/* A watcher of the `watch` option that a migration has turned into a call of watch(). */
static void review_ported(Review *review, const JsNode *call) {
    const Document *document = review->document;
    const JsNode *source = argument_at(call, 0), *value = js_is_function(source) ? script_returned(source) : source;
    Watcher watcher = {.call = call, .options = argument_at(call, 2)};
    if (!value || !argument_at(call, 1) || !is_shallow(watcher.options) || !document->links->component) return;
    /* Such a source is watched deeply without being asked. */
    if (value == source && STR_IS(script_called(script_follow(source)), "reactive")) return;
    Str name = script_imported_name(STR_IS(js_key_text(value), "value") ? value->first : value);
    const Component *old = review->before->links->component;
    Str path = earlier_path(old, name);
    if (!path.ptr) return;
    Mutations found = mutations_of_value(review->arena, (Site){document, source});
    if (!found.mutation.node) found = mutations_of_path(review->arena, document->links->component, name);
    found.is_open = false;
    Finding finding = {.span = value->span, .subjects = {str_span(document->text, value->span)}};
    judge(review, watcher, finding, component_values(review->arena, old, path), found);
}

static void review_import(Review *review, const ProgramImport *import) {
    static const Str PLUGIN = STR_INIT("@vue/composition-api");
    /* --fix may have just turned the import to "vue". */
    bool is_plugin = str_equal(import->specifier, PLUGIN) ||
                     (STR_IS(import->specifier, "vue") && package_dependency(review->document->links->package, PLUGIN));
    if (!is_plugin && !(review->before && STR_IS(import->specifier, "vue"))) return;
    JS_EACH(specifier, import->node, JS_ROLE_ITEM) {
        const JsName *name =
            JS_IS_NAMED(js_child(specifier, JS_ROLE_LEFT), "watch") ? js_name_of(specifier->last) : NULL;
        for (uint32_t i = 0; name && i < name->references.len; i++) {
            const JsNode *call = access_call(name->references.items[i]);
            if (is_plugin)
                review_call(review, call, NULL);
            else
                review_ported(review, call);
        }
    }
}

static void review(Review *review) {
    const Document *document = review->document;
    EACH_OWN_COMPONENT(component, document) {
        const Map *watchers = &component->definition->members[MEMBER_WATCHER];
        for (uint32_t i = 0; i < watchers->len; i++)
            for (const Member *member = watchers->items[i].value; member; member = member->next)
                review_declared(review, component, member);
    }
    JsNodeVec calls = program_accesses(&document->program, STR("$watch"));
    for (uint32_t i = 0; i < calls.len; i++) {
        Instance receiver = project_receiver(review->arena, document, calls.items[i]);
        if (receiver.is_instance == FACT_YES) review_call(review, access_call(calls.items[i]), receiver.component);
    }
    for (uint32_t i = 0; i < document->program.imports.len; i++)
        review_import(review, &document->program.imports.items[i]);
    /* Nuxt and others import it without a word. */
    JsNodeVec globals = review->before ? program_globals(&document->program, STR("watch")) : (JsNodeVec){0};
    for (uint32_t i = 0; i < globals.len; i++) review_ported(review, access_call(globals.items[i]));
}

const RuleFamily FAMILY_SCRIPT_WATCHERS = {RULES(&RULE_ARRAY_WATCHER), review};
