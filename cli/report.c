/* Everything that goes to standard error. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli.h"

enum { BAR_WIDTH = 30, MOST_WARNINGS = 200 };

/* Guarded by the lock of stderr. */
static double next_drawing;
static bool bar_shown;
static uint64_t warnings;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void cli_clear_progress(void)
{
    if (bar_shown)
        fputs("\r\033[K", stderr);
    bar_shown = false;
}

static bool draw_progress(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)context;
    flockfile(stderr);
    if (seconds_now() >= next_drawing) {
        next_drawing = seconds_now() + 0.2;
        bar_shown = true;
        double share = done < total ? (double)done / (double)total : 1;
        if (total)
            fprintf(stderr, "\r%s [%-*.*s] %3.0f%%\033[K", task, BAR_WIDTH,
                    (int)(share * BAR_WIDTH), "##############################", 100 * share);
        else
            fprintf(stderr, "\r%s: %.1f MB\033[K", task, (double)done / 1e6);
    }
    funlockfile(stderr);
    return true;
}

/* Messages quote users' text, whose control characters a terminal would obey. */
static void print_message(const char *message)
{
    char line[sizeof(nomina_error)];
    size_t length = 0;
    for (; message[length] && length + 1 < sizeof line; length++)
        line[length] = (char)((unsigned char)message[length] < ' ' ? ' ' : message[length]);
    cli_clear_progress();
    fprintf(stderr, "nomina: %.*s\n", (int)length, line);
}

static void print_warning(void *context, const char *message)
{
    (void)context;
    flockfile(stderr);
    if (++warnings <= MOST_WARNINGS || !isatty(STDERR_FILENO))
        print_message(message);
    else if (warnings == MOST_WARNINGS + 1)
        print_message("there are more warnings; send standard error to a file to see them all");
    funlockfile(stderr);
}

nomina_monitor cli_monitor(const cli *cli)
{
    /* A bar would garble results that go to the same terminal. */
    bool results_on_terminal = cli->command->shared_options & CLI_RESULTS && !cli->job.output &&
                               !cli->job.output_folder && isatty(STDOUT_FILENO);
    next_drawing = seconds_now() + 1;
    return (nomina_monitor){isatty(STDERR_FILENO) && !results_on_terminal ? draw_progress : NULL,
                            print_warning, NULL};
}

int cli_usage_error(const cli *cli, const char *format, ...)
{
    char message[sizeof cli->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    print_message(message);
    fprintf(stderr, "See `nomina %s%s--help`.\n", cli->command ? cli->command->name : "",
            cli->command ? " " : "");
    return CLI_BAD_USAGE;
}

int cli_report_error(const cli *cli)
{
    print_message(cli->error.message);
    return cli->error.status == NOMINA_BAD_OPTION ? CLI_BAD_USAGE : CLI_FAILED;
}

int cli_report_job(const cli *cli, bool ok, const nomina_totals *totals)
{
    if (!ok)
        return cli_report_error(cli);
    cli_clear_progress();
    if (totals->skipped)
        fprintf(stderr, "nomina: skipped %" PRIu64 " run%s of more than %d nouns\n",
                totals->skipped, totals->skipped == 1 ? "" : "s", NOMINA_MOST_WORDS);
    if (totals->bad_records > 1)
        fprintf(stderr, "nomina: %" PRIu64 " records were bad; all the others were done\n",
                totals->bad_records);
    if (totals->superseded)
        fprintf(stderr, "nomina: citations left out as repeated, revised or deleted: %" PRIu64 "\n",
                totals->superseded);
    if (totals->resumed_files)
        fprintf(stderr, "nomina: files already done: %" PRIu64 "\n", totals->resumed_files);
    if (totals->bad_files)
        fprintf(stderr, "nomina: files not read to their end: %" PRIu64 "; the others were done\n",
                totals->bad_files);
    return totals->bad_records || totals->bad_files ? CLI_FAILED : CLI_DONE;
}
