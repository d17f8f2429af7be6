/* Transitions and <keep-alive>, and what they do with their content. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/built_ins/checks.h"

static Refusal rewrite_group_wrapper(Rewrite *rewrite);

static const Rule RULE_TRANSITION_GROUP_WRAPPER = {
    .info = {.name = "transition-group-wrapper",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`<transition-group>` renders no wrapper",
             .explanation = "Without `tag`, Vue 2 puts the items in a `<span>`. Vue 3 renders them bare, and has "
                            "nowhere to put a class.",
             .before = "<div><transition-group :css=\"false\"><p key=\"a\">One</p></transition-group></div>",
             .after =
                 "<div><transition-group :css=\"false\" tag=\"span\"><p key=\"a\">One</p></transition-group></div>"},
    .vue2 = "wraps the items in a <span>",
    .vue3 = "renders no wrapper",
    .help = "add tag=\"span\"",
    .rewrite = rewrite_group_wrapper,
    .refusal = ON_VALUES,
    .flags = EITHER_WAY | IF_CERTAIN,
};

static const Rule RULE_TRANSITION_AS_ROOT = {
    .info = {.name = "transition-as-root",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A root `<transition>` does not play when its component is toggled",
             .explanation = "Under Vue 2 it played when a `v-if` removed the component. Under Vue 3 it plays only for "
                            "what is toggled inside it.",
             .before = "<transition :css=\"false\" @leave=\"slideOut\"><div class=\"modal\">Hello</div></transition>",
             .after = "<transition :css=\"false\" @leave=\"slideOut\"><div v-if=\"show\" "
                      "class=\"modal\">Hello</div></transition>"},
    .vue2 = "plays when the parent removes this component",
    .vue3 = "plays only when its own child is toggled",
    .help = "pass a prop, and put v-if inside the transition",
    .flags = EITHER_WAY,
};

static const Rule RULE_WRAPPER_CONTENT = {
    .info = {.name = "wrapper-content",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Content that `<transition>` or `<keep-alive>` dropped now renders",
             .explanation = "Vue 2 renders no text right inside a transition, only the first element inside "
                            "`<transition>` and `<keep-alive>`, and only elements with a key inside "
                            "`<transition-group>`. Vue 3 renders all that it compiles.",
             .before = "<p><transition :css=\"false\"><template v-if=\"saved\">Saved</template></transition></p>",
             .after = "<p><transition :css=\"false\"><span v-if=\"saved\">Saved</span></transition></p>"},
    .vue2 = "drops text in <{0}>, and elements after the first or without a key",
    .vue3 = "renders it",
    .help = "wrap each branch in one element, or remove what never showed",
    .flags = EITHER_WAY,
};

static const Rule RULE_WRAPPER_ATTRIBUTE = {
    .info = {.name = "wrapper-attribute",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Attributes of `<transition>` and `<keep-alive>` are no longer ignored",
             .explanation = "Vue 2 ignores all but their own props and events. Vue 3 passes attributes, classes and "
                            "directives to the element inside, and follows a `key`.",
             .before = "<div><keep-alive id=\"main\"><tab-page></tab-page></keep-alive></div>",
             .after = "<div><keep-alive><tab-page></tab-page></keep-alive></div>"},
    .vue2 = "ignores `{0}` here",
    .vue3 = "applies it to what is inside",
    .help = "remove it, or move it inside",
    .flags = EITHER_WAY,
};

static const Rule RULE_BUILT_IN_BY_NAME = {
    .info = {.name = "built-in-by-name",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`is` no longer finds `transition` or `keep-alive` by name",
             .explanation =
                 "Vue 2 registers its built-in components globally. Vue 3 imports one only where a tag names it in "
                 "kebab or Pascal case, so the name in `is` makes an unknown element, and so does `<keepAlive>`.",
             .before = "<div><component is=\"transition\" :css=\"false\"><p v-if=\"open\">Hello</p></component></div>",
             .after = "<div><transition :css=\"false\"><p v-if=\"open\">Hello</p></transition></div>"},
    .vue2 = "renders the built-in component",
    .vue3 = "renders an unknown element, <{0}>",
    .help = "write the tag itself, or import the component from vue and register it",
};

static const Rule RULE_WRAPPED_PARENT = {
    .info = {.name = "wrapped-parent",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$parent` is now the `<transition>` or `<keep-alive>`",
             .explanation = "Vue 2 leaves these two out of the chain of parents, and Vue 3 does not. This is reported "
                            "only when the child is known and uses `$parent`.",
             .before = "<div><keep-alive><tab-page></tab-page></keep-alive></div>",
             .after = "<div><tab-page></tab-page></div>"},
    .vue2 = "skips the wrapper in the `$parent` of <{0}>",
    .vue3 = "makes the wrapper its `$parent`",
    .help = "reach the owner with provide and inject, or with an event",
    .flags = EITHER_WAY,
};

static void compare_group_wrapper(Pair *pair) {
    if (model_binding(pair->older, STR("tag"))) return;
    if (model_binding(pair->newer, STR("tag")))
        VEC_PUSH(pair->diff->arena, &pair->old_bindings,
                 (Binding){STR("tag"), expr_literal(STR("span")), .span = pair->older->span});
    else
        FIND_ON(pair, RULE_TRANSITION_GROUP_WRAPPER, pair->newer->spreads.len ? DEPENDS : CHANGE, pair->newer->span,
                NO_SUBJECT);
}

/* Vue 2 plays no transition for what comes or goes with an element around it. */
static Fact comes_and_goes_alone(const Node *tag) {
    do {
        if (markup_condition(tag) || ATTRIBUTE(tag, "v-for") || ATTRIBUTE(tag, ":key")) return FACT_YES;
        tag = tag->parent;
    } while (IS_TAG(tag, "template"));
    return tag->parent && !markup_is_component(tag) && !IS_TAG(tag, "slot") ? FACT_NO : FACT_UNKNOWN;
}

