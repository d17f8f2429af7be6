#include "tools/protocol/request.h"

#include "core/base/unicode.h"
#include "tools/protocol/answer.h"
#include "tools/protocol/long_string.h"
#include "tools/protocol/options.h"
#include "tools/protocol/parse.h"

#define FIXED_ANSWER(name, message) \
    STR_INIT("{\"errors\":[{\"name\":\"" name "\",\"message\":\"" message "\"}],\"tips\":[]}\n")

const Str PROTOCOL_LIMIT_ANSWER = FIXED_ANSWER("line-limit", "The request or its answer passes the limit of 256 MiB.");
static const Str NO_MEMORY_ANSWER = FIXED_ANSWER("out-of-memory", "There is not enough memory for this request.");

typedef struct {
    duovue_compiler *compiler;
    Arena *arena;
    Str line;
    Str template;
    ProtocolOptions read;
    Str answer;
} Exchange;

/* Jansson quotes the text near a fault, and may cut it in the middle of a character. */
static Str syntax_fault(Arena *arena, const json_error_t *error) {
    Str reason = str_of(error->text);
    size_t invalid = utf8_find_invalid(reason);
    if (invalid != STR_NOT_FOUND) reason.len = invalid;
    return STR_CAT(arena, STR("The line is not valid JSON: "), reason, STR("."));
}

static Str unknown_member(Arena *arena, json_t *request) {
    /* `id` is the caller's own. */
    static const Str MEMBERS[] = {STR_INIT("target"), STR_INIT("template"), STR_INIT("options"), STR_INIT("production"),
                                  STR_INIT("id")};
    Str name;
    json_t *value;
    json_object_keylen_foreach(request, name.ptr, name.len, value) {
        if (!STR_IN(name, MEMBERS))
            return STR_CAT(arena, STR("A request has no member `"), name, STR("`. Options go in `options`."));
    }
    return STR_NONE;
}

/* Returns what is wrong with the request, or STR_NONE. */
static Str read_request(Exchange *exchange) {
    Str rest = protocol_take_string(exchange->arena, exchange->line, STR("\"template\""), &exchange->template);
    json_error_t error;
    json_t *json =
        protocol_parse(exchange->arena, rest, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!json) return syntax_fault(exchange->arena, &error);
    if (!json_is_object(json)) return STR("A request must be a JSON object, with `target` and `template`.");

    duovue_options *options = &exchange->read.options;
    if (!protocol_find_target(protocol_string(json_object_get(json, "target")), &options->target))
        return STR("`target` must be vue2, vue2-ssr, vue2-module, vue3, vue3-ssr or vue3-module.");
    if (!exchange->template.ptr) exchange->template = protocol_string(json_object_get(json, "template"));
    if (!exchange->template.ptr) return STR("`template` must be a string.");
    json_t *production = json_object_get(json, "production");
    if (production && !json_is_boolean(production) && !json_is_null(production))
        return STR("`production` must be true or false.");
    options->production = json_is_true(production);
    options->vue3.source_map = DUOVUE_OFF;
    if (!protocol_read_options(exchange->arena, json_object_get(json, "options"), &exchange->read))
        return exchange->read.fault;
    return unknown_member(exchange->arena, json);
}

static void answer(void *data) {
    Exchange *exchange = data;
    const duovue_options *options = &exchange->read.options;
    const duovue_position nowhere = {.offset = DUOVUE_NO_OFFSET};
    const duovue_diagnostic fault = {"bad-request", DUOVUE_NO_CODE, read_request(exchange), nowhere, nowhere};
    const duovue_result refusal = {.status = DUOVUE_REFUSED, .errors = &fault, .error_count = 1};
    const duovue_result *result =
        fault.message.ptr ? &refusal : duovue_compile(exchange->compiler, exchange->template, options);

    MapSource source = {options->filename.ptr ? options->filename : STR("template.vue.html"), exchange->template};
    Buf buf = buf_new(exchange->arena, result->code.len + result->code.len / 4 + 256);
    buf_put_char(&buf, '{');
    protocol_put_result(&buf, result, source, exchange->read.source_ranges != DUOVUE_OFF);
    BUF_PUT(&buf, "}\n");
    exchange->answer = buf_str(&buf);
}

Str protocol_answer(duovue_compiler *compiler, Arena *arena, Str line) {
    Exchange exchange = {.compiler = compiler, .arena = arena, .line = line};
    duovue_status status = arena_guard(arena, answer, &exchange);
    if (status == DUOVUE_OK) return exchange.answer;
    return status == DUOVUE_LIMIT ? PROTOCOL_LIMIT_ANSWER : NO_MEMORY_ANSWER;
}
