/* The faults that more than one transform reports. */
#ifndef DUOVUE_BACKEND_VUE3_PROBLEMS_H
#define DUOVUE_BACKEND_VUE3_PROBLEMS_H

#include "core/compilation.h"

extern const Problem vue3_else_without_if, vue3_malformed_for, vue3_bind_without_value, vue3_on_without_value,
    vue3_misplaced_slot, vue3_model_on_wrong_element, vue3_model_on_file_input, vue3_model_with_value,
    vue3_show_without_value;

#endif
