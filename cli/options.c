#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

enum { MOST_OPTIONS = 64, FIRST_LONG_OPTION = 256, HELP_COLUMN = 25 };

typedef struct option_set {
    cli_option items[MOST_OPTIONS];
    size_t count;
} option_set;

static void add_shared_options(cli *cli, option_set *set)
{
    nomina_options *options = &cli->options;
    nomina_job *job = &cli->job;
    const struct {
        unsigned group;
        cli_option option;
    } shared[] = {
        /* clang-format off */
        {CLI_ENGINE, {"lang", CLI_STRING, &options->language, "LANG", "en (default) or ko", 0}},
        {CLI_ENGINE, {"relations", CLI_STRING, &options->relations, "NAME", "tratz (default), barker, mesh, or a file from `nomina train` or `descend`", 0}},
        {CLI_ENGINE, {"taxonomy", CLI_STRING, &options->taxonomy, "NAME", "in place of the one that category-pair rules name", 0}},
        {CLI_ENGINE, {"finder", CLI_STRING, &options->finder, "NAME", "tagger (default), or term-pairs: two adjacent MeSH words", 0}},
        {CLI_ENGINE, {"min-confidence", CLI_NUMBER, &options->min_confidence, "P", "give no relation where the confidence is under P (0 to 1)", 0}},
        {CLI_ENGINE, {"method", CLI_STRING, &options->method, "NAME", "how relations are chosen: classifier (default), neighbour and others; for Korean, senses: profiles (default), base, cca, cpa, base+cca or base+cca+cpa", 0}},
        {CLI_ENGINE, {"examples", CLI_STRING, &options->examples, "FILE", "for --method neighbour: your own labelled compounds", 0}},
        {CLI_ENGINE, {"measure", CLI_STRING, &options->measure, "NAME", "for --method neighbour: a measure of `nomina similarity` (default: wup)", 0}},
        {CLI_ENGINE, {"alpha", CLI_NUMBER, &cli->alpha, "X", "for --method neighbour: the modifier's share of the score (default: 0.5)", 0}},
        {CLI_ENGINE, {"k", CLI_UNSIGNED, &options->k, "N", "for --method neighbour: how many neighbours vote (default: 1)", 0}},
        {CLI_ENGINE, {"bracketing", CLI_STRING, &options->bracketing, "NAME", "how trees are chosen: learned (default), dependency, adjacency, agreement or categories", 0}},
        {CLI_ENGINE, {"roles", CLI_STRING, &options->roles.method, "NAME", "how nominalisations are told: learned (default), basic, attested, synonyms, hyponyms, distance, verbnet, seed-frequency, seed-z-score or seed-preferred", 0}},
        {CLI_ENGINE, {"role-score", CLI_STRING, &options->roles.score, "NAME", "with --roles: z (default), nicholson or ra", 0}},
        {CLI_ENGINE, {"theta", CLI_NUMBER, &options->roles.theta, "X", "with --roles distance: the greatest dissimilarity, above 0 and up to 1 (default: 0.1)", 0}},
        {CLI_ENGINE, {"two-way", CLI_FLAG, &options->roles.two_way, NULL, "with --roles: only subject or object", 0}},
        {CLI_ENGINE, {"suffix-rule", CLI_FLAG, &options->roles.suffix_rule, NULL, "with --roles: -er, -or and -ant take an object, -ee a subject", 0}},
        {CLI_ENGINE, {"counts", CLI_STRING, &options->counts, "FILE", "your own counts, from `nomina count`", 0}},
        {CLI_ENGINE, {"dictionary", CLI_STRING, &options->dictionary, "FILE", "your own terms: kept whole, ignored, or with a fixed analysis", 0}},
        {CLI_ENGINE, {"lexicon", CLI_STRING, &options->lexicon, "FILE", "Korean: your own nouns and verb patterns", 0}},
        {CLI_DOCUMENTS, {"lines", CLI_FLAG, &job->lines, NULL, "each line is a document", 0}},
        {CLI_DOCUMENTS, {"input-format", CLI_STRING, &job->input_format, "NAME", "text, jsonl, conllu, table, pubmed, medline, html, docx, xliff, tmx or xml (default: by extension, else content)", 0}},
        {CLI_DOCUMENTS, {"text-field", CLI_STRING, &job->text_field, "NAMES", "the fields or columns that hold text (default: text; in a table, also title and abstract)", 0}},
        {CLI_DOCUMENTS, {"id-field", CLI_STRING, &job->id_field, "NAME", "the field that names a record (default: id)", 0}},
        {CLI_DOCUMENTS, {"all-versions", CLI_FLAG, &job->all_versions, NULL, "keep PubMed citations that are later revised or deleted", 0}},
        {CLI_ENCODING, {"encoding", CLI_STRING, &job->encoding, "NAME", "of the input (default: UTF-8)", 0}},
        {CLI_OUTPUT, {"output", CLI_STRING, &job->output, "FILE", "write to FILE", 'o'}},
        {CLI_RESULTS, {"format", CLI_STRING, &job->format, "NAME", "text, jsonl, tsv, csv or conllu (default: by -o, else text on a terminal and jsonl in a pipe)", 0}},
        {CLI_RESULTS, {"fields", CLI_STRING, &options->fields, "A,B", "write, and work out, only these fields", 0}},
        {CLI_RESULTS, {"paraphrases", CLI_UNSIGNED, &options->paraphrases, "N", "also list up to N paraphrases, best first", 0}},
        {CLI_RESULTS, {"explain", CLI_FLAG, &options->explain, NULL, "add the evidence", 0}},
        {CLI_THREADS, {"threads", CLI_UNSIGNED, &job->threads, "N", "default: one for each core", 0}},
        /* clang-format on */
    };
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++)
        if (cli->command->shared_options & shared[i].group)
            set->items[set->count++] = shared[i].option;
}

