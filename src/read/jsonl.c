/* JSON Lines: an object a line, with one or more text fields and an id. An array of such objects,
 * or indented ones, are read too, one object at a time. */
#include <inttypes.h>
#include <jansson.h>

#include "read/reader.h"

typedef struct jsonl {
    bool started, free_form;
} jsonl;

static nomina_text text_of(const json_t *string)
{
    return (nomina_text){json_string_value(string), json_string_length(string)};
}

/* By its exact name, else in any letter case. */
static const json_t *member(json_t *object, nomina_text name)
{
    json_t *value = json_object_getn(object, name.data, name.length);
    for (void *at = json_object_iter(object); at && !value; at = json_object_iter_next(object, at))
        if (nm_text_equal_ignoring_case(nm_text_of(json_object_iter_key(at)), name))
            value = json_object_iter_value(at);
    return value;
}

static nomina_text doc_of(nm_reading *reading, json_t *record, uint64_t line)
{
    const char *field = reading->job->id_field;
    const json_t *id = member(record, nm_text_of(field ? field : "id"));
    if (json_is_string(id))
        return text_of(id);
    if (json_is_integer(id))
        return nm_arena_format(&reading->batch->arena, "%" JSON_INTEGER_FORMAT,
                               json_integer_value(id));
    return nm_line_doc(reading, line);
}

static bool add_record(nm_reading *reading, json_t *record, uint64_t line, nomina_error *error)
{
    const char *fields = reading->job->text_field;
    if (!fields)
        fields = !member(record, NM_TEXT("text")) && member(record, NM_TEXT("abstract"))
                     ? "title,abstract"
                     : "text";
    nm_passage passage = {.doc = doc_of(reading, record, line), .starts_record = true};
    bool found = false;
    for (nomina_text rest = nm_text_of(fields); nm_text_next_field(&rest, ',', &passage.section);) {
        passage.section = nm_text_trim(passage.section);
        const json_t *value = member(record, passage.section);
        found |= json_is_string(value) || json_is_null(value);
        if (!json_is_string(value))
            continue;
        passage.text = text_of(value);
        if (!nm_add_passage(reading, &passage, error))
            return false;
        passage.starts_record = false;
    }
    reading->documents += found;
    if (!found)
        nm_bad_record(reading, line, "no string called \"%s\"; name the field with --text-field",
                      fields);
    return true;
}

static bool read_line(nm_reading *reading, nomina_error *error)
{
    nomina_text text;
    if (!nm_stream_line(reading->stream, &text, error))
        return false;
    reading->ended = !text.data;
    if ((text = nm_text_trim(text)).length == 0)
        return true;
    uint64_t line = nm_stream_line_number(reading->stream);
    json_error_t fault;
    json_t *record = json_loadb(text.data, text.length, JSON_ALLOW_NUL, &fault);
    bool ok = true;
    if (json_is_object(record))
        ok = add_record(reading, record, line, error);
    else
        nm_bad_record(reading, line, "%s; each line must be one JSON object",
                      record ? "an array" : fault.text);
    json_decref(record);
    return ok;
}

static bool skip_punctuation(nm_stream *stream, nomina_error *error)
{
    for (nomina_text window; nm_stream_fill(stream, 1, error);) {
        size_t length = 0;
        window = nm_stream_window(stream);
        while (length < window.length && window.data[length] &&
               strchr("[], \t\r\n\xEF\xBB\xBF", window.data[length]))
            length++;
        nm_stream_consume(stream, length);
        if (length < window.length || window.length == 0)
            return true;
    }
    return false;
}

/* Where one object is bad, the start of the next cannot be told, so reading stops. */
static bool read_object(nm_reading *reading, nomina_error *error)
{
    nm_stream *stream = reading->stream;
    if (!skip_punctuation(stream, error))
        return false;
    uint64_t line = nm_stream_line_number(stream) + 1;
    for (nomina_text window; (window = nm_stream_window(stream)).length;) {
        json_error_t fault;
        json_t *record =
            json_loadb(window.data, window.length, JSON_ALLOW_NUL | JSON_DISABLE_EOF_CHECK, &fault);
        if (record) {
            nm_stream_consume(stream, (size_t)fault.position);
            bool ok = add_record(reading, record, line, error);
            json_decref(record);
            return ok;
        }
        if (nm_stream_ended(stream) || window.length > NM_LONGEST_LINE)
            return nm_fail(error, NOMINA_BAD_INPUT, "%s:%" PRIu64 ": %s; expected JSON objects",
                           nm_stream_name(stream), line + fault.line - 1, fault.text);
        if (!nm_stream_fill(stream, 2 * window.length, error))
            return false;
    }
    reading->ended = true;
    return true;
}

static bool starts_array(nomina_text start)
{
    return nm_text_starts_with(start, "[") &&
           nm_text_starts_with(nm_text_trim(nm_text_slice(start, 1, start.length)), "{");
}

static bool read_record(void *state, nm_reading *reading, nomina_error *error)
{
    jsonl *self = state;
    if (!self->started) {
        if (!nm_stream_peek(reading->stream, 1024, error))
            return false;
        nomina_text start = nm_text_trim(nm_stream_window(reading->stream));
        *self = (jsonl){true, starts_array(start) || nm_text_starts_with(start, "{\n") ||
                                  nm_text_starts_with(start, "{\r")};
    }
    return self->free_form ? read_object(reading, error) : read_line(reading, error);
}

static bool recognises(nomina_text start)
{
    start = nm_text_trim(start);
    if (starts_array(start))
        start = nm_text_trim(nm_text_slice(start, 1, start.length));
    return nm_text_starts_with(start, "{") &&
           nm_text_starts_with(nm_text_trim(nm_text_slice(start, 1, start.length)), "\"");
}

const nm_reader nm_jsonl_reader = {.name = "jsonl",
                                   .extensions = "jsonl|ndjson|json",
                                   .recognises = recognises,
                                   .size = sizeof(jsonl),
                                   .read = read_record};
