#include "tools/files/paths.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tools/files/files.h"

Str path_common_folder(Str a, Str b) {
    size_t shared = 0;
    for (size_t i = 0; i < a.len && i < b.len && a.ptr[i] == b.ptr[i]; i++)
        if (a.ptr[i] == '/') shared = i + 1;
    return str_slice(a, 0, shared);
}

bool path_is_folder(Str path) {
    struct stat status;
    return !stat(path.ptr, &status) && S_ISDIR(status.st_mode);
}

Str path_real_folder(Arena *arena, Str folder) {
    char real[PATH_MAX];
    if (!realpath(folder.len ? str_copy(arena, folder).ptr : ".", real)) return STR_NONE;
    return STR_CAT(arena, str_of(real), real[1] ? STR("/") : STR(""));
}

Str path_from_folder(Arena *arena, Str real_folder, Str file) {
    Str written = path_folder(file), folder = path_real_folder(arena, written);
    if (!folder.ptr) return str_copy(arena, path_without_dot(file));
    size_t shared = path_common_folder(folder, real_folder).len;
    Buf way = buf_new(arena, folder.len + file.len);
    for (size_t i = shared; i < real_folder.len; i++)
        if (real_folder.ptr[i] == '/') BUF_PUT(&way, "../");
    buf_put(&way, str_from(folder, shared));
    buf_put(&way, str_from(file, written.len));
    return str_copy(arena, buf_str(&way));
}

void put_percent_encoded(Buf *buf, Str text, bool (*is_plain)(unsigned char byte)) {
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];
        if (is_plain(byte)) {
            buf_put_char(buf, (char)byte);
        } else {
            buf_put(buf, (Str){(const char[]){'%', digits[byte >> 4], digits[byte & 0xF]}, 3});
        }
    }
}

Str percent_decoded(Arena *arena, Str text) {
    Buf plain = buf_new(arena, text.len + 1);
    for (size_t i = 0; i < text.len; i++) {
        int high = text.ptr[i] == '%' && i + 2 < text.len ? ascii_hex_value(text.ptr[i + 1]) : -1;
        int low = high < 0 ? -1 : ascii_hex_value(text.ptr[i + 2]);
        buf_put_char(&plain, (char)(low < 0 ? text.ptr[i] : high << 4 | low));
        if (low >= 0) i += 2;
    }
    *buf_reserve(&plain, 1) = '\0';
    return buf_str(&plain);
}
