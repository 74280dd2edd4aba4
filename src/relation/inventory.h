/* The labels of the shipped inventories, and how each is put into words. */
#ifndef NM_RELATION_INVENTORY_H
#define NM_RELATION_INVENTORY_H

#include "base/text.h"

/* In `meaning`, X is the modifier and Y the head. */
typedef struct nm_relation {
    const char *label, *meaning;
    /* What goes between the head and the modifier in a paraphrase. "{is|are}" agrees with the head,
     * and a last mark gives the modifier's form: '1' for "a bridge", '*' for "bridges", '!' for
     * "the bridge" and '=' for "bridge". */
    const char *connector;
} nm_relation;

/* NULL for a label that no shipped inventory has. */
const nm_relation *nm_relation_named(nomina_text label);

#endif
