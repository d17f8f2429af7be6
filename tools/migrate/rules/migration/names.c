/* Names that the code still uses, and that the new script no longer has. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_MISSING_MEMBER = {
    .info = {.name = "missing-member",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "The new script lacks a name that is still used",
             .explanation = "The template, or code that reads `this`, uses a name that the component and its mixins no "
                            "longer declare, so it is undefined. It is reported by `--before`.",
             .language = "vue",
             .before = "<template><p @click=\"save\" /></template>\n<script setup>\nconst store = () => {}\n</script>",
             .after = "<template><p @click=\"save\" /></template>\n<script setup>\nconst save = () => {}\n</script>"},
    .vue2 = "{1}",
    .vue3 = "has no `{0}`, so it is undefined",
    .help = "declare `{0}`, or use the name that it has now",
    .refusal = BY_HAND,
};

static const Rule RULE_UNDECLARED_NAME = {
    .info = {.name = "undeclared-name",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "The new script uses a name that it does not declare",
             .explanation = "A function of Vue, a former import or a former member is used before it is declared or "
                            "imported, or `this` is left in `<script setup>`, where it is undefined. It is reported by "
                            "`--before`.",
             .language = "js",
             .before = "import { ref } from 'vue'\nconst count = ref(1), twice = computed(() => count.value * 2)",
             .after =
                 "import { computed, ref } from 'vue'\nconst count = ref(1), twice = computed(() => count.value * 2)"},
    .vue2 = "found every name that the script used",
    .vue3 = "does not find `{0}`",
    .help = "{1}",
    .refusal = BY_HAND,
};

static const Rule RULE_MISSING_REGISTRATION = {
    .info =
        {.name = "missing-registration",
         .topic = TOPIC_SLIPS,
         .severity = CHANGE,
         .summary = "A component or a directive is no longer registered",
         .explanation = "The template still uses it, but the new script neither imports nor registers it. In "
                        "`<script setup>`, a ref whose name is that of the tag in camel case can also take the "
                        "component's place. It is reported by `--before`.",
         .language = "vue",
         .before = "<template><user-card /></template>\n<script setup>\n</script>",
         .after =
             "<template><user-card /></template>\n<script setup>\nimport UserCard from './UserCard.vue'\n</script>"},
    .vue2 = "finds `{0}`",
    .vue3 = "{1}",
    .help = "import or register it under a name of its own",
    .refusal = BY_HAND,
};

static bool imports_by_itself(const Document *document) {
    const Package *package = document->links->package;
    return package && (package->is_nuxt || package_dependency(package, STR("unplugin-auto-import")));
}

/* ---- Members ---- */

/* Whether code puts it on the instance, or on all instances. */
static bool is_supplied(Arena *arena, const Component *component, Str name) {
    SiteVec uses = component_accesses(arena, component, name);
    for (uint32_t i = 0; i < uses.len; i++)
        if (js_is_written(uses.items[i].node) &&
            !program_in_template(&uses.items[i].document->program, uses.items[i].node))
            return true;
    return map_find(&component->document->project->shared.on_prototype, name) != NULL;
}

static bool is_missing(Arena *arena, const Component *component, Str name) {
    if (!name.len || name.ptr[0] == '$' || name.ptr[0] == '_' || platform_name(name) || STR_IS(name, "arguments") ||
        STR_IS(name, COMPUTED_WRITE) || instance_has(component, name) != FACT_NO)
        return false;
    for (uint32_t i = 0; i < component->heirs.len; i++)
        if (instance_has(component->heirs.items[i], name) != FACT_NO) return false;
    return !is_supplied(arena, component, name);
}

/* Whether the template uses a name that nothing in the source supplies, as a plugin may. */
static bool uses_unseen_names(Arena *arena, const Document *document) {
    const Component *component = readable_component(document);
    if (!component) return true;
    const Map *names = &document->program.accesses.groups;
    for (const MapEntry *entry = names->items; entry < names->items + names->len; entry++) {
        JsNodeVec uses = own_accesses(arena, document, component, entry->key);
        if (uses.len && uses.items[0]->kind == JS_IDENTIFIER && is_missing(arena, component, entry->key)) return true;
    }
    return false;
}

/* Whatever supplied the name to a template without a script still does. */
static bool was_used_without_script(const Document *before, Str name) {
    return before && before->markup && !before->program.definitions.len && !before->program.plain.root &&
           program_accesses(&before->program, name).len;
}

