/* The one reader of labelled compounds: `modifier TAB head TAB label` or `compound TAB label`. */
#ifndef NM_RELATION_LABELLED_H
#define NM_RELATION_LABELLED_H

#include "base/arena.h"
#include "base/lists.h"
#include "base/strings.h"
#include "io/table.h"

typedef struct nm_labelled {
    /* As written. Of a compound in one cell, the head is the last word, the modifier all others. */
    nomina_text modifier, head;
    size_t word_count; /* 2 for a row with a modifier and a head, whatever spaces they hold */
    nm_ids labels;     /* at least one; any of them is right */
    uint32_t label_cell;
} nm_labelled;

/* A zeroed set is empty. Labels that differ only in case are one, spelled as first seen. */
typedef struct nm_labelled_set {
    NM_ARRAY(nm_labelled) rows;
    nm_interner labels, label_keys;
    nm_interner label_cells;
    bool labels_optional; /* set it to pass over rows under a header that have no label yet */
    uint64_t bad_rows;
    nm_buffer key;
    nm_arena arena;
} nm_labelled_set;

/* Fills an empty set from files, folders or archives. A bad row is named to `monitor`, which may
 * be NULL, and counted; it is a failure if no row is good. */
bool nm_labelled_read(nm_labelled_set *set, const char *const *paths, size_t count,
                      const char *encoding, const nomina_monitor *monitor, nomina_error *error);
/* Numbers the labels afresh, as after rows were dropped. False when memory runs out. */
bool nm_labelled_resolve(nm_labelled_set *set);
/* The id of a label, new or old; NM_NONE when memory runs out. */
uint32_t nm_labelled_intern(nm_labelled_set *set, nomina_text label);
/* The share of rows that accept the commonest label. False when memory runs out. */
bool nm_labelled_baseline(const nm_labelled_set *set, double *accuracy);
void nm_labelled_free(nm_labelled_set *set);

static inline bool nm_labelled_accepts(const nm_labelled *row, uint32_t label)
{
    for (uint32_t i = 0; i < row->labels.count; i++)
        if (row->labels.items[i] == label)
            return true;
    return false;
}

/* Where a table of compounds has each part; negative for one that it lacks. */
typedef struct nm_labelled_columns {
    int compound, modifier, head, label;
} nm_labelled_columns;

nm_table *nm_labelled_table(nm_stream *stream, nm_labelled_columns *columns, nomina_error *error);

#endif
