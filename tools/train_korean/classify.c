/* Extends the codes from the nouns that have one to the rest, chiefly through the head noun of the
 * definition: a 진돗개 is a kind of 개, and so a mammal. A softmax over the codes, each scored by
 * the sum along its path, learns how far to trust the head and what to do where it is vague. */
#include <math.h>

#include "base/random.h"
#include "codes.h"

enum { ROWS = 1 << 16, MOST_FEATURES = 48, EPOCHS = 8, PASSES = 2, HELD_OUT = 10 };
#define RATE 0.12F
#define VECTOR_RATE 0.4F
#define HEAD_BONUS 0.6F

typedef enum clue {
    BIAS,
    HEAD,
    HEAD_CODE,
    LAST_WORD,
    DEFINING_WORD,
    LAST_HANJA,
    ENDING,
    VERBS,
    TOPIC
} clue;

typedef struct description {
    uint32_t rows[MOST_FEATURES], count;
    uint32_t head_code;
    const vector *meaning;
} description;

typedef struct classifier {
    hierarchy *codes;
    const corpus *text;
    const vector *vectors;
    float weights[ROWS][MOST_CODES];
    vector directions[MOST_CODES];
} classifier;

static void note(description *noun, clue kind, uint64_t value)
{
    if (noun->count < MOST_FEATURES)
        noun->rows[noun->count++] = nm_mix(nm_mix(value) + kind) % ROWS;
}

static uint64_t hash_of_end(nomina_text text, size_t letters)
{
    size_t length = NM_MIN(text.length, letters * NM_KO_SYLLABLE_BYTES);
    return nm_text_hash(nm_text_slice(text, text.length - length, text.length));
}

/* The last noun of the first sentence, past words that only point back: "…을 이르는 말". */
static const token *head_of(const corpus *text, const token *words, uint32_t count)
{
    bool points_back = false;
    while (count--) {
        nomina_text term = nm_strings_get(&text->terms.strings, words[count].term);
        if (count && nm_text_among(term, "말|이름|하나|일종|총칭"))
            points_back = true;
        else if (!words[count].ends_clause)
            return &words[count];
        else if (!points_back)
            break;
    }
    return NULL;
}

static void describe_definition(description *noun, const classifier *model,
                                const passage *definition)
{
    const token *words = tokens_of(model->text, definition);
    uint32_t count = 0;
    while (count < definition->token_count && !words[count++].is_last)
        continue;
    const token *head = head_of(model->text, words, count);
    if (count)
        note(noun, LAST_WORD, nm_pair_key(words[count - 1].term, words[count - 1].is_last));
    note(noun, HEAD, head ? head->term : NM_NONE);
    if (head && head->guess != NM_NONE)
        noun->head_code = model->codes->code_of[head->guess];
    for (uint32_t code = noun->head_code; code != NM_NONE; code = model->codes->parents[code])
        note(noun, HEAD_CODE, code);
    for (uint32_t i = 0; i < count; i++)
        note(noun, DEFINING_WORD, words[i].term);
}

/* A `bare` noun is described as one that is not in the dictionary would be. */
static description describe(const classifier *model, uint32_t index, bool bare)
{
    const corpus *text = model->text;
    const entry *word = &text->book->entries.items[index];
    uint32_t row =
        is_homograph(text->book, word) ? entry_row(text, index) : text->headword_terms.items[index];
    description noun = {.head_code = NM_NONE, .meaning = &model->vectors[row]};
    note(&noun, BIAS, bare);
    note(&noun, ENDING, hash_of_end(word->headword, 1) + bare);
    note(&noun, ENDING, hash_of_end(word->headword, 2));
    if (bare)
        return noun;
    note(&noun, LAST_HANJA, hash_of_end(word->origin, 1));
    note(&noun, TOPIC, nm_text_hash(word->topic));
    for (nm_ko_voice voice = 0; voice < NM_KO_VOICES; voice++)
        if (word->verbs[voice] != NM_NONE)
            note(&noun, VERBS, voice);
    describe_definition(&noun, model, &text->book->passages.items[word->first_passage]);
    return noun;
}

/* Sets the probability that the noun lies at or under each code. */
static void predict(float *mass, const classifier *model, const description *noun)
{
    const hierarchy *codes = model->codes;
    uint32_t count = codes->names.strings.count;
    float total = 0, best = -INFINITY;
    for (uint32_t code = 0; code < count; code++)
        mass[code] = vector_dot(&model->directions[code], noun->meaning);
    for (uint32_t f = 0; f < noun->count; f++)
        for (uint32_t code = 0; code < count; code++)
            mass[code] += model->weights[noun->rows[f]][code];
    for (uint32_t code = noun->head_code; code != NM_NONE; code = codes->parents[code])
        mass[code] += HEAD_BONUS;
    for (uint32_t code = 0; code < count; code++) {
        if (codes->parents[code] != NM_NONE)
            mass[code] += mass[codes->parents[code]];
        best = fmaxf(best, mass[code]);
    }
    for (uint32_t code = 0; code < count; code++)
        total += mass[code] = expf(mass[code] - best);
    for (uint32_t code = count; code-- > 0;) {
        if (codes->parents[code] != NM_NONE)
            mass[codes->parents[code]] += mass[code];
        mass[code] /= total;
    }
}

