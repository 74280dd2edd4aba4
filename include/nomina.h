/* Nomina: finds noun compounds in text and says what they mean. */
#ifndef NOMINA_H
#define NOMINA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NOMINA_API __attribute__((visibility("default")))
#define NOMINA_VERSION "0.1.0"

/* ---- Text and errors ------------------------------------------------------------------------- */

/* UTF-8, not necessarily followed by a NUL. `data` is NULL for a value that is absent. */
typedef struct nomina_text {
    const char *data;
    size_t length;
} nomina_text;

typedef enum nomina_status {
    NOMINA_OK,
    NOMINA_BAD_OPTION, /* an unknown name, or options that do not go together */
    NOMINA_BAD_INPUT,  /* text or a table that cannot be read as what it should be */
    NOMINA_BAD_MODEL,  /* a missing, damaged or foreign model file */
    NOMINA_IO_ERROR,
    NOMINA_NO_MEMORY,
    NOMINA_CANCELLED
} nomina_status;

/* Filled in by a call that returns false or NULL. The message names the place, the cause and the
 * way out. */
typedef struct nomina_error {
    nomina_status status;
    char message[512];
} nomina_error;

/* How long work reports to its caller. Any member may be NULL. Calls may come from any of the
 * work's threads, and two may overlap. */
typedef struct nomina_monitor {
    /* `total` is 0 where it is not known. Return false to cancel the work. */
    bool (*progress)(void *context, const char *task, uint64_t done, uint64_t total);
    /* Something that did not stop the work, such as a bad row. */
    void (*warning)(void *context, const char *message);
    void *context;
} nomina_monitor;

/* ---- Results --------------------------------------------------------------------------------- */

/* A longer run of nouns is no compound. */
#define NOMINA_MOST_WORDS 32

/* A further fact that a method reports ("case", "rule"), or with `explain` a piece of its evidence
 * ("neighbour"). It has a text, a number, or both. */
typedef struct nomina_note {
    const char *name;
    nomina_text text;
    double number; /* NaN for none */
} nomina_note;

typedef struct nomina_notes {
    nomina_note *items;
    size_t count;
} nomina_notes;

typedef struct nomina_sense {
    nomina_text id, gloss;
} nomina_sense;

typedef struct nomina_word {
    nomina_text text, lemma;
    const char *pos;   /* a Universal Dependencies tag */
    size_t start, end; /* bytes */
    bool plural;
    bool joins_next;    /* written as one with the next word, as by a hyphen */
    uint32_t groups;    /* bit N is set if a dictionary brackets this word to word N together */
    nomina_sense sense; /* absent where none was chosen */
    nomina_notes details;
} nomina_word;

typedef enum nomina_role {
    NOMINA_NO_ROLE,
    NOMINA_SUBJECT,
    NOMINA_OBJECT,
    NOMINA_PREP_OBJECT
} nomina_role;

typedef struct nomina_label {
    nomina_text relation;
    double confidence;
} nomina_label;

/* A node of the binary tree: words `first` to `modifier` modify words `modifier + 1` to `head`. */
typedef struct nomina_link {
    size_t first, modifier, head;
    nomina_text relation; /* absent when the method has no answer */
    double confidence;    /* from 0 to 1; NaN for none */
    nomina_label *runners_up;
    size_t runner_up_count;
    nomina_role role; /* of the modifier, where the head is a nominalisation of `verb` */
    nomina_text verb, preposition;
    nomina_notes details, evidence;
} nomina_link;

typedef struct nomina_compound {
    nomina_text doc, section;
    size_t start, end; /* bytes; `text` is exactly the input between them */
    nomina_text text, sentence;
    nomina_word *words;
    size_t word_count;
    nomina_link *links; /* inner links first; the last one covers every word */
    size_t link_count;
    /* "breast cancer" in "breast and lung cancer": `text` then also holds words of the other. */
    bool shares_head;
    nomina_text bracketing, paraphrase, key;
    nomina_notes details, evidence;
    /* In a batch, why a given compound was refused. It then has no words. */
    nomina_text problem;
} nomina_compound;

