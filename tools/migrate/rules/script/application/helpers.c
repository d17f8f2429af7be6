/* The code that --fix adds for instances made by hand, and for code that stands outside any application. */
#include "tools/migrate/rules/script/application/global_api.h"

#define NEEDS(...) ((const Helper *const[]){__VA_ARGS__, NULL})
#define FROM_VUE(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Helper APPLICATION = {"application", .code = "let application;"};
static const Helper REGISTRATIONS = {"registrations", .code = "const registrations = [];"};

const Helper HELPER_SHARE_APP = {
    "shareApp",
    "// A plugin. It lets code outside the application reach what is registered there, as `Vue` did.\n"
    "export function shareApp(app) {\n"
    "\tapplication = app;\n"
    "\tregistrations.forEach((register) => register(app));\n"
    "}",
    .needs = NEEDS(&APPLICATION, &REGISTRATIONS)};

const Helper HELPER_WITH_APP = {"withApp",
                                "// Registers something on the application, at once or as soon as there is one.\n"
                                "export function withApp(register) {\n"
                                "\tregistrations.push(register);\n"
                                "\tif (application) register(application);\n"
                                "}",
                                .needs = NEEDS(&APPLICATION, &REGISTRATIONS)};

const Helper HELPER_GLOBAL_PROPERTIES = {"globalProperties",
                                         "// What was on `Vue.prototype`.\n"
                                         "export function globalProperties() {\n"
                                         "\treturn application ? application.config.globalProperties : {};\n"
                                         "}",
                                         .needs = NEEDS(&APPLICATION)};

static const Helper CONTAINERS = {"containers", .code = "const containers = new WeakMap();"};
static const Helper PROTOTYPES = {"prototypes", .code = "const prototypes = new WeakMap();"};

const Helper HELPER_PROTOTYPE_OF = {"prototypeOf",
                                    "// What each instance that createInstance makes of a component starts with.\n"
                                    "export function prototypeOf(component) {\n"
                                    "\tif (!prototypes.has(component)) prototypes.set(component, {});\n"
                                    "\treturn prototypes.get(component);\n"
                                    "}",
                                    .needs = NEEDS(&PROTOTYPES)};

const Helper HELPER_CREATE_INSTANCE = {
    "createInstance",
    "// Makes an instance and mounts it, as `new Component(options).$mount(el)` did. It takes the\n"
    "// place of the element, or else stands outside the page until its `$el` is put there.\n"
    "export function createInstance(component, options = {}, el = options.el || component.el) {\n"
    "\tconst { name, setup, __scopeId } = component;\n"
    "\tconst parts = [component, options].map((part) => {\n"
    "\t\tconst { data } = part;\n"
    "\t\treturn data && typeof data === 'object' ? { ...part, data: () => data } : part;\n"
    "\t});\n"
    "\tconst base = {\n"
    "\t\tbeforeCreate() {\n"
    "\t\t\tObject.assign(this, prototypes.get(component));\n"
    "\t\t},\n"
    "\t\trender: () => null,\n"
    "\t};\n"
    "\tconst mixins = [base, ...parts];\n"
    "\tconst vnode = h(\n"
    "\t\t{\n"
    "\t\t\tname,\n"
    "\t\t\tsetup,\n"
    "\t\t\t__scopeId,\n"
    "\t\t\tmixins,\n"
    "\t\t},\n"
    "\t\t{ ...component.propsData, ...options.propsData },\n"
    "\t);\n"
    "\tconst parent = options.parent || component.parent;\n"
    "\tif (parent) vnode.appContext = { ...parent.$.appContext, provides: parent.$.provides };\n"
    "\t// eslint-disable-next-line no-underscore-dangle\n"
    "\telse if (application) vnode.appContext = application._context;\n"
    "\n"
    "\tconst container = document.createElement('div');\n"
    "\tconst place = typeof el === 'string' ? document.querySelector(el) : el;\n"
    "\tif (place) place.replaceWith(container);\n"
    "\trender(vnode, container);\n"
    "\tcontainer.replaceWith(...container.childNodes);\n"
    "\tcontainers.set(vnode.component.proxy, container);\n"
    "\treturn vnode.component.proxy;\n"
    "}",
    NEEDS(&APPLICATION, &CONTAINERS, &PROTOTYPES), FROM_VUE("h", "render")};