static void print_wrapped(const char *text, int column)
{
    for (size_t length; *text; text += length + (text[length] == ' ')) {
        length = strcspn(text, " ");
        if (column + (int)length >= 100)
            column = printf("\n%*s", HELP_COLUMN, "") - 1;
        column += printf(" %.*s", (int)length, text);
    }
    putchar('\n');
}

static void print_help(const cli_command *command, const option_set *set)
{
    printf("Usage: nomina %s [OPTION...] %s\n\n%s\nOptions:\n", command->name, command->arguments,
           command->description);
    for (const cli_option *option = set->items; option < set->items + set->count; option++) {
        int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        column += printf("--%s %s", option->name, option->value_name ? option->value_name : "");
        column += printf("%*s", column < HELP_COLUMN ? HELP_COLUMN - column : 0, "");
        print_wrapped(option->help, column);
    }
    printf("\nExamples:\n%s", command->examples);
}

static int set_option(cli *cli, const cli_option *option, const char **list_room, const char *value)
{
    char *end = NULL;
    errno = 0;
    if (option->type == CLI_FLAG) {
        *(bool *)option->target = true;
    } else if (option->type == CLI_STRING) {
        *(const char **)option->target = value;
    } else if (option->type == CLI_LIST) {
        cli_list *list = option->target;
        list->items = list_room;
        list->items[list->count++] = value;
    } else if (option->type == CLI_UNSIGNED) {
        unsigned long number = strtoul(value, &end, 10);
        if (errno || end == value || *end || strchr(value, '-') || number > UINT_MAX)
            return cli_usage_error(cli, "--%s takes a whole number, not \"%s\"", option->name,
                                   value);
        *(unsigned *)option->target = (unsigned)number;
    } else {
        double number = strtod(value, &end);
        if (end == value || *end || !isfinite(number))
            return cli_usage_error(cli, "--%s takes a number, not \"%s\"", option->name, value);
        *(double *)option->target = number;
    }
    return CLI_GO_ON;
}

static int read_options(cli *cli, const option_set *set)
{
    struct option names[MOST_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MOST_OPTIONS + 3] = ":h", *letter = letters + 2;
    for (size_t i = 0; i < set->count; i++) {
        const cli_option *option = &set->items[i];
        names[i + 1] =
            (struct option){option->name, option->type != CLI_FLAG, NULL,
                            option->letter ? option->letter : FIRST_LONG_OPTION + (int)i};
        if (option->letter)
            letter += sprintf(letter, option->type == CLI_FLAG ? "%c" : "%c:", option->letter);
    }
    int status = CLI_GO_ON;
    for (int code; status == CLI_GO_ON &&
                   (code = getopt_long(cli->argc, cli->argv, letters, names, NULL)) != -1;) {
        if (code == 'h') {
            print_help(cli->command, set);
            return CLI_DONE;
        }
        if (code == '?' || code == ':')
            return cli_usage_error(cli, code == '?' ? "unknown option %s" : "%s needs a value",
                                   cli->argv[optind - 1]);
        size_t i = 0;
        while (names[i + 1].val != code)
            i++;
        status = set_option(cli, &set->items[i], cli->list_storage + i * cli->argc, optarg);
    }
    return status;
}

int cli_parse(cli *cli, const cli_option *own)
{
    option_set set = {0};
    for (; own && own->name; own++)
        set.items[set.count++] = *own;
    add_shared_options(cli, &set);
    cli->list_storage = calloc((set.count + 1) * cli->argc, sizeof *cli->list_storage);
    if (!cli->list_storage) {
        perror("nomina");
        return CLI_FAILED;
    }
    cli->alpha = NAN;
    int status = read_options(cli, &set);
    cli->options.alpha = isnan(cli->alpha) ? NULL : &cli->alpha;
    cli->arguments = (cli_list){(const char **)cli->argv + optind, (size_t)(cli->argc - optind)};
    cli->job.paths = cli->arguments.items;
    cli->job.path_count = cli->arguments.count;
    cli->job.monitor = cli->options.monitor = cli_monitor(cli);
    cli->options.encoding = cli->job.encoding;
    cli->job.language = cli->options.language;
    if (!cli->job.format && !cli->job.output && !cli->job.output_folder && isatty(STDOUT_FILENO))
        cli->job.format = "text";
    return status;
}
