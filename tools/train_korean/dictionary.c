#include "dictionary.h"

#include <yaml.h>

#include "io/files.h"
#include "rows.h"

static const entry BLANK = {.pos = NOUN,
                            .noun = NM_NONE,
                            .voice = NM_KO_VOICES,
                            .verbs = {NM_NONE, NM_NONE, NM_NONE, NM_NONE}};

typedef struct reader {
    dictionary *book;
    yaml_document_t document;
    bool failed;
} reader;

static nomina_text scalar(const yaml_node_t *node)
{
    if (!node || node->type != YAML_SCALAR_NODE)
        return NM_TEXT("");
    return (nomina_text){(const char *)node->data.scalar.value, node->data.scalar.length};
}

static yaml_node_t *node_at(reader *in, int index)
{
    return yaml_document_get_node(&in->document, index);
}

static yaml_node_t *field(reader *in, const yaml_node_t *mapping, const char *key)
{
    if (!mapping || mapping->type != YAML_MAPPING_NODE)
        return NULL;
    for (yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++)
        if (nm_text_is(scalar(node_at(in, pair->key)), key))
            return node_at(in, pair->value);
    return NULL;
}

/* NULL past the end. A node that is no sequence is its own only item. */
static yaml_node_t *item(reader *in, yaml_node_t *node, ptrdiff_t index)
{
    if (!node || node->type != YAML_SEQUENCE_NODE)
        return index ? NULL : node;
    yaml_node_item_t *items = node->data.sequence.items.start;
    return index < node->data.sequence.items.top - items ? node_at(in, items[index]) : NULL;
}

static nomina_text copy_field(reader *in, const yaml_node_t *mapping, const char *key)
{
    return nm_arena_copy(&in->book->texts, scalar(item(in, field(in, mapping, key), 0)));
}

static bool add_passage(dictionary *book, nomina_text text, uint32_t owner, passage_kind kind)
{
    passage added = {.text = nm_arena_copy(&book->texts, text), .entry = owner, .kind = kind};
    return added.text.data && nm_array_push(&book->passages, added);
}

static void read_meaning(reader *in, const yaml_node_t *meaning)
{
    static const struct {
        const char *key;
        passage_kind kind;
    } PARTS[] = {
        {"뜻풀이", DEFINITION},
        {"문형", SENTENCE_FRAME},
        {"용례.구", PHRASE},
        {"용례.문장", SENTENCE},
        {"용례.대화", DIALOGUE},
        {"관련어:유의어", RELATED_WORD},
        {"관련어:반대말", RELATED_WORD},
        {"관련어:참고어", RELATED_WORD},
        {"관련어:본말", RELATED_WORD},
        {"관련어:준말", RELATED_WORD},
    };
    for (size_t part = 0; part < NM_COUNT(PARTS); part++) {
        yaml_node_t *list = field(in, meaning, PARTS[part].key), *node;
        for (ptrdiff_t i = 0; (node = item(in, list, i)); i++) {
            if (PARTS[part].kind == RELATED_WORD)
                node = field(in, node, "표제어");
            in->failed |= !add_passage(in->book, scalar(node), (uint32_t)in->book->entries.count,
                                       PARTS[part].kind);
        }
    }
}

static part_of_speech part_of_speech_named(nomina_text name)
{
    return nm_text_is(name, "명사")                           ? NOUN
           : nm_text_is(name, "동사")                         ? VERB
           : nm_text_is(name, "형용사")                       ? ADJECTIVE
           : nm_text_among(name, "부사|관형사|대명사|감탄사") ? MODIFIER
                                                              : FUNCTION_WORD;
}

static void read_entry(reader *in, const yaml_node_t *source)
{
    nomina_text level = scalar(field(in, source, "어휘 등급"));
    entry word = BLANK;
    word.id = copy_field(in, source, "항목ID");
    word.headword = copy_field(in, source, "표제어");
    word.origin = copy_field(in, source, "원어");
    /* The source has swapped these two keys. */
    word.category = copy_field(in, source, "주제 및 상황 범주");
    word.topic = copy_field(in, source, "의미 범주");
    word.pos = part_of_speech_named(scalar(field(in, source, "품사")));
    word.level = nm_text_is(level, "초급")   ? 3
                 : nm_text_is(level, "중급") ? 2
                                             : nm_text_is(level, "고급");
    word.first_passage = (uint32_t)in->book->passages.count;
    if (word.pos == FUNCTION_WORD || !word.headword.length)
        return;
    yaml_node_t *meanings = field(in, source, "의미"), *meaning;
    for (; (meaning = item(in, meanings, word.meanings)); word.meanings++)
        read_meaning(in, meaning);
    word.passage_end = (uint32_t)in->book->passages.count;
    in->failed |= !nm_array_push(&in->book->entries, word) || in->book->texts.failed;
}

