#include "io/files.h"
#include "korean/nouns.h"
#include "korean/split.h"
#include "korean/stages.h"

typedef struct scratch {
    nm_ko_letters letters;
    nm_ko_words words;
} scratch;

static bool read_additions(void *state, nm_stream *stream, nomina_error *error)
{
    nm_ko_knowledge *known = state;
    return nm_ko_additions_read(&known->added, &known->lexicon, stream, error);
}

static bool open_finder(void *self, const nm_setup *setup, nomina_error *error)
{
    nm_ko_knowledge *known = self;
    const nomina_options *options = setup->options;
    const nm_model *model = nm_shelf_shipped(setup->shelf, "korean", NM_KO_MODEL_KIND, error);
    if (!model || !nm_ko_lexicon_load(&known->lexicon, model, error))
        return false;
    if (!options->lexicon)
        return true;
    known->lexicon.segmenter.user_nouns = &known->added.nouns.strings;
    return nm_files_visit(options->lexicon, options->encoding, read_additions, known, error) &&
           nm_ko_additions_finish(&known->added, error);
}

static void close_finder(void *self) { nm_ko_additions_free(&((nm_ko_knowledge *)self)->added); }

static void free_scratch(void *state)
{
    scratch *work = state;
    nm_ko_letters_free(&work->letters);
    nm_array_free(&work->words);
}

static nomina_compound *add_run(const nm_ko_knowledge *known, const scratch *work,
                                nm_analysis *analysis, size_t first, size_t end)
{
    const nm_ko_letter *letters = work->letters.items;
    nomina_word words[NOMINA_MOST_WORDS];
    for (size_t i = first; i < end; i++) {
        const nm_ko_word *word = &work->words.items[i];
        words[i - first] = (nomina_word){
            .lemma = nm_ko_word_lemma(word, &known->lexicon.segmenter, &work->letters),
            .pos = nm_ko_word_is_name(word, &work->letters) ? "PROPN" : "NOUN",
            .start = letters[word->first].start,
            .end = letters[word->end - 1].end,
            .plural =
                letters[word->end - 1].tag == NM_KO_SUFFIX && letters[word->end - 1].key == U'들',
        };
    }
    return nm_add_compound(analysis, words, end - first);
}

/* The letter after the sentence that holds letter `at`. */
static size_t end_of_sentence(const nm_ko_letters *letters, size_t at)
{
    const nm_ko_letter *letter = letters->items;
    for (at++; !letter[at].after_break; at++) {
        uint32_t key = letter[at - 1].key;
        if (letter[at].after_space && (key == '.' || key == '?' || key == '!'))
            break;
    }
    return at;
}

static void find(const void *self, void *state, nm_analysis *analysis)
{
    const nm_ko_knowledge *known = self;
    scratch *work = state;
    nm_ko_letters *letters = &work->letters;
    bool ok = nm_ko_letters_read(letters, analysis->passage->text);
    if (ok)
        nm_ko_segment(&known->lexicon.segmenter, letters, false);
    if (!ok || !nm_ko_words_collect(&work->words, &known->lexicon.segmenter, letters, false)) {
        analysis->arena.failed = true;
        return;
    }
    const nm_ko_word *words = work->words.items;
    for (size_t first = 0, end, sentence = 0, sentence_end = 0; first < work->words.count;
         first = end) {
        bool is_korean = letters->items[words[first].core].script != NM_KO_LATIN;
        for (end = first + 1; end < work->words.count && words[end].continues_run; end++)
            is_korean |= letters->items[words[end].core].script != NM_KO_LATIN;
        /* Latin words alone are a quotation, of which the segmenter cannot tell the nouns. */
        if (end - first < 2 || !is_korean)
            continue;
        if (end - first > NOMINA_MOST_WORDS) {
            analysis->skipped++;
            continue;
        }
        while (sentence_end <= words[first].first)
            sentence_end = end_of_sentence(letters, sentence = sentence_end);
        nomina_compound *compound = add_run(known, work, analysis, first, end);
        if (compound)
            compound->sentence =
                nm_text_slice(analysis->passage->text, letters->items[sentence].start,
                              letters->items[sentence_end - 1].end);
    }
}

static bool split(const void *self, void *state, nm_analysis *analysis, nomina_error *error)
{
    const nm_ko_knowledge *known = self;
    scratch *work = state;
    if (!nm_ko_letters_read(&work->letters, analysis->passage->text) ||
        !nm_ko_split_compound(&work->words, &known->lexicon.segmenter, &work->letters)) {
        analysis->arena.failed = true;
        return nm_no_memory(error);
    }
    if (!work->words.count)
        return nm_fail(error, NOMINA_BAD_INPUT, "there is no word in it");
    if (work->words.count > NOMINA_MOST_WORDS)
        return nm_fail(
            error, NOMINA_BAD_INPUT,
            "it has %zu nouns, and a compound has %d at most; for running text, use analyze",
            work->words.count, NOMINA_MOST_WORDS);
    add_run(known, work, analysis, 0, work->words.count);
    return true;
}

const nm_stage nm_korean_finder = {
    .name = "korean",
    .size = sizeof(nm_ko_knowledge),
    .scratch_size = sizeof(scratch),
    .open = open_finder,
    .close = close_finder,
    .free_scratch = free_scratch,
    .find = find,
    .split = split,
};
