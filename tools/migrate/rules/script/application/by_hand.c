/* Instances that code makes, mounts and destroys itself, as for a toast or a dialog. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/application/global_api.h"

static Refusal mend_creation(Change *change, const Finding *finding);
static Refusal mend_life(Change *change, const Finding *finding);

static const Rule RULE_MANUAL_INSTANCE = {
    .info = {.name = "manual-instance",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An instance can no longer be made with `new`",
             .explanation =
                 "Under Vue 3 an instance exists only once it is mounted, and it sees only what its own "
                 "application has registered. Where that is enough, `--fix` writes `createApp`. Otherwise it "
                 "adds the helper `createInstance`, which takes `propsData`, `data`, `el` and `parent` as "
                 "the constructor did, and shares the components and properties of your application.",
             .before = "import Vue from 'vue'\nimport Toast from './Toast.vue'\n\n"
                       "export const toast = new (Vue.extend(Toast))({ propsData: { text: 'Saved' } }).$mount()",
             .after = "import { createApp } from 'vue'\nimport Toast from './Toast.vue'\n\n"
                      "export const toast = createApp(Toast, { text: 'Saved' }).mount(document.createElement('div'))",
             .language = "js"},
    .vue2 = "makes an instance",
    .vue3 = "throws, since there is no constructor",
    .help = "mount it with createApp",
    .mend = mend_creation,
    .flags = VUE3_ONLY,
};

static const Rule RULE_MANUAL_LIFE = {
    .info = {.name = "mount-and-destroy",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`$mount` and `$destroy` are gone",
             .explanation = "An application has `mount` and `unmount`, which also removes its elements. A component in "
                            "a template ends when its parent no longer renders it.",
             .before = "export default { methods: { close() { this.$destroy() } } }",
             .after = "export default { emits: ['close'], methods: { close() { this.$emit('close') } } }",
             .language = "js"},
    .vue2 = "has `{0}`",
    .vue3 = "throws, since there is no `{0}`",
    .help = "mount and unmount an application, or let the parent's v-if decide",
    .mend = mend_life,
    .flags = VUE3_ONLY,
};

bool is_made_by_hand(Arena *arena, const Document *document, const JsNode *creation) {
    const JsNode *options = js_unwrap(script_argument(creation));
    bool is_bus = !options || (options->kind == JS_OBJECT && !options->first);
    return !(is_bus && vue_source(arena, document, creation->first)) && !root_of(arena, document, creation).target;
}

static bool belongs_to_creation(Arena *arena, const Document *document, const JsNode *member) {
    for (uint32_t i = 0; i < document->links->constructions.len; i++) {
        const JsNode *creation = document->links->constructions.items[i];
        if (js_unwrap(member->first) == creation ||
            (access_call(member) && root_of(arena, document, creation).mount == access_call(member)))
            return true;
    }
    return false;
}

static void review_life(Review *review, Str name) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *member = accesses.items[i];
        if (member->kind != JS_MEMBER || !access_call(member) || program_in_template(&document->program, member))
            continue;
        /* Svelte's components have a `$destroy` too. */
        Fact is_instance = project_receiver(review->arena, document, member).is_instance;
        if (is_instance == FACT_NO ||
            (is_instance != FACT_YES && package_dependency(document->links->package, STR("svelte"))))
            continue;
        if (!belongs_to_creation(review->arena, document, member))
            review_add(review, &(Finding){&RULE_MANUAL_LIFE, CHANGE, member->last->span, {name}, .node = member});
    }
}

static void review_by_hand(Review *review) {
    const Document *document = review->document;
    for (uint32_t i = 0; i < document->links->constructions.len; i++) {
        const JsNode *creation = document->links->constructions.items[i];
        const Component *made = project_component(review->arena, document, creation->first);
        /* Under Vue 3 the class of a class component is the library's to judge. */
        bool is_class = made && made->definition && made->definition->style == DEFINITION_CLASS;
        if (is_made_by_hand(review->arena, document, creation) &&
            !(is_class && document->generation == GENERATION_VUE3))
            review_add(review, &(Finding){&RULE_MANUAL_INSTANCE,
                                          CHANGE,
                                          {creation->span.start, change_operand_span(document, creation->first).end},
                                          .node = creation});
    }
    review_life(review, STR("$mount"));
    review_life(review, STR("$destroy"));
}