const Helper HELPER_MOUNT_INSTANCE = {
    "mountInstance", .code = "// In place of a later `$mount(el)`: shows what has changed since createInstance.\n"
                             "export function mountInstance(instance, el) {\n"
                             "\tconst place = typeof el === 'string' ? document.querySelector(el) : el;\n"
                             "\tinstance.$.update();\n"
                             "\tif (place) place.replaceWith(instance.$el);\n"
                             "\treturn instance;\n"
                             "}"};

const Helper HELPER_DESTROY_INSTANCE = {
    "destroyInstance",
    "// Ends an instance that createInstance made. Its element stays where it is, as after `$destroy()`.\n"
    "export function destroyInstance(instance) {\n"
    "\tconst container = containers.get(instance);\n"
    "\tif (!container) return;\n"
    "\tconst element = instance.$el;\n"
    "\tconst { parentNode, nextSibling } = element;\n"
    "\tcontainers.delete(instance);\n"
    "\tinstance.$.subTree.transition = null;\n"
    "\trender(null, container);\n"
    "\tif (parentNode) parentNode.insertBefore(element, nextSibling);\n"
    "}",
    NEEDS(&CONTAINERS), FROM_VUE("render")};

static bool has_globals(Arena *arena, const Document *document) {
    const Program *program = &document->program;
    JsNodeVec sites = registration_sites(arena, document);
    for (uint32_t i = 0; i < sites.len; i++)
        if (!STR_IS(js_key_text(sites.items[i]), "config")) return true;
    bool registers = program_accesses(program, STR("use")).len || program_accesses(program, STR("component")).len ||
                     program_accesses(program, STR("directive")).len || program_accesses(program, STR("mixin")).len;
    return program_accesses(program, STR("globalProperties")).len || (registers && application_of(arena, document));
}

bool package_has_globals(Arena *arena, const Document *document) {
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++)
        if (has_globals(arena, beside.items[i])) return true;
    return false;
}

static bool needs_application(Arena *arena, Map *statics, const Document *document, const Document *sharer) {
    if (is_helper_module(document))
        return map_find(&document->program.exports, str_of(HELPER_CREATE_INSTANCE.name)) ||
               map_find(&document->program.exports, str_of(HELPER_GLOBAL_PROPERTIES.name));
    const JsNodeVec *constructions = &document->links->constructions;
    for (uint32_t i = 0; i < constructions->len; i++)
        if (is_made_by_hand(arena, document, constructions->items[i])) return true;
    if (needs_shared_application(arena, document, sharer)) return true;
    const JsName *vue = imported_vue(document);
    for (uint32_t i = 0; vue && i < vue->references.len; i++)
        if (member_taken(vue->references.items[i]) &&
            reads_plugin_static(arena, statics, document, member_taken(vue->references.items[i])))
            return true;
    return false;
}

bool is_application_shared(Change *change, const Document *document) {
    const DocumentVec *beside = document->links->neighbours;
    void **module = change_memo(change, &HELPER_SHARE_APP, beside);
    for (uint32_t i = 0; !*module && i <= beside->len; i++)
        if (i == beside->len || is_helper_module(beside->items[i]))
            *module = i == beside->len ? (void *)document : beside->items[i];
    const Document *found = *module;
    return is_helper_module(found) && map_find(&found->program.exports, str_of(HELPER_SHARE_APP.name));
}

bool package_shares_application(Arena *arena, const Document *document) {
    Map statics = {0};
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++)
        if (needs_application(arena, &statics, beside.items[i], document)) return package_has_globals(arena, document);
    return false;
}
