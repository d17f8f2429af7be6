/* What is known of the component libraries that moved with Vue. The texts are read where they stand, so that nothing
 * is built for a project that does not use them. docs/libraries.md gives their formats. */
#ifndef DUOVUE_TOOLS_MIGRATE_LIBRARIES_LIBRARY_H
#define DUOVUE_TOOLS_MIGRATE_LIBRARIES_LIBRARY_H

#include "tools/migrate/project/package.h"

typedef struct {
    Str table, moves;
} Library;

/* Ends with one that has no table. */
extern const Library LIBRARIES[];
extern const Str KNOWN_PACKAGES;

/* The generations of a library, as a set. */
enum { IN_OLD = 1, IN_NEW = 2, IN_BOTH = 3 };

typedef enum {
    MOVE_RENAMES,
    MOVE_CHANGES,  /* it takes an edit that no rewrite makes */
    MOVE_PASSES,   /* an event that has other arguments, or a slot's prop that holds something else */
    MOVE_STAYS,    /* it works alike, though the successor does not declare it */
    MOVE_NEEDLESS, /* the successor does that unasked */
    MOVE_DEFAULT   /* the old generation had that value unasked */
} MoveKind;

/* One line of a library's moves. Members are spelled `prop`, `@event`, `#slot`, `#slot:parameter` and `.class`. */
typedef struct {
    MoveKind kind;
    Str member;
    Str value;   /* a glob that the value has to match, or STR_NONE */
    Str letters; /* a run of one letter in the value, which becomes `to`; or STR_NONE */
    Str to, to_value;
    Str advice;
} Move;

typedef VEC(Move) MoveVec;

/* A component of a library, in both generations. */
typedef struct LibraryTag {
    const Library *library; /* NULL for one that an installed package describes, which has no old generation */
    Str old_title, new_title;
    Str old_name, new_name;
    Str old_line, new_line; /* of the table; absent in a generation that lacks the tag */
    Str advice;             /* for a tag that has no successor of its meaning, or STR_NONE */
    MoveVec moves;
} LibraryTag;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define EACH_MOVE(move, tag) \
    for (const Move *move = (tag)->moves.items; move && move != (tag)->moves.items + (tag)->moves.len; move++)
// NOLINTEND(bugprone-macro-parentheses)

/* ---- text.c ---- */

/* Takes the text up to the next separator off the front of `rest`. */
Str take_until(Str *rest, char separator);
/* Whether a list with spaces between has the word. */
bool has_word(Str words, Str word);
bool matches_glob(Str text, Str glob);
Str without_version(Str spelling);
/* Whether the package depends on `name` or `name@major`. */
bool depends_on(const Package *package, Str spelling);

/* ---- library.c ---- */

/* IN_OLD or IN_NEW, by what the package depends on; 0 if it does not use the library. `package` may be null. */
unsigned library_generation(const Library *library, const Package *package);
/* Whether a module specifier names one of the library's packages. */
bool library_is_package(const Library *library, Str specifier);
Str library_title(const Library *library, unsigned generation);
/* The tag that has this name, in kebab case, in either generation. NULL if there is none. */
const LibraryTag *library_tag(Arena *arena, const Library *library, Str name);
/* The moves of classes, which hold on every tag. */
MoveVec library_class_moves(Arena *arena, const Library *library);
/* The moves of the functions that it exports, each named as in `Message` or `Loading.service`. */
MoveVec library_call_moves(Arena *arena, const Library *library);
/* The generations that have a member or a mark. */
unsigned library_has(const LibraryTag *tag, Str word);
/* The rest of the word that starts with a mark, or STR_NONE. */
Str library_marked(Str line, char mark);
/* What Vue 2's v-model binds and listens for. */
void library_old_model(const LibraryTag *tag, Str *prop, Str *event);

#endif
