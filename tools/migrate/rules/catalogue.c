#include "core/base/str.h"
#include "tools/migrate/rules/rule.h"

#define FAMILY(name) extern const RuleFamily FAMILY_##name;
#include "tools/migrate/rules/families.h"
#undef FAMILY

const RuleFamily *const RULE_FAMILIES[] = {
#define FAMILY(name) &FAMILY_##name,
#include "tools/migrate/rules/families.h"
#undef FAMILY
    NULL};

size_t duovue_rule_count(void) {
    size_t count = 0;
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        for (const Rule *const *rule = (*family)->rules; *rule; rule++) count++;
    return count;
}

const duovue_rule *duovue_rule_at(size_t index) {
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        for (const Rule *const *rule = (*family)->rules; *rule; rule++)
            if (!index--) return &(*rule)->info;
    return NULL;
}

const duovue_rule *duovue_rule_named(duovue_string name) {
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        for (const Rule *const *rule = (*family)->rules; *rule; rule++)
            if (str_equal(str_of((*rule)->info.name), name)) return &(*rule)->info;
    return NULL;
}
