/* The tagger's word vectors: Ling et al.'s (2015) structured skip-gram, which predicts each nearby
 * position apart and so groups words by their syntax. The last number of each vector is how often
 * the word has a capital inside a sentence. */
#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "base/simd.h"
#include "english/characters.h"
#include "english/network.h"
#include "english/tokenizer.h"
#include "io/files.h"

enum { VOCABULARY = 64000, CONTEXTS = 12000, WINDOW = 2, NEGATIVES = 4, NOISE_SIZE = 1 << 20 };
enum { EDGE = 0 }; /* the word that stands before and after each sentence */

typedef struct tally {
    uint32_t seen, inside, capitalised;
} tally;

typedef struct corpus {
    nm_interner spellings;
    NM_ARRAY(tally) tallies;
    nm_id_array words;
    nm_sentence sentence;
    nm_buffer spelling;
} corpus;

typedef struct trainer {
    float vectors[VOCABULARY][NM_CONTEXT_SIZE];
    float contexts[2 * WINDOW][CONTEXTS][NM_CONTEXT_SIZE];
    float keep[VOCABULARY];
    uint32_t noise[NOISE_SIZE];
    int8_t bytes[VOCABULARY][NM_CONTEXT_SIZE];
    nm_random random;
} trainer;

static bool add_word(corpus *corpus, nomina_text form, bool inside)
{
    nm_spell_form(form, &corpus->spelling);
    uint32_t word = nm_intern(&corpus->spellings, nm_buffer_text(&corpus->spelling));
    if (word == NM_NONE ||
        (word == corpus->tallies.count && !nm_array_push(&corpus->tallies, (tally){0})))
        return false;
    tally *tally = &corpus->tallies.items[word];
    tally->seen++;
    tally->inside += inside;
    tally->capitalised += inside && nm_character_at(form, 0).kind == NM_UPPER;
    return nm_array_push(&corpus->words, word);
}

static bool read_text(void *context, nm_stream *stream, nomina_error *error)
{
    corpus *corpus = context;
    nm_sentence *sentence = &corpus->sentence;
    while (nm_stream_line(stream, &sentence->passage, error)) {
        if (!sentence->passage.data)
            return true;
        bool ok = true;
        for (size_t at = 0;
             (ok = ok && nm_next_sentence(sentence, &at)) && sentence->tokens.count;) {
            ok = add_word(corpus, NM_TEXT(""), false);
            for (size_t i = 0; ok && i < sentence->tokens.count; i++)
                ok = add_word(corpus, nm_token_form(sentence, i), i > 0);
        }
        if (!ok)
            return nm_no_memory(error);
    }
    return false;
}

static int by_falling_count(const void *a, const void *b, void *tallies)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    int order = NM_COMPARE(((tally *)tallies)[second].seen, ((tally *)tallies)[first].seen);
    return order ? order : NM_COMPARE(first, second);
}

/* Renumbers the corpus by rank, and gives the old number of each rank. */
static uint32_t *rank_words(corpus *corpus)
{
    size_t count = corpus->tallies.count;
    uint32_t *by_rank = calloc(2 * count, sizeof *by_rank), *rank_of = by_rank + count;
    if (!by_rank)
        return NULL;
    for (uint32_t word = 0; word < count; word++)
        by_rank[word] = word;
    qsort_r(by_rank + 1, count - 1, sizeof *by_rank, by_falling_count, corpus->tallies.items);
    for (uint32_t rank = 0; rank < count; rank++)
        rank_of[by_rank[rank]] = rank;
    for (size_t i = 0; i < corpus->words.count; i++)
        corpus->words.items[i] = rank_of[corpus->words.items[i]];
    return by_rank;
}

static void prepare(trainer *trainer, const corpus *corpus, const uint32_t *by_rank)
{
    double total = 0, reached = 0;
    for (size_t rank = 0; rank < CONTEXTS; rank++)
        total += pow(corpus->tallies.items[by_rank[rank]].seen, 0.75);
    for (size_t rank = 0, filled = 0; rank < VOCABULARY; rank++) {
        double seen = corpus->tallies.items[by_rank[rank]].seen;
        trainer->keep[rank] = (float)sqrt(2e-5 * (double)corpus->words.count / seen);
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
            trainer->vectors[rank][i] = (nm_random_unit(&trainer->random) - 0.5F) / 8;
        reached += rank < CONTEXTS ? pow(seen, 0.75) / total : 0;
        while (rank < CONTEXTS && filled < NOISE_SIZE && (double)filled < reached * NOISE_SIZE)
            trainer->noise[filled++] = (uint32_t)rank;
    }
}

