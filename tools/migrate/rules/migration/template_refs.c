/* Template refs, and what a parent reaches through them. */
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_UNFILLED_REF = {
    .info = {.name = "unfilled-ref",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "The script reads a template ref that no tag fills",
             .explanation = "`<script setup>` fills the variable that has exactly the name in a `ref` attribute. With "
                            "another name, or once the attribute is gone, the script finds nothing there. It is "
                            "reported by `--before`.",
             .language = "vue",
             .before = "<template><input ref=\"name\"></template>\n<script setup>\nconst field = ref()\n"
                       "onMounted(() => field.value.focus())\n</script>",
             .after = "<template><input ref=\"field\"></template>\n<script setup>\nconst field = ref()\n"
                      "onMounted(() => field.value.focus())\n</script>"},
    .vue2 = "gave the script its elements in `$refs`",
    .vue3 = "{1}",
    .help = "give the `ref` attribute and the script the same name",
    .refusal = BY_HAND,
};

static const Rule RULE_DYNAMIC_REF = {
    .info = {.name = "dynamic-ref",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A bound `ref` does not fill a variable of `<script setup>`",
             .explanation =
                 "Vue 2.7 looks the name up when it renders. Vue 3 does so only in development: a production "
                 "build ties a `ref` to its variable when it compiles, which it cannot do for a bound name.",
             .language = "vue",
             .before =
                 "<template><p :ref=\"on ? 'row' : null\" /></template>\n<script setup>\nconst row = ref()\n</script>",
             .after = "<template><p :ref=\"el => on && (row = el)\" /></template>\n<script setup>\nconst row = "
                      "ref()\n</script>"},
    .vue2 = "fills `{0}`",
    .vue3 = "leaves `{0}` empty in a production build",
    .help = "bind a function that stores the element, or declare it with `useTemplateRef('{0}')`",
    .refusal = IN_SCRIPT,
};

static const Rule RULE_UNEXPOSED_MEMBER = {
    .info = {.name = "unexposed-member",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A parent uses a member that `<script setup>` does not expose",
             .explanation = "A component that is written with `<script setup>` is closed. Through a template ref, "
                            "a parent sees only what it hands to `defineExpose`. It is reported by `--before`.",
             .language = "js",
             .before = "const open = () => { shown.value = true }",
             .after = "const open = () => { shown.value = true }\ndefineExpose({ open })"},
    .vue2 = "lets {1} use `{0}`",
    .vue3 = "keeps `{0}` to itself, so it is undefined there",
    .help = "add it to `defineExpose({ {0} })`",
    .refusal = BY_HAND,
};

typedef struct {
    Map fixed; /* of Attribute, by name */
    bool has_bound;
} RefAttributes;

static RefAttributes ref_attributes(Arena *arena, const Document *template) {
    RefAttributes refs = {0};
    for (uint32_t i = 0; template && template->markup && i < template->markup->nodes.len; i++) {
        const Node *tag = template->markup->nodes.items[i];
        const Attribute *ref = tag->attribute_count ? ATTRIBUTE(tag, "ref") : NULL;
        if (ref) map_set(arena, &refs.fixed, ref->text, (void *)ref);
        refs.has_bound |= tag->attribute_count && ATTRIBUTE(tag, ":ref");
    }
    return refs;
}

/* Each `$refs.name` of a document. */
static JsNodeVec named_refs(Arena *arena, const Document *document, const Component *component) {
    JsNodeVec tables = own_accesses(arena, document, component, STR("$refs")), named = {0};
    for (uint32_t i = 0; i < tables.len; i++)
        if (js_key_text(property_read(tables.items[i])).ptr) VEC_PUSH(arena, &named, property_read(tables.items[i]));
    return named;
}

/* ---- Refs that stay empty ---- */

