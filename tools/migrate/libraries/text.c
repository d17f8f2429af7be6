/* The words that the lists of this folder are made of. */
#include <stdlib.h>

#include "core/base/glob.h"
#include "tools/migrate/libraries/library.h"

Str take_until(Str *rest, char separator) {
    size_t end = str_find_byte(*rest, separator, 0);
    Str taken = end == STR_NOT_FOUND ? *rest : str_slice(*rest, 0, end);
    *rest = end == STR_NOT_FOUND ? STR_NONE : str_from(*rest, end + 1);
    return taken;
}

bool has_word(Str words, Str word) {
    for (size_t at = 0; word.len && (at = str_find(words, word, at)) != STR_NOT_FOUND; at++)
        if ((!at || words.ptr[at - 1] == ' ') && (at + word.len == words.len || words.ptr[at + word.len] == ' '))
            return true;
    return false;
}

bool matches_glob(Str text, Str glob) { return name_matches_any_glob(text, &(StrVec){&glob, 1, 1}); }

Str without_version(Str spelling) {
    size_t at = str_find_byte(spelling, '@', 1);
    return at == STR_NOT_FOUND ? spelling : str_slice(spelling, 0, at);
}

bool depends_on(const Package *package, Str spelling) {
    Str name = without_version(spelling);
    if (name.len == spelling.len) return package_dependency(package, name);
    return package_version(package, name).major == strtol(spelling.ptr + name.len + 1, NULL, 10);
}
