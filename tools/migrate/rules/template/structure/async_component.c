/* A function that loads a component, registered as if it were one. */
#include "tools/migrate/rules/template/structure/checks.h"

static const Rule RULE_ASYNC_COMPONENT = {
    .info = {.name = "async-component",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A function that imports a component is no longer awaited",
             .explanation = "Vue 3 takes a function for a functional component, and renders the promise that it "
                            "returns as text. This is reported where the file's own script registers the tag so.",
             .before = "<template><div><sales-chart></sales-chart></div></template>\n<script>export default { "
                       "components: { SalesChart: () => import('./Chart.vue') } }</script>",
             .after = "<template><div><sales-chart></sales-chart></div></template>\n<script>\nimport { "
                      "defineAsyncComponent } from 'vue'\nexport default { components: { SalesChart: "
                      "defineAsyncComponent(() => import('./Chart.vue')) } }\n</script>"},
    .vue2 = "loads <{0}> and renders it",
    .vue3 = "renders the text [object Promise]",
    .help = "wrap the function in defineAsyncComponent",
};

void check_async_component(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *newer = pair->newer;
    if (newer->kind == TAG_COMPONENT && child_loads_lazily(side_self(&diff->newer), newer->name.text))
        FIND(diff, RULE_ASYNC_COMPONENT, CHANGE, newer->span, newer->written);
}

const RuleFamily FAMILY_TEMPLATE_ASYNC_COMPONENT = {.rules = RULES(&RULE_ASYNC_COMPONENT)};
