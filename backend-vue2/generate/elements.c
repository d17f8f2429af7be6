/* Elements, text, and what goes around an element: static trees, v-once, v-for and v-if. */
#include "backend-vue2/generate/generator.h"
#include "backend-vue2/ssr/ssr.h"

static const Problem ONCE_IN_UNKEYED_LOOP = {"v-once-in-unkeyed-v-for", DUOVUE_NO_CODE,
                                             "v-once inside v-for needs a key on the element that has the v-for",
                                             false};
static const Problem UNKEYED_COMPONENTS = {"unkeyed-component-list", DUOVUE_NO_CODE,
                                           "give <{}> a key, so that each item of the v-for keeps its own state", true};

Str vue2_cut_output(Buf *out, size_t start) {
    Str code = str_copy(out->arena, str_from(buf_str(out), start));
    out->len = start;
    return code;
}

void vue2_escape_line_separators(Buf *out, size_t start) {
    Str code = buf_str(out);
    size_t at = str_find_byte(code, '\xE2', start);
    while (at != STR_NOT_FOUND && !vue2_line_break_at(code, at)) at = str_find_byte(code, '\xE2', at + 1);
    if (at == STR_NOT_FOUND) return;

    Str rest = vue2_cut_output(out, at);
    for (size_t i = 0; i < rest.len; i++) {
        if (vue2_line_break_at(rest, i) > 1) {
            i += 2;
            buf_put(out, rest.ptr[i] == '\xA8' ? STR("\\u2028") : STR("\\u2029"));
        } else {
            buf_put_char(out, rest.ptr[i]);
        }
    }
}

static void put_text(Buf *out, const Vue2Text *text, bool knows_comments) {
    bool is_comment = text->node.is_comment && knows_comments;
    buf_put(out, is_comment ? STR("_e(") : STR("_v("));
    size_t start = out->len;
    if (text->part_count) {
        vue2_put_text_expression(out, text);
    } else {
        buf_put_json(out, text->text);
        if (!is_comment) vue2_escape_line_separators(out, start);
    }
    buf_put_char(out, ')');
}

/* ---- Children ---- */

typedef enum { FLATTEN_NOTHING, FLATTEN_ONE_LEVEL, FLATTEN_FULLY } Flattening;

static Flattening flattening_for(const Vue2Element *element) {
    if (element->loop || element->tag_id == VUE2_TAG_TEMPLATE || element->tag_id == VUE2_TAG_SLOT) return FLATTEN_FULLY;
    /* If it turns out to be functional, it can give several nodes. */
    return vue2_maybe_component(element) ? FLATTEN_ONE_LEVEL : FLATTEN_NOTHING;
}

static Flattening widen_flattening(Flattening flattening, const Vue2Element *element) {
    uint32_t count = element->branches.len ? element->branches.len : 1;
    for (uint32_t i = 0; i < count; i++) {
        Flattening needed = flattening_for(i ? element->branches.items[i].element : element);
        if (needed > flattening) flattening = needed;
    }
    return flattening;
}

void vue2_emit_children(Vue2Generator *generator, const Vue2Element *element, Vue2Emitter *emit_child, bool with_hint) {
    Buf *out = &generator->out;
    Vue2Element *only = element->children.len == 1 ? vue2_element(element->children.items[0]) : NULL;
    vue2_descend(generator);
    if (only && vue2_loops(only) && only->tag_id != VUE2_TAG_TEMPLATE && only->tag_id != VUE2_TAG_SLOT) {
        emit_child(generator, only);
        vue2_ascend(generator);
        if (with_hint) buf_put(out, vue2_maybe_component(only) ? STR(",1") : STR(",0"));
        return;
    }

    Flattening flattening = FLATTEN_NOTHING;
    for (uint32_t i = 0; i < element->children.len; i++) {
        buf_put_char(out, i ? ',' : '[');
        Vue2Element *child = vue2_element(element->children.items[i]);
        if (child) {
            flattening = widen_flattening(flattening, child);
            emit_child(generator, child);
        } else {
            /* Vue's server generator takes a comment outside a string for text. */
            put_text(out, vue2_text(element->children.items[i]), emit_child == vue2_emit_element);
        }
    }
    buf_put_char(out, ']');
    vue2_ascend(generator);
    if (with_hint && flattening) buf_put(out, flattening == FLATTEN_FULLY ? STR(",2") : STR(",1"));
}

