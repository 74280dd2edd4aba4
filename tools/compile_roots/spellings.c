/* American and British spellings from VarCon, whose lines read "A Cv: honor / B C: honour". */
#include "io/files.h"
#include "parts.h"

/* The spelling that `dialect` prefers; absent if it has none in plain lower case. */
static nomina_text preferred(nomina_text variants, const char *dialect)
{
    nomina_text variant, tags, tag;
    while (nm_text_next_field(&variants, '/', &variant)) {
        nm_text_next_field(&variant, ':', &tags);
        nomina_text word = nm_text_next_word(&variant);
        bool plain = word.length > 3;
        for (size_t i = 0; i < word.length; i++)
            plain &= nm_is_lower(word.data[i]);
        while (plain && (tag = nm_text_next_word(&tags)).length)
            if (nm_text_is(tag, dialect))
                return word;
    }
    return NM_NO_TEXT;
}

static bool read_varcon(void *context, nm_stream *stream, nomina_error *error)
{
    nm_interner *pairs = context;
    nomina_text line;
    bool ok, common = false;
    while ((ok = nm_stream_line(stream, &line, error)) && line.data) {
        if (nm_text_starts_with(line, "#")) {
            common =
                nm_text_starts_with(line, "##") ? common : !nm_text_ends_with(line, "(level 95)");
            continue;
        }
        /* A note after a bar limits the pair to one sense: "check" is not always "cheque". */
        if (!common || memchr(line.data, '|', line.length))
            continue;
        nomina_text american = preferred(line, "A"), british = preferred(line, "B");
        if (!american.data || !british.data || nm_text_equal(american, british) ||
            nm_text_ends_with(american, "s") || nm_text_ends_with(american, "ed") ||
            nm_strings_find(&pairs->strings, american) != NM_NONE ||
            nm_strings_find(&pairs->strings, british) != NM_NONE)
            continue;
        if (nm_intern(pairs, american) == NM_NONE || nm_intern(pairs, british) == NM_NONE)
            return nm_no_memory(error);
    }
    return ok;
}

bool write_spellings(nm_model_writer *writer, const char *varcon_path, nomina_error *error)
{
    nm_interner pairs = {0};
    bool ok = nm_files_visit(varcon_path, "ISO-8859-1", read_varcon, &pairs, error);
    nm_strings_save(&pairs.strings, writer, "", "spellings");
    nm_interner_free(&pairs);
    return ok;
}
