/* Reads a library's table and its moves. */
#include "tools/migrate/libraries/library.h"

/* ---- The head of the moves: `from TITLE = PACKAGES`, and `to` likewise ---- */

static Str head_of(const Library *library, unsigned generation, Str *packages) {
    Str rest = library->moves, line = take_until(&rest, '\n');
    if (generation == IN_NEW) line = take_until(&rest, '\n');
    take_until(&line, ' ');
    Str title = str_trim_html(take_until(&line, '='));
    *packages = str_trim_html(line);
    return title;
}

Str library_title(const Library *library, unsigned generation) { return head_of(library, generation, &(Str){0}); }

unsigned library_generation(const Library *library, const Package *package) {
    for (unsigned generation = IN_OLD; package && generation <= IN_NEW; generation++) {
        Str packages;
        head_of(library, generation, &packages);
        while (packages.len)
            if (depends_on(package, take_until(&packages, ' '))) return generation;
    }
    return 0;
}

bool library_is_package(const Library *library, Str specifier) {
    for (unsigned generation = IN_OLD; generation <= IN_NEW; generation++) {
        Str packages;
        head_of(library, generation, &packages);
        while (packages.len) {
            Str name = without_version(take_until(&packages, ' '));
            if (str_is_under(specifier, name, '/')) return true;
        }
    }
    return false;
}

/* ---- The table ----
 * Each line has a tag and its words, and both are sorted. `-` or `+` follows what only one generation has. */

static unsigned generations_by(char mark) { return mark == '-' ? IN_OLD : mark == '+' ? IN_NEW : IN_BOTH; }

static Str without_mark(Str word) {
    word.len -= word.len && generations_by(word.ptr[word.len - 1]) != IN_BOTH;
    return word;
}

/* Among sorted entries, each of which a separator or the text ends, the one whose first word is that name. */
static Str entry_of(Str entries, char separator, Str name) {
    for (size_t low = 0, high = entries.len; low < high;) {
        size_t start = str_find_byte(str_slice(entries, 0, high), separator, low + (high - low) / 2) + 1;
        if (!start || start == high) start = low;
        Str rest = str_from(entries, start), entry = take_until(&rest, separator), words = entry;
        int order = str_compare(name, without_mark(separator == ' ' ? entry : take_until(&words, ' ')));
        if (!order) return entry;
        if (order < 0)
            high = start;
        else
            low = start + entry.len + 1;
    }
    return STR_NONE;
}

static unsigned generations_of(Str word) { return word.len ? generations_by(word.ptr[word.len - 1]) : 0; }

static Str line_of(Str table, Str name, unsigned generation) {
    Str line = entry_of(table, '\n', name), rest = line;
    return line.len && generations_of(take_until(&rest, ' ')) & generation ? line : STR_NONE;
}

static unsigned generations_in(Str line, Str word) {
    if (line.len) take_until(&line, ' ');
    return generations_of(entry_of(line, ' ', word));
}

unsigned library_has(const LibraryTag *tag, Str word) {
    if (tag->old_line.ptr == tag->new_line.ptr) return generations_in(tag->new_line, word);
    return (generations_in(tag->old_line, word) & IN_OLD) | (generations_in(tag->new_line, word) & IN_NEW);
}

Str library_marked(Str line, char mark) {
    size_t at = str_find_byte(line, mark, 0);
    if (at == STR_NOT_FOUND) return STR_NONE;
    Str rest = str_from(line, at + 1);
    return without_mark(take_until(&rest, ' '));
}

void library_old_model(const LibraryTag *tag, Str *prop, Str *event) {
    *prop = library_marked(tag->old_line, '=');
    *event = library_marked(tag->old_line, '<');
    if (!prop->ptr) *prop = STR("value");
    if (!event->ptr) *event = STR("input");
}

/* ---- The moves: lines that name tags, each with the indented moves of those tags below it ---- */

static Move read_move(Str line) {
    Str subject = take_until(&line, ' '), verb = take_until(&line, ' ');
    static const Str VERBS[] = {[MOVE_RENAMES] = STR_INIT("->"),        [MOVE_CHANGES] = STR_INIT("changes:"),
                                [MOVE_PASSES] = STR_INIT("passes:"),    [MOVE_STAYS] = STR_INIT("stays"),
                                [MOVE_NEEDLESS] = STR_INIT("needless"), [MOVE_DEFAULT] = STR_INIT("was-default")};
    Move move = {.kind = MOVE_STAYS};
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        if (str_equal(verb, VERBS[i])) move.kind = (MoveKind)i;
    bool has_letters = str_has_byte(subject, '~');
    move.member = take_until(&subject, has_letters ? '~' : '=');
    *(has_letters ? &move.letters : &move.value) = subject;
    if (move.kind != MOVE_RENAMES) {
        move.advice = line;
        return move;
    }
    move.to = take_until(&line, '=');
    move.to_value = line;
    return move;
}

static MoveVec moves_of(Arena *arena, const Library *library, Str name) {
    MoveVec moves = {0};
    bool applies = false;
    for (Str rest = library->moves; rest.len;) {
        Str line = take_until(&rest, '\n');
        if (!STR_STARTS(line, " "))
            applies = has_word(line, name);
        else if (applies)
            VEC_PUSH(arena, &moves, read_move(str_trim_html(line)));
    }
    return moves;
}

MoveVec library_class_moves(Arena *arena, const Library *library) { return moves_of(arena, library, STR("*")); }
MoveVec library_call_moves(Arena *arena, const Library *library) { return moves_of(arena, library, STR("()")); }

/* The moves of whole tags come before the first indented line. */
static void read_tag_move(LibraryTag *tag, Str name) {
    Str rest = tag->library->moves;
    for (Str line; rest.len && !STR_STARTS(line = take_until(&rest, '\n'), " ");) {
        Move move = read_move(line);
        bool is_move = move.kind == MOVE_RENAMES || move.kind == MOVE_CHANGES;
        if (!is_move || (!str_equal(move.member, name) && !str_equal(move.to, name))) continue;
        tag->old_name = move.member;
        tag->new_name = move.to.ptr ? move.to : move.member;
        tag->advice = move.advice;
        return;
    }
}

const LibraryTag *library_tag(Arena *arena, const Library *library, Str name) {
    if (!line_of(library->table, name, IN_BOTH).ptr) return NULL;
    LibraryTag *tag = ARENA_NEW(arena, LibraryTag);
    *tag =
        (LibraryTag){library, library_title(library, IN_OLD), library_title(library, IN_NEW), name, .new_name = name};
    read_tag_move(tag, name);
    tag->old_line = line_of(library->table, tag->old_name, IN_OLD);
    tag->new_line = line_of(library->table, tag->new_name, IN_NEW);
    tag->moves = moves_of(arena, library, tag->old_name);
    return tag;
}
