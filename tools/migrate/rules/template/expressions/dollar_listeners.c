/* `$listeners`, which Vue 3 has merged into `$attrs`. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/project/composition.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/script/render/render.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal rewrite_listeners_object(Rewrite *rewrite);
static Refusal mend_listeners(Change *change, const Finding *finding);

static const Rule RULE_DOLLAR_LISTENERS = {
    .info =
        {.name = "dollar-listeners",
         .topic = TOPIC_EXPRESSIONS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`$listeners` is part of `$attrs`",
         .explanation =
             "Vue 3 has no `$listeners`. A parent's listeners arrive in `$attrs`, under names such as `onClick`. On "
             "the root element, or next to `v-bind=\"$attrs\"`, they get there anyway and only a warning is "
             "left.\n\nWhere "
             "attributes and listeners go to different tags, `--fix` splits `$attrs` with the helpers `attributesIn` "
             "and "
             "`listenersIn`.",
         .before = "<label><input v-on=\"$listeners\"></label>",
         .after = "<label><input v-bind=\"$attrs\"></label>"},
    .vue2 = "has the parent's listeners in `$listeners`",
    .vue3 = "has no `$listeners`",
    .help = "use `$attrs`, with `inheritAttrs: false` unless this is the root element",
    .rewrite = rewrite_listeners_object,
    .mend = mend_listeners,
    .flags = VUE3_ONLY,
};

bool explain_by_listeners(Diff *diff, const Meanings *meanings, Span span) {
    if (meanings->newer.uses & USES_LISTENERS) FIND(diff, RULE_DOLLAR_LISTENERS, CHANGE, span, NO_SUBJECT);
    return meanings->newer.uses & USES_LISTENERS;
}

bool forwards_listeners(const Diff *diff, const Binding *older) {
    return spread_is(older, diff->older.source.functional ? STR("listeners") : STR("$listeners"));
}

Fact gets_listeners_anyway(Pair *pair) {
    const Component *self = side_self(&pair->diff->newer);
    const BindingVec *spreads = &pair->newer->spreads;
    const Reach *reach = self ? &self->passage->reach[CARGO_LISTENERS] : &(Reach){0};
    for (uint32_t i = 0; i < reach->tags.len; i++) {
        const Node *tag = reach->tags.items[i];
        bool is_root = passage_has_root(self->passage, tag) && !ATTRIBUTE(tag, "v-bind");
        if (str_equal(tag->tag, pair->newer->written) && (is_root || spreads->len)) return FACT_YES;
    }
    if (!self && spreads->len && spread_is(spreads->items, STR("$attrs"))) return FACT_YES;
    if (spreads->len && (!self || reach->is_open)) return FACT_UNKNOWN;
    return pair->frame->is_root ? child_inherits_attrs(self) : FACT_NO;
}

void report_kept_listeners(Pair *pair, const Binding *newer) {
    Diff *diff = pair->diff;
    const Component *self = side_self(&diff->newer);
    bool is_lost =
        gets_listeners_anyway(pair) == FACT_NO || (self && keeps_listened_events(diff->arena, self) == FACT_YES);
    FIND(diff, RULE_DOLLAR_LISTENERS, is_lost ? CHANGE : DEPENDS, newer->span, NO_SUBJECT);
}

/* Under Vue 3 the parent's listeners come with `$attrs`, or fall through to the root. */
static Refusal rewrite_listeners_object(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute, *object = ATTRIBUTE(rewrite->node, "v-bind");
    bool is_spread =
        attribute && STR_IS(attribute->key, "v-on") && STR_IS(str_trim_html(attribute->text), "$listeners");
    const Component *self = rewrite->round->self;
    bool arrive_anyway =
        self ? listeners_arrive_anyway(rewrite->arena, self) : object && STR_IS(str_trim_html(object->text), "$attrs");
    if (!is_spread || !arrive_anyway)
        return "where the parent's listeners should go depends on `inheritAttrs` and `emits`";
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}

static const Component *owner_of(const Document *document, const JsNode *access) {
    if (program_in_template(&document->program, access))
        return !access_object(access) || access_object(access)->kind == JS_THIS ? document->links->component : NULL;
    const Definition *definition = definition_of_instance(&document->program, access_object(access));
    return definition ? project_component_of(document, definition) : NULL;
}

/* A finding in a template takes in a whole expression. */
static Refusal mend_listeners(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$listeners"));
    const Component *whole = NULL;
    bool has_read = false;
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (access->span.start < finding->span.start || access->span.end > finding->span.end) continue;
        const Component *owner = owner_of(document, access);
        if (!owner || document->is_functional) return "they are the listeners of another instance";
        if (access_is_whole(access)) whole = owner;
        has_read |= !access_is_whole(access);
        Refusal refusal = access_is_whole(access) ? NULL : mend_listener_read(change, owner, document, access);
        if (refusal) return refusal;
    }
    if (!whole && !has_read) return "`attrs` has them under other names, and without those of declared events";
    if (!whole || has_read) return whole ? NO_REWRITE : NULL;
    return !whole->template && render_function_of(whole) ? mend_render_forwarding(change, whole)
                                                         : mend_forwarding(change, whole);
}

static void review_scripts(Review *review) {
    const Program *program = &review->document->program;
    JsNodeVec accesses = program_accesses(program, STR("$listeners"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (program_in_template(program, access)) continue;
        Fact is_instance = project_receiver(review->arena, review->document, access).is_instance;
        if (is_instance != FACT_NO)
            REVIEW_FIND(review, RULE_DOLLAR_LISTENERS, is_instance == FACT_YES ? CHANGE : DEPENDS, access, NO_SUBJECT);
    }
    accesses = program_accesses(program, STR("listeners"));
    for (uint32_t i = 0; i < accesses.len; i++)
        if (setup_context_of(program, accesses.items[i]))
            REVIEW_FIND(review, RULE_DOLLAR_LISTENERS, CHANGE, accesses.items[i], NO_SUBJECT);
}

const RuleFamily FAMILY_TEMPLATE_DOLLAR_LISTENERS = {RULES(&RULE_DOLLAR_LISTENERS), review_scripts};
