/* Listeners for a component's lifecycle. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal rewrite_hook(Rewrite *rewrite);

static const Rule RULE_HOOK_EVENT = {
    .info = {.name = "hook-event",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`@hook:` events are now `@vue:`",
             .explanation = "The prefix has changed, and `beforeDestroy` and `destroyed` are now `beforeUnmount` and "
                            "`unmounted`. There is no event for `created`.",
             .before = "<div><sales-chart @hook:mounted=\"resize\"></sales-chart></div>",
             .after = "<div><sales-chart @vue:mounted=\"resize\"></sales-chart></div>"},
    .vue2 = "runs at that point of the child's life",
    .vue3 = "never runs, as nothing emits `{0}`",
    .help = "write @{1}",
    .rewrite = rewrite_hook,
    .flags = VUE3_ONLY,
};

void report_hook(Pair *pair, const Listener *newer) {
    FIND(pair->diff, RULE_HOOK_EVENT, CHANGE, newer->span, newer->written, hook_of(pair->diff->arena, newer->written));
}

Str hook_of(Arena *arena, Str event) {
    if (!STR_STARTS(event, "hook:")) return STR_NONE;
    Str hook = str_camelize(arena, str_from(event, strlen("hook:")));
    if (STR_IS(hook, "destroyed")) return STR("vue:unmounted");
    return STR_IS(hook, "beforeDestroy") ? STR("vue:beforeUnmount") : STR_CAT(arena, STR("vue:"), hook);
}

Listener hook_listener_like(Arena *arena, const Listener *older, const Listener *newer) {
    Listener like = *older;
    if (!older->is_called || newer->is_called || !STR_STARTS(older->written, "hook:")) return like;
    Str path = str_trim_html(older->handler.text);
    if (!expr_is_path(path)) return like;
    like.is_called = false;
    like.handler.text = STR_CAT(arena, path, STR("()"));
    return like;
}

/* Vue 3 passes the node. */
static Refusal keep_without_argument(Rewrite *rewrite, const Attribute *listener) {
    Str code = str_trim_html(listener->text);
    if (expr_is_path(code)) {
        edit_insert(rewrite, (uint32_t)(code.ptr + code.len - rewrite->markup->text.ptr), STR("()"));
        return NULL;
    }
    const JsNode *root = code_parse(rewrite->arena, code_of_value(listener));
    Map names = {0};
    code_add_names(rewrite->arena, code, &names);
    bool takes_one = map_find(&names, STR("$event")) || map_find(&names, STR("arguments")) || js_is(root, JS_MEMBER) ||
                     (root && js_is_function(root) && js_child(root, JS_ROLE_PARAMETER));
    return takes_one ? "Vue 3 would pass the handler a node, where Vue 2 passed nothing" : NULL;
}

static Refusal rewrite_hook(Rewrite *rewrite) {
    static const struct {
        Str old, new;
    } HOOKS[] = {{STR_INIT("hook:beforeMount"), STR_INIT("vue:beforeMount")},
                 {STR_INIT("hook:mounted"), STR_INIT("vue:mounted")},
                 {STR_INIT("hook:beforeUpdate"), STR_INIT("vue:beforeUpdate")},
                 {STR_INIT("hook:updated"), STR_INIT("vue:updated")},
                 {STR_INIT("hook:beforeDestroy"), STR_INIT("vue:beforeUnmount")},
                 {STR_INIT("hook:destroyed"), STR_INIT("vue:unmounted")}};
    const Attribute *listener = rewrite_listener(rewrite);
    if (!listener) return NO_REWRITE;
    if (!span_is_empty(listener->modifiers)) return "Vue 3's hook events take no modifiers";
    for (size_t i = 0; i < COUNT_OF(HOOKS); i++) {
        if (!str_equal(rewrite_text(rewrite, listener->argument), HOOKS[i].old)) continue;
        edit_replace(rewrite, listener->argument, HOOKS[i].new);
        return keep_without_argument(rewrite, listener);
    }
    return "Vue 3 has no event for this hook";
}

const RuleFamily FAMILY_TEMPLATE_HOOKS = {.rules = RULES(&RULE_HOOK_EVENT)};
