#include "tools/migrate/rules/script/instance/members.h"

const Helper IS_WRAPPER = {
    .name = "isWrapper",
    .code = "// The components that Vue 2 did not count as parents or children.\n"
            "function isWrapper({ name, " WAS_FUNCTIONAL " }) {\n"
            "\treturn " WAS_FUNCTIONAL
            " || ['BaseTransition', 'KeepAlive', 'AsyncComponentWrapper', 'RouterView'].includes(name);\n"
            "}",
};

bool deals_with_vue(const Document *document) {
    const Program *program = &document->program;
    for (uint32_t i = 0; i < program->imports.len; i++)
        if (STR_IS(program->imports.items[i].specifier, "vue")) return true;
    for (uint32_t i = 0; i < document->links->components.len; i++)
        if (document->links->components.items[i]->is_vue == FACT_YES) return true;
    return false;
}

Refusal reach_helper(Change *change, const Document *document, const JsNode *node, const Helper *helper, Str *name) {
    const Component *component = document->links->component;
    if (!program_in_template(&document->program, node)) {
        *name = change_use_helper(change, document, helper);
        return NULL;
    }
    if (!component || document->is_functional) return "the template has no instance to give the helper to";
    *name = str_of(helper->name);
    Str local = change_use_helper(change, component->document, helper);
    if (!str_equal(local, *name)) return "the helper's name is taken";
    if (component->document->program.setup.root) return NULL;
    const Component *owner = NULL;
    const Member *method = component_member(component, MEMBER_METHOD, *name, &owner);
    if (method)
        return is_helper(change_arena(change), owner->document, method->value, helper) ? NULL
                                                                                       : "the helper's name is taken";
    return change_add_option(change, component, STR("methods"), OPTION_IN_OBJECT, "%0", name);
}

void pass_receiver(Change *change, const Document *document, const JsNode *access, Str name, uint32_t end, Str ending) {
    Arena *arena = change_arena(change);
    if (access->kind == JS_IDENTIFIER) {
        change_replace(change, document, (Span){access->span.start, end}, STR_CAT(arena, name, STR("(this"), ending));
        return;
    }
    Span object = change_operand_span(document, access->first);
    change_wrap(change, document, (Span){object.start, object.end}, STR_CAT(arena, name, STR("(")), STR_NONE);
    change_replace(change, document, (Span){object.end, end}, ending);
}
