/* What a component promised its parents, and lost when it was rewritten. */
#include "tools/migrate/project/passage.h"
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_LOST_OPTION = {
    .info = {.name = "lost-option",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "An option or a prop's default was lost",
             .explanation =
                 "A prop that a parent leaves out has lost its default, `inheritAttrs: false` has gone while "
                 "`$attrs` is still bound, or an option is now written twice, so that only the second "
                 "counts. It is reported by `--before`.",
             .language = "js",
             .before = "defineProps({ size: Number })",
             .after = "defineProps({ size: { type: Number, default: 10 } })"},
    .vue2 = "has {0}",
    .vue3 = "{1}",
    .help = "put it back",
    .refusal = BY_HAND,
};

static const Rule RULE_LOST_ROOT = {
    .info = {.name = "lost-root",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A component with several roots drops what its parents put on it",
             .explanation = "A class, a style or `v-show` on a component's tag goes to its root element. Once the "
                            "template has several roots, it goes nowhere. It is reported by `--before`.",
             .language = "vue",
             .before = "<template><dt>Name</dt><dd>Ada</dd></template>",
             .after = "<template><div><dt>Name</dt><dd>Ada</dd></div></template>"},
    .vue2 = "applies the `{0}` of {1} to the root",
    .vue3 = "has several roots, and drops it",
    .help = "keep one root element",
    .refusal = BY_HAND,
};

/* ---- Options ---- */

static void find_repeated(Review *review) {
    const Component *self = readable_component(review->document);
    if (!self || self->document != review->document) return;
    Map earlier = {0};
    JS_EACH(entry, self->definition->options, JS_ROLE_ITEM) {
        Str name = js_key_text(entry);
        if (name.ptr && !map_add(review->arena, &earlier, name))
            REVIEW_FIND(review, RULE_LOST_OPTION, CHANGE, entry->first,
                        STR_CAT(review->arena, STR("one `"), name, STR("`")), STR("has two, and ignores the first"));
    }
}

/* An absent prop is falsy anyway, so code seldom tells such a default from none. */
static bool has_telling_default(const Member *prop) {
    const JsNode *value = js_unwrap(prop->default_value);
    if (!value || value->kind == JS_FALSE || value->kind == JS_NULL || JS_IS_NAMED(value, "undefined")) return false;
    return !(value->kind == JS_STRING && !value->text.len) && !(value->kind == JS_NUMBER && STR_IS(value->text, "0"));
}

static bool has_default(const Component *self, const Member *prop) {
    const Member *variable = definition_member(self->definition, MEMBER_SETUP, prop->name);
    if (prop->default_value || js_is(variable ? variable->node : NULL, JS_DEFAULTED)) return true;
    /* Options or defaults that stand elsewhere may hold one. */
    const JsNode *options = script_follow(prop->value);
    JS_EACH(entry, js_is(options, JS_OBJECT) ? options : NULL, JS_ROLE_ITEM) if (entry->kind == JS_SPREAD) return true;
    JsNodeVec calls = program_globals(&self->document->program, STR("withDefaults"));
    const JsNode *defaults = calls.len ? script_follow(calls.items[0]->parent->last) : NULL;
    JS_EACH(entry, defaults, JS_ROLE_ITEM) if (entry->kind == JS_SPREAD) return true;
    return (defaults && defaults->kind != JS_OBJECT) || js_is(options, JS_CALL) || js_is(options, JS_MEMBER) ||
           js_name_of(options);
}

/* Whether code now supplies the value, as in `props.size ?? 10`. */
static bool has_fallback(const Document *document, Str prop) {
    JsNodeVec uses = program_accesses(&document->program, prop);
    for (uint32_t i = 0; i < uses.len; i++) {
        const JsNode *parent = uses.items[i]->parent;
        if (uses.items[i]->role == JS_ROLE_LEFT && (parent->op == JS_OP_NULLISH || parent->op == JS_OP_OR)) return true;
    }
    return false;
}

