/* The paper's Figures 1 and 2: modifiers' categories across, heads' up, and a mark for each pair
 * whose area is its number of distinct compounds. */
#include <math.h>

#include "base/output.h"
#include "descent/survey.h"

enum { MOST_CATEGORIES = 120, STEP = 14, MARGIN = 250, TOP = 70, LABEL_BYTES = 36 };

typedef struct axis {
    uint32_t nodes[MOST_CATEGORIES];
    size_t count;
} axis;

static size_t position(const axis *axis, uint32_t node)
{
    size_t at = 0;
    while (at < axis->count && axis->nodes[at] != node)
        at++;
    return at;
}

static int by_code(const void *left, const void *right, void *thesaurus)
{
    return nm_text_compare(nm_node_code(thesaurus, *(const uint32_t *)left),
                           nm_node_code(thesaurus, *(const uint32_t *)right));
}

/* The categories of the largest pairs, as many as fit. */
static void fill_axis(axis *axis, const nm_survey *survey, int side)
{
    axis->count = 0;
    for (size_t i = 0; i < survey->pairs.count && axis->count < MOST_CATEGORIES; i++)
        if (position(axis, survey->pairs.items[i].nodes[side]) == axis->count)
            axis->nodes[axis->count++] = survey->pairs.items[i].nodes[side];
    qsort_r(axis->nodes, axis->count, sizeof *axis->nodes, by_code, (void *)survey->thesaurus);
}

static void add_escaped(nm_buffer *svg, nomina_text text)
{
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '<' || c == '>' || c == '&')
            nm_buffer_add_string(svg, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else
            nm_buffer_add_char(svg, (unsigned char)c < ' ' ? ' ' : c);
    }
}

static void add_label(nm_buffer *svg, const nm_thesaurus *thesaurus, uint32_t node, size_t room)
{
    nomina_text code = thesaurus->places ? nm_node_code(thesaurus, node) : NM_TEXT("");
    nomina_text heading = nm_heading(thesaurus, nm_node_concept(thesaurus, node));
    nomina_text shown = nm_text_prefix(heading, room - NM_MIN(room, code.length));
    add_escaped(svg, code);
    nm_buffer_add_string(svg, code.length ? " " : "");
    add_escaped(svg, shown);
    nm_buffer_add_string(svg, shown.length < heading.length ? "…" : "");
}

static size_t x_at(size_t column) { return MARGIN + STEP * (column + 1); }
static size_t y_at(const axis *heads, size_t row) { return TOP + STEP * (heads->count - row); }

static void add_axes(nm_buffer *svg, const nm_thesaurus *thesaurus, const axis axes[2])
{
    const axis *modifiers = &axes[NM_MODIFIER], *heads = &axes[NM_HEAD];
    size_t right = x_at(modifiers->count), bottom = y_at(heads, 0) + STEP;
    for (size_t i = 0; i < modifiers->count; i++) {
        nm_buffer_format(svg,
                         "<path d=\"M%zu %dV%zu\" stroke=\"#e4e4e4\"/><text text-anchor=\"end\" "
                         "transform=\"translate(%zu %zu) rotate(-90)\">",
                         x_at(i), TOP, bottom, x_at(i) + 3, bottom + 4);
        add_label(svg, thesaurus, modifiers->nodes[i], LABEL_BYTES);
        nm_buffer_add_string(svg, "</text>\n");
    }
    for (size_t i = 0; i < heads->count; i++) {
        nm_buffer_format(svg,
                         "<path d=\"M%d %zuH%zu\" stroke=\"#e4e4e4\"/><text text-anchor=\"end\" "
                         "x=\"%d\" y=\"%zu\">",
                         MARGIN, y_at(heads, i), right, MARGIN - 4, y_at(heads, i) + 3);
        add_label(svg, thesaurus, heads->nodes[i], LABEL_BYTES);
        nm_buffer_add_string(svg, "</text>\n");
    }
}

static void add_mark(nm_buffer *svg, const nm_survey *survey, const nm_category_pair *pair,
                     size_t x, size_t y)
{
    enum { EXAMPLES = 3 };
    nm_buffer_format(svg, "<circle cx=\"%zu\" cy=\"%zu\" r=\"", x, y);
    nm_buffer_add_decimal(svg,
                          STEP * sqrt((double)pair->compounds / survey->pairs.items->compounds), 2);
    nm_buffer_add_string(svg, "\"><title>");
    for (int side = 0; side < 2; side++) {
        add_label(svg, survey->thesaurus, pair->nodes[side], SIZE_MAX);
        nm_buffer_add_string(svg, side ? ": " : " + ");
    }
    nm_buffer_add_unsigned(svg, pair->compounds);
    nm_ids members = nm_lists_get(&survey->members, pair->id);
    nm_buffer example = {0};
    for (uint32_t i = 0; i < NM_MIN(members.count, (uint32_t)EXAMPLES); i++) {
        nm_add_compound_text(&example, survey, members.items[i]);
        nm_buffer_add_char(svg, '\n');
        add_escaped(svg, nm_buffer_text(&example));
        example.length = 0;
    }
    svg->failed |= example.failed;
    nm_buffer_free(&example);
    nm_buffer_add_string(svg, "</title></circle>\n");
}

static size_t add_marks(nm_buffer *svg, const nm_survey *survey, const axis axes[2])
{
    size_t shown = 0;
    nm_buffer_add_string(svg, "<g fill=\"#1f5fa8\" fill-opacity=\"0.7\">\n");
    for (size_t i = 0; i < survey->pairs.count; i++) {
        const nm_category_pair *pair = &survey->pairs.items[i];
        size_t column = position(&axes[NM_MODIFIER], pair->nodes[NM_MODIFIER]);
        size_t row = position(&axes[NM_HEAD], pair->nodes[NM_HEAD]);
        if (column < axes[NM_MODIFIER].count && row < axes[NM_HEAD].count) {
            add_mark(svg, survey, pair, x_at(column), y_at(&axes[NM_HEAD], row));
            shown++;
        }
    }
    nm_buffer_add_string(svg, "</g>\n");
    return shown;
}

bool nm_write_map(const nm_survey *survey, const char *path, nomina_error *error)
{
    enum { LEAST_WIDTH = 640 };
    axis axes[2];
    fill_axis(&axes[NM_MODIFIER], survey, NM_MODIFIER);
    fill_axis(&axes[NM_HEAD], survey, NM_HEAD);
    size_t width = NM_MAX(x_at(axes[NM_MODIFIER].count + 1), (size_t)LEAST_WIDTH);
    size_t height = y_at(&axes[NM_HEAD], 0) + STEP + MARGIN;
    nm_buffer svg = {0};
    nm_buffer_format(&svg,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
                     "viewBox=\"0 0 %zu %zu\" font-family=\"sans-serif\" font-size=\"10\">\n"
                     "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
                     width, height, width, height);
    add_axes(&svg, survey->thesaurus, axes);
    size_t shown = add_marks(&svg, survey, axes);
    nm_buffer_format(&svg,
                     "<text x=\"16\" y=\"26\" font-size=\"15\">Category pairs: modifiers across, "
                     "heads up</text>\n<text x=\"16\" y=\"46\" font-size=\"12\">%zu of %zu pairs. "
                     "A mark's area is its number of distinct compounds; the largest has %u."
                     "</text>\n</svg>\n",
                     shown, survey->pairs.count, survey->pairs.items->compounds);
    bool ok = svg.failed ? nm_no_memory(error) : nm_output_save(path, nm_buffer_text(&svg), error);
    nm_buffer_free(&svg);
    return ok;
}