static void find_members(Review *review) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    const Component *self = readable_component(document), *old = readable_component(review->before);
    if (!self || document->is_functional) return;
    const Map *names = &document->program.accesses.groups;
    Fact may_be_supplied = FACT_UNKNOWN;
    bool was_edited = is_edited(review);
    for (const MapEntry *entry = names->items; entry < names->items + names->len; entry++) {
        Str name = entry->key;
        if (instance_has(self, name) != FACT_NO) continue;
        bool had = instance_member(old, name, NULL) || component_member(old, MEMBER_FILTER, name, NULL);
        if (!had && (!was_edited || was_used_without_script(review->before, name))) continue;
        JsNodeVec uses = own_accesses(arena, document, self, name);
        if (!uses.len || !is_missing(arena, self, name)) continue;
        if (!may_be_supplied)
            may_be_supplied = fact_of(imports_by_itself(document) || uses_unseen_names(arena, review->before));
        bool is_sure = had || (may_be_supplied == FACT_NO && uses.items[0]->kind == JS_IDENTIFIER);
        if (!had && component_is_written_blindly(arena, self)) continue;
        REVIEW_FIND(review, RULE_MISSING_MEMBER, is_sure ? CHANGE : DEPENDS, uses.items[0], name,
                    had ? STR_CAT(arena, STR("has `"), name, STR("`")) : STR("did not use that name of the instance"));
    }
}

/* ---- Variables ---- */

static bool is_exported_by_vue(Str name) {
    static const Str NAMES[] = {STR_INIT("ref"),
                                STR_INIT("reactive"),
                                STR_INIT("computed"),
                                STR_INIT("watch"),
                                STR_INIT("watchEffect"),
                                STR_INIT("toRef"),
                                STR_INIT("toRefs"),
                                STR_INIT("toRaw"),
                                STR_INIT("unref"),
                                STR_INIT("shallowRef"),
                                STR_INIT("markRaw"),
                                STR_INIT("nextTick"),
                                STR_INIT("inject"),
                                STR_INIT("provide"),
                                STR_INIT("onMounted"),
                                STR_INIT("onBeforeMount"),
                                STR_INIT("onUpdated"),
                                STR_INIT("onBeforeUpdate"),
                                STR_INIT("onUnmounted"),
                                STR_INIT("onBeforeUnmount"),
                                STR_INIT("onActivated"),
                                STR_INIT("onDeactivated"),
                                STR_INIT("useAttrs"),
                                STR_INIT("useSlots"),
                                STR_INIT("defineComponent"),
                                STR_INIT("defineAsyncComponent"),
                                STR_INIT("createApp"),
                                STR_INIT("getCurrentInstance"),
                                STR_INIT("h")};
    return STR_IN(name, NAMES);
}

static void add_imported_names(Arena *arena, const Program *program, Map *names) {
    for (uint32_t i = 0; i < program->imports.len; i++) {
        const JsNode *import = program->imports.items[i].node;
        JS_EACH(specifier, import->kind == JS_IMPORT ? import : NULL, JS_ROLE_ITEM)
        map_add(arena, names, specifier->last->text);
    }
}

static const JsNode *first_value_use(JsNodeVec uses) {
    for (uint32_t i = 0; i < uses.len; i++) {
        const JsNode *parent = uses.items[i]->parent;
        if (parent->kind < JS_TYPE_DECLARATION && parent->op != JS_OP_TYPEOF) return uses.items[i];
    }
    return NULL;
}

static void find_variables(Review *review) {
    static const Str OF_SETUP[] = {STR_INIT("props"), STR_INIT("emit")};
    /* Members often have these names, which the browser has too. */
    static const Str OF_WINDOW[] = {STR_INIT("location"), STR_INIT("history"), STR_INIT("fetch"),
                                    STR_INIT("confirm"),  STR_INIT("alert"),   STR_INIT("navigator"),
                                    STR_INIT("document"), STR_INIT("window")};
    const Document *document = review->document;
    const Component *old = readable_component(review->before);
    Map imported = {0};
    if (review->before) add_imported_names(review->arena, &review->before->program, &imported);
    bool is_automatic = imports_by_itself(document);
    const Map *globals = &document->program.globals.groups;
    for (const MapEntry *entry = globals->items; entry < globals->items + globals->len; entry++) {
        Str name = entry->key;
        if (review->before && program_globals(&review->before->program, name).len) continue;
        bool was_declared = map_find(&imported, name) || instance_member(old, name, NULL);
        bool is_known = STR_IN(name, OF_SETUP) || (!is_automatic && (was_declared || is_exported_by_vue(name)));
        /* Test runners and the compiler's macros need no import. */
        if (!is_known || STR_IN(name, OF_WINDOW) || platform_name(name) || document->links->is_test ||
            (!is_exported_by_vue(name) && (STR_STARTS(name, "define") || STR_IS(name, "withDefaults"))))
            continue;
        const JsNode *use = first_value_use(program_globals(&document->program, name));
        if (use) REVIEW_FIND(review, RULE_UNDECLARED_NAME, CHANGE, use, name, STR("import or declare it"));
    }
}

/* In `const save = () => this.a`, and in a function that is only ever called by its name or by the template. */
static bool has_no_this(const JsNode *node) {
    const JsNode *owner = script_this_owner(node);
    return !owner || (owner->kind == JS_FUNCTION && owner->parent->kind == JS_PROGRAM &&
                      !JS_IS_NAMED(js_child(owner, JS_ROLE_PARAMETER), "this"));
}

