#include "core/base/buf.h"
#include "core/js/parser.h"
#include "tests/unit/support/check.h"

typedef struct {
    const char *text;
    bool passes;
} Verdict;

static void check_verdicts(Arena *arena, JsForm form, JsSyntax syntax, const Verdict *verdicts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Str text = str_of(verdicts[i].text);
        JsParse parse = js_parse(arena, text, form, syntax);
        if (verdicts[i].passes != (parse.root != NULL))
            fail_msg("%s: %s", verdicts[i].text, parse.root ? "passed" : parse.error);
        if (!parse.root) assert_true(parse.error && parse.error_offset <= text.len && !parse.too_deep);
    }
}
#define CHECK_VERDICTS(form, syntax, verdicts) check_verdicts(*state, form, syntax, verdicts, COUNT_OF(verdicts))

/* The verdicts in these tables are those of @babel/parser 7.29 and of Node 20. */
// clang-format off
static const Verdict EXPRESSIONS[] = {
    {"a?.b?.[c]?.(d).e", true}, {"a?.5:b", true}, {"a?.b = 1", false}, {"a?.b`c`", false}, {"new a?.b()", false},
    {"(a || b) ?? c", true}, {"a || b ?? c", false}, {"a ?? b && c", false}, {"(-a) ** b", true}, {"-a ** b", false},
    {"a ||= b, c **= d, e >>>= f", true}, {"a + b = c", false}, {"1++", false}, {"f() = 1", true},
    {"f() &&= 1", false}, {"[f()] = a", false}, {"[a, , b.c, ...d] = e", true}, {"[...a,] = b", false},
    {"{a = 1} = b", true}, {"{a = 1}", false}, {"({a}) = b", false}, {"{...{a}} = b", false},
    {"{__proto__: a, '__proto__': b}", false}, {"{__proto__: a, __proto__: b} = c", true},
    {"{get a() {}, set a(b) {}, async *c() {}, get: 1, async, 1: d, [e]: f, class: g}", true},
    {"{get a(b) {}}", false}, {"{class}", false}, {"{1}", false}, {"{#a: 1}", false}, {"{a() {super.b}}", true},
    {"(a, b = 1, {c, d: [e]}, ...f) => a", true}, {"(a, a) => 1", false}, {"(a.b) => 1", false},
    {"((a)) => 1", false}, {"(...a, b) => 1", false}, {"a + () => b", false}, {"a + b => c", false},
    {"a\n=> b", false}, {"() => {} ()", false}, {"()", false}, {"(a,)", false}, {"(...a)", false},
    {"async a => await a", true}, {"async (a, ...b)", true}, {"async => async", true}, {"await a", false},
    {"async (await) => 1", false}, {"async function (a = await b) {}", false},
    {"function* () { yield; yield* a; yield /b/ }", true}, {"function (a, a) {}", true},
    {"function (a, a) { 'use strict' }", false}, {"function (a = 1) { 'use strict' }", false},
    {"function () { return new.target }", true}, {"super.a", false}, {"import('a')", true}, {"import()", false},
    {"import.meta", false}, {"class extends A { constructor() { super() } static { this.a } #b; c = #b in this }", true},
    {"class { a() { this.#b } }", false}, {"class { #a; #a }", false}, {"class { get #a() {} set #a(b) {} }", true},
    {"class { constructor() { super() } }", false}, {"class { a = arguments }", false},
    {"class { get constructor() {} }", false}, {"class { a() { delete b } }", false},
    {"0x1F + 0b1 + 0o7 + 017 + 089.5 + 1_000 + 1e-3 + .5 + 5. + 10n", true}, {"1__0", false}, {"1a", false},
    {"0x", false}, {"1.5n", false}, {"'\\x41\\u{41}\\1\\\r\n'", true}, {"'\\x4'", false}, {"'\\u{110000}'", false},
    {"'a\nb'", false}, {"`a${`b${c}`}`", true}, {"`\\u`", false}, {"a`\\u`", true}, {"`${a b}`", false},
    {"`a", false}, {"a / b / /[/]\\//g", true}, {"/a/gg", false}, {"/a/uv", false}, {"/a", false},
    {"\\u0061b + \xC3\xA9\xC2\xB7 +\xC2\xA0 c", true}, {"\\u0069f", false}, {"a\\x", false}, {"a \xE2\x82\xAC", false},
    {"a /* b */ + // c\n d", true}, {"a /* b", false}, {"a <!-- b\n", true}, {"let + yield + static", true},
    {"a b", false}, {"@a class {}", false}, {"class { a = await }", true}, {"class { static { await } }", false},
};

