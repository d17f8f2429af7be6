/* Attributes that the two compilers read differently. */
#include "core/html/entities.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/attributes/checks.h"

static Refusal rewrite_entities(Rewrite *rewrite);

const Rule RULE_ATTRIBUTE_DIFFERS = {
    .info = {.name = "attribute-differs",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An attribute or a prop is on one side only",
             .explanation = "One side passes something that the other does not. Between two trees it was lost, added "
                            "or misspelled in the edit.",
             .before = "<div><user-card :name.sync=\"name\"></user-card></div>",
             .after = "<div><user-card v-model:name=\"name\"></user-card></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} `{0}`",
    .help = "pass the same attributes on both sides",
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_ATTRIBUTE_ENTITY = {
    .info = {.name = "attribute-entity",
             .topic = TOPIC_ATTRIBUTES,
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

static const Rule RULE_DUPLICATE_BINDING = {
    .info = {.name = "duplicate-binding",
             .topic = TOPIC_ATTRIBUTES,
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

void report_duplicate(Diff *diff, const Binding *newer) {
    FIND(diff, RULE_DUPLICATE_BINDING, CHANGE, newer->span, newer->name);
}

Str undecoded_entity(Str older, Str newer) {
    for (size_t at = 0; (at = str_find_byte(older, '&', at)) != STR_NOT_FOUND;) {
        size_t start = at++;
        while (at < older.len && (ascii_is_word(older.ptr[at]) || older.ptr[at] == '#')) at++;
        Str entity = str_slice(older, start, at + (at < older.len && older.ptr[at] == ';'));
        bool follows_ampersand = start && older.ptr[start - 1] == '&';
        if (entity.len > 2 && !follows_ampersand && (STR_ENDS(entity, ";") || !str_has_byte(newer, '&')))
            return str_find(newer, entity, 0) == STR_NOT_FOUND ? entity : STR_NONE;
    }
    return STR_NONE;
}

bool explain_by_entity(Diff *diff, Expr older, Expr newer, Span span) {
    Str entity = undecoded_entity(older.text, newer.text);
    if (entity.ptr) FIND(diff, RULE_ATTRIBUTE_ENTITY, CHANGE, span, entity);
    return entity.ptr;
}

/* Keeps the text that Vue 2 passed on, which matters where it ends up in v-html or in a URL. */
static Refusal rewrite_entities(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return NO_REWRITE;
    Str text = attribute->text;
    for (size_t at = 0, next; (at = str_find_byte(text, '&', at)) != STR_NOT_FOUND; at = next) {
        next = str_find_byte(text, '&', at + 1);
        if (next == STR_NOT_FOUND) next = text.len;
        Str piece = str_slice(text, at, next),
            decoded = decode_entities(rewrite->arena, piece, ENTITIES_VUE3_ATTRIBUTE);
        if (str_equal(decoded, decode_entities(rewrite->arena, piece, ENTITIES_VUE2_ATTRIBUTE))) continue;
        if (is_html_space(decoded.ptr[0])) return "a line break or a tab was plainly meant, and Vue 3 gives it";
        edit_insert(rewrite, attribute->value.start + (uint32_t)at + 1, STR("amp;"));
    }
    return NULL;
}

/* Of several with one name, fixed or bound, Vue 2 uses the last. */
Refusal rewrite_duplicate(Rewrite *rewrite) {
    const Attribute *found = rewrite->attribute;
    if (!found) return NO_REWRITE;
    const Node *node = rewrite->node;
    Str other = markup_is_bound(found) ? str_from(found->key, 1) : STR_CAT(rewrite->arena, STR(":"), found->key);
    const Attribute *same = markup_attribute(node, found->key);
    const Attribute *twin = same->namesake ? NULL : markup_attribute(node, other);
    if (twin) {
        EDIT_REMOVE(rewrite, node, twin < same ? twin : same);
        return NULL;
    }
    if (same->namesake != found) return "an earlier one of that name has to go first";
    for (; same->namesake; same = same->namesake) EDIT_REMOVE(rewrite, node, same);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_ATTRIBUTE_READING = {
    .rules = RULES(&RULE_ATTRIBUTE_DIFFERS, &RULE_ATTRIBUTE_ENTITY, &RULE_DUPLICATE_BINDING)};
