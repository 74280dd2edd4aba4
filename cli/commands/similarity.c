#include "cli.h"

static int score(cli *cli, const nomina_measure_options *options, nomina_similarity_job *job)
{
    job->terms = cli->arguments.items;
    job->term_count = cli->arguments.count;
    job->encoding = cli->job.encoding;
    job->output = cli->job.output;
    job->monitor = cli->job.monitor;
    if (!job->output) /* a bar would garble the scores */
        job->monitor.progress = NULL;
    nomina_totals totals;
    nomina_measure *measure = nomina_measure_new(options, &cli->error);
    nomina_scorer *scorer = measure ? nomina_scorer_new(measure, &cli->error) : NULL;
    bool ok = scorer && nomina_similarity_run(scorer, job, &totals, &cli->error);
    nomina_scorer_destroy(scorer);
    nomina_measure_destroy(measure);
    return cli_report_job(cli, ok, &totals);
}

static int run(cli *cli)
{
    nomina_measure_options measure = {0};
    nomina_similarity_job job = {0};
    const char *matrix = NULL;
    unsigned nearest = 0, seed = 0;
    const cli_option options[] = {
        /* clang-format off */
        {"measure", CLI_STRING, &measure.measure, "NAME", "wup (default), path, lch, res, jcn, lin, lesk, vector, hso or random", 'm'},
        {"input", CLI_STRING, &job.input, "FILE", "read FILE, not standard input", 'i'},
        {"matrix", CLI_STRING, &matrix, "FILE", "score all the terms of FILE, one a line, against each other", 0},
        {"nearest", CLI_UNSIGNED, &nearest, "N", "list the N words that are most like each term", 0},
        {"mean", CLI_FLAG, &measure.mean, NULL, "average over the words' senses (default: the best pair)", 0},
        {"pos", CLI_STRING, &measure.part_of_speech, "NAME", "noun, verb, adjective or adverb (default: nouns if both terms can be, else verbs)", 0},
        {"taxonomy", CLI_STRING, &measure.taxonomy, "NAME", "an installed taxonomy, a compiled one's file, or a WordNet folder (default: WordNet 3.0)", 0},
        {"counts", CLI_STRING, &measure.counts, "FILE", "for res, jcn and lin: a file from `nomina count`, or an ic-*.dat file (default: SemCor)", 0},
        {"ic", CLI_STRING, &measure.counts, "FILE", "the same as --counts", 0},
        {"unsmoothed", CLI_FLAG, &measure.unsmoothed, NULL, "do not add one to the count of each concept", 0},
        {"seed", CLI_UNSIGNED, &seed, "N", "of the random measure (default: 0)", 0},
        /* clang-format on */
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    if ((matrix != NULL) + (job.input != NULL) + (cli->arguments.count > 0) > 1)
        return cli_usage_error(cli, "give only one of terms, --input and --matrix");
    if (matrix && nearest)
        return cli_usage_error(cli, "give only one of --matrix and --nearest");
    if (!nearest && cli->arguments.count && cli->arguments.count != 2)
        return cli_usage_error(cli, "give two terms, with quotes around one of several words");
    measure.seed = seed;
    job.input = matrix ? matrix : job.input;
    job.nearest_count = nearest;
    job.task = matrix    ? NOMINA_SIMILARITY_MATRIX
               : nearest ? NOMINA_SIMILARITY_NEAREST
                         : NOMINA_SIMILARITY_PAIRS;
    return score(cli, &measure, &job);
}

const cli_command cli_similarity = {
    .name = "similarity",
    .arguments = "[A B]",
    .summary = "score how alike words or senses are",
    .description = "Writes A TAB B TAB score for two terms, or for each tab-separated pair on\n"
                   "standard input; NA where a term is unknown. A term is a word or phrase (\"hot\n"
                   "dogs\", dog#v) or a sense (dog#n#1, dog.n.01).\n",
    .examples = "  nomina similarity dog cat\n"
                "  nomina similarity --measure lin < pairs.tsv\n"
                "  nomina similarity --matrix words.txt -o matrix.tsv\n"
                "  nomina similarity --measure lin --nearest 10 violin\n",
    .shared_options = CLI_ENCODING | CLI_OUTPUT,
    .run = run};
