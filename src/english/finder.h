/* The first stage for English. */
#ifndef NM_ENGLISH_FINDER_H
#define NM_ENGLISH_FINDER_H

#include "analysis/stage.h"

extern const nm_stage nm_english_finder;

#endif
