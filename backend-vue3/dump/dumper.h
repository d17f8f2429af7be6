/* What the two halves of the tree dump share. */
#ifndef DUOVUE_BACKEND_VUE3_DUMP_DUMPER_H
#define DUOVUE_BACKEND_VUE3_DUMP_DUMPER_H

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"
#include "core/base/position.h"

typedef struct {
    Vue3Context *context;
    Buf out;
    Locator locator;
    bool shows_code; /* of template nodes; server code is shown once, at the root */
} Dumper;

/* Vue's numbers for the nodes that are plain structs here. */
enum { DUMP_ATTRIBUTE = 6, DUMP_DIRECTIVE = 7, DUMP_PROPERTY = 16 };

/* Starts an object. The caller adds fields, and ends it with dump_close. */
void dump_open(Dumper *dumper, int type, Span span);
static inline void dump_close(Dumper *dumper) { buf_put_char(&dumper->out, '}'); }

/* Starts a field that is not its object's first. */
static inline void dump_key(Dumper *dumper, const char *key) {
    BUF_PUT(&dumper->out, ",\"");
    buf_put(&dumper->out, str_of(key));
    BUF_PUT(&dumper->out, "\":");
}

static inline void dump_number(Dumper *dumper, const char *key, int64_t number) {
    dump_key(dumper, key);
    buf_put_int(&dumper->out, number);
}

static inline void dump_boolean(Dumper *dumper, const char *key, bool value) {
    dump_key(dumper, key);
    buf_put(&dumper->out, value ? STR("true") : STR("false"));
}

static inline void dump_string(Dumper *dumper, const char *key, Str text) {
    dump_key(dumper, key);
    buf_put_json(&dumper->out, text);
}

/* An array field: dump_item goes before each item. */
static inline void dump_open_array(Dumper *dumper, const char *key) {
    dump_key(dumper, key);
    buf_put_char(&dumper->out, '[');
}

static inline void dump_item(Dumper *dumper) {
    if (dumper->out.ptr[dumper->out.len - 1] != '[') buf_put_char(&dumper->out, ',');
}

static inline void dump_close_array(Dumper *dumper) { buf_put_char(&dumper->out, ']'); }

/* A field that lists template nodes in full. */
void dump_children(Dumper *dumper, const char *key, const Vue3List *children);

/* Any node, as code sees it. */
void dump_code(Dumper *dumper, const Vue3Node *node);
/* Writes nothing for a null node. */
void dump_code_field(Dumper *dumper, const char *key, const Vue3Node *node);
void dump_code_list(Dumper *dumper, const char *key, Vue3Node *const *nodes, size_t count);

#endif
