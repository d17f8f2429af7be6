/* The definitions of custom directives. A directive's hooks and what they read are mended together, since a hook
 * that starts to run must not then fail on a field that is gone. */
#include "tools/migrate/project/directives.h"

#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/store.h"

#define TOPIC "Defining directives"

/* Each read is weighed against the others. */
enum { MOST_READS = 100 };

static Refusal mend_directive(Change *change, const Finding *finding);

static const Rule RULE_DIRECTIVE_HOOK = {
    .info =
        {.name = "directive-hook",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A directive's hook has a name that Vue 3 never calls",
         .explanation =
             "`bind` is now `beforeMount`, `inserted` is `mounted`, `componentUpdated` is `updated` and `unbind` is "
             "`unmounted`. `update` becomes `updated`, or `beforeUpdate` beside a `componentUpdated`. An exported "
             "object that reads like a directive, but is not seen to be registered, `depends`.\n\n`--fix=both` "
             "keeps the old hooks, and adds new ones that call them.",
         .before = "<script>\nexport default {\n  directives: { focus: { inserted: el => el.focus() } }\n}\n</script>",
         .after = "<script>\nexport default {\n  directives: { focus: { mounted: el => el.focus() } }\n}\n</script>"},
    .vue2 = "calls `{0}`",
    .vue3 = "never calls it",
    .help = "rename it to `{1}`",
    .mend = mend_directive,
};

