/* The class that a transition's phase starts with, which Vue 3 has renamed. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/built_ins/checks.h"

static Refusal rewrite_transition_prop(Rewrite *rewrite);

static const Rule RULE_TRANSITION_CLASS_NAME = {
    .info = {.name = "transition-class-name",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-enter` and `v-leave` now end in `-from`",
             .explanation = "Styles for the old first class no longer apply, so the element appears without its "
                            "transition. The file's own `<style>` settles this when it has the transition's classes.",
             .before = "<div><transition name=\"fade\"><p v-if=\"open\">Hello</p></transition></div>",
             .after = "<div><transition name=\"fade\" enter-from-class=\"fade-enter\"><p "
                      "v-if=\"open\">Hello</p></transition></div>"},
    .vue2 = "starts with the class `{0}`",
    .vue3 = "starts with `{0}-from`",
    .help = "rename the selector to `.{0}-from`",
    .refusal = "it takes a change to the styles",
};

static const Rule RULE_TRANSITION_CLASS_PROP = {
    .info = {.name = "transition-class-prop",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`enter-class`, `leave-class` and `appear-class` are renamed",
             .explanation = "They are now `enter-from-class`, `leave-from-class` and `appear-from-class`.",
             .before = "<div><transition enter-class=\"clear\"><p v-if=\"open\">Hello</p></transition></div>",
             .after = "<div><transition enter-from-class=\"clear\"><p v-if=\"open\">Hello</p></transition></div>"},
    .vue2 = "applies the class in `{0}`",
    .vue3 = "has no such prop",
    .help = "write {1}",
    .rewrite = rewrite_transition_prop,
    .flags = VUE3_ONLY,
};

const Map *transition_selectors(Diff *diff) {
    if (diff->transition_selectors) return diff->transition_selectors;
    Map *selectors = diff->transition_selectors = ARENA_NEW(diff->arena, Map);
    Str text = diff->newer.source.sfc;
    for (size_t at = str_find(text, STR("<style"), 0); (at = str_find_byte(text, '.', at)) != STR_NOT_FOUND;) {
        size_t start = ++at;
        while (at < text.len && (ascii_is_word(text.ptr[at]) || text.ptr[at] == '-')) at++;
        Str name = str_slice(text, start, at);
        if (str_find(name, STR("-enter"), 0) != STR_NOT_FOUND || str_find(name, STR("-leave"), 0) != STR_NOT_FOUND)
            map_add(diff->arena, selectors, name);
    }
    return selectors;
}

/* Whether the file's styles use the class that a phase starts with under Vue 2, and not Vue 3's. */
static Fact styles_need_old_class(Diff *diff, Str name, Str phase) {
    const Map *selectors = transition_selectors(diff);
    Str start = STR_CAT(diff->arena, name, STR("-"), phase);
    if (map_find(selectors, STR_CAT(diff->arena, start, STR("-from")))) return FACT_NO;
    if (map_find(selectors, start)) return FACT_YES;
    bool styled_here = map_find(selectors, STR_CAT(diff->arena, name, STR("-enter-active"))) ||
                       map_find(selectors, STR_CAT(diff->arena, name, STR("-leave-active")));
    return styled_here ? FACT_NO : FACT_UNKNOWN;
}

/* Returns whether the tag names the phase's first class itself. */
static bool compare_class_props(Pair *pair, Str phase, Str default_class) {
    Arena *arena = pair->diff->arena;
    Str old_name = STR_CAT(arena, phase, STR("-class")), new_name = STR_CAT(arena, phase, STR("-from-class"));
    Binding *older = find_binding(arena, &pair->old_bindings, old_name);
    const Binding *stale = find_binding(arena, &pair->new_bindings, old_name);
    const Binding *renamed = find_binding(arena, &pair->new_bindings, new_name);
    if (stale && !renamed) FIND_ON(pair, RULE_TRANSITION_CLASS_PROP, CHANGE, stale->span, old_name, new_name);
    if (!renamed) return older;
    if (find_binding(arena, &pair->old_bindings, new_name)) return true;
    if (older)
        older->name = renamed->name;
    else
        VEC_PUSH(arena, &pair->old_bindings,
                 (Binding){renamed->name, expr_literal(default_class), .span = pair->older->span});
    if (stale) remove_binding(&pair->new_bindings, stale);
    return true;
}

void compare_transition_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const Binding *named = model_binding(pair->newer, STR("name")), *css = model_binding(pair->newer, STR("css"));
    Str name = named ? expr_folded(diff->arena, named->value).text : STR("v");
    Str enter = STR_CAT(diff->arena, name, STR("-enter"));
    bool sets_enter = compare_class_props(pair, STR("enter"), enter);
    bool sets_leave = compare_class_props(pair, STR("leave"), STR_CAT(diff->arena, name, STR("-leave")));
    compare_class_props(pair, STR("appear"), enter);
    if (css && STR_IS(css->value.text, "false")) return;
    Fact enters = sets_enter ? FACT_NO : styles_need_old_class(diff, name, STR("enter"));
    /* Styles seldom use the class that leaving starts with, so it counts only where it is seen. */
    bool leaves = !sets_leave && enters != FACT_YES && styles_need_old_class(diff, name, STR("leave")) == FACT_YES;
    SETTLE(pair, leaves ? FACT_YES : enters, RULE_TRANSITION_CLASS_NAME, named ? named->span : pair->newer->span,
           leaves ? STR_CAT(diff->arena, name, STR("-leave")) : enter);
}

static Refusal rewrite_transition_prop(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return NO_REWRITE;
    bool is_camel = STR_ENDS(attribute->key, "Class");
    if (!is_camel && !STR_ENDS(attribute->key, "-class")) return NO_REWRITE;
    edit_insert(rewrite, attribute->modifiers.start - (uint32_t)strlen("class"), is_camel ? STR("From") : STR("from-"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_TRANSITION_CLASSES = {
    .rules = RULES(&RULE_TRANSITION_CLASS_NAME, &RULE_TRANSITION_CLASS_PROP)};
