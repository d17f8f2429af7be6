/* An expression that needs a parameter or a loop's variable stops at it. It is then worked out again for each value
 * that the loop or the callers give. */
#include "tools/migrate/project/evaluate.h"

#include "core/base/buf.h"

enum { DEEPEST = 32, MOST_BINDERS = 4, MOST_STEPS = 1 << 18 };

/* The values of a function's parameters, or of a loop's variable. */
typedef struct Frame Frame;
struct Frame {
    const JsNode *binder;
    Value values[3];
    const Frame *outer;
};

typedef struct {
    Graph *graph;
    Arena *arena;
    const Frame *frame;
    Origin needed; /* the function or loop that was missed first */
    int depth, steps;
} Evaluation;

typedef VEC(Origin) OriginVec;

static Value value_of(Evaluation *run, const Document *document, const JsNode *node);
static RowVec rows_of(Evaluation *run, Value table, bool *is_whole);

static bool may_step(Evaluation *run) { return run->depth < DEEPEST && ++run->steps < MOST_STEPS; }

static Value table_of(Arena *arena, RowVec rows) {
    RowVec *kept = ARENA_NEW(arena, RowVec);
    *kept = rows;
    return (Value){.rows = kept};
}

/* The same for an entry of a table or an argument, which hands the value on. */
static Value handed_value(Evaluation *run, const Document *document, const JsNode *node) {
    Value value = value_of(run, document, node);
    if (!value.source.node) value.source = (Origin){document, .node = js_unwrap(node)};
    return value;
}

static Value value_at(Evaluation *run, Origin origin) {
    if (!origin.node) return (Value){.origin = origin};
    return value_of(run, origin.document, origin.node);
}

/* ---- Tables ---- */

static void add_rows(Evaluation *run, RowVec *rows, Value table, bool *is_whole) {
    RowVec more = rows_of(run, table, is_whole);
    for (uint32_t i = 0; i < more.len && may_step(run); i++) VEC_PUSH(run->arena, rows, more.items[i]);
}

static void add_exports(Evaluation *run, RowVec *rows, const Document *module, const Map *names) {
    for (uint32_t i = 0; i < names->len; i++) {
        Str name = names->items[i].key;
        VEC_PUSH(run->arena, rows, (Row){{.text = name}, value_at(run, project_export(run->arena, module, name))});
    }
}

static RowVec module_rows(Evaluation *run, const Document *module, bool *is_whole) {
    RowVec rows = {0};
    add_exports(run, &rows, module, &module->program.exports);
    add_exports(run, &rows, module, &module->links->starred);
    EACH_DOCUMENT(inner, module->links->inner_barrels) add_exports(run, &rows, module, &inner->links->starred);
    *is_whole &= !module->links->foreign_star.len;
    return rows;
}

static RowVec literal_rows(Evaluation *run, Origin literal, bool *is_whole) {
    RowVec rows = {0};
    JS_EACH(item, literal.node, JS_ROLE_ITEM) {
        if (item->kind == JS_SPREAD) {
            add_rows(run, &rows, value_of(run, literal.document, item->first), is_whole);
        } else if (literal.node->kind == JS_ARRAY) {
            VEC_PUSH(run->arena, &rows, (Row){.value = handed_value(run, literal.document, item)});
        } else {
            Value key = item->flags & JS_COMPUTED ? value_of(run, literal.document, js_child(item, JS_ROLE_KEY))
                                                  : (Value){.text = js_key_text(item)};
            *is_whole &= key.text.ptr != NULL;
            VEC_PUSH(run->arena, &rows, (Row){key, handed_value(run, literal.document, script_entry_value(item))});
        }
    }
    return rows;
}

static RowVec rows_of(Evaluation *run, Value table, bool *is_whole) {
    if (table.rows) return *table.rows;
    const Origin origin = table.origin;
    bool is_module = origin.document && !origin.node && STR_IS(origin.export, "*");
    bool is_literal = js_is(origin.node, JS_OBJECT) || js_is(origin.node, JS_ARRAY);
    if (!may_step(run) || (!is_module && !is_literal)) {
        *is_whole = false;
        return (RowVec){0};
    }
    run->depth++;
    RowVec rows = is_module ? module_rows(run, origin.document, is_whole) : literal_rows(run, origin, is_whole);
    run->depth--;
    for (uint32_t i = 0; i < rows.len; i++) {
        rows.items[i].key.entry = &rows.items[i].value;
        rows.items[i].key.table = origin_address(origin);
    }
    return rows;
}