/* ---- Making ---- */

typedef struct {
    Change *change;
    Arena *arena;
    const Document *document;
    const JsNode *creation;
    const JsNode *definition, *options; /* what is made, and what `new` adds to it; the second may be NULL */
    const JsNode *mount;                /* the call of $mount right after it, or NULL */
    const Component *component;
} Making;

/* The places where the instance is named again: the references of its variable, or of the property that holds it. */
static JsNodeVec later_mentions(const Making *making) {
    const JsNode *value = js_with_casts(making->mount ? making->mount : making->creation);
    const JsNode *target =
        value->parent->kind == JS_ASSIGNMENT || value->parent->kind == JS_DECLARATOR ? value->parent->first : NULL;
    if (js_is(target, JS_MEMBER)) return program_accesses(&making->document->program, js_key_text(target));
    return js_name_of(target) ? js_name_of(target)->references : (JsNodeVec){0};
}

static bool is_read_while_mounting(const Making *making, Str name) {
    SiteVec accesses = component_accesses(making->arena, making->component, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *function = script_function_around(accesses.items[i].node);
        Str hook = function ? js_key_text(function->kind == JS_METHOD ? function : function->parent) : STR_NONE;
        if (STR_IS(hook, "mounted") || STR_IS(hook, "beforeMount")) return true;
    }
    return false;
}

static bool is_helper_call(const Making *making, const JsNode *call) {
    const Document *home = project_origin(making->arena, making->document, call->first).document;
    return home && is_helper_module(home);
}

/* Whether a mention of the instance sets one of its props, or may. */
static bool may_set_prop(const Making *making, const JsNode *mention) {
    const JsNode *member = member_taken(mention), *call = mention->role == JS_ROLE_ARGUMENT ? mention->parent : NULL;
    if (member && js_is_written(member) && js_key_text(member).ptr)
        return component_member(making->component, MEMBER_PROP, js_key_text(member), NULL);
    bool is_filled = call && mention == script_argument(call) && mention->next;
    if (!is_filled && !(member && js_is_written(member))) return false;
    for (uint32_t i = 0; making->component && i < making->component->parts.len; i++) {
        const Definition *part = making->component->parts.items[i]->definition;
        if (part && part->members[MEMBER_PROP].len) return !is_filled || !is_helper_call(making, call);
    }
    return false;
}

static Refusal refuse_later_use(const Making *making) {
    JsNodeVec mentions = later_mentions(making);
    const JsNode *mount = making->mount, *given = making->options ? making->options : making->definition;
    bool is_mounted = mount || script_entry(script_follow(given), STR("el"));
    for (uint32_t i = 0; i < mentions.len && !is_mounted && !mount; i++)
        mount = method_call(mentions.items[i], STR("$mount"));
    for (uint32_t i = 0; i < mentions.len; i++) {
        const JsNode *member = member_taken(mentions.items[i]);
        if (may_set_prop(making, mentions.items[i])) return "code sets its props, which Vue 3 does not allow";
        if (!member || !js_is_written(member) || !making->component) continue;
        bool is_between = !is_mounted && mount && member->span.start > making->creation->span.start &&
                          member->span.start < mount->span.start;
        if (is_between && is_read_while_mounting(making, js_key_text(member)))
            return "it is set up before it is mounted, and Vue 3 has no instance until then";
    }
    bool has_hook = component_member(making->component, MEMBER_HOOK, STR("mounted"), NULL);
    return !is_mounted && !mount && has_hook ? "it is not seen to be mounted, and Vue 3 would mount it at once" : NULL;
}

static bool may_use_globals(const Making *making) {
    const Component *component = making->component;
    for (uint32_t i = 0; component && i < component->parts.len; i++) {
        const Component *part = component->parts.items[i];
        if (part->template || (part->definition && definition_option(part->definition, STR("render")))) return true;
    }
    return !component || !component->is_whole;
}