static void learn(classifier *model, const description *noun, uint32_t truth)
{
    float error[MOST_CODES];
    predict(error, model, noun);
    for (uint32_t code = truth; code != NM_NONE; code = model->codes->parents[code])
        error[code] -= 1;
    for (uint32_t code = 0; code < model->codes->names.strings.count; code++) {
        if (fabsf(error[code]) < 0.005F)
            continue;
        vector_add(&model->directions[code], -VECTOR_RATE * error[code], noun->meaning);
        for (uint32_t f = 0; f < noun->count; f++)
            model->weights[noun->rows[f]][code] -= RATE * error[code];
    }
}

/* Goes down from the likeliest root for as long as one child keeps most of the probability. */
static uint32_t choose(const classifier *model, const description *noun)
{
    const hierarchy *codes = model->codes;
    float mass[MOST_CODES];
    predict(mass, model, noun);
    for (uint32_t chosen = NM_NONE;;) {
        uint32_t best = NM_NONE;
        for (uint32_t code = 0; code < codes->names.strings.count; code++)
            if (codes->parents[code] == chosen && (best == NM_NONE || mass[code] > mass[best]))
                best = code;
        if (best == NM_NONE ||
            (chosen != NM_NONE && codes->depths[chosen] > 1 && 2 * mass[best] < mass[chosen]))
            return chosen;
        chosen = best;
    }
}

/* A name's vector says what it is in the news with, not what it is. Its particles say more. */
static uint32_t code_of_name(const classifier *model, uint32_t index, const nm_ko_usage *usages)
{
    const hierarchy *codes = model->codes;
    const uint8_t *with = usages[model->text->headword_terms.items[index]].with_case;
    nomina_text name = codes->book->entries.items[index].headword;
    description noun = describe(model, index, true);
    uint32_t guess = choose(model, &noun);
    bool is_site = with[NM_KO_LOCATIVE] > NM_KO_WHOLE / 40 + 2 * with[NM_KO_DATIVE];
    if (nm_ko_is_personal_name(name) && !is_site && !nm_text_ends_with(name, "시"))
        return code_named(codes, "person");
    if (is_under(codes, guess, "organisation") || (is_site && is_under(codes, guess, "place")))
        return guess;
    return code_named(codes, is_site ? "region" : "agent");
}

static void train(classifier *model, nm_id_array *labelled, size_t first)
{
    nm_random random = {1};
    memset(model->weights, 0, sizeof model->weights);
    memset(model->directions, 0, sizeof model->directions);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        nm_shuffle(&random, labelled->items + first, labelled->count - first);
        for (size_t i = first; i < labelled->count; i++) {
            for (int bare = !model->codes->book->entries.items[labelled->items[i]].meanings;
                 bare < 2; bare++) {
                description noun = describe(model, labelled->items[i], bare);
                learn(model, &noun, model->codes->code_of[labelled->items[i]]);
            }
        }
    }
}

static double agreement(const classifier *model, const uint32_t *nouns, size_t count)
{
    const hierarchy *codes = model->codes;
    size_t agreed = 0;
    for (size_t i = 0; i < count; i++) {
        description noun =
            describe(model, nouns[i], !codes->book->entries.items[nouns[i]].meanings);
        agreed += ancestor_at(codes, choose(model, &noun), 2) ==
                  ancestor_at(codes, codes->code_of[nouns[i]], 2);
    }
    return (double)agreed / (double)NM_MAX(count, 1);
}

static void label_the_rest(const classifier *model, const nm_ko_usage *usages)
{
    hierarchy *codes = model->codes;
    for (uint32_t index = 0; index < codes->book->entries.count; index++) {
        const entry *word = &codes->book->entries.items[index];
        if (word->pos != NOUN || given_code(codes, word) != NM_NONE)
            continue;
        description noun = describe(model, index, !word->meanings);
        codes->code_of[index] =
            word->is_name ? code_of_name(model, index, usages) : choose(model, &noun);
    }
}

bool classify_nouns(hierarchy *codes, const corpus *text, const vector *vectors,
                    const nm_ko_usage *usages)
{
    const dictionary *book = codes->book;
    classifier *model = malloc(sizeof *model);
    nm_id_array labelled = {0};
    bool ok = model && (codes->code_of = calloc(book->entries.count + 1, sizeof(uint32_t)));
    for (uint32_t index = 0; ok && index < book->entries.count; index++) {
        const entry *word = &book->entries.items[index];
        codes->code_of[index] = word->pos == NOUN ? given_code(codes, word) : NM_NONE;
        ok = codes->code_of[index] == NM_NONE || word->is_name || nm_array_push(&labelled, index);
    }
    /* In the first pass, which keeps some labels back for checking, many heads have no code yet. */
    for (int pass = 0; ok && pass < PASSES; pass++) {
        size_t held_out = pass ? 0 : labelled.count / HELD_OUT;
        model->codes = codes;
        model->text = text;
        model->vectors = vectors;
        nm_shuffle(&(nm_random){2}, labelled.items, labelled.count);
        train(model, &labelled, held_out);
        if (held_out)
            codes->agreement = agreement(model, labelled.items, held_out);
        label_the_rest(model, usages);
    }
    free(model);
    nm_array_free(&labelled);
    return ok;
}
