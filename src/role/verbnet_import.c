/* VerbNet's class files to frames. A subclass inherits the frames and thematic roles above it, and
 * may restate a role. */
#include "io/xml.h"
#include "role/import.h"
#include "role/role.h"
#include "role/verbnet.h"

#define SIGNATURE "<VNCLASS"
#define EDITION_FOLDER "verbnet3.4/"
enum { MOST_ALTERNATIVES = 12, MOST_PARTS = 1024 };

/* Restrictions in disjunctive normal form; each term has a bit for each type that it mentions. */
typedef struct condition {
    struct term {
        uint64_t required, forbidden;
    } terms[MOST_ALTERNATIVES];
    size_t count;
} condition;

static const condition anything = {.count = 1};

/* A thematic role with its restrictions, or a noun phrase of a frame with its own. */
typedef struct part {
    uint32_t thematic_role;
    nm_grammatical_role role; /* NM_AS_NOTHING for a thematic role */
    bool starts_frame;
    condition condition;
} part;

typedef struct group {
    condition condition;
    bool is_or;
} group;

typedef struct class_start {
    size_t members, parts;
} class_start;

typedef struct importer {
    nm_interner verbs, thematic_roles;
    nm_frames_builder frames;
    /* Stacks, with what the open classes and the open restriction groups have said. */
    nm_id_array members;
    NM_ARRAY(part) parts;
    NM_ARRAY(class_start) classes;
    NM_ARRAY(group) groups;
    condition closed, preposition; /* of the last outermost group, and of the last preposition */
    nm_grammatical_role next_role;
    bool in_new_frame, has_edition_folder;
    nm_buffer folded;
} importer;

/* Both are false when the result has too many terms. */
static bool disjoin(condition *into, const condition *other)
{
    if (into->count + other->count > MOST_ALTERNATIVES)
        return false;
    memcpy(into->terms + into->count, other->terms, other->count * sizeof *other->terms);
    into->count += other->count;
    return true;
}

static bool conjoin(condition *into, const condition *other)
{
    if (into->count * other->count > MOST_ALTERNATIVES)
        return false;
    condition product = {.count = 0};
    for (const struct term *a = into->terms; a < into->terms + into->count; a++)
        for (const struct term *b = other->terms; b < other->terms + other->count; b++)
            product.terms[product.count++] =
                (struct term){a->required | b->required, a->forbidden | b->forbidden};
    *into = product;
    return true;
}

static bool too_intricate(const nm_xml *xml, nomina_error *error)
{
    return nm_xml_fail(xml, error, "this class is larger than any in VerbNet; use VerbNet 3.4");
}

static bool add_to_group(importer *in, const condition *operand)
{
    if (!in->groups.count) {
        in->closed = *operand;
        return true;
    }
    group *open = &in->groups.items[in->groups.count - 1];
    return (open->is_or ? disjoin : conjoin)(&open->condition, operand);
}

static bool add_restriction(importer *in, const nm_xml *xml)
{
    condition single = anything;
    uint32_t type = nm_restriction_named(nm_xml_attribute(xml, "type"));
    bool negated = nm_text_is(nm_xml_attribute(xml, "Value"), "-");
    if (type != NM_NONE)
        *(negated ? &single.terms->forbidden : &single.terms->required) = (uint64_t)1 << type;
    return add_to_group(in, &single);
}

static bool add_member(importer *in, nomina_text name)
{
    nm_buffer_clear(&in->folded);
    nm_buffer_add_folded(&in->folded, name);
    uint32_t verb = nm_intern(&in->verbs, nm_buffer_text(&in->folded));
    return !in->folded.failed && verb != NM_NONE && nm_array_push(&in->members, verb);
}

static bool open_part(importer *in, nomina_text thematic_role, nm_grammatical_role role)
{
    if (nm_text_starts_with(thematic_role, "?")) /* an optional argument */
        thematic_role = nm_text_slice(thematic_role, 1, thematic_role.length);
    part added = {nm_intern(&in->thematic_roles, thematic_role.data ? thematic_role : NM_TEXT("")),
                  role, in->in_new_frame, role == NM_AS_PREP_OBJECT ? in->preposition : anything};
    in->in_new_frame &= role == NM_AS_NOTHING;
    return added.thematic_role != NM_NONE && nm_array_push(&in->parts, added);
}

static bool start_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    importer *in = context;
    bool ok = true;
    if (in->parts.count > MOST_PARTS || in->members.count > 4 * MOST_PARTS)
        return too_intricate(xml, error);
    if (nm_text_is(name, "SELRESTR"))
        return add_restriction(in, xml) || too_intricate(xml, error);
    in->closed = anything;
    if (nm_text_among(name, "VNCLASS|VNSUBCLASS")) {
        ok = nm_array_push(&in->classes, (class_start){in->members.count, in->parts.count});
    } else if (nm_text_is(name, "MEMBER") && nm_xml_attribute(xml, "name").length) {
        ok = add_member(in, nm_xml_attribute(xml, "name"));
    } else if (nm_text_is(name, "THEMROLE")) {
        ok = open_part(in, nm_xml_attribute(xml, "type"), NM_AS_NOTHING);
    } else if (nm_text_is(name, "SYNTAX")) {
        in->in_new_frame = true;
        in->next_role = NM_AS_SUBJECT;
    } else if (nm_text_is(name, "VERB")) {
        in->next_role = NM_AS_OBJECT;
    } else if (nm_text_is(name, "NP")) {
        ok = open_part(in, nm_xml_attribute(xml, "value"), in->next_role);
    } else if (nm_text_is(name, "SELRESTRS")) {
        bool is_or = nm_text_is(nm_xml_attribute(xml, "logic"), "or");
        ok = nm_array_push(&in->groups, (group){{.count = !is_or}, is_or});
    }
    return ok || nm_no_memory(error);
}

