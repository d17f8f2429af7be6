/* What v-model cannot write to under Vue 3. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/models/checks.h"

static Refusal rewrite_invalid_model(Rewrite *rewrite);

const Rule RULE_INVALID_V_MODEL = {
    .info = {.name = "invalid-v-model",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "A `v-model` that Vue 3 refuses",
             .explanation =
                 "Vue 3 only takes a name or a member access, and not a `v-for` or `v-slot` variable itself. On a form "
                 "control it also refuses an argument, and a `:value` beside the `v-model`.",
             .before = "<div><input v-model:value=\"name\"></div>",
             .after = "<div><input v-model=\"name\"></div>"},
    .vue2 = "binds it as far as it can",
    .vue3 = "fails to compile: {0}",
    .help = "bind a property of an object, or use :value and @input",
    .rewrite = rewrite_invalid_model,
};

static const Rule RULE_V_MODEL_ON_PROP = {
    .info = {.name = "v-model-on-prop",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`v-model` writes to the component's own prop",
             .explanation =
                 "Vue 2 warns and overwrites the prop until the parent renders again. Vue 3 does not compile this when "
                 "it can see the props, and otherwise ignores the write. The file's script has to be known.",
             .before = "<div><input v-model=\"title\"></div>",
             .after = "<div><input :value=\"title\" @input=\"$emit('update:title', $event.target.value)\"></div>"},
    .vue2 = "overwrites the prop `{0}`, with a warning",
    .vue3 = "{1}",
    .help = "emit an event for the parent, or bind a copy of the prop",
};

void check_own_prop(Pair *pair, const Directive *model) {
    Diff *diff = pair->diff;
    Str name = str_trim_html(model->value.text);
    if (!expr_is_path(name) || str_has_byte(name, '.')) return;
    for (const Scope *scope = model->value.scope; scope; scope = scope->parent)
        if (scope_path(scope, name)) return;
    const Component *self = side_self(&diff->newer);
    if (child_has_prop(diff->arena, self, name) != FACT_YES) return;
    /* defineModel declares a prop too, and a variable that may be written. */
    if (self->conduct->traits & FILE_DEFINES_MODEL || component_member(self, MEMBER_SETUP, name, NULL)) return;
    bool refused = self->conduct->traits & FILE_SHOWS_PROPS && definition_member(self->definition, MEMBER_PROP, name);
    FIND(diff, RULE_V_MODEL_ON_PROP, refused ? DUOVUE_SEVERITY_ERROR : CHANGE, model->span, name,
         refused ? STR("fails to compile") : STR("ignores the write"));
}

/* On a form control, Vue 2 ignores an argument and a :value. */
static Refusal rewrite_invalid_model(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (attribute && !markup_is_component(rewrite->node)) {
        if (STR_IS(attribute->key, "v-model:value") || STR_IS(attribute->key, "v-model:checked")) {
            edit_erase(rewrite, (Span){attribute->argument.start - 1, attribute->argument.end});
            return NULL;
        }
        if (STR_IS(attribute->key, ":value")) {
            EDIT_REMOVE(rewrite, rewrite->node, attribute);
            return NULL;
        }
    }
    return "it needs something else to write to";
}

const RuleFamily FAMILY_TEMPLATE_MODEL_TARGETS = {.rules = RULES(&RULE_INVALID_V_MODEL, &RULE_V_MODEL_ON_PROP)};
