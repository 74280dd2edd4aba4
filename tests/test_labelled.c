#include <math.h>

#include "learn/metrics.h"
#include "relation/exclusion.h"
#include "support.h"

static nm_labelled_set read_set(nomina_text contents)
{
    nm_labelled_set set = {0};
    const char *path = test_file("labels.tsv", contents);
    assert_ok(nm_labelled_read(&set, &path, 1, NULL, NULL, &test_error));
    return set;
}

static void bad_rows_are_counted_and_the_rest_read(void **state)
{
    (void)state;
    nm_labelled_set set = read_set(NM_TEXT("apple pie\tmaterial\ncable instrument\t\npie\ttopic\n"
                                           "ice cream cone\tMaterial\n"));
    assert_int_equal(set.rows.count, 2);
    assert_int_equal(set.bad_rows, 2);
    assert_int_equal(set.labels.strings.count, 1);
    assert_text_equal(set.rows.items[1].modifier, "ice cream");
    assert_int_equal(set.rows.items[1].word_count, 3);
    nm_labelled_free(&set);
}

static void a_slash_separates_labels_only_if_one_occurs_elsewhere(void **state)
{
    (void)state;
    nm_labelled_set set = read_set(NM_TEXT("Label;Head;Modifier\ntopic/purpose;law;tax\n"
                                           "topic;book;history\npart/whole;door;car\n"));
    assert_text_equal(set.rows.items[0].modifier, "tax");
    assert_int_equal(set.rows.items[0].labels.count, 2);
    assert_text_equal(nm_strings_get(&set.labels.strings, set.rows.items[2].labels.items[0]),
                      "part/whole");
    nm_labelled_free(&set);
}

static void exclusion_ignores_case_number_and_layout(void **state)
{
    (void)state;
    const char *files[] = {
        test_file("a.tsv", NM_TEXT("Field Mice\tlocation\n")),
        test_file("b.tsv", NM_TEXT("tax\tpolicy\n")),
        test_file("c.xml", NM_TEXT("<d>A <cn rel=\"NV\">big steel bridges</cn> here</d>"))};
    nm_exclusion exclusion = {0};
    for (size_t i = 0; i < NM_COUNT(files); i++)
        assert_ok(nm_exclusion_add_file(&exclusion, files[i], &test_error));
    assert_true(nm_is_excluded(&exclusion, NM_TEXT("field"), NM_TEXT("mouse")));
    assert_true(nm_is_excluded(&exclusion, NM_TEXT("taxes"), NM_TEXT("policies")));
    assert_true(nm_is_excluded(&exclusion, NM_TEXT("steel"), NM_TEXT("bridge")));
    assert_false(nm_is_excluded(&exclusion, NM_TEXT("mouse"), NM_TEXT("field")));
    assert_false(nm_exclusion_add_file(&exclusion, test_file("d.tsv", NM_TEXT("")), &test_error));
    nm_exclusion_free(&exclusion);
}

/* The expected values are those of scipy.stats.binomtest. */
static void wilson_matches_scipy(void **state)
{
    (void)state;
    double low, high;
    nm_wilson(81, 263, &low, &high);
    assert_float_equal(low, 0.2553, 1e-4);
    assert_float_equal(high, 0.3662, 1e-4);
}

static void scores_match_a_calculation_by_hand(void **state)
{
    (void)state;
    const nm_outcome outcomes[] = {
        {0, 0, 0.95}, {0, 1, 0.95}, {0, 0, 0.65}, {1, 1, 0.55}, {1, NM_NONE, NAN}};
    nm_scorecard card = {0};
    for (size_t i = 0; i < NM_COUNT(outcomes); i++)
        assert_ok(nm_array_push(&card.outcomes, outcomes[i]));
    assert_ok(nm_scorecard_total(&card, 2));
    assert_float_equal(card.scores.accuracy, 0.6, 1e-6);
    assert_float_equal(card.scores.weighted_f1, (0.6 * 0.8 + 0.4 * 0.5), 1e-6);
    assert_float_equal(card.scores.calibration_error, ((0.9 + 0.35 + 0.45) / 4), 1e-6);
    assert_float_equal(card.scores.confident_half, 0.5, 1e-6);
    assert_int_equal(card.confusions.count, 1);
    nm_scorecard_free(&card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_rows_are_counted_and_the_rest_read),
        cmocka_unit_test(a_slash_separates_labels_only_if_one_occurs_elsewhere),
        cmocka_unit_test(exclusion_ignores_case_number_and_layout),
        cmocka_unit_test(wilson_matches_scipy),
        cmocka_unit_test(scores_match_a_calculation_by_hand)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
