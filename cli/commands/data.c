#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli.h"

static void print_resource(void *only, const nomina_resource *resource)
{
    if (only && strcasecmp(only, resource->name) != 0)
        return;
    const char *state = resource->damaged     ? "damaged"
                        : resource->installed ? "installed"
                                              : "available";
    printf("%-9s %-10s %s\n", resource->name, state, resource->description);
    if (resource->damaged)
        printf("%21sinstall it again\n", "");
    else if (resource->installed)
        printf("%21s%.*s (%.1f MB)\n", "", (int)resource->edition.length,
               resource->edition.data ? resource->edition.data : "", (double)resource->size / 1e6);
    if (resource->credit)
        printf("%21s%s\n", "", resource->credit);
}

static bool install(cli *cli, const char *name, const nomina_install_options *options)
{
    bool ok = nomina_data_install(name, options, &cli->error);
    cli_clear_progress();
    return ok && nomina_data_list(print_resource, (void *)name, &cli->error);
}

static int run(cli *cli)
{
    cli_list sources = {0};
    nomina_install_options how = {.monitor = &cli->job.monitor};
    const cli_option options[] = {
        {"from", CLI_LIST, &sources, "PATH",
         "a file, folder, archive or URL in place of the publisher's; may be repeated", 0},
        {"mirror", CLI_STRING, &how.mirror, "URL",
         "a folder with the publishers' files under their own names (default: $NOMINA_MIRROR)", 0},
        {"timeout", CLI_UNSIGNED, &how.timeout, "SECONDS",
         "give up on a stalled download (default: 60)", 0},
        {0}};
    int status = cli_parse(cli, options);
    if (status != CLI_GO_ON)
        return status;
    how.sources = sources.items;
    how.source_count = sources.count;
    const char *action = cli->arguments.count ? cli->arguments.items[0] : "list";
    bool installs = strcmp(action, "install") == 0, lists = strcmp(action, "list") == 0;
    if (!installs && !lists && strcmp(action, "remove") != 0)
        return cli_usage_error(cli, "unknown action \"%s\"; choose list, install or remove",
                               action);
    if (lists != (cli->arguments.count < 2))
        return cli_usage_error(cli, lists ? "%s takes no name" : "%s needs a name", action);
    if (sources.count && (!installs || cli->arguments.count > 2))
        return cli_usage_error(cli,
                               "--from goes with install and one name; repeat it for each file");

    bool ok = !lists || nomina_data_list(print_resource, NULL, &cli->error);
    for (size_t i = 1; ok && i < cli->arguments.count; i++)
        ok = installs ? install(cli, cli->arguments.items[i], &how)
                      : nomina_data_remove(cli->arguments.items[i], &cli->error);
    return ok ? CLI_DONE : cli_report_error(cli);
}

const cli_command cli_data = {
    .name = "data",
    .arguments = "list | install NAME... | remove NAME...",
    .summary = "list, install or remove optional resources",
    .description =
        "Installs MeSH, NOMLEX, CatVar or VerbNet from its publisher or from your copy,\n"
        "or a taxonomy of your own (OBO, SKOS or a table) under a name that you choose.\n"
        "They are kept in $NOMINA_DATA (default: ~/.local/share/nomina). An install that\n"
        "fails leaves the earlier one whole.\n",
    .examples = "  nomina data list\n"
                "  nomina data install mesh\n"
                "  nomina data install mesh --from desc2026.gz --from supp2026.gz\n"
                "  nomina data install symptoms --from symp.obo\n"
                "  nomina data remove symptoms\n",
    .run = run};