static Value property_of(Evaluation *run, Value object, Value key) {
    if (key.entry && key.table == origin_address(object.origin)) return *key.entry;
    if (key.is_file_key && object.rows && key.origin.document)
        return (Value){key.origin, .is_loader = object.rows->len && object.rows->items[0].value.is_loader};
    if (object.is_file_key) return object;
    if (!key.text.ptr) return (Value){0};
    for (uint32_t i = object.rows ? object.rows->len : 0; i-- && may_step(run);)
        if (str_equal(object.rows->items[i].key.text, key.text)) return object.rows->items[i].value;
    if (STR_IS(key.text, "name") || STR_IS(key.text, "options")) {
        const Component *component = component_at(run->arena, object.origin);
        if (component) return STR_IS(key.text, "name") ? (Value){.text = component->name} : object;
    }
    const JsNode *entry = json_value(object.origin.node, key.text);
    return entry ? handed_value(run, object.origin.document, entry)
                 : value_at(run, project_member(run->arena, object.origin, key.text));
}

/* ---- Names ---- */

static size_t position_of(const JsNode *node) {
    size_t position = 0;
    for (const JsNode *other = js_child(node->parent, node->role); other != node; other = other->next) position++;
    return position;
}

static Value bound_by(Evaluation *run, const Document *document, const JsNode *binder, size_t position) {
    for (const Frame *frame = run->frame; frame; frame = frame->outer)
        if (frame->binder == binder) return position < COUNT_OF(frame->values) ? frame->values[position] : (Value){0};
    if (!run->needed.node) run->needed = (Origin){document, .node = binder};
    return (Value){0};
}

/* The value of a declared name, or of a pattern around it. */
static Value declared_value(Evaluation *run, const Document *document, const JsNode *target) {
    const JsNode *holder = target->parent;
    if (!may_step(run)) return (Value){0};
    if (target->role == JS_ROLE_PARAMETER) return bound_by(run, document, holder, position_of(target));
    if (holder->kind == JS_DECLARATOR) {
        const JsNode *loop = holder->parent->parent;
        if (loop->kind >= JS_FOR && loop->kind <= JS_FOR_OF && holder->parent->role == JS_ROLE_LEFT)
            return bound_by(run, document, loop, 0);
        if (js_name_of(target) && js_name_of(target)->is_reassigned) return (Value){0};
        return value_of(run, document, js_child(holder, JS_ROLE_VALUE));
    }
    if (holder->kind == JS_PROPERTY)
        return property_of(run, declared_value(run, document, holder->parent), (Value){.text = js_key_text(holder)});
    if (holder->kind != JS_ARRAY_PATTERN) return (Value){0};
    RowVec items = rows_of(run, declared_value(run, document, holder), &(bool){true});
    return position_of(target) < items.len ? items.items[position_of(target)].value : (Value){0};
}

static Value name_value(Evaluation *run, const Document *document, const JsNode *identifier) {
    const JsName *name = js_name_of(identifier);
    if (!name) return (Value){0};
    if (name->kind != JS_NAME_VARIABLE && name->kind != JS_NAME_PARAMETER) {
        Origin origin = project_origin(run->arena, document, identifier);
        return origin.node == identifier ? (Value){0} : value_at(run, origin);
    }
    return declared_value(run, document, name->declaration);
}

/* ---- Strings ---- */

/* Whatever a project does to a file's path to name a component, it nearly always keeps the name of the file. */
static Value name_of_file(Value key) {
    key.text = without_extension(file_name_of(key.text));
    if (STR_IS(key.text, "index") && key.origin.document) {
        Str folder = folder_of(key.origin.document->path);
        key.text = file_name_of(str_slice(folder, 0, folder.len - !!folder.len));
    }
    return key;
}

static Value joined(Evaluation *run, const Document *document, const JsNode *parts) {
    Value whole = {.text = STR("")};
    JS_EACH_CHILD(node, parts) {
        Value part = value_of(run, document, node);
        if (!part.text.ptr || whole.text.len + part.text.len > UINT8_MAX) return (Value){0};
        whole.text = STR_CAT(run->arena, whole.text, part.text);
    }
    return whole;
}

/* ---- Calls ---- */

static Value projected(Evaluation *run, Value table, Str part) {
    Arena *arena = run->arena;
    RowVec rows = rows_of(run, table, &(bool){true}), list = {0};
    for (uint32_t i = 0; i < rows.len && may_step(run); i++) {
        Value item = STR_IS(part, "keys") ? rows.items[i].key : rows.items[i].value;
        if (STR_IS(part, "entries")) {
            RowVec pair = {0};
            VEC_PUSH(arena, &pair, (Row){{.text = STR("0")}, rows.items[i].key});
            VEC_PUSH(arena, &pair, (Row){{.text = STR("1")}, item});
            item = table_of(arena, pair);
        }
        VEC_PUSH(arena, &list, (Row){.value = item});
    }
    return table_of(arena, list);
}

