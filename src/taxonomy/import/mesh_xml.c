/* MeSH's descriptors (desc*.xml) and supplementary concepts (supp*.xml). */
#include "io/xml.h"
#include "taxonomy/import/formats.h"

typedef struct xml_reader {
    nm_mesh *mesh;
    nm_buffer id; /* it comes before the heading, by which records are known */
    uint32_t record;
    bool headed;
} xml_reader;

/* A record also names other descriptors, further down; its own id and name are its children. */
enum { RECORD_DEPTH = 2, OWN_ID_DEPTH, OWN_NAME_DEPTH };

static void read_string(xml_reader *reader, const nm_xml *xml, nomina_text text)
{
    bool supplementary = nm_xml_at(xml, "SupplementalRecordName/String");
    if (nm_xml_depth(xml) == OWN_NAME_DEPTH &&
        (supplementary || nm_xml_at(xml, "DescriptorName/String"))) {
        reader->record = nm_mesh_record_of(reader->mesh, text, supplementary);
        nm_mesh_set_id(reader->mesh, reader->record, nm_buffer_text(&reader->id));
        reader->headed = text.length > 0;
    } else if (reader->headed && nm_xml_at(xml, "Term/String")) {
        nm_mesh_add_term(reader->mesh, reader->record, text);
    }
}

static bool end_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    xml_reader *reader = context;
    size_t depth = nm_xml_depth(xml);
    if (depth == RECORD_DEPTH) {
        if (!reader->headed)
            return nm_xml_fail(xml, error, "a record ends without a name");
        reader->headed = false;
        reader->mesh->failed |= reader->id.failed;
        nm_buffer_clear(&reader->id);
    } else if (nm_text_is(name, "String")) {
        read_string(reader, xml, nm_text_trim(nm_xml_text(xml)));
    } else if (depth == OWN_ID_DEPTH && nm_text_ends_with(name, "UI")) {
        nm_buffer_add(&reader->id, nm_text_trim(nm_xml_text(xml)));
    } else if (reader->headed && nm_text_is(name, "DescriptorUI") &&
               nm_xml_at(xml, "HeadingMappedTo/DescriptorReferredTo/DescriptorUI")) {
        nm_mesh_add_mapping(reader->mesh, reader->record, nm_text_trim(nm_xml_text(xml)));
    } else if (reader->headed && nm_text_is(name, "TreeNumber")) {
        nomina_error cause;
        if (!nm_mesh_add_number(reader->mesh, reader->record, nm_text_trim(nm_xml_text(xml)),
                                &cause))
            return cause.status == NOMINA_NO_MEMORY ? nm_no_memory(error)
                                                    : nm_xml_fail(xml, error, "%s", cause.message);
    }
    return true;
}

bool nm_read_mesh_xml(nm_mesh *mesh, nm_stream *stream, nomina_error *error)
{
    xml_reader reader = {.mesh = mesh};
    bool ok = nm_xml_read(stream, (nm_xml_handler){NULL, end_element, &reader}, error);
    nm_buffer_free(&reader.id);
    return ok;
}
