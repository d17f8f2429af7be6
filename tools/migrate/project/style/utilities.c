/* The layout that CSS frameworks give, whose sheets are not among a project's files. */
#include "core/base/words.h"
#include "tools/migrate/project/style/layout.h"

#include "tools/migrate/project/style/utilities.words.inc"

static bool has_framework(const Package *package) {
    static const Str NAMES[] = {STR_INIT("bootstrap"),      STR_INIT("bootstrap-vue"), STR_INIT("bulma"),
                                STR_INIT("buefy"),          STR_INIT("nuxt-buefy"),    STR_INIT("vuetify"),
                                STR_INIT("@nuxtjs/vuetify")};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (package_dependency(package, NAMES[i])) return true;
    return false;
}

/* `md:ml-2`, `tw-ml-2` and `ml-md-2` are looked up as `ml-N`. */
unsigned layout_of_utility_class(const Package *package, Str name) {
    static const Str BREAKPOINTS[] = {STR_INIT("sm"),     STR_INIT("md"),      STR_INIT("lg"),
                                      STR_INIT("xl"),     STR_INIT("xxl"),     STR_INIT("mobile"),
                                      STR_INIT("tablet"), STR_INIT("desktop"), STR_INIT("touch")};
    enum { LONGEST_NAME = 32 };
    char bytes[LONGEST_NAME];
    Str plain = {bytes, 0};
    size_t colon = str_find_last_byte(name, ':');
    if (colon != STR_NOT_FOUND) name = str_from(name, colon + 1);
    if (STR_STARTS(name, "tw-")) name = str_from(name, strlen("tw-"));
    if (name.len >= sizeof bytes) return 0;
    for (size_t start = 0, end = 0; start < name.len; start = end + 1) {
        end = str_find_byte(name, '-', start);
        if (end == STR_NOT_FOUND) end = name.len;
        Str word = str_slice(name, start, end);
        if (start && STR_IN(word, BREAKPOINTS)) continue;
        if (word.len && ascii_is_digit(word.ptr[0]) && !STR_IS(word, "0")) word = STR("N");
        if (start) bytes[plain.len++] = '-';
        memcpy(bytes + plain.len, word.ptr, word.len);
        plain.len += word.len;
    }
    unsigned of_widget = word_value(&WIDGETS, plain);
    return word_value(&UTILITIES, plain) | (of_widget && has_framework(package) ? of_widget : 0);
}

unsigned layout_of_library_tag(Str kebab_name) { return word_value(&COMPONENTS, kebab_name); }
