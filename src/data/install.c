/* Installing a resource: its files are fetched to a staging folder, then imported. */
#include <dirent.h>
#include <errno.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/folder.h"
#include "base/shelf.h"
#include "data/catalogue.h"
#include "data/download.h"

enum { DEFAULT_PATIENCE = 60 };

typedef struct installation {
    nm_resource resource;
    const nomina_install_options *options;
    nm_arena arena;
    nm_buffer output;
    const char *staging;
    DIR *lock; /* the staging folder, while it is ours */
    const char **paths;
    size_t path_count;
    bool missing; /* the last download was of a file that the server does not have */
} installation;

static void empty_folder(DIR *folder)
{
    rewinddir(folder);
    for (struct dirent *entry; (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
}

/* The folder's name is fixed, so that what a killed run left behind goes with the next one. */
static bool open_staging(installation *job, nomina_error *error)
{
    job->staging = nm_arena_format(&job->arena, "%s.part/", nm_buffer_text(&job->output).data).data;
    if (!job->staging)
        return nm_no_memory(error);
    if (!nm_make_folders(job->staging, error))
        return false;
    DIR *folder = opendir(job->staging);
    if (!folder)
        return nm_fail_system(error, "cannot open %s", job->staging);
    if (flock(dirfd(folder), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        closedir(folder);
        return nm_fail(error, NOMINA_IO_ERROR, "another run is installing %s; wait for it",
                       job->resource.name);
    }
    empty_folder(job->lock = folder);
    return true;
}

static void close_staging(installation *job)
{
    if (!job->lock)
        return;
    empty_folder(job->lock);
    rmdir(job->staging);
    closedir(job->lock);
}

/* The file keeps its name, which may say how to read it. */
static bool fetch(installation *job, const char *url, nomina_error *error)
{
    if (!url)
        return nm_no_memory(error);
    nomina_text address = {url, strcspn(url, "?#")};
    const char *slash = memrchr(url, '/', address.length);
    nomina_text name = nm_text_slice(address, (size_t)(slash - url) + 1, address.length);
    nm_download download = {
        .url = url,
        .path = nm_arena_format(&job->arena, "%s%.*s", job->staging, NM_SHOW(name)).data,
        .patience = job->options->timeout ? job->options->timeout : DEFAULT_PATIENCE,
        .monitor = job->options->monitor};
    if (!download.path)
        return nm_no_memory(error);
    if (access(download.path, F_OK) == 0)
        return nm_fail(error, NOMINA_BAD_OPTION, "%s needs a file name of its own at its end", url);
    bool ok = nm_download_run(&download, error);
    job->missing = download.missing;
    if (ok)
        job->paths[job->path_count++] = download.path;
    return ok;
}

static bool fetch_edition(installation *job, nomina_text site, int year, nomina_error *error)
{
    const nm_resource *resource = &job->resource;
    for (size_t i = 0; i < NM_MOST_RESOURCE_FILES && resource->files[i]; i++) {
        const char *url =
            nm_arena_format(&job->arena, "%.*s/%s", NM_SHOW(site), resource->files[i]).data;
        if (url && year)
            url = nm_arena_format(&job->arena, "%s%d%s", url, year, resource->after_year).data;
        if (!fetch(job, url, error))
            return false;
    }
    return true;
}

/* NLM keeps only the newest MeSH at its address, and the next year's may appear early or late. */
static bool fetch_newest(installation *job, nomina_text site, nomina_error *error)
{
    struct tm today;
    int year = gmtime_r(&(time_t){time(NULL)}, &today)->tm_year + 1900;
    const int years[] = {year, year + 1, year - 1};
    for (size_t i = 0; i < NM_COUNT(years); i++) {
        nomina_error fault;
        job->path_count = 0;
        if (fetch_edition(job, site, years[i], &fault))
            return true;
        if (error && (i == 0 || !job->missing))
            *error = fault;
        if (!job->missing)
            break;
    }
    return false;
}

static bool fetch_published(installation *job, nomina_error *error)
{
    const char *mirror = job->options->mirror ? job->options->mirror : getenv("NOMINA_MIRROR");
    nomina_text site = nm_text_of(mirror && *mirror ? mirror : job->resource.publisher);
    if (!nm_is_url(site.data))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "the mirror %s must start with https:// or http://; for files, use --from",
                       site.data);
    site.length -= nm_text_ends_with(site, "/");
    return job->resource.after_year ? fetch_newest(job, site, error)
                                    : fetch_edition(job, site, 0, error);
}

static bool gather(installation *job, nomina_error *error)
{
    const nomina_install_options *options = job->options;
    job->paths =
        nm_arena_new(&job->arena, const char *, options->source_count + NM_MOST_RESOURCE_FILES);
    if (!job->paths)
        return nm_no_memory(error);
    for (size_t i = 0; i < options->source_count; i++) {
        if (!nm_is_url(options->sources[i]))
            job->paths[job->path_count++] = options->sources[i];
        else if (!fetch(job, options->sources[i], error))
            return false;
    }
    return options->source_count || fetch_published(job, error);
}

/* A shipped model would hide an installed one of its name. */
static bool is_shipped(const char *name)
{
    nm_buffer path = {0};
    nm_add_models_folder(&path);
    nm_buffer_format(&path, "/%s.nomina", name);
    bool found = access(nm_buffer_text(&path).data, F_OK) == 0;
    nm_buffer_free(&path);
    return found;
}

static bool check_request(installation *job, nomina_error *error)
{
    const char *name = job->resource.name;
    if (!job->resource.publisher && !job->options->source_count)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "no resource is called \"%s\"; `nomina data list` names them, and --from "
                       "installs a taxonomy of your own",
                       name);
    if (!job->resource.publisher && is_shipped(name))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "\"%s\" is a model that comes with Nomina; choose another name", name);
    return true;
}

bool nomina_data_install(const char *name, const nomina_install_options *options,
                         nomina_error *error)
{
    static const nomina_install_options defaults;
    installation job = {.resource = nm_resource_named(name),
                        .options = options ? options : &defaults};
    bool ok = nm_resource_path(&job.resource, &job.output, error) && check_request(&job, error) &&
              open_staging(&job, error) && gather(&job, error) &&
              job.resource.import(job.paths, job.path_count, nm_buffer_text(&job.output).data,
                                  job.options->monitor, error);
    close_staging(&job);
    nm_buffer_free(&job.output);
    nm_arena_free(&job.arena);
    return ok;
}
