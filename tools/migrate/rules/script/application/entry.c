/* Gives the entry file's application to the code that used `Vue` in its place: in that file, and in the modules that
 * register things when they are imported. It waits for the round in which the root has become createApp(). */
#include "core/base/buf.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/rules/script/application/global_api.h"

typedef struct {
    Change *change;
    Arena *arena;
    const Document *document;
    const JsNode *creation; /* the call of createApp */
} Entry;

/* The statements of a module that go into a function. */
typedef struct {
    const Document *document;
    JsNodeVec sites;
    const JsNode *first, *last;
} Installer;
typedef VEC(Installer) InstallerVec;

static bool contains(Span outer, const JsNode *node) {
    return node->span.start >= outer.start && node->span.end <= outer.end;
}

/* `Vue.use(Vuex)` and its kin are dropped instead. */
static bool is_movable(Arena *arena, const Document *document, const JsNode *site) {
    return vue_source(arena, document, site->first) == VUE_IMPORTED && !refuse_registration(arena, document, site) &&
           !is_obsolete_plugin(arena, document, site);
}

static JsNodeVec movable_sites(Arena *arena, const Document *document) {
    JsNodeVec all = registration_sites(arena, document), sites = {0};
    for (uint32_t i = 0; i < all.len; i++)
        if (is_movable(arena, document, all.items[i])) VEC_PUSH(arena, &sites, all.items[i]);
    return sites;
}

/* ---- The modules ---- */

static bool runs_on_import(const JsNode *site) {
    JsKind kind = top_statement(site)->kind;
    for (const JsNode *function = script_function_around(site); function; function = script_function_around(function)) {
        Str called = function->role == JS_ROLE_ARGUMENT ? script_called(function->parent) : STR_NONE;
        if (!STR_IS(called, "forEach") && !STR_IS(called, "map") && !STR_IS(called, "each")) return false;
    }
    return kind == JS_EXPRESSION_STATEMENT || kind == JS_IF || (kind >= JS_FOR && kind <= JS_FOR_OF);
}

/* What stands between the registrations goes into the function with them, so it must serve nothing else. */
static bool can_enclose(const Installer *installer) {
    Span span = {installer->first->span.start, installer->last->span.end};
    for (const JsNode *statement = installer->first; statement != installer->last->next; statement = statement->next) {
        if (statement->kind == JS_IMPORT || statement->kind == JS_EXPORT || statement->kind == JS_EXPORT_DEFAULT)
            return false;
        for (const JsNode *node = statement; node; node = js_next(node, statement)) {
            if (node->kind == JS_AWAIT && !script_function_around(node)) return false;
            const JsName *name = js_name_of(node);
            bool is_set = name && js_is_written(node) && !contains(span, name->declaration);
            if (is_set && !script_function_around(node)) return false;
            for (uint32_t i = 0; name && name->declaration == node && i < name->references.len; i++)
                if (!contains(span, name->references.items[i])) return false;
        }
    }
    return true;
}

static Installer installer_of(Arena *arena, const Document *module) {
    Installer installer = {.document = module};
    JsNodeVec sites =
        module->kind == DOCUMENT_SCRIPT && imported_vue(module) ? movable_sites(arena, module) : (JsNodeVec){0};
    for (uint32_t i = 0; i < sites.len; i++) {
        if (!runs_on_import(sites.items[i])) continue;
        installer.last = top_statement(sites.items[i]);
        if (!installer.first) installer.first = installer.last;
    }
    if (!installer.first || !can_enclose(&installer)) return installer;
    for (uint32_t i = 0; i < sites.len; i++)
        if (contains((Span){installer.first->span.start, installer.last->span.end}, sites.items[i]))
            VEC_PUSH(arena, &installer.sites, sites.items[i]);
    return installer;
}

