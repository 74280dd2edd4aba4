#include "korean/lexicon.h"

const char *nm_ko_table_prefix(nm_ko_table table)
{
    static const char *const PREFIXES[NM_KO_TABLES] = {"set_phrases.", "after.", "before.",
                                                       "fillers."};
    return PREFIXES[table];
}

uint32_t nm_ko_code_named(const nm_ko_lexicon *lexicon, nomina_text name)
{
    uint32_t concept = nm_strings_find(&lexicon->taxonomy.names, name);
    return concept < lexicon->code_count ? concept : NM_NONE;
}

bool nm_ko_is_surname(nomina_text name)
{
    static const char SURNAMES[] =
        "김|이|박|최|정|강|조|윤|장|임|한|오|서|신|권|황|안|송|류|전|홍|고|문|"
        "양|손|배|백|허|유|남|심|노|하|곽|성|차|주|우|구|민|나|진|엄|채|추";
    return name.length == NM_KO_SYLLABLE_BYTES && nm_text_among(name, SURNAMES);
}

bool nm_ko_is_personal_name(nomina_text name)
{
    return name.length == 3 * NM_KO_SYLLABLE_BYTES &&
           nm_ko_is_surname(nm_text_slice(name, 0, NM_KO_SYLLABLE_BYTES));
}

static bool find_landmarks(nm_ko_lexicon *lexicon)
{
    nm_ko_landmarks *codes = &lexicon->landmarks;
    const struct {
        uint32_t *code;
        const char *name;
    } wanted[] = {{&codes->concrete, "concrete"},   {&codes->agent, "agent"},
                  {&codes->group, "group"},         {&codes->person, "person"},
                  {&codes->job_title, "job-title"}, {&codes->place, "place"},
                  {&codes->time, "time"},           {&codes->organisation, "organisation"}};
    for (size_t i = 0; i < NM_COUNT(wanted); i++)
        if ((*wanted[i].code = nm_ko_code_named(lexicon, nm_text_of(wanted[i].name))) == NM_NONE)
            return false;
    return true;
}

/* Every entry lies right under a code, and every code under an earlier one. */
static bool well_formed(const nm_ko_lexicon *lexicon, size_t profile_count)
{
    const nm_taxonomy *taxonomy = &lexicon->taxonomy;
    bool faulty = lexicon->code_count > taxonomy->size;
    for (uint32_t node = 0; node < taxonomy->size; node++) {
        uint32_t parent = nm_ko_parent(lexicon, node), profile = lexicon->entries[node].profile;
        if (node < lexicon->code_count)
            faulty |= (parent != NM_NONE && parent >= node) ||
                      taxonomy->max_depth[node] >= NM_KO_DEEPEST_CODE;
        else
            faulty |= parent >= lexicon->code_count;
        faulty |= profile != NM_NONE && profile >= profile_count;
    }
    return !faulty;
}

bool nm_ko_lexicon_load(nm_ko_lexicon *lexicon, const nm_model *model, nomina_error *error)
{
    *lexicon = (nm_ko_lexicon){.segmenter.words = &lexicon->taxonomy.words};
    const nm_taxonomy *taxonomy = &lexicon->taxonomy;
    nm_ko_segmenter *segmenter = &lexicon->segmenter;
    const uint32_t *code_count;
    const nm_ko_weights *weights;
    size_t nouns, profiles;
    if (!nm_taxonomy_load(&lexicon->taxonomy, model, "", error) ||
        !nm_taxonomy_load_glosses(&lexicon->glosses, model, "", error) ||
        !nm_strings_load(&lexicon->origins, model, "", "origins", error) ||
        !(code_count = nm_model_exact(model, sizeof *code_count, 1, error, "code_count")) ||
        !(weights = nm_model_exact(model, sizeof *weights, 1, error, "weights")) ||
        !(lexicon->entries =
              nm_model_exact(model, sizeof(nm_ko_entry), taxonomy->size, error, "entries")) ||
        !(lexicon->usages = nm_model_array(model, sizeof(nm_ko_usage), &nouns, error, "usages")) ||
        !(lexicon->vectors = nm_model_exact(model, NM_KO_DIMENSIONS, nouns, error, "vectors")) ||
        !(lexicon->profiles =
              nm_model_array(model, sizeof(nm_ko_profile), &profiles, error, "profiles")) ||
        !(lexicon->ending_codes =
              nm_model_exact(model, 2, NM_KO_SYLLABLES, error, "ending_codes")) ||
        !(lexicon->hanja_readings =
              nm_model_exact(model, 2, NM_KO_COMMON_HANJA, error, "hanja_readings")) ||
        !(segmenter->word_classes =
              nm_model_exact(model, 1, taxonomy->words.count, error, "segmenter.classes")) ||
        !(segmenter->weights =
              nm_model_exact(model, NM_KO_TAGS, NM_KO_WEIGHT_ROWS, error, "segmenter.weights")) ||
        !nm_frames_load(&lexicon->patterns, model,
                        (nm_frame_bounds){*code_count, NM_KO_VERB_CASES, NM_KO_VOICES}, error) ||
        !nm_sense_counts_load(&lexicon->counts, taxonomy, model, error))
        return false;
    for (nm_ko_table table = 0; table < NM_KO_TABLES; table++)
        if (!nm_pairs_load(&lexicon->tables[table], model, nm_ko_table_prefix(table), error))
            return false;
    lexicon->code_count = *code_count;
    lexicon->noun_count = (uint32_t)nouns;
    lexicon->weights = *weights;
    return (well_formed(lexicon, profiles) && find_landmarks(lexicon)) ||
           nm_model_damaged(model, "entries", error);
}
