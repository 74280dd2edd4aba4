/* For the tests of readers: what a job's files give, as "doc|section|text" lines. */
#ifndef NM_TESTS_PASSAGES_H
#define NM_TESTS_PASSAGES_H

#include "support.h"

#include "read/documents.h"

static inline void add_without_folder(nm_buffer *out, nomina_text text)
{
    const char *folder = test_path("");
    nm_buffer_add(out, nm_text_starts_with(text, folder)
                           ? nm_text_slice(text, strlen(folder), text.length)
                           : text);
}

static inline void log_fault(void *out, const char *message)
{
    nm_buffer_add_string(out, "! ");
    add_without_folder(out, nm_text_of(message));
    nm_buffer_add_char(out, '\n');
}

/* A section is followed by its passage's offset, unless that is 0. Faults start with "! ". */
static inline void assert_job_gives(nomina_job job, const char *expected)
{
    nm_buffer out = {0};
    nm_documents documents;
    nm_batch batch = {0};
    job.monitor = (nomina_monitor){.warning = log_fault, .context = &out};
    bool ok = nm_documents_open(&documents, &job, NULL, &test_error);
    for (bool last = false; ok && !last;) {
        ok = nm_documents_read(&documents, &batch, "", &last, &test_error);
        for (size_t i = 0; ok && i < batch.passages.count; i++) {
            const nm_passage *passage = &batch.passages.items[i];
            add_without_folder(&out, passage->doc);
            nm_buffer_format(&out, "|%.*s", NM_SHOW(passage->section));
            if (passage->offset)
                nm_buffer_format(&out, "@%d", (int)passage->offset);
            nm_buffer_format(&out, "|%.*s\n", NM_SHOW(passage->text));
        }
    }
    if (!ok)
        log_fault(&out, test_error.message);
    assert_string_equal(nm_buffer_text(&out).data, expected);
    nm_documents_close(&documents);
    nm_batch_free(&batch);
    nm_buffer_free(&out);
}

static inline void assert_file_gives(nomina_job job, const char *name, const char *contents,
                                     const char *expected)
{
    const char *path = test_file(name, nm_text_of(contents));
    job.paths = &path;
    job.path_count = 1;
    assert_job_gives(job, expected);
}

#define assert_gives(...) assert_file_gives((nomina_job){0}, __VA_ARGS__)

#endif
