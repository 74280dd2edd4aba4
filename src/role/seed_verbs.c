#include "role/seed_verbs.h"

#include <stddef.h>

/* The thesis gives the directions of POSSESSOR alone; the others follow its Table 1.3. */
const nm_seed_group nm_seed_groups[NM_SEED_GROUP_COUNT] = {
    {"perform|execute|act|do|carry out|accomplish|run", "AGENT", NULL},
    {"act|perform|behave|do|play|work on|move|practise", NULL, "OBJECT"},
    {"benefit|receive|profit|gain|acquire|obtain|earn", "BENEFICIARY", NULL},
    {"cause|generate|result|induce|lead|bring|stimulate|bring on|conclude", "CAUSE", "RESULT"},
    {"contain|include|encompass|hold|carry|reserve|obtain", "CONTAINER", "CONTENT"},
    {"head|bound", NULL, "DESTINATION"},
    {"drive|power", "INSTRUMENT", NULL},
    {"consume|apply|employ", NULL, "INSTRUMENT"},
    {"locate|place|site|settle|base", "LOCATED", "LOCATION"},
    {"create|manufacture|produce|compose|construct", "MATERIAL", "PRODUCT"},
    {"possess|own|acquire|grab|occupy", "POSSESSOR", NULL},
    {"belong to", NULL, "POSSESSOR"},
    {"mean|intend|imply|signify|aim|desire|expect|match|fit", NULL, "PURPOSE"},
    {"entail|imply|mean|involve|evoke|bring about|cause|lead to|result in", "SOURCE", NULL},
    {"come", NULL, "SOURCE"},
    {"concern|refer|relate|come to|bear on|touch|touch on|interest|regard|pertain|associate|link|"
     "connect|be about|deal with",
     NULL, "TOPIC"},
};
