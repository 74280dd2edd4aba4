#include "examples.h"

#include "io/files.h"
#include "io/table.h"

enum {
    SUBJECT = NM_ROLE_BIT(NM_AS_SUBJECT),
    OBJECT = NM_ROLE_BIT(NM_AS_OBJECT),
    OBLIQUE = NM_ROLE_BIT(NM_AS_PREP_OBJECT),
    NOTHING = NM_ROLE_BIT(NM_AS_NOTHING),
    UNDERGOER = NOTHING << 1 /* the object, or the subject if the verb is intransitive */
};

typedef struct meaning {
    const char *labels;
    unsigned roles;
} meaning;

static const meaning own_labels[] = {
    {"SUBJECT", SUBJECT}, {"OBJECT", OBJECT}, {"PREP_OBJECT", OBLIQUE}, {"NONE", NOTHING}, {0}};

static const meaning propbank_labels[] = {
    {"ARG0", SUBJECT},
    {"ARG1", UNDERGOER | OBLIQUE},
    {"ARG2", OBLIQUE | OBJECT | NOTHING},
    {"ARG3|ARG4|ARGM-TMP|ARGM-LOC|ARGM-MNR|ARGM-PRP|ARGM-CAU|ARGM-GOL|ARGM-DIR", OBLIQUE | NOTHING},
    {"ARGM-ADJ|NONE", NOTHING},
    {0}};

static const meaning tratz_labels[] = {
    {"SUBJECT", SUBJECT},
    {"OBJECTIVE", UNDERGOER | OBLIQUE},
    {"LOCATION|TIME-OF1|MEANS|JUSTIFICATION|MEASURE|USER_RECIPIENT|EMPLOYER|PURPOSE|"
     "PERFORM&ENGAGE_IN|TOPIC_OF_COGNITION&EMOTION",
     OBLIQUE | NOTHING},
    {"TOPIC|CREATE-PROVIDE-GENERATE-SELL|OBTAIN&ACCESS&SEEK|MITIGATE&OPPOSE|TOPIC_OF_EXPERT|"
     "ORGANIZE&SUPERVISE&AUTHORITY|RELATIONAL-NOUN-COMPLEMENT",
     OBJECT | OBLIQUE | NOTHING},
    {"OWNER-USER|CREATOR-PROVIDER-CAUSE_OF|EXPERIENCER-OF-EXPERIENCE", SUBJECT | OBLIQUE | NOTHING},
    {"SUBSTANCE-MATERIAL-INGREDIENT|EQUATIVE|WHOLE+PART_OR_MEMBER_OF|CONTAIN|ADJ-LIKE_NOUN|"
     "AMOUNT-OF|TIME-OF2|PARTIAL_ATTRIBUTE_TRANSFER|VARIETY&GENUS_OF",
     NOTHING},
    {0}};

typedef struct labelled {
    nomina_text modifier, head, label;
    nm_role_context context;
    origin origin;
    bool is_dev;
    nomina_text preposition;
} labelled;

static unsigned grammatical_roles(const example_set *set, const nm_candidate *candidate,
                                  unsigned roles, origin origin)
{
    if (roles & UNDERGOER) {
        double intransitive = nm_intransitive_share(set->evidence, candidate);
        bool names_agent = nm_role_by_suffix(candidate) == NM_AS_OBJECT;
        roles &= ~UNDERGOER;
        roles |= nm_is_intransitive(set->evidence, candidate) && !names_agent ? SUBJECT : 0;
        roles |= intransitive < 0.7 || names_agent ? OBJECT : 0;
        /* A verb that nearly always has an object leaves no doubt. */
        if (intransitive < 0.15)
            roles &= ~(unsigned)OBLIQUE;
    }
    /* PropBank also gives roles to the modifiers of "price", "issue" and "size". */
    nm_derivation derivation = candidate->roots.items[0].derivation;
    bool is_verbal = derivation.kinds & (NM_NAMES_EVENT | NM_NAMES_AGENT) && derivation.share > 128;
    return roles | (origin == PROPBANK && !is_verbal ? NOTHING : 0);
}