/* A root <transition> around a fixed child can only have been toggled from outside. */
static void check_root_transition(Pair *pair) {
    const Tag *child = model_sole_tag(model_content(pair->newer));
    if (!pair->frame->is_root || pair->frame->view || !child || child->kind == TAG_DYNAMIC ||
        child->kind == TAG_OUTLET || child->key || model_directive(child, DIRECTIVE_SHOW) ||
        is_named(child, TAG_COMPONENT, STR("router-view")))
        return;
    const Component *self = side_self(&pair->diff->newer);
    Fact toggled = self && self->tag_uses.len && !self->code_uses.len && !self->heirs.len ? FACT_NO : FACT_UNKNOWN;
    Str parent = STR_NONE;
    for (uint32_t i = 0; self && toggled != FACT_YES && i < self->tag_uses.len; i++) {
        toggled = fact_or(toggled, comes_and_goes_alone(self->tag_uses.items[i].tag));
        if (toggled == FACT_YES) parent = self->tag_uses.items[i].document->path;
    }
    if (toggled != FACT_NO)
        pair_add(pair, &(Finding){&RULE_TRANSITION_AS_ROOT, toggled == FACT_YES ? CHANGE : DEPENDS, pair->newer->span,
                                  .decided_by = parent});
}

/* Whether Vue 2 drops some of a built-in component's content. */
static bool loses_content(const ModelList *list, bool takes_one, bool drops_text) {
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        if ((node->kind == MODEL_TEXT && drops_text) || (takes_one && (i || node->kind == MODEL_LOOP))) return true;
        if (node->kind == MODEL_LOOP && loses_content(node->rows, takes_one, drops_text)) return true;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            if (loses_content(node->branches.items[j].body, takes_one, drops_text)) return true;
    }
    return false;
}

