/* Phrase structure trees to tags and bonds. */
#include "io/files.h"
#include "io/xml.h"
#include "treebank.h"

enum { DEEPEST_TREE = 128, MOST_NODES = 2048 };

typedef struct node {
    nomina_text label;
    size_t first, last; /* words */
    bool leaf;
} node;

/* Finished nodes wait on a stack until their parent closes. */
typedef struct tree_reader {
    treebank *treebank;
    gold_words words;
    node nodes[MOST_NODES];
    size_t node_count, depth;
    struct {
        nomina_text label;
        size_t first_child;
    } open[DEEPEST_TREE];
    bool flat; /* GENIA does not bracket inside a noun phrase */
    bool held_out, failed;
} tree_reader;

static uint8_t tag_of(nomina_text penn, nomina_text form, nomina_text parent)
{
    static const char *const penn_tags[NM_TAG_COUNT] = {
        "NN",
        "NNS",
        "NNP|NNPS",
        "VB|VBD|VBP|VBZ",
        "VBG",
        "VBN",
        "JJ|JJR|JJS|AFX",
        "CD",
        "RB|RBR|RBS|WRB",
        "MD",
        "IN|RP|TO",
        "DT|PDT",
        "PRP|PRP$|PRPP|WP|WP$|WDT|EX",
        "CC",
        "",
        "POS",
        ".|,|:|``|''|-LRB-|-RRB-|HYPH|PERIOD|COMMA|COLON|LRB|RRB|LQT|RQT",
        "SYM|FW|LS"};
    if (nm_text_starts_with(penn, "VB") && nm_text_among(form, "is|are|was|were|be|been|being"))
        return NM_TAG_AUXILIARY;
    if (nm_text_among(form, "has|have|had|do|does|did"))
        return UNLABELLED;
    /* GENIA has "CD4+" as an adjective; here it is a name that belongs to its compound. */
    if (nm_text_is(penn, "JJ") && nm_is_upper(form.data[0]) &&
        strchr("+-)", form.data[form.length - 1]))
        return NM_TAG_NOUN;
    if (nm_text_among(form, "not") || (nm_text_is(penn, "TO") && nm_text_starts_with(parent, "VP")))
        return NM_TAG_PARTICLE;
    if (nm_text_is(penn, "IN") && nm_text_starts_with(parent, "SBAR"))
        return NM_TAG_SUBORDINATOR;
    for (nm_tag tag = 0; tag < NM_TAG_COUNT; tag++)
        if (nm_text_among(penn, penn_tags[tag]))
            return tag;
    return UNLABELLED;
}

static void push_node(tree_reader *reader, node node)
{
    reader->failed |= reader->node_count == MOST_NODES;
    if (!reader->failed)
        reader->nodes[reader->node_count++] = node;
}

static void add_leaf(tree_reader *reader, nomina_text penn, nomina_text form)
{
    if (nm_text_is(penn, "-NONE-") || form.length == 0 || reader->depth == 0)
        return;
    bool opens = nm_text_among(penn, "-LRB-|LRB"), closes = nm_text_among(penn, "-RRB-|RRB");
    bool hyphen = nm_text_is(penn, "HYPH");
    form = opens    ? NM_TEXT("(")
           : closes ? NM_TEXT(")")
                    : nm_arena_copy(&reader->treebank->arena, form);
    gold_word word = {form, .space_after = !opens && !hyphen,
                      .tag = tag_of(penn, form, reader->open[reader->depth - 1].label),
                      .function = UNLABELLED, .head = NM_NONE};
    size_t index = reader->words.count;
    if (index && (closes || hyphen || nm_text_among(form, ".|,|;|:|'s|%")))
        reader->words.items[index - 1].space_after = false;
    reader->failed |= !nm_array_push(&reader->words, word);
    if (!hyphen)
        push_node(reader, (node){NM_NO_TEXT, index, index, true});
}

static bool is_nominal(const tree_reader *reader, const node *node)
{
    uint8_t last_tag = reader->words.items[node->last].tag;
    if (node->leaf)
        return nm_is_noun(last_tag);
    return (nm_text_starts_with(node->label, "NML") ||
            (reader->flat && nm_text_is(node->label, "NP") && node->last - node->first < 4)) &&
           (nm_is_noun(last_tag) || (last_tag == NM_TAG_NUMBER && node->last > node->first &&
                                     nm_is_noun(reader->words.items[node->last - 1].tag)));
}

static void bond_modifier(tree_reader *reader, const node *node)
{
    gold_word *words = reader->words.items;
    for (size_t i = node->first; i < node->last; i++) {
        uint8_t next = words[i + 1].tag;
        if (nm_is_noun(words[i].tag) && next == NM_TAG_NUMBER)
            words[i].bond = NM_BOND_NAME;
        else if (nm_is_noun(words[i].tag) && nm_text_among(words[i + 1].form, "and|or|,"))
            words[i].bond = NM_BOND_SHARED;
        else if ((words[i].tag == NM_TAG_ADJECTIVE || words[i].tag == NM_TAG_NUMBER) &&
                 (nm_is_noun(next) || nm_text_is(words[i + 1].form, "-")))
            words[i].bond = NM_BOND_INSIDE;
    }
    /* These trees do not tell "Ada Lovelace" from "Harvard University". */
    bool names = words[node->last].tag == NM_TAG_PROPER_NOUN &&
                 words[node->last + 1].tag == NM_TAG_PROPER_NOUN;
    words[node->last].bond = names ? UNLABELLED : NM_BOND_MODIFIER;
}

