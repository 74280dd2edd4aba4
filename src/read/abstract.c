#include "read/abstract.h"

enum { SHORTEST_HEADING = 3, LONGEST_HEADING = 80 };

bool nm_wants_field(const nm_reading *reading, const char *field)
{
    nomina_text rest = nm_text_of(reading->job->text_field);
    for (nomina_text name; nm_text_next_field(&rest, ',', &name);)
        if (nm_text_among(nm_text_trim(name), field))
            return true;
    return !reading->job->text_field;
}

bool nm_add_field(nm_reading *reading, nm_passage *passage, nomina_error *error)
{
    if (passage->text.length == 0)
        return true;
    bool ok = nm_add_passage(reading, passage, error);
    passage->starts_record = false;
    return ok;
}

/* The length of the heading at the start of `text`, with its colon and space; else 0. */
static size_t heading_length(nomina_text text)
{
    size_t length = 0, limit = NM_MIN(text.length, (size_t)LONGEST_HEADING);
    while (length < limit &&
           (nm_is_upper(text.data[length]) ||
            (length && text.data[length] && strchr(" ,/&-()'", text.data[length]))))
        length++;
    return length >= SHORTEST_HEADING &&
                   nm_text_starts_with(nm_text_slice(text, length, text.length), ": ")
               ? length + 2
               : 0;
}

/* Where the next heading starts, which is after a sentence; else the end. */
static size_t next_heading(nomina_text text, size_t from)
{
    for (size_t at = from + 2; at < text.length; at++)
        if (nm_is_space(text.data[at - 1]) && nm_is_upper(text.data[at]) &&
            (text.data[at - 2] == '.' || text.data[at - 2] == '?') &&
            heading_length(nm_text_slice(text, at, text.length)))
            return at;
    return text.length;
}

bool nm_add_abstract(nm_reading *reading, nm_passage *passage, nomina_error *error)
{
    nomina_text rest = passage->text;
    bool ok = true;
    for (uint64_t offset = 0; ok && rest.length;) {
        size_t start = heading_length(rest), end = next_heading(rest, start);
        passage->text = nm_text_slice(rest, start, end);
        passage->offset = offset + start;
        ok = nm_add_field(reading, passage, error);
        rest = nm_text_slice(rest, end, rest.length);
        offset = passage->offset + (rest.length ? nm_text_code_points(passage->text) : 0);
    }
    passage->offset = 0;
    return ok;
}
