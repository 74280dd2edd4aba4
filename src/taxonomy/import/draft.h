/* A taxonomy as a source states it: links may come before the concepts that they name. */
#ifndef NM_TAXONOMY_IMPORT_DRAFT_H
#define NM_TAXONOMY_IMPORT_DRAFT_H

#include "taxonomy/builder.h"

typedef struct nm_draft_entry {
    uint32_t heading;    /* in `texts`; an entry without one is left out */
    bool withdrawn;      /* obsolete, and so left out */
    bool unsearched;     /* its heading is not a term */
    uint32_t concept_id; /* once built; NM_NONE if it was left out */
} nm_draft_entry;

/* A zeroed draft is empty. Running out of memory is reported on building. */
typedef struct nm_draft {
    nm_interner ids, texts;
    NM_ARRAY(nm_draft_entry) entries; /* parallel to `ids` */
    nm_memberships terms;             /* entry -> text */
    nm_memberships parents;           /* entry -> entry */
    bool failed;
} nm_draft;

/* The entry with this id, added if new. The calls below ignore the NM_NONE of a failure. */
uint32_t nm_draft_entry_of(nm_draft *draft, nomina_text id);
/* An entry's second heading counts as a term. */
void nm_draft_add_heading(nm_draft *draft, uint32_t entry, nomina_text heading);
void nm_draft_add_term(nm_draft *draft, uint32_t entry, nomina_text term);
void nm_draft_add_parent(nm_draft *draft, uint32_t entry, uint32_t parent);
void nm_draft_withdraw(nm_draft *draft, uint32_t entry);

/* Adds the taxonomy's sections to a model, and sets each entry's `concept_id`. Besides the terms
 * that were given, it lists inverted ones in their natural order and headings in the singular. */
bool nm_draft_save(nm_draft *draft, nm_model_writer *writer, const nomina_monitor *monitor,
                   nomina_error *error);
void nm_draft_free(nm_draft *draft);

#endif
