/* The labels of the shipped inventories, and how each is put into words. */
#ifndef NM_RELATION_INVENTORY_H
#define NM_RELATION_INVENTORY_H

#include "base/text.h"

/* In `meaning`, X is the modifier and Y the head. */
typedef struct nm_relation {
    const char *label, *meaning;
    /* What may go between the head and the modifier, the likeliest first, with '|' between. Those
     * after a ';' are only for further paraphrases. NULL where the words stay as they stand.
     *
     * A wording is a preposition, a phrase ("made of") or "that" and a verb's base form, and then
     * the nm_noun_form of the modifier. A prefix limits it to a head that is a "person:", "people:"
     * (also a group), an "act:", a "place:" or a "thing:", or to a modifier that is a "time:" or a
     * "phrase:" of several words. */
    const char *wordings;
} nm_relation;

typedef enum nm_noun_form {
    NM_AS_WRITTEN = '=',
    NM_INDEFINITE = '1', /* "a bridge", but "steel" and "the sky" */
    NM_GENERIC = '*',    /* "bridges", but "steel" and "the sky" */
    NM_STUFF = '%',      /* generic, but "stone" and not "stones" */
    NM_DEFINITE = '!',   /* "the bridge" */
    NM_LIKE_HEAD = '~',  /* indefinite, or generic after a plural head */
    NM_AFFECTED = '#'    /* indefinite after a single act, else generic */
} nm_noun_form;

/* NULL for a label that no shipped inventory has. */
const nm_relation *nm_relation_named(nomina_text label);

#endif
