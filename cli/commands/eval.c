#include "cli.h"

static int run(cli *cli)
{
    cli_list exclude = {0};
    const char *format = NULL;
    const cli_option options[] = {
        {"exclude", CLI_LIST, &exclude, "FILE", "leave out the compounds of FILE; repeatable", 0},
        {"format", CLI_STRING, &format, "NAME", "text (default) or jsonl", 0},
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    cli->job.format = format;
    nomina_gold_options gold = {.exclude = exclude.items, .exclude_count = exclude.count};
    nomina_scores scores = {0};
    nomina_engine *engine = nomina_engine_new(&cli->options, &cli->error);
    bool ok = engine && nomina_evaluate(engine, &cli->job, &gold, &scores, &cli->error);
    nomina_engine_destroy(engine);
    return cli_report_job(cli, ok, &(nomina_totals){.bad_records = scores.bad_rows});
}

const cli_command cli_eval = {
    .name = "eval",
    .arguments = "GOLD...",
    .summary = "score a method against labelled compounds",
    .description =
        "Gives accuracy with its interval, scores for each label, confusions and calibration.\n"
        "GOLD has rows of modifier, head and label, or of compound and label. An answer is right\n"
        "if it is any of a row's labels (topic/purpose). Three-word compounds labelled left or\n"
        "right score the bracketing.\n",
    .examples = "  nomina eval --relations mine.model held-out.tsv\n"
                "  nomina eval --relations barker --format jsonl kim-baldwin/test\n"
                "  nomina eval --bracketing adjacency brackets.tsv\n",
    .shared_options = CLI_ENGINE | CLI_ENCODING | CLI_OUTPUT,
    .run = run};
