#include "tools/migrate/project/inference/inference.h"

enum { LONGEST_PATH = 16 };

/* Finding no source is no answer. */
static Values answer(Known known) { return known.values.possible ? known.values : known_unknown(NULL).values; }

/* What is worked out on the way is given back, since a template may ask about one name thousands of times. */
static Values values_of(Inference inference, const Document *document, const JsNode *node) {
    Arena untouched = *inference.arena;
    inference.asks_for_values = true;
    Values values = answer(infer(&inference, document, node, NULL));
    arena_rewind(inference.arena, &untouched);
    return values;
}

Values project_values(Arena *arena, const Document *document, const JsNode *node) {
    return values_of((Inference){.arena = arena, .project = document->project}, document, node);
}

Values component_values(Arena *arena, const Component *component, Str path) {
    Step steps[LONGEST_PATH];
    size_t count = 0;
    for (size_t start = 0, end = 0; start <= path.len; start = end + 1) {
        if (count == LONGEST_PATH) return known_unknown(NULL).values;
        end = str_find_byte(path, '.', start);
        if (end == STR_NOT_FOUND) end = path.len;
        steps[count] = (Step){STEP_KEY, str_slice(path, start, end), end == path.len ? NULL : &steps[count + 1]};
        count++;
    }
    Inference inference = {.arena = arena, .project = component->document->project, .asks_for_values = true};
    return answer(infer_on_instance(&inference, (Instance){.is_instance = FACT_YES, .component = component}, steps));
}

Values loose_code_values(Arena *arena, const LooseCode *code, const JsNode *node) {
    Inference inference = {.arena = arena, .project = code->template ? code->template->project : NULL, .loose = code};
    return values_of(inference, NULL, node);
}
