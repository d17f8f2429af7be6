#include "tools/protocol/parse.h"

#include <pthread.h>
#include <stdlib.h>

/* Jansson has one allocator for the whole process. Outside protocol_parse, it stays the C library's. */
static _Thread_local Arena *lender;

static void *allocate(size_t size) { return lender ? arena_alloc(lender, size) : malloc(size); }

static void release(void *block) {
    if (!lender) free(block);
}

static void install_allocator(void) { json_set_alloc_funcs(allocate, release); }

typedef struct {
    Str text;
    size_t flags;
    json_error_t *error;
    json_t *result;
} Parse;

static void load(void *data) {
    Parse *parse = data;
    parse->result = json_loadb(parse->text.ptr, parse->text.len, parse->flags, parse->error);
}

json_t *protocol_parse(Arena *arena, Str text, size_t flags, json_error_t *error) {
    static pthread_once_t installed = PTHREAD_ONCE_INIT;
    pthread_once(&installed, install_allocator);
    Parse parse = {text, flags, error, NULL};
    lender = arena;
    duovue_status status = arena_guard(arena, load, &parse);
    lender = NULL;
    if (status != DUOVUE_OK) arena_abandon(arena, status);
    return parse.result;
}