NM_VECTORISED static void learn_context(trainer *trainer, float *restrict vector, size_t position,
                                        uint32_t context, float rate)
{
    float *rows[NEGATIVES + 1], steps[NEGATIVES + 1], change[NM_CONTEXT_SIZE] = {0};
    for (size_t k = 0; k <= NEGATIVES; k++)
        rows[k] =
            trainer->contexts[position]
                             [k ? trainer->noise[nm_random_below(&trainer->random, NOISE_SIZE)]
                                : context];
    for (size_t k = 0; k <= NEGATIVES; k++) {
        float lanes[8] = {0};
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i += 8)
            for (size_t lane = 0; lane < 8; lane++)
                lanes[lane] += vector[i + lane] * rows[k][i + lane];
        float dot = (lanes[0] + lanes[1] + lanes[2] + lanes[3]) +
                    (lanes[4] + lanes[5] + lanes[6] + lanes[7]);
        steps[k] = rate * ((float)(k == 0) - nm_sigmoid(dot));
    }
    for (size_t k = 0; k <= NEGATIVES; k++)
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++) {
            change[i] += steps[k] * rows[k][i];
            rows[k][i] += steps[k] * vector[i];
        }
    for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
        vector[i] += change[i];
}

/* The corpus is taken in shuffled blocks, so that its last genre does not have the last word. */
static void train(trainer *trainer, const nm_id_array *words)
{
    enum { BLOCK = 4096, PASSES = 2, STRIDE = 1000003 };
    size_t blocks = (words->count - 2 * WINDOW) / BLOCK;
    for (size_t step = 0; step < PASSES * blocks; step++) {
        float rate = 0.04F * (1.001F - (float)step / (float)(PASSES * blocks));
        const uint32_t *word = words->items + WINDOW + step * STRIDE % blocks * BLOCK;
        for (const uint32_t *end = word + BLOCK; word < end; word++) {
            if (*word == EDGE || *word >= VOCABULARY ||
                nm_random_unit(&trainer->random) > trainer->keep[*word])
                continue;
            for (int position = 0; position < 2 * WINDOW; position++) {
                uint32_t context = word[position - WINDOW + (position >= WINDOW)];
                if (context < CONTEXTS)
                    learn_context(trainer, trainer->vectors[*word], (size_t)position, context,
                                  rate);
            }
        }
    }
}

/* Centred, and of a length that gives each number a deviation of a half. Steps of 1/8 are fine
 * enough, and compress well. */
static void quantise(trainer *trainer, const corpus *corpus, const uint32_t *by_rank)
{
    double mean[NM_CONTEXT_SIZE] = {0};
    for (size_t rank = 0; rank < VOCABULARY; rank++)
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
            mean[i] += trainer->vectors[rank][i] / VOCABULARY;
    for (size_t rank = 0; rank < VOCABULARY; rank++) {
        double squares = 0;
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
            squares += pow(trainer->vectors[rank][i] - mean[i], 2) / NM_CONTEXT_SIZE;
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
            trainer->bytes[rank][i] =
                (int8_t)(lround(4 * (trainer->vectors[rank][i] - mean[i]) / sqrt(squares)) % 32 *
                         (NM_BYTE_UNIT / 8));
        tally tally = corpus->tallies.items[by_rank[rank]];
        trainer->bytes[rank][NM_CONTEXT_SIZE - 1] =
            (int8_t)(NM_BYTE_UNIT * (4 * (tally.capitalised + 0.5) / (tally.inside + 1.0) - 2));
    }
}

static bool save(const trainer *trainer, const corpus *corpus, const uint32_t *by_rank,
                 const char *path, nomina_error *error)
{
    nm_interner vocabulary = {0};
    bool ok = true;
    for (size_t rank = 0; ok && rank < VOCABULARY; rank++)
        ok = nm_intern(&vocabulary, nm_strings_get(&corpus->spellings.strings, by_rank[rank])) !=
                 NM_NONE ||
             nm_no_memory(error);
    nm_model_writer *writer = ok ? nm_model_writer_open(path, "context vectors", error) : NULL;
    if (writer) {
        nm_strings_save(&vocabulary.strings, writer, "", "vocabulary");
        nm_model_add(writer, trainer->bytes, sizeof trainer->bytes, "vectors");
    }
    nm_interner_free(&vocabulary);
    return nm_model_writer_close(writer, true, error);
}

int main(int argc, char **argv)
{
    static corpus corpus;
    static trainer trainer;
    nomina_error error;
    if (argc != 3) {
        fputs("usage: train_context_vectors TEXT_FOLDER OUTPUT\n", stderr);
        return 2;
    }
    uint32_t *by_rank = NULL;
    bool ok = nm_files_visit(argv[1], NULL, read_text, &corpus, &error) &&
              (corpus.tallies.count >= VOCABULARY ||
               nm_fail(&error, NOMINA_BAD_INPUT, "%s has too few different words", argv[1])) &&
              ((by_rank = rank_words(&corpus)) || nm_no_memory(&error));
    if (ok) {
        prepare(&trainer, &corpus, by_rank);
        train(&trainer, &corpus.words);
        quantise(&trainer, &corpus, by_rank);
        ok = save(&trainer, &corpus, by_rank, argv[2], &error);
    }
    free(by_rank);
    if (!ok)
        fprintf(stderr, "train_context_vectors: %s\n", error.message);
    return !ok;
}
