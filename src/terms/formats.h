/* A glossary as text, in each of its formats. */
#ifndef NM_TERMS_FORMATS_H
#define NM_TERMS_FORMATS_H

#include "terms/glossary.h"

typedef struct nm_term_writing {
    const nm_glossary *glossary;
    const char *language;
    nm_buffer *out, *scratch;
    size_t rank; /* from 1, among all the terms, so that a filter does not change it */
    const nm_entry *entry;
    const nomina_compound *compound;
} nm_term_writing;

typedef void nm_term_writer(const nm_term_writing *writing);

typedef struct nm_term_format {
    const char *names, *extensions;
    nm_term_writer *header, *term, *footer; /* only `term` is required, and only it has an entry */
} nm_term_format;

extern const nm_term_format nm_tbx_format, nm_synonym_format;

/* By `name`, else by the extension of `output`, else JSON Lines. Both may be NULL. */
const nm_term_format *nm_choose_term_format(const char *name, const char *output,
                                            nomina_error *error);

/* The link that covers the whole term; an empty one if it has none. */
const nomina_link *nm_term_link(const nomina_compound *compound);

/* A term's spellings, commonest first. Rare ones beyond the limit are left out. */
enum { NM_MOST_VARIANTS = 12 };
typedef struct nm_variants {
    const nm_variant *items[NM_MOST_VARIANTS];
    size_t count;
} nm_variants;
nm_variants nm_variants_of(const nm_term_writing *writing);

#endif
