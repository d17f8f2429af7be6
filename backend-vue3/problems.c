#include "backend-vue3/problems.h"

const Problem vue3_else_without_if = {"else-without-if", 30,
                                      "this branch must come right after an element with v-if or v-else-if", false};
const Problem vue3_malformed_for = {"malformed-for", 32, "write v-for as \"item in list\"", false};
const Problem vue3_bind_without_value = {"bind-without-value", 34, "give v-bind an expression, or remove it", false};
const Problem vue3_on_without_value = {"on-without-value", 35, "give v-on a handler, or remove it", false};
const Problem vue3_misplaced_slot = {"misplaced-slot", 40,
                                     "put v-slot on a component, or on a <template> right inside one", false};
const Problem vue3_model_on_wrong_element = {
    "model-on-wrong-element", 58, "put v-model on an <input>, a <textarea>, a <select> or a component", false};
const Problem vue3_model_on_file_input = {"model-on-file-input", 60,
                                          "a file input cannot be written to; listen to @change instead", false};
const Problem vue3_model_with_value = {"model-with-value", 61,
                                       "v-model sets this control's value already; remove the other one", false};
const Problem vue3_show_without_value = {"show-without-value", 62, "give v-show a condition, or remove it", false};
