#include "passages.h"

#include <archive.h>
#include <archive_entry.h>

static void html_blocks_are_paragraphs_and_inline_tags_vanish(void **state)
{
    (void)state;
    assert_gives("p",
                 "<!DOCTYPE html><title>Pumps</title><h1>Oil</h1>pump<p>A <b>steel</b>\n\n"
                 "br&shy;idge<sup><a href=#n>1</a></sup> &amp; café<br>door<table><td>gas<td>tank"
                 "</table></html><p>after",
                 "p|p1|Pumps\np|p2|Oil\np|p3|pump\np|p4|A steel bridge & café\n\ndoor\np|p5|gas\n"
                 "p|p6|tank\np|p7|after\n");
}

static void html_code_and_menus_are_no_prose(void **state)
{
    (void)state;
    assert_gives("m.html",
                 "<style>p {}</style><script>a = '</div>text';</script><nav>Home</nav><!-- note -->"
                 "<pre><code>int main</code></pre><p><a>Shop</a><a>News</a>",
                 "m.html|p1|Shop\n\nNews\n");
}

static void html_is_read_in_the_encoding_that_it_declares(void **state)
{
    (void)state;
    assert_gives("e.html", "<meta charset=windows-1252><p>caf\xE9 \x93x\x94",
                 "e.html|p1|café “x”\n");
    assert_file_gives((nomina_job){.encoding = "latin1"}, "e.html",
                      "<meta charset=latin1><p>caf\xE9", "e.html|p1|café\n");
    assert_gives("e.html", "<p>caf\xE9 table</p>",
                 "! e.html:1: not text in UTF-8 or the encoding that it declares; name it with "
                 "--encoding\n");
}

static const char *write_zip(const char *name, const char *const (*members)[2], size_t count)
{
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    assert_int_equal(archive_write_open_filename(zip, test_path(name)), ARCHIVE_OK);
    for (size_t i = 0; i < count; i++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, members[i][0]);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_write_header(zip, entry);
        archive_write_data(zip, members[i][1], strlen(members[i][1]));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return test_path(name);
}

static void docx_gives_its_text_with_changes_accepted(void **state)
{
    (void)state;
    static const char *const members[][2] = {
        {"[Content_Types].xml", "<Types>x</Types>"},
        {"word/media/image1.png", "\x89PNG"},
        {"word/header1.xml", "<w:hdr><w:p><w:t>Page</w:t></w:p></w:hdr>"},
        {"word/document.xml",
         "<w:document><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>ste</w:t></w:r>\n"
         "<w:r><w:t>el </w:t></w:r><w:del><w:r><w:delText>door</w:delText></w:r></w:del>"
         "<w:moveFrom><w:r><w:t>gate</w:t></w:r></w:moveFrom><w:instrText>PAGE</w:instrText>"
         "<w:ins><w:r><w:t>T</w:t><w:noBreakHyphen/><w:t>bar</w:t><w:tab/><w:t>price</w:t></w:r>"
         "</w:ins></w:p><w:p/><w:p><mc:Choice><w:p><w:t>box</w:t></w:p></mc:Choice>"
         "<mc:Fallback><w:p><w:t>box</w:t></w:p></mc:Fallback></w:p></w:document>"},
        {"word/footnotes.xml", "<w:footnotes><w:p><w:t>note</w:t></w:p></w:footnotes>"}};
    const char *path = write_zip("r.docx", members, NM_COUNT(members));
    assert_job_gives((nomina_job){.paths = &path, .path_count = 1},
                     "r.docx|p1|steel T-bar\n\nprice\nr.docx|p2|box\nr.docx|footnotes:p1|note\n");
}

static void other_office_files_are_refused_by_name(void **state)
{
    (void)state;
    assert_gives("t.xlsx", "PK", "! t.xlsx: cannot read a .xlsx file; save it as CSV\n");
    assert_gives("t.docx", "text",
                 "! t.docx: not a .docx file, or one with a password; save it again from Word\n");
}

static void xliff_gives_the_side_in_the_language(void **state)
{
    (void)state;
    const char *file =
        "<xliff version='1.2'><file source-language='ko' target-language='en-GB'><body>"
        "<trans-unit id='a'><source>강철</source><target><bpt>&lt;b></bpt>oil<ept>&lt;/b></ept> "
        "<g>pump</g><x ctype='lb'/>valve</target><alt-trans><target>other</target></alt-trans>"
        "<note>n</note></trans-unit></body></file></xliff>";
    assert_gives("x.xlf", file, "x.xlf#a|target|oil pump\n\nvalve\n");
    assert_file_gives((nomina_job){.language = "ko"}, "x.xml", file, "x.xml#a|source|강철\n");
    assert_gives(
        "y.xlf",
        "<xliff version='2.0' srcLang='en' trgLang='de'><file id='f'><unit id='u'><segment>"
        "<source><pc>gas</pc><ph/>tank</source><target>Tank</target></segment><ignorable>"
        "<source>-</source></ignorable><segment><source>two</source></segment></unit>"
        "</file></xliff>",
        "y.xlf#u|source|gas tank\ny.xlf#u|source:2|two\n");
}

static void tmx_gives_the_variants_in_the_language(void **state)
{
    (void)state;
    const char *file =
        "<tmx><header><note>n</note></header><body><tu><tuv xml:lang='de'><seg>Öl"
        "</seg></tuv><tuv xml:lang='EN-US'><prop>p</prop><seg><hi>oil</hi> can</seg>"
        "</tuv></tu><tu tuid='b'><tuv lang='en'><seg>two</seg></tuv></tu></body></tmx>";
    assert_gives("m.tmx", file, "m.tmx#1|EN-US|oil can\nm.tmx#b|en|two\n");
    assert_file_gives((nomina_job){.language = "ko"}, "m.tmx", file,
                      "! m.tmx: no side of it is marked as \"ko\"; check --lang, or for XLIFF give "
                      "--text-field source or target\n");
}

static void other_xml_is_cut_at_elements_outside_text(void **state)
{
    (void)state;
    assert_gives("a.xml",
                 "<doc><name>oil</name> <use><b>pump</b> and <part>gas</part> tank</use></doc>",
                 "a.xml|p1|oil\na.xml|p2|pump and gas tank\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(html_blocks_are_paragraphs_and_inline_tags_vanish),
        cmocka_unit_test(html_code_and_menus_are_no_prose),
        cmocka_unit_test(html_is_read_in_the_encoding_that_it_declares),
        cmocka_unit_test(docx_gives_its_text_with_changes_accepted),
        cmocka_unit_test(other_office_files_are_refused_by_name),
        cmocka_unit_test(xliff_gives_the_side_in_the_language),
        cmocka_unit_test(tmx_gives_the_variants_in_the_language),
        cmocka_unit_test(other_xml_is_cut_at_elements_outside_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
