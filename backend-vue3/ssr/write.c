/* Writes the kinds of node that only server code has. */
#include "backend-vue3/ssr/ssr.h"

enum { MAX_PIECES_ON_ONE_LINE = 3 };

static inline BlockTest needs_escape(Block block) { return (block == '`') | (block == '$') | (block == '\\'); }

static void write_literal_text(Vue3Writer *writer, Str text) {
    size_t start = 0;
    for (size_t at = 0; (at = str_scan(text, at, needs_escape)) < text.len; at++) {
        buf_put(&writer->out, str_slice(text, start, at));
        buf_put_char(&writer->out, '\\');
        start = at;
    }
    buf_put(&writer->out, str_from(text, start));
}

static void write_template_literal(Vue3Writer *writer, const Vue3List *pieces) {
    bool is_long = pieces->len > MAX_PIECES_ON_ONE_LINE;
    VUE3_PUT(writer, "`");
    for (uint32_t i = 0; i < pieces->len; i++) {
        if (pieces->items[i]->kind == VUE3_RAW) {
            write_literal_text(writer, as_text(pieces->items[i])->content);
            continue;
        }
        VUE3_PUT(writer, "${");
        if (is_long) vue3_indent(writer);
        vue3_write(writer, pieces->items[i]);
        if (is_long) vue3_deindent(writer);
        VUE3_PUT(writer, "}");
    }
    VUE3_PUT(writer, "`");
}

static void write_braced(Vue3Writer *writer, const Vue3Node *statements) {
    VUE3_PUT(writer, "{");
    vue3_indent(writer);
    vue3_write(writer, statements);
    vue3_deindent(writer);
    VUE3_PUT(writer, "}");
}

static void write_if_chain(Vue3Writer *writer, const Vue3Node *node) {
    for (; node->kind == VUE3_IF_STATEMENT; node = as_conditional(node)->alternate) {
        VUE3_PUT(writer, "if (");
        vue3_write(writer, as_conditional(node)->test);
        VUE3_PUT(writer, ") ");
        write_braced(writer, as_conditional(node)->consequent);
        if (!as_conditional(node)->alternate) return;
        VUE3_PUT(writer, " else ");
    }
    write_braced(writer, node);
}

void vue3_ssr_write(Vue3Writer *writer, const Vue3Node *node) {
    switch (node->kind) {
    case VUE3_TEMPLATE_LITERAL: write_template_literal(writer, as_list(node)); break;
    case VUE3_IF_STATEMENT: write_if_chain(writer, node); break;
    case VUE3_ASSIGNMENT:
        vue3_write(writer, as_list(node)->items[0]);
        VUE3_PUT(writer, " = ");
        vue3_write(writer, as_list(node)->items[1]);
        break;
    case VUE3_SEQUENCE:
        VUE3_PUT(writer, "(");
        vue3_write_list(writer, as_list(node)->items, as_list(node)->len);
        VUE3_PUT(writer, ")");
        break;
    default: VUE3_PUT(writer, "return "); vue3_write(writer, as_wrapper(node)->content);
    }
}
