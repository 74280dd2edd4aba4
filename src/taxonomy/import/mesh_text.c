/* MeSH's text files: the ASCII records, the trees, and a table of entry terms. */
#include "io/table.h"
#include "taxonomy/import/formats.h"

static bool add_number(nm_mesh *mesh, uint32_t record, nomina_text number, const nm_stream *stream,
                       nomina_error *error)
{
    if (nm_mesh_add_number(mesh, record, number, error))
        return true;
    nm_locate_error(error, "%s:%llu", nm_stream_name(stream),
                    (unsigned long long)nm_stream_line_number(stream));
    return false;
}

static nomina_text before(nomina_text text, char separator)
{
    nomina_text field = text;
    nm_text_next_field(&text, separator, &field);
    return nm_text_trim(field);
}

typedef struct ascii_reader {
    nm_mesh *mesh;
    uint32_t record;
    bool open, headed; /* the record awaits its UI, which comes last; it has had its heading */
} ascii_reader;

static bool read_field(ascii_reader *reader, nomina_text key, nomina_text value,
                       const nm_stream *stream, nomina_error *error)
{
    if (nm_text_among(key, "MH|NM")) {
        reader->record = nm_mesh_record_of(reader->mesh, value, nm_text_is(key, "NM"));
        reader->headed = true;
    } else if (!reader->headed) {
        return true;
    } else if (nm_text_among(key, "ENTRY|PRINT ENTRY|SY")) {
        nm_mesh_add_term(reader->mesh, reader->record, before(value, '|'));
    } else if (nm_text_is(key, "HM")) {
        nm_mesh_add_mapping(reader->mesh, reader->record, before(value, '/'));
    } else if (nm_text_is(key, "UI")) {
        nm_mesh_set_id(reader->mesh, reader->record, value);
        reader->open = false;
    } else if (nm_text_is(key, "MN")) {
        return add_number(reader->mesh, reader->record, value, stream, error);
    }
    return true;
}

bool nm_read_mesh_ascii(nm_mesh *mesh, nm_stream *stream, nomina_error *error)
{
    ascii_reader reader = {.mesh = mesh};
    for (nomina_text line, key; nm_stream_line(stream, &line, error);) {
        bool boundary = !line.data || nm_text_is(nm_text_trim(line), "*NEWRECORD");
        if (boundary && reader.open)
            return nm_stream_fail(stream, error,
                                  "a record ends without its UI; is the file cut short?");
        if (!line.data)
            return true;
        if (boundary)
            reader = (ascii_reader){mesh, .open = true};
        else if (nm_text_next_field(&line, '=', &key) && line.length &&
                 !read_field(&reader, nm_text_trim(key), nm_text_trim(line), stream, error))
            return false;
    }
    return false;
}

static nomina_text unquoted(nomina_text cell)
{
    cell = nm_text_trim(cell);
    bool quoted = cell.length > 1 && cell.data[0] == '"' && cell.data[cell.length - 1] == '"';
    return quoted ? nm_text_slice(cell, 1, cell.length - 1) : cell;
}

nm_tree_row nm_split_tree_row(nomina_text line)
{
    while (line.length && strchr("; \t", line.data[line.length - 1]))
        line.length--;
    size_t start = line.length;
    while (start && !strchr(";\t", line.data[start - 1]))
        start--;
    return (nm_tree_row){unquoted(nm_text_slice(line, 0, start - (start > 0))),
                         unquoted(nm_text_slice(line, start, line.length))};
}

bool nm_read_mesh_trees(nm_mesh *mesh, nm_stream *stream, nomina_error *error)
{
    for (nomina_text line; nm_stream_line(stream, &line, error);) {
        if (!line.data)
            return true;
        nm_tree_row row = nm_split_tree_row(line);
        if (!row.number.length)
            continue;
        if (!row.heading.length)
            return nm_stream_fail(stream, error,
                                  "expected \"heading;tree number\"; is the file cut short?");
        if (!add_number(mesh, nm_mesh_record_of(mesh, row.heading, false), row.number, stream,
                        error))
            return false;
    }
    return false;
}

static bool read_term_rows(nm_mesh *mesh, nm_table *table, const char *name, nomina_error *error)
{
    int id = nm_table_column(table, "DescriptorUI", -1);
    int heading = nm_table_column(table, "DescriptorName", -1);
    int term = nm_table_column(table, "TermName", -1);
    for (nm_row row; nm_table_next(table, &row, error);) {
        if (!row.count)
            return true;
        if (!nm_row_cell(&row, heading).length || !nm_row_cell(&row, term).length)
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "%s:%llu: expected a DescriptorName and a TermName; is the file cut "
                           "short?",
                           name, (unsigned long long)row.line);
        uint32_t record = nm_mesh_record_of(mesh, nm_row_cell(&row, heading), false);
        nm_mesh_set_id(mesh, record, nm_row_cell(&row, id));
        nm_mesh_add_term(mesh, record, nm_row_cell(&row, term));
    }
    return false;
}

bool nm_read_mesh_terms(nm_mesh *mesh, nm_stream *stream, nomina_error *error)
{
    nm_table_layout layout = {.column_names = "DescriptorUI|DescriptorName|TermName"};
    nm_table *table = nm_table_open(stream, &layout, error);
    bool ok = table && read_term_rows(mesh, table, nm_stream_name(stream), error);
    nm_table_close(table);
    return ok;
}
