#include "taxonomy/import/import.h"

#include "io/files.h"
#include "io/xml.h"
#include "taxonomy/import/formats.h"

enum { SNIFFED_BYTES = 256 << 10, QUOTED_BYTES = 200 };

typedef struct importer {
    nm_mesh mesh;
    nm_draft draft;
    nm_buffer skipped; /* the names of the files of no known format */
    nm_buffer sources; /* the names of those that were read, without their folders */
} importer;

static bool mentions(nomina_text text, const char *marker)
{
    return memmem(text.data, text.length, marker, strlen(marker)) != NULL;
}

static nomina_text first_line(nomina_text text)
{
    size_t end = 0;
    while (end < text.length && text.data[end] != '\n' && text.data[end] != '\r')
        end++;
    return nm_text_trim(nm_text_slice(text, 0, end));
}

static bool is_web_page(nomina_text start)
{
    return nm_text_among(nm_text_prefix(start, 14), "<!doctype html") ||
           nm_text_among(nm_text_prefix(start, 5), "<html");
}

/* A table of concepts may have ids of the same shape, but then in both columns. */
static bool is_tree_row(nomina_text line)
{
    nm_tree_row row = nm_split_tree_row(line);
    return row.heading.length && nm_is_tree_number(row.number) && !nm_is_tree_number(row.heading);
}

static bool read_by_content(importer *state, nm_stream *stream, nomina_text start, bool *known,
                            nomina_error *error)
{
    bool markup = nm_text_starts_with(start, "<");
    if (nm_xml_root_among(start, "DescriptorRecordSet|SupplementalRecordSet"))
        return nm_read_mesh_xml(&state->mesh, stream, error);
    if (nm_text_starts_with(start, "*NEWRECORD") && !mentions(start, "RECTYPE = Q"))
        return nm_read_mesh_ascii(&state->mesh, stream, error);
    if (is_tree_row(first_line(start)))
        return nm_read_mesh_trees(&state->mesh, stream, error);
    if (!markup && mentions(start, "DescriptorUI") && mentions(start, "TermName"))
        return nm_read_mesh_terms(&state->mesh, stream, error);
    if (nm_text_starts_with(start, "format-version:") || mentions(start, "\n[Term]") ||
        nm_text_starts_with(start, "[Term]") || nm_stream_has_extension(stream, "obo"))
        return nm_read_obo(&state->draft, stream, error);
    if (nm_xml_root_among(start, "RDF"))
        return nm_read_skos_xml(&state->draft, stream, error);
    if (nm_stream_has_extension(stream, "ttl|nt|n3") || mentions(start, "/skos/core#"))
        return nm_read_skos_turtle(&state->draft, stream, error);
    if (nm_stream_has_extension(stream, "tsv|csv|tab") ||
        (!markup && memchr(start.data, '\t', first_line(start).length)))
        return nm_read_concept_table(&state->draft, stream, error);
    *known = false;
    return true;
}

static bool read_file(importer *state, nm_stream *stream, nomina_error *error)
{
    if (!nm_stream_fill(stream, SNIFFED_BYTES, error))
        return false;
    nomina_text start = nm_text_trim(nm_stream_window(stream));
    if (is_web_page(start))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s is a web page, not a taxonomy; download the file again",
                       nm_stream_name(stream));
    bool known = start.length > 0;
    if (known && !read_by_content(state, stream, start, &known, error))
        return false;
    nm_buffer *names = known ? &state->sources : &state->skipped;
    if (names->length < QUOTED_BYTES)
        nm_buffer_format(names, "%s%s", names->length ? ", " : "",
                         known ? basename(nm_stream_name(stream)) : nm_stream_name(stream));
    return true;
}

static bool read_all(importer *state, nm_files *files, const nomina_monitor *monitor,
                     nomina_error *error)
{
    for (nm_stream *stream; nm_files_next(files, &stream, error);) {
        if (!stream)
            return true;
        if (!read_file(state, stream, error) ||
            !nm_progress(monitor, "reading the taxonomy", nm_files_bytes_read(files),
                         nm_files_bytes_total(files), error))
            return false;
    }
    return false;
}

static bool check_sources(const importer *state, const nomina_monitor *monitor, nomina_error *error)
{
    const char *skipped = nm_buffer_text(&state->skipped).data;
    if (!state->sources.length)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s: expected MeSH (XML, ASCII or mtrees), OBO, SKOS, or a .tsv or .csv "
                       "table of concepts and their parents",
                       *skipped ? skipped : "no files");
    if (state->mesh.records.count && state->draft.entries.count)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "the files hold both MeSH and another taxonomy; install them one at a time");
    if (*skipped)
        nm_warn(monitor, "skipped, as no part of a taxonomy: %s", skipped);
    return true;
}

static bool save(importer *state, const char *output, const nomina_monitor *monitor,
                 nomina_error *error)
{
    nm_model_writer *writer = nm_model_writer_open(output, NM_TAXONOMY_KIND, error);
    if (!writer)
        return false;
    bool ok = state->mesh.records.count ? nm_mesh_save(&state->mesh, writer, monitor, error)
                                        : nm_draft_save(&state->draft, writer, monitor, error);
    nm_model_add(writer, state->sources.data, state->sources.length, "title");
    return nm_model_writer_close(writer, ok, error);
}

bool nm_taxonomy_import(const char *const *paths, size_t count, const char *output,
                        const nomina_monitor *monitor, nomina_error *error)
{
    importer state = {0};
    nm_files *files = nm_files_open(paths, count, NULL, error);
    bool ok = files && read_all(&state, files, monitor, error) &&
              check_sources(&state, monitor, error) && save(&state, output, monitor, error);
    nm_files_close(files);
    nm_mesh_free(&state.mesh);
    nm_draft_free(&state.draft);
    nm_buffer_free(&state.skipped);
    nm_buffer_free(&state.sources);
    return ok;
}
