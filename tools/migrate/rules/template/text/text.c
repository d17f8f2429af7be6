/* Text and comments that only one side renders. */
#include "tools/migrate/compare/align.h"
#include "tools/migrate/review/suppressions.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

const Rule RULE_TEXT_DIFFERS = {
    .info = {.name = "text-differs",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The two render different text",
             .explanation =
                 "In one file the cause is how interpolations are found. Vue 2 looks for them after it has read the "
                 "tags and decoded the entities, and takes `{{}}` for text. Vue 3 finds them first.",
             .before = "<p>&#123;&#123; name }}</p>",
             .after = "<p>{{ name }}</p>"},
    .vue2 = "renders `{0}`",
    .vue3 = "renders `{1}`",
    .help = "write the interpolation plainly, or put text that looks like one under v-pre",
    .rewrite = rewrite_markup_as_read,
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_COMMENT = {
    .info = {.name = "comment",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "Comments are rendered in development",
             .explanation = "Vue 2 drops comments. The development build of Vue 3 renders them, which shows in "
                            "snapshots and in `firstChild`.",
             .before = "<div><!-- draft --><p>Hello</p></div>",
             .after = "<div><p>Hello</p></div>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "remove the comment, or build with `comments: false`",
    .refusal = "comments are never removed",
    .flags = EITHER_WAY,
};

static Str first_line(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    Str text = str_trim_html(((const TextPart *)item)->value.text);
    size_t end = str_find_byte(text, '\n', 0);
    return end == STR_NOT_FOUND ? text : str_trim_html(str_slice(text, 0, end));
}

void compare_comments(Diff *diff) {
    const TextPartVec *older = &diff->older.model.comments, *newer = &diff->newer.model.comments;
    Str renders = STR("renders this comment"), drops = STR("drops this comment");
    Pairing pairing = pairing_new(diff->arena, older->len, newer->len);
    pair_by_key(diff->arena, &pairing, older->items, newer->items, sizeof(TextPart), first_line);
    for (uint32_t i = 0; i < older->len; i++)
        if (pairing.of_old[i] == UNPAIRED && !is_suppression_comment(older->items[i].value.text))
            FIND(diff, RULE_COMMENT, COSMETIC, diff_place_of_old(diff, older->items[i].span, (Span){0}), renders,
                 drops);
    for (uint32_t i = 0; i < newer->len; i++)
        if (pairing.of_new[i] == UNPAIRED && !is_suppression_comment(newer->items[i].value.text))
            FIND(diff, RULE_COMMENT, COSMETIC, newer->items[i].span, drops, renders);
}

const RuleFamily FAMILY_TEMPLATE_TEXTS = {.rules = RULES(&RULE_TEXT_DIFFERS, &RULE_COMMENT)};
