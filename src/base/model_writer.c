#include <stdarg.h>
#include <stdio.h>

#include "base/array.h"
#include "base/model.h"
#include "base/model_layout.h"
#include "base/output.h"

struct nm_model_writer {
    XXH3_state_t checksum; /* of the last section so far */
    nm_output *output;
    nm_model_header header;
    NM_ARRAY(nm_section) sections;
    uint64_t size;
    nomina_error failure;
};

static void write_bytes(nm_model_writer *writer, const void *data, size_t size)
{
    if (!writer->failure.status)
        nm_output_write(writer->output, data, size, &writer->failure);
    writer->size += size;
}

static void align(nm_model_writer *writer)
{
    static const char zeros[NM_MODEL_ALIGNMENT];
    write_bytes(writer, zeros, -writer->size % NM_MODEL_ALIGNMENT);
}

nm_model_writer *nm_model_writer_open(const char *path, const char *kind, nomina_error *error)
{
    nm_model_writer *writer = aligned_alloc(_Alignof(nm_model_writer), sizeof *writer);
    if (!writer) {
        nm_no_memory(error);
        return NULL;
    }
    *writer = (nm_model_writer){.output = nm_output_open(path, error),
                                .header.version = NM_MODEL_VERSION};
    if (!writer->output) {
        free(writer);
        return NULL;
    }
    memcpy(writer->header.magic, NM_MODEL_MAGIC, sizeof writer->header.magic);
    snprintf(writer->header.kind, sizeof writer->header.kind, "%s", kind);
    write_bytes(writer, &writer->header, sizeof writer->header);
    return writer;
}

void nm_model_add(nm_model_writer *writer, const void *data, size_t size, const char *name, ...)
{
    align(writer);
    nm_section section = {.offset = writer->size};
    va_list arguments;
    va_start(arguments, name);
    int length = vsnprintf(section.name, sizeof section.name, name, arguments);
    va_end(arguments);
    if (length >= NM_SECTION_NAME_SIZE)
        nm_set_error(&writer->failure, NOMINA_BAD_OPTION, "the name \"%s...\" is too long",
                     section.name);
    if (!nm_array_push(&writer->sections, section))
        nm_no_memory(&writer->failure);
    XXH3_64bits_reset(&writer->checksum);
    nm_model_extend(writer, data, size);
}

void nm_model_extend(nm_model_writer *writer, const void *data, size_t size)
{
    if (writer->failure.status)
        return;
    nm_section *section = &writer->sections.items[writer->sections.count - 1];
    write_bytes(writer, data, size);
    XXH3_64bits_update(&writer->checksum, data, size);
    section->size += size;
    section->checksum = XXH3_64bits_digest(&writer->checksum);
}

static bool write_directory(nm_model_writer *writer, nomina_error *error)
{
    size_t count = writer->sections.count;
    nm_model_trailer trailer = {
        count, nm_directory_checksum(&writer->header, writer->sections.items, count)};
    align(writer);
    write_bytes(writer, writer->sections.items, count * sizeof(nm_section));
    write_bytes(writer, &trailer, sizeof trailer);
    if (writer->failure.status && error)
        *error = writer->failure;
    return !writer->failure.status;
}

bool nm_model_writer_close(nm_model_writer *writer, bool keep, nomina_error *error)
{
    if (!writer)
        return false;
    bool ok = nm_output_close(writer->output, keep && write_directory(writer, error), error);
    nm_array_free(&writer->sections);
    free(writer);
    return ok;
}
