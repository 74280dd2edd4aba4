/* A verb's frames: its slots, each restricted to concepts of a taxonomy. The language says what a
 * slot's marker and a frame's form mean. */
#ifndef NM_FRAMES_FRAMES_H
#define NM_FRAMES_FRAMES_H

#include "base/lists.h"

enum { NM_MOST_SLOTS = 12 };

typedef struct nm_restriction {
    uint32_t concept;
    float weight; /* how strongly a noun under the concept is drawn to the slot */
} nm_restriction;

typedef struct nm_slot {
    uint32_t first_restriction;
    uint16_t restriction_count;
    uint8_t marker;      /* a case or a preposition */
    uint8_t is_argument; /* and not an adjunct */
} nm_slot;

typedef struct nm_frame {
    uint32_t first_slot;
    uint8_t slot_count;
    uint8_t form;    /* of the verb */
    uint16_t number; /* for naming it */
} nm_frame;

/* A read-only view. A zeroed one is empty. */
typedef struct nm_frames {
    nm_lists by_verb;
    const nm_frame *frames;
    const nm_slot *slots;
    const nm_restriction *restrictions;
} nm_frames;

/* What a loaded frame may refer to: each is one more than the greatest value. */
typedef struct nm_frame_bounds {
    uint32_t concepts, markers, forms;
} nm_frame_bounds;

bool nm_frames_load(nm_frames *frames, const nm_model *model, nm_frame_bounds bounds,
                    nomina_error *error);

/* A zeroed builder is empty. Running out of memory is reported on finishing. */
typedef struct nm_frames_builder {
    nm_memberships owners;
    NM_ARRAY(nm_frame) frames;
    NM_ARRAY(nm_slot) slots;
    NM_ARRAY(nm_restriction) restrictions;
    nm_frames view;
    bool failed;
} nm_frames_builder;

/* A slot goes to the last frame, up to NM_MOST_SLOTS, and a restriction to the last slot. */
void nm_frames_add_frame(nm_frames_builder *builder, uint32_t verb, unsigned form, unsigned number);
void nm_frames_add_slot(nm_frames_builder *builder, unsigned marker, bool is_argument);
void nm_frames_add_restriction(nm_frames_builder *builder, uint32_t concept, float weight);
/* Sets the builder's view. False when memory has run out. */
bool nm_frames_finish(nm_frames_builder *builder, uint32_t verb_count);
/* After finishing. */
void nm_frames_save(const nm_frames_builder *builder, nm_model_writer *writer);
void nm_frames_builder_free(nm_frames_builder *builder);

#endif
