#include "core/url/url.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"

enum { MAX_HOSTNAME_LENGTH = 255 };

/* Protocols that name a host only after two slashes. */
static const Str SLASHED_PROTOCOLS[] = {STR_INIT("http:"), STR_INIT("https:"), STR_INIT("ftp:"), STR_INIT("gopher:"),
                                        STR_INIT("file:"), STR_INIT("ws:"),    STR_INIT("wss:")};

static size_t find_any(Str text, Str bytes) {
    size_t at = 0;
    while (at < text.len && !str_has_byte(bytes, text.ptr[at])) at++;
    return at;
}

static Str trim_url(Str text) {
    static const Str WIDE_BLANKS[] = {STR_INIT("\xC2\xA0"), STR_INIT("\xEF\xBB\xBF")};
    for (size_t before = SIZE_MAX; text.len != before;) {
        before = text.len;
        if (text.len && (unsigned char)text.ptr[0] <= ' ') text = str_from(text, 1);
        if (text.len && (unsigned char)text.ptr[text.len - 1] <= ' ') text.len--;
        for (size_t i = 0; i < COUNT_OF(WIDE_BLANKS); i++) {
            if (str_starts_with(text, WIDE_BLANKS[i])) text = str_from(text, WIDE_BLANKS[i].len);
            if (str_ends_with(text, WIDE_BLANKS[i])) text.len -= WIDE_BLANKS[i].len;
        }
    }
    return text;
}

/* Backslashes before the query and the hash count as slashes. */
static Str with_forward_slashes(Arena *arena, Str text) {
    if (!str_has_byte(text, '\\')) return text;
    char *copy = memcpy(arena_alloc(arena, text.len), text.ptr, text.len);
    for (size_t at = find_any(text, STR("?#")); at--;)
        if (copy[at] == '\\') copy[at] = '/';
    return (Str){copy, text.len};
}

static size_t protocol_length(Str text) {
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == ':') return at ? at + 1 : 0;
        if (!ascii_is_letter(c) && !ascii_is_digit(c) && c != '.' && c != '+' && c != '-') break;
    }
    return 0;
}

/* Sets the host from the authority that `text` starts with, and returns what follows it. */
static Str read_host(Arena *arena, Str text, Url *url, bool *has_hostname) {
    size_t authority_end = find_any(text, STR("#/?"));
    Buf cleaned = buf_new(arena, authority_end);
    for (size_t at = 0; at < authority_end; at++) {
        char c = text.ptr[at];
        if (c == '@')
            cleaned.len = 0;
        else if (c != '\t' && c != '\n' && c != '\r')
            buf_put_char(&cleaned, c);
    }
    Str authority = buf_str(&cleaned);
    Str host = str_slice(authority, 0, find_any(authority, STR(" \"%';<>\\^`{|}")));
    Str rest = STR_CAT(arena, str_from(authority, host.len), str_from(text, authority_end));

    size_t digits = host.len;
    while (digits && ascii_is_digit(host.ptr[digits - 1])) digits--;
    bool has_port = digits && host.ptr[digits - 1] == ':';
    Str name = has_port ? str_slice(host, 0, digits - 1) : host;
    Str port = has_port && digits < host.len ? str_from(host, name.len) : STR("");

    size_t colon = str_find_byte(name, ':', 0);
    if (STR_STARTS(name, "[") && STR_ENDS(name, "]")) {
        if (!STR_STARTS(rest, "/")) rest = STR_CAT(arena, STR("/"), rest);
    } else if (colon != STR_NOT_FOUND) {
        rest = STR_CAT(arena, STR("/"), str_from(name, colon), rest);
        name.len = colon;
    }
    if (utf16_length(name) > MAX_HOSTNAME_LENGTH) name.len = 0;
    *has_hostname = name.len != 0;
    url->host = STR_CAT(arena, str_lower(arena, name), port);
    return rest;
}

static Str escape_unsafe(Arena *arena, Str text) {
    static const Str UNSAFE = STR_INIT("\t\n\r \"'<>\\^`{|}");
    static const char HEX[] = "0123456789ABCDEF";
    if (find_any(text, UNSAFE) == text.len) return text;
    Buf escaped = buf_new(arena, text.len + 2);
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (str_has_byte(UNSAFE, c))
            buf_put(&escaped, (Str){(const char[]){'%', HEX[c >> 4], HEX[c & 15]}, 3});
        else
            buf_put_char(&escaped, c);
    }
    return buf_finish(&escaped);
}

