/* The fields of a vnode, and `$vnode`. */
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/rules/script/render/render.h"

enum { MOST_DEPTH = 4 };

#define NO_COUNTERPART "Vue 3's vnodes have nothing that is known to do the same here"

/* ---- Fields ---- */

/* The helper has `propsData` and `Ctor.options`. The name in the parent's template is lost. */
static bool reads_known_options(const JsNode *options, int depth) {
    const JsNode *member = member_of(options), *outer = js_with_casts(options), *parent = outer->parent;
    const JsName *name = variable_holding(options);
    if (member) {
        if (STR_IS(js_key_text(member), "Ctor")) return STR_IS(js_key_text(member_of(member)), "options");
        return STR_IS(js_key_text(member), "propsData") && !js_is_written(member) &&
               !(member_of(member) && js_is_written(member_of(member)));
    }
    if (depth > MOST_DEPTH || !parent) return false;
    for (uint32_t i = 0; name && i < name->references.len; i++)
        if (!reads_known_options(name->references.items[i], depth + 1)) return false;
    if (name || outer->role == JS_ROLE_TEST || parent->kind == JS_UNARY) return true;
    if (parent->kind == JS_ARROW)
        return STR_IS(script_called(parent->parent), "filter") || STR_IS(script_called(parent->parent), "some");
    if (parent->kind != JS_BINARY) return false;
    return parent->op > JS_OP_AND || (parent->op == JS_OP_AND && outer->role == JS_ROLE_LEFT) ||
           reads_known_options(parent, depth + 1);
}

static const Helper *helper_for(const JsNode *access) {
    Str name = js_key_text(access);
    if (access->kind != JS_MEMBER || js_is_written(access)) return NULL;
    if (STR_IS(name, "tag")) return &HELPER_TAG_OF;
    if (STR_IS(name, "text")) return &HELPER_TEXT_OF;
    if (STR_IS(name, "children")) return &HELPER_CHILD_NODES_OF;
    return STR_IS(name, "componentOptions") && reads_known_options(access, 0) ? &HELPER_COMPONENT_OPTIONS_OF : NULL;
}

bool can_mend_vnode_fields(const Flow *flow) {
    for (uint32_t i = 0; i < flow->fields.len; i++)
        if (!helper_for(flow->fields.items[i])) return false;
    return true;
}

Refusal mend_vnode_field(Change *change, const Document *document, const JsNode *access) {
    const Helper *helper = helper_for(access);
    Str name = STR_NONE;
    Refusal refusal = helper ? reach_helper(change, document, access, helper, &name) : NO_COUNTERPART;
    if (refusal) return refusal;
    change_wrap(change, document, access->span, STR_CAT(change_arena(change), name, STR("(")), STR(")"));
    change_erase(change, document, (Span){change_operand_span(document, access->first).end, access->span.end});
    return NULL;
}

/* Without a flow, the object is not surely a vnode. Code that needs more than the helpers have is left whole. */
static Refusal mend_field(Change *change, const Finding *finding) {
    const Flow *flow = finding->detail;
    if (!flow || !can_mend_vnode_fields(flow)) return NO_COUNTERPART;
    return flow->uses & FLOW_COUNTED ? COUNTS_WHITESPACE : mend_vnode_field(change, finding->document, finding->node);
}

static const Rule RULE_VNODE_FIELD = {
    .info = {.name = "vnode-field",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "A field that Vue 3's vnodes do not have",
             .explanation =
                 "`tag`, `text`, `data`, `elm`, `context`, `componentOptions` and `componentInstance` are "
                 "undefined. Vue 3 has the tag or the component in `type`, a text in `children`, the data in "
                 "`props`, the element in `el` and the instance in `component.proxy`.",
             .language = "js",
             .before = "import { h } from 'vue'\nexport const tag = h('p').tag",
             .after = "import { h } from 'vue'\nexport const tag = h('p').type"},
    .vue2 = "has `{0}` on a vnode",
    .vue3 = "does not, so it is undefined",
    .help = "read `type`, `props`, `children`, `el` or `component`",
    .mend = mend_field,
    .flags = VUE3_ONLY,
};

static void report_field(Review *review, const JsNode *access, const Flow *flow) {
    review_add(review, &(Finding){&RULE_VNODE_FIELD,
                                  CHANGE,
                                  js_child(access, JS_ROLE_KEY)->span,
                                  {js_key_text(access)},
                                  .node = access,
                                  .detail = flow});
}

