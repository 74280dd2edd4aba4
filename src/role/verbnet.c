#include "role/verbnet.h"

#include "role/role.h"

static const struct restriction_type {
    const char *name;
    const char *synsets; /* whose hyponyms meet it; "" where any noun does */
    bool loose;          /* the synsets cover more than it does, so its negation says nothing */
} types[NM_RESTRICTION_TYPES] = {
    /* The thesis's Table A.1. */
    {"animate", "living_thing.n.01", false},
    {"spatial", "location.n.01", true},
    {"loc", "location.n.01", true},
    {"concrete", "physical_entity.n.01", false},
    {"abstract", "abstraction.n.06", false},
    {"comestible", "food.n.01|food.n.02", false},
    {"nonrigid", "physical_entity.n.01", true},
    {"path", "way.n.06", true},
    {"force", "physical_phenomenon.n.01", false},
    {"int_control", "physical_entity.n.01", true},
    {"dest_dir", "physical_entity.n.01", true},
    {"src", "vehicle.n.01", true},
    {"pointy", "instrument.n.01", true},
    {"elongated", "physical_entity.n.01", true},
    {"dest_conf", "container.n.01", true},
    /* The rest of VerbNet 3.4, which no longer has the table's "scalar". */
    {"organization", "social_group.n.01", false},
    {"location", "location.n.01|structure.n.01|geological_formation.n.01", false},
    {"region", "region.n.01", false},
    {"state", "state.n.02", false},
    {"body_part", "body_part.n.01", false},
    {"machine", "device.n.01|machine.n.01", false},
    {"solid", "solid.n.01|artifact.n.01|natural_object.n.01", true},
    {"communication", "communication.n.02", false},
    {"currency", "medium_of_exchange.n.01|monetary_unit.n.01|assets.n.01", false},
    {"vehicle", "vehicle.n.01", false},
    {"vehicle_part", "device.n.01", true},
    {"human", "person.n.01|people.n.01", false},
    {"animal", "animal.n.01", false},
    {"biotic", "living_thing.n.01|body_part.n.01|plant_part.n.01", false},
    {"substance", "substance.n.01|substance.n.07", false},
    {"sound", "sound.n.04|auditory_communication.n.01", false},
    {"question", "question.n.01|question.n.02|question.n.03", false},
    {"garment", "clothing.n.01", false},
    {"eventive", "event.n.01|process.n.06", false},
    {"dir", "location.n.01|direction.n.02", true},
    {"at", "physical_entity.n.01", true},
    {"dest", "physical_entity.n.01", true},
    {"gol", "physical_entity.n.01", true},
    {"src_conf", "container.n.01", true},
    {"refl", "self.n.01", true},
    {"plural", "", true}, /* a modifier does not show its number */
};

uint32_t nm_restriction_named(nomina_text name)
{
    for (uint32_t type = 0; type < NM_RESTRICTION_TYPES; type++)
        if (nm_text_is(name, types[type].name))
            return type;
    return NM_NONE;
}

bool nm_verbnet_load(nm_verbnet *verbnet, const nm_model *model, const nm_taxonomy *nouns,
                     nomina_error *error)
{
    verbnet->nouns = nouns;
    memset(verbnet->synsets, 0xFF, sizeof verbnet->synsets);
    for (size_t type = 0; type < NM_RESTRICTION_TYPES; type++) {
        nomina_text rest = nm_text_of(types[type].synsets), name;
        for (size_t i = 0; nm_text_next_field(&rest, '|', &name) && name.length; i++)
            if ((verbnet->synsets[type][i] = nm_strings_find(&nouns->names, name)) == NM_NONE)
                return nm_fail(error, NOMINA_BAD_MODEL,
                               "WordNet lacks %.*s; build Nomina with WordNet 3.0", NM_SHOW(name));
    }
    return nm_strings_load(&verbnet->verbs, model, "", "verbs", error) &&
           nm_frames_load(&verbnet->frames, model,
                          (nm_frame_bounds){NM_RESTRICTION_TYPES, NM_ROLES, 1}, error);
}

/* The types that a sense with these hypernyms meets, a bit each. */
static uint64_t types_met(const nm_verbnet *verbnet, const nm_id_array *hypernyms)
{
    uint64_t met = 0;
    for (size_t type = 0; type < NM_RESTRICTION_TYPES; type++) {
        bool meets = verbnet->synsets[type][0] == NM_NONE;
        for (size_t i = 0; i < NM_MOST_RESTRICTION_SYNSETS; i++)
            for (size_t j = 0; j < hypernyms->count; j++)
                meets |= hypernyms->items[j] == verbnet->synsets[type][i];
        met |= (uint64_t)meets << type;
    }
    return met;
}

static bool fills(const nm_frames *frames, const nm_slot *slot, uint64_t met)
{
    bool selected = false;
    for (uint32_t i = 0; i < slot->restriction_count; i++) {
        const nm_restriction *restriction = &frames->restrictions[slot->first_restriction + i];
        bool meets = met >> restriction->concept & 1, wanted = restriction->weight > 0;
        if (wanted ? !meets : meets && !types[restriction->concept].loose)
            return false;
        selected |= wanted;
    }
    /* Nearly every verb has a prepositional phrase that takes any noun, which is no evidence. */
    return selected || slot->marker != NM_AS_PREP_OBJECT;
}

bool nm_verbnet_admit(const nm_verbnet *verbnet, uint32_t verb, uint32_t noun, nm_id_array *scratch,
                      unsigned *roles)
{
    const nm_frames *frames = &verbnet->frames;
    nm_ids senses = nm_lists_get(&verbnet->nouns->senses, noun);
    nm_ids of_verb = nm_lists_get(&frames->by_verb, verb);
    for (uint32_t sense = 0; sense < senses.count; sense++) {
        if (!nm_taxonomy_ancestors(verbnet->nouns, senses.items[sense], scratch))
            return false;
        uint64_t met = types_met(verbnet, scratch);
        for (uint32_t i = 0; i < of_verb.count; i++) {
            const nm_frame *frame = &frames->frames[of_verb.items[i]];
            const nm_slot *slots = frames->slots + frame->first_slot;
            for (const nm_slot *slot = slots; slot < slots + frame->slot_count; slot++)
                *roles |= fills(frames, slot, met) ? NM_ROLE_BIT(slot->marker) : 0;
        }
    }
    return true;
}
