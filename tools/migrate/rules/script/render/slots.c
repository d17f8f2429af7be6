/* `$slots` and `$scopedSlots` in scripts. */
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/rules/script/render/render.h"

/* Each read of a slot is held against the others of that name. */
enum { MOST_NAMESAKES = 200 };

#define AS_ARRAY (FLOW_RENDERED | FLOW_ROOT | FLOW_LISTED)

static Refusal flow_refusal(const Flow *flow) {
    if (reads_mounted_nodes(flow)) return "each call of a slot gives new vnodes, which have no element or instance";
    if (flow->uses & FLOW_COUNTED) return COUNTS_WHITESPACE;
    return flow->uses & FLOW_ROOT && flow->uses & (FLOW_RENDERED | FLOW_LISTED)
               ? "the nodes are both a list and what `render` returns"
               : NULL;
}

/* A node may be reached on more than one way. */
static bool is_first_of(const JsNodeVec *nodes, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (nodes->items[i] == nodes->items[index]) return false;
    return true;
}

/* Has a slot's function called, unless it is already, and gives its nodes the form that their uses need. */
static Refusal give_slot_nodes(Change *change, const Document *document, const JsNode *read, const Flow *flow,
                               bool is_called) {
    Arena *arena = change_arena(change);
    Refusal refusal = read->kind == JS_PROPERTY ? NO_REWRITE : flow_refusal(flow);
    if (refusal) return refusal;
    for (uint32_t i = 0; i < flow->children.len; i++) {
        if (!is_first_of(&flow->children, i)) continue;
        refusal = mend_vnode_field(change, document, flow->children.items[i]);
        if (refusal) return refusal;
    }
    Str call = is_called ? STR("") : STR("?.()");
    const Helper *helper = flow->uses & FLOW_ROOT                     ? &HELPER_ROOT_NODE
                           : flow->uses & (FLOW_TESTED | FLOW_LISTED) ? &HELPER_SLOT_NODES
                                                                      : NULL;
    if (!helper) {
        if (!is_called) change_wrap(change, document, read->span, STR(""), call);
        return NULL;
    }
    /* A test of `$slots` elsewhere no longer shows that there are nodes. */
    Str name = STR_NONE, ending = flow->uses & (FLOW_TESTED | FLOW_ROOT) ? STR(")") : STR(", [])");
    refusal = reach_helper(change, document, read, helper, &name);
    change_wrap(change, document, read->span, STR_CAT(arena, name, STR("(")), STR_CAT(arena, call, ending));
    return refusal;
}

/* ---- Arrays ---- */

/* Whether the code only runs when a test of `$scopedSlots` has failed. */
static bool is_fallback(const JsNode *node) {
    for (; node->parent; node = node->parent) {
        const JsNode *test = node->role == JS_ROLE_ELSE ? script_follow(node->parent->first) : NULL;
        if (js_is(test, JS_MEMBER) && STR_ENDS(script_imported_name(test->first), "lots")) return true;
    }
    return false;
}

static bool has_outlet_with_props(const Document *template, Str name) {
    for (uint32_t i = 0; template && i < template->markup->nodes.len; i++) {
        const Node *tag = template->markup->nodes.items[i];
        if (!IS_TAG(tag, "slot") ||
            !str_equal(ATTRIBUTE(tag, "name") ? ATTRIBUTE(tag, "name")->text : STR("default"), name))
            continue;
        for (uint32_t j = 0; j < tag->attribute_count; j++)
            if (markup_is_bound(&tag->attributes[j]) || STR_IS(tag->attributes[j].key, "v-bind")) return true;
    }
    return false;
}

/* Vue 2 keeps a slot with parameters out of `$slots`. Vue 3 would call it without its props. */
static bool may_take_props(Arena *arena, const Document *document, const JsNode *read) {
    static const Str TABLES[] = {STR_INIT("$slots"), STR_INIT("$scopedSlots")};
    JsNodeVec namesakes = program_accesses(&document->program, js_key_name(arena, read));
    for (uint32_t i = 0; js_key_text(read).ptr && i < namesakes.len; i++) {
        const JsNode *other = namesakes.items[i];
        if (other->kind == JS_MEMBER && STR_IN(script_imported_name(other->first), TABLES) &&
            script_argument(call_of(other)))
            return !is_fallback(read);
    }
    return has_outlet_with_props(document->template, js_key_text(read));
}

