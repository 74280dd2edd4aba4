#include "taxonomy/builder.h"
#include "taxonomy/wordnet_source.h"

typedef struct compiler {
    nm_wordnet_source source;
    nm_taxonomy_builder builders[NM_WORDNET_POS_COUNT];
    nm_model_writer *writer;
    nm_buffer text;
    nm_id_array above;
} compiler;

static nomina_text folded(compiler *compiler, nomina_text word)
{
    nm_buffer_clear(&compiler->text);
    nm_buffer_add_folded(&compiler->text, word);
    return nm_buffer_text(&compiler->text);
}

static uint32_t word_id(compiler *compiler, nm_wordnet_pos pos, nomina_text word)
{
    return nm_strings_find(&compiler->builders[pos].words.strings, folded(compiler, word));
}

static bool add_synset(compiler *compiler, nm_wordnet_pos pos, uint32_t id, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    const nm_source_synset *synset = &part->synsets.items[id];
    uint32_t sense = nm_source_sense_of(part, synset->members[0], id);
    if (sense == NM_NONE)
        return nm_fail(error, NOMINA_BAD_INPUT, "WordNet's index lacks \"%.*s\" of synset %08u",
                       NM_SHOW(synset->members[0]), synset->offset);
    nm_buffer_clear(&compiler->text);
    nm_buffer_format(&compiler->text, "%.*s.%c.%02u", NM_SHOW(part->senses.items[sense].word),
                     synset->type, part->senses.items[sense].number);
    if (nm_taxonomy_add_concept(&compiler->builders[pos], nm_buffer_text(&compiler->text)) != id)
        return nm_fail(error, NOMINA_BAD_INPUT, "WordNet has two synsets called %s",
                       nm_buffer_text(&compiler->text).data);
    nm_taxonomy_set_gloss(&compiler->builders[pos], id, synset->gloss);
    return true;
}

static bool add_words(compiler *compiler, nm_wordnet_pos pos, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    nm_taxonomy_builder *builder = &compiler->builders[pos];
    for (uint32_t id = 0; id < part->synsets.count; id++)
        if (!add_synset(compiler, pos, id, error))
            return false;
    for (size_t i = 0; i < part->senses.count; i++)
        nm_taxonomy_add_sense(builder, part->senses.items[i].synset, part->senses.items[i].word);
    for (uint32_t id = 0; id < part->synsets.count; id++)
        for (uint32_t i = 0; i < part->synsets.items[id].member_count; i++)
            nm_taxonomy_add_word(builder, id, part->synsets.items[id].members[i]);
    return !builder->failed || nm_no_memory(error);
}

static uint32_t member_word(compiler *compiler, nm_wordnet_pos pos, uint32_t id, uint8_t member)
{
    const nm_source_synset *synset = &compiler->source.parts[pos].synsets.items[id];
    return member && member <= synset->member_count
               ? word_id(compiler, pos, synset->members[member - 1])
               : NM_NONE;
}

static bool is_hypernym(const nm_source_pointer *pointer) { return pointer->symbol[0] == '@'; }

static void note_hypernym(compiler *compiler, nm_wordnet_pos pos, uint32_t synset)
{
    for (size_t i = 0; i < compiler->above.count; i++)
        if (compiler->above.items[i] == synset)
            return;
    compiler->builders[pos].failed |= !nm_array_push(&compiler->above, synset);
}

/* WordNet 3.0's verbs "inhibit" and "restrain" are each other's hypernym, and other WordNets have
 * longer cycles. Of each, the link from its earliest synset is dropped. */
static bool closes_cycle(compiler *compiler, nm_wordnet_pos pos, uint32_t id, uint32_t parent)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    compiler->above.count = 0;
    note_hypernym(compiler, pos, parent);
    for (size_t next = 0; next < compiler->above.count; next++) {
        uint32_t reached = compiler->above.items[next];
        if (reached == id)
            return true;
        if (reached < id || reached == NM_NONE)
            continue;
        const nm_source_synset *synset = &part->synsets.items[reached];
        for (uint32_t i = 0; i < synset->pointer_count; i++)
            if (is_hypernym(&synset->pointers[i]) && synset->pointers[i].pos == pos)
                note_hypernym(compiler, pos, nm_source_synset_at(part, synset->pointers[i].offset));
    }
    return false;
}

static bool link_pointer(compiler *compiler, nm_wordnet_pos pos, uint32_t id,
                         const nm_source_pointer *from, nm_wordnet_pointer *to, nomina_error *error)
{
    to->target = nm_source_synset_at(&compiler->source.parts[from->pos], from->offset);
    if (to->target == NM_NONE)
        return nm_fail(error, NOMINA_BAD_INPUT, "WordNet points to a synset %08u that it lacks",
                       from->offset);
    memcpy(to->symbol, from->symbol, sizeof to->symbol);
    to->pos = (uint8_t)from->pos;
    to->source_word = member_word(compiler, pos, id, from->source_member);
    to->target_word = member_word(compiler, from->pos, to->target, from->target_member);
    if (is_hypernym(from) && from->pos == pos && !closes_cycle(compiler, pos, id, to->target))
        nm_taxonomy_add_parent(&compiler->builders[pos], id, to->target);
    return true;
}

static bool save_lists(compiler *compiler, nm_wordnet_pos pos, const char *name,
                       const nm_memberships *memberships, uint32_t owners, nomina_error *error)
{
    nm_lists lists;
    if (!nm_lists_build(&lists, memberships, owners))
        return nm_no_memory(error);
    nm_lists_save(&lists, compiler->writer, nm_wordnet_prefix(pos), name);
    nm_lists_free(&lists);
    return true;
}