static Value merged(Evaluation *run, const Document *document, Value first, const JsNode *call) {
    RowVec rows = {0};
    bool is_whole = true;
    if (first.rows || first.origin.document) add_rows(run, &rows, first, &is_whole);
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) add_rows(run, &rows, value_of(run, document, argument), &is_whole);
    /* A row without a key says that there may be others. */
    if (!is_whole) VEC_PUSH(run->arena, &rows, (Row){0});
    return table_of(run->arena, rows);
}

static Value call_value(Evaluation *run, const Document *document, const JsNode *call) {
    static const Str PROJECTIONS[] = {STR_INIT("keys"), STR_INIT("values"), STR_INIT("entries")};
    static const Str CASES[] = {STR_INIT("kebabCase"),  STR_INIT("camelCase"),  STR_INIT("upperFirst"),
                                STR_INIT("pascalCase"), STR_INIT("capitalize"), STR_INIT("camelize"),
                                STR_INIT("hyphenate")};
    const RowVec *files = listed_files(run->graph, document, call);
    if (files) return (Value){.rows = files};
    Origin origin = project_origin(run->arena, document, call);
    if (origin.node != call) return value_at(run, origin);
    const JsNode *callee = js_unwrap(call->first);
    Str name = script_called(call);
    bool is_method = callee->kind == JS_MEMBER, is_static = is_method && JS_IS_NAMED(callee->first, "Object");
    Value receiver = value_of(run, document, is_method ? callee->first : callee);
    if ((is_static && STR_IS(name, "assign")) || (is_method && STR_IS(name, "concat") && !receiver.text.ptr))
        return merged(run, document, receiver, call);
    if (is_method && (STR_IS(name, "filter") || STR_IS(name, "sort")) && !receiver.is_file_key) return receiver;
    if (receiver.is_file_key) return name_of_file(receiver);
    Value argument = handed_value(run, document, script_argument(call));
    if (is_method && STR_IN(name, PROJECTIONS))
        return projected(run, script_argument(call) ? argument : receiver, name);
    if (argument.is_file_key) return receiver.rows ? property_of(run, receiver, argument) : name_of_file(argument);
    if (STR_IN(name, CASES) && argument.text.ptr) return (Value){.text = argument.text};
    if (STR_IS(name, "defineAsyncComponent") && js_is_function(argument.origin.node)) return (Value){.origin = origin};
    /* Vue.extend(component) in a loop stands for a different one each time. */
    if (call_wraps_component(call) && !component_at(run->arena, origin))
        return (Value){argument.origin, .source = argument.source};
    return (Value){.origin = origin};
}

static Value node_value(Evaluation *run, const Document *document, const JsNode *node) {
    Str text = js_string_value(run->arena, node);
    if (text.ptr || node->kind == JS_NUMBER) return (Value){.text = text.ptr ? text : node->text};
    switch (node->kind) {
    case JS_IDENTIFIER: return name_value(run, document, node);
    case JS_TEMPLATE: return joined(run, document, node);
    case JS_CALL: return call_value(run, document, node);
    case JS_MEMBER: {
        Value object = value_of(run, document, node->first);
        return property_of(run, object,
                           node->flags & JS_COMPUTED ? value_of(run, document, node->last)
                                                     : (Value){.text = js_key_text(node)});
    }
    case JS_BINARY: {
        if (node->op == JS_OP_ADD) return joined(run, document, node);
        if (node->op != JS_OP_OR && node->op != JS_OP_NULLISH) return (Value){0};
        Value left = value_of(run, document, node->first);
        bool is_known = left.text.len || left.rows || left.origin.document || left.origin.package.len;
        return is_known ? left : value_of(run, document, node->last);
    }
    default: return (Value){.origin = project_origin(run->arena, document, node)};
    }
}

static Value value_of(Evaluation *run, const Document *document, const JsNode *node) {
    if (!node || !may_step(run)) return (Value){0};
    node = js_unwrap(node);
    run->depth++;
    Value value = node_value(run, document, node);
    run->depth--;
    return value;
}

Value evaluate(Graph *graph, const Document *document, const JsNode *expression) {
    return value_of(&(Evaluation){graph, .arena = graph->arena}, document, expression);
}

RowVec evaluate_rows(Graph *graph, Value table, bool *is_whole) {
    return rows_of(&(Evaluation){graph, .arena = graph->arena}, table, is_whole ? is_whole : &(bool){true});
}

/* ---- Loops and callers ---- */

