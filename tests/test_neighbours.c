#include "support.h"

#include <math.h>

#include "base/random.h"
#include "relation/neighbours.h"

typedef struct fixture {
    nomina_measure *measure;
    nomina_scorer *scorer;
    nm_examples examples;
    nm_neighbour_index index;
    nm_neighbour_search search;
} fixture;

static void set_up(fixture *f, const char *measure, const char *path, uint32_t width)
{
    nm_examples pairs = {0};
    *f = (fixture){0};
    assert_ok(f->measure = nm_neighbour_measure(measure, &test_error));
    assert_ok(f->scorer = nomina_scorer_new(f->measure, &test_error));
    assert_ok(nm_examples_read(width == 2 ? &f->examples : &pairs, width == 2 ? NULL : &f->examples,
                               &path, 1, &(nomina_options){0}, &test_error));
    assert_ok(nm_neighbour_index_build(&f->index, f->measure, &f->examples, &test_error));
}

static void tear_down(fixture *f)
{
    nm_neighbour_search_free(&f->search);
    nm_neighbour_index_free(&f->index);
    nm_examples_free(&f->examples);
    nomina_scorer_destroy(f->scorer);
    nomina_measure_destroy(f->measure);
}

static double pair_score(fixture *f, nomina_text a, nomina_text b)
{
    double score;
    assert_ok(nomina_score_pairs(f->scorer, (nomina_text[]){a, b}, 1, &score, &test_error));
    return score;
}

/* A word at a time, with no index. */
static double plain_similarity(fixture *f, nomina_text known, nomina_text word)
{
    double score = pair_score(f, known, word);
    return isnan(score) ? 0 : score;
}

static double plain_score(fixture *f, const nomina_text *words, size_t row, double alpha)
{
    double s[NM_WIDEST_EXAMPLE] = {0};
    for (size_t i = 0; i < f->examples.width; i++)
        s[i] = plain_similarity(f, words[i], nm_example_word(&f->examples, row, i));
    return f->examples.width == 2 ? alpha * s[0] + (1 - alpha) * s[1] : s[0] * s[1] * s[2];
}

static int falling(const void *a, const void *b)
{
    return NM_COMPARE(*(const double *)b, *(const double *)a);
}

static void check_against_plain_search(fixture *f, const nomina_text *words, double alpha,
                                       uint32_t k)
{
    assert_true(nm_neighbours_compare(&f->index, &f->search, words) &&
                nm_neighbours_choose(&f->index, &f->search, alpha, k));
    const nm_ballot *ballot = &f->search.ballot;
    size_t count = f->examples.rows.count, nearest = 0;
    double *scores = test_malloc(count * sizeof *scores);
    for (size_t row = 0; row < count; row++)
        scores[row] = plain_score(f, words, row, alpha);
    for (size_t i = 0; i < ballot->voters.count; i++)
        assert_true(fabs(scores[ballot->voters.items[i].row] - ballot->voters.items[i].score) <
                    NM_TIE);
    qsort(scores, count, sizeof *scores, falling);
    while (nearest < count && scores[nearest] >= scores[k - 1] - NM_TIE)
        nearest++;
    assert_true(ballot->exact || ballot->voters.count == nearest);
    for (size_t i = 0; i < ballot->voters.count; i++)
        assert_true(fabs(scores[i] - ballot->voters.items[i].score) < NM_TIE);
    test_free(scores);
}

/* The compounds are new pairings of the examples' known words. */
static void check_many(const char *measure, const char *path, uint32_t width, size_t count)
{
    static const double alphas[] = {0.5, 0.5, 0.2, 1, 0};
    fixture f;
    nm_random random = {1};
    set_up(&f, measure, path, width);
    for (size_t done = 0; done < count; done++) {
        nomina_text words[NM_WIDEST_EXAMPLE];
        for (uint32_t i = 0; i < width; i++)
            do
                words[i] =
                    nm_example_word(&f.examples, nm_random_below(&random, f.examples.rows.count),
                                    nm_random_below(&random, width));
            while (isnan(pair_score(&f, words[i], words[i])));
        check_against_plain_search(&f, words, alphas[done % NM_COUNT(alphas)], done % 3 ? 1 : 7);
    }
    tear_down(&f);
}

static void search_of_the_bank_equals_a_plain_search(void **state)
{
    (void)state;
    nm_buffer path = {0};
    for (uint32_t width = 2; width <= 3; width++) {
        nm_buffer_clear(&path);
        nm_add_models_folder(&path);
        nm_buffer_format(&path, "/examples-barker-%s.tsv", width == 2 ? "pairs" : "triples");
        check_many("wup", path.data, width, 60);
        check_many("lin", path.data, width, 30);
    }
    nm_buffer_free(&path);
}

static void search_of_tratz_equals_a_plain_search(void **state)
{
    (void)state;
    check_many("wup", test_corpus("gold/relations/tratz/fine-random/train.tsv"), 2, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_of_the_bank_equals_a_plain_search),
        cmocka_unit_test(search_of_tratz_equals_a_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
