#include <unistd.h>

#include "cli.h"

static int run(cli *cli)
{
    nomina_term_options terms = {0};
    cli_list termbases = {0};
    const cli_option options[] = {
        /* clang-format off */
        {"format", CLI_STRING, &cli->job.format, "NAME", "text, jsonl, csv, tsv, tbx or synonyms (default: by -o, else text on a terminal and jsonl in a pipe)", 0},
        {"top", CLI_UNSIGNED, &terms.top, "N", "only the best N", 'n'},
        {"rank", CLI_STRING, &terms.rank, "NAME", "termhood (default), c-value, keyness or frequency", 0},
        {"adjectives", CLI_FLAG, &terms.adjectives, NULL, "also terms such as \"hydraulic pump\"", 0},
        {"min-frequency", CLI_UNSIGNED, &terms.min_frequency, "N", "only terms that occur N times or more", 0},
        {"min-words", CLI_UNSIGNED, &terms.min_words, "N", "only terms of N words or more", 0},
        {"max-words", CLI_UNSIGNED, &terms.max_words, "N", "only terms of N words or fewer", 0},
        {"head", CLI_STRING, &terms.head, "A,B", "only terms that end in one of these", 0},
        {"modifier", CLI_STRING, &terms.modifier, "A,B", "only terms in which one of these is a modifier", 0},
        {"relation", CLI_STRING, &terms.relation, "A,B", "only terms with one of these relations; a word of the label will do", 0},
        {"exclude", CLI_LIST, &termbases, "FILE", "leave out the terms of a termbase: TBX, a table or a list", 0},
        /* clang-format on */
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    terms.termbases = termbases.items;
    terms.termbase_count = termbases.count;
    if (!cli->job.output && isatty(STDOUT_FILENO))
        cli->job.monitor.progress = NULL;
    nomina_totals totals;
    bool ok = nomina_terms_files(&cli->options, &terms, &cli->job, &totals, &cli->error);
    return cli_report_job(cli, ok, &totals);
}

const cli_command cli_terms = {
    .name = "terms",
    .arguments = "[FILE...]",
    .summary = "make a ranked glossary of a corpus's compounds",
    .description =
        "Lists the compounds of a corpus, with their variants merged and the likeliest\n"
        "terms first, each with its counts, tree, relation, paraphrase and an example.\n",
    .examples = "  nomina terms manuals/ -o glossary.csv\n"
                "  nomina terms --adjectives --exclude known.tbx memory.tmx -o new.tbx\n"
                "  nomina terms --modifier steel --relation material catalogue.docx\n"
                "  nomina terms --min-words 4 --rank frequency manuals/\n"
                "  nomina terms --top 500 site/ -o synonyms.txt\n",
    .shared_options = CLI_ENGINE | CLI_DOCUMENTS | CLI_ENCODING | CLI_OUTPUT | CLI_THREADS,
    .run = run};
