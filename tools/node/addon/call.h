/* One call from JavaScript: its session, its arguments, and the conversion of text both ways. */
#ifndef DUOVUE_TOOLS_NODE_ADDON_CALL_H
#define DUOVUE_TOOLS_NODE_ADDON_CALL_H

#define NAPI_VERSION 8
#include <node_api.h>

#include "core/base/buf.h"
#include "tools/node/addon/settings.h"

enum { MOST_ARGUMENTS = 8 };

/* What calls reuse. A hook that compiles again does so in another session. */
typedef struct {
    duovue_compiler *compiler;
    Arena arena; /* for one call's arguments and answer */
    SettingsCache settings;
} Session;

typedef struct Call {
    napi_env env;
    Session *session;
    Arena *arena;
    napi_value arguments[MOST_ARGUMENTS];
    napi_value (*body)(struct Call *call);
    napi_value answer;
} Call;

/* The first argument is the session. Running out of memory inside `body` throws. */
napi_value call_run(napi_env env, napi_callback_info info, napi_value (*body)(Call *call));

/* A copy in `arena`, or STR_NONE for anything but a string. */
Str text_from_js(napi_env env, Arena *arena, napi_value value);
/* `undefined` for STR_NONE. */
napi_value text_to_js(napi_env env, Str text);
napi_value throw_text(Call *call, Str message);

static inline Str text_argument(Call *call, size_t index) {
    return text_from_js(call->env, call->arena, call->arguments[index]);
}

uint32_t number_argument(Call *call, size_t index);
/* NULL for anything but a function. */
napi_value function_argument(Call *call, size_t index);

napi_value addon_compile(Call *call);
napi_value addon_split(Call *call);
napi_value addon_deindent(Call *call);
napi_value addon_diff(Call *call);
napi_value addon_fix(Call *call);
napi_value addon_project(Call *call);

#endif
