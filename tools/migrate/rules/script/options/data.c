/* `data`: how that of mixins is merged, and names that start with `$` or `_`. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/script/application/global_api.h"
#include "tools/migrate/rules/script/options/topic.h"

/* ---- Merging ---- */

/* An entry of a mixin's object, which Vue 2 added to another object. */
typedef struct {
    const JsNode *object;
    Site entry;
} Loss;

typedef struct {
    VEC(Loss) losses;
    Refusal refusal;
} Merge;

/* Whether the code means the same in any file. */
static bool is_self_contained(const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_key = node->role == JS_ROLE_KEY && !(node->parent->flags & JS_COMPUTED);
        bool is_name = node->kind == JS_IDENTIFIER && !is_key && !STR_IS(node->text, "undefined");
        if (is_name || node->kind == JS_THIS || js_is_cast(node) || js_is_function(node)) return false;
    }
    return true;
}

static Refusal mend_merge(Change *change, const Finding *finding) {
    const Merge *merge = finding->detail;
    if (merge->refusal) return merge->refusal;
    for (uint32_t i = 0; i < merge->losses.len; i++) {
        const Loss *loss = &merge->losses.items[i];
        Str *code = ARENA_NEW(change_arena(change), Str);
        *code = str_span(loss->entry.document->text, loss->entry.node->span);
        if (!is_self_contained(loss->entry.node)) return "the mixin's value is not a constant";
        if (str_has_byte(*code, '\n')) return "the mixin's value is too long to repeat";
        change_add_entry(change, finding->document, loss->object, "%0", code);
    }
    return NULL;
}

static const Rule RULE_MERGED_DATA = {
    .info = {.name = "merged-data",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "An object in `data` replaces that of a mixin",
             .explanation = "Where a component and its mixin both have an object of one name in `data`, Vue 2 merges "
                            "the two at every depth. Vue 3 keeps only the component's.",
             .language = "js",
             .before = "const base = { data: () => ({ form: { lang: 'en' } }) }\nexport default { mixins: [base], "
                       "data: () => ({ form: { name: '' } }) }",
             .after = "const base = { data: () => ({ form: { lang: 'en' } }) }\nexport default { mixins: [base], data: "
                      "() => ({ form: { name: '', lang: 'en' } }) }"},
    .vue2 = "adds the mixin's `{1}` to `{0}`",
    .vue3 = "leaves it out",
    .help = "repeat the mixin's entries here",
    .mend = mend_merge,
    .flags = EITHER_WAY,
};

static bool is_listed(const Merge *merge, const JsNode *object, Str key) {
    for (uint32_t i = 0; i < merge->losses.len; i++)
        if (merge->losses.items[i].object == object && str_equal(js_key_text(merge->losses.items[i].entry.node), key))
            return true;
    return false;
}

/* Objects nest no deeper than the parser allows. */
static void find_losses(Arena *arena, Merge *merge, const JsNode *strong, Site weak) {
    enum { LARGEST = 8192 };
    if (!js_is(strong, JS_OBJECT) || !js_is(weak.node, JS_OBJECT) ||
        weak.node->span.end - weak.node->span.start > LARGEST)
        return;
    JS_EACH_CHILD(entry, strong) if (!js_key_text(entry).ptr) return;
    JS_EACH_CHILD(entry, weak.node) {
        Str key = js_key_text(entry);
        const JsNode *same = script_entry(strong, key);
        if (!key.ptr)
            merge->refusal = "the mixin's object has entries that cannot be read";
        else if (same)
            find_losses(arena, merge, script_entry_value(same), (Site){weak.document, script_entry_value(entry)});
        else if (is_listed(merge, strong, key))
            merge->refusal = "several mixins add to it";
        else
            VEC_PUSH(arena, &merge->losses, (Loss){strong, {weak.document, entry}});
    }
}

static const Member *data_of(const Component *part, Str name) {
    return part->definition ? definition_member(part->definition, MEMBER_DATA, name) : NULL;
}

static bool has_part(const Component *component, const Component *part) {
    for (uint32_t i = 0; i < component->parts.len; i++)
        if (component->parts.items[i] == part) return true;
    return false;
}

static void review_merge(Review *review, const Component *component, uint32_t strongest, const Member *data) {
    const Component *owner = component->parts.items[strongest];
    Merge merge = {0};
    for (uint32_t i = strongest + 1; i < component->parts.len; i++) {
        const Component *part = component->parts.items[i];
        const Member *weaker = data_of(part, data->name);
        /* What a mixin loses of its own mixins is reported there. */
        if (!weaker || (strongest && has_part(owner, part))) continue;
        Origin value = project_origin(review->arena, part->document, weaker->value);
        find_losses(review->arena, &merge, data->value, (Site){value.document, value.node});
    }
    if (!merge.losses.len) return;
    if (strongest) merge.refusal = "both objects belong to mixins, which other components may use";
    Site first = merge.losses.items[0].entry;
    const JsNode *place = strongest ? VEC_LAST(&component->definition->mixins) : js_child(data->node, JS_ROLE_KEY);
    review_add(review,
               &(Finding){&RULE_MERGED_DATA, CHANGE, .subjects = {data->name, js_key_text(first.node)}, .node = place,
                          .decided_by = first.document == review->document ? STR_NONE : first.document->path,
                          .detail = memcpy(ARENA_NEW(review->arena, Merge), &merge, sizeof merge)});
}

