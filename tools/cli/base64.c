#include "tools/cli/base64.h"

static inline void write_group(char *out, const char *three_bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *in = (const unsigned char *)three_bytes;
    uint32_t bits = in[0] << 16 | in[1] << 8 | in[2];
    char group[] = {DIGITS[bits >> 18], DIGITS[bits >> 12 & 63], DIGITS[bits >> 6 & 63], DIGITS[bits & 63]};
    memcpy(out, group, sizeof group);
}

void put_base64(Buf *buf, Str bytes) {
    size_t rest = bytes.len % 3, whole = bytes.len - rest, size = (bytes.len + 2) / 3 * 4;
    char *out = buf_reserve(buf, size);
    buf->len += size;
    for (size_t at = 0; at < whole; at += 3, out += 4) write_group(out, bytes.ptr + at);
    if (!rest) return;
    char last[3] = {0};
    memcpy(last, bytes.ptr + whole, rest);
    write_group(out, last);
    memset(out + rest + 1, '=', 3 - rest);
}
