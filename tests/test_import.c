#include "support.h"

#include "taxonomy/import/import.h"
#include "taxonomy/terms.h"
#include "taxonomy/thesaurus.h"

static nm_shelf shelf;
static nm_thesaurus imported;
static nm_buffer warnings, shown;

static void keep_warning(void *context, const char *message)
{
    nm_buffer_add_string(context, message);
}

static bool import_paths(const char *first, const char *second)
{
    const char *paths[] = {first, second}, *output = test_path("imported.nomina");
    nomina_monitor monitor = {.warning = keep_warning, .context = &warnings};
    nm_buffer_clear(&warnings);
    nm_shelf_free(&shelf);
    return nm_taxonomy_import(paths, second ? 2 : 1, output, &monitor, &test_error) &&
           nm_thesaurus_open(&imported, &shelf, output, &test_error);
}

static bool import(const char *name, const char *contents)
{
    return import_paths(test_file(name, nm_text_of(contents)), NULL);
}

static uint32_t concept_of(const char *term)
{
    nm_ids senses = nm_listed_senses(&imported.taxonomy, nm_text_of(term), &shown);
    return senses.count ? senses.items[0] : NM_NONE;
}

static nomina_text id_of(const char *term)
{
    return nm_strings_get(&imported.taxonomy.names, concept_of(term));
}

/* The headings of a term's concept and all above it, joined by '>'. */
static nomina_text categories_of(const char *term)
{
    nm_id_array categories = {0};
    uint32_t concept_id = concept_of(term);
    assert_true(concept_id != NM_NONE && nm_add_categories(&imported, concept_id, &categories));
    nm_buffer_clear(&shown);
    for (size_t i = 0; i < categories.count; i++)
        nm_buffer_format(&shown, "%s%s", i ? ">" : "",
                         nm_heading(&imported, categories.items[i]).data);
    nm_array_free(&categories);
    return nm_buffer_text(&shown);
}

static const char descriptors[] =
    "<?xml version='1.0'?><!DOCTYPE DescriptorRecordSet SYSTEM 'none.dtd'><DescriptorRecordSet>"
    "<DescriptorRecord><DescriptorUI>D1</DescriptorUI>"
    "<DescriptorName><String>Tonics</String></DescriptorName>"
    "<TreeNumberList><TreeNumber>D01</TreeNumber></TreeNumberList></DescriptorRecord>"
    "<DescriptorRecord><DescriptorUI>D2</DescriptorUI>"
    "<DescriptorName><String>Salts, Smelling</String></DescriptorName>"
    "<SeeRelatedList><DescriptorReferredTo><DescriptorUI>D9</DescriptorUI><DescriptorName>"
    "<String>Swoons</String></DescriptorName></DescriptorReferredTo></SeeRelatedList>"
    "<TreeNumberList><TreeNumber>D01.5</TreeNumber><TreeNumber>J02</TreeNumber></TreeNumberList>"
    "<ConceptList><Concept><TermList><Term><String>Sal Volatile</String></Term></TermList>"
    "</Concept></ConceptList></DescriptorRecord></DescriptorRecordSet>";

static void mesh_xml_gives_ids_terms_and_every_tree(void **state)
{
    (void)state;
    assert_ok(import("desc.xml", descriptors));
    assert_text_equal(id_of("sal volatile"), "D2");
    assert_text_equal(categories_of("smelling salt"), "Salts, Smelling>Tonics>Chemicals and Drugs>"
                                                      "Technology, Industry, and Agriculture");
    assert_int_equal(concept_of("swoons"), NM_NONE);
}

static void supplementary_concept_goes_under_its_descriptor(void **state)
{
    (void)state;
    const char *supplement = test_file(
        "supp.xml",
        NM_TEXT("<SupplementalRecordSet><SupplementalRecord>"
                "<SupplementalRecordUI>C7</SupplementalRecordUI>"
                "<SupplementalRecordName><String>pepupin</String></SupplementalRecordName>"
                "<HeadingMappedToList><HeadingMappedTo><DescriptorReferredTo>"
                "<DescriptorUI>*D1</DescriptorUI></DescriptorReferredTo></HeadingMappedTo>"
                "</HeadingMappedToList></SupplementalRecord></SupplementalRecordSet>"));
    assert_false(import_paths(supplement, NULL));
    assert_error_mentions("no tree numbers");
    assert_ok(import_paths(supplement, test_file("desc.xml", nm_text_of(descriptors))));
    assert_text_equal(categories_of("pepupin"), "pepupin>Tonics>Chemicals and Drugs");
}

