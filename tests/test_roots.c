#include "support.h"

#include "role/import.h"
#include "role/role.h"
#include "role/roots.h"
#include "role/verbnet.h"
#include "taxonomy/wordnet.h"

static nm_shelf shelf;
static nm_roots roots;
static nm_wordnet nouns;

static int load(void **state)
{
    (void)state;
    const nm_model *model = nm_wordnet_model(&shelf, &test_error);
    return !(model && nm_wordnet_load(&nouns, model, NM_WORDNET_NOUN, &test_error) &&
             nm_roots_open(&roots, &shelf, &test_error));
}

static bool knows_phosphorylate(const void *context, nomina_text word)
{
    (void)context;
    return nm_text_is(word, "phosphorylate");
}

static void assert_root(const char *noun, const char *verb)
{
    nm_root_set found;
    nm_roots_find(&roots, nm_text_of(noun), knows_phosphorylate, NULL, &found);
    assert_string_equal(found.count ? found.items[0].verb : "", verb);
}

static void derived_nouns_reach_their_verbs(void **state)
{
    (void)state;
    assert_root("resignation", "resign");
    assert_root("destruction", "destroy");
    assert_root("walk", "walk");
    assert_root("sale", "sell");
    assert_root("intake", "take in");
}

static void verbs_made_of_nouns_are_no_roots(void **state)
{
    (void)state;
    assert_root("hospital", "");
    assert_root("department", "");
    assert_root("kitchen", "");
}

static void unlisted_nouns_go_by_their_affixes(void **state)
{
    (void)state;
    assert_root("overexpression", "overexpress");
    assert_root("phosphorylation", "phosphorylate");
    assert_root("buy-back", "buy back");
    assert_root("frobnication", "");
}

static void a_root_keeps_the_spelling_of_its_noun(void **state)
{
    (void)state;
    assert_root("organisation", "organise");
    assert_root("organization", "organize");
    assert_root("behaviour", "behave");
    assert_text_equal(nm_other_spelling(&roots, NM_TEXT("honour")), "honor");
    assert_null(nm_other_spelling(&roots, NM_TEXT("check")).data);
}

/* The verbs that an imported lexicon gives a noun, with a space after each. */
static void assert_imported(const char *path, const char *noun, const char *expected)
{
    nm_model *model = nm_model_open(path, NM_ROOTS_KIND, &test_error);
    nm_root_lexicon lexicon;
    assert_ok(model && nm_strings_load(&lexicon.nouns, model, "", "nouns", &test_error) &&
              nm_strings_load(&lexicon.verbs, model, "", "verbs", &test_error) &&
              nm_lists_load(&lexicon.roots, model, "", "roots", NM_NONE, &test_error));
    nm_ids verbs = nm_lists_get(&lexicon.roots, nm_strings_find(&lexicon.nouns, nm_text_of(noun)));
    nm_buffer all = {0};
    for (uint32_t i = 0; i < verbs.count; i++)
        nm_buffer_format(&all, "%s ", nm_strings_get(&lexicon.verbs, verbs.items[i]).data);
    assert_text_equal(nm_buffer_text(&all), expected);
    nm_buffer_free(&all);
    nm_model_close(model);
}

static void nomlex_gives_only_true_derivations(void **state)
{
    (void)state;
    const char *output = test_path("nomlex.nomina");
    const char *path = test_file(
        "nomlex.txt", NM_TEXT("(NOM :ORTH \"glorpage\"\r\n :SUBC ((X :VERB \"no)\")) :VERB\r\n"
                              " \"glorp\" :NOM-TYPE ((VERB-NOM)))\r\n"
                              "(NOMLIKE :ORTH \"zeal\" :VERB \"want\")\r\n"));
    assert_ok(nm_nomlex_import(&path, 1, output, NULL, &test_error));
    assert_imported(output, "glorpage", "glorp ");
    assert_imported(output, "zeal", "");
    path = test_file("cut.txt", NM_TEXT("(NOM :ORTH \"a\" :VERB \"b\")\n(NOM :ORTH \"c\""));
    assert_false(nm_nomlex_import(&path, 1, output, NULL, &test_error));
    assert_error_mentions("ends inside an entry");
    assert_imported(output, "glorpage", "glorp ");
}

static void catvar_pairs_the_nouns_and_verbs_of_a_cluster(void **state)
{
    (void)state;
    const char *output = test_path("catvar.nomina");
    const char *path =
        test_file("catvar.txt", NM_TEXT("zib_N%3#zib_V%1#zibber_N%1#zibize_V%1#zibby_AJ%1\n"));
    assert_ok(nm_catvar_import(&path, 1, output, NULL, &test_error));
    assert_imported(output, "zib", "zib ");
    assert_imported(output, "zibber", "zib zibize ");
    assert_imported(output, "zibby", "");
}

static void a_web_page_is_no_lexicon(void **state)
{
    (void)state;
    const char *path = test_file("page.html", NM_TEXT("<html>Not found</html>"));
    assert_false(nm_catvar_import(&path, 1, test_path("none"), NULL, &test_error));
    assert_error_mentions("holds no CatVar entries");
    assert_false(nm_verbnet_import(&path, 1, test_path("none"), NULL, &test_error));
    assert_error_mentions("holds no VerbNet classes");
}

