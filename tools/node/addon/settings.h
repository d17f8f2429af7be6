/* Options arrive as JSON. A build repeats a few sets of them, and reading one costs as much as compiling a
 * small template, so the latest are kept. */
#ifndef DUOVUE_TOOLS_NODE_ADDON_SETTINGS_H
#define DUOVUE_TOOLS_NODE_ADDON_SETTINGS_H

#include "tools/protocol/options.h"

enum { KEPT_SETTINGS = 4 };

typedef struct {
    Str text; /* null while the entry is unused */
    duovue_target target;
    bool production;
    Arena arena;
    ProtocolOptions read;
} Settings;

/* Ready to use when zeroed. */
typedef struct {
    Settings entries[KEPT_SETTINGS];
    size_t newest;
} SettingsCache;

/* `fault` is set when the options cannot be honoured. The result lasts through the next call too. */
const ProtocolOptions *settings_for(SettingsCache *cache, Str json, duovue_target target, bool production);
void settings_free(SettingsCache *cache);

#endif
