/* Prints docs/rules.md, from the tables that `duovue explain` reads. */
#include <stdio.h>
#include <string.h>

#include "duovue.h"

static bool opens_topic(size_t index) {
    return !index || strcmp(duovue_rule_at(index)->topic, duovue_rule_at(index - 1)->topic) != 0;
}

static void print_index(size_t first) {
    printf("\n## %s\n\n| Rule | Usually | What differs |\n|---|---|---|\n", duovue_rule_at(first)->topic);
    for (size_t i = first; i < duovue_rule_count() && (i == first || !opens_topic(i)); i++) {
        const duovue_rule *rule = duovue_rule_at(i);
        printf("| [%s](#%s) | %s | %s |\n", rule->name, rule->name, duovue_severity_name(rule->severity),
               rule->summary);
    }
}

static void print_examples(const duovue_rule *rule) {
    const char *language = rule->language;
    if (!language || !strcmp(language, "vue"))
        printf("```vue\n<!-- Before, for Vue 2 -->\n%s\n<!-- After, for Vue 3 -->\n%s\n```\n", rule->before,
               rule->after);
    else /* Each is a whole file, and JSON has no comments. */
        printf("Before, for Vue 2:\n\n```%s\n%s\n```\n\nAfter, for Vue 3:\n\n```%s\n%s\n```\n", language, rule->before,
               language, rule->after);
}

int main(void) {
    puts("<!-- Generated from tools/migrate/rules by `make rules-page`. -->\n\n"
         "# Rules of `duovue diff`\n\n"
         "`duovue explain RULE` prints the same text. Each finding has its own [severity](diff.md#severities); the "
         "tables\ngive the usual one.");
    for (size_t i = 0; i < duovue_rule_count(); i++) {
        const duovue_rule *rule = duovue_rule_at(i);
        if (opens_topic(i)) print_index(i);
        printf("\n### %s\n\n%s\n\n", rule->name, rule->explanation);
        print_examples(rule);
    }
    return fflush(stdout) != 0;
}
