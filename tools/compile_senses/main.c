/* Run by the build: WordNet, the word vectors and the counts to the model of English senses. */
#include <math.h>
#include <stdio.h>

#include "english/inflection.h"
#include "sense/scores.h"
#include "space.h"

/* Of the prior: SemCor's counts, and a sense's likeness to the way the word is used today. */
static const double COUNT_WEIGHT = 1.3, USAGE_WEIGHT = 1.5, RANK_WEIGHT = 0.2;
static const double WHOLE_WEIGHT = 16;

typedef struct compiler {
    space space;
    nm_sense_entry *entries;
    NM_ARRAY(float) priors;
    nm_buffer levels, text;
    nm_id_array scratch;
} compiler;

static nm_ids senses_of(const compiler *compiler, uint32_t word)
{
    nm_ids senses = nm_lists_get(&compiler->space.nouns.taxonomy.senses, word);
    senses.count = NM_MIN(senses.count, (uint32_t)NM_MOST_SENSES);
    return senses;
}

static void set_priors(const compiler *compiler, uint32_t word, double *priors)
{
    const space *space = &compiler->space;
    nm_ids senses = senses_of(compiler, word);
    const uint16_t *counts =
        space->nouns.tag_counts + (senses.items - space->nouns.taxonomy.senses.items);
    point usage = {{0}};
    usage_of_word(space, nm_strings_get(&space->nouns.taxonomy.words, word), &usage);
    for (uint32_t s = 0; s < senses.count; s++)
        priors[s] = COUNT_WEIGHT * log(counts[s] + 0.5) - RANK_WEIGHT * log(s + 1) +
                    USAGE_WEIGHT * cosine(&usage, &space->synsets[senses.items[s]]);
}

/* As nm_vectors has it. */
static unsigned level_of(float value)
{
    float level = value / NM_VECTOR_STEP + 8;
    return level < 0 ? 0 : level > 15 ? 15 : (unsigned)level;
}

static uint32_t add_row(compiler *compiler, point point, double prior)
{
    nm_vector_normalise(point.of);
    for (size_t i = 0; i < NM_VECTOR_BYTES; i++)
        nm_buffer_add_char(&compiler->levels, (char)(level_of(point.of[i]) |
                                                     level_of(point.of[i + NM_VECTOR_BYTES]) << 4));
    compiler->levels.failed |= !nm_array_push(&compiler->priors, (float)prior);
    return (uint32_t)compiler->priors.count - 1;
}

/* Only words that are common enough to have a vector get rows. */
static void add_rows(compiler *compiler, uint32_t word)
{
    nm_sense_entry *entry = &compiler->entries[word];
    nm_ids senses = senses_of(compiler, word);
    point context = {{0}};
    double priors[NM_MOST_SENSES];
    entry->context = entry->first_sense = NM_NONE;
    if (!context_of_word(&compiler->space, word, &context))
        return;
    entry->context = add_row(compiler, context, 0);
    if (senses.count < 2)
        return;
    entry->first_sense = entry->context + 1;
    set_priors(compiler, word, priors);
    for (uint32_t s = 0; s < senses.count; s++)
        add_row(compiler, compiler->space.synsets[senses.items[s]], priors[s]);
}

/* ---- Listed compounds ------------------------------------------------------------------------ */

static uint8_t nearest_sense(const compiler *compiler, uint32_t word, const point *context)
{
    nm_ids senses = senses_of(compiler, word);
    double scores[NM_MOST_SENSES] = {0};
    if (senses.count < 2)
        return 0;
    set_priors(compiler, word, scores);
    for (uint32_t s = 0; s < senses.count; s++)
        scores[s] += WHOLE_WEIGHT * cosine(context, &compiler->space.synsets[senses.items[s]]);
    return (uint8_t)nm_sense_best(scores, senses.count);
}

/* The place of the head's sense that the compound is a kind of, or NM_NONE. A rare sense that is
 * the compound itself is only short for it, as "dog" is for "hot dog". */
static uint32_t sense_above(compiler *compiler, uint32_t head, uint32_t synset)
{
    nm_ids senses = senses_of(compiler, head);
    for (uint32_t s = 0; s < senses.count; s++)
        if ((s < 3 || senses.items[s] != synset) &&
            nm_taxonomy_subsumes(&compiler->space.nouns.taxonomy, senses.items[s], synset,
                                 &compiler->scratch))
            return s;
    return NM_NONE;
}

