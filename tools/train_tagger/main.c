/* Trains the English tagger. Gold sentences are written out as text and tokenised again, so the
 * network learns on the very tokens that it will meet. */
#include <stdio.h>

#include "learner.h"
#include "variants.h"

enum { TOKENS_PER_STEP = 400, BIOMEDICAL_PER_EPOCH = 4000, VARIANTS_PER_EPOCH = 7500 };
static const float RATE = 0.004F;

typedef struct trainer {
    nm_shelf shelf;
    nm_lexicon lexicon;
    nm_strings vocabulary;
    const int8_t *vectors;
    treebank general, biomedical, development;
    variant_source variants;
    nm_interner forms;
    NM_ARRAY(nm_lexeme) lexemes; /* of the forms */
    nm_buffer text, spelling;
    NM_ARRAY(size_t) word_starts;
    nm_sentence sentence;
    example_token tokens[NM_LONGEST_SENTENCE + 16];
    size_t tokens_since_step;
    size_t right[LABEL_KINDS], total[LABEL_KINDS], modifiers_right, modifiers_claimed_or_true;
    float rate;
    learner learner;
} trainer;

static bool write_out(trainer *trainer, gold_sentence gold)
{
    nm_buffer_clear(&trainer->text);
    if (!nm_array_reserve(&trainer->word_starts, gold.count))
        return false;
    for (size_t i = 0; i < gold.count; i++) {
        trainer->word_starts.items[i] = trainer->text.length;
        nm_buffer_add(&trainer->text, gold.words[i].form);
        nm_buffer_add_string(&trainer->text, gold.words[i].space_after ? " " : "");
    }
    trainer->sentence.passage = nm_buffer_text(&trainer->text);
    return !trainer->text.failed;
}

/* A token takes the labels of the last gold word in it, if that word ends there. */
static void align(const trainer *trainer, gold_sentence gold, const nm_token *token,
                  uint8_t *labels)
{
    const size_t *starts = trainer->word_starts.items;
    size_t last = 0;
    while (last + 1 < gold.count && starts[last + 1] < token->end)
        last++;
    size_t first = last;
    while (first && starts[first] > token->start)
        first--;
    bool ends = starts[last] + gold.words[last].form.length <= token->end;
    while (last > first && gold.words[last].tag == NM_TAG_PUNCTUATION)
        last--;
    const gold_word *word = &gold.words[last], *opening = &gold.words[first];
    /* "IL-2" is the noun that it starts with. */
    bool numbered = word->tag == NM_TAG_NUMBER && nm_is_noun(opening->tag);
    labels[TAG] = ends ? (numbered ? opening : word)->tag : UNLABELLED;
    labels[FUNCTION] =
        ends ? (numbered || word->function == NM_FUNCTION_FLAT ? opening : word)->function
             : UNLABELLED;
    labels[BOND] = ends ? word->bond : UNLABELLED;
}

static bool make_example(trainer *trainer, gold_sentence gold)
{
    nm_vocabulary vocabulary = {trainer->vocabulary, NULL};
    for (size_t i = 0; i < trainer->sentence.tokens.count; i++) {
        nomina_text form = nm_token_form(&trainer->sentence, i);
        uint32_t id = nm_intern(&trainer->forms, form);
        if (id == NM_NONE ||
            (id == trainer->lexemes.count &&
             !nm_array_push(&trainer->lexemes, nm_lexeme_of(&trainer->lexicon, &vocabulary, form,
                                                            &trainer->spelling))))
            return false;
        trainer->tokens[i].lexeme = trainer->lexemes.items[id];
        align(trainer, gold, &trainer->sentence.tokens.items[i], trainer->tokens[i].labels);
    }
    return true;
}

static bool each_example(trainer *trainer, gold_sentence gold,
                         void (*use)(struct trainer *, size_t))
{
    bool ok = write_out(trainer, gold);
    for (size_t at = 0;
         ok && (ok = nm_next_sentence(&trainer->sentence, &at)) && trainer->sentence.tokens.count;)
        if ((ok = make_example(trainer, gold)))
            use(trainer, trainer->sentence.tokens.count);
    return ok;
}

static void learn(trainer *trainer, size_t count)
{
    learner_learn(&trainer->learner, trainer->tokens, count, trainer->rate);
    if ((trainer->tokens_since_step += count) >= TOKENS_PER_STEP) {
        learner_step(&trainer->learner, trainer->rate);
        trainer->tokens_since_step = 0;
    }
}

static void score(trainer *trainer, size_t count)
{
    uint8_t predicted[NM_COUNT(trainer->tokens)][LABEL_KINDS];
    learner_predict(&trainer->learner, trainer->tokens, count, predicted);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *gold = trainer->tokens[i].labels;
        for (size_t kind = 0; kind < LABEL_KINDS; kind++) {
            trainer->total[kind] += gold[kind] != UNLABELLED;
            trainer->right[kind] += gold[kind] == predicted[i][kind];
        }
        size_t modifiers =
            (gold[BOND] == NM_BOND_MODIFIER) + (predicted[i][BOND] == NM_BOND_MODIFIER);
        trainer->modifiers_right += modifiers == 2;
        trainer->modifiers_claimed_or_true += gold[BOND] == UNLABELLED ? 0 : modifiers;
    }
}

