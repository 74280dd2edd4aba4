/* HTML as it is found, unclosed tags and all, through libxml2's parser, which is loaded only for
 * this. Nothing that a page refers to is fetched. */
#include <libxml/HTMLparser.h>

#include "base/lazy.h"
#include "read/formats.h"
#include "read/markup.h"

#define LIBXML_FUNCTIONS(F)                                                                        \
    F(htmlCreatePushParserCtxt) F(htmlCtxtUseOptions) F(htmlParseChunk) F(htmlFreeParserCtxt)
NM_LAZY_LIBRARY(libxml_api, NM_LIBXML2, LIBXML_FUNCTIONS)

/* Any other element ends the paragraph. */
#define INLINE                                                                                     \
    "a|span|b|i|em|strong|code|sup|sub|abbr|acronym|bdi|bdo|big|cite|data|del|dfn|font|img|ins|"   \
    "kbd|mark|nobr|q|rp|rt|ruby|s|samp|small|strike|time|tt|u|var|wbr|br|script|style|svg|math"
#define LEFT_OUT "script|style|nav|svg|math|template|noscript|select|textarea|del|rt|rp|iframe|xml"

/* The parser's time grows with the square of the depth. */
enum { DEEPEST = 5000, LARGEST_STEP = 1 << 20 };

typedef struct html {
    nm_markup markup;
    libxml_api libxml;
    htmlParserCtxtPtr parser;
    nomina_error *error;
    bool stopped;
    size_t depth, bytes_unparsed;
    size_t open_pres, open_sups, open_links, text_at_link_end;
} html;

static void stop(html *self, const char *cause)
{
    if (!self->stopped)
        nm_set_error(self->error, NOMINA_BAD_INPUT, "%s:%d: %s",
                     nm_stream_name(self->markup.reading->stream), self->parser->input->line,
                     cause);
    self->stopped = true;
}

static void count_open(html *self, nomina_text name, int change)
{
    self->open_pres += nm_text_is(name, "pre") ? change : 0;
    self->open_sups += nm_text_is(name, "sup") ? change : 0;
    self->open_links += nm_text_is(name, "a") ? change : 0;
}

static void end_paragraph(html *self)
{
    self->stopped = self->stopped || !nm_markup_end_paragraph(&self->markup, self->error);
    self->text_at_link_end = 0;
}

/* Listings and the marks of footnotes are no prose either. */
static bool is_left_out(const html *self, nomina_text name)
{
    return nm_text_among(name, LEFT_OUT) || (self->open_pres && nm_text_is(name, "code")) ||
           (self->open_sups && self->open_links);
}

static void on_start(void *context, const xmlChar *tag, const xmlChar **attributes)
{
    (void)attributes;
    html *self = context;
    nomina_text name = nm_text_of((const char *)tag);
    nm_markup *markup = &self->markup;
    self->bytes_unparsed = 0;
    count_open(self, name, 1);
    if (++self->depth > DEEPEST)
        stop(self, "elements are nested more than 5000 deep");
    if (markup->skipped_depth)
        return;
    /* Links with nothing between them are a menu. */
    if (nm_text_among(name, "br|math") || (nm_text_is(name, "a") && !self->open_sups &&
                                           self->text_at_link_end == markup->text.length))
        nm_markup_break(markup);
    else if (!nm_text_among(name, INLINE) && !strchr(name.data, ':'))
        end_paragraph(self);
    if (is_left_out(self, name))
        markup->skipped_depth = self->depth;
}

static void on_end(void *context, const xmlChar *tag)
{
    html *self = context;
    nomina_text name = nm_text_of((const char *)tag);
    count_open(self, name, -1);
    if (nm_markup_leaves_skipped(&self->markup, self->depth--))
        return;
    if (nm_text_is(name, "a"))
        self->text_at_link_end = self->markup.text.length;
    else if (!nm_text_among(name, INLINE) && !strchr(name.data, ':'))
        end_paragraph(self);
}

