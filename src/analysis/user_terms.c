#include "analysis/user_terms.h"

#include "io/files.h"
#include "io/table.h"

#define TERM_NAMES "term|terms|compound|text|bracketing"
#define ACTION_NAMES "action|treatment|relation|label"

typedef struct term_reader {
    nm_user_terms *terms;
    nm_buffer key;
} term_reader;

/* Hyphens are spaces in a key, so that a term matches however it is written. */
static void add_key_word(nm_buffer *key, nomina_text word)
{
    nm_buffer_add_string(key, key->length ? " " : "");
    size_t start = key->length;
    nm_buffer_add_folded(key, word);
    for (size_t i = start; i < key->length; i++)
        if (key->data[i] == '-')
            key->data[i] = ' ';
}

/* Sets the reader's key, and the groups that brackets mark. Gives what is wrong, or NULL. */
static const char *parse_term(term_reader *reader, nomina_text text, uint32_t *groups)
{
    size_t open[NOMINA_MOST_WORDS], depth = 0, words = 0;
    nm_buffer_clear(&reader->key);
    for (size_t at = 0, end; at < text.length; at = NM_MAX(end, at + 1)) {
        for (end = at; end < text.length && !strchr("[] \t\n", text.data[end]);)
            end++;
        if (end > at) {
            if (++words > NOMINA_MOST_WORDS)
                return "has too many words";
            add_key_word(&reader->key, nm_text_slice(text, at, end));
        } else if (text.data[at] == '[' && depth < NOMINA_MOST_WORDS) {
            open[depth++] = words;
        } else if (text.data[at] == ']') {
            if (depth == 0 || open[--depth] == words)
                return "has a ] that closes nothing";
            groups[open[depth]] |= 1U << (words - 1);
        }
    }
    return depth ? "has a [ that is not closed" : words ? NULL : "has no words";
}

static bool add_term(term_reader *reader, nm_stream *stream, nomina_text text,
                     const nomina_text actions[2], nomina_error *error)
{
    nm_user_terms *terms = reader->terms;
    uint32_t groups[NOMINA_MOST_WORDS] = {0};
    const char *fault = parse_term(reader, text, groups);
    if (fault)
        return nm_stream_fail(stream, error, "\"%.*s\" %s; correct or delete the row",
                              NM_SHOW(nm_text_prefix(text, 80)), fault);
    uint32_t id = nm_intern(&terms->keys, nm_buffer_text(&reader->key));
    if (id == NM_NONE ||
        (id == terms->entries.count && !nm_array_push(&terms->entries, (nm_user_term){0})))
        return nm_no_memory(error);
    nm_user_term *term = &terms->entries.items[id];
    bool bracketed = memchr(text.data, '[', text.length);
    uint32_t *kept = bracketed ? nm_arena_new(&terms->arena, uint32_t, NM_COUNT(groups)) : NULL;
    if (kept)
        term->groups = memcpy(kept, groups, sizeof groups);
    term->whole |= !bracketed && !actions[0].length && !actions[1].length;
    for (const nomina_text *action = actions; action < actions + 2; action++) {
        if (nm_text_among(*action, "whole|keep")) {
            term->whole = true;
        } else if (nm_text_among(*action, "ignore|ignored|skip")) {
            term->ignored = true;
        } else if (action->length) {
            term->relation = nm_arena_copy(&terms->arena, *action);
            /* The shipped inventories are in capitals. */
            for (size_t i = 0; i < term->relation.length; i++)
                ((char *)term->relation.data)[i] = nm_to_upper(action->data[i]);
            if (!nomina_relation_meaning(term->relation))
                term->relation = nm_arena_copy(&terms->arena, *action);
        }
    }
    return !(terms->arena.failed || reader->key.failed) || nm_no_memory(error);
}

static bool read_table(void *context, nm_stream *stream, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = TERM_NAMES "|" ACTION_NAMES "|note",
                                           .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    if (!table)
        return false;
    int term = nm_table_column(table, TERM_NAMES, 0),
        tree = nm_table_column(table, "bracketing", -1);
    int action = nm_table_column(table, "action|treatment", 1);
    int relation = nm_table_column(table, "relation|label", -1);
    bool ok = term >= 0 || nm_stream_fail(stream, error, "no column is called \"term\"");
    for (nm_row row; ok && (ok = nm_table_next(table, &row, error)) && row.count;)
        ok = add_term(
            context, stream, nm_row_cell(&row, nm_row_cell(&row, tree).length ? tree : term),
            (nomina_text[]){nm_row_cell(&row, action), nm_row_cell(&row, relation)}, error);
    nm_table_close(table);
    return ok;
}

bool nm_user_terms_read(nm_user_terms *terms, const char *path, const char *encoding,
                        nomina_error *error)
{
    term_reader reader = {.terms = terms};
    bool ok = nm_files_visit(path, encoding, read_table, &reader, error);
    nm_buffer_free(&reader.key);
    return ok;
}

const nm_user_term *nm_user_terms_find(const nm_user_terms *terms, nm_analysis *analysis,
                                       const nomina_compound *compound, size_t first, size_t last)
{
    nm_buffer *key = nm_begin_text(analysis);
    for (size_t i = first; i < last; i++)
        add_key_word(key, compound->words[i].text);
    size_t stem = key->length;
    add_key_word(key, compound->words[last].text);
    uint32_t id = nm_strings_find(&terms->keys.strings, nm_buffer_text(key));
    if (id == NM_NONE) {
        key->length = stem;
        add_key_word(key, compound->words[last].lemma);
        id = nm_strings_find(&terms->keys.strings, nm_buffer_text(key));
    }
    return id == NM_NONE ? NULL : &terms->entries.items[id];
}

void nm_user_terms_free(nm_user_terms *terms)
{
    nm_interner_free(&terms->keys);
    nm_array_free(&terms->entries);
    nm_arena_free(&terms->arena);
}
