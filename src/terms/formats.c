#include "terms/formats.h"

#include <math.h>

#include "io/escape.h"
#include "write/writer.h"

const nomina_link *nm_term_link(const nomina_compound *compound)
{
    static const nomina_link none = {.confidence = NAN};
    return compound->link_count ? &compound->links[compound->link_count - 1] : &none;
}

nm_variants nm_variants_of(const nm_term_writing *writing)
{
    nm_variants found = {0};
    const nm_term *term = writing->entry->term;
    for (uint32_t id = term->variants; id != NM_NONE;) {
        const nm_variant *variant = &writing->glossary->variants.items[id];
        id = variant->next;
        if (variant->word_count == 1 && !nm_counts_closed(term))
            continue;
        size_t at = found.count;
        found.count += found.count < NM_MOST_VARIANTS;
        for (; at && found.items[at - 1]->frequency <= variant->frequency; at--)
            if (at < NM_MOST_VARIANTS)
                found.items[at] = found.items[at - 1];
        if (at < NM_MOST_VARIANTS)
            found.items[at] = variant;
    }
    return found;
}

/* A field of JSON Lines and the tables: a text, else a number. */
typedef struct field {
    const char *name;
    nomina_text text;
    double number;
} field;

enum { FIELD_COUNT = 15 };

static void list_fields(const nm_term_writing *writing, field *fields)
{
    static const nm_term no_term = {.example = NM_NONE};
    static const nm_entry no_entry = {.term = &no_term};
    static const nomina_compound no_compound;
    const nm_entry *entry = writing->entry ? writing->entry : &no_entry;
    const nomina_compound *compound = writing->entry ? writing->compound : &no_compound;
    const nomina_link *link = nm_term_link(compound);
    const field listed[FIELD_COUNT] = {
        {"rank", NM_NO_TEXT, (double)writing->rank},
        {"text", entry->text, NAN},
        {"frequency", NM_NO_TEXT, entry->frequency},
        {"documents", NM_NO_TEXT, entry->documents},
        {"termhood", NM_NO_TEXT, entry->termhood},
        {"c_value", NM_NO_TEXT, entry->c_value},
        {"keyness", NM_NO_TEXT, entry->keyness},
        {"length", NM_NO_TEXT, entry->word_count},
        {"bracketing", compound->bracketing, NAN},
        {"relation", link->relation, NAN},
        {"confidence", NM_NO_TEXT, link->confidence},
        {"paraphrase", compound->paraphrase, NAN},
        {"key", entry->key, NAN},
        {"example", nm_glossary_text(writing->glossary, entry->term->example), NAN},
        {"doc", nm_glossary_text(writing->glossary, entry->term->example + 1), NAN}};
    memcpy(fields, listed, sizeof listed);
}

static void add_json_span(const nm_term_writing *writing, const char *opening, size_t first,
                          size_t last)
{
    const nomina_word *words = writing->compound->words;
    nm_buffer_add_string(writing->out, opening);
    nm_add_json_string(writing->out,
                       (nomina_text){words[first].text.data, words[last].end - words[first].start});
}

static void write_json(const nm_term_writing *writing)
{
    nm_buffer *out = writing->out;
    field fields[FIELD_COUNT];
    list_fields(writing, fields);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        nm_buffer_add_string(out, i ? ",\"" : "{\"");
        nm_buffer_add_string(out, fields[i].name);
        nm_buffer_add_string(out, "\":");
        if (fields[i].text.data)
            nm_add_json_string(out, fields[i].text);
        else
            nm_add_json_number(out, fields[i].number);
    }
    nm_variants variants = nm_variants_of(writing);
    nm_buffer_add_string(out, ",\"variants\":[");
    for (size_t i = 0; i < variants.count; i++) {
        nm_buffer_add_string(out, i ? "," : "");
        nm_add_json_string(out, nm_glossary_text(writing->glossary, variants.items[i]->text));
    }
    nm_buffer_add_string(out, "],\"links\":[");
    for (size_t i = 0; i < writing->compound->link_count; i++) {
        const nomina_link *link = &writing->compound->links[i];
        add_json_span(writing, i ? ",{\"modifier\":" : "{\"modifier\":", link->first,
                      link->modifier);
        add_json_span(writing, ",\"head\":", link->modifier + 1, link->head);
        nm_buffer_add_string(out, ",\"relation\":");
        nm_add_json_string(out, link->relation);
        nm_buffer_add_string(out, ",\"role\":");
        nm_add_json_string(out, nm_text_of(nomina_role_name(link->role)));
        nm_buffer_add_char(out, '}');
    }
    nm_buffer_add_string(out, "]}\n");
}

