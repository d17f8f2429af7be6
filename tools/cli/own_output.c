#include "tools/cli/own_output.h"

#include "tools/files/files.h"

static bool holds(Str text, Str part) { return str_find(text, part, 0) != STR_NOT_FOUND; }

/* Git may have checked the file out with CRLF. */
static Str without_returns(Arena *arena, Str text) {
    if (!str_has_byte(text, '\r')) return text;
    Buf plain = buf_new(arena, text.len);
    for (size_t i = 0; i < text.len; i++)
        if (text.ptr[i] != '\r') buf_put_char(&plain, text.ptr[i]);
    return buf_str(&plain);
}

static bool drop_last_line(Str *text, Str start) {
    if (!STR_ENDS(*text, "\n")) return false;
    size_t feed = str_find_last_byte(str_slice(*text, 0, text->len - 1), '\n');
    if (feed == STR_NOT_FOUND || !str_starts_with(str_from(*text, feed + 1), start)) return false;
    text->len = feed + 1;
    return true;
}

/* An answer, a tree or a source map, each on one line. */
static bool is_data(Str text) {
    if (str_find_byte(text, '\n', 0) < text.len - 1) return false;
    if (STR_STARTS(text, "{\"path\":\"")) return holds(text, STR(",\"errors\":[],\"tips\":["));
    if (STR_STARTS(text, "{\"version\":3,\"sources\":[\""))
        return holds(text, STR("\",\"sourcesContent\":[\"")) && STR_ENDS(text, "\"]}");
    return STR_STARTS(text, "{\"type\":0,\"loc\":{\"start\":{\"offset\":") || STR_IS(text, "null\n") ||
           (STR_STARTS(text, "{\"type\":1,") && holds(text, STR(",\"attrsList\":[")));
}

static bool is_vue2(Str text) {
    bool is_commonjs = STR_STARTS(text, "exports.render = function () {with(this){") ||
                       STR_STARTS(text, "exports.render = function (_c, _vm) {return function () {with(this){");
    static const Str OPTIONS[][2] = {{STR_INIT("export const _scopeId = "), STR_INIT("exports._scopeId = ")},
                                     {STR_INIT("export const _compiled = "), STR_INIT("exports._compiled = ")},
                                     {STR_INIT("export const functional = "), STR_INIT("exports.functional = ")}};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) drop_last_line(&text, OPTIONS[i][is_commonjs]);
    if (is_commonjs) return STR_ENDS(text, "\nexports.staticRenderFns = []\n") || STR_ENDS(text, "}\n]\n");
    return STR_STARTS(text, "var render = function render(") &&
           STR_ENDS(text, "\nexport { render, staticRenderFns }\n");
}

static bool is_vue3_commonjs(Str text) {
    drop_last_line(&text, STR("exports.render._rc = true"));
    return (STR_STARTS(text, "exports.render = (function (") || STR_STARTS(text, "exports.ssrRender = (function (")) &&
           drop_last_line(&text, STR("})(require(\"")) && STR_ENDS(text, "\n}\n");
}

/* Helpers get names that start with `_`, and the render function is the only export. */
static bool is_vue3_module(Str text) {
    Str first_line = str_slice(text, 0, str_find_byte(text, '\n', 0) + 1);
    bool has_preamble = STR_IS(first_line, "\n") || STR_STARTS(text, "import _imports_") ||
                        (STR_STARTS(text, "import { ") && (holds(first_line, STR(" as _")) ||
                                                           holds(text, STR("\n// Binding optimization for webpack"))));
    size_t export = str_find(text, STR("\nexport "), 0);
    if (!has_preamble || export == STR_NOT_FOUND) return false;
    Str function = str_from(text, export + strlen("\nexport "));
    return (STR_STARTS(function, "function render(_ctx") || STR_STARTS(function, "function ssrRender(_ctx")) &&
           STR_ENDS(function, "\n}\n") && !holds(function, STR("\n}\nexport ")) &&
           !holds(function, STR("\n}\n\nexport "));
}

bool is_own_output(Arena *arena, Str text) {
    text = without_returns(arena, file_without_bom(text));
    if (!text.len) return false;
    drop_last_line(&text, STR("//# sourceMappingURL="));
    return is_data(text) || is_vue2(text) || is_vue3_commonjs(text) || is_vue3_module(text);
}