static bool report(trainer *trainer, unsigned epoch)
{
    memset(trainer->right, 0, sizeof trainer->right);
    memset(trainer->total, 0, sizeof trainer->total);
    trainer->modifiers_right = trainer->modifiers_claimed_or_true = 0;
    for (size_t i = 0; i < trainer->development.sentences.count; i++)
        if (!each_example(trainer, trainer->development.sentences.items[i], score))
            return false;
    fprintf(stderr, "epoch %u, on dev: tags %.2f%%, functions %.2f%%, modifier F1 %.2f\n", epoch,
            100.0 * trainer->right[TAG] / trainer->total[TAG],
            100.0 * trainer->right[FUNCTION] / trainer->total[FUNCTION],
            200.0 * trainer->modifiers_right / trainer->modifiers_claimed_or_true);
    return true;
}

static gold_sentence draw_sentence(trainer *trainer, nm_arena *arena, gold_words *variant)
{
    nm_random *random = &trainer->learner.random;
    uint32_t general = (uint32_t)trainer->general.sentences.count;
    uint32_t drawn = nm_random_below(random, general + BIOMEDICAL_PER_EPOCH + VARIANTS_PER_EPOCH);
    if (drawn < general)
        return trainer->general.sentences.items[drawn];
    if (drawn < general + BIOMEDICAL_PER_EPOCH)
        return trainer->biomedical.sentences
            .items[nm_random_below(random, (uint32_t)trainer->biomedical.sentences.count)];
    nm_arena_reset(arena);
    make_variant(&trainer->variants, random, arena, variant);
    return (gold_sentence){variant->items, variant->count};
}

static bool train(trainer *trainer, unsigned epochs)
{
    size_t draws = trainer->general.sentences.count + BIOMEDICAL_PER_EPOCH + VARIANTS_PER_EPOCH;
    nm_arena arena = {0};
    gold_words variant = {0};
    trainer->variants =
        (variant_source){.treebank = &trainer->general, .lexicon = &trainer->lexicon};
    bool ok = variant_source_start(&trainer->variants, &trainer->vocabulary);
    learner_start(&trainer->learner, trainer->vectors);
    for (size_t done = 1; ok && done <= epochs * draws; done++) {
        trainer->rate = RATE * (1 - (float)done / (float)(epochs * draws));
        gold_sentence gold = draw_sentence(trainer, &arena, &variant);
        ok = !arena.failed && each_example(trainer, gold, learn) &&
             (done % (5 * draws) || report(trainer, (unsigned)(done / draws)));
    }
    nm_arena_free(&arena);
    nm_array_free(&variant);
    return ok;
}

static bool load(trainer *trainer, const char *folder, const char *vectors, nomina_error *error)
{
    const struct {
        bool (*read)(treebank *, const char *, nomina_error *);
        treebank *into;
        const char *path;
    } sources[] = {{read_dependencies, &trainer->general, "ewt/en_ewt-train.conllu.zst"},
                   {read_dependencies, &trainer->general, "gum/gum-open-train.conllu.zst"},
                   {read_dependencies, &trainer->development, "ewt/en_ewt-dev.conllu.zst"},
                   {read_dependencies, &trainer->development, "gum/gum-open-dev.conllu.zst"},
                   {read_constituents, &trainer->biomedical, "craft/penn.tar.zst"},
                   {read_constituents, &trainer->biomedical, "genia/treebank-v1-xml.tar.zst"}};
    for (size_t i = 0; i < NM_COUNT(sources); i++) {
        nm_buffer_clear(&trainer->text);
        nm_buffer_format(&trainer->text, "%s/%s", folder, sources[i].path);
        if (!sources[i].read(sources[i].into, nm_buffer_text(&trainer->text).data, error))
            return false;
    }
    const nm_model *model = nm_shelf_named(&trainer->shelf, vectors, "context vectors", error);
    return model && nm_lexicon_load(&trainer->lexicon, &trainer->shelf, error) &&
           nm_strings_load(&trainer->vocabulary, model, "", "vocabulary", error) &&
           (trainer->vectors = nm_model_exact(model, NM_CONTEXT_SIZE, trainer->vocabulary.count,
                                              error, "vectors"));
}

static bool save(trainer *trainer, const char *path, nomina_error *error)
{
    nm_model_writer *writer = nm_model_writer_open(path, NM_TAGGER_KIND, error);
    if (!writer)
        return false;
    nm_strings_save(&trainer->vocabulary, writer, "", "vocabulary");
    nm_model_add(writer, trainer->vectors, (size_t)trainer->vocabulary.count * NM_CONTEXT_SIZE,
                 "vectors");
    nm_model_add(writer, NULL, 0, "standings");
    for (uint32_t word = 0; word < trainer->vocabulary.count; word++) {
        nm_standings standings =
            nm_standings_of(&trainer->lexicon, nm_strings_get(&trainer->vocabulary, word));
        nm_model_extend(writer, &standings, sizeof standings);
    }
    learner_save(&trainer->learner, writer);
    return nm_model_writer_close(writer, true, error);
}

int main(int argc, char **argv)
{
    static trainer trainer;
    nomina_error error;
    uint64_t epochs;
    if (argc != 5 || !nm_text_to_unsigned(nm_text_of(argv[3]), 10, &epochs)) {
        fputs("usage: train_tagger TREEBANKS_FOLDER CONTEXT_VECTORS EPOCHS OUTPUT\n", stderr);
        return 2;
    }
    if (load(&trainer, argv[1], argv[2], &error) &&
        (train(&trainer, (unsigned)epochs) || nm_no_memory(&error)) &&
        save(&trainer, argv[4], &error))
        return 0;
    fprintf(stderr, "train_tagger: %s\n", error.message);
    return 1;
}
