#include "relation/exclusion.h"

#include "base/random.h"
#include "io/files.h"
#include "io/xml.h"

enum { MOST_FORMS = NM_MOST_BASE_FORMS + 2, MOST_KEYS = MOST_FORMS * MOST_FORMS };

/* Hashes of every noun that the word may be a form of. */
static size_t hash_forms(const nm_wordnet *nouns, nomina_text word, uint64_t hashes[MOST_FORMS])
{
    uint32_t bases[NM_MOST_BASE_FORMS];
    size_t count = nm_wordnet_base_forms(nouns, word, bases);
    for (size_t i = 0; i < count; i++)
        hashes[i] = nm_text_hash(nm_strings_get(&nouns->taxonomy.words, bases[i]));
    if (!count && nm_text_ends_with(word, "s"))
        hashes[count++] = nm_text_hash(nm_text_slice(word, 0, word.length - 1));
    hashes[count++] = nm_text_hash(word);
    return count;
}

/* A key for each reading of the last two words. False when memory runs out. */
static bool list_keys(const nm_exclusion *exclusion, nomina_text modifier, nomina_text head,
                      uint64_t keys[MOST_KEYS], size_t *count)
{
    nm_buffer folded = {0};
    nm_buffer_add_folded(&folded, modifier);
    nm_buffer_add_char(&folded, ' ');
    nm_buffer_add_folded(&folded, head);
    for (size_t i = 0; i < folded.length; i++)
        if (strchr("-`'\"", folded.data[i]))
            folded.data[i] = ' ';
    nomina_text rest = nm_buffer_text(&folded), first = NM_NO_TEXT, last = NM_NO_TEXT;
    for (nomina_text word; (word = nm_text_next_word(&rest)).length; last = word)
        first = last;
    uint64_t firsts[MOST_FORMS], lasts[MOST_FORMS];
    size_t first_count = first.length ? hash_forms(&exclusion->nouns, first, firsts) : 0;
    size_t last_count = first.length ? hash_forms(&exclusion->nouns, last, lasts) : 0;
    *count = 0;
    for (size_t i = 0; i < first_count; i++)
        for (size_t j = 0; j < last_count; j++)
            keys[(*count)++] = (nm_mix(firsts[i]) ^ lasts[j]) >> 1;
    bool ok = !folded.failed;
    nm_buffer_free(&folded);
    return ok;
}

typedef struct reading {
    nm_exclusion *exclusion;
    size_t compounds;
} reading;

static bool add_compound(reading *reading, nomina_text modifier, nomina_text head,
                         nomina_error *error)
{
    uint64_t keys[MOST_KEYS];
    size_t count;
    bool ok = list_keys(reading->exclusion, modifier, head, keys, &count);
    for (size_t i = 0; ok && i < count; i++)
        ok = nm_map_put(&reading->exclusion->pairs, keys[i]) != NULL;
    reading->compounds += count > 0;
    return ok || nm_no_memory(error);
}

static bool end_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    return !nm_text_is(name, "cn") || add_compound(context, NM_TEXT(""), nm_xml_text(xml), error);
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    if (nm_stream_has_extension(stream, "xml"))
        return nm_xml_read(stream, (nm_xml_handler){NULL, end_element, context}, error);
    nm_labelled_columns columns;
    nm_table *table = nm_labelled_table(stream, &columns, error);
    bool ok = table != NULL;
    for (nm_row row; ok && (ok = nm_table_next(table, &row, error)) && row.count;) {
        nomina_text compound = nm_row_cell(&row, columns.compound);
        if (columns.compound < 0)
            ok = add_compound(context, nm_row_cell(&row, columns.modifier),
                              nm_row_cell(&row, columns.head), error);
        else /* Two cells may be a compound and its label, or a modifier and its head. */
            ok = add_compound(context, NM_TEXT(""), compound, error) &&
                 add_compound(context, compound, nm_row_cell(&row, columns.compound + 1), error);
    }
    nm_table_close(table);
    return ok;
}

bool nm_exclusion_add_file(nm_exclusion *exclusion, const char *path, nomina_error *error)
{
    reading reading = {exclusion, 0};
    const nm_model *wordnet = nm_wordnet_model(&exclusion->shelf, error);
    return wordnet && nm_wordnet_load(&exclusion->nouns, wordnet, NM_WORDNET_NOUN, error) &&
           nm_files_visit(path, NULL, read_stream, &reading, error) &&
           (reading.compounds ||
            nm_fail(error, NOMINA_BAD_INPUT, "%s: no compounds to exclude; list one a row", path));
}

bool nm_is_excluded(const nm_exclusion *exclusion, nomina_text modifier, nomina_text head)
{
    uint64_t keys[MOST_KEYS];
    size_t count = 0;
    bool excluded = exclusion->pairs.count && !list_keys(exclusion, modifier, head, keys, &count);
    for (size_t i = 0; i < count; i++)
        excluded |= nm_map_find(&exclusion->pairs, keys[i]) != NULL;
    return excluded;
}

void nm_exclusion_free(nm_exclusion *exclusion)
{
    nm_map_free(&exclusion->pairs);
    nm_shelf_free(&exclusion->shelf);
}

bool nm_labelled_exclude(nm_labelled_set *set, const char *const *paths, size_t count,
                         uint64_t *dropped, nomina_error *error)
{
    nm_exclusion exclusion = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = nm_exclusion_add_file(&exclusion, paths[i], error);
    size_t kept = 0;
    for (size_t i = 0; i < set->rows.count; i++)
        if (!nm_is_excluded(&exclusion, set->rows.items[i].modifier, set->rows.items[i].head))
            set->rows.items[kept++] = set->rows.items[i];
    *dropped = set->rows.count - kept;
    set->rows.count = kept;
    nm_exclusion_free(&exclusion);
    if (ok && !kept)
        return nm_fail(error, NOMINA_BAD_INPUT, "every row is among those excluded");
    return ok && (!*dropped || nm_labelled_resolve(set) || nm_no_memory(error));
}
