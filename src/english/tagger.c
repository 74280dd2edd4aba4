#include "english/tagger.h"

#include <math.h>

#include "base/random.h"
#include "base/simd.h"
#include "english/characters.h"
#include "english/network.h"
#include "english/tokenizer.h"

enum { SETS = 1 << 14, KEY_WORDS = 3, WINDOW = NM_LONGEST_SENTENCE + 32, GATE_UNIT = 1024 };

_Static_assert((int)NM_FIRST_FUNCTION <= (int)NM_DENSE_BLOCK,
               "tags and bonds are in the first block");

typedef struct gate_inputs {
    _Alignas(64) int16_t sides[2][NM_GATES_SIZE];
} gate_inputs;

/* What a form can be to a compound, whatever its sentence. */
typedef enum form_class { CONTENT, INNER_MARK, LIST_MARK, OUTSIDER } form_class;

typedef struct remembered_form {
    uint64_t key[KEY_WORDS]; /* the form, padded with zeros */
    uint32_t last_used;      /* a window's number: what the current one uses must stay */
    form_class kind;
} remembered_form;

struct nm_tagger_memory {
    gate_inputs remembered[SETS][2], passing[WINDOW];
    remembered_form forms[SETS][2];
    const gate_inputs *inputs[WINDOW];
    int16_t states[WINDOW][2][NM_STATE_SIZE];
    form_class classes[WINDOW + 1];
    bool wanted[WINDOW];
    uint32_t window;
    nm_buffer spelling;
    void *block;
};

bool nm_tagger_load(nm_tagger *tagger, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *model = nm_shelf_shipped(shelf, "english-tagger", NM_TAGGER_KIND, error);
    return model && nm_strings_load(&tagger->vocabulary.words, model, "", "vocabulary", error) &&
           (tagger->vocabulary.standings = nm_model_exact(
                model, sizeof(nm_standings), tagger->vocabulary.words.count, error, "standings")) &&
           (tagger->vectors = nm_model_exact(model, NM_CONTEXT_SIZE, tagger->vocabulary.words.count,
                                             error, "vectors")) &&
           (tagger->rows = nm_model_exact(model, NM_ROW_SIZE, NM_FEATURE_ROWS, error, "rows")) &&
           nm_dense_load(&tagger->input, NM_INPUT_SIZE, 2 * NM_GATES_SIZE, model, "input", error) &&
           nm_dense_load(&tagger->recurrent[0], NM_STATE_SIZE, NM_GATES_SIZE, model, "forward",
                         error) &&
           nm_dense_load(&tagger->recurrent[1], NM_STATE_SIZE, NM_GATES_SIZE, model, "backward",
                         error) &&
           nm_dense_load(&tagger->hidden, 2 * NM_STATE_SIZE, NM_HIDDEN_SIZE, model, "hidden",
                         error) &&
           nm_dense_load(&tagger->output, NM_HIDDEN_SIZE, NM_OUTPUT_SIZE, model, "output", error);
}

/* calloc leaves the pages untouched, so a short text pays only for the few that it uses. */
nm_tagger_memory *nm_tagger_memory_new(void)
{
    char *block = calloc(1, sizeof(nm_tagger_memory) + 64);
    if (!block)
        return NULL;
    nm_tagger_memory *memory = (void *)(block + -(uintptr_t)block % 64);
    memory->block = block;
    return memory;
}

void nm_tagger_memory_free(nm_tagger_memory *memory)
{
    if (!memory)
        return;
    nm_buffer_free(&memory->spelling);
    free(memory->block);
}

NM_VECTORISED static void project(const nm_tagger *tagger, nm_lexeme lexeme, gate_inputs *gates)
{
    enum { STEP = NM_DENSE_UNIT / NM_BYTE_UNIT };
    int16_t input[NM_INPUT_SIZE] = {0};
    float sums[2][NM_GATES_SIZE];
    if (lexeme.word != NM_NONE)
        for (size_t i = 0; i < NM_CONTEXT_SIZE; i++)
            input[i] = (int16_t)(STEP * tagger->vectors[(size_t)lexeme.word * NM_CONTEXT_SIZE + i]);
    for (size_t feature = 0; feature < NM_LEXEME_FEATURES; feature++)
        for (size_t i = 0; i < NM_ROW_SIZE; i++)
            input[NM_CONTEXT_SIZE + i] +=
                STEP * tagger->rows[lexeme.rows[feature] * NM_ROW_SIZE + i];
    nm_dense_apply(&tagger->input, input, (float *)sums);
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; i < NM_GATES_SIZE; i++)
            gates->sides[side][i] = nm_fixed_point(sums[side][i], GATE_UNIT);
}

