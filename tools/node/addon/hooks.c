#include "tools/node/addon/hooks.h"

#include "tools/library/compiler.h"

enum { EDIT_INDEX, EDIT_NAME, EDIT_VALUE, EDIT_CODE, EDIT_FIELDS };

typedef struct {
    Hooks *hooks;
    duovue_element *element;
    napi_value edits;
} Editing;

/* NULL once a hook has thrown. */
static napi_value call_hook(Hooks *hooks, napi_value function, size_t count, const napi_value *arguments) {
    napi_env env = hooks->call->env;
    napi_value answer = NULL;
    hooks->threw |= napi_call_function(env, text_to_js(env, STR_NONE), function, count, arguments, &answer) != napi_ok;
    return hooks->threw ? NULL : answer;
}

static bool is_custom_element(void *user, Str tag) {
    Hooks *hooks = user;
    bool is_new = false;
    /* The compiler's arena, because running out of memory here must unwind the compilation. */
    MapEntry *known = map_entry(&hooks->call->session->compiler->arena, &hooks->custom_elements, tag, &is_new);
    if (!is_new) return known->number;
    napi_env env = hooks->call->env;
    napi_value answer = call_hook(hooks, hooks->is_custom_element, 1, (napi_value[]){text_to_js(env, tag)});
    bool is_custom = false;
    if (answer && napi_coerce_to_bool(env, answer, &answer) == napi_ok) napi_get_value_bool(env, answer, &is_custom);
    known->number = is_custom;
    return is_custom;
}

static napi_value list_attributes(napi_env env, const duovue_element *element) {
    size_t count = duovue_element_attribute_count(element);
    napi_value list = NULL;
    napi_create_array_with_length(env, count * 2, &list);
    for (uint32_t i = 0; i < count; i++) {
        napi_set_element(env, list, i * 2, text_to_js(env, duovue_element_attribute_name(element, i)));
        napi_set_element(env, list, i * 2 + 1, text_to_js(env, duovue_element_attribute_value(element, i)));
    }
    return list;
}

static void apply_edits(void *data) {
    const Editing *editing = data;
    Call *call = editing->hooks->call;
    uint32_t length = 0;
    napi_get_array_length(call->env, editing->edits, &length);
    for (uint32_t at = 0; at + EDIT_FIELDS <= length; at += EDIT_FIELDS) {
        napi_value fields[EDIT_FIELDS] = {0};
        for (uint32_t i = 0; i < EDIT_FIELDS; i++) napi_get_element(call->env, editing->edits, at + i, &fields[i]);
        uint32_t index = 0;
        napi_get_value_uint32(call->env, fields[EDIT_INDEX], &index);
        Str name = text_from_js(call->env, call->arena, fields[EDIT_NAME]);
        Str code = text_from_js(call->env, call->arena, fields[EDIT_CODE]);
        if (name.ptr)
            duovue_element_set_attribute(editing->element, index, name,
                                         text_from_js(call->env, call->arena, fields[EDIT_VALUE]));
        else
            duovue_element_drop_attribute(editing->element, index);
        if (code.ptr) duovue_element_set_attribute_code(editing->element, index, code);
    }
}

static bool edit_element(void *user, duovue_element *element) {
    Editing editing = {user, element, NULL};
    Call *call = editing.hooks->call;
    napi_handle_scope scope = NULL;
    napi_open_handle_scope(call->env, &scope);
    napi_value arguments[] = {text_to_js(call->env, duovue_element_tag(element)), list_attributes(call->env, element)};
    editing.edits = call_hook(editing.hooks, editing.hooks->edit_element, COUNT_OF(arguments), arguments);
    bool applied = editing.edits && arena_guard(call->arena, apply_edits, &editing) == DUOVUE_OK;
    napi_close_handle_scope(call->env, scope);
    return applied;
}

void hooks_install(Hooks *hooks, duovue_options *options) {
    if (hooks->is_custom_element) options->vue3.is_custom_element = is_custom_element;
    if (hooks->edit_element) options->element_hook = edit_element;
    if (hooks->is_custom_element || hooks->edit_element) options->user = hooks;
}
