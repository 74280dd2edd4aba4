#include "support.h"

#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "similarity/measure.h"
#include "taxonomy/builder.h"

static const char *const measure_names[] = {"path", "wup",  "lch",    "res", "jcn",
                                            "lin",  "lesk", "vector", "hso", "random"};
static nomina_measure *measure;
static nomina_scorer *scorer;

static int close_measure(void **state)
{
    (void)state;
    nomina_scorer_destroy(scorer);
    nomina_measure_destroy(measure);
    scorer = NULL;
    measure = NULL;
    return 0;
}

#define use(...) use_options(&(nomina_measure_options){__VA_ARGS__})
static void use_options(const nomina_measure_options *options)
{
    close_measure(NULL);
    assert_ok(measure = nomina_measure_new(options, &test_error));
    assert_ok(scorer = nomina_scorer_new(measure, &test_error));
}

static double score_texts(nomina_text a, nomina_text b)
{
    double score;
    assert_ok(nomina_score_pairs(scorer, (nomina_text[]){a, b}, 1, &score, &test_error));
    return score;
}

static double score(const char *a, const char *b)
{
    return score_texts(nm_text_of(a), nm_text_of(b));
}

#define assert_score(a, b, expected) assert_true(fabs(score(a, b) - (expected)) < 1e-9)

/* Dog and cat are each two links below carnivore, the twelfth concept down from entity. */
static void path_measures_follow_their_equations(void **state)
{
    (void)state;
    use(.measure = "path");
    assert_score("dog.n.01", "cat.n.01", 1.0 / 5);
    use(.measure = "lch");
    assert_score("dog.n.01", "cat.n.01", -log(5.0 / (2 * 19)));
    use(.measure = "wup");
    assert_score("dog.n.01", "cat.n.01", 2.0 * 12 / (2 + 2 + 2 * 12));
}

static void a_sense_has_several_names(void **state)
{
    (void)state;
    static const char *const names[] = {"dog#n#1", "Dog.N.1", "domestic_dog.n.01", "02084071-n",
                                        "dogs#n#1"};
    use(.measure = "path");
    for (size_t i = 0; i < NM_COUNT(names); i++)
        assert_score(names[i], "dog.n.01", 1);
    assert_true(isnan(score("dog#n#8", "dog")) && isnan(score("dog#n#0", "dog")));
    assert_true(isnan(score("", "dog")) && isnan(score("qwzx", "dog")));
}

static void inflected_words_and_phrases_are_found(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {{"Geese", "goose"},
                                           {"hot dogs", "frankfurter"},
                                           {"ice-cream", "ice_cream"},
                                           {"looked up", "consult"},
                                           {"devoured", "devour"},
                                           {"attorneys general", "attorney general"},
                                           {"caf\xC3\xA9s", "coffeehouse"},
                                           {"mother in law", "mother-in-law"}};
    use(.measure = "path");
    for (size_t i = 0; i < NM_COUNT(pairs); i++)
        assert_score(pairs[i][0], pairs[i][1], 1);
}

/* As verbs "dog" and "chase" are synonyms; as nouns they are not. */
static void words_are_nouns_unless_one_cannot_be(void **state)
{
    (void)state;
    use(.measure = "path");
    assert_true(score("dog", "chase") < 1);
    assert_score("dog#v", "chase", 1);
    assert_score("dog", "chase after", 1);
    assert_true(isnan(score("dog.n.01", "chase.v.01")));
    use(.measure = "path", .part_of_speech = "verb");
    assert_score("dog", "chase", 1);
}

/*  thing -- tool -- saw, drill      idea      "drill" and "plan" also name the idea. */
static const char *small_taxonomy(void)
{
    static const char *const names[] = {"thing", "tool", "saw", "drill", "idea"};
    nm_taxonomy_builder builder = {0};
    for (size_t i = 0; i < NM_COUNT(names); i++) {
        char id[] = {'C', (char)('0' + i), 0};
        uint32_t added = nm_taxonomy_add_concept(&builder, nm_text_of(id));
        nm_taxonomy_add_word(&builder, added, nm_text_of(names[i]));
    }
    nm_taxonomy_add_word(&builder, 4, NM_TEXT("drill"));
    nm_taxonomy_add_word(&builder, 4, NM_TEXT("plan"));
    nm_taxonomy_add_parent(&builder, 1, 0);
    nm_taxonomy_add_parent(&builder, 2, 1);
    nm_taxonomy_add_parent(&builder, 3, 1);
    const char *path = test_path("small.nomina");
    nm_model_writer *writer = nm_model_writer_open(path, NM_TAXONOMY_KIND, &test_error);
    assert_ok(writer);
    bool saved = nm_taxonomy_save(&builder, writer, "", &test_error);
    assert_ok(nm_model_writer_close(writer, saved, &test_error));
    nm_taxonomy_builder_free(&builder);
    return path;
}

