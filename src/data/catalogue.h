/* The resources that Nomina knows where to fetch, and how each becomes a model file. */
#ifndef NM_DATA_CATALOGUE_H
#define NM_DATA_CATALOGUE_H

#include "base/buffer.h"

/* Writes `output` atomically, and fails if the input holds none of the resource. */
typedef bool nm_importer(const char *const *paths, size_t count, const char *output,
                         const nomina_monitor *monitor, nomina_error *error);

enum { NM_MOST_RESOURCE_FILES = 2 };

typedef struct nm_resource {
    const char *name, *description, *credit;
    nm_importer *import;
    const char *publisher; /* the address of the folder that holds the files */
    const char *files[NM_MOST_RESOURCE_FILES];
    const char *after_year; /* for a yearly one, whose files are named FILE, the year, and this */
} nm_resource;

extern const nm_resource nm_catalogue[];
extern const size_t nm_catalogue_size;

/* In any letter case. Any other name is a taxonomy of the user's own, which has no publisher. */
nm_resource nm_resource_named(const char *name);
/* Where the resource is, or would be, installed. Fails on a name that cannot be one. */
bool nm_resource_path(const nm_resource *resource, nm_buffer *path, nomina_error *error);

#endif
