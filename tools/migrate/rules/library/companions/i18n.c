/* vue-i18n, which goes from version 8 to 9 or later with Vue. */
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/library/companions/companions.h"

#define I18N STR("vue-i18n")

/* ---- new VueI18n() ---- */

static Refusal mend_creation(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *creation = finding->node, *options = js_unwrap(script_argument(creation));
    if (options && options->kind != JS_OBJECT) return "its options are not written in place";
    replace_constructor(change, document, creation, I18N, STR("createI18n"));
    if (!options) change_replace(change, document, (Span){creation->first->span.end, creation->span.end}, STR("({})"));
    const JsNode *formats = script_entry(options, STR("dateTimeFormats"));
    if (formats && formats->flags & JS_SHORTHAND)
        change_insert(change, document, formats->span.start, STR("datetimeFormats: "));
    if (formats && !(formats->flags & JS_SHORTHAND))
        change_replace(change, document, formats->first->span, STR("datetimeFormats"));
    return NULL;
}

static const Rule RULE_I18N_CREATION = {
    .info = {.name = "i18n-creation",
             .topic = TOPIC_I18N,
             .severity = CHANGE,
             .summary = "vue-i18n is set up with `createI18n()`",
             .explanation = "Since version 9 it has no class, and `dateTimeFormats` is spelled `datetimeFormats`.",
             .language = "js",
             .before = "export const i18n = new VueI18n({ locale: 'en', messages })",
             .after = "export const i18n = createI18n({ locale: 'en', messages })"},
    .vue2 = "makes the translator, with vue-i18n 8",
    .vue3 = "throws, since later versions have no such class",
    .help = "call createI18n()",
    .mend = mend_creation,
    .flags = VUE3_ONLY,
};

static const Rule RULE_I18N_MESSAGES = {
    .info = {.name = "i18n-messages",
             .topic = TOPIC_I18N,
             .severity = DEPENDS,
             .summary = "`@`, `{`, `}` and `|` in a message are syntax",
             .explanation = "vue-i18n 8 shows what it cannot read as it stands. Later versions compile each message, "
                            "and one with an e-mail address or `{{ braces }}` fails when it is first shown. The "
                            "messages are not read, so this is reported once, where the translator is made.",
             .language = "js",
             .before = "new VueI18n({ messages: { en: { help: 'Write to help@example.com' } } })",
             .after = "createI18n({ messages: { en: { help: \"Write to help{'@'}example.com\" } } })"},
    .vue2 = "shows such characters in a message as text, with vue-i18n 8",
    .vue3 = "fails to compile that message",
    .help = "search the messages for these characters, and write those that are text as in {'@'}",
    .refusal = "it takes a change to the messages",
};

/* ---- .global ---- */

static Refusal mend_global(Change *change, const Finding *finding) {
    const JsNode *reference = finding->node;
    if (reference->parent->flags & JS_SHORTHAND)
        change_insert(change, finding->document, reference->span.end,
                      STR_CAT(change_arena(change), STR(": "), reference->text, STR(".global")));
    else
        change_wrap(change, finding->document, reference->span, STR_NONE, STR(".global"));
    return NULL;
}

static const Rule RULE_I18N_GLOBAL = {
    .info = {.name = "i18n-global",
             .topic = TOPIC_I18N,
             .severity = CHANGE,
             .summary = "The translator is now under `.global`",
             .explanation = "What `createI18n()` gives is only the plugin. Calling `t` on it throws, and setting its "
                            "`locale` does nothing.",
             .language = "js",
             .before = "i18n.locale = 'de'",
             .after = "i18n.global.locale = 'de'"},
    .vue2 = "has the translator in `{0}`, with vue-i18n 8",
    .vue3 = "has only the plugin there",
    .help = "write {0}.global",
    .mend = mend_global,
    .flags = VUE3_ONLY,
};

