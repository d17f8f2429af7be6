/* Reads the list of packages, and ranges of versions. */
#include "tools/migrate/libraries/packages.h"

ListedVec listed_packages(Arena *arena, const Package *package) {
    ListedVec found = {0};
    bool is_tool = false;
    for (Str rest = KNOWN_PACKAGES; rest.len;) {
        Str line = take_until(&rest, '\n'), tags = take_until(&line, ':'), spelling = take_until(&tags, ' ');
        is_tool |= STR_IS(spelling, "[tools]");
        if (line.len && depends_on(package, spelling))
            VEC_PUSH(arena, &found, (ListedPackage){without_version(spelling), tags, str_trim_html(line), is_tool});
    }
    return found;
}

const Package *declaring_package(const Package *package, Str name) {
    while (package && !map_find(&package->dependencies, name)) package = package->outer;
    return package;
}

/* One comparator, such as `^2.6` or `<3`. A tag or a wildcard allows all. */
static bool comparator_allows(Str sign, Str version, int major) {
    enum { LARGEST = 1000000 };
    int bound = 0;
    size_t at = 0;
    for (; at < version.len && ascii_is_digit(version.ptr[at]); at++)
        if (bound < LARGEST) bound = bound * 10 + version.ptr[at] - '0';
    if (!at) return true;
    if (STR_STARTS(sign, ">")) return major > bound || (major == bound && (STR_IS(sign, ">=") || at < version.len));
    if (!STR_STARTS(sign, "<")) return major == bound;
    bool has_lower_of_it = STR_IS(sign, "<=");
    for (; at < version.len && version.ptr[at] != '-'; at++)
        has_lower_of_it |= version.ptr[at] > '0' && version.ptr[at] <= '9';
    return major < bound || (major == bound && has_lower_of_it);
}

static bool alternative_allows(Str text, int major) {
    size_t dash = str_find(text, STR(" - "), 0);
    if (dash != STR_NOT_FOUND)
        return comparator_allows(STR(">="), str_trim_html(text), major) &&
               comparator_allows(STR("<="), str_trim_html(str_from(text, dash + strlen(" - "))), major);
    while ((text = str_trim_html(text)).len) {
        size_t start = 0;
        while (start < text.len && str_has_byte(STR("<>=^~v "), text.ptr[start])) start++;
        Str sign = str_trim_html(str_slice(text, 0, start));
        text = str_from(text, start);
        if (!comparator_allows(sign, take_until(&text, ' '), major)) return false;
    }
    return true;
}

bool range_allows(Str range, int major) {
    while (range.len) {
        Str alternative = take_until(&range, '|');
        if (alternative.len && alternative_allows(alternative, major)) return true;
    }
    return false;
}
