#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void format_message(nomina_error *error, const char *format, va_list arguments)
{
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

/* Also drops a character that the fixed length has cut in two. */
static void finish_message(nomina_error *error, const char *cause)
{
    size_t length = strlen(error->message);
    if (cause)
        snprintf(error->message + length, sizeof error->message - length, ": %s", cause);
    nomina_text message = nm_text_of(error->message);
    size_t valid = nm_text_valid_length(message);
    if (message.length + 1 == sizeof error->message && valid + 4 > message.length)
        error->message[valid] = '\0';
}

void nm_set_error(nomina_error *error, nomina_status status, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    format_message(error, format, arguments);
    va_end(arguments);
    error->status = status;
    finish_message(error, NULL);
}

void nm_set_system_error(nomina_error *error, const char *format, ...)
{
    if (!error)
        return;
    char storage[128];
    const char *cause = strerror_r(errno, storage, sizeof storage);
    va_list arguments;
    va_start(arguments, format);
    format_message(error, format, arguments);
    va_end(arguments);
    error->status = NOMINA_IO_ERROR;
    finish_message(error, cause);
}

void nm_locate_error(nomina_error *error, const char *format, ...)
{
    if (!error)
        return;
    nomina_error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    format_message(error, format, arguments);
    va_end(arguments);
    finish_message(error, cause.message);
}

void nm_warn(const nomina_monitor *monitor, const char *format, ...)
{
    if (!monitor || !monitor->warning)
        return;
    nomina_error warning;
    va_list arguments;
    va_start(arguments, format);
    format_message(&warning, format, arguments);
    va_end(arguments);
    finish_message(&warning, NULL);
    monitor->warning(monitor->context, warning.message);
}

bool nm_progress(const nomina_monitor *monitor, const char *task, uint64_t done, uint64_t total,
                 nomina_error *error)
{
    if (monitor && monitor->progress && !monitor->progress(monitor->context, task, done, total))
        return nm_fail(error, NOMINA_CANCELLED, "cancelled");
    return true;
}
