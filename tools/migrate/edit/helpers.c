/* The one module that --fix adds to a package, for what Vue 3 has no spelling for. */
#include "core/base/buf.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/migrate/edit/planned.h"
#include "tools/migrate/project/index.h"

#define MODULE_NAME "vue-migration"

static const char HEADING[] = "// What this project used of Vue 2 that Vue 3 no longer has. It was added by duovue.\n"
                              "// Edit it freely, and delete each part once nothing imports it.\n";

bool is_helper_module(const Document *document) {
    Str name = str_from(document->path, path_folder(document->path).len);
    return STR_IS(name, MODULE_NAME ".js") || STR_IS(name, MODULE_NAME ".ts");
}

bool is_helper(Arena *arena, const Document *document, const JsNode *node, const Helper *helper) {
    Origin origin = project_origin(arena, document, node);
    if (!origin.document || !origin.node || !is_helper_module(origin.document)) return false;
    const JsNode *exported = map_get(&origin.document->program.exports, str_of(helper->name));
    return exported && exported->span.start <= origin.node->span.start && origin.node->span.end <= exported->span.end;
}

/* ---- Its place ---- */

static bool is_neighbour(const Document *document, const Document *user) {
    return document->is_judged && document->links->package == user->links->package &&
           (document->kind == DOCUMENT_COMPONENT || document == user);
}

/* Those of the user's package are among them. */
static DocumentVec documents_near(const duovue_project *project, const Document *user) {
    const Package *package = user->links->package;
    bool is_inside = package && !STR_ENDS(package->folder, "../");
    return graph_documents_under(project->graph, is_inside ? package->folder : STR(""));
}

/* The folder that holds the package's components: its `src` if some are there, so that a few strays do not count. */
static Document *new_module(Arena *arena, const duovue_project *project, const Document *user) {
    Str sources = STR_CAT(arena, user->links->package ? user->links->package->folder : STR(""), STR("src/"));
    const Document *sample = user;
    Str folder = path_folder(user->path), source_folder = STR_NONE;
    int typescript = 0;
    DocumentVec near = documents_near(project, user);
    EACH_DOCUMENT(document, near) {
        if (!document->is_judged || document->links->package != user->links->package) continue;
        if (str_starts_with(document->path, sources)) {
            source_folder = path_common_folder(document->path, source_folder.ptr ? source_folder : document->path);
            sample = document;
        }
        if (!is_neighbour(document, user)) continue;
        folder = path_common_folder(folder, document->path);
        typescript += document->program.is_typescript ? 1 : -1;
    }
    if (source_folder.ptr) folder = source_folder;
    Str name = typescript > 0 ? STR(MODULE_NAME ".ts") : STR(MODULE_NAME ".js");
    Str below = str_from(sample->path, folder.len), shown = STR_CAT(arena, project->folder, folder);
    if (str_ends_with(sample->shown, below)) shown = str_slice(sample->shown, 0, sample->shown.len - below.len);
    Document *module = ARENA_NEW(arena, Document);
    *module = (Document){path_join(arena, folder, name),
                         path_join(arena, shown, name),
                         STR(""),
                         DOCUMENT_SCRIPT,
                         .is_judged = true,
                         .host = module,
                         .generation = GENERATION_VUE3};
    return module;
}

static const Document *module_for(Plan *plan, const Document *user) {
    MapEntry *entry = map_entry(plan->arena, &plan->helper_modules, address_key(&user->links->package), NULL);
    if (entry->value) return entry->value;
    DocumentVec near = documents_near(plan->project, user);
    EACH_DOCUMENT(document, near)
    if (!entry->value && document->links->package == user->links->package && is_helper_module(document))
        entry->value = document;
    if (!entry->value) entry->value = new_module(plan->lasting, plan->project, user);
    return entry->value;
}

Str specifier_between(Arena *arena, const Document *user, const Document *module) {
    size_t shared = path_common_folder(module->path, user->path).len;
    Buf way = buf_new(arena, module->path.len);
    for (size_t i = shared; i < user->path.len; i++)
        if (user->path.ptr[i] == '/') BUF_PUT(&way, "../");
    if (!way.len) BUF_PUT(&way, "./");
    buf_put(&way, str_slice(module->path, shared, str_find_last_byte(module->path, '.')));
    return buf_finish(&way);
}

/* ---- Its parts ---- */

static bool declares(const Document *module, Str name) {
    const JsNode *script = module->program.plain.root;
    for (const JsNode *node = script; node; node = js_next(node, script))
        if (js_is_named(node, name) && js_name_of(node) && js_name_of(node)->scope == script) return true;
    return false;
}

static void request_helper(Change *change, const Document *module, const Helper *helper) {
    Part *part = change_part(change, module);
    for (uint32_t i = 0; i < part->requests.len; i++)
        if (part->requests.items[i]->helper == helper) return;
    if (declares(module, str_of(helper->name))) return;
    change_request(change, module, &(Request){REQUEST_HELPER, .helper = helper});
    for (const Helper *const *need = helper->needs; need && *need; need++) request_helper(change, module, *need);
    for (const char *const *name = helper->from_vue; name && *name; name++)
        change_import(change, module, STR("vue"), str_of(*name), str_of(*name));
}

Str change_use_helper(Change *change, const Document *document, const Helper *helper) {
    const Document *user = document->host, *module = module_for(change->plan, user);
    request_helper(change, module, helper);
    Str name = str_of(helper->name);
    return change_import(change, user, specifier_between(change_arena(change), user, module), name, name);
}

static void put_helper(Buf *out, Map *unwritten, const Setting *setting, const Helper *helper) {
    MapEntry *entry = map_find(unwritten, str_of(helper->name));
    if (!entry || !entry->value) return;
    entry->value = NULL;
    for (const Helper *const *need = helper->needs; need && *need; need++) put_helper(out, unwritten, setting, *need);
    Str code = str_trim_html(setting_format(out->arena, setting, helper->code, NULL));
    buf_put(out, setting_format(out->arena, setting, "\n%0\n", &code));
}

void write_helpers(Writing *writing, Str imports) {
    Arena *arena = writing->arena;
    const Document *module = writing->file->document;
    Setting setting = setting_in_new_script(&writing->file->manner);
    Map unwritten = {0};
    for (uint32_t i = 0; i < writing->requests.len; i++) {
        const Helper *helper = writing->requests.items[i]->helper;
        if (helper) map_set(arena, &unwritten, str_of(helper->name), (void *)helper);
    }
    Buf out = buf_new(arena, 1024);
    if (!module->text.len) {
        if (STR_ENDS(module->path, ".ts")) buf_put(&out, setting_format(arena, &setting, "// @ts-nocheck\n", NULL));
        buf_put(&out, setting_format(arena, &setting, HEADING, NULL));
        buf_put(&out, imports);
    }
    for (uint32_t i = 0; i < unwritten.len; i++)
        if (unwritten.items[i].value) put_helper(&out, &unwritten, &setting, unwritten.items[i].value);
    writing_insert(writing, (uint32_t)module->text.len, buf_str(&out));
}
