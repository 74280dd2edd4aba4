#include "english/paraphrase.h"

#include "analysis/naming.h"
#include "relation/inventory.h"
#include "taxonomy/wordnet.h"

typedef struct phrasing {
    const nm_wordnet *nouns;
    const nomina_compound *compound;
    nm_buffer *out;
} phrasing;

static bool has_tag(const nomina_word *word, const char *tag)
{
    return strcmp(word->pos, tag) == 0;
}

/* By the lexicographer file of its first sense: animals, artifacts, people, places and the like. */
static bool is_countable(const phrasing *phrasing, const nomina_word *word)
{
    static const uint32_t countable_files = 1U << 5 | 1U << 6 | 1U << 8 | 1U << 10 | 1U << 11 |
                                            1U << 14 | 1U << 15 | 1U << 17 | 1U << 18 | 1U << 28;
    nm_ids senses = nm_taxonomy_senses(&phrasing->nouns->taxonomy, word->lemma);
    return has_tag(word, "NOUN") && !word->plural && senses.count &&
           countable_files >> phrasing->nouns->lexicographer_files[senses.items[0]] % 32 & 1;
}

/* What goes between head and modifier; NULL where the words are best left as they stand. */
static const char *connector_of(const phrasing *phrasing, const nomina_link *link)
{
    const nomina_word *words = phrasing->compound->words;
    const nm_relation *relation = nm_relation_named(link->relation);
    if (has_tag(&words[link->modifier], "ADJ") || has_tag(&words[link->modifier], "NUM"))
        return NULL;
    return relation ? relation->connector : "related to *";
}

static void add_connector(phrasing *phrasing, nomina_text connector, bool plural)
{
    nomina_text plain, singular, other;
    while (nm_text_next_field(&connector, '{', &plain)) {
        nm_buffer_add(phrasing->out, plain);
        if (nm_text_next_field(&connector, '|', &singular) &&
            nm_text_next_field(&connector, '}', &other))
            nm_buffer_add(phrasing->out, plural ? other : singular);
    }
}

static void add_words(phrasing *phrasing, size_t first, size_t last, char form)
{
    const nomina_word *words = phrasing->compound->words;
    if (form == '!')
        nm_buffer_add_string(phrasing->out, has_tag(&words[last], "PROPN") ? "" : "the ");
    else if (form != '=' && is_countable(phrasing, &words[last]))
        nm_buffer_add_string(phrasing->out,
                             strchr("aeiou", words[first].lemma.data[0]) ? "an " : "a ");
    for (size_t i = first; i <= last; i++) {
        nm_add_word_text(phrasing->out, words[i].plural ? words[i].text : words[i].lemma, ' ');
        nm_buffer_add_string(phrasing->out, i == last ? "" : words[i].joins_next ? "-" : " ");
    }
}

/* Says whether the phrase was taken apart. */
static bool add_phrase(phrasing *phrasing, size_t first, size_t last, char form)
{
    const nomina_link *link = nm_link_over(phrasing->compound, first, last);
    nomina_text connector = nm_text_of(link ? connector_of(phrasing, link) : NULL);
    if (!link || !connector.data) {
        add_words(phrasing, first, last, form);
        return false;
    }
    nm_buffer_add_string(phrasing->out,
                         add_phrase(phrasing, link->modifier + 1, last, form) ? ", " : " ");
    add_connector(phrasing, nm_text_slice(connector, 0, connector.length - 1),
                  phrasing->compound->words[last].plural);
    add_phrase(phrasing, first, link->modifier, connector.data[connector.length - 1]);
    return true;
}

static void paraphrase(const void *self, void *scratch, nm_analysis *analysis,
                       nomina_compound *compound)
{
    (void)scratch;
    add_phrase(&(phrasing){self, compound, nm_begin_text(analysis)}, 0, compound->word_count - 1,
               '=');
    compound->paraphrase = nm_keep_text(analysis);
}

static bool open_paraphraser(void *self, const nm_setup *setup, nomina_error *error)
{
    const nm_model *model = nm_wordnet_model(setup->shelf, error);
    return model && nm_wordnet_load(self, model, NM_WORDNET_NOUN, error);
}

const nm_stage nm_english_paraphraser = {
    .name = "paraphrase", .size = sizeof(nm_wordnet), .open = open_paraphraser, .run = paraphrase};
