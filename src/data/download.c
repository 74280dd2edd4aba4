#include "data/download.h"

#define CURL_DISABLE_TYPECHECK /* its macros would hide the functions' addresses */
#include <curl/curl.h>
#include <strings.h>

#include "base/array.h"
#include "base/lazy.h"
#include "base/output.h"
#include "base/text.h"
#include "io/xml.h"

#define CURL_FUNCTIONS(F)                                                                          \
    F(curl_easy_init)                                                                              \
    F(curl_easy_setopt)                                                                            \
    F(curl_easy_perform)                                                                           \
    F(curl_easy_getinfo) F(curl_easy_header) F(curl_easy_strerror) F(curl_easy_cleanup)
NM_LAZY_LIBRARY(curl_api, NM_LIBCURL, CURL_FUNCTIONS)

enum { LARGEST_GIB = 4, SLOWEST_BYTES_A_SECOND = 100, MOST_REDIRECTS = 10 };

typedef struct transfer {
    nm_download *download;
    curl_api curl;
    CURL *handle;
    nm_output *output;
    nomina_error *error;
    bool stopped; /* by a callback, which has set the error */
    uint64_t size;
    char start[1024];
    char cause[CURL_ERROR_SIZE];
} transfer;

static bool is_secure(const char *url) { return strncasecmp(url, "https://", 8) == 0; }

bool nm_is_url(const char *source)
{
    return is_secure(source) || strncasecmp(source, "http://", 7) == 0;
}

static size_t on_bytes(char *bytes, size_t unit, size_t count, void *context)
{
    transfer *t = context;
    size_t size = unit * count;
    if (t->size < sizeof t->start)
        memcpy(t->start + t->size, bytes, NM_MIN(size, sizeof t->start - t->size));
    t->size += size;
    t->stopped = !nm_output_write(t->output, bytes, size, t->error);
    return t->stopped ? 0 : size;
}

static int on_progress(void *context, curl_off_t total, curl_off_t done, curl_off_t upload_total,
                       curl_off_t uploaded)
{
    (void)upload_total, (void)uploaded;
    transfer *t = context;
    if (!t->stopped && NM_MAX(total, done) > (curl_off_t)LARGEST_GIB << 30) {
        nm_set_error(t->error, NOMINA_BAD_INPUT, "%s is larger than %d GiB", t->download->url,
                     LARGEST_GIB);
        t->stopped = true;
    }
    t->stopped = t->stopped || !nm_progress(t->download->monitor, "downloading", (uint64_t)done,
                                            (uint64_t)total, t->error);
    return t->stopped;
}

static void configure(transfer *t)
{
    CURLcode (*set)(CURL *, CURLoption, ...) = t->curl.curl_easy_setopt;
    const char *url = t->download->url;
    set(t->handle, CURLOPT_URL, url);
    set(t->handle, CURLOPT_USERAGENT, "nomina/" NOMINA_VERSION);
    set(t->handle, CURLOPT_FOLLOWLOCATION, 1L);
    set(t->handle, CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
    set(t->handle, CURLOPT_REDIR_PROTOCOLS_STR, is_secure(url) ? "https" : "http,https");
    set(t->handle, CURLOPT_FAILONERROR, 1L);
    set(t->handle, CURLOPT_NOSIGNAL, 1L);
    set(t->handle, CURLOPT_CONNECTTIMEOUT, (long)t->download->patience);
    set(t->handle, CURLOPT_LOW_SPEED_TIME, (long)t->download->patience);
    set(t->handle, CURLOPT_LOW_SPEED_LIMIT, (long)SLOWEST_BYTES_A_SECOND);
    set(t->handle, CURLOPT_ERRORBUFFER, t->cause);
    set(t->handle, CURLOPT_WRITEFUNCTION, on_bytes);
    set(t->handle, CURLOPT_WRITEDATA, t);
    set(t->handle, CURLOPT_XFERINFOFUNCTION, on_progress);
    set(t->handle, CURLOPT_XFERINFODATA, t);
    set(t->handle, CURLOPT_NOPROGRESS, 0L);
}

static bool has_header(const transfer *t, const char *name)
{
    struct curl_header *header;
    return t->curl.curl_easy_header(t->handle, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK;
}

/* Whether a cut would have shown: in the protocol, or later, in a packed file or XML. */
static bool has_known_end(const transfer *t, nomina_text start)
{
    long version = 0;
    t->curl.curl_easy_getinfo(t->handle, CURLINFO_HTTP_VERSION, &version);
    return version >= CURL_HTTP_VERSION_2 || has_header(t, "Content-Length") ||
           has_header(t, "Transfer-Encoding") || memchr(start.data, 0, start.length) ||
           nm_text_starts_with(nm_text_trim(start), "<");
}

/* What is wrong with the transfer, or NULL. */
static const char *find_fault(transfer *t, CURLcode code)
{
    nomina_text start = {t->start, NM_MIN(t->size, sizeof t->start)};
    long status = 0;
    t->curl.curl_easy_getinfo(t->handle, CURLINFO_RESPONSE_CODE, &status);
    bool page = code == CURLE_OK && nm_is_html(start);
    t->download->missing = page || status == 404 || status == 410;
    if (page)
        return "the server sent a web page in place of the file";
    if (code == CURLE_PARTIAL_FILE)
        return "the file was cut short";
    if (code == CURLE_OPERATION_TIMEDOUT)
        return "the server stalled";
    if (code != CURLE_OK)
        return *t->cause ? t->cause : t->curl.curl_easy_strerror(code);
    if (status != 200 || t->size == 0)
        return "the server sent no whole file";
    return has_known_end(t, start) ? NULL
                                   : "the server gave no length, so the file may be cut short";
}

bool nm_download_run(nm_download *download, nomina_error *error)
{
    transfer t = {.download = download, .error = error};
    download->missing = false;
    if (!curl_api_load(&t.curl, error) || !(t.output = nm_output_open(download->path, error)))
        return false;
    if (!(t.handle = t.curl.curl_easy_init()))
        return nm_output_close(t.output, nm_no_memory(error), error);
    configure(&t);
    const char *fault = find_fault(&t, t.curl.curl_easy_perform(t.handle));
    if (fault && !t.stopped)
        nm_set_error(error, NOMINA_IO_ERROR,
                     "cannot download %s: %s; try again, or install a copy with --from",
                     download->url, fault);
    t.curl.curl_easy_cleanup(t.handle);
    return nm_output_close(t.output, !fault, error);
}
