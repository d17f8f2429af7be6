/* URLs as Node's legacy url.parse and path.posix see them, which both versions' asset transforms use. */
#ifndef DUOVUE_CORE_URL_URL_H
#define DUOVUE_CORE_URL_URL_H

#include "core/base/str.h"

/* A part that the URL lacks has a null `ptr`. */
typedef struct {
    Str protocol; /* with its colon */
    Str host;     /* with its port */
    Str pathname;
    Str path; /* the pathname and the query */
    Str hash; /* with its # */
} Url;

/* As url.parse(text, false, true), but it never fails, and leaves a host outside ASCII unencoded. */
Url url_parse(Arena *arena, Str text);
/* "https://host", or nothing for a URL without a host. */
Str url_origin(Arena *arena, const Url *url);
/* As decodeURIComponent, or the text itself where that would throw. */
Str url_decode(Arena *arena, Str text);
/* As path.posix.join. */
Str url_join_path(Arena *arena, Str base, Str path);

/* Starts with http://, https:// or //. */
bool url_is_external(Str text);
bool url_is_data(Str text);
/* Drops the ~ or ~/ that marks a module request. */
Str url_without_tilde(Str text);

#endif
