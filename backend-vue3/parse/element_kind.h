/* What a start tag makes: its namespace, its type, and how its content is scanned. */
#ifndef DUOVUE_BACKEND_VUE3_PARSE_ELEMENT_KIND_H
#define DUOVUE_BACKEND_VUE3_PARSE_ELEMENT_KIND_H

#include "backend-vue3/context.h"

/* The namespace that an element's children start from, once its props are read. */
Vue3Namespace vue3_content_namespace(const Vue3Element *element);
/* `parent` is null at the root, and `inherited` is its content namespace. */
Vue3Namespace vue3_element_namespace(Str tag, const Vue3Element *parent, Vue3Namespace inherited);

/* `traits` are the tag's element_traits. */
Vue3TagType vue3_tag_type(const Vue3Context *context, const Vue3Element *element, uint32_t traits);

typedef enum {
    VUE3_MARKUP_CONTENT,
    VUE3_ESCAPABLE_CONTENT, /* text with entities and interpolations */
    VUE3_RAW_CONTENT
} Vue3ContentKind;

Vue3ContentKind vue3_content_kind(Str tag);

#endif
