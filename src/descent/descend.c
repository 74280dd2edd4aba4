/* Labelled compounds in, rules and a report out. */
#include <math.h>

#include "base/output.h"
#include "base/random.h"
#include "descent/examples.h"
#include "descent/report.h"
#include "descent/rule_file.h"
#include "io/files.h"

typedef struct run {
    const nomina_job *job;
    const nomina_descent_options *options;
    nm_uniformity uniformity;
    nm_shelf shelf;
    nm_rule_file file;
    nm_pair_examples training, test;
    nm_buffer report;
} run;

/* Each fifth in turn is held out, as the paper held out 20%. */
static bool cross_validate(run *work, nm_rule_score *score, nomina_error *error)
{
    enum { FOLDS = 5 };
    const nm_pair_example *all = work->training.known.items;
    size_t count = work->training.known.count;
    nm_pair_example *arranged = calloc(count, sizeof *arranged);
    bool ok = arranged || nm_no_memory(error);
    for (unsigned fold = 0; ok && fold < FOLDS; fold++) {
        size_t kept = 0, held = count;
        for (size_t i = 0; i < count; i++)
            arranged[nm_mix(i) % FOLDS == fold ? --held : kept++] = all[i];
        nm_rules rules = {&work->file.thesaurus, .relations = work->file.rules.relations};
        ok = nm_descend(&rules, arranged, kept, work->uniformity, &work->job->monitor, error) &&
             (nm_score_rules(score, &rules, arranged + kept, count - kept) || nm_no_memory(error));
        rules.relations = (nm_interner){0}; /* they were borrowed */
        nm_rules_free(&rules);
    }
    free(arranged);
    return ok;
}

static bool report_accuracy(run *work, nomina_error *error)
{
    nm_rule_score score = {0};
    const char *test = work->options->test;
    if (!test && work->options->rules)
        return true;
    bool ok = test ? nm_score_rules(&score, &work->file.rules, work->test.known.items,
                                    work->test.known.count) ||
                         nm_no_memory(error)
                   : cross_validate(work, &score, error);
    score.compounds += test ? work->test.unknown : work->training.unknown;
    nm_buffer_format(&work->report, "\ntested on\t%s\n", test ? test : "each fifth, held out");
    nm_report_score(&work->report, &score);
    return ok;
}

static bool save_rules(run *work, nomina_error *error)
{
    nm_buffer text = {0};
    nm_buffer_add_rules(&text, &work->file);
    bool ok = text.failed ? nm_no_memory(error)
                          : nm_output_save(work->job->output, nm_buffer_text(&text), error);
    nm_buffer_free(&text);
    return ok;
}

static bool learn(run *work, nomina_error *error)
{
    nm_pair_examples *training = &work->training;
    nm_rules *rules = &work->file.rules;
    nm_files *files = nm_files_open(work->job->paths, work->job->path_count, NULL, error);
    bool ok = files && nm_files_spare(files, work->job->output, error);
    nm_files_close(files);
    if (!ok || !nm_pair_examples_read(training, rules, work->job, work->options->test, error))
        return false;
    /* The more compounds there are, the more pairs of them agree by chance. */
    if (!work->uniformity.support)
        work->uniformity.support = NM_MAX(2U, (unsigned)log10((double)training->known.count));
    if (!nm_descend(rules, training->known.items, training->known.count, work->uniformity,
                    &work->job->monitor, error))
        return false;
    if (!rules->all.count)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "no category pair is uniform among these %zu compound(s); label more, or "
                       "lower the purity or the support",
                       training->known.count);
    nm_buffer_format(&work->report,
                     "labelled compounds\t%zu\nleft out, with an unknown word\t%zu\n",
                     training->known.count, training->unknown);
    nm_report_generalisation(&work->report, rules, training->known.items, training->known.count);
    return true;
}

static bool open_sources(run *work, nomina_error *error)
{
    const nomina_descent_options *options = work->options;
    nm_rule_file *file = &work->file;
    if (options->rules) {
        if (!nm_rule_file_open(file, &work->shelf, options->rules, options->taxonomy,
                               &work->job->monitor, error))
            return false;
        nm_buffer_format(&work->report, "rules that do not resolve\t%zu\n", file->unresolved);
    } else {
        nm_buffer_add_string(&file->taxonomy, options->taxonomy ? options->taxonomy : "mesh");
        file->rules.thesaurus = &file->thesaurus;
        if (!nm_thesaurus_open(&file->thesaurus, &work->shelf, nm_buffer_text(&file->taxonomy).data,
                               error))
            return false;
    }
    nomina_job test = *work->job;
    test.paths = &options->test;
    test.path_count = 1;
    return !options->test || nm_pair_examples_read(&work->test, &file->rules, &test, NULL, error);
}

bool nomina_descend(const nomina_job *job, const nomina_descent_options *options,
                    nomina_error *error)
{
    if (!(options->purity == 0 || (options->purity > 0.5 && options->purity <= 1)))
        return nm_fail(error, NOMINA_BAD_OPTION, "the purity must be above 0.5 and at most 1");
    if (!options->rules && !job->path_count)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "give labelled compounds to learn from, or rules to check");
    run work = {job, options,
                .uniformity = {options->purity ? options->purity : 0.9, options->support,
                               options->exceptions}};
    bool ok = open_sources(&work, error) && (!job->path_count || learn(&work, error)) &&
              (!job->output || save_rules(&work, error));
    if (ok)
        nm_report_levels(&work.report, &work.file.rules);
    ok = ok && report_accuracy(&work, error) && (!work.report.failed || nm_no_memory(error)) &&
         nm_output_save(options->report, nm_buffer_text(&work.report), error);
    nm_pair_examples_free(&work.training);
    nm_pair_examples_free(&work.test);
    nm_rule_file_close(&work.file);
    nm_buffer_free(&work.report);
    nm_shelf_free(&work.shelf);
    return ok;
}
