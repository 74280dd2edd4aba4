#include "io/escape.h"
#include "write/writer.h"

/* Every member is followed by a comma, and closing an object or array takes the last one back. */
#define KEY(name) NM_TEXT("\"" name "\":")

static inline void end_with(nm_buffer *out, char bracket)
{
    out->length -= out->length && out->data[out->length - 1] == ',';
    nm_buffer_add(out, (nomina_text){(char[]){bracket, ','}, 2});
}

static inline void add_text(nm_buffer *out, nomina_text key, nomina_text text)
{
    nm_buffer_add(out, key);
    nm_add_json_string(out, text);
    nm_buffer_add_char(out, ',');
}

static inline void add_count(nm_buffer *out, nomina_text key, uint64_t count)
{
    nm_buffer_add(out, key);
    nm_buffer_add_unsigned(out, count);
    nm_buffer_add_char(out, ',');
}

static inline void add_number(nm_buffer *out, nomina_text key, double number)
{
    nm_buffer_add(out, key);
    nm_add_json_number(out, number);
    nm_buffer_add_char(out, ',');
}

static void add_note_members(nm_buffer *out, const nomina_note *note)
{
    if (note->text.data)
        add_text(out, KEY("text"), note->text);
    if (isfinite(note->number))
        add_number(out, KEY("score"), note->number);
}

static void add_note_value(nm_buffer *out, const nomina_note *note)
{
    if (!isfinite(note->number)) {
        add_text(out, NM_NO_TEXT, note->text);
    } else if (!note->text.data) {
        add_number(out, NM_NO_TEXT, note->number);
    } else {
        nm_buffer_add_char(out, '{');
        add_note_members(out, note);
        end_with(out, '}');
    }
}

static size_t first_called(const nomina_notes *notes, const char *name)
{
    size_t first = 0;
    while (strcmp(notes->items[first].name, name) != 0)
        first++;
    return first;
}

static void add_details(nm_writing *writing, const nomina_notes *details)
{
    nm_buffer *out = writing->out;
    for (size_t i = 0; i < details->count && nm_wants(writing->fields, NM_FIELD_DETAILS); i++) {
        const char *name = details->items[i].name;
        if (first_called(details, name) < i)
            continue;
        size_t length = strcspn(name, "[");
        nm_add_json_string(out, (nomina_text){name, length});
        nm_buffer_add_string(out, name[length] ? ":[" : ":");
        for (size_t j = i; j < (name[length] ? details->count : i + 1); j++)
            if (strcmp(details->items[j].name, name) == 0)
                add_note_value(out, &details->items[j]);
        if (name[length])
            end_with(out, ']');
    }
}

static void add_evidence(nm_writing *writing, const nomina_notes *evidence)
{
    nm_buffer *out = writing->out;
    if (!nm_wants(writing->fields, NM_FIELD_EVIDENCE))
        return;
    nm_buffer_add(out, NM_TEXT("\"evidence\":["));
    for (size_t i = 0; i < evidence->count; i++) {
        nm_buffer_add_char(out, '{');
        add_text(out, KEY("kind"), nm_text_of(evidence->items[i].name));
        add_note_members(out, &evidence->items[i]);
        end_with(out, '}');
    }
    end_with(out, ']');
}

static void add_word(nm_writing *writing, const nomina_word *word)
{
    nm_buffer *out = writing->out;
    add_text(out, NM_TEXT("{\"text\":"), word->text);
    if (nm_wants(writing->fields, NM_FIELD_WORDS)) {
        add_text(out, KEY("lemma"), word->lemma);
        add_text(out, KEY("pos"), nm_text_of(word->pos));
        add_count(out, KEY("start"), nm_code_point_at(writing, word->start));
        add_count(out, KEY("end"), nm_code_point_at(writing, word->end));
    }
    if (nm_wants(writing->fields, NM_FIELD_SENSE) && word->sense.id.data) {
        add_text(out, NM_TEXT("\"sense\":{\"id\":"), word->sense.id);
        add_text(out, KEY("gloss"), word->sense.gloss);
        end_with(out, '}');
    } else if (nm_wants(writing->fields, NM_FIELD_SENSE)) {
        nm_buffer_add(out, NM_TEXT("\"sense\":null,"));
    }
    add_details(writing, &word->details);
    end_with(out, '}');
}

