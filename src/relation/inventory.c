#include "relation/inventory.h"

#include "base/array.h"

/* Tratz's and Barker's labels, which mean the same where both have them, and in lower case the
 * biomedical ones; in strcmp order. */
static const nm_relation relations[] = {
    {"ADJ-LIKE_NOUN", "X describes Y as an adjective would", "that {is|are} ="},
    {"AGENT", "Y is performed by X", "by *"},
    {"AMOUNT-OF", "Y is an amount of X", "of *"},
    {"BENEFICIARY", "X benefits from Y", "for *"},
    {"CAUSE", "X causes Y", "caused by *"},
    {"CONTAIN", "Y contains X", "that {holds|hold} *"},
    {"CONTAINER", "X contains Y", "in 1"},
    {"CONTENT", "X is contained in Y", "that {contains|contain} *"},
    {"CREATE-PROVIDE-GENERATE-SELL", "Y makes, provides or sells X", "that {provides|provide} *"},
    {"CREATOR-PROVIDER-CAUSE_OF", "X makes, provides or causes Y", "from *"},
    {"DESTINATION", "X is the destination of Y", "to 1"},
    {"EMPLOYER", "X employs Y", "employed by 1"},
    {"EQUATIVE", "Y is itself X", "that {is|are} ~"},
    {"EXPERIENCER-OF-EXPERIENCE", "X feels or undergoes Y", "felt by *"},
    {"INSTRUMENT", "X is used in Y", "that {uses|use} *"},
    {"JUSTIFICATION", "X is the ground for Y", "because of *"},
    {"LEXICALIZED", "X and Y make a fixed expression", NULL},
    {"LOCATED", "X is located at Y", "that {holds|hold} 1"},
    {"LOCATION", "X is where Y is", "in 1"},
    {"MATERIAL", "Y is made of X", "made of *"},
    {"MEANS", "Y works or happens by means of X", "using *"},
    {"MEASURE", "X gives the size or length of Y", "of 1"},
    {"MITIGATE&OPPOSE", "Y works against X", "against *"},
    {"OBJECT", "X is acted on by Y", "of *"},
    {"OBJECTIVE", "X is what Y acts on", "of *"},
    {"OBTAIN&ACCESS&SEEK", "Y gets or seeks X", "for obtaining *"},
    {"ORGANIZE&SUPERVISE&AUTHORITY", "Y runs or oversees X", "in charge of *"},
    {"OTHER", "Y is related to X in some other way", "related to *"},
    {"OWNER-USER", "X owns or uses Y", "belonging to 1"},
    {"PART&MEMBER_OF_COLLECTION&CONFIG&SERIES", "Y is made up of X", "made up of *"},
    {"PARTIAL_ATTRIBUTE_TRANSFER", "Y resembles X in some way", "like 1"},
    {"PERFORM&ENGAGE_IN", "Y is for doing X, or takes part in it", "for *"},
    {"PERSONAL_NAME", "X and Y make a person's name", NULL},
    {"PERSONAL_TITLE", "X is the title of Y", NULL},
    {"POSSESSOR", "X has Y", "of 1"},
    {"PRODUCT", "X is a product of Y", "that {produces|produce} *"},
    {"PROPERTY", "X is a property of Y", "characterised by *"},
    {"PURPOSE", "Y is meant for X", "for *"},
    {"RELATIONAL-NOUN-COMPLEMENT", "X completes the sense of Y", "of 1"},
    {"RESULT", "X is a result of Y", "that {causes|cause} *"},
    {"SOURCE", "X is the source of Y", "from 1"},
    {"SUBJECT", "X is what does Y", "by *"},
    {"SUBSTANCE-MATERIAL-INGREDIENT", "Y is made of or from X", "made of *"},
    {"TIME", "X is the time of Y", "during !"},
    {"TIME-OF1", "X is when Y is", "during !"},
    {"TIME-OF2", "Y is the time of X", "of *"},
    {"TOPIC", "Y is about X", "about *"},
    {"TOPIC_OF_COGNITION&EMOTION", "Y is a thought or feeling about X", "about *"},
    {"TOPIC_OF_EXPERT", "Y is an expert on X", "specialising in *"},
    {"USER_RECIPIENT", "X uses or receives Y", "for *"},
    {"VARIETY&GENUS_OF", "Y is a kind or class of X", "of ="},
    {"WHOLE+ATTRIBUTE&FEATURE&QUALITY_VALUE_IS_CHARACTERISTIC_OF", "Y is a feature of X", "of 1"},
    {"WHOLE+PART_OR_MEMBER_OF", "Y is a part or member of X", "of 1"},
    {"cause", "X brings about the disease, injury or outcome Y", "caused by ="},
    {"chemical-name", "X and Y together name one chemical", NULL},
    {"defect", "Y is a lack, excess or disorder of X", "of ="},
    {"disability", "Y is a person who has lost X", "who {has|have} lost 1"},
    {"donor", "Y is a person who gives X", "of ="},
    {"examines", "Y is a test, image or survey of X", "that {examines|examine} *"},
    {"experiencer", "X has, feels or does Y", "of *"},
    {"instrument", "Y works by means of X", "using ="},
    {"kind", "Y is itself X", "that {is|are} ~"},
    {"location", "Y is in, on or of the body part X", "in !"},
    {"material", "Y is made of X, or contains it", "containing ="},
    {"measurement", "Y is a quantity or property of X", "of ="},
    {"object", "Y is a deliberate act done to X", "of *"},
    {"part-of", "Y is a part of the organism or thing X", "of 1"},
    {"person-afflicted", "Y is a person who has condition X, or is treated with it", "affected by ="},
    {"process", "Y is a process that X performs or undergoes", "of *"},
    {"purpose", "Y is a device, facility or service for X", "for *"},
    {"setting", "Y is found in the place or institution X", "in 1"},
    {"source", "Y is a product that X yields", "from *"},
    {"specialist", "Y is a person whose work is X", "specialising in *"},
    {"target", "Y acts on, binds or codes for X", "specific to ="},
    {"time", "Y happens during X", "during ="},
    {"topic", "Y is a study, record or rule about X", "about *"},
    {"treats", "Y is a treatment for X", "against ="},
};

static int by_label(const void *label, const void *relation)
{
    return nm_text_compare(*(const nomina_text *)label,
                           nm_text_of(((const nm_relation *)relation)->label));
}

const nm_relation *nm_relation_named(nomina_text label)
{
    return bsearch(&label, relations, NM_COUNT(relations), sizeof *relations, by_label);
}

const char *nomina_relation_meaning(nomina_text label)
{
    const nm_relation *relation = nm_relation_named(label);
    return relation ? relation->meaning : NULL;
}
