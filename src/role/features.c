#include "role/features.h"

#include "base/random.h"

bool nm_role_evidence_open(nm_role_evidence *evidence, const nm_connector *connector,
                           nm_shelf *shelf, nomina_error *error)
{
    const nm_model *counts = connector->sources->counts;
    *evidence = (nm_role_evidence){.sources = connector->sources, .connector = connector};
    return nm_vectors_load(&evidence->vectors, shelf, error) &&

           nm_counts_load(&evidence->noun_prepositions, counts, NM_NOUN_PREPOSITION_NOUN, error) &&
           nm_counts_load(&evidence->possessives, counts, NM_POSSESSIVE, error);
}

nm_role_context nm_context_between(nomina_text leading, nomina_text following)
{
    enum { REACH = 24 };
    size_t end = leading.length, floor = end > REACH ? end - REACH : 0;
    while (end > floor && nm_is_space(leading.data[end - 1]))
        end--;
    size_t start = end;
    while (start > floor && !nm_is_space(leading.data[start - 1]))
        start--;
    following.length = NM_MIN(following.length, REACH);
    nomina_text before = nm_text_slice(leading, start, end), after = nm_text_next_word(&following);
    bool possessed = nm_text_among(before, "my|your|his|her|its|our|their") ||
                     nm_text_ends_with(before, "'s") || nm_text_ends_with(before, "\u2019s");
    return nm_text_among(after, "of") | nm_text_among(after, "by|from") << 1 |
           nm_text_among(after, "on|to|for|with|about|that|into|against") << 2 | possessed << 3;
}

typedef struct description {
    const nm_role_evidence *evidence;
    const nm_role_sources *sources;
    const nm_candidate *candidate;
    nm_role_features *features;
} description;

typedef enum cue_kind {
    HEAD,
    MODIFIER,
    ROOT_VERB,
    SUFFIX,
    SUFFIX_AND_CLASS,
    HEAD_AND_CLASS,
    MODIFIER_HYPERNYM,
    HEAD_HYPERNYM,
    CONNECTING_VERB,
    REVERSE_CONNECTING_VERB,
    CONTEXT
} cue_kind;

static void measure(const description *in, double value)
{
    in->features->measures[in->features->measure_count++] = (float)value;
}

static void cue(const description *in, cue_kind kind, uint64_t value)
{
    if (in->features->cue_count < NM_MOST_CUES)
        in->features->cues[in->features->cue_count++] = nm_mix(value + nm_mix(kind + 1));
}

static double share(double part, double whole) { return part / (whole + 1); }

/* How far a count exceeds what chance would give: 0 where there is too little to tell. */
static double association(double count, double expected)
{
    return logf((float)((count + 0.5) / (expected + 0.5))) / 3;
}

static double second_total(const nm_pairs *table, const nm_spelled *word)
{
    return (double)nm_pairs_second_total(table, word->ids[0]) +
           nm_pairs_second_total(table, word->ids[1]);
}

static double frequency(const description *in, const nm_spelled *word)
{
    return nm_spelled_total(&in->sources->tags, word);
}

static void describe_counts(const description *in, const nm_verb_profile *profile,
                            const nm_role_counts *counts)
{
    const nm_role_sources *sources = in->sources;
    const nm_spelled *modifier = &in->candidate->modifier;
    const double seen[NM_ROLES] = {counts->of[0], counts->of[1], counts->any_preposition};
    const float *of_class =
        profile->by_class[nm_noun_class(&sources->nouns, in->candidate->modifier_word)];
    double uses = frequency(in, modifier), rate = share(uses, (double)sources->tags.total / 2);
    double scores[NM_ROLES], total = seen[0] + seen[1] + seen[2];
    nm_z_scores(counts->of, false, scores);
    for (size_t role = 0; role < NM_ROLES; role++) {
        measure(in, association(seen[role], rate * profile->totals[role]));
        measure(in, share(seen[role], total));
        measure(in, seen[role] > 0);
        measure(in, scores[role] / (2 + fabs(scores[role])));
        measure(in, share(profile->totals[role],
                          profile->totals[0] + profile->totals[1] + profile->totals[2]));
        measure(in, share(of_class[role], of_class[0] + of_class[1] + of_class[2]));
        measure(in, sqrt(share(of_class[role], profile->totals[role])));
    }
    measure(in, share(counts->of[NM_AS_PREP_OBJECT], total));
    double subjects = second_total(&sources->by_role[NM_AS_SUBJECT], modifier);
    double objects = second_total(&sources->by_role[NM_AS_OBJECT], modifier);
    measure(in, (subjects + 1) / (subjects + objects + 3));
    measure(in, 2 * sqrt(share(subjects, uses)));
    measure(in, 2 * sqrt(share(objects, uses)));
    measure(in, share(nm_usage_count(sources, modifier, NM_USED_AS_ADJECTIVE), uses));
    measure(in, share(nm_usage_count(sources, modifier, NM_USED_AS_VERB), uses));
    measure(in, share(nm_usage_count(sources, modifier, NM_USED_AS_NAME), uses));
}