static void write_row(const nm_term_writing *writing, char separator)
{
    field fields[FIELD_COUNT];
    list_fields(writing, fields);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (!writing->entry)
            nm_buffer_add_string(writing->out, fields[i].name);
        else if (isfinite(fields[i].number))
            nm_buffer_add_decimal(writing->out, fields[i].number, 2);
        else
            nm_add_cell(writing->out, fields[i].text, separator);
        nm_buffer_add_char(writing->out, separator);
    }
    nm_variants variants = writing->entry ? nm_variants_of(writing) : (nm_variants){0};
    nm_buffer_clear(writing->scratch);
    nm_buffer_add_string(writing->scratch, writing->entry ? "" : "variants");
    for (size_t i = 0; i < variants.count; i++) {
        nm_buffer_add_string(writing->scratch, i ? " | " : "");
        nm_buffer_add(writing->scratch,
                      nm_glossary_text(writing->glossary, variants.items[i]->text));
    }
    nm_add_cell(writing->out, nm_buffer_text(writing->scratch), separator);
    nm_buffer_add_char(writing->out, '\n');
}

static void write_tsv(const nm_term_writing *writing) { write_row(writing, '\t'); }

/* Excel reads a file as UTF-8 only if it starts with a byte order mark. */
static void write_csv(const nm_term_writing *writing)
{
    nm_buffer_add_string(writing->out, writing->entry ? "" : "\xEF\xBB\xBF");
    write_row(writing, ',');
}

static void add_column(nm_buffer *out, nomina_text text, size_t width)
{
    nm_add_on_one_line(out, text);
    nm_buffer_format(out, "%*s", (int)(width - NM_MIN(nm_text_code_points(text), width - 2)), "");
}

static void write_text(const nm_term_writing *writing)
{
    enum { TERM_WIDTH = 38, RELATION_WIDTH = 32 };
    const nomina_compound *compound = writing->compound;
    nm_buffer *out = writing->out;
    if (!writing->entry) {
        nm_buffer_format(out, " rank  count   docs  %-*s%-*sparaphrase\n", TERM_WIDTH, "term",
                         RELATION_WIDTH, "relation");
        return;
    }
    nm_buffer_format(out, "%5zu %6u %6u  ", writing->rank, writing->entry->frequency,
                     writing->entry->documents);
    /* The outermost brackets say nothing. */
    nomina_text tree = compound->bracketing;
    add_column(out,
               compound->link_count > 1 ? nm_text_slice(tree, 1, tree.length - 1)
                                        : writing->entry->text,
               TERM_WIDTH);
    add_column(out, nm_term_link(compound)->relation, RELATION_WIDTH);
    nm_add_on_one_line(out, compound->paraphrase);
    while (out->length && out->data[out->length - 1] == ' ')
        out->length--;
    nm_buffer_add_char(out, '\n');
}

const nm_term_format *nm_choose_term_format(const char *name, const char *output,
                                            nomina_error *error)
{
    static const nm_term_format jsonl = {"jsonl", "jsonl|ndjson|json", NULL, write_json, NULL},
                                csv = {"csv", "csv", write_csv, write_csv, NULL},
                                tsv = {"tsv", "tsv|tab", write_tsv, write_tsv, NULL},
                                text = {"text", "txt", write_text, write_text, NULL};
    static const nm_term_format *const formats[] = {&jsonl, &csv,           &tsv,
                                                    &text,  &nm_tbx_format, &nm_synonym_format};
    const char *dot = output ? strrchr(output, '.') : NULL;
    /* Refuses the kinds of file that no command writes. */
    if (!nm_choose_writer(NULL, output, error))
        return NULL;
    if (!name && nm_text_ends_with(nm_text_of(output), "synonyms.txt"))
        return &nm_synonym_format;
    for (size_t i = 0; i < NM_COUNT(formats); i++)
        if (name ? nm_text_among(nm_text_of(name), formats[i]->names)
                 : dot && nm_text_among(nm_text_of(dot + 1), formats[i]->extensions))
            return formats[i];
    if (!name)
        return &jsonl;
    nm_set_error(error, NOMINA_BAD_OPTION,
                 "unknown format \"%s\"; choose among text, jsonl, csv, tsv, tbx, synonyms", name);
    return NULL;
}