static void add_runners_up(nm_buffer *out, const nomina_link *link)
{
    nm_buffer_add(out, NM_TEXT("\"runners_up\":["));
    for (size_t i = 0; i < link->runner_up_count; i++) {
        add_text(out, NM_TEXT("{\"relation\":"), link->runners_up[i].relation);
        add_number(out, KEY("confidence"), link->runners_up[i].confidence);
        end_with(out, '}');
    }
    end_with(out, ']');
}

static void add_link(nm_writing *writing, const nomina_link *link)
{
    nm_buffer *out = writing->out;
    const nm_fields *fields = writing->fields;
    add_count(out, NM_TEXT("{\"modifier\":"), link->modifier);
    add_count(out, KEY("head"), link->head);
    if (nm_wants(fields, NM_FIELD_RELATION))
        add_text(out, KEY("relation"), link->relation);
    if (nm_wants(fields, NM_FIELD_CONFIDENCE))
        add_number(out, KEY("confidence"), link->confidence);
    if (nm_wants(fields, NM_FIELD_RUNNERS_UP) && link->runner_up_count)
        add_runners_up(out, link);
    if (nm_wants(fields, NM_FIELD_ROLE))
        add_text(out, KEY("role"), nm_text_of(nomina_role_name(link->role)));
    if (nm_wants(fields, NM_FIELD_VERB) && link->verb.data)
        add_text(out, KEY("verb"), link->verb);
    if (nm_wants(fields, NM_FIELD_PREPOSITION) && link->preposition.data)
        add_text(out, KEY("preposition"), link->preposition);
    add_details(writing, &link->details);
    add_evidence(writing, &link->evidence);
    end_with(out, '}');
}

static void add_place(nm_writing *writing, const nomina_compound *compound)
{
    nm_buffer *out = writing->out;
    if (nm_wants(writing->fields, NM_FIELD_DOC))
        add_text(out, KEY("doc"), compound->doc);
    if (nm_wants(writing->fields, NM_FIELD_SECTION) && compound->section.data)
        add_text(out, KEY("section"), compound->section);
    if (nm_wants(writing->fields, NM_FIELD_START))
        add_count(out, KEY("start"), nm_code_point_at(writing, compound->start));
    if (nm_wants(writing->fields, NM_FIELD_END))
        add_count(out, KEY("end"), nm_code_point_at(writing, compound->end));
}

static void add_parts(nm_writing *writing, const nomina_compound *compound)
{
    if (writing->fields->bits & (NM_BIT(NM_FIELD_WORDS) | NM_BIT(NM_FIELD_SENSE))) {
        nm_buffer_add(writing->out, NM_TEXT("\"words\":["));
        for (size_t i = 0; i < compound->word_count; i++)
            add_word(writing, &compound->words[i]);
        end_with(writing->out, ']');
    }
    if (writing->fields->bits & NM_LINK_FIELDS) {
        nm_buffer_add(writing->out, NM_TEXT("\"links\":["));
        for (size_t i = 0; i < compound->link_count; i++)
            add_link(writing, &compound->links[i]);
        end_with(writing->out, ']');
    }
}

static void write_compound(nm_writing *writing, const nomina_compound *compound)
{
    nm_buffer *out = writing->out;
    const nm_fields *fields = writing->fields;
    nm_buffer_add_char(out, '{');
    add_place(writing, compound);
    if (nm_wants(fields, NM_FIELD_TEXT))
        add_text(out, KEY("text"), compound->text);
    if (nm_wants(fields, NM_FIELD_BRACKETING))
        add_text(out, KEY("bracketing"), compound->bracketing);
    if (nm_wants(fields, NM_FIELD_SHARES_HEAD) && compound->shares_head)
        nm_buffer_add(out, NM_TEXT("\"shares_head\":true,"));
    add_parts(writing, compound);
    if (nm_wants(fields, NM_FIELD_PARAPHRASE))
        add_text(out, KEY("paraphrase"), compound->paraphrase);
    if (nm_wants(fields, NM_FIELD_KEY))
        add_text(out, KEY("key"), compound->key);
    add_details(writing, &compound->details);
    add_evidence(writing, &compound->evidence);
    if (nm_wants(fields, NM_FIELD_SENTENCE))
        add_text(out, KEY("sentence"), compound->sentence);
    if (compound->problem.data)
        add_text(out, KEY("error"), compound->problem);
    end_with(out, '}');
    if (!out->failed)
        out->data[out->length - 1] = '\n';
}

const nm_writer nm_jsonl_writer = {"jsonl", "jsonl|ndjson|json", NULL, write_compound};