/* From the right: a nominal child modifies if the run after it reaches a noun. */
static void bond_children(tree_reader *reader, const node *children, size_t count)
{
    for (size_t i = count, run = 0; i-- > 0;) {
        const node *child = &children[i];
        gold_word *word = &reader->words.items[child->last];
        bool nominal = is_nominal(reader, child);
        bool after_nominal = child->leaf && i > 0 && is_nominal(reader, child - 1);
        if (nominal && run) {
            bond_modifier(reader, child);
            if (reader->words.items[child->last + 1].tag == NM_TAG_NUMBER)
                word->bond = NM_BOND_NAME;
        } else if (run && after_nominal && word->tag == NM_TAG_NUMBER) {
            word->bond = NM_BOND_MODIFIER;
        } else if (run && after_nominal && word->tag == NM_TAG_ADJECTIVE && child[-1].leaf &&
                   word[-1].space_after && word[-1].tag != NM_TAG_PUNCTUATION) {
            word->bond = NM_BOND_INSIDE;
        } else if (!nominal) {
            if (reader->flat && run > 1 && word->tag == NM_TAG_ADJECTIVE)
                word->bond = UNLABELLED;
            if (run > 1 && after_nominal && word->tag == NM_TAG_COORDINATOR)
                word[-1].bond = UNLABELLED;
            run = 0;
        }
        run += nominal && (run || child->leaf || !nm_text_is(child->label, "NP"));
    }
}

static void open_phrase(tree_reader *reader, nomina_text label)
{
    reader->failed |= reader->depth == DEEPEST_TREE;
    if (reader->failed)
        return;
    reader->open[reader->depth].label = nm_arena_copy(&reader->treebank->arena, label);
    reader->open[reader->depth++].first_child = reader->node_count;
}

static bool close_phrase(tree_reader *reader, nomina_error *error)
{
    if (reader->failed || reader->depth == 0)
        return nm_fail(error, NOMINA_BAD_INPUT, "a tree is malformed or too large");
    nomina_text label = reader->open[--reader->depth].label;
    size_t first = reader->open[reader->depth].first_child, count = reader->node_count - first;
    const node *children = &reader->nodes[first];
    if (nm_text_starts_with(label, "NP") || nm_text_starts_with(label, "NML"))
        bond_children(reader, children, count);
    reader->node_count = first;
    if (count && reader->depth)
        push_node(reader, (node){label, children->first, children[count - 1].last, false});
    if (reader->held_out && !reader->depth)
        reader->words.count = 0;
    return reader->depth || treebank_add(reader->treebank, &reader->words, error);
}

static bool read_brackets(tree_reader *reader, nm_stream *stream, nomina_error *error)
{
    if (!nm_stream_fill(stream, SIZE_MAX, error))
        return false;
    nomina_text text = nm_stream_window(stream);
    for (size_t at = 0; at < text.length; at++) {
        if (text.data[at] == ')' && !close_phrase(reader, error))
            return false;
        if (text.data[at] != '(')
            continue;
        size_t end = at + 1;
        while (end < text.length && text.data[end] != '(' && text.data[end] != ')')
            end++;
        nomina_text rest = nm_text_slice(text, at + 1, end), label = nm_text_next_word(&rest);
        if (end < text.length && text.data[end] == ')') {
            add_leaf(reader, label, nm_text_trim(rest));
            at = end;
        } else {
            open_phrase(reader, label);
        }
    }
    return true;
}

static bool start_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    (void)error;
    if (nm_text_among(name, "sentence|cons|tok"))
        open_phrase(context, nm_xml_attribute(xml, "cat"));
    return true;
}

static bool end_element(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    tree_reader *reader = context;
    if (nm_text_is(name, "PMID"))
        reader->held_out = nm_text_ends_with(nm_xml_text(xml), "0");
    if (nm_text_is(name, "tok") && !reader->failed)
        add_leaf(reader, reader->open[--reader->depth].label, nm_xml_text(xml));
    return !nm_text_among(name, "sentence|cons") || close_phrase(reader, error);
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    tree_reader *reader = context;
    reader->flat = nm_stream_has_extension(stream, "xml");
    if (reader->flat)
        return nm_xml_read(stream, (nm_xml_handler){start_element, end_element, reader}, error);
    return !nm_stream_has_extension(stream, "tree") || read_brackets(reader, stream, error);
}

bool read_constituents(treebank *treebank, const char *path, nomina_error *error)
{
    tree_reader reader = {.treebank = treebank};
    bool ok = nm_files_visit(path, NULL, read_stream, &reader, error);
    nm_array_free(&reader.words);
    return ok;
}
