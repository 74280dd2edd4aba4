#include "role/role.h"

const char *const nm_prepositions[NM_PREPOSITIONS] = {"in",   "for",    "on",    "with", "to",
                                                      "at",   "from",   "about", "by",   "against",
                                                      "over", "during", "as"};

unsigned nm_preposition_number(nomina_text word)
{
    unsigned number = 0;
    while (number < NM_PREPOSITIONS && !nm_text_is(word, nm_prepositions[number]))
        number++;
    return number;
}
