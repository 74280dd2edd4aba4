#include "taxonomy/terms.h"

typedef struct plural_ending {
    nomina_text plural;
    const char *singular;
    size_t shortest_stem;
} plural_ending;

#define ENDING(plural, singular, shortest_stem)                                                    \
    {                                                                                              \
        {plural, sizeof(plural) - 1}, singular, shortest_stem                                      \
    }

/* A bare "-es" is not among them: it would make rats of rates. */
static const plural_ending endings[] = {ENDING("s", "", 3),
                                        ENDING("ies", "y", 2),
                                        ENDING("ses", "s", 2),
                                        ENDING("xes", "x", 2),
                                        ENDING("ches", "ch", 1),
                                        ENDING("shes", "sh", 1),
                                        ENDING("oes", "o", 3),
                                        ENDING("ves", "f", 2),
                                        ENDING("ives", "ife", 1),
                                        ENDING("ses", "sis", 2),
                                        ENDING("ices", "ex", 2),
                                        ENDING("ices", "ix", 2),
                                        ENDING("nges", "nx", 2),
                                        ENDING("itides", "itis", 2),
                                        ENDING("ae", "a", 3),
                                        ENDING("i", "us", 4),
                                        ENDING("omata", "oma", 2),
                                        ENDING("ina", "en", 3),
                                        ENDING("a", "um", 2),
                                        ENDING("ia", "ion", 4),
                                        ENDING("men", "man", 0),
                                        ENDING("mice", "mouse", 0),
                                        ENDING("feet", "foot", 0),
                                        ENDING("teeth", "tooth", 0),
                                        ENDING("children", "child", 0)};

/* Mass, virus and stenosis are not the plurals of anything. */
static bool only_looks_plural(nomina_text term)
{
    return nm_text_ends_with(term, "ss") || nm_text_ends_with(term, "us") ||
           nm_text_ends_with(term, "is");
}

bool nm_next_singular(nomina_text term, size_t *cursor, nm_buffer *singular)
{
    while (*cursor < NM_COUNT(endings)) {
        const plural_ending *ending = &endings[(*cursor)++];
        size_t stem = term.length - ending->plural.length;
        if (term.length >= ending->plural.length + ending->shortest_stem &&
            term.data[term.length - 1] == ending->plural.data[ending->plural.length - 1] &&
            nm_text_ends_with(term, ending->plural.data) && !only_looks_plural(term)) {
            nm_buffer_add(singular, nm_text_slice(term, 0, stem));
            nm_buffer_add_string(singular, ending->singular);
            return true;
        }
    }
    return false;
}

/* Each singular is written after the term, in room that the caller has reserved. */
static uint32_t word_in_any_number(const nm_taxonomy *taxonomy, nm_buffer *term)
{
    nomina_text listed = {term->data, term->length};
    uint32_t word = nm_strings_find(&taxonomy->words, listed);
    for (size_t cursor = 0; word == NM_NONE && nm_next_singular(listed, &cursor, term);) {
        word = nm_strings_find(&taxonomy->words,
                               nm_text_slice(nm_buffer_text(term), listed.length, term->length));
        term->length = listed.length;
    }
    return word;
}

uint32_t nm_listed_word(const nm_taxonomy *taxonomy, nomina_text term, nm_buffer *scratch)
{
    enum { MOST_GROWTH = 2 }; /* from plural to singular */
    nm_buffer_clear(scratch);
    nm_buffer_add_folded(scratch, term);
    if (!scratch->length || !nm_buffer_reserve(scratch, scratch->length + MOST_GROWTH))
        return NM_NONE;
    uint32_t word = word_in_any_number(taxonomy, scratch);
    if (word != NM_NONE || !memchr(scratch->data, '-', scratch->length))
        return word;
    for (size_t i = 0; i < scratch->length; i++)
        if (scratch->data[i] == '-')
            scratch->data[i] = ' ';
    return word_in_any_number(taxonomy, scratch);
}
