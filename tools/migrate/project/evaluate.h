/* Works out the names and definitions that a registration is given, through tables, loops and small functions.
 * Nothing is run: what is not literal stays unknown. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_EVALUATE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_EVALUATE_H

#include "tools/migrate/project/index.h"

typedef struct Value Value;
typedef struct Row Row;
typedef VEC(Row) RowVec;

/* Zeroed when not known. */
struct Value {
    Origin origin;      /* of a value that stands in the project; for a file's key, the file */
    Origin source;      /* the entry of a table, or the argument, that hands it on */
    Str text;           /* of a string */
    const RowVec *rows; /* of a list or a table that stands nowhere as such */
    const Value *entry; /* of a key that was taken from a table, its value there */
    const void *table;  /* that table's node or module */
    bool is_file_key;   /* `text` is a path that a bundler lists, or a name that is made from it */
    bool is_loader;     /* a function that loads the origin */
};

struct Row {
    Value key, value;
};

/* The entries of an object, an array, a module, or the files that a bundler lists. `is_whole` may be null; it is
 * cleared if there may be others. */
RowVec evaluate_rows(Graph *graph, Value table, bool *is_whole);
Value evaluate(Graph *graph, const Document *document, const JsNode *expression);
/* Each pair of values that two expressions take, in the loops and the calls that lead to them. */
RowVec evaluate_pairs(Graph *graph, const Document *document, const JsNode *key, const JsNode *value);

/* The files of require.context() or import.meta.glob(), as a table; NULL for any other call. */
const RowVec *listed_files(Graph *graph, const Document *document, const JsNode *call);

#endif