static const Rule RULE_DIRECTIVE_ARGUMENT = {
    .info = {.name = "directive-argument",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A directive reads a field that its arguments no longer have",
             .explanation =
                 "`vnode.context` is now `binding.instance`, `vnode.elm` is `vnode.el` and `binding.def` is "
                 "`binding.dir`. `binding.expression`, `binding.name`, `vnode.data` and `vnode.componentInstance` are "
                 "gone. The arguments are followed into the project's functions; a vnode that goes anywhere else "
                 "`depends`.\n\n`--fix` replaces `binding.expression` where it is only tested, and where it looks up a "
                 "method that every use of the directive names.",
             .before = "<script>\nexport default {\n  directives: {\n    owner(el, binding, vnode) { el.title = "
                       "vnode.context.$options.name }\n  }\n}\n</script>",
             .after = "<script>\nexport default {\n  directives: {\n    owner(el, binding) { el.title = "
                      "binding.instance.$options.name }\n  }\n}\n</script>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "{2}",
    .mend = mend_directive,
};

typedef struct {
    const CustomDirective *directive;
    const HookRead *read; /* NULL for a hook */
} Detail;

static Str new_hook_name(const CustomDirective *directive, OldHook hook) {
    static const Str NAMES[OLD_HOOKS] = {STR_INIT("beforeMount"), STR_INIT("mounted"), STR_INIT("updated"),
                                         STR_INIT("updated"), STR_INIT("unmounted")};
    bool has_both = hook == HOOK_UPDATE && script_entry(directive->table, STR("componentUpdated"));
    return has_both ? STR("beforeUpdate") : NAMES[hook];
}

static Str successor_of(const HookRead *read) {
    if (STR_IS(read->field, "context")) return STR("instance");
    if (STR_IS(read->field, "elm")) return STR("el");
    return STR_IS(read->field, "def") ? STR("dir") : STR_NONE;
}

static void report_detail(Review *review, const Detail *detail, Finding finding) {
    Detail *kept = ARENA_NEW(review->arena, Detail);
    *kept = *detail;
    finding.detail = kept;
    if (detail->directive->is_directive != FACT_YES) finding.severity = DEPENDS;
    review_add(review, &finding);
}

static void report_read(Review *review, const CustomDirective *directive, const HookRead *read) {
    Finding finding = {.rule = &RULE_DIRECTIVE_ARGUMENT,
                       .severity = DEPENDS,
                       .node = read->node,
                       .subjects = {STR("passes a vnode with `context`, `elm` and `data`"),
                                    STR("passes one without them"), STR("check what is read of it")}};
    if (read->field.ptr) {
        Str owner = read->is_of_vnode ? STR("vnode.") : STR("binding."), successor = successor_of(read);
        finding.severity = CHANGE;
        finding.subjects[0] = STR_CAT(review->arena, STR("gives the hook `"), owner, read->field, STR("`"));
        finding.subjects[1] = STR("leaves it undefined");
        finding.subjects[2] =
            successor.len
                ? STR_CAT(review->arena, STR_IS(successor, "el") ? STR("read `vnode.") : STR("read `binding."),
                          successor, STR("`"))
                : STR("pass what the directive needs as its value");
    }
    report_detail(review, &(Detail){directive, read}, finding);
}

static void review_directives(Review *review) {
    CustomDirectiveVec all = document_directives(review->document);
    for (uint32_t i = 0; i < all.len; i++) {
        const CustomDirective *directive = all.items[i];
        if (directive->is_directive == FACT_NO) continue;
        for (OldHook hook = 0; directive->origin.document == review->document && hook < OLD_HOOKS; hook++) {
            if (!directive->hooks[hook]) continue;
            report_detail(review, &(Detail){directive, NULL},
                          (Finding){.rule = &RULE_DIRECTIVE_HOOK,
                                    .severity = CHANGE,
                                    .node = js_child(directive->hooks[hook], JS_ROLE_KEY),
                                    .subjects = {OLD_HOOK_NAMES[hook], new_hook_name(directive, hook)}});
        }
        for (uint32_t j = 0; j < directive->reads.len; j++)
            if (directive->reads.items[j].function->document == review->document)
                report_read(review, directive, &directive->reads.items[j]);
    }
}

/* ---- What can be done about a read ---- */

typedef enum {
    PLAN_NONE,
    PLAN_SUCCESSOR, /* the field that took its place */
    PLAN_UNPACK,    /* `{ context }` becomes `{ instance: context }` */
    PLAN_TEST,      /* whether there is an expression */
    PLAN_METHOD,    /* `vnode.context[binding.expression]` */
    PLAN_INSIDE     /* the `vnode.context` of that */
} Plan;

/* Whether a name in the function means anything but that declaration, which may be null. */
static bool is_name_taken(const JsNode *function, Str text, const JsNode *declaration) {
    for (const JsNode *node = function; node; node = js_next(node, function)) {
        if (!js_is_named(node, text) || (node->role == JS_ROLE_KEY && !(node->parent->flags & JS_COMPUTED))) continue;
        if (!js_name_of(node) || js_name_of(node)->declaration != declaration) return true;
    }
    return false;
}

/* The name under which a pattern of the binding takes `instance`, or NULL. */
static const JsNode *unpacked_instance(const JsNode *pattern) {
    JS_EACH(property, pattern, JS_ROLE_ITEM)
    if (STR_IS(js_key_text(property), "instance")) return js_child(property, JS_ROLE_VALUE);
    return NULL;
}

static bool can_reach_instance(const HookFunction *function) {
    const JsNode *binding = function->binding;
    if (js_is(binding, JS_IDENTIFIER))
        return !js_name_of(binding)->is_reassigned && !is_name_taken(function->node, binding->text, binding);
    if (!js_is(binding, JS_OBJECT_PATTERN) || !js_child(binding, JS_ROLE_ITEM)) return false;
    JS_EACH(property, binding, JS_ROLE_ITEM) if (property->kind == JS_REST) return false;
    return !unpacked_instance(binding) && !is_name_taken(function->node, STR("instance"), NULL);
}

static bool names_only_methods(const CustomDirective *directive) {
    for (uint32_t i = 0; i < directive->uses.len; i++) {
        DirectiveUse use = directive->uses.items[i];
        const JsNode *code = document_code(use.document, use.attribute);
        if (!js_is(code, JS_IDENTIFIER) || js_name_of(code) ||
            !component_member(use.document->links->component, MEMBER_METHOD, code->text, NULL))
            return false;
    }
    return directive->uses.len;
}

static bool looks_up_method(const CustomDirective *directive, const JsNode *member) {
    if (!js_is(member, JS_MEMBER) || !(member->flags & JS_COMPUTED) || js_is_written(member)) return false;
    const JsNode *key = js_child(member, JS_ROLE_KEY);
    return js_is(key, JS_MEMBER) && STR_IS(js_key_text(key), "expression") &&
           STR_IS(js_key_text(script_follow(member->first)), "context") && names_only_methods(directive);
}

static bool is_last_parameter(const JsNode *parameter) {
    return parameter->role == JS_ROLE_PARAMETER && !js_find_role(parameter->next, JS_ROLE_PARAMETER);
}

static bool can_unpack(const HookRead *read) {
    const JsNode *pattern = read->node->parent, *binding = read->function->binding;
    if (read->node != pattern->first || js_find_role(read->node->next, JS_ROLE_ITEM) ||
        !js_is(js_child(read->node, JS_ROLE_VALUE), JS_IDENTIFIER))
        return false;
    if (pattern->parent->kind == JS_DECLARATOR) return js_is(binding, JS_IDENTIFIER);
    const JsNode *body = js_child(read->function->node, JS_ROLE_BODY);
    return read->function->is_hook && pattern == read->function->vnode && is_last_parameter(pattern) &&
           (binding->kind == JS_OBJECT_PATTERN || (js_is(body, JS_BLOCK) && body->first));
}

static Plan plan_of(const CustomDirective *directive, const HookRead *read, bool both) {
    const JsNode *node = read->node;
    bool is_context = STR_IS(read->field, "context");
    if (!read->field.ptr || js_is_written(node)) return PLAN_NONE;
    if (is_context && node->role == JS_ROLE_OBJECT && looks_up_method(directive, node->parent)) return PLAN_INSIDE;
    if (is_context && !can_reach_instance(read->function)) return PLAN_NONE;
    if (node->kind != JS_MEMBER) return is_context && !both && can_unpack(read) ? PLAN_UNPACK : PLAN_NONE;
    if (node->flags & JS_COMPUTED) return PLAN_NONE;
    if (successor_of(read).len)
        return both && is_context && read->function->binding->kind != JS_IDENTIFIER ? PLAN_NONE : PLAN_SUCCESSOR;
    if (!STR_IS(read->field, "expression")) return PLAN_NONE;
    if (node->role == JS_ROLE_KEY && looks_up_method(directive, node->parent)) return PLAN_METHOD;
    return is_only_tested(node) ? PLAN_TEST : PLAN_NONE;
}

/* Whether a hook that runs would fail on it, now that it is undefined. */
static bool would_fail(const CustomDirective *directive, const HookRead *read) {
    if (STR_IS(read->field, "context")) return true;
    for (uint32_t i = 0; i < directive->reads.len; i++) {
        const HookRead *other = &directive->reads.items[i];
        if (read->is_of_vnode && str_equal(other->field, read->field) && is_only_tested(other->node)) return false;
    }
    const JsNode *parent = read->node->parent;
    if (parent->kind == JS_MEMBER) return read->node->role == JS_ROLE_KEY || !(parent->flags & JS_OPTIONAL);
    return read->is_of_vnode && read->field.ptr;
}

/* ---- Edits ---- */

static Str source_of(const Document *document, const JsNode *node) { return str_span(document->text, node->span); }

static void erase_last_parameter(Change *change, const HookFunction *function) {
    const JsNode *before = function->binding->role == JS_ROLE_PARAMETER ? function->binding : function->binding->parent;
    change_erase(change, function->document, span_of(before->span.end, function->vnode->span.end));
}

static void add_to_pattern(Change *change, const HookFunction *function, Str entry) {
    const JsNode *last = function->binding->first;
    while (last->next && last->next->role == JS_ROLE_ITEM) last = last->next;
    change_insert(change, function->document, last->span.end, STR_CAT(change_arena(change), STR(", "), entry));
}

static void edit_unpacking(Change *change, const HookRead *read) {
    const HookFunction *function = read->function;
    const Document *document = function->document;
    const JsNode *pattern = read->node->parent, *body = js_child(function->node, JS_ROLE_BODY);
    Str name = js_child(read->node, JS_ROLE_VALUE)->text,
        entry = STR_CAT(change_arena(change), STR("instance: "), name);
    if (pattern->parent->kind == JS_DECLARATOR) {
        change_replace(change, document, read->node->span, entry);
        change_replace(change, document, js_unwrap(js_child(pattern->parent, JS_ROLE_VALUE))->span,
                       function->binding->text);
        return;
    }
    erase_last_parameter(change, function);
    if (function->binding->kind == JS_OBJECT_PATTERN) {
        add_to_pattern(change, function, entry);
        return;
    }
    uint32_t at = body->first->span.start;
    change_insert(change, document, at,
                  CHANGE_CODE(change, document, at, "const %0 = %1.instance;\n", name, function->binding->text));
}

static void edit_read(Change *change, const HookRead *read, Plan plan) {
    Arena *arena = change_arena(change);
    const Document *document = read->function->document;
    const JsNode *node = read->node, *binding = read->function->binding;
    Str object = plan == PLAN_UNPACK ? STR_NONE : str_span(document->text, change_operand_span(document, node->first));
    if (plan == PLAN_UNPACK) edit_unpacking(change, read);
    if (plan == PLAN_METHOD)
        change_replace(change, document, node->parent->span, STR_CAT(arena, object, STR(".value")));
    if (plan == PLAN_TEST) {
        bool is_negated = node->parent->kind == JS_UNARY && is_only_tested(node->parent);
        bool needs_parentheses = node->parent->kind == JS_UNARY && !is_negated;
        change_replace(change, document, is_negated ? node->parent->span : node->span,
                       STR_CAT(arena, needs_parentheses ? STR("(") : STR(""), object,
                               is_negated ? STR(".value === undefined") : STR(".value !== undefined"),
                               needs_parentheses ? STR(")") : STR("")));
    }
    if (plan != PLAN_SUCCESSOR) return;
    bool is_context = STR_IS(read->field, "context");
    Str successor = is_context && binding->kind == JS_OBJECT_PATTERN
                        ? STR("instance")
                        : STR_CAT(arena, is_context ? binding->text : object, STR("."), successor_of(read));
    if (change_options(change)->both)
        change_wrap(change, document, node->span, STR_CAT(arena, STR("("), successor, STR(" || ")), STR(")"));
    else
        change_replace(change, document, node->span, successor);
}

/* Gives the function's binding what its reads now need, and drops a hook's vnode once nothing reads it. */
static void edit_parameters(Change *change, const CustomDirective *directive, const HookFunction *function) {
    uint32_t gone = 0;
    bool both = change_options(change)->both, needs_instance = false;
    for (uint32_t i = 0; i < directive->reads.len; i++) {
        const HookRead *read = &directive->reads.items[i];
        Plan plan =
            read->function == function && STR_IS(read->field, "context") ? plan_of(directive, read, both) : PLAN_NONE;
        needs_instance |= plan == PLAN_SUCCESSOR;
        const JsNode *object =
            plan == PLAN_UNPACK ? js_child(read->node->parent->parent, JS_ROLE_VALUE) : read->node->first;
        gone += plan != PLAN_NONE && js_is(function->vnode, JS_IDENTIFIER) &&
                js_is_named(js_unwrap(object), function->vnode->text);
    }
    if (needs_instance && function->binding->kind == JS_OBJECT_PATTERN)
        add_to_pattern(change, function, STR("instance"));
    if (gone && !both && function->is_hook && is_last_parameter(function->vnode) &&
        gone == js_name_of(function->vnode)->references.len)
        erase_last_parameter(change, function);
}

static Refusal edit_reads(Change *change, const CustomDirective *directive) {
    bool both = change_options(change)->both;
    Map edited = {0};
    for (uint32_t i = 0; i < directive->reads.len; i++) {
        const HookRead *read = &directive->reads.items[i];
        Plan plan = plan_of(directive, read, both);
        if (plan == PLAN_NONE && would_fail(directive, read))
            return "a hook would fail on a field that Vue 3 does not pass";
        if (plan == PLAN_NONE ||
            !map_add(change_arena(change), &edited, (Str){(const char *)&read->node, sizeof(void *)}))
            continue;
        edit_read(change, read, plan);
        if (map_add(change_arena(change), &edited, (Str){(const char *)&read->function, sizeof(void *)}))
            edit_parameters(change, directive, read->function);
    }
    return NULL;
}

static void rename_key(Change *change, const Document *document, const JsNode *entry, Str name) {
    const JsNode *key = js_child(entry, JS_ROLE_KEY);
    if (entry->flags & JS_SHORTHAND)
        change_insert(change, document, key->span.start, STR_CAT(change_arena(change), name, STR(": ")));
    else
        change_replace(change, document,
                       key->kind == JS_STRING ? span_of(key->span.start + 1, key->span.end - 1) : key->span, name);
}

static bool is_own_definition(const CustomDirective *directive, const JsNode *object) {
    for (uint32_t i = 0; i < directive->reads.len; i++)
        if (directive->reads.items[i].node == object && STR_IS(directive->reads.items[i].field, "def")) return true;
    return false;
}

/* Hooks call each other through the directive's name or `binding.def`, and tests call them too. */
static void rename_calls(Change *change, const CustomDirective *directive, OldHook hook) {
    const DocumentVec *documents = &directive->origin.document->project->documents;
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        JsNodeVec accesses = program_accesses(&document->program, OLD_HOOK_NAMES[hook]);
        for (uint32_t j = 0; j < accesses.len; j++) {
            const JsNode *object = access_object(accesses.items[j]);
            if (object && (is_own_definition(directive, object) ||
                           project_origin(change_arena(change), document, object).node == directive->origin.node))
                rename_key(change, document, accesses.items[j], new_hook_name(directive, hook));
        }
    }
}

