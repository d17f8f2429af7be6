#include "backend-vue3/parse/element_kind.h"

#include "backend-vue3/nodes.h"
#include "core/html/elements.h"

static const Str SVG_HTML_HOSTS[] = {STR_INIT("foreignObject"), STR_INIT("desc"), STR_INIT("title")};
static const Str MATH_TEXT_HOSTS[] = {STR_INIT("mi"), STR_INIT("mo"), STR_INIT("mn"), STR_INIT("ms"),
                                      STR_INIT("mtext")};

static bool has_attribute(const Vue3Element *element, Str name, bool (*accepts)(Str value)) {
    if (!vue3_has(element, VUE3_ATTRIBUTE)) return false;
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE && str_equal(prop->name, name) && accepts(prop->value)) return true;
    }
    return false;
}

static bool is_html_encoding(Str value) { return STR_IS(value, "text/html") || STR_IS(value, "application/xhtml+xml"); }
static bool names_component(Str value) { return STR_STARTS(value, "vue:"); }

Vue3Namespace vue3_content_namespace(const Vue3Element *element) {
    if (element->ns == VUE3_SVG) return STR_IN(element->tag, SVG_HTML_HOSTS) ? VUE3_HTML : VUE3_SVG;
    if (element->ns == VUE3_HTML || STR_IN(element->tag, MATH_TEXT_HOSTS)) return VUE3_HTML;
    bool holds_html =
        STR_IS(element->tag, "annotation-xml") && has_attribute(element, STR("encoding"), is_html_encoding);
    return holds_html ? VUE3_HTML : VUE3_MATH_ML;
}

Vue3Namespace vue3_element_namespace(Str tag, const Vue3Element *parent, Vue3Namespace inherited) {
    if (parent && parent->ns == VUE3_MATH_ML) {
        if (STR_IS(parent->tag, "annotation-xml") && STR_IS(tag, "svg")) return VUE3_SVG;
        if (STR_IN(parent->tag, MATH_TEXT_HOSTS) && (STR_IS(tag, "mglyph") || STR_IS(tag, "malignmark")))
            return VUE3_MATH_ML;
    }
    if (inherited != VUE3_HTML) return inherited;
    return STR_IS(tag, "svg") ? VUE3_SVG : STR_IS(tag, "math") ? VUE3_MATH_ML : VUE3_HTML;
}

Vue3TagType vue3_tag_type(const Vue3Context *context, const Vue3Element *element, uint32_t traits) {
    const uint32_t structural = VUE3_BRANCH_BITS | VUE3_BIT(VUE3_V_FOR) | VUE3_BIT(VUE3_V_SLOT);
    if (STR_IS(element->tag, "slot")) return VUE3_SLOT_OUTLET;
    if (element->prop_kinds & structural && STR_IS(element->tag, "template")) return VUE3_TEMPLATE;
    if (vue3_is_custom_element(context, element->tag)) return VUE3_PLAIN;
    bool native = traits & ELEMENT_VUE3_NATIVE && !has_attribute(element, STR("is"), names_component);
    return native ? VUE3_PLAIN : VUE3_COMPONENT;
}

/* Only the first two letters have to be in lower case. */
Vue3ContentKind vue3_content_kind(Str tag) {
    if (tag.len < strlen("style") || !ascii_is_lower(tag.ptr[1])) return VUE3_MARKUP_CONTENT;
    if (tag.ptr[0] == 's' && (str_equal_ascii_nocase(tag, STR("script")) || str_equal_ascii_nocase(tag, STR("style"))))
        return VUE3_RAW_CONTENT;
    if (tag.ptr[0] == 't' &&
        (str_equal_ascii_nocase(tag, STR("textarea")) || str_equal_ascii_nocase(tag, STR("title"))))
        return VUE3_ESCAPABLE_CONTENT;
    return VUE3_MARKUP_CONTENT;
}