/* Whether a variable starts empty, and code only ever reads properties of its value. */
static bool waits_for_element(Arena *arena, const Document *document, const JsNode *declaration) {
    const JsNode *call = declared_value(declaration), *initial = js_unwrap(script_argument(call));
    if (!STR_IS(vue_function_called(arena, document, call), "ref") || (initial && initial->kind != JS_NULL))
        return false;
    const JsNodeVec *references = &js_name_of(declaration)->references;
    bool is_read = false;
    for (uint32_t i = 0; i < references->len; i++) {
        const JsNode *value = value_read(references->items[i]);
        if (!value || js_is_written(value)) return false;
        is_read |= property_read(value) != NULL;
    }
    JsNodeVec uses = program_accesses(&document->program, declaration->text);
    for (uint32_t i = 0; i < uses.len; i++) {
        if (uses.items[i]->kind != JS_IDENTIFIER) continue;
        if (!property_read(uses.items[i])) return false;
        is_read = true;
    }
    return is_read;
}

static void find_unfilled(Review *review, const Component *self) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    const Component *old = readable_component(review->before);
    RefAttributes refs = ref_attributes(arena, self->template);
    if (refs.has_bound || !self->template || self->heirs.len) return;
    JsNodeVec named = named_refs(arena, document, self);
    Map read = {0};
    for (uint32_t i = 0; i < named.len; i++) {
        Str name = js_key_text(named.items[i]);
        if (map_add(arena, &read, name) && !map_find(&refs.fixed, name))
            REVIEW_FIND(review, RULE_UNFILLED_REF, CHANGE, named.items[i], name,
                        STR_CAT(arena, STR("has no tag with `ref=\""), name, STR("\"`")));
    }
    if (!is_script_setup(self) || self->template != document) return;
    const Map *variables = &self->definition->members[MEMBER_SETUP];
    bool has_empty = false;
    for (uint32_t i = 0; i < variables->len; i++) {
        const Member *variable = variables->items[i].value;
        if (map_find(&refs.fixed, variable->name) || !waits_for_element(arena, document, variable->value)) continue;
        has_empty = true;
        REVIEW_FIND(review, RULE_UNFILLED_REF, CHANGE, variable->value, variable->name,
                    STR_CAT(arena, STR("never fills `"), variable->name, STR("`")));
    }
    for (uint32_t i = 0; i < variables->len; i++) {
        const JsNode *call = declared_value(((const Member *)variables->items[i].value)->value);
        if (STR_IS(script_called(call), "useTemplateRef")) map_add(arena, &read, js_string_text(script_argument(call)));
    }
    JsNodeVec was_read = old ? named_refs(arena, review->before, old) : (JsNodeVec){0};
    for (uint32_t i = 0; i < was_read.len; i++) {
        Str name = js_key_text(was_read.items[i]);
        const Attribute *ref = map_get(&refs.fixed, name);
        if (ref && !map_find(variables, name) && map_add(arena, &read, name))
            review_add(review, &(Finding){&RULE_UNFILLED_REF, has_empty ? CHANGE : DEPENDS, ref->span,
                                          .subjects = {
                                              name, STR_CAT(arena, STR("has no variable `"), name, STR("` to fill"))}});
    }
}

static bool is_outcome(const JsNode *node, const JsNode *root) {
    for (; node != root; node = node->parent) {
        const JsNode *parent = node->parent;
        if (parent->kind == JS_CONDITIONAL ? node->role == JS_ROLE_TEST
                                           : parent->kind != JS_BINARY || parent->op > JS_OP_AND)
            return false;
    }
    return true;
}

static void review_dynamic(Review *review, const Component *self) {
    const Document *document = review->document;
    for (uint32_t i = 0; i < document->markup->nodes.len; i++) {
        const Node *tag = document->markup->nodes.items[i];
        const JsNode *code = tag->attribute_count ? document_code(document, ATTRIBUTE(tag, ":ref")) : NULL;
        for (const JsNode *node = code; node; node = js_next(node, code)) {
            const Member *variable = node->kind == JS_STRING && code->kind != JS_STRING
                                         ? definition_member(self->definition, MEMBER_SETUP, node->text)
                                         : NULL;
            if (variable && is_outcome(node, code) &&
                STR_IS(vue_function_called(review->arena, self->document, declared_value(variable->value)), "ref"))
                REVIEW_FIND(review, RULE_DYNAMIC_REF, CHANGE, node, node->text);
        }
    }
}

