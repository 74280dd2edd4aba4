/* The hierarchy of semantic codes, and a code for every noun. */
#ifndef TRAIN_KOREAN_CODES_H
#define TRAIN_KOREAN_CODES_H

#include "vectors.h"

enum { MOST_CODES = 512 };

/* A zeroed one with its `book` set is ready for reading. */
typedef struct hierarchy {
    const dictionary *book;
    nm_interner names;
    uint32_t parents[MOST_CODES]; /* each comes before its children */
    uint8_t depths[MOST_CODES];   /* a root has 1 */
    nm_interner categories, ids, glosses, nouns;
    nm_id_array category_codes, gloss_codes, noun_codes;
    uint32_t *code_of; /* by entry; NM_NONE for all but nouns */
    double agreement;  /* of the classifier with labels that it has not seen, at depth 2 */
} hierarchy;

/* The tables of models/sources/: korean-codes, korean-glosses and korean-nouns. */
bool hierarchy_read(hierarchy *codes, const char *codes_path, const char *glosses_path,
                    const char *nouns_path, nomina_error *error);
void hierarchy_free(hierarchy *codes);

/* From the labels, else the dictionary's category; else NM_NONE. */
uint32_t given_code(const hierarchy *codes, const entry *noun);
nomina_text gloss_of(const hierarchy *codes, const entry *noun);

/* The code itself where it is no deeper than `depth`. */
static inline uint32_t ancestor_at(const hierarchy *codes, uint32_t code, unsigned depth)
{
    while (codes->depths[code] > depth)
        code = codes->parents[code];
    return code;
}

static inline uint32_t code_named(const hierarchy *codes, const char *name)
{
    return nm_strings_find(&codes->names.strings, nm_text_of(name));
}

static inline bool is_under(const hierarchy *codes, uint32_t code, const char *name)
{
    uint32_t ancestor = code_named(codes, name);
    return ancestor != NM_NONE && ancestor_at(codes, code, codes->depths[ancestor]) == ancestor;
}

/* Sets `code_of`. False when memory runs out. */
bool classify_nouns(hierarchy *codes, const corpus *text, const vector *vectors,
                    const nm_ko_usage *usages);

#endif