static form_class class_of(nomina_text form)
{
    static const char outsiders[] =
        " the The a an of in In to for with by on On at as As from is are was were be been that "
        "this This these These those which it It its he He his His him she She her they They their "
        "them we We our you your my has have had not but also into than when where while who whose "
        "would could should between after After during through such there There other however "
        "However only both each because about within without against among if often usually per ";
    char padded[12] = " ";
    if (nm_text_is(form, "-") || strchr("\"'()", nm_character_at(form, 0).plain))
        return INNER_MARK;
    if (form.length <= 3 && nm_text_among(form, ",|and|or|&|/"))
        return LIST_MARK;
    if (form.length <= sizeof padded - 3) {
        memcpy(padded + 1, form.data, form.length);
        padded[form.length + 1] = ' ';
    }
    bool outsider =
        !nm_is_alphanumeric(nm_character_at(form, 0)) || (padded[1] && strstr(outsiders, padded));
    return outsider ? OUTSIDER : CONTENT;
}

/* The place that holds `key` or, with `*found` false, is now given to it; -1 if none can be. */
static int place_for(nm_tagger_memory *memory, const uint64_t *key, size_t set, bool *found)
{
    remembered_form *forms = memory->forms[set];
    int place = memcmp(forms[1].key, key, sizeof forms->key) == 0;
    *found = place || memcmp(forms[0].key, key, sizeof forms->key) == 0;
    if (!*found) {
        place = memory->window - forms[1].last_used > memory->window - forms[0].last_used;
        if (forms[place].last_used == memory->window)
            return -1;
        memcpy(forms[place].key, key, sizeof forms->key);
    }
    forms[place].last_used = memory->window;
    return place;
}

static void look_up(const nm_tagger *tagger, const nm_lexicon *lexicon, nm_tagger_memory *memory,
                    nomina_text form, size_t t)
{
    uint64_t key[KEY_WORDS] = {0};
    memcpy(key, form.data, NM_MIN(form.length, sizeof key));
    size_t set = nm_mix(key[0] + 3 * key[1] + 5 * key[2]) % SETS;
    bool found = false;
    int place = form.length <= sizeof key && key[0] ? place_for(memory, key, set, &found) : -1;
    gate_inputs *gates = place < 0 ? &memory->passing[t] : &memory->remembered[set][place];
    form_class *kind = place < 0 ? &memory->classes[t] : &memory->forms[set][place].kind;
    if (!found) {
        project(tagger, nm_lexeme_of(lexicon, &tagger->vocabulary, form, &memory->spelling), gates);
        *kind = class_of(form);
    }
    memory->inputs[t] = gates;
    memory->classes[t] = *kind;
    for (size_t line = 0; line < sizeof *gates; line += 64)
        __builtin_prefetch((const char *)gates + line, 0, 2);
}

/* Marks the tokens that a compound could hold: those beside another content word, and those in a
 * list that leads up to such a pair. */
static void want_candidates(nm_tagger_memory *memory, size_t count)
{
    const form_class *classes = memory->classes;
    memory->classes[count] = OUTSIDER;
    bool pair_ahead = false;
    for (size_t t = count; t-- > 0;) {
        bool paired = classes[t] == CONTENT &&
                      (classes[t + 1] <= INNER_MARK || (t > 0 && classes[t - 1] <= INNER_MARK));
        pair_ahead = paired || (pair_ahead && classes[t] != OUTSIDER);
        memory->wanted[t] = classes[t] == CONTENT && pair_ahead;
    }
}

typedef struct reading {
    float state[NM_STATE_SIZE];
    float gates[NM_GATES_SIZE]; /* the state's share of the next step's gates */
} reading;

