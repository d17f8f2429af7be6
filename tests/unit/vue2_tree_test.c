/* The tree that the comparison and the fixer read: what it holds, and where each part was written. */
#include "backend-vue2/syntax.h"
#include "backend-vue2/vue2.h"
#include "tests/unit/support/check.h"
#include "tools/library/compiler.h"

static const duovue_options CONDENSE = {.whitespace = DUOVUE_WHITESPACE_CONDENSE};

static const Vue2Element *analyze(void **state, Str source) {
    Compilation compilation = compiler_compilation(*state, source, &CONDENSE);
    return vue2_analyze(&compilation);
}

static const Vue2Element *child(const Vue2Element *element, uint32_t index) {
    assert_in_range(index, 0, element->children.len - 1);
    return vue2_element(element->children.items[index]);
}

static const Vue2Handler *handler_for(const Map *events, Str name) {
    const Vue2Event *event = map_get(events, name);
    assert_non_null(event);
    return event->first;
}

static void expansions_point_at_their_attribute(void **state) {
    Str source = STR("<div><input @input='log' v-model.trim='a.b'><x-a :is-open.sync='c'/></div>");
    const Vue2Element *root = analyze(state, source);

    const Vue2Element *input = child(root, 0);
    assert_text(input->dom_props.items[0].value.text, "(a.b)");
    assert_text(str_span(source, vue2_attribute_span(input->dom_props.items[0].value.source)), "v-model.trim='a.b'");
    const Vue2Handler *model = handler_for(&input->events, STR("input"));
    assert_int_equal(model->origin, VUE2_FROM_MODEL);
    assert_text(str_span(source, model->source->token.value), "a.b");
    assert_text(str_span(source, vue2_attribute_span(model->next->source)), "@input='log'");

    const Vue2Handler *sync = handler_for(&child(root, 1)->events, STR("update:isOpen"));
    assert_int_equal(sync->origin, VUE2_FROM_SYNC);
    assert_text(sync->code, "c=$event");
    assert_text(str_span(source, sync->source->token.name), ":is-open.sync");
}

static void elements_tell_how_they_end(void **state) {
    Str source = STR("<ul><li>a<li>b</li ><br></p><b>c</ul>");
    const Vue2Element *root = analyze(state, source);
    const Vue2Ending endings[] = {VUE2_END_IMPLIED, VUE2_END_TAG, VUE2_END_NONE, VUE2_END_STRAY, VUE2_END_MISSING};
    const Span end_tags[] = {{9, 9}, {14, 20}, {24, 24}, {24, 28}, {32, 32}};
    assert_int_equal(root->children.len, COUNT_OF(endings));
    for (uint32_t i = 0; i < COUNT_OF(endings); i++) {
        assert_int_equal(child(root, i)->ending, endings[i]);
        assert_memory_equal(&child(root, i)->end_tag, &end_tags[i], sizeof(Span));
    }
}

static void text_parts_are_found_in_the_source(void **state) {
    Str source = STR("<p>a &amp;\n   b {{ c   | d }}{{e}} f</p>");
    const Vue2Text *text = vue2_text(analyze(state, source)->children.items[0]);
    assert_int_equal(text->part_count, 4);
    assert_text(text->parts[0].text, "a & b ");
    assert_text(str_span(source, text->parts[0].span), "a &amp;\n   b ");
    assert_text(text->parts[1].text, "_f(\"d\")(c)");
    assert_text(str_span(source, text->parts[1].span), "{{ c   | d }}");
    assert_text(str_span(source, text->parts[2].span), "{{e}}");
    assert_text(str_span(source, text->parts[3].span), " f");
}

static void encoded_delimiters_give_the_whole_text(void **state) {
    Str source = STR("<p>{{ a }}&#123;{ b }}</p>");
    const Vue2Text *text = vue2_text(analyze(state, source)->children.items[0]);
    assert_int_equal(text->part_count, 2);
    for (uint32_t i = 0; i < 2; i++) assert_text(str_span(source, text->parts[i].span), "{{ a }}&#123;{ b }}");
}

static void filters_are_slices_of_the_expression(void **state) {
    Vue2Pipeline pipeline = vue2_split_filters(*state, STR(" a || '|' | b | c(d | e, /|/) "));
    assert_text(pipeline.input, "a || '|'");
    assert_int_equal(pipeline.filters.len, 2);
    assert_text(pipeline.filters.items[0].name, "b");
    assert_null(pipeline.filters.items[0].arguments.ptr);
    assert_text(pipeline.filters.items[1].name, "c");
    assert_text(pipeline.filters.items[1].arguments, "d | e, /|/)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMPILER_TEST(expansions_point_at_their_attribute), COMPILER_TEST(elements_tell_how_they_end),
        COMPILER_TEST(text_parts_are_found_in_the_source),  COMPILER_TEST(encoded_delimiters_give_the_whole_text),
        ARENA_TEST(filters_are_slices_of_the_expression),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
