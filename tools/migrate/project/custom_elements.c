/* The tags that are web components rather than Vue's. */
#include "core/base/buf.h"
#include "core/base/glob.h"
#include "tools/migrate/project/index.h"

#define ELEMENTS(package, glob) \
    { STR_INIT(package), STR_INIT(glob) }

/* A package's name that ends in a slash stands for its whole scope. */
static const struct {
    Str package, glob;
} KNOWN[] = {
    ELEMENTS("@ionic/", "ion-*"),
    ELEMENTS("@modus/ionic-vue", "ion-*"),
    ELEMENTS("@shoelace-style/", "sl-*"),
    ELEMENTS("@awesome.me/webawesome", "wa-*"),
    ELEMENTS("@material/web", "md-*"),
    ELEMENTS("@material/", "mwc-*"),
    ELEMENTS("@ui5/", "ui5-*"),
    ELEMENTS("@vaadin/", "vaadin-*"),
    ELEMENTS("@microsoft/fast-components", "fast-*"),
    ELEMENTS("@fluentui/web-components", "fluent-*"),
    ELEMENTS("@esri/calcite-components", "calcite-*"),
    ELEMENTS("@spectrum-web-components/", "sp-*"),
    ELEMENTS("@carbon/web-components", "cds-*"),
    ELEMENTS("@cds/core", "cds-*"),
    ELEMENTS("@vscode/webview-ui-toolkit", "vscode-*"),
    ELEMENTS("@google/model-viewer", "model-viewer"),
    ELEMENTS("@polymer/", "paper-*"),
    ELEMENTS("@polymer/", "iron-*"),
    ELEMENTS("aframe", "a-*"),
};

static void add_glob(Graph *graph, Str before, Str text, Str after) {
    if (text.ptr) VEC_PUSH(graph->arena, &graph->custom_elements, STR_CAT(graph->arena, before, text, after));
    graph->has_unread_custom_elements |= !text.ptr;
}

static void read_packages(Graph *graph, const Map *names) {
    for (uint32_t i = 0; i < names->len; i++) {
        for (size_t j = 0; j < COUNT_OF(KNOWN); j++) {
            Str name = names->items[i].key, known = KNOWN[j].package;
            bool matches = STR_ENDS(known, "/") ? str_starts_with(name, known) : str_equal(name, known);
            if (matches && !str_in(KNOWN[j].glob, graph->custom_elements.items, graph->custom_elements.len))
                add_glob(graph, STR(""), KNOWN[j].glob, STR(""));
        }
    }
}

/* Plain text with anchors and `.*` makes a glob. Other patterns stay unread. */
static void read_pattern(Graph *graph, const JsNode *regex) {
    Str pattern = str_slice(regex->text, 1, str_find_last_byte(regex->text, '/'));
    bool has_start = STR_STARTS(pattern, "^"), has_end = STR_ENDS(pattern, "$"), is_plain = true;
    Buf glob = buf_new(graph->arena, pattern.len);
    for (size_t i = has_start; i < pattern.len - has_end; i++) {
        Str rest = str_from(pattern, i);
        bool is_any = STR_STARTS(rest, ".*") || STR_STARTS(rest, ".+");
        i += is_any || STR_STARTS(rest, "\\-");
        is_plain &= is_any || ascii_is_word(pattern.ptr[i]) || pattern.ptr[i] == '-';
        buf_put(&glob, is_any ? STR("*") : str_slice(pattern, i, i + 1));
    }
    add_glob(graph, has_start ? STR("") : STR("*"), is_plain ? buf_finish(&glob) : STR_NONE,
             has_end ? STR("") : STR("*"));
}

static void read_item(Graph *graph, const Document *document, const JsNode *item) {
    const JsNode *value = project_origin(graph->arena, document, item).node;
    if (js_is(value, JS_REGEX))
        read_pattern(graph, value);
    else
        add_glob(graph, STR(""), js_string_value(graph->arena, value), STR(""));
}

