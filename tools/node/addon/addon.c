/* The addon's exports. All state is in sessions, so each worker thread has its own. */
#include <stdlib.h>

#include "tools/node/addon/call.h"

/* See node.mk. */
void *const __wrap_stdin = NULL;

static void close_session(napi_env env, void *data, void *hint) {
    (void)env, (void)hint;
    Session *session = data;
    duovue_compiler_free(session->compiler);
    arena_free(&session->arena);
    settings_free(&session->settings);
    free(session);
}

static napi_value open_session(napi_env env, napi_callback_info info) {
    (void)info;
    napi_value handle = NULL;
    Session *session = calloc(1, sizeof *session);
    if (session) session->compiler = duovue_compiler_new();
    if (session && session->compiler && napi_create_external(env, session, close_session, NULL, &handle) == napi_ok)
        return handle;
    if (session) close_session(env, session, NULL);
    napi_throw_range_error(env, NULL, "Out of memory.");
    return NULL;
}

static napi_value compile(napi_env env, napi_callback_info info) { return call_run(env, info, addon_compile); }
static napi_value split(napi_env env, napi_callback_info info) { return call_run(env, info, addon_split); }
static napi_value deindent_text(napi_env env, napi_callback_info info) { return call_run(env, info, addon_deindent); }
static napi_value diff(napi_env env, napi_callback_info info) { return call_run(env, info, addon_diff); }
static napi_value fix(napi_env env, napi_callback_info info) { return call_run(env, info, addon_fix); }
static napi_value project(napi_env env, napi_callback_info info) { return call_run(env, info, addon_project); }

NAPI_MODULE_INIT() {
    const napi_property_descriptor functions[] = {
        {.utf8name = "open", .method = open_session}, {.utf8name = "compile", .method = compile},
        {.utf8name = "split", .method = split},       {.utf8name = "deindent", .method = deindent_text},
        {.utf8name = "diff", .method = diff},         {.utf8name = "fix", .method = fix},
        {.utf8name = "project", .method = project},
    };
    return napi_define_properties(env, exports, COUNT_OF(functions), functions) == napi_ok ? exports : NULL;
}
