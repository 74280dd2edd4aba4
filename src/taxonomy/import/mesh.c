#include "taxonomy/import/mesh.h"

bool nm_is_tree_number(nomina_text text)
{
    enum { LONGEST = 200 };
    bool ok = text.length >= 2 && text.length <= LONGEST && nm_is_upper(text.data[0]) &&
              nm_is_digit(text.data[1]) && nm_is_digit(text.data[text.length - 1]);
    for (size_t i = 2; ok && i < text.length; i++)
        ok = nm_is_digit(text.data[i]) || (text.data[i] == '.' && text.data[i - 1] != '.');
    return ok;
}

static uint32_t keep_text(nm_mesh *mesh, nomina_text text)
{
    uint32_t id = nm_intern(&mesh->texts, text);
    mesh->failed |= id == NM_NONE;
    return id;
}

uint32_t nm_mesh_record_of(nm_mesh *mesh, nomina_text heading, bool supplementary)
{
    uint32_t text = keep_text(mesh, heading), record = (uint32_t)mesh->records.count;
    if (!supplementary) {
        uint64_t *known = nm_map_put(&mesh->descriptor_of, text);
        if (known && *known)
            return (uint32_t)*known - 1;
        mesh->failed |= !known;
        if (known)
            *known = record + 1;
    }
    nm_mesh_record added = {text, NM_NONE, supplementary, .heir = record, .entry = NM_NONE};
    mesh->failed |= !nm_array_push(&mesh->records, added);
    return mesh->failed ? NM_NONE : record;
}

void nm_mesh_set_id(nm_mesh *mesh, uint32_t record, nomina_text id)
{
    if (!mesh->failed && id.length)
        mesh->records.items[record].id = keep_text(mesh, id);
}

void nm_mesh_add_term(nm_mesh *mesh, uint32_t record, nomina_text term)
{
    nm_membership listing = {record, keep_text(mesh, term)};
    mesh->failed |= !nm_array_push(&mesh->terms, listing);
}

void nm_mesh_add_mapping(nm_mesh *mesh, uint32_t record, nomina_text descriptor)
{
    size_t star = nm_text_starts_with(descriptor, "*");
    nm_membership mapping = {record,
                             keep_text(mesh, nm_text_slice(descriptor, star, descriptor.length))};
    mesh->failed |= !nm_array_push(&mesh->mappings, mapping);
}

bool nm_mesh_add_number(nm_mesh *mesh, uint32_t record, nomina_text number, nomina_error *error)
{
    if (!nm_is_tree_number(number))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "\"%.*s\" is not a tree number such as A01.047; is the file cut short?",
                       NM_SHOW(nm_text_prefix(number, 60)));
    uint32_t place = nm_intern(&mesh->numbers, number);
    if (mesh->failed || place == NM_NONE ||
        (place == mesh->number_owners.count && !nm_array_push(&mesh->number_owners, record)))
        return nm_no_memory(error);
    nm_mesh_record *owner = &mesh->records.items[mesh->number_owners.items[place]];
    owner->numbered = true;
    return mesh->number_owners.items[place] == record ||
           nm_fail(error, NOMINA_BAD_INPUT,
                   "%.*s is already the number of \"%s\"; give the trees of one year only",
                   NM_SHOW(number), nm_strings_get(&mesh->texts.strings, owner->heading).data);
}

void nm_mesh_free(nm_mesh *mesh)
{
    nm_array_free(&mesh->records);
    nm_interner_free(&mesh->texts);
    nm_interner_free(&mesh->numbers);
    nm_map_free(&mesh->descriptor_of);
    nm_array_free(&mesh->number_owners);
    nm_array_free(&mesh->terms);
    nm_array_free(&mesh->mappings);
}