/* ---- What others reach ---- */

typedef struct {
    Review *review;
    const Component *self;
    const JsNode *exposed; /* the argument of defineExpose, or NULL */
    Map reported;
} Exposure;

static void check_reached(Exposure *exposure, const Document *user, const JsNode *instance) {
    Review *review = exposure->review;
    Str name = instance ? js_key_text(property_read(instance)) : STR_NONE;
    if (!name.len || name.ptr[0] == '$' || name.ptr[0] == '_' || script_entry(exposure->exposed, name)) return;
    const Member *member = instance_member(exposure->self, name, NULL);
    if (!member && !instance_member(readable_component(review->before), name, NULL)) return;
    if (!map_add(review->arena, &exposure->reported, name)) return;
    const JsNode *place =
        member && member->kind == MEMBER_SETUP ? member->value : exposure->self->definition->node->first;
    if (place)
        review_add(review,
                   &(Finding){&RULE_UNEXPOSED_MEMBER, CHANGE, .node = place, .subjects = {name, user->host->shown}});
}

static void check_variable(Exposure *exposure, Site declaration) {
    const JsName *name = js_name_of(declaration.node);
    for (uint32_t i = 0; name && i < name->references.len; i++)
        check_reached(exposure, declaration.document, value_read(name->references.items[i]));
}

static void check_parent(Exposure *exposure, const Document *template, Str ref) {
    Arena *arena = exposure->review->arena;
    const Component *parent = readable_component(template), *owner = NULL;
    SiteVec tables = parent ? component_accesses(arena, parent, STR("$refs")) : (SiteVec){0};
    for (uint32_t i = 0; i < tables.len; i++) {
        const JsNode *named = property_read(tables.items[i].node);
        if (str_equal(js_key_text(named), ref)) check_reached(exposure, tables.items[i].document, named);
    }
    const Member *variable = component_member(parent, MEMBER_SETUP, ref, &owner);
    if (!variable) return;
    check_variable(exposure, (Site){owner->document, variable->value});
    check_variable(exposure, declaration_behind(arena, owner->document, variable->value));
    JsNodeVec uses = program_accesses(&template->program, ref);
    for (uint32_t i = 0; i < uses.len; i++)
        if (uses.items[i]->kind == JS_IDENTIFIER) check_reached(exposure, template, uses.items[i]);
}

static void find_unexposed(Review *review, const Component *self) {
    JsNodeVec calls = program_globals(&self->document->program, STR("defineExpose"));
    Exposure exposure = {review, self,
                         .exposed = calls.len ? script_follow(script_argument(calls.items[0]->parent)) : NULL};
    if (exposure.exposed && exposure.exposed->kind != JS_OBJECT) return;
    JS_EACH(entry, exposure.exposed, JS_ROLE_ITEM) if (!js_key_text(entry).ptr) return;
    for (uint32_t i = 0; i < self->tag_uses.len; i++) {
        const Attribute *ref = ATTRIBUTE(self->tag_uses.items[i].tag, "ref");
        if (ref) check_parent(&exposure, self->tag_uses.items[i].document, ref->text);
    }
}

static void find(Review *review) {
    const Component *self = readable_component(review->document);
    if (!self || self->document != review->document) return;
    if (is_edited(review)) find_unfilled(review, self);
    if (is_script_setup(self)) find_unexposed(review, self);
}

static void review(Review *review) {
    const Component *self = readable_component(review->document);
    if (is_script_setup(self) && review->document->markup) review_dynamic(review, self);
    review_slips(review, find);
}

const RuleFamily FAMILY_MIGRATION_TEMPLATE_REFS = {RULES(&RULE_UNFILLED_REF, &RULE_DYNAMIC_REF, &RULE_UNEXPOSED_MEMBER),
                                                   review};
