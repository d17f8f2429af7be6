/* What a library's slot passes to its content. Vue 3 has listeners among the attributes, so two objects that were
 * bound with v-bind and v-on have often become one. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/library/components/translation.h"

static Refusal rewrite_parameters(Rewrite *rewrite);

static const Rule RULE_LIBRARY_SLOT_PROPS = {
    .info = {.name = "library-slot-props",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor passes other props to this slot",
             .explanation = "The content takes a prop of the slot that the library's release for Vue 3 no longer "
                            "passes, so it gets `undefined`. A button that is bound to it no longer opens its menu.",
             .before = "<v-menu><template #activator=\"{ on, attrs }\"><v-btn v-bind=\"attrs\" v-on=\"on\" "
                       "/></template></v-menu>",
             .after = "<v-menu><template #activator=\"{ props }\"><v-btn v-bind=\"props\" /></template></v-menu>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "{2}",
    .rewrite = rewrite_parameters,
    .flags = VUE3_ONLY,
};

static Str parameter_of(Str member) {
    take_until(&member, ':');
    return member;
}

/* The move of `#slot:parameter`, or else one that leads to it; NULL if there is neither. */
static const Move *move_of(Arena *arena, const LibraryTag *tag, Str slot, Str parameter) {
    slot = STR_CAT(arena, STR("#"), slot);
    for (uint32_t i = 0; i < tag->moves.len; i++)
        if (str_equal(tag->moves.items[i].to, slot)) slot = tag->moves.items[i].member;
    Str member = STR_CAT(arena, slot, STR(":"), parameter);
    for (uint32_t i = 0; i < tag->moves.len; i++)
        if (str_equal(tag->moves.items[i].member, member) || str_equal(tag->moves.items[i].to, member))
            return &tag->moves.items[i];
    return NULL;
}

/* ---- Comparing ---- */

static void report_parameter(const Translation *translation, const Slot *slot, const Move *move) {
    Arena *arena = translation->arena;
    const LibraryTag *tag = translation->tag;
    bool is_still_passed = move->kind == MOVE_PASSES;
    if (is_still_passed && !translation->was_old) return;
    Str help = is_still_passed ? STR("change what the content does with it")
               : move->advice.ptr
                   ? move->advice
                   : STR_CAT(arena, STR("take `"), parameter_of(move->to), STR("`, and bind it with v-bind"));
    FIND_ON(translation->pair, RULE_LIBRARY_SLOT_PROPS, is_still_passed && translation->is_moved ? DEPENDS : CHANGE,
            slot->span,
            STR_CAT(arena, STR("<"), tag->old_name, STR("> of "), tag->old_title, STR(" passes `"),
                    parameter_of(move->member), STR("`")),
            STR_CAT(arena, tag->new_title, is_still_passed ? STR(" passes ") : STR(" does not"),
                    is_still_passed ? move->advice : STR_NONE),
            help);
}

/* Notes each variable of the slot that a move concerns, by the address of its path. */
static void note_slot(const Translation *translation, const Slot *slot, bool is_new) {
    Arena *arena = translation->arena;
    const Move *left = NULL;
    for (uint32_t i = 0; slot->name.is_literal && i < slot->scopes.len; i++) {
        const Map *paths = &slot->scopes.items[i]->paths;
        for (uint32_t j = 0; j < paths->len; j++) {
            const Str *path = paths->items[j].value;
            Str parameter = STR_STARTS(*path, ".0.") ? str_from(*path, strlen(".0.")) : STR_NONE;
            const Move *move = parameter.len ? move_of(arena, translation->tag, slot->name.text, parameter) : NULL;
            if (!move) continue;
            bool is_old = str_equal(parameter_of(move->member), parameter);
            if (move->kind != MOVE_PASSES)
                memo_entry(arena, &translation->pair->diff->library_objects, path)->number = is_old ? IN_OLD : IN_NEW;
            if (is_old && (!left || left->kind == MOVE_PASSES)) left = move;
        }
    }
    if (is_new && left) report_parameter(translation, slot, left);
}

void note_slot_parameters(const Translation *translation) {
    for (uint32_t i = 0; i < translation->older->slots.len; i++)
        note_slot(translation, &translation->older->slots.items[i], false);
    for (uint32_t i = 0; i < translation->newer->slots.len; i++)
        note_slot(translation, &translation->newer->slots.items[i], true);
}

/* The generation of the slot's object that the spread binds, or 0 for any other. */
static size_t object_of(const Diff *diff, const Binding *spread) {
    Str name = str_trim_html(spread->value.text);
    for (const Scope *scope = spread->value.scope; scope; scope = scope->parent)
        if (scope_path(scope, name)) return memo_number(&diff->library_objects, scope_path(scope, name));
    return 0;
}

/* Takes out the spreads of those generations, and tells which there were. */
static size_t take_objects(Diff *diff, BindingVec *spreads, size_t generations) {
    BindingVec rest = {0};
    size_t taken = 0;
    for (uint32_t i = 0; i < spreads->len; i++) {
        size_t generation = object_of(diff, &spreads->items[i]) & generations;
        if (!generation) VEC_PUSH(diff->arena, &rest, spreads->items[i]);
        taken |= generation;
    }
    *spreads = rest;
    return taken;
}

