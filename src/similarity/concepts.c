#include "similarity/concepts.h"

#include <sys/stat.h>
#include <unistd.h>

#include "taxonomy/terms.h"

/* The compiled copy has no name once it is mapped. */
static const nm_model *compile_folder(nm_shelf *shelf, const char *folder, nomina_error *error)
{
    nm_buffer path = {0};
    const nm_model *model = NULL;
    nm_buffer_format(&path, "%s/nomina-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    int descriptor = path.failed ? -1 : mkstemp(path.data);
    if (descriptor < 0) {
        nm_set_system_error(error, "cannot write %s", nm_buffer_text(&path).data);
    } else {
        close(descriptor);
        if (nm_wordnet_compile(folder, path.data, error))
            model = nm_shelf_named(shelf, path.data, NM_TAXONOMY_KIND, error);
        unlink(path.data);
    }
    nm_buffer_free(&path);
    return model;
}

static const nm_model *open_model(nm_shelf *shelf, const char *name, nomina_error *error)
{
    struct stat status;
    if (!name || strcmp(name, "wordnet") == 0)
        return nm_wordnet_model(shelf, error);
    bool installed = nm_is_installed(name), exists = stat(name, &status) == 0;
    if (!installed && exists && S_ISDIR(status.st_mode))
        return compile_folder(shelf, name, error);
    if (!installed && !exists) {
        nm_set_error(error, NOMINA_BAD_MODEL,
                     "there is no taxonomy \"%s\"; give a file, a WordNet folder, or a name that "
                     "`nomina data install` has installed",
                     name);
        return NULL;
    }
    return nm_shelf_named(shelf, name, NM_TAXONOMY_KIND, error);
}

bool nm_concepts_open(nm_concepts *concepts, const char *name, nomina_error *error)
{
    const nm_model *model = concepts->model = open_model(&concepts->shelf, name, error);
    if (!model)
        return false;
    concepts->is_wordnet = nm_model_has(model, "%soffsets", nm_wordnet_prefix(NM_WORDNET_NOUN));
    concepts->part_count = concepts->is_wordnet ? NM_WORDNET_POS_COUNT : 1;
    for (uint32_t i = 0; i < concepts->part_count; i++) {
        nm_wordnet *part = &concepts->parts[i];
        if (!(concepts->is_wordnet ? nm_wordnet_load(part, model, i, error)
                                   : nm_taxonomy_load(&part->taxonomy, model, "", error)))
            return false;
        concepts->first[i + 1] = concepts->first[i] + part->taxonomy.size + 1;
    }
    return true;
}

void nm_concepts_close(nm_concepts *concepts) { nm_shelf_free(&concepts->shelf); }

uint32_t nm_part_of_speech(nomina_text name)
{
    static const char *const names[] = {"n|noun", "v|verb", "a|s|adj|adjective", "r|adv|adverb"};
    for (uint32_t part = 0; part < NM_COUNT(names); part++)
        if (nm_text_among(name, names[part]))
            return part;
    return NM_NONE;
}

/* Takes what follows the last `mark` off `text`; absent if there is no mark. */
static nomina_text take_suffix(nomina_text *text, char mark)
{
    const char *at = text->length ? memrchr(text->data, mark, text->length) : NULL;
    if (!at)
        return NM_NO_TEXT;
    nomina_text suffix = nm_text_slice(*text, (size_t)(at - text->data) + 1, text->length);
    text->length -= suffix.length + 1;
    return suffix;
}

static uint32_t small_number(nomina_text digits)
{
    uint64_t value;
    return nm_text_to_unsigned(digits, 10, &value) && value < NM_NONE ? (uint32_t)value : 0;
}

nm_term_name nm_term_name_parse(const nm_concepts *concepts, nomina_text text)
{
    text = nm_text_trim(text);
    const nm_term_name plain = {text, text, NM_NONE, 0, NM_NONE};
    for (const char *mark = "#.-"; concepts->is_wordnet && *mark; mark++) {
        nm_term_name name = plain;
        nomina_text suffix = take_suffix(&name.word, *mark);
        if (*mark != '-' && (name.number = small_number(suffix)))
            suffix = take_suffix(&name.word, *mark);
        if (suffix.length != 1 || (name.part = nm_part_of_speech(suffix)) == NM_NONE)
            continue;
        if (*mark == '-' && name.word.length == 8 && (name.offset = small_number(name.word)))
            return name;
        if (*mark == '#' || name.number)
            return name;
    }
    return plain;
}

/* A listed word stands for itself alone: "corps" is not also the plural of "corp". */
static size_t look_up(const nm_concepts *concepts, uint32_t part, nomina_text folded,
                      uint32_t words[NM_MOST_BASE_FORMS])
{
    words[0] = nm_strings_find(&concepts->parts[part].taxonomy.words, folded);
    if (words[0] != NM_NONE && !concepts->all_forms)
        return 1;
    return nm_wordnet_base_forms(&concepts->parts[part], folded, words);
}

static bool replace_all(nm_buffer *text, char old, char replacement)
{
    bool found = false;
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] == old) {
            text->data[i] = replacement;
            found = true;
        }
    return found;
}

