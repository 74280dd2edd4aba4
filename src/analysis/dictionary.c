#include "analysis/dictionary.h"

#include "analysis/user_terms.h"

static bool open_dictionary(void *self, const nm_setup *setup, nomina_error *error)
{
    return nm_user_terms_read(self, setup->options->dictionary, setup->options->encoding, error);
}

static void close_dictionary(void *self) { nm_user_terms_free(self); }

/* From the left, the longest first. */
static void keep_whole(const nm_user_terms *terms, nm_analysis *analysis, nomina_compound *compound)
{
    for (size_t first = 0; first + 1 < compound->word_count; first++)
        for (size_t last = compound->word_count - 1; last > first; last--) {
            const nm_user_term *term = nm_user_terms_find(terms, analysis, compound, first, last);
            if (term && term->whole) {
                nm_merge_words(analysis, compound, first, last);
                break;
            }
        }
}

/* A term with a bracketing or a relation is a unit of the tree wherever it occurs. */
static void fix_groups(const nm_user_terms *terms, nm_analysis *analysis, nomina_compound *compound)
{
    for (size_t first = 0; first + 1 < compound->word_count; first++)
        for (size_t last = first + 1; last < compound->word_count; last++) {
            const nm_user_term *term = nm_user_terms_find(terms, analysis, compound, first, last);
            if (!term || !(term->groups || term->relation.data))
                continue;
            compound->words[first].groups |= 1U << last;
            for (size_t i = first; term->groups && i <= last; i++)
                compound->words[i].groups |= term->groups[i - first] << first;
        }
}

static void apply_terms(const void *self, void *scratch, nm_analysis *analysis,
                        nomina_compound *compound)
{
    (void)scratch;
    const nm_user_term *term =
        nm_user_terms_find(self, analysis, compound, 0, compound->word_count - 1);
    if (term && term->ignored) {
        compound->word_count = 0;
        nm_add_note(analysis, &compound->details, "ignored", NM_TEXT("by the dictionary"), NAN);
        return;
    }
    keep_whole(self, analysis, compound);
    fix_groups(self, analysis, compound);
}

static void apply_relations(const void *self, void *scratch, nm_analysis *analysis,
                            nomina_compound *compound)
{
    (void)scratch;
    for (nomina_link *link = compound->links; link < compound->links + compound->link_count;
         link++) {
        const nm_user_term *term =
            nm_user_terms_find(self, analysis, compound, link->first, link->head);
        if (!term || !term->relation.data)
            continue;
        *link =
            (nomina_link){link->first, link->modifier, link->head, term->relation, .confidence = 1};
        nm_add_note(analysis, &link->details, "source", NM_TEXT("dictionary"), NAN);
    }
}

const nm_stage nm_dictionary_terms_stage = {.name = "dictionary terms",
                                            .size = sizeof(nm_user_terms),
                                            .open = open_dictionary,
                                            .close = close_dictionary,
                                            .run = apply_terms};
const nm_stage nm_dictionary_relations_stage = {.name = "dictionary relations",
                                                .size = sizeof(nm_user_terms),
                                                .open = open_dictionary,
                                                .close = close_dictionary,
                                                .run = apply_relations};
