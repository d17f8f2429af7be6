/* Vue 2 kept `$attrs`, `$listeners`, class and style apart, and Vue 3 has them all in `$attrs`. This sends each where
 * it went before: in plain words where they can travel together, and else through two helpers. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/script/instance/members.h"

const Helper HELPER_ATTRIBUTES_IN = {
    .name = ATTRIBUTES_IN,
    .code =
        "/** What Vue 2 had in `$attrs`: all but the class, the style and the listeners. */\n"
        "export function attributesIn(attrs) {\n"
        "\treturn Object.fromEntries(Object.entries(attrs).filter(([key]) => !/^(class$|style$|on[A-Z])/.test(key)));\n"
        "}"};

const Helper HELPER_LISTENERS_IN = {
    .name = LISTENERS_IN,
    .code = "/** What Vue 2 had in `$listeners`: the listeners in `$attrs`, by event, in camel case. */\n"
            "export function listenersIn(attrs) {\n"
            "\tconst keys = Object.keys(attrs).filter((key) => /^on[A-Z]/.test(key));\n"
            "\treturn Object.fromEntries(keys.map((key) => [key[2].toLowerCase() + key.slice(3), attrs[key]]));\n"
            "}"};

typedef struct {
    Change *change;
    Arena *arena;
    const Component *child;
    const Passage *passage;
    const Document *template;
    bool skips_mixin; /* its code has been edited for another of the components that share it */
} Forwarding;

/* ---- What it takes ---- */

static bool is_within(const NodeVec *some, const Reach *all) {
    for (uint32_t i = 0; i < some->len; i++)
        if (!reach_has(all, some->items[i])) return false;
    return true;
}

static bool is_same_reach(const Reach *a, const Reach *b) { return is_within(&a->tags, b) && is_within(&b->tags, a); }

static bool is_bound_plainly(const Handover *handover) {
    return handover->attribute && STR_IS(handover->attribute->key, "v-on") == handover->is_listeners;
}

static bool are_all_plain(const Passage *passage) {
    for (uint32_t i = 0; i < passage->handovers.len; i++)
        if (passage->handovers.items[i].is_whole && !is_bound_plainly(&passage->handovers.items[i])) return false;
    return true;
}

/* An event that is both emitted and passed on looks like a missing `emits`, unless the template says that it is meant.
 */
static bool emits_what_it_forwards(Arena *arena, const Component *child, const Node *tag) {
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Conduct *conduct = child->parts.items[i]->conduct;
        if (conduct->emits_others) return true;
        for (uint32_t j = 0; j < conduct->emitted.len; j++)
            if (tag_sounds(arena, child->passage->template, tag, conduct->emitted.items[j].key) != FACT_NO) return true;
    }
    return false;
}

Fact keeps_listened_events(Arena *arena, const Component *child) {
    Fact keeps = component_has(child, MEMBER_EMIT, STR(""));
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Definition *definition = child->parts.items[i]->definition;
        const Map *events = definition ? &definition->members[MEMBER_EMIT] : &(Map){0};
        for (uint32_t j = 0; j < events->len; j++) {
            Str event = events->items[j].key;
            /* What it emits itself still gets to the parent. */
            Fact is_needed = child_emits(child, event) == FACT_YES ? FACT_UNKNOWN : FACT_YES;
            bool is_silent = true;
            for (uint32_t k = 0; k < child->passage->forwarded.tags.len; k++)
                is_silent &= tag_sounds(arena, child->passage->template, child->passage->forwarded.tags.items[k],
                                        event) == FACT_NO;
            if (!is_silent || child->passage->forwarded.is_open)
                keeps = fact_or(keeps, fact_and(is_needed, parents_may_give(arena, child, GIFT_LISTENER, event)));
        }
    }
    return keeps;
}

static bool listeners_travel_with_attrs(Arena *arena, const Component *child) {
    const Passage *passage = child->passage;
    const Reach *forwarded = &passage->forwarded, *reach = &passage->reach[CARGO_LISTENERS];
    if (!are_all_plain(passage) || reach->is_open || !is_same_reach(forwarded, reach)) return false;
    for (uint32_t i = 0; i < forwarded->tags.len; i++)
        if (emits_what_it_forwards(arena, child, forwarded->tags.items[i])) return false;
    return true;
}

bool listeners_arrive_anyway(Arena *arena, const Component *child) {
    for (uint32_t i = 0; i < child->passage->forwarded.tags.len; i++) {
        const Node *tag = child->passage->forwarded.tags.items[i];
        for (const Attribute *own = ATTRIBUTE(tag, "v-bind"); own && own < tag->attributes + tag->attribute_count;
             own++)
            if (STR_STARTS(own->key, "@")) return false;
    }
    return listeners_travel_with_attrs(arena, child) && keeps_listened_events(arena, child) == FACT_NO;
}

