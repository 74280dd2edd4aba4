/* The compounds of one passage while the stages work on them. */
#ifndef NM_ANALYSIS_ANALYSIS_H
#define NM_ANALYSIS_ANALYSIS_H

#include <math.h>

#include "analysis/passage.h"
#include "base/arena.h"
#include "base/array.h"
#include "base/buffer.h"

/* Evidence from outside the models, as log odds, that words `first` to `last` are a constituent. */
typedef struct nm_span_evidence {
    double (*weigh)(void *context, const nomina_compound *compound, size_t first, size_t last);
    void *context;
} nm_span_evidence;

typedef struct nm_analysis {
    const nm_passage *passage;
    NM_ARRAY(nomina_compound) compounds;
    size_t skipped;
    bool given;   /* the passage is one compound that the user gave, not running text */
    bool explain; /* evidence is wanted */
    /* For glossaries: the finder adds lone nouns too, and the adjectives in front as further words,
     * which lie before the compound's `start`. */
    bool phrases;
    nm_span_evidence span_evidence; /* `weigh` may be NULL */
    /* Holds all that the results point to. A stage that runs out of memory sets `arena.failed`,
     * if the arena has not, and returns. */
    nm_arena arena;
    nm_buffer text; /* for any stage to build a text in */
} nm_analysis;

/* Adds a compound over a copy of `words`, whose offsets are into the passage. Fills in their
 * `text`, and a `lemma` that is absent. Valid until the next is added; NULL when memory runs out.
 */
nomina_compound *nm_add_compound(nm_analysis *analysis, const nomina_word *words, size_t count);

/* Makes words `first` to `last` one word, before the compound is bracketed. */
void nm_merge_words(nm_analysis *analysis, nomina_compound *compound, size_t first, size_t last);

/* `splits[first][last]` is the last word of the left part of each span of the tree. */
typedef uint8_t nm_splits[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS];
void nm_set_tree(nm_analysis *analysis, nomina_compound *compound, nm_splits splits);
/* The link that covers just words `first` to `last`; NULL for a single word. */
const nomina_link *nm_link_over(const nomina_compound *compound, size_t first, size_t last);

/* Empties `analysis->text` and gives it. */
nm_buffer *nm_begin_text(nm_analysis *analysis);
/* A lasting copy of `analysis->text`. */
nomina_text nm_keep_text(nm_analysis *analysis);

/* `name` and `text` must last as long as the results. Give NM_NO_TEXT or NAN for the part that is
 * missing. As details, notes are written as fields of their word, link or compound, so their names
 * are its own; a name that ends in "[]" may repeat, and gives a list. */
void nm_add_note(nm_analysis *analysis, nomina_notes *notes, const char *name, nomina_text text,
                 double number);

#endif
