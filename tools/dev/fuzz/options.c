/* Compiler options, from an input's choices. */
#include "tools/dev/fuzz/input.h"

/* The names that the fixtures use most. */
static const duovue_binding BINDINGS[] = {
    {STR_INIT("a"), DUOVUE_BINDING_SETUP_REF, {0}},
    {STR_INIT("b"), DUOVUE_BINDING_SETUP_LET, {0}},
    {STR_INIT("c"), DUOVUE_BINDING_SETUP_MAYBE_REF, {0}},
    {STR_INIT("d"), DUOVUE_BINDING_PROPS_ALIASED, STR_INIT("d-prop")},
    {STR_INIT("e"), DUOVUE_BINDING_LITERAL_CONST, {0}},
    {STR_INIT("f"), DUOVUE_BINDING_SETUP_CONST, {0}},
    {STR_INIT("x"), DUOVUE_BINDING_PROPS, {0}},
    {STR_INIT("y"), DUOVUE_BINDING_DATA, {0}},
    {STR_INIT("go"), DUOVUE_BINDING_OPTIONS, {0}},
    {STR_INIT("list"), DUOVUE_BINDING_SETUP_REACTIVE_CONST, {0}},
    {STR_INIT("XA"), DUOVUE_BINDING_SETUP_CONST, {0}},
    {STR_INIT("Foo"), DUOVUE_BINDING_SETUP_MAYBE_REF, {0}},
    {STR_INIT("vFocus"), DUOVUE_BINDING_SETUP_CONST, {0}},
};

static duovue_toggle choose_toggle(FuzzInput *input) { return (duovue_toggle)choose(input, 3); }
static Str choose_text(FuzzInput *input, Str text) { return choose_flag(input) ? text : STR_NONE; }

const Str *choose_delimiters(FuzzInput *input) {
    static const Str PAIRS[][2] = {{STR_INIT("${"), STR_INIT("}")},
                                   {STR_INIT("<%"), STR_INIT("%>")},
                                   {STR_INIT("«"), STR_INIT("»")},
                                   {STR_INIT("|"), STR_INIT("|")}};
    unsigned pair = choose(input, 16);
    return pair >= 12 ? PAIRS[pair - 12] : NULL;
}

static const duovue_bindings *choose_bindings(FuzzInput *input) {
    static const duovue_bindings SETS[] = {{BINDINGS, COUNT_OF(BINDINGS), DUOVUE_DEFAULT},
                                           {BINDINGS, COUNT_OF(BINDINGS), DUOVUE_OFF},
                                           {BINDINGS, COUNT_OF(BINDINGS), DUOVUE_ON}};
    unsigned set = choose(input, 4);
    return set ? &SETS[set - 1] : NULL;
}

static duovue_asset_options choose_assets(FuzzInput *input) {
    static const duovue_asset_attribute OWN[] = {
        {STR_INIT("*"), STR_INIT("href")}, {STR_INIT("img"), {0}}, {STR_INIT("p"), STR_INIT("id")}};
    static const Str BASES[] = {{0}, STR_INIT("/base/"), STR_INIT("https://example.com/a/.."), STR_INIT("")};
    duovue_asset_options assets = {.enabled = choose_toggle(input), .attribute_count = COUNT_OF(OWN)};
    assets.base = CHOOSE(input, BASES);
    assets.include_absolute = choose_flag(input);
    assets.attributes = choose_flag(input) ? OWN : NULL;
    return assets;
}

/* Uses each call that a hook can make. */
static bool edit_element(void *user, duovue_element *element) {
    (void)user;
    size_t count = duovue_element_attribute_count(element);
    for (size_t i = 0; i < count; i++) {
        Str name = duovue_element_attribute_name(element, i), value = duovue_element_attribute_value(element, i);
        if (STR_IS(name, "title")) duovue_element_drop_attribute(element, i);
        if (STR_IS(name, "src")) duovue_element_set_attribute_code(element, i, STR("require(\"a\")"));
        if (STR_IS(name, "id")) duovue_element_set_attribute(element, i, STR(":id"), value);
        if (STR_IS(name, "class")) duovue_element_set_attribute(element, count, value, name);
    }
    return !STR_IS(duovue_element_tag(element), "marquee");
}

static bool is_custom_element(void *user, Str tag) {
    (void)user;
    return STR_STARTS(tag, "x-");
}

static void choose_vue2_options(FuzzInput *input, duovue_options *options) {
    options->vue2.preserve_whitespace = choose_toggle(input);
    options->vue2.optimize = choose_toggle(input);
    options->vue2.decode_newlines = choose_flag(input);
    options->vue2.decode_newlines_for_href = choose_flag(input);
    options->vue2.functional = choose_flag(input);
}

static void choose_vue3_options(FuzzInput *input, duovue_options *options) {
    options->vue3.mode = (duovue_mode)choose(input, 3);
    options->vue3.prefix_identifiers = choose_toggle(input);
    options->vue3.hoist_static = choose_toggle(input);
    options->vue3.cache_handlers = choose_toggle(input);
    options->vue3.stringify_static = choose_toggle(input);
    options->vue3.slotted = choose_toggle(input);
    options->vue3.hmr = choose_toggle(input);
    options->vue3.source_map = choose_toggle(input);
    options->vue3.hoist = (duovue_hoist)choose(input, 2);
    options->vue3.inline_render = choose_flag(input);
    options->vue3.optimize_imports = choose_flag(input);
    options->vue3.runtime_module_name = options->vue3.runtime_global_name = options->vue3.ssr_runtime_module_name =
        choose_text(input, STR("other"));
    options->vue3.ssr_css_vars = choose_text(input, STR("{ \"--a\": (a), \"--b\": (x.y) }"));
    options->vue3.lines_before = options->vue3.columns_before = choose(input, 2);
    options->vue3.is_custom_element = choose_flag(input) ? is_custom_element : NULL;
}

duovue_options choose_options(FuzzInput *input, duovue_dialect dialect) {
    bool is_vue2 = dialect == DUOVUE_DIALECT_VUE2;
    duovue_options options = {.target = (is_vue2 ? DUOVUE_VUE2 : DUOVUE_VUE3) + choose(input, 3)};
    options.production = choose_flag(input);
    options.whitespace = (duovue_whitespace)choose(input, 3);
    options.comments = choose_toggle(input);
    const Str *delimiters = choose_delimiters(input);
    if (delimiters) memcpy(options.delimiters, delimiters, sizeof options.delimiters);
    options.bindings = choose_bindings(input);
    options.scope_id = choose_text(input, STR("data-v-1"));
    options.filename = choose_text(input, STR("src/Foo.vue"));
    options.is_ts = choose_flag(input);
    options.ssr = choose_flag(input);
    options.assets = choose_assets(input);
    options.element_hook = choose(input, 4) == 3 ? edit_element : NULL;
    (is_vue2 ? choose_vue2_options : choose_vue3_options)(input, &options);
    return options;
}
