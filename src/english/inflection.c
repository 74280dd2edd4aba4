#include "english/inflection.h"

#include "base/array.h"

/* A base form that starts with '-' is an ending, and any other a whole word. */
typedef struct irregular {
    nomina_text base;
    const char *form;
} irregular;

/* clang-format off */
#define FORM(base, form) {{base, sizeof(base) - 1}, form}

static const irregular plurals[] = {
    FORM("-human", "humans"), FORM("shaman", "shamans"), FORM("talisman", "talismans"),
    FORM("german", "germans"), FORM("roman", "romans"), FORM("-man", "men"),
    FORM("-child", "children"), FORM("person", "people"), FORM("-foot", "feet"),
    FORM("-tooth", "teeth"), FORM("goose", "geese"), FORM("-mouse", "mice"), FORM("louse", "lice"),
    FORM("ox", "oxen"), FORM("-knife", "knives"), FORM("-wife", "wives"), FORM("life", "lives"),
    FORM("-leaf", "leaves"), FORM("-loaf", "loaves"), FORM("thief", "thieves"), FORM("-alf", "alves"),
    FORM("-elf", "elves"), FORM("-wolf", "wolves"), FORM("scarf", "scarves"), FORM("hoof", "hooves"),
    FORM("-sis", "ses"), FORM("axis", "axes"), FORM("testis", "testes"), FORM("-itis", "itis"),
    FORM("-bacterium", "bacteria"), FORM("medium", "media"), FORM("datum", "data"),
    FORM("stratum", "strata"), FORM("spectrum", "spectra"), FORM("ovum", "ova"),
    FORM("curriculum", "curricula"), FORM("-thelium", "thelia"), FORM("cilium", "cilia"),
    FORM("criterion", "criteria"), FORM("phenomenon", "phenomena"), FORM("ganglion", "ganglia"),
    FORM("mitochondrion", "mitochondria"), FORM("fungus", "fungi"), FORM("nucleus", "nuclei"),
    FORM("-ulus", "uli"), FORM("cactus", "cacti"), FORM("locus", "loci"), FORM("radius", "radii"),
    FORM("-coccus", "cocci"), FORM("-bacillus", "bacilli"), FORM("alumnus", "alumni"),
    FORM("genus", "genera"), FORM("corpus", "corpora"), FORM("larva", "larvae"), FORM("alga", "algae"),
    FORM("vertebra", "vertebrae"), FORM("matrix", "matrices"), FORM("vertex", "vertices"),
    FORM("appendix", "appendices"), FORM("quiz", "quizzes"), FORM("-ato", "atoes"),
    FORM("-hero", "heroes"), FORM("echo", "echoes"), FORM("veto", "vetoes"), FORM("-argo", "argoes"),
    FORM("mosquito", "mosquitoes"), FORM("volcano", "volcanoes"), FORM("torpedo", "torpedoes"),
    FORM("tornado", "tornadoes"), FORM("stomach", "stomachs"), FORM("-narch", "narchs"),
    FORM("-iarch", "iarchs"), FORM("epoch", "epochs"), FORM("-tech", "techs"), FORM("gas", "gases"),
    FORM("lens", "lenses"), FORM("-ias", "iases"), FORM("atlas", "atlases"), FORM("canvas", "canvases"),
    FORM("-sheep", "sheep"), FORM("-fish", "fish"), FORM("-deer", "deer"), FORM("-craft", "craft"),
    FORM("salmon", "salmon"), FORM("trout", "trout"), FORM("cod", "cod"), FORM("moose", "moose"),
    FORM("bison", "bison"), FORM("swine", "swine"), FORM("offspring", "offspring"),
    FORM("cattle", "cattle"), FORM("police", "police"), FORM("people", "people"), FORM("data", "data"),
    FORM("media", "media"), FORM("personnel", "personnel"), FORM("bacteria", "bacteria"),
    FORM("algae", "algae"), FORM("staff", "staff"), FORM("chassis", "chassis"),
};