static Refusal mend_read(Change *change, const Document *document, const JsNode *read, const Flow *flow) {
    if (program_accesses(&document->program, js_key_text(read)).len > MOST_NAMESAKES)
        return "the file reads the slot in too many places";
    if (may_take_props(change_arena(change), document, read))
        return "the slot is also called with props, which it may need";
    return give_slot_nodes(change, document, read, flow, false);
}

/* The tests of the same slot in the same function, which must go on telling whether it has nodes. */
static JsNodeVec guards_of(Arena *arena, const Document *document, const JsNode *read) {
    JsNodeVec guards = {0}, namesakes = program_accesses(&document->program, js_key_text(read));
    const JsNode *function = script_function_around(read);
    for (uint32_t i = 0; function && js_key_text(read).ptr && i < namesakes.len; i++) {
        const JsNode *other = namesakes.items[i];
        if (other->kind == JS_MEMBER && STR_IS(script_imported_name(other->first), "$slots") &&
            script_function_around(other) == function && flow_of_nodes(arena, document, other).uses == FLOW_TESTED)
            VEC_PUSH(arena, &guards, other);
    }
    return guards;
}

static Refusal mend_array(Change *change, const Finding *finding) {
    Refusal refusal = mend_read(change, finding->document, finding->node, finding->detail);
    JsNodeVec guards = refusal || is_fallback(finding->node)
                           ? (JsNodeVec){0}
                           : guards_of(change_arena(change), finding->document, finding->node);
    for (uint32_t i = 0; i < guards.len; i++) {
        /* Another read may have the same guard. Holding it puts that change off until this one is made. */
        change_hold(change, finding->document, guards.items[i]->span);
        give_slot_nodes(change, finding->document, guards.items[i], &(Flow){.uses = FLOW_TESTED}, false);
    }
    return refusal;
}

static JsNodeVec template_reads(Arena *arena, const Document *document) {
    JsNodeVec reads = {0}, accesses = program_accesses(&document->program, STR("$slots"));
    for (uint32_t i = 0; i < accesses.len; i++)
        if (program_in_template(&document->program, accesses.items[i]) && !document->is_functional)
            find_slot_reads(arena, accesses.items[i], &reads);
    return reads;
}

Refusal mend_slots_in_template(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    JsNodeVec reads = template_reads(change_arena(change), document);
    for (uint32_t i = 0; i < reads.len; i++) {
        const JsNode *read = reads.items[i];
        if (read->span.start < finding->span.start || read->span.end > finding->span.end) continue;
        Flow flow = flow_of_nodes(change_arena(change), document, read);
        Refusal refusal = flow.uses & FLOW_LISTED ? mend_read(change, document, read, &flow) : NULL;
        for (uint32_t j = 0; !refusal && j < flow.fields.len; j++)
            if (program_in_template(&document->program, flow.fields.items[j]) && is_first_of(&flow.fields, j))
                refusal = mend_vnode_field(change, document, flow.fields.items[j]);
        if (refusal) return refusal;
    }
    return NULL;
}

static const Rule RULE_SLOT_AS_ARRAY = {
    .info = {.name = "slot-as-array",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "A script takes a member of `$slots` for an array",
             .explanation =
                 "Under Vue 3 it is a function that gives the nodes. They have another form too: a `v-for` is "
                 "one fragment, a slot with nothing to show holds a comment, and line breaks between elements "
                 "are gone.\n\nWhere the nodes are looked at, `--fix` passes them through `slotNodes` from the "
                 "helper module, which undoes the first two. It leaves code that counts them.",
             .language = "js",
             .before = "import { h } from 'vue'\nexport default { render() { return h('p', [this.$slots.default]) } }",
             .after =
                 "import { h } from 'vue'\nexport default { render() { return h('p', [this.$slots.default?.()]) } }"},
    .vue2 = "has an array of nodes in `{0}`",
    .vue3 = "has a function there",
    .help = "call it, as in `$slots.default?.()`",
    .mend = mend_array,
    .flags = VUE3_ONLY | IF_CERTAIN,
    .refusal = "the source does not show whether the nodes or their function are wanted",
};

