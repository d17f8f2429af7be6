/* What the Composition API had under Vue 2, where it came as a plugin, and lacks under Vue 3. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/libraries/library.h"
#include "tools/migrate/project/composition.h"
#include "tools/migrate/rules/script/application/global_api.h"
#include "tools/migrate/rules/script/options/topic.h"

#define PLUGIN "@vue/composition-api"

/* ---- Imports ---- */

static bool is_in_vue3(Str name) {
    const char *names =
        " App Component ComponentInternalInstance ComponentPublicInstance ComputedRef DeepReadonly Directive "
        "EffectScope ExtractPropTypes InjectionKey PropType Ref SetupContext ShallowRef ToRefs UnwrapRef VNode "
        "WatchOptions WatchSource WatchStopHandle WritableComputedRef computed createApp customRef "
        "defineAsyncComponent defineComponent effectScope getCurrentInstance getCurrentScope h inject isReactive "
        "isReadonly isRef markRaw nextTick onActivated onBeforeMount onBeforeUnmount onBeforeUpdate onDeactivated "
        "onErrorCaptured onMounted onScopeDispose onServerPrefetch onUnmounted onUpdated provide proxyRefs reactive "
        "readonly ref shallowReactive shallowReadonly shallowRef toRaw toRef toRefs triggerRef unref useAttrs "
        "useCssModule useSlots version watch watchEffect watchPostEffect watchSyncEffect ";
    return has_word(str_of(names), name);
}

static Refusal mend_import(Change *change, const Finding *finding) {
    const JsNode *source = finding->node, *import = source->parent;
    if (import->kind != JS_IMPORT || import->first == source) return NO_REWRITE;
    JS_EACH(specifier, import, JS_ROLE_ITEM) {
        const JsNode *name = js_child(specifier, JS_ROLE_LEFT);
        if (!name || !is_in_vue3(name->text)) return "it also imports something that Vue 3 does not have";
    }
    change_hold(change, finding->document, import->span);
    change_replace(change, finding->document, span_of(source->span.start + 1, source->span.end - 1), STR("vue"));
    return NULL;
}

static const Rule RULE_COMPOSITION_IMPORT = {
    .info = {.name = "composition-import",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "An import of the Composition API that only works under Vue 2",
             .explanation = "`@vue/composition-api` is a plugin of Vue 2. Vue 3 exports nearly all of its functions "
                            "itself. It has no `useListeners`, since listeners are among the attributes.",
             .language = "js",
             .before = "import { ref } from '@vue/composition-api'",
             .after = "import { ref } from 'vue'"},
    .vue2 = "works with `{0}`",
    .vue3 = "throws when `{0}` is used",
    .help = "{1}",
    .mend = mend_import,
    .flags = VUE3_ONLY,
};

static void review_import(Review *review, const ProgramImport *import) {
    const JsNode *source = js_child(import->node, JS_ROLE_SOURCE);
    if (STR_IS(import->specifier, PLUGIN))
        REVIEW_FIND(review, RULE_COMPOSITION_IMPORT, CHANGE, source ? source : import->node->first, STR(PLUGIN),
                    STR("import from 'vue'"));
    if (!STR_IS(import->specifier, "vue")) return;
    JS_EACH(specifier, import->node, JS_ROLE_ITEM) {
        if (JS_IS_NAMED(js_child(specifier, JS_ROLE_LEFT), "useListeners"))
            REVIEW_FIND(review, RULE_COMPOSITION_IMPORT, CHANGE, specifier->first, STR("useListeners"),
                        STR("call `useAttrs`, which has them under names such as `onClick`"));
    }
}

/* ---- The context ---- */

typedef struct {
    Str name, member;
    Refusal refusal;
} ContextMember;

static const ContextMember MEMBERS[] = {
    {STR_INIT("root"), STR_INIT("$root"), NULL},
    {STR_INIT("parent"), STR_INIT("$parent"), NULL},
    {STR_INIT("refs"), STR_INIT("$refs"), "Vue 3 makes that object later, so each element needs a `ref()` of its own"},
    {STR_INIT("isServer"), STR_INIT("$isServer"), NO_REWRITE},
    {STR_INIT("ssrContext"), STR_INIT("$ssrContext"), NO_REWRITE},
};

