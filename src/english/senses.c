#include "english/senses.h"

#include "english/sense_model.h"
#include "sense/scores.h"

static const char LEXICALISED[] = "lexicalised", LISTED[] = "listed", GLOSS[] = "gloss";

/* In tenths, how much likelier a sense of each lexicographer file is in a modifier and in a head
 * than elsewhere; tuned on SemCor. */
static const int8_t POSITION_BIAS[2][29] = {
    {0,  0,  0,  1,  0, 3, -1, 0, 2, -5, -1, -4, -2, -2, -1,
     -1, -5, -8, -2, 8, 3, 5,  4, 1, 5,  -3, 0,  6,  -2},
    {0, 0, 0, -10, 2, 5, 3, 2, 0, 0, -2, 3, 0, 0, 0, -6, 2, 1, 3, 3, -4, 0, 4, 6, 2, -6, 0, 0, -5}};

typedef struct stage {
    nm_sense_model model;
    bool wants_senses;
} stage;

typedef struct choosing {
    const nm_sense_model *model;
    nm_analysis *analysis;
    nomina_compound *compound;
    uint32_t words[NOMINA_MOST_WORDS]; /* in WordNet, or NM_NONE */
} choosing;

static bool open_senses(void *self, const nm_setup *setup, nomina_error *error)
{
    stage *stage = self;
    stage->wants_senses = nm_wants(setup->fields, NM_FIELD_SENSE);
    return nm_sense_model_open(&stage->model, setup->shelf, stage->wants_senses, error);
}

static nm_ids senses_of(const choosing *choosing, uint32_t word)
{
    return nm_lists_get(&choosing->model->nouns.taxonomy.senses, word);
}

static const uint8_t *capitals_of(const choosing *choosing, nm_ids senses)
{
    const nm_wordnet *nouns = &choosing->model->nouns;
    return nouns->capitalised + (senses.items - nouns->taxonomy.senses.items);
}

static bool is_capitalised(const nomina_word *word)
{
    return word->lemma.length && nm_is_upper(word->lemma.data[0]);
}

static uint32_t find_noun(const choosing *choosing, nomina_text folded)
{
    return nm_strings_find(&choosing->model->nouns.taxonomy.words, folded);
}

/* ---- Listed compounds ------------------------------------------------------------------------ */

/* The modifiers as they are written ("sales tax"), and the head as its lemma. */
static uint32_t find_listed(const choosing *choosing, const nomina_link *link)
{
    const nomina_word *words = choosing->compound->words;
    nm_buffer *key = nm_begin_text(choosing->analysis);
    for (size_t i = link->first; i < link->head; i++) {
        nm_buffer_add_folded(key, words[i].text);
        nm_buffer_add_char(key, ' ');
    }
    nm_buffer_add_folded(key, words[link->head].lemma);
    return find_noun(choosing, nm_buffer_text(key));
}

static void set_sense(const choosing *choosing, size_t index, uint32_t place)
{
    nm_ids senses = senses_of(choosing, choosing->words[index]);
    nomina_word *word = &choosing->compound->words[index];
    if (place < senses.count && !word->sense.id.data)
        word->sense = nm_sense_named(choosing->model, senses.items[place]);
}

static void note_listed(const choosing *choosing, nomina_link *link)
{
    enum { MOST_LISTED_WORDS = 5 };
    nomina_word *words = choosing->compound->words;
    uint32_t listed =
        link->head - link->first < MOST_LISTED_WORDS ? find_listed(choosing, link) : NM_NONE;
    if (listed == NM_NONE)
        return;
    const nm_sense_entry *entry = &choosing->model->entries[listed];
    nm_ids senses = senses_of(choosing, listed);
    /* A "white house" need not be the White House. */
    if (entry->whole >= senses.count || (capitals_of(choosing, senses)[entry->whole] &&
                                         !nm_is_upper(words[link->first].text.data[0])))
        return;
    nomina_sense sense = nm_sense_named(choosing->model, senses.items[entry->whole]);
    nm_add_note(choosing->analysis, &link->details, entry->is_opaque ? LEXICALISED : LISTED,
                sense.id, NAN);
    nm_add_note(choosing->analysis, &link->details, GLOSS, sense.gloss, NAN);
    for (size_t i = link->first; entry->is_opaque && i <= link->head; i++)
        words[i].sense = sense;
    if (link->first + 1 == link->head) {
        set_sense(choosing, link->modifier, entry->modifier);
        set_sense(choosing, link->head, entry->head);
    }
}

static nomina_text detail_of(const nomina_link *link, const char *name)
{
    for (size_t i = 0; i < link->details.count; i++)
        if (link->details.items[i].name == name)
            return link->details.items[i].text;
    return NM_NO_TEXT;
}

bool nm_is_listed(const nomina_link *link) { return detail_of(link, GLOSS).data; }

nomina_text nm_lexicalised_gloss(const nomina_link *link)
{
    bool fixed = detail_of(link, LEXICALISED).data || nm_text_is(link->relation, "LEXICALIZED");
    return fixed ? detail_of(link, GLOSS) : NM_NO_TEXT;
}

/* ---- Single nouns ---------------------------------------------------------------------------- */

static uint32_t find_unfolded(const choosing *choosing, nomina_text text)
{
    nm_buffer *key = nm_begin_text(choosing->analysis);
    nm_buffer_add_folded(key, text);
    return find_noun(choosing, nm_buffer_text(key));
}