void report_vnode_fields(Review *review, const Flow *flow) {
    /* Code for Vue 3 that looks in `children` finds the texts there, and only tries `text` in vain. */
    bool finds_texts = !review->old_project && review->document->generation == GENERATION_VUE3 && flow->children.len;
    for (uint32_t i = 0; i < flow->fields.len; i++)
        if (!finds_texts || !STR_IS(js_key_text(flow->fields.items[i]), "text"))
            report_field(review, flow->fields.items[i], flow);
}

static bool is_reported(const Review *review, const JsNode *access) {
    for (uint32_t i = 0; i < review->findings.len; i++)
        if (review->findings.items[i].node == access) return true;
    return false;
}

/* In a component these names need no more proof. The vnode that a directive is given has a rule of its own. */
static void review_telling_field(Review *review, Str name) {
    const Program *program = &review->document->program;
    JsNodeVec accesses = program_accesses(program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access);
        const Definition *definition = definition_around(program, access);
        const Component *component = definition ? project_component_of(review->document, definition) : NULL;
        const JsName *holder = js_name_of(object);
        bool is_directives = holder && holder->kind == JS_NAME_PARAMETER && index_in_role(holder->declaration) == 2;
        if (!component || component->is_vue != FACT_YES || access->kind == JS_IDENTIFIER || is_directives) continue;
        if (js_is(script_follow(object), JS_OBJECT) || (object && definition_of_instance(program, object))) continue;
        bool is_of_slots = program_accesses(program, STR("$slots")).len ||
                           program_accesses(program, STR("$vnode")).len || render_function_of(component);
        if (is_of_slots && !is_reported(review, access)) report_field(review, access, NULL);
    }
}

/* ---- $vnode ---- */

static bool is_own_vnode(Arena *arena, const Document *document, const JsNode *access) {
    return !program_in_template(&document->program, access) &&
           project_receiver(arena, document, access).is_instance != FACT_NO;
}

static Refusal mend_own_read(Change *change, const Document *document, const JsNode *access) {
    const JsNode *member = member_of(access), *parent = access->parent;
    Str name = js_key_text(member);
    bool is_guard = parent->kind == JS_BINARY && parent->op == JS_OP_AND && access->role == JS_ROLE_LEFT;
    if (access->kind != JS_MEMBER || access->flags & JS_COMPUTED || (member ? js_is_written(member) : !is_guard))
        return NO_COUNTERPART;
    change_replace(change, document, access->last->span, STR("$.vnode"));
    if (is_guard || STR_IS(name, "key")) return NULL;
    if (!STR_IS(name, "context") || member->flags & JS_COMPUTED)
        return STR_IS(name, "children") ? NO_COUNTERPART : mend_vnode_field(change, document, member);
    change_replace(change, document, member->last->span, STR("ctx?.proxy"));
    return NULL;
}

/* One read often guards the next, so a file's are mended together. */
static Refusal mend_own_vnode(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    if (change_is_shared(change, finding->rule, document)) return NULL;
    JsNodeVec accesses = program_accesses(&document->program, STR("$vnode"));
    Refusal refusal = NULL;
    for (uint32_t i = 0; !refusal && i < accesses.len; i++)
        if (is_own_vnode(change_arena(change), document, accesses.items[i]))
            refusal = mend_own_read(change, document, accesses.items[i]);
    return refusal;
}

static const Rule RULE_OWN_VNODE = {
    .info = {.name = "own-vnode",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`$vnode` is gone",
             .explanation =
                 "Vue 3 keeps the vnode that stands for a component in `$.vnode`, with other fields. Its class "
                 "and style are in `$attrs`.",
             .language = "js",
             .before = "export default { computed: { id() { return this.$vnode.key } } }",
             .after = "export default { computed: { id() { return this.$.vnode.key } } }"},
    .vue2 = "has `$vnode`",
    .vue3 = "does not, so it is undefined",
    .help = "use `$attrs`, `$parent` or `$.vnode`",
    .mend = mend_own_vnode,
    .flags = VUE3_ONLY,
};

static void review(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$vnode"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (is_own_vnode(review->arena, document, access))
            REVIEW_FIND(review, RULE_OWN_VNODE, CHANGE, access, NO_SUBJECT);
    }
    review_telling_field(review, STR("componentOptions"));
    review_telling_field(review, STR("componentInstance"));
}

const RuleFamily FAMILY_SCRIPT_VNODE_FIELDS = {RULES(&RULE_VNODE_FIELD, &RULE_OWN_VNODE), review};
