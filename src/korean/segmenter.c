#include "korean/segmenter.h"

#include "base/simd.h"

enum { LONGEST_WORD = 8, MARGIN = 2, DECISIVE = 1 << 16 };

/* The longest words of the lexicon that start at a letter, end before it and run through it, each
 * as its length and class. */
typedef struct matches {
    uint32_t starting, ending, covering;
    uint32_t whole_prefix; /* the class of all that comes before the letter */
} matches;

static uint32_t class_of(const nm_ko_segmenter *segmenter, nomina_text text)
{
    uint32_t word = nm_strings_find(segmenter->words, text);
    return word == NM_NONE ? 0 : segmenter->word_classes[word];
}

static void match_words(matches *found, const nm_ko_segmenter *segmenter,
                        const nm_ko_letters *letters, size_t first, size_t length)
{
    memset(found, 0, (length + 1) * sizeof *found);
    for (size_t start = 0; start < length; start++) {
        for (size_t end = start + 1; end <= NM_MIN(length, start + LONGEST_WORD); end++) {
            if (letters->items[first + end - 1].script != NM_KO_HANGUL)
                break;
            if (end - start == 1) /* a syllable's own features say as much */
                continue;
            uint32_t class =
                class_of(segmenter, nm_ko_letters_text(letters, first + start, first + end));
            if (!class)
                continue;
            uint32_t match = (uint32_t)(end - start) << 8 | class;
            found[start].starting = match;
            found[end].ending = NM_MAX(found[end].ending, match);
            if (start == 0)
                found[end].whole_prefix = class;
            for (size_t inside = start + 1; inside < end; inside++) {
                uint32_t place =
                    (uint32_t)(inside - start) << 2 | (start == 0) << 1 | (end == length);
                found[inside].covering = NM_MAX(found[inside].covering, match << 8 | place);
            }
        }
    }
}