static bool package_destroys(const Making *making) {
    DocumentVec beside = *making->document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++) {
        const Program *program = &beside.items[i]->program;
        if (program_accesses(program, STR("$destroy")).len ||
            map_find(&program->exports, str_of(HELPER_DESTROY_INSTANCE.name)) ||
            map_find(&program->exports, str_of(HELPER_PROTOTYPE_OF.name)))
            return true;
    }
    return false;
}

/* Whether an application of its own does all that the constructor did. */
static bool is_plain(const Making *making) {
    const JsNode *options = making->options, *entry = js_is(options, JS_OBJECT) ? options->first : NULL;
    bool has_only_props =
        !options || (entry && !entry->next && entry->kind == JS_PROPERTY && STR_IS(js_key_text(entry), "propsData"));
    bool is_whole_file = making->component && making->component->document->kind == DOCUMENT_COMPONENT &&
                         making->component == making->component->document->links->component &&
                         making->definition->kind == JS_IDENTIFIER;
    const JsName *name = js_name_of(making->definition);
    for (uint32_t i = 0; name && i < name->references.len; i++)
        if (member_taken(name->references.items[i])) return false;
    return has_only_props && is_whole_file && !script_argument(making->mount) &&
           !package_has_globals(making->arena, making->document) && !package_destroys(making);
}

static void write_application(const Making *making, const JsNode *mount) {
    Change *change = making->change;
    const Document *document = making->document;
    Span whole = {making->creation->span.start, mount->span.end};
    if (making->creation->flags & JS_PARENTHESIZED) whole.start = change_operand_span(document, making->creation).start;
    Span props = making->options ? change_operand_span(document, script_entry_value(making->options->first))
                                 : (Span){whole.end, whole.end};
    change_replace(change, document, (Span){whole.start, props.start},
                   STR_CAT(making->arena, IMPORT_FROM_VUE(change, document, "createApp"), STR("("),
                           making->definition->text, making->options ? STR(", ") : STR("")));
    change_replace(change, document, (Span){props.end, whole.end},
                   CHANGE_CODE(change, document, whole.start, ").mount(document.createElement('div'))", STR_NONE));
}

static void write_helper_call(const Making *making) {
    Change *change = making->change;
    const Document *document = making->document;
    const JsNode *creation = making->creation, *argument = script_argument(creation);
    const JsNode *target = making->mount ? script_argument(making->mount) : NULL;
    bool is_of_vue = making->definition == js_unwrap(argument);
    Span whole =
        making->mount ? (Span){change_operand_span(document, creation).start, making->mount->span.end} : creation->span;
    Span kept = argument ? change_operand_span(document, argument) : (Span){whole.end, whole.end};
    Str start = STR_CAT(making->arena, change_use_helper(change, document, &HELPER_CREATE_INSTANCE), STR("("),
                        is_of_vue ? STR("") : str_span(document->text, making->definition->span),
                        !is_of_vue && argument ? STR(", ") : STR(""));
    Str end = !target ? STR(")")
                      : STR_CAT(making->arena, making->options ? STR(", ") : STR(", {}, "), source_of(document, target),
                                STR(")"));
    change_replace(change, document, (Span){whole.start, kept.start}, start);
    change_replace(change, document, (Span){kept.end, whole.end}, end);
}

static Refusal mend_creation(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *creation = finding->node, *callee = js_unwrap(creation->first),
                 *argument = js_unwrap(script_argument(creation));
    VueSource source = vue_source(arena, document, callee);
    Making making = {change,
                     arena,
                     document,
                     creation,
                     source ? argument : callee,
                     source ? NULL : argument,
                     .mount = method_call(creation, STR("$mount"))};
    making.component = project_component(arena, document, making.definition);
    if (source == VUE_GLOBAL) return NOT_IMPORTED;
    if (is_in_nuxt(document)) return IN_NUXT;
    if (argument && (script_argument(creation)->next || argument->kind == JS_SPREAD)) return NO_REWRITE;
    if (STR_IS(script_called(project_origin(arena, document, making.definition).node), "extend"))
        return "the constructor has to become options first";
    const Definition *definition = making.component ? making.component->definition : NULL;
    if (definition && definition->style == DEFINITION_CLASS) return "it is a class component";
    const JsNode *given = script_follow(argument);
    if (script_entry(given, STR("parent")) &&
        (!making.component || component_accesses(arena, making.component, STR("$parent")).len))
        return "it may use `$parent`, which an instance that is made by hand no longer has";
    Refusal refusal = refuse_later_use(&making);
    if (refusal) return refusal;
    if (package_has_globals(arena, document) && !is_application_shared(change, document) && may_use_globals(&making))
        return NOT_SHARED;
    if (making.mount && is_plain(&making))
        write_application(&making, making.mount);
    else
        write_helper_call(&making);
    return NULL;
}

