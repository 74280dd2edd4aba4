#include "english/sentence.h"

const char *nm_tag_name(nm_tag tag)
{
    static const char *const names[NM_TAG_COUNT] = {
        "NOUN", "NOUN", "PROPN", "VERB", "VERB",  "VERB",  "ADJ",  "NUM",   "ADV",
        "AUX",  "ADP",  "DET",   "PRON", "CCONJ", "SCONJ", "PART", "PUNCT", "X"};
    return names[tag];
}

nm_tag nm_tag_named(nomina_text name)
{
    nm_tag tag = 0;
    while (tag < NM_TAG_OTHER && !nm_text_equal_ignoring_case(name, nm_text_of(nm_tag_name(tag))))
        tag++;
    return tag;
}

/* The names after the first are those of spaCy's English models. */
static const char *const dependencies[NM_FUNCTION_COUNT] = {
    [NM_FUNCTION_OTHER] =
        "nmod:unmarked|nmod:npmod|nmod:tmod|nmod:desc|obl:unmarked|obl:npmod|obl:tmod",
    [NM_FUNCTION_SUBJECT] = "nsubj",
    [NM_FUNCTION_PASSIVE_SUBJECT] = "nsubj:pass|nsubjpass",
    [NM_FUNCTION_OBJECT] = "obj|dobj",
    [NM_FUNCTION_INDIRECT_OBJECT] = "iobj|dative",
    [NM_FUNCTION_OBLIQUE] = "obl",
    [NM_FUNCTION_AGENT] = "obl:agent",
    [NM_FUNCTION_NOUN_MODIFIER] = "nmod",
    [NM_FUNCTION_POSSESSOR] = "nmod:poss|poss",
    [NM_FUNCTION_CONJUNCT] = "conj",
    [NM_FUNCTION_APPOSITION] = "appos",
    [NM_FUNCTION_COMPOUND] = "compound",
    [NM_FUNCTION_FLAT] = "flat",
    [NM_FUNCTION_ADJECTIVAL] = "amod|nummod",
    [NM_FUNCTION_CASE] = "case",
    [NM_FUNCTION_AUXILIARY] = "aux",
    [NM_FUNCTION_PASSIVE_AUXILIARY] = "aux:pass|auxpass",
    [NM_FUNCTION_COPULA] = "cop",
    [NM_FUNCTION_MARKER] = "mark",
    [NM_FUNCTION_VERB_PARTICLE] = "compound:prt|prt",
    [NM_FUNCTION_ROOT] = "root",
    [NM_FUNCTION_COMPLEMENT_CLAUSE] = "ccomp",
    [NM_FUNCTION_OPEN_COMPLEMENT] = "xcomp",
    [NM_FUNCTION_ADVERBIAL_CLAUSE] = "advcl",
    [NM_FUNCTION_NOUN_CLAUSE] = "acl",
    [NM_FUNCTION_RELATIVE_CLAUSE] = "acl:relcl|relcl",
};

nm_function nm_function_named(nomina_text dependency)
{
    for (nm_function function = 0; function < NM_FUNCTION_COUNT; function++)
        if (nm_text_among(dependency, dependencies[function]))
            return function;
    nomina_text subtype = dependency, type;
    return nm_text_next_field(&subtype, ':', &type) && subtype.data ? nm_function_named(type)
                                                                    : NM_FUNCTION_OTHER;
}
