/* SKOS concept schemes, as RDF/XML or Turtle, through Raptor. */
#include <raptor2/raptor2.h>

#include "base/lazy.h"
#include "taxonomy/import/formats.h"

#define RAPTOR_FUNCTIONS(F)                                                                        \
    F(raptor_new_world_internal)                                                                   \
    F(raptor_free_world)                                                                           \
    F(raptor_world_set_log_handler)                                                                \
    F(raptor_new_uri)                                                                              \
    F(raptor_free_uri)                                                                             \
    F(raptor_uri_as_string)                                                                        \
    F(raptor_new_parser)                                                                           \
    F(raptor_free_parser)                                                                          \
    F(raptor_parser_set_option)                                                                    \
    F(raptor_parser_set_statement_handler)                                                         \
    F(raptor_parser_parse_start)                                                                   \
    F(raptor_parser_parse_chunk)
NM_LAZY_LIBRARY(raptor_api, "libraptor2.so.0", RAPTOR_FUNCTIONS)

#define SKOS "http://www.w3.org/2004/02/skos/core#"

typedef struct skos_reader {
    raptor_api api;
    nm_draft *draft;
    const char *name;
    nomina_error *error;
    bool failed;
    /* Labels in other languages, as a concept with no English one still needs a heading. */
    nm_interner foreign_texts;
    nm_memberships foreign_labels;
} skos_reader;

static nomina_text uri_text(const skos_reader *reader, raptor_uri *uri)
{
    return nm_text_of((const char *)reader->api.raptor_uri_as_string(uri));
}

static uint32_t entry_of(skos_reader *reader, const raptor_term *term)
{
    return nm_draft_entry_of(reader->draft, term->type == RAPTOR_TERM_TYPE_URI
                                                ? uri_text(reader, term->value.uri)
                                                : nm_text_of((char *)term->value.blank.string));
}

static void read_literal(skos_reader *reader, nomina_text property, const raptor_statement *triple)
{
    const raptor_term_literal_value *literal = &triple->object->value.literal;
    nomina_text text = nm_text_trim(nm_text_of((const char *)literal->string));
    nomina_text language = nm_text_of((const char *)literal->language);
    bool english = !language.length || nm_text_among(language, "en") ||
                   nm_text_among(nm_text_prefix(language, 3), "en-");
    if (nm_text_is(property, SKOS "prefLabel") && english) {
        nm_draft_add_heading(reader->draft, entry_of(reader, triple->subject), text);
    } else if (nm_text_is(property, SKOS "prefLabel")) {
        nm_membership label = {entry_of(reader, triple->subject),
                               nm_interner_append(&reader->foreign_texts, text)};
        reader->draft->failed |=
            label.item == NM_NONE || !nm_array_push(&reader->foreign_labels, label);
    } else if (english && nm_text_among(property, SKOS "altLabel|" SKOS "hiddenLabel")) {
        nm_draft_add_term(reader->draft, entry_of(reader, triple->subject), text);
    } else if (nm_text_ends_with(property, "#deprecated") && nm_text_among(text, "true|1")) {
        nm_draft_withdraw(reader->draft, entry_of(reader, triple->subject));
    }
}

static void read_triple(void *context, raptor_statement *triple)
{
    skos_reader *reader = context;
    nomina_text property = uri_text(reader, triple->predicate->value.uri);
    bool broader = nm_text_is(property, SKOS "broader");
    if (triple->object->type == RAPTOR_TERM_TYPE_LITERAL) {
        read_literal(reader, property, triple);
    } else if (broader || nm_text_is(property, SKOS "narrower")) {
        uint32_t subject = entry_of(reader, triple->subject);
        uint32_t object = entry_of(reader, triple->object);
        nm_draft_add_parent(reader->draft, broader ? subject : object, broader ? object : subject);
    } else if (triple->object->type == RAPTOR_TERM_TYPE_URI &&
               nm_text_ends_with(property, "-ns#type") &&
               nm_text_among(uri_text(reader, triple->object->value.uri),
                             SKOS "ConceptScheme|" SKOS "Collection")) {
        nm_draft_withdraw(reader->draft, entry_of(reader, triple->subject));
    }
}