static bool save_pointers(compiler *compiler, nm_wordnet_pos pos, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    NM_ARRAY(nm_wordnet_pointer) pointers = {0};
    nm_memberships owners = {0};
    bool ok = true;
    for (uint32_t id = 0; id < part->synsets.count; id++)
        for (uint32_t i = 0; ok && i < part->synsets.items[id].pointer_count; i++) {
            nm_wordnet_pointer pointer;
            nm_membership owner = {id, (uint32_t)pointers.count};
            ok = link_pointer(compiler, pos, id, &part->synsets.items[id].pointers[i], &pointer,
                              error) &&
                 ((nm_array_push(&pointers, pointer) && nm_array_push(&owners, owner)) ||
                  nm_no_memory(error));
        }
    nm_model_add(compiler->writer, pointers.items, pointers.count * sizeof *pointers.items,
                 "%spointers", nm_wordnet_prefix(pos));
    ok = ok && save_lists(compiler, pos, "pointers", &owners, (uint32_t)part->synsets.count, error);
    nm_array_free(&pointers);
    nm_array_free(&owners);
    return ok;
}

static bool save_synset_facts(compiler *compiler, nm_wordnet_pos pos, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    size_t count = part->synsets.count;
    uint32_t *offsets = nm_arena_new(&compiler->source.arena, uint32_t, count);
    uint8_t *files = nm_arena_new(&compiler->source.arena, uint8_t, count);
    if (!offsets || !files)
        return nm_no_memory(error);
    for (size_t id = 0; id < count; id++) {
        offsets[id] = part->synsets.items[id].offset;
        files[id] = part->synsets.items[id].lexicographer_file;
    }
    nm_model_add(compiler->writer, offsets, 4 * count, "%soffsets", nm_wordnet_prefix(pos));
    nm_model_add(compiler->writer, files, count, "%slexicographer_files", nm_wordnet_prefix(pos));
    return true;
}

static bool save_sense_facts(compiler *compiler, nm_wordnet_pos pos, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    const nm_taxonomy_builder *builder = &compiler->builders[pos];
    size_t count = builder->senses.count;
    uint16_t *tag_counts = nm_arena_new(&compiler->source.arena, uint16_t, count);
    uint8_t *capitalised = nm_arena_new(&compiler->source.arena, uint8_t, count);
    nm_lists senses;
    if (!tag_counts || !capitalised ||
        !nm_lists_build(&senses, &builder->senses, builder->words.strings.count))
        return nm_no_memory(error);
    for (uint32_t id = 0; id < part->synsets.count; id++)
        for (uint32_t i = part->synsets.items[id].member_count; i--;) {
            nomina_text member = part->synsets.items[id].members[i];
            uint32_t sense = nm_source_sense_of(part, member, id);
            const uint32_t *place = nm_lists_get(&senses, word_id(compiler, pos, member)).items;
            while (*place != id)
                place++;
            tag_counts[place - senses.items] =
                sense == NM_NONE ? 0 : part->senses.items[sense].tag_count;
            capitalised[place - senses.items] = member.length && nm_is_upper(member.data[0]);
        }
    nm_lists_free(&senses);
    nm_model_add(compiler->writer, tag_counts, 2 * count, "%stag_counts", nm_wordnet_prefix(pos));
    nm_model_add(compiler->writer, capitalised, count, "%scapitalised", nm_wordnet_prefix(pos));
    return true;
}

static bool save_exceptions(compiler *compiler, nm_wordnet_pos pos, nomina_error *error)
{
    const nm_source_part *part = &compiler->source.parts[pos];
    nm_interner forms = {0};
    nm_memberships bases = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < part->exceptions.count; i++) {
        nm_membership base;
        base.owner = nm_intern(&forms, folded(compiler, part->exceptions.items[i].form));
        base.item = word_id(compiler, pos, part->exceptions.items[i].base);
        ok = base.owner != NM_NONE && (base.item == NM_NONE || nm_array_push(&bases, base));
    }
    nm_strings_save(&forms.strings, compiler->writer, nm_wordnet_prefix(pos), "irregular_forms");
    ok = ok ? save_lists(compiler, pos, "irregular_bases", &bases, forms.strings.count, error)
            : nm_no_memory(error);
    nm_interner_free(&forms);
    nm_array_free(&bases);
    return ok;
}

bool nm_wordnet_compile(const char *folder, const char *output, nomina_error *error)
{
    compiler compiler = {0};
    bool ok = nm_wordnet_source_read(&compiler.source, folder, error);
    for (nm_wordnet_pos pos = 0; ok && pos < NM_WORDNET_POS_COUNT; pos++)
        ok = add_words(&compiler, pos, error);
    ok = ok && (compiler.writer = nm_model_writer_open(output, NM_TAXONOMY_KIND, error));
    for (nm_wordnet_pos pos = 0; ok && pos < NM_WORDNET_POS_COUNT; pos++)
        ok = save_pointers(&compiler, pos, error) &&
             nm_taxonomy_save(&compiler.builders[pos], compiler.writer, nm_wordnet_prefix(pos),
                              error) &&
             save_synset_facts(&compiler, pos, error) && save_sense_facts(&compiler, pos, error) &&
             save_exceptions(&compiler, pos, error);
    ok = nm_model_writer_close(compiler.writer, ok, error);
    for (nm_wordnet_pos pos = 0; pos < NM_WORDNET_POS_COUNT; pos++)
        nm_taxonomy_builder_free(&compiler.builders[pos]);
    nm_wordnet_source_free(&compiler.source);
    nm_buffer_free(&compiler.text);
    nm_array_free(&compiler.above);
    return ok;
}
