#include "read/citations.h"

#include <sys/stat.h>

#include "base/pipeline.h"
#include "read/documents.h"

enum { BLOCK_SIZE = 32 };
static const uint32_t DELETED = 1U << 31;

/* NULL when memory runs out. */
static uint32_t *last_entry(nm_citations *citations, uint32_t pmid)
{
    nm_id_array *last = &citations->last_entries;
    uint64_t *block_end = nm_map_put(&citations->blocks, pmid / BLOCK_SIZE);
    if (!block_end || !nm_array_reserve(last, last->count + BLOCK_SIZE))
        return NULL;
    if (!*block_end) {
        memset(last->items + last->count, 0, BLOCK_SIZE * sizeof *last->items);
        *block_end = last->count += BLOCK_SIZE;
    }
    return &last->items[*block_end - BLOCK_SIZE + pmid % BLOCK_SIZE];
}

static bool enter(nm_citations *citations, uint32_t listed)
{
    uint32_t *last = last_entry(citations, listed & ~DELETED);
    if (!last || citations->entries.count + 2 >= NM_NONE ||
        !nm_array_push(&citations->entries, listed & DELETED ? 0 : listed))
        return false;
    if (*last)
        citations->entries.items[*last - 1] = 0;
    *last = (uint32_t)citations->entries.count;
    return true;
}

typedef struct surveyor {
    size_t file;
    nm_id_array listing;
    bool whole;
} surveyor;

typedef struct survey {
    nm_citations *citations;
    const nomina_job *job;
    const nm_files *files;
    size_t first, next;
    surveyor surveyors[NM_MOST_THREADS];
} survey;

static bool take_file(void *context, unsigned worker, bool *last, nomina_error *error)
{
    (void)error;
    survey *s = context;
    s->surveyors[worker].file = s->next++;
    *last = s->next == nm_files_count(s->files);
    return true;
}

static bool list_entries(const nomina_job *job, bool skimming, nm_id_array *listing,
                         nomina_error *fault)
{
    nm_documents documents;
    nm_batch batch = {0};
    bool ok = nm_documents_open(&documents, job, NULL, fault);
    listing->count = 0;
    documents.reading.listing = listing;
    documents.reading.skimming = skimming;
    for (bool last = false; ok && !last;)
        ok = nm_documents_read(&documents, &batch, "", &last, fault);
    nm_documents_close(&documents);
    nm_batch_free(&batch);
    return ok && documents.bad_files == 0;
}

/* A fault in the file is left for the real reading to report. */
static bool list_file(void *context, unsigned worker, nomina_error *error)
{
    survey *s = context;
    surveyor *self = &s->surveyors[worker];
    const char *path = nm_files_path(s->files, self->file);
    nomina_job job = *s->job;
    job.paths = &path;
    job.path_count = 1;
    job.monitor = (nomina_monitor){0};
    struct stat status;
    nomina_error fault = {0};
    self->whole = self->file >= s->first && strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
                  S_ISREG(status.st_mode) &&
                  (list_entries(&job, true, &self->listing, &fault) ||
                   list_entries(&job, false, &self->listing, &fault));
    return fault.status != NOMINA_NO_MEMORY || nm_no_memory(error);
}

/* A damaged file supersedes nothing, or good citations would be lost with it. */
static bool enter_file(void *context, unsigned worker, nomina_error *error)
{
    survey *s = context;
    const surveyor *self = &s->surveyors[worker];
    nm_entry_span span = {NM_NONE, 0};
    if (self->whole)
        span =
            (nm_entry_span){(uint32_t)s->citations->entries.count, (uint32_t)self->listing.count};
    bool ok = nm_array_push(&s->citations->files, span);
    for (size_t i = 0; ok && i < span.count; i++)
        ok = enter(s->citations, self->listing.items[i]);
    return ok ? nm_progress(&s->job->monitor, "looking for revised citations", self->file + 1,
                            nm_files_count(s->files), error)
              : nm_no_memory(error);
}

bool nm_citations_survey(nm_citations *citations, const nomina_job *job, const nm_files *files,
                         size_t first, nomina_error *error)
{
    survey s = {.citations = citations, .job = job, .files = files, .first = first};
    citations->surveyed = true;
    bool ok = nm_pipeline_run(&(nm_pipeline){take_file, list_file, enter_file, &s},
                              nm_thread_count(job->threads), error);
    for (size_t i = 0; i < NM_MOST_THREADS; i++)
        nm_array_free(&s.surveyors[i].listing);
    return ok;
}

uint64_t nm_citations_fingerprint(const nm_citations *citations, size_t file)
{
    if (file >= citations->files.count || citations->files.items[file].count == 0)
        return 0;
    nm_entry_span span = citations->files.items[file];
    return nm_text_hash((nomina_text){(const char *)(citations->entries.items + span.first),
                                      span.count * sizeof *citations->entries.items});
}

void nm_citations_free(nm_citations *citations)
{
    nm_array_free(&citations->files);
    nm_array_free(&citations->entries);
    nm_array_free(&citations->last_entries);
    nm_map_free(&citations->blocks);
}

/* With no way to look ahead, the first version is the one that counts. */
static bool cite_unsurveyed(nm_reading *reading, uint32_t pmid, bool *wanted, nomina_error *error)
{
    nm_citations *citations = reading->citations;
    uint32_t *last = last_entry(citations, pmid);
    if (!last)
        return nm_no_memory(error);
    *wanted &= !*last;
    if (*last && !citations->warned)
        nm_warn(&reading->job->monitor,
                "%s: PMID %u is revised or deleted, but a pipe or a damaged file cannot replace "
                "citations; the other version stands",
                nm_stream_name(reading->stream), pmid);
    citations->warned |= *last != 0;
    *last = NM_NONE;
    return true;
}

bool nm_cite(nm_reading *reading, nomina_text pmid_text, bool deleted, bool *wanted,
             nomina_error *error)
{
    uint64_t pmid;
    *wanted = !deleted && !reading->listing;
    if (reading->job->all_versions || !nm_text_to_unsigned(pmid_text, 10, &pmid) || pmid == 0 ||
        pmid >= DELETED)
        return true;
    if (reading->listing)
        return nm_array_push(reading->listing, (uint32_t)pmid | (deleted ? DELETED : 0)) ||
               nm_no_memory(error);
    const nm_citations *citations = reading->citations;
    nm_entry_span span = citations->files.items[reading->file];
    size_t entry = reading->entries++;
    if (span.first == NM_NONE) {
        if (!cite_unsurveyed(reading, (uint32_t)pmid, wanted, error))
            return false;
    } else {
        uint32_t counting = entry < span.count ? citations->entries.items[span.first + entry] : 0;
        if (entry >= span.count || (counting && counting != pmid))
            return nm_fail(error, NOMINA_IO_ERROR, "%s changed while it was being read",
                           nm_stream_name(reading->stream));
        *wanted &= counting != 0;
    }
    reading->superseded += !deleted && !*wanted;
    return true;
}
