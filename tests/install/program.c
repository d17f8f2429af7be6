/* A user's program: it knows duovue only through pkg-config. */
#include <duovue.h>
#include <stdio.h>
#include <string.h>

static duovue_scan print_tag(void *source, const duovue_tag *tag) {
    printf("<%.*s>", (int)(tag->name.end - tag->name.start), (const char *)source + tag->name.start);
    return 0;
}

int main(int argc, char **argv) {
    duovue_compiler *compiler = duovue_compiler_new();
    if (!compiler || argc != 2) return 2;
    duovue_string source = {argv[1], strlen(argv[1])};
    const duovue_result *result = duovue_compile(compiler, source, &(duovue_options){.target = DUOVUE_VUE2});
    printf("%.*s\n", (int)result->code.len, result->code.ptr);
    duovue_status status = duovue_tokenize(compiler, source, DUOVUE_DIALECT_VUE3, NULL,
                                           &(duovue_token_handlers){.start = print_tag}, argv[1]);
    duovue_compiler_free(compiler);
    return status != DUOVUE_OK;
}
