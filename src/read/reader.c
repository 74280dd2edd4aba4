#include "read/reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void nm_batch_free(nm_batch *batch)
{
    nm_array_free(&batch->passages);
    nm_arena_free(&batch->arena);
}

bool nm_add_passage(nm_reading *reading, const nm_passage *passage, nomina_error *error)
{
    nm_batch *batch = reading->batch;
    nm_passage copy = *passage;
    copy.doc = nm_arena_copy(&batch->arena, passage->doc);
    copy.section = nm_arena_copy(&batch->arena, passage->section);
    copy.text = nm_arena_copy(&batch->arena, passage->text);
    copy.before = nm_arena_copy(&batch->arena, passage->before);
    batch->bytes += copy.doc.length + copy.text.length + 1;
    return (!batch->arena.failed && nm_array_push(&batch->passages, copy)) || nm_no_memory(error);
}

nomina_text nm_line_doc(nm_reading *reading, uint64_t line)
{
    return nm_arena_format(&reading->batch->arena, "%s:%" PRIu64, nm_stream_name(reading->stream),
                           line);
}

void nm_bad_record(nm_reading *reading, uint64_t line, const char *format, ...)
{
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    nm_warn(&reading->job->monitor, "%s:%" PRIu64 ": %s", nm_stream_name(reading->stream), line,
            cause);
    reading->bad_records++;
}
