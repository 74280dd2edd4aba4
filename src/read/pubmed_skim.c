/* A survey needs only the PMIDs, which in a file as NLM writes it can be picked out several times
 * faster than the XML can be parsed. Anything unusual fails, and the survey then parses the file.
 */
#include "read/citations.h"
#include "read/formats.h"

enum { LOOKAHEAD = 256 };

static nomina_text after(nomina_text text, char c)
{
    const char *found = memchr(text.data, c, text.length);
    return nm_text_slice(text, found ? (size_t)(found - text.data) + 1 : text.length, text.length);
}

/* `tag` starts after the "<". */
static inline bool is_tag(nomina_text tag, const char *name)
{
    size_t length = strlen(name);
    return tag.length > length && *tag.data == *name && memcmp(tag.data, name, length) == 0 &&
           (tag.data[length] == '>' || nm_is_space(tag.data[length]));
}

static bool list_pmid(nm_reading *reading, nomina_text tag, bool deleted)
{
    nomina_text content = after(tag, '>'), pmid = NM_TEXT("");
    uint64_t number;
    bool wanted;
    nm_text_next_field(&content, '<', &pmid);
    return is_tag(tag, "PMID") && content.data && is_tag(content, "/PMID") &&
           nm_text_to_unsigned(pmid, 10, &number) && nm_cite(reading, pmid, deleted, &wanted, NULL);
}

static bool skim_tag(nm_reading *reading, nomina_text tag, bool *deleting)
{
    if (is_tag(tag, "MedlineCitation") || is_tag(tag, "BookDocument"))
        return list_pmid(reading, after(tag, '<'), false);
    if (*deleting && is_tag(tag, "PMID"))
        return list_pmid(reading, tag, true);
    *deleting = is_tag(tag, "DeleteCitation") || is_tag(tag, "DeleteDocument") ||
                (*deleting && is_tag(tag, "/PMID"));
    reading->ended = is_tag(tag, "/PubmedArticleSet") || is_tag(tag, "/MedlineCitationSet");
    return !nm_text_starts_with(tag, "!") || is_tag(tag, "!DOCTYPE");
}

bool nm_skim_pubmed(nm_reading *reading, nomina_error *error)
{
    nm_stream *stream = reading->stream;
    bool usual = true, deleting = false;
    while (usual && !(nm_stream_ended(stream) && nm_stream_window(stream).length == 0)) {
        if (!nm_stream_fill(stream, 2 * LOOKAHEAD, error))
            return false;
        nomina_text window = nm_stream_window(stream);
        size_t size = window.length - (nm_stream_ended(stream) ? 0 : LOOKAHEAD);
        const char *end = window.data + size, *at = window.data;
        while (usual && (at = memchr(at, '<', (size_t)(end - at)))) {
            size_t start = (size_t)(++at - window.data);
            usual = skim_tag(
                reading, nm_text_slice(window, start, NM_MIN(window.length, start + LOOKAHEAD - 1)),
                &deleting);
        }
        nm_stream_consume(stream, size);
    }
    return (usual && reading->ended && reading->listing->count) ||
           nm_fail(error, NOMINA_BAD_INPUT, "%s cannot be skimmed", nm_stream_name(stream));
}
