/* One output for each input file. A stamp in the folder's .done/ says what an output was made from,
 * so that a run can be resumed; it is empty from the start of the work until the end. */
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/output.h"
#include "base/random.h"
#include "base/strings.h"
#include "engine/engine.h"
#include "engine/jobs.h"
#include "write/writer.h"

typedef struct folder_job {
    const nomina_engine *engine;
    const nomina_job *job;
    const nm_writer *writer;
    nm_files *files;
    nm_interner names; /* of the outputs, in the order of the files */
    nm_citations citations;
    uint64_t settings, bytes_done;
    nm_buffer output, stamp_path;
} folder_job;

static bool set_path(nm_buffer *path, const folder_job *run, const char *inner, size_t file)
{
    nm_buffer_clear(path);
    nm_buffer_format(path, "%s/%s%s", run->job->output_folder, inner,
                     nm_strings_get(&run->names.strings, (uint32_t)file).data);
    return nm_buffer_text(path).length && !path->failed;
}

static bool name_output(folder_job *run, size_t file, nomina_error *error)
{
    const char *path = nm_files_path(run->files, file), *extension = run->writer->extensions;
    if (strcmp(path, "-") == 0)
        return nm_fail(error, NOMINA_BAD_OPTION, "--output-dir needs files, not standard input");
    nm_buffer *name = &run->output;
    nm_buffer_clear(name);
    nm_buffer_add(name, nm_without_compression(nm_text_of(nm_files_short_path(run->files, file))));
    nm_buffer_format(name, ".%.*s", (int)strcspn(extension, "|"), extension);
    uint32_t id = name->failed ? NM_NONE : nm_intern(&run->names, nm_buffer_text(name));
    if (id == NM_NONE)
        return nm_no_memory(error);
    return id == file ||
           nm_fail(error, NOMINA_BAD_OPTION,
                   "%s and %s would both be written to %s; rename one, or give a folder above both",
                   nm_files_path(run->files, id), path, name->data);
}

static uint64_t identity(const struct stat *status)
{
    return nm_mix(nm_mix(status->st_dev) ^ status->st_ino) >> 1;
}

static bool spare_inputs(folder_job *run, nomina_error *error)
{
    nm_map inputs = {0};
    struct stat status;
    bool ok = true;
    for (size_t i = 0; ok && i < nm_files_count(run->files); i++)
        ok = stat(nm_files_path(run->files, i), &status) != 0 ||
             nm_map_put(&inputs, identity(&status)) || nm_no_memory(error);
    for (size_t i = 0; ok && i < nm_files_count(run->files); i++)
        if (set_path(&run->output, run, "", i) && stat(run->output.data, &status) == 0 &&
            nm_map_find(&inputs, identity(&status)))
            ok = nm_fail(error, NOMINA_BAD_OPTION,
                         "%s is both an input and an output; write to a folder outside the inputs",
                         run->output.data);
    nm_map_free(&inputs);
    return ok;
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    return nm_mix(hash ^ nm_text_hash(nm_text_of(text ? text : "")));
}

static uint64_t mix_file(uint64_t hash, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    return nm_mix(nm_mix(nm_mix(hash ^ status.st_size) ^ status.st_mtim.tv_sec) ^
                  status.st_mtim.tv_nsec);
}

/* Whatever, besides the input, an output depends on. */
static uint64_t hash_settings(const folder_job *run)
{
    const nomina_engine *engine = run->engine;
    const nomina_job *job = run->job;
    const char *const texts[] = {NOMINA_VERSION,  job->input_format, job->encoding,
                                 job->text_field, job->id_field,     job->language};
    uint64_t hash = nm_mix(job->lines + 2U * job->all_versions);
    for (size_t i = 0; i < NM_COUNT(texts); i++)
        hash = mix_text(hash, texts[i]);
    for (size_t i = 0; i < engine->fields.count; i++)
        hash = nm_mix(hash ^ engine->fields.order[i]);
    for (size_t i = 0; i < engine->stage_count; i++)
        hash = mix_text(hash, engine->stages[i]->name);
    for (size_t i = 0; i < engine->shelf.open.count; i++)
        hash = mix_file(hash, nm_model_path(engine->shelf.open.items[i].model));
    return hash;
}

