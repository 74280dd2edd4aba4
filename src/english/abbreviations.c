#include "english/abbreviations.h"

#include "base/map.h"
#include "io/escape.h"

enum {
    LONGEST_SHORT_FORM = 10,
    LONGEST_LONG_FORM = 200,
    /* In bytes. Less than what a passage is told of the text before it, so that where plain text
     * happens to be cut makes no difference. */
    REACH = NM_REMEMBERED_TEXT - 4 * LONGEST_LONG_FORM
};

static const char EXPANSION[] = "expansion";

typedef struct definition {
    nomina_text short_form, long_form;
    size_t position; /* of its bracket, in bytes of the record */
} definition;

typedef struct glossary {
    NM_ARRAY(definition) definitions; /* by position */
    size_t in_force;                  /* how many come before the last word that was looked up */
    nm_map latest;                    /* hash of a short form -> the last of those + 1 */
    size_t passage_start, passage_end;
    nm_arena arena;
} glossary;

static bool is_letter_or_digit(char c) { return nm_is_letter(c) || nm_is_digit(c); }

/* One word with a capital or a digit: "(see)" and "(2003)" define nothing. */
static bool is_short_form(nomina_text text)
{
    bool letter = false, marked = false;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (!is_letter_or_digit(c) && !(i && (c == '-' || c == '/' || c & 0x80)))
            return false;
        letter |= nm_is_letter(c);
        marked |= nm_is_digit(c) || nm_is_upper(c);
    }
    return text.length >= 2 && text.length <= LONGEST_SHORT_FORM && letter && marked;
}

/* The shortest end of `text` that has the short form's characters in order, the first of them at
 * the start of a word (with `initials`, all of them), in no more than min(n + 5, 2n) words. Absent
 * if there is none. */
static nomina_text match_ending(nomina_text text, nomina_text short_form, bool initials)
{
    size_t at = text.length, words = 1;
    for (size_t i = short_form.length; i--;) {
        char wanted = nm_to_lower(short_form.data[i]);
        for (bool found = !is_letter_or_digit(wanted); !found;) {
            if (!at || strchr("().;:", text.data[--at]) || text.length - at > LONGEST_LONG_FORM)
                return NM_NO_TEXT;
            words += nm_is_space(text.data[at]) && !nm_is_space(text.data[at + 1]);
            found = nm_to_lower(text.data[at]) == wanted &&
                    ((i && !initials) || !at || !is_letter_or_digit(text.data[at - 1]));
        }
    }
    while (at && text.length - at < LONGEST_LONG_FORM && !nm_is_space(text.data[at - 1]) &&
           !strchr("(\"/", text.data[at - 1]))
        at--;
    nomina_text form = nm_text_slice(text, at, text.length);
    return words <= (initials ? short_form.length
                              : NM_MIN(short_form.length + 5, 2 * short_form.length)) &&
                   form.length > short_form.length + 1 && !nm_is_continuation_byte(*form.data) &&
                   !memmem(form.data, form.length, short_form.data, short_form.length)
               ? form
               : NM_NO_TEXT;
}

/* Initials come first, or SERS would be found whole in the last word of "surface-enhanced Raman
 * spectroscopy". */
static nomina_text long_form_ending(nomina_text text, nomina_text short_form)
{
    nomina_text form = match_ending(text, short_form, true);
    return form.data ? form : match_ending(text, short_form, false);
}

static nomina_text last_word(nomina_text text)
{
    size_t start = text.length;
    while (start && text.length - start <= LONGEST_SHORT_FORM && !nm_is_space(text.data[start - 1]))
        start--;
    return nm_text_slice(text, start, text.length);
}

