/* Orders the steps of linking, and finds documents by path. */
#include <stdlib.h>

#include "core/base/buf.h"
#include "tools/migrate/libraries/packages.h"
#include "tools/migrate/project/directives.h"
#include "tools/migrate/project/index.h"
#include "tools/migrate/project/routes.h"
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/project/style/transitions.h"

Str project_normal_path(Arena *arena, Str path) {
    Buf out = buf_new(arena, path.len + 1);
    size_t floor = 0; /* what is before this cannot be taken back */
    if (STR_STARTS(path, "/")) buf_put_char(&out, '/'), floor = 1;
    for (size_t start = 0, end; start < path.len; start = end + 1) {
        end = str_find_byte(path, '/', start);
        if (end == STR_NOT_FOUND) end = path.len;
        Str part = str_slice(path, start, end);
        if (!part.len || STR_IS(part, ".")) continue;
        if (STR_IS(part, "..") && out.len > floor) {
            size_t slash = str_find_last_byte(buf_str(&out), '/');
            out.len = slash == STR_NOT_FOUND || slash < floor ? floor : slash;
            continue;
        }
        if (out.len && out.ptr[out.len - 1] != '/') buf_put_char(&out, '/');
        buf_put(&out, part);
        if (STR_IS(part, "..")) floor = out.len;
    }
    return buf_finish(&out);
}

Str path_in(Arena *arena, Str folder, Str path) {
    while (STR_STARTS(path, "/")) path = str_from(path, 1);
    return project_normal_path(arena, STR_CAT(arena, folder, path));
}

Str folder_in(Arena *arena, Str folder, Str path) {
    path = path_in(arena, folder, path);
    return !path.len || STR_ENDS(path, "/") ? path : STR_CAT(arena, path, STR("/"));
}

bool folder_go_up(Str *folder) {
    static const char UPWARDS[] = "../../../../../../../../../../../../../../../../";
    bool is_above_base = !folder->len || STR_ENDS(*folder, "../");
    if (STR_IS(*folder, "/") || (is_above_base && folder->len >= strlen(UPWARDS))) return false;
    *folder =
        is_above_base ? (Str){UPWARDS, folder->len + strlen("../")} : folder_of(str_slice(*folder, 0, folder->len - 1));
    return true;
}

Document *project_document(const duovue_project *project, Str path) {
    return project && project->graph ? map_get(&project->graph->by_path, path) : NULL;
}

DocumentVec graph_documents_under(const Graph *graph, Str folder) {
    const DocumentVec *all = &graph->project->documents;
    uint32_t start = 0, end = all->len;
    while (start < end) {
        uint32_t middle = start + (end - start) / 2;
        if (str_compare(all->items[middle]->path, folder) < 0)
            start = middle + 1;
        else
            end = middle;
    }
    while (end < all->len && str_starts_with(all->items[end]->path, folder)) end++;
    return start == end ? (DocumentVec){0} : (DocumentVec){all->items + start, end - start, end - start};
}

static bool has_any(Str text, const Str *marks, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (find_rare(text, marks[i], 0) != STR_NOT_FOUND) return true;
    return false;
}

/* Only the path inside its package counts, since a whole project may stand in a folder called `tests`. */
static bool is_test(const Document *document) {
    static const Str IN_NAME[] = {STR_INIT(".spec."), STR_INIT(".test."), STR_INIT(".stories."), STR_INIT(".story."),
                                  STR_INIT(".cy.")};
    static const Str ANYWHERE[] = {STR_INIT("__tests__/"), STR_INIT("__mocks__/"), STR_INIT(".storybook/")};
    static const Str AT_TOP[] = {STR_INIT("test"), STR_INIT("tests"), STR_INIT("cypress"), STR_INIT("spec")};
    const Package *package = document->links->package;
    Str path = document->path;
    if (document->kind == DOCUMENT_SCRIPT && STR_IS(without_extension(file_name_of(path)), "test")) return true;
    if (has_any(file_name_of(path), IN_NAME, COUNT_OF(IN_NAME)) || has_any(path, ANYWHERE, COUNT_OF(ANYWHERE)))
        return true;
    if (document->kind != DOCUMENT_SCRIPT || (package && !str_starts_with(path, package->folder))) return false;
    path = str_from(path, package ? package->folder.len : 0);
    size_t slash = str_find_byte(path, '/', 0);
    return slash != STR_NOT_FOUND && STR_IN(str_slice(path, 0, slash), AT_TOP);
}

static bool configures_build(const Document *document) {
    static const Str TOOLS[] = {STR_INIT("webpack"),      STR_INIT("vite.config."),    STR_INIT("vue.config."),
                                STR_INIT("nuxt.config."), STR_INIT("quasar.conf"),     STR_INIT("rollup.config."),
                                STR_INIT("rspack."),      STR_INIT("rsbuild.config."), STR_INIT("gridsome.config.")};
    return document->kind == DOCUMENT_SCRIPT && has_any(file_name_of(document->path), TOOLS, COUNT_OF(TOOLS));
}

static void adopt(Graph *graph, Document *document) {
    document->project = graph->project;
    document->links = ARENA_NEW(graph->arena, DocumentLinks);
    VEC_PUSH(graph->arena, &graph->documents, document);
}

static int compare_paths(const void *a, const void *b) {
    return str_compare((*(Document *const *)a)->path, (*(Document *const *)b)->path);
}

static void list_documents(Graph *graph) {
    DocumentVec *documents = &graph->project->documents;
    if (documents->len) qsort(documents->items, documents->len, sizeof(Document *), compare_paths);
    EACH_DOCUMENT(document, *documents) {
        adopt(graph, document);
        map_set(graph->arena, &graph->by_path, document->path, document);
        if (configures_build(document)) VEC_PUSH(graph->arena, &graph->settings, document);
    }
    EACH_DOCUMENT(document, *documents) {
        Document *template = document->template;
        if (template && template != document) adopt(graph, template);
    }
}

static void group_by_package(Graph *graph) {
    Map groups = {0};
    EACH_DOCUMENT(document, graph->documents) {
        DocumentVec *group = address_get(&groups, document->links->package);
        if (!group)
            address_set(graph->arena, &groups, document->links->package, group = ARENA_NEW(graph->arena, DocumentVec));
        document->links->neighbours = group;
        document->links->is_test = is_test(document);
        if (!document->links->is_test && document->host == document) VEC_PUSH(graph->arena, group, document);
    }
}

void project_link(duovue_project *project) {
    Graph *graph = ARENA_NEW(&project->arena, Graph);
    *graph = (Graph){.arena = &project->arena, .project = project};
    project->graph = graph;
    project->packages = (PackageVec){0};
    project->components = (ComponentVec){0};
    list_documents(graph);
    link_packages(graph);
    group_by_package(graph);
    link_generations(graph);
    link_modules(graph);
    link_aliases(graph);
    link_imports(graph);
    link_builds(graph);
    link_components(graph);
    link_registrations(graph);
    link_auto_imports(graph);
    link_custom_elements(graph);
    link_uses(graph);
    link_conduct(graph);
    link_prevailing_generation(graph);
    link_passages(graph);
    project->styles = index_styles(graph->arena, &project->documents);
    project->transitions = index_transitions(graph->arena, &project->documents);
    project->directives = index_directives(graph->arena, &project->documents);
    link_generations(graph);
    project->routes = index_routes(graph->arena, &project->documents);
    link_shared_values(project);
    link_foreign_tags(project);
    project->is_linked = true;
}
