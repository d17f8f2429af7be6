/* What the parts of a plan share: its changes, their requests, and the files that they edit. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_PLANNED_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_PLANNED_H

#include "tools/migrate/edit/list_edit.h"
#include "tools/migrate/edit/plan.h"

typedef struct PlannedFile PlannedFile;

/* At one offset, wrappers close before other text is inserted, and open after it. */
typedef enum { EDIT_CLOSES, EDIT_PLAIN, EDIT_OPENS } EditRole;

typedef struct {
    Edit edit;
    EditRole role;
    Span wrapped;
    uint32_t order;
} RankedEdit;

typedef VEC(RankedEdit) RankedEditVec;

typedef enum { REQUEST_ADD_ENTRY, REQUEST_REMOVE_ENTRY, REQUEST_OPTION, REQUEST_IMPORT, REQUEST_HELPER } RequestKind;

/* What becomes text only once all changes to the file are known. */
typedef struct {
    RequestKind kind;
    const JsNode *node; /* the list, the entry, or what takes the option: NULL if that is a new script */
    NewEntry entry;
    Str name; /* of the option or the import */
    OptionShape shape;
    Str specifier, local;
    const Helper *helper;
} Request;

typedef VEC(const Request *) RequestVec;

/* What one change does to one file. */
typedef struct {
    Change *change;
    PlannedFile *file;
    RankedEditVec edits;
    RequestVec requests;
    Map cleared; /* for a name that is to be imported, how many of its declarations are known to be erased */
} Part;

typedef VEC(Part *) PartVec;

struct Change {
    Plan *plan;
    Change *shared; /* the one whose fate it shares, or NULL */
    Map parts;      /* of Part, by the address of its document */
    size_t size;    /* the number of its edits and requests */
    uint32_t order;
    Refusal refusal;
    bool is_deferred;
};

struct PlannedFile {
    const Document *document;
    Manner manner;
    Refusal protection;
    Map declarations; /* the JsNodeVec of the identifiers that declare each name; built on first use */
    bool has_declarations;
    Map import_locals; /* the first Request for each name that is to be imported */

    Claims claims;
    PartVec admitted;
};

/* A key for maps. It points at `*address`, which must outlast an entry that is added under it. */
static inline Str address_key(const void *address) { return (Str){address, sizeof(void *)}; }

PlannedFile *plan_file(Plan *plan, const Document *document);
Part *change_part(Change *change, const Document *document);
void change_request(Change *change, const Document *document, const Request *request);

/* The requests of one file, on their way to becoming edits. */
typedef struct {
    Arena *arena;
    const PlannedFile *file;
    RequestVec requests;
    Map lists; /* of ListEdit, by the address of its node */
    EditVec edits;
    uint32_t import_edit_count; /* the first edits are those that add imports */
    Str last_specifier;
} Writing;

ListEdit *writing_list(Writing *writing, const JsNode *node);
static inline void writing_insert(Writing *writing, uint32_t at, Str text) {
    VEC_PUSH(writing->arena, &writing->edits, (Edit){{at, at}, text, .source = at});
}

/* Each of these two also gives the code for a script that the file does not have yet. */
Str write_imports(Writing *writing);
Str write_options(Writing *writing);
void write_helpers(Writing *writing, Str imports);
/* As list_edit_write, for an import. It also removes a default specifier, or the whole statement. */
void write_import_list(Arena *arena, const Document *document, const ListEdit *list, EditVec *edits);
/* The same for entries that give the same code. */
Str new_entry_key(Arena *arena, const NewEntry *entry);
/* The draft of a file with these parts applied. */
Draft write_file(Arena *arena, const PlannedFile *file, const PartVec *parts);

/* The edits that remove the imports from Vue which `old` used and `new` does not. */
EditVec imports_left_unused(Arena *arena, const Document *old, const Document *new);

#endif
