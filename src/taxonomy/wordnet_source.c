#include "taxonomy/wordnet_source.h"

#include <unistd.h>

#include "base/random.h"
#include "io/files.h"

typedef struct parser {
    nm_wordnet_source *source;
    nm_source_part *part;
    bool (*parse_line)(struct parser *);
    nomina_text rest; /* of the line */
    bool malformed;
} parser;

static uint32_t next_number(parser *parser, unsigned base, uint32_t most)
{
    uint64_t value;
    parser->malformed |=
        !nm_text_to_unsigned(nm_text_next_word(&parser->rest), base, &value) || value > most;
    return parser->malformed ? 0 : (uint32_t)value;
}

static nm_wordnet_pos next_pos(parser *parser, char *type)
{
    static const char types[] = "nvars";
    nomina_text word = nm_text_next_word(&parser->rest);
    const char *found = word.length == 1 ? strchr(types, word.data[0]) : NULL;
    parser->malformed |= !found;
    *type = *(found ? found : types);
    return *type == 's' ? NM_WORDNET_ADJECTIVE : (nm_wordnet_pos)(strchr(types, *type) - types);
}

uint32_t nm_source_synset_at(const nm_source_part *part, uint64_t offset)
{
    const uint64_t *synset = nm_map_find(&part->synset_at_offset, offset);
    return synset ? (uint32_t)*synset : NM_NONE;
}

static uint64_t sense_key(nomina_text word, uint32_t synset)
{
    uint64_t key = synset;
    for (size_t i = 0; i < word.length; i++)
        key = nm_mix(key) + (unsigned char)nm_to_lower(word.data[i]);
    return key >> 1;
}

uint32_t nm_source_sense_of(const nm_source_part *part, nomina_text word, uint32_t synset)
{
    const uint64_t *sense = nm_map_find(&part->sense_of_key, sense_key(word, synset));
    return sense ? (uint32_t)*sense : NM_NONE;
}

/* Adjectives may carry their position: "ready_to_hand(p)". */
static nomina_text next_member(parser *parser)
{
    nomina_text word = nm_text_next_word(&parser->rest);
    const char *marker = memchr(word.data, '(', word.length);
    next_number(parser, 16, 255);
    if (marker && nm_text_among(nm_text_slice(word, (size_t)(marker - word.data), word.length),
                                "(a)|(p)|(ip)"))
        word.length = (size_t)(marker - word.data);
    return word;
}

static nm_source_pointer next_pointer(parser *parser)
{
    nm_source_pointer pointer = {0};
    nomina_text symbol = nm_text_next_word(&parser->rest);
    char type;
    memcpy(pointer.symbol, symbol.data, NM_MIN(symbol.length, 2U));
    pointer.offset = next_number(parser, 10, UINT32_MAX);
    pointer.pos = next_pos(parser, &type);
    uint32_t members = next_number(parser, 16, 0xFFFF);
    pointer.source_member = (uint8_t)(members >> 8);
    pointer.target_member = (uint8_t)members;
    return pointer;
}

/* The line parsers return false when memory runs out. */
static bool parse_synset(parser *parser)
{
    nm_arena *arena = &parser->source->arena;
    nm_source_part *part = parser->part;
    nm_source_synset synset = {.offset = next_number(parser, 10, UINT32_MAX)};
    synset.lexicographer_file = (uint8_t)next_number(parser, 10, 255);
    next_pos(parser, &synset.type);
    synset.member_count = next_number(parser, 16, 255);
    synset.members = nm_arena_new(arena, nomina_text, synset.member_count);
    for (uint32_t i = 0; synset.members && i < synset.member_count; i++)
        synset.members[i] = next_member(parser);
    synset.pointer_count = next_number(parser, 10, 9999);
    synset.pointers = nm_arena_new(arena, nm_source_pointer, synset.pointer_count);
    for (uint32_t i = 0; synset.pointers && i < synset.pointer_count; i++)
        synset.pointers[i] = next_pointer(parser);
    nomina_text verb_frames;
    nm_text_next_field(&parser->rest, '|', &verb_frames);
    synset.gloss = parser->rest.data ? nm_text_trim(parser->rest) : NM_TEXT("");

    size_t count = part->synsets.count;
    parser->malformed |= synset.member_count == 0 ||
                         (count && part->synsets.items[count - 1].offset >= synset.offset);
    uint64_t *number = nm_map_put(&part->synset_at_offset, synset.offset);
    if (number)
        *number = count;
    return number && nm_array_push(&part->synsets, synset);
}

