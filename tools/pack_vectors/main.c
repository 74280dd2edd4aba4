/* Packs the output of scripts/export_vectors.py, and adds the mean of each ending and shape. */
#include <math.h>
#include <stdio.h>

#include "io/files.h"
#include "learn/vectors.h"

enum { FEWEST_WITH_ENDING = 6, SHORTEST_STEM = 3, COMMON_WORDS = 5000 };

typedef struct mean {
    float sum[NM_VECTOR_SIZE];
    size_t count;
} mean;

typedef struct packing {
    nm_interner words, kinds;
    NM_ARRAY(mean) means; /* by kind */
    nm_buffer levels, text;
} packing;

static unsigned level_of(float value)
{
    return (unsigned)fminf(fmaxf(floorf(value / NM_VECTOR_STEP) + 8, 0), 15);
}

static bool add_word(packing *packing, nomina_text word, float *vector)
{
    nm_vector_normalise(vector);
    for (size_t i = 0; i < NM_VECTOR_BYTES; i++)
        nm_buffer_add_char(&packing->levels, (char)(level_of(vector[i]) |
                                                    level_of(vector[i + NM_VECTOR_BYTES]) << 4));
    uint32_t id = nm_intern(&packing->words, word);
    return !packing->levels.failed && id == packing->levels.length / NM_VECTOR_BYTES - 1;
}

static bool add_to_kind(packing *packing, nomina_text name, const float *vector)
{
    uint32_t kind = nm_intern(&packing->kinds, name);
    if (kind == NM_NONE ||
        (kind == packing->means.count && !nm_array_push(&packing->means, (mean){0})))
        return false;
    for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
        packing->means.items[kind].sum[i] += vector[i];
    packing->means.items[kind].count++;
    return true;
}

static bool add_to_kinds(packing *packing, nomina_text word, const float *vector)
{
    for (size_t i = 1; i < word.length; i++)
        if (nm_is_upper(word.data[i]) || nm_is_digit(word.data[i]))
            return add_to_kind(packing, NM_TEXT(NM_ANY_SYMBOL), vector);
    if (nm_is_upper(word.data[0]))
        return add_to_kind(packing, NM_TEXT(NM_ANY_NAME), vector);
    bool ok = add_to_kind(packing, NM_TEXT(NM_ANY_WORD), vector);
    for (size_t length = NM_SHORTEST_ENDING;
         ok && length <= NM_LONGEST_ENDING && length + SHORTEST_STEM <= word.length; length++) {
        char ending[NM_LONGEST_ENDING + 1] = "-";
        memcpy(ending + 1, word.data + word.length - length, length);
        ok = add_to_kind(packing, (nomina_text){ending, length + 1}, vector);
    }
    return ok;
}

static bool read_vectors(void *context, nm_stream *stream, nomina_error *error)
{
    packing *packing = context;
    for (nomina_text line; nm_stream_line(stream, &line, error);) {
        if (!line.data)
            return true;
        if (nm_stream_line_number(stream) == 1)
            continue;
        nomina_text word = nm_text_next_word(&line);
        float vector[NM_VECTOR_SIZE];
        for (size_t i = 0; i < NM_VECTOR_SIZE; i++) {
            double value;
            if (!nm_text_to_double(nm_text_next_word(&line), &value))
                return nm_stream_fail(stream, error, "expected %d numbers", NM_VECTOR_SIZE);
            vector[i] = (float)value;
        }
        nm_buffer_clear(&packing->text);
        nm_buffer_add_folded(&packing->text, word);
        /* Unknown words are like the rare ones. */
        if (!add_word(packing, nm_buffer_text(&packing->text), vector) ||
            (packing->words.strings.count > COMMON_WORDS && !add_to_kinds(packing, word, vector)))
            return nm_stream_fail(stream, error, "a repeated word, or out of memory");
    }
    return false;
}

static bool save(packing *packing, const char *path, nomina_error *error)
{
    for (uint32_t kind = 0; kind < packing->means.count; kind++)
        if (packing->means.items[kind].count >= FEWEST_WITH_ENDING &&
            !add_word(packing, nm_strings_get(&packing->kinds.strings, kind),
                      packing->means.items[kind].sum))
            return nm_no_memory(error);
    nm_model_writer *writer = nm_model_writer_open(path, NM_VECTORS_KIND, error);
    if (!writer)
        return false;
    uint64_t fingerprint = nm_text_hash(nm_buffer_text(&packing->levels));
    nm_strings_save(&packing->words.strings, writer, "", "words");
    nm_model_add(writer, packing->levels.data, packing->levels.length, "levels");
    nm_model_add(writer, &fingerprint, sizeof fingerprint, "fingerprint");
    return nm_model_writer_close(writer, true, error);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: pack_vectors VECTORS.txt MODEL\n", stderr);
        return 2;
    }
    packing packing = {0};
    nomina_error error;
    bool ok = nm_files_visit(argv[1], NULL, read_vectors, &packing, &error) &&
              save(&packing, argv[2], &error);
    if (!ok)
        fprintf(stderr, "pack_vectors: %s\n", error.message);
    nm_interner_free(&packing.words);
    nm_interner_free(&packing.kinds);
    nm_array_free(&packing.means);
    nm_buffer_free(&packing.levels);
    nm_buffer_free(&packing.text);
    return !ok;
}
