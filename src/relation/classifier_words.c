#include "relation/classifier_words.h"

enum { LONGEST_WORD = 200, SENSES_USED = 3, SHORTEST_LAST_PART = 4, SHORTEST_FIRST_PART = 3 };

bool nm_word_reader_load(nm_word_reader *reader, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *wordnet = nm_wordnet_model(shelf, error);
    return wordnet && nm_wordnet_load(&reader->nouns, wordnet, NM_WORDNET_NOUN, error) &&
           nm_vectors_load(&reader->vectors, shelf, error);
}

static bool add_listed(const nm_word_reader *reader, nomina_text word, float weight, float *sum)
{
    return nm_vectors_add(&reader->vectors, nm_vectors_find(&reader->vectors, word), weight, sum);
}

/* A plural modifier often has a sense of its own ("arms dealer"); a plural head seldom does. */
static nomina_text usual_form(const nm_word_reader *reader, nomina_text form, nm_side side)
{
    if (!nm_text_ends_with(form, "s") && !nm_text_ends_with(form, "men") &&
        nm_strings_find(&reader->nouns.irregular_forms, form) == NM_NONE)
        return form;
    uint32_t rank = nm_vectors_find(&reader->vectors, form), bases[NM_MOST_BASE_FORMS];
    if (rank != NM_NONE && side == NM_MODIFIER_SIDE)
        return form;
    size_t count = nm_wordnet_base_forms(&reader->nouns, form, bases);
    for (size_t i = 0; i < count; i++) {
        nomina_text base = nm_strings_get(&reader->nouns.taxonomy.words, bases[i]);
        uint32_t base_rank = nm_vectors_find(&reader->vectors, base);
        if (i == 0 || base_rank < rank) {
            form = base;
            rank = base_rank;
        }
    }
    bool unlisted_plural = !count && rank == NM_NONE && form.length > 3 &&
                           nm_text_ends_with(form, "s") &&
                           !strchr("siu", form.data[form.length - 2]);
    return nm_text_slice(form, 0, form.length - unlisted_plural);
}

static bool add_members(const nm_word_reader *reader, uint32_t concept, float weight, float *sum)
{
    const nm_taxonomy *nouns = &reader->nouns.taxonomy;
    nm_ids members = nm_lists_get(&nouns->members, concept);
    bool added = false;
    for (uint32_t i = 0; i < members.count; i++)
        added |= add_listed(reader, nm_strings_get(&nouns->words, members.items[i]),
                            weight / (float)members.count, sum);
    return added;
}

/* For each sense its synonyms or, failing those, its nearest hypernym that has a vector. */
static bool add_relatives(const nm_word_reader *reader, nomina_text word, float *sum)
{
    nm_ids senses = nm_taxonomy_senses(&reader->nouns.taxonomy, word);
    bool added = false;
    for (uint32_t i = 0; i < senses.count && i < SENSES_USED; i++)
        for (nm_ids next = {senses.items + i, 1}; next.count;
             next = nm_lists_get(&reader->nouns.taxonomy.parents, next.items[0]))
            if (add_members(reader, next.items[0], 2.0F / (float)(i + 1), sum)) {
                added = true;
                break;
            }
    return added;
}

static bool add_ending(const nm_word_reader *reader, nomina_text word, float *sum)
{
    char ending[NM_LONGEST_ENDING + 1] = "-";
    for (size_t length = NM_LONGEST_ENDING; length >= NM_SHORTEST_ENDING; length--)
        if (length < word.length) {
            memcpy(ending + 1, word.data + word.length - length, length);
            if (add_listed(reader, (nomina_text){ending, length + 1}, 1, sum))
                return true;
        }
    return false;
}

/* "wear" in "beachwear": the longest noun that follows another listed word. */
static bool add_last_part(const nm_word_reader *reader, nomina_text word, float *sum)
{
    for (size_t cut = 2; cut + SHORTEST_LAST_PART <= word.length; cut++) {
        nomina_text first = nm_text_slice(word, 0, cut);
        nomina_text last = nm_text_slice(word, cut, word.length);
        if ((cut >= SHORTEST_FIRST_PART || nm_text_among(first, "re|co|de|un")) &&
            nm_vectors_find(&reader->vectors, first) != NM_NONE &&
            nm_taxonomy_senses(&reader->nouns.taxonomy, last).count &&
            add_listed(reader, last, 2, sum))
            return true;
    }
    return false;
}

