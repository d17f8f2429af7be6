/* What the JSX plugins of the two versions read differently. */
#include "tools/migrate/rules/script/render/render.h"

/* ---- Tags ---- */

static const JsNode *tag_of(const JsNode *element) { return js_child(element, JS_ROLE_CALLEE); }

static bool is_element(const JsNode *element) {
    return js_is(tag_of(element), JS_JSX_NAME) && !project_may_be_component(tag_of(element)->text);
}

/* The name of a built-in component that the file does not bind, or STR_NONE. */
static Str built_in_of(Arena *arena, const JsNode *element) {
    const JsNode *tag = tag_of(element);
    return js_is(tag, JS_JSX_NAME) || (js_is(tag, JS_IDENTIFIER) && !js_name_of(tag)) ? built_in_named(arena, tag->text)
                                                                                      : STR_NONE;
}

static const JsNode *attribute_named(const JsNode *element, Str name) {
    JS_EACH(attribute, element, JS_ROLE_ATTRIBUTE)
    if (attribute->kind == JS_JSX_ATTRIBUTE && str_equal(attribute->first->text, name)) return attribute;
    return NULL;
}

static Refusal mend_built_in(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *tag = finding->node, *element = tag->parent;
    Str name = built_in_of(change_arena(change), element),
        local = change_import(change, document, STR("vue"), name, name);
    if (!ascii_is_upper(local.ptr[0])) return "the component's name is taken";
    change_replace(change, document, tag->span, local);
    if (STR_IS(name, "TransitionGroup") && !attribute_named(element, STR("tag")))
        change_insert(change, document, tag->span.end, STR(" tag=\"span\""));
    uint32_t end = element->span.end - 1;
    while (is_html_space(document->text.ptr[end - 1])) end--;
    if (document->text.ptr[end - 1] != '/') change_replace(change, document, span_of(end - tag->text.len, end), local);
    return NULL;
}

static const Rule RULE_JSX_BUILT_IN = {
    .info = {.name = "jsx-built-in",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "JSX must import `Transition` and `KeepAlive`",
             .explanation = "Vue 3 does not register its built-in components, so JSX that names one renders an element "
                            "of that name.",
             .language = "jsx",
             .before = "export default { name: 'Fade', props: [], render() { return <transition><p /></transition> } }",
             .after = "import { Transition } from 'vue'\nexport default { name: 'Fade', props: [], render() { return "
                      "<Transition><p /></Transition> } }"},
    .vue2 = "renders its own `{0}`",
    .vue3 = "renders an element of that name",
    .help = "import the component from `vue`",
    .mend = mend_built_in,
    .flags = VUE3_ONLY,
};

/* ---- Attributes ---- */

/* What follows a group's name in `domPropsValue` or `dom-props-value`, or STR_NONE. */
static Str after_prefix(Arena *arena, Str name, Str prefix) {
    Str dashed = STR_CAT(arena, prefix, STR("-"));
    if (str_starts_with(name, dashed)) return str_from(name, dashed.len);
    if (!str_starts_with(name, prefix) || name.len == prefix.len || !ascii_is_upper(name.ptr[prefix.len]))
        return STR_NONE;
    char first = ascii_lower(name.ptr[prefix.len]);
    return STR_CAT(arena, (Str){&first, 1}, str_from(name, prefix.len + 1));
}

static bool is_group(Str name) {
    return STR_IS(name, "attrs") || STR_IS(name, "props") || STR_IS(name, "domProps") || STR_IS(name, "on") ||
           STR_IS(name, "nativeOn");
}

/* How Vue 3's plugin wants an attribute to be spelled, or STR_NONE if it can stay. */
static Str new_spelling(Arena *arena, const JsNode *attribute) {
    static const Str PLAIN[] = {STR_INIT("domProps"), STR_INIT("attrs"), STR_INIT("props")};
    Str name = attribute->first->text, event = after_prefix(arena, name, STR("nativeOn"));
    if (event.len) return STR_CAT(arena, STR("on:"), event);
    if (STR_STARTS(name, "on-"))
        return listener_key(arena, str_from(name, strlen("on-")), is_element(attribute->parent));
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++)
        if (after_prefix(arena, name, PLAIN[i]).len) return after_prefix(arena, name, PLAIN[i]);
    if (STR_IS(name, "scopedSlots")) return STR("v-slots");
    return STR_IS(name, "refInFor") ? STR("ref_for") : STR_NONE;
}

/* The second argument of the helper, with its comma. */
static Str type_argument(Change *change, const Document *document, const JsNode *element) {
    const JsNode *tag = tag_of(element);
    Arena *arena = change_arena(change);
    if (is_element(element))
        return STR_CAT(arena, STR(", "), change_string(change, document, tag->span.start, tag->text));
    return js_name_of(tag) ? STR_CAT(arena, STR(", "), tag->text) : STR("");
}

static Refusal mend_spread(Change *change, const Document *document, const JsNode *spread) {
    const JsNode *data = script_follow(spread->first);
    if (data->kind != JS_OBJECT) return NO_REWRITE;
    JS_EACH_CHILD(entry, data) {
        Str key = js_key_text(entry);
        if (!is_data_key(key) || STR_IS(key, "scopedSlots") || STR_IS(key, "directives") || STR_IS(key, "slot"))
            return "the object has more than attributes, props and listeners";
    }
    Arena *arena = change_arena(change);
    change_wrap(change, document, spread->first->span,
                STR_CAT(arena, change_use_helper(change, document, &HELPER_FLAT_PROPS), STR("(")),
                STR_CAT(arena, type_argument(change, document, spread->parent), STR(")")));
    return NULL;
}

