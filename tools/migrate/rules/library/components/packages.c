/* The dependencies of a manifest: those that only work with Vue 2, and those whose components are not known. */
#include "tools/migrate/libraries/packages.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/library/components/checks.h"

static const Rule RULE_VUE2_ONLY_PACKAGE = {
    .info = {.name = "vue2-only-package",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A dependency only works with Vue 2",
             .explanation = "The installed package asks for a version of Vue below 3, or it is known to need one. "
                            "`--fix` does not edit the manifest, since the lock file has to change with it.",
             .before = "{ \"dependencies\": { \"element-ui\": \"^2.15.0\" } }",
             .after = "{ \"dependencies\": { \"element-plus\": \"^2.9.0\" } }",
             .language = "json"},
    .vue2 = "runs `{0}`",
    .vue3 = "{1}",
    .help = "{2}",
    .refusal = "a manifest is yours to edit",
};

static const Rule RULE_UNKNOWN_PACKAGE = {
    .info = {.name = "unknown-package",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "What a package's components take under Vue 3 is not known",
             .explanation =
                 "Templates render components of this dependency, which has no table and publishes no interface "
                 "for Vue 3. Its props, events, slots and `v-model` may have changed. This finding stands for "
                 "every use, and `.sync` is not rewritten on them.",
             .before = "{ \"dependencies\": { \"vue-select\": \"^3.20.0\" } }",
             .after = "{ \"dependencies\": { \"vue-select\": \"^4.0.0-beta.6\" } }",
             .language = "json"},
    .vue2 = "renders {1} of `{0}`",
    .vue3 = "needs a release whose props, events and slots may differ",
    .help = "install its release for Vue 3 and compare again, or check each use against its upgrade guide",
    .refusal = "it depends on the package's release for Vue 3",
    .flags = EITHER_WAY,
};

static const ListedPackage *listed_as(const ListedVec *listed, Str name) {
    for (uint32_t i = 0; i < listed->len; i++)
        if (str_equal(listed->items[i].name, name)) return &listed->items[i];
    return NULL;
}

static void check_versions(Review *review, const Package *package) {
    Arena *arena = review->arena;
    ListedVec all = listed_packages(arena, package);
    for (uint32_t i = 0; i < package->dependencies.len; i++) {
        Str name = package->dependencies.items[i].key;
        const ListedPackage *listed = listed_as(&all, name);
        if (listed && listed->is_tool && package->generation == GENERATION_VUE3) continue;
        const Installed *installed = installed_package(arena, package, name);
        bool asks = is_only_for_vue2(installed);
        if (!listed && !asks) continue;
        Str reason = asks ? STR_CAT(arena, STR("is outside `"), installed->vue_range, STR("`, which it asks for"))
                          : STR("cannot run it");
        review_add(review, &(Finding){.rule = &RULE_VUE2_ONLY_PACKAGE,
                                      .severity = CHANGE,
                                      .node = package->dependencies.items[i].value,
                                      .subjects = {name, reason,
                                                   listed ? listed->advice
                                                          : STR("upgrade to a release for Vue 3, or replace it")},
                                      .component = name});
    }
}

/* The unknown tags of each dependency that this manifest declares, which packages below it may use too. */
static Map unknown_tags(Review *review, const Package *package) {
    Map by_package = {0};
    const PackageVec *packages = &review->document->project->packages;
    for (uint32_t i = 0; i < packages->len; i++) {
        const Map *tags = &packages->items[i]->foreign_tags;
        for (uint32_t j = 0; j < tags->len; j++) {
            const ForeignTag *tag = tags->items[j].value;
            if (!tag || tag->described || declaring_package(packages->items[i], tag->package) != package) continue;
            if (is_ignored_name(review->arena, review->options, tag->name)) continue;
            MapEntry *entry = map_entry(review->arena, &by_package, tag->package, NULL);
            if (!entry->value) entry->value = ARENA_NEW(review->arena, Map);
            map_add(review->arena, entry->value, tag->name);
        }
    }
    return by_package;
}

static void check_unknown(Review *review, const Package *package) {
    enum { MOST_NAMED = 3 };
    Map by_package = unknown_tags(review, package);
    for (uint32_t i = 0; i < by_package.len; i++) {
        Str name = by_package.items[i].key, list = STR_NONE;
        const Map *tags = by_package.items[i].value;
        for (uint32_t j = 0; j < tags->len && j < MOST_NAMED; j++)
            list = STR_CAT(review->arena, list, j ? STR(", <") : STR("<"), tags->items[j].key, STR(">"));
        if (tags->len > MOST_NAMED) list = STR_CAT(review->arena, list, STR(" and others"));
        REVIEW_FIND(review, RULE_UNKNOWN_PACKAGE, DEPENDS, map_get(&package->dependencies, name), name, list);
    }
}

static void review_manifest(Review *review) {
    const Package *package = review->document->links->package;
    if (!package || package->manifest != review->document) return;
    /* A package that does not use Vue may still build something that does. */
    if (package->generation != GENERATION_UNDECIDED) check_versions(review, package);
    check_unknown(review, package);
}

const RuleFamily FAMILY_LIBRARY_PACKAGES = {.rules = RULES(&RULE_VUE2_ONLY_PACKAGE, &RULE_UNKNOWN_PACKAGE),
                                            .review = review_manifest};
