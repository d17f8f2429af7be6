#include "tools/migrate/libraries/fate.h"

#include "tools/migrate/model/expression.h"
#include "tools/migrate/model/platform.h"

typedef struct {
    Arena *arena;
    const LibraryTag *tag;
    Str member;
    Fate fate;
} Judging;

/* ---- Values ---- */

/* A date format with each run of letters that has moved respelled. What stands in brackets is plain text. */
static Str with_new_letters(const Judging *judging, Str format) {
    StrVec pieces = {0};
    for (size_t start = 0, end; start < format.len; start = end) {
        end = format.ptr[start] == '[' ? str_find_byte(format, ']', start)
                                       : str_skip_byte(format, format.ptr[start], start);
        if (end == STR_NOT_FOUND) end = format.len;
        Str run = str_slice(format, start, end), piece = run;
        EACH_MOVE(move, judging->tag)
        if (str_equal(move->member, judging->member) && str_equal(move->letters, run)) piece = move->to;
        VEC_PUSH(judging->arena, &pieces, piece);
    }
    return pieces.len ? str_join(judging->arena, pieces.items, pieces.len) : format;
}

static void worsen(Fate *fate, FateKind kind) {
    if (fate->kind != FATE_CHANGED && (kind != FATE_DOUBTFUL || fate->kind != FATE_RENAMED)) fate->kind = kind;
}

/* Gives what one text has to become. */
static Str judge_text(Judging *judging, Str text) {
    EACH_MOVE(move, judging->tag) {
        if (!move->value.ptr || !str_equal(move->member, judging->member) || !matches_glob(text, move->value)) continue;
        worsen(&judging->fate, move->kind == MOVE_RENAMES   ? FATE_RENAMED
                               : move->kind == MOVE_CHANGES ? FATE_CHANGED
                                                            : FATE_NEEDLESS);
        if (move->advice.ptr) judging->fate.advice = move->advice;
        return move->kind == MOVE_RENAMES ? move->to_value : text;
    }
    Str respelled = with_new_letters(judging, text);
    if (!str_equal(respelled, text)) worsen(&judging->fate, FATE_RENAMED);
    return respelled;
}

/* Whether the value of a whole expression can be that of this part. */
static bool is_outcome(const JsNode *node) {
    return node->role == JS_ROLE_THEN || node->role == JS_ROLE_ELSE ||
           (js_is(node->parent, JS_BINARY) && (node->role == JS_ROLE_RIGHT || node->parent->op != JS_OP_AND));
}

static bool chooses(const JsNode *node) {
    return node->kind == JS_CONDITIONAL ||
           (node->kind == JS_BINARY && (node->op == JS_OP_OR || node->op == JS_OP_AND || node->op == JS_OP_NULLISH));
}

/* Judges each string that the code can end in, and gives the code with those respelled. */
static Str judge_code(Judging *judging, Str code) {
    const JsNode *root = expr_parse(judging->arena, code);
    StrVec pieces = {0};
    size_t copied = 0;
    if (!root) worsen(&judging->fate, FATE_DOUBTFUL);
    for (const JsNode *node = root; node;) {
        bool counts = node == root || is_outcome(node);
        if (counts && node->kind == JS_STRING) {
            size_t start = node->span.start + 1;
            VEC_PUSH(judging->arena, &pieces, str_slice(code, copied, start));
            VEC_PUSH(judging->arena, &pieces, judge_text(judging, node->text));
            copied = start + node->text.len;
        } else if (counts && node->kind == JS_TEMPLATE && judging->fate.kind != FATE_CHANGED) {
            /* Its start may tell, as in `el-icon-${name}`. */
            judge_text(judging, node->first->text);
            if (judging->fate.kind != FATE_CHANGED) judging->fate.kind = FATE_DOUBTFUL;
        } else if (counts && !chooses(node) && node->kind != JS_NULL && !JS_IS_NAMED(node, "undefined")) {
            worsen(&judging->fate, FATE_DOUBTFUL);
        }
        node = counts && chooses(node) ? js_next(node, root) : js_skip(node, root);
    }
    VEC_PUSH(judging->arena, &pieces, str_from(code, copied));
    return str_join(judging->arena, pieces.items, pieces.len);
}

/* A flag that has become one value of another prop. */
static void judge_flag(Judging *judging, Str chosen, char quote) {
    Fate *fate = &judging->fate;
    const JsNode *root = fate->value.is_literal ? NULL : expr_parse(judging->arena, fate->value.text);
    fate->flag_value = chosen;
    if (js_is(root, JS_FALSE)) {
        fate->kind = FATE_NEEDLESS;
    } else if (fate->value.is_literal || js_is(root, JS_TRUE)) {
        fate->value = expr_literal(chosen);
    } else {
        Str test = str_trim_html(fate->value.text), mark = {&quote, 1};
        if (!root || root->kind == JS_CONDITIONAL || root->kind == JS_ASSIGNMENT || root->kind == JS_SEQUENCE)
            test = STR_CAT(judging->arena, STR("("), test, STR(")"));
        fate->value.text = STR_CAT(judging->arena, test, STR(" ? "), mark, chosen, mark, STR(" : undefined"));
    }
}

