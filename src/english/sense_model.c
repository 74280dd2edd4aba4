#include "english/sense_model.h"

bool nm_sense_model_open(nm_sense_model *model, nm_shelf *shelf, bool with_rows,
                         nomina_error *error)
{
    const nm_model *wordnet, *own;
    if (!(wordnet = nm_wordnet_model(shelf, error)) ||
        !nm_wordnet_load(&model->nouns, wordnet, NM_WORDNET_NOUN, error) ||
        !nm_taxonomy_load_glosses(&model->glosses, wordnet, nm_wordnet_prefix(NM_WORDNET_NOUN),
                                  error) ||
        !(own = nm_shelf_shipped(shelf, "english-senses", NM_SENSE_MODEL_KIND, error)) ||
        !(model->entries = nm_model_exact(own, sizeof *model->entries,
                                          model->nouns.taxonomy.words.count, error, "entries")))
        return false;
    return !with_rows || ((model->priors = nm_model_array(own, sizeof *model->priors,
                                                          &model->row_count, error, "priors")) &&
                          (model->rows.levels = nm_model_exact(own, NM_VECTOR_BYTES,
                                                               model->row_count, error, "levels")));
}

nomina_text nm_definition_of(nomina_text gloss)
{
    const char *quote = memchr(gloss.data, '"', gloss.length);
    size_t end = quote ? (size_t)(quote - gloss.data) : 0;
    if (end < 3 || (gloss.data[end - 2] != ';' && gloss.data[end - 2] != ':'))
        return gloss;
    return nm_text_slice(gloss, 0, end - 2);
}

nomina_sense nm_sense_named(const nm_sense_model *model, uint32_t synset)
{
    return (nomina_sense){nm_strings_get(&model->nouns.taxonomy.names, synset),
                          nm_definition_of(nm_strings_get(&model->glosses, synset))};
}