/* Whether a word of `text` starts as a word of `phrase` does. A short modifier turns up by chance.
 */
static bool mentions(nomina_text text, nomina_text phrase)
{
    enum { STEM = 5 };
    for (nomina_text part; (part = nm_text_next_word(&phrase)).length;) {
        if (part.length < 4 && phrase.length)
            continue;
        part.length = NM_MIN(part.length - (part.length > 4), (size_t)STEM);
        for (size_t i = 0; part.length > 2 && i + part.length <= text.length; i++)
            if ((i == 0 || !nm_is_letter(text.data[i - 1])) &&
                nm_text_equal_ignoring_case(nm_text_slice(text, i, i + part.length), part))
                return true;
    }
    return false;
}

/* The closed spelling, "hotdog", shows best which sense is the usual one. */
static uint8_t usual_sense(compiler *compiler, uint32_t word, nomina_text text)
{
    point usage = {{0}};
    nm_buffer_clear(&compiler->text);
    for (nomina_text rest = text, part; (part = nm_text_next_word(&rest)).length;)
        nm_buffer_add(&compiler->text, part);
    if (!usage_of_word(&compiler->space, nm_buffer_text(&compiler->text), &usage))
        for (nomina_text rest = text, part; (part = nm_text_next_word(&rest)).length;)
            usage_of_word(&compiler->space, part, &usage);
    return nearest_sense(compiler, word, &usage);
}

static void judge_listed(compiler *compiler, uint32_t word)
{
    const space *space = &compiler->space;
    const nm_strings *words = &space->nouns.taxonomy.words;
    nomina_text text = nm_strings_get(words, word), last = nm_last_word(text);
    if (!memchr(text.data, ' ', text.length) || !last.length)
        return;
    nm_sense_entry *entry = &compiler->entries[word];
    entry->whole = usual_sense(compiler, word, text);
    uint32_t synset = senses_of(compiler, word).items[entry->whole];
    uint32_t modifier =
        nm_strings_find(words, nm_text_slice(text, 0, text.length - last.length - 1));
    uint32_t head = nm_strings_find(words, last), above = sense_above(compiler, head, synset);
    const point *whole = &space->synsets[synset];
    entry->modifier = modifier == NM_NONE ? UINT8_MAX : nearest_sense(compiler, modifier, whole);
    entry->head = above == NM_NONE ? nearest_sense(compiler, head, whole) : (uint8_t)above;
    entry->is_opaque = above == NM_NONE &&
                       !mentions(nm_definition_of(nm_strings_get(&space->glosses, synset)), text);
}

static bool compile(compiler *compiler, const char *path, nomina_error *error)
{
    uint32_t words = compiler->space.nouns.taxonomy.words.count;
    if (!(compiler->entries = calloc(words, sizeof *compiler->entries)))
        return nm_no_memory(error);
    for (uint32_t word = 0; word < words; word++) {
        add_rows(compiler, word);
        judge_listed(compiler, word);
    }
    if (compiler->levels.failed || compiler->text.failed)
        return nm_no_memory(error);
    nm_model_writer *writer = nm_model_writer_open(path, NM_SENSE_MODEL_KIND, error);
    if (!writer)
        return false;
    nm_model_add(writer, compiler->entries, words * sizeof *compiler->entries, "entries");
    nm_model_add(writer, compiler->priors.items, compiler->priors.count * sizeof(float), "priors");
    nm_model_add(writer, compiler->levels.data, compiler->levels.length, "levels");
    return nm_model_writer_close(writer, true, error);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: compile_senses MODEL\n", stderr);
        return 2;
    }
    compiler compiler = {0};
    nm_shelf shelf = {0};
    nomina_error error;
    bool ok = space_build(&compiler.space, &shelf, &error) && compile(&compiler, argv[1], &error);
    if (!ok)
        fprintf(stderr, "compile_senses: %s\n", error.message);
    space_free(&compiler.space);
    free(compiler.entries);
    nm_array_free(&compiler.priors);
    nm_array_free(&compiler.scratch);
    nm_buffer_free(&compiler.levels);
    nm_buffer_free(&compiler.text);
    nm_shelf_free(&shelf);
    return !ok;
}
