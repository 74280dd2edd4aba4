#include "codes.h"

#include "rows.h"

static bool add_labelled(nm_interner *keys, nm_id_array *labels, nomina_text key, uint32_t code,
                         nomina_error *error)
{
    uint32_t id = nm_intern(keys, key);
    if (id < labels->count)
        return nm_fail(error, NOMINA_BAD_INPUT, "\"%.*s\" is listed twice", NM_SHOW(key));
    return (id != NM_NONE && nm_array_push(labels, code)) || nm_no_memory(error);
}

static bool find_code(const hierarchy *codes, nomina_text name, uint32_t *code, nomina_error *error)
{
    return (*code = nm_strings_find(&codes->names.strings, name)) != NM_NONE ||
           nm_fail(error, NOMINA_BAD_INPUT, "the code \"%.*s\" has not been defined",
                   NM_SHOW(name));
}

static bool add_code(void *context, const nomina_text *cells, nomina_error *error)
{
    hierarchy *codes = context;
    uint32_t parent = NM_NONE, code = codes->names.strings.count;
    if (cells[1].length && !find_code(codes, cells[1], &parent, error))
        return false;
    unsigned depth = parent == NM_NONE ? 1 : codes->depths[parent] + 1U;
    if (code == MOST_CODES || depth >= NM_KO_DEEPEST_CODE ||
        nm_intern(&codes->names, cells[0]) != code)
        return nm_fail(error, NOMINA_BAD_INPUT, "\"%.*s\" is a repeat, too deep or one too many",
                       NM_SHOW(cells[0]));
    codes->parents[code] = parent;
    codes->depths[code] = (uint8_t)depth;
    return !cells[2].length ||
           add_labelled(&codes->categories, &codes->category_codes, cells[2], code, error);
}

static bool add_gloss(void *context, const nomina_text *cells, nomina_error *error)
{
    hierarchy *codes = context;
    uint32_t code;
    return find_code(codes, cells[2], &code, error) &&
           add_labelled(&codes->ids, &codes->gloss_codes, cells[0], code, error) &&
           (nm_interner_append(&codes->glosses, cells[1]) != NM_NONE || nm_no_memory(error));
}

static bool add_noun(void *context, const nomina_text *cells, nomina_error *error)
{
    hierarchy *codes = context;
    uint32_t code;
    return find_code(codes, cells[1], &code, error) &&
           add_labelled(&codes->nouns, &codes->noun_codes, cells[0], code, error);
}

bool hierarchy_read(hierarchy *codes, const char *codes_path, const char *glosses_path,
                    const char *nouns_path, nomina_error *error)
{
    return visit_rows(codes_path, "code|parent|category", add_code, codes, error) &&
           visit_rows(glosses_path, "entry id|gloss|code", add_gloss, codes, error) &&
           visit_rows(nouns_path, "noun|code", add_noun, codes, error);
}

uint32_t given_code(const hierarchy *codes, const entry *noun)
{
    uint32_t labelled = nm_strings_find(&codes->ids.strings, noun->id);
    uint32_t category = nm_strings_find(&codes->categories.strings, noun->category);
    uint32_t frequent = nm_strings_find(&codes->nouns.strings, noun->headword);
    return labelled != NM_NONE   ? codes->gloss_codes.items[labelled]
           : frequent != NM_NONE ? codes->noun_codes.items[frequent]
           : category != NM_NONE ? codes->category_codes.items[category]
                                 : NM_NONE;
}

nomina_text gloss_of(const hierarchy *codes, const entry *noun)
{
    return nm_strings_get(&codes->glosses.strings, nm_strings_find(&codes->ids.strings, noun->id));
}

void hierarchy_free(hierarchy *codes)
{
    nm_interner_free(&codes->names);
    nm_interner_free(&codes->categories);
    nm_interner_free(&codes->ids);
    nm_interner_free(&codes->glosses);
    nm_array_free(&codes->category_codes);
    nm_array_free(&codes->gloss_codes);
    nm_interner_free(&codes->nouns);
    nm_array_free(&codes->noun_codes);
    free(codes->code_of);
}
