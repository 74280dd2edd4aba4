/* Noun-verb pairs from WordNet's derivational links, their morphosemantic labels, and spelling. */
#include "io/files.h"
#include "io/table.h"
#include "parts.h"

/* WordNet's lexicographer files. */
enum { NOUN_ACT = 4, NOUN_COGNITION = 9, NOUN_COMMUNICATION = 10, NOUN_EVENT = 11 };
enum { NOUN_PERSON = 18, NOUN_PROCESS = 22 };

typedef struct lexicon {
    nm_root_builder *builder;
    const wordnet_parts *wordnet;
    nm_map kinds; /* (noun synset, verb) -> what the morphosemantic links say */
    nm_buffer folded;
} lexicon;

static uint32_t kind_named(nomina_text relation)
{
    static const char *const names[] = {"event", "agent",
                                        "instrument|by-means-of|uses|vehicle|material|body-part",
                                        "result|undergoer", "state|property"};
    for (size_t bit = 0; bit < NM_COUNT(names); bit++)
        if (nm_text_among(relation, names[bit]))
            return 1U << bit;
    return NM_NAMES_OTHER;
}

/* The columns of Stoyanova et al.'s table. */
enum { DIRECTION = 4, VERB, RELATION = 7, NOUN_SYNSET = 10 };

static bool read_links(void *context, nm_stream *stream, nomina_error *error)
{
    lexicon *lexicon = context;
    nm_table *table =
        nm_table_open(stream, &(nm_table_layout){.column_names = "v literal|n literal"}, error);
    nm_row row;
    bool ok = table;
    while (ok && (ok = nm_table_next(table, &row, error)) && row.count) {
        nomina_text synset = nm_row_cell(&row, NOUN_SYNSET); /* eng-30-13248928-n */
        uint64_t offset;
        if (synset.length != 17 || !nm_text_to_unsigned(nm_text_slice(synset, 7, 15), 10, &offset))
            continue;
        nm_buffer_clear(&lexicon->folded);
        nm_buffer_add_folded(&lexicon->folded, row.cells[VERB]);
        uint32_t verb = nm_strings_find(&lexicon->wordnet->verbs.taxonomy.words,
                                        nm_buffer_text(&lexicon->folded));
        if (verb == NM_NONE)
            continue;
        uint32_t noun = nm_wordnet_synset_at(&lexicon->wordnet->nouns, (uint32_t)offset);
        uint64_t *kinds = nm_map_put(&lexicon->kinds, nm_pair_key(noun, verb));
        if ((ok = kinds || nm_no_memory(error)))
            *kinds |= kind_named(row.cells[RELATION]) |
                      (nm_text_is(row.cells[DIRECTION], "ZeroV") ? NM_VERB_FROM_NOUN : 0);
    }
    nm_table_close(table);
    return ok;
}

static bool is_action(uint8_t file)
{
    return file == NOUN_ACT || file == NOUN_EVENT || file == NOUN_PROCESS;
}

static uint32_t kinds_of(const lexicon *lexicon, uint32_t synset, uint32_t verb)
{
    const uint64_t *labelled = nm_map_find(&lexicon->kinds, nm_pair_key(synset, verb));
    uint8_t file = lexicon->wordnet->nouns.lexicographer_files[synset];
    return labelled              ? (uint32_t)*labelled
           : is_action(file)     ? NM_NAMES_EVENT
           : file == NOUN_PERSON ? NM_NAMES_AGENT
                                 : NM_NAMES_OTHER;
}

