#include "english/tagger.h"

#include "base/random.h"
#include "base/simd.h"
#include "english/characters.h"
#include "english/network.h"
#include "english/tokenizer.h"

enum { SETS = 1 << 14, KEY_WORDS = 3, WINDOW = NM_LONGEST_SENTENCE + 32, GATE_UNIT = 1024 };

typedef struct gate_inputs {
    _Alignas(64) int16_t sides[2][NM_GATES_SIZE];
} gate_inputs;

typedef struct remembered_form {
    uint64_t key[KEY_WORDS]; /* the form, padded with zeros */
    uint32_t last_used;      /* a window's number: what the current one uses must stay */
    bool grammatical;
} remembered_form;

struct nm_tagger_memory {
    gate_inputs remembered[SETS][2], passing[WINDOW];
    remembered_form forms[SETS][2];
    const gate_inputs *inputs[WINDOW];
    int16_t states[WINDOW][2][NM_STATE_SIZE];
    bool grammatical[WINDOW];
    uint32_t window;
    nm_buffer spelling;
    void *block;
};

bool nm_tagger_load(nm_tagger *tagger, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *model = nm_shelf_shipped(shelf, "english-tagger", NM_TAGGER_KIND, error);
    return model && nm_strings_load(&tagger->vocabulary, model, "", "vocabulary", error) &&
           (tagger->vectors = nm_model_exact(model, NM_VECTOR_SIZE, tagger->vocabulary.count, error,
                                             "vectors")) &&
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
        for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
            input[i] = (int16_t)(STEP * tagger->vectors[(size_t)lexeme.word * NM_VECTOR_SIZE + i]);
    for (size_t feature = 0; feature < NM_LEXEME_FEATURES; feature++)
        for (size_t i = 0; i < NM_ROW_SIZE; i++)
            input[NM_VECTOR_SIZE + i] +=
                STEP * tagger->rows[lexeme.rows[feature] * NM_ROW_SIZE + i];
    nm_dense_apply(&tagger->input, input, (float *)sums);
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; i < NM_GATES_SIZE; i++)
            gates->sides[side][i] = nm_fixed_point(sums[side][i], GATE_UNIT);
}

static bool is_grammatical(nomina_text form)
{
    static const char words[] =
        " the The a an of and or in In to for with by on at as from is are was were be been that "
        "this This these which it It its he He his she her they their we We you has have had not "
        "but also into than when who would between after such there ";
    char padded[12] = " ";
    if (form.length <= sizeof padded - 3) {
        memcpy(padded + 1, form.data, form.length);
        padded[form.length + 1] = ' ';
    }
    return !nm_is_alphanumeric(nm_character_at(form, 0)) || (padded[1] && strstr(words, padded));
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
    bool *grammatical =
        place < 0 ? &memory->grammatical[t] : &memory->forms[set][place].grammatical;
    if (!found) {
        project(tagger, nm_lexeme_of(lexicon, &tagger->vocabulary, form, &memory->spelling), gates);
        *grammatical = is_grammatical(form);
    }
    memory->inputs[t] = gates;
    memory->grammatical[t] = *grammatical;
}

NM_VECTORISED static void recur(const nm_dense *layer, nm_tagger_memory *memory, size_t side,
                                size_t count)
{
    enum { SIZE = NM_STATE_SIZE };
    float state[SIZE] = {0}, own[NM_GATES_SIZE];
    memcpy(own, layer->biases, sizeof own);
    for (size_t step = 0; step < count; step++) {
        size_t t = side ? count - 1 - step : step;
        const int16_t *restrict gates = memory->inputs[t]->sides[side];
        int16_t *restrict out = memory->states[t][side];
        for (size_t i = 0; i < 2 * SIZE; i++)
            own[i] = nm_sigmoid((float)gates[i] / GATE_UNIT + own[i]);
        for (size_t i = 0; i < SIZE; i++) {
            float fresh =
                nm_tanh((float)gates[2 * SIZE + i] / GATE_UNIT + own[i] * own[2 * SIZE + i]);
            state[i] = fresh + own[SIZE + i] * (state[i] - fresh);
            out[i] = (int16_t)(state[i] * NM_DENSE_UNIT);
        }
        if (step + 1 == count)
            break;
        const int16_t *next = memory->inputs[side ? t - 1 : t + 1]->sides[side];
        for (size_t i = 0; i < NM_GATES_SIZE; i += 32)
            __builtin_prefetch(next + i);
        nm_dense_apply(layer, out, own);
    }
}

NM_VECTORISED static void label(const nm_tagger *tagger, const int16_t *states, bool whole,
                                nm_token *token)
{
    float sums[NM_HIDDEN_SIZE], scores[NM_OUTPUT_SIZE];
    int16_t hidden[NM_HIDDEN_SIZE];
    nm_dense_apply(&tagger->hidden, states, sums);
    for (size_t i = 0; i < NM_HIDDEN_SIZE; i++)
        hidden[i] = nm_fixed_point(sums[i] > 0 ? sums[i] : 0, NM_DENSE_UNIT);
    nm_dense_apply(&tagger->output, hidden, scores);
    token->tag = (nm_tag)nm_best_of(scores, NM_TAG_COUNT);
    token->bond = (nm_bond)nm_best_of(scores + NM_FIRST_BOND, NM_BOND_COUNT);
    if (whole)
        token->function = (nm_function)nm_best_of(scores + NM_FIRST_FUNCTION, NM_FUNCTION_COUNT);
}

bool nm_tag_sentence(const nm_tagger *tagger, const nm_lexicon *lexicon, nm_tagger_memory *memory,
                     nm_sentence *sentence, bool whole)
{
    for (size_t first = 0; first < sentence->tokens.count; first += WINDOW) {
        size_t count = NM_MIN(sentence->tokens.count - first, (size_t)WINDOW);
        memory->window++;
        for (size_t t = 0; t < count; t++)
            look_up(tagger, lexicon, memory, nm_token_form(sentence, first + t), t);
        recur(&tagger->recurrent[0], memory, 0, count);
        recur(&tagger->recurrent[1], memory, 1, count);
        for (size_t t = 0; t < count; t++) {
            nm_token *token = &sentence->tokens.items[first + t];
            token->tag = NM_TAG_OTHER;
            token->bond = NM_BOND_NONE;
            if (whole || !memory->grammatical[t])
                label(tagger, (const int16_t *)memory->states[t], whole, token);
        }
    }
    return !memory->spelling.failed;
}
