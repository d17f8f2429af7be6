/* A script or a style sheet that cannot be judged. Passing over it would make a green gate mean less. */
#include "tools/migrate/review/review.h"

static const Rule RULE_UNREADABLE_SCRIPT = {
    .info = {.name = "unreadable-script",
             .topic = "Scripts that cannot be read",
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "A script or a style sheet cannot be read, so it is not judged",
             .explanation =
                 "duovue reads JavaScript, TypeScript and JSX, saved as UTF-8. What it cannot parse may hide "
                 "any difference, and is never rewritten. If the file is right as it is, as one with Flow "
                 "types may be, check it yourself and leave it out with `--exclude`.",
             .language = "js",
             .before = "export default { data: () => ({ open: false ) }",
             .after = "export default { data: () => ({ open: false }) }"},
    .vue2 = "may run it, if the build can read it",
    .vue3 = "is not checked: {0}",
    .help = "mend the file, or exclude it",
    .refusal = "the file cannot be read",
};

static void report_at(Review *review, uint32_t offset, const char *reason) {
    Str text = review->document->text;
    uint32_t end = offset;
    while (end < text.len && end - offset < 40 && ascii_is_word(text.ptr[end])) end++;
    review_add(review,
               &(Finding){&RULE_UNREADABLE_SCRIPT, DUOVUE_SEVERITY_ERROR, {offset, end}, .subjects = {str_of(reason)}});
}

static void review(Review *review) {
    const Document *document = review->document;
    const ScriptTree *scripts[] = {&document->program.plain, &document->program.setup};
    if (document->is_unreadable && !document_has_template_kind(document))
        report_at(review, 0, "the file is not UTF-8, or is larger than 64 MiB");
    if (document->kind == DOCUMENT_JSON && scripts[0]->root && !scripts[0]->error &&
        scripts[0]->root->kind != JS_OBJECT)
        report_at(review, 0, "it holds no JSON object");
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        if (scripts[i]->error) report_at(review, scripts[i]->error_offset, scripts[i]->error);
}

const RuleFamily FAMILY_SCRIPT_UNREADABLE = {RULES(&RULE_UNREADABLE_SCRIPT), review};
