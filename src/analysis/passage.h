/* A piece of a document that no sentence crosses. */
#ifndef NM_ANALYSIS_PASSAGE_H
#define NM_ANALYSIS_PASSAGE_H

#include "nomina.h"

enum { NM_REMEMBERED_TEXT = 64 << 10 };

typedef struct nm_passage {
    nomina_text doc, section;
    nomina_text text;
    nomina_text before;         /* in plain text, up to NM_REMEMBERED_TEXT bytes before `text` */
    uint64_t offset;            /* code points of the document or section before `text` */
    const nomina_token *tokens; /* NULL for raw text; else `text` is one sentence */
    size_t token_count;
    /* The first passage of a record. A record's passages reach one workspace, in order; in plain
     * text, which may be cut anywhere between paragraphs, every passage is such a first. */
    bool starts_record;
} nm_passage;

#endif
