#include "support.h"

#include "role/agreement.h"
#include "role/scores.h"
#include "taxonomy/builder.h"

#include <math.h>

static void z_score_is_the_distance_from_an_even_split(void **state)
{
    (void)state;
    /* Equations 2.3 to 2.5: the mean is 8 and the deviation 2. */
    assert_float_equal(nm_z_score(12, 4), 2, 1e-9);
    assert_float_equal(nm_z_score(0, 0), 0, 1e-9);
}

/* The example of section 2.4: 30 subjects, 35 objects and 5 prepositional objects. */
static void nicholsons_fourth_score_favours_the_subject(void **state)
{
    (void)state;
    double counts[NM_ROLES] = {30, 35, 5}, scores[NM_ROLES];
    nm_z_scores(counts, false, scores);
    assert_int_equal(nm_best_role(scores, NM_EVERY_ROLE), NM_AS_OBJECT);
    nm_z_scores(counts, true, scores);
    assert_int_equal(nm_best_role(scores, NM_EVERY_ROLE), NM_AS_SUBJECT);
    nm_z_scores((double[]){3, 3, 0}, false, scores);
    assert_int_equal(nm_best_role(scores, NM_EVERY_ROLE), NM_AS_NOTHING);
}

static nm_model *build_tree(nm_taxonomy *tree)
{
    static const char *const edges[][2] = {{"animal", "entity"}, {"tool", "entity"},
                                           {"dog", "animal"},    {"cat", "animal"},
                                           {"poodle", "dog"},    {"saw", "tool"}};
    nm_taxonomy_builder builder = {0};
    for (size_t i = 0; i < NM_COUNT(edges); i++) {
        uint32_t child = nm_taxonomy_add_concept(&builder, nm_text_of(edges[i][0]));
        nm_taxonomy_add_parent(&builder, child,
                               nm_taxonomy_add_concept(&builder, nm_text_of(edges[i][1])));
        nm_taxonomy_add_word(&builder, child, nm_text_of(edges[i][0]));
    }
    const char *path = test_path("tree.nomina");
    nm_model_writer *writer = nm_model_writer_open(path, NM_TAXONOMY_KIND, &test_error);
    assert_ok(nm_model_writer_close(writer, nm_taxonomy_save(&builder, writer, "", &test_error),
                                    &test_error));
    nm_taxonomy_builder_free(&builder);
    nm_model *model = nm_model_open(path, NM_TAXONOMY_KIND, &test_error);
    assert_ok(model && nm_taxonomy_load(tree, model, "", &test_error));
    return model;
}

static void smoothing_follows_equations_3_1_to_3_3(void **state)
{
    (void)state;
    nm_taxonomy tree;
    nm_model *model = build_tree(&tree);
    nm_argument seen[] = {{0, nm_strings_find(&tree.words, NM_TEXT("cat")), {3, 1, 0}},
                          {1, nm_strings_find(&tree.words, NM_TEXT("poodle")), {0, 2, 0}},
                          {2, nm_strings_find(&tree.words, NM_TEXT("saw")), {0, 0, 9}}};
    nm_ruler ruler;
    assert_true(nm_ruler_init(&ruler, &tree));
    nm_ruler_set_origin(&ruler, nm_strings_find(&tree.words, NM_TEXT("dog")));
    assert_float_equal(nm_ruler_dissimilarity(&ruler, seen[0].word), 2.0 / (2 + 2), 1e-9);
    assert_float_equal(nm_ruler_dissimilarity(&ruler, seen[1].word), 1.0 / (2 + 3), 1e-9);
    assert_float_equal(nm_ruler_dissimilarity(&ruler, seen[2].word), 1, 1e-9);
    assert_true(nm_ruler_origin_subsumes(&ruler, seen[1].word));
    assert_false(nm_ruler_origin_subsumes(&ruler, seen[0].word));
    nm_smoothing result;
    nm_smooth(&ruler, seen, NM_COUNT(seen), &result);
    assert_float_equal(result.probability[NM_AS_SUBJECT], 0.75 * 0.5 / 3, 1e-6);
    assert_float_equal(result.probability[NM_AS_OBJECT], (0.25 * 0.5 + 0.8) / 3, 1e-6);
    assert_float_equal(result.probability[NM_AS_PREP_OBJECT], 0, 1e-6);
    assert_int_equal(result.neighbours.count, 2);
    assert_int_equal(result.neighbours.items[0].argument.id, 1);
    nm_ruler_free(&ruler);
    nm_model_close(model);
}

static void the_surer_of_role_and_relation_wins(void **state)
{
    (void)state;
    nomina_label rival = {NM_TEXT("SUBJECT"), 0.3};
    nomina_link link = {.relation = NM_TEXT("OBJECTIVE"),
                        .confidence = 0.6,
                        .runners_up = &rival,
                        .runner_up_count = 1};
    const double unsure[] = {0.5, 0.4, 0, 0.1}, sure[] = {0.9, 0.08, 0, 0.02};
    assert_int_equal(nm_reconcile(&link, unsure, false, true), NM_AS_OBJECT);
    assert_int_equal(nm_reconcile(&link, sure, false, false), NM_AS_OBJECT);
    assert_text_equal(link.relation, "OBJECTIVE");
    assert_int_equal(nm_reconcile(&link, sure, false, true), NM_AS_SUBJECT);
    assert_text_equal(link.relation, "SUBJECT");
    assert_text_equal(rival.relation, "OBJECTIVE");
}

static void a_certain_role_removes_a_relation_that_contradicts_it(void **state)
{
    (void)state;
    nomina_link link = {.relation = NM_TEXT("SUBJECT"), .confidence = 0.9};
    assert_int_equal(nm_reconcile(&link, (double[]){0, 1, 0, 0}, false, true), NM_AS_OBJECT);
    assert_null(link.relation.data);
    assert_true(isnan(link.confidence));
}

static void a_sure_grammatical_relation_gives_its_role(void **state)
{
    (void)state;
    const double doubtful[] = {0.2, 0.1, 0.1, 0.6};
    nomina_link link = {.relation = NM_TEXT("SUBJECT"), .confidence = 0.9};
    assert_int_equal(nm_reconcile(&link, doubtful, false, true), NM_AS_SUBJECT);
    assert_int_equal(nm_reconcile(&link, (double[]){0, 0, 0, 1}, false, true), NM_AS_NOTHING);
    link.confidence = 0.3;
    assert_int_equal(nm_reconcile(&link, doubtful, false, true), NM_AS_NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(z_score_is_the_distance_from_an_even_split),
        cmocka_unit_test(nicholsons_fourth_score_favours_the_subject),
        cmocka_unit_test(smoothing_follows_equations_3_1_to_3_3),
        cmocka_unit_test(the_surer_of_role_and_relation_wins),
        cmocka_unit_test(a_certain_role_removes_a_relation_that_contradicts_it),
        cmocka_unit_test(a_sure_grammatical_relation_gives_its_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