static void cut_off_file_leaves_the_earlier_import_whole(void **state)
{
    (void)state;
    assert_ok(import("desc.xml", descriptors));
    assert_false(import_paths(test_file("cut.xml", (nomina_text){descriptors, 400}), NULL));
    assert_error_mentions("cut off");
    assert_false(import("cut.bin", "*NEWRECORD\nMH = Tonics\nMN = D01\n"));
    assert_error_mentions("cut short");
    assert_false(import("mtrees.bin", "Tonics;D01\nSalts;D01."));
    assert_error_mentions("mtrees.bin:2");
    assert_false(import("desc.gz", "<!DOCTYPE html><html>Not found</html>"));
    assert_error_mentions("web page");
    assert_ok(nm_thesaurus_open(&imported, &shelf, test_path("imported.nomina"), &test_error));
    assert_text_equal(id_of("tonics"), "D1");
}

static void mesh_ascii_has_descriptors_and_supplements(void **state)
{
    (void)state;
    assert_ok(import("d.bin", "*NEWRECORD\r\nMH = Tonics\r\nPRINT ENTRY = Bracer|T1|NON\r\n"
                              "MN = D01\r\nUI = D1\r\n\r\n"
                              "*NEWRECORD\r\nNM = pepupin\r\nSY = PU-1|EN\r\n"
                              "HM = *Tonics/*analogs\r\nUI = C7\r\n"));
    assert_text_equal(id_of("bracers"), "D1");
    assert_text_equal(categories_of("pu-1"), "pepupin>Tonics>Chemicals and Drugs");
}

static void categories_follow_tree_numbers_through_a_cycle(void **state)
{
    (void)state;
    assert_ok(import("mtrees.bin", "Hens;B01\nEggs;B01.1\nYolk;B01.1.1\nEggs;J02\nHens;J02.1\n"));
    assert_text_equal(categories_of("yolk"), "Yolk>Eggs>Hens>Organisms");
}

static void trees_may_be_saved_from_a_spreadsheet(void **state)
{
    (void)state;
    assert_ok(import("trees.txt", "\"Hens\"\tB01\t\n\t\t\n\"Hens, Red\"\tB01.1\t\n"));
    assert_text_equal(categories_of("red hen"), "Hens, Red>Hens>Organisms");
    assert_ok(import("codes.tsv", "B01.1\tB01\n"));
    assert_text_equal(categories_of("B01.1"), "B01.1>B01");
}

static void older_trees_take_newer_terms(void **state)
{
    (void)state;
    assert_ok(import_paths(
        test_file("mtrees.bin", NM_TEXT("Dropsy;C01\nAgue;C02\n")),
        test_file("terms.tsv", NM_TEXT("DescriptorUI\tDescriptorName\tTermName\n"
                                       "D1\tSwelling\tDropsy\nD1\tSwelling\tSwelling\n"
                                       "D1\tSwelling\tAgue\nD2\tLong Flu\tLong Flu\n"))));
    assert_text_equal(id_of("swelling"), "D1");
    assert_text_equal(categories_of("swelling"), "Dropsy>Diseases");
    assert_text_equal(categories_of("ague"), "Ague>Diseases");
    assert_int_equal(concept_of("long flu"), NM_NONE);
}

static void terms_are_found_in_either_number(void **state)
{
    (void)state;
    assert_ok(import("mtrees.bin", "Arteries;A01\nVertebra;A02\nMitochondria;A03\nFoot;A04\n"
                                   "Bronchi;A05\nStenosis;C01\nLeukemia, Myeloid, Acute;C02\n"
                                   "AIDS;C03\nRats;B01\nStem Cells;A06\nGenetics;H01\n"));
    static const char *const found[][2] = {{"artery", "Arteries"},
                                           {"vertebrae", "Vertebra"},
                                           {"mitochondrion", "Mitochondria"},
                                           {"feet", "Foot"},
                                           {"bronchus", "Bronchi"},
                                           {"stenoses", "Stenosis"},
                                           {"Stem-cell", "Stem Cells"},
                                           {"acute myeloid leukemias", "Leukemia, Myeloid, Acute"},
                                           {"aid", ""},
                                           {"rates", ""},
                                           {"genetic", ""},
                                           {"anatomy", ""}};
    for (size_t i = 0; i < NM_COUNT(found); i++)
        assert_text_equal(id_of(found[i][0]), found[i][1]);
}