static const irregular third_persons[] = {
    FORM("be", "is"), FORM("have", "has"), FORM("-do", "does"), FORM("-go", "goes"),
};

static const irregular participles[] = {
    FORM("bear", "borne"), FORM("begin", "begun"), FORM("bind", "bound"), FORM("break", "broken"),
    FORM("breed", "bred"), FORM("bring", "brought"), FORM("-build", "built"), FORM("buy", "bought"),
    FORM("-cast", "cast"), FORM("catch", "caught"), FORM("choose", "chosen"), FORM("cut", "cut"),
    FORM("dig", "dug"), FORM("do", "done"), FORM("-draw", "drawn"), FORM("drink", "drunk"),
    FORM("drive", "driven"), FORM("eat", "eaten"), FORM("feed", "fed"), FORM("feel", "felt"),
    FORM("fight", "fought"), FORM("find", "found"), FORM("fly", "flown"), FORM("forbid", "forbidden"),
    FORM("freeze", "frozen"), FORM("get", "got"), FORM("-give", "given"), FORM("grind", "ground"),
    FORM("-grow", "grown"), FORM("hang", "hung"), FORM("have", "had"), FORM("hear", "heard"),
    FORM("hide", "hidden"), FORM("hit", "hit"), FORM("-hold", "held"), FORM("hurt", "hurt"),
    FORM("keep", "kept"), FORM("know", "known"), FORM("lay", "laid"), FORM("lead", "led"),
    FORM("leave", "left"), FORM("lend", "lent"), FORM("light", "lit"), FORM("lose", "lost"),
    FORM("-make", "made"), FORM("mean", "meant"), FORM("meet", "met"), FORM("-pay", "paid"),
    FORM("put", "put"), FORM("read", "read"), FORM("ride", "ridden"), FORM("run", "run"),
    FORM("say", "said"), FORM("-see", "seen"), FORM("seek", "sought"), FORM("-sell", "sold"),
    FORM("send", "sent"), FORM("set", "set"), FORM("shed", "shed"), FORM("shoot", "shot"),
    FORM("show", "shown"), FORM("sing", "sung"), FORM("sink", "sunk"), FORM("speak", "spoken"),
    FORM("spend", "spent"), FORM("split", "split"), FORM("spread", "spread"), FORM("steal", "stolen"),
    FORM("strike", "struck"), FORM("-take", "taken"), FORM("teach", "taught"), FORM("tell", "told"),
    FORM("think", "thought"), FORM("-throw", "thrown"), FORM("wear", "worn"), FORM("weave", "woven"),
    FORM("win", "won"), FORM("-write", "written"), FORM("-stand", "stood"), FORM("-trol", "trolled"),
    FORM("limit", "limited"), FORM("-mit", "mitted"), FORM("-refer", "referred"), FORM("-pel", "pelled"),
    FORM("transfer", "transferred"), FORM("equip", "equipped"), FORM("-cur", "curred"),
};
/* clang-format on */

static bool is_one_of(char c, const char *letters) { return c && strchr(letters, c); }
static bool is_vowel(char c) { return is_one_of(c, "aeiou"); }

nomina_text nm_last_word(nomina_text all)
{
    size_t start = all.length;
    while (start && all.data[start - 1] != ' ' && all.data[start - 1] != '-')
        start--;
    return nm_text_slice(all, start, all.length);
}

/* The letter at `distance` from the end, where 1 is the last; NUL beyond the word. */
static char from_end(nomina_text word, size_t distance)
{
    return (char)(distance <= word.length ? word.data[word.length - distance] : '\0');
}

static bool make_irregular(nm_buffer *text, nomina_text word, const irregular *forms, size_t count)
{
    char last = from_end(word, 1);
    for (const irregular *each = forms; each < forms + count; each++) {
        if (each->base.data[each->base.length - 1] != last)
            continue;
        bool ending = each->base.data[0] == '-';
        if (ending ? nm_text_ends_with(word, each->base.data + 1)
                   : nm_text_equal(word, each->base)) {
            text->length -= each->base.length - ending;
            nm_buffer_add_string(text, each->form);
            return true;
        }
    }
    return false;
}