/* ---- What goes around an element ---- */

void vue2_emit_loop(Vue2Generator *generator, Vue2Element *element, Vue2Emitter *emit_body, Str helper) {
    Buf *out = &generator->out;
    const Vue2For *loop = element->loop;
    if (vue2_maybe_component(element) && element->tag_id != VUE2_TAG_SLOT && element->tag_id != VUE2_TAG_TEMPLATE &&
        !element->key)
        REPORT(generator->compilation, &UNKEYED_COMPONENTS, vue2_attribute_place(element, VUE2_ATTR_V_FOR),
               element->tag);
    element->emitted |= VUE2_DID_FOR;
    VUE2_PUT(out, helper, STR("(("), loop->list, STR("),function("), loop->alias);
    if (loop->iterator1.len) VUE2_PUT(out, STR(","), loop->iterator1);
    if (loop->iterator2.len) VUE2_PUT(out, STR(","), loop->iterator2);
    BUF_PUT(out, "){return ");
    emit_body(generator, element);
    BUF_PUT(out, "})");
}

void vue2_emit_branches(Vue2Generator *generator, Vue2Element *element, Vue2Emitter *emit_branch, Str otherwise) {
    Buf *out = &generator->out;
    element->emitted |= VUE2_DID_IF;
    for (uint32_t i = 0; i < element->branches.len; i++) {
        const Vue2Branch *branch = &element->branches.items[i];
        if (!vue2_has(branch->condition)) {
            emit_branch(generator, branch->element);
            return;
        }
        VUE2_PUT(out, STR("("), branch->condition.text, STR(")?"));
        emit_branch(generator, branch->element);
        buf_put_char(out, ':');
    }
    buf_put(out, otherwise);
}

static void emit_function_body(Vue2Generator *generator, Vue2Element *element, Vue2Emitter *emit) {
    BUF_PUT(&generator->out, "with(this){return ");
    if (element)
        emit(generator, element);
    else
        BUF_PUT(&generator->out, "_c(\"div\")");
    buf_put_char(&generator->out, '}');
}

/* A static tree inside this one is finished first, and so gets the lower number. */
static void emit_static(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    Vue2Unit *unit = &generator->unit;
    bool was_in_pre = unit->in_pre;
    size_t start = out->len;
    element->emitted |= VUE2_DID_STATIC;
    unit->in_pre |= element->pre;
    emit_function_body(generator, element, vue2_emit_element);
    unit->in_pre = was_in_pre;
    VEC_PUSH(out->arena, &unit->static_renders, vue2_cut_output(out, start));

    BUF_PUT(out, "_m(");
    buf_put_int(out, unit->static_renders.len - 1);
    buf_put(out, element->static_in_for ? STR(",true)") : STR(")"));
}

static void emit_once_in_loop(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    const Vue2Element *looped = element->parent;
    while (looped && !vue2_loops(looped)) looped = looped->parent;
    if (!looped || !looped->key) {
        report(generator->compilation, &ONCE_IN_UNKEYED_LOOP, vue2_attribute_place(element, VUE2_ATTR_V_ONCE));
        vue2_emit_element(generator, element);
        return;
    }
    BUF_PUT(out, "_o(");
    vue2_emit_element(generator, element);
    buf_put_char(out, ',');
    buf_put_int(out, generator->unit.once_count++);
    buf_put_char(out, ',');
    vue2_put_value(out, *looped->key);
    buf_put_char(out, ')');
}

static Vue2Emitter emit_vnode_branch;

static void emit_once(Vue2Generator *generator, Vue2Element *element) {
    element->emitted |= VUE2_DID_ONCE;
    if (vue2_condition_pending(element))
        vue2_emit_branches(generator, element, emit_vnode_branch, STR("_e()"));
    else if (element->static_in_for)
        emit_once_in_loop(generator, element);
    else
        emit_static(generator, element);
}

static void emit_vnode_branch(Vue2Generator *generator, Vue2Element *element) {
    if (element->once)
        emit_once(generator, element);
    else
        vue2_emit_element(generator, element);
}

/* ---- The element itself ---- */