/* "SUBJECT", "OBJECT" or "PREP_OBJECT"; NULL for NOMINA_NO_ROLE. */
NOMINA_API const char *nomina_role_name(nomina_role role);
/* What a label of a shipped inventory means, in plain words; NULL for any other label. */
NOMINA_API const char *nomina_relation_meaning(nomina_text relation);

/* ---- The engine ------------------------------------------------------------------------------ */

/* How nominalisations are told and given their roles; docs/roles.md describes the methods. All but
 * `method` belong to those of Fokkens's thesis. */
typedef struct nomina_role_options {
    const char *method;
    const char *score; /* "z", "nicholson" or "ra" */
    double theta;      /* of the method "distance"; default: 0.1 */
    bool two_way;      /* a prepositional object counts as an object */
    bool suffix_rule;  /* "-er", "-or" and "-ant" take an object, "-ee" a subject */
} nomina_role_options;

/* Zero or NULL is always the default. The strings are read only while the engine is being made. */
typedef struct nomina_options {
    const char *language;   /* "en" or "ko" */
    const char *relations;  /* an inventory's name, or a model's path */
    const char *taxonomy;   /* in place of the one that category-pair rules name */
    const char *finder;     /* "tagger", or "term-pairs" for adjacent words of that taxonomy */
    const char *method;     /* of choosing relations */
    const char *examples;   /* for the methods that go by examples: your own labelled compounds */
    const char *measure;    /* of similarity to them, as in nomina_measure_options */
    const double *alpha;    /* the modifier's share of that, from 0 to 1; default 0.5 */
    unsigned k;             /* how many of them vote; default 1 */
    double min_confidence;  /* a less sure relation is absent, and leads the runners-up */
    const char *bracketing; /* the method of choosing trees */
    const char *counts;     /* a file from nomina_count_files, in place of the shipped counts */
    const char *dictionary; /* a table of the user's own terms */
    const char *lexicon;    /* Korean: the user's own entries and verb patterns; a file or folder */
    const char *encoding;   /* of the tables named here */
    const char *fields;     /* comma-separated; what they do not need is not worked out */
    unsigned paraphrases;   /* list up to this many, best first, in a compound's details */
    bool explain;           /* gather evidence */
    nomina_role_options roles;
    nomina_monitor monitor;
} nomina_options;

/* Read-only once made, and shared between threads. */
typedef struct nomina_engine nomina_engine;

NOMINA_API const char *nomina_version(void);
NOMINA_API nomina_engine *nomina_engine_new(const nomina_options *options, nomina_error *error);
NOMINA_API void nomina_engine_destroy(nomina_engine *engine);

/* ---- Text in memory -------------------------------------------------------------------------- */

/* One thread's scratch space. Results last until its next use, and point into the text given. */
typedef struct nomina_workspace nomina_workspace;

NOMINA_API nomina_workspace *nomina_workspace_new(const nomina_engine *engine, nomina_error *error);
NOMINA_API void nomina_workspace_destroy(nomina_workspace *workspace);

typedef struct nomina_analysis {
    const nomina_compound *compounds; /* in order of their start */
    size_t count;
    size_t skipped; /* runs of more than NOMINA_MOST_WORDS nouns */
} nomina_analysis;

/* The compounds of running text. */
NOMINA_API bool nomina_analyze(nomina_workspace *workspace, nomina_text text,
                               nomina_analysis *analysis, nomina_error *error);

/* A token from another tool. Only the offsets are required. */
typedef struct nomina_token {
    size_t start, end; /* bytes */
    nomina_text lemma, pos;
    nomina_text dependency; /* a Universal Dependencies relation */
    size_t head;            /* with `dependency`: counts from 1, and is 0 for the root */
} nomina_token;

/* The compounds of one sentence that is already split into tokens, whose tags are used. */
NOMINA_API bool nomina_analyze_tokens(nomina_workspace *workspace, nomina_text sentence,
                                      const nomina_token *tokens, size_t count,
                                      nomina_analysis *analysis, nomina_error *error);

/* One given compound. Tabs, if it has any, separate its words, which may then hold spaces. A
 * single word gives a result without links. */
NOMINA_API const nomina_compound *nomina_interpret(nomina_workspace *workspace, nomina_text text,
                                                   nomina_error *error);

