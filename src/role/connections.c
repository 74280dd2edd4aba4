#include "role/connections.h"

enum { MOST_SYNONYMS = 12, MOST_VERBS_SHOWN = 8 };

bool nm_connector_open(nm_connector *connector, const nm_role_sources *sources, nomina_error *error)
{
    static const char *const times[] = {"time_period.n.01", "time_unit.n.01", "time.n.05"};
    connector->sources = sources;
    for (size_t i = 0; i < NM_COUNT(times); i++)
        connector->times[i] = nm_strings_find(&sources->nouns.taxonomy.names, nm_text_of(times[i]));
    return nm_counts_load(&connector->triples, sources->counts, NM_SUBJECT_VERB_OBJECT, error) &&
           nm_counts_load(&connector->coordinations, sources->counts, NM_COORDINATED, error) &&
           (connector->mappings =
                nm_model_exact(sources->roots.model, sizeof(nm_seed_mapping),
                               sources->roots.lexicons[0].verbs.count, error, "seed_mappings"));
}

unsigned nm_seed_groups_of(const nm_connector *connector, nomina_text link)
{
    const nm_strings *verbs = &connector->sources->roots.lexicons[0].verbs;
    uint32_t verb = nm_strings_find(verbs, link);
    if (verb == NM_NONE)
        verb = nm_strings_find(verbs, nm_text_next_word(&link));
    return verb == NM_NONE
               ? 0
               : connector->mappings[verb].by_moby | connector->mappings[verb].by_wordnet;
}

typedef struct search {
    const nm_connector *connector;
    nm_seed_relations *relations;
    const nm_explainer *explainer;
    nomina_text subject, object;
    bool modifier_is_subject;
    size_t shown;
} search;

static void add_frequency(nm_seed_relations *relations, const char *label, double frequency)
{
    size_t i = 0;
    while (i < relations->count && strcmp(relations->items[i].label, label) != 0)
        i++;
    relations->count += i == relations->count;
    relations->items[i].label = label;
    relations->items[i].frequency += frequency;
    relations->total += frequency;
}

static void add_link(void *context, nomina_text link, double count)
{
    search *in = context;
    unsigned groups = nm_seed_groups_of(in->connector, link);
    for (size_t i = 0; i < NM_SEED_GROUP_COUNT; i++) {
        const nm_seed_group *group = &nm_seed_groups[i];
        const char *label = in->modifier_is_subject ? group->modifier_subject : group->head_subject;
        if (label && groups >> i & 1)
            add_frequency(in->relations, label, count);
    }
    if (in->explainer->notes && groups && in->shown++ < MOST_VERBS_SHOWN)
        nm_explain(in->explainer, "connecting verb",
                   nm_arena_format(&in->explainer->analysis->arena, "%.*s %.*s %.*s",
                                   NM_SHOW(in->subject), NM_SHOW(link), NM_SHOW(in->object)),
                   count);
}

static void connect_nouns(search *in, const nm_spelled *modifier, const nm_spelled *head)
{
    for (int turn = 0; turn < 2; turn++) {
        const nm_spelled *subject = turn ? head : modifier, *object = turn ? modifier : head;
        in->modifier_is_subject = !turn;
        in->subject = subject->texts[0];
        in->object = object->texts[0];
        nm_visit_links(in->connector->sources, &in->connector->triples, subject, object, add_link,
                       in);
    }
}

/* The noun, then the other words of its first sense. Gives how many. */
static size_t with_synonyms(const nm_role_sources *sources, const nm_spelled *noun,
                            nm_spelled words[MOST_SYNONYMS])
{
    const nm_taxonomy *nouns = &sources->nouns.taxonomy;
    nm_ids senses = nm_taxonomy_senses(nouns, noun->texts[0]);
    nm_ids members = nm_lists_get(&nouns->members, senses.count ? senses.items[0] : NM_NONE);
    size_t count = 0;
    words[count++] = *noun;
    for (uint32_t i = 0; i < members.count && count < MOST_SYNONYMS; i++) {
        nomina_text word = nm_strings_get(&nouns->words, members.items[i]);
        bool known = false;
        for (size_t j = 0; j < count; j++)
            known |=
                nm_text_equal(word, words[j].texts[0]) || nm_text_equal(word, words[j].texts[1]);
        if (!known)
            words[count++] = nm_spell(sources, word);
    }
    return count;
}

static void connect_synonyms(search *in, const nm_candidate *candidate)
{
    nm_spelled modifiers[MOST_SYNONYMS], heads[MOST_SYNONYMS];
    size_t modifier_count = with_synonyms(in->connector->sources, &candidate->modifier, modifiers);
    size_t head_count = with_synonyms(in->connector->sources, &candidate->head, heads);
    for (size_t m = 0; m < modifier_count; m++)
        for (size_t h = !m; h < head_count; h++)
            connect_nouns(in, &modifiers[m], &heads[h]);
}

/* Equation 3.4 is a cost, which falls as two nouns are coordinated more often. EQUATIVE gets the
 * coordinations as its frequency where the cost is below that of chance. */
static void weigh_coordination(search *in, const nm_candidate *candidate)
{
    const nm_role_sources *sources = in->connector->sources;
    const nm_spelled *modifier = &candidate->modifier, *head = &candidate->head;
    const nm_pairs *table = &in->connector->coordinations;
    double together =
        nm_spelled_count(table, modifier, head) + nm_spelled_count(table, head, modifier);
    double apart =
        nm_spelled_total(&sources->tags, modifier) * nm_spelled_total(&sources->tags, head);
    if (together <= 0 || apart <= 0)
        return;
    double cost = -log2(together / apart);
    if (cost < log2((double)sources->tags.total))
        add_frequency(in->relations, "EQUATIVE", together);
    nm_explain(in->explainer, "equative weight", NM_NO_TEXT, cost);
}

static bool is_time(const nm_connector *connector, nm_role_scratch *scratch, uint32_t word)
{
    const nm_taxonomy *nouns = &connector->sources->nouns.taxonomy;
    nm_ids senses = nm_lists_get(&nouns->senses, word);
    bool found = false;
    for (size_t i = 0; senses.count && i < NM_COUNT(connector->times); i++)
        found |=
            nm_taxonomy_subsumes(nouns, connector->times[i], senses.items[0], &scratch->hypernyms);
    return found;
}

static int by_frequency(const void *left, const void *right)
{
    const struct nm_seed_relation *a = left, *b = right;
    return a->frequency != b->frequency ? NM_COMPARE(b->frequency, a->frequency)
                                        : strcmp(a->label, b->label);
}

void nm_classify_by_seed_verbs(const nm_connector *connector, nm_role_scratch *scratch,
                               const nm_candidate *candidate, nm_seed_relations *relations,
                               const nm_explainer *explainer)
{
    *relations = (nm_seed_relations){0};
    search in = {connector, relations, explainer, .shown = 0};
    if ((relations->is_time = is_time(connector, scratch, candidate->modifier_word))) {
        add_frequency(relations, "TIME", 1);
    } else {
        connect_nouns(&in, &candidate->modifier, &candidate->head);
        weigh_coordination(&in, candidate);
        if (!relations->count)
            connect_synonyms(&in, candidate);
    }
    qsort(relations->items, relations->count, sizeof *relations->items, by_frequency);
    for (size_t i = 0; i < NM_MIN(relations->count, 3); i++)
        nm_explain(explainer, "seed relation", nm_text_of(relations->items[i].label),
                   relations->items[i].frequency);
}
