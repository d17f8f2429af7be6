#include "core/base/str.h"
#include "tools/migrate/rules/rules.h"

#define RULE_ADDRESS(name) &RULE_##name,
static const Rule *const RULES[] = {EACH_RULE(RULE_ADDRESS)};

size_t duovue_rule_count(void) { return RULE_COUNT; }

const duovue_rule *duovue_rule_at(size_t index) { return index < RULE_COUNT ? &RULES[index]->info : NULL; }

const duovue_rule *duovue_rule_named(duovue_string name) {
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (str_equal(str_of(RULES[i]->info.name), name)) return &RULES[i]->info;
    return NULL;
}
