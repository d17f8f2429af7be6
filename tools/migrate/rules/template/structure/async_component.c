/* A function that loads a component, registered as if it were one. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Refusal mend_loader(Change *change, const Finding *finding);

static const Rule RULE_ASYNC_COMPONENT = {
    .info = {.name = "async-component",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A function that imports a component is no longer awaited",
             .explanation = "Vue 3 takes a function for a functional component, and renders the promise that it "
                            "returns as text. This is reported at the tag where the file's own script registers it "
                            "so, and otherwise at the function. A route's `component` stays as it is.",
             .before = "<template><div><sales-chart></sales-chart></div></template>\n<script>export default { "
                       "components: { SalesChart: () => import('./Chart.vue') } }</script>",
             .after = "<template><div><sales-chart></sales-chart></div></template>\n<script>\nimport { "
                      "defineAsyncComponent } from 'vue'\nexport default { components: { SalesChart: "
                      "defineAsyncComponent(() => import('./Chart.vue')) } }\n</script>"},
    .vue2 = "loads {0} and renders it",
    .vue3 = "renders the text [object Promise]",
    .help = "wrap the function in defineAsyncComponent",
    .mend = mend_loader,
};

void check_async_component(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *newer = pair->newer;
    if (newer->kind == TAG_COMPONENT && child_loads_lazily(side_self(&diff->newer), newer->name.text))
        FIND(diff, RULE_ASYNC_COMPONENT, CHANGE, newer->span, STR_CAT(diff->arena, STR("<"), newer->written, STR(">")));
}

static bool is_reported_at_tag(const Document *document, const JsNode *loader) {
    const Component *self = document->links->component;
    const Map *tags = self && self->template ? &self->template->links->tags : &(Map){0};
    if (!self || definition_around(&document->program, loader) != self->definition) return false;
    for (uint32_t i = 0; i < tags->len; i++) {
        const Registered *tag = tags->items[i].value;
        if (tag->is_local == FACT_YES && tag->loader.node == loader) return true;
    }
    return false;
}

static void review_loaders(Review *review) {
    const JsNodeVec *loaders = &review->document->links->loaders;
    for (uint32_t i = 0; i < loaders->len; i++)
        if (!is_reported_at_tag(review->document, loaders->items[i]))
            REVIEW_FIND(review, RULE_ASYNC_COMPONENT, CHANGE, loaders->items[i], STR("the component"));
}

/* () => ({ component, loading, error }) becomes { loader, loadingComponent, errorComponent }. */
static Refusal mend_loader_options(Change *change, const Document *document, const JsNode *loader,
                                   const JsNode *options) {
    if (loader->kind != JS_ARROW || js_child(loader, JS_ROLE_BODY) != options || js_child(loader, JS_ROLE_PARAMETER))
        return NO_REWRITE;
    JS_EACH(entry, options, JS_ROLE_ITEM) {
        Str key = js_key_text(entry);
        bool is_shown = STR_IS(key, "loading") || STR_IS(key, "error");
        if (entry->kind != JS_PROPERTY || (STR_IS(key, "component") && entry->flags & JS_SHORTHAND)) return NO_REWRITE;
        if (STR_IS(key, "component"))
            change_replace(change, document,
                           (Span){entry->span.start, change_operand_span(document, entry->last).start},
                           STR("loader: () => "));
        if (is_shown)
            change_replace(change, document, entry->first->span,
                           STR_CAT(change_arena(change), key, STR("Component"),
                                   entry->flags & JS_SHORTHAND ? STR(": ") : STR(""),
                                   entry->flags & JS_SHORTHAND ? key : STR("")));
    }
    change_replace(change, document, (Span){loader->span.start, options->span.start},
                   STR_CAT(change_arena(change), IMPORT_FROM_VUE(change, document, "defineAsyncComponent"), STR("(")));
    change_replace(change, document, (Span){options->span.end, loader->span.end}, STR(")"));
    return NULL;
}

/* Whether the variable that holds a loader is also used as the function that it is. */
static bool is_also_called(const JsNode *loader) {
    const JsName *name = loader->parent->kind == JS_DECLARATOR ? js_name_of(loader->parent->first) : NULL;
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *use = name->references.items[i];
        if (use->role == JS_ROLE_CALLEE && use->parent->kind == JS_CALL) return true;
        if (use->role == JS_ROLE_ARGUMENT && STR_IS(script_called(use->parent), "defineAsyncComponent")) return true;
    }
    return false;
}

static Refusal mend_loader(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *template = finding->document;
    Origin loader = {template, .node = finding->node};
    if (!loader.node)
        loader = project_registered(arena, template, MEMBER_COMPONENT,
                                    markup_node_at(template->markup, finding->span.start)->tag)
                     .loader;
    const JsNode *node = loader.node;
    if (!node || node->kind == JS_METHOD || node->flags & JS_DECLARATION) return NO_REWRITE;
    if (is_also_called(node)) return "the function is also called, and a component cannot be";
    if (change_is_shared(change, finding->rule, node)) return NULL;
    const JsNode *function = project_origin(arena, loader.document, node).node;
    const JsNode *returned = js_is_function(function) ? script_returned(function) : NULL;
    if (js_is(returned, JS_OBJECT))
        return function == node ? mend_loader_options(change, loader.document, node, returned) : NO_REWRITE;
    bool takes_callbacks = js_is_function(function) && js_child(function, JS_ROLE_PARAMETER) &&
                           !STR_IS(script_called(returned), "then") &&
                           !(js_is(returned, JS_CALL) && returned->first->kind == JS_IMPORT_CALLEE);
    Str key = node->parent->flags & JS_SHORTHAND ? STR_CAT(arena, node->text, STR(": ")) : STR("");
    change_wrap(change, loader.document, node->span,
                STR_CAT(arena, key, IMPORT_FROM_VUE(change, loader.document, "defineAsyncComponent"),
                        takes_callbacks ? STR("(() => new Promise(") : STR("(")),
                takes_callbacks ? STR("))") : STR(")"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_ASYNC_COMPONENT = {RULES(&RULE_ASYNC_COMPONENT), review_loaders};
