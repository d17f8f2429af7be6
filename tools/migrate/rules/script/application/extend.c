/* Vue.extend() made a constructor. Under Vue 3 a component is its options. */
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/application/global_api.h"

static Refusal mend_extend(Change *change, const Finding *finding);

static const Rule RULE_VUE_EXTEND = {
    .info = {.name = "vue-extend",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`Vue.extend` is gone",
             .explanation = "A component is now its options, which `defineComponent` returns as they are. So it has no "
                            "`extend`, `options` or `prototype`, and inherits through the option `extends`.",
             .before = "import Vue from 'vue'\n\nexport default Vue.extend({ props: ['label'] })",
             .after = "import { defineComponent } from 'vue'\n\nexport default defineComponent({ props: ['label'] })",
             .language = "js"},
    .vue2 = "has `{0}` on a component's constructor",
    .vue3 = "has no constructors, and so no `{0}`",
    .help = "{1}",
    .mend = mend_extend,
};

/* The component that `extend` is called on, if it is one. */
static const Component *extended(Arena *arena, const Document *document, const JsNode *object) {
    Origin origin = project_origin(arena, document, object);
    const Component *component = js_is_function(origin.node) ? NULL : project_component(arena, document, object);
    return component && component->is_vue == FACT_YES ? component : NULL;
}

/* A library may keep `Vue` in a variable. Nothing else is asked to extend a .vue file. */
static bool extends_vue(Arena *arena, const Document *document, const JsNode *member) {
    if (vue_source(arena, document, member->first)) return true;
    const JsNode *argument = script_argument(access_call(member));
    const Component *given = argument && !argument->next ? project_component(arena, document, argument) : NULL;
    return given && given == given->document->links->component && given->document->kind == DOCUMENT_COMPONENT &&
           given->document != document && project_is_vue(arena, document, member->first) == FACT_UNKNOWN &&
           !extended(arena, document, member->first);
}

static void review_member(Review *review, Str name, Str help) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *member = accesses.items[i];
        if (member->kind != JS_MEMBER || program_in_template(&document->program, member)) continue;
        const Component *base =
            js_unwrap(member->first)->kind == JS_THIS ? NULL : extended(review->arena, document, member->first);
        bool is_class = base && base->definition && base->definition->style == DEFINITION_CLASS;
        /* `X.options || X` serves both. */
        bool is_guarded =
            member->parent->kind == JS_BINARY || member->role == JS_ROLE_TEST || member->parent->flags & JS_OPTIONAL;
        bool is_gone = STR_IS(name, "extend") ? base || extends_vue(review->arena, document, member)
                                              : base && !is_class && !is_guarded;
        if (is_gone) REVIEW_FIND(review, RULE_VUE_EXTEND, CHANGE, member, name, help);
    }
}

static void review_extends(Review *review) {
    review_member(review, STR("extend"), STR("use the options themselves, with `extends` for a base"));
    review_member(review, STR("options"), STR("read the component itself"));
    review_member(review, STR("prototype"), STR("make it one of the component's methods or data"));
}

/* ---- Mending ---- */

/* Whether all code takes the result for a component, and none for a constructor. */
static bool is_only_rendered(Arena *arena, const Document *document, const JsNode *call) {
    const Component *component = project_component(arena, document, call);
    if (!component) return false;
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (component->code_uses.items[i].kind == USE_CONSTRUCTED ||
            component->code_uses.items[i].kind == USE_UNKNOWN || component->code_uses.items[i].kind == USE_PUBLISHED)
            return false;
    for (uint32_t i = 0; i < component->heirs.len; i++) {
        const Definition *heir = component->heirs.items[i]->definition;
        if (heir && (heir->style == DEFINITION_CLASS || STR_IS(script_called(heir->maker), "extend"))) return false;
    }
    return true;
}

static bool has_class_heir(const Component *component) {
    for (uint32_t i = 0; component && i < component->heirs.len; i++)
        if (component->heirs.items[i]->definition && component->heirs.items[i]->definition->style == DEFINITION_CLASS)
            return true;
    return false;
}

