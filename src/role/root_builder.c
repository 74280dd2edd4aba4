#include "role/root_builder.h"

nm_root_entry *nm_root_builder_add(nm_root_builder *builder, nomina_text noun, nomina_text verb)
{
    nm_root_entry entry = {.noun = nm_intern(&builder->nouns, noun),
                           .verb = nm_intern(&builder->verbs, verb)};
    uint64_t *number =
        entry.noun == NM_NONE || entry.verb == NM_NONE
            ? NULL
            : nm_map_put(&builder->entry_of_pair, nm_pair_key(entry.noun, entry.verb));
    if (number && !*number && nm_array_push(&builder->entries, entry))
        *number = builder->entries.count;
    if (number && *number)
        return &builder->entries.items[*number - 1];
    builder->failed = true;
    return &builder->spare;
}

static int compare_entries(const void *left, const void *right)
{
    const nm_root_entry *a = left, *b = right;
    if (a->noun != b->noun)
        return NM_COMPARE(a->noun, b->noun);
    return a->rank != b->rank ? NM_COMPARE(b->rank, a->rank) : NM_COMPARE(a->verb, b->verb);
}

bool nm_root_builder_save(nm_root_builder *builder, nm_model_writer *writer, nomina_error *error)
{
    nm_memberships pairs = {0};
    NM_ARRAY(nm_derivation) derivations = {0};
    nm_lists roots = {0};
    bool ok = !builder->failed;
    if (builder->entries.count)
        qsort(builder->entries.items, builder->entries.count, sizeof(nm_root_entry),
              compare_entries);
    for (size_t i = 0; ok && i < builder->entries.count; i++) {
        const nm_root_entry *entry = &builder->entries.items[i];
        nm_derivation derivation = {(uint8_t)entry->kinds,
                                    (uint8_t)(255 * NM_MIN(entry->share, 1))};
        ok = nm_array_push(&pairs, (nm_membership){entry->noun, entry->verb}) &&
             nm_array_push(&derivations, derivation);
    }
    ok = ok && nm_lists_build(&roots, &pairs, builder->nouns.strings.count);
    if (ok) {
        nm_strings_save(&builder->nouns.strings, writer, "", "nouns");
        nm_strings_save(&builder->verbs.strings, writer, "", "verbs");
        nm_lists_save(&roots, writer, "", "roots");
        nm_model_add(writer, derivations.items, derivations.count * sizeof(nm_derivation),
                     "derivations");
    }
    nm_lists_free(&roots);
    nm_array_free(&pairs);
    nm_array_free(&derivations);
    return ok || nm_no_memory(error);
}

void nm_root_builder_free(nm_root_builder *builder)
{
    nm_interner_free(&builder->nouns);
    nm_interner_free(&builder->verbs);
    nm_array_free(&builder->entries);
    nm_map_free(&builder->entry_of_pair);
}

bool nm_verb_extends_noun(nomina_text verb, nomina_text noun)
{
    if (verb.length <= noun.length || noun.length < 3)
        return false;
    if (nm_text_equal(nm_text_slice(verb, verb.length - noun.length, verb.length), noun))
        return true;
    /* The noun may lose its last letter: "colony", "colonize". */
    size_t stem = noun.length - 1;
    return nm_text_equal(nm_text_slice(verb, 0, stem), nm_text_slice(noun, 0, stem)) &&
           nm_text_among(nm_text_slice(verb, verb.length - 3, verb.length), "ize|ise|ify|ate");
}
