/* A compound in plain English, built through its tree: "repair of a bridge made of steel". */
#ifndef NM_ENGLISH_PARAPHRASE_H
#define NM_ENGLISH_PARAPHRASE_H

#include "analysis/stage.h"

extern const nm_stage nm_english_paraphraser;

#endif
