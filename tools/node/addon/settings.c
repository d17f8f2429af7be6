#include "tools/node/addon/settings.h"

#include "tools/protocol/parse.h"

static void read_settings(void *data) {
    Settings *settings = data;
    settings->text = str_copy(&settings->arena, settings->text);
    settings->read = (ProtocolOptions){.options = {.target = settings->target, .production = settings->production},
                                       .allow_unknown = true};
    json_error_t error;
    json_t *json = protocol_parse(&settings->arena, settings->text, JSON_ALLOW_NUL, &error);
    if (json)
        protocol_read_options(&settings->arena, json, &settings->read);
    else
        settings->read.fault = STR_CAT(&settings->arena, STR("The options cannot be read: "), str_of(error.text));
}

const ProtocolOptions *settings_for(SettingsCache *cache, Str json, duovue_target target, bool production) {
    for (size_t i = 0; i < KEPT_SETTINGS; i++) {
        const Settings *kept = &cache->entries[i];
        if (!kept->text.ptr || kept->target != target || kept->production != production || !str_equal(kept->text, json))
            continue;
        cache->newest = i;
        return &kept->read;
    }
    cache->newest = (cache->newest + 1) % KEPT_SETTINGS;
    Settings *settings = &cache->entries[cache->newest];
    arena_reset(&settings->arena);
    *settings = (Settings){.text = json, .target = target, .production = production, .arena = settings->arena};
    if (arena_guard(&settings->arena, read_settings, settings) != DUOVUE_OK) {
        settings->text = STR_NONE;
        settings->read.fault = STR("Out of memory.");
    }
    return &settings->read;
}

void settings_free(SettingsCache *cache) {
    for (size_t i = 0; i < KEPT_SETTINGS; i++) arena_free(&cache->entries[i].arena);
}