static void another_taxonomy_gets_a_root_and_counts_from_its_shape(void **state)
{
    (void)state;
    const char *path = small_taxonomy();
    use(.measure = "path", .taxonomy = path);
    assert_score("saw", "idea", 1.0 / 5);
    assert_score("saw", "drill", 1.0 / 3);
    use(.measure = "path", .taxonomy = path, .mean = true);
    assert_score("saw", "drill", (1.0 / 3 + 1.0 / 5) / 2);
    use(.measure = "wup", .taxonomy = path);
    assert_score("C2", "C3", 2.0 * 3 / (1 + 1 + 2 * 3));
    double tool = log(5.0 / 3), saw = log(5.0 / 1);
    use(.measure = "res", .taxonomy = path);
    assert_score("saw", "drill", tool);
    use(.measure = "lin", .taxonomy = path);
    assert_score("saw", "drill", 2 * tool / (saw + saw));
    use(.measure = "jcn", .taxonomy = path);
    assert_score("saw", "drill", 1 / (saw + saw - 2 * tool));
    assert_null(
        nomina_measure_new(&(nomina_measure_options){"lesk", .taxonomy = path}, &test_error));
    assert_error_mentions("needs a WordNet");
}

enum { SAMPLE = 36 };

/* Senses and words of nouns and verbs, in families, since near ones are the hard cases. */
static void draw_terms(nomina_text *terms, uint64_t seed)
{
    nm_random random = {seed};
    for (size_t i = 0; i < SAMPLE; i += 4) {
        const nm_taxonomy *taxonomy = &measure->concepts.parts[i % 3 == 2].taxonomy;
        uint32_t id = nm_random_below(&random, taxonomy->size);
        nm_ids parents = nm_lists_get(&taxonomy->parents, id);
        uint32_t parent = parents.count ? parents.items[0] : id;
        terms[i] = nm_strings_get(&taxonomy->names, id);
        terms[i + 1] = nm_strings_get(&taxonomy->names, parent);
        terms[i + 2] = nm_strings_get(&taxonomy->names, i ? (id + 1) % taxonomy->size : 0);
        terms[i + 3] =
            nm_strings_get(&taxonomy->words, *nm_lists_get(&taxonomy->members, parent).items);
    }
    terms[3] = NM_TEXT("qwzx");
    terms[7] = NM_TEXT("cook");
}

static void check_properties(const char *name, uint64_t seed)
{
    nomina_text terms[SAMPLE];
    float matrix[SAMPLE][SAMPLE];
    draw_terms(terms, seed);
    assert_ok(nomina_score_matrix(scorer, terms, SAMPLE, terms, SAMPLE, matrix[0], &test_error));
    for (size_t i = 0; i < SAMPLE; i++) {
        bool is_sense = i % 4 < 3;
        double own = score_texts(terms[i], terms[i]);
        assert_true(!is_sense || isfinite(own));
        assert_true(!is_sense || own == 1 || !nm_text_among(nm_text_of(name), "wup|lin|path"));
        for (size_t k = 0; k < SAMPLE; k++) {
            double forth = score_texts(terms[i], terms[k]), back = score_texts(terms[k], terms[i]);
            assert_int_equal(!isnan(forth), !isnan(matrix[i][k]));
            if (isnan(forth) && isnan(back))
                continue;
            assert_true(isfinite(forth) && forth >= 0 && forth == back);
            assert_true(fabs(forth - matrix[i][k]) <= 1e-5 * forth);
            assert_true(!is_sense || forth <= own);
        }
    }
}

static void scores_are_finite_symmetric_and_greatest_with_self(void **state)
{
    (void)state;
    for (size_t i = 0; i < NM_COUNT(measure_names); i++) {
        use(.measure = measure_names[i]);
        for (uint64_t seed = 0; seed < (measure->relatedness ? 1 : 20); seed++)
            check_properties(measure_names[i], seed);
        if (measure->relatedness && i != 6)
            continue;
        use(.measure = measure_names[i], .mean = true, .unsmoothed = true);
        check_properties(measure_names[i], 100);
    }
}

