#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

/* commands.h is made by the build: COMMAND(name) for each file in commands/. */
#define COMMAND(name) extern const cli_command cli_##name;
#include "commands.h"
#undef COMMAND

static const cli_command *const commands[] = {
#define COMMAND(name) &cli_##name,
#include "commands.h"
    NULL};

static void print_help(FILE *to)
{
    fputs("Nomina finds noun compounds in text and says what they mean.\n\n"
          "Usage: nomina COMMAND [OPTION...]\n\nCommands:\n",
          to);
    for (const cli_command *const *command = commands; *command; command++)
        fprintf(to, "  %-12s%s\n", (*command)->name, (*command)->summary);
    fputs("\nExamples:\n"
          "  nomina interpret \"steel bridge repair\"\n"
          "  nomina analyze report.txt -o compounds.csv\n\n"
          "`nomina COMMAND --help` gives a command's options.\n",
          to);
}

static int run(cli *cli)
{
    const char *name = cli->argv[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return CLI_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        printf("nomina %s\n", nomina_version());
        return CLI_DONE;
    }
    for (const cli_command *const *command = commands; *command; command++)
        if (strcmp(name, (*command)->name) == 0) {
            cli->command = *command;
            return cli->command->run(cli);
        }
    return cli_usage_error(cli, "unknown command \"%s\"", name);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return CLI_BAD_USAGE;
    }
    /* So that a file size limit is an error like a full disk, and the partial file is removed. */
    signal(SIGXFSZ, SIG_IGN);
    cli cli = {.argc = argc - 1, .argv = argv + 1};
    int status = run(&cli);
    cli_clear_progress();
    free(cli.list_storage);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("nomina: cannot write standard output");
        return CLI_FAILED;
    }
    return status;
}
