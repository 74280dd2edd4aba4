#include "corpus/counts.h"

const char *nm_tuple_prefix(nm_tuple_kind kind)
{
    static const char *const prefixes[NM_TUPLE_KIND_COUNT] = {
        [NM_WORD_TAG] = "word-tag.",
        [NM_NOUN_NOUN] = "noun-noun.",
        [NM_NOUN_NOUN_NEXT] = "noun-noun-next.",
        [NM_ADJECTIVE_NOUN] = "adjective-noun.",
        [NM_HYPHENATED] = "hyphenated.",
        [NM_POSSESSIVE] = "possessive.",
        [NM_NOUN_FORM] = "noun-form.",
        [NM_COORDINATED] = "coordinated.",
        [NM_VERB_SUBJECT] = "verb-subject.",
        [NM_VERB_OBJECT] = "verb-object.",
        [NM_VERB_VOICE] = "verb-voice.",
        [NM_VERB_PREPOSITION_NOUN] = "verb-preposition-noun.",
        [NM_NOUN_PREPOSITION_NOUN] = "noun-preposition-noun.",
        [NM_SUBJECT_VERB_OBJECT] = "subject-verb-object.",
    };
    return prefixes[kind];
}

const nm_model *nm_counts_model(nm_shelf *shelf, const char *path, nomina_error *error)
{
    return path ? nm_shelf_named(shelf, path, NM_COUNTS_KIND, error)
                : nm_shelf_shipped(shelf, "english-counts", NM_COUNTS_KIND, error);
}

bool nm_counts_load_words(nm_strings *words, const nm_model *model, nomina_error *error)
{
    return nm_strings_load(words, model, "", "words", error);
}

bool nm_counts_load(nm_pairs *pairs, const nm_model *model, nm_tuple_kind kind, nomina_error *error)
{
    *pairs = (nm_pairs){0};
    return !nm_model_has(model, "%stotal", nm_tuple_prefix(kind)) ||
           nm_pairs_load(pairs, model, nm_tuple_prefix(kind), error);
}
