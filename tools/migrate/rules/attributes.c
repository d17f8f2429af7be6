/* Differences in what a tag is given, and in how it reaches the DOM. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Attributes and props"

const Rule RULE_ATTRIBUTE_DIFFERS = {
    .info = {.name = "attribute-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An attribute or a prop is on one side only",
             .explanation = "One side passes something that the other does not. Between two trees it was lost, added "
                            "or misspelled in the edit.",
             .before = "<div><user-card :name.sync=\"name\"></user-card></div>",
             .after = "<div><user-card v-model:name=\"name\"></user-card></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} `{0}`",
    .help = "pass the same attributes on both sides",
    .flags = CATCH_ALL,
};

const Rule RULE_ATTRIBUTE_ENTITY = {
    .info = {.name = "attribute-entity",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Entities in attribute values are decoded",
             .explanation = "In a value, Vue 2 decodes only `&lt;`, `&gt;`, `&quot;`, `&amp;` and `&#39;`. Vue 3 "
                            "decodes them all, in bound expressions too.",
             .before = "<p title=\"Price in &euro;\">12</p>",
             .after = "<p title=\"Price in &amp;euro;\">12</p>"},
    .vue2 = "leaves `{0}` as it is written",
    .vue3 = "decodes it",
    .help = "write the character itself, or `&amp;` for the ampersand to keep the text",
    .rewrite = rewrite_entities,
    .flags = EITHER_WAY,
};

const Rule RULE_DUPLICATE_BINDING = {
    .info = {.name = "duplicate-binding",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Of a fixed and a bound attribute, the other one wins",
             .explanation = "With both `title` and `:title` on a tag, Vue 2 uses the last and Vue 3 the first.",
             .before = "<p title=\"Help\" :title=\"hint\">?</p>",
             .after = "<p :title=\"hint\">?</p>"},
    .vue2 = "uses the last `{0}`",
    .vue3 = "uses the first",
    .help = "remove the one that Vue 2 ignored",
    .rewrite = rewrite_duplicate,
    .flags = EITHER_WAY,
};

const Rule RULE_V_BIND_ORDER = {
    .info = {.name = "v-bind-order",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A bound object now overrides the attributes before it",
             .explanation = "Under Vue 2 a single attribute always wins over `v-bind=\"object\"`. Under Vue 3 "
                            "whichever comes later wins.",
             .before = "<a target=\"_blank\" v-bind=\"link\">Docs</a>",
             .after = "<a v-bind=\"link\" target=\"_blank\">Docs</a>"},
    .vue2 = "keeps the tag's own `{0}`",
    .vue3 = "lets the object override it",
    .help = "move v-bind before the other attributes",
    .rewrite = rewrite_object_order,
    .flags = EITHER_WAY,
};

const Rule RULE_V_BIND_MERGE = {
    .info = {.name = "v-bind-merge",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A bound object's class or style is no longer dropped",
             .explanation = "When a tag binds `:class` or `:style` itself, Vue 2 ignores that key of "
                            "`v-bind=\"object\"`. Vue 3 merges the two.",
             .before = "<p :class=\"[tone]\" v-bind=\"{ class: 'wide' }\">Hello</p>",
             .after = "<p :class=\"[tone]\">Hello</p>"},
    .vue2 = "ignores the object's `{0}`",
    .vue3 = "merges it with the tag's own",
    .help = "take `{0}` out of the object if it should not apply",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_V_BIND_ARRAY = {
    .info = {.name = "v-bind-array",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-bind` no longer takes an array",
             .explanation = "Vue 2 merges an array of objects. Vue 3 takes the indexes for attribute names.",
             .before = "<a v-bind=\"[link, tracking]\">Docs</a>",
             .after = "<a v-bind=\"{ ...link, ...tracking }\">Docs</a>"},
    .vue2 = "merges the objects",
    .vue3 = "sets attributes named 0, 1 and so on",
    .help = "spread them into one object",
    .rewrite = rewrite_object_array,
};

const Rule RULE_FALSE_ATTRIBUTE = {
    .info = {.name = "false-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`false` no longer removes an attribute",
             .explanation =
                 "Vue 3 writes `false` as the text \"false\" unless the attribute is a boolean one of that element. So "
                 "`[disabled]` matches an `<a>` that is enabled, and `href` leads to \"false\". It is a `change` where "
                 "the expression plainly gives a boolean, or the attribute is a state such as `aria-expanded`.",
             .before = "<a :disabled=\"!valid\">Next</a>",
             .after = "<a :disabled=\"!valid || null\">Next</a>"},
    .vue2 = "removes `{0}` when the value is false",
    .vue3 = "sets {0}=\"false\"",
    .help = "give null for \"no attribute\", as with `|| null`",
    .rewrite = rewrite_false_attribute,
    .refusal = ON_VALUES,
    .flags = EITHER_WAY | IF_CERTAIN,
};

const Rule RULE_FALSE_FALLTHROUGH = {
    .info = {.name = "false-fallthrough",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`false` reaches the root of a child that has no such prop",
             .explanation = "What a component does not declare lands on its root element, where Vue 3 writes `false` "
                            "as text. It is reported once for a tag, and not at all when the child's props are known.",
             .before = "<div><status-dot :active=\"online\"></status-dot></div>",
             .after = "<div><status-dot :active=\"online || null\"></status-dot></div>"},
    .vue2 = "sets no attribute for false, if `{0}` is not a prop of the child",
    .vue3 = "sets {0}=\"false\" on the child's root then",
    .help = "declare the prop, or give null for \"no attribute\"",
    .refusal = IN_CHILD,
};

const Rule RULE_BOOLEAN_ATTRIBUTE = {
    .info = {.name = "boolean-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A boolean attribute reads other values differently",
             .explanation = "Vue 2 turns it on for anything but `false`, `null` and `undefined`, so also for `0`, and "
                            "overwrites the value with the name. Vue 3 tests for truth, takes the empty string for "
                            "true, and leaves the value alone where the element has no such boolean.",
             .before = "<button :disabled=\"errors.length\">Save</button>",
             .after = "<button :disabled=\"errors.length > 0\">Save</button>"},
    .vue2 = "only tells `{0}` on from off, and not by truth: see what it makes of {1}",
    .vue3 = "tests the value for truth, or writes it as it is",
    .help = "bind true or false",
    .refusal = ON_VALUES,
};

const Rule RULE_ENUMERATED_ATTRIBUTE = {
    .info = {.name = "enumerated-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`draggable`, `contenteditable` and `spellcheck` are not coerced",
             .explanation = "Vue 2 writes \"false\" for `null` and `false`, and \"true\" for anything else. Vue 3 "
                            "removes the attribute for `null` and writes other values as they are.",
             .before = "<li draggable>Card</li>",
             .after = "<li draggable=\"true\">Card</li>"},
    .vue2 = "turns {1} into {0}=\"true\" or {0}=\"false\"",
    .vue3 = "writes the value as it is, and removes the attribute for null",
    .help = "give it true or false",
    .rewrite = rewrite_enumerated,
    .refusal = ON_VALUES,
    .flags = EITHER_WAY | IF_CERTAIN,
};

const Rule RULE_ATTRIBUTE_AS_PROPERTY = {
    .info = {.name = "attribute-as-property",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An attribute is now set as a DOM property",
             .explanation =
                 "If the element has a property of that name, Vue 3 sets it instead of the attribute. Most properties "
                 "reflect their attribute, but `indeterminate`, `innerHTML`, `scrollTop` or the `value` of a "
                 "`<textarea>` start to take effect, and a word in a numeric property such as `size` is lost.",
             .before = "<input type=\"checkbox\" :indeterminate=\"partly\">",
             .after = "<input type=\"checkbox\" :indeterminate.prop=\"partly\">"},
    .vue2 = "sets the attribute `{0}`",
    .vue3 = "sets the DOM property `{0}`",
    .help = "add .prop if that was meant, or .attr to keep the attribute",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_VALUE_ATTRIBUTE = {
    .info = {.name = "value-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`:value`, `:checked` and `:selected` also set the attribute",
             .explanation =
                 "Vue 2 sets only the property. Vue 3 writes the attribute too, so resetting the form brings back the "
                 "bound value instead of clearing the field, and selectors such as `[value]` match.",
             .before = "<form><input :value=\"query\"></form>",
             .after = "<form><input v-model=\"query\"></form>"},
    .vue2 = "sets only the property `{0}`",
    .vue3 = "also sets the attribute, which a form reset goes back to",
    .help = "use v-model, or clear the data when the form is reset",
    .refusal = "it only matters if the form is reset, or a selector reads the attribute",
};

const Rule RULE_PROP_MODIFIER = {
    .info = {.name = "prop-modifier",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.prop` no longer converts the name to camel case",
             .explanation =
                 "Vue 3 sets the property exactly as it is spelled, and ignores the modifier on a whole object.",
             .before = "<p :text-content.prop=\"label\"></p>",
             .after = "<p :textContent.prop=\"label\"></p>"},
    .vue2 = "sets the property `{0}`",
    .vue3 = "does not: it uses the name `{1}` as written, and only for a single binding",
    .help = "spell the name as the DOM does, one binding for each",
    .rewrite = rewrite_prop_name,
};

const Rule RULE_LISTENER_PROP = {
    .info = {.name = "listener-prop",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A prop named like `onSave` is also a listener",
             .explanation =
                 "To Vue 3, anything whose name is `on` and a capital listens for that event. If the child also emits "
                 "`save`, the function runs for it. On an element the name is never set as an attribute.",
             .before = "<div><edit-form :onSave=\"store\"></edit-form></div>",
             .after = "<div><edit-form :save-handler=\"store\"></edit-form></div>"},
    .vue2 = "passes `{0}` as any other value",
    .vue3 = "also takes it for a listener of `{1}`",
    .help = "rename the prop, or use @{1}",
    .refusal = IN_CHILD,
};

const Rule RULE_EMPTY_CLASS = {
    .info = {.name = "empty-class",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A missing class leaves an empty attribute",
             .explanation = "When `:class` is `null` or `undefined`, Vue 3 renders `class=\"\"`. That shows in "
                            "snapshots and to `:not([class])`.",
             .before = "<p :class=\"tone\">Hello</p>",
             .after = "<p :class=\"[tone]\">Hello</p>"},
    .vue2 = "sets no attribute when the class is null or undefined",
    .vue3 = "sets class=\"\"",
    .help = "nothing, unless a selector or a snapshot looks at the attribute",
    .refusal = ON_VALUES,
};

const Rule RULE_CLASS_ORDER = {
    .info = {.name = "class-order",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Classes are listed in the order of the template",
             .explanation = "Vue 2 puts the fixed classes first. The order only matters to selectors such as "
                            "`[class^=icon-]`, and to snapshots.",
             .before = "<i :class=\"[icon]\" class=\"large\"></i>",
             .after = "<i class=\"large\" :class=\"[icon]\"></i>"},
    .vue2 = "lists the fixed classes first",
    .vue3 = "lists the bound ones first",
    .help = "move `class` before `:class`",
    .rewrite = rewrite_fixed_first,
    .flags = EITHER_WAY,
};

const Rule RULE_CLASS_FALLTHROUGH = {
    .info = {.name = "class-fallthrough",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`inheritAttrs: false` now holds for class and style",
             .explanation =
                 "Vue 2 puts them on a component's root element whatever it says. Under Vue 3 they are in `$attrs`, "
                 "and go where that is bound, or nowhere. This is reported only when the child is known.",
             .before = "<div><text-field class=\"wide\"></text-field></div>",
             .after = "<div><div class=\"wide\"><text-field></text-field></div></div>"},
    .vue2 = "puts `{0}` on the child's root element",
    .vue3 = "puts it in the child's `$attrs`, since the child has `inheritAttrs: false`",
    .help = "bind `$attrs.class` and `$attrs.style` on the root of the child",
    .refusal = IN_CHILD,
};

const Rule RULE_STYLE_ORDER = {
    .info = {.name = "style-order",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A fixed style after `:style` now wins",
             .explanation = "Under Vue 2 the binding always wins. Under Vue 3 the later attribute does.",
             .before = "<p :style=\"{ color: tint }\" style=\"color: gray\">Hello</p>",
             .after = "<p style=\"color: gray\" :style=\"{ color: tint }\">Hello</p>"},
    .vue2 = "lets the bound style win",
    .vue3 = "lets the fixed style after it win",
    .help = "move `style` before `:style`",
    .rewrite = rewrite_fixed_first,
    .flags = EITHER_WAY,
};

const Rule RULE_STATIC_STYLE = {
    .info = {.name = "static-style",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `style` attribute is read differently",
             .explanation = "Vue 2 cuts a value at its first line break, and takes a comment for part of the next "
                            "name. Vue 3 reads both as CSS does.",
             .before = "<p style=\"/* brand */ color: red\">Hello</p>",
             .after = "<p style=\"color: red\">Hello</p>"},
    .vue2 = "applies {0}",
    .vue3 = "applies {1}",
    .help = "put each declaration on one line, without comments",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_STYLE_LIST = {
    .info = {.name = "style-list",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A string in a `:style` array now applies",
             .explanation =
                 "Vue 2 merges only the objects of the array. Vue 3 also reads its strings, and arrays inside it.",
             .before = "<p :style=\"[{ color: tint }, 'margin: 0']\">Hello</p>",
             .after = "<p :style=\"[{ color: tint }]\">Hello</p>"},
    .vue2 = "ignores a string or an array in the list",
    .vue3 = "applies it",
    .help = "remove it, or make it an object if it should apply",
};

