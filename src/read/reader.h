/* A reader turns one stream of some format into passages. */
#ifndef NM_READ_READER_H
#define NM_READ_READER_H

#include "analysis/passage.h"
#include "base/arena.h"
#include "base/array.h"
#include "io/stream.h"

/* The passages that one worker takes at a time. A zeroed batch is empty. */
typedef struct nm_batch {
    NM_ARRAY(nm_passage) passages;
    nm_arena arena;
    size_t bytes;
} nm_batch;

void nm_batch_free(nm_batch *batch);

typedef struct nm_reading {
    const nomina_job *job;
    nm_stream *stream;
    nm_batch *batch;
    const char *member;                          /* the stream's name in its archive, or NULL */
    uint64_t documents, bad_records, superseded; /* of the whole job */
    bool ended;                                  /* the reader sets it at the end of the stream */
    /* For nm_cite. */
    struct nm_citations *citations;
    size_t file, entries; /* the file's number in the survey, and the entries read from it */
    nm_id_array *listing; /* in a survey, which only lists the entries */
    bool skimming;        /* a survey's first try, which may fail on anything unusual */
} nm_reading;

/* Adds a copy of the passage and its texts; its tokens must be in the batch's arena already. */
bool nm_add_passage(nm_reading *reading, const nm_passage *passage, nomina_error *error);
/* "name:line", the `doc` of a record without an id of its own; it lasts as long as the batch. */
nomina_text nm_line_doc(nm_reading *reading, uint64_t line);
/* Names a record that cannot be read, with the cause and the way out. Reading goes on. */
void nm_bad_record(nm_reading *reading, uint64_t line, const char *format, ...) NM_PRINTF(3, 4);

/* `state` starts as `size` zeroed bytes for each stream. */
typedef struct nm_reader {
    const char *name;
    const char *extensions; /* '|'-separated */
    /* For a stream without a known extension: whether it starts as this format does. May be NULL.
     */
    bool (*recognises)(nomina_text start);
    bool cites; /* it calls nm_cite */
    size_t size;
    /* Adds the passages of the next record, or of a few: never part of one, unless it is plain
     * text or CoNLL-U. It should not wait for input once it has added something. */
    bool (*read)(void *state, nm_reading *reading, nomina_error *error);
    void (*close)(void *state); /* may be NULL */
} nm_reader;

extern const nm_reader nm_prose_reader, nm_lines_reader, nm_jsonl_reader, nm_conllu_reader;
/* Lists of given compounds, a passage each, with a tab between words that were in separate cells.
 */
extern const nm_reader nm_compound_list_reader;

#endif
