#include "passages.h"

#define SET(records) "<?xml version='1.0'?><PubmedArticleSet>" records "</PubmedArticleSet>"
#define ARTICLE(pmid, content)                                                                     \
    "<PubmedArticle><MedlineCitation><PMID Version='1'>" #pmid "</PMID><Article>" content          \
    "</Article><CommentsCorrections><PMID>99</PMID></CommentsCorrections>"                         \
    "</MedlineCitation></PubmedArticle>"
#define TITLED(pmid, title) ARTICLE(pmid, "<ArticleTitle>" title "</ArticleTitle>")
#define DELETION(pmid) "<DeleteCitation><PMID>" #pmid "</PMID></DeleteCitation>"

static void pubmed_fields_lose_their_inline_tags(void **state)
{
    (void)state;
    assert_gives(
        "a.xml",
        SET(ARTICLE(7, "<ArticleTitle>CO<sub>2</sub> <i>gas</i> tax</ArticleTitle><Abstract>"
                       "<AbstractText Label='AIM'>a &lt; b</AbstractText>"
                       "<AbstractText Label='AIM'>c</AbstractText>"
                       "<CopyrightInformation>d</CopyrightInformation></Abstract>"
                       "<OtherAbstract><AbstractText>e</AbstractText></OtherAbstract>")),
        "7|title|CO2 gas tax\n7|abstract:AIM|a < b\n7|abstract:AIM:2|c\n");
}

static void book_without_a_chapter_title_has_its_own(void **state)
{
    (void)state;
    assert_gives("book.xml",
                 SET("<PubmedBookArticle><BookDocument><PMID>8</PMID><Book><BookTitle>Burn care"
                     "</BookTitle></Book></BookDocument></PubmedBookArticle>"),
                 "8|title|Burn care\n");
}

static void medline_lines_are_joined_and_headings_left_out(void **state)
{
    (void)state;
    const char *file = "\r\nPMID- 1\r\nTI  - Skin \r\n      graft.\r\nAB  - AIM: Café. STUDY\r\n"
                       "      DESIGN: Two.\r\nAD  - Some\r\n      place\r\nPMID- 2\r\nTI  - Last";
    assert_gives("export.txt", file,
                 "1|title|Skin graft.\n1|abstract@5|Café. \n1|abstract@25|Two.\n2|title|Last\n");
    assert_file_gives((nomina_job){.text_field = "Title"}, "export.nbib", file,
                      "1|title|Skin graft.\n2|title|Last\n");
}

static void only_the_last_version_counts_across_files_and_formats(void **state)
{
    (void)state;
    const char *paths[] = {
        test_file("1.xml", NM_TEXT(SET(TITLED(1, "old") TITLED(2, "gone") TITLED(3, "kept")
                                           TITLED(4, "first") TITLED(4, "second") TITLED(5, "x")))),
        test_file("2.xml", NM_TEXT(SET(TITLED(1, "new") DELETION(2) DELETION(5) DELETION(6)))),
        test_file("3.nbib", NM_TEXT("PMID- 5\nTI  - y\n")),
        test_file("4.csv", NM_TEXT("PMID,Title\n5,restored\n"))};
    assert_job_gives((nomina_job){.paths = paths, .path_count = 4},
                     "3|title|kept\n4|title|second\n1|title|new\n5|title|restored\n");
    assert_job_gives((nomina_job){.paths = paths + 2, .path_count = 2, .all_versions = true},
                     "5|title|y\n5|title|restored\n");
}

static void citation_in_a_comment_supersedes_nothing(void **state)
{
    (void)state;
    assert_gives("c.xml", SET(TITLED(1, "real") "<!--" TITLED(1, "draft") "-->"), "1|title|real\n");
}

static void damaged_file_is_passed_and_supersedes_nothing(void **state)
{
    (void)state;
    const char *paths[] = {test_file("5.xml", NM_TEXT(SET(TITLED(1, "whole")))),
                           test_file("6.xml", NM_TEXT("<PubmedArticleSet>" DELETION(1) "<Pub")),
                           test_file("7.xml", NM_TEXT(SET(TITLED(2, "after"))))};
    assert_job_gives((nomina_job){.paths = paths, .path_count = 3},
                     "! 6.xml: PMID 1 is revised or deleted, but a pipe or a damaged file cannot "
                     "replace citations; the other version stands\n"
                     "! 6.xml:1: the XML is cut off before its end; fetch the file again\n"
                     "1|title|whole\n2|title|after\n");
}

static void table_without_a_header_is_id_title_and_abstract(void **state)
{
    (void)state;
    const char *file = "1\tA, b\tC\n1\tD\t\n3\t\tE\n4\tF\tG\n";
    const char *passages = "1|title|A, b\n1|abstract|C\n1|title|D\n3|abstract|E\n4|title|F\n"
                           "4|abstract|G\n";
    assert_gives("t.tsv", file, passages);
    assert_gives("unnamed", file, passages);
}

static void table_columns_go_by_their_names(void **state)
{
    (void)state;
    assert_gives("t.csv", "Export\n\nAbstract;Year;ID;Article Title\n\"a\nb\";1999;x;c\n",
                 "x|title|c\nx|abstract|a\nb\n");
    assert_file_gives((nomina_job){.text_field = "Long_Name", .id_field = "sku"}, "t.csv",
                      "sku,long name\nk,a\nl,b,c\n",
                      "! t.csv:3: 3 cells under a header of 2; put quotes around a cell that holds "
                      "the separator\nk|Long_Name|a\n");
    assert_gives("t.csv", "id,name\n1,a\n",
                 "! t.csv: no column is called title, abstract or text; name one with "
                 "--text-field\n");
}

static void rows_of_sentences_may_share_a_pmid(void **state)
{
    (void)state;
    assert_gives("s.csv", "pmid,sentence\n1,a\n1,b\n", "1|text|a\n1|text|b\n");
}

static void json_array_reads_as_json_lines(void **state)
{
    (void)state;
    assert_gives(
        "j", "[\n {\"id\": 1,\n  \"text\": \"a\"},\n {\"title\": \"b\", \"abstract\": \"c\"}\n]\n",
        "1|text|a\nj:4|title|b\nj:4|abstract|c\n");
    assert_gives("j.json", "[{\"text\": \"a\"},\n{\"text\"",
                 "! j.json:2: ':' expected near end of file; expected JSON objects\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pubmed_fields_lose_their_inline_tags),
        cmocka_unit_test(book_without_a_chapter_title_has_its_own),
        cmocka_unit_test(medline_lines_are_joined_and_headings_left_out),
        cmocka_unit_test(only_the_last_version_counts_across_files_and_formats),
        cmocka_unit_test(citation_in_a_comment_supersedes_nothing),
        cmocka_unit_test(damaged_file_is_passed_and_supersedes_nothing),
        cmocka_unit_test(table_without_a_header_is_id_title_and_abstract),
        cmocka_unit_test(table_columns_go_by_their_names),
        cmocka_unit_test(rows_of_sentences_may_share_a_pmid),
        cmocka_unit_test(json_array_reads_as_json_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