static void note_error(void *context, raptor_log_message *message)
{
    skos_reader *reader = context;
    if (message->level < RAPTOR_LOG_LEVEL_ERROR || reader->failed)
        return;
    reader->failed = true;
    nm_set_error(reader->error, NOMINA_BAD_INPUT, "not valid RDF (%s); is the file cut short?",
                 message->text);
    if (message->locator && message->locator->line > 0)
        nm_locate_error(reader->error, "%s:%d", reader->name, message->locator->line);
    else
        nm_locate_error(reader->error, "%s", reader->name);
}

static bool feed(skos_reader *reader, raptor_parser *parser, nm_stream *stream)
{
    for (bool last = false; !last;) {
        if (!nm_stream_fill(stream, 64 << 10, reader->error))
            return false;
        nomina_text bytes = nm_stream_window(stream);
        last = nm_stream_ended(stream);
        int status = reader->api.raptor_parser_parse_chunk(
            parser, (const unsigned char *)bytes.data, bytes.length, last);
        if (reader->failed)
            return false;
        if (status)
            return nm_fail(reader->error, NOMINA_BAD_INPUT, "%s is not valid RDF", reader->name);
        nm_stream_consume(stream, bytes.length);
    }
    return true;
}

static bool parse(skos_reader *reader, const char *syntax, nm_stream *stream)
{
    const raptor_api *api = &reader->api;
    raptor_world *world = api->raptor_new_world_internal(RAPTOR_VERSION);
    if (!world)
        return nm_no_memory(reader->error);
    api->raptor_world_set_log_handler(world, reader, note_error);
    raptor_parser *parser = api->raptor_new_parser(world, syntax);
    raptor_uri *base = api->raptor_new_uri(world, (const unsigned char *)"file:///");
    bool ok = (parser && base) || nm_no_memory(reader->error);
    if (ok) {
        api->raptor_parser_set_option(parser, RAPTOR_OPTION_NO_NET, NULL, 1);
        api->raptor_parser_set_option(parser, RAPTOR_OPTION_NO_FILE, NULL, 1);
        api->raptor_parser_set_statement_handler(parser, reader, read_triple);
        ok = (!api->raptor_parser_parse_start(parser, base) || nm_no_memory(reader->error)) &&
             feed(reader, parser, stream);
    }
    if (parser)
        api->raptor_free_parser(parser);
    if (base)
        api->raptor_free_uri(base);
    api->raptor_free_world(world);
    return ok;
}

static bool read_skos(nm_draft *draft, const char *syntax, nm_stream *stream, nomina_error *error)
{
    skos_reader reader = {.draft = draft, .name = nm_stream_name(stream), .error = error};
    bool ok = raptor_api_load(&reader.api, error) && parse(&reader, syntax, stream);
    for (size_t i = 0; ok && !draft->failed && i < reader.foreign_labels.count; i++) {
        nm_membership label = reader.foreign_labels.items[i];
        if (draft->entries.items[label.owner].heading == NM_NONE)
            nm_draft_add_heading(draft, label.owner,
                                 nm_strings_get(&reader.foreign_texts.strings, label.item));
    }
    nm_interner_free(&reader.foreign_texts);
    nm_array_free(&reader.foreign_labels);
    return ok;
}

bool nm_read_skos_xml(nm_draft *draft, nm_stream *stream, nomina_error *error)
{
    return read_skos(draft, "rdfxml", stream, error);
}

bool nm_read_skos_turtle(nm_draft *draft, nm_stream *stream, nomina_error *error)
{
    return read_skos(draft, "turtle", stream, error);
}