__attribute__((always_inline)) static inline void
advance(reading *restrict reading, const int16_t *restrict input, int16_t *restrict out)
{
    enum { SIZE = NM_STATE_SIZE };
    float *gates = reading->gates, *state = reading->state;
    for (size_t i = 0; i < 2 * SIZE; i++)
        gates[i] = nm_sigmoid((float)input[i] / GATE_UNIT + gates[i]);
    for (size_t i = 0; i < SIZE; i++) {
        float fresh =
            nm_tanh((float)input[2 * SIZE + i] / GATE_UNIT + gates[i] * gates[2 * SIZE + i]);
        state[i] = fresh + gates[SIZE + i] * (state[i] - fresh);
        out[i] = (int16_t)(state[i] * NM_DENSE_UNIT);
    }
}

/* Reads `steps` tokens from each end. The two directions take turns, so that the processor has
 * one's work to do while it waits for the other's. */
NM_VECTORISED static void recur(const nm_tagger *tagger, nm_tagger_memory *memory, size_t count,
                                const size_t steps[2])
{
    reading readings[2] = {0};
    for (size_t side = 0; side < 2; side++)
        memcpy(readings[side].gates, tagger->recurrent[side].biases, sizeof readings->gates);
    for (size_t step = 0; step < NM_MAX(steps[0], steps[1]); step++) {
        size_t at[2] = {step, count - 1 - step};
        for (size_t side = 0; side < 2; side++)
            if (step < steps[side])
                advance(&readings[side], memory->inputs[at[side]]->sides[side],
                        memory->states[at[side]][side]);
        for (size_t side = 0; side < 2; side++)
            if (step + 1 < steps[side])
                nm_dense_apply(&tagger->recurrent[side], memory->states[at[side]][side],
                               readings[side].gates);
    }
}

/* The share of the softmax that the best score leaves to the others. */
static float doubt(const float *scores, size_t count, size_t best)
{
    float total = 0;
    for (size_t i = 0; i < count; i++)
        total += scores[best] - scores[i] < 6 ? expf(scores[i] - scores[best]) : 0;
    return 1 - 1 / total;
}

NM_VECTORISED static void label(const nm_tagger *tagger, const int16_t *states, bool whole,
                                nm_token *token)
{
    float sums[NM_HIDDEN_SIZE], scores[NM_OUTPUT_SIZE];
    int16_t hidden[NM_HIDDEN_SIZE];
    nm_dense_apply(&tagger->hidden, states, sums);
    for (size_t i = 0; i < NM_HIDDEN_SIZE; i++)
        hidden[i] = nm_fixed_point(sums[i] > 0 ? sums[i] : 0, NM_DENSE_UNIT);
    nm_dense output = tagger->output;
    output.outputs = whole ? NM_OUTPUT_SIZE : NM_DENSE_BLOCK;
    nm_dense_apply(&output, hidden, scores);
    token->tag = (nm_tag)nm_best_of(scores, NM_TAG_COUNT);
    token->bond = (nm_bond)nm_best_of(scores + NM_FIRST_BOND, NM_BOND_COUNT);
    if (!whole)
        return;
    token->function = (nm_function)nm_best_of(scores + NM_FIRST_FUNCTION, NM_FUNCTION_COUNT);
    token->tag_doubt = doubt(scores, NM_TAG_COUNT, token->tag);
    token->function_doubt = doubt(scores + NM_FIRST_FUNCTION, NM_FUNCTION_COUNT, token->function);
}

bool nm_tag_sentence(const nm_tagger *tagger, const nm_lexicon *lexicon, nm_tagger_memory *memory,
                     nm_sentence *sentence, bool whole)
{
    for (size_t first = 0; first < sentence->tokens.count; first += WINDOW) {
        size_t count = NM_MIN(sentence->tokens.count - first, (size_t)WINDOW);
        memory->window++;
        for (size_t t = 0; t < count; t++)
            look_up(tagger, lexicon, memory, nm_token_form(sentence, first + t), t);
        want_candidates(memory, count);
        size_t steps[2] = {0};
        for (size_t t = 0; t < count; t++)
            if ((memory->wanted[t] |= whole)) {
                steps[0] = t + 1;
                steps[1] = NM_MAX(steps[1], count - t);
            }
        recur(tagger, memory, count, steps);
        for (size_t t = 0; t < count; t++) {
            nm_token *token = &sentence->tokens.items[first + t];
            token->tag = NM_TAG_OTHER;
            token->bond = NM_BOND_NONE;
            if (memory->wanted[t])
                label(tagger, (const int16_t *)memory->states[t], whole, token);
        }
    }
    return !memory->spelling.failed;
}
