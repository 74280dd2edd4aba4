/* Analysing files, to one output or to one for each file. */
#ifndef NM_ENGINE_JOBS_H
#define NM_ENGINE_JOBS_H

#include "read/citations.h"

/* For a job whose one path is file number `file` of a survey. */
bool nm_analyze_file(const nomina_engine *engine, const nomina_job *job, nm_citations *citations,
                     size_t file, nomina_totals *totals, nomina_error *error);
bool nm_analyze_to_folder(const nomina_engine *engine, const nomina_job *job, nomina_totals *totals,
                          nomina_error *error);

#endif