static void review_merges(Review *review, const Component *component) {
    for (uint32_t i = 0; component->definition->mixins.len && i + 1 < component->parts.len; i++) {
        const Definition *definition = component->parts.items[i]->definition;
        for (uint32_t j = 0; definition && j < definition->members[MEMBER_DATA].len; j++) {
            const Member *data = definition->members[MEMBER_DATA].items[j].value;
            if (js_is(data->value, JS_OBJECT) && component_member(component, MEMBER_DATA, data->name, NULL) == data)
                review_merge(review, component, i, data);
        }
    }
}

/* ---- Names ---- */

static const Rule RULE_DATA_NAME = {
    .info = {.name = "data-name",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "A name in `data` starts with `$` or `_`",
             .explanation = "Vue 2 does not put such data on the instance, so `this._a` and `this.$a` are plain "
                            "properties that start out undefined. Under Vue 3, `this._a` is the data, with its first "
                            "value. What is assigned to `this.$a` goes into the data, and cannot be read back.",
             .language = "js",
             .before = "export default { data: () => ({ $timer: null }), mounted() { this.$timer = setInterval(tick) "
                       "}, unmounted() { clearInterval(this.$timer) } }",
             .after = "export default { data: () => ({ timer: null }), mounted() { this.timer = setInterval(tick) }, "
                      "unmounted() { clearInterval(this.timer) } }"},
    .vue2 = "keeps `this.{0}` apart from the data of that name",
    .vue3 = "{1}",
    .help = "rename it, or take it out of `data`",
    .refusal = "it takes a new name",
    .flags = EITHER_WAY,
};

static void review_name(Review *review, const Component *component, const Member *data) {
    bool is_dollar = STR_STARTS(data->name, "$"), is_read = false, is_written = false;
    if (!is_dollar && !STR_STARTS(data->name, "_")) return;
    SiteVec uses = component_accesses(review->arena, component, data->name);
    for (uint32_t i = 0; i < uses.len; i++) {
        const JsNode *use = uses.items[i].node;
        if (STR_IS(script_imported_name(access_object(use)), "$data")) continue;
        is_written |= js_is_written(use);
        is_read |= !js_is_written(use) || js_with_casts(use)->parent->op != JS_OP_ASSIGN;
    }
    Values first = project_values(review->arena, review->document, data->value);
    const JsNode *key = js_child(data->node, JS_ROLE_KEY);
    if (!is_read || !key) return;
    if (is_dollar && is_written)
        REVIEW_FIND(review, RULE_DATA_NAME, CHANGE, key, data->name, STR("loses what is assigned to it"));
    if (!is_dollar && !values_are(first, VALUE_NULLISH | VALUE_FALSE))
        REVIEW_FIND(review, RULE_DATA_NAME, is_written ? DEPENDS : CHANGE, key, data->name,
                    STR("gives it the data's first value"));
}

/* ---- The option's form ---- */

static const Rule RULE_DATA_OBJECT = {
    .info = {.name = "data-object",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "`data` is an object, and not a function",
             .explanation = "Vue 2 takes an object for the root instance, and passes over one elsewhere. Vue 3 calls "
                            "it, and throws.",
             .language = "js",
             .before = "export default { data: { count: 0 }, methods: {} }",
             .after = "export default { data: () => ({ count: 0 }), methods: {} }"},
    .vue2 = "accepts an object as `data`",
    .vue3 = "throws",
    .help = "return it from a function",
    .refusal = "outside a root instance Vue 2 never used this data",
};

static bool makes_instance(Arena *arena, const Document *document, const JsNode *node) {
    return js_is(node, JS_NEW) ||
           (js_is(node, JS_CALL) && is_helper(arena, document, node->first, &HELPER_CREATE_INSTANCE));
}

/* The rules for `new Vue()` see to its options, and their helper takes an object. */
static bool is_constructed(Arena *arena, const Component *component) {
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (makes_instance(arena, component->code_uses.items[i].document, component->code_uses.items[i].node))
            return true;
    return makes_instance(arena, component->document, js_with_casts(component->definition->node)->parent);
}

static void review_form(Review *review, const Component *component) {
    const JsNode *entry = definition_option(component->definition, STR("data"));
    if (!entry || component->is_vue != FACT_YES || is_constructed(review->arena, component)) return;
    if (js_is(project_origin(review->arena, review->document, script_entry_value(entry)).node, JS_OBJECT))
        REVIEW_FIND(review, RULE_DATA_OBJECT, CHANGE, js_child(entry, JS_ROLE_KEY), NO_SUBJECT);
}

static void review(Review *review) {
    EACH_OWN_COMPONENT(component, review->document) {
        review_form(review, component);
        const Map *data = &component->definition->members[MEMBER_DATA];
        for (uint32_t i = 0; i < data->len; i++) review_name(review, component, data->items[i].value);
        review_merges(review, component);
    }
}

const RuleFamily FAMILY_SCRIPT_DATA = {RULES(&RULE_MERGED_DATA, &RULE_DATA_NAME, &RULE_DATA_OBJECT), review};
