#include "support.h"

#include "base/buffer.h"
#include "corpus/counts.h"
#include "corpus/triples.h"

typedef struct counted {
    nm_model *model;
    nm_strings words;
} counted;

static counted count(const char *name, nomina_text contents)
{
    const char *path = test_file(name, contents);
    nomina_job job = {.paths = &path, .path_count = 1, .output = test_path("out.counts")};
    nomina_totals totals;
    counted result;
    assert_ok(nomina_count_files(&job, NULL, &totals, &test_error) &&
              (result.model = nm_model_open(job.output, NM_COUNTS_KIND, &test_error)) &&
              nm_counts_load_words(&result.words, result.model, &test_error));
    return result;
}

/* A whole table, as "first link last;" for each time that a tuple was seen. */
static void assert_table(const counted *counts, nm_tuple_kind kind, const char *expected)
{
    nm_pairs table;
    nm_buffer all = {0};
    assert_ok(nm_counts_load(&table, counts->model, kind, &test_error));
    for (uint32_t first = 0; first < table.seconds.owner_count; first++) {
        nm_ids row = nm_lists_get(&table.seconds, first);
        for (uint32_t i = 0; i < row.count; i++) {
            nomina_text link,
                last = nm_split_second(nm_strings_get(&counts->words, row.items[i]), &link);
            for (uint32_t seen = nm_pairs_row_counts(&table, row)[i]; seen; seen--)
                nm_buffer_format(&all, "%s %.*s%s%.*s;", nm_strings_get(&counts->words, first).data,
                                 NM_SHOW(link), link.data ? " " : "", NM_SHOW(last));
        }
    }
    assert_text_equal(nm_buffer_text(&all), expected);
    nm_buffer_free(&all);
}

#define ROW(id, word, lemma, tag, head, arc)                                                       \
#id "\t" word "\t" lemma "\t" #tag "\t_\t_\t" #head "\t" arc "\t_\t_\n"

static void a_passive_is_counted_as_its_active(void **state)
{
    (void)state;
    /* clang-format off */
    counted counts = count("passive.conllu", NM_TEXT(
        ROW(1, "Rats", "rat", NOUN, 5, "nsubj:pass")
        ROW(2, "and", "and", CCONJ, 3, "cc")
        ROW(3, "mice", "mouse", NOUN, 1, "conj")
        ROW(4, "were", "be", AUX, 5, "aux:pass")
        ROW(5, "driven", "drive", VERB, 0, "root")
        ROW(6, "out", "out", ADP, 5, "compound:prt")
        ROW(7, "by", "by", ADP, 8, "case")
        ROW(8, "cats", "cat", NOUN, 5, "obl")
        ROW(9, "from", "from", ADP, 10, "case")
        ROW(10, "farms", "farm", NOUN, 8, "nmod")
        ROW(11, "in", "in", ADP, 12, "case")
        ROW(12, "spring", "spring", NOUN, 5, "obl") "\n"));
    /* clang-format on */
    assert_table(&counts, NM_VERB_SUBJECT, "drive out cat;");
    assert_table(&counts, NM_VERB_OBJECT, "drive out rat;");
    assert_table(&counts, NM_VERB_VOICE, "drive out passive;");
    assert_table(&counts, NM_VERB_PREPOSITION_NOUN, "drive out in spring;");
    assert_table(&counts, NM_SUBJECT_VERB_OBJECT, "cat drive out rat;rat drive out in spring;");
    assert_table(&counts, NM_NOUN_PREPOSITION_NOUN, "cat from farm;");
    assert_table(&counts, NM_COORDINATED, "rat mouse;");
    nm_model_close(counts.model);
}

static void raw_text_gives_the_same_kinds_of_tuple(void **state)
{
    (void)state;
    counted counts = count("raw.txt", NM_TEXT("They thanked the nurse who wrote the letter. The "
                                              "chimney was inspected by an engineer. "
                                              "The mayor resigned. They walked on the glacier."));
    assert_table(&counts, NM_VERB_SUBJECT, "inspect engineer;resign mayor;");
    assert_table(&counts, NM_VERB_OBJECT, "inspect chimney;thank nurse;write letter;");
    assert_table(&counts, NM_SUBJECT_VERB_OBJECT, "engineer inspect chimney;nurse write letter;");
    nm_pairs table;
    assert_ok(nm_counts_load(&table, counts.model, NM_VERB_PREPOSITION_NOUN, &test_error));
    uint32_t walk = nm_strings_find(&counts.words, NM_TEXT("walk"));
    nm_triples links = nm_triples_between(&table, &counts.words, walk, NM_TEXT("glacier"));
    assert_int_equal(links.count, 1);
    assert_text_equal(nm_triples_link(&links, 0), "on");
    assert_int_equal(nm_triples_between(&table, &counts.words, walk, NM_TEXT("glacie")).count, 0);
    nm_model_close(counts.model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_passive_is_counted_as_its_active),
        cmocka_unit_test(raw_text_gives_the_same_kinds_of_tuple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
