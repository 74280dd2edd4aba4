#include "taxonomy/wordnet.h"

const nm_model *nm_wordnet_model(nm_shelf *shelf, nomina_error *error)
{
    return nm_shelf_shipped(shelf, "wordnet", NM_TAXONOMY_KIND, error);
}

const char *nm_wordnet_prefix(nm_wordnet_pos pos)
{
    static const char *const prefixes[] = {"noun.", "verb.", "adj.", "adv."};
    return prefixes[pos];
}

bool nm_wordnet_load(nm_wordnet *wordnet, const nm_model *model, nm_wordnet_pos pos,
                     nomina_error *error)
{
    const char *prefix = nm_wordnet_prefix(pos);
    wordnet->pos = pos;
    if (!nm_taxonomy_load(&wordnet->taxonomy, model, prefix, error))
        return false;
    size_t synsets = wordnet->taxonomy.size, senses = wordnet->taxonomy.senses.item_count;
    return (wordnet->lexicographer_files =
                nm_model_exact(model, 1, synsets, error, "%slexicographer_files", prefix)) &&
           (wordnet->offsets = nm_model_exact(model, 4, synsets, error, "%soffsets", prefix)) &&
           (wordnet->tag_counts =
                nm_model_exact(model, 2, senses, error, "%stag_counts", prefix)) &&
           (wordnet->capitalised =
                nm_model_exact(model, 1, senses, error, "%scapitalised", prefix)) &&
           nm_strings_load(&wordnet->irregular_forms, model, prefix, "irregular_forms", error) &&
           nm_lists_load(&wordnet->irregular_bases, model, prefix, "irregular_bases",
                         wordnet->taxonomy.words.count, error);
}

uint32_t nm_wordnet_tag_count(const nm_wordnet *wordnet, uint32_t word)
{
    nm_ids senses = nm_lists_get(&wordnet->taxonomy.senses, word);
    const uint16_t *counts = wordnet->tag_counts + (senses.items - wordnet->taxonomy.senses.items);
    uint32_t total = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        total += counts[i];
    return total;
}

static int by_offset(const void *a, const void *b)
{
    return NM_COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

uint32_t nm_wordnet_synset_at(const nm_wordnet *wordnet, uint32_t offset)
{
    const uint32_t *found =
        bsearch(&offset, wordnet->offsets, wordnet->taxonomy.size, sizeof offset, by_offset);
    return found ? (uint32_t)(found - wordnet->offsets) : NM_NONE;
}

static size_t add_base_form(uint32_t *words, size_t count, uint32_t word)
{
    for (size_t i = 0; i < count; i++)
        if (words[i] == word)
            return count;
    if (word != NM_NONE && count < NM_MOST_BASE_FORMS)
        words[count++] = word;
    return count;
}

typedef struct detachment {
    const char *suffix, *ending;
} detachment;

/* The rules of morphy(7WN). */
static const detachment detachments[NM_WORDNET_POS_COUNT][9] = {
    {{"s", ""},
     {"ses", "s"},
     {"xes", "x"},
     {"zes", "z"},
     {"ches", "ch"},
     {"shes", "sh"},
     {"men", "man"},
     {"ies", "y"}},
    {{"s", ""},
     {"ies", "y"},
     {"es", "e"},
     {"es", ""},
     {"ed", "e"},
     {"ed", ""},
     {"ing", "e"},
     {"ing", ""}},
    {{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}},
};

size_t nm_wordnet_base_forms(const nm_wordnet *wordnet, nomina_text form,
                             uint32_t words[NM_MOST_BASE_FORMS])
{
    const nm_strings *listed = &wordnet->taxonomy.words;
    size_t count = add_base_form(words, 0, nm_strings_find(listed, form));
    uint32_t irregular = nm_strings_find(&wordnet->irregular_forms, form);
    nm_ids bases = nm_lists_get(&wordnet->irregular_bases, irregular);
    for (uint32_t i = 0; i < bases.count; i++)
        count = add_base_form(words, count, bases.items[i]);

    char base[128];
    bool uninflected =
        wordnet->pos == NM_WORDNET_NOUN && (form.length <= 2 || nm_text_ends_with(form, "ss"));
    if (irregular != NM_NONE || uninflected || form.length >= sizeof base)
        return count;
    for (const detachment *rule = detachments[wordnet->pos]; rule->suffix; rule++) {
        if (!nm_text_ends_with(form, rule->suffix))
            continue;
        size_t stem = form.length - strlen(rule->suffix);
        stpcpy(mempcpy(base, form.data, stem), rule->ending);
        count = add_base_form(words, count, nm_strings_find(listed, nm_text_of(base)));
    }
    return count;
}

bool nm_wordnet_load_pointers(nm_wordnet_pointers *pointers, const nm_model *model,
                              nm_wordnet_pos pos, nomina_error *error)
{
    const char *prefix = nm_wordnet_prefix(pos);
    size_t count, sizes[NM_WORDNET_POS_COUNT];
    for (nm_wordnet_pos each = 0; each < NM_WORDNET_POS_COUNT; each++)
        if (!nm_model_array(model, 4, &sizes[each], error, "%soffsets", nm_wordnet_prefix(each)))
            return false;
    pointers->all =
        nm_model_array(model, sizeof *pointers->all, &count, error, "%spointers", prefix);
    if (!pointers->all)
        return false;
    for (const nm_wordnet_pointer *pointer = pointers->all; pointer < pointers->all + count;
         pointer++)
        if (pointer->pos >= NM_WORDNET_POS_COUNT || pointer->target >= sizes[pointer->pos] ||
            pointer->symbol[2])
            return nm_model_damaged(model, "its pointers", error);
    return nm_lists_load(&pointers->of_synset, model, prefix, "pointers", (uint32_t)count, error);
}