static Refusal mend_group(Change *change, const Document *document, const JsNode *attribute) {
    const JsNode *container = js_child(attribute, JS_ROLE_VALUE);
    if (!js_is(container, JS_JSX_CONTAINER) || !container->first) return NO_REWRITE;
    Arena *arena = change_arena(change);
    change_replace(change, document, (Span){attribute->span.start, container->span.start + 1},
                   STR_CAT(arena, STR("{..."), change_use_helper(change, document, &HELPER_FLAT_PROPS), STR("({ "),
                           attribute->first->text, STR(": ")));
    change_replace(change, document, (Span){container->span.end - 1, container->span.end},
                   STR_CAT(arena, STR(" }"), type_argument(change, document, attribute->parent), STR(")}")));
    return NULL;
}

static Refusal mend_attribute(Change *change, const Finding *finding) {
    const JsNode *attribute = finding->node;
    if (attribute->kind == JS_SPREAD) return mend_spread(change, finding->document, attribute);
    if (is_group(attribute->first->text)) return mend_group(change, finding->document, attribute);
    Str name = new_spelling(change_arena(change), attribute);
    if (!name.ptr) return "it takes another structure under Vue 3";
    if (attribute_named(attribute->parent, name)) return "the tag already has an attribute of the new name";
    change_replace(change, finding->document, attribute->first->span, name);
    return NULL;
}

static const Rule RULE_JSX_ATTRIBUTE = {
    .info = {.name = "jsx-attribute",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "JSX attributes are flat props",
             .explanation =
                 "Vue 2's JSX plugin sorts `on-click`, `nativeOnClick`, `domPropsInnerHTML`, `slot`, "
                 "`scopedSlots` and spread data objects into the parts of a vnode's data. Vue 3's passes each "
                 "on under the name that it has.",
             .language = "jsx",
             .before = "export default { props: ['go'], render() { return <a on-click={this.go} /> } }",
             .after = "export default { props: ['go'], render() { return <a onClick={this.go} /> } }"},
    .vue2 = "reads `{0}` as a part of the vnode's data",
    .vue3 = "takes it for an attribute or a prop of that name",
    .help = "write `onClick`, `innerHTML` and `v-slots`, and spread flat objects",
    .mend = mend_attribute,
    .flags = VUE3_ONLY | IF_CERTAIN,
    .refusal = "the source does not show the form of the object",
};

/* ---- The review ---- */

static void review_spread(Review *review, const JsNode *spread) {
    const Document *document = review->document;
    const JsNode *data = script_follow(spread->first), *entry = old_data_entry(data, is_element(spread->parent));
    bool is_flattened = data->kind == JS_CALL && is_helper(review->arena, document, data->first, &HELPER_FLAT_PROPS);
    if (entry)
        REVIEW_FIND(review, RULE_JSX_ATTRIBUTE, CHANGE, spread, js_key_text(entry));
    else if (data->kind != JS_OBJECT && !is_flattened && document->generation == GENERATION_VUE2)
        REVIEW_FIND(review, RULE_JSX_ATTRIBUTE, DEPENDS, spread, str_span(document->text, spread->span));
}

static void review_attribute(Review *review, const JsNode *attribute) {
    const JsNode *element = attribute->parent;
    Str name = attribute->first->text;
    bool names_slot = STR_IS(name, "slot") && js_is(element->parent, JS_JSX) && !is_element(element->parent);
    bool is_old =
        names_slot || is_group(name) || STR_IS(name, "directives") || new_spelling(review->arena, attribute).ptr;
    /* Under Vue 3 a component may have a prop of such a name, and a custom element has slots of its own. */
    bool is_telling = STR_STARTS(name, "nativeOn") || STR_STARTS(name, "domProps") || STR_IS(name, "scopedSlots") ||
                      (is_element(element) && STR_STARTS(name, "on-"));
    const Document *oldest = review->before ? review->before : review->document;
    if (is_old && (is_telling || oldest->generation != GENERATION_VUE3))
        REVIEW_FIND(review, RULE_JSX_ATTRIBUTE, CHANGE, attribute, name);
}

/* A project may have React's JSX too. */
static bool is_vues(const Document *document, const JsNode *element) {
    const Definition *definition = definition_around(&document->program, element);
    const Component *component = definition ? project_component_of(document, definition) : NULL;
    if (document->kind == DOCUMENT_COMPONENT || (component && component->is_vue != FACT_NO)) return true;
    for (const JsNode *function = script_function_around(element); function;
         function = script_function_around(function))
        if (JS_IS_NAMED(js_child(function, JS_ROLE_PARAMETER), "h")) return true;
    return false;
}

static void review(Review *review) {
    const JsNodeVec *elements = &review->document->program.jsx;
    for (uint32_t i = 0; i < elements->len; i++) {
        const JsNode *element = elements->items[i];
        if (!is_vues(review->document, element)) continue;
        if (built_in_of(review->arena, element).ptr)
            REVIEW_FIND(review, RULE_JSX_BUILT_IN, CHANGE, tag_of(element), tag_of(element)->text);
        JS_EACH(attribute, element, JS_ROLE_ATTRIBUTE)
        (attribute->kind == JS_SPREAD ? review_spread : review_attribute)(review, attribute);
    }
}

const RuleFamily FAMILY_SCRIPT_JSX = {RULES(&RULE_JSX_ATTRIBUTE, &RULE_JSX_BUILT_IN), review};
