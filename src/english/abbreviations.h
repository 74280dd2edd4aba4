/* Abbreviations that a text defines, as in "tumor necrosis factor (TNF)", by the method of Schwartz
 * & Hearst (2003). */
#ifndef NM_ENGLISH_ABBREVIATIONS_H
#define NM_ENGLISH_ABBREVIATIONS_H

#include "analysis/stage.h"

/* Gives each word that was defined earlier in its document the detail "expansion". */
extern const nm_stage nm_abbreviation_stage;

/* That detail; absent if the word has none. */
nomina_text nm_expansion_of(const nomina_word *word);

#endif
