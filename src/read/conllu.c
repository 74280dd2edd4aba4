/* CoNLL-U: a passage for each sentence, with its tokens. The sentence is the `section`, and its
 * text is that of "# text" where the tokens are found in it, else the tokens spaced as marked. */
#include <inttypes.h>

#include "read/reader.h"

enum { ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC, COLUMN_COUNT };

typedef struct conllu {
    nm_buffer doc, sentence_id, stated_text, spaced_text;
    NM_ARRAY(nomina_token) tokens;
    uint64_t sentences, multiword_end;
    bool multiword_spaced, bad;
} conllu;

static void set(nm_buffer *buffer, nomina_text text)
{
    nm_buffer_clear(buffer);
    nm_buffer_add(buffer, text);
}

static void read_comment(conllu *self, nm_reading *reading, nomina_text comment)
{
    nomina_text value = nm_text_slice(comment, 1, comment.length), name;
    nm_text_next_field(&value, '=', &name);
    name = nm_text_trim(name);
    value = nm_text_trim(value);
    if (nm_text_among(name, "newdoc id|newdoc")) {
        set(&self->doc, value);
        reading->documents += self->sentences > 0;
    } else if (nm_text_is(name, "sent_id")) {
        set(&self->sentence_id, value);
    } else if (nm_text_is(name, "text")) {
        set(&self->stated_text, value);
    }
}

static nomina_text keep(nm_reading *reading, nomina_text column)
{
    return nm_text_is(column, "_") || column.length == 0
               ? NM_NO_TEXT
               : nm_arena_copy(&reading->batch->arena, column);
}

static bool spaced_after(nomina_text misc)
{
    return !memmem(misc.data, misc.length, "SpaceAfter=No", strlen("SpaceAfter=No"));
}

/* What is wrong with the line, or NULL. */
static const char *read_token(conllu *self, nm_reading *reading, nomina_text line)
{
    nomina_text columns[COLUMN_COUNT], first_id;
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        if (!nm_text_next_field(&line, '\t', &columns[i]))
            return "a token needs ten columns, with tabs between";
    uint64_t id, head = 0;
    if (memchr(columns[ID].data, '.', columns[ID].length))
        return NULL;
    nm_text_next_field(&columns[ID], '-', &first_id);
    if (!nm_text_to_unsigned(first_id, 10, &id) || id != self->tokens.count + 1)
        return "the ids must count from 1, with a blank line between sentences";
    if (columns[ID].data) {
        self->multiword_spaced = spaced_after(columns[MISC]);
        return nm_text_to_unsigned(columns[ID], 10, &self->multiword_end) ? NULL : "a bad range";
    }
    if (columns[FORM].length == 0)
        return "the form is empty";
    bool attached = nm_text_to_unsigned(columns[HEAD], 10, &head);
    nomina_token token = {self->spaced_text.length,
                          self->spaced_text.length + columns[FORM].length,
                          keep(reading, columns[LEMMA]),
                          keep(reading, columns[UPOS]),
                          attached ? keep(reading, columns[DEPREL]) : NM_NO_TEXT,
                          attached ? head : 0};
    nm_buffer_add(&self->spaced_text, columns[FORM]);
    if (id > self->multiword_end ? spaced_after(columns[MISC])
                                 : id == self->multiword_end && self->multiword_spaced)
        nm_buffer_add_char(&self->spaced_text, ' ');
    self->spaced_text.failed |= !nm_array_push(&self->tokens, token);
    return NULL;
}

static bool place_in_stated_text(const conllu *self, nomina_token *tokens)
{
    nomina_text text = nm_buffer_text(&self->stated_text), rest = text;
    for (size_t i = 0; i < self->tokens.count; i++) {
        const nomina_token *token = &self->tokens.items[i];
        size_t length = token->end - token->start;
        rest = nm_text_trim(rest);
        if (rest.length < length ||
            memcmp(rest.data, self->spaced_text.data + token->start, length) != 0)
            return false;
        tokens[i].start = (size_t)(rest.data - text.data);
        tokens[i].end = tokens[i].start + length;
        rest = nm_text_slice(rest, length, rest.length);
    }
    return true;
}