static bool parse_index_entry(parser *parser)
{
    nm_source_part *part = parser->part;
    nomina_text word = nm_text_next_word(&parser->rest);
    nm_text_next_word(&parser->rest);
    uint32_t sense_count = next_number(parser, 10, 9999);
    for (uint32_t skipped = next_number(parser, 10, 255) + 2; skipped > 0; skipped--)
        nm_text_next_word(&parser->rest);
    for (uint32_t number = 1; number <= sense_count; number++) {
        uint32_t synset = nm_source_synset_at(part, next_number(parser, 10, UINT32_MAX));
        parser->malformed |= synset == NM_NONE;
        uint64_t *sense = nm_map_put(&part->sense_of_key, sense_key(word, synset));
        if (!sense || !nm_array_push(&part->senses, (nm_source_sense){word, synset, number, 0}))
            return false;
        *sense = part->senses.count - 1;
    }
    return true;
}

static bool parse_exception(parser *parser)
{
    nm_source_exception exception = {.form = nm_text_next_word(&parser->rest)};
    while ((exception.base = nm_text_next_word(&parser->rest)).length)
        if (!nm_array_push(&parser->part->exceptions, exception))
            return false;
    return true;
}

/* "dog%1:05:00:: 02084071 1 42" */
static bool parse_tag_count(parser *parser)
{
    nomina_text key = nm_text_next_word(&parser->rest), word;
    nm_text_next_field(&key, '%', &word);
    uint32_t offset = next_number(parser, 10, UINT32_MAX);
    next_number(parser, 10, UINT32_MAX);
    uint32_t count = next_number(parser, 10, UINT32_MAX);
    parser->malformed |= key.length == 0 || key.data[0] < '1' || key.data[0] > '5';
    if (parser->malformed)
        return true;
    nm_source_part *part =
        &parser->source->parts[key.data[0] == '5' ? NM_WORDNET_ADJECTIVE : key.data[0] - '1'];
    uint32_t sense = nm_source_sense_of(part, word, nm_source_synset_at(part, offset));
    if (sense != NM_NONE)
        part->senses.items[sense].tag_count = (uint16_t)NM_MIN(count, UINT16_MAX);
    return true;
}

static bool parse_stream(void *context, nm_stream *stream, nomina_error *error)
{
    parser *parser = context;
    nomina_text line;
    while (nm_stream_line(stream, &line, error)) {
        if (!line.data)
            return true;
        if (line.length == 0 || line.data[0] == ' ') /* the licence */
            continue;
        parser->rest = nm_arena_copy(&parser->source->arena, line);
        if (!parser->rest.data || !parser->parse_line(parser) || parser->source->arena.failed)
            return nm_no_memory(error);
        if (parser->malformed)
            return nm_stream_fail(stream, error, "not a line of WordNet's database format");
    }
    return false;
}

static bool parse_file(parser parser, nomina_text path, bool optional, nomina_error *error)
{
    if (!path.data)
        return nm_no_memory(error);
    return (optional && access(path.data, F_OK) != 0) ||
           nm_files_visit(path.data, NULL, parse_stream, &parser, error);
}

bool nm_wordnet_source_read(nm_wordnet_source *source, const char *folder, nomina_error *error)
{
    static const char *const names[] = {"noun", "verb", "adj", "adv"};
    nm_arena *arena = &source->arena;
    for (nm_wordnet_pos pos = 0; pos < NM_WORDNET_POS_COUNT; pos++) {
        nm_source_part *part = &source->parts[pos];
        bool optional = pos != NM_WORDNET_NOUN;
        if (!parse_file((parser){source, part, .parse_line = parse_synset},
                        nm_arena_format(arena, "%s/data.%s", folder, names[pos]), optional,
                        error) ||
            !parse_file((parser){source, part, .parse_line = parse_index_entry},
                        nm_arena_format(arena, "%s/index.%s", folder, names[pos]), optional,
                        error) ||
            !parse_file((parser){source, part, .parse_line = parse_exception},
                        nm_arena_format(arena, "%s/%s.exc", folder, names[pos]), true, error))
            return false;
    }
    return parse_file((parser){source, .parse_line = parse_tag_count},
                      nm_arena_format(arena, "%s/index.sense", folder), true, error);
}

void nm_wordnet_source_free(nm_wordnet_source *source)
{
    for (nm_wordnet_pos pos = 0; pos < NM_WORDNET_POS_COUNT; pos++) {
        nm_source_part *part = &source->parts[pos];
        nm_array_free(&part->synsets);
        nm_array_free(&part->senses);
        nm_array_free(&part->exceptions);
        nm_map_free(&part->synset_at_offset);
        nm_map_free(&part->sense_of_key);
    }
    nm_arena_free(&source->arena);
}