static bool is_plugin(Arena *arena, Origin origin) {
    return is_made_by(arena, origin, I18N, STR("default")) || is_made_by(arena, origin, I18N, STR("createI18n"));
}

/* Code that is written for a later version may hand the plugin itself on. */
static bool wants_translator(const Review *review, const JsNode *reference) {
    static const Str OWN[] = {STR_INIT("global"), STR_INIT("install"), STR_INIT("mode"), STR_INIT("dispose")};
    const JsNode *use = js_with_casts(reference), *holder = use->parent;
    if (use->role == JS_ROLE_OBJECT) return !STR_IN(js_key_text(holder), OWN);
    if (review->old_project || review->document->generation == GENERATION_VUE3) return false;
    if (use->role == JS_ROLE_ARGUMENT) return !STR_IS(script_called(holder), "use");
    return use->role == JS_ROLE_RIGHT && holder->kind == JS_ASSIGNMENT && !JS_IS_NAMED(holder->first->first, "module");
}

static void check_references(Review *review, const JsNode *declaration) {
    const JsName *name = js_name_of(declaration);
    if (!name || !name->references.len ||
        !is_plugin(review->arena, project_origin(review->arena, review->document, name->references.items[0])))
        return;
    for (uint32_t i = 0; i < name->references.len; i++)
        if (wants_translator(review, name->references.items[i]))
            REVIEW_FIND(review, RULE_I18N_GLOBAL, CHANGE, name->references.items[i], declaration->text);
}

static void check_plugins(Review *review) {
    static const Str MAKERS[] = {STR_INIT("default"), STR_INIT("createI18n")};
    const Document *document = review->document;
    for (size_t i = 0; i < COUNT_OF(MAKERS); i++) {
        JsNodeVec calls = calls_of_export(review->arena, document, I18N, MAKERS[i]);
        for (uint32_t j = 0; j < calls.len; j++) {
            const JsNode *holder = js_with_casts(calls.items[j])->parent;
            if (!i) REVIEW_FIND(review, RULE_I18N_CREATION, CHANGE, calls.items[j], NO_SUBJECT);
            if (!i || (review->before && calls_of_export(review->arena, review->before, I18N, MAKERS[0]).len))
                REVIEW_FIND(review, RULE_I18N_MESSAGES, DEPENDS, calls.items[j]->first, NO_SUBJECT);
            if (js_is(holder, JS_DECLARATOR)) check_references(review, holder->first);
        }
    }
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        const Document *module =
            import->node->kind == JS_IMPORT ? project_import(review->arena, document, import->specifier) : NULL;
        if (!module || module->kind != DOCUMENT_SCRIPT) continue;
        JS_EACH(specifier, import->node, JS_ROLE_ITEM) check_references(review, specifier->last);
    }
}

/* ---- $tc ---- */

static Refusal mend_plural(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *access = finding->node, *key = script_argument(access_call(access));
    const JsNode *count = key ? key->next : NULL, *values = count ? count->next : NULL;
    if (!key || key->kind == JS_SPREAD || access->kind == JS_PROPERTY || access->flags & JS_COMPUTED)
        return "it is not called in place";
    if (count && (count->kind == JS_SPREAD ||
                  project_values(change_arena(change), document, count).evident & (VALUE_TEXT | VALUE_OBJECT)))
        return "`t` takes only a number for the count";
    if (values && (values->next || (values->kind != JS_OBJECT && values->kind != JS_ARRAY)))
        return "its third argument may be a locale";
    Span name = access->kind == JS_MEMBER ? access->last->span : access->span;
    change_erase(change, document, (Span){name.end - 1, name.end});
    if (!values) return NULL;
    Span first = change_operand_span(document, count), second = change_operand_span(document, values);
    change_erase(change, document, (Span){first.start, second.start});
    Str gap = str_slice(document->text, first.end, second.start);
    bool has_own_line = str_has_byte(gap, '\n');
    change_insert(change, document, second.end,
                  has_own_line ? CHANGE_CODE(change, document, second.start, ",\n", STR_NONE) : STR(", "));
    change_copy(change, document, second.end, first);
    return NULL;
}

