/* Which DOM events can fire on an element. */
#include "tools/migrate/rules/interface/probe.h"

static bool takes_focus(const Node *tag) {
    return platform_tag(tag->tag) & TAG_CONTROL || IS_TAG(tag, "button") || IS_TAG(tag, "a") ||
           FIXED_OR_BOUND(tag, "tabindex") || FIXED_OR_BOUND(tag, "contenteditable");
}

static bool is_form_event(Str event) { return STR_IS(event, "submit") || STR_IS(event, "reset"); }

bool needs_source(const Probe *probe) { return probe->traits & EVENT_FROM_CONTROL || is_form_event(probe->event); }

static bool is_source(const Probe *probe, const Node *tag) {
    if (is_form_event(probe->event)) return IS_TAG(tag, "form");
    const Attribute *type = ATTRIBUTE(tag, "type");
    if (type && STR_IS(type->text, "hidden")) return false;
    if (probe->traits & EVENT_KEYBOARD || STR_STARTS(probe->event, "focus")) return takes_focus(tag);
    return (platform_tag(tag->tag) & TAG_CONTROL && !ATTRIBUTE(tag, "readonly")) ||
           FIXED_OR_BOUND(tag, "contenteditable");
}

/* A library's component holds a control only if it has a model. */
static Fact stranger_is_source(const Probe *probe, const Document *template, const Node *tag) {
    const LibraryTag *known = successor_of_tag(probe->arena, template, tag);
    if (!known) return FACT_UNKNOWN;
    Str receiver = library_marked(known->new_line, '>');
    if (is_form_event(probe->event)) return fact_of(STR_IS(receiver, "form") || library_has(known, STR("@submit")));
    if (platform_tag(receiver) & TAG_CONTROL) return FACT_YES;
    return probe->traits & EVENT_KEYBOARD || STR_STARTS(probe->event, "focus") || library_has(known, STR("model-value"))
               ? FACT_UNKNOWN
               : FACT_NO;
}

Fact holds_source(Probe *probe, const Document *template, const Node *top, int depth) {
    const NodeVec *nodes = &template->markup->nodes;
    Fact holds = FACT_NO;
    for (uint32_t i = top->index ? top->index - 1 : 0; i < nodes->len && holds != FACT_YES; i++) {
        const Node *tag = nodes->items[i];
        if (tag->index < top->index || tag->kind != NODE_ELEMENT) continue;
        if (tag->span.start >= top->span.end) break;
        if (is_spent(probe, depth)) return FACT_UNKNOWN;
        const Component *inner = tag_component(template, tag);
        const Document *inside = inner ? inner->passage->template : NULL;
        bool only_wraps = STR_STARTS(tag->tag, "transition") || IS_TAG(tag, "keep-alive");
        if (inside)
            holds = fact_or(holds, holds_source(probe, inside, &inside->markup->root, depth + 1));
        else if (IS_TAG(tag, "slot") && !depth)
            holds = FACT_UNKNOWN;
        else if (markup_is_component(tag) && !only_wraps)
            holds = fact_or(holds, stranger_is_source(probe, template, tag));
        else if (is_source(probe, tag))
            holds = FACT_YES;
    }
    return holds;
}

static bool is_of_special_element(Str event) {
    static const Str ANYWHERE[] = {STR_INIT("animation"),   STR_INIT("copy"),    STR_INIT("drag"),
                                   STR_INIT("drop"),        STR_INIT("pointer"), STR_INIT("scroll"),
                                   STR_INIT("selectstart"), STR_INIT("touch"),   STR_INIT("transition")};
    for (size_t i = 0; i < COUNT_OF(ANYWHERE); i++)
        if (str_starts_with(event, ANYWHERE[i])) return false;
    return true;
}

Fact fires_on_element(Probe *probe, const Document *template, const Node *tag) {
    static const Str SPECIAL[] = {STR_INIT("audio"), STR_INIT("details"), STR_INIT("dialog"), STR_INIT("iframe"),
                                  STR_INIT("img"),   STR_INIT("input"),   STR_INIT("object"), STR_INIT("video")};
    if (probe->traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    if (probe->traits & EVENT_ON_CONTROL) return fact_of(takes_focus(tag));
    if (needs_source(probe)) return holds_source(probe, template, tag, 0);
    if (!probe->traits || (is_of_special_element(probe->event) && !STR_IN(tag->tag, SPECIAL))) return FACT_NO;
    return tag_listener(probe->arena, tag, probe->event, NULL) ? FACT_YES : FACT_UNKNOWN;
}

Fact fires_on_stranger(const Probe *probe) {
    if (probe->traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    bool is_unlikely = !probe->traits || (probe->traits & EVENT_RARE && !is_form_event(probe->event) &&
                                          is_of_special_element(probe->event));
    return is_unlikely && probe->needs_evidence ? FACT_NO : FACT_UNKNOWN;
}
