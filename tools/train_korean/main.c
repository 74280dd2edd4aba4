/* Builds the Korean model. models/rules/korean.mk has the command. */
#include <stdio.h>

#include "io/files.h"
#include "training.h"

enum {
    OUTPUT = 1,
    DICTIONARY,
    HEADLINES,
    CODES,
    GLOSSES,
    NOUNS,
    HANJA,
    DEVELOPMENT_SET,
    FIRST_TREEBANK
};

static bool read_treebank(void *tagged, nm_stream *stream, nomina_error *error)
{
    for (nomina_text line; nm_stream_line(stream, &line, error);) {
        if (!line.data)
            return true;
        if (!tagged_text_add_line(tagged, line, error)) {
            nm_locate_error(error, "%s:%zu", nm_stream_name(stream),
                            (size_t)nm_stream_line_number(stream));
            break;
        }
    }
    return false;
}

static bool add_headwords(training *made, bool nouns)
{
    for (size_t i = 0; i < made->book.entries.count; i++) {
        const entry *word = &made->book.entries.items[i];
        nomina_text text = word->headword;
        unsigned class = word->pos == NOUN       ? NM_KO_IS_LISTED_NOUN
                         : word->pos == MODIFIER ? NM_KO_IS_OTHER
                                                 : NM_KO_IS_STEM;
        if ((word->pos == NOUN) != nouns || !word->id.length ||
            (word->pos == MODIFIER && nm_text_ends_with(text, "적")))
            continue;
        if (class == NM_KO_IS_STEM && nm_text_ends_with(text, "다"))
            text.length -= NM_KO_SYLLABLE_BYTES;
        if (vocabulary_add(&made->known, text, class) == NM_NONE)
            return false;
    }
    return true;
}

/* The nouns come first: the dictionary's, then those of the tagged text, which join the dictionary.
 */
static bool build_vocabulary(training *made, const tagged_text *tagged)
{
    const nm_strings *words = &made->known.words.strings;
    bool ok = add_headwords(made, true);
    uint32_t listed = words->count;
    ok = ok && vocabulary_learn(&made->known, tagged);
    made->noun_count = words->count;
    for (uint32_t word = listed; ok && word < made->noun_count; word++)
        ok = dictionary_add_noun(&made->book, nm_strings_get(words, word),
                                 made->known.classes.items[word] & NM_KO_IS_NAME);
    return ok && add_headwords(made, false) && dictionary_index(&made->book);
}

static bool learn_morphemes(training *made, char **paths, int count, nomina_error *error)
{
    tagged_text tagged = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = nm_files_visit(paths[i], NULL, read_treebank, &tagged, error);
    ok = ok && (build_vocabulary(made, &tagged) || nm_no_memory(error));
    made->segmenter = (nm_ko_segmenter){.words = &made->known.words.strings,
                                        .word_classes = made->known.classes.items};
    ok = ok && ((made->segmenter.weights = train_segmenter(&made->segmenter, &tagged)) ||
                nm_no_memory(error));
    tagged_text_free(&tagged);
    return ok;
}

static bool learn_meanings(training *made, const char *hanja_path, nomina_error *error)
{
    if (!corpus_build(&made->text, &made->book, &made->segmenter) ||
        !sense_model_train(&made->senses, &made->text) ||
        !clauses_collect(&made->found, &made->text) ||
        !classify_nouns(&made->codes, &made->text, made->senses.vectors, made->found.usages))
        return nm_no_memory(error);
    if (!build_taxonomy(made, hanja_path, error))
        return false;
    learn_patterns(&made->patterns, &made->codes, &made->found, made->concepts.items);
    return nm_frames_finish(&made->patterns, made->taxonomy.names.strings.count) ||
           nm_no_memory(error);
}

/* Counting needs the taxonomy as it is loaded, and tuning needs the counts; hence three drafts. */
static bool write_model(training *made, const char *path, const char *development_set,
                        nomina_error *error)
{
    nm_taxonomy taxonomy;
    nm_model *draft = NULL;
    bool ok = save_model(made, NULL, path, error) &&
              (draft = nm_model_open(path, NM_KO_MODEL_KIND, error)) &&
              nm_taxonomy_load(&taxonomy, draft, "", error) &&
              save_model(made, &taxonomy, path, error) &&
              tune_weights(&made->weights, path, development_set, error) &&
              save_model(made, &taxonomy, path, error);
    nm_model_close(draft);
    return ok;
}

static void report(const training *made)
{
    const nm_frames_builder *patterns = &made->patterns;
    const nm_ko_weights *weights = &made->weights;
    size_t predicates = 0;
    for (uint32_t noun = 0; noun < patterns->view.by_verb.owner_count; noun++)
        predicates += nm_lists_get(&patterns->view.by_verb, noun).count > 0;
    printf("%u nouns, %zu homograph entries, %u codes, %zu predicative entries, %zu patterns\n",
           made->noun_count, made->senses.profiles.count, made->codes.names.strings.count,
           predicates, patterns->frames.count);
    printf("profiles: %.1f%% of %zu training compounds, each left out in turn\n",
           100 * made->senses.training_accuracy, made->senses.training_compounds);
    printf("codes: %.1f%% of held-out labels at the second level\n", 100 * made->codes.agreement);
    printf("weights: base+cca %.2f %.2f; base+cca+cpa %.2f %.2f %.2f\n", weights->base_cca.base,
           weights->base_cca.cca, weights->base_cca_cpa.base, weights->base_cca_cpa.cca,
           weights->base_cca_cpa.cpa);
}

static void training_free(training *made)
{
    dictionary_free(&made->book);
    vocabulary_free(&made->known);
    free((void *)made->segmenter.weights);
    corpus_free(&made->text);
    sense_model_free(&made->senses);
    clauses_free(&made->found);
    hierarchy_free(&made->codes);
    nm_taxonomy_builder_free(&made->taxonomy);
    nm_array_free(&made->concepts);
    nm_frames_builder_free(&made->patterns);
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_TREEBANK) {
        fputs("usage: train_korean OUTPUT DICTIONARY HEADLINES CODES GLOSSES NOUNS HANJA "
              "DEVELOPMENT_SET TREEBANK...\n",
              stderr);
        return 2;
    }
    training made = {.codes.book = &made.book};
    nomina_error error;
    bool ok = hierarchy_read(&made.codes, argv[CODES], argv[GLOSSES], argv[NOUNS], &error) &&
              dictionary_read(&made.book, argv[DICTIONARY], &error) &&
              dictionary_add_headlines(&made.book, argv[HEADLINES], &error) &&
              learn_morphemes(&made, argv + FIRST_TREEBANK, argc - FIRST_TREEBANK, &error) &&
              learn_meanings(&made, argv[HANJA], &error) &&
              write_model(&made, argv[OUTPUT], argv[DEVELOPMENT_SET], &error);
    if (ok)
        report(&made);
    else
        fprintf(stderr, "train_korean: %s\n", error.message);
    training_free(&made);
    return !ok;
}
