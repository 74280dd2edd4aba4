#include "cli.h"

static int run(cli *cli)
{
    const cli_option options[] = {{"output-dir", CLI_STRING, &cli->job.output_folder, "FOLDER",
                                   "write a file for each input file", 0},
                                  {"resume", CLI_FLAG, &cli->job.resume, NULL,
                                   "with --output-dir: keep the outputs that are up to date", 0},
                                  {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    nomina_totals totals;
    nomina_engine *engine = nomina_engine_new(&cli->options, &cli->error);
    bool ok = engine && nomina_analyze_files(engine, &cli->job, &totals, &cli->error);
    nomina_engine_destroy(engine);
    return cli_report_job(cli, ok, &totals);
}

const cli_command cli_analyze = {
    .name = "analyze",
    .arguments = "[FILE...]",
    .summary = "find and analyse the compounds of running text",
    .description = "Finds the noun compounds of files, folders or standard input, compressed or\n"
                   "not, and gives each one's tree, relations and paraphrase.\n",
    .examples = "  nomina analyze report.txt\n"
                "  nomina analyze corpus/ -o compounds.csv\n"
                "  nomina analyze baseline/ updatefiles/ --output-dir results --resume\n"
                "  nomina analyze --lines --fields doc,key queries.txt\n"
                "  nomina analyze --text-field title,body --id-field url pages.jsonl.gz\n",
    .shared_options =
        CLI_ENGINE | CLI_DOCUMENTS | CLI_ENCODING | CLI_RESULTS | CLI_OUTPUT | CLI_THREADS,
    .run = run};
