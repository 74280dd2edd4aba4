#include "support.h"

#include "taxonomy/builder.h"
#include "taxonomy/wordnet.h"

static nm_shelf shelf;
static nm_wordnet nouns;

static int load_nouns(void **state)
{
    (void)state;
    const nm_model *model = nm_wordnet_model(&shelf, &test_error);
    return !(model && nm_wordnet_load(&nouns, model, NM_WORDNET_NOUN, &test_error));
}

/* The figures are those of wnstats(7WN) and of `wn dog -hypen`. */
static void wordnet_is_whole(void **state)
{
    (void)state;
    const nm_taxonomy *taxonomy = &nouns.taxonomy;
    assert_int_equal(taxonomy->size, 82115);
    nm_ids senses = nm_taxonomy_senses(taxonomy, NM_TEXT("dog"));
    assert_int_equal(senses.count, 7);
    uint32_t dog = senses.items[0];
    assert_text_equal(nm_strings_get(&taxonomy->names, dog), "dog.n.01");
    assert_int_equal(nm_wordnet_synset_at(&nouns, 2084071), dog);
    assert_int_equal(nouns.tag_counts[senses.items - taxonomy->senses.items], 42);
    assert_int_equal(taxonomy->min_depth[dog], 9);
    assert_int_equal(taxonomy->max_depth[dog], 14);
    nm_id_array ancestors = {0};
    assert_true(nm_taxonomy_ancestors(taxonomy, dog, &ancestors));
    assert_int_equal(ancestors.count, 15);
    nm_array_free(&ancestors);
}

static void inflected_nouns_reach_their_base_forms(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"mice", "mouse"}, {"sales", "sale"}, {"boss", "boss"}, {"churches", "church"}};
    for (size_t i = 0; i < NM_COUNT(pairs); i++) {
        uint32_t words[NM_MOST_BASE_FORMS];
        size_t count = nm_wordnet_base_forms(&nouns, nm_text_of(pairs[i][0]), words);
        assert_text_equal(nm_strings_get(&nouns.taxonomy.words, words[count - 1]), pairs[i][1]);
    }
}

static void cycle_is_refused_by_name(void **state)
{
    (void)state;
    nm_taxonomy_builder builder = {0};
    uint32_t leaf = nm_taxonomy_add_concept(&builder, NM_TEXT("leaf"));
    uint32_t loop = nm_taxonomy_add_concept(&builder, NM_TEXT("loop"));
    nm_taxonomy_add_parent(&builder, leaf, loop);
    nm_taxonomy_add_parent(&builder, loop, loop);
    nm_model_writer *writer = nm_model_writer_open(test_path("t"), NM_TAXONOMY_KIND, &test_error);
    bool saved = nm_taxonomy_save(&builder, writer, "", &test_error);
    assert_false(nm_model_writer_close(writer, saved, &test_error));
    assert_error_mentions("\"loop\" is its own ancestor");
    nm_taxonomy_builder_free(&builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wordnet_is_whole),
        cmocka_unit_test(inflected_nouns_reach_their_base_forms),
        cmocka_unit_test(cycle_is_refused_by_name),
    };
    int failures = cmocka_run_group_tests(tests, load_nouns, NULL);
    nm_shelf_free(&shelf);
    return failures;
}
