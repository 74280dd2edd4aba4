/* A scorecard for people and for programs. */
#include <inttypes.h>
#include <math.h>

#include "io/escape.h"
#include "learn/metrics.h"

enum { CONFUSIONS_SHOWN = 10 };

static void add_summary(const nomina_scores *scores, nm_buffer *out)
{
    nm_buffer_format(out,
                     "accuracy           %.1f%%  (%" PRIu64 " of %" PRIu64
                     "; 95%% interval %.1f to %.1f)\n",
                     100 * scores->accuracy, scores->right, scores->total, 100 * scores->low,
                     100 * scores->high);
    nm_buffer_format(out, "baseline           %.1f%%  (always the commonest label)\n",
                     100 * scores->baseline);
    if (scores->answered && scores->answered < scores->total)
        nm_buffer_format(out, "answered           %.1f%%  (of which %.1f%% are right)\n",
                         100.0 * scores->answered / scores->total,
                         100.0 * scores->right / scores->answered);
    nm_buffer_format(out, "weighted F1        %.1f\nmacro F1           %.1f\n",
                     100 * scores->weighted_f1, 100 * scores->macro_f1);
    if (!isnan(scores->calibration_error))
        nm_buffer_format(out, "calibration error  %.3f\nconfident half     %.1f%% right\n",
                         scores->calibration_error, 100 * scores->confident_half);
}

void nm_scorecard_add_text(const nm_scorecard *card, const nm_strings *labels, nm_buffer *out)
{
    add_summary(&card->scores, out);
    nm_buffer_add_string(out, "\n  gold  precision  recall     F1  label\n");
    for (uint32_t id = 0; id < labels->count; id++) {
        const nm_label_score *label = &card->labels[id];
        if (!label->gold && !label->answered)
            continue;
        nm_buffer_format(out, "%6" PRIu64 " %10.1f %7.1f %6.1f  ", label->gold,
                         100 * label->precision, 100 * label->recall, 100 * label->f1);
        nm_add_on_one_line(out, nm_strings_get(labels, id));
        nm_buffer_add_char(out, '\n');
    }
    if (card->confusions.count)
        nm_buffer_add_string(out, "\ncommonest confusions (gold -> answer)\n");
    for (size_t i = 0; i < card->confusions.count && i < CONFUSIONS_SHOWN; i++) {
        nm_confusion confusion = card->confusions.items[i];
        nm_buffer_format(out, "%6" PRIu64 "  ", confusion.count);
        nm_add_on_one_line(out, nm_strings_get(labels, confusion.gold));
        nm_buffer_add_string(out, " -> ");
        nm_add_on_one_line(out, nm_strings_get(labels, confusion.answer));
        nm_buffer_add_char(out, '\n');
    }
}

static void add_number(nm_buffer *out, const char *name, double value)
{
    nm_buffer_format(out, ",\"%s\":", name);
    nm_add_json_number(out, value);
}

void nm_scorecard_add_json(const nm_scorecard *card, const nm_strings *labels, nm_buffer *out)
{
    const nomina_scores *scores = &card->scores;
    nm_buffer_format(out, "{\"total\":%" PRIu64 ",\"answered\":%" PRIu64 ",\"right\":%" PRIu64,
                     scores->total, scores->answered, scores->right);
    add_number(out, "accuracy", scores->accuracy);
    add_number(out, "low", scores->low);
    add_number(out, "high", scores->high);
    add_number(out, "baseline", scores->baseline);
    add_number(out, "weighted_f1", scores->weighted_f1);
    add_number(out, "macro_f1", scores->macro_f1);
    add_number(out, "calibration_error", scores->calibration_error);
    add_number(out, "confident_half", scores->confident_half);
    nm_buffer_add_string(out, ",\"labels\":[");
    for (uint32_t id = 0; id < labels->count; id++) {
        nm_buffer_add_string(out, id ? ",{\"label\":" : "{\"label\":");
        nm_add_json_string(out, nm_strings_get(labels, id));
        add_number(out, "gold", card->labels[id].gold);
        add_number(out, "precision", card->labels[id].precision);
        add_number(out, "recall", card->labels[id].recall);
        add_number(out, "f1", card->labels[id].f1);
        nm_buffer_add_char(out, '}');
    }
    nm_buffer_add_string(out, "],\"confusions\":[");
    for (size_t i = 0; i < card->confusions.count; i++) {
        nm_buffer_add_string(out, i ? ",{\"gold\":" : "{\"gold\":");
        nm_add_json_string(out, nm_strings_get(labels, card->confusions.items[i].gold));
        nm_buffer_add_string(out, ",\"answer\":");
        nm_add_json_string(out, nm_strings_get(labels, card->confusions.items[i].answer));
        add_number(out, "count", card->confusions.items[i].count);
        nm_buffer_add_char(out, '}');
    }
    nm_buffer_add_string(out, "]}\n");
}