static bool imports_at_once(Arena *arena, const Document *importer, const Document *module) {
    for (uint32_t i = 0; i < importer->program.imports.len; i++) {
        const ProgramImport *import = &importer->program.imports.items[i];
        if (import->node->kind != JS_CALL && project_import(arena, importer, import->specifier) == module) return true;
    }
    return false;
}

/* The entry file that imports a module, through any others; NULL if there is none, or several are. */
static const Document *entry_above(Arena *arena, const Document *module) {
    const Document *entry = NULL;
    DocumentVec pending = {0};
    Map seen = {0};
    for (uint32_t next = 0;; module = pending.items[next++]) {
        for (uint32_t i = 0; i < module->links->importers.len; i++) {
            Document *importer = module->links->importers.items[i];
            if (importer->links->is_test || map_find(&seen, importer->path) ||
                !imports_at_once(arena, importer, module))
                continue;
            map_add(arena, &seen, importer->path);
            VEC_PUSH(arena, &pending, importer);
            if (!has_root(arena, importer) && !application_of(arena, importer)) continue;
            if (entry) return NULL;
            entry = importer;
        }
        if (next == pending.len) return entry;
    }
}

/* In the order in which the modules run. */
static InstallerVec installers_below(const Entry *entry) {
    typedef struct {
        const Document *module;
        uint32_t next;
    } Visit;
    Arena *arena = entry->arena;
    InstallerVec installers = {0};
    VEC(Visit) path = {0};
    Map seen = {0};
    map_add(arena, &seen, entry->document->path);
    VEC_PUSH(arena, &path, (Visit){entry->document, 0});
    while (path.len) {
        const Document *module = VEC_LAST(&path).module;
        if (VEC_LAST(&path).next < module->program.imports.len) {
            const ProgramImport *import = &module->program.imports.items[VEC_LAST(&path).next++];
            const Document *inner =
                import->node->kind == JS_CALL ? NULL : project_import(arena, module, import->specifier);
            if (inner && map_add(arena, &seen, inner->path)) VEC_PUSH(arena, &path, (Visit){inner, 0});
        } else if (--path.len && module->is_judged) {
            Installer installer = installer_of(arena, module);
            if (installer.sites.len && entry_above(arena, module) == entry->document)
                VEC_PUSH(arena, &installers, installer);
        }
    }
    return installers;
}

static Str free_name(const Document *document) {
    return !is_name_in_use(document, STR("app"))      ? STR("app")
           : !is_name_in_use(document, STR("vueApp")) ? STR("vueApp")
                                                      : STR("theVueApp");
}

static bool is_in_text(const JsNode *root, uint32_t at) {
    for (const JsNode *node = root; node;
         node = node->span.start < at && at < node->span.end ? js_next(node, root) : js_skip(node, root))
        if ((node->kind == JS_TEMPLATE_TEXT || node->kind == JS_STRING) && node->span.start <= at &&
            at <= node->span.end)
            return true;
    return false;
}

static void enclose(const Entry *entry, const Installer *installer, Str name) {
    Change *change = entry->change;
    const Document *module = installer->document;
    Str application = free_name(module), text = module->text;
    uint32_t start = installer->first->span.start, end = installer->last->span.end;
    Str parameter = module->program.is_typescript
                        ? STR_CAT(entry->arena, application, STR(": "), IMPORT_FROM_VUE(change, module, "App"))
                        : application;
    change_insert(change, module, start,
                  CHANGE_CODE(change, module, start, "export function %0(%1) {\n\t", name, parameter));
    Str level = CHANGE_CODE(change, module, start, "\t", STR_NONE);
    const JsNode *statement = installer->first;
    for (uint32_t at = start + 1; at < end; at++) {
        while (statement->span.end <= at) statement = statement->next;
        if (text.ptr[at - 1] == '\n' && !is_line_end_at(text, at) && !is_in_text(statement, at))
            change_insert(change, module, at, level);
    }
    move_to_application(change, module, installer->sites, application, level);
    while (!is_line_end_at(text, end) && (!installer->last->next || end < installer->last->next->span.start)) end++;
    change_insert(change, module, end, CHANGE_CODE(change, module, start, "\n}", STR_NONE));
}

