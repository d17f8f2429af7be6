/* The JavaScript and TypeScript parser, and what reads its trees. */
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "core/script/bindings.h"
#include "core/script/definition.h"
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

static void require_bound(const Program *program, const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        const JsName *name = js_name_of(node);
        if (name) REQUIRE(js_name_of(name->declaration) == name && str_equal(name->declaration->text, node->text));
        if (node->kind == JS_MEMBER && js_key_text(node).ptr) REQUIRE(program_accesses(program, js_key_text(node)).len);
        const Definition *own = definition_of_instance(program, node), *around = definition_around(program, node);
        REQUIRE((!own || own->node) && (!around || around->node));
    }
}

static void require_definition(Str text, const Definition *definition) {
    require_span(text, definition->node->span);
    for (unsigned kind = 0; kind < MEMBER_KINDS; kind++) {
        for (uint32_t i = 0; i < definition->members[kind].len; i++) {
            const MapEntry *entry = &definition->members[kind].items[i];
            REQUIRE(definition_member(definition, kind, entry->key) == entry->value);
            for (const Member *member = entry->value; member; member = member->next) {
                REQUIRE(member->kind == kind && str_equal(member->name, entry->key));
                require_span(text, member->node->span);
            }
        }
    }
}

/* Each text serves as a script, and again as the template's code. */
static void read_program(Arena *arena, const Scripts *scripts) {
    Str plain = scripts->plain.text, setup = scripts->setup.text;
    Program program = {.text = STR_CAT(arena, plain, setup, plain, setup)};
    size_t half = plain.len + setup.len;
    if (plain.ptr) program_add_script(arena, &program, span_of(0, plain.len), scripts->plain.lang, false);
    if (setup.ptr) program_add_script(arena, &program, span_of(plain.len, half), scripts->setup.lang, true);
    const SnippetScope *scope = program_open_scope(arena, &program, span_of(half, half + plain.len), NULL);
    const JsNode *snippet = program_add_snippet(arena, &program, span_of(half + plain.len, 2 * half), true, scope);
    program_finish(arena, &program);
    const JsNode *roots[] = {program.plain.root, program.setup.root, snippet};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        require_tree(arena, program.text, roots[i]);
        require_bound(&program, roots[i]);
    }
    for (uint32_t i = 0; i < program.comments.len; i++) {
        REQUIRE(STR_STARTS(str_span(program.text, program.comments.items[i]), "/"));
        REQUIRE(!i || program.comments.items[i - 1].end <= program.comments.items[i].start);
    }
    for (uint32_t i = 0; i < program.definitions.len; i++)
        require_definition(program.text, program.definitions.items[i]);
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
    read_program(input->arena, &scripts);
}

void fuzz_one(FuzzInput *input) {
    if (is_utf8(input->text)) (choose_flag(input) ? read_scripts : parse_input)(input);
}