/* Vue 2 keys only some fixed elements by itself. */
static bool lacks_key(const ModelList *list) {
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        const Tag *tag = node->kind == MODEL_TAG ? node->tag : NULL;
        if (tag && tag->kind != TAG_OUTLET && !tag->key && !tag->spreads.len &&
            (model_has_data(tag) || !model_sole_tag(tag->children)))
            return true;
        if (node->kind == MODEL_LOOP && lacks_key(node->rows)) return true;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            if (lacks_key(node->branches.items[j].body)) return true;
    }
    return false;
}

static bool is_wrapper_prop(Arena *arena, const Tag *tag, Str name) {
    static const Str KEEPING[] = {STR_INIT("include"), STR_INIT("exclude"), STR_INIT("max")};
    static const Str MOVING[] = {STR_INIT("name"), STR_INIT("appear"),   STR_INIT("css"),      STR_INIT("mode"),
                                 STR_INIT("type"), STR_INIT("duration"), STR_INIT("persisted")};
    if (STR_IS(tag->name.text, "keep-alive")) return STR_IN(name, KEEPING);
    name = str_hyphenate(arena, name);
    return STR_IN(name, MOVING) ||
           (STR_ENDS(name, "-class") &&
            (STR_STARTS(name, "enter") || STR_STARTS(name, "leave") || STR_STARTS(name, "appear")));
}

/* Vue 2 empties the data of these two, once it has taken out their props and listeners. */
static void check_wrapper_attributes(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *all[] = {tag->static_class, tag->bound_class, tag->static_style, tag->bound_style, tag->ref},
                  *first = NULL;
    for (size_t i = 0; !first && i < COUNT_OF(all); i++) first = all[i];
    for (uint32_t i = 0; !first && i < tag->bindings.len; i++)
        if (!is_wrapper_prop(pair->diff->arena, tag, tag->bindings.items[i].name)) first = &tag->bindings.items[i];
    const Directive *directive =
        tag->directives.len && tag->directives.items[0].kind != DIRECTIVE_ONCE ? tag->directives.items : NULL;
    const Binding *doubtful = tag->spreads.len                          ? tag->spreads.items
                              : tag->key && !tag->key->value.is_literal ? tag->key
                                                                        : NULL;
    if (first)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, CHANGE, first->span, first->name);
    else if (directive)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, CHANGE, directive->span,
             STR_CAT(pair->diff->arena, STR("v-"), directive->name));
    else if (tag->listeners.len && STR_IS(tag->name.text, "keep-alive"))
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, DEPENDS, tag->listeners.items[0].span,
             tag->listeners.items[0].written);
    else if (doubtful)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, DEPENDS, doubtful->span,
             doubtful->name.ptr ? doubtful->name : STR("v-bind"));
}

static bool is_built_in_name(Arena *arena, Str name) {
    name = str_hyphenate(arena, name);
    return STR_IS(name, "transition") || STR_IS(name, "transition-group") || STR_IS(name, "keep-alive");
}

/* Vue 3 imports its built-in components where a tag names them, and registers none. */
void check_built_in_by_name(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Tag *tag = pair->newer;
    static const Str IMPORTED[] = {STR_INIT("Transition"),       STR_INIT("transition"), STR_INIT("TransitionGroup"),
                                   STR_INIT("transition-group"), STR_INIT("KeepAlive"),  STR_INIT("keep-alive")};
    bool is_looked_up =
        tag->kind == TAG_BUILT_IN && !STR_IN(tag->written, IMPORTED) && is_built_in_name(arena, tag->name.text);
    Str name = is_looked_up ? tag->name.text : STR_NONE;
    const JsNode *root =
        tag->kind == TAG_DYNAMIC && !expr_is_path(tag->name.text) ? expr_parse(arena, tag->name.text) : NULL;
    for (const JsNode *node = root; node && !name.ptr;) {
        if (node->kind == JS_STRING && is_built_in_name(arena, node->text)) name = node->text;
        bool chooses = node->kind == JS_CONDITIONAL || (node->kind == JS_BINARY && node->op <= JS_OP_AND);
        node = chooses && node->role != JS_ROLE_TEST ? js_next(node, root) : js_skip(node, root);
    }
    if (name.ptr) FIND(pair->diff, RULE_BUILT_IN_BY_NAME, CHANGE, tag->span, name);
}

