/* TSV and CSV: a row for each link or, if no field of a link is wanted, for each compound. */
#include "io/escape.h"
#include "write/writer.h"

typedef struct row {
    nm_writing *writing;
    const nomina_compound *compound;
    const nomina_link *link;
    nm_buffer cell;
} row;

static bool is_column(const nm_fields *fields, nm_field field)
{
    return fields->chosen || (field != NM_FIELD_WORDS && field != NM_FIELD_RUNNERS_UP);
}

static void write_header(const nm_fields *fields, nm_buffer *out, char separator)
{
    for (size_t i = 0; i < fields->count; i++)
        if (is_column(fields, fields->order[i]))
            nm_buffer_format(out, "%s%c", nm_field_name(fields->order[i]), separator);
    if (!out->failed)
        out->data[out->length - 1] = '\n';
}

static void add_notes(row *row, const nomina_notes *notes)
{
    nm_buffer_add_string(&row->cell, row->cell.length && notes->count ? "; " : "");
    nm_write_notes(&row->cell, notes, "; ");
}

static void add_list(row *row, nm_field field)
{
    const nomina_compound *compound = row->compound;
    const nomina_link *link = row->link;
    for (size_t i = 0; field == NM_FIELD_RUNNERS_UP && i < link->runner_up_count; i++) {
        nm_buffer_format(&row->cell, "%s%.*s ", i ? "; " : "",
                         NM_SHOW(link->runners_up[i].relation));
        nm_buffer_add_decimal(&row->cell, link->runners_up[i].confidence, 4);
    }
    for (size_t i = 0; i < compound->word_count; i++) {
        const nomina_word *word = &compound->words[i];
        bool in_row = link->head == 0 || i == link->modifier || i == link->head;
        nomina_text item = field == NM_FIELD_WORDS ? word->lemma : word->sense.id;
        if (field == NM_FIELD_WORDS || (field == NM_FIELD_SENSE && in_row)) {
            nm_buffer_add_string(&row->cell, row->cell.length ? " " : "");
            nm_buffer_add(&row->cell, item.data ? item : NM_TEXT("_"));
        } else if (field == NM_FIELD_DETAILS && in_row) {
            add_notes(row, &word->details);
        }
    }
    if (field == NM_FIELD_DETAILS || field == NM_FIELD_EVIDENCE) {
        add_notes(row, field == NM_FIELD_DETAILS ? &link->details : &link->evidence);
        add_notes(row, field == NM_FIELD_DETAILS ? &compound->details : &compound->evidence);
    }
    if (field == NM_FIELD_DETAILS && compound->problem.data)
        nm_buffer_format(&row->cell, "error: %.*s", NM_SHOW(compound->problem));
}

static nomina_text cell_text(row *row, nm_field field)
{
    const nomina_compound *compound = row->compound;
    const nomina_link *link = row->link;
    nm_buffer_clear(&row->cell);
    switch (field) {
    case NM_FIELD_DOC:
        return compound->doc;
    case NM_FIELD_SECTION:
        return compound->section;
    case NM_FIELD_TEXT:
        return compound->text;
    case NM_FIELD_BRACKETING:
        return compound->bracketing;
    case NM_FIELD_SHARES_HEAD:
        return compound->shares_head ? NM_TEXT("true") : NM_TEXT("false");
    case NM_FIELD_MODIFIER:
        return link->head ? compound->words[link->modifier].text : NM_NO_TEXT;
    case NM_FIELD_HEAD:
        return link->head ? compound->words[link->head].text : NM_NO_TEXT;
    case NM_FIELD_RELATION:
        return link->relation;
    case NM_FIELD_ROLE:
        return nm_text_of(nomina_role_name(link->role));
    case NM_FIELD_VERB:
        return link->verb;
    case NM_FIELD_PREPOSITION:
        return link->preposition;
    case NM_FIELD_PARAPHRASE:
        return compound->paraphrase;
    case NM_FIELD_KEY:
        return compound->key;
    case NM_FIELD_SENTENCE:
        return compound->sentence;
    case NM_FIELD_START:
    case NM_FIELD_END:
        nm_buffer_add_unsigned(&row->cell, nm_code_point_at(row->writing, field == NM_FIELD_START
                                                                              ? compound->start
                                                                              : compound->end));
        break;
    case NM_FIELD_CONFIDENCE:
        if (isfinite(link->confidence))
            nm_buffer_add_decimal(&row->cell, link->confidence, 4);
        break;
    default:
        add_list(row, field);
    }
    row->writing->out->failed |= row->cell.failed;
    return nm_buffer_text(&row->cell);
}

static void write_rows(nm_writing *writing, const nomina_compound *compound, char separator)
{
    static const nomina_link no_link = {.confidence = NAN};
    const nm_fields *fields = writing->fields;
    nm_buffer *out = writing->out;
    bool by_link = compound->link_count && fields->bits & NM_LINK_FIELDS;
    row row = {.writing = writing, .compound = compound};
    for (size_t link = 0; link < (by_link ? compound->link_count : 1); link++) {
        row.link = by_link ? &compound->links[link] : &no_link;
        for (size_t i = 0; i < fields->count; i++) {
            if (!is_column(fields, fields->order[i]))
                continue;
            nm_add_cell(out, cell_text(&row, fields->order[i]), separator);
            nm_buffer_add_char(out, separator);
        }
        if (!out->failed)
            out->data[out->length - 1] = '\n';
    }
    nm_buffer_free(&row.cell);
}

static void tsv_header(const nm_fields *fields, nm_buffer *out) { write_header(fields, out, '\t'); }
static void csv_header(const nm_fields *fields, nm_buffer *out) { write_header(fields, out, ','); }

static void tsv_rows(nm_writing *writing, const nomina_compound *compound)
{
    write_rows(writing, compound, '\t');
}

static void csv_rows(nm_writing *writing, const nomina_compound *compound)
{
    write_rows(writing, compound, ',');
}

const nm_writer nm_tsv_writer = {"tsv", "tsv|tab", tsv_header, tsv_rows};
const nm_writer nm_csv_writer = {"csv", "csv", csv_header, csv_rows};
