#include "english/word_scanner.h"

#include "english/characters.h"

enum { MOST_PARTS = 8, LONGEST_INSET = 6 };

/* A run of letters and digits. */
typedef struct part {
    size_t start, end;
    size_t letters, capitals, digits;
    bool starts_upper;
} part;

static part scan_part(nomina_text text, size_t start)
{
    part part = {.start = start, .end = start};
    for (nm_character next; (next = nm_character_at(text, part.end)).kind <= NM_MARK;) {
        part.starts_upper |= part.end == start && next.kind == NM_UPPER;
        part.letters += next.kind <= NM_UPPER;
        part.capitals += next.kind == NM_UPPER;
        part.digits += next.kind == NM_DIGIT;
        part.end += next.length;
    }
    return part;
}

static nomina_text text_of(nomina_text text, part part)
{
    return nm_text_slice(text, part.start, part.end);
}

static bool is_ordinary(part part)
{
    return part.letters >= 2 && !part.digits && part.capitals == part.starts_upper;
}

static bool is_prefix(nomina_text word)
{
    return nm_text_among(word,
                         "anti|non|pre|post|co|re|de|un|ex|mid|sub|semi|multi|inter|intra|pro|"
                         "bi|tri|neo|micro|macro|mini|mega|ultra|super|pseudo|quasi|pan|vice|"
                         "cross|counter|over|under|trans|cis|al|el|alpha|beta|gamma|delta");
}

static bool is_abbreviation(nomina_text text, part word)
{
    nomina_text letters = text_of(text, word);
    if (word.letters == 1 && word.starts_upper && !word.digits) {
        /* An initial, unless it is a name's letter at the end of a sentence: "vitamin C." */
        size_t before = word.start;
        while (before && nm_is_space(text.data[before - 1]))
            before--;
        size_t previous = before;
        while (previous && nm_is_letter(text.data[previous - 1]))
            previous--;
        return before - previous < 5 || nm_is_upper(text.data[previous]) ||
               nm_character_at(text, word.end + 2).kind == NM_LOWER;
    }
    return letters.length <= 6 &&
           (nm_text_among(letters, "vs|etc|al|cf|approx|spp|sp|var|viz|ca|vol|pp") ||
            (word.starts_upper &&
             nm_text_among(letters, "mr|mrs|ms|dr|prof|st|mt|jr|sr|inc|ltd|co|corp|dept|gen|gov|"
                                    "sen|rep|rev|lt|col|sgt|capt|fig|figs|eq|ave|blvd|jan|feb|aug|"
                                    "sept|sep|oct|nov|dec|univ")));
}

/* The end of "(+)" in "CD4(+)" or "(A)" in "poly(A)"; 0 if the bracket at `at` is no such inset. */
static size_t inset_end(nomina_text text, size_t at, part before)
{
    size_t inside = at + 1, count = 0;
    bool signed_or_capital = false;
    for (nm_character next; count <= LONGEST_INSET; count++, inside += next.length) {
        next = nm_character_at(text, inside);
        if (next.plain == ')')
            return count && (signed_or_capital || before.digits ||
                             before.capitals > before.starts_upper || before.letters <= 2)
                       ? inside + 1
                       : 0;
        if (!nm_is_alphanumeric(next) && !strchr("+-/", next.plain))
            break;
        signed_or_capital |=
            !nm_is_alphanumeric(next) ||
            (next.kind == NM_UPPER && count == 0 && nm_character_at(text, inside + 1).plain == ')');
    }
    return 0;
}

/* Past a charge or an inset at `at`: "Ca2+", "CD8-", "CD4(+)". */
static size_t skip_signs(nomina_text text, size_t at, part before)
{
    for (size_t signs = 0; before.letters && signs < 3; signs++) {
        nm_character sign = nm_character_at(text, at),
                     after = nm_character_at(text, at + sign.length);
        bool negative = sign.plain == '-' && before.digits && before.capitals && after.plain == ' ';
        size_t inset = sign.plain == '(' ? inset_end(text, at, before) : 0;
        if (inset)
            at = inset;
        else if (negative || (sign.plain == '+' && before.capitals && after.kind != NM_LOWER))
            at += sign.length;
        else
            break;
    }
    return at;
}

