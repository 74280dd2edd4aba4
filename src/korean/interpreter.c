#include "bracket/tree.h"
#include "korean/senses.h"
#include "korean/stages.h"
#include "korean/wording.h"

typedef struct interpreter {
    const nm_ko_knowledge *known;
    nm_ko_method method;
} interpreter;

typedef struct scratch {
    nm_ko_letters letters;
    nm_ko_noun nouns[NOMINA_MOST_WORDS];
    nm_ko_sentence sentence;
} scratch;

static bool open_interpreter(void *state, const nm_setup *setup, nomina_error *error)
{
    static const char *const NAMES[NM_KO_METHODS] = {"profiles", "base",     "cca",
                                                     "cpa",      "base+cca", "base+cca+cpa"};
    interpreter *self = state;
    const char *name = setup->options->method;
    self->known = setup->finder;
    while (name && self->method < NM_KO_METHODS &&
           !nm_text_among(nm_text_of(name), NAMES[self->method]))
        self->method++;
    return self->method < NM_KO_METHODS ||
           nm_fail(error, NOMINA_BAD_OPTION,
                   "unknown method \"%s\" for Korean; choose among profiles, base, cca, cpa, "
                   "base+cca, base+cca+cpa",
                   name);
}

static void free_scratch(void *state) { nm_ko_letters_free(&((scratch *)state)->letters); }

/* The word in NFC. */
static nomina_text composed(scratch *work, nm_analysis *analysis, const nomina_word *word)
{
    if (nm_text_equal(word->text, word->lemma))
        return word->text;
    analysis->arena.failed |= !nm_ko_letters_read(&work->letters, word->text);
    return nm_arena_copy(&analysis->arena, nm_buffer_text(&work->letters.composed));
}

static nomina_text absent_if_empty(nomina_text text) { return text.length ? text : NM_NO_TEXT; }

static nomina_sense sense_of(const nm_ko_lexicon *lexicon, const nm_ko_reading *reading)
{
    const nm_ko_entry *entry = nm_ko_entry_of(lexicon, reading);
    if (reading->added)
        return (nomina_sense){reading->added->id, reading->added->gloss};
    if (!entry || !(entry->flags & NM_KO_IN_DICTIONARY))
        return (nomina_sense){NM_NO_TEXT, NM_NO_TEXT};
    return (nomina_sense){nm_strings_get(&lexicon->taxonomy.names, reading->concept),
                          entry->profile == NM_NONE ? NM_NO_TEXT
                                                    : absent_if_empty(nm_strings_get(
                                                          &lexicon->glosses, reading->concept))};
}

/* Every reading with its score, the best first. */
static void list_readings(nm_analysis *analysis, nomina_word *word, const nm_ko_lexicon *lexicon,
                          const nm_ko_noun *noun)
{
    double scores[NM_MOST_SENSES];
    for (uint32_t s = 0; s < noun->reading_count; s++)
        scores[s] = noun->readings[s].score;
    for (uint32_t listed = 0; listed < noun->reading_count; listed++) {
        uint32_t best = nm_sense_best(scores, noun->reading_count);
        nomina_sense sense = sense_of(lexicon, &noun->readings[best]);
        nm_buffer *label = nm_begin_text(analysis);
        nm_buffer_add(label, sense.id);
        nm_buffer_add_string(label, sense.gloss.length ? " " : "");
        nm_buffer_add(label, sense.gloss);
        nm_add_note(analysis, &word->details, "readings[]", nm_keep_text(analysis), scores[best]);
        scores[best] = -1;
    }
}

static void describe_word(nm_analysis *analysis, nomina_word *word, const nm_ko_lexicon *lexicon,
                          const nm_ko_noun *noun)
{
    const nm_ko_reading *reading = nm_ko_chosen(noun);
    const nm_ko_entry *entry = nm_ko_entry_of(lexicon, reading);
    nomina_text origin = nm_strings_get(&lexicon->origins, entry ? entry->profile : NM_NONE);
    word->lemma = noun->lemma;
    word->pos = noun->is_name ? "PROPN" : "NOUN";
    word->sense = sense_of(lexicon, reading);
    if (reading->code != NM_NONE)
        nm_add_note(analysis, &word->details, "code",
                    nm_strings_get(&lexicon->taxonomy.names, reading->code), NAN);
    if (origin.length)
        nm_add_note(analysis, &word->details, "origin", origin, NAN);
    if (noun->reading_count > 1)
        list_readings(analysis, word, lexicon, noun);
}

