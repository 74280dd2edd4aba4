/* OBO flat files, 1.2 and 1.4: the [Term] stanzas, linked by is_a. */
#include "taxonomy/import/formats.h"

typedef struct obo_reader {
    nm_draft *draft;
    bool in_term;
    uint32_t entry; /* NM_NONE until the stanza's id */
    nm_buffer value;
} obo_reader;

/* Up to the first of the `stops` that no backslash escapes. A name may hold "!" or "{" inside a
 * word, so those stop it only after a space. */
static nomina_text unescape(nomina_text text, const char *stops, nm_buffer *plain)
{
    nm_buffer_clear(plain);
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '\\' && i + 1 < text.length) {
            c = text.data[++i];
            if (strchr("nWt", c))
                c = ' ';
        } else if (strchr(stops, c) && (c == '"' || !i || nm_is_space(text.data[i - 1]))) {
            break;
        }
        nm_buffer_add_char(plain, c);
    }
    return nm_text_trim(nm_buffer_text(plain));
}

/* synonym: "back pain" EXACT []. A broader term, or one that is only related, names something else.
 */
static void read_synonym(obo_reader *reader, nomina_text tag, nomina_text value)
{
    if (!nm_text_starts_with(value, "\""))
        return;
    size_t end = 1;
    while (end < value.length && value.data[end] != '"')
        end += value.data[end] == '\\' ? 2 : 1;
    nomina_text rest = nm_text_slice(value, NM_MIN(end + 1, value.length), value.length);
    if (!nm_text_is(tag, "synonym") || !nm_text_among(nm_text_next_word(&rest), "BROAD|RELATED"))
        nm_draft_add_term(reader->draft, reader->entry,
                          unescape(nm_text_slice(value, 1, value.length), "\"", &reader->value));
}

static void read_tag(obo_reader *reader, nomina_text tag, nomina_text value)
{
    nm_draft *draft = reader->draft;
    if (nm_text_is(tag, "name"))
        nm_draft_add_heading(draft, reader->entry, unescape(value, "!{", &reader->value));
    else if (nm_text_among(tag, "synonym|exact_synonym|narrow_synonym"))
        read_synonym(reader, tag, value);
    else if (nm_text_is(tag, "is_obsolete") && nm_text_starts_with(value, "true"))
        nm_draft_withdraw(draft, reader->entry);
    else if (nm_text_is(tag, "is_a"))
        nm_draft_add_parent(draft, reader->entry,
                            nm_draft_entry_of(draft, nm_text_next_word(&value)));
}

static bool read_line(obo_reader *reader, nomina_text line, const nm_stream *stream,
                      nomina_error *error)
{
    if (nm_text_starts_with(line, "[")) {
        reader->in_term = nm_text_is(line, "[Term]");
        reader->entry = NM_NONE;
        return true;
    }
    if (!reader->in_term || !line.length || line.data[0] == '!')
        return true;
    if (!memchr(line.data, ':', line.length))
        return nm_stream_fail(stream, error, "expected \"tag: value\"; is the file cut short?");
    nomina_text tag;
    nm_text_next_field(&line, ':', &tag);
    if (nm_text_is(tag, "id"))
        reader->entry = nm_draft_entry_of(reader->draft, nm_text_next_word(&line));
    else if (reader->entry != NM_NONE)
        read_tag(reader, tag, nm_text_trim(line));
    else if (!reader->draft->failed)
        return nm_stream_fail(stream, error, "a [Term] must start with its id");
    return true;
}

bool nm_read_obo(nm_draft *draft, nm_stream *stream, nomina_error *error)
{
    obo_reader reader = {.draft = draft};
    nomina_text line;
    bool ok = nm_stream_line(stream, &line, error);
    while (ok && line.data)
        ok = read_line(&reader, nm_text_trim(line), stream, error) &&
             nm_stream_line(stream, &line, error);
    draft->failed |= reader.value.failed;
    nm_buffer_free(&reader.value);
    return ok;
}
