/* A change is the edits that mend one finding, or several that belong together, in any number of files. They are
 * all made or none is.
 *
 * A rule's `mend` gets a change, and returns NULL or why it declines; its edits are then forgotten. All mends of one
 * round see the same text. A change that collides with a larger one waits for the next round, in which the edited
 * files are parsed and reviewed anew. So edit as little text as you can, and do not report your own result again. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_CHANGE_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_CHANGE_H

#include "tools/migrate/review/review.h"

Arena *change_arena(const Change *change);
const duovue_fix_options *change_options(const Change *change);

/* For a change that mends many findings, such as a child's and those of all its parents. The first mend that names a
 * cause gets false, and makes all of the edits. The others get true and return NULL at once: they share its fate.
 * A cause is a pair of addresses, such as a rule and a component. */
bool change_is_shared(Change *change, const void *kind, const void *subject);

/* A place for what a rule works out once a round. It is NULL at first. No two questions may share a `kind`. */
void **change_memo(Change *change, const void *kind, const void *subject);
/* Why a file may not be edited, or NULL. A change that edits such a file is declined for that reason. */
Refusal change_protection(Change *change, const Document *document);

/* ---- Text. What one change inserts at one offset comes out in the order of the calls. ---- */

void change_replace(Change *change, const Document *document, Span span, Str text);
static inline void change_erase(Change *change, const Document *document, Span span) {
    change_replace(change, document, span, STR_NONE);
}
static inline void change_insert(Change *change, const Document *document, uint32_t at, Str text) {
    change_replace(change, document, (Span){at, at}, text);
}
/* Puts text around a span. Wrappers nest rightly, whichever changes make them. */
void change_wrap(Change *change, const Document *document, Span span, Str before, Str after);
/* Inserts a copy of the document's own text, so that the findings in it can be followed. */
void change_copy(Change *change, const Document *document, uint32_t at, Span source);
/* Keeps other changes off a span that this one relies on. */
void change_hold(Change *change, const Document *document, Span span);
/* Removes a statement or a rule, with its lines if it stands alone on them. */
void change_erase_lines(Change *change, const Document *document, Span span);
/* Removes an attribute, with the space before it. */
void change_erase_attribute(Change *change, const Document *document, const Attribute *attribute);
/* Adds an attribute after the tag's last one, on a line of its own if that has one. */
void change_add_attribute(Change *change, const Document *document, const Node *tag, Str text);

/* ---- New code, in the manner of the file ---- */

/* Lays out code that is to stand at an offset. In the format, a line feed starts a line as deep as the offset's, a tab
 * is one more level, ' is the file's quote (in an attribute the one that fits), a semicolon at the end of a line or of
 * the format is left out if the file has none, and so is a comma before a line that closes a bracket. %0 to %9 take
 * the arguments as they are. */
Str change_format(Change *change, const Document *document, uint32_t at, const char *format, const Str *arguments);
#define CHANGE_CODE(change, document, at, format, ...) \
    change_format((change), (document), (at), (format), (const Str[]){__VA_ARGS__})
/* A string literal with that value. */
Str change_string(Change *change, const Document *document, uint32_t at, Str value);
/* The source of an expression, with its parentheses if it has some. */
Span operand_span(Str text, const JsNode *node);
static inline Span change_operand_span(const Document *document, const JsNode *node) {
    return operand_span(document->text, node);
}

/* ---- Lists, options and imports. Requests of several changes are merged, and equal ones made once. ---- */

/* Adds an entry at the end of an object or an array. `format` and `arguments` are as for change_format. */
void change_add_entry(Change *change, const Document *document, const JsNode *list, const char *format,
                      const Str *arguments);
/* Removes an entry of an object or an array, or an import's specifier, with its comma. */
void change_remove_entry(Change *change, const Document *document, const JsNode *entry);

typedef enum { OPTION_WHOLE, OPTION_IN_OBJECT, OPTION_IN_ARRAY } OptionShape;

/* Adds to a component's options, at the customary place, and creates the script or the option if need be. With
 * OPTION_WHOLE the code is the entry itself, such as `inheritAttrs: false`; otherwise it is one item of the option,
 * such as a method. It declines for <script setup>, and when the option exists in another shape. */
Refusal change_add_option(Change *change, const Component *component, Str option, OptionShape shape, const char *format,
                          const Str *arguments);

/* Why change_add_option would decline, or NULL. */
Refusal option_refusal(const Component *component, Str option, OptionShape shape);

/* Imports a name, or "default", into the document's script, and gives what to call it: `local`, unless that is taken.
 * A name that this change has erased does not count as taken. An import from "vue" that the edits leave unused is
 * removed without asking. */
Str change_import(Change *change, const Document *document, Str specifier, Str name, Str local);
#define IMPORT_FROM_VUE(change, document, name) change_import((change), (document), STR("vue"), STR(name), STR(name))

/* The relative specifier by which one file imports a script. */
Str specifier_between(Arena *arena, const Document *user, const Document *module);
/* Where a statement starts with the comments that lead up to it, and so stay with it. */
uint32_t start_with_comments(const Document *document, const JsNode *statement);

/* A part of the module that --fix adds to a package, for what Vue 3 has no spelling for. The module gets only the
 * parts that are used. */
typedef struct Helper Helper;
struct Helper {
    const char *name;            /* what `code` declares */
    const char *code;            /* a format, with its comment; it exports the name unless only other helpers use it */
    const Helper *const *needs;  /* ends with NULL; may be null */
    const char *const *from_vue; /* the names that it needs imported; ends with NULL; may be null */
};

/* Imports a helper into the document's script, and gives what to call it. */
Str change_use_helper(Change *change, const Document *document, const Helper *helper);
/* Whether an expression is that helper, as an earlier round or run imported it. */
bool is_helper(Arena *arena, const Document *document, const JsNode *node, const Helper *helper);
/* Whether the document is the module of helpers, which no rule reviews. */
bool is_helper_module(const Document *document);

#endif
