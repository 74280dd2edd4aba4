/* The table behind --dictionary. docs/dictionary.md gives its format. */
#ifndef NM_ANALYSIS_USER_TERMS_H
#define NM_ANALYSIS_USER_TERMS_H

#include "analysis/analysis.h"
#include "base/strings.h"

typedef struct nm_user_term {
    bool whole, ignored;
    nomina_text relation; /* of the link that covers the whole term */
    /* Bit `last` of groups[first] is set if those words are bracketed together. NULL for none. */
    const uint32_t *groups;
} nm_user_term;

/* A zeroed one is empty. */
typedef struct nm_user_terms {
    nm_interner keys;
    NM_ARRAY(nm_user_term) entries; /* by key */
    nm_arena arena;
} nm_user_terms;

bool nm_user_terms_read(nm_user_terms *terms, const char *path, const char *encoding,
                        nomina_error *error);
/* The entry for words `first` to `last`, as they are written or with the last as its lemma; else
 * NULL. */
const nm_user_term *nm_user_terms_find(const nm_user_terms *terms, nm_analysis *analysis,
                                       const nomina_compound *compound, size_t first, size_t last);
void nm_user_terms_free(nm_user_terms *terms);

#endif