/* "looked up" and "passers by" are inflected on their first word. */
static size_t look_up_by_first_word(const nm_concepts *concepts, uint32_t part, nomina_text folded,
                                    uint32_t words[NM_MOST_BASE_FORMS])
{
    uint32_t bases[NM_MOST_BASE_FORMS];
    const nm_strings *listed = &concepts->parts[part].taxonomy.words;
    size_t split = strcspn(folded.data, " -"), rest = folded.length - split, count = 0;
    size_t base_count = rest ? look_up(concepts, part, nm_text_slice(folded, 0, split), bases) : 0;
    for (size_t i = 0; i < base_count; i++) {
        char phrase[256];
        nomina_text base = nm_strings_get(listed, bases[i]);
        if (base.length + rest > sizeof phrase)
            continue;
        memcpy(phrase, base.data, base.length);
        memcpy(phrase + base.length, folded.data + split, rest);
        words[count] = nm_strings_find(listed, (nomina_text){phrase, base.length + rest});
        count += words[count] != NM_NONE;
    }
    return count;
}

static size_t look_up_phrase(const nm_concepts *concepts, uint32_t part, const nm_buffer *folded,
                             uint32_t words[NM_MOST_BASE_FORMS])
{
    size_t count = look_up(concepts, part, nm_buffer_text(folded), words);
    return count ? count : look_up_by_first_word(concepts, part, nm_buffer_text(folded), words);
}

size_t nm_concepts_words(const nm_concepts *concepts, uint32_t part, nomina_text word,
                         nm_buffer *scratch, uint32_t words[NM_MOST_BASE_FORMS])
{
    if (!concepts->is_wordnet) {
        words[0] = nm_listed_word(&concepts->parts[part].taxonomy, word, scratch);
        return words[0] != NM_NONE;
    }
    nm_buffer_clear(scratch);
    nm_buffer_add_folded(scratch, word);
    size_t count = look_up_phrase(concepts, part, scratch, words);
    if (!count && (replace_all(scratch, '-', ' ') || replace_all(scratch, ' ', '-')))
        count = look_up_phrase(concepts, part, scratch, words);
    return count;
}

static bool add_once(nm_id_array *ids, size_t from, uint32_t id)
{
    for (size_t i = from; i < ids->count; i++)
        if (ids->items[i] == id)
            return true;
    return nm_array_push(ids, id);
}

bool nm_concepts_add_senses(const nm_concepts *concepts, uint32_t part, const nm_term_name *name,
                            nm_buffer *scratch, nm_id_array *senses)
{
    const nm_taxonomy *taxonomy = &concepts->parts[part].taxonomy;
    uint32_t first = concepts->first[part], named = NM_NONE, words[NM_MOST_BASE_FORMS];
    if (name->offset != NM_NONE)
        named = nm_wordnet_synset_at(&concepts->parts[part], name->offset);
    size_t start = senses->count;
    size_t word_count = nm_concepts_words(concepts, part, name->word, scratch, words);
    if (!word_count && !concepts->is_wordnet)
        named = nm_strings_find(&taxonomy->names, name->whole);
    if (name->number && word_count) {
        nm_ids listed = nm_lists_get(&taxonomy->senses, words[0]);
        named = name->number <= listed.count ? listed.items[name->number - 1] : NM_NONE;
        word_count = 0;
    }
    bool ok = !scratch->failed && (named == NM_NONE || nm_array_push(senses, first + named));
    for (size_t i = 0; i < word_count; i++) {
        nm_ids listed = nm_lists_get(&taxonomy->senses, words[i]);
        for (uint32_t k = 0; ok && k < listed.count; k++)
            ok = i ? add_once(senses, start, first + listed.items[k])
                   : nm_array_push(senses, first + listed.items[k]);
    }
    return ok;
}