void compare_built_ins(Pair *pair) {
    const Tag *tag = pair->newer;
    if (pair->frame->wrapped && child_has_trait(pair_child(pair), FILE_USES_PARENT))
        FIND_ON(pair, RULE_WRAPPED_PARENT, DEPENDS, tag->span, tag->written);
    if (tag->kind != TAG_BUILT_IN) return;
    VEC_DETACH(pair->diff->arena, &pair->old_bindings);
    VEC_DETACH(pair->diff->arena, &pair->new_bindings);
    if (STR_STARTS(tag->name.text, "transition")) compare_transition_classes(pair);
    if (STR_IS(tag->name.text, "transition")) check_root_transition(pair);
    if (STR_IS(tag->name.text, "transition-group"))
        compare_group_wrapper(pair);
    else
        check_wrapped_view(pair);
    if (STR_IS(tag->name.text, "keep-alive") || STR_IS(tag->name.text, "transition")) check_wrapper_attributes(pair);
    bool is_group = STR_IS(tag->name.text, "transition-group");
    if (pair->diff->has_errors || !is_built_in_name(pair->diff->arena, tag->name.text)) return;
    if (loses_content(model_content(tag), !is_group, STR_STARTS(tag->name.text, "transition")) ||
        (is_group && lacks_key(model_content(pair->older))))
        FIND(pair->diff, RULE_WRAPPER_CONTENT, CHANGE, tag->span, tag->written);
}

bool node_is_named(const Rewrite *rewrite, const Node *node, Str kebab) {
    return node && node->kind == NODE_ELEMENT && str_equal(str_hyphenate(rewrite->arena, node->tag), kebab);
}

bool takes_one_child(const Rewrite *rewrite, const Node *node) {
    return node_is_named(rewrite, node, STR("transition")) || node_is_named(rewrite, node, STR("keep-alive"));
}

static Refusal rewrite_group_wrapper(Rewrite *rewrite) {
    edit_add_attribute(rewrite, rewrite->node, STR("tag=\"span\""));
    return NULL;
}

/* Of several children, Vue 2 renders the first whose condition holds. */
Refusal rewrite_single_child(Rewrite *rewrite) {
    static const char REFUSAL[] = "Vue 2 ignored this, and only you can tell whether it is still wanted";
    const Markup *markup = rewrite->markup;
    const Node *parent = rewrite->node->parent;
    if (!takes_one_child(rewrite, parent)) return REFUSAL;
    const Node *child = markup_skip_blanks(markup, parent->first);
    for (bool is_first = true; child; child = markup_skip_blanks(markup, child->next), is_first = false) {
        const Attribute *condition = markup_condition(child);
        bool is_last = !markup_skip_blanks(markup, child->next);
        if (!condition || ATTRIBUTE(child, "v-for") || (STR_IS(condition->key, "v-else") && !is_last)) return REFUSAL;
        /* <transition> passes over what is empty, and <keep-alive> over elements too. */
        bool counts = node_is_named(rewrite, parent, STR("keep-alive"))
                          ? markup_is_component(child)
                          : !IS_TAG(child, "template") && !IS_TAG(child, "slot");
        if (!counts) return REFUSAL;
        if (!is_first && STR_IS(condition->key, "v-if"))
            edit_insert(rewrite, condition->span.start + (uint32_t)strlen("v-"), STR("else-"));
    }
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_WRAPPERS = {.rules = RULES(&RULE_TRANSITION_GROUP_WRAPPER, &RULE_TRANSITION_AS_ROOT,
                                                            &RULE_WRAPPER_CONTENT, &RULE_WRAPPER_ATTRIBUTE,
                                                            &RULE_BUILT_IN_BY_NAME, &RULE_WRAPPED_PARENT)};
