/* Works out what an expression can be by following it back to its sources. What is taken from a value, such as
 * `.items[0].open`, travels along as a path until a source can answer it. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_INFERENCE_INFERENCE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_INFERENCE_INFERENCE_H

#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/values.h"

typedef enum {
    STEP_KEY,
    STEP_ITEM, /* of an array, or under a key that is not known */
    STEP_CALL,
    STEP_UNWRAP /* the value of a ref, or else the value itself */
} StepKind;

/* NULL is the value itself. */
typedef struct Step Step;
struct Step {
    StepKind kind;
    Str key;
    const Step *next;
};

#define KEY(name, rest) (&(Step){STEP_KEY, (name), (rest)})
#define STEP(kind, rest) (&(Step){(kind), STR_NONE, (rest)})

static inline bool step_is(const Step *path, StepKind kind) { return path && path->kind == kind; }
#define STEP_IS_KEY(path, literal) (step_is((path), STEP_KEY) && STR_IS((path)->key, literal))

static inline const Step *without_unwrap(const Step *path) {
    while (step_is(path, STEP_UNWRAP)) path = path->next;
    return path;
}

typedef struct {
    Values values;
    Instance instance;
} Known;

/* A variable or a member whose sources are being gathered. */
typedef struct Visit Visit;
struct Visit {
    const void *subject;
    const Step *path;
    const Visit *outer;
};

typedef struct {
    Arena *arena;
    const duovue_project *project; /* or NULL */
    const LooseCode *loose;        /* holds the nodes of a Site without a document */
    const Visit *visits;
    unsigned steps, depth;
    unsigned cycles;      /* how often a value was met among its own sources */
    bool asks_for_values; /* and not whether it is an instance */
} Inference;

/* ---- known.c ---- */

Known known_exactly(unsigned kinds);
/* No source at all. */
static inline Known known_nothing(void) { return known_exactly(0); }
/* What a path into data of which nothing is known gives. */
Known known_unknown(const Step *path);
/* The same for what a package or the platform makes, which is no instance. */
Known known_foreign(const Step *path);
Known known_either(Known a, Known b);
Known known_only(Known known, unsigned kinds);
/* For a source that may not count. */
Known known_perhaps(Known known);
/* A path into a value of those kinds. */
Known known_inside(unsigned kinds, const Step *path);
/* False when it is being visited already. Otherwise call inference_leave afterwards. */
bool inference_enter(Inference *inference, Visit *visit);
static inline void inference_leave(Inference *inference) { inference->visits = inference->visits->outer; }
/* Sources can fan out without end. False when the question has cost enough. */
bool inference_step(Inference *inference);
/* Leaves the next of that many sources only its share of the steps, so that a costly one does not hide the others.
 * Take the result off `steps` afterwards. */
unsigned inference_set_aside(Inference *inference, size_t sources);
/* As inference_step, for a quick look at each of many items. */
bool inference_afford(Inference *inference, size_t count);

/* ---- forms.c, calls.c, types.c ---- */

Known infer(Inference *inference, const Document *document, const JsNode *node, const Step *path);
Known infer_call(Inference *inference, const Document *document, const JsNode *call, const Step *path);
Known infer_new(Inference *inference, const Document *document, const JsNode *node, const Step *path);
Known infer_result(Inference *inference, const Document *document, const JsNode *function, const Step *path);
Known infer_filter(Inference *inference, const Document *document, Str name, const Step *path);
/* `type` may be null. */
Known infer_type(Inference *inference, const Document *document, const JsNode *type, const Step *path);

static inline bool known_tells(Known known) { return known.values.possible != VALUE_ANY; }

/* ---- variables.c, writes.c ---- */

Known infer_name(Inference *inference, const Document *document, const JsNode *identifier, const Step *path);
/* What a pattern, or a name in it, is given. */
Known infer_target(Inference *inference, const Document *document, const JsNode *target, const Step *path);
/* What the code around one use of a value puts at that path. */
Known infer_written(Inference *inference, Site use, const Step *path);
/* What the file writes to that key of any object but its instance, since another name may hold the same one. */
Known infer_written_by_key(Inference *inference, const Document *document, const Step *path);

/* ---- members.c, props.c ---- */

Known infer_on_instance(Inference *inference, Instance instance, const Step *path);
/* The instance of a definition. Without one, that of the document's template. */
Instance own_instance(const Document *document, const Definition *definition);
Known infer_this(Inference *inference, const Document *document, const JsNode *node, const Step *path);
/* The path starts with the prop's name. */
Known infer_props(Inference *inference, const Component *component, const Step *path);
/* The path starts with the name. `found` says whether the table has it. */
Known infer_shared(Inference *inference, const Map *table, const Step *path, bool *found);

/* The document whose names an expression sees. It may be null. */
static inline const Document *home_of(const Inference *inference, const Document *document) {
    return document || !inference->loose ? document : inference->loose->template;
}

#endif