/* Adds the verbs that one sense of a noun is linked to. Gives how many links it took. */
static size_t add_sense(lexicon *lexicon, uint32_t noun, uint32_t synset, float share)
{
    const wordnet_parts *wordnet = lexicon->wordnet;
    nomina_text word = nm_strings_get(&wordnet->nouns.taxonomy.words, noun);
    uint8_t file = wordnet->nouns.lexicographer_files[synset];
    nm_ids pointers = nm_lists_get(&wordnet->noun_pointers.of_synset, synset);
    uint32_t taken[64];
    size_t count = 0;
    for (uint32_t i = 0; i < pointers.count && count < NM_COUNT(taken); i++) {
        const nm_wordnet_pointer *link = &wordnet->noun_pointers.all[pointers.items[i]];
        if (link->symbol[0] != '+' || link->pos != NM_WORDNET_VERB || link->source_word != noun)
            continue;
        nomina_text verb = nm_strings_get(&wordnet->verbs.taxonomy.words, link->target_word);
        uint32_t kinds = kinds_of(lexicon, synset, link->target_word);
        if (nm_verb_extends_noun(verb, word)) {
            /* A "summary" is still a summarizing; a "hospital" is no hospitalizing. */
            if (!is_action(file) && file != NOUN_COMMUNICATION && file != NOUN_COGNITION &&
                !(kinds & NM_NAMES_AGENT))
                continue;
            kinds |= NM_VERB_FROM_NOUN;
        }
        bool repeated = false;
        for (size_t j = 0; j < count; j++)
            repeated |= taken[j] == link->target_word;
        taken[count++] = link->target_word;
        nm_root_entry *entry = nm_root_builder_add(lexicon->builder, word, verb);
        entry->share += repeated ? 0 : share;
        /* The kinds are those of the usual senses, where any of these is linked. */
        if (!entry->kinds || 4 * share >= entry->share)
            entry->kinds |= kinds;
        float uses = (float)nm_wordnet_tag_count(&wordnet->verbs, link->target_word);
        entry->rank = entry->share * (0.25F + uses / (uses + 5));
    }
    return count;
}

static bool is_wordnet_verb(const void *verbs, nomina_text word)
{
    return nm_strings_find(verbs, word) != NM_NONE;
}

static void add_unlinked(lexicon *lexicon, nomina_text noun, nomina_text verb, uint32_t kinds)
{
    nm_root_entry *entry = nm_root_builder_add(lexicon->builder, noun, verb);
    if (entry->kinds && kinds & NM_GUESSED)
        return;
    entry->kinds = kinds;
    if (!(kinds & NM_GUESSED))
        entry->share = entry->rank = 1;
}

/* "intake" is of "take in", and "rollback" of "roll back". */
static bool add_phrasal(lexicon *lexicon, nomina_text noun)
{
    const nm_strings *verbs = &lexicon->wordnet->verbs.taxonomy.words;
    nomina_text particles = NM_TEXT("back|down|in|off|out|over|through|up|away"), particle;
    while (nm_text_next_field(&particles, '|', &particle))
        for (int leading = 0; leading < 2 && noun.length > particle.length + 2; leading++) {
            size_t cut = leading ? particle.length : noun.length - particle.length;
            nomina_text halves[] = {nm_text_slice(noun, 0, cut),
                                    nm_text_slice(noun, cut, noun.length)};
            if (!nm_text_equal(halves[!leading], particle))
                continue;
            nm_buffer *verb = &lexicon->folded;
            nm_buffer_clear(verb);
            nm_buffer_format(verb, "%.*s %.*s", NM_SHOW(halves[leading]), NM_SHOW(particle));
            if (is_wordnet_verb(verbs, nm_buffer_text(verb))) {
                add_unlinked(lexicon, noun, nm_buffer_text(verb), NM_NAMES_EVENT | NM_GUESSED);
                return true;
            }
        }
    return false;
}

