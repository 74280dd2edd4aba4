#include "taxonomy/import/draft.h"

#include "taxonomy/terms.h"

uint32_t nm_draft_entry_of(nm_draft *draft, nomina_text id)
{
    uint32_t entry = draft->failed ? NM_NONE : nm_intern(&draft->ids, id);
    draft->failed |=
        entry == NM_NONE || (entry == draft->entries.count &&
                             !nm_array_push(&draft->entries, (nm_draft_entry){.heading = NM_NONE}));
    return draft->failed ? NM_NONE : entry;
}

static uint32_t keep_text(nm_draft *draft, nomina_text text)
{
    uint32_t id = nm_interner_append(&draft->texts, text);
    draft->failed |= id == NM_NONE;
    return id;
}

void nm_draft_add_heading(nm_draft *draft, uint32_t entry, nomina_text heading)
{
    if (draft->failed || !heading.length)
        return;
    if (draft->entries.items[entry].heading == NM_NONE)
        draft->entries.items[entry].heading = keep_text(draft, heading);
    else
        nm_draft_add_term(draft, entry, heading);
}

void nm_draft_add_term(nm_draft *draft, uint32_t entry, nomina_text term)
{
    if (!term.length)
        return;
    nm_membership listing = {entry, keep_text(draft, term)};
    draft->failed |= !nm_array_push(&draft->terms, listing);
}

void nm_draft_add_parent(nm_draft *draft, uint32_t entry, uint32_t parent)
{
    draft->failed |= !nm_array_push(&draft->parents, (nm_membership){entry, parent});
}

void nm_draft_withdraw(nm_draft *draft, uint32_t entry)
{
    if (!draft->failed)
        draft->entries.items[entry].withdrawn = true;
}

/* ---- Forms that the source leaves to the reader ---------------------------------------------- */

typedef struct form_adder {
    nm_taxonomy_builder *builder;
    nm_buffer natural, folded, singular;
} form_adder;

/* A form that we derive never takes a word from the concept that lists it. */
static void add_if_unlisted(form_adder *adder, uint32_t concept_id, nomina_text folded)
{
    if (nm_strings_find(&adder->builder->words.strings, folded) == NM_NONE)
        nm_taxonomy_add_sense(adder->builder, concept_id, folded);
}

/* "Leukemia, Myeloid, Acute" as "Acute Myeloid Leukemia". A list ("Wounds, Burns, and Scars") and
 * a chemical's index name ("Benzene, 1-chloro-") stay as they are. */
static nomina_text in_natural_order(nomina_text term, nm_buffer *natural)
{
    if (memmem(term.data, term.length, ", and ", 6) || nm_text_ends_with(term, "-") ||
        nm_text_ends_with(term, ")"))
        return term;
    nm_buffer_clear(natural);
    size_t end = term.length;
    for (size_t i = term.length; i-- > 1;) {
        if (term.data[i - 1] == ',' && term.data[i] == ' ') {
            nm_buffer_add(natural, nm_text_slice(term, i + 1, end));
            nm_buffer_add_char(natural, ' ');
            end = i - 1;
        }
    }
    nm_buffer_add(natural, nm_text_slice(term, 0, end));
    return nm_buffer_text(natural);
}

/* Capitals mark an acronym (AIDS), and "-ics" a field (Genetics). */
static bool may_be_plural(nomina_text heading)
{
    return heading.length && nm_is_lower(heading.data[heading.length - 1]) &&
           !nm_text_ends_with(heading, "ics");
}

static void add_derived_forms(form_adder *adder, uint32_t concept_id, nomina_text term,
                              bool heading)
{
    nm_buffer_clear(&adder->folded);
    nomina_text natural = in_natural_order(term, &adder->natural);
    nm_buffer_add_folded(&adder->folded, natural);
    nomina_text folded = nm_buffer_text(&adder->folded);
    if (!folded.length)
        return;
    add_if_unlisted(adder, concept_id, folded);
    if (!heading || !may_be_plural(natural))
        return;
    nm_buffer_clear(&adder->singular);
    for (size_t cursor = 0; nm_next_singular(folded, &cursor, &adder->singular);) {
        add_if_unlisted(adder, concept_id, nm_buffer_text(&adder->singular));
        adder->singular.length = 0;
    }
}

