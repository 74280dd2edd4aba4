#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli.h"

static void print_scores(const nomina_scores *scores)
{
    cli_clear_progress();
    printf("trained on %" PRIu64 " compounds with %" PRIu64 " labels", scores->total,
           scores->label_count);
    if (scores->excluded_rows)
        printf(", after excluding %" PRIu64, scores->excluded_rows);
    printf("\ncross-validated accuracy: %.1f%% (95%% interval %.1f to %.1f)\n"
           "always the commonest label: %.1f%%\n"
           "the more confident half of the answers: %.1f%%\n",
           100 * scores->accuracy, 100 * scores->low, 100 * scores->high, 100 * scores->baseline,
           100 * scores->confident_half);
}

static int run(cli *cli)
{
    cli_list exclude = {0};
    unsigned seed = 0;
    const cli_option options[] = {
        {"exclude", CLI_LIST, &exclude, "FILE", "do not learn the compounds of FILE; repeatable",
         0},
        {"seed", CLI_UNSIGNED, &seed, "N", "of the random numbers (default: 0)", 0},
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    if (!cli->job.output || !strcmp(cli->job.output, "-"))
        return cli_usage_error(cli, "name the model file with -o");
    nomina_gold_options gold = {exclude.items, exclude.count, seed};
    nomina_scores scores;
    bool ok = nomina_train(&cli->job, &gold, &scores, &cli->error);
    if (ok)
        print_scores(&scores);
    return cli_report_job(cli, ok, &(nomina_totals){.bad_records = scores.bad_rows});
}

const cli_command cli_train = {
    .name = "train",
    .arguments = "FILE... -o MODEL",
    .summary = "learn your own relations from labelled compounds",
    .description =
        "Learns a model for --relations, and says what accuracy to expect of it. FILE has rows of\n"
        "modifier, head and label, or of compound and label. A few hundred rows are enough.\n",
    .examples = "  nomina train labels.csv -o mine.model\n"
                "  nomina train labels.csv --exclude held-out.csv -o mine.model\n"
                "  nomina interpret --relations mine.model \"valve seal\"\n",
    .shared_options = CLI_ENCODING | CLI_OUTPUT | CLI_THREADS,
    .run = run};
