#include "tools/migrate/project/style/transitions.h"

#include "core/base/buf.h"
#include "tools/migrate/project/store.h"

enum { MOST_NAME_STEPS = 8, MOST_NAMES = 32 };

/* What the project shows of one transition's name. */
enum {
    HAS_CLASS = 1 << 0,
    HAS_LATER_CLASS = 1 << 1, /* one that ends in -active or -to, which little but a transition has */
    IS_MENTIONED = 1 << 2,    /* a string or an attribute's value is the name */
};

struct TransitionIndex {
    Map starts;              /* of StartClass, by name */
    Map transitions;         /* the flags above, by name */
    Map by_document;         /* of StartClassUseVec, by path */
    Map successors;          /* the selectors with a `-from` class in the sheet being read; see successor_key */
    VEC(ClassPlace) pending; /* of that sheet */
    bool has_later_class;
    bool has_unknown_name;
};

static Str without_end(Str text, size_t count) { return str_slice(text, 0, text.len - count); }
static bool ends_in_phase(Str name) { return STR_ENDS(name, "-enter") || STR_ENDS(name, "-leave"); }
static Str transition_of(Str class_name) { return without_end(class_name, strlen("-enter")); }

/* ---- Selectors ---- */

/* A selector's classes and tags, with `-from` taken off. It tells that two selectors differ in nothing else. */
static Str successor_key(Arena *arena, const CssSelector *selector) {
    Buf key = buf_new(arena, selector->span.end - selector->span.start);
    CSS_EACH_PART(part, selector) {
        bool is_from = STR_ENDS(part->name, "-from") && ends_in_phase(without_end(part->name, strlen("-from")));
        buf_put(&key, is_from ? without_end(part->name, strlen("-from")) : part->name);
        if (part->arguments) buf_put(&key, successor_key(arena, part->arguments));
        buf_put_char(&key, ',');
    }
    return buf_finish(&key);
}

static void add_place(Arena *arena, TransitionIndex *index, ClassPlace place) {
    bool is_only_stem = place.part == place.selector->last && place.rule->first;
    CSS_EACH_CHILD(child, place.rule) {
        bool extends = place.part == place.selector->last && css_has_suffix(child);
        place.is_extended |= extends;
        is_only_stem &= extends;
    }
    if (is_only_stem || map_find(&index->successors, successor_key(arena, place.selector))) return;
    MapEntry *entry = map_entry(arena, &index->starts, place.part->name, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, StartClass);
    StartClass *start = entry->value;
    start->name = place.part->name;
    entry = map_entry(arena, &index->by_document, place.document->path, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, StartClassUseVec);
    VEC_PUSH(arena, (StartClassUseVec *)entry->value, (StartClassUse){start, start->places.len});
    VEC_PUSH(arena, &start->places, place);
}

static void note_class(Arena *arena, TransitionIndex *index, ClassPlace place) {
    Str name = place.part->name;
    bool is_later = STR_ENDS(name, "-active") || STR_ENDS(name, "-to"), is_successor = STR_ENDS(name, "-from");
    if (is_later || is_successor) name = str_slice(name, 0, str_find_last_byte(name, '-'));
    if (!ends_in_phase(name)) return;
    map_entry(arena, &index->transitions, transition_of(name), NULL)->number |=
        HAS_CLASS | (is_later ? HAS_LATER_CLASS : 0);
    index->has_later_class |= is_later;
    if (is_successor) map_add(arena, &index->successors, successor_key(arena, place.selector));
    if (!is_later && !is_successor) VEC_PUSH(arena, &index->pending, place);
}

static void note_parts(Arena *arena, TransitionIndex *index, ClassPlace place, const CssSelector *selector) {
    CSS_EACH_PART(part, selector) {
        if (!css_is_own_part(selector, part) && !selector->has_ampersand) break;
        if (!css_is_own_part(selector, part)) continue;
        ClassPlace inner = place;
        inner.part = part;
        if (part->kind == CSS_CLASS || (part->kind == CSS_UNKNOWN && part->is_dynamic)) note_class(arena, index, inner);
        inner.is_negated |= STR_IS(part->name, ":not");
        CSS_EACH_SELECTOR(argument, part->arguments) note_parts(arena, index, inner, argument);
    }
}

static void note_sheet(Arena *arena, TransitionIndex *index, const Document *document, const CssSheet *sheet) {
    CSS_EACH_NODE(node, sheet)
    CSS_EACH_SELECTOR(selector, node->selectors)
    note_parts(arena, index, (ClassPlace){.document = document, .rule = node, .selector = selector}, selector);
    for (uint32_t i = 0; i < index->pending.len; i++) add_place(arena, index, index->pending.items[i]);
    index->pending.len = 0;
    map_clear(&index->successors);
}

/* ---- Names ---- */

static bool add_names(Arena *arena, const Document *document, const JsNode *node, StrVec *names, unsigned steps) {
    if (!node || steps > MOST_NAME_STEPS || names->len > MOST_NAMES) return false;
    if (node->kind == JS_CONDITIONAL) {
        bool is_known = add_names(arena, document, js_child(node, JS_ROLE_THEN), names, steps + 1);
        return add_names(arena, document, js_child(node, JS_ROLE_ELSE), names, steps + 1) && is_known;
    }
    Str name = project_string(arena, document, node);
    if (name.ptr) VEC_PUSH(arena, names, name);
    return name.ptr;
}

/* Returns false if the tag may have other names too. */
static bool transition_names(Arena *arena, const Document *template, const Node *tag, StrVec *names) {
    const Attribute *name = FIXED_OR_BOUND(tag, "name");
    if (name && markup_is_bound(name)) return add_names(arena, template, document_code(template, name), names, 0);
    VEC_PUSH(arena, names, name ? name->text : STR("v"));
    return name || !ATTRIBUTE(tag, "v-bind");
}

