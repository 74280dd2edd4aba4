/* The bytes of a model file: a header, the sections, their directory, and a trailer. */
#ifndef NM_BASE_MODEL_LAYOUT_H
#define NM_BASE_MODEL_LAYOUT_H

#include <stdint.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "model files are little-endian");

#define NM_MODEL_MAGIC "\x89NOMINA\n"
enum { NM_MODEL_VERSION = 1, NM_MODEL_ALIGNMENT = 64, NM_SECTION_NAME_SIZE = 48 };

typedef struct nm_model_header {
    char magic[8];
    uint32_t version;
    char kind[52];
} nm_model_header;

typedef struct nm_section {
    char name[NM_SECTION_NAME_SIZE];
    uint64_t offset, size, checksum;
} nm_section;

typedef struct nm_model_trailer {
    uint64_t section_count, checksum;
} nm_model_trailer;

static inline uint64_t nm_directory_checksum(const nm_model_header *header,
                                             const nm_section *sections, size_t count)
{
    return XXH3_64bits_withSeed(sections, count * sizeof *sections,
                                XXH3_64bits(header, sizeof *header));
}

#endif