/* `installFilters` for filters.js and for filters/index.js. */
static Str installer_name(const Entry *entry, const Document *module, Map *taken) {
    Str path = str_slice(module->path, 0, str_find_last_byte(module->path, '.'));
    if (STR_ENDS(path, "/index")) path.len -= strlen("/index");
    Buf name = buf_new(entry->arena, path.len);
    BUF_PUT(&name, "install");
    for (size_t start = str_find_last_byte(path, '/') + 1, i = start; i < path.len; i++)
        if (ascii_is_word(path.ptr[i]))
            buf_put_char(&name, i == start || !ascii_is_word(path.ptr[i - 1]) ? ascii_upper(path.ptr[i]) : path.ptr[i]);
    Str stem = buf_finish(&name), free = stem;
    for (int number = 2;
         is_name_in_use(module, free) || is_name_in_use(entry->document, free) || !map_add(entry->arena, taken, free);
         number++) {
        name = buf_new(entry->arena, stem.len);
        buf_printf(&name, "%.*s%d", STR_ARG(stem), number);
        free = buf_finish(&name);
    }
    return free;
}

static Str import_installer(const Entry *entry, const Document *module, Str name) {
    const Document *document = entry->document;
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (import->node->kind != JS_IMPORT || project_import(entry->arena, document, import->specifier) != module)
            continue;
        if (js_child(import->node, JS_ROLE_ITEM))
            return change_import(entry->change, document, import->specifier, name, name);
        change_insert(entry->change, document, import->node->first->span.start,
                      STR_CAT(entry->arena, STR("{ "), name, STR(" } from ")));
        return name;
    }
    return change_import(entry->change, document, specifier_between(entry->arena, document, module), name, name);
}

/* ---- The entry file ---- */

/* The call, with the `.use(shareApp)` that must come before all else. */
static const JsNode *creation_with_sharing(const Entry *entry) {
    const JsNode *use = method_call(entry->creation, STR("use"));
    return use && is_helper(entry->arena, entry->document, script_argument(use), &HELPER_SHARE_APP) ? use
                                                                                                    : entry->creation;
}

/* The variable at the top of the file that holds the application, or NULL. */
static const JsName *variable_of(const Entry *entry) {
    const JsNode *value = entry->creation;
    while (method_call(value, STR("use"))) value = method_call(value, STR("use"));
    const JsName *name = name_given_to(value);
    return name && name->scope->kind == JS_PROGRAM ? name : NULL;
}

static bool may_run_again(const JsNode *creation) {
    static const Str ONCE[] = {STR_INIT("DOMContentLoaded"), STR_INIT("load"), STR_INIT("deviceready")};
    for (const JsNode *node = creation; node; node = node->parent) {
        const JsNode *call = js_is_function(node) && node->role == JS_ROLE_ARGUMENT ? node->parent : NULL;
        Str called = script_called(call);
        bool listens = STR_IS(called, "addEventListener") || STR_IS(called, "on");
        if (listens && !(js_is(script_argument(call), JS_STRING) && STR_IN(script_argument(call)->text, ONCE)))
            return true;
        if (STR_IS(called, "forEach") || STR_IS(called, "map") || (node->kind >= JS_FOR && node->kind <= JS_DO_WHILE))
            return true;
        if (js_is_function(node) && js_is(top_statement(node), JS_EXPORT) && !script_function_around(node)) return true;
    }
    return false;
}

