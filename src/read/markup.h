/* What the readers of marked-up documents share: text gathered into paragraphs, across inline tags
 * and without the elements that hold no prose. */
#ifndef NM_READ_MARKUP_H
#define NM_READ_MARKUP_H

#include "io/xml.h"
#include "read/reader.h"

/* A zeroed one is ready. It is the first member of a reader's state, and its handlers' context. */
typedef struct nm_markup {
    nm_reading *reading;
    nm_xml *xml;
    nm_buffer text;       /* the open paragraph */
    size_t skipped_depth; /* of the element that is being left out, or 0 */
    uint64_t paragraphs;
    size_t record_bytes;
    nomina_text doc, part; /* default: the stream's name, and none */
} nm_markup;

/* With one space for each run of white space, and without soft hyphens. */
void nm_markup_add(nm_markup *markup, nomina_text text);
/* Ends the sentence but not the paragraph, as a line break or a tab does. */
void nm_markup_break(nm_markup *markup);
/* Takes the open paragraph, trimmed; the text lasts until the next addition. */
nomina_text nm_markup_take(nm_markup *markup);
/* Adds the open paragraph, unless it is empty, as the section "p1", "p2" and so on. */
bool nm_markup_end_paragraph(nm_markup *markup, nomina_error *error);

/* At an end tag: whether the element is, or is inside, the one being left out. */
bool nm_markup_leaves_skipped(nm_markup *markup, size_t depth);

/* Feeds the parser a window of input, and sets `reading->ended` after the last. */
typedef bool nm_markup_step(nm_markup *markup, nomina_error *error);
/* A reader's `read`: steps until there is a record's worth of paragraphs. */
bool nm_markup_read(nm_markup *markup, nm_reading *reading, nm_markup_step *step,
                    nomina_error *error);
bool nm_markup_read_xml(nm_markup *markup, nm_reading *reading, nm_xml_event *start,
                        nm_xml_event *end, nomina_error *error);
/* A reader's `close`. */
void nm_markup_close(void *markup);

#endif