/* The workspace's last results in a format of nomina_job, without a header. Offsets count code
 * points. The text lasts until the workspace is next used. */
NOMINA_API bool nomina_format(nomina_workspace *workspace, const char *format, nomina_text *text,
                              nomina_error *error);

/* ---- Files ----------------------------------------------------------------------------------- */

/* Zero or NULL is always the default. The output is the same for any number of threads. */
typedef struct nomina_job {
    const char *const *paths; /* files, folders or archives; none, or "-", is standard input */
    size_t path_count;
    const char *input_format; /* default: by each file's extension, else its first lines */
    const char *encoding;     /* default: UTF-8 */
    const char *text_field;   /* of structured input; several are comma-separated */
    const char *id_field;
    const char *language; /* the side of XLIFF and TMX files to read; default: "en" */
    bool all_versions;    /* of a PubMed citation; default: only its last, unless that is deleted */
    bool lines;           /* each line of plain text is a document */
    const char *output;   /* default: standard output */
    /* For nomina_analyze_files, in place of `output`: a file in this folder for each input file.
     * With `resume`, those that are up to date are left as they are. */
    const char *output_folder;
    bool resume;
    const char *format; /* text, jsonl, tsv, csv or conllu; default: by `output`, else jsonl */
    unsigned threads;   /* default: one for each core */
    nomina_monitor monitor;
} nomina_job;

typedef struct nomina_totals {
    uint64_t documents, compounds;
    uint64_t skipped;     /* runs of more than NOMINA_MOST_WORDS nouns */
    uint64_t bad_records; /* each was named to the monitor, and the work went on */
    uint64_t bad_files;   /* likewise, where there are several */
    uint64_t superseded;  /* citations left out for a later version or a deletion */
    uint64_t resumed_files;
} nomina_totals;

/* Running text to its compounds. */
NOMINA_API bool nomina_analyze_files(const nomina_engine *engine, const nomina_job *job,
                                     nomina_totals *totals, nomina_error *error);
/* One result, in order, for each of `compounds` and then each row of the job's files. Standard
 * input is read only if there are neither. */
NOMINA_API bool nomina_interpret_files(const nomina_engine *engine, const char *const *compounds,
                                       size_t count, const nomina_job *job, nomina_totals *totals,
                                       nomina_error *error);

typedef struct nomina_count_options {
    unsigned min_count; /* rarer tuples are left out; merging is exact only where none were */
    unsigned megabytes; /* of counts held in memory before they spill to disk; default: 1024 */
} nomina_count_options;

/* Running text to a counts file at the job's `output`. Counts files among the paths are merged. */
NOMINA_API bool nomina_count_files(const nomina_job *job, const nomina_count_options *options,
                                   nomina_totals *totals, nomina_error *error);

/* ---- Training and evaluation ----------------------------------------------------------------- */

/* Zero or NULL is always the default. */
typedef struct nomina_gold_options {
    const char *const *exclude; /* files of compounds whose rows are left out */
    size_t exclude_count;
    uint64_t seed; /* of training */
} nomina_gold_options;

/* Shares are from 0 to 1. A row without an answer counts as wrong. */
typedef struct nomina_scores {
    uint64_t total, answered, right;
    double accuracy, low, high; /* with its 95% interval */
    double baseline;            /* the accuracy of always giving the commonest label */
    double weighted_f1, macro_f1;
    /* The mean gap between confidence and accuracy, and the accuracy of the more confident half of
     * the answers; NaN for a method that gives no confidence. */
    double calibration_error, confident_half;
    uint64_t label_count;
    uint64_t bad_rows; /* each was named to the monitor, and the work went on */
    uint64_t excluded_rows;
} nomina_scores;

/* Scores the engine on the job's labelled compounds, and writes a report to its `output` as text
 * (the default) or jsonl. docs/training.md gives the layouts. `options` may be NULL. */
NOMINA_API bool nomina_evaluate(const nomina_engine *engine, const nomina_job *job,
                                const nomina_gold_options *options, nomina_scores *scores,
                                nomina_error *error);
/* The job's labelled compounds to a relation model at its `output`, for nomina_options.relations.
 * The scores are cross-validated. `options` may be NULL. */
