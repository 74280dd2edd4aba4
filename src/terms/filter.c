#include "terms/filter.h"

#include "analysis/naming.h"
#include "io/files.h"
#include "io/table.h"
#include "io/xml.h"

#define TERM_NAMES "term|terms|text|compound|english|en|korean|ko|source|source term|name|label"

typedef struct term_set {
    nm_map *hashes;
    nomina_workspace *workspace;
    nm_buffer scratch, text;
    size_t term_depth; /* in TBX */
} term_set;

uint64_t nm_span_hash(const nomina_compound *compound, size_t first, size_t last,
                      nm_buffer *scratch)
{
    nm_buffer_clear(scratch);
    nm_add_key(scratch, compound, first, last);
    return nm_term_hash(scratch);
}

/* Both as it is written and by its lemmas, since a word out of context may get another lemma. */
static bool add_term(term_set *set, nomina_text text, nomina_error *error)
{
    nomina_error refusal = {0};
    const nomina_compound *compound = nomina_interpret(set->workspace, text, &refusal);
    bool ok = compound ? nm_map_put(set->hashes, nm_span_hash(compound, 0, compound->word_count - 1,
                                                              &set->scratch)) != NULL
                       : refusal.status != NOMINA_NO_MEMORY;
    nm_buffer_clear(&set->scratch);
    nm_buffer_add_folded(&set->scratch, text);
    return (ok && !set->scratch.failed && nm_map_put(set->hashes, nm_term_hash(&set->scratch))) ||
           nm_no_memory(error);
}

static bool add_list(term_set *set, nm_map *hashes, const char *list, nomina_error *error)
{
    set->hashes = hashes;
    for (nomina_text rest = nm_text_of(list), word; nm_text_next_field(&rest, ',', &word);)
        if (!add_term(set, nm_text_trim(word), error))
            return false;
    return true;
}

static bool on_tbx_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    term_set *set = context;
    if (set->term_depth)
        nm_buffer_add(&set->text, nm_xml_text(xml));
    else if (nm_text_is(name, "term"))
        set->term_depth = nm_xml_depth(xml);
    return set->text.length < NM_LONGEST_LINE || nm_xml_fail(xml, error, "the term is too long");
}

static bool on_tbx_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    (void)name;
    term_set *set = context;
    if (set->term_depth)
        nm_buffer_add(&set->text, nm_xml_text(xml));
    if (nm_xml_depth(xml) != set->term_depth)
        return true;
    bool ok = set->text.failed ? nm_no_memory(error)
                               : add_term(set, nm_text_trim(nm_buffer_text(&set->text)), error);
    set->text.length = set->term_depth = 0;
    return ok;
}

/* Any cell may be a term: a termbase has a column for each language, or for synonyms. */
static bool add_table(term_set *set, nm_stream *stream, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = TERM_NAMES, .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    nm_row row;
    bool ok = table != NULL;
    while (ok && (ok = nm_table_next(table, &row, error)) && row.count)
        for (size_t i = 0; ok && i < row.count; i++)
            ok = add_term(set, row.cells[i], error);
    nm_table_close(table);
    return ok;
}

static bool add_termbase(void *context, nm_stream *stream, nomina_error *error)
{
    if (!nm_stream_fill(stream, 16 << 10, error))
        return false;
    nomina_text start = nm_stream_window(stream);
    if (nm_xml_root_among(start, "martif|tbx|mtf"))
        return nm_xml_read(stream, (nm_xml_handler){on_tbx_start, on_tbx_end, context}, error);
    start = nm_text_trim(start);
    if (nm_text_starts_with(start, "<") || nm_text_starts_with(start, "{"))
        return nm_fail(error, NOMINA_BAD_INPUT, "%s: a termbase must be TBX, a table or a list",
                       nm_stream_name(stream));
    return add_table(context, stream, error);
}

bool nm_term_filter_open(nm_term_filter *filter, const nomina_term_options *options,
                         nomina_workspace *workspace, const char *encoding, nomina_error *error)
{
    *filter = (nm_term_filter){.options = options};
    if (options->max_words && options->max_words < NM_MAX(options->min_words, 2U))
        return nm_fail(error, NOMINA_BAD_OPTION, "--max-words must be at least 2, and --min-words");
    term_set set = {.workspace = workspace};
    bool ok = add_list(&set, &filter->heads, options->head, error) &&
              add_list(&set, &filter->modifiers, options->modifier, error);
    set.hashes = &filter->known;
    for (size_t i = 0; ok && i < options->termbase_count; i++)
        ok = nm_files_visit(options->termbases[i], encoding, add_termbase, &set, error);
    nm_buffer_free(&set.scratch);
    nm_buffer_free(&set.text);
    return ok;
}

void nm_term_filter_close(nm_term_filter *filter)
{
    nm_map_free(&filter->heads);
    nm_map_free(&filter->modifiers);
    nm_map_free(&filter->known);
}

static bool holds(const nm_map *set, nomina_text key, nm_buffer *scratch)
{
    nm_buffer_clear(scratch);
    nm_buffer_add(scratch, key);
    return nm_map_find(set, nm_term_hash(scratch)) != NULL;
}

bool nm_filter_passes_entry(const nm_term_filter *filter, const nm_entry *entry, nm_buffer *scratch)
{
    const nomina_term_options *options = filter->options;
    if (entry->word_count < options->min_words ||
        (options->max_words && entry->word_count > options->max_words) ||
        (filter->known.count && holds(&filter->known, entry->key, scratch)))
        return false;
    bool head_found = !options->head;
    for (nomina_text rest = entry->key; !head_found && nm_text_next_word(&rest).length;)
        head_found = rest.length && holds(&filter->heads, rest, scratch);
    return head_found;
}

/* "material" names SUBSTANCE-MATERIAL-INGREDIENT: a run of a label's words will do. */
static bool names_label(nomina_text name, nomina_text label)
{
    for (size_t at = 0; name.length && at + name.length <= label.length; at++) {
        size_t end = at + name.length;
        if ((at == 0 || !nm_is_letter(label.data[at - 1])) &&
            (end == label.length || !nm_is_letter(label.data[end])) &&
            nm_text_equal_ignoring_case(nm_text_slice(label, at, end), name))
            return true;
    }
    return false;
}

static bool has_relation(const nomina_link *link, const char *names)
{
    for (nomina_text rest = nm_text_of(names), name; nm_text_next_field(&rest, ',', &name);)
        if (names_label(nm_text_trim(name), link->relation))
            return true;
    return !names;
}

static bool has_modifier(const nm_term_filter *filter, const nomina_compound *compound,
                         const nomina_link *link, nm_buffer *scratch)
{
    for (size_t first = link->first; filter->modifiers.count && first <= link->modifier; first++)
        if (nm_map_find(&filter->modifiers, nm_span_hash(compound, first, link->modifier, scratch)))
            return true;
    return !filter->modifiers.count;
}

bool nm_filter_passes_compound(const nm_term_filter *filter, const nomina_compound *compound,
                               nm_buffer *scratch)
{
    for (size_t i = 0; i < compound->link_count; i++)
        if (has_relation(&compound->links[i], filter->options->relation) &&
            has_modifier(filter, compound, &compound->links[i], scratch))
            return true;
    return !filter->options->relation && !filter->options->modifier;
}
