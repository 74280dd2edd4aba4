#include "cli.h"

static int run(cli *cli)
{
    cli_list inputs = {0};
    const cli_option options[] = {
        {"input", CLI_LIST, &inputs, "FILE", "a list or table of compounds", 'i'}, {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    cli->job.paths = inputs.items;
    cli->job.path_count = inputs.count;
    nomina_totals totals;
    nomina_engine *engine = nomina_engine_new(&cli->options, &cli->error);
    bool ok = engine && nomina_interpret_files(engine, cli->arguments.items, cli->arguments.count,
                                               &cli->job, &totals, &cli->error);
    nomina_engine_destroy(engine);
    return cli_report_job(cli, ok, &totals);
}

const cli_command cli_interpret = {
    .name = "interpret",
    .arguments = "[COMPOUND...]",
    .summary = "analyse the compounds that you give",
    .description = "Gives one result, in order, for each compound: those in the arguments and in\n"
                   "--input, or else one a line on standard input.\n",
    .examples = "  nomina interpret \"olive oil\" \"lung cancer screening program\"\n"
                "  nomina interpret --relations barker --explain \"student protest\"\n"
                "  nomina interpret --input terms.csv -o analysed.csv\n",
    .shared_options = CLI_ENGINE | CLI_ENCODING | CLI_RESULTS | CLI_OUTPUT | CLI_THREADS,
    .run = run};
