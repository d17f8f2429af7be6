/* Members that were never documented, and that code uses all the same. */
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/rules/script/render/render.h"

typedef struct {
    Str name;
    Str successor;  /* absent if there is none */
    bool is_option; /* it is a member of `$options` */
} PrivateMember;

static const PrivateMember MEMBERS[] = {
    {STR_INIT("_uid"), STR_INIT("$.uid"), false},
    {STR_INIT("_isMounted"), STR_INIT("$.isMounted"), false},
    {STR_INIT("_isDestroyed"), STR_INIT("$.isUnmounted"), false},
    {STR_INIT("_inactive"), STR_INIT("$.isDeactivated"), false},
    {STR_INIT("_props"), STR_INIT("$props"), false},
    {STR_INIT("_data"), STR_INIT("$data"), false},
    {.name = STR_INIT("_isBeingDestroyed")},
    {.name = STR_INIT("_events")},
    {.name = STR_INIT("_watchers")},
    {.name = STR_INIT("_watcher")},
    {.name = STR_INIT("_computedWatchers")},
    {.name = STR_INIT("_provided")},
    {.name = STR_INIT("_vnode")},
    {.name = STR_INIT("_self")},
    {.name = STR_INIT("_isVue")},
    {.name = STR_INIT("constructor")},
    {.name = STR_INIT("_propKeys"), .is_option = true},
    {.name = STR_INIT("_base"), .is_option = true},
    {.name = STR_INIT("_parentVnode"), .is_option = true},
    {.name = STR_INIT("propsData"), .is_option = true},
    {.name = STR_INIT("_componentTag"), .is_option = true},
    {.name = STR_INIT("_parentListeners"), .is_option = true},
    {.name = STR_INIT("_renderChildren"), .is_option = true},
    {.name = STR_INIT("_scopeId"), .is_option = true},
};

/* The vnode that stands for the component has the props that it was given. */
static Refusal mend_given_props(Change *change, const Document *document, const JsNode *access) {
    const JsNode *options = access->first, *inner = member_of(access);
    if (access->kind != JS_MEMBER || options->kind != JS_MEMBER || options->flags & JS_COMPUTED) return NO_REWRITE;
    if (js_is_written(access) || (inner && js_is_written(inner))) return "Vue 3 does not read it again";
    Str helper = change_use_helper(change, document, &HELPER_COMPONENT_OPTIONS_OF);
    change_wrap(change, document, options->span, STR_CAT(change_arena(change), helper, STR("(")), STR(")"));
    change_replace(change, document, options->last->span, STR("$.vnode"));
    return NULL;
}

static Refusal mend_member(Change *change, const Finding *finding) {
    const PrivateMember *member = finding->detail;
    const JsNode *access = finding->node;
    if (STR_IS(member->name, "propsData")) return mend_given_props(change, finding->document, access);
    if (!member->successor.ptr) return "Vue 3 has nothing that takes its place";
    if (access->kind != JS_MEMBER || access->flags & JS_COMPUTED || js_is_written(access)) return NO_REWRITE;
    change_replace(change, finding->document, access->last->span, member->successor);
    return NULL;
}

static const Rule RULE_PRIVATE_MEMBER = {
    .info = {.name = "private-member",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "A private member of Vue 2 is gone",
             .explanation = "Names such as `_uid`, `_isDestroyed` and `$options.propsData` were Vue 2's own, and are "
                            "undefined under Vue 3. So ids that are made of `_uid` all become the same. Some have a "
                            "counterpart on the inner instance, `$`.",
             .language = "js",
             .before = "const id = `field-${this._uid}`",
             .after = "const id = `field-${this.$.uid}`"},
    .vue2 = "has `{0}`",
    .vue3 = "does not have `{0}`, so it is undefined",
    .help = "{1}",
    .mend = mend_member,
    .flags = VUE3_ONLY,
};

static bool is_vues(Arena *arena, const Document *document, const JsNode *access, const PrivateMember *member) {
    const JsNode *object = access_object(access);
    if (member->is_option) return js_is(object, JS_MEMBER) && STR_IS(js_key_text(object), "$options");
    Instance instance = project_receiver(arena, document, access);
    if (instance.is_instance != FACT_YES) return false;
    /* A component may keep something of its own under such a name. */
    JsNodeVec all = program_accesses(&document->program, member->name);
    for (uint32_t i = 0; i < all.len && !STR_IS(member->name, "_uid"); i++)
        if (js_is_written(all.items[i])) return false;
    return true;
}

static void review(Review *review) {
    const Program *program = &review->document->program;
    for (const PrivateMember *member = MEMBERS; member < MEMBERS + COUNT_OF(MEMBERS); member++) {
        JsNodeVec accesses = program_accesses(program, member->name);
        for (uint32_t i = 0; i < accesses.len; i++) {
            const JsNode *access = accesses.items[i];
            if (program_in_template(program, access) || !is_vues(review->arena, review->document, access, member))
                continue;
            Str help = member->successor.ptr ? STR_CAT(review->arena, STR("use `"), member->successor, STR("`"))
                                             : STR("keep what you need of it yourself");
            review_add(review, &(Finding){&RULE_PRIVATE_MEMBER, CHANGE, .subjects = {member->name, help},
                                          .node = access, .detail = member});
        }
    }
}

const RuleFamily FAMILY_SCRIPT_PRIVATE_MEMBERS = {RULES(&RULE_PRIVATE_MEMBER), review};