/* ---- Mounting and destroying ---- */

static bool makes_instances(Arena *arena, const Document *document) {
    for (uint32_t i = 0; i < document->links->constructions.len; i++)
        if (is_made_by_hand(arena, document, document->links->constructions.items[i])) return false;
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        JS_EACH(specifier, document->program.imports.items[i].node, JS_ROLE_ITEM) {
            if (specifier->parent->kind == JS_IMPORT &&
                is_helper(arena, document, specifier->last, &HELPER_CREATE_INSTANCE))
                return true;
        }
    }
    return false;
}

/* Whether createInstance makes it, and no template does. */
static bool is_only_made_by_helper(Arena *arena, const Component *component) {
    bool is_made = false;
    for (uint32_t i = 0; component && i <= component->heirs.len; i++) {
        const Component *kin = i ? component->heirs.items[i - 1] : component;
        for (uint32_t j = 0; j < kin->code_uses.len; j++) {
            const CodeUse *use = &kin->code_uses.items[j];
            is_made |= use->kind == USE_CONSTRUCTED &&
                       is_helper(arena, use->document, use->node->first, &HELPER_CREATE_INSTANCE);
            if (use->kind == USE_RENDER || use->kind == USE_ROUTE) return false;
        }
        if (kin->tag_uses.len) return false;
    }
    return is_made;
}

/* A parent that is ending destroys a child of its template anyway. */
static bool is_ending_anyway(const JsNode *member) {
    static const Str HOOKS[] = {STR_INIT("beforeDestroy"), STR_INIT("beforeUnmount")};
    const JsNode *child = js_unwrap(member->first), *function = script_function_around(member);
    bool is_ref = child->kind == JS_MEMBER && js_is(child->first, JS_MEMBER) &&
                  STR_IS(js_key_text(child->first), "$refs") && child->first->first->kind == JS_THIS;
    return is_ref && function && STR_IN(js_key_text(function->kind == JS_METHOD ? function : function->parent), HOOKS);
}

/* An instance that refuses to be created has nothing to end yet. */
static bool is_given_up(const JsNode *call) {
    const JsNode *function = script_function_around(call);
    return js_is(statement_of(call)->next, JS_THROW) && js_unwrap(call->first)->first->kind == JS_THIS &&
           js_is(function, JS_METHOD) && STR_IS(js_key_text(function), "created");
}

static Refusal mend_life(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *member = finding->node, *call = access_call(member), *argument = script_argument(call);
    bool destroys = STR_IS(js_key_text(member), "$destroy");
    if (destroys && statement_of(call) && (is_ending_anyway(member) || is_given_up(call))) {
        change_erase_lines(change, document, statement_of(call)->span);
        return NULL;
    }
    Instance instance = project_receiver(arena, document, member);
    bool is_known = instance.is_own || (instance.component && !instance.creation.node);
    if (is_known ? !is_only_made_by_helper(arena, instance.component) : !makes_instances(arena, document))
        return "the instance is not known to be one that createInstance makes";
    Span object = change_operand_span(document, member->first);
    Str helper = change_use_helper(change, document, destroys ? &HELPER_DESTROY_INSTANCE : &HELPER_MOUNT_INSTANCE);
    if (member->flags & JS_CHAINED && !destroys) return NO_REWRITE;
    change_wrap(change, document, object, STR_CAT(arena, helper, STR("(")), STR(""));
    if (argument && !destroys)
        change_replace(change, document, (Span){object.end, change_operand_span(document, argument).start}, STR(", "));
    else
        change_replace(change, document, (Span){object.end, call->span.end}, STR(")"));
    return NULL;
}

const RuleFamily FAMILY_SCRIPT_BY_HAND = {RULES(&RULE_MANUAL_INSTANCE, &RULE_MANUAL_LIFE), review_by_hand};
