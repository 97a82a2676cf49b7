#include "tests/support/test.h"
#include "ui/canvas/writing.h"
#include "ui/print/cells.h"

static Canvas *row_of(const char *text, Ink with)
{
    Canvas *canvas = canvas_new(&test_arena, (Size){20, 1}, false);
    draw_text(canvas_area(canvas), 0, 0, text, with);
    return canvas;
}

/* Each piece as "column+width text|". */
static const char *cut(const char *text, Ink with)
{
    const Pieces row = pieces_of_row(row_of(text, with), 0, THEME_LIGHT);
    Text list = text_new(&test_arena);
    for (size_t i = 0; i < row.count; i++)
        text_add(&list, "%d+%d %s|", row.items[i].x, row.items[i].width, row.items[i].text);
    return list.chars;
}

static const char *svg_of(const char *text, Ink with, Theme theme)
{
    Text svg = text_new(&test_arena);
    canvas_to_svg(row_of(text, with), theme, "", "", &svg);
    return svg.chars;
}

TEST(pieces_keep_to_their_cells)
{
    ck_assert_str_eq(cut(" a b  ───╮", ink(ROLE_PLAIN)), "1+3 a b|6+3 ─|9+1 ╮|");
    ck_assert_str_eq(cut("a東京e\u0301z", ink(ROLE_PLAIN)),
                     "0+1 a|1+2 東|3+2 京|5+1 e\u0301|6+1 z|");
    ck_assert_str_eq(cut(" a ", solid(ROLE_FOCUS)), "0+3  a |");
}

TEST(right_to_left_names_keep_their_places_and_a_title_its_order)
{
    const char *word = "\u05D0\u05D1";
    const char *two = format("%s %s", word, word);
    ck_assert_str_eq(cut(two, ink(ROLE_PLAIN)), format("0+2 %s|3+2 %s|", word, word));
    ck_assert_str_eq(cut(two, ink(ROLE_STRONG)), format("0+5 %s|", two));
    assert_contains(svg_of(word, ink(ROLE_PLAIN), THEME_LIGHT), "textLength='24'");
}

TEST(lines_blocks_and_dots_need_no_font)
{
    const char *drawn = "─━│┃╭╮╯╰├┤┬┴┼┝┿╂╽╼╌╎┄┆═╱╲█▀▄▌▐▚▟▁▇▏▕░▓⠁⣿";
    while (*drawn)
        ck_assert(has_shape(utf8_next(&drawn)));
    assert_lacks(svg_of("╭─┰█▞⣿", ink(ROLE_PLAIN), THEME_LIGHT), "<text");
    assert_contains(svg_of("███", ink(ROLE_PLAIN), THEME_LIGHT), "d='M0 0H36V24H0z'");
    assert_contains(svg_of("▗", ink(ROLE_PLAIN), THEME_LIGHT), "d='M6 12H12V24H6z'");
}

TEST(an_svg_has_the_colours_of_its_theme)
{
    assert_contains(svg_of("x", ink(ROLE_FOCUS), THEME_AUTO), "fill='#ffffff'");
    assert_contains(svg_of("x", ink(ROLE_FOCUS), THEME_AUTO), "fill='#d75f00'");
    assert_contains(svg_of("x", ink(ROLE_FOCUS), THEME_DARK), "fill='#ffd700'");
    assert_contains(svg_of("x", solid(ROLE_FOCUS), THEME_MONO), "height='24' fill='#1a1a1a'");
}

TEST(escaping_leaves_nothing_that_xml_obeys_or_forbids)
{
    Text markup = text_new(&test_arena);
    add_escaped(&markup, "<&]]>\001\357\277\276\377é");
    ck_assert_str_eq(markup.chars, "&lt;&amp;]]&gt;\uFFFD\uFFFD\uFFFDé");
}
