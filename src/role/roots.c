#include "role/roots.h"

#include <stdio.h>

static bool load_lexicon(nm_roots *roots, const nm_model *model, nomina_error *error)
{
    nm_root_lexicon *lexicon = &roots->lexicons[roots->lexicon_count++];
    return model && nm_strings_load(&lexicon->nouns, model, "", "nouns", error) &&
           nm_strings_load(&lexicon->verbs, model, "", "verbs", error) &&
           nm_lists_load(&lexicon->roots, model, "", "roots", lexicon->verbs.count, error) &&
           (lexicon->derivations = nm_model_exact(model, sizeof(nm_derivation),
                                                  lexicon->roots.item_count, error, "derivations"));
}

bool nm_roots_open(nm_roots *roots, nm_shelf *shelf, nomina_error *error)
{
    static const char *const optional[] = {"nomlex", "catvar"};
    *roots = (nm_roots){.model = nm_shelf_shipped(shelf, "roots", NM_ROOTS_KIND, error)};
    bool ok = load_lexicon(roots, roots->model, error) &&
              nm_strings_load(&roots->spellings, roots->model, "", "spellings", error);
    for (size_t i = 0; ok && i < NM_COUNT(optional); i++)
        if (nm_is_installed(optional[i]))
            ok = load_lexicon(roots, nm_shelf_named(shelf, optional[i], NM_ROOTS_KIND, error),
                              error);
    return ok;
}

nomina_text nm_other_spelling(const nm_roots *roots, nomina_text word)
{
    uint32_t id = nm_strings_find(&roots->spellings, word);
    return id == NM_NONE ? NM_NO_TEXT : nm_strings_get(&roots->spellings, id ^ 1);
}

/* ---- Suffix rules ---------------------------------------------------------------------------- */

typedef struct suffix_rule {
    const char *suffix;
    const char *endings; /* of the verb, in order of preference; "=" undoes a doubled consonant */
    uint8_t kinds;
} suffix_rule;

static const suffix_rule suffix_rules[] = {
    {"ification", "ify", NM_NAMES_EVENT},
    {"ication", "icate|y", NM_NAMES_EVENT},
    {"ation", "ate|e|", NM_NAMES_EVENT},
    {"ission", "it", NM_NAMES_EVENT},
    {"uction", "uce|uct", NM_NAMES_EVENT},
    {"iption", "ibe", NM_NAMES_EVENT},
    {"ition", "e||ish", NM_NAMES_EVENT},
    {"sion", "s|se|de|d", NM_NAMES_EVENT},
    {"tion", "t|te", NM_NAMES_EVENT},
    {"ion", "e|", NM_NAMES_EVENT},
    {"ery", "er|e|=|", NM_NAMES_EVENT},
    {"ysis", "yze|yse", NM_NAMES_EVENT},
    {"osis", "ose", NM_NAMES_EVENT},
    {"ment", "|e", NM_NAMES_EVENT},
    {"ance", "|e|=", NM_NAMES_EVENT},
    {"ence", "|e|=", NM_NAMES_EVENT},
    {"ing", "=|e|", NM_NAMES_EVENT},
    {"age", "=|e|", NM_NAMES_EVENT},
    {"al", "=|e|", NM_NAMES_EVENT},
    {"ership", "|e", NM_NAMES_STATE},
    {"orship", "or|e|", NM_NAMES_STATE},
    {"ure", "e|", NM_NAMES_EVENT},
    {"ship", "", NM_NAMES_STATE},
    {"ism", "ize|e|", NM_NAMES_STATE},
    {"ancy", "e|", NM_NAMES_STATE},
    {"ency", "e|", NM_NAMES_STATE},
    {"ier", "y", NM_NAMES_AGENT},
    {"er", "=|e|", NM_NAMES_AGENT},
    {"or", "e|", NM_NAMES_AGENT},
    {"ant", "ate|e|", NM_NAMES_AGENT},
    {"ent", "e|=|", NM_NAMES_AGENT},
    {"ist", "ize|e|", NM_NAMES_AGENT},
    {"ive", "e|", NM_NAMES_AGENT},
    {"ory", "e|", NM_NAMES_OTHER},
    {"ary", "e|", NM_NAMES_OTHER},
    {"ee", "e||ate", NM_NAMES_RESULT},
    {"", "", NM_NAMES_OTHER},
};

enum { SHORTEST_STEM = 3 };

/* False where the ending cannot follow the stem. */
static bool attach(nomina_text stem, nomina_text ending, nm_root *root)
{
    char last = stem.data[stem.length - 1], previous = stem.data[stem.length - 2];
    if (nm_text_is(ending, "=")) {
        if (last != previous || strchr("lsfz", last))
            return false;
        stem.length--;
        ending.length = 0;
    }
    int length =
        snprintf(root->verb, sizeof root->verb, "%.*s%.*s", NM_SHOW(stem), NM_SHOW(ending));
    return (size_t)length < sizeof root->verb;
}

bool nm_root_by_suffix(nomina_text noun, nm_verb_test *is_verb, const void *context, nm_root *root)
{
    for (const suffix_rule *rule = suffix_rules; rule < suffix_rules + NM_COUNT(suffix_rules);
         rule++) {
        size_t length = strlen(rule->suffix);
        if (noun.length < length + SHORTEST_STEM || !nm_text_ends_with(noun, rule->suffix))
            continue;
        nomina_text endings = nm_text_of(rule->endings), ending;
        while (nm_text_next_field(&endings, '|', &ending))
            if (attach(nm_text_slice(noun, 0, noun.length - length), ending, root) &&
                is_verb(context, nm_text_of(root->verb))) {
                root->derivation = (nm_derivation){rule->kinds | NM_GUESSED, 0};
                return true;
            }
    }
    return false;
}

