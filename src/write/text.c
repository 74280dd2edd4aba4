/* For people: each compound as a tree, with its relations in plain words. */
#include "io/escape.h"
#include "write/writer.h"

typedef struct drawing {
    nm_writing *writing;
    const nomina_compound *compound;
    nm_buffer margin;
} drawing;

static void start_line(drawing *drawing, const char *marks)
{
    nm_buffer_add(drawing->writing->out, nm_buffer_text(&drawing->margin));
    nm_buffer_add_string(drawing->writing->out, marks);
}

static void draw_notes(drawing *drawing, const char *marks, nm_field field,
                       const nomina_notes *notes)
{
    for (size_t i = 0; i < notes->count && nm_wants(drawing->writing->fields, field); i++) {
        start_line(drawing, marks);
        nm_write_notes(drawing->writing->out, &(nomina_notes){&notes->items[i], 1}, "");
        nm_buffer_add_char(drawing->writing->out, '\n');
    }
}

/* The meanings speak of "X" for the modifier and "Y" for the head. */
static void add_meaning(drawing *drawing, const nomina_link *link, const char *meaning)
{
    for (; *meaning; meaning++) {
        const nomina_word *word =
            &drawing->compound->words[*meaning == 'X' ? link->modifier : link->head];
        if (*meaning == 'X' || *meaning == 'Y')
            nm_add_on_one_line(drawing->writing->out, word->lemma);
        else
            nm_buffer_add_char(drawing->writing->out, *meaning);
    }
}

static void add_relation(drawing *drawing, const nomina_link *link)
{
    static const char *const roles[] = {"", "subject", "object", "prepositional object"};
    nm_buffer *out = drawing->writing->out;
    const nm_fields *fields = drawing->writing->fields;
    if (nm_wants(fields, NM_FIELD_RELATION)) {
        const char *meaning = nomina_relation_meaning(link->relation);
        nm_buffer_add_string(out, ": ");
        add_meaning(drawing, link, meaning ? meaning : "");
        nm_buffer_add_string(out, meaning ? " (" : "(");
        nm_add_on_one_line(out, link->relation.data ? link->relation : NM_TEXT("no relation"));
        if (isfinite(link->confidence) && nm_wants(fields, NM_FIELD_CONFIDENCE))
            nm_buffer_format(out, ", %.0f%%", 100 * link->confidence);
        nm_buffer_add_char(out, ')');
    }
    if (link->role && nm_wants(fields, NM_FIELD_ROLE)) {
        nm_buffer_format(out, "; %s of \"", roles[link->role]);
        nm_add_on_one_line(out, link->verb);
        nm_buffer_add_string(out, link->preposition.data ? " " : "");
        nm_add_on_one_line(out, link->preposition);
        nm_buffer_add_char(out, '"');
    }
}

/* Draws the head of words `first` to `last`, then under it each modifier, the nearest last. */
static void draw_word(drawing *drawing, size_t first, size_t last, const nomina_link *above)
{
    nm_buffer *out = drawing->writing->out;
    const nomina_word *word = &drawing->compound->words[last];
    const nomina_link *link = nm_link_over(drawing->compound, first, last);
    const char *marks = link ? "│    " : "     ";
    nm_add_on_one_line(out, word->text);
    if (above)
        add_relation(drawing, above);
    nm_buffer_add_char(out, '\n');
    if (word->sense.id.data && nm_wants(drawing->writing->fields, NM_FIELD_SENSE)) {
        start_line(drawing, marks);
        nm_add_on_one_line(out, word->sense.id);
        nm_buffer_add_string(out, word->sense.gloss.data ? ": " : "");
        nm_add_on_one_line(out, word->sense.gloss);
        nm_buffer_add_char(out, '\n');
    }
    draw_notes(drawing, marks, NM_FIELD_DETAILS, &word->details);
    if (above) {
        draw_notes(drawing, marks, NM_FIELD_DETAILS, &above->details);
        draw_notes(drawing, marks, NM_FIELD_EVIDENCE, &above->evidence);
    }
    for (const nomina_link *next; link; link = next) {
        size_t margin = drawing->margin.length;
        next = nm_link_over(drawing->compound, link->modifier + 1, last);
        start_line(drawing, next ? "├─ " : "└─ ");
        nm_buffer_add_string(&drawing->margin, next ? "│  " : "   ");
        draw_word(drawing, link->first, link->modifier, link);
        drawing->margin.length = margin;
    }
}

static void add_heading(nm_writing *writing, const nomina_compound *compound)
{
    nm_buffer *out = writing->out;
    bool bracketed = compound->bracketing.data && nm_wants(writing->fields, NM_FIELD_BRACKETING);
    nm_add_on_one_line(out, bracketed ? compound->bracketing : compound->text);
    if (compound->paraphrase.data && nm_wants(writing->fields, NM_FIELD_PARAPHRASE)) {
        nm_buffer_add_string(out, " = ");
        nm_add_on_one_line(out, compound->paraphrase);
    }
    if (compound->doc.data && nm_wants(writing->fields, NM_FIELD_DOC) &&
        !writing->analysis->given) {
        nm_buffer_add_string(out, "    (");
        nm_add_on_one_line(out, compound->doc);
        nm_buffer_add_string(out, compound->section.data ? " " : "");
        nm_add_on_one_line(out, compound->section);
        nm_buffer_add_string(out, " at ");
        nm_buffer_add_unsigned(out, nm_code_point_at(writing, compound->start));
        nm_buffer_add_char(out, ')');
    }
    nm_buffer_add_char(out, '\n');
}

static void draw_remark(drawing *drawing, const char *name, nomina_text text)
{
    if (!text.data)
        return;
    start_line(drawing, name);
    nm_add_on_one_line(drawing->writing->out, text);
    nm_buffer_add_char(drawing->writing->out, '\n');
}

static void write_compound(nm_writing *writing, const nomina_compound *compound)
{
    drawing drawing = {.writing = writing, .compound = compound};
    bool has_tree = writing->fields->bits & (NM_LINK_FIELDS | NM_BIT(NM_FIELD_SENSE));
    nm_buffer_add_string(&drawing.margin, "  ");
    add_heading(writing, compound);
    draw_remark(&drawing, "refused: ", compound->problem);
    draw_remark(&drawing,
                "shares its head in: ", compound->shares_head ? compound->text : NM_NO_TEXT);
    draw_remark(&drawing, "in: ",
                nm_wants(writing->fields, NM_FIELD_SENTENCE) ? compound->sentence : NM_NO_TEXT);
    if (has_tree && compound->word_count) {
        start_line(&drawing, "");
        draw_word(&drawing, 0, compound->word_count - 1, NULL);
    }
    draw_notes(&drawing, "", NM_FIELD_DETAILS, &compound->details);
    draw_notes(&drawing, "", NM_FIELD_EVIDENCE, &compound->evidence);
    nm_buffer_add_string(writing->out, has_tree ? "\n" : "");
    writing->out->failed |= drawing.margin.failed;
    nm_buffer_free(&drawing.margin);
}

const nm_writer nm_text_writer = {"text", "txt|text", NULL, write_compound};