NOMINA_API bool nomina_train(const nomina_job *job, const nomina_gold_options *options,
                             nomina_scores *scores, nomina_error *error);
/* ---- Glossaries ------------------------------------------------------------------------------ */

/* Zero or NULL is always the default: every noun compound, by termhood. */
typedef struct nomina_term_options {
    bool adjectives;  /* also terms that start with one */
    const char *rank; /* termhood, c-value, keyness or frequency */
    unsigned top, min_frequency, min_words, max_words;
    /* Comma-separated choices. A modifier and a relation must be those of one link. */
    const char *head, *modifier, *relation;
    const char *const *termbases; /* TBX files, tables or lists of terms to leave out */
    size_t termbase_count;
} nomina_term_options;

/* A corpus to its glossary. The job's format is text, jsonl, csv, tsv, tbx or synonyms, and
 * `totals->compounds` counts the terms. */
NOMINA_API bool nomina_terms_files(const nomina_options *options, const nomina_term_options *terms,
                                   const nomina_job *job, nomina_totals *totals,
                                   nomina_error *error);
/* The same for one text in memory. The caller frees the glossary with free(). */
NOMINA_API char *nomina_terms(const nomina_options *options, const nomina_term_options *terms,
                              nomina_text text, const char *format, nomina_error *error);

/* ---- Optional resources ---------------------------------------------------------------------- */

typedef struct nomina_resource {
    const char *name, *description;
    const char *credit; /* NULL for a taxonomy of the user's own */
    const char *path;   /* where it is, or would be, installed */
    bool installed, damaged;
    nomina_text edition;
    uint64_t size;
} nomina_resource;

/* The resource lasts only for the call. */
typedef void nomina_resource_visitor(void *context, const nomina_resource *resource);
/* Visits the resources that Nomina can fetch, then the user's own, and checks those installed. */
NOMINA_API bool nomina_data_list(nomina_resource_visitor *visit, void *context,
                                 nomina_error *error);

/* Zero or NULL is always the default. */
typedef struct nomina_install_options {
    const char *const *sources; /* files, folders, archives or URLs; default: the publisher's */
    size_t source_count;
    const char
        *mirror;      /* the URL of a folder with the publisher's files; default: $NOMINA_MIRROR */
    unsigned timeout; /* seconds for which a download may stall; default: 60 */
    const nomina_monitor *monitor;
} nomina_install_options;

/* A name that is not listed installs the sources as a taxonomy. A failure changes nothing. */
NOMINA_API bool nomina_data_install(const char *name, const nomina_install_options *options,
                                    nomina_error *error);
NOMINA_API bool nomina_data_remove(const char *name, nomina_error *error);

/* ---- Similarity of words and senses ---------------------------------------------------------- */

/* A term is a word or phrase, inflected or not ("hot dogs"); a word with its part of speech
 * ("dog#v"); or a sense ("dog#n#1", "dog.n.01", "02084071-n", or a concept's id in another
 * taxonomy). Zeroed options are the defaults. */
typedef struct nomina_measure_options {
    /* path, wup (the default), lch, res, jcn, lin, lesk, vector, hso or random. */
    const char *measure;
    /* An installed or compiled taxonomy, or a WordNet folder. NULL is the built-in WordNet. */
    const char *taxonomy;
    /* For res, jcn and lin: an ic-*.dat file or a counts file. NULL is WordNet's SemCor counts. */
    const char *counts;
    /* "noun", "verb", "adjective" or "adverb", for terms that do not say. NULL compares nouns if
     * both terms can be nouns, else verbs; lesk, vector and hso use every sense. */
    const char *part_of_speech;
    bool mean;       /* of all pairs of senses, in place of the best pair */
    bool unsmoothed; /* do not add one to the count of each concept */
    uint64_t seed;   /* of random */
} nomina_measure_options;

/* A measure is read-only and may be shared between threads. Each thread needs its own scorer, which
 * must be destroyed first. */
typedef struct nomina_measure nomina_measure;
typedef struct nomina_scorer nomina_scorer;