void translate_slot_objects(Pair *pair) {
    Diff *diff = pair->diff;
    if (!pair->older->spreads.len && !pair->older->listener_spreads.len) return;
    Tag *older = copy_tag(diff->arena, pair->older), *newer = copy_tag(diff->arena, pair->newer);
    size_t bound_before = take_objects(diff, &older->spreads, IN_BOTH),
           bound = take_objects(diff, &newer->spreads, IN_BOTH);
    bool heard_before = take_objects(diff, &older->listener_spreads, IN_OLD) || bound_before & IN_NEW;
    bool heard = take_objects(diff, &newer->listener_spreads, IN_OLD) || bound & IN_NEW;
    if (heard == heard_before && (heard || !bound == !bound_before)) pair_set_tags(pair, older, newer);
}

/* ---- Rewriting ---- */

typedef struct {
    Rewrite *rewrite;
    Map taken; /* the names that are to go, and the one that is to come */
    Str merged;
} Merging;

static bool binds_taken(const Merging *merging, const Attribute *object) {
    const MapEntry *entry = object ? map_find(&merging->taken, str_trim_html(object->text)) : NULL;
    return entry && entry->number;
}

static bool may_name_taken(const Merging *merging, Str text) {
    for (size_t start = 0, end; start < text.len; start = end + 1) {
        for (end = start; end < text.len && (ascii_is_word(text.ptr[end]) || text.ptr[end] == '$');) end++;
        if (map_find(&merging->taken, str_slice(text, start, end))) return true;
    }
    return false;
}

static bool interpolates_taken(const Merging *merging, Str text) {
    for (size_t open = 0, close; (open = str_find(text, STR("{{"), open)) != STR_NOT_FOUND; open = close) {
        if ((close = str_find(text, STR("}}"), open)) == STR_NOT_FOUND) break;
        if (code_uses_any(merging->rewrite->arena, str_slice(text, open + 2, close), &merging->taken)) return true;
    }
    return false;
}

static Refusal merge_on(Merging *merging, const Node *node) {
    static const char ELSEWHERE[] = "the slot's content does more with those props than to bind them";
    Rewrite *rewrite = merging->rewrite;
    Str text = rewrite_text(rewrite, node->span);
    if (node->kind == NODE_TEXT) return interpolates_taken(merging, text) ? ELSEWHERE : NULL;
    const Attribute *listeners = ATTRIBUTE(node, "v-on"), *attributes = ATTRIBUTE(node, "v-bind");
    if (!binds_taken(merging, listeners)) listeners = NULL;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *each = &node->attributes[i];
        if (each == listeners || (each == attributes && listeners && binds_taken(merging, attributes))) continue;
        if (each == attributes && listeners) return "the tag binds another object too";
        bool declares = STR_STARTS(each->key, "#") || STR_IS(each->key, "v-for") || STR_ENDS(each->key, "scope");
        bool is_code =
            each->text.len && (!ascii_is_letter(each->key.ptr[0]) || STR_STARTS(each->key, "v-") || declares);
        if (is_code && may_name_taken(merging, each->text) &&
            (declares || code_uses_any(rewrite->arena, each->text, &merging->taken)))
            return ELSEWHERE;
    }
    if (!listeners) return NULL;
    if (FIXED_OR_BOUND(node, "ref")) return "the new object has a `ref` of its own, and so has the tag";
    edit_replace(rewrite, listeners->span, STR_CAT(rewrite->arena, STR("v-bind=\""), merging->merged, STR("\"")));
    if (attributes) EDIT_REMOVE(rewrite, node, attributes);
    return NULL;
}

static Refusal rewrite_parameters(Rewrite *rewrite) {
    Arena *arena = rewrite->arena;
    const Attribute *slot = rewrite->attribute;
    const LibraryTag *tag = library_tag_at(rewrite, IS_TAG(rewrite->node, "template") ? rewrite->node->parent : NULL);
    const JsNode *pattern = slot && STR_STARTS(slot->key, "#") ? code_parse(arena, code_of_value(slot)) : NULL;
    if (!tag || !js_is(pattern, JS_OBJECT) || slot->quote == DUOVUE_UNQUOTED) return NO_REWRITE;
    Merging merging = {.rewrite = rewrite};
    const JsNode *previous = NULL;
    JS_EACH_CHILD(property, pattern) {
        const JsNode *local = js_child(property, JS_ROLE_VALUE);
        Str key = js_key_text(property);
        const Move *move = property->kind == JS_PROPERTY ? move_of(arena, tag, str_from(slot->key, 1), key) : NULL;
        if (property->kind != JS_PROPERTY || !js_is(local, JS_IDENTIFIER)) return NO_REWRITE;
        if (move && (move->kind != MOVE_RENAMES || !str_equal(parameter_of(move->member), key))) return NO_REWRITE;
        if (move && merging.merged.ptr) {
            edit_erase(rewrite, code_span(code_of_value(slot), previous->span.end, property->span.end));
        } else if (move) {
            Str name = parameter_of(move->to);
            bool is_renamed = !str_equal(local->text, key);
            merging.merged = is_renamed ? local->text : name;
            edit_replace(rewrite, code_span(code_of_value(slot), property->span.start, property->span.end),
                         is_renamed ? STR_CAT(arena, name, STR(": "), local->text) : name);
            map_add(arena, &merging.taken, merging.merged);
        }
        if (move) map_entry(arena, &merging.taken, local->text, NULL)->number = true;
        previous = property;
    }
    const NodeVec *nodes = &rewrite->markup->nodes;
    for (uint32_t i = rewrite->node->index; i < nodes->len && nodes->items[i]->span.start < rewrite->node->span.end;
         i++) {
        Refusal refusal = merge_on(&merging, nodes->items[i]);
        if (refusal) return refusal;
    }
    return NULL;
}

const RuleFamily FAMILY_LIBRARY_SLOT_PARAMETERS = {.rules = RULES(&RULE_LIBRARY_SLOT_PROPS)};