static bool has_whole(const Passage *passage, bool is_listeners) {
    for (uint32_t i = 0; i < passage->handovers.len; i++)
        if (passage->handovers.items[i].is_whole && passage->handovers.items[i].is_listeners == is_listeners)
            return true;
    return false;
}

static bool is_plain_read(const JsNode *access) {
    return access->kind != JS_PROPERTY && !js_is_written(access) &&
           !(access->parent && access->parent->flags & JS_SHORTHAND);
}

/* `mixin` is the one part that may pass on listeners for it, or NULL. */
static Refusal obstacle_in(Arena *arena, const Component *child, const Component *mixin) {
    const Passage *passage = child->passage;
    if (!passage->template || !passage->has_plain_roots || passage->template->is_functional ||
        passage->template->host != child->document)
        return "the component has no template of its own with one root element";
    if (passage->inherits == FACT_UNKNOWN) return "the component has a mixin that cannot be read";
    for (uint32_t i = 0; i < passage->handovers.len; i++) {
        const Handover *handover = &passage->handovers.items[i];
        if (!handover->is_whole) continue;
        if (handover->is_split) return "the component already takes `$attrs` apart";
        bool is_allowed = mixin && handover->is_listeners && handover->document == mixin->document;
        if (handover->document->host != child->document && !is_allowed)
            return "a mixin passes on `$attrs` or `$listeners` too";
        if (!is_plain_read(handover->access)) return NO_REWRITE;
    }
    if ((passage->bound.is_open && !has_whole(passage, false)) ||
        (passage->forwarded.is_open && !has_whole(passage, true)))
        return "the script takes attributes or listeners from the context of `setup`";
    for (uint32_t i = 0; i < child->heirs.len; i++)
        if (child->heirs.items[i]->passage->template != passage->template)
            return "a component that extends it has another template";
    if (has_whole(passage, true) && keeps_listened_events(arena, child) != FACT_NO)
        return "a declared event is left out of `$attrs`, so its listeners would not be passed on";
    return NULL;
}

/* ---- Edits ---- */

static void set_code(const Forwarding *forwarding, const Attribute *attribute, Str before, Str after) {
    Str quote = attribute->quote == DUOVUE_UNQUOTED ? STR("\"") : STR("");
    Span span = document_code(forwarding->template, attribute)->span;
    if (quote.len || document_code(forwarding->template, attribute)->flags & JS_PARENTHESIZED) span = attribute->value;
    change_wrap(forwarding->change, forwarding->template, span, STR_CAT(forwarding->arena, quote, before),
                STR_CAT(forwarding->arena, after, quote));
}

static Refusal give_to_root(const Forwarding *forwarding, const Node *root, Str name) {
    Arena *arena = forwarding->arena;
    Str key = STR_CAT(arena, STR(":"), name), value = STR_CAT(arena, STR("$attrs."), name);
    const Attribute *bound = markup_attribute(root, key), *fixed = markup_attribute(root, name);
    const JsNode *code = document_code(forwarding->template, bound);
    if (!bound) {
        change_add_attribute(forwarding->change, forwarding->template, root,
                             STR_CAT(arena, key, STR("=\""), value, STR("\"")));
        return NULL;
    }
    /* The parent's style wins only if it comes last. */
    if (!code || bound->namesake || (code->kind == JS_BINARY && code->op == JS_OP_BIT_OR) ||
        (STR_IS(name, "style") && fixed && fixed > bound))
        return "the root's own class or style is written in a form that cannot be added to";
    if (code->kind == JS_ARRAY && code->first && bound->quote != DUOVUE_UNQUOTED) {
        Span last = change_operand_span(forwarding->template, code->last);
        Str format = CHANGE_CODE(forwarding->change, forwarding->template, last.start,
                                 starts_line(forwarding->template->text, last.start) ? ",\n%0" : ", %0", value);
        change_insert(forwarding->change, forwarding->template, last.end, format);
    } else {
        set_code(forwarding, bound, STR("["), STR_CAT(arena, STR(", "), value, STR("]")));
    }
    return NULL;
}

/* `kept` are the tags that still get all of `$attrs`. */
static Refusal give_class_to_roots(const Forwarding *forwarding, const Reach *kept) {
    const Passage *passage = forwarding->passage;
    Refusal refusal = NULL;
    for (uint32_t i = 0; i < passage->roots.len && !refusal; i++) {
        const Node *root = passage->roots.items[i];
        if (reach_has(kept, root)) continue;
        bool is_own = passage->inherits == FACT_NO && !reach_has(&passage->bound, root);
        if (!is_own || !reach_has(&passage->reach[CARGO_CLASS], root))
            refusal = give_to_root(forwarding, root, STR("class"));
        if (!refusal && (!is_own || !reach_has(&passage->reach[CARGO_STYLE], root)))
            refusal = give_to_root(forwarding, root, STR("style"));
    }
    return refusal;
}

