#include "ui/canvas/ascii.h"

#include <string.h>

/* Each string of runes stands in for the character before it. */
static const struct {
    char ascii;
    const Rune *runes;
} stand_ins[] = {
    {'-', U"─╴╶−–—"},  {'=', U"━╸╺═"},         {'|', U"│╵╷▏▕"}, {'#', U"┃╹╻█■▌▐▘▝▖▞▛▗▚▜▙▟▅▆▇"},
    {'.', U"┄╌·…░"},   {':', U"┆╎⋮▒"},         {'%', U"▓"},     {'"', U"▀“”"},
    {'_', U"▄▁▂▃"},    {'\'', U"‘’′"},         {'^', U"▲△▴↑"},  {'v', U"▼▽▾↓"},
    {'>', U"▶▷▸›→≥↪"}, {'<', U"◀◁◂‹←≤"},       {'x', U"×✗"},    {'X', U"╳"},
    {'/', U"╱↗↙"},     {'\\', U"╲↖↘"},         {'Q', U"♛"},     {'q', U"♕"},
    {'O', U"●◆"},      {'o', U"○◇"},           {'*', U"•★"},    {'+', U"✓"},
    {'~', U"∞"},       {' ', U"\u00A0\u202F"}, {'"', U"„«»"},
};

/* A plain letter for each rune from `first` on, so that users' names can still be told apart. */
static const struct {
    Rune first;
    const char *letters;
} alphabets[] = {
    {U'À', "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
           "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
           "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"},
    {U'Ά', "A.EII?O?YOiABGDEZITIKLMNXOPR?STYFHPOIYaeiiyabgdezitiklmnxoprssty"
           "fhpoiyoyo"},
    {U'Ѐ', "EEDGESIIJLNCKIUDABVGDEZZIJKLMNOPRSTUFHCCSS'Y'EUAabvgdezzijklmnop"
           "rstufhccss'y'euaeedgesiijlnckiud"},
};

Rune ascii_rune(Rune rune)
{
    if (rune < 0x80)
        return rune;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        for (const Rune *known = stand_ins[i].runes; *known; known++)
            if (*known == rune)
                return (Rune)stand_ins[i].ascii;
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        if (rune >= alphabets[i].first && rune - alphabets[i].first < strlen(alphabets[i].letters))
            return (Rune)alphabets[i].letters[rune - alphabets[i].first];
    const bool is_junction = rune >= U'┌' && rune <= U'╿';
    return is_junction ? '+' : '?';
}

const char *ascii_word(Rune rune)
{
    static const struct {
        Rune rune;
        const char *word;
    } words[] = {
        {U'α', "alpha"}, {U'β', "beta"}, {U'∞', "inf"}, {U'≤', "<="},     {U'≥', ">="},
        {U'≠', "!="},    {U'←', "<-"},   {U'→', "->"},  {U'…', "..."},    {U'⌈', "ceil("},
        {U'⌉', ")"},     {U'²', "^2"},   {U'³', "^3"},  {U'⌊', "floor("}, {U'⌋', ")"},
        {U'θ', "th"},    {U'Θ', "Th"},   {U'χ', "ch"},  {U'Χ', "Ch"},     {U'ψ', "ps"},
        {U'Ψ', "Ps"},    {U'√', "sqrt"},
    };
    for (size_t i = 0; rune >= 0x80 && i < COUNT_OF(words); i++)
        if (words[i].rune == rune)
            return words[i].word;
    return NULL;
}

/* Every Greek letter takes two bytes. */
static bool is_greek(const char *at)
{
    return at[0] == '\xCE' || at[0] == '\xCF';
}

Rune ascii_next(const char *start, const char **at)
{
    const char *letter = *at;
    const Rune rune = utf8_next(at);
    if (rune != U'α' && rune != U'β')
        return rune;
    while (letter - start >= 2 && is_greek(letter - 2))
        letter -= 2;
    while (is_greek(letter)) {
        const Rune other = utf8_next(&letter);
        if (other != U'α' && other != U'β')
            return ascii_rune(rune);
    }
    return rune;
}

void text_add_printable(Text *text, const char *string, bool is_ascii)
{
    for (const char *at = string; *at;) {
        Rune rune = is_ascii ? ascii_next(string, &at) : utf8_next(&at);
        if (rune != '\n' && rune_is_control(rune))
            rune = rune == '\t' ? ' ' : RUNE_INVALID;
        if (is_ascii && ascii_word(rune))
            text_add(text, "%s", ascii_word(rune));
        else
            text_add_rune(text, is_ascii ? ascii_rune(rune) : rune);
    }
}
