/* What a single letter tells: the code of a noun that ends in it, and how a Hanja is read. */
#include "base/map.h"
#include "training.h"

enum { ENDING_DEPTH = 3, SHORTEST_DERIVED = 3, LEAST_ENDING_VOTES = 3 };

typedef struct election {
    nm_map votes;
    uint16_t winners[NM_KO_COMMON_HANJA], most[NM_KO_COMMON_HANJA];
} election;

static bool vote(election *poll, uint32_t letter, uint32_t candidate, unsigned least)
{
    uint64_t *votes = nm_map_put(&poll->votes, nm_pair_key(letter, candidate));
    if (votes && ++*votes > poll->most[letter] && *votes >= least) {
        poll->most[letter] = (uint16_t)*votes;
        poll->winners[letter] = (uint16_t)candidate;
    }
    return votes;
}

static bool vote_on_readings(election *poll, const nm_ko_letters *headword,
                             const nm_ko_letters *origin)
{
    for (size_t i = 0; origin->count == headword->count && i < origin->count; i++) {
        uint32_t hanja = origin->items[i].key - NM_KO_FIRST_HANJA;
        if (hanja < NM_KO_COMMON_HANJA && !vote(poll, hanja, headword->items[i].key, 1))
            return false;
    }
    return true;
}

bool save_syllables(const training *made, nm_model_writer *writer)
{
    election *endings = calloc(2, sizeof *endings);
    if (!endings)
        return false;
    election *readings = endings + 1;
    nm_ko_letters headword = {0}, origin = {0};
    bool ok = true;
    memset(endings->winners, 0xFF, sizeof endings->winners);
    for (uint32_t index = 0; ok && index < made->book.entries.count; index++) {
        const entry *word = &made->book.entries.items[index];
        uint32_t ending = nm_ko_last_letter(word->headword) - NM_KO_FIRST_SYLLABLE;
        ok = nm_ko_letters_read(&headword, word->headword) &&
             nm_ko_letters_read(&origin, word->origin) &&
             vote_on_readings(readings, &headword, &origin);
        if (ok && word->pos == NOUN && word->id.length && headword.count >= SHORTEST_DERIVED &&
            ending < NM_KO_SYLLABLES)
            ok = vote(endings, ending,
                      ancestor_at(&made->codes, made->codes.code_of[index], ENDING_DEPTH),
                      LEAST_ENDING_VOTES);
    }
    nm_model_add(writer, endings->winners, NM_KO_SYLLABLES * sizeof(uint16_t), "ending_codes");
    nm_model_add(writer, readings->winners, sizeof readings->winners, "hanja_readings");
    nm_ko_letters_free(&headword);
    nm_ko_letters_free(&origin);
    nm_map_free(&endings->votes);
    nm_map_free(&readings->votes);
    free(endings);
    return ok;
}
