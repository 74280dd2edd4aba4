/* Builds the roots model: root verbs, spelling pairs, and each verb's seed verbs. */
#include <stdio.h>

#include "parts.h"

enum { MORPHOSEMANTIC = 1, VARCON, MOBY, OUTPUT, ARGUMENT_COUNT };

static bool build(char **paths, nm_shelf *shelf, nm_root_builder *builder, nomina_error *error)
{
    wordnet_parts wordnet;
    const nm_model *model = nm_wordnet_model(shelf, error);
    if (!model || !nm_wordnet_load(&wordnet.nouns, model, NM_WORDNET_NOUN, error) ||
        !nm_wordnet_load(&wordnet.verbs, model, NM_WORDNET_VERB, error) ||
        !nm_wordnet_load_pointers(&wordnet.noun_pointers, model, NM_WORDNET_NOUN, error) ||
        !add_derivations(builder, &wordnet, paths[MORPHOSEMANTIC], error))
        return false;
    nm_model_writer *writer = nm_model_writer_open(paths[OUTPUT], NM_ROOTS_KIND, error);
    bool ok = writer && nm_root_builder_save(builder, writer, error) &&
              write_spellings(writer, paths[VARCON], error) &&
              write_seed_mappings(writer, &wordnet.verbs.taxonomy, paths[MOBY], error);
    return writer && nm_model_writer_close(writer, ok, error);
}

int main(int argc, char **argv)
{
    if (argc != ARGUMENT_COUNT) {
        fputs("usage: compile_roots MORPHOSEMANTIC_LINKS VARCON MOBY_THESAURUS MODEL\n", stderr);
        return 2;
    }
    nomina_error error;
    nm_shelf shelf = {0};
    nm_root_builder builder = {0};
    bool ok = build(argv, &shelf, &builder, &error);
    if (!ok)
        fprintf(stderr, "compile_roots: %s\n", error.message);
    nm_root_builder_free(&builder);
    nm_shelf_free(&shelf);
    return !ok;
}