NOMINA_API nomina_measure *nomina_measure_new(const nomina_measure_options *options,
                                              nomina_error *error);
NOMINA_API void nomina_measure_destroy(nomina_measure *measure);
NOMINA_API nomina_scorer *nomina_scorer_new(const nomina_measure *measure, nomina_error *error);
NOMINA_API void nomina_scorer_destroy(nomina_scorer *scorer);

/* scores[i] is that of terms[2 * i] and terms[2 * i + 1]: NaN if one is unknown, or if the two
 * share no hierarchy. */
NOMINA_API bool nomina_score_pairs(nomina_scorer *scorer, const nomina_text *terms,
                                   size_t pair_count, double *scores, nomina_error *error);
/* Every row against every column, row by row; NaN as above. */
NOMINA_API bool nomina_score_matrix(nomina_scorer *scorer, const nomina_text *rows,
                                    size_t row_count, const nomina_text *columns,
                                    size_t column_count, float *scores, nomina_error *error);

typedef struct nomina_scored_word {
    nomina_text word; /* lasts as long as the measure */
    double score;
} nomina_scored_word;

/* The other words that are most like `term`, best first, and commonest first among equals. `count`
 * gives the room in `words` and is set to the number found, which is 0 for an unknown term. */
NOMINA_API bool nomina_nearest_words(nomina_scorer *scorer, nomina_text term,
                                     nomina_scored_word *words, size_t *count, nomina_error *error);

typedef enum nomina_similarity_task {
    NOMINA_SIMILARITY_PAIRS,   /* two terms a row -> A TAB B TAB score */
    NOMINA_SIMILARITY_MATRIX,  /* a term a row -> a table of all against all */
    NOMINA_SIMILARITY_NEAREST, /* a term a row -> term TAB word TAB score, for each near word */
} nomina_similarity_task;

typedef struct nomina_similarity_job {
    nomina_similarity_task task;
    size_t nearest_count;
    const char *const *terms; /* if there are any, no input is read */
    size_t term_count;
    const char *input, *encoding, *output; /* NULL is standard input, UTF-8, standard output */
    nomina_monitor monitor;
} nomina_similarity_job;

/* From a table to tab-separated scores, with NA for NaN. A bad row is named to the monitor and
 * scored NA. */
NOMINA_API bool nomina_similarity_run(nomina_scorer *scorer, const nomina_similarity_job *job,
                                      nomina_totals *totals, nomina_error *error);
/* ---- Category-pair rules --------------------------------------------------------------------- */

/* Zero or NULL is always the default. */
typedef struct nomina_descent_options {
    const char *taxonomy; /* "mesh", "wordnet", an installed one, or a compiled one's path */
    double purity;        /* the least share of a pair's compounds that must agree; 0.9 */
    unsigned support;     /* the fewest compounds that make a rule; log10 of all, at least 2 */
    bool exceptions;      /* each compound that is left over gets a rule of its own */
    const char *rules;    /* "mesh" or a path: to check and, from any compounds, add to */
    const char *test;     /* labelled compounds; default: each fifth in turn is held out */
    const char *report;   /* default: standard output */
} nomina_descent_options;

/* The job's labelled compounds to a rules file at its `output`, for nomina_options.relations. */
NOMINA_API bool nomina_descend(const nomina_job *job, const nomina_descent_options *options,
                               nomina_error *error);

typedef struct nomina_survey_options {
    const char *taxonomy, *finder;
    const char *rules;      /* to draw hints from */
    bool given;             /* the files list compounds, and are not running text */
    const unsigned *levels; /* the modifier's and the head's; default: the top */
    const char *under[2];   /* the tree number or concept that each must be under */
    unsigned min_compounds; /* smaller pairs are left out */
    double share;           /* of each pair, for the sheet; 0.2 */
    /* Files to write: a sample to be labelled, a table of the pairs, and their map as SVG. */
    const char *sheet, *pairs, *map;
} nomina_survey_options;

/* Groups the two-word compounds of the job's files by category pair. */
NOMINA_API bool nomina_survey_pairs(const nomina_job *job, const nomina_survey_options *options,
                                    nomina_totals *totals, nomina_error *error);

#ifdef __cplusplus
}
#endif

#endif