/* Past one line break and its indentation: text may be wrapped after a hyphen. */
static size_t skip_wrap(nomina_text text, size_t at)
{
    size_t start = at;
    at += nm_character_at(text, at).plain == '\r';
    at += nm_character_at(text, at).plain == '\n';
    while (at > start && at < text.length && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    return at;
}

static bool joins(char mark, part left, part right)
{
    bool numeric = !left.letters && right.digits;
    switch (mark) {
    case '.':
        return numeric || !right.starts_upper || (left.letters <= 2 && right.letters == 1);
    case ',':
    case ':':
        return numeric;
    case '/':
        return !is_ordinary(left) && !is_ordinary(right);
    case '&':
        return left.capitals == left.letters && right.starts_upper;
    default:
        return mark == '_' || mark == '@' || mark == '\'';
    }
}

/* Where the clitic starts if `right`, after an apostrophe, is one; else 0. */
static size_t clitic_start(nomina_text text, part left, part right)
{
    if (nm_text_among(text_of(text, right), "s|re|ve|ll|d|m"))
        return left.end;
    bool negation = nm_text_among(text_of(text, right), "t") && left.end - left.start > 1 &&
                    nm_to_lower(text.data[left.end - 1]) == 'n';
    return negation ? left.end - 1 : 0;
}

static size_t address_end(nomina_text text, size_t at)
{
    for (nm_character next;
         (next = nm_character_at(text, at)).kind != NM_SPACE && !strchr("<>\"", next.plain);)
        at += next.length;
    while (strchr(".,;:!?)]'", text.data[at - 1]))
        at--;
    return at;
}

nm_scanned_word nm_scan_word(nomina_text text, size_t start)
{
    part first = scan_part(text, start), left = first;
    nomina_text rest = nm_text_slice(text, first.end, text.length);
    if (nm_text_starts_with(rest, "://") ||
        (nm_text_is(text_of(text, first), "www") && nm_text_starts_with(rest, "."))) {
        size_t end = address_end(text, first.end);
        return (nm_scanned_word){end, end, false};
    }
    bool ordinary = is_ordinary(first) || !first.letters, dotted = false;
    size_t hyphens = 0, clitic = 0, end;
    for (;;) {
        end = clitic ? left.end : skip_signs(text, left.end, left);
        ordinary &= end == left.end;
        nm_character mark = nm_character_at(text, end);
        size_t next = mark.kind == NM_HYPHEN     ? skip_wrap(text, end + mark.length)
                      : nm_is_alphanumeric(mark) ? end
                                                 : end + mark.length;
        if (clitic || mark.kind == NM_SPACE || !nm_is_alphanumeric(nm_character_at(text, next)))
            break;
        part right = scan_part(text, next);
        if (mark.kind == NM_HYPHEN) {
            ordinary &= is_ordinary(right) && ++hyphens < MOST_PARTS;
        } else if (next > end && !joins(mark.plain, left, right)) {
            break;
        } else if (mark.plain != '\'' || !(clitic = clitic_start(text, left, right))) {
            ordinary &= !right.letters && !hyphens;
            dotted = mark.plain == '.' && right.letters == 1 && !right.digits;
        }
        left = right;
    }
    if (!clitic && nm_character_at(text, end).plain == '.' && text.data[end] == '.' &&
        nm_character_at(text, end + 1).plain != '.' &&
        (dotted || (left.start == start && is_abbreviation(text, left))))
        end++;
    return (nm_scanned_word){clitic ? clitic : end, end,
                             hyphens && ordinary && !is_prefix(text_of(text, first))};
}