static bool ends_in_consonant_and_y(nomina_text word)
{
    return from_end(word, 1) == 'y' && !is_vowel(from_end(word, 2));
}

static void add_s(nm_buffer *text, nomina_text word)
{
    char last = from_end(word, 1);
    if (ends_in_consonant_and_y(word)) {
        text->length--;
        nm_buffer_add_string(text, "ies");
    } else {
        bool hisses = is_one_of(last, "sxz") || (last == 'h' && is_one_of(from_end(word, 2), "cs"));
        nm_buffer_add_string(text, hisses ? "es" : "s");
    }
}

void nm_make_plural(nm_buffer *text)
{
    nomina_text word = nm_last_word(nm_buffer_text(text));
    bool looks_plural = from_end(word, 1) == 's' && !is_one_of(from_end(word, 2), "siu");
    if (!make_irregular(text, word, plurals, NM_COUNT(plurals)) && !looks_plural)
        add_s(text, word);
}

void nm_make_third_person(nm_buffer *text)
{
    nomina_text word = nm_last_word(nm_buffer_text(text));
    if (!make_irregular(text, word, third_persons, NM_COUNT(third_persons)))
        add_s(text, word);
}

void nm_make_participle(nm_buffer *text)
{
    nomina_text word = nm_last_word(nm_buffer_text(text));
    if (make_irregular(text, word, participles, NM_COUNT(participles)))
        return;
    size_t vowels = 0;
    for (size_t i = 0; i < word.length; i++)
        vowels += is_vowel(word.data[i]);
    char last = from_end(word, 1);
    if (ends_in_consonant_and_y(word))
        text->data[text->length - 1] = 'i';
    else if (vowels == 1 && is_vowel(from_end(word, 2)) && !is_one_of(last, "wxy"))
        nm_buffer_add_char(text, last);
    nm_buffer_add_string(text, last == 'e' ? "d" : "ed");
}

static bool starts_with_any(nomina_text word, const char *prefixes)
{
    for (nomina_text rest = nm_text_of(prefixes), prefix; nm_text_next_field(&rest, '|', &prefix);)
        if (prefix.length <= word.length &&
            nm_text_equal_ignoring_case(nm_text_slice(word, 0, prefix.length), prefix))
            return true;
    return false;
}

/* "MRI", "mRNA" and "x-ray" are said letter by letter, "NATO" is not. */
static bool is_spelt_out(nomina_text word)
{
    if (word.length == 1 || !nm_is_lower(word.data[1]))
        return word.length < 4 || !nm_is_upper(word.data[3]) ||
               !is_vowel(nm_to_lower(word.data[1]));
    return false;
}

bool nm_starts_with_vowel_sound(nomina_text word)
{
    if (word.length == 0)
        return false;
    char first = nm_to_lower(word.data[0]);
    if (nm_is_digit(first))
        return first == '8' ||
               ((word.length == 2 || (word.length > 2 && !nm_is_digit(word.data[2]))) &&
                starts_with_any(word, "11|18"));
    if ((unsigned char)first >= 0x80)
        return starts_with_any(word, "é|É|è|à|á|Á|å|Å|ä|Ä|ö|Ö|í|ó|α|ε");
    if (is_spelt_out(word))
        return is_one_of(first, "aefhilmnorsx");
    if (first == 'h')
        return starts_with_any(word, "hour|hono|honest|heir");
    if (first == 'u')
        return starts_with_any(word, "unin|unim|unid") ||
               !starts_with_any(word, "uni|usa|use|usu|ute|uti|uto|ura|ure|uri|uro|ubi|uk|unanim");
    return is_vowel(first) && !starts_with_any(word, "eu|ewe|one|once");
}