static bool add(example_set *set, const labelled *row, const meaning *meanings, nomina_error *error)
{
    const nm_role_sources *sources = set->evidence->sources;
    while (meanings->labels && !nm_text_among(row->label, meanings->labels))
        meanings++;
    if (!meanings->labels || nm_is_excluded(set->exclusion, row->modifier, row->head))
        return true;
    nm_candidate candidate;
    if (!nm_candidate_of_lemmas(&candidate, sources, row->modifier, row->head, &set->words) ||
        !nm_role_scratch_prepare(&set->scratch, sources))
        return nm_no_memory(error);
    if (!candidate.roots.count)
        return true;
    example made = {.roles = grammatical_roles(set, &candidate, meanings->roles, row->origin),
                    .origin = row->origin,
                    .preposition = nm_preposition_number(row->preposition),
                    .is_dev = row->is_dev,
                    .pair = nm_text_hash(nm_buffer_text(&set->words))};
    uint64_t *repeats = nm_map_put(&set->seen, (made.pair >> 8) + row->origin);
    const nm_verb_profile *profile =
        nm_verb_profile_of(&set->profiles, sources, &set->scratch, &candidate);
    if (!repeats || !profile)
        return nm_no_memory(error);
    if (++*repeats > 2)
        return true;
    nm_role_counts counts = nm_count_roles(sources, &candidate, &candidate.modifier);
    nm_describe_candidate(set->evidence, &set->scratch, &candidate, profile, &counts, row->context,
                          &made.features);
    nm_describe_prepositions(set->evidence, &candidate, profile, &made.preposition_features);
    return nm_array_push(&set->examples, made) || nm_no_memory(error);
}

static nomina_text cell(const nm_table *table, const nm_row *row, const char *name, int position)
{
    return nm_row_cell(row, nm_table_column(table, name, position));
}

/* PropBank's rows give the sentence, in which the two words are found by their spelling. */
static nm_role_context context_in(nomina_text sentence, nomina_text modifier, nomina_text head)
{
    const char *end = sentence.data + sentence.length;
    const char *first = memmem(sentence.data, sentence.length, modifier.data, modifier.length);
    const char *last = first ? memmem(first, (size_t)(end - first), head.data, head.length) : NULL;
    if (!last)
        return 0;
    last += head.length;
    return nm_context_between((nomina_text){sentence.data, (size_t)(first - sentence.data)},
                              (nomina_text){last, (size_t)(end - last)});
}

static bool add_own(example_set *set, const nm_table *table, const nm_row *row, nomina_error *error)
{
    labelled own = {cell(table, row, "modifier", 0), cell(table, row, "head", 1),
                    cell(table, row, "role", 2), .preposition = cell(table, row, "preposition", 3),
                    .origin =
                        nm_text_is(cell(table, row, "origin", 4), "sampled") ? SAMPLED : COMPOSED};
    return add(set, &own, own_labels, error);
}

static bool add_propbank(example_set *set, const nm_table *table, const nm_row *row,
                         nomina_error *error)
{
    nomina_text split = cell(table, row, "split", 0);
    labelled joined = {cell(table, row, "mod lemma", 6),
                       cell(table, row, "head lemma", 7),
                       cell(table, row, "role", 10),
                       context_in(cell(table, row, "sentence", 12), cell(table, row, "modifier", 4),
                                  cell(table, row, "head", 5)),
                       PROPBANK,
                       nm_text_is(split, "dev"),
                       NM_NO_TEXT};
    return nm_text_is(split, "test") || add(set, &joined, propbank_labels, error);
}

static bool add_tratz(example_set *set, const nm_table *table, const nm_row *row,
                      nomina_error *error)
{
    labelled relation = {cell(table, row, "modifier", 0), cell(table, row, "head", 1),
                         cell(table, row, "label", 2), .origin = TRATZ};
    return add(set, &relation, tratz_labels, error);
}

typedef struct reading {
    example_set *set;
    bool (*add_row)(example_set *, const nm_table *, const nm_row *, nomina_error *);
} reading;

static bool read_rows(void *context, nm_stream *stream, nomina_error *error)
{
    const reading *in = context;
    nm_table *table = nm_table_open(
        stream,
        &(nm_table_layout){.column_names =
                               "modifier|head|role|origin|split|mod lemma|head lemma|sentence",
                           .comments = true},
        error);
    nm_row row;
    bool ok = table;
    while (ok && (ok = nm_table_next(table, &row, error)) && row.count)
        ok = in->add_row(in->set, table, &row, error);
    nm_table_close(table);
    return ok;
}

bool read_model_labelled(example_set *set, const char *path, nomina_error *error)
{
    return nm_files_visit(path, NULL, read_rows, &(reading){set, add_own}, error);
}

bool read_propbank(example_set *set, const char *path, nomina_error *error)
{
    return nm_files_visit(path, NULL, read_rows, &(reading){set, add_propbank}, error);
}

bool read_tratz(example_set *set, const char *path, nomina_error *error)
{
    return nm_files_visit(path, NULL, read_rows, &(reading){set, add_tratz}, error);
}

void example_set_free(example_set *set)
{
    nm_array_free(&set->examples);
    nm_role_scratch_free(&set->scratch);
    nm_verb_profiles_free(&set->profiles);
    nm_map_free(&set->seen);
    nm_buffer_free(&set->words);
}