static bool add_sentence(conllu *self, nm_reading *reading, nomina_error *error)
{
    size_t count = self->tokens.count;
    nomina_token *tokens = nm_arena_new(&reading->batch->arena, nomina_token, count);
    if (!tokens || self->spaced_text.failed || self->doc.failed || self->sentence_id.failed)
        return nm_no_memory(error);
    for (size_t i = 0; i < count; i++)
        if (self->tokens.items[i].head > count) {
            nm_bad_record(reading, nm_stream_line_number(reading->stream),
                          "token %zu of the sentence above has a head outside it", i + 1);
            return true;
        }
    reading->documents += self->sentences++ == 0;
    if (self->sentence_id.length == 0)
        nm_buffer_format(&self->sentence_id, "%" PRIu64, self->sentences);
    memcpy(tokens, self->tokens.items, count * sizeof *tokens);
    bool stated = place_in_stated_text(self, tokens);
    if (!stated)
        memcpy(tokens, self->tokens.items, count * sizeof *tokens);
    nm_passage passage = {.doc = self->doc.length ? nm_buffer_text(&self->doc)
                                                  : nm_text_of(nm_stream_name(reading->stream)),
                          .section = nm_buffer_text(&self->sentence_id),
                          .text = nm_buffer_text(stated ? &self->stated_text : &self->spaced_text),
                          .tokens = tokens,
                          .token_count = count,
                          .starts_record = true};
    return nm_add_passage(reading, &passage, error);
}

static bool read_sentence(void *state, nm_reading *reading, nomina_error *error)
{
    conllu *self = state;
    self->sentence_id.length = self->stated_text.length = self->spaced_text.length = 0;
    self->tokens.count = self->multiword_end = 0;
    self->bad = false;
    nomina_text line;
    while (nm_stream_line(reading->stream, &line, error)) {
        reading->ended = !line.data;
        if (nm_text_trim(line).length == 0)
            return self->bad || self->tokens.count == 0 || add_sentence(self, reading, error);
        if (self->spaced_text.length > NM_LONGEST_LINE)
            return nm_stream_fail(reading->stream, error, "the sentence is over %d MiB; split it",
                                  NM_LONGEST_LINE >> 20);
        const char *fault = NULL;
        if (nm_text_starts_with(line, "#"))
            read_comment(self, reading, line);
        else if (!self->bad && (fault = read_token(self, reading, line)))
            nm_bad_record(reading, nm_stream_line_number(reading->stream),
                          "%s; this sentence was skipped", fault);
        self->bad |= fault != NULL;
    }
    return false;
}

static void close_conllu(void *state)
{
    conllu *self = state;
    nm_buffer_free(&self->doc);
    nm_buffer_free(&self->sentence_id);
    nm_buffer_free(&self->stated_text);
    nm_buffer_free(&self->spaced_text);
    nm_array_free(&self->tokens);
}

static bool recognises(nomina_text start)
{
    nomina_text line = NM_TEXT(""), column;
    start = nm_text_trim(start);
    while (nm_text_next_field(&start, '\n', &line) && nm_text_starts_with(line, "#"))
        continue;
    size_t columns = 0;
    bool first_token = nm_text_starts_with(line, "1\t") || nm_text_starts_with(line, "1-");
    while (nm_text_next_field(&line, '\t', &column))
        columns++;
    return first_token && columns == COLUMN_COUNT;
}

const nm_reader nm_conllu_reader = {.name = "conllu",
                                    .extensions = "conllu|conll",
                                    .recognises = recognises,
                                    .size = sizeof(conllu),
                                    .read = read_sentence,
                                    .close = close_conllu};