static const Verdict STATEMENTS[] = {
    {"a++\nb--; c\n++d", true}, {"a b", false}, {"let a; let a", false}, {"var a; var a", true},
    {"let a; { var a }", false}, {"{ function a() {} function a() {} }", true}, {"const a", false},
    {"let let", false}, {"let\na", true}, {"if (a) let b", false}, {"if (a) function b() {} else c", true},
    {"while (a) function b() {}", false}, {"for (var a = 0 in b);", true}, {"for (let a = 0 of b);", false},
    {"for (a.b of c) continue", true}, {"for (let a = (b in c); ; ) break", true}, {"break", false},
    {"a: b: for (;;) continue a", true}, {"a: { continue a }", false}, {"a: a: b", false},
    {"do a; while (b) c", true}, {"switch (a) { case 1: break; default: }", true},
    {"switch (a) { default: default: }", false}, {"try {} catch (a) { var a } finally {}", true},
    {"try {} catch (a) { let a }", false}, {"try {}", false}, {"throw\na", false}, {"with (a) debugger", true},
    {"'use strict'; with (a) b", false}, {"'use strict'; 010", false}, {"'use strict'; eval = 1", false},
    {"async function a() { for await (b of c); }", true}, {"import a from 'b'", false}, {"{", false},
};
// clang-format on

static void agrees_with_babel_and_v8(void **state) {
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, 0, EXPRESSIONS);
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, JS_TYPESCRIPT, EXPRESSIONS);
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, JS_V8, EXPRESSIONS);
    CHECK_VERDICTS(JS_FORM_PROGRAM, JS_TYPESCRIPT, STATEMENTS);
    CHECK_VERDICTS(JS_FORM_FUNCTION_BODY, JS_V8, STATEMENTS);
}

static void wraps_text_as_the_official_compilers_do(void **state) {
    // clang-format off
    static const Verdict PARENTHESIZED[] = {{"a) + (b", true}, {"a // note", false}, {"", false}, {"a;", false}};
    static const Verdict PARAMETERS[] = {{"{ a, b = 1 }, c", true}, {"", true}, {"a.b", false}, {"a, a", false}};
    static const Verdict RETURNED[] = {{"a; b // note", true}, {"", true}, {"{a: 1}", true}, {"a }", false}};
    static const Verdict V8_PARAMETERS[] = {{"a, a // note", true}, {"a) {", false}, {"[a], a", false}};
    static const Verdict IN_MODULE[] = {{"await a", true}, {"import.meta.a", true}, {"010", false}, {"let", false}};
    // clang-format on
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, 0, PARENTHESIZED);
    CHECK_VERDICTS(JS_FORM_ARROW_PARAMETERS, 0, PARAMETERS);
    CHECK_VERDICTS(JS_FORM_RETURNED, JS_V8, RETURNED);
    CHECK_VERDICTS(JS_FORM_FUNCTION_PARAMETERS, JS_V8, V8_PARAMETERS);
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, JS_MODULE, IN_MODULE);
}

