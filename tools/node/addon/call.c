#include "tools/node/addon/call.h"

#include "core/base/unicode.h"

static void run_body(void *data) {
    Call *call = data;
    call->answer = call->body(call);
}

napi_value call_run(napi_env env, napi_callback_info info, napi_value (*body)(Call *call)) {
    Call call = {.env = env, .body = body};
    size_t count = MOST_ARGUMENTS;
    napi_get_cb_info(env, info, &count, call.arguments, NULL, NULL);
    if (napi_get_value_external(env, call.arguments[0], (void **)&call.session) != napi_ok) {
        napi_throw_type_error(env, NULL, "The first argument must be a session.");
        return NULL;
    }
    call.arena = &call.session->arena;
    duovue_status status = arena_guard(call.arena, run_body, &call);
    arena_reset(call.arena);
    if (status == DUOVUE_OK) return call.answer;
    napi_throw_range_error(env, NULL,
                           status == DUOVUE_LIMIT ? "The result passes the limit of 256 MiB." : "Out of memory.");
    return NULL;
}

Str text_from_js(napi_env env, Arena *arena, napi_value value) {
    size_t units = 0;
    /* Unlike the UTF-8 length, this one is known without a pass over the text. */
    if (napi_get_value_string_utf16(env, value, NULL, 0, &units) != napi_ok) return STR_NONE;
    /* Of a text past the size limit, only enough is taken for the library to refuse it. */
    size_t room = (units > DUOVUE_MAX_SOURCE_BYTES / 3 ? DUOVUE_MAX_SOURCE_BYTES + UTF8_MAX_BYTES : units * 3) + 1;
    Buf text = buf_new(arena, room);
    napi_get_value_string_utf8(env, value, text.ptr, room, &text.len);
    return buf_finish(&text);
}

napi_value text_to_js(napi_env env, Str text) {
    napi_value value = NULL;
    if (!text.ptr)
        napi_get_undefined(env, &value);
    else if (str_is_ascii(text))
        napi_create_string_latin1(env, text.ptr, text.len, &value);
    else
        napi_create_string_utf8(env, text.ptr, text.len, &value);
    return value;
}

napi_value throw_text(Call *call, Str message) {
    napi_throw_type_error(call->env, NULL, str_copy(call->arena, message).ptr);
    return NULL;
}

uint32_t number_argument(Call *call, size_t index) {
    uint32_t number = 0;
    napi_get_value_uint32(call->env, call->arguments[index], &number);
    return number;
}

napi_value function_argument(Call *call, size_t index) {
    napi_valuetype type = napi_undefined;
    napi_typeof(call->env, call->arguments[index], &type);
    return type == napi_function ? call->arguments[index] : NULL;
}
