/* All that goes into the Korean model. */
#ifndef TRAIN_KOREAN_TRAINING_H
#define TRAIN_KOREAN_TRAINING_H

#include "morphemes.h"
#include "patterns.h"
#include "profiles.h"
#include "taxonomy/builder.h"

typedef struct training {
    dictionary book;
    vocabulary known;
    uint32_t noun_count; /* the vocabulary's first words */
    nm_ko_segmenter segmenter;
    corpus text;
    sense_model senses;
    clauses found;
    hierarchy codes;
    nm_taxonomy_builder taxonomy;
    nm_id_array concepts; /* by entry */
    nm_frames_builder patterns;
    nm_ko_weights weights;
} training;

/* `hanja_path` is a table of single characters and the nouns that they abbreviate. */
bool build_taxonomy(training *made, const char *hanja_path, nomina_error *error);
/* Counts need the taxonomy as it is loaded, so `earlier` is the model written without them, or
 * NULL. */
bool save_model(const training *made, const nm_taxonomy *earlier, const char *path,
                nomina_error *error);
/* False when memory runs out. */
bool save_syllables(const training *made, nm_model_writer *writer);
bool save_counts(const training *made, const nm_taxonomy *taxonomy, nm_model_writer *writer,
                 nomina_error *error);

/* Sets the weights to those that do best on a table of compound, word and entry_id. */
bool tune_weights(nm_ko_weights *weights, const char *model_path, const char *gold_path,
                  nomina_error *error);

#endif