static void obo_keeps_live_terms_and_true_synonyms(void **state)
{
    (void)state;
    assert_ok(import("a.obo", "format-version: 1.2\n\n[Term]\nid: X:2\nname: ache\\, dull ! note\n"
                              "synonym: \"the \\\"grumbles\\\"\" EXACT []\n"
                              "synonym: \"woe\" BROAD []\nis_a: X:1 {source=\"a\"} ! pain\n"
                              "is_a: Y:1\n\n[Term]\nid: X:1\nname: pain\n\n"
                              "[Term]\nid: X:3\nname: vapours\nis_obsolete: true\n\n"
                              "[Typedef]\nid: part_of\nname: part of\n"));
    assert_int_equal(imported.taxonomy.size, 2);
    assert_text_equal(categories_of("the \"grumbles\""), "ache, dull>pain");
    assert_int_equal(concept_of("woe"), NM_NONE);
    assert_non_null(strstr(nm_buffer_text(&warnings).data, "X:2 to Y:1"));
}

static void skos_prefers_english_and_reads_links_both_ways(void **state)
{
    (void)state;
    assert_ok(import("a.ttl", "@prefix s: <http://www.w3.org/2004/02/skos/core#> .\n"
                              "<a> s:prefLabel \"Stern\"@de, \"Stars\"@en ; s:narrower <b> .\n"
                              "<b> s:prefLabel \"Zwerg\"@de .\n"
                              "<c> s:prefLabel \"Red dwarfs\" ; s:altLabel \"M dwarf\"@en-GB ;"
                              " s:broader <b> .\n"));
    assert_text_equal(categories_of("M dwarfs"), "Red dwarfs>Zwerg>Stars");
    assert_false(import("a.ttl", "<a> <b> \"unfinished"));
    assert_error_mentions("not valid RDF");
}

static void table_needs_only_children_and_parents(void **state)
{
    (void)state;
    assert_ok(import("a.tsv", "oak\ttree\ntree\tplant\n"));
    assert_text_equal(categories_of("oaks"), "oak>tree>plant");
    assert_ok(
        import("a.csv", "Parent;ID;Name;Synonyms\n;1;plant\n;3;fuel\n1|3;2;tree;wood|bole\n"));
    assert_text_equal(categories_of("bole"), "tree>plant>fuel");
    assert_false(import("a.tsv", "oak\ttree\ntree\toak\n"));
    assert_error_mentions("cycle");
}

static void published_files_are_read(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"formats/mesh/desc-samples.xml", "A23187", "D000001"},
        {"formats/mesh/d2013-sample.bin", "A23187", "D000001"},
        {"formats/ontologies/symp.obo", "stomach cramps", "SYMP:0000001"},
        {"formats/ontologies/physh_skos_compat.ttl.zst", "surface state",
         "https://doi.org/10.29172/0030808d-6a1a-4ce5-974a-748b5ef3eeba"},
        {"formats/ontologies/UAT.rdf.zst", "galaxy", "http://astrothesaurus.org/uat/573"}};
    for (size_t i = 0; i < NM_COUNT(cases); i++) {
        assert_ok(import_paths(test_corpus(cases[i][0]), NULL));
        assert_text_equal(id_of(cases[i][1]), cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mesh_xml_gives_ids_terms_and_every_tree),
        cmocka_unit_test(supplementary_concept_goes_under_its_descriptor),
        cmocka_unit_test(cut_off_file_leaves_the_earlier_import_whole),
        cmocka_unit_test(mesh_ascii_has_descriptors_and_supplements),
        cmocka_unit_test(categories_follow_tree_numbers_through_a_cycle),
        cmocka_unit_test(trees_may_be_saved_from_a_spreadsheet),
        cmocka_unit_test(older_trees_take_newer_terms),
        cmocka_unit_test(terms_are_found_in_either_number),
        cmocka_unit_test(obo_keeps_live_terms_and_true_synonyms),
        cmocka_unit_test(skos_prefers_english_and_reads_links_both_ways),
        cmocka_unit_test(table_needs_only_children_and_parents),
        cmocka_unit_test(published_files_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
