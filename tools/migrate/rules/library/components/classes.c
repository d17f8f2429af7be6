/* Classes that a library's style sheet had, on any tag. */
#include "tools/migrate/rules/library/components/translation.h"

static const Rule RULE_LIBRARY_CLASS = {
    .info = {.name = "library-class",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor has no such class",
             .explanation = "The style sheet of the library's release for Vue 3 no longer has this class, so the "
                            "element loses its icon, its colour or its type.",
             .before = "<p class=\"error--text\">No such page</p>",
             .after = "<p class=\"text-error\">No such page</p>"},
    .vue2 = "{0}",
    .vue3 = "{1} does not",
    .help = "{2}",
    .refusal = "the project's own styles and scripts may go by the class too",
};

typedef struct {
    const Library *library;
    const Move *move;
} ClassMove;

struct ClassMoves {
    VEC(ClassMove) all;
};

static const struct ClassMoves *class_moves(Diff *diff) {
    if (diff->class_moves) return diff->class_moves;
    struct ClassMoves *found = ARENA_NEW(diff->arena, struct ClassMoves);
    for (const Library *library = LIBRARIES; library->table.ptr; library++) {
        MoveVec moves =
            side_generation(&diff->older, library) == IN_OLD ? library_class_moves(diff->arena, library) : (MoveVec){0};
        for (uint32_t i = 0; i < moves.len; i++)
            VEC_PUSH(diff->arena, &found->all, (ClassMove){library, &moves.items[i]});
    }
    return diff->class_moves = found;
}

/* The first move that fits counts. NULL for a class that stays. */
static const ClassMove *loss_of(const struct ClassMoves *moves, Str name) {
    for (uint32_t i = 0; i < moves->all.len; i++) {
        const ClassMove *each = &moves->all.items[i];
        if (matches_glob(name, str_from(each->move->member, 1))) return each->move->kind == MOVE_STAYS ? NULL : each;
    }
    return NULL;
}

static StrVec classes_of(Arena *arena, const Binding *binding) {
    return binding ? words_of(arena, binding->value.text) : (StrVec){0};
}

static void report_class(Diff *diff, const Binding *binding, Str name, const ClassMove *loss) {
    FIND(diff, RULE_LIBRARY_CLASS, CHANGE, binding->span,
         STR_CAT(diff->arena, library_title(loss->library, IN_OLD), STR(" styles `"), name, STR("`")),
         library_title(loss->library, IN_NEW), loss->move->advice);
}

/* The names that a bound class spells out: its strings, and the keys of its objects. */
static void check_bound(Diff *diff, const struct ClassMoves *moves, const Binding *bound) {
    const JsNode *root = expr_parse(diff->arena, bound->value.text);
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_compared =
            js_is(node->parent, JS_BINARY) && node->parent->op > JS_OP_AND && node->parent->op != JS_OP_ADD;
        bool is_text = (node->kind == JS_STRING || node->kind == JS_TEMPLATE_TEXT) && !is_compared &&
                       node->role != JS_ROLE_ARGUMENT;
        if (!is_text && (node->kind != JS_IDENTIFIER || node->role != JS_ROLE_KEY)) continue;
        StrVec names = words_of(diff->arena, node->text);
        for (uint32_t i = 0; i < names.len; i++) {
            const ClassMove *loss = loss_of(moves, names.items[i]);
            if (!loss) continue;
            report_class(diff, bound, names.items[i], loss);
            return;
        }
    }
}

void translate_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const struct ClassMoves *moves = class_moves(diff);
    if (!moves->all.len) return;
    if (pair->newer->bound_class) check_bound(diff, moves, pair->newer->bound_class);
    StrVec news = classes_of(diff->arena, pair->newer->static_class);
    for (uint32_t i = 0; i < news.len; i++) {
        const ClassMove *loss = loss_of(moves, news.items[i]);
        if (!loss) continue;
        report_class(diff, pair->newer->static_class, news.items[i], loss);
        break;
    }
    if (diff->same_file) return;
    /* Any classes may stand in for those that are gone, as long as the others are kept. */
    StrVec olds = classes_of(diff->arena, pair->older->static_class);
    Map kept = {0};
    for (uint32_t i = 0; i < news.len; i++) map_add(diff->arena, &kept, news.items[i]);
    bool has_loss = false;
    for (uint32_t i = 0; i < olds.len; i++) {
        bool is_lost = loss_of(moves, olds.items[i]);
        if (!is_lost && !map_find(&kept, olds.items[i])) return;
        has_loss |= is_lost;
    }
    if (!has_loss || !news.len) return;
    Tag *older = copy_tag(diff->arena, pair->older);
    older->static_class = pair->newer->static_class;
    pair_set_tags(pair, older, pair->newer);
}

const RuleFamily FAMILY_LIBRARY_CLASSES = {.rules = RULES(&RULE_LIBRARY_CLASS)};