/* The <script setup> variable that holds the component, or nothing. */
static Str setup_component(Compilation *compilation, Str tag) {
    static const duovue_binding_kind KINDS_BY_PREFERENCE[] = {
        DUOVUE_BINDING_SETUP_CONST, DUOVUE_BINDING_SETUP_REACTIVE_CONST, DUOVUE_BINDING_SETUP_LET,
        DUOVUE_BINDING_SETUP_REF, DUOVUE_BINDING_SETUP_MAYBE_REF};
    if (!vue2_uses_setup(compilation->options)) return STR_NONE;
    Str camel = str_camelize(compilation->arena, tag);
    const duovue_binding *spellings[] = {compilation_binding(compilation, tag), compilation_binding(compilation, camel),
                                         compilation_binding(compilation, str_capitalize(compilation->arena, camel))};
    for (size_t kind = 0; kind < COUNT_OF(KINDS_BY_PREFERENCE); kind++)
        for (size_t i = 0; i < COUNT_OF(spellings); i++)
            if (spellings[i] && spellings[i]->kind == KINDS_BY_PREFERENCE[kind]) return spellings[i]->name;
    return STR_NONE;
}

static void emit_children_argument(Vue2Generator *generator, const Vue2Element *element) {
    if (!element->children.len || element->inline_template) return;
    buf_put_char(&generator->out, ',');
    vue2_emit_children(generator, element, vue2_emit_element, true);
}

static void emit_dynamic_component(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    BUF_PUT(out, "_c(");
    vue2_put_value(out, *element->component);
    buf_put_char(out, ',');
    if (vue2_has_scoped_slots(element)) {
        /* Here Vue numbers the children's static trees before those of the slots. */
        size_t start = out->len;
        emit_children_argument(generator, element);
        Str children = vue2_cut_output(out, start);
        vue2_emit_data(generator, element);
        buf_put(out, children);
    } else {
        vue2_emit_data(generator, element);
        emit_children_argument(generator, element);
    }
    buf_put_char(out, ')');
}

static void emit_vnode(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    Str variable = element->reserved ? STR_NONE : setup_component(generator->compilation, element->tag);
    if (variable.len)
        VUE2_PUT(out, STR("_c("), variable);
    else
        VUE2_PUT(out, STR("_c('"), element->tag, STR("'"));
    if (!element->plain || (element->pre && !element->reserved)) {
        buf_put_char(out, ',');
        vue2_emit_data(generator, element);
    }
    emit_children_argument(generator, element);
    buf_put_char(out, ')');
}

static void emit_fragment(Vue2Generator *generator, const Vue2Element *element) {
    if (element->children.len)
        vue2_emit_children(generator, element, vue2_emit_element, false);
    else
        BUF_PUT(&generator->out, "void 0");
}

void vue2_emit_element(Vue2Generator *generator, Vue2Element *element) {
    if (element->parent) element->pre |= element->parent->pre;
    if (element->static_root && !(element->emitted & VUE2_DID_STATIC))
        emit_static(generator, element);
    else if (element->once && !(element->emitted & VUE2_DID_ONCE))
        emit_once(generator, element);
    else if (vue2_loop_pending(element))
        vue2_emit_loop(generator, element, vue2_emit_element, STR("_l"));
    else if (vue2_condition_pending(element))
        vue2_emit_branches(generator, element, emit_vnode_branch, STR("_e()"));
    else if (vue2_is_bare_template(element) && !generator->unit.in_pre)
        emit_fragment(generator, element);
    else if (element->tag_id == VUE2_TAG_SLOT)
        vue2_emit_outlet(generator, element);
    else if (element->component)
        emit_dynamic_component(generator, element);
    else
        emit_vnode(generator, element);
}

void vue2_emit_render(Vue2Generator *generator, Vue2Element *root) {
    if (root && root->tag_id == VUE2_TAG_SCRIPT)
        BUF_PUT(&generator->out, "with(this){return null}");
    else
        emit_function_body(generator, root, vue2_emit_element);
}

Vue2Code vue2_generate(Compilation *compilation, Vue2Element *root, bool ssr) {
    size_t expected = compilation->source.len + compilation->source.len / 2 + 256;
    Vue2Generator generator = {.out = buf_new(compilation->arena, expected),
                               .compilation = compilation,
                               .marks_pieces = compilation->options->target == DUOVUE_VUE2_MODULE};
    if (ssr)
        emit_function_body(&generator, root, vue2_emit_ssr_element);
    else
        vue2_emit_render(&generator, root);
    return (Vue2Code){buf_finish(&generator.out), generator.unit.static_renders};
}
