#include "read/markup.h"

#include <inttypes.h>

/* A longer document is cut into several records, as plain text is. */
enum { RECORD_BYTES = 128 << 10 };

void nm_markup_add(nm_markup *markup, nomina_text text)
{
    nm_buffer *to = &markup->text;
    if (markup->skipped_depth || !nm_buffer_reserve(to, text.length))
        return;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '\xC2' && i + 1 < text.length && text.data[i + 1] == '\xAD')
            i++;
        else if (!nm_is_space(c))
            to->data[to->length++] = c;
        else if (to->length && !nm_is_space(to->data[to->length - 1]))
            to->data[to->length++] = ' ';
    }
}

void nm_markup_break(nm_markup *markup)
{
    nm_buffer *text = &markup->text;
    if (markup->skipped_depth || text->length == 0 || text->data[text->length - 1] == '\n')
        return;
    text->length -= text->data[text->length - 1] == ' ';
    nm_buffer_add_string(text, "\n\n");
}

nomina_text nm_markup_take(nm_markup *markup)
{
    nomina_text text = nm_text_trim(nm_buffer_text(&markup->text));
    markup->text.length = 0;
    return text;
}

bool nm_markup_end_paragraph(nm_markup *markup, nomina_error *error)
{
    nm_reading *reading = markup->reading;
    nm_passage passage = {.doc = markup->doc.data ? markup->doc
                                                  : nm_text_of(nm_stream_name(reading->stream)),
                          .text = nm_markup_take(markup),
                          .starts_record = markup->record_bytes == 0};
    if (passage.text.length == 0)
        return true;
    reading->documents += markup->paragraphs++ == 0 && !markup->part.data;
    markup->record_bytes += passage.text.length;
    passage.section =
        nm_arena_format(&reading->batch->arena, "%.*s%sp%" PRIu64, NM_SHOW(markup->part),
                        markup->part.data ? ":" : "", markup->paragraphs);
    return nm_add_passage(reading, &passage, error);
}

bool nm_markup_leaves_skipped(nm_markup *markup, size_t depth)
{
    bool skipped = markup->skipped_depth != 0;
    if (depth <= markup->skipped_depth)
        markup->skipped_depth = 0;
    return skipped;
}

bool nm_markup_read(nm_markup *markup, nm_reading *reading, nm_markup_step *step,
                    nomina_error *error)
{
    markup->reading = reading;
    markup->record_bytes = 0;
    while (!reading->ended && markup->record_bytes < RECORD_BYTES) {
        if (!step(markup, error))
            return false;
        if (markup->text.failed)
            return nm_no_memory(error);
        if (markup->text.length > NM_LONGEST_LINE)
            return nm_stream_fail(reading->stream, error, "the paragraph is over %d MiB; split it",
                                  NM_LONGEST_LINE >> 20);
    }
    return true;
}

static bool step_xml(nm_markup *markup, nomina_error *error)
{
    bool ok = nm_xml_step(markup->xml, error);
    markup->reading->ended = nm_xml_finished(markup->xml);
    return ok;
}

bool nm_markup_read_xml(nm_markup *markup, nm_reading *reading, nm_xml_event *start,
                        nm_xml_event *end, nomina_error *error)
{
    if (!markup->xml)
        markup->xml = nm_xml_open(reading->stream, (nm_xml_handler){start, end, markup}, error);
    return markup->xml && nm_markup_read(markup, reading, step_xml, error);
}

void nm_markup_close(void *state)
{
    nm_markup *markup = state;
    nm_xml_close(markup->xml);
    nm_buffer_free(&markup->text);
}