static void read_list(Graph *graph, const Document *document, const JsNode *expression) {
    Origin list = project_origin(graph->arena, document, expression);
    graph->has_unread_custom_elements |= !js_is(list.node, JS_ARRAY);
    JS_EACH(item, js_is(list.node, JS_ARRAY) ? list.node : NULL, JS_ROLE_ITEM) {
        bool keeps_earlier = item->kind == JS_SPREAD && STR_IS(js_key_text(item->first), "ignoredElements");
        if (!keeps_earlier) read_item(graph, list.document, item);
    }
}

/* One alternative of what isCustomElement returns. */
static void read_test(Graph *graph, const Document *document, const JsNode *test) {
    Arena *arena = graph->arena;
    Str method = script_called(test), text = project_string(arena, document, script_argument(test));
    const JsNode *object = test->kind == JS_CALL ? js_child(js_unwrap(test->first), JS_ROLE_OBJECT) : NULL;
    if (js_is(test, JS_BINARY) && (test->op == JS_OP_STRICT_EQUAL || test->op == JS_OP_EQUAL))
        read_item(graph, document, test->first->kind == JS_STRING ? test->first : test->last);
    else if (STR_IS(method, "test"))
        read_item(graph, document, object);
    else if (STR_IS(method, "includes") && !text.ptr)
        read_list(graph, document, object);
    else if (STR_IS(method, "startsWith") || STR_IS(method, "includes"))
        add_glob(graph, STR_IS(method, "includes") ? STR("*") : STR(""), text, STR("*"));
    else
        graph->has_unread_custom_elements = true;
}

static void read_predicate(Graph *graph, const Document *document, const JsNode *expression) {
    Origin function = project_origin(graph->arena, document, expression);
    const JsNode *test = js_is_function(function.node) ? script_returned(function.node) : NULL;
    for (; js_is(test, JS_BINARY) && test->op == JS_OP_OR; test = test->first)
        read_test(graph, function.document, test->last);
    if (test) read_test(graph, function.document, test);
    graph->has_unread_custom_elements |= !test;
}

static void read_setting(Graph *graph, const Document *document, const JsNode *node) {
    const JsNode *list = setting_value(node, STR("ignoredElements"));
    const JsNode *predicate = setting_value(node, STR("isCustomElement"));
    if (list) read_list(graph, document, list);
    if (predicate) read_predicate(graph, document, predicate);
}

static void read_accesses(Graph *graph, const Document *document, Str name) {
    JsNodeVec accesses = program_accesses(&document->program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access), *call = access_call(access);
        if (!object) continue;
        read_setting(graph, document, access->parent);
        if (STR_IS(name, "ignoredElements") && access->role == JS_ROLE_OBJECT &&
            STR_IS(js_key_text(access->parent), "push"))
            JS_EACH(item, access_call(access->parent), JS_ROLE_ARGUMENT) read_item(graph, document, item);
        bool is_registry = JS_IS_NAMED(object, "customElements") ||
                           (object->kind == JS_MEMBER && STR_IS(js_key_text(object), "customElements"));
        if (call && (is_registry || STR_IS(name, "customElement"))) read_item(graph, document, script_argument(call));
    }
}

void link_custom_elements(Graph *graph) {
    static const Str ACCESSES[] = {STR_INIT("ignoredElements"), STR_INIT("isCustomElement"), STR_INIT("define"),
                                   STR_INIT("customElement")};
    read_packages(graph, &graph->foreign);
    for (uint32_t i = 0; i < graph->project->packages.len; i++)
        read_packages(graph, &graph->project->packages.items[i]->dependencies);
    EACH_DOCUMENT(settings, graph->settings) EACH_SCRIPT_NODE(node, settings) read_setting(graph, settings, node);
    EACH_DOCUMENT(document, graph->documents) {
        for (size_t i = 0; i < COUNT_OF(ACCESSES) && !document->links->is_test; i++)
            read_accesses(graph, document, ACCESSES[i]);
    }
}

Fact graph_is_custom_element(const Graph *graph, Str tag) {
    if (name_matches_any_glob(tag, &graph->custom_elements)) return FACT_YES;
    return graph->has_unread_custom_elements && str_has_byte(tag, '-') ? FACT_UNKNOWN : FACT_NO;
}
