/* Which of a glossary's terms the user asked for. */
#ifndef NM_TERMS_FILTER_H
#define NM_TERMS_FILTER_H

#include "terms/glossary.h"

/* Sets of term hashes. A zeroed filter passes everything. */
typedef struct nm_term_filter {
    const nomina_term_options *options;
    nm_map heads, modifiers, known;
} nm_term_filter;

/* The workspace lemmatises the user's words; `encoding` is that of the termbases. */
bool nm_term_filter_open(nm_term_filter *filter, const nomina_term_options *options,
                         nomina_workspace *workspace, const char *encoding, nomina_error *error);
void nm_term_filter_close(nm_term_filter *filter);

/* What can be told before the term is interpreted, and what only after. */
bool nm_filter_passes_entry(const nm_term_filter *filter, const nm_entry *entry,
                            nm_buffer *scratch);
bool nm_filter_passes_compound(const nm_term_filter *filter, const nomina_compound *compound,
                               nm_buffer *scratch);

/* nm_term_hash of words `first` to `last`. */
uint64_t nm_span_hash(const nomina_compound *compound, size_t first, size_t last,
                      nm_buffer *scratch);

#endif
