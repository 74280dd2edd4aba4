#include "korean/additions.h"

#include <inttypes.h>

enum { PERSONAL_NAME_POS = 0, DEFAULT_FREQUENCY = 100 };
/* Twice that of the surest restriction that is learned. */
#define BINDING_WEIGHT 16.0F

/* The file is read as a row of tokens, so that line breaks and spacing are free. */
typedef struct parser {
    nm_ko_additions *added;
    const nm_ko_lexicon *lexicon;
    nm_stream *stream;
    nomina_error *error;
    nomina_text rest;  /* of the line */
    nomina_text token; /* empty at the end of the file */
    bool starts_line;
    nm_ko_letters letters;
} parser;

#define FAIL(in, ...) nm_stream_fail((in)->stream, (in)->error, __VA_ARGS__)

static bool is_mark(char c) { return strchr("{}():>=!", c) != NULL; }

static bool advance(parser *in)
{
    in->starts_line = false;
    while (!(in->rest = nm_text_trim(in->rest)).length || in->rest.data[0] == '#') {
        if (!nm_stream_line(in->stream, &in->rest, in->error))
            return false;
        in->starts_line = true;
        if (!in->rest.data) {
            in->token = in->rest = NM_TEXT("");
            return true;
        }
    }
    size_t length = 1;
    while (!is_mark(in->rest.data[0]) && length < in->rest.length &&
           !is_mark(in->rest.data[length]) && !nm_is_space(in->rest.data[length]))
        length++;
    in->token = nm_text_slice(in->rest, 0, length);
    in->rest = nm_text_slice(in->rest, length, in->rest.length);
    return true;
}

static bool unexpected(parser *in, const char *wanted)
{
    if (!in->token.length)
        return FAIL(in, "the file ends where %s should follow", wanted);
    return FAIL(in, "found \"%.*s\" where %s should be", NM_SHOW(nm_text_prefix(in->token, 60)),
                wanted);
}

static bool expect(parser *in, const char *token, const char *wanted)
{
    return nm_text_equal_ignoring_case(in->token, nm_text_of(token)) ? advance(in)
                                                                     : unexpected(in, wanted);
}

static bool comes_next(const parser *in, const char *mark)
{
    return nm_text_starts_with(nm_text_trim(in->rest), mark);
}

/* The token in NFC, until the next call; absent when memory runs out. */
static nomina_text composed(parser *in)
{
    if (!nm_ko_letters_read(&in->letters, in->token))
        return NM_NO_TEXT;
    return nm_buffer_text(&in->letters.composed);
}

/* Ours, or the name that the paper has for it. */
static bool read_code(parser *in, uint32_t *code)
{
    static const char *const PAPER_NAMES[][2] = {{"location", "place"},
                                                 {"human", "person"},
                                                 {"institution", "organisation"},
                                                 {"speak", "speech-act"}};
    char name[64] = {0};
    for (size_t i = 0; i < NM_MIN(in->token.length, sizeof name - 1); i++)
        name[i] = (char)(in->token.data[i] == '_' ? '-' : nm_to_lower(in->token.data[i]));
    *code = nm_ko_code_named(in->lexicon, nm_text_of(name));
    for (size_t i = 0; i < NM_COUNT(PAPER_NAMES); i++)
        if (!strcmp(name, PAPER_NAMES[i][0]))
            *code = nm_ko_code_named(in->lexicon, nm_text_of(PAPER_NAMES[i][1]));
    if (*code == NM_NONE)
        return unexpected(in, "a semantic code (docs/korean-codes.md lists them)");
    return advance(in);
}

/* (EROOT education_center), after its opening bracket. */
static bool read_gloss(parser *in, nm_ko_added_sense *sense)
{
    const char *close = memchr(in->rest.data, ')', in->rest.length);
    if (!close)
        return FAIL(in, "(EROOT ...) has no closing bracket on its line");
    size_t length = (size_t)(close - in->rest.data);
    sense->gloss =
        nm_arena_copy(&in->added->texts, nm_text_trim(nm_text_slice(in->rest, 0, length)));
    for (size_t i = 0; i < sense->gloss.length; i++)
        if (sense->gloss.data[i] == '_')
            ((char *)sense->gloss.data)[i] = ' ';
    in->rest = nm_text_slice(in->rest, length, in->rest.length);
    return advance(in);
}

