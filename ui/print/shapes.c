/* The outlines of box-drawing characters, blocks and Braille dots. */
#include "ui/print/cells.h"

enum {
    BOXES = 0x2500,
    BLOCKS = 0x2580,
    BLOCKS_END = 0x25A0,
    BRAILLE = 0x2800,
    BRAILLE_END = 0x2900
};
enum { MIDDLE_X = CELL_WIDTH / 2, MIDDLE_Y = CELL_HEIGHT / 2 };

/* Lines reach this far into the next cell, so that smoothing leaves no seam. */
static const double overlap = 0.3;

/* Half the thickness of the arms that go up, right, down and left; 0000 if it has no such arms. */
static const char box_arms[] = "0101 0202 1010 2020 0000 0000 0000 0000 " /* ─━│┃┄┅┆┇ */
                               "0000 0000 0000 0000 0110 0210 0120 0220 " /* ┈┉┊┋┌┍┎┏ */
                               "0011 0012 0021 0022 1100 1200 2100 2200 " /* ┐┑┒┓└┕┖┗ */
                               "1001 1002 2001 2002 1110 1210 2110 1120 " /* ┘┙┚┛├┝┞┟ */
                               "2120 2210 1220 2220 1011 1012 2011 1021 " /* ┠┡┢┣┤┥┦┧ */
                               "2021 2012 1022 2022 0111 0112 0211 0212 " /* ┨┩┪┫┬┭┮┯ */
                               "0121 0122 0221 0222 1101 1102 1201 1202 " /* ┰┱┲┳┴┵┶┷ */
                               "2101 2102 2201 2202 1111 1112 1211 1212 " /* ┸┹┺┻┼┽┾┿ */
                               "2111 1121 2121 2112 2211 1122 1221 2212 " /* ╀╁╂╃╄╅╆╇ */
                               "1222 2122 2221 2222 0000 0000 0000 0000 " /* ╈╉╊╋╌╍╎╏ */
                               "0000 0000 0000 0000 0000 0000 0000 0000 " /* ═║╒╓╔╕╖╗ */
                               "0000 0000 0000 0000 0000 0000 0000 0000 " /* ╘╙╚╛╜╝╞╟ */
                               "0000 0000 0000 0000 0000 0000 0000 0000 " /* ╠╡╢╣╤╥╦╧ */
                               "0000 0000 0000 0000 0000 0000 0000 0000 " /* ╨╩╪╫╬╭╮╯ */
                               "0000 0000 0000 0000 0001 1000 0100 0010 " /* ╰╱╲╳╴╵╶╷ */
                               "0002 2000 0200 0020 0201 1020 0102 2010 " /* ╸╹╺╻╼╽╾╿ */;

/* What is not made of plain arms. Each path starts at the cell's top left corner. */
static const struct {
    Rune rune;
    const char *path;
} figures[] = {
    {U'╭', "m5 24.3v-7.3a6 6 0 0 1 6-6h1.3v2h-1.3a4 4 0 0 0-4 4v7.3z"},
    {U'╮', "m7 24.3v-7.3a6 6 0 0 0-6-6h-1.3v2h1.3a4 4 0 0 1 4 4v7.3z"},
    {U'╯', "m7-.3v7.3a6 6 0 0 1-6 6h-1.3v-2h1.3a4 4 0 0 0 4-4v-7.3z"},
    {U'╰', "m5-.3v7.3a6 6 0 0 0 6 6h1.3v-2h-1.3a4 4 0 0 1-4-4v-7.3z"},
    {U'╌', "m1 11h4v2h-4zm6 0h4v2h-4z"},
    {U'┄', "m1 11h2v2h-2zm4 0h2v2h-2zm4 0h2v2h-2z"},
    {U'╎', "m5 2h2v8h-2zm0 12h2v8h-2z"},
    {U'┆', "m5 2h2v4h-2zm0 8h2v4h-2zm0 8h2v4h-2z"},
    {U'═', "m-.3 9h12.6v2h-12.6zm0 4h12.6v2h-12.6z"},
    {U'╱', "m11 0h2l-12 24h-2z"},
    {U'╲', "m-1 0h2l12 24h-2z"},
    {U'╳', "m11 0h2l-12 24h-2zm-12 0h2l12 24h-2z"},
    {U'▶', "m1 6l10 6-10 6z"}, /* phones would show these two as emoji */
    {U'◀', "m11 6l-10 6 10 6z"},
};

static const char *figure_of(Rune rune)
{
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        if (figures[i].rune == rune)
            return figures[i].path;
    return NULL;
}

typedef struct {
    int up, right, down, left;
} Arms;

static Arms arms_of(Rune rune)
{
    if (rune < BOXES || rune >= BLOCKS)
        return (Arms){0};
    const char *digits = &box_arms[(rune - BOXES) * sizeof "0000"];
    return (Arms){digits[0] - '0', digits[1] - '0', digits[2] - '0', digits[3] - '0'};
}