static void index_callers(Graph *graph) {
    Arena *arena = graph->arena;
    graph->has_callers = true;
    EACH_DOCUMENT(document, graph->documents) {
        if (document->links->is_test) continue;
        for (uint32_t i = 0; i < document->program.calls.len; i++) {
            const JsNode *call = document->program.calls.items[i];
            if (call->kind != JS_CALL || call->first->kind != JS_IDENTIFIER || !script_argument(call)) continue;
            const JsNode *function = project_origin(arena, document, call->first).node;
            if (!js_is_function(function)) continue;
            OriginVec *calls = address_get(&graph->callers, function);
            if (!calls) address_set(arena, &graph->callers, function, calls = ARENA_NEW(arena, OriginVec));
            VEC_PUSH(arena, calls, (Origin){document, .node = call});
        }
    }
}

/* The list of `for (let i = 0; i < list.length; i++)`, or of any other loop. */
static const JsNode *looped_over(const JsNode *loop) {
    if (loop->kind != JS_FOR) return js_child(loop, JS_ROLE_RIGHT);
    const JsNode *end = js_child(js_child(loop, JS_ROLE_TEST), JS_ROLE_RIGHT);
    return js_is(end, JS_MEMBER) && STR_IS(js_key_text(end), "length") ? end->first : NULL;
}

/* The list that a function is the callback of: a.forEach(f), a.map(f) or each(a, f). */
static const JsNode *iterated_by(const JsNode *function) {
    static const Str LOOPS[] = {STR_INIT("forEach"), STR_INIT("map"), STR_INIT("each"), STR_INIT("forIn"),
                                STR_INIT("forOwn")};
    const JsNode *call = function->parent;
    if (function->role != JS_ROLE_ARGUMENT || !STR_IN(script_called(call), LOOPS)) return NULL;
    if (script_argument(call) != function) return script_argument(call);
    return js_child(js_unwrap(call->first), JS_ROLE_OBJECT);
}

typedef struct Task Task;
struct Task {
    const Document *document;
    const JsNode *expressions[3];
    /* What to do with their values. */
    enum { KEEP_PAIR, LOOP_OVER, CALL_WITH } use;
    const JsNode *binder;
    const Task *then;
};

static void perform(Evaluation *run, const Task *task, RowVec *pairs, int binders);

static void perform_in(Evaluation *run, Frame frame, const Task *task, RowVec *pairs, int binders) {
    frame.outer = run->frame;
    run->frame = &frame;
    perform(run, task, pairs, binders);
    run->frame = frame.outer;
}

/* Finds the values of a binder, and takes the task up again with each. */
static void supply(Evaluation *run, Origin binder, const Task *task, RowVec *pairs, int binders) {
    const JsNode *list = js_is_function(binder.node) ? iterated_by(binder.node) : looped_over(binder.node);
    if (list) {
        perform(run, &(Task){binder.document, {list}, LOOP_OVER, binder.node, task}, pairs, binders);
        return;
    }
    if (!run->graph->has_callers) index_callers(run->graph);
    const OriginVec *calls = address_get(&run->graph->callers, binder.node);
    for (uint32_t i = 0; calls && i < calls->len && may_step(run); i++) {
        Task call = {calls->items[i].document, .use = CALL_WITH, binder.node, task};
        const JsNode *argument = script_argument(calls->items[i].node);
        for (size_t j = 0; argument && j < COUNT_OF(call.expressions); j++, argument = argument->next)
            if (project_is_vue(run->arena, call.document, argument) != FACT_YES) call.expressions[j] = argument;
        perform(run, &call, pairs, binders);
    }
}

static void perform(Evaluation *run, const Task *task, RowVec *pairs, int binders) {
    Frame frame = {.binder = task->binder};
    run->needed = (Origin){0};
    for (size_t i = 0; i < COUNT_OF(task->expressions); i++)
        frame.values[i] = handed_value(run, task->document, task->expressions[i]);
    uint32_t kept = pairs->len;
    if (run->needed.node && binders < MOST_BINDERS) supply(run, run->needed, task, pairs, binders + 1);
    if (pairs->len > kept) return;
    if (task->use == KEEP_PAIR) VEC_PUSH(run->arena, pairs, (Row){frame.values[0], frame.values[1]});
    if (task->use == CALL_WITH) perform_in(run, frame, task->then, pairs, binders);
    RowVec rows = task->use == LOOP_OVER ? rows_of(run, frame.values[0], &(bool){true}) : (RowVec){0};
    for (uint32_t i = 0; i < rows.len && may_step(run); i++) {
        Row row = rows.items[i];
        perform_in(
            run,
            (Frame){task->binder,
                    .values = {task->binder->kind == JS_FOR_IN || task->binder->kind == JS_FOR ? row.key : row.value,
                               row.key}},
            task->then, pairs, binders);
    }
}

RowVec evaluate_pairs(Graph *graph, const Document *document, const JsNode *key, const JsNode *value) {
    RowVec pairs = {0};
    perform(&(Evaluation){graph, .arena = graph->arena}, &(Task){document, .expressions = {key, value}}, &pairs, 0);
    return pairs;
}