static void describe_smoothing(const description *in, nm_ruler *ruler,
                               const nm_verb_profile *profile)
{
    nm_smoothing *smoothing = &in->features->smoothing;
    nm_ruler_set_origin(ruler, in->candidate->modifier_word);
    nm_smooth(ruler, profile->typical, profile->typical_count, smoothing);
    for (size_t role = 0; role < NM_ROLES; role++) {
        measure(in, 4 * smoothing->probability[role]);
        measure(in, smoothing->nearest[role]);
    }
}

double nm_intransitive_share(const nm_role_evidence *evidence, const nm_candidate *candidate)
{
    return share(nm_usage_count(evidence->sources, candidate->verbs, NM_USED_INTRANSITIVELY),
                 nm_spelled_total(&evidence->sources->voices, candidate->verbs));
}

static void describe_derivation(const description *in)
{
    const nm_candidate *candidate = in->candidate;
    const nm_spelled *head = &candidate->head, *verb = candidate->verbs;
    nm_derivation derivation = candidate->roots.items[0].derivation;
    for (size_t bit = 0; bit < NM_DERIVATION_BITS; bit++)
        measure(in, derivation.kinds >> bit & 1);
    measure(in, derivation.share / 255.0);
    bool converted = nm_text_equal(head->texts[0], verb->texts[0]);
    measure(in, converted);
    measure(in, nm_role_by_suffix(candidate) == NM_AS_OBJECT);
    measure(in, association(nm_usage_count(in->sources, verb, NM_USED_AS_VERB),
                            nm_usage_count(in->sources, head, NM_USED_AS_NOUN)));
    measure(in, 2 * nm_intransitive_share(in->evidence, candidate));
    measure(in, 2 * share(nm_usage_count(in->sources, verb, NM_USED_PASSIVELY),
                          nm_spelled_total(&in->sources->voices, verb)));
    nomina_text noun = head->texts[0];
    uint64_t suffix = converted || noun.length < 2
                          ? 0
                          : nm_text_hash(nm_text_slice(noun, noun.length - 2, noun.length));
    unsigned class = nm_noun_class(&in->sources->nouns, candidate->modifier_word);
    cue(in, HEAD, nm_spelled_hash(head));
    cue(in, MODIFIER, nm_spelled_hash(&candidate->modifier));
    cue(in, ROOT_VERB, nm_spelled_hash(verb));
    cue(in, SUFFIX, suffix);
    cue(in, SUFFIX_AND_CLASS, suffix + class);
    cue(in, HEAD_AND_CLASS, nm_spelled_hash(head) + class);
}

/* The share of each class in a word's senses, and the hypernyms of its first. */
static void describe_meaning(const description *in, nomina_text word, cue_kind kind)
{
    const nm_wordnet *nouns = &in->sources->nouns;
    nm_ids senses = nm_taxonomy_senses(&nouns->taxonomy, word);
    float *classes = in->features->measures + in->features->measure_count, total = 0;
    memset(classes, 0, NM_NOUN_CLASSES * sizeof *classes);
    in->features->measure_count += NM_NOUN_CLASSES;
    classes[NM_NOUN_CLASSES - 1] = !senses.count;
    if (!senses.count)
        return;
    const uint16_t *tag_counts = nouns->tag_counts + (senses.items - nouns->taxonomy.senses.items);
    for (uint32_t i = 0; i < senses.count; i++)
        total += (float)tag_counts[i] + 1;
    for (uint32_t i = 0; i < senses.count; i++)
        classes[nm_synset_class(nouns, senses.items[i])] += ((float)tag_counts[i] + 1) / total;
    for (nm_ids above = senses; above.count;
         above = nm_lists_get(&nouns->taxonomy.parents, above.items[0])) {
        unsigned depth = nouns->taxonomy.max_depth[above.items[0]];
        if (depth >= 4 && depth <= 8)
            cue(in, kind, nouns->offsets[above.items[0]]);
    }
}

enum { WITH_OF, WITH_BY, WITH_OTHER, PREPOSITION_KINDS };

static void tally_preposition(void *tallies, nomina_text preposition, double count)
{
    ((double *)tallies)[nm_text_is(preposition, "of")   ? WITH_OF
                        : nm_text_is(preposition, "by") ? WITH_BY
                                                        : WITH_OTHER] += count;
}

