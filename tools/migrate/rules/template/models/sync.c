/* `.sync`, which has become v-model with an argument. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/builder.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/models/checks.h"

static Refusal rewrite_sync(Rewrite *rewrite);
static Refusal mend_sync_object(Change *change, const Finding *finding);

static const Rule RULE_SYNC_MODIFIER = {
    .info = {.name = "sync-modifier",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.sync` is now an argument of `v-model`",
             .explanation = "Vue 3 ignores the modifier, so the value still goes down and never comes back.",
             .before = "<div><side-panel :open.sync=\"open\"></side-panel></div>",
             .after = "<div><side-panel v-model:open=\"open\"></side-panel></div>"},
    .vue2 = "writes back when the child emits `update:{0}`",
    .vue3 = "only passes the value down",
    .help = "write v-model:{0}",
    .rewrite = rewrite_sync,
    .flags = VUE3_ONLY,
};

static const Rule RULE_SYNC_OBJECT = {
    .info = {.name = "sync-object",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`v-bind.sync` on a whole object stops the compiler",
             .explanation = "Vue 2 passes each key of the object and writes each one back. The official Vue 3 compiler "
                            "throws a `TypeError`, with no place in the template.",
             .before = "<div><page-range v-bind.sync=\"range\"></page-range></div>",
             .after = "<div><page-range v-model:from=\"range.from\" v-model:to=\"range.to\"></page-range></div>"},
    .vue2 = "writes back every key of the object",
    .vue3 = "crashes while compiling",
    .help = "write one v-model for each key, as in v-model:title",
    .mend = mend_sync_object,
    .flags = VUE3_ONLY,
};

void report_sync(Pair *pair, const Listener *older, const Binding *synced, Str prop) {
    /* No child can make up for this, so it is reported on ignored components too. */
    diff_add(pair->diff, &(Finding){&RULE_SYNC_MODIFIER,
                                    never_emits(pair, older->written) ? DEPENDS : CHANGE,
                                    synced->span,
                                    {prop},
                                    .component = component_name(pair)});
}

void check_synced_object(Pair *pair, const Binding *older, const Binding *newer) {
    if (newer->two_way)
        FIND(pair->diff, RULE_SYNC_OBJECT, DUOVUE_SEVERITY_ERROR, newer->span, NO_SUBJECT);
    else if (older && older->two_way)
        FIND_ON(pair, RULE_SYNC_MODIFIER, CHANGE, newer->span, STR("…"));
}

/* ---- An object whose keys are known ---- */

static bool is_plain_key(Str key) {
    static const Str RESERVED[] = {STR_INIT("class"), STR_INIT("style"), STR_INIT("key"),
                                   STR_INIT("ref"),   STR_INIT("is"),    STR_INIT("slot")};
    for (size_t i = 0; i < key.len; i++)
        if (!ascii_is_letter(key.ptr[i]) && (!i || !ascii_is_digit(key.ptr[i]))) return false;
    return key.len && ascii_is_lower(key.ptr[0]) && !STR_IN(key, RESERVED);
}

/* The literal that a name of `data` starts as, if the component never gives it another value or another key. */
static const JsNode *fixed_object(Arena *arena, const Component *component, Str name) {
    const Member *data = component_member(component, MEMBER_DATA, name, NULL);
    if (!data || !js_is(data->value, JS_OBJECT) || !data->value->first || !component->is_whole) return NULL;
    JS_EACH_CHILD(entry, data->value)
    if (entry->kind != JS_PROPERTY || !is_plain_key(js_key_text(entry))) return NULL;
    SiteVec uses = component_accesses(arena, component, name);
    for (const Site *use = uses.items; use < uses.items + uses.len; use++) {
        const JsNode *member = access_key_read(use->node);
        const Attribute *attribute = member ? NULL : attribute_of_code(use->document, use->node, NULL);
        bool is_known_key = member && js_key_text(member).ptr && script_entry(data->value, js_key_text(member)) &&
                            !js_is(member->parent, JS_UNARY);
        if (!is_known_key && !(attribute && STR_IS(attribute->key, "v-bind"))) return NULL;
    }
    return data->value;
}

void spell_out_synced_object(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Binding *object =
        pair->older->spreads.len == 1 && !pair->newer->spreads.len ? pair->older->spreads.items : NULL;
    Str name = object && object->two_way ? str_trim_html(object->value.text) : STR_NONE;
    const JsNode *literal = name.ptr ? fixed_object(arena, side_self(&pair->diff->older), name) : NULL;
    if (!literal) return;
    Tag *older = ARENA_NEW(arena, Tag);
    *older = *pair->older;
    older->spreads.len = 0;
    VEC_DETACH(arena, &older->bindings);
    VEC_DETACH(arena, &older->listeners);
    JS_EACH_CHILD(entry, literal) {
        Str key = js_key_text(entry);
        Expr value = expr_code(STR_CAT(arena, name, STR("."), key), object->value.scope);
        VEC_PUSH(arena, &older->bindings, (Binding){key, value, object->span, CHANNEL_ATTRIBUTE, .two_way = true});
        VEC_PUSH(arena, &older->listeners,
                 listener_writing_back(arena, STR_CAT(arena, STR("update:"), key), value, STR("$event"), NULL,
                                       object->span));
    }
    pair_set_tags(pair, older, pair->newer);
}

static Refusal mend_sync_object(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    Gift site = finding_site(finding);
    const JsNode *code = document_code(site.document, site.attribute);
    bool is_data = js_is(code, JS_IDENTIFIER) && !js_name_of(code);
    const JsNode *literal = is_data ? fixed_object(arena, site.document->links->component, code->text) : NULL;
    if (!literal) return "the keys of the object are not known";
    if (!tag_component(site.document, site.tag)) return CHILD_IS_UNKNOWN;
    if (!STR_IS(str_span(site.document->text, site.attribute->modifiers), ".sync")) return NO_REWRITE;
    StrVec models = {0};
    JS_EACH_CHILD(entry, literal) {
        Str key = js_key_text(entry);
        if (tag_binding(arena, site.tag, key) || ATTRIBUTE(site.tag, "v-model"))
            return "the tag binds one of the keys by itself too";
        if (models.len) VEC_PUSH(arena, &models, separator_before(change, site.document, site.attribute));
        VEC_PUSH(arena, &models,
                 STR_CAT(arena, STR("v-model:"), str_hyphenate(arena, key), STR("=\""), code->text, STR("."), key,
                         STR("\"")));
    }
    change_replace(change, site.document, site.attribute->span, str_join(arena, models.items, models.len));
    return NULL;
}

/* ---- One prop ---- */

static Refusal rewrite_sync(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return "the keys of the object are not known";
    if (!STR_IS(rewrite_text(rewrite, attribute->modifiers), ".sync"))
        return "v-model would pass the other modifiers to the child";
    Refusal refusal = unknown_interface(rewrite);
    if (refusal) return refusal;
    edit_replace(rewrite, (Span){attribute->span.start, attribute->argument.start}, STR("v-model:"));
    edit_erase(rewrite, attribute->modifiers);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_SYNC = {.rules = RULES(&RULE_SYNC_MODIFIER, &RULE_SYNC_OBJECT)};
