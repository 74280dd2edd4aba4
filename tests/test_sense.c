#include "frames/frames.h"
#include "sense/scores.h"
#include "support.h"
#include "taxonomy/builder.h"

enum { THING, FOOD, VEHICLE, APPLE, PEAR, SHIP, JUICE };
enum { EAT, SAIL };

typedef struct fixture {
    nm_model *taxonomy_file, *counts_file;
    nm_taxonomy taxonomy;
    nm_sense_counts counts;
} fixture;

static void build_taxonomy(fixture *made)
{
    static const char *const names[] = {"thing", "food", "vehicle", "apple",
                                        "pear",  "ship", "juice"};
    static const uint32_t parents[] = {NM_NONE, THING, THING, FOOD, FOOD, VEHICLE, FOOD};
    nm_taxonomy_builder builder = {0};
    for (uint32_t node = 0; node < NM_COUNT(names); node++) {
        nm_taxonomy_add_word(&builder, nm_taxonomy_add_concept(&builder, nm_text_of(names[node])),
                             nm_text_of(names[node]));
        if (node)
            nm_taxonomy_add_parent(&builder, node, parents[node]);
    }
    nm_model_writer *writer = nm_model_writer_open(test_path("taxonomy"), "test", &test_error);
    assert_ok(writer && nm_taxonomy_save(&builder, writer, "", &test_error));
    assert_ok(nm_model_writer_close(writer, true, &test_error));
    nm_taxonomy_builder_free(&builder);
    assert_ok(made->taxonomy_file = nm_model_open(test_path("taxonomy"), "test", &test_error));
    assert_ok(nm_taxonomy_load(&made->taxonomy, made->taxonomy_file, "", &test_error));
}

/* Twenty times each: apples are eaten, ships are sailed, and "apple juice". Pears are never seen.
 */
static int set_up(void **state)
{
    static fixture made;
    build_taxonomy(&made);
    nm_sense_counter counter = {.taxonomy = &made.taxonomy};
    for (int i = 0; i < 20; i++) {
        nm_sense_counter_add_verb(&counter, APPLE, EAT);
        nm_sense_counter_add_verb(&counter, SHIP, SAIL);
        nm_sense_counter_add_follower(&counter, APPLE, JUICE);
        nm_sense_counter_add_follower(&counter, SHIP, SHIP);
    }
    nm_model_writer *writer = nm_model_writer_open(test_path("counts"), "test", &test_error);
    assert_ok(writer && nm_sense_counter_save(&counter, writer, &test_error));
    assert_ok(nm_model_writer_close(writer, true, &test_error));
    nm_sense_counter_free(&counter);
    assert_ok(made.counts_file = nm_model_open(test_path("counts"), "test", &test_error));
    assert_ok(nm_sense_counts_load(&made.counts, &made.taxonomy, made.counts_file, &test_error));
    *state = &made;
    return 0;
}

static int tear_down(void **state)
{
    fixture *made = *state;
    nm_model_close(made->taxonomy_file);
    nm_model_close(made->counts_file);
    return 0;
}

static const nm_sense_word SHIP_OR_PEAR = {2, {SHIP, PEAR}, {0.6, 0.4}};

/* thing: 20/60 = 1/3; food: (20 + 20/3)/40 = 2/3; vehicle: (20/3)/40 = 1/6; ship: (20/6)/40. */
static void an_unseen_sense_takes_after_its_parent(void **state)
{
    const nm_sense_counts *counts = &((fixture *)*state)->counts;
    assert_float_equal(nm_sense_verb_probability(counts, PEAR, EAT), 2.0 / 3, 1e-4);
    assert_float_equal(nm_sense_verb_probability(counts, SHIP, EAT), 1.0 / 12, 1e-4);
}

/* 0.6 / 12 against 0.4 * 2/3 is 3 to 16. */
static void cpa_is_equation_6(void **state)
{
    double scores[2];
    nm_sense_cpa(scores, &((fixture *)*state)->counts, &SHIP_OR_PEAR,
                 (nm_sense_clause[]){{EAT, 0.5}, {EAT, 0.5}});
    assert_float_equal(scores[1], 16.0 / 19, 1e-4);
}

static void the_matched_proportion_comes_before_the_counts(void **state)
{
    double scores[2];
    nm_sense_cpa(scores, &((fixture *)*state)->counts, &SHIP_OR_PEAR,
                 (nm_sense_clause[]){{EAT, 0.5}, {EAT, 0.25}});
    assert_float_equal(scores[0], 1, 1e-9);
}

static void cpa_without_a_verb_is_base(void **state)
{
    double scores[2];
    nm_sense_cpa(scores, &((fixture *)*state)->counts, &SHIP_OR_PEAR,
                 (nm_sense_clause[]){{NM_NONE, 0}, {NM_NONE, 0}});
    assert_float_equal(scores[0], 0.6, 1e-9);
}

/* P(juice | pear) is 2/3 as above. P(juice | ship) is 1/12 by class, halved by the 20 times that a
 * ship came before something else. 0.6 / 24 against 0.4 * 2/3 is 3 to 32. */
static void cca_is_equation_8(void **state)
{
    const nm_sense_word words[] = {SHIP_OR_PEAR, {1, {JUICE}, {1}}};
    double scores[2];
    nm_sense_cca(scores, &((fixture *)*state)->counts, words, 2, 0);
    assert_float_equal(scores[1], 32.0 / 35, 1e-4);
}

static void interpolation_is_equation_9(void **state)
{
    (void)state;
    double scores[2];
    nm_sense_interpolate(scores, (nm_sense_mixture){0.5F, 0.25F, 0.25F}, &SHIP_OR_PEAR,
                         (double[]){0.2, 0.8}, (double[]){0, 1});
    assert_float_equal(scores[0], 0.35, 1e-9);
    assert_float_equal(scores[1], 0.65, 1e-9);
}

static void frames_that_name_an_unknown_concept_are_refused(void **state)
{
    (void)state;
    nm_frames_builder builder = {0};
    nm_frames frames;
    nm_frames_add_frame(&builder, SAIL, 0, 1);
    nm_frames_add_slot(&builder, 1, true);
    nm_frames_add_restriction(&builder, VEHICLE, 1);
    assert_true(nm_frames_finish(&builder, 2));
    nm_model_writer *writer = nm_model_writer_open(test_path("frames"), "test", &test_error);
    assert_ok(writer);
    nm_frames_save(&builder, writer);
    assert_ok(nm_model_writer_close(writer, true, &test_error));
    nm_frames_builder_free(&builder);
    nm_model *model = nm_model_open(test_path("frames"), "test", &test_error);
    assert_ok(model &&
              nm_frames_load(&frames, model, (nm_frame_bounds){VEHICLE + 1, 2, 1}, &test_error));
    assert_int_equal(nm_lists_get(&frames.by_verb, EAT).count, 0);
    assert_int_equal(nm_lists_get(&frames.by_verb, SAIL).count, 1);
    assert_int_equal(frames.restrictions[0].concept, VEHICLE);
    assert_false(nm_frames_load(&frames, model, (nm_frame_bounds){VEHICLE, 2, 1}, &test_error));
    assert_error_mentions("damaged");
    nm_model_close(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unseen_sense_takes_after_its_parent),
        cmocka_unit_test(cpa_is_equation_6),
        cmocka_unit_test(the_matched_proportion_comes_before_the_counts),
        cmocka_unit_test(cpa_without_a_verb_is_base),
        cmocka_unit_test(cca_is_equation_8),
        cmocka_unit_test(interpolation_is_equation_9),
        cmocka_unit_test(frames_that_name_an_unknown_concept_are_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
