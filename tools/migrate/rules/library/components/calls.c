/* Functions that a library exported for scripts to call. */
#include "tools/migrate/project/routes.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/library/components/checks.h"

static const Rule RULE_LIBRARY_CALL = {
    .info = {.name = "library-call",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor does not export this function",
             .explanation = "Functions that open a toast, a dialog or a spinner have other names in the library's "
                            "release for Vue 3, or need the application. Some of these calls still build, and throw "
                            "only when they run.",
             .language = "js",
             .before = "ToastProgrammatic.open('Saved')",
             .after = "new ToastProgrammatic(app).open('Saved')"},
    .vue2 = "calls the library's `{0}`",
    .vue3 = "{1} does not have it",
    .help = "{2}",
    .refusal = "the successor's function may take other options",
};

static void review_calls(Review *review, const Library *library, Str specifier) {
    MoveVec moves = library_call_moves(review->arena, library);
    JsNodeVec calls = calls_of_package(review->arena, review->document, specifier);
    for (uint32_t i = 0; i < calls.len; i++) {
        const JsNode *callee = calls.items[i]->first;
        Str export = project_origin(review->arena, review->document, callee).export;
        for (uint32_t j = 0; j < moves.len; j++)
            if (str_is_under(export, moves.items[j].member, '.'))
                REVIEW_FIND(review, RULE_LIBRARY_CALL, CHANGE, callee, export, library_title(library, IN_NEW),
                            moves.items[j].advice);
    }
}

static void review(Review *review) {
    const Document *document = review->document;
    Map reviewed = {0};
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        Str specifier = document->program.imports.items[i].specifier;
        if (STR_STARTS(specifier, ".") || map_find(&reviewed, specifier)) continue;
        map_add(review->arena, &reviewed, specifier);
        for (const Library *library = LIBRARIES; library->table.ptr; library++)
            if (library_is_package(library, specifier) && library_generation(library, document->links->package))
                review_calls(review, library, specifier);
    }
}

const RuleFamily FAMILY_LIBRARY_CALLS = {RULES(&RULE_LIBRARY_CALL), review};
