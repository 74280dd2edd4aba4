#include "write/writer.h"

#include "io/escape.h"

uint64_t nm_code_point_at(nm_writing *writing, size_t byte)
{
    nomina_text text = writing->analysis->passage->text;
    if (byte >= writing->byte)
        writing->code_point += nm_text_code_points(nm_text_slice(text, writing->byte, byte));
    else
        writing->code_point -= nm_text_code_points(nm_text_slice(text, byte, writing->byte));
    writing->byte = byte;
    return writing->code_point;
}

const nm_writer *nm_choose_writer(const char *format, const char *output, nomina_error *error)
{
    static const nm_writer *const writers[] = {&nm_text_writer, &nm_jsonl_writer, &nm_tsv_writer,
                                               &nm_csv_writer, &nm_conllu_writer};
    const char *dot = output ? strrchr(output, '.') : NULL;
    nomina_text extension = nm_text_of(dot ? dot + 1 : "");
    if (nm_text_among(extension, "gz|bz2|xz|zst|zip|xlsx")) {
        nm_set_error(error, NOMINA_BAD_OPTION,
                     "cannot write a .%s file; write .jsonl, .csv, .tsv, .conllu or .txt, or pipe "
                     "the output to a compressor",
                     extension.data);
        return NULL;
    }
    for (size_t i = 0; i < NM_COUNT(writers); i++)
        if (format ? nm_text_among(nm_text_of(format), writers[i]->name)
                   : nm_text_among(extension, writers[i]->extensions))
            return writers[i];
    if (!format)
        return &nm_jsonl_writer;
    nm_set_error(error, NOMINA_BAD_OPTION,
                 "unknown format \"%s\"; choose among text, jsonl, tsv, csv, conllu", format);
    return NULL;
}

void nm_write_analysis(const nm_writer *writer, const nm_fields *fields,
                       const nm_analysis *analysis, nm_buffer *out)
{
    nm_writing writing = {fields, analysis, out, 0, analysis->passage->offset};
    for (size_t i = 0; i < analysis->compounds.count; i++)
        writer->compound(&writing, &analysis->compounds.items[i]);
}

void nm_write_notes(nm_buffer *out, const nomina_notes *notes, const char *separator)
{
    for (size_t i = 0; i < notes->count; i++) {
        const nomina_note *note = &notes->items[i];
        nm_buffer_add_string(out, i ? separator : "");
        nm_buffer_add(out, (nomina_text){note->name, strcspn(note->name, "[")});
        nm_buffer_add_string(out, ": ");
        nm_add_on_one_line(out, note->text);
        if (isfinite(note->number)) {
            nm_buffer_add_string(out, note->text.data ? " (" : "");
            nm_buffer_add_decimal(out, note->number, 4);
            nm_buffer_add_string(out, note->text.data ? ")" : "");
        }
    }
}