/* Whether the call means the same when it is made at the top of the file, before a statement. */
static bool can_hoist(const JsNode *call, const JsNode *before) {
    for (const JsNode *node = call; node; node = js_next(node, call)) {
        const JsNode *function = script_function_around(node);
        bool is_eager = !function || !contains(call->span, function);
        if (is_eager && (node->kind == JS_AWAIT || node->kind == JS_THIS)) return false;
        const JsName *name = js_name_of(node);
        if (!name || contains(call->span, name->declaration)) continue;
        if (name->scope->kind != JS_PROGRAM) return false;
        bool is_ready = name->kind == JS_NAME_IMPORT || name->kind == JS_NAME_FUNCTION ||
                        (name->declaration->span.end <= before->span.start && !name->is_reassigned);
        if (is_eager && !is_ready) return false;
    }
    return true;
}

static void copy_outdented(const Entry *entry, uint32_t at, const JsNode *call) {
    Str text = entry->document->text, indentation = indentation_at(text, call->span.start);
    uint32_t start = call->span.start;
    for (uint32_t end = start + 1; end < call->span.end && indentation.len; end++) {
        if (text.ptr[end - 1] != '\n' || !str_starts_with(str_from(text, end), indentation) || is_in_text(call, end))
            continue;
        change_copy(entry->change, entry->document, at, (Span){start, end});
        start = end + (uint32_t)indentation.len;
    }
    change_copy(entry->change, entry->document, at, (Span){start, call->span.end});
}

/* Declares the application as early as it can be, which is no later than `limit`. Gives where the calls that follow
 * it go, or zero. */
static uint32_t declare(const Entry *entry, const JsNode *limit, Str name) {
    const Document *document = entry->document;
    const JsNode *call = creation_with_sharing(entry), *place = limit->parent->first;
    for (const JsNode *statement = place; statement != limit; statement = statement->next)
        if (statement->kind == JS_IMPORT) place = statement->next;
    if (!can_hoist(call, place)) place = limit;
    if (!can_hoist(call, place)) return 0;
    uint32_t at = start_with_comments(document, place);
    change_insert(entry->change, document, at, STR_CAT(entry->arena, STR("const "), name, STR(" = ")));
    copy_outdented(entry, at, call);
    change_insert(entry->change, document, at, CHANGE_CODE(entry->change, document, at, ";\n", STR_NONE));
    change_replace(entry->change, document, call->span, name);
    return at;
}

static Refusal mend_all(const Entry *entry) {
    Change *change = entry->change;
    const Document *document = entry->document;
    JsNodeVec sites = movable_sites(entry->arena, document);
    InstallerVec installers = installers_below(entry);
    const JsNode *limit = top_statement(entry->creation);
    bool is_late = sites.len && sites.items[0]->span.start < entry->creation->span.start;
    if (is_late) limit = top_statement(sites.items[0]);
    const JsName *variable = is_late ? NULL : variable_of(entry);
    Str name = variable ? variable->declaration->text : free_name(document), calls = STR("");
    uint32_t at = variable ? limit->span.end : declare(entry, limit, name);
    if (!at) return "the application is made too late, or more than once, for this to come before it";
    Map taken = {0};
    for (uint32_t i = 0; i < installers.len; i++) {
        Str function = installer_name(entry, installers.items[i].document, &taken);
        enclose(entry, &installers.items[i], function);
        calls = CHANGE_CODE(change, document, limit->span.start, variable ? "%0\n%1(%2);" : "%0%1(%2);\n", calls,
                            import_installer(entry, installers.items[i].document, function), name);
    }
    change_insert(change, document, at, variable ? calls : CHANGE_CODE(change, document, at, "%0\n", calls));
    move_to_application(change, document, sites, name, STR(""));
    return NULL;
}

/* Which entry file hands its application to a document, and to which part of it. */
typedef struct {
    const Document *entry;  /* may be NULL */
    const JsNode *creation; /* NULL until that has its createApp() */
    Span span;
} Reach;

