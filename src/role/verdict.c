#include "role/verdict.h"

void nm_explain(const nm_explainer *explainer, const char *name, nomina_text text, double number)
{
    if (explainer->notes)
        nm_add_note(explainer->analysis, explainer->notes, name,
                    text.data ? nm_arena_copy(&explainer->analysis->arena, text) : text, number);
}

void nm_explain_roles(const nm_explainer *explainer, const char *name, const double *values,
                      size_t count)
{
    for (nm_grammatical_role role = 0; explainer->notes && role < count; role++)
        nm_explain(
            explainer, name,
            nm_text_of(role == NM_AS_NOTHING ? "none" : nomina_role_name(nm_public_role(role))),
            values[role]);
}

void nm_explain_counts(const nm_explainer *explainer, const nm_candidate *candidate,
                       const nm_role_counts *counts)
{
    if (!explainer->notes)
        return;
    for (size_t i = 0; i < candidate->roots.count; i++)
        nm_explain(explainer, "root verb", candidate->verbs[i].texts[0], NAN);
    nm_explain_roles(explainer, "role count", counts->of, NM_ROLES);
    if (counts->preposition.data)
        nm_explain(explainer, "commonest preposition", counts->preposition, NAN);
}

void nm_explain_neighbours(const nm_explainer *explainer, const nm_role_sources *sources,
                           const nm_neighbours *neighbours)
{
    for (size_t i = 0; explainer->notes && i < neighbours->count; i++) {
        const nm_argument *argument = &neighbours->items[i].argument;
        nm_buffer *text = nm_begin_text(explainer->analysis);
        nm_buffer_format(text, "%.*s (subject %.0f, object %.0f, after a preposition %.0f)",
                         NM_SHOW(nm_strings_get(&sources->nouns.taxonomy.words, argument->word)),
                         argument->counts[NM_AS_SUBJECT], argument->counts[NM_AS_OBJECT],
                         argument->counts[NM_AS_PREP_OBJECT]);
        nm_add_note(explainer->analysis, explainer->notes, "similar argument",
                    nm_keep_text(explainer->analysis), neighbours->items[i].weight);
    }
}