static bool read_documents(void *context, nm_stream *stream, nomina_error *error)
{
    reader in = {.book = context};
    yaml_parser_t parser;
    if (!nm_stream_has_extension(stream, "yaml"))
        return true;
    if (!nm_stream_fill(stream, NM_LONGEST_LINE, error))
        return false;
    if (!yaml_parser_initialize(&parser))
        return nm_no_memory(error);
    nomina_text all = nm_stream_window(stream);
    yaml_parser_set_input_string(&parser, (const unsigned char *)all.data, all.length);
    bool ok = true;
    for (bool more = true; more && (ok = yaml_parser_load(&parser, &in.document));) {
        const yaml_node_t *root = yaml_document_get_root_node(&in.document);
        const yaml_node_t *source = field(&in, field(&in, root, "import"), "한국어기초사전");
        if (source)
            read_entry(&in, source);
        more = root != NULL;
        yaml_document_delete(&in.document);
    }
    if (!ok)
        nm_set_error(error, NOMINA_BAD_INPUT, "%s:%zu: not YAML: %s", nm_stream_name(stream),
                     parser.problem_mark.line + 1, parser.problem ? parser.problem : "too large");
    yaml_parser_delete(&parser);
    return ok && (!in.failed || nm_no_memory(error));
}

static bool index_nouns(dictionary *book)
{
    nm_memberships nouns = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < book->entries.count; i++) {
        entry *word = &book->entries.items[i];
        if (word->pos != NOUN)
            continue;
        word->noun = i;
        uint32_t headword = nm_intern(&book->headwords, word->headword);
        ok = headword != NM_NONE && nm_array_push(&nouns, (nm_membership){headword, i});
    }
    ok = ok && nm_lists_build(&book->homographs, &nouns, book->headwords.strings.count);
    nm_array_free(&nouns);
    return ok;
}

/* By origin, not by spelling: 수도하다 is made from 修道 alone. Native words have no origin. */
static bool is_made_from(const entry *word, const entry *noun, size_t homographs)
{
    nomina_text origins = noun->origin, origin;
    if (!origins.length)
        return homographs == 1 && (!word->origin.length || !noun->id.length);
    while (nm_text_next_field(&origins, '/', &origin))
        if (origin.length && origin.length <= word->origin.length &&
            !memcmp(origin.data, word->origin.data, origin.length))
            return true;
    return false;
}

static void pair_with_noun(dictionary *book, uint32_t index)
{
    static const char *const SUFFIXES[] = {"하다", "되다", "시키다", "적", "히"};
    entry *word = &book->entries.items[index];
    for (size_t s = 0; word->pos != NOUN && s < NM_COUNT(SUFFIXES); s++) {
        if (!nm_text_ends_with(word->headword, SUFFIXES[s]))
            continue;
        size_t length = word->headword.length - strlen(SUFFIXES[s]);
        nm_ids nouns = dictionary_nouns(book, nm_text_slice(word->headword, 0, length));
        for (uint32_t i = 0; i < nouns.count && word->noun == NM_NONE; i++) {
            entry *noun = &book->entries.items[nouns.items[i]];
            if (!is_made_from(word, noun, nouns.count))
                continue;
            word->noun = nouns.items[i];
            word->voice = nm_ko_voice_of(nm_text_of(SUFFIXES[s]));
            if (word->voice == NM_KO_ACTIVE && word->pos == ADJECTIVE)
                word->voice = NM_KO_STATIVE;
            if (word->voice != NM_KO_VOICES && noun->verbs[word->voice] == NM_NONE)
                noun->verbs[word->voice] = index;
        }
    }
}

bool dictionary_read(dictionary *book, const char *path, nomina_error *error)
{
    if (!nm_files_visit(path, NULL, read_documents, book, error))
        return false;
    return book->entries.count ||
           nm_fail(error, NOMINA_BAD_INPUT, "%s has no entry of 한국어기초사전", path);
}

bool dictionary_add_noun(dictionary *book, nomina_text headword, bool is_name)
{
    entry word = BLANK;
    word.headword = nm_arena_copy(&book->texts, headword);
    word.is_name = is_name;
    return word.headword.data && nm_array_push(&book->entries, word);
}

bool dictionary_index(dictionary *book)
{
    if (!index_nouns(book))
        return false;
    for (uint32_t i = 0; i < book->entries.count; i++)
        pair_with_noun(book, i);
    return true;
}

static bool add_headline(void *book, const nomina_text *cells, nomina_error *error)
{
    return add_passage(book, cells[0], NM_NONE, HEADLINE) || nm_no_memory(error);
}

bool dictionary_add_headlines(dictionary *book, const char *path, nomina_error *error)
{
    return visit_rows(path, "title", add_headline, book, error);
}

void dictionary_free(dictionary *book)
{
    nm_array_free(&book->entries);
    nm_array_free(&book->passages);
    nm_interner_free(&book->headwords);
    nm_lists_free(&book->homographs);
    nm_arena_free(&book->texts);
}
