/* CoNLL-U: each compound is a sentence of its own, with its links as arcs. */
#include "io/escape.h"
#include "write/writer.h"

static void add_comment(nm_writing *writing, nm_field field, nomina_text value)
{
    if (!value.data || !nm_wants(writing->fields, field))
        return;
    nm_buffer_format(writing->out, "# %s = ", nm_field_name(field));
    nm_add_on_one_line(writing->out, value);
    nm_buffer_add_char(writing->out, '\n');
}

static void add_attribute(nm_writing *writing, nm_field field, const char *name, nomina_text value)
{
    nm_buffer *out = writing->out;
    if (!value.data || !nm_wants(writing->fields, field))
        return;
    nm_buffer_format(out, "|%s=", name);
    size_t start = out->length;
    nm_add_on_one_line(out, value);
    for (size_t i = start; i < out->length; i++)
        if (out->data[i] == '|')
            out->data[i] = '/';
}

static void add_link_attributes(nm_writing *writing, const nomina_link *link)
{
    add_attribute(writing, NM_FIELD_RELATION, "Relation", link->relation);
    if (isfinite(link->confidence) && nm_wants(writing->fields, NM_FIELD_CONFIDENCE)) {
        nm_buffer_add_string(writing->out, "|Confidence=");
        nm_buffer_add_decimal(writing->out, link->confidence, 4);
    }
    add_attribute(writing, NM_FIELD_ROLE, "Role", nm_text_of(nomina_role_name(link->role)));
    add_attribute(writing, NM_FIELD_VERB, "Verb", link->verb);
    add_attribute(writing, NM_FIELD_PREPOSITION, "Preposition", link->preposition);
}

static void add_word(nm_writing *writing, const nomina_compound *compound, size_t index)
{
    nm_buffer *out = writing->out;
    const nomina_word *word = &compound->words[index];
    const nomina_link *link = NULL;
    for (size_t i = 0; i < compound->link_count; i++)
        link = compound->links[i].modifier == index ? &compound->links[i] : link;
    nm_buffer_format(out, "%zu\t", index + 1);
    nm_add_on_one_line(out, word->text);
    nm_buffer_add_char(out, '\t');
    nm_add_on_one_line(out, word->lemma);
    nm_buffer_format(out, "\t%s\t_\t%s\t", word->pos, word->plural ? "Number=Plur" : "_");
    if (link)
        nm_buffer_format(out, "%zu\t%s", link->head + 1,
                         strcmp(word->pos, "ADJ") == 0 ? "amod" : "compound");
    else
        nm_buffer_add_string(out,
                             compound->link_count + 1 < compound->word_count ? "_\t_" : "0\troot");
    nm_buffer_add_string(out, "\t_\tTokenRange=");
    nm_buffer_add_unsigned(out, nm_code_point_at(writing, word->start));
    nm_buffer_add_char(out, ':');
    nm_buffer_add_unsigned(out, nm_code_point_at(writing, word->end));
    add_attribute(writing, NM_FIELD_SENSE, "Sense", word->sense.id);
    if (link)
        add_link_attributes(writing, link);
    nm_buffer_add_char(out, '\n');
}

static void write_compound(nm_writing *writing, const nomina_compound *compound)
{
    nm_buffer *out = writing->out;
    add_comment(writing, NM_FIELD_DOC, compound->doc);
    add_comment(writing, NM_FIELD_SECTION, compound->section);
    add_comment(writing, NM_FIELD_SENTENCE, compound->sentence);
    add_comment(writing, NM_FIELD_SHARES_HEAD,
                compound->shares_head ? NM_TEXT("true") : NM_NO_TEXT);
    add_comment(writing, NM_FIELD_BRACKETING, compound->bracketing);
    add_comment(writing, NM_FIELD_PARAPHRASE, compound->paraphrase);
    add_comment(writing, NM_FIELD_KEY, compound->key);
    if (compound->problem.data) {
        nm_buffer_add_string(out, "# error = ");
        nm_add_on_one_line(out, compound->problem);
        nm_buffer_add_char(out, '\n');
    }
    /* The format wants "text" to be just the tokens. */
    nm_buffer_add_string(out, "# text =");
    for (size_t i = 0; i < compound->word_count; i++) {
        nm_buffer_add_char(out, ' ');
        nm_add_on_one_line(out, compound->words[i].text);
    }
    nm_buffer_add_char(out, '\n');
    for (size_t i = 0; i < compound->word_count; i++)
        add_word(writing, compound, i);
    nm_buffer_add_char(out, '\n');
}

const nm_writer nm_conllu_writer = {"conllu", "conllu|conll", NULL, write_compound};
