#include <limits.h>

#include "cli.h"

static int survey(cli *cli, nomina_survey_options options, const unsigned levels[2])
{
    if (cli->job.output)
        return cli_usage_error(cli, "-o is for rules; --sheet, --pairs and --map name their files");
    unsigned both[2] = {levels[0] == UINT_MAX ? levels[1] : levels[0], levels[1]};
    if (levels[0] != UINT_MAX && levels[1] == UINT_MAX)
        return cli_usage_error(cli, "--modifier-level goes with --level");
    options.levels = levels[1] == UINT_MAX ? NULL : both;
    nomina_totals totals;
    return cli_report_job(cli, nomina_survey_pairs(&cli->job, &options, &totals, &cli->error),
                          &totals);
}

static int run(cli *cli)
{
    nomina_descent_options descent = {0};
    nomina_survey_options surveying = {0};
    unsigned levels[2] = {UINT_MAX, UINT_MAX};
    const cli_option options[] = {
        /* clang-format off */
        {"taxonomy", CLI_STRING, &descent.taxonomy, "NAME", "mesh (default), wordnet, or another from `nomina data install`", 0},
        {"purity", CLI_NUMBER, &descent.purity, "SHARE", "of a pair's compounds that must agree (default: 0.9)", 0},
        {"support", CLI_UNSIGNED, &descent.support, "N", "the fewest compounds that make a rule (default: 2; 3 from 1,000 compounds, 4 from 10,000)", 0},
        {"exceptions", CLI_FLAG, &descent.exceptions, NULL, "give each compound that is left over a rule of its own", 0},
        {"test", CLI_STRING, &descent.test, "FILE", "labelled compounds to measure on (default: each fifth, held out)", 0},
        {"relations", CLI_STRING, &descent.rules, "RULES", "mesh, or a file: rules to check, add to, or draw hints from", 0},
        {"sheet", CLI_STRING, &surveying.sheet, "FILE", "write a sample of each category pair, to be labelled", 0},
        {"pairs", CLI_STRING, &surveying.pairs, "FILE", "write the category pairs, with their sizes", 0},
        {"map", CLI_STRING, &surveying.map, "FILE", "draw the category pairs, as SVG", 0},
        {"share", CLI_NUMBER, &surveying.share, "SHARE", "of each pair that the sheet samples (default: 0.2)", 0},
        {"level", CLI_UNSIGNED, &levels[1], "N", "of the categories (default: 0 in MeSH)", 0},
        {"modifier-level", CLI_UNSIGNED, &levels[0], "N", "if it differs from the head's", 0},
        {"modifier-under", CLI_STRING, &surveying.under[0], "CODE", "only modifiers under this tree number or concept", 0},
        {"head-under", CLI_STRING, &surveying.under[1], "CODE", "only heads under it", 0},
        {"min-compounds", CLI_UNSIGNED, &surveying.min_compounds, "N", "leave out smaller pairs", 0},
        {"finder", CLI_STRING, &surveying.finder, "NAME", "tagger (default), or term-pairs for the paper's rule", 0},
        {"given", CLI_FLAG, &surveying.given, NULL, "the files list compounds, and are not running text", 0},
        /* clang-format on */
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    surveying.taxonomy = descent.taxonomy;
    surveying.rules = descent.rules;
    if (surveying.sheet || surveying.pairs || surveying.map)
        return survey(cli, surveying, levels);
    if (cli->job.path_count && !cli->job.output)
        return cli_usage_error(cli, "name the rules file with -o; or, for unlabelled text, give "
                                    "--sheet, --pairs or --map");
    return nomina_descend(&cli->job, &descent, &cli->error) ? CLI_DONE : cli_report_error(cli);
}

const cli_command cli_descend = {
    .name = "descend",
    .arguments = "FILE...",
    .summary = "derive category-pair rules over a taxonomy",
    .description =
        "From labelled compounds (modifier, head, label), descends a taxonomy until each pair of\n"
        "categories has one relation, writes the rules to -o, and reports on them. From running\n"
        "text, writes a sheet of compounds to label, a table of category pairs, or their map.\n",
    .examples = "  nomina descend abstracts.xml.gz --sheet sheet.csv --map pairs.svg\n"
                "  nomina descend sheet.csv -o rules.tsv\n"
                "  nomina analyze --relations rules.tsv abstracts.xml.gz\n"
                "  nomina descend --relations mesh --test labelled.tsv\n",
    .shared_options = CLI_DOCUMENTS | CLI_ENCODING | CLI_OUTPUT | CLI_THREADS,
    .run = run};
