#include "support.h"

#include "io/xml.h"

static bool log_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    nm_buffer_format(context, "%.*s(%.*s%.*s ", NM_SHOW(nm_xml_text(xml)), NM_SHOW(name),
                     NM_SHOW(nm_xml_attribute(xml, "lang")));
    return !nm_xml_at(xml, "a/stop") || nm_xml_fail(xml, error, "stop at %zu", nm_xml_depth(xml));
}

static bool log_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    (void)name, (void)error;
    nm_buffer_format(context, "%.*s)", NM_SHOW(nm_xml_text(xml)));
    return true;
}

/* `expected` is the events, or the error. */
static void assert_reads_as(const char *file, const char *expected)
{
    nm_stream *stream = nm_stream_of_text("t.xml", nm_text_of(file), &test_error);
    nm_buffer log = {0};
    bool ok = nm_xml_read(stream, (nm_xml_handler){log_start, log_end, &log}, &test_error);
    assert_string_equal(ok ? nm_buffer_text(&log).data : test_error.message, expected);
    nm_buffer_free(&log);
    nm_stream_free(stream);
}

static void tags_come_with_the_text_before_them(void **state)
{
    (void)state;
    assert_reads_as("<w:a xml:lang='EN'>x &amp; <i>y</i><![CDATA[<z>]]></w:a>",
                    "(aEN x & (i y)<z>)");
}

static void path_matches_whole_names_and_a_handler_can_stop(void **state)
{
    (void)state;
    assert_reads_as("<aa><stop/>\n<a><stop/></a></aa>", "t.xml:2: stop at 3");
}

static void cut_off_file_is_refused(void **state)
{
    (void)state;
    const char *message = "t.xml:2: the XML is cut off before its end; fetch the file again";
    assert_reads_as("<a>\n<b>text</b>", message);
    assert_reads_as("<a>\n<b", message);
}

static void entities_from_outside_are_refused(void **state)
{
    (void)state;
    nm_buffer file = {0};
    nm_buffer_format(&file, "<!DOCTYPE a [<!ENTITY e SYSTEM '%s'>]><a>&e;</a>",
                     test_file("entity.txt", NM_TEXT("outside")));
    assert_reads_as(nm_buffer_text(&file).data,
                    "t.xml:1: external entities are not loaded; write the text out");
    nm_buffer_free(&file);
    assert_reads_as("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>",
                    "t.xml:1: &e; is not defined in the file, and no DTD is loaded; write it out");
}

static void runaway_entities_are_refused(void **state)
{
    (void)state;
    nm_buffer file = {0};
    nm_buffer_add_string(&file, "<!DOCTYPE a [<!ENTITY e0 'a long run of text to be doubled'>");
    for (int i = 0; i < 40; i++)
        nm_buffer_format(&file, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    nm_buffer_add_string(&file, "]><a>&e40;</a>");
    assert_reads_as(nm_buffer_text(&file).data,
                    "t.xml:1: entities expand to more than 10 times the file's size");
    nm_buffer_free(&file);
}

static void deep_nesting_is_refused(void **state)
{
    (void)state;
    nm_buffer file = {0};
    for (int i = 0; i <= NM_XML_DEEPEST; i++)
        nm_buffer_add_string(&file, "<a>");
    assert_reads_as(nm_buffer_text(&file).data, "t.xml:1: elements are nested more than 256 deep");
    nm_buffer_free(&file);
}

static void root_is_told_from_the_start_of_a_file(void **state)
{
    (void)state;
    nomina_text start = NM_TEXT("<?xml version='1.0' encoding='koi8-r'?><!-- <b> --><x:a><b>");
    assert_true(nm_xml_root_among(start, "c|a"));
    assert_false(nm_xml_root_among(start, "b"));
    assert_true(nm_xml_root_among(NM_TEXT("\xFF\xFE<\0a\0>\0"), "a"));
    assert_false(nm_xml_root_among(NM_TEXT("text <a>"), "a"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_come_with_the_text_before_them),
        cmocka_unit_test(path_matches_whole_names_and_a_handler_can_stop),
        cmocka_unit_test(cut_off_file_is_refused),
        cmocka_unit_test(entities_from_outside_are_refused),
        cmocka_unit_test(runaway_entities_are_refused),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(root_is_told_from_the_start_of_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
