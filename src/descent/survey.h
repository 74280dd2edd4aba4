/* The two-word compounds of a corpus, grouped by category pair. */
#ifndef NM_DESCENT_SURVEY_H
#define NM_DESCENT_SURVEY_H

#include "descent/rules.h"

enum { NM_MODIFIER, NM_HEAD };

typedef struct nm_surveyed_compound {
    uint32_t terms[2]; /* words of the taxonomy */
    uint64_t tokens;
} nm_surveyed_compound;

typedef struct nm_category_pair {
    uint32_t nodes[2];
    uint32_t id; /* in `members` */
    uint32_t compounds;
    uint64_t tokens;
} nm_category_pair;

typedef struct nm_survey {
    const nm_thesaurus *thesaurus;
    NM_ARRAY(nm_surveyed_compound) compounds; /* most frequent first */
    NM_ARRAY(nm_category_pair) pairs;         /* those with most compounds first */
    nm_lists members;                         /* pair's id -> compounds, rising */
} nm_survey;

/* Fills `compounds` with those of the job's files whose two words are in the taxonomy. */
bool nm_collect_compounds(nm_survey *survey, const nomina_engine *engine, const nomina_job *job,
                          bool given, nomina_totals *totals, nomina_error *error);

/* "scalp artery" */
void nm_add_compound_text(nm_buffer *text, const nm_survey *survey, uint32_t compound);

/* `rules` may be NULL in both. */
bool nm_write_pairs(const nm_survey *survey, const nm_rules *rules, const char *path,
                    nomina_error *error);
bool nm_write_sheet(const nm_survey *survey, const nm_rules *rules, double share, const char *path,
                    nomina_error *error);
bool nm_write_map(const nm_survey *survey, const char *path, nomina_error *error);

#endif