/* What a run that was killed had written of this output. */
static void remove_leftovers(const char *output)
{
    const char *name = strrchr(output, '/') + 1;
    char *path = strndup(output, (size_t)(name - output));
    DIR *folder = path ? opendir(path) : NULL;
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        nomina_text other = nm_text_of(entry->d_name);
        if (nm_text_starts_with(other, name) && nm_text_ends_with(other, ".tmp") &&
            strspn(other.data + strlen(name), ".-0123456789") == other.length - strlen(name) - 3)
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    if (folder)
        closedir(folder);
    free(path);
}

static bool is_done(const folder_job *run, const char *stamp)
{
    char found[32] = "";
    FILE *file = fopen(run->stamp_path.data, "re");
    if (!file)
        return false;
    if (!fgets(found, sizeof found, file))
        remove_leftovers(run->output.data);
    fclose(file);
    return strcmp(found, stamp) == 0 && access(run->output.data, F_OK) == 0;
}

static bool report_progress(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)total;
    const folder_job *run = context;
    return nm_progress(&run->job->monitor, task, run->bytes_done + done,
                       nm_files_bytes_total(run->files), NULL);
}

static void pass_on_warning(void *context, const char *message)
{
    nm_warn(&((const folder_job *)context)->job->monitor, "%s", message);
}

static bool analyse(folder_job *run, size_t file, const char *stamp, nomina_totals *totals,
                    nomina_error *error)
{
    const char *path = nm_files_path(run->files, file);
    nomina_job job = *run->job;
    job.paths = &path;
    job.path_count = 1;
    job.output = run->output.data;
    job.format = run->writer->name;
    job.monitor = (nomina_monitor){report_progress, pass_on_warning, run};
    nomina_totals own;
    nomina_error fault;
    if (!nm_analyze_file(run->engine, &job, &run->citations, file, &own, &fault)) {
        if (fault.status != NOMINA_BAD_INPUT && access(path, R_OK) == 0)
            return nm_fail(error, fault.status, "%s", fault.message);
        nm_warn(&run->job->monitor, "%s", fault.message);
        totals->bad_files++;
        return true;
    }
    totals->documents += own.documents;
    totals->compounds += own.compounds;
    totals->skipped += own.skipped;
    totals->superseded += own.superseded;
    totals->bad_records += own.bad_records;
    totals->bad_files += own.bad_files;
    return own.bad_records || own.bad_files ||
           nm_output_save(run->stamp_path.data, nm_text_of(stamp), error);
}

static bool do_file(folder_job *run, size_t file, nomina_totals *totals, nomina_error *error)
{
    if (!set_path(&run->output, run, "", file) || !set_path(&run->stamp_path, run, ".done/", file))
        return nm_no_memory(error);
    const char *path = nm_files_path(run->files, file);
    char stamp[32];
    snprintf(stamp, sizeof stamp, "%016" PRIx64 "\n",
             mix_file(run->settings ^ nm_citations_fingerprint(&run->citations, file), path));
    bool done = is_done(run, stamp) && run->job->resume;
    totals->resumed_files += done;
    bool ok = done || (nm_make_folders(run->output.data, error) &&
                       nm_make_folders(run->stamp_path.data, error) &&
                       nm_output_save(run->stamp_path.data, NM_TEXT(""), error) &&
                       analyse(run, file, stamp, totals, error));
    struct stat status;
    run->bytes_done += stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
    return ok;
}

bool nm_analyze_to_folder(const nomina_engine *engine, const nomina_job *job, nomina_totals *totals,
                          nomina_error *error)
{
    folder_job run = {.engine = engine, .job = job};
    *totals = (nomina_totals){0};
    if (job->output || !*job->output_folder)
        return nm_fail(error, NOMINA_BAD_OPTION, "give --output-dir a folder, and no -o");
    bool ok = (run.writer = nm_choose_writer(job->format, NULL, error)) &&
              (run.files = nm_files_open(job->paths, job->path_count, NULL, error));
    size_t count = ok ? nm_files_count(run.files) : 0;
    for (size_t i = 0; ok && i < count; i++)
        ok = name_output(&run, i, error);
    ok = ok && spare_inputs(&run, error) &&
         (job->all_versions || nm_citations_survey(&run.citations, job, run.files, 0, error));
    run.settings = hash_settings(&run);
    for (size_t i = 0; ok && i < count; i++)
        ok = do_file(&run, i, totals, error);
    nm_files_close(run.files);
    nm_interner_free(&run.names);
    nm_citations_free(&run.citations);
    nm_buffer_free(&run.output);
    nm_buffer_free(&run.stamp_path);
    return ok;
}
