#include "descent/word_terms.h"

#include "english/abbreviations.h"
#include "taxonomy/terms.h"

uint32_t nm_final_term(const nm_taxonomy *taxonomy, nomina_text phrase, nm_buffer *scratch)
{
    enum { LONGEST_TERM = 256 };
    uint32_t term = NM_NONE;
    for (size_t start = phrase.length - NM_MIN(phrase.length, (size_t)LONGEST_TERM);
         term == NM_NONE && start < phrase.length; start++)
        if (start == 0 || nm_is_space(phrase.data[start - 1]))
            term = nm_listed_word(taxonomy, nm_text_slice(phrase, start, phrase.length), scratch);
    return term;
}

/* The start of the word one space before `at`, or `at` if there is none. */
static size_t previous_word(nomina_text text, size_t at)
{
    if (at < 2 || !nm_is_space(text.data[at - 1]) || !nm_is_letter(text.data[at - 2]))
        return at;
    size_t start = at - 2;
    while (start && (nm_is_letter(text.data[start - 1]) || text.data[start - 1] == '-'))
        start--;
    return start;
}

static uint32_t term_reaching_back(const nm_taxonomy *taxonomy, nm_analysis *analysis,
                                   const nomina_word *word)
{
    nomina_text text = analysis->passage->text;
    size_t one = previous_word(text, word->start), two = previous_word(text, one);
    uint32_t term = NM_NONE;
    if (two < one)
        term = nm_listed_word(taxonomy, nm_text_slice(text, two, word->end), &analysis->text);
    if (term == NM_NONE && one < word->start)
        term = nm_listed_word(taxonomy, nm_text_slice(text, one, word->end), &analysis->text);
    return term;
}

uint32_t nm_term_of_word(const nm_taxonomy *taxonomy, nm_analysis *analysis,
                         const nomina_compound *compound, size_t index)
{
    const nomina_word *word = &compound->words[index];
    nomina_text expansion = nm_expansion_of(word);
    if (expansion.data)
        return nm_final_term(taxonomy, expansion, &analysis->text);
    uint32_t term = index == 0 ? term_reaching_back(taxonomy, analysis, word) : NM_NONE;
    if (term == NM_NONE)
        term = nm_final_term(taxonomy, word->text, &analysis->text);
    if (term == NM_NONE && !nm_text_equal(word->lemma, word->text))
        term = nm_listed_word(taxonomy, word->lemma, &analysis->text);
    return term;
}

static bool is_term(const nm_taxonomy *taxonomy, nm_analysis *analysis,
                    const nomina_compound *compound, size_t first, size_t last)
{
    const nomina_word *words = compound->words;
    bool whole = last - first + 1 == compound->word_count;
    return !whole && !(first && words[first - 1].joins_next) && !words[last].joins_next &&
           nm_listed_word(
               taxonomy,
               nm_text_slice(analysis->passage->text, words[first].start, words[last].end),
               &analysis->text) != NM_NONE;
}

void nm_merge_terms(const nm_taxonomy *taxonomy, nm_analysis *analysis, nomina_compound *compound)
{
    enum { MOST_WORDS_IN_A_TERM = 8 };
    size_t count = compound->word_count;
    if (count < 3 || compound->links)
        return;
    /* By first word: the fewest terms from there on, and the last word of the first of them. */
    size_t fewest[NOMINA_MOST_WORDS + 1], last_of[NOMINA_MOST_WORDS];
    fewest[count] = 0;
    for (size_t first = count; first--;) {
        last_of[first] = first;
        for (size_t last = first + 1; last < NM_MIN(count, first + MOST_WORDS_IN_A_TERM); last++)
            if (fewest[last + 1] <= fewest[last_of[first] + 1] &&
                is_term(taxonomy, analysis, compound, first, last))
                last_of[first] = last;
        fewest[first] = fewest[last_of[first] + 1] + 1;
    }
    for (size_t first = 0, merged = 0; first < count; first = last_of[first] + 1, merged++)
        if (last_of[first] > first)
            nm_merge_words(analysis, compound, merged, merged + last_of[first] - first);
}
