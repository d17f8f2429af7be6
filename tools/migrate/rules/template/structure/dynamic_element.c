/* `:is` with the name of an element, where a component has that name too. */
#include "tools/migrate/project/helper_names.h"
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Refusal mend_dynamic_element(Change *change, const Finding *finding);

static const Rule RULE_DYNAMIC_ELEMENT = {
    .info = {.name = "dynamic-element",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`:is` prefers a component to the element of its name",
             .explanation = "Given `'button'`, Vue 2 always rendered the element. Vue 3 first looks for a component "
                            "called `button` or `Button`, among those that are registered and in the `name` of the "
                            "one that is rendering. A component that finds itself renders without end.",
             .before = "<template><component :is=\"href ? 'a' : 'button'\">Go</component></template>\n"
                       "<script>export default { name: 'Button', props: ['href'] }</script>",
             .after = "<template><component :is=\"href ? 'a' : 'button'\">Go</component></template>\n"
                      "<script>export default { name: 'AppButton', props: ['href'] }</script>"},
    .vue2 = "renders the element <{0}>",
    .vue3 = "renders the component that has this name",
    .help = "rename that component, or give `:is` the node h('{0}')",
    .mend = mend_dynamic_element,
    .flags = EITHER_WAY | VUE3_ONLY,
};

static const Helper HELPER_AS_ELEMENT = {
    AS_ELEMENT_HELPER,
    "// For `:is`. Vue 3 would take these tags for the components that have their names.\n"
    "export function " AS_ELEMENT_HELPER "(type, ...tags) {\n"
    "\treturn tags.includes(type) ? h(type) : type;\n"
    "}",
    .from_vue = (const char *const[]){"h", NULL}};

static bool is_a_result(const JsNode *string) {
    const JsNode *holder = string->parent;
    if (!holder || holder->kind == JS_RETURN || holder->kind == JS_ARROW) return true;
    if (holder->kind == JS_BINARY) return holder->op <= JS_OP_AND;
    return holder->kind == JS_CONDITIONAL || holder->kind == JS_DECLARATOR || holder->kind == JS_ASSIGNMENT;
}

static void add_taken_names(Review *review, Map *names, const JsNode *code) {
    for (const JsNode *node = code; node; node = js_next(node, code)) {
        if (node->kind != JS_STRING || (node != code && !is_a_result(node)) || project_may_be_component(node->text))
            continue;
        Registered rival = project_registered(review->arena, review->document, MEMBER_COMPONENT, node->text);
        if (rival.is_local == FACT_YES || rival.is_global) map_add(review->arena, names, node->text);
    }
}

/* The elements that the code is seen to name, by itself or through the component's members. */
static Map taken_names(Review *review, const JsNode *code) {
    const Component *self = review->document->links->component;
    Map names = {0};
    add_taken_names(review, &names, code);
    for (const JsNode *node = code; node; node = js_next(node, code)) {
        if (node->kind != JS_IDENTIFIER || node->role == JS_ROLE_KEY || js_name_of(node)) continue;
        for (MemberKind kind = MEMBER_PROP; kind <= MEMBER_METHOD; kind++) {
            const Member *member = component_member(self, kind, node->text, NULL);
            if (member) add_taken_names(review, &names, kind == MEMBER_PROP ? member->default_value : member->value);
        }
    }
    return names;
}

static void review_dynamic_elements(Review *review) {
    const Markup *markup = review->document->markup;
    for (uint32_t i = 0; markup && i < markup->nodes.len; i++) {
        const JsNode *code = document_code(review->document, ATTRIBUTE(markup->nodes.items[i], ":is"));
        if (!code || STR_IS(script_called(code), AS_ELEMENT_HELPER)) continue;
        Map *names = ARENA_NEW(review->arena, Map);
        *names = taken_names(review, code);
        if (names->len)
            review_add(review, &(Finding){&RULE_DYNAMIC_ELEMENT, CHANGE, .subjects = {names->items[0].key},
                                          .node = code, .detail = names});
    }
}

static Refusal mend_dynamic_element(Change *change, const Finding *finding) {
    const Map *names = finding->detail;
    Span span = finding->node->span;
    Str helper, end = STR("");
    Refusal refusal = reach_helper(change, finding->document, finding->node, &HELPER_AS_ELEMENT, &helper);
    if (refusal || finding->node->kind == JS_SEQUENCE) return refusal ? refusal : NO_REWRITE;
    for (uint32_t i = 0; i < names->len; i++)
        end = STR_CAT(change_arena(change), end, STR(", "),
                      change_string(change, finding->document, span.start, names->items[i].key));
    change_wrap(change, finding->document, span, STR_CAT(change_arena(change), helper, STR("(")),
                STR_CAT(change_arena(change), end, STR(")")));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_DYNAMIC_ELEMENT = {RULES(&RULE_DYNAMIC_ELEMENT), review_dynamic_elements};