/* ---- Building -------------------------------------------------------------------------------- */

static void add_concepts(nm_draft *draft, nm_taxonomy_builder *builder)
{
    for (uint32_t i = 0; i < draft->entries.count; i++) {
        nm_draft_entry *entry = &draft->entries.items[i];
        entry->concept_id = NM_NONE;
        if (entry->heading == NM_NONE || entry->withdrawn)
            continue;
        nomina_text heading = nm_strings_get(&draft->texts.strings, entry->heading);
        entry->concept_id =
            nm_taxonomy_add_concept(builder, nm_strings_get(&draft->ids.strings, i));
        nm_taxonomy_set_gloss(builder, entry->concept_id, heading);
        if (!entry->unsearched)
            nm_taxonomy_add_word(builder, entry->concept_id, heading);
    }
}

static void add_terms(const nm_draft *draft, nm_taxonomy_builder *builder)
{
    const nm_strings *texts = &draft->texts.strings;
    const nm_membership *terms = draft->terms.items;
    const nm_draft_entry *entries = draft->entries.items;
    for (size_t i = 0; i < draft->terms.count; i++)
        if (entries[terms[i].owner].concept_id != NM_NONE)
            nm_taxonomy_add_word(builder, entries[terms[i].owner].concept_id,
                                 nm_strings_get(texts, terms[i].item));
    form_adder adder = {.builder = builder};
    for (size_t i = 0; i < draft->entries.count; i++)
        if (entries[i].concept_id != NM_NONE && !entries[i].unsearched)
            add_derived_forms(&adder, entries[i].concept_id,
                              nm_strings_get(texts, entries[i].heading), true);
    for (size_t i = 0; i < draft->terms.count; i++)
        if (entries[terms[i].owner].concept_id != NM_NONE)
            add_derived_forms(&adder, entries[terms[i].owner].concept_id,
                              nm_strings_get(texts, terms[i].item), false);
    builder->failed |= adder.natural.failed || adder.folded.failed || adder.singular.failed;
    nm_buffer_free(&adder.natural);
    nm_buffer_free(&adder.folded);
    nm_buffer_free(&adder.singular);
}

static void add_parents(const nm_draft *draft, nm_taxonomy_builder *builder,
                        const nomina_monitor *monitor)
{
    size_t dangling = 0;
    nm_membership example = {0};
    for (size_t i = 0; i < draft->parents.count; i++) {
        nm_membership link = draft->parents.items[i];
        uint32_t child = draft->entries.items[link.owner].concept_id;
        const nm_draft_entry *parent = &draft->entries.items[link.item];
        if (child != NM_NONE && parent->concept_id != NM_NONE && link.owner != link.item)
            nm_taxonomy_add_parent(builder, child, parent->concept_id);
        else if (child != NM_NONE && parent->heading == NM_NONE && !dangling++)
            example = link;
    }
    if (dangling)
        nm_warn(monitor,
                "left out %zu link(s) to a parent that is not defined, such as %s to %s; is a file "
                "missing or cut short?",
                dangling, nm_strings_get(&draft->ids.strings, example.owner).data,
                nm_strings_get(&draft->ids.strings, example.item).data);
}

bool nm_draft_save(nm_draft *draft, nm_model_writer *writer, const nomina_monitor *monitor,
                   nomina_error *error)
{
    if (draft->failed)
        return nm_no_memory(error);
    nm_taxonomy_builder builder = {0};
    add_concepts(draft, &builder);
    add_terms(draft, &builder);
    add_parents(draft, &builder, monitor);
    bool ok = builder.names.strings.count || builder.failed
                  ? nm_taxonomy_save(&builder, writer, "", error)
                  : nm_fail(error, NOMINA_BAD_INPUT, "found no concept that has a name");
    nm_taxonomy_builder_free(&builder);
    return ok;
}

void nm_draft_free(nm_draft *draft)
{
    nm_interner_free(&draft->ids);
    nm_interner_free(&draft->texts);
    nm_array_free(&draft->entries);
    nm_array_free(&draft->terms);
    nm_array_free(&draft->parents);
}