static void add_stand_in(Change *change, const CustomDirective *directive, OldHook hook) {
    const JsNode *value = script_entry_value(directive->hooks[hook]);
    bool is_named = js_is(value, JS_IDENTIFIER);
    Str arguments[] = {new_hook_name(directive, hook),
                       is_named ? source_of(directive->origin.document, value) : OLD_HOOK_NAMES[hook]};
    change_add_entry(change, directive->origin.document, directive->table,
                     is_named ? "%0: %1" : "%0: (el, binding, ...vnodes) => binding.dir.%1(el, binding, ...vnodes)",
                     arguments);
}

static Refusal mend_directive(Change *change, const Finding *finding) {
    const Detail *detail = finding->detail;
    const CustomDirective *directive = detail->directive;
    bool both = change_options(change)->both;
    if (directive->is_directive != FACT_YES) return "it is not seen to be registered as a directive";
    if (directive->reads.len > MOST_READS) return NO_REWRITE;
    if (detail->read && plan_of(directive, detail->read, both) == PLAN_NONE) return NO_REWRITE;
    if (both && (directive->origin.document->program.is_typescript ||
                 (directive->table && directive->table != directive->origin.node)))
        return "it cannot be written once for both versions";
    if (change_is_shared(change, &RULE_DIRECTIVE_HOOK, directive)) return NULL;
    for (OldHook hook = 0; hook < OLD_HOOKS; hook++) {
        if (directive->hooks[hook] && both) add_stand_in(change, directive, hook);
        if (!directive->hooks[hook] || both) continue;
        rename_key(change, directive->origin.document, directive->hooks[hook], new_hook_name(directive, hook));
        rename_calls(change, directive, hook);
    }
    return edit_reads(change, directive);
}

const RuleFamily FAMILY_SCRIPT_DIRECTIVES = {.rules = RULES(&RULE_DIRECTIVE_HOOK, &RULE_DIRECTIVE_ARGUMENT),
                                             .review = review_directives};
