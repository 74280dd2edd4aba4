/* What the commands share: options, help, messages and progress. */
#ifndef NOMINA_CLI_H
#define NOMINA_CLI_H

#include <nomina.h>

enum { CLI_DONE = 0, CLI_FAILED = 1, CLI_BAD_USAGE = 2, CLI_GO_ON = -1 };

typedef struct cli_list {
    const char **items;
    size_t count;
} cli_list;

typedef enum cli_type {
    CLI_FLAG,     /* bool */
    CLI_STRING,   /* const char * */
    CLI_UNSIGNED, /* unsigned */
    CLI_NUMBER,   /* double */
    CLI_LIST      /* cli_list: the option may be repeated */
} cli_type;

typedef struct cli_option { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    const char *name;       /* NULL ends a table */
    cli_type type;
    void *target;
    const char *value_name, *help;
    char letter;
} cli_option;

/* The sets of shared options that a command takes. */
enum {
    CLI_ENGINE = 1 << 0,    /* --lang, --relations, --method and the rest of nomina_options */
    CLI_DOCUMENTS = 1 << 1, /* how running text is read */
    CLI_RESULTS = 1 << 2,   /* --format, --fields, --explain */
    CLI_OUTPUT = 1 << 3,    /* -o */
    CLI_THREADS = 1 << 4,
    CLI_ENCODING = 1 << 5,
};

typedef struct cli cli;

typedef struct cli_command {
    const char *name, *arguments, *summary;
    const char *description, *examples; /* each line ends with a line feed */
    unsigned shared_options;
    int (*run)(cli *cli);
} cli_command;

struct cli {
    const cli_command *command;
    int argc;
    char **argv;
    /* Filled in by cli_parse, with their monitors. The job's paths are the arguments. */
    cli_list arguments;
    nomina_options options;
    nomina_job job;
    nomina_error error;
    double alpha;
    const char **list_storage;
};

/* CLI_GO_ON, or the exit status after help or a mistake. `own` may be NULL. */
int cli_parse(cli *cli, const cli_option *own);

/* Each prints to standard error and gives the exit status. */
int cli_usage_error(const cli *cli, const char *format, ...) __attribute__((format(printf, 2, 3)));
int cli_report_error(const cli *cli);
/* The end of a job: its error, or what it skipped. A bad record makes the status 1. */
int cli_report_job(const cli *cli, bool ok, const nomina_totals *totals);

/* Warnings, and a progress bar on a terminal once work has taken a second. */
nomina_monitor cli_monitor(const cli *cli);
void cli_clear_progress(void);

#endif
