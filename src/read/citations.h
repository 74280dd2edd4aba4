/* Which version of each PubMed citation counts: the last in the job's files, unless that is a
 * deletion. A survey of the files finds out before any citation is analysed. */
#ifndef NM_READ_CITATIONS_H
#define NM_READ_CITATIONS_H

#include "base/map.h"
#include "io/files.h"
#include "read/reader.h"

typedef struct nm_entry_span {
    uint32_t first, count; /* `first` is NM_NONE for a file that could not be surveyed */
} nm_entry_span;

/* A zeroed one is empty. An entry is one version or deletion, numbered across the files. */
typedef struct nm_citations {
    bool surveyed;
    NM_ARRAY(nm_entry_span) files;
    nm_id_array entries; /* the PMID of each entry that counts, else 0 */
    /* PMID -> its last entry + 1, in blocks of neighbouring PMIDs: 4 bytes each for all PubMed. */
    nm_map blocks;
    nm_id_array last_entries;
    bool warned;
} nm_citations;

/* Reads through `files`, from number `first` on. */
bool nm_citations_survey(nm_citations *citations, const nomina_job *job, const nm_files *files,
                         size_t first, nomina_error *error);
/* Changes when a later file revises or deletes a citation of this one. */
uint64_t nm_citations_fingerprint(const nm_citations *citations, size_t file);
void nm_citations_free(nm_citations *citations);

/* A reader tells of every entry, in order, and analyses those that are `wanted`. */
bool nm_cite(nm_reading *reading, nomina_text pmid, bool deleted, bool *wanted,
             nomina_error *error);

#endif