static void checks_regular_expressions_for_v8_alone(void **state) {
    // clang-format off
    static const Verdict PATTERNS[] = {
        {"/(?<n>a|b){1,2}?\\k<n>\\1[\\d-z\\b]{x]/", true}, {"/(?=a)*\\c\\x1\\8[\\c1\\7-\\10]/", true},
        {"/\\p{L}[\\u{1F600}-\\ud83d\\ude4f\\-]/u", true}, {"/[\\w--[a-c\\q{ab}]]/v", true}, {"/(/", false},
        {"/)/", false}, {"/+/", false}, {"/a**/", false}, {"/^*/", false}, {"/(?<=a)*/", false}, {"/a{2,1}/", false},
        {"/[z-a]/", false}, {"/(?x)/", false}, {"/(?<1>a)/", false}, {"/(?<a>)(?<a>)/", false},
        {"/(?<a>)\\k<b>/", false}, {"/\\-/u", false}, {"/{/u", false}, {"/\\1/u", false}, {"/[\\d-z]/u", false},
        {"/\\p/u", false}, {"/[\xF0\x9F\x98\x80-\xF0\x9F\x99\x8F]/", false},
    };
    // clang-format on
    CHECK_VERDICTS(JS_FORM_RETURNED, JS_V8, PATTERNS);
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++)
        assert_non_null(js_parse(*state, str_of(PATTERNS[i].text), JS_FORM_EXPRESSION, 0).root);
}

static void reads_typescript(void **state) {
    // clang-format off
    static const Verdict TYPED[] = {
        {"a!.b![c]!() as const", true}, {"(a as any) = b", true}, {"a as any = b", false}, {"<any[]>a", true},
        {"a satisfies { b?: 1; readonly c: -1, (d): e; new (): f; [g: string]: h; i<T>(): void; get j(): k }", true},
        {"a as keyof B extends infer U extends string ? [x: U, y?: V, ...Z[]] : never", true},
        {"a as { -readonly [K in keyof T as `x${K}`]+?: T[K] }", true}, {"a as typeof import('b').c<D>", true},
        {"a as (b: C, { d }: E) => b is F", true}, {"a as abstract new () => (| B | C & D)[]", true},
        {"<T,>(a: T, b?: U, ...c: V[]): W => a", true}, {"async <const T extends U = V>(a) => a", true},
        {"<T,>(a)", false}, {"(a: T)", false}, {"a?.<T>(b)", true}, {"new A<B<C>>", true}, {"f<<T>() => T>()", true},
        {"f<T>.a", false}, {"a as", false},
        {"await as B", false},
        {"a as readonly B[] | readonly [C]", true}, {"a as readonly B", false}, {"function (this: A, b: B = c): asserts b is C {}", true},
    };
    static const Verdict SCRIPTS[] = {
        {"import type Z from 'z'; import A, { type B, type as as C, type as D, 'e' as e } from 'a' with { type: 'json' }", true},
        {"import * as a from 'a'; import 'b'; import c = require('c'); export = a", true},
        {"export * from 'a'; export * as b from 'b'; export type { C } from 'c'; export { d as default }", true},
        {"export const enum A { b, 'c' = 1 } export interface D<in out T> extends E, F {} type G<T> = T", true},
        {"declare const a: B; declare module 'c'; declare global { function d(): void } namespace E.F {}", true},
        {"function a(b: 1): void\nfunction a(b) {}\nlet c!: D", true},
        {"@A({}) export default abstract class B<T> extends C<T> implements D { @E() private f!: G; [h: string]: I\n"
         "abstract j(): void; constructor(@K() public readonly l) { super() } accessor m = 1 }", true},
        {"#!/usr/bin/env node\nexport default async function () {}", true}, {"export a", false},
        {"import { if } from 'a'", false}, {"declare type", false},
    };
    static const Verdict JSX[] = {
        {"const a = <b-c d:e='\\' {...f} g={<h/>} i=<j/>>it's {k}{/* l */}<></></b-c>", true},
        {"const a = <T,>(b: T) => <C<T> d>(e)</C>", true}, {"<a></b>", false}, {"<a>", false}, {"<a b=c/>", false},
    };
    // clang-format on
    CHECK_VERDICTS(JS_FORM_PARENTHESIZED, JS_TYPESCRIPT, TYPED);
    CHECK_VERDICTS(JS_FORM_PROGRAM, JS_TYPESCRIPT | JS_MODULE | JS_TOLERANT, SCRIPTS);
    CHECK_VERDICTS(JS_FORM_PROGRAM, JS_TYPESCRIPT | JS_MODULE | JS_TOLERANT | JS_WITH_JSX, JSX);
}

