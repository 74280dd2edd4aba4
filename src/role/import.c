#include "role/import.h"

#include <stdio.h>

#include "role/root_builder.h"

enum { SIGNATURE_REACH = 4096 };

bool nm_visit_signed_files(const char *const *paths, size_t count, const char *signature,
                           nm_stream_visitor *visit, void *context, const nomina_monitor *monitor,
                           nomina_error *error)
{
    nm_files *files = nm_files_open(paths, count, NULL, error);
    nm_stream *stream = NULL;
    bool ok = files;
    while (ok && (ok = nm_files_next(files, &stream, error)) && stream &&
           (ok = nm_stream_fill(stream, SIGNATURE_REACH, error))) {
        nomina_text start = nm_stream_window(stream);
        if (start.length &&
            memmem(start.data, NM_MIN(start.length, SIGNATURE_REACH), signature, strlen(signature)))
            ok = visit(context, stream, error);
        ok = ok && nm_progress(monitor, "reading", nm_files_bytes_read(files),
                               nm_files_bytes_total(files), error);
    }
    nm_files_close(files);
    return ok;
}

void nm_add_import_title(nm_model_writer *writer, const char *name, uint32_t count,
                         const char *things)
{
    char title[80];
    snprintf(title, sizeof title, "%s: %u %s", name, count, things);
    nm_model_add(writer, title, strlen(title), "title");
}

/* ---- NOMLEX: Lisp lists, (NOM :ORTH "abasement" :VERB "abase" :NOM-TYPE ((VERB-NOM)) ...) ---- */

typedef struct nomlex_entry {
    nm_buffer noun, verb;
    enum { NO_FIELD, ENTRY_TYPE, ORTH, VERB, NOM_TYPE } awaited;
    size_t depth;
    uint32_t kinds;
    bool derived; /* the other entry types name a verb of like meaning, not a root */
} nomlex_entry;

/* A bracket, a quoted string or a symbol; empty at the end of the line. */
static nomina_text next_lisp_token(nomina_text *rest)
{
    *rest = nm_text_trim(*rest);
    if (!rest->length || *rest->data == ';')
        return NM_TEXT("");
    size_t end = 1;
    if (*rest->data == '"')
        while (end < rest->length && rest->data[end++] != '"')
            continue;
    else if (!strchr("()", *rest->data))
        while (end < rest->length && !strchr("()\" \t", rest->data[end]))
            end++;
    nomina_text token = nm_text_slice(*rest, 0, end);
    *rest = nm_text_slice(*rest, end, rest->length);
    return token;
}

static uint32_t nomlex_kind(nomina_text type)
{
    return nm_text_starts_with(type, "VERB")      ? NM_NAMES_EVENT
           : nm_text_starts_with(type, "SUBJECT") ? NM_NAMES_AGENT
           : nm_text_starts_with(type, "OBJECT")  ? NM_NAMES_RESULT
           : nm_text_is(type, "INSTRUMENT")       ? NM_NAMES_MEANS
                                                  : NM_NAMES_OTHER;
}

static void take_nomlex_value(nomlex_entry *entry, nomina_text token)
{
    if (entry->awaited == ENTRY_TYPE)
        entry->derived = nm_text_among(token, "NOM|NOMING");
    else if (entry->awaited == NOM_TYPE)
        entry->kinds = nomlex_kind(token);
    else if (entry->awaited != NO_FIELD && token.length > 2 && *token.data == '"')
        nm_buffer_add_folded(entry->awaited == ORTH ? &entry->noun : &entry->verb,
                             nm_text_slice(token, 1, token.length - 1));
    entry->awaited = entry->depth != 1                   ? NO_FIELD
                     : nm_text_among(token, ":ORTH")     ? ORTH
                     : nm_text_among(token, ":VERB")     ? VERB
                     : nm_text_among(token, ":NOM-TYPE") ? NOM_TYPE
                                                         : NO_FIELD;
}

static void end_nomlex_entry(nomlex_entry *entry, nm_root_builder *builder)
{
    builder->failed |= entry->noun.failed || entry->verb.failed;
    if (entry->derived && entry->noun.length && entry->verb.length) {
        nm_root_entry *added = nm_root_builder_add(builder, nm_buffer_text(&entry->noun),
                                                   nm_buffer_text(&entry->verb));
        added->kinds |= entry->kinds;
        added->share = 0.5F; /* NOMLEX does not say which senses derive from the verb */
    }
    nm_buffer_clear(&entry->noun);
    nm_buffer_clear(&entry->verb);
    entry->kinds = 0;
}

