/* The JavaScript and TypeScript parser, and what reads its trees. */
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "core/script/bindings.h"
#include "tools/dev/fuzz/invariants.h"

static void on_identifier(void *user, const JsIdentifier *identifier) {
    uint32_t *reached = user;
    REQUIRE(identifier->node->span.start >= *reached);
    *reached = identifier->node->span.start;
}

static void require_tree(Arena *arena, Str text, const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        require_span(text, node->span);
        JS_EACH_CHILD(child, node) REQUIRE(child->parent == node);
        REQUIRE(js_string_value(arena, node).len <= text.len);
        if (node->kind == JS_NUMBER) REQUIRE(js_number_value(arena, node) >= 0);
    }
}

static void parse_input(FuzzInput *input) {
    Str text = input->text;
    JsForm form = (JsForm)choose(input, JS_FORM_FUNCTION_PARAMETERS + 1);
    JsSyntax syntax = choose(input, JS_GENERATED * 2);
    JsParse parse = js_parse(input->arena, text, form, syntax);
    REQUIRE(!parse.root != !parse.error);
    if (!parse.root) {
        REQUIRE(parse.error_offset <= text.len);
        return;
    }
    require_tree(input->arena, text, parse.root);
    js_walk_identifiers(input->arena, parse.root, choose_dialect(input), on_identifier, &(uint32_t){0});
    /* Only at the start of a line do `-->` and `#!` begin a comment. */
    if (form != JS_FORM_EXPRESSION || str_find(text, STR("-->"), 0) != STR_NOT_FOUND || STR_STARTS(text, "#!")) return;
    JsParse wrapped = js_parse(input->arena, STR_CAT(input->arena, text, STR("\n")), JS_FORM_PARENTHESIZED, syntax);
    REQUIRE(wrapped.root || wrapped.too_deep);
}

static void require_error_inside(ScriptError error, const Scripts *scripts) {
    if (error.message) REQUIRE(error.offset <= (error.in_setup ? scripts->setup : scripts->plain).text.len);
}

static void read_scripts(FuzzInput *input) {
    static const Str LANGUAGES[] = {STR_INIT("ts"), STR_INIT(""), STR_INIT("tsx"), STR_INIT("jsx")};
    Str lang = CHOOSE(input, LANGUAGES), first = take_part(input);
    Scripts scripts = {{first, lang}, {input->text, lang}};
    if (choose_flag(input)) scripts = (Scripts){scripts.setup, scripts.plain};

    duovue_bindings bindings = {0};
    ScriptError error = script_bindings(input->arena, &scripts, choose_dialect(input), &bindings);
    require_error_inside(error, &scripts);
    REQUIRE(!error.message || !bindings.count);
    for (size_t i = 0; i < bindings.count; i++) REQUIRE(bindings.items[i].kind != DUOVUE_BINDING_NONE);
}

void fuzz_one(FuzzInput *input) {
    if (is_utf8(input->text)) (choose_flag(input) ? read_scripts : parse_input)(input);
}
