#include <stdio.h>

#include "rows.h"
#include "training.h"

static bool is_hanja(nomina_text text)
{
    nm_ko_letters letters = {0};
    bool all = nm_ko_letters_read(&letters, text) && letters.count > 1;
    for (size_t i = 0; all && i < letters.count; i++)
        all = letters.items[i].script == NM_KO_HANJA;
    nm_ko_letters_free(&letters);
    return all;
}

static uint32_t add_noun(training *made, uint32_t index)
{
    nm_taxonomy_builder *taxonomy = &made->taxonomy;
    const entry *noun = &made->book.entries.items[index];
    char name[256];
    /* The mark keeps a word that the dictionary lacks apart from the codes and ids. */
    snprintf(name, sizeof name, "?%.*s", NM_SHOW(noun->headword));
    uint32_t concept =
        nm_taxonomy_add_concept(taxonomy, noun->id.length ? noun->id : nm_text_of(name));
    nm_taxonomy_add_parent(taxonomy, concept, made->codes.code_of[index]);
    nm_taxonomy_add_word(taxonomy, concept, noun->headword);
    nm_taxonomy_set_gloss(taxonomy, concept, gloss_of(&made->codes, noun));
    for (nomina_text origins = noun->origin, origin; nm_text_next_field(&origins, '/', &origin);)
        if (is_hanja(origin))
            nm_taxonomy_add_sense(taxonomy, concept, origin);
    return concept;
}

static bool add_abbreviation(void *context, const nomina_text *cells, nomina_error *error)
{
    training *made = context;
    nm_ids senses = dictionary_nouns(&made->book, cells[1]);
    for (uint32_t s = 0; s < senses.count; s++)
        nm_taxonomy_add_sense(&made->taxonomy, made->concepts.items[senses.items[s]], cells[0]);
    return senses.count ||
           nm_fail(error, NOMINA_BAD_INPUT, "\"%.*s\" is not a known noun", NM_SHOW(cells[1]));
}

/* The codes keep their numbers, and so do the vocabulary's words. */
bool build_taxonomy(training *made, const char *hanja_path, nomina_error *error)
{
    const nm_strings *names = &made->codes.names.strings, *words = &made->known.words.strings;
    bool ok = true;
    for (uint32_t code = 0; code < names->count; code++) {
        nm_taxonomy_add_concept(&made->taxonomy, nm_strings_get(names, code));
        if (made->codes.parents[code] != NM_NONE)
            nm_taxonomy_add_parent(&made->taxonomy, code, made->codes.parents[code]);
    }
    for (uint32_t word = 0; ok && word < words->count; word++)
        ok = nm_intern(&made->taxonomy.words, nm_strings_get(words, word)) != NM_NONE;
    for (uint32_t index = 0; ok && index < made->book.entries.count; index++)
        ok = nm_array_push(&made->concepts, made->book.entries.items[index].pos == NOUN
                                                ? add_noun(made, index)
                                                : NM_NONE);
    return (ok || nm_no_memory(error)) &&
           visit_rows(hanja_path, "hanja|reading", add_abbreviation, made, error);
}

static unsigned example_count(const dictionary *book, const entry *noun)
{
    unsigned count = 0;
    for (uint32_t p = noun->first_passage; p < noun->passage_end; p++)
        count += is_example(&book->passages.items[p]);
    return count;
}

static bool save_entries(const training *made, nm_model_writer *writer)
{
    const dictionary *book = &made->book;
    nm_interner origins = {0};
    uint32_t code_count = made->codes.names.strings.count, profiles = 0;
    bool ok = true;
    nm_model_add(writer, &code_count, sizeof code_count, "code_count");
    nm_model_add(writer, "", 0, "entries");
    for (uint32_t code = 0; code < code_count; code++)
        nm_model_extend(writer, &(nm_ko_entry){.profile = NM_NONE}, sizeof(nm_ko_entry));
    for (uint32_t index = 0; ok && index < book->entries.count; index++) {
        const entry *noun = &book->entries.items[index];
        if (noun->pos != NOUN)
            continue;
        nm_ko_entry saved = {
            .profile = is_homograph(book, noun) ? profiles++ : NM_NONE,
            .examples = (uint16_t)example_count(book, noun),
            .verbal = made->found.verbal[index],
            .flags =
                (noun->id.length ? NM_KO_IN_DICTIONARY : 0) | (noun->is_name ? NM_KO_PROPER : 0),
        };
        nm_model_extend(writer, &saved, sizeof saved);
        if (saved.profile != NM_NONE)
            ok = nm_interner_append(&origins, noun->origin) != NM_NONE;
    }
    nm_strings_save(&origins.strings, writer, "", "origins");
    nm_interner_free(&origins);
    nm_model_add(writer, made->senses.profiles.items, profiles * sizeof(nm_ko_profile), "profiles");
    return ok;
}

static void save_words(const training *made, nm_model_writer *writer)
{
    nm_model_add(writer, made->found.usages, made->noun_count * sizeof(nm_ko_usage), "usages");
    nm_model_add(writer, "", 0, "vectors");
    for (uint32_t word = 0; word < made->noun_count; word++) {
        int8_t stored[NM_KO_DIMENSIONS];
        vector_store(stored, &made->senses.vectors[word], NM_KO_VECTOR_LENGTH);
        nm_model_extend(writer, stored, sizeof stored);
    }
    nm_model_add(writer, made->known.classes.items, made->known.classes.count, "segmenter.classes");
    for (size_t word = made->known.classes.count; word < made->taxonomy.words.strings.count; word++)
        nm_model_extend(writer, &(uint8_t){NM_KO_IS_LISTED_NOUN}, 1);
    nm_model_add(writer, made->segmenter.weights, (size_t)NM_KO_WEIGHT_ROWS * NM_KO_TAGS,
                 "segmenter.weights");
}

bool save_model(const training *made, const nm_taxonomy *earlier, const char *path,
                nomina_error *error)
{
    nm_model_writer *writer = nm_model_writer_open(path, NM_KO_MODEL_KIND, error);
    if (!writer)
        return false;
    save_words(made, writer);
    nm_frames_save(&made->patterns, writer);
    nm_model_add(writer, &made->weights, sizeof made->weights, "weights");
    bool ok =
        nm_taxonomy_save(&made->taxonomy, writer, "", error) &&
        ((save_entries(made, writer) && save_syllables(made, writer)) || nm_no_memory(error)) &&
        (!earlier || save_counts(made, earlier, writer, error));
    return nm_model_writer_close(writer, ok, error) && ok;
}
