/* Maps every verb to its most similar seed verbs, by Moby's thesaurus and by WordNet. */
#include "io/files.h"
#include "parts.h"
#include "role/distance.h"
#include "role/seed_verbs.h"

typedef struct seeds {
    const nm_taxonomy *verbs;
    nm_id_array all;
    uint16_t *groups_of; /* by verb; 0 but for a seed */
    nm_memberships synonym_pairs;
    nm_lists synonyms;
} seeds;

static bool find_seeds(seeds *seeds)
{
    for (size_t group = 0; group < NM_SEED_GROUP_COUNT; group++) {
        nomina_text rest = nm_text_of(nm_seed_groups[group].verbs), word;
        while (nm_text_next_field(&rest, '|', &word)) {
            uint32_t verb = nm_strings_find(&seeds->verbs->words, word);
            if (verb == NM_NONE)
                continue;
            if (!seeds->groups_of[verb] && !nm_array_push(&seeds->all, verb))
                return false;
            seeds->groups_of[verb] |= 1U << group;
        }
    }
    return true;
}

/* A line is a headword and its synonyms, separated by commas. */
static bool read_moby(void *context, nm_stream *stream, nomina_error *error)
{
    seeds *seeds = context;
    nomina_text line, word;
    bool ok;
    while ((ok = nm_stream_line(stream, &line, error)) && line.data) {
        nm_text_next_field(&line, ',', &word);
        uint32_t headword = nm_strings_find(&seeds->verbs->words, word);
        while (headword != NM_NONE && nm_text_next_field(&line, ',', &word)) {
            uint32_t synonym = nm_strings_find(&seeds->verbs->words, word);
            if (synonym != NM_NONE &&
                !(nm_array_push(&seeds->synonym_pairs, (nm_membership){headword, synonym}) &&
                  nm_array_push(&seeds->synonym_pairs, (nm_membership){synonym, headword})))
                return nm_no_memory(error);
        }
    }
    return ok;
}

static uint16_t groups_of_synonyms(const seeds *seeds, uint32_t verb)
{
    nm_ids synonyms = nm_lists_get(&seeds->synonyms, verb);
    uint16_t groups = 0;
    for (uint32_t i = 0; i < synonyms.count; i++)
        groups |= seeds->groups_of[synonyms.items[i]];
    return groups;
}

/* The seeds among a verb's synonyms or, without any, those that most of its synonyms lead to. */
static uint16_t map_by_moby(const seeds *seeds, uint32_t verb)
{
    uint16_t groups = groups_of_synonyms(seeds, verb);
    if (groups)
        return groups;
    nm_ids synonyms = nm_lists_get(&seeds->synonyms, verb);
    uint32_t paths[NM_SEED_GROUP_COUNT] = {0}, most = 1;
    for (uint32_t i = 0; i < synonyms.count; i++) {
        uint16_t reached = groups_of_synonyms(seeds, synonyms.items[i]);
        for (size_t group = 0; group < NM_SEED_GROUP_COUNT; group++) {
            paths[group] += reached >> group & 1;
            most = NM_MAX(most, paths[group]);
        }
    }
    for (size_t group = 0; group < NM_SEED_GROUP_COUNT; group++)
        groups |= (paths[group] == most) << group;
    return groups;
}

static uint16_t map_by_wordnet(const seeds *seeds, nm_ruler *ruler, uint32_t verb)
{
    uint16_t groups = 0;
    double least = 1;
    nm_ruler_set_origin(ruler, verb);
    for (size_t i = 0; i < seeds->all.count; i++) {
        double dissimilarity = nm_ruler_dissimilarity(ruler, seeds->all.items[i]);
        if (dissimilarity < least)
            groups = 0;
        least = NM_MIN(least, dissimilarity);
        if (dissimilarity == least && least < 1)
            groups |= seeds->groups_of[seeds->all.items[i]];
    }
    return groups;
}

bool write_seed_mappings(nm_model_writer *writer, const nm_taxonomy *verbs, const char *moby_path,
                         nomina_error *error)
{
    uint32_t count = verbs->words.count;
    seeds seeds = {.verbs = verbs, .groups_of = calloc(count, sizeof(uint16_t))};
    nm_ruler ruler;
    bool ok = ((nm_ruler_init(&ruler, verbs) && seeds.groups_of && find_seeds(&seeds)) ||
               nm_no_memory(error)) &&
              nm_files_visit(moby_path, "ISO-8859-1", read_moby, &seeds, error) &&
              (nm_lists_build(&seeds.synonyms, &seeds.synonym_pairs, count) || nm_no_memory(error));
    nm_model_add(writer, "", 0, "seed_mappings");
    for (uint32_t verb = 0; ok && verb < count; verb++) {
        nm_seed_mapping mapping = {seeds.groups_of[verb], seeds.groups_of[verb]};
        if (!seeds.groups_of[verb])
            mapping =
                (nm_seed_mapping){map_by_moby(&seeds, verb), map_by_wordnet(&seeds, &ruler, verb)};
        nm_model_extend(writer, &mapping, sizeof mapping);
    }
    ok = ok && (!ruler.failed || nm_no_memory(error));
    nm_ruler_free(&ruler);
    nm_lists_free(&seeds.synonyms);
    nm_array_free(&seeds.synonym_pairs);
    nm_array_free(&seeds.all);
    free(seeds.groups_of);
    return ok;
}