static const Rule RULE_I18N_PLURAL = {
    .info = {.name = "i18n-plural",
             .topic = TOPIC_I18N,
             .severity = CHANGE,
             .summary = "`$tc` is gone, and `$t` takes a count",
             .explanation = "vue-i18n 11 has removed `$tc` and `tc`. Since version 9, `$t` chooses the plural form "
                            "when it is given a number.",
             .language = "js",
             .before = "this.$tc('eggs', count, { count })",
             .after = "this.$t('eggs', { count }, count)"},
    .vue2 = "has `{0}`, with vue-i18n 8",
    .vue3 = "throws, with vue-i18n 11",
    .help = "call `t` with the count",
    .mend = mend_plural,
    .flags = VUE3_ONLY,
};

static bool is_translator(Arena *arena, const Document *document, const JsNode *object) {
    if (STR_IS(js_key_text(object), "global")) object = access_object(object);
    return object &&
           (is_instance_property(object, STR("$i18n")) || is_plugin(arena, project_origin(arena, document, object)));
}

static void check_plurals(Review *review) {
    const Document *document = review->document;
    int major = package_version(document->links->package, I18N).major;
    if (major == 9 || major == 10) return;
    JsNodeVec accesses = program_accesses(&document->program, STR("$tc"));
    for (uint32_t i = 0; i < accesses.len; i++)
        REVIEW_FIND(review, RULE_I18N_PLURAL, CHANGE, accesses.items[i], STR("$tc"));
    accesses = program_accesses(&document->program, STR("tc"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *object = access_object(accesses.items[i]);
        if (object && (is_translator(review->arena, document, object) || JS_IS_NAMED(object, "i18n")))
            REVIEW_FIND(review, RULE_I18N_PLURAL, CHANGE, accesses.items[i], STR("tc"));
    }
}

/* ---- <i18n> ---- */

static const Rule RULE_I18N_TAG = {
    .info =
        {.name = "i18n-tag",
         .topic = TOPIC_I18N,
         .severity = CHANGE,
         .summary = "`<i18n>` is now `<i18n-t>`",
         .explanation = "Its `path` is called `keypath`, and it renders no `<span>` unless `tag` asks for one.",
         .before = "<i18n path=\"terms\"><template #link><a href=\"/terms\">Terms</a></template></i18n>",
         .after =
             "<i18n-t keypath=\"terms\" tag=\"span\"><template #link><a href=\"/terms\">Terms</a></template></i18n-t>"},
    .vue2 = "renders the message, with vue-i18n 8",
    .vue3 = "renders an unknown element, without the message",
    .help = "write <i18n-t keypath=\"...\" tag=\"span\">",
};

static void review(Review *review) {
    const Document *document = review->document;
    if (!depends_on(document, I18N) && !depends_on(document, STR("@nuxtjs/i18n")) &&
        !depends_on(document, STR("nuxt-i18n")))
        return;
    check_plugins(review);
    check_plurals(review);
    for (uint32_t i = 0; document->markup && i < document->markup->nodes.len; i++) {
        const Node *node = document->markup->nodes.items[i];
        if (IS_TAG(node, "i18n") && FIXED_OR_BOUND(node, "path") &&
            !project_registered(review->arena, document, MEMBER_COMPONENT, node->tag).component)
            review_add(review,
                       &(Finding){&RULE_I18N_TAG, CHANGE,
                                  .span = {node->span.start + 1, node->span.start + 1 + (uint32_t)node->tag.len}});
    }
}

const RuleFamily FAMILY_LIBRARY_I18N = {
    RULES(&RULE_I18N_CREATION, &RULE_I18N_MESSAGES, &RULE_I18N_GLOBAL, &RULE_I18N_PLURAL, &RULE_I18N_TAG), review};
