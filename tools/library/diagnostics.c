#include "tools/library/diagnostics.h"

const duovue_diagnostic OUT_OF_MEMORY_DIAGNOSTIC = {"out-of-memory",
                                                    DUOVUE_NO_CODE,
                                                    STR_INIT("out of memory"),
                                                    {DUOVUE_NO_OFFSET, DUOVUE_NO_OFFSET, 0, 0},
                                                    {DUOVUE_NO_OFFSET, DUOVUE_NO_OFFSET, 0, 0}};

const duovue_diagnostic *locate_diagnostics(Locator *locator, const DiagnosticVec *diagnostics) {
    duovue_diagnostic *located = ARENA_ARRAY(locator->arena, duovue_diagnostic, diagnostics->len);
    for (uint32_t i = 0; i < diagnostics->len; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        located[i] =
            (duovue_diagnostic){diagnostic->problem->name, diagnostic->problem->code, diagnostic->message,
                                locate(locator, diagnostic->span.start), locate(locator, diagnostic->span.end)};
    }
    return located;
}