static const Rule RULE_SLOT_WRITE = {
    .info = {.name = "slot-write",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`$slots` cannot be written to",
             .explanation = "Vue 2 code fills the slots of an instance that it made by hand by assigning them. Vue 3's "
                            "`$slots` is read-only, and holds functions.",
             .language = "js",
             .before = "export default { methods: { say(toast, nodes) { this.$refs.toast.$slots.default = nodes } } }",
             .after = "import { h } from 'vue'\nexport const toast = (Toast, nodes) => h(Toast, () => nodes)"},
    .vue2 = "renders what is assigned to `{0}`",
    .vue3 = "ignores the write, or throws when it renders",
    .help = "give the content as a slot function where the component is rendered",
    .refusal = "the content must be given where the component is made",
};

/* ---- $scopedSlots ---- */

static Refusal mend_scoped(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *access = finding->node;
    JsNodeVec reads = {0};
    find_slot_reads(arena, access, &reads);
    if (js_is_written(access)) return "it is assigned, and `$slots` is read-only";
    for (uint32_t i = 0; i < reads.len; i++) {
        const JsNode *call = call_of(reads.items[i]);
        if (js_is_written(reads.items[i])) return "it is assigned, and `$slots` is read-only";
        if (!call) continue;
        Flow flow = flow_of_nodes(arena, document, call);
        Refusal refusal = give_slot_nodes(change, document, call, &flow, true);
        if (refusal) return refusal;
    }
    if (access->kind == JS_PROPERTY)
        replace_key(change, document, access, STR("$slots"));
    else
        change_replace(change, document, access->last->span,
                       access->flags & JS_COMPUTED ? change_string(change, document, access->span.start, STR("$slots"))
                                                   : STR("$slots"));
    return NULL;
}

static const Rule RULE_SCOPED_SLOTS = {
    .info = {.name = "scoped-slots",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`$scopedSlots` is gone",
             .explanation = "Vue 3 has the functions of all slots in `$slots`.",
             .language = "js",
             .before = "export default { computed: { hasRow() { return Boolean(this.$scopedSlots.row) } } }",
             .after = "export default { computed: { hasRow() { return Boolean(this.$slots.row) } } }"},
    .vue2 = "has `$scopedSlots`",
    .vue3 = "does not, so reading a slot from it throws",
    .help = "use `$slots`",
    .mend = mend_scoped,
    .flags = VUE3_ONLY,
};

/* ---- The review ---- */

/* What --fix made of `$scopedSlots` is handed on as a function, and rightly so. */
static bool was_array(const Review *review) {
    if (!review->old_project) return review->document->generation == GENERATION_VUE2;
    return review->before && !program_accesses(&review->before->program, STR("$scopedSlots")).len;
}

static void review_read(Review *review, const JsNode *read, bool is_scoped) {
    const JsNode *call = call_of(read);
    Str code = str_span(review->document->text, read->span);
    if (js_is_written(read)) {
        if (!is_scoped) REVIEW_FIND(review, RULE_SLOT_WRITE, CHANGE, read, code);
        return;
    }
    Flow *flow = ARENA_NEW(review->arena, Flow);
    if (call || !is_scoped) *flow = flow_of_nodes(review->arena, review->document, call ? call : read);
    report_vnode_fields(review, flow);
    if (call || flow->uses & FLOW_CALLED) return;
    if (flow->uses & AS_ARRAY || (flow->uses & FLOW_LOST && was_array(review)))
        review_add(review, &(Finding){&RULE_SLOT_AS_ARRAY, flow->uses & AS_ARRAY ? CHANGE : DEPENDS, .subjects = {code},
                                      .node = read, .detail = flow});
}

static void review_table(Review *review, Str name, bool is_scoped) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (program_in_template(&document->program, access) ||
            project_receiver(review->arena, document, access).is_instance == FACT_NO)
            continue;
        if (is_scoped) REVIEW_FIND(review, RULE_SCOPED_SLOTS, CHANGE, access, NO_SUBJECT);
        JsNodeVec reads = {0};
        find_slot_reads(review->arena, access, &reads);
        for (uint32_t j = 0; j < reads.len; j++) review_read(review, reads.items[j], is_scoped);
    }
}

static void review(Review *review) {
    review_table(review, STR("$slots"), false);
    review_table(review, STR("$scopedSlots"), true);
}

const RuleFamily FAMILY_SCRIPT_SLOTS = {RULES(&RULE_SLOT_AS_ARRAY, &RULE_SLOT_WRITE, &RULE_SCOPED_SLOTS), review};
