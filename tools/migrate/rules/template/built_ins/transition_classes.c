/* The class that a transition's phase starts with, which Vue 3 has renamed. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/project/style/transitions.h"
#include "tools/migrate/rules/template/built_ins/checks.h"

static Refusal rewrite_transition_prop(Rewrite *rewrite);

static const Rule RULE_TRANSITION_CLASS_NAME = {
    .info = {.name = "transition-class-name",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-enter` and `v-leave` now end in `-from`",
             .explanation = "Styles for the old first class no longer apply, so the element appears without its "
                            "transition. The project's style sheets settle this when they have the transition's "
                            "classes, and `--fix` then mends it there; see `transition-selector`.",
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

static const TransitionIndex *transitions_of(Diff *diff) {
    if (diff->newer.template) return diff->newer.template->project->transitions;
    if (diff->transitions) return diff->transitions;
    const TemplateSource *source = &diff->newer.source;
    Document *alone = ARENA_NEW(diff->arena, Document);
    *alone = (Document){.text = source->sfc,
                        .blocks = source->blocks.items,
                        .block_count = source->blocks.len,
                        .links = ARENA_NEW(diff->arena, DocumentLinks)};
    document_scan_styles(diff->arena, alone);
    return diff->transitions = index_transitions(diff->arena, &(DocumentVec){&alone, 1, 1});
}

/* The file that has the class in this component's own styles, or else in ones that are not scoped. May be NULL. */
static const Document *sheet_that_applies(const Diff *diff, const StartClass *start) {
    const Document *own = diff->newer.template ? diff->newer.template->host : NULL, *shared = NULL;
    for (uint32_t i = 0; i < start->places.len; i++) {
        const Document *document = start->places.items[i].document;
        if (!own || document == own) return document;
        for (uint32_t j = 0; !shared && j < document->styles.len; j++)
            if (!document->styles.items[j].is_scoped) shared = document;
    }
    return shared;
}

/* Reports the class that a phase starts with, if a selector waits for it. */
static bool report_start_class(Pair *pair, Str name, Str phase, Span span) {
    const StartClass *start = find_start_class(transitions_of(pair->diff), STR_CAT(pair->diff->arena, name, phase));
    if (!start) return false;
    const Document *sheet = sheet_that_applies(pair->diff, start);
    pair_add(pair, &(Finding){.rule = &RULE_TRANSITION_CLASS_NAME,
                              .severity = sheet ? CHANGE : DEPENDS,
                              .span = span,
                              .subjects = {start->name},
                              .decided_by = sheet ? sheet->path : STR_NONE});
    return true;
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
    Span span = named ? named->span : pair->newer->span;
    if (!sets_enter && report_start_class(pair, name, STR("-enter"), span)) return;
    if (!sets_leave && report_start_class(pair, name, STR("-leave"), span)) return;
    /* The selectors that a computed name may reach are reported where they stand. */
    bool is_computed = named && !expr_folded(diff->arena, named->value).is_literal;
    if (is_transition_styled(transitions_of(diff), is_computed ? STR_NONE : name)) return;
    /* Styles seldom use the class that leaving starts with, so it counts only where it is seen. */
    if (!sets_enter) FIND_ON(pair, RULE_TRANSITION_CLASS_NAME, DEPENDS, span, enter);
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
