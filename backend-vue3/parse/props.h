/* Turns a start tag's attributes into attribute and directive nodes. */
#ifndef DUOVUE_BACKEND_VUE3_PARSE_PROPS_H
#define DUOVUE_BACKEND_VUE3_PARSE_PROPS_H

#include "backend-vue3/context.h"
#include "core/html/attributes.h"

/* One serves every tag of a template. */
typedef struct {
    Vue3Context *context;
    bool verbatim; /* inside v-pre, where directives are plain attributes; reading a v-pre sets it */
    HtmlAttributeVec attributes;
    Map seen_names; /* of the first `seen_count` props */
    uint32_t seen_count;
} Vue3PropReader;

void vue3_read_props(Vue3PropReader *reader, const duovue_tag *tag, Vue3Element *element);

#endif
