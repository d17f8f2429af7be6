/* diff(session, before, after, settings, vue2Options, vue3Options, isCustomElement) gives the findings as JSON.
 * fix takes the same, and also gives the new text. project takes the paths among the settings, and no source. */
#include "core/base/json.h"
#include "tools/node/addon/details.h"
#include "tools/node/addon/hooks.h"

enum { BEFORE = 1, AFTER, SETTINGS, VUE2_OPTIONS, VUE3_OPTIONS, IS_CUSTOM_ELEMENT };

typedef struct {
    duovue_file before, after;
    duovue_diff_options options;
    Hooks hooks;
} Request;

static napi_value setting(Call *call, const char *name) {
    napi_value value = NULL;
    napi_get_named_property(call->env, call->arguments[SETTINGS], name, &value);
    return value;
}

static bool flag_setting(Call *call, const char *name) {
    bool flag = false;
    napi_get_value_bool(call->env, setting(call, name), &flag);
    return flag;
}

static StrVec texts_setting(Call *call, const char *name) {
    napi_value list = setting(call, name);
    StrVec texts = {0};
    uint32_t count = 0;
    napi_get_array_length(call->env, list, &count);
    for (uint32_t i = 0; i < count; i++) {
        napi_value item = NULL;
        napi_get_element(call->env, list, i, &item);
        VEC_PUSH(call->arena, &texts, text_from_js(call->env, call->arena, item));
    }
    return texts;
}

/* Each reader returns STR_NONE, or what is wrong. */

static Str read_side(Call *call, size_t argument, duovue_target target, duovue_diff_side *side) {
    const ProtocolOptions *read = settings_for(&call->session->settings, text_argument(call, argument), target, false);
    side->options = read->options;
    return read->fault;
}

static Str read_disabled_rules(Call *call, duovue_diff_options *options) {
    StrVec names = texts_setting(call, "disableRules");
    const duovue_rule **rules = ARENA_ARRAY(call->arena, const duovue_rule *, names.len);
    for (uint32_t i = 0; i < names.len; i++) {
        rules[i] = duovue_rule_named(names.items[i]);
        if (!rules[i]) return STR_CAT(call->arena, STR("There is no rule `"), names.items[i], STR("`."));
    }
    options->disabled_rules = rules;
    options->disabled_rule_count = names.len;
    return STR_NONE;
}

static Str read_request(Call *call, Request *request) {
    bool bare = flag_setting(call, "bare");
    StrVec ignored = texts_setting(call, "ignoreComponents");
    *request = (Request){.before = {.source = text_argument(call, BEFORE), .bare = bare},
                         .after = {.source = text_argument(call, AFTER), .bare = bare},
                         .options = {.ignored_components = ignored.items, .ignored_component_count = ignored.len},
                         .hooks = {.call = call, .is_custom_element = function_argument(call, IS_CUSTOM_ELEMENT)}};
    Str fault = read_side(call, VUE2_OPTIONS, DUOVUE_VUE2, &request->options.vue2);
    if (!fault.ptr) fault = read_side(call, VUE3_OPTIONS, DUOVUE_VUE3, &request->options.vue3);
    hooks_install(&request->hooks, &request->options.vue3.options);
    return fault.ptr ? fault : read_disabled_rules(call, &request->options);
}

static duovue_fix_options fix_options_of(Call *call, const Request *request) {
    return (duovue_fix_options){request->options, flag_setting(call, "both"),
                                .filters_via = text_from_js(call->env, call->arena, setting(call, "filtersVia"))};
}

static void append_piece(void *json, Str piece) { buf_put(json, piece); }

static void put_findings(Buf *json, const char *key, const duovue_diff_result *result, bool fixed) {
    duovue_finding *chosen = ARENA_ARRAY(json->arena, duovue_finding, result->finding_count);
    size_t count = 0;
    for (size_t i = 0; i < result->finding_count; i++)
        if (result->findings[i].fixed == fixed) chosen[count++] = result->findings[i];
    put_key(json, key);
    duovue_json_options options = {append_piece, .user = json, .with_reasons = true, .with_positions = true};
    duovue_status status = duovue_findings_json((duovue_findings){chosen, count}, &options);
    if (status != DUOVUE_OK) arena_abandon(json->arena, status);
}

