#include "backend-vue3/stringify/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/unicode.h"

enum { MAX_DIGITS = 17, MAX_PLAIN_POINT = 21, MIN_PLAIN_POINT = -5, HUGE_EXPONENT = 100000000 };

static const double EXACT_INTEGER_LIMIT = 0x1p53;

/* significand * 10^exponent */
typedef struct {
    uint64_t significand;
    int exponent;
} Decimal;

static bool reads_back_as(Decimal decimal, double number) {
    char text[40];
    (void)snprintf(text, sizeof text, "%" PRIu64 "e%d", decimal.significand, decimal.exponent);
    return strtod(text, NULL) == number;
}

static Decimal round_to_digits(double number, int digits) {
    char text[40];
    (void)snprintf(text, sizeof text, "%.*e", digits - 1, number);
    Decimal decimal = {0};
    const char *at = text;
    for (; *at != 'e'; at++)
        if (ascii_is_digit(*at)) decimal.significand = decimal.significand * 10 + (uint64_t)(*at - '0');
    decimal.exponent = (int)strtol(at + 1, NULL, 10) - (digits - 1);
    return decimal;
}

static Decimal shortest_decimal(double number) {
    for (int digits = 1; digits < MAX_DIGITS; digits++) {
        Decimal decimal = round_to_digits(number, digits);
        if (reads_back_as(decimal, number)) return decimal;
        /* Above a power of two, doubles are twice as far apart, so a farther decimal may still do. */
        decimal.significand++;
        if (reads_back_as(decimal, number)) return decimal;
    }
    return round_to_digits(number, MAX_DIGITS);
}

static void put_decimal(Buf *out, Decimal decimal) {
    char text[24];
    int count = snprintf(text, sizeof text, "%" PRIu64, decimal.significand);
    Str digits = {text, (size_t)count};
    int point = count + decimal.exponent;
    bool is_plain = point >= MIN_PLAIN_POINT && point <= MAX_PLAIN_POINT;
    if (is_plain && point <= 0) {
        BUF_PUT(out, "0.");
        buf_put_repeated(out, '0', (size_t)-point);
        buf_put(out, digits);
        return;
    }
    size_t whole = is_plain ? (size_t)point : 1;
    if (whole >= digits.len) {
        buf_put(out, digits);
        buf_put_repeated(out, '0', whole - digits.len);
    } else {
        buf_put(out, str_slice(digits, 0, whole));
        buf_put_char(out, '.');
        buf_put(out, str_from(digits, whole));
    }
    if (is_plain) return;
    buf_put(out, point > 0 ? STR("e+") : STR("e"));
    buf_put_int(out, point - 1);
}

void number_put(Buf *out, double number) {
    if (number < 0) buf_put_char(out, '-');
    number = fabs(number);
    if (isnan(number))
        BUF_PUT(out, "NaN");
    else if (isinf(number))
        BUF_PUT(out, "Infinity");
    else if (number < EXACT_INTEGER_LIMIT && number == floor(number))
        buf_put_int(out, (int64_t)number);
    else
        put_decimal(out, shortest_decimal(number));
}

/* Digits of one, three or four bits each. */
static double from_binary_digits(Str digits, int width) {
    uint64_t bits = 0;
    int dropped = 0;
    for (size_t at = 0; at < digits.len; at++) {
        int digit = ascii_hex_value(digits.ptr[at]);
        if (digit < 0 || digit >> width) return NAN;
        if (bits >> (64 - width)) {
            /* A low bit stands for whatever is dropped, which is enough to round rightly. */
            bits |= digit != 0;
            dropped += width;
        } else {
            bits = bits << width | (uint64_t)digit;
        }
    }
    return ldexp((double)bits, dropped);
}

static Str take_digits(Str *text) {
    size_t count = 0;
    while (count < text->len && ascii_is_digit(text->ptr[count])) count++;
    Str digits = str_slice(*text, 0, count);
    *text = str_from(*text, count);
    return digits;
}

static bool take_byte(Str *text, char byte) {
    if (!text->len || ascii_lower(text->ptr[0]) != byte) return false;
    *text = str_from(*text, 1);
    return true;
}

static int take_sign(Str *text) { return !take_byte(text, '+') && take_byte(text, '-') ? -1 : 1; }

static double from_decimal_text(Arena *arena, Str text) {
    if (STR_IS(text, "Infinity")) return INFINITY;
    Str whole = take_digits(&text);
    Str fraction = take_byte(&text, '.') ? take_digits(&text) : STR("");
    int64_t exponent = 0;
    if (take_byte(&text, 'e')) {
        int sign = take_sign(&text);
        Str digits = take_digits(&text);
        if (!digits.len) return NAN;
        for (size_t at = 0; at < digits.len && exponent < HUGE_EXPONENT; at++)
            exponent = exponent * 10 + digits.ptr[at] - '0';
        exponent *= sign;
    }
    if (text.len || !(whole.len + fraction.len)) return NAN;

    /* Written without a decimal point, which strtod would take from the locale. */
    Buf plain = buf_new(arena, 32);
    buf_put(&plain, whole);
    buf_put(&plain, fraction);
    buf_put_char(&plain, 'e');
    buf_put_int(&plain, exponent - (int64_t)fraction.len);
    buf_put_char(&plain, '\0');
    return strtod(plain.ptr, NULL);
}

double number_from_text(Arena *arena, Str text) {
    text = str_trim(text);
    if (!text.len) return 0;
    if (text.len > 2 && text.ptr[0] == '0') {
        char radix = ascii_lower(text.ptr[1]);
        if (radix == 'x') return from_binary_digits(str_from(text, 2), 4);
        if (radix == 'o') return from_binary_digits(str_from(text, 2), 3);
        if (radix == 'b') return from_binary_digits(str_from(text, 2), 1);
    }
    int sign = take_sign(&text);
    return sign * from_decimal_text(arena, text);
}

uint32_t number_to_uint32(double number) { return isfinite(number) ? (uint32_t)(int64_t)fmod(number, 0x1p32) : 0; }