Url url_parse(Arena *arena, Str text) {
    Url url = {0};
    Str rest = with_forward_slashes(arena, trim_url(text));
    Str written_protocol = str_slice(rest, 0, protocol_length(rest));
    if (written_protocol.len) url.protocol = str_lower(arena, written_protocol);
    rest = str_from(rest, written_protocol.len);

    bool has_hostname = false;
    if (!STR_IS(url.protocol, "javascript:")) {
        bool has_slashes = STR_STARTS(rest, "//");
        if (has_slashes || (written_protocol.len && !STR_IN(written_protocol, SLASHED_PROTOCOLS)))
            rest = read_host(arena, str_from(rest, has_slashes ? 2 : 0), &url, &has_hostname);
        rest = escape_unsafe(arena, rest);
    }

    size_t hash = str_find_byte(rest, '#', 0);
    if (hash != STR_NOT_FOUND) {
        url.hash = str_from(rest, hash);
        rest.len = hash;
    }
    if (has_hostname && STR_IN(url.protocol, SLASHED_PROTOCOLS) && (!rest.len || rest.ptr[0] == '?'))
        rest = STR_CAT(arena, STR("/"), rest);
    if (rest.len) url.path = rest;
    if (rest.len && rest.ptr[0] != '?') url.pathname = str_slice(rest, 0, find_any(rest, STR("?")));
    return url;
}

Str url_origin(Arena *arena, const Url *url) {
    return url->host.len ? STR_CAT(arena, url->protocol, STR("//"), url->host) : STR("");
}

Str url_decode(Arena *arena, Str text) {
    if (!str_has_byte(text, '%')) return text;
    Buf decoded = buf_new(arena, text.len);
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == '%') {
            if (text.len - at < 3) return text;
            int high = ascii_hex_value(text.ptr[++at]);
            int low = ascii_hex_value(text.ptr[++at]);
            if (high < 0 || low < 0) return text;
            c = (char)(high << 4 | low);
        }
        buf_put_char(&decoded, c);
    }
    return utf8_find_invalid(buf_str(&decoded)) == STR_NOT_FOUND ? buf_finish(&decoded) : text;
}

Str url_join_path(Arena *arena, Str base, Str path) {
    Str joined = STR_CAT(arena, base, base.len && path.len ? STR("/") : STR(""), path);
    bool is_absolute = STR_STARTS(joined, "/");
    /* Every segment is written with a slash after it. */
    Buf result = buf_new(arena, joined.len + 2);
    if (is_absolute) buf_put_char(&result, '/');
    size_t fixed = result.len; /* what `..` cannot remove */
    for (Str rest = joined; rest.len;) {
        Str segment = str_slice(rest, 0, find_any(rest, STR("/")));
        rest = str_from(rest, segment.len + (segment.len < rest.len));
        bool goes_up = STR_IS(segment, "..");
        if (goes_up && result.len > fixed) {
            do result.len--;
            while (result.len > fixed && result.ptr[result.len - 1] != '/');
        } else if (segment.len && !STR_IS(segment, ".") && !(goes_up && is_absolute)) {
            buf_put(&result, segment);
            buf_put_char(&result, '/');
            if (goes_up) fixed = result.len;
        }
    }
    if (!result.len) BUF_PUT(&result, "./");
    if (result.len > 1 && !STR_ENDS(joined, "/")) result.len--;
    return buf_finish(&result);
}

bool url_is_external(Str text) {
    return STR_STARTS(text, "//") || STR_STARTS(text, "https://") || STR_STARTS(text, "http://");
}

bool url_is_data(Str text) {
    static const Str SCHEME = STR_INIT("data:");
    text = str_trim_start(text);
    return text.len >= SCHEME.len && str_equal_ascii_nocase(str_slice(text, 0, SCHEME.len), SCHEME);
}

Str url_without_tilde(Str text) {
    if (!STR_STARTS(text, "~")) return text;
    return str_from(text, STR_STARTS(text, "~/") ? 2 : 1);
}
