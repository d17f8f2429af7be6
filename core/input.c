#include "core/input.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"

static const Problem TOO_LARGE = {"size-limit", DUOVUE_NO_CODE,
                                  "the input is larger than the limit of 64 MiB; split it into components", false};
static const Problem NOT_UTF8 = {"not-utf8", DUOVUE_NO_CODE, "the text is not UTF-8 ({}); save it as UTF-8", false};

duovue_status check_text(Compilation *compilation) {
    if (compilation->source.len > DUOVUE_MAX_SOURCE_BYTES) {
        report(compilation, &TOO_LARGE, span_of(0, 0));
        return DUOVUE_LIMIT;
    }
    size_t bad = utf8_find_invalid(compilation->source);
    if (bad == STR_NOT_FOUND) return DUOVUE_OK;
    Buf cause = buf_new(compilation->arena, 32);
    buf_printf(&cause, "it has the byte 0x%02X here", (unsigned char)compilation->source.ptr[bad]);
    REPORT(compilation, &NOT_UTF8, span_of(bad, bad + 1), buf_str(&cause));
    return DUOVUE_REFUSED;
}

duovue_status check_file_text(Compilation *compilation) {
    Str text = compilation->source;
    /* Without a byte order mark, UTF-16 markup is valid UTF-8 full of NULs. */
    if (STR_STARTS(text, "\xFF\xFE") || STR_STARTS(text, "\xFE\xFF") ||
        (text.len > 1 && (!text.ptr[0] || !text.ptr[1]))) {
        REPORT(compilation, &NOT_UTF8, span_of(0, 0), STR("it begins like UTF-16 or UTF-32"));
        return DUOVUE_REFUSED;
    }
    if (STR_STARTS(text, "\xEF\xBB\xBF")) compilation->source = str_from(text, 3);
    return check_text(compilation);
}