static void note_applied(Arena *arena, TransitionIndex *index, Str name, Str phase) {
    StartClass *start = map_get(&index->starts, STR_CAT(arena, name, phase));
    if (start) start->is_applied = FACT_YES;
}

static void note_transition(Arena *arena, TransitionIndex *index, const Document *document, const Node *tag) {
    if (js_is(document_code(document, ATTRIBUTE(tag, ":css")), JS_FALSE)) return;
    StrVec names = {0};
    index->has_unknown_name |= !transition_names(arena, document, tag, &names);
    bool sets_enter = FIXED_OR_BOUND(tag, "enter-class") || FIXED_OR_BOUND(tag, "enter-from-class");
    bool sets_leave = FIXED_OR_BOUND(tag, "leave-class") || FIXED_OR_BOUND(tag, "leave-from-class");
    for (uint32_t i = 0; i < names.len; i++) {
        if (!sets_enter) note_applied(arena, index, names.items[i], STR("-enter"));
        if (!sets_leave) note_applied(arena, index, names.items[i], STR("-leave"));
    }
}

static bool is_class_byte(char c) { return ascii_is_word(c) || c == '-'; }

static void note_text(TransitionIndex *index, Str text) {
    MapEntry *transition = map_find(&index->transitions, text);
    if (transition) transition->number |= IS_MENTIONED;
    for (size_t at = 0; (at = str_find_byte(text, '-', at)) != STR_NOT_FOUND;) {
        size_t start = at;
        while (start && is_class_byte(text.ptr[start - 1])) start--;
        while (at < text.len && is_class_byte(text.ptr[at])) at++;
        Str word = str_slice(text, start, at);
        StartClass *spelled = ends_in_phase(word) ? map_get(&index->starts, word) : NULL;
        if (spelled) spelled->is_spelled_out = true;
    }
}

static void note_code(TransitionIndex *index, const Program *program) {
    for (uint32_t i = 0; i < program->texts.len; i++) note_text(index, program->texts.items[i]->text);
}

static void note_markup(Arena *arena, TransitionIndex *index, const Document *document) {
    static const Str TAGS[] = {STR_INIT("transition"), STR_INIT("Transition"), STR_INIT("transition-group"),
                               STR_INIT("TransitionGroup")};
    for (uint32_t i = 0; i < document->markup->nodes.len; i++) {
        const Node *node = document->markup->nodes.items[i];
        bool is_transition = STR_IN(node->tag, TAGS);
        if (is_transition) note_transition(arena, index, document, node);
        for (uint32_t j = 0; j < node->attribute_count; j++) {
            const Attribute *attribute = &node->attributes[j];
            if (!document_code(document, attribute) && !(is_transition && STR_IS(attribute->key, "name")))
                note_text(index, attribute->text);
        }
    }
    if (document != document->host) note_code(index, &document->program);
}

static void note_mentions(Arena *arena, TransitionIndex *index, const Document *document) {
    if (document->links->is_test || document->kind == DOCUMENT_JSON) return;
    if (document->template && document->template->host == document && document->template->markup)
        note_markup(arena, index, document->template);
    index->has_unknown_name |= document->has_unread_template;
    note_code(index, &document->program);
    for (uint32_t i = 0; i < document->styles.len; i++) {
        const CssSheet *sheet = &document->styles.items[i].sheet;
        CSS_EACH_NODE(node, sheet) {
            if (node->kind == CSS_AT_RULE && (STR_STARTS(node->name, "extend") || STR_IS(node->name, "include")))
                note_text(index, str_span(sheet->text, node->value));
        }
    }
}

/* For a class that no <transition> is seen to apply. Its name may still reach one through a prop, a render function,
 * a library's component or Nuxt. */
static Fact may_be_applied(const TransitionIndex *index, const StartClass *start) {
    Str name = transition_of(start->name);
    size_t flags = map_find(&index->transitions, name)->number;
    const Package *package = start->places.items[0].document->links->package;
    if (package && package->is_nuxt && (STR_IS(name, "page") || STR_IS(name, "layout"))) return FACT_YES;
    if (start->is_spelled_out) return FACT_NO;
    if (!(flags & HAS_LATER_CLASS)) return flags & IS_MENTIONED && index->has_unknown_name ? FACT_UNKNOWN : FACT_NO;
    if (flags & IS_MENTIONED) return FACT_YES;
    bool is_open =
        index->has_unknown_name || start->places.items[0].part->is_dynamic || (package && package->is_library);
    return is_open ? FACT_UNKNOWN : FACT_NO;
}

const TransitionIndex *index_transitions(Arena *arena, const DocumentVec *documents) {
    TransitionIndex *index = ARENA_NEW(arena, TransitionIndex);
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        for (uint32_t j = 0; j < document->styles.len; j++)
            note_sheet(arena, index, document, &document->styles.items[j].sheet);
    }
    for (uint32_t i = 0; index->starts.len && i < documents->len; i++) note_mentions(arena, index, documents->items[i]);
    for (uint32_t i = 0; i < index->starts.len; i++) {
        StartClass *start = index->starts.items[i].value;
        if (start->is_applied != FACT_YES) start->is_applied = may_be_applied(index, start);
    }
    return index;
}

const StartClass *find_start_class(const TransitionIndex *index, Str name) { return map_get(&index->starts, name); }

bool is_transition_styled(const TransitionIndex *index, Str name) {
    return name.ptr ? map_find(&index->transitions, name) != NULL : index->has_later_class;
}

StartClassUseVec document_start_classes(const Document *document) {
    const StartClassUseVec *uses = map_get(&document->project->transitions->by_document, document->path);
    return uses ? *uses : (StartClassUseVec){0};
}
