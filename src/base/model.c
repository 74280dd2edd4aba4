#include "base/model.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/model_layout.h"

struct nm_model {
    char *path;
    const char *bytes;
    size_t size;
    const nm_section *sections;
    size_t section_count;
    atomic_bool *verified;
};

void nm_model_set_damaged(const nm_model *model, const char *part, nomina_error *error)
{
    nm_set_error(error, NOMINA_BAD_MODEL,
                 "%s is damaged or cut short (%s); copy, install or train it again", model->path,
                 part);
}

static bool foreign(const nm_model *model, nomina_error *error)
{
    return nm_fail(error, NOMINA_BAD_MODEL,
                   "%s is not a Nomina model; give a file that Nomina wrote, uncompressed",
                   model->path);
}

static bool map_file(nm_model *model, nomina_error *error)
{
    struct stat status;
    int descriptor = open(model->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return nm_fail_system(error, "cannot open %s", model->path);
    bool mappable = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                    (size_t)status.st_size >= sizeof(nm_model_header);
    void *bytes = mappable
                      ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                      : MAP_FAILED;
    close(descriptor);
    if (bytes == MAP_FAILED)
        return mappable ? nm_fail_system(error, "cannot map %s", model->path)
                        : foreign(model, error);
    model->bytes = bytes;
    model->size = (size_t)status.st_size;
    return true;
}

static bool find_directory(nm_model *model)
{
    const nm_model_header *header = (const void *)model->bytes;
    if (model->size % 8 || model->size < sizeof *header + sizeof(nm_model_trailer))
        return false;
    const nm_model_trailer *trailer = (const void *)(model->bytes + model->size - sizeof *trailer);
    size_t end = model->size - sizeof *trailer, count = trailer->section_count;
    if (count > (end - sizeof *header) / sizeof(nm_section))
        return false;
    end -= count * sizeof(nm_section);
    model->sections = (const void *)(model->bytes + end);
    model->section_count = count;
    if (trailer->checksum != nm_directory_checksum(header, model->sections, count) ||
        header->kind[sizeof header->kind - 1])
        return false;
    for (const nm_section *section = model->sections; count--; section++)
        if (section->offset > end || section->size > end - section->offset ||
            section->offset % NM_MODEL_ALIGNMENT || section->name[sizeof section->name - 1])
            return false;
    return true;
}

static bool check_header(nm_model *model, const char *kind, nomina_error *error)
{
    const nm_model_header *header = (const void *)model->bytes;
    if (memcmp(header->magic, NM_MODEL_MAGIC, sizeof header->magic) != 0)
        return foreign(model, error);
    if (header->version > NM_MODEL_VERSION)
        return nm_fail(error, NOMINA_BAD_MODEL,
                       "%s has format version %u, and this Nomina reads up to %d; upgrade Nomina",
                       model->path, header->version, NM_MODEL_VERSION);
    if (!find_directory(model))
        return nm_model_damaged(model, "its directory", error);
    if (kind && strcmp(header->kind, kind) != 0)
        return nm_fail(error, NOMINA_BAD_MODEL, "%s is a %s file, but a %s file is needed here",
                       model->path, header->kind, kind);
    model->verified = calloc(model->section_count + 1, sizeof *model->verified);
    return model->verified || nm_no_memory(error);
}

nm_model *nm_model_open(const char *path, const char *kind, nomina_error *error)
{
    nm_model *model = calloc(1, sizeof *model);
    if (model)
        model->path = strdup(path);
    if (!model || !model->path)
        nm_no_memory(error);
    else if (map_file(model, error) && check_header(model, kind, error))
        return model;
    nm_model_close(model);
    return NULL;
}

void nm_model_close(nm_model *model)
{
    if (!model)
        return;
    if (model->bytes)
        munmap((void *)model->bytes, model->size);
    free(model->verified);
    free(model->path);
    free(model);
}

bool nm_is_model_file(const char *path)
{
    struct stat status;
    char magic[sizeof NM_MODEL_MAGIC - 1];
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    bool read = fread(magic, sizeof magic, 1, file) == 1;
    fclose(file);
    return read && memcmp(magic, NM_MODEL_MAGIC, sizeof magic) == 0;
}

const char *nm_model_path(const nm_model *model) { return model->path; }

const char *nm_model_kind(const nm_model *model)
{
    return ((const nm_model_header *)(const void *)model->bytes)->kind;
}

size_t nm_model_section_count(const nm_model *model) { return model->section_count; }

const char *nm_model_section_name(const nm_model *model, size_t index)
{
    return model->sections[index].name;
}

static const nm_section *find_section(const nm_model *model, nomina_error *error,
                                      const char *format, va_list arguments)
{
    char name[NM_SECTION_NAME_SIZE];
    vsnprintf(name, sizeof name, format, arguments);
    for (size_t i = 0; i < model->section_count; i++)
        if (strcmp(model->sections[i].name, name) == 0)
            return &model->sections[i];
    nm_set_error(error, NOMINA_BAD_MODEL, "%s has no \"%s\"; install or train it again",
                 model->path, name);
    return NULL;
}

bool nm_model_has(const nm_model *model, const char *name, ...)
{
    va_list arguments;
    va_start(arguments, name);
    const nm_section *section = find_section(model, NULL, name, arguments);
    va_end(arguments);
    return section != NULL;
}

static const void *verified_contents(const nm_model *model, const nm_section *section,
                                     bool size_fits, nomina_error *error)
{
    const char *contents = model->bytes + section->offset;
    atomic_bool *verified = &model->verified[section - model->sections];
    if (!size_fits || (!*verified && XXH3_64bits(contents, section->size) != section->checksum)) {
        nm_model_set_damaged(model, section->name, error);
        return NULL;
    }
    *verified = true;
    return contents;
}

const void *nm_model_array(const nm_model *model, size_t item_size, size_t *count,
                           nomina_error *error, const char *name, ...)
{
    va_list arguments;
    va_start(arguments, name);
    const nm_section *section = find_section(model, error, name, arguments);
    va_end(arguments);
    *count = section ? section->size / item_size : 0;
    return section ? verified_contents(model, section, section->size % item_size == 0, error)
                   : NULL;
}

const void *nm_model_exact(const nm_model *model, size_t item_size, size_t count,
                           nomina_error *error, const char *name, ...)
{
    va_list arguments;
    va_start(arguments, name);
    const nm_section *section = find_section(model, error, name, arguments);
    va_end(arguments);
    size_t size;
    bool overflows = __builtin_mul_overflow(count, item_size, &size);
    return section ? verified_contents(model, section, !overflows && section->size == size, error)
                   : NULL;
}