/* Under Vue 2 a tag's own listener runs before the parent's. Under Vue 3 they run in the order that they are written.
 */
static void put_own_listeners_first(const Forwarding *forwarding, const Node *tag) {
    const Document *template = forwarding->template;
    const Attribute *object = ATTRIBUTE(tag, "v-bind");
    for (const Attribute *own = object; own && own < tag->attributes + tag->attribute_count; own++) {
        if (!STR_STARTS(own->key, "@") ||
            parents_may_give(forwarding->arena, forwarding->child, GIFT_LISTENER, str_from(own->key, 1)) == FACT_NO)
            continue;
        change_copy(forwarding->change, template, object->span.start, own->span);
        change_insert(forwarding->change, template, object->span.start,
                      separator_before(forwarding->change, template, object));
        change_erase_attribute(forwarding->change, template, own);
    }
}

static Refusal rewrite_plainly(const Forwarding *forwarding) {
    const Passage *passage = forwarding->passage;
    bool gets_class = parents_may_give(forwarding->arena, forwarding->child, GIFT_CLASS, STR_NONE) != FACT_NO;
    for (uint32_t i = 0; i < passage->handovers.len; i++) {
        const Handover *handover = &passage->handovers.items[i];
        if (!handover->is_whole) continue;
        if (handover->is_listeners) {
            change_erase_attribute(forwarding->change, handover->document, handover->attribute);
            put_own_listeners_first(forwarding, handover->tag);
        } else if (gets_class && !passage_has_root(passage, handover->tag)) {
            set_code(forwarding, handover->attribute, STR("{ ..."), STR(", class: null, style: null }"));
        }
    }
    return gets_class && passage->inherits == FACT_NO ? give_class_to_roots(forwarding, &passage->bound) : NULL;
}

/* `node` is where it is called. */
static Refusal use_helper(const Forwarding *forwarding, const Helper *helper, const Document *document,
                          const JsNode *node) {
    Str name;
    Refusal refusal = reach_helper(forwarding->change, document, node, helper, &name);
    return refusal || str_equal(name, str_of(helper->name)) ? refusal : "the helper's name is taken";
}

static Refusal split(const Forwarding *forwarding, const Handover *handover) {
    const Helper *helper = handover->is_listeners ? &HELPER_LISTENERS_IN : &HELPER_ATTRIBUTES_IN;
    const JsNode *access = handover->access;
    const Attribute *holder = attribute_of_code(handover->document, access, NULL);
    bool is_target = js_is_written(access) || (holder && STR_STARTS(holder->key, "v-model"));
    if (access->flags & JS_COMPUTED || is_target) return NO_REWRITE;
    change_wrap(forwarding->change, handover->document, access->span,
                STR_CAT(forwarding->arena, str_of(helper->name), STR("(")), STR(")"));
    if (handover->is_listeners)
        change_replace(forwarding->change, handover->document, access_name_span(access), STR("$attrs"));
    return use_helper(forwarding, helper, handover->document, access);
}

static Refusal bind_on_roots(const Forwarding *forwarding, Str directive, const Helper *helper, const Reach *bound) {
    const NodeVec *roots = &forwarding->passage->roots;
    for (uint32_t i = 0; i < roots->len; i++) {
        if (reach_has(bound, roots->items[i])) continue;
        if (markup_attribute(roots->items[i], directive)) return "the root already binds another object";
        change_add_attribute(
            forwarding->change, forwarding->template, roots->items[i],
            STR_CAT(forwarding->arena, directive, STR("=\""), str_of(helper->name), STR("($attrs)\"")));
    }
    Str *name = ARENA_NEW(forwarding->arena, Str);
    *name = change_use_helper(forwarding->change, forwarding->child->document, helper);
    if (!str_equal(*name, str_of(helper->name))) return "the helper's name is taken";
    if (forwarding->child->document->program.setup.root) return NULL;
    return change_add_option(forwarding->change, forwarding->child, STR("methods"), OPTION_IN_OBJECT, "%0", name);
}

static Refusal stop_inheriting(const Forwarding *forwarding) {
    const Component *owner = NULL;
    const JsNode *entry = component_option(forwarding->child, STR("inheritAttrs"), &owner);
    if (entry && owner == forwarding->child) {
        change_replace(forwarding->change, owner->document, script_entry_value(entry)->span, STR("false"));
        return NULL;
    }
    return change_add_option(forwarding->change, forwarding->child, STR("inheritAttrs"), OPTION_WHOLE,
                             "inheritAttrs: false", NULL);
}