/* ---- Members ---- */

/* The successor leaves such a listener on its root element, which hands it the same event of the DOM. */
static bool is_heard_anyway(Str member) {
    Str event = str_from(member, 1);
    return STR_STARTS(member, "@") && platform_event(event) & ~EVENT_RARE && !STR_IS(event, "input") &&
           !STR_IS(event, "change") && !STR_IS(event, "select");
}

/* Without the old generation to go by, what a package does not declare may always have been a plain attribute. */
static FateKind fate_of_undeclared(const LibraryTag *tag, Str member) {
    bool has_model = library_has(tag, STR("model-value"));
    if (STR_IS(member, "value") || STR_IS(member, "@input")) return has_model ? FATE_CHANGED : FATE_KEPT;
    if (STR_STARTS(member, "#") || STR_STARTS(member, "@update:")) return FATE_KEPT;
    if (STR_STARTS(member, "@"))
        return platform_event(str_from(member, 1)) || STR_STARTS(member, "@hook:") || STR_STARTS(member, "@vue:")
                   ? FATE_KEPT
                   : FATE_DOUBTFUL;
    bool is_attribute =
        platform_attribute(member) || STR_STARTS(member, "data-") || STR_STARTS(member, "aria-") ||
        has_word(STR("id title name type role lang dir tabindex placeholder autocomplete alt href"), member);
    return is_attribute ? FATE_KEPT : FATE_DOUBTFUL;
}

/* For a component whose v-model has moved in a way that no move proves. */
static Str model_advice(const LibraryTag *tag, Str member) {
    Str prop, event;
    library_old_model(tag, &prop, &event);
    if (!(library_has(tag, STR("model-value")) & IN_NEW)) return STR_NONE;
    if (str_equal(member, prop)) return STR("see whether `model-value` takes the same value");
    bool is_event = STR_STARTS(member, "@") && str_equal(str_from(member, 1), event);
    return is_event ? STR("see whether `@update:model-value` passes the same value") : STR_NONE;
}

Fate library_fate(Arena *arena, const LibraryTag *tag, Str member, Expr value, char quote) {
    Judging judging = {arena, tag, member, {FATE_KEPT, member, .value = value}};
    Fate *fate = &judging.fate;
    unsigned has = library_has(tag, member);
    if (!tag->library && !has) fate->kind = fate_of_undeclared(tag, member);
    bool has_moved_values = false;
    EACH_MOVE(move, tag) {
        if (move->kind == MOVE_DEFAULT || !str_equal(move->member, member)) continue;
        if (move->value.ptr || move->letters.ptr) {
            has_moved_values = true;
            if (move->advice.ptr) fate->advice = move->advice;
            continue;
        }
        static const FateKind KINDS[] = {[MOVE_RENAMES] = FATE_RENAMED,
                                         [MOVE_CHANGES] = FATE_CHANGED,
                                         [MOVE_PASSES] = FATE_CHANGED,
                                         [MOVE_STAYS] = FATE_KEPT,
                                         [MOVE_NEEDLESS] = FATE_NEEDLESS};
        *fate = (Fate){KINDS[move->kind],
                       move->to.ptr ? move->to : member,
                       value,
                       move->advice,
                       .is_ambiguous = has & IN_NEW || move->kind == MOVE_PASSES,
                       .by_arguments = move->kind == MOVE_PASSES};
        if (move->to_value.ptr) judge_flag(&judging, move->to_value, quote);
        return *fate;
    }
    if (has_moved_values) fate->value.text = (value.is_literal ? judge_text : judge_code)(&judging, value.text);
    if (has == IN_OLD && tag->new_line.ptr && fate->kind != FATE_NEEDLESS && !is_heard_anyway(member))
        fate->kind = FATE_CHANGED;
    if (fate->kind == FATE_CHANGED && !fate->advice.ptr) fate->advice = model_advice(tag, member);
    return *fate;
}

Fate library_model_fate(Arena *arena, const LibraryTag *tag) {
    Str prop, event;
    library_old_model(tag, &prop, &event);
    Fate whole = library_fate(arena, tag, STR("v-model"), (Expr){0}, '\'');
    Fate fate = library_fate(arena, tag, prop, expr_literal(STR("")), '\'');
    Fate plain = {FATE_KEPT, .member = STR("model-value")};
    if (whole.kind == FATE_CHANGED)
        return (Fate){FATE_CHANGED, .member = plain.member, .advice = whole.advice, .is_ambiguous = true};
    if (fate.kind == FATE_RENAMED)
        return str_equal(fate.member, plain.member) ? plain : (Fate){FATE_RENAMED, .member = fate.member};
    bool has_model = library_has(tag, plain.member) & IN_NEW;
    /* Where no move says so, only the usual prop is taken to have become the usual one. */
    bool works =
        has_model ? STR_IS(prop, "value") : tag->library && (!tag->new_line.ptr || !(library_has(tag, prop) & IN_OLD));
    return works ? plain : (Fate){FATE_CHANGED, .member = plain.member, .advice = has_model ? STR_NONE : fate.advice};
}