static bool read_nomlex(void *builder, nm_stream *stream, nomina_error *error)
{
    nomlex_entry entry = {0};
    nomina_text line, token;
    bool ok;
    while ((ok = nm_stream_line(stream, &line, error)) && line.data) {
        /* An entry starts at the margin; some in NOMLEX-plus have unmatched quotes or brackets. */
        if (entry.depth && nm_text_starts_with(line, "(")) {
            end_nomlex_entry(&entry, builder);
            entry.depth = 0;
        }
        while ((token = next_lisp_token(&line)).length) {
            if (*token.data == '(') {
                if (entry.depth++ == 0)
                    entry.awaited = ENTRY_TYPE;
            } else if (*token.data != ')') {
                take_nomlex_value(&entry, token);
            } else if (entry.depth && --entry.depth == 0) {
                end_nomlex_entry(&entry, builder);
            }
        }
    }
    nm_buffer_free(&entry.noun);
    nm_buffer_free(&entry.verb);
    return ok && (!entry.depth ||
                  nm_stream_fail(stream, error, "the file ends inside an entry; fetch it again"));
}

/* ---- CatVar: a cluster a line, bet_N%7#bet_V%23#betting_AJ%1 --------------------------------- */

enum { LARGEST_CLUSTER = 4096 };

/* Takes words off `cluster` up to the next with the part of speech `tag`. */
static bool next_tagged(nomina_text *cluster, const char *tag, nomina_text *word)
{
    nomina_text member;
    while (nm_text_next_field(cluster, '#', &member)) {
        nm_text_next_field(&member, '%', word);
        if (word->length > strlen(tag) && nm_text_ends_with(*word, tag)) {
            word->length -= strlen(tag);
            return true;
        }
    }
    return false;
}

static bool read_catvar(void *builder, nm_stream *stream, nomina_error *error)
{
    nomina_text line, noun, verb;
    bool ok;
    while ((ok = nm_stream_line(stream, &line, error)) && line.data) {
        if (line.length > LARGEST_CLUSTER)
            return nm_stream_fail(stream, error, "this line is too long for a CatVar cluster");
        for (nomina_text nouns = nm_text_trim(line); next_tagged(&nouns, "_N", &noun);)
            for (nomina_text verbs = nm_text_trim(line); next_tagged(&verbs, "_V", &verb);)
                if (!nm_verb_extends_noun(verb, noun))
                    nm_root_builder_add(builder, noun, verb)->kinds = NM_GUESSED;
    }
    return ok;
}

/* ---- Both ------------------------------------------------------------------------------------ */

typedef struct root_source {
    const char *name, *signature, *usual_file;
    nm_stream_visitor *read;
} root_source;

static bool import_roots(const root_source *source, const char *const *paths, size_t count,
                         const char *output, const nomina_monitor *monitor, nomina_error *error)
{
    nm_root_builder builder = {0};
    bool ok = nm_visit_signed_files(paths, count, source->signature, source->read, &builder,
                                    monitor, error);
    if (ok && !builder.entries.count && !builder.failed)
        ok = nm_fail(error, NOMINA_BAD_INPUT, "%s holds no %s entries; give a file such as %s",
                     count ? paths[0] : "the input", source->name, source->usual_file);
    nm_model_writer *writer = ok ? nm_model_writer_open(output, NM_ROOTS_KIND, error) : NULL;
    if (writer)
        nm_add_import_title(writer, source->name, builder.nouns.strings.count, "nouns");
    ok = writer &&
         nm_model_writer_close(writer, nm_root_builder_save(&builder, writer, error), error);
    nm_root_builder_free(&builder);
    return ok;
}

bool nm_nomlex_import(const char *const *paths, size_t count, const char *output,
                      const nomina_monitor *monitor, nomina_error *error)
{
    static const root_source nomlex = {"NOMLEX", ":ORTH \"", "NOMLEX-2001.reg", read_nomlex};
    return import_roots(&nomlex, paths, count, output, monitor, error);
}

bool nm_catvar_import(const char *const *paths, size_t count, const char *output,
                      const nomina_monitor *monitor, nomina_error *error)
{
    static const root_source catvar = {"CatVar", "_N%", "catvar21.signed", read_catvar};
    return import_roots(&catvar, paths, count, output, monitor, error);
}