/* "long form (SF)", "long form (SF; n = 5)" or "SF (long form)", around the bracket at `open`. */
static definition definition_at(nomina_text text, size_t open)
{
    definition found = {.position = open};
    size_t close = open + 1, limit = NM_MIN(text.length, open + LONGEST_LONG_FORM);
    while (close < limit && !strchr("(),;", text.data[close]))
        close++;
    if (!open || !nm_is_space(text.data[open - 1]) || close == limit || text.data[close] == '(')
        return found;
    size_t end = open;
    while (end && open - end < 4 && nm_is_space(text.data[end - 1]))
        end--;
    nomina_text before = nm_text_slice(text, 0, end);
    nomina_text inside = nm_text_trim(nm_text_slice(text, open + 1, close));
    if (is_short_form(inside))
        found.long_form = long_form_ending(before, found.short_form = inside);
    if (!found.long_form.data && text.data[close] == ')' && is_short_form(last_word(before))) {
        found.long_form = long_form_ending(inside, found.short_form = last_word(before));
        if (found.long_form.length < inside.length)
            found.long_form = NM_NO_TEXT;
    }
    return found;
}

/* "NSAIDs" defines "NSAID" too, and the other way round. */
static nomina_text singular(nomina_text form)
{
    return form.length > 2 && form.data[form.length - 1] == 's' &&
                   !nm_is_lower(form.data[form.length - 2])
               ? nm_text_slice(form, 0, form.length - 1)
               : form;
}

static void gather(glossary *self, nm_analysis *analysis, nomina_text text)
{
    for (size_t at = 0; at < text.length; at++) {
        const char *bracket = memchr(text.data + at, '(', text.length - at);
        if (!bracket)
            break;
        definition found = definition_at(text, at = (size_t)(bracket - text.data));
        if (!found.long_form.data)
            continue;
        nm_add_on_one_line(nm_begin_text(analysis), found.long_form);
        definition kept = {nm_arena_copy(&self->arena, singular(found.short_form)),
                           nm_arena_copy(&self->arena, nm_buffer_text(&analysis->text)),
                           self->passage_end + found.position};
        analysis->arena.failed |= self->arena.failed || !nm_array_push(&self->definitions, kept);
    }
    self->passage_start = self->passage_end;
    self->passage_end += text.length;
}

static void begin_passage(const void *stage, void *scratch, nm_analysis *analysis)
{
    (void)stage;
    glossary *self = scratch;
    if (analysis->passage->starts_record) {
        self->definitions.count = self->in_force = self->passage_end = 0;
        nm_map_free(&self->latest);
        nm_arena_reset(&self->arena);
        gather(self, analysis, analysis->passage->before);
    }
    gather(self, analysis, analysis->passage->text);
}

static bool advance_to(glossary *self, size_t position)
{
    for (; self->in_force < self->definitions.count &&
           self->definitions.items[self->in_force].position < position;
         self->in_force++) {
        uint64_t *latest = nm_map_put(
            &self->latest, nm_text_hash(self->definitions.items[self->in_force].short_form) >> 1);
        if (!latest)
            return false;
        *latest = self->in_force + 1;
    }
    return true;
}

static void expand(const void *stage, void *scratch, nm_analysis *analysis,
                   nomina_compound *compound)
{
    (void)stage;
    glossary *self = scratch;
    size_t position = self->passage_start + compound->start;
    analysis->arena.failed |= !advance_to(self, position);
    for (size_t i = 0; self->in_force && i < compound->word_count; i++) {
        nomina_word *word = &compound->words[i];
        nomina_text form = singular(word->text);
        const uint64_t *latest = nm_map_find(&self->latest, nm_text_hash(form) >> 1);
        const definition *found = latest ? &self->definitions.items[*latest - 1] : NULL;
        if (found && position - found->position <= REACH && nm_text_equal(form, found->short_form))
            nm_add_note(analysis, &word->details, EXPANSION, found->long_form, NAN);
    }
}

static void free_glossary(void *scratch)
{
    glossary *self = scratch;
    nm_array_free(&self->definitions);
    nm_map_free(&self->latest);
    nm_arena_free(&self->arena);
}

const nm_stage nm_abbreviation_stage = {.name = "abbreviations",
                                        .scratch_size = sizeof(glossary),
                                        .free_scratch = free_glossary,
                                        .begin_passage = begin_passage,
                                        .run = expand};

nomina_text nm_expansion_of(const nomina_word *word)
{
    for (size_t i = 0; i < word->details.count; i++)
        if (word->details.items[i].name == EXPANSION)
            return word->details.items[i].text;
    return NM_NO_TEXT;
}