static bool is_block(Rune rune)
{
    return rune >= BLOCKS && rune < BLOCKS_END;
}

static bool is_braille(Rune rune)
{
    return rune >= BRAILLE && rune < BRAILLE_END;
}

bool has_shape(Rune rune)
{
    if (rune < BOXES)
        return false;
    const Arms arms = arms_of(rune);
    return arms.up || arms.right || arms.down || arms.left || is_block(rune) || is_braille(rune) ||
           figure_of(rune);
}

static void add_box(Text *path, double left, double top, double right, double bottom)
{
    text_add(path, "M%g %gH%gV%gH%gz", left, top, right, bottom, left);
}

static void add_arms(Text *path, int x, Arms arms)
{
    const int middle = x + MIDDLE_X;
    const int across = max_int(arms.up, arms.down); /* each arm goes on to square the corner */
    const int along = max_int(arms.left, arms.right);
    if (arms.up)
        add_box(path, middle - arms.up, -overlap, middle + arms.up, MIDDLE_Y + max_int(along, 1));
    if (arms.down)
        add_box(path, middle - arms.down, MIDDLE_Y - along, middle + arms.down,
                CELL_HEIGHT + overlap);
    if (arms.left)
        add_box(path, x - overlap, MIDDLE_Y - arms.left, middle + across, MIDDLE_Y + arms.left);
    if (arms.right)
        add_box(path, middle - across, MIDDLE_Y - arms.right, x + CELL_WIDTH + overlap,
                MIDDLE_Y + arms.right);
}

static void add_quarters(Text *path, int x, Rune rune)
{
    /* From ▖ to ▟, a bit for each quarter in reading order. */
    static const uint8_t quarters[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    for (int i = 0; i < 4; i++) {
        const int left = x + i % 2 * MIDDLE_X;
        const int top = i / 2 * MIDDLE_Y;
        if (quarters[rune - U'▖'] >> i & 1)
            add_box(path, left, top, left + MIDDLE_X, top + MIDDLE_Y);
    }
}

static bool is_shade(Rune rune)
{
    return rune >= U'░' && rune <= U'▓';
}

/* A block that is as wide as its cell. */
static bool is_band(Rune rune)
{
    return (rune >= U'▀' && rune <= U'█') || is_shade(rune) || rune == U'▔';
}

static void add_band(Text *path, int width, Rune rune)
{
    const int eighth = CELL_HEIGHT / 8;
    const int top = rune >= U'▁' && rune <= U'█' ? (int)(U'█' - rune) * eighth : 0;
    add_box(path, 0, top, width, rune == U'▀' ? MIDDLE_Y : rune == U'▔' ? eighth : CELL_HEIGHT);
}

static void add_block(Text *path, int x, Rune rune)
{
    const double eighth = CELL_WIDTH / 8.0;
    if (rune <= U'▏')
        add_box(path, x, 0, x + (U'▐' - rune) * eighth, CELL_HEIGHT);
    else if (rune <= U'▕')
        add_box(path, x + (rune == U'▐' ? 4 : 7) * eighth, 0, x + CELL_WIDTH, CELL_HEIGHT);
    else
        add_quarters(path, x, rune);
}

static void add_dots(Text *path, int x, Rune rune)
{
    static const uint8_t columns[] = {0, 0, 0, 1, 1, 1, 0, 1};
    static const uint8_t rows[] = {0, 1, 2, 0, 1, 2, 3, 3};
    for (size_t bit = 0; bit < COUNT_OF(rows); bit++)
        if (rune >> bit & 1)
            text_add(path, "M%d %dm-1.5 0a1.5 1.5 0 0 0 3 0a1.5 1.5 0 0 0-3 0z",
                     x + 3 + 6 * columns[bit], 3 + 6 * rows[bit]);
}

static void add_cell(Text *path, int x, Rune rune)
{
    if (is_block(rune))
        add_block(path, x, rune);
    else if (is_braille(rune))
        add_dots(path, x, rune);
    else if (figure_of(rune))
        text_add(path, "M%d 0%s", x, figure_of(rune));
    else
        add_arms(path, x, arms_of(rune));
}

void add_shape(Text *svg, Rune rune, int count)
{
    const int width = count * CELL_WIDTH;
    const int half = arms_of(rune).left;
    text_add(svg, "<path d='");
    if (is_band(rune))
        add_band(svg, width, rune);
    else if (rune == U'─' || rune == U'━')
        add_box(svg, -overlap, MIDDLE_Y - half, width + overlap, MIDDLE_Y + half);
    else
        for (int x = 0; x < width; x += CELL_WIDTH)
            add_cell(svg, x, rune);
    text_add(svg, is_block(rune) ? "' shape-rendering='crispEdges'" : "'");
    if (is_shade(rune))
        text_add(svg, " fill-opacity='%g'", (rune - U'░' + 1) / 4.0);
    text_add(svg, "/>");
}
