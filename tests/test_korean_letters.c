#include "korean/particles.h"
#include "support.h"

static const char *particle_after(const char *noun, nm_ko_case marked)
{
    return nm_ko_particle(marked, nm_ko_final_of(nm_text_of(noun), NULL));
}

static void particles_agree_with_the_final_consonant(void **state)
{
    (void)state;
    assert_string_equal(particle_after("학교", NM_KO_NOMINATIVE), "가");
    assert_string_equal(particle_after("학생", NM_KO_NOMINATIVE), "이");
    assert_string_equal(particle_after("배", NM_KO_ACCUSATIVE), "를");
    assert_string_equal(particle_after("서울", NM_KO_ACCUSATIVE), "을");
    assert_string_equal(particle_after("친구", NM_KO_COMITATIVE), "와");
    assert_string_equal(particle_after("일본", NM_KO_COMITATIVE), "과");
}

static void ro_follows_a_vowel_or_rieul(void **state)
{
    (void)state;
    assert_string_equal(particle_after("기차", NM_KO_INSTRUMENTAL), "로");
    assert_string_equal(particle_after("연필", NM_KO_INSTRUMENTAL), "로");
    assert_string_equal(particle_after("손", NM_KO_INSTRUMENTAL), "으로");
}

static void digits_and_initials_are_read_aloud(void **state)
{
    (void)state;
    assert_string_equal(particle_after("코로나19", NM_KO_ACCUSATIVE), "를");
    assert_string_equal(particle_after("S10", NM_KO_ACCUSATIVE), "을");
    assert_string_equal(particle_after("S8", NM_KO_INSTRUMENTAL), "로");
    assert_string_equal(particle_after("IBM", NM_KO_NOMINATIVE), "이");
    assert_string_equal(particle_after("LG", NM_KO_NOMINATIVE), "가");
    assert_string_equal(particle_after("VR", NM_KO_ACCUSATIVE), "을");
}

static void a_focus_particle_hides_no_case(void **state)
{
    (void)state;
    assert_int_equal(nm_ko_case_of(NM_TEXT("에서는")), NM_KO_LOCATIVE);
    assert_int_equal(nm_ko_case_of(NM_TEXT("에도")), NM_KO_ALLATIVE);
    assert_int_equal(nm_ko_case_of(NM_TEXT("는")), NM_KO_NO_CASE);
    assert_int_equal(nm_ko_case_of(NM_TEXT("이나")), NM_KO_NO_CASE);
}

static void jamo_compose_and_keep_their_offsets(void **state)
{
    (void)state;
    nm_ko_letters letters = {0};
    assert_true(nm_ko_letters_read(&letters, NM_TEXT("\u1112\u1161\u11A8\u1100\u116D 앞")));
    assert_int_equal(letters.count, 3);
    assert_text_equal(nm_ko_letters_text(&letters, 0, 3), "학교앞");
    assert_int_equal(letters.items[1].start, 9);
    assert_int_equal(letters.items[1].end, 15);
    assert_true(letters.items[2].after_space);
    nm_ko_letters_free(&letters);
}

static void a_latin_word_or_a_number_is_one_letter(void **state)
{
    (void)state;
    nm_ko_letters letters = {0};
    assert_true(nm_ko_letters_read(&letters, NM_TEXT("Ｒ＆Ｄ비 2.46%, 5G.")));
    assert_int_equal(letters.count, 7);
    assert_text_equal(nm_ko_letters_text(&letters, 0, 1), "R&D");
    assert_text_equal(nm_ko_letters_text(&letters, 2, 3), "2.46");
    assert_int_equal(letters.items[2].script, NM_KO_DIGITS);
    assert_int_equal(letters.items[5].script, NM_KO_LATIN);
    nm_ko_letters_free(&letters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_agree_with_the_final_consonant),
        cmocka_unit_test(ro_follows_a_vowel_or_rieul),
        cmocka_unit_test(digits_and_initials_are_read_aloud),
        cmocka_unit_test(a_focus_particle_hides_no_case),
        cmocka_unit_test(jamo_compose_and_keep_their_offsets),
        cmocka_unit_test(a_latin_word_or_a_number_is_one_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
