/* JavaScript functions as the library's hooks. An exception in one stays pending, and so reaches the caller. */
#ifndef DUOVUE_TOOLS_NODE_ADDON_HOOKS_H
#define DUOVUE_TOOLS_NODE_ADDON_HOOKS_H

#include "core/base/map.h"
#include "tools/node/addon/call.h"

typedef struct {
    Call *call;
    napi_value is_custom_element; /* (tag) => boolean */
    /* (tag, [name, value, ...]) => undefined | [index, name, value, code, ...]. An edit without a name drops
     * the attribute, and one with code sets that. */
    napi_value edit_element;
    Map custom_elements; /* the answers so far */
    bool threw;
} Hooks;

/* Makes the options call the functions that are not null. */
void hooks_install(Hooks *hooks, duovue_options *options);

#endif
