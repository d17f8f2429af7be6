/* The interfaces that an installed package publishes: its web-types.json, and its .vue sources. */
#include "core/base/buf.h"
#include "tools/files/files.h"
#include "tools/files/search.h"
#include "tools/migrate/libraries/reading.h"

static void add_word(Arena *arena, StrVec *words, Str mark, Str name) {
    if (name.len) VEC_PUSH(arena, words, STR_CAT(arena, mark, str_hyphenate(arena, name)));
}

static void add_named(Arena *arena, StrVec *words, Str mark, const JsNode *list) {
    JS_EACH(item, list, JS_ROLE_ITEM) add_word(arena, words, mark, js_string_text(json_member(item, STR("name"))));
}

/* As a line of a library's table, for a tag that only the new generation has. */
static Str line_of(Arena *arena, StrVec *words) {
    str_sort(words->items, words->len);
    Buf line = buf_new(arena, 256);
    buf_put(&line, STR("tag+"));
    for (uint32_t i = 0; i < words->len; i++) {
        buf_put_char(&line, ' ');
        buf_put(&line, words->items[i]);
        buf_put_char(&line, '+');
    }
    return buf_finish(&line);
}

Map published_tags(Arena *arena, const Installed *installed) {
    /* The first and the second version of the format name these differently. */
    static const Str LISTS[] = {STR_INIT("tags"), STR_INIT("vue-components")};
    Map tags = {0};
    Str name = js_string_value(arena, json_member(installed->manifest, STR("web-types")));
    Str path = path_join(arena, installed->folder, name.len ? name : STR("web-types.json"));
    if (!is_file_within(arena, installed->boundary, path)) return tags;
    const JsNode *html = json_member(json_member(read_json(arena, path), STR("contributions")), STR("html"));
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        const JsNode *list = json_member(html, LISTS[i]);
        JS_EACH(tag, list, JS_ROLE_ITEM) {
            StrVec words = {0};
            add_named(arena, &words, STR(""), json_member(tag, STR("attributes")));
            add_named(arena, &words, STR(""), json_member(tag, STR("props")));
            add_named(arena, &words, STR("@"), json_member(tag, STR("events")));
            add_named(arena, &words, STR("@"), json_member(json_member(tag, STR("js")), STR("events")));
            /* Some list the model as if it were a prop named after the directive. */
            for (uint32_t j = 0, count = words.len; j < count; j++) {
                if (!STR_STARTS(words.items[j], "v-model")) continue;
                Str prop = str_from(words.items[j], strlen("v-model"));
                prop = prop.len ? str_from(prop, 1) : STR("model-value");
                add_word(arena, &words, STR(""), prop);
                add_word(arena, &words, STR("@update:"), prop);
            }
            Str *line = ARENA_NEW(arena, Str);
            *line = line_of(arena, &words);
            map_set(arena, &tags, str_hyphenate(arena, js_string_text(json_member(tag, STR("name")))), line);
        }
    }
    return tags;
}

Map published_sources(Arena *arena, const Installed *installed) {
    Map sources = {0};
    Str folder = str_copy(arena, installed->folder);
    InputVec files = search_files(arena, &(StrVec){&folder, 1, 1}, &(SearchRules){0}, &(StrVec){0});
    for (uint32_t i = 0; i < files.len; i++) {
        Str path = files.items[i].path;
        if (input_kind(path) != INPUT_COMPONENT || !is_file_within(arena, installed->boundary, path)) continue;
        bool is_new = false;
        MapEntry *entry = map_entry(arena, &sources, source_name(arena, path), &is_new);
        entry->value = is_new ? &files.items[i].path : NULL;
    }
    return sources;
}

Str source_name(Arena *arena, Str path) {
    if (STR_ENDS(path, ".vue")) path.len -= strlen(".vue");
    if (STR_ENDS(path, "/index")) path.len -= strlen("/index");
    return str_hyphenate(arena, str_from(path, path_folder(path).len));
}

typedef struct {
    Arena *arena;
    duovue_compiler *compiler;
    DocumentSource source;
    const Document *document;
} Opening;

static void open_source(void *data) {
    Opening *opening = data;
    opening->document = document_read(opening->arena, opening->compiler, &opening->source);
}

Str published_source_line(Arena *arena, Str path) {
    Opening opening = {arena, .source = {path, path, .kind = DOCUMENT_COMPONENT}};
    if (file_read(arena, path.ptr, true, &opening.source.file.source)) return STR_NONE;
    opening.compiler = duovue_compiler_new();
    duovue_status status = opening.compiler ? arena_guard(arena, open_source, &opening) : DUOVUE_NO_MEMORY;
    duovue_compiler_free(opening.compiler);
    if (status == DUOVUE_NO_MEMORY) arena_abandon(arena, status);
    const Definition *definition = opening.document ? opening.document->program.default_definition : NULL;
    if (!definition || definition->mixins.len || definition->incomplete & 1U << MEMBER_PROP) return STR_NONE;
    StrVec words = {0};
    const Map *props = &definition->members[MEMBER_PROP], *events = &definition->members[MEMBER_EMIT];
    for (uint32_t i = 0; i < props->len; i++) add_word(arena, &words, STR(""), props->items[i].key);
    for (uint32_t i = 0; i < events->len; i++) add_word(arena, &words, STR("@"), events->items[i].key);
    return line_of(arena, &words);
}
