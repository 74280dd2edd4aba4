/* How well a method's answers agree with gold labels. */
#ifndef NM_LEARN_METRICS_H
#define NM_LEARN_METRICS_H

#include "base/strings.h"

typedef struct nm_outcome {
    uint32_t gold, answer; /* `answer` is NM_NONE where the method had none */
    double confidence;     /* NaN for none */
} nm_outcome;

typedef struct nm_label_score {
    uint64_t gold, answered, right;
    double precision, recall, f1;
} nm_label_score;

typedef struct nm_confusion {
    uint32_t gold, answer;
    uint64_t count;
} nm_confusion;

/* A zeroed one is empty. Push the outcomes, then total them. */
typedef struct nm_scorecard {
    NM_ARRAY(nm_outcome) outcomes;
    nomina_scores scores;
    nm_label_score *labels;
    NM_ARRAY(nm_confusion) confusions; /* the commonest first */
} nm_scorecard;

/* Reorders the outcomes, of which there must be one. False when memory runs out. */
bool nm_scorecard_total(nm_scorecard *card, uint32_t label_count);
void nm_scorecard_free(nm_scorecard *card);

/* Wilson's (1927) 95% interval for a share. */
void nm_wilson(uint64_t right, uint64_t total, double *low, double *high);

/* Both report a card that has been totalled. */
void nm_scorecard_add_text(const nm_scorecard *card, const nm_strings *labels, nm_buffer *out);
void nm_scorecard_add_json(const nm_scorecard *card, const nm_strings *labels, nm_buffer *out);

#endif
