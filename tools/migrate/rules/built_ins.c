/* Differences in Vue's built-in components, and between Vue Router 3 and 4. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Transitions and the router"

const Rule RULE_TRANSITION_CLASS_NAME = {
    .info = {.name = "transition-class-name",
             .topic = TOPIC,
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

const Rule RULE_TRANSITION_CLASS_PROP = {
    .info = {.name = "transition-class-prop",
             .topic = TOPIC,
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

const Rule RULE_TRANSITION_GROUP_WRAPPER = {
    .info = {.name = "transition-group-wrapper",
             .topic = TOPIC,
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

const Rule RULE_TRANSITION_AS_ROOT = {
    .info = {.name = "transition-as-root",
             .topic = TOPIC,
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
};

const Rule RULE_ROUTER_VIEW_WRAPPER = {
    .info = {.name = "router-view-wrapper",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`<router-view>` cannot be inside `<transition>` or `<keep-alive>`",
             .explanation = "With Vue Router 4 they act on the view itself, not on the page in it, so pages are "
                            "neither animated nor kept.",
             .before = "<div><keep-alive><router-view></router-view></keep-alive></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><keep-alive><component "
                      ":is=\"Component\"></component></keep-alive></router-view></div>"},
    .vue2 = "applies <{0}> to each page",
    .vue3 = "applies it to the view, which never changes",
    .help = "put <{0}> inside <router-view v-slot=\"{ Component }\">, around <component :is=\"Component\">",
    .rewrite = rewrite_router_view,
    .flags = VUE3_ONLY,
};

const Rule RULE_ROUTER_LINK_PROP = {
    .info =
        {.name = "router-link-prop",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`<router-link>` has lost `tag`, `event`, `exact` and `append`",
         .explanation =
             "Vue Router 4 always renders an `<a>` that follows a click, and decides what is active by route record.",
         .before = "<nav><router-link to=\"/\" tag=\"button\">Home</router-link></nav>",
         .after = "<nav><router-link to=\"/\" custom v-slot=\"{ navigate }\"><button "
                  "@click=\"navigate\">Home</button></router-link></nav>"},
    .vue2 = "follows `{0}`, with Vue Router 3",
    .vue3 = "has no such prop, with Vue Router 4",
    .help = "for `tag` and `event`, use `custom` with v-slot; for `exact`, style the exact-active class",
};

const Rule RULE_ROUTER_LINK_SLOT = {
    .info = {.name = "router-link-slot",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `<router-link>` with `v-slot` needs `custom`",
             .explanation = "Vue Router 3 renders the content of a scoped slot alone. Vue Router 4 wraps it in an "
                            "`<a>` unless told not to.",
             .before = "<nav><router-link to=\"/\" v-slot=\"{ navigate }\"><button "
                       "@click=\"navigate\">Home</button></router-link></nav>",
             .after = "<nav><router-link to=\"/\" custom v-slot=\"{ navigate }\"><button "
                      "@click=\"navigate\">Home</button></router-link></nav>"},
    .vue2 = "renders only the content",
    .vue3 = "wraps it in an <a>",
    .help = "add `custom`",
    .rewrite = rewrite_router_link_slot,
    .flags = EITHER_WAY,
};

const Rule RULE_BUILT_IN_BY_NAME = {
    .info = {.name = "built-in-by-name",
             .topic = TOPIC,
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

const Rule RULE_WRAPPED_PARENT = {
    .info = {.name = "wrapped-parent",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$parent` is now the `<transition>` or `<keep-alive>`",
             .explanation = "Vue 2 leaves these two out of the chain of parents, and Vue 3 does not. This is reported "
                            "only when the child is known and uses `$parent`.",
             .before = "<div><keep-alive><tab-page></tab-page></keep-alive></div>",
             .after = "<div><tab-page></tab-page></div>"},
    .vue2 = "skips the wrapper in the `$parent` of <{0}>",
    .vue3 = "makes the wrapper its `$parent`",
    .help = "reach the owner with provide and inject, or with an event",
};

const Rule RULE_ROUTER_VIEW_CONTENT = {
    .info = {.name = "router-view-content",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The content of `<router-view>` replaces the page",
             .explanation = "Vue Router 3 hands it to the page as a slot. Vue Router 4 renders it instead of the page.",
             .before = "<div><router-view><p>Hello</p></router-view></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><component "
                      ":is=\"Component\"><p>Hello</p></component></router-view></div>"},
    .vue2 = "passes the content to the page",
    .vue3 = "renders the content instead of the page",
    .help = "put it in <component :is=\"Component\">, inside <router-view v-slot=\"{ Component }\">",
};

const Rule RULE_WRAPPER_CONTENT = {
    .info = {.name = "wrapper-content",
             .topic = TOPIC,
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
};

const Rule RULE_ROUTER_VIEW_REF = {
    .info = {.name = "router-view-ref",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `ref` on `<router-view>` is no longer the page",
             .explanation = "Vue Router 3 hands the ref on to the page. With Vue Router 4 it is the view itself.",
             .before = "<div><router-view ref=\"page\"></router-view></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><component :is=\"Component\" "
                      "ref=\"page\"></component></router-view></div>"},
    .vue2 = "points the ref at the page",
    .vue3 = "points it at the view",
    .help = "put it on <component :is=\"Component\">, inside <router-view v-slot=\"{ Component }\">",
};

const Rule RULE_WRAPPER_ATTRIBUTE = {
    .info = {.name = "wrapper-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Attributes of `<transition>` and `<keep-alive>` are no longer ignored",
             .explanation = "Vue 2 ignores all but their own props and events. Vue 3 passes attributes, classes and "
                            "directives to the element inside, and follows a `key`.",
             .before = "<div><keep-alive id=\"main\"><tab-page></tab-page></keep-alive></div>",
             .after = "<div><keep-alive><tab-page></tab-page></keep-alive></div>"},
    .vue2 = "ignores `{0}` here",
    .vue3 = "applies it to what is inside",
    .help = "remove it, or move it inside",
};

const RuleFamily FAMILY_BUILT_INS = {
    .rules = RULES(&RULE_TRANSITION_CLASS_NAME, &RULE_TRANSITION_CLASS_PROP, &RULE_TRANSITION_GROUP_WRAPPER,
                   &RULE_TRANSITION_AS_ROOT, &RULE_WRAPPER_CONTENT, &RULE_WRAPPER_ATTRIBUTE, &RULE_BUILT_IN_BY_NAME,
                   &RULE_WRAPPED_PARENT, &RULE_ROUTER_VIEW_WRAPPER, &RULE_ROUTER_VIEW_CONTENT, &RULE_ROUTER_VIEW_REF,
                   &RULE_ROUTER_LINK_PROP, &RULE_ROUTER_LINK_SLOT)};