/* ---- Look-up --------------------------------------------------------------------------------- */

static size_t shared_start(nomina_text a, nomina_text b)
{
    size_t length = 0;
    while (length < a.length && length < b.length && a.data[length] == b.data[length])
        length++;
    return length;
}

static void add_root(const nm_roots *roots, nomina_text noun, nomina_text verb,
                     nm_derivation derivation, nm_root_set *found)
{
    nomina_text other = nm_other_spelling(roots, verb);
    for (size_t i = 0; i < found->count; i++)
        if (nm_text_is(verb, found->items[i].verb) || nm_text_is(other, found->items[i].verb))
            return;
    if (shared_start(noun, other) > shared_start(noun, verb))
        verb = other;
    if (found->count == NM_MOST_ROOTS || verb.length >= NM_LONGEST_ROOT)
        return;
    nm_root *root = &found->items[found->count++];
    memcpy(root->verb, verb.data, verb.length);
    root->verb[verb.length] = '\0';
    root->derivation = derivation;
}

/* Gives whether a lexicon lists the noun, if only to say that it has no verb. */
static bool add_listed(const nm_roots *roots, nomina_text noun, nm_root_set *found)
{
    nomina_text spellings[] = {noun, nm_other_spelling(roots, noun)};
    bool listed = false;
    for (size_t i = 0; i < roots->lexicon_count; i++)
        for (size_t s = 0; s < 2 && spellings[s].data; s++) {
            const nm_root_lexicon *lexicon = &roots->lexicons[i];
            uint32_t id = nm_strings_find(&lexicon->nouns, spellings[s]);
            nm_ids verbs = nm_lists_get(&lexicon->roots, id);
            listed |= id != NM_NONE;
            for (uint32_t v = 0; v < verbs.count; v++)
                add_root(roots, noun, nm_strings_get(&lexicon->verbs, verbs.items[v]),
                         lexicon->derivations[verbs.items - lexicon->roots.items + v], found);
        }
    return listed;
}

typedef struct known_verbs {
    const nm_strings *listed;
    nm_verb_test *is_verb;
    const void *context;
} known_verbs;

static bool is_known_verb(const void *context, nomina_text word)
{
    const known_verbs *known = context;
    return nm_strings_find(known->listed, word) != NM_NONE ||
           (known->is_verb && known->is_verb(known->context, word));
}

/* "overexpression" is of "overexpress" because "expression" is of "express". */
static void add_prefixed(const nm_roots *roots, nomina_text noun, nm_root_set *found)
{
    nomina_text prefixes = NM_TEXT("re|de|co|pre|mis|dis|over|under|up|down|auto|hyper|hypo|inter|"
                                   "trans|counter|sub|micro|bio|photo|immuno"),
                prefix;
    while (!found->count && nm_text_next_field(&prefixes, '|', &prefix)) {
        size_t start = prefix.length;
        if (shared_start(noun, prefix) < start || noun.length < start + 6)
            continue;
        start += noun.data[start] == '-';
        nm_root_set bare = {0};
        add_listed(roots, nm_text_slice(noun, start, noun.length), &bare);
        nm_root *root = found->items;
        root->derivation = bare.items[0].derivation;
        found->count = bare.count && !(root->derivation.kinds & (NM_GUESSED | NM_VERB_FROM_NOUN)) &&
                       (size_t)snprintf(root->verb, sizeof root->verb, "%.*s%s", (int)start,
                                        noun.data, bare.items[0].verb) < sizeof root->verb;
    }
}

/* "take-over" is "takeover", and "set-up" of "set up". Otherwise the last part is the head. */
static void add_hyphenated(const nm_roots *roots, nomina_text noun, nm_root_set *found)
{
    const char *hyphen = noun.length ? memrchr(noun.data, '-', noun.length) : NULL;
    if (!hyphen || noun.length >= NM_LONGEST_ROOT)
        return;
    nomina_text first = nm_text_slice(noun, 0, (size_t)(hyphen - noun.data));
    nomina_text last = nm_text_slice(noun, first.length + 1, noun.length);
    char joined[NM_LONGEST_ROOT];
    snprintf(joined, sizeof joined, "%.*s%.*s", NM_SHOW(first), NM_SHOW(last));
    add_listed(roots, nm_text_of(joined), found);
    snprintf(joined, sizeof joined, "%.*s %.*s", NM_SHOW(first), NM_SHOW(last));
    if (nm_strings_find(&roots->lexicons[0].verbs, nm_text_of(joined)) != NM_NONE)
        add_root(roots, noun, nm_text_of(joined), (nm_derivation){NM_NAMES_EVENT, 255}, found);
    if (!found->count && first.length > 3)
        add_listed(roots, last, found);
}

void nm_roots_find(const nm_roots *roots, nomina_text noun, nm_verb_test *is_verb,
                   const void *context, nm_root_set *found)
{
    found->count = 0;
    if (add_listed(roots, noun, found))
        return;
    add_hyphenated(roots, noun, found);
    add_prefixed(roots, noun, found);
    known_verbs known = {&roots->lexicons[0].verbs, is_verb, context};
    if (!found->count)
        found->count = nm_root_by_suffix(noun, is_known_verb, &known, found->items);
}
