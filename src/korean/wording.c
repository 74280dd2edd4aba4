#include "korean/wording.h"

const char *nm_ko_part_particle(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_part *part = &sentence->parts[noun];
    nomina_text bearer = part->tie == NM_KO_THING ? NM_TEXT("것") : sentence->nouns[noun].spoken;
    return nm_ko_particle(part->tie == NM_KO_CLAUSE ? NM_KO_NO_CASE : part->marked,
                          nm_ko_final_of(bearer, sentence->known->lexicon.hanja_readings));
}

static void add_stem(nm_buffer *out, const nm_ko_sentence *sentence, int verb)
{
    nm_buffer_add(out, sentence->nouns[verb].lemma);
    nm_buffer_add_string(out, nm_ko_light_stem(sentence->parts[verb].match.pattern->form));
}

void nm_ko_add_verb(nm_buffer *out, const nm_ko_sentence *sentence, int verb)
{
    add_stem(out, sentence, verb);
    nm_buffer_add_string(out, "다");
}

static void add_part(nm_buffer *out, const nm_ko_sentence *sentence, int index)
{
    const nm_ko_part *part = &sentence->parts[index];
    const nm_ko_noun *noun = &sentence->nouns[index];
    if (!part->match.pattern) {
        nm_buffer_add(out, noun->spoken);
        nm_buffer_add_string(out, part->tie == NM_KO_UNTIED ? "이다" : "");
    } else if (part->tie == NM_KO_UNTIED) {
        nm_ko_add_verb(out, sentence, index);
    } else {
        nm_buffer_add(out, noun->lemma);
        nm_buffer_add_string(out, nm_ko_light_modifier(part->match.pattern->form));
        nm_buffer_add_string(out, part->tie == NM_KO_THING ? " 것" : "");
    }
    nm_buffer_add_string(out, nm_ko_part_particle(sentence, index));
}

void nm_ko_add_sentence(nm_buffer *out, const nm_ko_sentence *sentence)
{
    for (int index = 0; index < sentence->count; index++) {
        if (index)
            nm_buffer_add_char(out, ' ');
        add_part(out, sentence, index);
    }
}

/* An open slot is shown with its first restriction, which is its most usual. */
static void add_slot(nm_buffer *out, const nm_ko_sentence *sentence, const nm_ko_match *match,
                     unsigned index)
{
    const nm_slot *slot = nm_ko_slot(match, index);
    const nm_restriction *usual = match->patterns->restrictions + slot->first_restriction;
    uint32_t met = match->fillers[index].restriction;
    uint32_t code = met == NM_NONE && slot->restriction_count ? usual->concept : met;
    nm_buffer_format(out, " %c=%.*s!%s", 'A' + index,
                     NM_SHOW(nm_strings_get(&sentence->known->lexicon.taxonomy.names, code)),
                     nm_ko_particle(slot->marker, NM_KO_NO_FINAL));
}

void nm_ko_add_pattern(nm_buffer *out, const nm_ko_sentence *sentence, int verb)
{
    const nm_ko_match *match = &sentence->parts[verb].match;
    add_stem(out, sentence, verb);
    nm_buffer_format(out, "-%u:", match->pattern->number);
    for (unsigned slot = 0; slot < match->pattern->slot_count; slot++)
        add_slot(out, sentence, match, slot);
    nm_buffer_add_char(out, ' ');
    add_stem(out, sentence, verb);
    nm_buffer_format(out, "!다; matched %u of %u", match->matched, match->pattern->slot_count);
    for (unsigned slot = 0; slot < match->pattern->slot_count; slot++) {
        const struct nm_ko_filler *filler = &match->fillers[slot];
        if (filler->noun >= 0)
            nm_buffer_format(out, ", %c=%.*s%s", 'A' + slot,
                             NM_SHOW(sentence->nouns[filler->noun].lemma),
                             filler->restriction == NM_NONE ? " (outside the restriction)" : "");
    }
}
