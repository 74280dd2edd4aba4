/* The one reader of XML: expat over a stream, in bounded memory. It loads no DTD or external
 * entity, and refuses runaway entities, deep nesting and a file that is cut off. */
#ifndef NM_IO_XML_H
#define NM_IO_XML_H

#include "io/stream.h"

enum { NM_XML_DEEPEST = 256 };

typedef struct nm_xml nm_xml;

/* `name` is the element's, without a namespace prefix. Returning false stops the reading. */
typedef bool nm_xml_event(void *context, const nm_xml *xml, nomina_text name, nomina_error *error);

typedef struct nm_xml_handler {
    nm_xml_event *start, *end; /* either may be NULL */
    void *context;
} nm_xml_handler;

/* Reads the whole stream. */
bool nm_xml_read(nm_stream *stream, nm_xml_handler handler, nomina_error *error);

/* The same in steps of one window each, until nm_xml_finished. */
nm_xml *nm_xml_open(nm_stream *stream, nm_xml_handler handler, nomina_error *error);
bool nm_xml_step(nm_xml *xml, nomina_error *error);
bool nm_xml_finished(const nm_xml *xml);
void nm_xml_close(nm_xml *xml);

/* Whether `start`, a file's first bytes, is XML whose root is among the '|'-separated `names`. */
bool nm_xml_root_among(nomina_text start, const char *names);
/* Whether a file starts as a web page does, which need not be XML. */
bool nm_is_html(nomina_text start);

/* ---- For handlers. Texts last until the handler returns. ------------------------------------- */

/* The text between the tag before and this one, untrimmed: at the end of an element without
 * children, its content. */
nomina_text nm_xml_text(const nm_xml *xml);
/* At a start tag: the value of an attribute, named without its prefix; absent if it has none. */
nomina_text nm_xml_attribute(const nm_xml *xml, const char *name);
/* Whether the path to this element ends in `path`, such as "DescriptorName/String". */
bool nm_xml_at(const nm_xml *xml, const char *path);
/* 1 for the root, at both of its tags. */
size_t nm_xml_depth(const nm_xml *xml);
uint64_t nm_xml_line(const nm_xml *xml);

/* Bad input, as "name:line: message". */
void nm_xml_set_error(const nm_xml *xml, nomina_error *error, const char *format, ...)
    NM_PRINTF(3, 4);
#define nm_xml_fail(...) (nm_xml_set_error(__VA_ARGS__), false)

#endif
