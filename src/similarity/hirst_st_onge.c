/* Hirst & St-Onge (1998). A strong relation scores 16. Otherwise the score is 8 less the links and
 * turns of the best allowed path of up to five links, or 0 if there is none. */
#include "similarity/relatedness.h"

enum { STRONG = 16, MEDIUM = 8, LONGEST = 5 };

typedef enum direction { UP, DOWN, ACROSS, DIRECTIONS } direction;

/* Up: hypernym, meronym. Down: hyponym, holonym, entailment, cause. Across: also see, antonym,
 * attribute, pertainym, similar to. */
static const char symbols[] = "@%~#*>^!=\\&";
static const direction direction_of_symbol[] = {UP,     UP,     DOWN,   DOWN,   DOWN,  DOWN,
                                                ACROSS, ACROSS, ACROSS, ACROSS, ACROSS};

/* The shapes of the allowed paths. HU is DH read backward, which makes the measure symmetric. */
typedef enum shape { BARRED, START, U, D, H, UD, UH, UHD, DH, HD, HU, SHAPES } shape;
static const shape next_shape[SHAPES][DIRECTIONS] = {
    [START] = {U, D, H},   [U] = {U, UD, UH},
    [D] = {BARRED, D, DH}, [H] = {HU, HD, H},
    [UD] = {BARRED, UD},   [UH] = {BARRED, UHD, UH},
    [UHD] = {BARRED, UHD}, [DH] = {[ACROSS] = DH},
    [HD] = {BARRED, HD},   [HU] = {HU}};
static const uint8_t turns[SHAPES] = {[UD] = 1, [UH] = 1, [UHD] = 2, [DH] = 1, [HD] = 1, [HU] = 1};

typedef struct graph {
    const nm_concepts *concepts;
    nm_lists steps; /* synset * DIRECTIONS + direction -> synsets; every link runs both ways */
} graph;

typedef struct visit {
    uint32_t synset;
    uint8_t shape, links;
} visit;

typedef struct reach {
    uint16_t shapes; /* in which paths have come here */
    uint8_t score;
} reach;

typedef struct scratch {
    const graph *graph;
    reach *reached; /* by synset */
    NM_ARRAY(visit) visits;
} scratch;

static bool build_steps(graph *graph, const nm_links *links)
{
    static const direction opposite[] = {DOWN, UP, ACROSS};
    uint32_t total = nm_concepts_total(graph->concepts);
    nm_memberships steps = {0};
    bool ok = nm_array_reserve(&steps, 2UL * links->targets.item_count);
    for (uint32_t id = 0; ok && id < total; id++) {
        nm_ids targets = nm_lists_get(&links->targets, id);
        for (const uint32_t *to = targets.items; to < targets.items + targets.count; to++) {
            direction way = direction_of_symbol[nm_link_kind(links, to)];
            ok = ok && nm_array_push(&steps, (nm_membership){id * DIRECTIONS + way, *to}) &&
                 nm_array_push(&steps, (nm_membership){*to * DIRECTIONS + opposite[way], id});
        }
    }
    ok = ok && nm_lists_build(&graph->steps, &steps, total * DIRECTIONS);
    nm_array_free(&steps);
    return ok;
}

static void close_graph(void *shared)
{
    nm_lists_free(&((graph *)shared)->steps);
    free(shared);
}

static void *open_graph(const nm_concepts *concepts, nomina_error *error)
{
    nm_links links = {0};
    graph built = {.concepts = concepts}, *graph = NULL;
    if (nm_links_load(&links, concepts, symbols, error)) {
        if (build_steps(&built, &links) && (graph = malloc(sizeof *graph)))
            *graph = built;
        else
            nm_no_memory(error);
    }
    if (!graph)
        nm_lists_free(&built.steps);
    nm_links_free(&links);
    return graph;
}

static nomina_text first_word(const nm_concepts *concepts, uint32_t synset)
{
    uint32_t part = nm_concepts_part_of(concepts, synset);
    const nm_taxonomy *taxonomy = &concepts->parts[part].taxonomy;
    nm_ids members = nm_lists_get(&taxonomy->members, synset - concepts->first[part]);
    return nm_strings_get(&taxonomy->words, members.count ? members.items[0] : NM_NONE);
}

/* One link is a strong relation if it runs across, or if one word is a compound of the other. */
static bool is_strong(const graph *graph, uint32_t from, uint32_t to, direction way)
{
    const char *a = first_word(graph->concepts, from).data;
    const char *b = first_word(graph->concepts, to).data;
    return way == ACROSS || strstr(a, b) || strstr(b, a);
}

static bool step_from(scratch *scratch, visit from, direction way)
{
    shape shape = next_shape[from.shape][way];
    nm_ids targets = nm_lists_get(&scratch->graph->steps, from.synset * DIRECTIONS + way);
    for (uint32_t i = 0; shape != BARRED && i < targets.count; i++) {
        visit to = {targets.items[i], (uint8_t)shape, (uint8_t)(from.links + 1)};
        reach *reach = &scratch->reached[to.synset];
        if (reach->shapes >> shape & 1)
            continue;
        if (!nm_array_push(&scratch->visits, to))
            return false;
        bool strong = to.links == 1 && is_strong(scratch->graph, from.synset, to.synset, way);
        int score = strong ? STRONG : MEDIUM - to.links - turns[shape];
        reach->shapes |= 1U << shape;
        reach->score = (uint8_t)NM_MAX(reach->score, score);
    }
    return true;
}

/* Scores every synset within reach, breadth first. */
static bool focus(void *context, uint32_t sense)
{
    scratch *scratch = context;
    for (; scratch->visits.count; scratch->visits.count--)
        scratch->reached[scratch->visits.items[scratch->visits.count - 1].synset] = (reach){0};
    if (!nm_array_push(&scratch->visits, (visit){sense, START, 0}))
        return false;
    scratch->reached[sense].score = STRONG;
    for (size_t i = 0; i < scratch->visits.count && scratch->visits.items[i].links < LONGEST; i++)
        for (direction way = 0; way < DIRECTIONS; way++)
            if (!step_from(scratch, scratch->visits.items[i], way))
                return false;
    return true;
}

static double score(void *context, uint32_t other)
{
    return ((const scratch *)context)->reached[other].score;
}

static void free_scratch(void *context)
{
    scratch *scratch = context;
    nm_array_free(&scratch->visits);
    free(scratch->reached);
    free(scratch);
}

static void *new_scratch(const void *shared)
{
    const graph *graph = shared;
    reach *reached = calloc(nm_concepts_total(graph->concepts), sizeof *reached);
    scratch *scratch = reached ? calloc(1, sizeof *scratch) : NULL;
    if (scratch)
        *scratch = (struct scratch){.graph = graph, .reached = reached};
    else
        free(reached);
    return scratch;
}

const nm_relatedness nm_hirst_st_onge = {open_graph,   close_graph, new_scratch,
                                         free_scratch, focus,       score};
