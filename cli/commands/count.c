#include "cli.h"

static int run(cli *cli)
{
    nomina_count_options counting = {0};
    const cli_option options[] = {{"min-count", CLI_UNSIGNED, &counting.min_count, "N",
                                   "leave out what was seen fewer than N times", 0},
                                  {"memory", CLI_UNSIGNED, &counting.megabytes, "MB",
                                   "spill counts to disk past this much memory (default: 1024)", 0},
                                  {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    if (!cli->job.output)
        return cli_usage_error(cli, "name the counts file with -o");
    nomina_totals totals;
    return cli_report_job(cli, nomina_count_files(&cli->job, &counting, &totals, &cli->error),
                          &totals);
}

const cli_command cli_count = {
    .name = "count",
    .arguments = "FILE... -o COUNTS",
    .summary = "gather counts from a corpus",
    .description = "Counts the words and word tuples of English text, for --counts. Counts files\n"
                   "among the inputs are merged, to exactly what one run would give.\n",
    .examples = "  nomina count manuals/ -o manuals.counts\n"
                "  nomina count part1.counts part2.counts -o all.counts\n"
                "  nomina analyze --counts manuals.counts new-manual.txt\n",
    .shared_options = CLI_DOCUMENTS | CLI_ENCODING | CLI_OUTPUT | CLI_THREADS,
    .run = run};
