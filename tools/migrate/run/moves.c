#include "tools/migrate/run/moves.h"

#include "core/base/buf.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/project/index.h"

/* An old file, with what is known of who takes its place. */
typedef struct {
    const TreeFile *file;
    bool is_taken;
    uint32_t own_lines; /* those that no other old file has */
    Subject *voter;     /* the new file that is being read, and how many of those lines it has */
    uint32_t votes;
    Subject *heir; /* the one with the most so far */
    uint32_t most_votes;
} Candidate;

typedef struct {
    Arena *arena;
    VEC(Candidate) olds;
    const SubjectVec *subjects;
} Moves;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define EACH_CANDIDATE(old, moves) \
    for (Candidate *old = (moves)->olds.items; old < (moves)->olds.items + (moves)->olds.len; old++)
#define EACH_ORPHAN(subject, moves) \
    for (Subject *subject = (moves)->subjects->items; subject < (moves)->subjects->items + (moves)->subjects->len; \
         subject++) \
        if (!subject->old_file)
// NOLINTEND(bugprone-macro-parentheses)

static void take(Subject *subject, Candidate *old) {
    if (!old || old->is_taken || old->file->document->kind != subject->document->kind) return;
    subject->old_file = old->file;
    old->is_taken = true;
}

/* Notes who has a key. One that two have leads to nothing. */
static void note_owner(Arena *arena, Map *owners, Str key, void *owner) {
    bool is_new = false;
    MapEntry *entry = map_entry(arena, owners, key, &is_new);
    entry->value = is_new || entry->value == owner ? owner : NULL;
}

/* ---- By a key ---- */

typedef Str (*KeyOfDocument)(Arena *arena, const Document *document);

/* user-card.js and UserCard.ts are spelled alike. */
static Str plain_spelling(Arena *arena, Str path) {
    Str stem = without_extension(path);
    Buf key = buf_new(arena, stem.len);
    for (size_t i = 0; i < stem.len; i++)
        if (stem.ptr[i] != '-' && stem.ptr[i] != '_') buf_put_char(&key, ascii_lower(stem.ptr[i]));
    return buf_finish(&key);
}

static Str path_key(Arena *arena, const Document *document) { return plain_spelling(arena, document->path); }

static Str text_key(Arena *arena, const Document *document) {
    (void)arena;
    return document->text;
}

static Str name_key(Arena *arena, const Document *document) {
    Str name = plain_spelling(arena, file_name_of(document->path));
    return STR_IS(name, "index") ? STR_NONE : name;
}

static void pair_by(Moves *moves, KeyOfDocument key_of) {
    Arena *arena = moves->arena;
    Map olds = {0}, news = {0};
    EACH_CANDIDATE(old, moves) {
        if (!old->is_taken) note_owner(arena, &olds, key_of(arena, old->file->document), old);
    }
    EACH_ORPHAN(subject, moves) note_owner(arena, &news, key_of(arena, subject->document), subject);
    for (const MapEntry *entry = news.items; entry < news.items + news.len; entry++)
        if (entry->key.len && entry->value) take(entry->value, map_get(&olds, entry->key));
}

/* ---- By the lines that they share ---- */

/* The next line that is long enough to say something, without its indentation; STR_NONE at the end. */
static Str next_line(Str text, size_t *at) {
    enum { SHORTEST = 18 };
    while (*at < text.len) {
        size_t end = str_find_byte(text, '\n', *at);
        if (end == STR_NOT_FOUND) end = text.len;
        Str line = str_trim_html(str_slice(text, *at, end));
        *at = end + 1;
        if (line.len >= SHORTEST) return line;
    }
    return STR_NONE;
}

static void vote(Subject *subject, const Map *owners) {
    Candidate *best = NULL;
    size_t at = 0;
    for (Str line; (line = next_line(subject->document->text, &at)).ptr;) {
        Candidate *old = map_get(owners, line);
        if (!old || old->is_taken || old->file->document->kind != subject->document->kind) continue;
        old->votes = old->voter == subject ? old->votes + 1 : 1;
        old->voter = subject;
        if (!best || old->votes > best->votes) best = old;
    }
    if (!best || best->votes <= best->most_votes) return;
    best->heir = subject;
    best->most_votes = best->votes;
}

static void pair_by_lines(Moves *moves) {
    /* A script that is written anew keeps few of its lines. */
    enum { FEWEST_LINES = 2, SMALLEST_SHARE = 5 };
    Map owners = {0};
    EACH_CANDIDATE(old, moves) {
        size_t at = 0;
        for (Str line; (line = next_line(old->file->document->text, &at)).ptr;)
            note_owner(moves->arena, &owners, line, old);
    }
    for (uint32_t i = 0; i < owners.len; i++)
        if (owners.items[i].value) ((Candidate *)owners.items[i].value)->own_lines++;
    EACH_ORPHAN(subject, moves) vote(subject, &owners);
    EACH_CANDIDATE(old, moves) {
        if (old->most_votes >= FEWEST_LINES && old->most_votes * SMALLEST_SHARE >= old->own_lines) take(old->heir, old);
    }
}

static bool has_work(const Moves *moves) {
    bool has_old = false, has_new = false;
    EACH_CANDIDATE(old, moves) has_old |= !old->is_taken;
    EACH_ORPHAN(subject, moves) has_new = true;
    return has_old && has_new;
}

void pair_moved_files(Arena *arena, const Tree *old, const SubjectVec *subjects) {
    Moves moves = {arena, .subjects = subjects};
    Map taken = {0};
    for (uint32_t i = 0; i < subjects->len; i++) memo_entry(arena, &taken, subjects->items[i].old_file);
    for (const TreeFile *file = old->files.items; file < old->files.items + old->files.len; file++)
        if (file->document && file->document->is_judged && file->document->kind != DOCUMENT_JSON)
            VEC_PUSH(arena, &moves.olds, (Candidate){file, .is_taken = memo_find(&taken, file) != NULL});
    if (has_work(&moves)) pair_by(&moves, path_key);
    if (has_work(&moves)) pair_by(&moves, text_key);
    if (has_work(&moves)) pair_by_lines(&moves);
    if (has_work(&moves)) pair_by(&moves, name_key);
}
