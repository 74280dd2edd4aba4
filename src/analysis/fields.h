/* The fields of a result that a user can ask for. */
#ifndef NM_ANALYSIS_FIELDS_H
#define NM_ANALYSIS_FIELDS_H

#include "base/error.h"

typedef enum nm_field {
    NM_FIELD_DOC,
    NM_FIELD_SECTION,
    NM_FIELD_START,
    NM_FIELD_END,
    NM_FIELD_TEXT,
    NM_FIELD_BRACKETING,
    NM_FIELD_SHARES_HEAD,
    NM_FIELD_WORDS,
    NM_FIELD_SENSE,
    NM_FIELD_MODIFIER,
    NM_FIELD_HEAD,
    NM_FIELD_RELATION,
    NM_FIELD_CONFIDENCE,
    NM_FIELD_RUNNERS_UP,
    NM_FIELD_ROLE,
    NM_FIELD_VERB,
    NM_FIELD_PREPOSITION,
    NM_FIELD_PARAPHRASE,
    NM_FIELD_KEY,
    NM_FIELD_DETAILS,
    NM_FIELD_EVIDENCE,
    NM_FIELD_SENTENCE,
    NM_FIELD_COUNT
} nm_field;

#define NM_BIT(field) (1U << (field))

/* The fields that need a stage, or a later stage that draws on it. */
enum {
    NM_LINK_FIELDS = NM_BIT(NM_FIELD_PREPOSITION + 1) - NM_BIT(NM_FIELD_MODIFIER),
    NM_NEED_SENSES = NM_BIT(NM_FIELD_SENSE) | NM_BIT(NM_FIELD_DETAILS) | NM_BIT(NM_FIELD_EVIDENCE),
    NM_NEED_RELATIONS = NM_BIT(NM_FIELD_PARAPHRASE + 1) - NM_BIT(NM_FIELD_RELATION) +
                        NM_BIT(NM_FIELD_DETAILS) + NM_BIT(NM_FIELD_EVIDENCE),
    NM_NEED_TREE =
        NM_NEED_RELATIONS | NM_NEED_SENSES | NM_LINK_FIELDS | NM_BIT(NM_FIELD_BRACKETING),
};

typedef struct nm_fields {
    unsigned bits;
    nm_field order[NM_FIELD_COUNT];
    size_t count;
    bool chosen; /* by the user, and not the default */
} nm_fields;

const char *nm_field_name(nm_field field);
/* NULL gives every field but the sentence. The evidence is there only with `explain`. */
bool nm_fields_parse(nm_fields *fields, const char *list, bool explain, nomina_error *error);

static inline bool nm_wants(const nm_fields *fields, nm_field field)
{
    return fields->bits & NM_BIT(field);
}

#endif