static double is_tied(const void *sentence, size_t first, size_t modifier, size_t head)
{
    (void)first;
    return ((const nm_ko_sentence *)sentence)->parts[modifier].head == (int)head;
}

static void describe_verb(nm_analysis *analysis, nomina_link *link, const nm_ko_sentence *sentence,
                          int verb)
{
    nm_ko_add_verb(nm_begin_text(analysis), sentence, verb);
    link->verb = nm_keep_text(analysis);
    if (analysis->explain) {
        nm_ko_add_pattern(nm_begin_text(analysis), sentence, verb);
        nm_add_note(analysis, &link->evidence, "pattern", nm_keep_text(analysis),
                    nm_ko_matched_proportion(&sentence->parts[verb].match));
    }
}

static void describe_link(nm_analysis *analysis, nomina_link *link, const nm_ko_sentence *sentence)
{
    static const char *const RELATIONS[] = {[NM_KO_COMPLEMENT] = "COMPLEMENT",
                                            [NM_KO_THING] = "COMPLEMENT-CLAUSE",
                                            [NM_KO_CLAUSE] = "MODIFIER-CLAUSE",
                                            [NM_KO_MANNER] = "MANNER",
                                            [NM_KO_HAS_A] = "HAS-A",
                                            [NM_KO_IS_A] = "IS-A",
                                            [NM_KO_ATTRIBUTE] = "ATTRIBUTE"};
    const nm_ko_part *part = &sentence->parts[link->modifier];
    if (part->head != (int)link->head) /* the user's dictionary has fixed another tree */
        return;
    link->relation = nm_text_of(RELATIONS[part->tie]);
    nm_add_note(analysis, &link->details, "case", nm_text_of(nm_ko_case_name(part->marked)), NAN);
    nomina_text particle = nm_text_of(nm_ko_part_particle(sentence, (int)link->modifier));
    if (particle.length)
        nm_add_note(analysis, &link->details, "particle", particle, NAN);
    if (part->tie == NM_KO_CLAUSE)
        describe_verb(analysis, link, sentence, (int)link->modifier);
    if (part->tie != NM_KO_COMPLEMENT && part->tie != NM_KO_THING)
        return;
    describe_verb(analysis, link, sentence, part->head);
    link->role = part->marked == NM_KO_NOMINATIVE   ? NOMINA_SUBJECT
                 : part->marked == NM_KO_ACCUSATIVE ? NOMINA_OBJECT
                                                    : NOMINA_PREP_OBJECT;
}

static void interpret(const void *state, void *scratch_state, nm_analysis *analysis,
                      nomina_compound *compound)
{
    const interpreter *self = state;
    scratch *work = scratch_state;
    nm_ko_sentence *sentence = &work->sentence;
    sentence->known = self->known;
    sentence->nouns = work->nouns;
    sentence->count = (int)compound->word_count;
    for (size_t i = 0; i < compound->word_count; i++) {
        const nomina_word *word = &compound->words[i];
        nm_ko_noun_look_up(&work->nouns[i], self->known, word->lemma,
                           composed(work, analysis, word), !strcmp(word->pos, "PROPN"));
        if (i)
            nm_ko_spot_surname(&work->nouns[i - 1], &work->nouns[i], &self->known->lexicon);
    }
    if (analysis->arena.failed)
        return;
    nm_ko_choose_senses(sentence, work->nouns, self->method, !analysis->given);
    for (size_t i = 0; i < compound->word_count; i++)
        describe_word(analysis, &compound->words[i], &self->known->lexicon, &work->nouns[i]);
    nm_set_best_tree(analysis, compound, is_tied, sentence);
    for (size_t i = 0; i < compound->link_count; i++)
        describe_link(analysis, &compound->links[i], sentence);
    nm_ko_add_sentence(nm_begin_text(analysis), sentence);
    compound->paraphrase = nm_keep_text(analysis);
}

const nm_stage nm_korean_interpreter = {
    .name = "korean senses",
    .size = sizeof(interpreter),
    .scratch_size = sizeof(scratch),
    .open = open_interpreter,
    .free_scratch = free_scratch,
    .run = interpret,
};