/* The components of a package whose `options` or `prototype` some code reads. */
static const ComponentVec *read_as_constructors(Change *change, const Document *document) {
    static const Str MEMBERS[] = {STR_INIT("options"), STR_INIT("prototype")};
    Arena *arena = change_arena(change);
    const DocumentVec *beside = document->links->neighbours;
    void **memo = change_memo(change, &RULE_VUE_EXTEND, beside);
    if (*memo) return *memo;
    ComponentVec *read = ARENA_NEW(arena, ComponentVec);
    for (uint32_t i = 0; i < beside->len; i++) {
        for (size_t j = 0; j < COUNT_OF(MEMBERS); j++) {
            JsNodeVec accesses = program_accesses(&beside->items[i]->program, MEMBERS[j]);
            for (uint32_t k = 0; k < accesses.len; k++) {
                const Component *component =
                    project_component(arena, beside->items[i], access_object(accesses.items[k]));
                if (component) VEC_PUSH(arena, read, component);
            }
        }
    }
    return *memo = read;
}

static bool is_constructor_read(Change *change, const Document *document, const JsNode *call) {
    const Component *component = project_component(change_arena(change), document, call);
    const ComponentVec *read = read_as_constructors(change, document);
    for (uint32_t i = 0; i < read->len; i++)
        if (read->items[i] == component) return true;
    return false;
}

static Refusal mend_constructor_member(Change *change, const Document *document, const JsNode *member) {
    if (change_options(change)->both) return "the rewrite would not work under Vue 2";
    Arena *arena = change_arena(change);
    Str object = source_of(document, member->first);
    if (STR_IS(js_key_text(member), "options")) {
        const Component *component = project_component(arena, document, member->first);
        bool reads_name =
            member_taken(member) && STR_IS(js_key_text(member_taken(member)), "name") && component->name.len;
        if (!reads_name) return "Vue 2 had merged and normalized these options";
        change_replace(change, document, member->span, object);
        return NULL;
    }
    const Component *component = project_component(arena, document, member->first);
    Str name = member_taken(member) ? js_key_text(member_taken(member)) : STR_NONE;
    bool is_needed_by_all = !name.ptr || component_accesses(arena, component, name).len;
    if ((component->tag_uses.len || component->heirs.len) && is_needed_by_all)
        return "only the instances that are made by hand would get it";
    change_replace(
        change, document, member->span,
        STR_CAT(arena, change_use_helper(change, document, &HELPER_PROTOTYPE_OF), STR("("), object, STR(")")));
    return NULL;
}

static void add_base(Change *change, const Document *document, const JsNode *options, Str base) {
    uint32_t at = options->first ? options->first->span.start : options->span.end - 1;
    const char *format = !options->first                   ? " extends: %0 "
                         : starts_line(document->text, at) ? "extends: %0,\n"
                                                           : "extends: %0, ";
    change_insert(change, document, at, CHANGE_CODE(change, document, at, format, base));
}

static Refusal mend_extend(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *member = finding->node, *call = access_call(member), *argument = script_argument(call);
    if (!STR_IS(js_key_text(member), "extend")) return mend_constructor_member(change, document, member);
    if (!call || (argument && (argument->next || argument->kind == JS_SPREAD))) return NO_REWRITE;
    bool is_literal = js_is(js_unwrap(argument), JS_OBJECT), has_base = !extends_vue(arena, document, member);
    if (vue_source(arena, document, member->first) == VUE_GLOBAL && is_literal) return NOT_IMPORTED;
    if (has_class_heir(project_component(arena, document, call)))
        return "a class extends it, which needs a constructor";
    if (change_options(change)->both &&
        (!is_only_rendered(arena, document, call) || is_constructor_read(change, document, call)))
        return "Vue 2 needs the constructor for what is done with it";
    if (!is_literal) {
        if (has_base == (argument != NULL)) return NO_REWRITE;
        bool loses_parentheses = call->flags & JS_PARENTHESIZED && call->parent->kind == JS_NEW;
        change_replace(change, document, loses_parentheses ? change_operand_span(document, call) : call->span,
                       source_of(document, argument ? argument : member->first));
        return NULL;
    }
    if (has_base && script_entry(js_unwrap(argument), STR("extends"))) return "it has two bases";
    uint32_t end =
        js_child(call, JS_ROLE_TYPE_ARGUMENTS) ? js_child(call, JS_ROLE_TYPE_ARGUMENTS)->span.end : member->span.end;
    change_replace(change, document, (Span){member->span.start, end},
                   IMPORT_FROM_VUE(change, document, "defineComponent"));
    if (has_base) add_base(change, document, js_unwrap(argument), source_of(document, js_unwrap(member->first)));
    return NULL;
}

const RuleFamily FAMILY_SCRIPT_EXTEND = {RULES(&RULE_VUE_EXTEND), review_extends};