/* The text, with brackets around each node that has children. */
static void put_grouped(Buf *out, Str text, const JsNode *node) {
    uint32_t at = node->span.start;
    if (node->first) buf_put_char(out, '[');
    JS_EACH_CHILD(child, node) {
        if (child->kind >= JS_ENUM) continue;
        buf_put(out, str_slice(text, at, child->span.start));
        put_grouped(out, text, child);
        at = child->span.end;
    }
    buf_put(out, str_slice(text, at, node->span.end));
    if (node->first) buf_put_char(out, ']');
}

static void groups_operands(void **state) {
    static const char *const CASES[][2] = {
        {"a + b * c - d", "[[a + [b * c]] - d]"},
        {"a ** b ** c * d", "[[a ** [b ** c]] * d]"},
        {"(a || b) && !c.d++", "[([a || b]) && [![[c.d]++]]]"},
        {"a = b ? c : d ? e : f = g", "[a = [b ? c : [d ? e : [f = g]]]]"},
        {"new a.b(c).d", "[[new [a.b](c)].d]"},
        {"a + b as number < c", "[[[a + b] as number] < c]"},
        {"a < b > c", "[[a < b] > c]"},
        {"a < b > (c)", "[a < b > (c)]"},
        {"<T>(a).b", "[<T>[(a).b]]"},
        {"<T>(a) => b", "[<T>(a) => b]"},
        {"a ? (b) : c => d", "[a ? (b) : [c => d]]"},
        {"a ? (b) : c => d : e", "[a ? [(b) : c => d] : e]"},
        {"a ? async (b) : c => d", "[a ? [async (b)] : [c => d]]"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buf out = buf_new(*state, 64);
        Str text = str_of(CASES[i][0]);
        put_grouped(&out, text, js_parse(*state, text, JS_FORM_PARENTHESIZED, JS_TYPESCRIPT).root);
        assert_same_text(buf_str(&out), str_of(CASES[i][1]));
    }
}

static const JsNode *parse_value(Arena *arena, const char *text) {
    return js_parse(arena, str_of(text), JS_FORM_EXPRESSION, 0).root;
}

static void decodes_literals(void **state) {
    assert_text(js_string_value(*state, parse_value(*state, "'\\x41\\u{e9}\\101\\0\\n\\q\\\n'")), "A\xC3\xA9"
                                                                                                  "A\0\nq");
    assert_text(js_string_value(*state, parse_value(*state, "'\\ud83d\\ude00\\ud83d'")),
                "\xF0\x9F\x98\x80\xED\xA0\xBD");
    assert_text(js_string_value(*state, parse_value(*state, "`a\r\nb\rc`")), "a\nb\nc");
    assert_null(js_string_value(*state, parse_value(*state, "`a${b}`")).ptr);
    assert_text(parse_value(*state, "\\u0061\\u{62}")->text, "ab");
    static const struct {
        const char *text;
        double value;
    } NUMBERS[] = {{"1_0.2_5", 10.25}, {".1e-2", 0.001}, {"0XfF", 255}, {"0b101", 5},   {"0o17", 15},
                   {"017", 15},        {"089", 89},      {"0", 0},      {"5.E+3", 5000}};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        assert_true(js_number_value(*state, parse_value(*state, NUMBERS[i].text)) == NUMBERS[i].value);
}

static void locates_a_fault(void **state) {
    JsParse parse = js_parse(*state, STR("f(a b)"), JS_FORM_PARENTHESIZED, 0);
    assert_string_equal(parse.error, "a `)` or a `,` is missing");
    assert_int_equal(parse.error_offset, 4);
    assert_string_equal(js_parse(*state, STR("a +"), JS_FORM_PARENTHESIZED, 0).error, "it ends too early");
}

/* `count` openings, a name, and `count` closings. */
static JsParse parse_nested(Arena *arena, const char *opening, const char *closing, size_t count) {
    Buf text = buf_new(arena, 64);
    for (size_t i = 0; i < count; i++) buf_put(&text, str_of(opening));
    buf_put_char(&text, 'z');
    for (size_t i = 0; i < count; i++) buf_put(&text, str_of(closing));
    return js_parse(arena, buf_str(&text), JS_FORM_PROGRAM, JS_TYPESCRIPT);
}

static void reads_chains_of_any_length(void **state) {
    static const char *const CHAINS[][2] = {{"a+", ""}, {"a**", ""}, {"a=", ""}, {"a?b:", ""},        {"!", ""},
                                            {"", ".a"}, {"", "()"},  {"a<", ""}, {"if(a);else ", ""}, {"", " as a"}};
    for (size_t i = 0; i < COUNT_OF(CHAINS); i++)
        assert_non_null(parse_nested(*state, CHAINS[i][0], CHAINS[i][1], 40000).root);
}

static void limits_nesting(void **state) {
    static const char *const NESTS[][2] = {{"(", ")"},   {"[", "]"}, {"f(", ")"}, {"`${", "}`"}, {"a=>", ""},
                                           {"new ", ""}, {"{", "}"}, {"<T>", ""}, {"f<", "[]>"}, {"a?", ":b"}};
    for (size_t i = 0; i < COUNT_OF(NESTS); i++) {
        assert_non_null(parse_nested(*state, NESTS[i][0], NESTS[i][1], DUOVUE_MAX_EXPRESSION_DEPTH).root);
        assert_true(parse_nested(*state, NESTS[i][0], NESTS[i][1], 2000).too_deep);
    }
}

/* Each would take 2^60 steps if a wrong guess were repeated. */
static void never_repeats_a_guess(void **state) {
    static const char *const NESTS[][2] = {{"<T>(", ")"},      {"async(", ")"},       {"a?(b):c=>", ""},
                                           {"f<{[", "]:1}>x"}, {"a as({b=", "})=>c"}, {"a as({[", "]:b})"}};
    for (size_t i = 0; i < COUNT_OF(NESTS); i++)
        assert_non_null(parse_nested(*state, NESTS[i][0], NESTS[i][1], 60).root);
}

static void check_tree(const JsNode *root, size_t length) {
    assert_true(root->span.end <= length);
    for (const JsNode *node = js_next(root, root); node; node = js_next(node, root)) {
        Span outer = node->parent->span;
        assert_true(outer.start <= node->span.start && node->span.start <= node->span.end &&
                    node->span.end <= outer.end);
    }
}

static void gives_a_sound_tree_or_a_located_fault_for_any_text(void **state) {
    uint64_t seed = 1;
    for (int round = 0; round < 30000; round++) {
        Str first = str_of(EXPRESSIONS[random_below(&seed, COUNT_OF(EXPRESSIONS))].text);
        Str second = str_of(round % 2 ? STATEMENTS[random_below(&seed, COUNT_OF(STATEMENTS))].text : first.ptr);
        Str text = STR_CAT(*state, str_slice(first, 0, random_below(&seed, (uint32_t)first.len + 1)),
                           str_from(second, random_below(&seed, (uint32_t)second.len + 1)));
        JsParse parse = js_parse(*state, text, random_below(&seed, JS_FORM_FUNCTION_PARAMETERS + 1),
                                 random_below(&seed, JS_GENERATED));
        if (parse.root)
            check_tree(parse.root, text.len);
        else
            assert_true(parse.error && parse.error_offset <= text.len);
        arena_reset(*state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(agrees_with_babel_and_v8),
        ARENA_TEST(wraps_text_as_the_official_compilers_do),
        ARENA_TEST(checks_regular_expressions_for_v8_alone),
        ARENA_TEST(reads_typescript),
        ARENA_TEST(groups_operands),
        ARENA_TEST(decodes_literals),
        ARENA_TEST(locates_a_fault),
        ARENA_TEST(reads_chains_of_any_length),
        ARENA_TEST(limits_nesting),
        ARENA_TEST(never_repeats_a_guess),
        ARENA_TEST(gives_a_sound_tree_or_a_located_fault_for_any_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
