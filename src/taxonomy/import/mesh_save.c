/* Turns MeSH's records into a taxonomy of descriptors, and keeps the trees beside it. */
#include "taxonomy/import/mesh.h"
#include "taxonomy/thesaurus.h"

/* The categories above the trees, which no file lists. */
static const char *const category_names['Z' - 'A' + 1] = {
    "Anatomy",
    "Organisms",
    "Diseases",
    "Chemicals and Drugs",
    "Analytical, Diagnostic and Therapeutic Techniques, and Equipment",
    "Psychiatry and Psychology",
    "Phenomena and Processes",
    "Disciplines and Occupations",
    "Anthropology, Education, Sociology, and Social Phenomena",
    "Technology, Industry, and Agriculture",
    "Humanities",
    "Information Science",
    "Named Groups",
    "Health Care",
    ['V' - 'A'] = "Publication Characteristics",
    ['Z' - 'A'] = "Geographicals"};

static nomina_text text_of(const nm_mesh *mesh, uint32_t id)
{
    return nm_strings_get(&mesh->texts.strings, id);
}

static nm_mesh_record *descriptor_headed(const nm_mesh *mesh, uint32_t text)
{
    const uint64_t *record = nm_map_find(&mesh->descriptor_of, text);
    return record ? &mesh->records.items[*record - 1] : NULL;
}

/* An older year's trees with a newer year's terms: a heading that has since been renamed is among
 * its descriptor's entry terms, and so takes that descriptor's id and terms. */
static void join_renamed_headings(nm_mesh *mesh)
{
    for (size_t i = 0; i < mesh->terms.count; i++) {
        nm_membership term = mesh->terms.items[i];
        nm_mesh_record *newer = &mesh->records.items[term.owner];
        nm_mesh_record *older = descriptor_headed(mesh, term.item);
        if (older && older->numbered && older->id == NM_NONE && !newer->numbered &&
            !newer->supplementary && newer->heir == term.owner) {
            older->id = newer->id;
            newer->heir = older->heir;
        }
    }
}

static void add_entry(const nm_mesh *mesh, nm_mesh_record *record, nm_draft *draft)
{
    record->entry = nm_draft_entry_of(
        draft, text_of(mesh, record->id == NM_NONE ? record->heading : record->id));
    nm_draft_add_heading(draft, record->entry, text_of(mesh, record->heading));
}

static uint32_t category_entry(nm_draft *draft, char letter)
{
    size_t known = draft->entries.count;
    nomina_text id = {&letter, 1};
    uint32_t entry = nm_draft_entry_of(draft, id);
    if (!draft->failed && entry == known) {
        const char *name = category_names[letter - 'A'];
        nm_draft_add_heading(draft, entry, name ? nm_text_of(name) : id);
        draft->entries.items[entry].unsearched = true;
    }
    return entry;
}

static uint32_t entry_at(const nm_mesh *mesh, uint32_t place)
{
    return mesh->records.items[mesh->number_owners.items[place]].entry;
}

/* The nearest place above, which in an excerpt need not be the next; NM_NONE at the top. */
static uint32_t place_above(const nm_strings *numbers, uint32_t place)
{
    nomina_text number = nm_strings_get(numbers, place);
    for (size_t end = number.length; end--;) {
        uint32_t above = number.data[end] == '.'
                             ? nm_strings_find(numbers, nm_text_slice(number, 0, end))
                             : NM_NONE;
        if (above != NM_NONE)
            return above;
    }
    return NM_NONE;
}

enum { UNSEEN, OPEN, CLOSED };

static void link_upward(nm_draft *draft, const nm_lists *parents, uint32_t entry, uint8_t *states,
                        unsigned depth)
{
    states[entry] = OPEN;
    nm_ids above = nm_lists_get(parents, entry);
    for (uint32_t i = 0; i < above.count; i++) {
        if (states[above.items[i]] == UNSEEN && depth <= NM_DEEPEST_TAXONOMY)
            link_upward(draft, parents, above.items[i], states, depth + 1);
        if (states[above.items[i]] != OPEN)
            nm_draft_add_parent(draft, entry, above.items[i]);
    }
    states[entry] = CLOSED;
}

/* Ethics is above Morals in one tree and below it in another, so a link that would close a cycle is
 * left out. The trees themselves keep it. */
