/* Collins (2002): the averaged structured perceptron, here with a margin. */
#include <math.h>

#include "base/random.h"
#include "morphemes.h"

enum { EPOCHS = 6, MARGIN = 40, WEIGHTS = NM_KO_WEIGHT_ROWS * NM_KO_TAGS };
#define STORED_PER_UNIT 0.5

typedef struct perceptron {
    int32_t weights[NM_KO_WEIGHT_ROWS][NM_KO_TAGS];
    int64_t dated_updates[NM_KO_WEIGHT_ROWS][NM_KO_TAGS]; /* each update times its step */
    int64_t step;
    nm_ko_lattice lattice;
    nm_ko_letters letters;
} perceptron;

static void update(perceptron *learner, uint32_t row, uint8_t tag, int change)
{
    learner->weights[row][tag] += change;
    learner->dated_updates[row][tag] += change * learner->step;
}

static void reward(perceptron *learner, const uint8_t *tags, const uint8_t *rival, int change)
{
    for (size_t i = 0; i < learner->lattice.length; i++) {
        if (i && (tags[i] != rival[i] || tags[i - 1] != rival[i - 1]))
            update(learner, NM_KO_FEATURE_ROWS + tags[i - 1], tags[i], change);
        for (size_t f = 0; tags[i] != rival[i] && f < NM_KO_FEATURES; f++)
            update(learner, learner->lattice.features[i][f], tags[i], change);
    }
}

static void learn_eojeol(perceptron *learner, const uint8_t *truth)
{
    nm_ko_lattice *lattice = &learner->lattice;
    memcpy(lattice->transitions, learner->weights + NM_KO_FEATURE_ROWS,
           sizeof lattice->transitions);
    for (size_t i = 0; i < lattice->length; i++) {
        memset(lattice->scores[i], 0, sizeof lattice->scores[i]);
        lattice->scores[i][truth[i]] = -MARGIN;
        for (size_t f = 0; f < NM_KO_FEATURES; f++)
            for (size_t tag = 0; tag < NM_KO_TAGS; tag++)
                lattice->scores[i][tag] += learner->weights[lattice->features[i][f]][tag];
    }
    nm_ko_lattice_decode(lattice);
    learner->step++;
    reward(learner, truth, lattice->tags, 1);
    reward(learner, lattice->tags, truth, -1);
}

static bool learn_sentence(perceptron *learner, const nm_ko_segmenter *segmenter,
                           const tagged_text *text, uint32_t sentence)
{
    nm_ko_letters *letters = &learner->letters;
    const char *tags = nm_strings_get(&text->tags.strings, sentence).data;
    if (!nm_ko_letters_read(letters, nm_strings_get(&text->sentences.strings, sentence)))
        return false;
    for (size_t first = 0; first < letters->count; first += learner->lattice.length) {
        uint8_t truth[NM_KO_LONGEST_EOJEOL] = {0};
        nm_ko_lattice_describe(&learner->lattice, segmenter, letters, first);
        for (size_t i = 0; i < learner->lattice.length; i++) {
            const nm_ko_letter *letter = &letters->items[first + i];
            truth[i] = (uint8_t)tags[letter->start];
            if (letter->script == NM_KO_LATIN && truth[i] == NM_KO_NUMBER) /* 5G */
                truth[i] = NM_KO_FOREIGN;
        }
        learn_eojeol(learner, truth);
    }
    return true;
}

static void average(int8_t *stored, const perceptron *learner)
{
    for (size_t row = 0; row < NM_KO_WEIGHT_ROWS; row++) {
        for (size_t tag = 0; tag < NM_KO_TAGS; tag++) {
            double mean = learner->weights[row][tag] -
                          (double)learner->dated_updates[row][tag] / (double)(learner->step + 1);
            *stored++ = (int8_t)fmax(-INT8_MAX, fmin(INT8_MAX, round(mean * STORED_PER_UNIT)));
        }
    }
}

int8_t *train_segmenter(const nm_ko_segmenter *segmenter, const tagged_text *text)
{
    uint32_t count = text->sentences.strings.count;
    perceptron *learner = calloc(1, sizeof *learner);
    uint32_t *order = calloc(count + 1, sizeof *order);
    nm_random random = {1};
    bool ok = learner && order;
    for (uint32_t i = 0; ok && i < count; i++)
        order[i] = i;
    for (int epoch = 0; ok && epoch < EPOCHS; epoch++) {
        nm_shuffle(&random, order, count);
        for (uint32_t i = 0; ok && i < count; i++)
            ok = learn_sentence(learner, segmenter, text, order[i]);
    }
    int8_t *stored = ok ? malloc(WEIGHTS) : NULL;
    if (stored)
        average(stored, learner);
    if (learner)
        nm_ko_letters_free(&learner->letters);
    free(learner);
    free(order);
    return stored;
}
