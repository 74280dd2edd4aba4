#include "similarity/relatedness.h"

typedef struct link_reader {
    nm_memberships targets;
    NM_ARRAY(uint8_t) kinds;
} link_reader;

static bool add_link(link_reader *reader, size_t from, nm_membership link, uint8_t kind)
{
    for (size_t i = from; i < reader->targets.count; i++)
        if (reader->targets.items[i].item == link.item)
            return true;
    return nm_array_push(&reader->targets, link) && nm_array_push(&reader->kinds, kind);
}

static bool add_links(link_reader *reader, const nm_concepts *concepts, uint32_t owner,
                      const nm_wordnet_pointer *all, nm_ids own, const char *symbols)
{
    for (uint8_t kind = 0; symbols[kind]; kind++) {
        size_t from = reader->targets.count;
        for (uint32_t i = 0; i < own.count; i++) {
            const nm_wordnet_pointer *pointer = &all[own.items[i]];
            nm_membership link = {owner, concepts->first[pointer->pos] + pointer->target};
            if (pointer->symbol[0] == symbols[kind] && !add_link(reader, from, link, kind))
                return false;
        }
    }
    return true;
}

bool nm_links_load(nm_links *links, const nm_concepts *concepts, const char *symbols,
                   nomina_error *error)
{
    link_reader reader = {0};
    bool ok = true;
    for (uint32_t part = 0; ok && part < concepts->part_count; part++) {
        nm_wordnet_pointers pointers;
        ok = nm_wordnet_load_pointers(&pointers, concepts->model, part, error);
        for (uint32_t id = 0; ok && id < concepts->parts[part].taxonomy.size; id++)
            ok = add_links(&reader, concepts, concepts->first[part] + id, pointers.all,
                           nm_lists_get(&pointers.of_synset, id), symbols) ||
                 nm_no_memory(error);
    }
    links->kinds = reader.kinds.items;
    ok = ok && (nm_lists_build(&links->targets, &reader.targets, nm_concepts_total(concepts)) ||
                nm_no_memory(error));
    nm_array_free(&reader.targets);
    return ok;
}

void nm_links_free(nm_links *links)
{
    nm_lists_free(&links->targets);
    free(links->kinds);
}

typedef struct gloss_reader {
    nm_interner *vocabulary;
    nm_memberships words;
    nm_buffer word;
    bool failed;
} gloss_reader;

/* A word is a run of letters and digits, in lower case, whose apostrophes are left out. */
static void add_words(gloss_reader *reader, uint32_t owner, nomina_text text)
{
    for (size_t i = 0; i <= text.length; i++) {
        char c = i < text.length ? text.data[i] : ' ';
        if (nm_is_letter(c) || nm_is_digit(c) || c & 0x80) {
            nm_buffer_add_char(&reader->word, nm_to_lower(c));
        } else if (c != '\'' && reader->word.length) {
            nm_membership word = {owner,
                                  nm_intern(reader->vocabulary, nm_buffer_text(&reader->word))};
            reader->failed |= word.item == NM_NONE || !nm_array_push(&reader->words, word);
            reader->word.length = 0;
        }
    }
}

static void add_synset(gloss_reader *reader, uint32_t id, nomina_text gloss,
                       const nm_strings *words, nm_ids members)
{
    uint32_t owner = id * NM_PIECES;
    size_t split = strcspn(gloss.data, "\"");
    add_words(reader, owner + NM_DEFINITION, nm_text_slice(gloss, 0, NM_MIN(split, gloss.length)));
    add_words(reader, owner + NM_EXAMPLES,
              nm_text_slice(gloss, NM_MIN(split, gloss.length), gloss.length));
    for (uint32_t i = 0; i < members.count; i++) {
        add_words(reader, owner + NM_SYNONYMS, nm_strings_get(words, members.items[i]));
        nm_membership gap = {owner + NM_SYNONYMS, NM_NONE};
        reader->failed |= !nm_array_push(&reader->words, gap);
    }
}

bool nm_glosses_load(nm_glosses *glosses, const nm_concepts *concepts, nomina_error *error)
{
    gloss_reader reader = {.vocabulary = &glosses->vocabulary};
    bool ok = nm_links_load(&glosses->links, concepts, NM_GLOSS_POINTERS, error);
    for (uint32_t part = 0; ok && part < concepts->part_count; part++) {
        const nm_taxonomy *taxonomy = &concepts->parts[part].taxonomy;
        nm_strings texts;
        ok = nm_taxonomy_load_glosses(&texts, concepts->model, nm_wordnet_prefix(part), error);
        for (uint32_t id = 0; ok && id < taxonomy->size; id++)
            add_synset(&reader, concepts->first[part] + id, nm_strings_get(&texts, id),
                       &taxonomy->words, nm_lists_get(&taxonomy->members, id));
    }
    uint32_t owners = nm_concepts_total(concepts) * NM_PIECES;
    if (ok && (reader.failed || reader.word.failed ||
               !nm_lists_build(&glosses->pieces, &reader.words, owners)))
        ok = nm_no_memory(error);
    nm_array_free(&reader.words);
    nm_buffer_free(&reader.word);
    return ok;
}

void nm_glosses_free(nm_glosses *glosses)
{
    nm_interner_free(&glosses->vocabulary);
    nm_lists_free(&glosses->pieces);
    nm_links_free(&glosses->links);
}
