/* Levy, Goldberg & Dagan (2015): positive PMI with smoothed contexts, reduced by a truncated SVD.
 */
#include "vectors.h"

#include <math.h>

#include "base/map.h"
#include "base/random.h"
#include "base/simd.h"

enum { ITERATIONS = 4, RAREST_TERM = 2, LANES = 8 };
#define CONTEXT_SMOOTHING 0.75
#define SINGULAR_VALUE_POWER 0.25F

/* Weights of a co-occurrence, in tenths. */
enum { TENTHS = 10, ADJACENT = 5, SHARED_TRAIT = 60 };
static const unsigned WITH_HEADWORD[] = {
    [DEFINITION] = 40, [RELATED_WORD] = 60, [PHRASE] = 10, [SENTENCE] = 5, [DIALOGUE] = 3};
static const unsigned WITH_EACH_OTHER[] = {
    [DEFINITION] = 7, [PHRASE] = 10, [SENTENCE] = 5, [DIALOGUE] = 5, [HEADLINE] = 3};

NM_VECTORISED float vector_dot(const vector *a, const vector *b)
{
    float lanes[LANES] = {0}, sum = 0;
    for (size_t i = 0; i < NM_KO_DIMENSIONS; i += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] += a->at[i + lane] * b->at[i + lane];
    for (size_t lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    return sum;
}

NM_VECTORISED void vector_add(vector *sum, float weight, const vector *term)
{
    for (size_t i = 0; i < NM_KO_DIMENSIONS; i++)
        sum->at[i] += weight * term->at[i];
}

void vector_normalise(vector *v, float damping)
{
    float length = sqrtf(vector_dot(v, v)) + damping;
    for (size_t i = 0; length > 0 && i < NM_KO_DIMENSIONS; i++)
        v->at[i] /= length;
}

void vector_store(int8_t *stored, const vector *unit, float length)
{
    for (size_t i = 0; i < NM_KO_DIMENSIONS; i++)
        stored[i] = (int8_t)lroundf(unit->at[i] * length);
}

typedef struct cell {
    uint32_t row, column;
    float value;
} cell;

/* Rows and columns are terms, then entries, then traits: Hanja and categories. */
typedef struct matrix {
    const corpus *text;
    nm_map counts; /* the upper triangle */
    nm_interner traits;
    NM_ARRAY(cell) cells;
    size_t size;
    bool failed;
} matrix;

static void count(matrix *m, uint32_t a, uint32_t b, unsigned weight)
{
    if (a == b || a == NM_NONE || b == NM_NONE || !weight)
        return;
    uint64_t *total = nm_map_put(&m->counts, nm_pair_key(NM_MIN(a, b), NM_MAX(a, b)));
    m->failed |= !total;
    if (total)
        *total += weight;
}

static void count_with_entry(matrix *m, uint32_t index, uint32_t other, unsigned weight)
{
    const dictionary *book = m->text->book;
    uint32_t noun = book->entries.items[index].noun, term = m->text->headword_terms.items[index];
    count(m, term, other, weight);
    if (noun != NM_NONE && other != term && is_homograph(book, &book->entries.items[noun]))
        count(m, entry_row(m->text, noun), other, weight);
}

static uint32_t term_row(const corpus *text, const token *word)
{
    bool is_kept =
        word->term < text->word_count || text->frequencies.items[word->term] >= RAREST_TERM;
    return is_kept ? word->term : NM_NONE;
}

static void count_passage(matrix *m, const passage *source)
{
    const token *words = tokens_of(m->text, source);
    for (uint32_t i = 0; i < source->token_count; i++) {
        uint32_t row = term_row(m->text, &words[i]);
        if (source->entry != NM_NONE)
            count_with_entry(m, source->entry, row, WITH_HEADWORD[source->kind]);
        for (uint32_t j = i + 1; j < source->token_count; j++)
            count(m, row, term_row(m->text, &words[j]),
                  2 * WITH_EACH_OTHER[source->kind] + (j == i + 1 ? ADJACENT : 0));
    }
}

static void count_trait(matrix *m, uint32_t index, nomina_text name)
{
    if (!name.length)
        return;
    uint32_t trait = nm_intern(&m->traits, name);
    m->failed |= trait == NM_NONE;
    count_with_entry(m, index, entry_row(m->text, (uint32_t)m->text->book->entries.count) + trait,
                     SHARED_TRAIT);
}

static void count_traits(matrix *m)
{
    const dictionary *book = m->text->book;
    nm_ko_letters origin = {0};
    for (uint32_t index = 0; index < book->entries.count && !m->failed; index++) {
        const entry *word = &book->entries.items[index];
        if (word->pos != NOUN)
            continue;
        count_trait(m, index, word->category);
        count_trait(m, index, word->topic);
        m->failed |= !nm_ko_letters_read(&origin, word->origin);
        for (size_t i = 0; i < origin.count && !m->failed; i++)
            if (origin.items[i].script == NM_KO_HANJA)
                count_trait(m, index, nm_ko_letters_text(&origin, i, i + 1));
    }
    nm_ko_letters_free(&origin);
}

static int compare_cells(const void *left, const void *right)
{
    const cell *a = left, *b = right;
    return NM_COMPARE(nm_pair_key(a->row, a->column), nm_pair_key(b->row, b->column));
}

static void list_cells(matrix *m)
{
    for (size_t i = 0; i < m->counts.capacity && !m->failed; i++) {
        nm_map_slot slot = m->counts.slots[i];
        uint32_t a = (uint32_t)(slot.key >> 32), b = (uint32_t)slot.key;
        float value = (float)slot.value / TENTHS;
        if (slot.key != NM_MAP_FREE_SLOT)
            m->failed |= !nm_array_push(&m->cells, (cell){a, b, value}) ||
                         !nm_array_push(&m->cells, (cell){b, a, value});
    }
    if (m->cells.count)
        qsort(m->cells.items, m->cells.count, sizeof(cell), compare_cells);
}

/* PMI counts for more where it rests on more, and long rows are shortened so that frequent words
 * do not take up all the dimensions. `totals` and `squares` come zeroed. */
static void weigh_cells(matrix *m, double *totals, double *squares)
{
    cell *cells = m->cells.items;
    double smoothed_total = 0;
    size_t kept = 0;
    for (size_t i = 0; i < m->cells.count; i++)
        totals[cells[i].row] += cells[i].value;
    for (size_t row = 0; row < m->size; row++)
        smoothed_total += pow(totals[row], CONTEXT_SMOOTHING);
    for (size_t i = 0; i < m->cells.count; i++) {
        cell c = cells[i];
        double context = pow(totals[c.column], CONTEXT_SMOOTHING) / smoothed_total;
        c.value = (float)log(c.value / totals[c.row] / context) * log1pf(c.value);
        if (c.value > 0) {
            squares[c.row] += c.value * c.value;
            cells[kept++] = c;
        }
    }
    m->cells.count = kept;
    for (size_t i = 0; i < kept; i++)
        cells[i].value /= (float)pow(squares[cells[i].row], 0.25);
}

static void multiply(vector *product, const matrix *m, bool transposed, const vector *factor)
{
    memset(product, 0, m->size * sizeof *product);
    for (const cell *c = m->cells.items; c < m->cells.items + m->cells.count; c++)
        vector_add(&product[transposed ? c->column : c->row], c->value,
                   &factor[transposed ? c->row : c->column]);
}

/* Gram-Schmidt on the columns; gives the length that each had once those before were taken out. */
static void orthonormalise(vector *rows, size_t size, vector *lengths)
{
    for (size_t d = 0; d < NM_KO_DIMENSIONS; d++) {
        vector overlap = {0};
        for (size_t row = 0; row < size; row++)
            vector_add(&overlap, rows[row].at[d], &rows[row]);
        float square = fmaxf(overlap.at[d], 1e-20F);
        lengths->at[d] = sqrtf(square);
        memset(overlap.at, 0, (d + 1) * sizeof(float));
        for (size_t row = 0; row < size; row++) {
            vector_add(&rows[row], -rows[row].at[d] / square, &overlap);
            rows[row].at[d] /= lengths->at[d];
        }
    }
}

/* Orthogonal iteration towards the left singular vectors. The first says only how frequent a word
 * is, and is dropped. */
static void reduce(const matrix *m, vector *left, vector *right)
{
    nm_random random = {1};
    vector singular_values;
    for (size_t row = 0; row < m->size; row++)
        for (size_t d = 0; d < NM_KO_DIMENSIONS; d++)
            left[row].at[d] = nm_random_unit(&random) - 0.5F;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        multiply(right, m, true, left);
        orthonormalise(right, m->size, &singular_values);
        multiply(left, m, false, right);
        orthonormalise(left, m->size, &singular_values);
    }
    for (size_t d = 0; d < NM_KO_DIMENSIONS; d++) {
        float scale = d ? powf(singular_values.at[d], SINGULAR_VALUE_POWER) : 0;
        for (size_t row = 0; row < m->size; row++)
            left[row].at[d] *= scale;
    }
    for (size_t row = 0; row < m->size; row++)
        vector_normalise(&left[row], 0);
}

vector *train_vectors(const corpus *text)
{
    const dictionary *book = text->book;
    matrix m = {.text = text};
    for (size_t i = 0; i < book->passages.count && !m.failed; i++)
        if (!book->passages.items[i].hidden)
            count_passage(&m, &book->passages.items[i]);
    count_traits(&m);
    list_cells(&m);
    nm_map_free(&m.counts);
    m.size = entry_row(text, (uint32_t)book->entries.count) + m.traits.strings.count;
    vector *left = calloc(m.size, sizeof *left), *right = calloc(m.size, sizeof *right);
    double *sums = calloc(2 * m.size, sizeof *sums);
    if (left && right && sums && !m.failed) {
        weigh_cells(&m, sums, sums + m.size);
        reduce(&m, left, right);
    } else {
        free(left);
        left = NULL;
    }
    free(right);
    free(sums);
    nm_array_free(&m.cells);
    nm_interner_free(&m.traits);
    return left;
}
