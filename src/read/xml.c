/* Any other XML (JATS, DITA, DocBook, TEI): an element is a paragraph, unless it stands in text. */
#include "read/formats.h"
#include "read/markup.h"

/* These are inline even at the start of a paragraph. */
#define INLINE                                                                                     \
    "a|b|i|u|em|strong|span|sub|sup|bold|italic|sc|underline|emphasis|hi|ph|term|keyword|"         \
    "uicontrol|xref|link|named-content"

typedef struct plain_xml {
    nm_markup markup;
    bool is_inline[NM_XML_DEEPEST + 1];
} plain_xml;

static bool on_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    plain_xml *self = context;
    nm_markup_add(&self->markup, nm_xml_text(xml));
    bool in_text = self->markup.text.length && !nm_text_among(name, "p|para|li|title|note|entry");
    self->is_inline[nm_xml_depth(xml)] = in_text || nm_text_among(name, INLINE);
    if (nm_text_among(name, "br|break|lb"))
        nm_markup_break(&self->markup);
    return self->is_inline[nm_xml_depth(xml)] || nm_markup_end_paragraph(&self->markup, error);
}

static bool on_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    (void)name;
    plain_xml *self = context;
    size_t depth = nm_xml_depth(xml);
    nm_markup_add(&self->markup, nm_xml_text(xml));
    return (depth > 1 && self->is_inline[depth]) || nm_markup_end_paragraph(&self->markup, error);
}

static bool read_xml(void *state, nm_reading *reading, nomina_error *error)
{
    return nm_markup_read_xml(state, reading, on_start, on_end, error);
}

static bool recognises(nomina_text start)
{
    return nm_text_starts_with(nm_text_trim(start), "<?xml");
}

const nm_reader nm_xml_reader = {.name = "xml",
                                 .extensions = "xml|nxml|dita",
                                 .recognises = recognises,
                                 .size = sizeof(plain_xml),
                                 .read = read_xml,
                                 .close = nm_markup_close};
