#include "english/inflection.h"
#include "support.h"

/* `pairs` is "base=form|base=form". */
static void check(void (*inflect)(nm_buffer *), const char *pairs)
{
    nm_buffer text = {0};
    for (nomina_text rest = nm_text_of(pairs), form, base; nm_text_next_field(&rest, '|', &form);) {
        nm_text_next_field(&form, '=', &base);
        nm_buffer_clear(&text);
        nm_buffer_add(&text, base);
        inflect(&text);
        if (!nm_text_equal(nm_buffer_text(&text), form))
            fail_msg("%s should be %.*s", text.data, NM_SHOW(form));
    }
    nm_buffer_free(&text);
}

static void plurals_follow_the_last_word(void **state)
{
    (void)state;
    check(nm_make_plural, "bridge=bridges|city=cities|day=days|church=churches|stomach=stomachs|"
                          "virus=viruses|analysis=analyses|fireman=firemen|human=humans|"
                          "field mouse=field mice|box=boxes|ox=oxen|shelf=shelves|tomato=tomatoes|"
                          "piano=pianos|aircraft=aircraft|species=species|CPU=CPUs|x-ray=x-rays");
}

static void verbs_agree_and_form_participles(void **state)
{
    (void)state;
    check(nm_make_third_person, "be=is|have=has|go=goes|supply=supplies|reach=reaches|buy=buys");
    check(nm_make_participle, "make=made|use=used|carry=carried|ship=shipped|fix=fixed|"
                              "treat=treated|transmit=transmitted|limit=limited|rebuild=rebuilt");
}

static void the_article_goes_by_sound(void **state)
{
    (void)state;
    nomina_text word, vowels = NM_TEXT("apple hour MRI mRNA x-ray umbrella 8 18 école FBI");
    nomina_text consonants = NM_TEXT("bridge house unit European one-way UN NATO 180 user");
    while ((word = nm_text_next_word(&vowels)).length)
        assert_true(nm_starts_with_vowel_sound(word));
    while ((word = nm_text_next_word(&consonants)).length)
        assert_false(nm_starts_with_vowel_sound(word));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(plurals_follow_the_last_word),
                                       cmocka_unit_test(verbs_agree_and_form_participles),
                                       cmocka_unit_test(the_article_goes_by_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