static void add_slots(nm_frames_builder *frames, nm_grammatical_role role, const condition *all)
{
    for (const struct term *term = all->terms; term < all->terms + all->count; term++) {
        nm_frames_add_slot(frames, role, true);
        for (uint32_t type = 0; type < NM_RESTRICTION_TYPES; type++) {
            if (term->required >> type & 1)
                nm_frames_add_restriction(frames, type, 1);
            if (term->forbidden >> type & 1)
                nm_frames_add_restriction(frames, type, -1);
        }
    }
}

/* The innermost class's statement of a thematic role. */
static const condition *restrictions_on(const importer *in, uint32_t thematic_role)
{
    for (size_t i = in->parts.count; i--;)
        if (in->parts.items[i].role == NM_AS_NOTHING &&
            in->parts.items[i].thematic_role == thematic_role)
            return &in->parts.items[i].condition;
    return &anything;
}

static bool close_class(importer *in)
{
    class_start start = in->classes.items[--in->classes.count];
    for (size_t member = start.members; member < in->members.count; member++) {
        size_t room = 0;
        for (size_t i = 0; i < in->parts.count; i++) {
            const part *phrase = &in->parts.items[i];
            condition all = phrase->condition;
            if (phrase->role == NM_AS_NOTHING)
                continue;
            if (!conjoin(&all, restrictions_on(in, phrase->thematic_role)))
                return false;
            if (phrase->starts_frame || all.count > room) {
                nm_frames_add_frame(&in->frames, in->members.items[member], 0, 0);
                room = NM_MOST_SLOTS;
            }
            room -= all.count;
            add_slots(&in->frames, phrase->role, &all);
        }
    }
    in->members.count = start.members;
    in->parts.count = start.parts;
    return true;
}

static bool end_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    importer *in = context;
    bool ok = true;
    if (nm_text_is(name, "SELRESTRS")) {
        condition closed = in->groups.items[--in->groups.count].condition;
        ok = add_to_group(in, closed.count ? &closed : &anything);
    } else if (nm_text_is(name, "PREP")) {
        in->preposition = in->closed;
        in->next_role = NM_AS_PREP_OBJECT;
    } else if (nm_text_is(name, "NP") || nm_text_is(name, "THEMROLE")) {
        ok = conjoin(&in->parts.items[in->parts.count - 1].condition, &in->closed);
        in->preposition = anything;
    } else if (nm_text_among(name, "VNCLASS|VNSUBCLASS")) {
        ok = close_class(in);
    }
    return ok || too_intricate(xml, error);
}

/* VerbNet's repository holds several editions, side by side. */
static bool note_edition(void *context, nm_stream *stream, nomina_error *error)
{
    (void)error;
    ((importer *)context)->has_edition_folder |= !!strstr(nm_stream_name(stream), EDITION_FOLDER);
    return true;
}

static bool read_class(void *context, nm_stream *stream, nomina_error *error)
{
    importer *in = context;
    if ((in->has_edition_folder && !strstr(nm_stream_name(stream), EDITION_FOLDER)) ||
        !nm_xml_root_among(nm_stream_window(stream), "VNCLASS"))
        return true;
    return nm_xml_read(stream, (nm_xml_handler){start_element, end_element, in}, error);
}

static bool save(importer *in, const char *output, nomina_error *error)
{
    if (!nm_frames_finish(&in->frames, in->verbs.strings.count))
        return nm_no_memory(error);
    nm_model_writer *writer = nm_model_writer_open(output, NM_VERBNET_KIND, error);
    if (!writer)
        return false;
    nm_add_import_title(writer, "VerbNet", in->verbs.strings.count, "verbs");
    nm_strings_save(&in->verbs.strings, writer, "", "verbs");
    nm_frames_save(&in->frames, writer);
    return nm_model_writer_close(writer, true, error);
}

bool nm_verbnet_import(const char *const *paths, size_t count, const char *output,
                       const nomina_monitor *monitor, nomina_error *error)
{
    importer in = {.preposition = anything};
    bool ok = nm_visit_signed_files(paths, count, SIGNATURE, note_edition, &in, NULL, error) &&
              nm_visit_signed_files(paths, count, SIGNATURE, read_class, &in, monitor, error);
    if (ok && !in.frames.frames.count && !in.frames.failed)
        ok = nm_fail(error, NOMINA_BAD_INPUT,
                     "%s holds no VerbNet classes; give the folder " EDITION_FOLDER
                     " or an archive of it",
                     count ? paths[0] : "the input");
    ok = ok && save(&in, output, error);
    nm_interner_free(&in.verbs);
    nm_interner_free(&in.thematic_roles);
    nm_frames_builder_free(&in.frames);
    nm_array_free(&in.members);
    nm_array_free(&in.parts);
    nm_array_free(&in.classes);
    nm_array_free(&in.groups);
    nm_buffer_free(&in.folded);
    return ok;
}