napi_value addon_diff(Call *call) {
    Request request;
    Str fault = read_request(call, &request);
    if (fault.ptr) return throw_text(call, fault);
    const duovue_diff_result *result = duovue_diff(call->session->compiler, &request.before,
                                                   request.after.source.ptr ? &request.after : NULL, &request.options);
    if (request.hooks.threw) return NULL;
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(call->arena, DUOVUE_NO_MEMORY);
    Buf json = buf_new(call->arena, 1024);
    buf_put_char(&json, '{');
    put_findings(&json, "findings", result, false);
    buf_put_char(&json, '}');
    return text_to_js(call->env, buf_str(&json));
}

napi_value addon_fix(Call *call) {
    Request request;
    Str fault = read_request(call, &request);
    if (fault.ptr) return throw_text(call, fault);
    duovue_fix_options options = fix_options_of(call, &request);
    const duovue_fix_result *result = duovue_fix(call->session->compiler, &request.before, &options);
    if (request.hooks.threw) return NULL;
    if (result->before.status == DUOVUE_NO_MEMORY) arena_abandon(call->arena, DUOVUE_NO_MEMORY);
    Buf json = buf_new(call->arena, 1024);
    buf_put_char(&json, '{');
    put_text_member(&json, "text", result->edit_count ? result->text : STR_NONE);
    put_findings(&json, "fixed", &result->before, true);
    put_findings(&json, "findings", &result->after, false);
    buf_put_char(&json, '}');
    return text_to_js(call->env, buf_str(&json));
}

/* ---- Whole projects ---- */

typedef struct {
    Call *call;
    const duovue_report *report;
    bool is_fixed;
    Str json;
} Answer;

static void put_report(void *data) {
    Answer *answer = data;
    const duovue_report *report = answer->report;
    Buf json = buf_new(answer->call->arena, 4096);
    BUF_PUT(&json, "{\"faults\":[");
    for (size_t i = 0; i < report->fault_count; i++) {
        put_separator(&json);
        json_put_text(&json, report->faults[i]);
    }
    BUF_PUT(&json, "],\"rewritten\":[");
    for (size_t i = 0; i < report->rewritten_count; i++) {
        put_separator(&json);
        buf_put_char(&json, '{');
        put_text_member(&json, "path", report->rewritten[i].path);
        put_text_member(&json, "text", report->rewritten[i].text);
        buf_put_char(&json, '}');
    }
    BUF_PUT(&json, "],\"report\":");
    duovue_json_options options = {
        .write = append_piece, .user = &json, .rest = answer->is_fixed, .with_reasons = answer->is_fixed};
    duovue_status status = duovue_report_json(report, &options);
    if (status != DUOVUE_OK) arena_abandon(json.arena, status);
    buf_put_char(&json, '}');
    answer->json = buf_str(&json);
}

napi_value addon_project(Call *call) {
    Request request;
    Str fault = read_request(call, &request);
    if (fault.ptr) return throw_text(call, fault);
    StrVec paths = texts_setting(call, "paths"), excludes = texts_setting(call, "exclude");
    bool fixes = flag_setting(call, "fix"), writes = fixes && !flag_setting(call, "dryRun");
    duovue_migration migration = {fixes ? DUOVUE_REWRITE : DUOVUE_JUDGE, paths.items, paths.len,
                                  .before = text_from_js(call->env, call->arena, setting(call, "before")),
                                  .excludes = excludes.items, .exclude_count = excludes.len, .finishes_writing = writes,
                                  /* JavaScript can only be called on its own thread. */
                                  .threads = request.hooks.is_custom_element ? 1 : 0,
                                  .options = fix_options_of(call, &request)};
    duovue_report *report = duovue_migrate(&migration);
    if (writes && !request.hooks.threw && report->status == DUOVUE_OK) duovue_report_write(report);
    Answer answer = {call, report, .is_fixed = fixes};
    duovue_status status =
        report->status == DUOVUE_NO_MEMORY ? report->status : arena_guard(call->arena, put_report, &answer);
    duovue_report_free(report);
    if (request.hooks.threw) return NULL;
    if (status != DUOVUE_OK) arena_abandon(call->arena, status);
    return text_to_js(call->env, answer.json);
}
