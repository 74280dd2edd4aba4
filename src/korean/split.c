#include "korean/split.h"

#include "korean/particles.h"

static void tag_as_noun(nm_ko_letters *letters, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        letters->items[i].tag = i == first ? NM_KO_NOUN : NM_KO_NOUN_INSIDE;
}

/* Leaves no letter out of the words but for a case particle at the end. */
static void keep_tail(nm_ko_letters *letters, size_t first, size_t end)
{
    size_t tail = first;
    while (tail < end && letters->items[tail].tag != NM_KO_PARTICLE)
        tail++;
    if (nm_ko_case_of(nm_ko_letters_text(letters, tail, end)) > NM_KO_GENITIVE) {
        for (; tail < end; tail++)
            if (letters->items[tail].tag == NM_KO_PARTICLE)
                letters->items[tail].tag = NM_KO_NOUN_INSIDE;
    }
    for (size_t i = first; i < tail; i++) {
        nm_ko_letter *letter = &letters->items[i];
        bool is_suffix = letter->tag == NM_KO_SUFFIX || letter->tag == NM_KO_SUFFIX_INSIDE;
        bool starts_part =
            i == first || letter[-1].script == NM_KO_SYMBOL || letter[-1].tag == NM_KO_PREFIX;
        bool ends_part = i + 1 == tail || letter[1].script == NM_KO_SYMBOL;
        if ((is_suffix && starts_part) || (letter->tag == NM_KO_PREFIX && ends_part))
            letter->tag = NM_KO_NOUN_INSIDE;
    }
}

/* A listed noun stays whole, and so does a quantity, which in running text would be no word. */
static void keep_whole(const nm_ko_segmenter *segmenter, nm_ko_letters *letters, size_t first,
                       size_t end)
{
    while (first < end && letters->items[first].script == NM_KO_SYMBOL)
        first++;
    while (first < end && letters->items[end - 1].script == NM_KO_SYMBOL)
        end--;
    bool has_word = false, has_quantity = false;
    for (size_t i = first; i < end; i++) {
        has_word |= nm_ko_kind_started(&letters->items[i]) != NM_KO_OTHER;
        has_quantity |=
            letters->items[i].tag == NM_KO_NUMBER || letters->items[i].tag == NM_KO_BOUND_NOUN;
    }
    if (!has_word || has_quantity ||
        nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, end)))
        tag_as_noun(letters, first, end);
    else
        keep_tail(letters, first, end);
}

static nm_ko_word plain_word(uint32_t first, uint32_t end)
{
    return (nm_ko_word){first, first, end, end, end, NM_KO_NOUN, NM_KO_OTHER, first > 0};
}

/* What is given as a compound but taken for one noun (무료입장, 사과즙) is cut into two listed
 * ones, as evenly as can be. */
static bool cut_in_two(nm_ko_words *words, const nm_ko_segmenter *segmenter,
                       const nm_ko_letters *letters)
{
    uint32_t first = words->items[0].first, end = words->items[0].end, best = 0, shorter = 0;
    for (uint32_t cut = first + 1;
         cut < end && end - first > 2 && end - first <= NM_KO_LONGEST_EOJEOL; cut++) {
        if (NM_MIN(cut - first, end - cut) >= shorter &&
            nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, cut)) &&
            nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, cut, end))) {
            best = cut;
            shorter = NM_MIN(cut - first, end - cut);
        }
    }
    if (!best)
        return true;
    words->items[0] = plain_word(first, best);
    return nm_array_push(words, plain_word(best, end));
}

bool nm_ko_split_compound(nm_ko_words *words, const nm_ko_segmenter *segmenter,
                          nm_ko_letters *letters)
{
    nm_ko_segment(segmenter, letters, true);
    for (size_t first = 0, end; first < letters->count; first = end) {
        end = nm_ko_eojeol_end(letters, first);
        keep_whole(segmenter, letters, first, end);
    }
    return nm_ko_words_collect(words, segmenter, letters, true) &&
           (words->count != 1 || cut_in_two(words, segmenter, letters));
}