/* A plural is a word of its own where it is often used as one: "savings", but not "years". */
static uint32_t find_word(const choosing *choosing, const nomina_word *word)
{
    if (!nm_text_among(nm_text_of(word->pos), "NOUN|PROPN|NUM"))
        return NM_NONE;
    const nm_wordnet *nouns = &choosing->model->nouns;
    uint32_t base = find_unfolded(choosing, word->lemma);
    uint32_t plural = word->plural ? find_unfolded(choosing, word->text) : NM_NONE;
    return plural != NM_NONE &&
                   3 * nm_wordnet_tag_count(nouns, plural) > nm_wordnet_tag_count(nouns, base)
               ? plural
               : base;
}

/* A capital picks the names among a word's senses, and its absence the others, where there are any.
 */
static nm_sense_word candidates_of(const choosing *choosing, size_t index, nm_ids senses)
{
    const nm_sense_model *model = choosing->model;
    const uint8_t *capitals = capitals_of(choosing, senses);
    uint32_t first_row = model->entries[choosing->words[index]].first_sense;
    bool capital = is_capitalised(&choosing->compound->words[index]);
    bool any_match = memchr(capitals, capital, senses.count);
    nm_sense_word word;
    word.count = NM_MIN(senses.count, (uint32_t)NM_MOST_SENSES);
    for (uint32_t s = 0; s < word.count; s++) {
        unsigned file = model->nouns.lexicographer_files[senses.items[s]];
        bool has_row = (size_t)first_row + s < model->row_count;
        double prior = has_row ? model->priors[first_row + s] : -(double)s;
        if (file < NM_COUNT(*POSITION_BIAS))
            prior += 0.1 * POSITION_BIAS[index + 1 == choosing->compound->word_count][file];
        word.concepts[s] = has_row ? first_row + s : NM_NONE;
        word.base[s] = any_match && capitals[s] != capital ? 0 : expf((float)prior);
    }
    return word;
}

/* Multiplies in P(partner | sense), but for a constant, for each word that it is linked to. */
static void weigh_partners(const choosing *choosing, size_t index, const nm_sense_word *word,
                           double *scores)
{
    const nm_sense_model *model = choosing->model;
    const nomina_compound *compound = choosing->compound;
    for (const nomina_link *link = compound->links; link < compound->links + compound->link_count;
         link++) {
        if (link->modifier != index && link->head != index)
            continue;
        uint32_t partner = choosing->words[link->modifier == index ? link->head : link->modifier];
        uint32_t context = partner == NM_NONE ? NM_NONE : model->entries[partner].context;
        for (uint32_t s = 0; context < model->row_count && s < word->count; s++)
            scores[s] *= expf((float)NM_CONTEXT_WEIGHT *
                              nm_vectors_cosine(&model->rows, word->concepts[s], context));
    }
}

static void explain(const choosing *choosing, nm_ids senses, double *scores, uint32_t count)
{
    nm_sense_normalise(scores, count);
    for (uint32_t s = 0; s < count; s++)
        if (scores[s] >= 0.01)
            nm_add_note(choosing->analysis, &choosing->compound->evidence, "sense",
                        nm_sense_named(choosing->model, senses.items[s]).id, scores[s]);
}

/* WordNet's Smiths are not the Smith of the text, nor is its apple the company. */
static bool is_unknown_name(const choosing *choosing, size_t index, nm_ids senses, uint32_t place)
{
    enum { PERSON_FILE = 18 };
    return strcmp(choosing->compound->words[index].pos, "PROPN") == 0 &&
           (!capitals_of(choosing, senses)[place] ||
            (senses.count > 2 &&
             choosing->model->nouns.lexicographer_files[senses.items[place]] == PERSON_FILE));
}

static void choose(const choosing *choosing, size_t index)
{
    nm_ids senses = senses_of(choosing, choosing->words[index]);
    uint32_t best = 0;
    if (senses.count > 1) {
        nm_sense_word word = candidates_of(choosing, index, senses);
        double scores[NM_MOST_SENSES];
        memcpy(scores, word.base, word.count * sizeof *scores);
        weigh_partners(choosing, index, &word, scores);
        best = nm_sense_best(scores, word.count);
        if (choosing->analysis->explain)
            explain(choosing, senses, scores, word.count);
    }
    if (senses.count && !is_unknown_name(choosing, index, senses, best))
        set_sense(choosing, index, best);
}

static void run(const void *self, void *scratch, nm_analysis *analysis, nomina_compound *compound)
{
    (void)scratch;
    const stage *stage = self;
    choosing choosing = {.model = &stage->model, .analysis = analysis, .compound = compound};
    for (size_t i = 0; i < compound->word_count; i++)
        choosing.words[i] =
            stage->wants_senses ? find_word(&choosing, &compound->words[i]) : NM_NONE;
    for (size_t i = 0; i < compound->link_count; i++)
        note_listed(&choosing, &compound->links[i]);
    for (size_t i = 0; i < compound->word_count; i++)
        if (!compound->words[i].sense.id.data)
            choose(&choosing, i);
    analysis->arena.failed |= analysis->text.failed;
}

const nm_stage nm_english_senses = {
    .name = "senses", .size = sizeof(stage), .open = open_senses, .run = run};