static Refusal rewrite_with_helpers(const Forwarding *forwarding, bool has_natives) {
    const Passage *passage = forwarding->passage;
    bool forwards = has_whole(passage, true), inherits = passage->inherits == FACT_YES;
    if (forwards && inherits && has_natives && !is_within(&passage->roots, &passage->forwarded))
        return "a parent has a `.native` listener, which would be passed on with the others";
    Refusal refusal = NULL;
    for (uint32_t i = 0; i < passage->handovers.len && !refusal; i++) {
        const Handover *handover = &passage->handovers.items[i];
        bool is_done = forwarding->skips_mixin && handover->document->host != forwarding->child->document;
        if (handover->is_whole && !is_done) refusal = split(forwarding, handover);
    }
    if (!refusal && inherits && !forwards) return NULL;
    if (!refusal) refusal = give_class_to_roots(forwarding, &(Reach){0});
    if (!refusal && inherits) refusal = stop_inheriting(forwarding);
    if (!refusal && inherits)
        refusal = bind_on_roots(forwarding, STR("v-bind"), &HELPER_ATTRIBUTES_IN, &passage->bound);
    if (refusal || forwards || !has_natives) return refusal;
    /* What is not declared then goes to the root, as `.native` listeners did. */
    refusal = bind_on_roots(forwarding, STR("v-on"), &HELPER_LISTENERS_IN, &(Reach){0});
    return refusal ? refusal : declare_events(forwarding->change, forwarding->child, STR_NONE);
}

/* The mixin whose script passes on the component's listeners, or NULL. It may be the component itself. */
static const Component *forwarding_mixin(const Component *child) {
    if (!child->passage->template) return child->heirs.len ? child : NULL;
    for (uint32_t i = 0; i < child->passage->handovers.len; i++) {
        const Handover *handover = &child->passage->handovers.items[i];
        if (!handover->is_whole || !handover->is_listeners || handover->document->host == child->document) continue;
        for (uint32_t j = 0; j < child->parts.len; j++) {
            const Component *part = child->parts.items[j];
            if (part->document == handover->document &&
                part->definition == definition_around(&part->document->program, handover->access))
                return part;
        }
    }
    return NULL;
}

/* The mixin's code serves all that use it, so they change together. */
static Refusal mend_heirs(Change *change, const Component *mixin) {
    Arena *arena = change_arena(change);
    if (mixin->template || mixin->document->links->components.len > 1)
        return "a mixin passes on `$attrs` or `$listeners` too";
    bool skips_mixin = false;
    for (uint32_t i = 0; i < mixin->heirs.len; i++) {
        const Component *heir = mixin->heirs.items[i];
        if (!heir->passage->template && heir->heirs.len) continue;
        Forwarding forwarding = {change, arena, heir, heir->passage, heir->passage->template, skips_mixin};
        Refusal refusal = obstacle_in(arena, heir, mixin);
        if (!refusal && forwarding_mixin(heir) != mixin) refusal = NO_REWRITE;
        if (!refusal)
            refusal =
                rewrite_with_helpers(&forwarding, parents_may_give(arena, heir, GIFT_NATIVE, STR_NONE) == FACT_YES);
        if (refusal) return refusal;
        skips_mixin = true;
    }
    return skips_mixin ? NULL : NO_REWRITE;
}

Refusal mend_forwarding(Change *change, const Component *child) {
    if (!child) return CHILD_IS_UNKNOWN;
    if (change_options(change)->both) return NOT_UNDER_VUE2;
    const Component *mixin = forwarding_mixin(child);
    if (change_is_shared(change, &HELPER_ATTRIBUTES_IN, mixin ? mixin : child)) return NULL;
    if (mixin) return mend_heirs(change, mixin);
    Arena *arena = change_arena(change);
    Refusal obstacle = obstacle_in(arena, child, NULL);
    if (obstacle) return obstacle;
    const Passage *passage = child->passage;
    Forwarding forwarding = {change, arena, child, passage, passage->template, false};
    bool has_natives = parents_may_give(arena, child, GIFT_NATIVE, STR_NONE) == FACT_YES;
    bool natives_stray =
        has_natives && !is_same_reach(&passage->reach[CARGO_LISTENERS], &(Reach){.tags = passage->roots});
    bool is_plain =
        has_whole(passage, true) ? listeners_travel_with_attrs(arena, child) : are_all_plain(passage) && !natives_stray;
    return is_plain ? rewrite_plainly(&forwarding) : rewrite_with_helpers(&forwarding, has_natives);
}