static void find_this(Review *review) {
    const JsNode *root = review->document->program.setup.root;
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_THIS && property_read(node) && has_no_this(node))
            REVIEW_FIND(review, RULE_UNDECLARED_NAME, CHANGE, node, STR("this"), STR("use the script's own variables"));
}

/* Members had no order, but a constant cannot be read before its declaration has run. */
static void find_early_uses(Review *review, const Component *self) {
    const Map *members = &self->definition->members[MEMBER_SETUP];
    for (uint32_t i = 0; i < members->len; i++) {
        const JsName *name = js_name_of(((const Member *)members->items[i].value)->value);
        const JsNode *declarator = name && name->kind == JS_NAME_VARIABLE ? name->declaration->parent : NULL;
        if (!js_is(declarator, JS_DECLARATOR) || declarator->parent->op == JS_OP_VAR ||
            name->scope != self->definition->node)
            continue;
        const JsNode *use = first_value_use(name->references);
        if (use && use->span.start < declarator->span.end && !script_function_around(use) && !script_this_owner(use) &&
            !program_in_template(&review->document->program, use))
            REVIEW_FIND(review, RULE_UNDECLARED_NAME, CHANGE, use, use->text, STR("declare it before it is used"));
    }
}

/* ---- Registrations ---- */

static void check_registered(Review *review, MemberKind kind, Str name, Span span) {
    Arena *arena = review->arena;
    Registered old = project_registered(arena, review->before, kind, name);
    if (old.is_local != FACT_YES || (old.component && old.component == review->before->links->component)) return;
    Registered new = project_registered(arena, review->document, kind, name);
    /* A package may now be installed for all. */
    if (new.is_local == FACT_NO && !new.is_global && !new.component)
        review_add(review, &(Finding){&RULE_MISSING_REGISTRATION, old.origin.package.len ? DEPENDS : CHANGE, span,
                                      .subjects = {name, STR("does not find it")}});
}

/* Only a component that is imported by default comes before a ref of the tag's name. */
static void check_shadowed(Review *review, const Component *self, Str tag, Span span) {
    Arena *arena = review->arena;
    Str camel = str_camelize(arena, tag), pascal = str_capitalize(arena, camel);
    const Member *variable = definition_member(self->definition, MEMBER_SETUP, camel);
    const Member *component = definition_member(self->definition, MEMBER_SETUP, pascal);
    if (!variable || variable == component || (component && component->node->kind == JS_SPECIFIER)) return;
    const JsNode *value = declared_value(variable->value);
    if (STR_IS(vue_function_called(arena, self->document, value), "ref") &&
        !project_component(arena, self->document, script_argument(value)))
        review_add(review, &(Finding){&RULE_MISSING_REGISTRATION, CHANGE, span,
                                      .subjects = {tag, STR_CAT(arena, STR("renders the ref `"), camel,
                                                                STR("` in its place"))}});
}

static void find_registrations(Review *review) {
    Arena *arena = review->arena;
    const Markup *markup = review->document->markup;
    const Component *self = readable_component(review->document);
    if (!markup || !self || !review->before || !review->before->markup) return;
    Map seen = {0};
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *tag = markup->nodes.items[i];
        if (tag->kind != NODE_ELEMENT || tag->verbatim) continue;
        if (project_may_be_component(tag->tag) && map_add(arena, &seen, tag->tag)) {
            Span name = span_of(tag->span.start + 1, tag->span.start + 1 + tag->tag.len);
            check_registered(review, MEMBER_COMPONENT, tag->tag, name);
            if (is_script_setup(self) && !is_script_setup(readable_component(review->before)))
                check_shadowed(review, self, tag->tag, name);
        }
        for (const Attribute *each = tag->attributes; each < tag->attributes + tag->attribute_count; each++) {
            if (!STR_STARTS(each->key, "v-") || !map_add(arena, &seen, each->key)) continue;
            size_t colon = str_find_byte(each->key, ':', 0);
            check_registered(review, MEMBER_DIRECTIVE,
                             str_slice(each->key, 2, colon == STR_NOT_FOUND ? each->key.len : colon), each->span);
        }
    }
}

static void find(Review *review) {
    find_members(review);
    if (!is_edited(review)) return;
    find_variables(review);
    find_this(review);
    const Component *self = readable_component(review->document);
    if (is_script_setup(self) && self->document == review->document) find_early_uses(review, self);
    find_registrations(review);
}

static void review(Review *review) { review_slips(review, find); }

const RuleFamily FAMILY_MIGRATION_NAMES = {
    RULES(&RULE_MISSING_MEMBER, &RULE_UNDECLARED_NAME, &RULE_MISSING_REGISTRATION), review};
