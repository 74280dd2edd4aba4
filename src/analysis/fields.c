#include "analysis/fields.h"

#include "base/buffer.h"

const char *nm_field_name(nm_field field)
{
    static const char *const names[NM_FIELD_COUNT] = {
        "doc",         "section",    "start",    "end",      "text",        "bracketing",
        "shares_head", "words",      "sense",    "modifier", "head",        "relation",
        "confidence",  "runners_up", "role",     "verb",     "preposition", "paraphrase",
        "key",         "details",    "evidence", "sentence"};
    return names[field];
}

static void add_fields(nm_fields *fields, unsigned bits)
{
    for (nm_field field = 0; field < NM_FIELD_COUNT; field++)
        if (bits & ~fields->bits & NM_BIT(field))
            fields->order[fields->count++] = field;
    fields->bits |= bits;
}

static unsigned bits_named(nomina_text name)
{
    if (nm_text_among(name, "default"))
        return NM_BIT(NM_FIELD_DETAILS + 1) - 1;
    if (nm_text_among(name, "links"))
        return NM_LINK_FIELDS;
    for (nm_field field = 0; field < NM_FIELD_COUNT; field++)
        if (nm_text_among(name, nm_field_name(field)))
            return NM_BIT(field);
    return 0;
}

static bool unknown_field(nomina_text name, nomina_error *error)
{
    nm_buffer known = {0};
    for (nm_field field = 0; field < NM_FIELD_COUNT; field++)
        nm_buffer_format(&known, "%s, ", nm_field_name(field));
    nm_set_error(error, NOMINA_BAD_OPTION, "unknown field \"%.*s\"; choose among %slinks, default",
                 NM_SHOW(nm_text_prefix(name, 60)), nm_buffer_text(&known).data);
    nm_buffer_free(&known);
    return false;
}

bool nm_fields_parse(nm_fields *fields, const char *list, bool explain, nomina_error *error)
{
    *fields = (nm_fields){.chosen = list != NULL};
    nomina_text rest = nm_text_of(list ? list : "default"), name;
    while (nm_text_next_field(&rest, ',', &name)) {
        unsigned bits = bits_named(nm_text_trim(name));
        if (!bits)
            return unknown_field(name, error);
        add_fields(fields, bits);
    }
    add_fields(fields, explain ? NM_BIT(NM_FIELD_EVIDENCE) : 0);
    return true;
}