static bool add_sense(parser *in, uint32_t noun, nm_ko_added_sense sense)
{
    nm_ko_additions *added = in->added;
    return (nm_array_push(&added->owners, (nm_membership){noun, (uint32_t)added->senses.count}) &&
            nm_array_push(&added->senses, sense)) ||
           nm_no_memory(in->error);
}

/* The four numbers of Figure 3, or none: the second is the part of speech, the fourth a frequency.
 */
static bool read_numbers(parser *in, nm_ko_added_sense *shared)
{
    uint64_t numbers[4];
    for (size_t i = 0; i < NM_COUNT(numbers); i++) {
        if (!nm_text_to_unsigned(in->token, 10, &numbers[i]))
            return i == 0 || unexpected(in, "the next of an entry's four numbers");
        if (!advance(in))
            return false;
    }
    shared->is_name = numbers[1] == PERSONAL_NAME_POS;
    shared->frequency = (double)numbers[3] + 1;
    return true;
}

static bool read_entry(parser *in, nomina_text lemma)
{
    nm_ko_additions *added = in->added;
    nm_ko_added_sense sense = {.frequency = DEFAULT_FREQUENCY};
    uint32_t noun = nm_intern(&added->nouns, lemma);
    size_t first = added->senses.count;
    if (noun == NM_NONE)
        return nm_no_memory(in->error);
    if (!read_numbers(in, &sense) || !expect(in, "{", "an entry's \"{\" or a pattern's first slot"))
        return false;
    do {
        if (!expect(in, "(", added->senses.count > first ? "\"(\" or \"}\"" : "(SEM code)"))
            return false;
        bool ok = added->senses.count > first && nm_text_among(in->token, "EROOT")
                      ? read_gloss(in, &added->senses.items[added->senses.count - 1])
                      : expect(in, "SEM", "SEM, or EROOT after it") && read_code(in, &sense.code) &&
                            add_sense(in, noun, sense);
        if (!ok || !expect(in, ")", "\")\""))
            return false;
    } while (!nm_text_is(in->token, "}"));
    return advance(in);
}

/* A=location!에서 */
static bool read_slot(parser *in)
{
    uint32_t code;
    if (!advance(in) || !expect(in, "=", "\"=\"") || !read_code(in, &code) ||
        !expect(in, "!", "\"!\" and a particle"))
        return false;
    nm_ko_case marked = nm_ko_case_spelled(composed(in));
    if (marked >= NM_KO_VERB_CASES)
        return unexpected(in, "one of the particles 가, 를, 에서, 에, 에게, 로 and 와");
    nm_frames_add_slot(&in->added->patterns, marked, true);
    nm_frames_add_restriction(&in->added->patterns, code, BINDING_WEIGHT);
    return advance(in);
}

/* 시식하!다 or 시식-ha!ta. Makes the last pattern that of its noun. */
static bool read_verb(parser *in)
{
    static const struct {
        const char *ending;
        nm_ko_voice voice;
    } LIGHT_VERBS[] = {
        {"-ha", NM_KO_ACTIVE},      {"-하", NM_KO_ACTIVE},      {"하", NM_KO_ACTIVE},
        {"-doi", NM_KO_PASSIVE},    {"-되", NM_KO_PASSIVE},     {"되", NM_KO_PASSIVE},
        {"-siki", NM_KO_CAUSATIVE}, {"-시키", NM_KO_CAUSATIVE}, {"시키", NM_KO_CAUSATIVE}};
    nomina_text verb = composed(in);
    size_t light = 0;
    while (light < NM_COUNT(LIGHT_VERBS) && !nm_text_ends_with(verb, LIGHT_VERBS[light].ending))
        light++;
    if (light == NM_COUNT(LIGHT_VERBS) || verb.length == strlen(LIGHT_VERBS[light].ending) ||
        !comes_next(in, "!"))
        return unexpected(in, "a slot, or a verb such as 시식하!다");
    if (nm_is_lower(verb.data[0]) && nm_is_lower(verb.data[verb.length - 1]))
        return FAIL(in,
                    "\"%.*s\" is romanised and would match no Korean text; write it in Hangul, as "
                    "시식하!다",
                    NM_SHOW(nm_text_prefix(verb, 60)));
    verb.length -= strlen(LIGHT_VERBS[light].ending);
    uint32_t noun = nm_intern(&in->added->nouns, verb);
    if (noun == NM_NONE || in->added->patterns.failed)
        return nm_no_memory(in->error);
    nm_frames_builder *patterns = &in->added->patterns;
    patterns->owners.items[patterns->owners.count - 1].owner = noun;
    patterns->frames.items[patterns->frames.count - 1].form = LIGHT_VERBS[light].voice;
    if (!advance(in) || !expect(in, "!", "\"!\""))
        return false;
    return nm_text_among(composed(in), "다|ta|da") ? advance(in) : unexpected(in, "the ending 다");
}