/* "inspection of chimneys", "resignation by nurses", "the nurse's resignation" */
static void describe_noun_phrases(const description *in)
{
    const nm_role_evidence *evidence = in->evidence;
    const nm_spelled *modifier = &in->candidate->modifier, *head = &in->candidate->head;
    double seen[PREPOSITION_KINDS + 1] = {0}, total = 0;
    nm_visit_links(in->sources, &evidence->noun_prepositions, head, modifier, tally_preposition,
                   seen);
    seen[PREPOSITION_KINDS] = nm_spelled_count(&evidence->possessives, modifier, head);
    double phrases = nm_spelled_total(&evidence->noun_prepositions, head);
    double expected = phrases * share(frequency(in, modifier), (double)in->sources->tags.total);
    for (size_t i = 0; i < NM_COUNT(seen); i++)
        total += seen[i];
    for (size_t i = 0; i < NM_COUNT(seen); i++) {
        measure(in, association(seen[i], expected));
        measure(in, share(seen[i], total));
    }
    double as_noun = nm_usage_count(in->sources, head, NM_USED_AS_NOUN);
    measure(in, 2 * share(phrases, as_noun));
    measure(in, 4 * sqrt(share(second_total(&evidence->possessives, head), as_noun)));
    measure(in, 4 * sqrt(share(nm_spelled_total(&evidence->possessives, modifier),
                               frequency(in, modifier))));
}

typedef struct connection {
    const nm_connector *connector;
    double by_group[NM_SEED_GROUP_COUNT], total, most;
    nomina_text commonest;
} connection;

static void tally_connection(void *context, nomina_text link, double count)
{
    connection *tally = context;
    unsigned groups = nm_seed_groups_of(tally->connector, link);
    for (size_t group = 0; group < NM_SEED_GROUP_COUNT; group++)
        tally->by_group[group] += groups >> group & 1 ? count : 0;
    tally->total += count;
    if (count > tally->most) {
        tally->most = count;
        tally->commonest = link;
    }
}

static void describe_connection(const description *in, const nm_spelled *subject,
                                const nm_spelled *object, cue_kind kind)
{
    connection tally = {.connector = in->evidence->connector};
    nm_visit_links(in->sources, &tally.connector->triples, subject, object, tally_connection,
                   &tally);
    measure(in, tally.total > 0);
    for (size_t group = 0; group < NM_SEED_GROUP_COUNT; group++)
        measure(in, share(tally.by_group[group], tally.total) / 2);
    if (tally.commonest.data)
        cue(in, kind, nm_text_hash(tally.commonest));
}

static uint32_t vector_of(const description *in, const nm_spelled *word)
{
    uint32_t id = nm_vectors_find(&in->evidence->vectors, word->texts[0]);
    return id == NM_NONE && word->texts[1].data
               ? nm_vectors_find(&in->evidence->vectors, word->texts[1])
               : id;
}

static void describe_vectors(const description *in)
{
    const nm_vectors *vectors = &in->evidence->vectors;
    uint32_t nouns[] = {vector_of(in, &in->candidate->modifier),
                        vector_of(in, &in->candidate->head)};
    uint32_t verb = vector_of(in, in->candidate->verbs);
    measure(in, 2 * nm_vectors_cosine(vectors, nouns[0], verb));
    measure(in, 2 * nm_vectors_cosine(vectors, nouns[0], nouns[1]));
    for (size_t i = 0; i < NM_COUNT(nouns); i++) {
        float *vector = in->features->measures + in->features->measure_count;
        memset(vector, 0, NM_VECTOR_SIZE * sizeof *vector);
        nm_vectors_add(vectors, nouns[i], 0.15F, vector);
        in->features->measure_count += NM_VECTOR_SIZE;
    }
}

/* An argument that stands outside the compound cannot also be its modifier. */
static void describe_context(const description *in, nm_role_context context)
{
    for (unsigned bit = 0; context >> bit; bit++)
        if (context >> bit & 1)
            cue(in, CONTEXT, bit);
}

void nm_describe_candidate(const nm_role_evidence *evidence, nm_role_scratch *scratch,
                           const nm_candidate *candidate, const nm_verb_profile *profile,
                           const nm_role_counts *counts, nm_role_context context,
                           nm_role_features *features)
{
    description in = {evidence, evidence->sources, candidate, features};
    features->measure_count = features->cue_count = 0;
    describe_derivation(&in);
    describe_counts(&in, profile, counts);
    describe_smoothing(&in, &scratch->ruler, profile);
    describe_noun_phrases(&in);
    describe_meaning(&in, candidate->modifier.texts[0], MODIFIER_HYPERNYM);
    describe_meaning(&in, candidate->head.texts[0], HEAD_HYPERNYM);
    describe_connection(&in, &candidate->modifier, &candidate->head, CONNECTING_VERB);
    describe_connection(&in, &candidate->head, &candidate->modifier, REVERSE_CONNECTING_VERB);
    describe_context(&in, context);
    describe_vectors(&in);
}
