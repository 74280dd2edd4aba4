/* Korean, as the engine runs it. */
#ifndef NM_KOREAN_STAGES_H
#define NM_KOREAN_STAGES_H

#include "analysis/stage.h"

/* Its state is the nm_ko_knowledge that the interpreter shares. */
extern const nm_stage nm_korean_finder;
/* Senses, the tree, the case of each link and the recovered sentence. */
extern const nm_stage nm_korean_interpreter;

#endif
