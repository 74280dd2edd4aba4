#include "analysis/naming.h"

void nm_add_key(nm_buffer *key, const nomina_compound *compound, size_t first, size_t last)
{
    for (size_t i = first; i <= last; i++) {
        nm_buffer_add_folded(key, compound->words[i].lemma);
        if (i < last)
            nm_buffer_add_char(key, ' ');
    }
}

void nm_add_word_text(nm_buffer *text, nomina_text word, char space)
{
    nm_buffer_add(text, nm_text_next_word(&word));
    for (nomina_text part; (part = nm_text_next_word(&word)).length;) {
        nm_buffer_add_char(text, space);
        nm_buffer_add(text, part);
    }
}

static void add_bracketing(nm_buffer *text, const nomina_compound *compound)
{
    for (size_t word = 0; word < compound->word_count; word++) {
        if (word)
            nm_buffer_add_char(text, ' ');
        for (size_t i = 0; i < compound->link_count; i++)
            if (compound->links[i].first == word)
                nm_buffer_add_char(text, '[');
        nm_add_word_text(text, compound->words[word].text, '_');
        for (size_t i = 0; i < compound->link_count; i++)
            if (compound->links[i].head == word)
                nm_buffer_add_char(text, ']');
    }
}

static void name(const void *self, void *scratch, nm_analysis *analysis, nomina_compound *compound)
{
    (void)self, (void)scratch;
    if (compound->link_count + 1 == compound->word_count) {
        add_bracketing(nm_begin_text(analysis), compound);
        compound->bracketing = nm_keep_text(analysis);
    }
    if (!compound->key.data) {
        nm_add_key(nm_begin_text(analysis), compound, 0, compound->word_count - 1);
        compound->key = nm_keep_text(analysis);
    }
}

const nm_stage nm_naming_stage = {.name = "naming", .run = name};