static void add_noun(lexicon *lexicon, uint32_t noun)
{
    const nm_wordnet *nouns = &lexicon->wordnet->nouns;
    const nm_strings *verbs = &lexicon->wordnet->verbs.taxonomy.words;
    nomina_text word = nm_strings_get(&nouns->taxonomy.words, noun);
    nm_ids senses = nm_lists_get(&nouns->taxonomy.senses, noun);
    const uint16_t *tag_counts = nouns->tag_counts + (senses.items - nouns->taxonomy.senses.items);
    float total = (float)(nm_wordnet_tag_count(nouns, noun) + senses.count);
    size_t links = 0;
    bool action = false;
    for (uint32_t i = 0; i < senses.count; i++) {
        uint8_t file = nouns->lexicographer_files[senses.items[i]];
        links += add_sense(lexicon, noun, senses.items[i], (float)(tag_counts[i] + 1) / total);
        action |= is_action(file) || file == NOUN_COMMUNICATION;
    }
    nm_root guess;
    if (is_wordnet_verb(verbs, word)) {
        add_unlinked(lexicon, word, word, NM_GUESSED | (action ? NM_NAMES_EVENT : NM_NAMES_OTHER));
    } else if (!links && !(action && add_phrasal(lexicon, word)) &&
               nm_root_by_suffix(word, is_wordnet_verb, verbs, &guess)) {
        if (action || !nm_text_ends_with(word, "ment"))
            add_unlinked(lexicon, word, nm_text_of(guess.verb), guess.derivation.kinds);
        else /* listed without a verb, so that "department" is not of "depart" */
            lexicon->builder->failed |= nm_intern(&lexicon->builder->nouns, word) == NM_NONE;
    }
}

/* Derivations that change the stem, which WordNet often leaves unlinked and no rule finds. */
static void add_irregular(lexicon *lexicon)
{
    static const struct {
        uint32_t kinds;
        const char *pairs;
    } lists[] = {
        {NM_NAMES_EVENT,
         "threat threaten|photography photograph|"
         "sale sell|resale resell|loss lose|choice choose|response respond|relief relieve|"
         "theft thieve|behavior behave|success succeed|service serve|proof prove|birth bear|"
         "flight fly|life live|sight see|advice advise|defense defend|offense offend|"
         "receipt receive|pursuit pursue|complaint complain|constraint constrain|"
         "restraint restrain|oversight oversee|assembly assemble|exam examine|inquiry inquire|"
         "trafficking traffic|outbreak break out|shortfall fall short|breath breathe|bath bathe|"
         "descent descend|ascent ascend|conquest conquer|laughter laugh|hatred hate|"
         "comparison compare|suspicion suspect|emphasis emphasize|ad advertise|"
         "advert advertise|application apply|marriage marry|carriage carry|prophecy prophesy"},
        {NM_NAMES_RESULT, "gift give|product produce|subsidy subsidize|knowledge know|song sing|"
                          "weight weigh|thought think|speech speak|shot shoot|loan lend"},
        {NM_NAMES_AGENT, "thief thieve|student study|critic criticize|president preside|"
                         "salesman sell|recipient receive|applicant apply|analyst analyze"},
    };
    for (size_t i = 0; i < NM_COUNT(lists); i++) {
        nomina_text rest = nm_text_of(lists[i].pairs), verb, noun;
        while (nm_text_next_field(&rest, '|', &verb) && nm_text_next_field(&verb, ' ', &noun))
            add_unlinked(lexicon, noun, verb, lists[i].kinds);
    }
}

bool add_derivations(nm_root_builder *builder, const wordnet_parts *wordnet,
                     const char *morphosemantic_path, nomina_error *error)
{
    lexicon lexicon = {.builder = builder, .wordnet = wordnet};
    const nm_strings *nouns = &wordnet->nouns.taxonomy.words,
                     *verbs = &wordnet->verbs.taxonomy.words;
    bool ok = nm_files_visit(morphosemantic_path, NULL, read_links, &lexicon, error);
    for (uint32_t verb = 0; ok && verb < verbs->count; verb++)
        builder->failed |= nm_intern(&builder->verbs, nm_strings_get(verbs, verb)) == NM_NONE;
    for (uint32_t noun = 0; ok && noun < nouns->count; noun++)
        if (!strchr(nm_strings_get(nouns, noun).data, ' '))
            add_noun(&lexicon, noun);
    if (ok)
        add_irregular(&lexicon);
    builder->failed |= lexicon.folded.failed;
    nm_map_free(&lexicon.kinds);
    nm_buffer_free(&lexicon.folded);
    return ok;
}