const Rule RULE_NULL_VALUE = {
    .info = {.name = "null-value",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A `value` of `null` is no longer the empty string",
             .explanation = "On an option, a checkbox or a radio button, Vue 2 sets `value=\"\"` for `null` and "
                            "`undefined`. Vue 3 removes the attribute, so a form submits the option's text, or \"on\". "
                            "What `v-model` stores is the same.",
             .before = "<select required><option :value=\"null\">Choose</option></select>",
             .after = "<select required><option value=\"\">Choose</option></select>"},
    .vue2 = "sets value=\"\" for null and undefined",
    .vue3 = "removes the attribute, so the browser's default is submitted",
    .help = "give '' if the form is submitted or validated by the browser",
    .refusal = ON_VALUES,
};

const Rule RULE_CONSTANT_VALUE = {
    .info = {.name = "constant-value",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A constant `:value` no longer resets the field",
             .explanation =
                 "Vue 2 writes the value back each time that the component renders. Vue 3 sets a constant once.",
             .before = "<p>{{ count }}<input :value=\"''\"></p>",
             .after = "<p>{{ count }}<input :value=\"draft\"></p>"},
    .vue2 = "puts the value back on each render",
    .vue3 = "sets it once",
    .help = "bind data, and reset that",
};

const Rule RULE_NULL_PROPERTY = {
    .info = {.name = "null-property",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`.prop` clears the property for `null`",
             .explanation =
                 "Vue 2 assigns `null` as it is, which a property such as `title` turns into the text \"null\", and "
                 "skips a first `undefined`. Vue 3 assigns the empty value of the property's type.",
             .before = "<p :title.prop=\"hint\">Hello</p>",
             .after = "<p :title.prop=\"hint ?? ''\">Hello</p>"},
    .vue2 = "assigns null to `{0}` as it is",
    .vue3 = "clears `{0}` and removes its attribute",
    .help = "give a value of the property's type",
};

