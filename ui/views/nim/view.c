/* First the Grundy values, if the game needs them; then the heaps in binary. */
#include "ui/views/view.h"

#include "lessons/nim/picture.h"
#include "ui/views/nim/picture.h"

enum { ROWS_BESIDES_HEAPS = 4 + NIM_STRIP_ROWS + 1 };

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const NimInput *game = moment->input;
    if (nim_is_filling(moment)) {
        nim_draw_filling(area, moment);
        return;
    }
    if (((const Nim *)moment->frame)->filled > 0 && area.height >= game->count + ROWS_BESIDES_HEAPS)
        nim_draw_strip(cut_top(&area, NIM_STRIP_ROWS + 1), moment);
    nim_draw_heaps(area, moment);
}

static const LegendEntry legend[] = {
    {"● ██", {.role = ROLE_PLAIN}, N_("a stone")},
    {"○ ▒▒", {.role = ROLE_FOCUS}, N_("a stone just taken")},
    {"×", {ROLE_FOCUS, .is_solid = true}, N_("a stone that you would take")},
    {"1", {ROLE_FOCUS, .is_solid = true}, N_("what this step writes")},
    {"1", {ROLE_SOURCE, .is_solid = true}, N_("what that comes from")},
    {"✗", {.role = ROLE_BAD}, N_("a value the heap cannot get")},
    {"−1", {.role = ROLE_SOURCE}, N_("a move that takes 1 stone")},
    {0},
};

const View nim_view = {NULL, draw, .legend = legend};
