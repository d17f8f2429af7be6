/* `<component :is>` with the name of an element that a component has too. */
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/rules/script/render/render.h"

enum { MOST_NODES_SEARCHED = 400 };

static Refusal mend_name(Change *change, const Finding *finding) {
    Str helper = STR_NONE;
    Refusal refusal = reach_helper(change, finding->document, finding->node, &HELPER_AS_ELEMENT, &helper);
    change_wrap(change, finding->document, finding->node->span, STR_CAT(change_arena(change), helper, STR("(")),
                STR(")"));
    return refusal;
}

static const Rule RULE_ELEMENT_NAME = {
    .info = {.name = "element-name-taken",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`:is` finds a component before an element",
             .explanation =
                 "To Vue 2 `button` is always the element. Vue 3 first looks for a component named `button` or "
                 "`Button`. A component of that name then renders itself without end.",
             .language = "vue",
             .before = "<template><component :is=\"to ? 'a' : 'button'\" /></template>\n"
                       "<script>export default { name: 'Button', props: ['to'] }</script>",
             .after = "<template><component :is=\"to ? 'a' : 'button'\" /></template>\n"
                      "<script>export default { name: 'BaseButton', props: ['to'] }</script>"},
    .vue2 = "renders the element `{0}`",
    .vue3 = "renders the component of that name",
    .help = "give the component a name that no element has",
    .mend = mend_name,
    .flags = VUE3_ONLY | EITHER_WAY,
};

static bool is_result(const JsNode *string) {
    const JsNode *parent = string->parent;
    return !parent || string->role == JS_ROLE_THEN || string->role == JS_ROLE_ELSE || string->role == JS_ROLE_BODY ||
           parent->kind == JS_RETURN || parent->kind == JS_PROPERTY || parent->op == JS_OP_OR ||
           parent->op == JS_OP_NULLISH;
}

/* The first such name that the code spells, or STR_NONE. */
static Str taken_name_in(Arena *arena, const Document *template, const JsNode *root) {
    size_t budget = MOST_NODES_SEARCHED;
    for (const JsNode *node = root; node && budget--; node = js_next(node, root)) {
        if (node->kind != JS_STRING || !is_result(node) || project_may_be_component(node->text)) continue;
        Registered found = project_registered(arena, template, MEMBER_COMPONENT, node->text);
        if (!ascii_is_upper(node->text.ptr[0]) && (found.is_global || found.is_local == FACT_YES)) return node->text;
    }
    return STR_NONE;
}

static const JsNode *declared_value(const Component *component, Str name) {
    const Member *member = component_member(component, MEMBER_PROP, name, NULL);
    if (member) return member->default_value;
    member = component_member(component, MEMBER_COMPUTED, name, NULL);
    if (!member) member = component_member(component, MEMBER_DATA, name, NULL);
    return member ? member->value : NULL;
}

static void review_choice(Review *review, const JsNode *code) {
    const Document *template = review->document;
    if (STR_IS(script_called(code), ELEMENT_HELPER)) return;
    Str name = taken_name_in(review->arena, template, code);
    for (const JsNode *node = code; node && !name.ptr; node = js_next(node, code))
        if (node->kind == JS_IDENTIFIER && node->role != JS_ROLE_KEY && node->role != JS_ROLE_TEST && !js_name_of(node))
            name = taken_name_in(review->arena, template, declared_value(template->links->component, node->text));
    if (name.ptr) REVIEW_FIND(review, RULE_ELEMENT_NAME, CHANGE, code, name);
}

static void review(Review *review) {
    const Markup *markup = review->document->markup;
    for (uint32_t i = 0; markup && i < markup->nodes.len; i++) {
        const Node *tag = markup->nodes.items[i];
        const JsNode *code = IS_TAG(tag, "component") ? document_code(review->document, ATTRIBUTE(tag, ":is")) : NULL;
        if (code) review_choice(review, code);
    }
}

const RuleFamily FAMILY_SCRIPT_ELEMENT_NAMES = {RULES(&RULE_ELEMENT_NAME), review};