static bool imports_plugin(const Document *document) {
    for (uint32_t i = 0; i < document->program.imports.len; i++)
        if (STR_IS(document->program.imports.items[i].specifier, PLUGIN)) return true;
    return false;
}

/* Takes a name out of the pattern, and the pattern out of the parameters when that was its last. */
static void drop_from_pattern(Change *change, const Document *document, const JsNode *entry) {
    const JsNode *pattern = entry->parent, *props = js_child(pattern->parent, JS_ROLE_PARAMETER);
    if (js_child(pattern, JS_ROLE_ITEM) == entry && !js_find_role(entry->next, JS_ROLE_ITEM))
        change_erase(change, document, span_of(props->span.end, pattern->span.end));
    else
        change_remove_entry(change, document, entry);
}

/* The instance is only to be had while setup() runs, so the value is read at its start. */
static Refusal mend_context(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const ContextMember *member = finding->detail;
    const JsNode *access = finding->node, *context = setup_context_of(&document->program, access);
    const JsNode *body = js_child(context->parent, JS_ROLE_BODY);
    bool is_parameter = access->parent == context;
    if (member->refusal) return member->refusal;
    if (imports_plugin(document)) return "the file has to import from 'vue' first";
    if (!js_is(body, JS_BLOCK) || !body->first) return NO_REWRITE;
    if (is_parameter ? access->last->kind != JS_IDENTIFIER || js_name_of(access->last)->is_reassigned
                     : access->kind != JS_MEMBER || js_is_written(access) || is_name_in_use(document, member->name))
        return NO_REWRITE;
    if (change_is_shared(change, member, context)) return NULL;
    /* One name a round, so that the pattern is never left empty. */
    change_hold(change, document, context->span);
    if (is_parameter) drop_from_pattern(change, document, access);
    JsNodeVec all = is_parameter ? (JsNodeVec){0} : program_accesses(&document->program, member->name);
    for (uint32_t i = 0; i < all.len; i++)
        if (all.items[i]->kind == JS_MEMBER && setup_context_of(&document->program, all.items[i]) == context)
            change_replace(change, document, all.items[i]->span, member->name);
    uint32_t at = start_with_comments(document, body->first);
    change_insert(
        change, document, at,
        CHANGE_CODE(change, document, at,
                    document->program.is_typescript ? "const %0 = %1()!.proxy!.%2!;\n" : "const %0 = %1().proxy.%2;\n",
                    is_parameter ? access->last->text : member->name,
                    IMPORT_FROM_VUE(change, document, "getCurrentInstance"), member->member));
    return NULL;
}

static const Rule RULE_SETUP_CONTEXT = {
    .info = {.name = "setup-context",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "The context of `setup()` has no `root`, `parent` or `refs`",
             .explanation = "`@vue/composition-api` added these, with `isServer` and `ssrContext`. Under Vue 3 the "
                            "context has only `attrs`, `slots`, `emit` and `expose`.",
             .language = "js",
             .before = "export default { setup(props, { root }) { return { user: root.user } } }",
             .after = "export default { setup() { return { user: inject('user') } } }"},
    .vue2 = "hands `{0}` to setup()",
    .vue3 = "does not, so it is undefined",
    .help = "use `inject`, a template ref or a library's own function, such as `useRouter`",
    .mend = mend_context,
    .flags = VUE3_ONLY,
};

static void review(Review *review) {
    const Program *program = &review->document->program;
    for (uint32_t i = 0; i < program->imports.len; i++) review_import(review, &program->imports.items[i]);
    for (const ContextMember *member = MEMBERS; member < MEMBERS + COUNT_OF(MEMBERS); member++) {
        JsNodeVec accesses = program->definitions.len ? program_accesses(program, member->name) : (JsNodeVec){0};
        for (uint32_t i = 0; i < accesses.len; i++)
            if (setup_context_of(program, accesses.items[i]))
                review_add(review, &(Finding){&RULE_SETUP_CONTEXT, CHANGE, .subjects = {member->name},
                                              .node = accesses.items[i], .detail = member});
    }
}

const RuleFamily FAMILY_SCRIPT_SETUP = {RULES(&RULE_COMPOSITION_IMPORT, &RULE_SETUP_CONTEXT), review};
