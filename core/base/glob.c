#include "core/base/glob.h"

static bool matches(Str name, Str glob) {
    size_t star = str_find_byte(glob, '*', 0);
    if (star == STR_NOT_FOUND) return str_equal(name, glob);
    if (!str_starts_with(name, str_slice(glob, 0, star))) return false;
    size_t at = star;
    for (size_t next; (next = str_find_byte(glob, '*', star + 1)) != STR_NOT_FOUND; star = next) {
        Str piece = str_slice(glob, star + 1, next);
        if (piece.len) at = str_find(name, piece, at);
        if (at == STR_NOT_FOUND) return false;
        at += piece.len;
    }
    return str_ends_with(str_from(name, at), str_from(glob, star + 1));
}

bool name_matches_any_glob(Str name, const StrVec *globs) {
    for (uint32_t i = 0; i < globs->len; i++)
        if (matches(name, globs->items[i])) return true;
    return false;
}
