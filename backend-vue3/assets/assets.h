/* Asset URLs and srcset as imports. */
#ifndef DUOVUE_BACKEND_VUE3_ASSETS_ASSETS_H
#define DUOVUE_BACKEND_VUE3_ASSETS_ASSETS_H

#include "backend-vue3/context.h"

/* The last step of entering an element that has attributes, when `options.assets` is set. */
void vue3_transform_assets(Vue3Context *context, Vue3Element *element);

#endif
