#include "support.h"

#include "base/array.h"
#include "io/table.h"

/* The rows as "a|b|c/", or the error. */
static void assert_reads_as(const char *file, const char *expected)
{
    nm_stream *stream = nm_stream_of_text("t.csv", nm_text_of(file), &test_error);
    nm_table_layout layout = {.column_names = "modifier|head|label|compound"};
    nm_table *table = nm_table_open(stream, &layout, &test_error);
    assert_ok(table);
    nm_buffer rows = {0};
    nm_row row;
    bool ok;
    while ((ok = nm_table_next(table, &row, &test_error)) && row.count)
        for (size_t i = 0; i < row.count; i++)
            nm_buffer_format(&rows, "%.*s%c", NM_SHOW(row.cells[i]), i + 1 < row.count ? '|' : '/');
    assert_string_equal(ok ? nm_buffer_text(&rows).data : test_error.message, expected);
    nm_buffer_free(&rows);
    nm_table_close(table);
    nm_stream_free(stream);
}

static void saved_forms_read_as_the_clean_file(void **state)
{
    (void)state;
    static const char *const files[] = {
        "oak\ttable\tmaterial\nsea\tfog\tsource\n",
        "oak,table,material\r\nsea,fog,source",
        "oak; table ;material\rsea;fog;source\r",
        "\xEF\xBB\xBF\"oak\",\"table\",\"material\"\n\n,,\n\"sea\",\"fog\",\"source\"\n",
        "Modifier,HEAD,Label\noak,table,material,\nsea,fog,source,\n",
        "My labels, spring\n\nmodifier;head;label\noak;table;material\nsea;fog;source\n",
        "My labels\n\noak\ttable\tmaterial\nsea\tfog\tsource\n",
        "# Exported: today\noak,table,material\nsea,fog,source\n",
        "```csv\noak,table,material\nsea,fog,source\n```\n",
        "sep=;\noak;table;material\nsea;fog;source\n",
    };
    for (size_t i = 0; i < NM_COUNT(files); i++)
        assert_reads_as(files[i], "oak|table|material/sea|fog|source/");
}

static void tabs_win_over_commas_in_the_text(void **state)
{
    (void)state;
    assert_reads_as("1\ta, b, c\n2\td, e, f\n", "1|a, b, c/2|d, e, f/");
}

static void quoted_cell_holds_separators_and_line_ends(void **state)
{
    (void)state;
    assert_reads_as("1,\"a, \"\"b\"\"\nc\"\n2,d\n", "1|a, \"b\"\nc/2|d/");
}

static void quoted_cell_of_a_tab_separated_file_holds_line_ends(void **state)
{
    (void)state;
    assert_reads_as("1\t\"a\r\n\r\nb\"\tx\r\n2\tc\ty\r\n", "1|a\n\nb|x/2|c|y/");
    assert_reads_as("1\t\"a\n2\tb 5\"\n", "1|\"a/2|b 5\"/");
}

static void lines_of_a_long_cell_do_not_hide_the_separator(void **state)
{
    (void)state;
    assert_reads_as("1,\"a; b\nc; d\ne; f\ng; h\ni\nj\"\n", "1|a; b\nc; d\ne; f\ng; h\ni\nj/");
    assert_reads_as("compound,label\na; b; c,x\nd; e; f,y,z\ng; h; i\n",
                    "a; b; c|x/d; e; f|y|z/g; h; i/");
}

static void single_cell_among_rows_is_no_title(void **state)
{
    (void)state;
    assert_reads_as("oak table\nsea\tfog\nice\tcap\n", "oak table/sea|fog/ice|cap/");
}

static void stray_quote_in_a_tab_separated_file_is_text(void **state)
{
    (void)state;
    assert_reads_as("1\t\"Open\n2\t\"Quoted\" words\n", "1|\"Open/2|\"Quoted\" words/");
}

static void unclosed_quote_is_named(void **state)
{
    (void)state;
    assert_reads_as("a,b\nc,\"d\ne,f\n",
                    "t.csv:2: a quote opens here and never closes; close or remove it");
}

static void data_that_looks_like_a_header_loses_no_rows(void **state)
{
    (void)state;
    assert_reads_as("a,b,x\nc,d,y\nhead,label,z\n", "a|b|x/c|d|y/head|label|z/");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_forms_read_as_the_clean_file),
        cmocka_unit_test(tabs_win_over_commas_in_the_text),
        cmocka_unit_test(quoted_cell_holds_separators_and_line_ends),
        cmocka_unit_test(quoted_cell_of_a_tab_separated_file_holds_line_ends),
        cmocka_unit_test(lines_of_a_long_cell_do_not_hide_the_separator),
        cmocka_unit_test(single_cell_among_rows_is_no_title),
        cmocka_unit_test(stray_quote_in_a_tab_separated_file_is_text),
        cmocka_unit_test(unclosed_quote_is_named),
        cmocka_unit_test(data_that_looks_like_a_header_loses_no_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