bool nm_is_year(nomina_text word)
{
    uint64_t number;
    return word.length == 4 && nm_text_to_unsigned(word, 10, &number) && number > 1500 &&
           number < 2100;
}

static const char *add_by_shape(const nm_word_reader *reader, nomina_text word, nomina_text written,
                                float *sum)
{
    bool digits = false, letters = false, inner_capital = false;
    for (size_t i = 0; i < word.length; i++) {
        digits |= nm_is_digit(word.data[i]);
        letters |= nm_is_letter(word.data[i]);
    }
    for (size_t i = 1; i < written.length; i++)
        inner_capital |= nm_is_upper(written.data[i]) && nm_is_letter(written.data[i - 1]);
    if (nm_is_year(word) && add_listed(reader, NM_TEXT("september"), 1, sum))
        return "its shape, a date";
    if (digits && !letters && add_listed(reader, NM_TEXT("twelve"), 1, sum))
        return "its shape, a number";
    /* A long word in capitals is only shouted. */
    if ((digits || (inner_capital && word.length <= 6)) &&
        add_listed(reader, NM_TEXT(NM_ANY_SYMBOL), 1, sum))
        return "its shape, a symbol";
    bool has_ending = add_ending(reader, word, sum);
    if (add_last_part(reader, word, sum))
        return "its last part";
    if (!inner_capital && written.length && nm_is_upper(written.data[0]) &&
        add_listed(reader, NM_TEXT(NM_ANY_NAME), 1, sum))
        return "its shape, a name";
    if (!has_ending)
        add_listed(reader, NM_TEXT(NM_ANY_WORD), 1, sum);
    return has_ending ? "its ending" : "the mean of rare words";
}

static bool is_break(char c) { return c > 0 && !nm_is_letter(c) && !nm_is_digit(c); }

/* Each part counts twice as much as all before it, but a number after a word ("IL-2") less. */
static const char *add_parts(const nm_word_reader *reader, nomina_text word, nomina_text written,
                             nm_side side, float *sum)
{
    const char *source = NULL;
    for (size_t start = 0, end; start < word.length; start = end + 1) {
        for (end = start; end < word.length && !is_break(word.data[end]);)
            end++;
        nomina_text part = usual_form(reader, nm_text_slice(word, start, end), side);
        if (!part.length)
            continue;
        float vector[NM_VECTOR_SIZE] = {0};
        const char *own = add_listed(reader, part, 1, vector)
                              ? "its parts"
                              : add_by_shape(reader, part, written, vector);
        float weight = nm_is_digit(part.data[0]) || part.length == 1 ? 0.3F : 2;
        nm_vector_normalise(sum);
        nm_vector_normalise(vector);
        for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
            sum[i] += weight * vector[i];
        source = source ? "its parts" : own;
    }
    return source ? source : add_by_shape(reader, word, written, sum);
}

const char *nm_read_word(const nm_word_reader *reader, nomina_text word, nm_side side,
                         nm_buffer *key, float vector[NM_VECTOR_SIZE])
{
    word = nm_text_prefix(word, LONGEST_WORD);
    memset(vector, 0, NM_VECTOR_SIZE * sizeof *vector);
    nm_buffer_clear(key);
    nm_buffer_add_char(key, side == NM_HEAD_SIDE ? 'h' : 'm');
    nm_buffer_add_folded(key, word);
    if (key->failed)
        return "";
    nomina_text form = usual_form(reader, nm_text_slice(nm_buffer_text(key), 1, key->length), side);
    key->length = 1;
    if (form.data == key->data + 1)
        key->length += form.length;
    else
        nm_buffer_add(key, form);
    if (add_listed(reader, form, 1, vector))
        return "its own vector";
    const char *source = add_parts(reader, form, word, side, vector);
    nm_vector_normalise(vector);
    if (!add_relatives(reader, form, vector))
        return source;
    nm_vector_normalise(vector);
    return "its WordNet relatives and its form";
}
