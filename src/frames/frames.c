#include "frames/frames.h"

static bool well_formed(const nm_frames *frames, size_t frame_count, size_t slot_count,
                        size_t restriction_count, nm_frame_bounds bounds)
{
    bool faulty = false;
    for (const nm_frame *frame = frames->frames; frame < frames->frames + frame_count; frame++)
        faulty |= frame->slot_count > NM_MOST_SLOTS || frame->form >= bounds.forms ||
                  (size_t)frame->first_slot + frame->slot_count > slot_count;
    for (const nm_slot *slot = frames->slots; slot < frames->slots + slot_count; slot++)
        faulty |= slot->marker >= bounds.markers ||
                  (size_t)slot->first_restriction + slot->restriction_count > restriction_count;
    for (const nm_restriction *at = frames->restrictions;
         at < frames->restrictions + restriction_count; at++)
        faulty |= bounds.concepts <= at->concept;
    return !faulty;
}

bool nm_frames_load(nm_frames *frames, const nm_model *model, nm_frame_bounds bounds,
                    nomina_error *error)
{
    size_t count, slots, restrictions;
    if (!(frames->frames = nm_model_array(model, sizeof(nm_frame), &count, error, "frames")) ||
        !(frames->slots = nm_model_array(model, sizeof(nm_slot), &slots, error, "frames.slots")) ||
        !(frames->restrictions = nm_model_array(model, sizeof(nm_restriction), &restrictions, error,
                                                "frames.restrictions")) ||
        !nm_lists_load(&frames->by_verb, model, "frames.", "by_verb", (uint32_t)count, error))
        return false;
    return well_formed(frames, count, slots, restrictions, bounds) ||
           nm_model_damaged(model, "frames", error);
}

void nm_frames_add_frame(nm_frames_builder *builder, uint32_t verb, unsigned form, unsigned number)
{
    nm_frame frame = {(uint32_t)builder->slots.count, 0, (uint8_t)form, (uint16_t)number};
    builder->failed |=
        !nm_array_push(&builder->owners, (nm_membership){verb, (uint32_t)builder->frames.count}) ||
        !nm_array_push(&builder->frames, frame);
}

void nm_frames_add_slot(nm_frames_builder *builder, unsigned marker, bool is_argument)
{
    nm_slot slot = {(uint32_t)builder->restrictions.count, 0, (uint8_t)marker, is_argument};
    builder->failed |= !nm_array_push(&builder->slots, slot);
    if (!builder->failed &&
        builder->frames.items[builder->frames.count - 1].slot_count < NM_MOST_SLOTS)
        builder->frames.items[builder->frames.count - 1].slot_count++;
}

void nm_frames_add_restriction(nm_frames_builder *builder, uint32_t concept, float weight)
{
    builder->failed |= !nm_array_push(&builder->restrictions, (nm_restriction){concept, weight});
    if (!builder->failed)
        builder->slots.items[builder->slots.count - 1].restriction_count++;
}

bool nm_frames_finish(nm_frames_builder *builder, uint32_t verb_count)
{
    builder->view.frames = builder->frames.items;
    builder->view.slots = builder->slots.items;
    builder->view.restrictions = builder->restrictions.items;
    return !builder->failed && nm_lists_build(&builder->view.by_verb, &builder->owners, verb_count);
}

void nm_frames_save(const nm_frames_builder *builder, nm_model_writer *writer)
{
    nm_lists_save(&builder->view.by_verb, writer, "frames.", "by_verb");
    nm_model_add(writer, builder->frames.items, builder->frames.count * sizeof(nm_frame), "frames");
    nm_model_add(writer, builder->slots.items, builder->slots.count * sizeof(nm_slot),
                 "frames.slots");
    nm_model_add(writer, builder->restrictions.items,
                 builder->restrictions.count * sizeof(nm_restriction), "frames.restrictions");
}

void nm_frames_builder_free(nm_frames_builder *builder)
{
    nm_lists_free(&builder->view.by_verb);
    nm_array_free(&builder->owners);
    nm_array_free(&builder->frames);
    nm_array_free(&builder->slots);
    nm_array_free(&builder->restrictions);
}
