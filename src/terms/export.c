/* Glossaries for other tools: TBX-Basic for termbases, and synonyms for Solr and Elasticsearch. */
#include "english/inflection.h"
#include "io/escape.h"
#include "terms/formats.h"

/* The citation forms that differ in more than letter case, the term's own first. */
static size_t list_spellings(const nm_term_writing *writing, nomina_text *spellings)
{
    nm_variants variants = nm_variants_of(writing);
    size_t count = 1;
    spellings[0] = writing->entry->text;
    for (size_t i = 0; i < variants.count; i++) {
        spellings[count] = nm_glossary_text(writing->glossary, variants.items[i]->text + 1);
        size_t same = 0;
        while (same < count && !nm_text_equal_ignoring_case(spellings[same], spellings[count]))
            same++;
        count += same == count;
    }
    return count;
}

static nomina_text on_one_line(const nm_term_writing *writing, nomina_text text)
{
    nm_buffer_clear(writing->scratch);
    nm_add_on_one_line(writing->scratch, text);
    return nm_buffer_text(writing->scratch);
}

static void add_xml_text(const nm_term_writing *writing, nomina_text text)
{
    text = on_one_line(writing, text);
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        nomina_text rest = nm_text_slice(text, i, text.length);
        if (c == '&' || c == '<' || c == '>')
            nm_buffer_add_string(writing->out, c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;");
        else if (nm_text_starts_with(rest, "\xEF\xBF\xBE") ||
                 nm_text_starts_with(rest, "\xEF\xBF\xBF"))
            i += 2; /* XML forbids these two. */
        else
            nm_buffer_add_char(writing->out, c);
    }
}

static void add_element(const nm_term_writing *writing, const char *opening, nomina_text text,
                        const char *closing)
{
    if (text.length == 0)
        return;
    nm_buffer_add_string(writing->out, opening);
    add_xml_text(writing, text);
    nm_buffer_add_string(writing->out, closing);
}

static void write_tbx_header(const nm_term_writing *writing)
{
    nm_buffer_format(writing->out,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<!DOCTYPE martif SYSTEM \"TBXBasiccoreStructV02.dtd\">\n"
                     "<martif type=\"TBX-Basic\" xml:lang=\"%s\">\n"
                     "<martifHeader>\n"
                     "  <fileDesc><sourceDesc><p>Candidate terms, extracted by Nomina</p>"
                     "</sourceDesc></fileDesc>\n"
                     "  <encodingDesc><p type=\"XCSURI\">TBXBasicXCSV02.xcs</p></encodingDesc>\n"
                     "</martifHeader>\n<text><body>\n",
                     writing->language);
}

static void add_tbx_evidence(const nm_term_writing *writing)
{
    const nm_entry *entry = writing->entry;
    add_element(writing, "      <descripGrp>\n        <descrip type=\"context\">",
                nm_glossary_text(writing->glossary, entry->term->example), "</descrip>\n");
    add_element(writing, "        <admin type=\"source\">",
                nm_glossary_text(writing->glossary, entry->term->example + 1), "</admin>\n");
    nm_buffer_format(writing->out, "      </descripGrp>\n      <note>frequency: %u; documents: %u",
                     entry->frequency, entry->documents);
    add_element(writing, "; bracketing: ", writing->compound->bracketing, "");
    add_element(writing, "; relation: ", nm_term_link(writing->compound)->relation, "");
    add_element(writing, "; paraphrase: ", writing->compound->paraphrase, "");
    nm_buffer_add_string(writing->out, "</note>\n");
}

static void write_tbx_entry(const nm_term_writing *writing)
{
    nm_buffer *out = writing->out;
    nomina_text spellings[NM_MOST_VARIANTS + 1];
    size_t count = list_spellings(writing, spellings);
    nm_buffer_format(out, "<termEntry id=\"c%zu\">\n  <langSet xml:lang=\"%s\">\n", writing->rank,
                     writing->language);
    for (size_t i = 0; i < count; i++) {
        add_element(writing, "    <tig>\n      <term>", spellings[i],
                    "</term>\n      <termNote type=\"partOfSpeech\">noun</termNote>\n");
        if (i == 0)
            add_tbx_evidence(writing);
        else
            nm_buffer_add_string(out, "      <termNote type=\"termType\">variant</termNote>\n");
        nm_buffer_add_string(out, "    </tig>\n");
    }
    nm_buffer_add_string(out, "  </langSet>\n</termEntry>\n");
}

static void write_tbx_footer(const nm_term_writing *writing)
{
    nm_buffer_add_string(writing->out, "</body></text>\n</martif>\n");
}

const nm_term_format nm_tbx_format = {"tbx|tbx-basic", "tbx|xml", write_tbx_header, write_tbx_entry,
                                      write_tbx_footer};

static void add_synonym(const nm_term_writing *writing, nomina_text text, bool first)
{
    text = on_one_line(writing, text);
    nm_buffer_add_string(writing->out, first ? "" : ", ");
    for (size_t i = 0; i < text.length; i++) {
        nm_buffer_add_string(writing->out, strchr(",\\=#", text.data[i]) ? "\\" : "");
        nm_buffer_add_char(writing->out, text.data[i]);
    }
}

/* A query speaks of things in general: "repair of engines" for "repair of an engine". Absent unless
 * the paraphrase ends in an article and the whole modifier. */
static nomina_text generic_paraphrase(const nomina_compound *compound, nm_buffer *generic)
{
    const nomina_link *link = nm_term_link(compound);
    nomina_text phrase = compound->paraphrase;
    if (compound->link_count == 0)
        return NM_NO_TEXT;
    nomina_text modifier = nm_text_slice(compound->text, 0, compound->words[link->modifier].end);
    if (phrase.length < modifier.length ||
        !nm_text_equal(nm_text_slice(phrase, phrase.length - modifier.length, phrase.length),
                       modifier))
        return NM_NO_TEXT;
    phrase.length -= modifier.length;
    size_t article = nm_text_ends_with(phrase, " a ")    ? 2
                     : nm_text_ends_with(phrase, " an ") ? 3
                                                         : 0;
    if (!article)
        return NM_NO_TEXT;
    nm_buffer_add(generic, nm_text_slice(phrase, 0, phrase.length - article));
    nm_buffer_add(generic, modifier);
    nm_make_plural(generic);
    return nm_buffer_text(generic);
}

/* A line of equivalents, for a term that has any. */
static void write_synonyms(const nm_term_writing *writing)
{
    const nomina_compound *compound = writing->compound;
    nomina_text synonyms[NM_MOST_VARIANTS + 2];
    nm_buffer generic = {0};
    size_t count = list_spellings(writing, synonyms);
    synonyms[count] = generic_paraphrase(compound, &generic);
    if (!synonyms[count].data)
        synonyms[count] = compound->paraphrase;
    count += nm_term_link(compound)->relation.data && synonyms[count].length &&
             !nm_text_equal_ignoring_case(synonyms[count], synonyms[0]);
    for (size_t i = 0; count > 1 && i < count; i++)
        add_synonym(writing, synonyms[i], i == 0);
    nm_buffer_add_string(writing->out, count > 1 ? "\n" : "");
    writing->out->failed |= generic.failed;
    nm_buffer_free(&generic);
}

const nm_term_format nm_synonym_format = {"synonyms|solr|elasticsearch", "synonyms|solr", NULL,
                                          write_synonyms, NULL};
