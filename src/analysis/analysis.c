#include "analysis/analysis.h"

const char *nomina_role_name(nomina_role role)
{
    static const char *const names[] = {NULL, "SUBJECT", "OBJECT", "PREP_OBJECT"};
    return (size_t)role < NM_COUNT(names) ? names[role] : NULL;
}

nomina_compound *nm_add_compound(nm_analysis *analysis, const nomina_word *words, size_t count)
{
    const nm_passage *passage = analysis->passage;
    nomina_compound compound = {.doc = passage->doc,
                                .section = passage->section,
                                .start = count ? words[0].start : 0,
                                .end = count ? words[count - 1].end : passage->text.length,
                                .words = nm_arena_new(&analysis->arena, nomina_word, count),
                                .word_count = count};
    compound.text = nm_text_slice(passage->text, compound.start, compound.end);
    if (!compound.words || !nm_array_push(&analysis->compounds, compound)) {
        analysis->arena.failed = true;
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        nomina_word *word = &compound.words[i];
        *word = words[i];
        word->text = nm_text_slice(passage->text, word->start, word->end);
        if (!word->lemma.data)
            word->lemma = word->text;
    }
    return &analysis->compounds.items[analysis->compounds.count - 1];
}

void nm_merge_words(nm_analysis *analysis, nomina_compound *compound, size_t first, size_t last)
{
    nomina_word *words = compound->words, merged = words[last];
    nm_buffer *lemma = nm_begin_text(analysis);
    for (size_t i = first; i < last; i++) {
        nm_buffer_add(lemma, words[i].plural ? words[i].text : words[i].lemma);
        nm_buffer_add_char(lemma, words[i].joins_next ? '-' : ' ');
    }
    nm_buffer_add(lemma, words[last].lemma);
    merged.lemma = nm_keep_text(analysis);
    merged.start = words[first].start;
    merged.text = nm_text_slice(analysis->passage->text, merged.start, merged.end);
    words[first] = merged;
    memmove(words + first + 1, words + last + 1, (compound->word_count - last - 1) * sizeof *words);
    compound->word_count -= last - first;
}

static void add_links(nomina_compound *compound, nm_splits splits, size_t first, size_t last)
{
    if (first == last)
        return;
    size_t split = last - first == 1 ? first : splits[first][last];
    add_links(compound, splits, first, split);
    add_links(compound, splits, split + 1, last);
    compound->links[compound->link_count++] =
        (nomina_link){.first = first, .modifier = split, .head = last, .confidence = NAN};
}

void nm_set_tree(nm_analysis *analysis, nomina_compound *compound, nm_splits splits)
{
    compound->link_count = 0;
    compound->links = nm_arena_new(&analysis->arena, nomina_link, compound->word_count - 1);
    if (compound->links)
        add_links(compound, splits, 0, compound->word_count - 1);
}

const nomina_link *nm_link_over(const nomina_compound *compound, size_t first, size_t last)
{
    for (size_t i = 0; i < compound->link_count; i++)
        if (compound->links[i].first == first && compound->links[i].head == last)
            return &compound->links[i];
    return NULL;
}

nm_buffer *nm_begin_text(nm_analysis *analysis)
{
    nm_buffer_clear(&analysis->text);
    return &analysis->text;
}

nomina_text nm_keep_text(nm_analysis *analysis)
{
    analysis->arena.failed |= analysis->text.failed;
    return nm_arena_copy(&analysis->arena, nm_buffer_text(&analysis->text));
}

void nm_add_note(nm_analysis *analysis, nomina_notes *notes, const char *name, nomina_text text,
                 double number)
{
    /* The room doubles from 4, so it is full when the count is such a power of two. */
    size_t count = notes->count;
    if (count == 0 || (count >= 4 && (count & (count - 1)) == 0)) {
        nomina_note *grown = nm_arena_new(&analysis->arena, nomina_note, count ? 2 * count : 4);
        if (!grown)
            return;
        if (count)
            memcpy(grown, notes->items, count * sizeof *grown);
        notes->items = grown;
    }
    notes->items[notes->count++] = (nomina_note){name, text, number};
}
