/* Reporting failures, warnings and progress. A function that can fail returns false or NULL. */
#ifndef NM_BASE_ERROR_H
#define NM_BASE_ERROR_H

#include "nomina.h"

#define NM_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))

void nm_set_error(nomina_error *error, nomina_status status, const char *format, ...)
    NM_PRINTF(3, 4);
/* An I/O error: the message is followed by the text of errno. */
void nm_set_system_error(nomina_error *error, const char *format, ...) NM_PRINTF(2, 3);
/* Puts a place ("labels.csv:146") in front of the message that is already there. */
void nm_locate_error(nomina_error *error, const char *format, ...) NM_PRINTF(2, 3);

/* Macros, so that the static analyser sees that `return nm_fail(...)` returns false. */
#define nm_fail(...) (nm_set_error(__VA_ARGS__), false)
#define nm_fail_system(...) (nm_set_system_error(__VA_ARGS__), false)

static inline bool nm_no_memory(nomina_error *error)
{
    return nm_fail(error, NOMINA_NO_MEMORY, "out of memory");
}

/* `monitor` may be NULL in both. nm_progress fails when the caller has cancelled. */
void nm_warn(const nomina_monitor *monitor, const char *format, ...) NM_PRINTF(2, 3);
bool nm_progress(const nomina_monitor *monitor, const char *task, uint64_t done, uint64_t total,
                 nomina_error *error);

#endif