static void a_word_scores_its_best_pair_of_senses(void **state)
{
    (void)state;
    for (size_t i = 0; i < 6; i++) {
        use(.measure = measure_names[i]);
        double best = 0;
        for (int pair = 0; pair < 10 * 6; pair++) {
            char bank[32], rock[32];
            snprintf(bank, sizeof bank, "bank#n#%d", pair / 6 + 1);
            snprintf(rock, sizeof rock, "rock#n#%d", pair % 6 + 1);
            best = fmax(best, score(bank, rock));
        }
        assert_score("bank", "rock", best);
    }
}

/* SemCor has neither aardvark nor okapi. */
static void smoothing_gives_unseen_nouns_a_useful_score(void **state)
{
    (void)state;
    use(.measure = "lin");
    assert_true(score("aardvark", "okapi") > 2 * score("aardvark", "teaspoon"));
    use(.measure = "lin", .unsmoothed = true);
    assert_score("aardvark", "okapi", 0);
}

static void hso_counts_links_and_turns(void **state)
{
    (void)state;
    use(.measure = "hso");
    assert_score("dog.n.01", "canine.n.02", 8 - 1);
    assert_score("dog.n.01", "wolf.n.01", 8 - 2 - 1);
    assert_score("hot.a.01", "cold.a.01", 16);
    assert_score("hot", "cold", 16); /* although "cold" is first of all a noun */
    assert_score("dog.n.01", "hunting_dog.n.01", 16);
    assert_score("dog.n.01", "justice.n.01", 0);
}

static void random_scores_follow_the_seed(void **state)
{
    (void)state;
    use(.measure = "random", .seed = 1);
    double first = score("dog", "cat");
    use(.measure = "random", .seed = 1);
    assert_score("dogs", "cat", first);
    use(.measure = "random", .seed = 2);
    assert_true(score("dog", "cat") != first);
}

static void nearest_words_are_the_best_of_all_words(void **state)
{
    (void)state;
    nomina_scored_word nearest[40];
    size_t count = NM_COUNT(nearest), better = 0;
    use(.measure = "lin");
    assert_ok(nomina_nearest_words(scorer, NM_TEXT("violins"), nearest, &count, &test_error));
    assert_int_equal(count, NM_COUNT(nearest));
    assert_text_equal(nearest[0].word, "fiddle");
    const nm_strings *words = &measure->concepts.parts[NM_WORDNET_NOUN].taxonomy.words;
    double last = nearest[count - 1].score + 1e-6;
    for (uint32_t word = 0; word < words->count; word++)
        better += score_texts(NM_TEXT("violin"), nm_strings_get(words, word)) > last;
    assert_true(better <= count && nearest[better - 2].score > last);
    assert_true(nearest[better - 1].score <= last);
}

static void an_ic_file_of_another_wordnet_is_refused(void **state)
{
    (void)state;
    const char *path = test_file("ic.dat", NM_TEXT("wnver::x\n1740n 9 ROOT\n1741n 4\n"));
    assert_null(nomina_measure_new(&(nomina_measure_options){"res", .counts = path}, &test_error));
    assert_error_mentions("no counts that fit");
    path = test_file("ic.dat", NM_TEXT("wnver::x\r\n1740n 8 ROOT\r\n1930n 2\r\n"));
    use(.measure = "res", .counts = path, .unsmoothed = true);
    assert_score("dog", "physical entity", log(8.0 / 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_measures_follow_their_equations),
        cmocka_unit_test(a_sense_has_several_names),
        cmocka_unit_test(inflected_words_and_phrases_are_found),
        cmocka_unit_test(words_are_nouns_unless_one_cannot_be),
        cmocka_unit_test(another_taxonomy_gets_a_root_and_counts_from_its_shape),
        cmocka_unit_test(scores_are_finite_symmetric_and_greatest_with_self),
        cmocka_unit_test(a_word_scores_its_best_pair_of_senses),
        cmocka_unit_test(smoothing_gives_unseen_nouns_a_useful_score),
        cmocka_unit_test(hso_counts_links_and_turns),
        cmocka_unit_test(random_scores_follow_the_seed),
        cmocka_unit_test(nearest_words_are_the_best_of_all_words),
        cmocka_unit_test(an_ic_file_of_another_wordnet_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, close_measure);
}
