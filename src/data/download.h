/* One file over HTTP or HTTPS, through libcurl, which is loaded only for this. */
#ifndef NM_DATA_DOWNLOAD_H
#define NM_DATA_DOWNLOAD_H

#include "base/error.h"

typedef struct nm_download {
    const char *url, *path;
    unsigned patience; /* seconds without data after which to give up */
    const nomina_monitor *monitor;
    bool missing; /* set if the server has no such file: it said so, or sent a web page */
} nm_download;

bool nm_is_url(const char *source);
/* The file appears at `path` only if it came whole. */
bool nm_download_run(nm_download *download, nomina_error *error);

#endif