static const TagUse *use_without(Arena *arena, const Component *self, Str prop) {
    for (const TagUse *use = self->tag_uses.items; use < self->tag_uses.items + self->tag_uses.len; use++) {
        bool may_give = tag_binding(arena, use->tag, prop);
        for (uint32_t i = 0; i < use->tag->attribute_count; i++)
            may_give |= STR_STARTS(use->tag->attributes[i].key, "v-model") ||
                        STR_IS(use->tag->attributes[i].key, "v-bind") || STR_IS(use->tag->attributes[i].key, ":");
        if (!may_give && !use->document->links->is_test) return use;
    }
    return NULL;
}

static void review_defaults(Review *review, const Component *old, const Component *self) {
    Arena *arena = review->arena;
    const Map *props = &self->definition->members[MEMBER_PROP];
    for (uint32_t i = 0; i < props->len; i++) {
        const Member *prop = props->items[i].value, *was = component_member(old, MEMBER_PROP, prop->name, NULL);
        const TagUse *use =
            was && has_telling_default(was) && !has_default(self, prop) ? use_without(arena, self, prop->name) : NULL;
        if (use)
            REVIEW_FIND(review, RULE_LOST_OPTION, has_fallback(self->document, prop->name) ? DEPENDS : CHANGE,
                        prop->node, STR_CAT(arena, STR("a default for `"), prop->name, STR("`")),
                        STR_CAT(arena, STR("has none, and "), use->document->host->shown, STR(" leaves the prop out")));
    }
}

static void review_inheritance(Review *review, const Component *old, const Component *self) {
    if (child_inherits_attrs(old) != FACT_NO || child_inherits_attrs(self) != FACT_YES) return;
    const Passage *passage = self->passage;
    for (uint32_t i = 0; passage && passage->has_plain_roots && i < passage->handovers.len; i++) {
        const Handover *handover = &passage->handovers.items[i];
        if (handover->document == review->document && handover->tag && !handover->is_listeners &&
            !passage_has_root(passage, handover->tag))
            REVIEW_FIND(review, RULE_LOST_OPTION, CHANGE, handover->access, STR("`inheritAttrs: false`"),
                        STR("lacks it, so the root gets the attributes and listeners as well"));
    }
}

/* ---- Roots ---- */

static void review_roots(Review *review, const Component *self) {
    static const Str FOR_ROOT[] = {STR_INIT("v-show"), STR_INIT("class"), STR_INIT(":class"), STR_INIT("style"),
                                   STR_INIT(":style")};
    const Node *second = markup_second_root(review->document->markup);
    if (!second || markup_second_root(review->before->markup)) return;
    bool places_attrs =
        child_inherits_attrs(self) != FACT_YES || program_accesses(&review->document->program, STR("$attrs")).len;
    for (const TagUse *use = self->tag_uses.items; use < self->tag_uses.items + self->tag_uses.len; use++) {
        for (size_t i = 0; i < (places_attrs ? 1 : COUNT_OF(FOR_ROOT)); i++) {
            if (!markup_attribute(use->tag, FOR_ROOT[i])) continue;
            review_add(review, &(Finding){&RULE_LOST_ROOT, CHANGE,
                                          second->kind == NODE_ELEMENT ? second->start_tag : second->span,
                                          .subjects = {FOR_ROOT[i], use->document->host->shown}});
            return;
        }
    }
}

static void review(Review *review) {
    if (!review->before || !is_edited(review)) return;
    review_slips(review, find_repeated);
    const Component *old = readable_component(review->before), *self = readable_component(review->document);
    if (review->document->links->component) review_roots(review, review->document->links->component);
    if (!old || !self) return;
    review_inheritance(review, old, self);
    if (self->document == review->document) review_defaults(review, old, self);
}

const RuleFamily FAMILY_MIGRATION_OPTIONS = {RULES(&RULE_LOST_OPTION, &RULE_LOST_ROOT), review};