/* Whether the file makes one application, once. Only then can one variable stand for it. */
static bool starts_once(Arena *arena, const Document *entry) {
    const JsNode *creation = application_of(arena, entry);
    for (uint32_t i = 0; i < entry->links->constructions.len; i++) {
        if (!root_of(arena, entry, entry->links->constructions.items[i]).target) continue;
        if (creation) return false;
        creation = entry->links->constructions.items[i];
    }
    return creation && !may_run_again(creation);
}

static Reach reach_of(Arena *arena, const Document *document) {
    const JsNode *creation = application_of(arena, document);
    if (starts_once(arena, document)) return (Reach){document, creation, span_of(0, document->text.len)};
    Installer installer = installer_of(arena, document);
    const Document *entry = installer.sites.len ? entry_above(arena, document) : NULL;
    if (!entry || !starts_once(arena, entry)) return (Reach){0};
    return (Reach){entry, application_of(arena, entry), {installer.first->span.start, installer.last->span.end}};
}

/* The whole call or assignment that a site begins, if that is a statement of its own; otherwise NULL. */
static const JsNode *registering_expression(const JsNode *site) {
    const JsNode *target = STR_IS(js_key_text(site), "filter") ? NULL : member_taken(site);
    const JsNode *whole = target && target->role == JS_ROLE_LEFT ? target->parent
                          : STR_IS(js_key_text(site), "filter")  ? NULL
                                                                 : access_call(site);
    for (const JsNode *node = whole; node; node = js_next(node, whole))
        if (node->kind == JS_AWAIT || node->kind == JS_YIELD) return NULL;
    return whole && statement_of(whole) ? whole : NULL;
}

bool needs_shared_application(Arena *arena, const Document *module, const Document *entry) {
    JsNodeVec sites = movable_sites(arena, module);
    Reach reach = sites.len ? reach_of(arena, module) : (Reach){0};
    for (uint32_t i = 0; i < sites.len && reach.entry != module; i++) {
        const JsNode *site = sites.items[i];
        if ((reads_global_property(site) || registering_expression(site)) &&
            !(reach.entry == entry && contains(reach.span, site)))
            return true;
    }
    return false;
}

static Refusal mend_through_helper(Change *change, const Document *document, const JsNode *site) {
    Arena *arena = change_arena(change);
    const JsNode *whole = registering_expression(site);
    if (!whole && !reads_global_property(site))
        return "the application is out of this code's reach: move it into a plugin";
    if (!is_application_shared(change, document)) return NOT_SHARED;
    if (!whole) {
        change_replace(change, document, site->span,
                       STR_CAT(arena, change_use_helper(change, document, &HELPER_GLOBAL_PROPERTIES), STR("()")));
        return NULL;
    }
    Str name = free_name(document);
    bool assigns = whole->kind == JS_ASSIGNMENT;
    change_wrap(change, document, whole->span,
                STR_CAT(arena, change_use_helper(change, document, &HELPER_WITH_APP), STR("(("), name,
                        assigns ? STR(") => { ") : STR(") => ")),
                assigns ? STR_CAT(arena, CHANGE_CODE(change, document, whole->span.end, ";", STR_NONE), STR(" })"))
                        : STR(")"));
    move_to_application(change, document, (JsNodeVec){&site, 1, 1}, name, STR(""));
    return NULL;
}

Refusal mend_in_entry(Change *change, const Document *document, const JsNode *site) {
    Arena *arena = change_arena(change);
    void **memo = change_memo(change, &HELPER_WITH_APP, document);
    if (!*memo) {
        *memo = ARENA_NEW(arena, Reach);
        *(Reach *)*memo = reach_of(arena, document);
    }
    const Reach *reach = *memo;
    if (!reach->entry || !contains(reach->span, site)) return mend_through_helper(change, document, site);
    if (!reach->creation) return "the root instance has to become an application first";
    if (change_is_shared(change, &HELPER_GLOBAL_PROPERTIES, reach->entry)) return NULL;
    return mend_all(&(Entry){change, arena, reach->entry, reach->creation});
}
