/* Case particles: reading them off a noun, and adding them in the form that the noun calls for. */
#ifndef NM_KOREAN_PARTICLES_H
#define NM_KOREAN_PARTICLES_H

#include "korean/hangul.h"

typedef enum nm_ko_case {
    NM_KO_NOMINATIVE,   /* 이/가 */
    NM_KO_ACCUSATIVE,   /* 을/를 */
    NM_KO_LOCATIVE,     /* 에서 */
    NM_KO_ALLATIVE,     /* 에: a goal or a time */
    NM_KO_DATIVE,       /* 에게 */
    NM_KO_INSTRUMENTAL, /* 으로/로 */
    NM_KO_COMITATIVE,   /* 과/와 */
    NM_KO_GENITIVE,     /* 의; no verb has a slot for this one or the next */
    NM_KO_APPOSITIVE,   /* 인 */
    NM_KO_NO_CASE
} nm_ko_case;

#define NM_KO_VERB_CASES NM_KO_GENITIVE

/* The case that a noun's tail starts with: 에서는 is locative. */
nm_ko_case nm_ko_case_of(nomina_text tail);
/* The case whose particle is spelled so, in Hangul or as Yang et al. romanise it. */
nm_ko_case nm_ko_case_spelled(nomina_text particle);
const char *nm_ko_case_name(nm_ko_case marked);
const char *nm_ko_particle(nm_ko_case marked, nm_ko_final after);

/* How a predicative noun becomes a verb. */
typedef enum nm_ko_voice {
    NM_KO_ACTIVE,    /* 하다 */
    NM_KO_STATIVE,   /* 하다, as an adjective */
    NM_KO_PASSIVE,   /* 되다 */
    NM_KO_CAUSATIVE, /* 시키다 */
    NM_KO_VOICES
} nm_ko_voice;

/* The voice of an inflected light verb (했다, 된); NM_KO_VOICES for any other tail. */
nm_ko_voice nm_ko_voice_of(nomina_text tail);
const char *nm_ko_light_stem(nm_ko_voice voice);
/* The light verb with the ending that modifies a noun: 하는. */
const char *nm_ko_light_modifier(nm_ko_voice voice);

#endif