static bool starts_item(const parser *in)
{
    return in->starts_line && comes_next(in, ":") &&
           !nm_text_starts_with(nm_text_trim(in->rest), ":v");
}

static bool read_pattern(parser *in, nomina_text name)
{
    size_t digits = name.length;
    uint64_t number;
    while (digits && nm_is_digit(name.data[digits - 1]))
        digits--;
    if (!nm_text_to_unsigned(nm_text_slice(name, digits, name.length), 10, &number))
        number = 1;
    nm_frames_add_frame(&in->added->patterns, 0, NM_KO_ACTIVE, (unsigned)number);
    for (int slots = 0; comes_next(in, "="); slots++) {
        if (slots == NM_MOST_SLOTS)
            return FAIL(in, "a pattern may have %d slots at most", NM_MOST_SLOTS);
        if (!read_slot(in))
            return false;
    }
    if (!read_verb(in))
        return false;
    /* The English half is for generation, which the method does not use. */
    for (bool is_english = nm_text_is(in->token, ">");
         is_english && in->token.length && !starts_item(in);)
        if (!advance(in))
            return false;
    return true;
}

static bool read_item(parser *in)
{
    if (is_mark(in->token.data[0]) || !comes_next(in, ":"))
        return unexpected(in, "a noun or a pattern's name, in one word and with a colon,");
    nomina_text name = nm_arena_copy(&in->added->texts, composed(in));
    if (!name.data)
        return nm_no_memory(in->error);
    if (!advance(in) || !expect(in, ":", "\":\""))
        return false;
    return comes_next(in, "=") ? read_pattern(in, name) : read_entry(in, name);
}

bool nm_ko_additions_read(nm_ko_additions *added, const nm_ko_lexicon *lexicon, nm_stream *stream,
                          nomina_error *error)
{
    parser in = {
        .added = added, .lexicon = lexicon, .stream = stream, .error = error, .rest = NM_TEXT("")};
    bool ok = advance(&in);
    while (ok && in.token.length)
        ok = read_item(&in);
    nm_ko_letters_free(&in.letters);
    return ok;
}

bool nm_ko_additions_finish(nm_ko_additions *added, nomina_error *error)
{
    const nm_strings *nouns = &added->nouns.strings;
    if (!nm_lists_build(&added->senses_of, &added->owners, nouns->count) ||
        !nm_frames_finish(&added->patterns, nouns->count))
        return nm_no_memory(error);
    for (uint32_t noun = 0; noun < nouns->count; noun++) {
        nomina_text lemma = nm_strings_get(nouns, noun);
        nm_ids senses = nm_lists_get(&added->senses_of, noun);
        if (senses.count > NM_KO_MOST_ADDED_SENSES)
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "\"%.*s\" is given %" PRIu32 " senses; the limit is %d", NM_SHOW(lemma),
                           senses.count, NM_KO_MOST_ADDED_SENSES);
        for (uint32_t s = 0; s < senses.count; s++)
            added->senses.items[senses.items[s]].id =
                nm_arena_format(&added->texts, "%.*s-%" PRIu32, NM_SHOW(lemma), s + 1);
    }
    return !added->texts.failed || nm_no_memory(error);
}

void nm_ko_additions_free(nm_ko_additions *added)
{
    nm_interner_free(&added->nouns);
    nm_array_free(&added->senses);
    nm_array_free(&added->owners);
    nm_lists_free(&added->senses_of);
    nm_frames_builder_free(&added->patterns);
    nm_arena_free(&added->texts);
}
