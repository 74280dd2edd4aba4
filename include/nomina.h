/* Nomina: finds noun compounds in text and says what they mean. */
#ifndef NOMINA_H
#define NOMINA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NOMINA_API __attribute__((visibility("default")))
#define NOMINA_VERSION "0.1.0"

/* ---- Text and errors ------------------------------------------------------------------------- */

/* UTF-8, not necessarily followed by a NUL. `data` is NULL for a value that is absent. */
typedef struct nomina_text {
    const char *data;
    size_t length;
} nomina_text;

typedef enum nomina_status {
    NOMINA_OK,
    NOMINA_BAD_OPTION, /* an unknown name, or options that do not go together */
    NOMINA_BAD_INPUT,  /* text or a table that cannot be read as what it should be */
    NOMINA_BAD_MODEL,  /* a missing, damaged or foreign model file */
    NOMINA_IO_ERROR,
    NOMINA_NO_MEMORY,
    NOMINA_CANCELLED
} nomina_status;

/* Filled in by a call that returns false or NULL. The message names the place, the cause and the
 * way out. */
typedef struct nomina_error {
    nomina_status status;
    char message[512];
} nomina_error;

/* How long work reports to its caller. Any member may be NULL. Calls never overlap, but may come
 * from any of the work's threads. */
typedef struct nomina_monitor {
    /* `total` is 0 where it is not known. Return false to cancel the work. */
    bool (*progress)(void *context, const char *task, uint64_t done, uint64_t total);
    /* Something that did not stop the work, such as a bad row. */
    void (*warning)(void *context, const char *message);
    void *context;
} nomina_monitor;

#ifdef __cplusplus
}
#endif

#endif
