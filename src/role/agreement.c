#include "role/agreement.h"

#include <math.h>

#include "base/array.h"

enum {
    SUBJECT = NM_ROLE_BIT(NM_AS_SUBJECT),
    OBJECT = NM_ROLE_BIT(NM_AS_OBJECT),
    OBLIQUE = NM_ROLE_BIT(NM_AS_PREP_OBJECT),
    NOTHING = NM_ROLE_BIT(NM_AS_NOTHING)
};

/* How much likelier a pair must be to change the relation, whose model knows more labels. */
enum { MARGIN = 3 };

static const struct {
    const char *labels;
    unsigned roles, with_intransitive;
} agreements[] = {
    {"OBJECTIVE|OBJECT", OBJECT | OBLIQUE | NOTHING, SUBJECT},
    {"SUBJECT|AGENT", SUBJECT | NOTHING, 0},
    /* The modifier acts, or has the head. */
    {"OWNER-USER|CREATOR-PROVIDER-CAUSE_OF|EXPERIENCER-OF-EXPERIENCE|CAUSE|POSSESSOR",
     SUBJECT | OBLIQUE | NOTHING, 0},
    /* The head acts on the modifier. */
    {"CREATE-PROVIDE-GENERATE-SELL|OBTAIN&ACCESS&SEEK|MITIGATE&OPPOSE|"
     "ORGANIZE&SUPERVISE&AUTHORITY|TOPIC_OF_EXPERT|TOPIC_OF_COGNITION&EMOTION|PRODUCT",
     OBJECT | OBLIQUE | NOTHING, 0},
    /* A place or a tool may act ("city growth"), but is not what is acted on ("river bank"). */
    {"LOCATION|MEANS|INSTRUMENT", SUBJECT | OBLIQUE | NOTHING, 0},
    /* Circumstances. */
    {"TIME-OF1|MEASURE|TIME", OBLIQUE | NOTHING, 0},
    /* The head names a thing, which the modifier describes. */
    {"PERSONAL_NAME|PERSONAL_TITLE|SUBSTANCE-MATERIAL-INGREDIENT|ADJ-LIKE_NOUN|"
     "PARTIAL_ATTRIBUTE_TRANSFER|VARIETY&GENUS_OF|WHOLE+PART_OR_MEMBER_OF",
     NOTHING, 0},
};

unsigned nm_roles_allowed_by(nomina_text relation, bool intransitive)
{
    for (size_t i = 0; relation.data && i < NM_COUNT(agreements); i++)
        if (nm_text_among(relation, agreements[i].labels))
            return agreements[i].roles | (intransitive ? agreements[i].with_intransitive : 0);
    return NM_EVERY_ROLE | NOTHING;
}

nomina_text nm_likeliest_preposition(const float scores[NM_PREPOSITIONS], const nomina_link *link)
{
    static const char *const fitting[][2] = {
        {"LOCATION", "in|on|at"},
        {"TIME-OF1|TIME", "in|on|at|during|over"},
        {"MEANS|INSTRUMENT", "by|with|on"},
    };
    const char *choices = NULL;
    for (size_t i = 0; link->relation.data && i < NM_COUNT(fitting); i++)
        choices = nm_text_among(link->relation, fitting[i][0]) ? fitting[i][1] : choices;
    size_t best = NM_PREPOSITIONS;
    for (size_t i = 0; i < NM_PREPOSITIONS; i++)
        if ((best == NM_PREPOSITIONS || scores[i] > scores[best]) &&
            (!choices || nm_text_among(nm_text_of(nm_prepositions[i]), choices)))
            best = i;
    return nm_text_of(nm_prepositions[best]);
}

/* First whether it is a nominalisation at all, then in which role. */
nm_grammatical_role nm_likeliest_role(const double probability[NM_ROLES_AND_NONE], unsigned allowed)
{
    nm_grammatical_role best = NM_AS_NOTHING;
    double total = 0;
    for (nm_grammatical_role role = 0; role < NM_AS_NOTHING; role++)
        if (allowed & NM_ROLE_BIT(role)) {
            total += probability[role];
            best = best == NM_AS_NOTHING || probability[role] > probability[best] ? role : best;
        }
    return total > probability[NM_AS_NOTHING] ? best : NM_AS_NOTHING;
}

/* Makes a runner-up the relation, and the relation the first runner-up. */
static void promote(nomina_link *link, size_t index)
{
    nomina_label promoted = link->runners_up[index];
    memmove(link->runners_up + 1, link->runners_up, index * sizeof *link->runners_up);
    link->runners_up[0] = (nomina_label){link->relation, link->confidence};
    link->relation = promoted.relation;
    link->confidence = promoted.confidence;
}

/* A relation that is itself grammatical speaks against "none", as far as it is sure. */
static nm_grammatical_role role_from_relation(const nomina_link *link,
                                              const double probability[NM_ROLES_AND_NONE],
                                              bool intransitive)
{
    if (!link->relation.data || !nm_text_among(link->relation, "SUBJECT|AGENT|OBJECTIVE|OBJECT"))
        return NM_AS_NOTHING;
    double doubted[NM_ROLES_AND_NONE];
    memcpy(doubted, probability, sizeof doubted);
    doubted[NM_AS_NOTHING] *= 1 - link->confidence;
    return nm_likeliest_role(doubted, nm_roles_allowed_by(link->relation, intransitive) &
                                          (SUBJECT | OBJECT));
}

nm_grammatical_role nm_reconcile(nomina_link *link, const double probability[NM_ROLES_AND_NONE],
                                 bool intransitive, bool relation_may_yield)
{
    nm_grammatical_role wanted = nm_likeliest_role(probability, NM_EVERY_ROLE);
    if (wanted == NM_AS_NOTHING)
        return role_from_relation(link, probability, intransitive);
    nm_grammatical_role granted =
        nm_likeliest_role(probability, nm_roles_allowed_by(link->relation, intransitive));
    if (granted == wanted || !relation_may_yield)
        return granted;
    for (size_t i = 0; i < link->runner_up_count; i++) {
        const nomina_label *rival = &link->runners_up[i];
        if (!(nm_roles_allowed_by(rival->relation, intransitive) & NM_ROLE_BIT(wanted)))
            continue;
        if (rival->confidence * probability[wanted] <=
            MARGIN * link->confidence * probability[granted])
            return granted;
        promote(link, i);
        return wanted;
    }
    if (probability[granted] > 0)
        return granted;
    link->relation = NM_NO_TEXT;
    link->confidence = NAN;
    link->runner_up_count = 0;
    return wanted;
}