static bool link_descriptors(const nm_mesh *mesh, nm_draft *draft)
{
    const nm_strings *numbers = &mesh->numbers.strings;
    nm_memberships links = {0};
    nm_lists parents = {0};
    bool ok = true;
    for (uint32_t place = 0; ok && place < numbers->count; place++) {
        uint32_t above = place_above(numbers, place);
        nm_membership link = {entry_at(mesh, place),
                              above == NM_NONE
                                  ? category_entry(draft, nm_strings_get(numbers, place).data[0])
                                  : entry_at(mesh, above)};
        ok = nm_array_push(&links, link);
    }
    uint32_t size = (uint32_t)draft->entries.count;
    uint8_t *states = calloc(size + 1, 1);
    ok = ok && states && !draft->failed && nm_lists_build(&parents, &links, size);
    for (uint32_t entry = 0; ok && entry < size; entry++)
        if (states[entry] == UNSEEN)
            link_upward(draft, &parents, entry, states, 0);
    free(states);
    nm_lists_free(&parents);
    nm_array_free(&links);
    return ok;
}

/* A supplementary concept goes under the descriptors that it is mapped to. */
static void add_supplementary_concepts(nm_mesh *mesh, nm_draft *draft,
                                       const nomina_monitor *monitor)
{
    size_t descriptors = draft->entries.count, unplaced = 0;
    for (size_t i = 0; i < mesh->mappings.count; i++) {
        nm_membership mapping = mesh->mappings.items[i];
        nm_mesh_record *record = &mesh->records.items[mapping.owner];
        const nm_mesh_record *headed = descriptor_headed(mesh, mapping.item);
        uint32_t parent = headed
                              ? mesh->records.items[headed->heir].entry
                              : nm_strings_find(&draft->ids.strings, text_of(mesh, mapping.item));
        if (parent >= descriptors)
            continue;
        if (record->entry == NM_NONE)
            add_entry(mesh, record, draft);
        nm_draft_add_parent(draft, record->entry, parent);
    }
    for (size_t i = 0; i < mesh->records.count; i++)
        unplaced += mesh->records.items[i].supplementary && mesh->records.items[i].entry == NM_NONE;
    if (unplaced)
        nm_warn(monitor, "left out %zu supplementary concept(s) whose descriptors are not here",
                unplaced);
}

static void add_terms(const nm_mesh *mesh, nm_draft *draft)
{
    for (size_t i = 0; i < mesh->terms.count; i++) {
        nm_membership term = mesh->terms.items[i];
        const nm_mesh_record *owner = &mesh->records.items[mesh->records.items[term.owner].heir];
        const nm_mesh_record *headed = descriptor_headed(mesh, term.item);
        if (owner->entry != NM_NONE && !(headed && headed->numbered))
            nm_draft_add_term(draft, owner->entry, text_of(mesh, term.item));
    }
}

static bool save_trees(const nm_mesh *mesh, const nm_draft *draft, nm_model_writer *writer)
{
    const nm_strings *numbers = &mesh->numbers.strings;
    nm_place *places = calloc(numbers->count, sizeof *places);
    for (uint32_t place = 0; places && place < numbers->count; place++)
        places[place] = (nm_place){draft->entries.items[entry_at(mesh, place)].concept_id,
                                   place_above(numbers, place)};
    bool ok = places && nm_trees_save(numbers, places, (uint32_t)draft->entries.count, writer);
    free(places);
    return ok;
}

bool nm_mesh_save(nm_mesh *mesh, nm_model_writer *writer, const nomina_monitor *monitor,
                  nomina_error *error)
{
    if (mesh->failed)
        return nm_no_memory(error);
    if (!mesh->numbers.strings.count)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "these MeSH files have no tree numbers; add the descriptors (desc*.xml) or "
                       "the trees (mtrees*)");
    if (!mesh->terms.count)
        nm_warn(monitor, "MeSH's trees hold no entry terms, so words such as \"donor\" and "
                         "\"chest\" will be unknown; add a table of terms, or use desc*.xml");
    nm_draft draft = {0};
    join_renamed_headings(mesh);
    for (size_t i = 0; i < mesh->records.count; i++)
        if (mesh->records.items[i].numbered)
            add_entry(mesh, &mesh->records.items[i], &draft);
    draft.failed |= !link_descriptors(mesh, &draft);
    add_supplementary_concepts(mesh, &draft, monitor);
    add_terms(mesh, &draft);
    bool ok = nm_draft_save(&draft, writer, monitor, error) &&
              (save_trees(mesh, &draft, writer) || nm_no_memory(error));
    nm_draft_free(&draft);
    return ok;
}
