/* A game's positions, turning green and red from the dead ends back. */
#include "ui/views/view.h"
#include "lessons/winlose/picture.h"
#include "ui/canvas/writing.h"
#include "ui/views/winlose/line.h"
#include "ui/widgets/graph.h"

/* In a graph that scrolls, the ends of the current moves may be far off the screen. */
static void list_options(Area row, const Moment *moment)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[state->at];
    const Label caption = label(options.count > 0 ? _("moves from %s:") : _("no move from %s"),
                                winlose_name(input, state->at));
    int x = draw_text(row, 0, 0, caption.text, ink(ROLE_QUIET)) + 2;
    for (size_t i = 0; i < options.count; i++) {
        const Label name = winlose_position_label(moment, options.to[i]);
        const Label more = label(_("+ %zu more"), options.count - i);
        const int width = text_width(row, name.text);
        if (x + width + 3 + text_width(row, more.text) > row.width) {
            draw_text(row, x, 0, more.text, ink(ROLE_QUIET));
            break;
        }
        draw_tag(row, x + width / 2, 0, name.text, winlose_ink(moment, options.to[i]));
        x += width + 3;
    }
}

static void draw_key(Area row)
{
    const char *wins = _("the player to move wins");
    const char *loses = _("the player to move loses");
    row = area_centred(row, (Size){text_width(row, wins) + text_width(row, loses) + 11, 1});
    draw_tag(row, 1, 0, "W", ink(ROLE_GOOD));
    const int x = draw_text(row, 3, 0, wins, ink(ROLE_QUIET));
    draw_tag(row, x + 5, 0, "L", solid(ROLE_BAD));
    draw_text(row, x + 8, 0, loses, ink(ROLE_QUIET));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const WinloseInput *input = moment->input;
    const Area key = cut_bottom(&area, 1);
    if (!moment->hides_solution)
        draw_key(key);
    if (winlose_is_pile(input)) {
        winlose_draw_line(area, moment);
        return;
    }
    int widest = 0;
    for (Vertex position = 0; position < input->graph.vertices.count; position++)
        widest = max_int(widest, text_width(area, winlose_name(input, position)));
    const GraphPicture picture = winlose_graph(moment, layout, widest + 2);
    const Size least = graph_least_size(&picture);
    if (least.width > area.width || least.height > area.height)
        list_options(cut_bottom(&area, 1), moment);
    graph_draw(area, &picture);
}

static const LegendEntry legend[] = {
    {"W", {.role = ROLE_GOOD}, N_("the player to move wins")},
    {"L", {ROLE_BAD, .is_solid = true}, N_("the player to move loses")},
    {"?", {.role = ROLE_PLAIN}, N_("not marked yet")},
    {"●", {ROLE_FIRST, .is_solid = true}, N_("where your game is now")},
    {"W", {ROLE_FOCUS, .is_solid = true}, N_("the position of this step")},
    {"L", {ROLE_SOURCE, .is_solid = true}, N_("the reason for its letter")},
    {"━━▶", {.role = ROLE_SOURCE}, N_("a move that gives that reason")},
    {"−3", {.role = ROLE_GOOD}, N_("the move that takes 3 stones")},
    {N_("P1"), {.role = ROLE_FIRST}, N_("a move of Player 1")},
    {N_("P2"), {.role = ROLE_SECOND}, N_("a move of Player 2")},
    {0},
};

const View winlose_view = {winlose_lay_out, draw, .legend = legend};