static inline uint64_t join(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

static inline uint64_t join3(uint64_t a, uint64_t b, uint64_t c) { return a << 42 ^ b << 21 ^ c; }

/* The last letter of the eojeol before, and the first two of the one after. */
static void neighbours(const nm_ko_letters *letters, size_t first, size_t end, uint64_t *before,
                       uint64_t *after)
{
    const nm_ko_letter *next = &letters->items[end];
    *before = first && !letters->items[first].after_break ? letters->items[first - 1].key : 0;
    *after = next->after_break ? 0 : join3(0, next->key, next[1].after_space ? 0 : next[1].key);
}

void nm_ko_lattice_describe(nm_ko_lattice *lattice, const nm_ko_segmenter *segmenter,
                            const nm_ko_letters *letters, size_t first)
{
    const nm_ko_letter *letter = &letters->items[first];
    uint64_t padded[NM_KO_LONGEST_EOJEOL + 2 * MARGIN], rest[NM_KO_LONGEST_EOJEOL + 1];
    uint64_t *keys = padded + MARGIN, before, after, prefix = 0;
    matches found[NM_KO_LONGEST_EOJEOL + 1];
    size_t length = 0;
    do
        keys[length] = letter[length].key;
    while (++length < NM_KO_LONGEST_EOJEOL && !letter[length].after_space);
    keys[-2] = keys[-1] = keys[length] = keys[length + 1] = rest[length] = ' ';
    for (size_t i = length; i-- > 0;)
        rest[i] = join(rest[i + 1], keys[i]);
    match_words(found, segmenter, letters, first, length);
    neighbours(letters, first, first + length, &before, &after);

    lattice->length = length;
    for (size_t i = 0; i < length; i++) {
        const uint64_t *key = keys + i;
        const matches *here = &found[i];
        uint64_t left = NM_MIN(length - i, 4), place = NM_MIN(i, 4) << 3 | left;
        prefix = join(prefix, key[0]);
        const uint64_t features[NM_KO_FEATURES] = {
            join3(key[0], i == 0, left == 1),
            join3(0, key[-1], key[0]),
            join3(0, key[0], key[1]),
            join3(key[-2], key[-1], key[0]),
            join3(key[-1], key[0], key[1]),
            join3(key[0], key[1], key[2]),
            prefix,
            rest[i],
            join(rest[0], i),
            join3(here->starting, here->ending, here->covering >> 16),
            join3(0, here->covering, 0) << 8 | place,
            join3(here->starting, here->whole_prefix, place),
            join3(key[0], here->ending, (here->starting != 0) << 1 | (here->covering != 0)),
            left <= 2 ? join(after, left == 1 ? key[0] : 0) : place,
            i < 2 ? join3(before, i, length == 1 ? key[0] : left) : join3(1, key[-1], left),
        };
        for (size_t f = 0; f < NM_KO_FEATURES; f++) {
            uint64_t hash = (features[f] + f * 0xD6E8FEB86659FD93) * 0x9E3779B97F4A7C15;
            lattice->features[i][f] = (uint32_t)((hash >> 32) * NM_KO_FEATURE_ROWS >> 32);
        }
    }
}

/* Viterbi. The low bits of a path's score carry the tag before, so that one maximum finds both. */
NM_VECTORISED void nm_ko_lattice_decode(nm_ko_lattice *lattice)
{
    int32_t paths[NM_KO_LONGEST_EOJEOL][NM_KO_TAGS];
    size_t last = lattice->length - 1;
    for (int tag = 0; tag < NM_KO_TAGS; tag++)
        paths[0][tag] = lattice->scores[0][tag] * NM_KO_TAGS;
    for (size_t i = 1; i <= last; i++) {
        int32_t best[NM_KO_TAGS];
        for (int tag = 0; tag < NM_KO_TAGS; tag++)
            best[tag] = INT32_MIN;
        for (int from = 0; from < NM_KO_TAGS; from++) {
            int32_t path = (paths[i - 1][from] & -NM_KO_TAGS) | from;
            for (int tag = 0; tag < NM_KO_TAGS; tag++)
                best[tag] = NM_MAX(best[tag], path + lattice->transitions[from][tag] * NM_KO_TAGS);
        }
        for (int tag = 0; tag < NM_KO_TAGS; tag++)
            paths[i][tag] = best[tag] + lattice->scores[i][tag] * NM_KO_TAGS;
    }
    int best = 0;
    for (int tag = 1; tag < NM_KO_TAGS; tag++)
        if (paths[last][tag] > paths[last][best])
            best = tag;
    for (size_t i = lattice->length; i-- > 0; best = paths[i][best] & (NM_KO_TAGS - 1))
        lattice->tags[i] = (uint8_t)best;
}

NM_VECTORISED static void add_weights(nm_ko_lattice *lattice, const int8_t *weights)
{
    for (size_t i = 0; i < lattice->length; i++) {
        int16_t sums[NM_KO_TAGS] = {0};
        for (size_t f = 0; f < NM_KO_FEATURES; f++) {
            const int8_t *row = weights + (size_t)lattice->features[i][f] * NM_KO_TAGS;
            for (int tag = 0; tag < NM_KO_TAGS; tag++)
                sums[tag] = (int16_t)(sums[tag] + row[tag]);
        }
        for (int tag = 0; tag < NM_KO_TAGS; tag++)
            lattice->scores[i][tag] = sums[tag];
    }
}

/* Makes one noun of each user's noun of two letters or more, the leftmost and longest first. */
static void favour_user_nouns(nm_ko_lattice *lattice, const nm_strings *nouns,
                              const nm_ko_letters *letters, size_t first)
{
    for (size_t start = 0, end; start < lattice->length; start = end) {
        end = lattice->length;
        while (end > start + 1 &&
               nm_strings_find(nouns, nm_ko_letters_text(letters, first + start, first + end)) ==
                   NM_NONE)
            end--;
        if (end == start + 1)
            continue;
        for (size_t i = start; i < end; i++)
            lattice->scores[i][i == start ? NM_KO_NOUN : NM_KO_NOUN_INSIDE] += DECISIVE;
        if (end < lattice->length) {
            lattice->scores[end][NM_KO_NOUN_INSIDE] -= DECISIVE;
            lattice->scores[end][NM_KO_NAME_INSIDE] -= DECISIVE;
        }
    }
}

/* A compound may still have a particle. */
static void allow_nouns_only(nm_ko_lattice *lattice, const nm_ko_letter *letters)
{
    for (size_t i = 0; i < lattice->length; i++) {
        if (letters[i].script == NM_KO_SYMBOL)
            continue;
        lattice->scores[i][NM_KO_OTHER] -= DECISIVE;
        for (int tag = i == 0 ? NM_KO_PARTICLE : NM_KO_COPULA; tag < NM_KO_TAGS; tag++)
            lattice->scores[i][tag] -= DECISIVE;
    }
}

void nm_ko_segment(const nm_ko_segmenter *segmenter, nm_ko_letters *letters, bool nouns_only)
{
    nm_ko_lattice lattice;
    const int8_t *transitions = segmenter->weights + (size_t)NM_KO_FEATURE_ROWS * NM_KO_TAGS;
    for (int from = 0; from < NM_KO_TAGS; from++)
        for (int tag = 0; tag < NM_KO_TAGS; tag++)
            lattice.transitions[from][tag] = (int32_t)transitions[from * NM_KO_TAGS + tag];
    for (size_t first = 0; first < letters->count; first += lattice.length) {
        nm_ko_lattice_describe(&lattice, segmenter, letters, first);
        add_weights(&lattice, segmenter->weights);
        if (segmenter->user_nouns)
            favour_user_nouns(&lattice, segmenter->user_nouns, letters, first);
        if (nouns_only)
            allow_nouns_only(&lattice, &letters->items[first]);
        nm_ko_lattice_decode(&lattice);
        for (size_t i = 0; i < lattice.length; i++)
            letters->items[first + i].tag = lattice.tags[i];
    }
}
