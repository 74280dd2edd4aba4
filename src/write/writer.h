/* Results as text, in each output format. */
#ifndef NM_WRITE_WRITER_H
#define NM_WRITE_WRITER_H

#include "analysis/analysis.h"
#include "analysis/fields.h"

/* What a writer has to hand while it goes through one passage. */
typedef struct nm_writing {
    const nm_fields *fields;
    const nm_analysis *analysis;
    nm_buffer *out;
    size_t byte; /* a place in the passage, and the same place in code points */
    uint64_t code_point;
} nm_writing;

/* A byte offset into the passage as code points from the start of its document or section. */
uint64_t nm_code_point_at(nm_writing *writing, size_t byte);

typedef struct nm_writer {
    const char *name, *extensions;
    void (*header)(const nm_fields *fields, nm_buffer *out); /* may be NULL */
    void (*compound)(nm_writing *writing, const nomina_compound *compound);
} nm_writer;

extern const nm_writer nm_jsonl_writer, nm_tsv_writer, nm_csv_writer, nm_conllu_writer,
    nm_text_writer;

/* By `format`, else by the extension of `output`, else JSON Lines. Both may be NULL. */
const nm_writer *nm_choose_writer(const char *format, const char *output, nomina_error *error);
void nm_write_analysis(const nm_writer *writer, const nm_fields *fields,
                       const nm_analysis *analysis, nm_buffer *out);

/* Notes on one line, as "name: text (number)" with `separator` between. */
void nm_write_notes(nm_buffer *out, const nomina_notes *notes, const char *separator);

#endif