const Rule RULE_SELECT_VALUE = {
    .info =
        {.name = "select-value",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_DEPENDS,
         .summary = "The `:value` of a `<select>` is set after its options change",
         .explanation = "Vue 2 sets it first, so a value that comes with new options selects nothing, or the first. "
                        "Vue 3 sets it last.",
         .before =
             "<select :value=\"city\"><option v-for=\"name in cities\" :key=\"name\">{{ name }}</option></select>",
         .after =
             "<select v-model=\"city\"><option v-for=\"name in cities\" :key=\"name\">{{ name }}</option></select>"},
    .vue2 = "sets the value, and then changes the options",
    .vue3 = "changes the options first",
    .help = "nothing: Vue 3 does what was meant",
};

const RuleFamily FAMILY_ATTRIBUTES = {
    .rules = RULES(&RULE_ATTRIBUTE_DIFFERS, &RULE_ATTRIBUTE_ENTITY, &RULE_DUPLICATE_BINDING, &RULE_V_BIND_ORDER,
                   &RULE_V_BIND_MERGE, &RULE_V_BIND_ARRAY, &RULE_FALSE_ATTRIBUTE, &RULE_FALSE_FALLTHROUGH,
                   &RULE_BOOLEAN_ATTRIBUTE, &RULE_ENUMERATED_ATTRIBUTE, &RULE_ATTRIBUTE_AS_PROPERTY,
                   &RULE_VALUE_ATTRIBUTE, &RULE_NULL_VALUE, &RULE_CONSTANT_VALUE, &RULE_SELECT_VALUE,
                   &RULE_PROP_MODIFIER, &RULE_NULL_PROPERTY, &RULE_LISTENER_PROP, &RULE_EMPTY_CLASS, &RULE_CLASS_ORDER,
                   &RULE_CLASS_FALLTHROUGH, &RULE_STYLE_ORDER, &RULE_STYLE_LIST, &RULE_STATIC_STYLE)};