static void on_text(void *context, const xmlChar *bytes, int length)
{
    html *self = context;
    nomina_text text = {(const char *)bytes, (size_t)length};
    self->bytes_unparsed = 0;
    if (nm_text_valid_length(text) < text.length)
        stop(self, "not UTF-8 text; name the page's encoding with --encoding");
    else if (self->open_pres && !self->markup.skipped_depth)
        nm_buffer_add(&self->markup.text, text);
    else
        nm_markup_add(&self->markup, text);
}

/* The parser recovers from every other fault. */
static void on_fault(void *context, xmlErrorPtr fault)
{
    html *self = context;
    if (fault->code == XML_ERR_INVALID_ENCODING || fault->code == XML_ERR_UNSUPPORTED_ENCODING)
        stop(self, "not text in UTF-8 or the encoding that it declares; name it with --encoding");
    else if (fault->code == XML_ERR_NO_MEMORY)
        self->stopped = !nm_no_memory(self->error);
}

static bool open_parser(html *self, nomina_error *error)
{
    static const char opening[] = "<html><body>";
    htmlSAXHandler events = {.initialized = XML_SAX2_MAGIC,
                             .startElement = on_start,
                             .endElement = on_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text,
                             .serror = on_fault};
    nm_stream *stream = self->markup.reading->stream;
    if (!libxml_api_load(&self->libxml, error) || !nm_stream_fill(stream, 4, error))
        return false;
    nomina_text start = nm_stream_window(stream);
    if (memchr(start.data, 0, NM_MIN(start.length, 4U)))
        return nm_stream_check_text(stream, start.length, error);
    nm_stream_consume(stream, nm_text_starts_with(start, "\xEF\xBB\xBF") ? 3 : 0);
    self->parser = self->libxml.htmlCreatePushParserCtxt(&events, self, opening, sizeof opening - 1,
                                                         NULL, XML_CHAR_ENCODING_UTF8);
    if (!self->parser)
        return nm_no_memory(error);
    /* The number of end tags of html and body to ignore: text may follow them. */
    self->parser->depth = INT_MAX / 2;
    bool known = nm_stream_is_decoded(stream) || nm_text_starts_with(start, "\xEF\xBB\xBF");
    self->libxml.htmlCtxtUseOptions(self->parser, HTML_PARSE_RECOVER | HTML_PARSE_NONET |
                                                      XML_PARSE_HUGE |
                                                      (known ? HTML_PARSE_IGNORE_ENC : 0));
    return true;
}

static bool step(nm_markup *markup, nomina_error *error)
{
    html *self = (html *)markup;
    nm_stream *stream = markup->reading->stream;
    self->error = error;
    if ((!self->parser && !open_parser(self, error)) ||
        !nm_stream_fill(stream, LARGEST_STEP, error))
        return false;
    nomina_text window = nm_text_prefix(nm_stream_window(stream), LARGEST_STEP);
    bool last = markup->reading->ended =
        nm_stream_ended(stream) && window.length == nm_stream_window(stream).length;
    self->bytes_unparsed += window.length;
    self->libxml.htmlParseChunk(self->parser, window.data, (int)window.length, last);
    nm_stream_consume(stream, window.length);
    if (self->bytes_unparsed > NM_LONGEST_LINE)
        stop(self, "more than 64 MiB without a tag");
    if (last)
        end_paragraph(self);
    return !self->stopped;
}

static bool read_html(void *state, nm_reading *reading, nomina_error *error)
{
    return nm_markup_read(state, reading, step, error);
}

static void close_html(void *state)
{
    html *self = state;
    if (self->parser)
        self->libxml.htmlFreeParserCtxt(self->parser);
    nm_markup_close(&self->markup);
}

const nm_reader nm_html_reader = {.name = "html",
                                  .extensions = "html|htm|xhtml",
                                  .recognises = nm_is_html,
                                  .size = sizeof(html),
                                  .read = read_html,
                                  .close = close_html};
