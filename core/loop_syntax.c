#include "core/loop_syntax.h"

#include "core/base/unicode.h"

static bool split_at_keyword(Str text, LoopSyntax *loop) {
    for (size_t at = 0; at < text.len;) {
        size_t word = js_skip_space(text, at);
        if (word == at) {
            utf8_next(text, &at);
            continue;
        }
        Str rest = str_from(text, word);
        if ((STR_STARTS(rest, "in") || STR_STARTS(rest, "of")) && js_space_at(rest, 2)) {
            *loop = (LoopSyntax){.head = str_slice(text, 0, at), .source = str_trim_start(str_from(rest, 2))};
            return true;
        }
        at = word;
    }
    return false;
}

/* Cuts off what follows the last comma, unless that comma may be inside a destructuring pattern. */
static Str take_last_alias(Str *aliases) {
    for (size_t at = aliases->len; at-- > 0 && aliases->ptr[at] != '}' && aliases->ptr[at] != ']';) {
        if (aliases->ptr[at] != ',') continue;
        Str last = str_from(*aliases, at + 1);
        aliases->len = at;
        return last;
    }
    return STR_NONE;
}

bool split_loop(Str text, LoopSyntax *loop) {
    if (!split_at_keyword(text, loop)) return false;
    Str aliases = str_trim(loop->head);
    aliases = str_from(aliases, STR_STARTS(aliases, "("));
    aliases.len -= STR_ENDS(aliases, ")");
    loop->aliases = aliases = str_trim(aliases);
    Str last = take_last_alias(&aliases);
    Str before_last = take_last_alias(&aliases);
    loop->key = before_last.ptr ? before_last : last;
    loop->index = before_last.ptr ? last : STR_NONE;
    loop->value = str_trim_end(aliases);
    return true;
}
