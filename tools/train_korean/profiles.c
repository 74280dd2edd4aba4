/* The views of the evidence are weighed by a conditional logit. It is trained on the two-noun
 * phrases among the homographs' own examples, each taken out of the evidence for its turn. */
#include "profiles.h"

#include <math.h>

#include "base/map.h"
#include "evidence.h"

enum { FEATURES = VIEWS + TRAITS, STEPS = 2000 };
#define COSINE_SCALE 5.0F /* brings the views to the range of the traits */
#define LEARNING_RATE 0.5F
#define RIDGE 1e-3F

typedef struct example {
    uint32_t noun, neighbour;
    nm_ko_side side;
    size_t first_candidate, candidate_count, right_candidate;
} example;

typedef struct candidate {
    float features[FEATURES];
    float probability;
} candidate;

typedef struct lessons {
    NM_ARRAY(example) examples;
    NM_ARRAY(candidate) candidates;
    nm_map pairs;
} lessons;

static bool collect_examples(lessons *set, const corpus *text)
{
    const dictionary *book = text->book;
    for (size_t p = 0; p < book->passages.count; p++) {
        const passage *at = &book->passages.items[p];
        const token *words = tokens_of(text, at);
        if (at->kind != PHRASE || at->token_count != 2 || !words[1].continues_run ||
            !words[1].is_last || words[1].ends_clause ||
            !is_homograph(book, &book->entries.items[at->entry]) ||
            (words[0].sense == at->entry) == (words[1].sense == at->entry))
            continue;
        bool is_head = words[1].sense == at->entry;
        example made = {.noun = at->entry,
                        .neighbour = words[!is_head].term,
                        .side = is_head ? NM_KO_AS_HEAD : NM_KO_AS_MODIFIER};
        if (!nm_array_push(&set->examples, made) ||
            !nm_map_put(&set->pairs, nm_pair_key(words[0].term, words[1].term)))
            return false;
    }
    return true;
}

static void hide_passages(corpus *text, const nm_map *pairs)
{
    for (size_t p = 0; p < text->book->passages.count; p++) {
        passage *at = &text->book->passages.items[p];
        const token *words = tokens_of(text, at);
        at->hidden = false;
        for (uint32_t i = 1; is_example(at) && i < at->token_count; i++)
            at->hidden |= words[i].continues_run &&
                          nm_map_find(pairs, nm_pair_key(words[i - 1].term, words[i].term));
    }
}

static bool describe_candidates(lessons *set, const witness *source)
{
    for (size_t e = 0; e < set->examples.count; e++) {
        example *lesson = &set->examples.items[e];
        nm_ids senses = senses_of(source->text, source->text->headword_terms.items[lesson->noun]);
        lesson->first_candidate = set->candidates.count;
        lesson->candidate_count = senses.count;
        for (uint32_t s = 0; s < senses.count; s++) {
            evidence found;
            candidate made = {0};
            gather_evidence(&found, source, senses.items[s], lesson->side, lesson->neighbour);
            for (view v = 0; v < VIEWS; v++)
                made.features[v] =
                    COSINE_SCALE * vector_dot(&found.views[v], &source->vectors[lesson->neighbour]);
            memcpy(made.features + VIEWS, found.traits, sizeof found.traits);
            if (senses.items[s] == lesson->noun)
                lesson->right_candidate = s;
            if (!nm_array_push(&set->candidates, made))
                return false;
        }
    }
    return true;
}

/* Adds the gradient of the log-likelihood, and tells whether the right sense came first. */
static bool add_gradient(float *gradient, const float *weights, const example *lesson,
                         candidate *rivals)
{
    float total = 0;
    bool is_right = true;
    for (size_t s = 0; s < lesson->candidate_count; s++) {
        float score = 0;
        for (size_t f = 0; f < FEATURES; f++)
            score += weights[f] * rivals[s].features[f];
        total += rivals[s].probability = expf(score);
    }
    for (size_t s = 0; s < lesson->candidate_count; s++) {
        float surprise = (float)(s == lesson->right_candidate) - rivals[s].probability / total;
        for (size_t f = 0; f < FEATURES; f++)
            gradient[f] += surprise * rivals[s].features[f];
        is_right &= rivals[s].probability <= rivals[lesson->right_candidate].probability;
    }
    return is_right;
}

/* Gives the accuracy on the examples. */
static double fit(float *weights, const lessons *set)
{
    size_t right = 0, count = NM_MAX(set->examples.count, 1);
    for (int step = 0; step < STEPS; step++) {
        float gradient[FEATURES] = {0};
        right = 0;
        for (size_t e = 0; e < set->examples.count; e++) {
            const example *lesson = &set->examples.items[e];
            right += add_gradient(gradient, weights, lesson,
                                  set->candidates.items + lesson->first_candidate);
        }
        for (size_t f = 0; f < FEATURES; f++)
            weights[f] += LEARNING_RATE * (gradient[f] / (float)count - RIDGE * weights[f]);
    }
    return (double)right / (double)count;
}

/* The model is linear in the neighbour's vector, so all the views fold into one direction. */
static nm_ko_profile profile_of(const witness *source, uint32_t noun, const float *weights)
{
    nm_ko_profile profile = {.log_share = logf(source->untagged[noun].share)};
    for (nm_ko_side side = NM_KO_AS_MODIFIER; side <= NM_KO_AS_HEAD; side++) {
        evidence found;
        vector direction = {0};
        gather_evidence(&found, source, noun, side, NM_NONE);
        for (view v = 0; v < VIEWS; v++)
            vector_add(&direction, COSINE_SCALE * weights[v], &found.views[v]);
        for (trait t = 0; t < TRAITS; t++)
            profile.bias[side] += weights[VIEWS + t] * found.traits[t];
        profile.scale[side] = sqrtf(vector_dot(&direction, &direction)) /
                              (2 * NM_KO_VECTOR_LENGTH * NM_KO_VECTOR_LENGTH);
        vector_normalise(&direction, 0);
        vector_store(profile.direction[side], &direction, 2 * NM_KO_VECTOR_LENGTH);
    }
    return profile;
}

static bool study(sense_model *model, witness *source, const nm_map *hidden_pairs)
{
    hide_passages(source->text, hidden_pairs);
    free(model->vectors);
    return (model->vectors = train_vectors(source->text)) && witness_study(source, model->vectors);
}

bool sense_model_train(sense_model *model, corpus *text)
{
    const dictionary *book = text->book;
    lessons set = {0};
    witness source = {.text = text};
    float weights[FEATURES] = {0};
    bool ok = witness_index(&source) && collect_examples(&set, text) &&
              study(model, &source, &set.pairs) && describe_candidates(&set, &source);
    if (ok) {
        model->training_compounds = set.examples.count;
        model->training_accuracy = fit(weights, &set);
    }
    ok = ok && study(model, &source, &(nm_map){0});
    for (uint32_t noun = 0; ok && noun < book->entries.count; noun++)
        if (is_homograph(book, &book->entries.items[noun]))
            ok = nm_array_push(&model->profiles, profile_of(&source, noun, weights));
    witness_free(&source);
    nm_array_free(&set.examples);
    nm_array_free(&set.candidates);
    nm_map_free(&set.pairs);
    return ok;
}

void sense_model_free(sense_model *model)
{
    free(model->vectors);
    nm_array_free(&model->profiles);
}