#define PLUS(type) "<SELRESTR Value='+' type='" type "'/>"
#define MINUS(type) "<SELRESTR Value='-' type='" type "'/>"
#define ALL_OF(parts) "<SELRESTRS>" parts "</SELRESTRS>"
#define ONE_OF(parts) "<SELRESTRS logic='or'>" parts "</SELRESTRS>"
#define ROLE(name, restrictions) "<THEMROLE type='" name "'>" restrictions "</THEMROLE>"

/* clang-format off */
static const char verb_class[] =
    "<VNCLASS ID='zib-1'><MEMBERS><MEMBER name='zib'/></MEMBERS><THEMROLES>"
    ROLE("Agent", ONE_OF(PLUS("human") ALL_OF(PLUS("organization") MINUS("animate"))))
    ROLE("Theme", ALL_OF(PLUS("concrete") MINUS("animate")))
    "</THEMROLES><FRAMES><FRAME><SYNTAX><NP value='Agent'/><VERB/><NP value='Theme'/></SYNTAX>"
    "</FRAME></FRAMES><SUBCLASSES><VNSUBCLASS ID='zib-1-1'><MEMBERS><MEMBER name='zob'/></MEMBERS>"
    "<THEMROLES>" ROLE("Theme", ALL_OF(PLUS("animal"))) "</THEMROLES><FRAMES><FRAME><SYNTAX>"
    "<NP value='Agent'/><VERB/><PREP>" ALL_OF(PLUS("dest_conf")) "</PREP><NP value='Goal'/>"
    "</SYNTAX></FRAME></FRAMES></VNSUBCLASS></SUBCLASSES></VNCLASS>";
/* clang-format on */

static unsigned admitted(const nm_verbnet *verbnet, const char *verb, const char *noun)
{
    nm_id_array scratch = {0};
    unsigned roles = 0;
    assert_true(nm_verbnet_admit(verbnet, nm_strings_find(&verbnet->verbs, nm_text_of(verb)),
                                 nm_strings_find(&nouns.taxonomy.words, nm_text_of(noun)), &scratch,
                                 &roles));
    nm_array_free(&scratch);
    return roles;
}

static void import_verbnet(nm_verbnet *verbnet, const char *path, const char *output)
{
    assert_ok(nm_verbnet_import(&path, 1, output, NULL, &test_error));
    const nm_model *model = nm_shelf_named(&shelf, output, NM_VERBNET_KIND, &test_error);
    assert_ok(model && nm_verbnet_load(verbnet, model, &nouns.taxonomy, &test_error));
}

static void restrictions_combine_and_are_inherited(void **state)
{
    (void)state;
    nm_verbnet verbnet;
    import_verbnet(&verbnet, test_file("zib.xml", nm_text_of(verb_class)), test_path("zib.nomina"));
    assert_int_equal(admitted(&verbnet, "zib", "dentist"), NM_ROLE_BIT(NM_AS_SUBJECT));
    assert_int_equal(admitted(&verbnet, "zib", "legislature"), NM_ROLE_BIT(NM_AS_SUBJECT));
    assert_int_equal(admitted(&verbnet, "zib", "teapot"), NM_ROLE_BIT(NM_AS_OBJECT));
    assert_int_equal(admitted(&verbnet, "zib", "giraffe"), 0);
    assert_int_equal(admitted(&verbnet, "zob", "dentist"), NM_ROLE_BIT(NM_AS_SUBJECT));
    assert_int_equal(admitted(&verbnet, "zob", "giraffe"), NM_ROLE_BIT(NM_AS_OBJECT));
    assert_int_equal(admitted(&verbnet, "zob", "teapot"), NM_ROLE_BIT(NM_AS_PREP_OBJECT));
}

/* The thesis's Table 4.12. */
static void shoes_do_not_shop(void **state)
{
    (void)state;
    nm_verbnet verbnet;
    import_verbnet(&verbnet, test_corpus("lexicons/verbnet"), test_path("verbnet.nomina"));
    assert_false(admitted(&verbnet, "shop", "shoe") & NM_ROLE_BIT(NM_AS_SUBJECT));
    assert_true(admitted(&verbnet, "shop", "tourist") & NM_ROLE_BIT(NM_AS_SUBJECT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(derived_nouns_reach_their_verbs),
        cmocka_unit_test(verbs_made_of_nouns_are_no_roots),
        cmocka_unit_test(unlisted_nouns_go_by_their_affixes),
        cmocka_unit_test(a_root_keeps_the_spelling_of_its_noun),
        cmocka_unit_test(nomlex_gives_only_true_derivations),
        cmocka_unit_test(catvar_pairs_the_nouns_and_verbs_of_a_cluster),
        cmocka_unit_test(a_web_page_is_no_lexicon),
        cmocka_unit_test(restrictions_combine_and_are_inherited),
        cmocka_unit_test(shoes_do_not_shop),
    };
    int failures = cmocka_run_group_tests(tests, load, NULL);
    nm_shelf_free(&shelf);
    return failures;
}
