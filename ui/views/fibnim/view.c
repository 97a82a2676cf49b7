/* The stones, grouped by the terms of their Fibonacci sum, and how far the limit reaches. */
#include "ui/views/view.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/views/fibnim/picture.h"

#include "ui/widgets/tree.h"

static bool shows_limit(const Moment *moment)
{
    return moment->kind == FIBNIM_START || moment->kind >= FIBNIM_WEIGH;
}

/* Every stone has its own place, and moves take from the right. */
static void draw_row(Area area, const Moment *moment, int pitch, Size stone)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const int stones = (int)state->heap.stones;
    const int left = (area.width - ((int)input->opening.stones - 1) * pitch - stone.width) / 2;
    const int below = 2 + stone.height;
    const int staying = stones - (int)fibnim_being_taken(moment);
    int next = 0;
    for (int i = 0; i < fibnim_group_count(state); i++) {
        const Group group = fibnim_group(moment, i);
        const Ink hollow = about(ink(group.ink.role), group.ink.subject);
        const int start = left + next * pitch;
        for (int64_t j = 0; j < group.size; j++, next++)
            draw_stone(area_part(area, left + next * pitch, 2, stone.width, stone.height),
                       next >= staying,
                       next >= staying ? about(ink(ROLE_FOCUS), hollow.subject) : hollow);
        const int end = left + (next - 1) * pitch + stone.width - 1;
        if (!group.is_term)
            continue;
        draw_bracket(area, start, end, below, BRACKET_UNDER, hollow);
        draw_tag(area, (start + end + 1) / 2, below + 1, label_number(group.size).text, group.ink);
    }
    for (; next < input->opening.stones; next++)
        draw_rune(area, left + next * pitch + stone.width / 2, below - 1, U'·', ink(ROLE_QUIET));
    if (!shows_limit(moment))
        return;

    const Heap limited = fibnim_limited_heap(moment);
    const int start = left + (int)(limited.stones - fibnim_reach(limited)) * pitch;
    const int end = left + ((int)limited.stones - 1) * pitch + stone.width - 1;
    fibnim_draw_reach(area, moment, start, end);
}

/* Stone by stone while they fit; beyond that a bar, whose length goes with the term's rank. */
static void draw_heap(Area row, const Moment *moment, Group group, int64_t leaving)
{
    const FibnimInput *input = moment->input;
    const int countable = row.width / 2;
    const int least = fibonacci_rank(max_int(1, countable));
    int length = (int)min_int64(group.size, countable);
    if (group.size > countable)
        length += 2 + (row.width - countable - 2) * (fibonacci_rank(group.size) - least) /
                          max_int(1, fibonacci_rank(input->opening.stones) - least);
    const Ink hollow = about(ink(group.ink.role), group.ink.subject);
    const int gone = leaving == group.size ? length : (int)leaving;
    draw_run(row, 0, 0, length - gone, U'●', hollow);
    draw_run(row, length - gone, 0, gone, U'○', about(ink(ROLE_FOCUS), group.ink.subject));
    if (group.size > countable)
        draw_text(row, countable / 2, 0, " … ", hollow);
}

/* A pile too large for one row gets a row for each term, and the window follows the smallest. */
static void draw_terms(Area area, const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const int end = number_width(input->opening.stones) + 3;
    const Area heading = cut_top(&area, 1);
    const Area reach = cut_bottom(&area, 1);
    draw_right(heading, end, 0, label_number(state->heap.stones).text,
               about(ink(ROLE_STRONG), FIBNIM_PILE_SUBJECT));
    draw_text(heading, end + 2, 0,
              moment->kind == FIBNIM_DONE ? _("stones at the start")
                                          : _("stones, as a sum of Fibonacci numbers"),
              ink(ROLE_QUIET));
    if (shows_limit(moment))
        fibnim_draw_limit(reach, end + 2, moment);

    const int count = fibnim_group_count(state);
    const int page = max_int(1, area.height / 3);
    const int hidden = max_int(0, (count - area.height + page - 1) / page * page);
    const int first =
        (int)camera_pan(area, AXIS_Y, (Reel){hidden + area.height, area.height}, hidden);
    if (first > 0)
        draw_right(heading, heading.width, 0,
                   label(PLURAL("↑ %d larger term", "↑ %d larger terms", first), first).text,
                   ink(ROLE_ACCENT));
    for (int i = first; i < count && i < first + area.height; i++) {
        const Group group = fibnim_group(moment, i);
        const Label number = label_number(group.size);
        const int width = text_width(area, number.text);
        const int y = i - first;
        draw_text(area, 0, y, !group.is_term ? "?" : i == 0 ? "=" : "+", ink(ROLE_QUIET));
        draw_tag(area, end - width + width / 2, y, number.text, group.ink);
        draw_heap(area_part(area, end + 2, y, area.width - end - 2, 1), moment, group,
                  i == count - 1 ? fibnim_being_taken(moment) : 0);
    }
}

static void draw_pile(Area area, const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const int pitch = (int)min_int64(area.width / input->opening.stones, MOST_PITCH);
    if (pitch < 2) {
        fibnim_draw_ruler(cut_top(&area, 1), moment);
        fibnim_draw_history(cut_bottom(&area, 1), moment);
        cut_top(&area, 1);
        draw_terms(area, moment);
        return;
    }
    const int height = clamp_int((pitch - 1) / 2, 1, area.height - 12);
    const Size stone = {pitch > 2 ? 2 * height : 1, height};
    area = area_centred(area, (Size){area.width, height + 19});
    fibnim_draw_ruler(cut_top(&area, 1), moment);
    fibnim_draw_history(cut_bottom(&area, 1), moment);
    cut_bottom(&area, area.height >= 14 ? 2 : 0);
    draw_row(cut_bottom(&area, height + ROWS_AROUND_STONES), moment, pitch, stone);
    cut_top(&area, 1);
    cut_bottom(&area, area.height > 7);
    fibnim_draw_sum(area, moment);
}

static void draw_tree(Area area, const Moment *moment)
{
    const Tree tree = fibnim_tree(moment, area.canvas->scratch);
    tree_draw(area, &tree);
    /* The tree leans to the left, which leaves this corner free. */
    static const char *const key[] = {N_("3/2: 3 stones, limit 2"), N_("−1: a move takes 1"),
                                      N_("W: the player to move wins"),
                                      N_("L: the player to move loses")};
    const int x = area.width - WIDEST(_(key[0]), _(key[1]), _(key[2]), _(key[3]));
    for (int i = 0, y = area.height - (int)COUNT_OF(key); i < (int)COUNT_OF(key); i++, y++)
        if (area_is_blank(area, x - 1, y, area.width - x + 1))
            draw_text(area, x, y, _(key[i]), ink(ROLE_QUIET));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind == FIBNIM_PLAY) {
        fibnim_draw_game(area, moment);
    } else if (((const FibnimInput *)moment->input)->node_count == 0) {
        draw_pile(area, moment);
    } else {
        draw_pile(cut_left(&area, max_int(18, area.width * 2 / 7)), moment);
        cut_left(&area, 2);
        draw_tree(area, moment);
    }
}

static const LegendEntry legend[] = {
    {"● ██", {.role = ROLE_STRONG}, N_("a stone")},
    {"○ ▒▒", {.role = ROLE_FOCUS}, N_("a stone being taken")},
    {"╰──╯", {.role = ROLE_STRONG}, N_("a term of the sum")},
    {"╭──╮", {.role = ROLE_FIRST}, N_("what the limit allows")},
    {"13", {ROLE_SOURCE, .is_solid = true}, N_("a Fibonacci number in the sum")},
    {"● … ●", {.role = ROLE_STRONG}, N_("too many stones to draw")},
    {"4/2", {.role = ROLE_PLAIN}, N_("4 stones, and a limit of 2")},
    {"W", {.role = ROLE_GOOD}, N_("the player to move wins")},
    {"L", {ROLE_BAD, .is_solid = true}, N_("the player to move loses")},
    {"−2", {.role = ROLE_QUIET}, N_("a move that takes 2 stones")},
    {0},
};

const View fibnim_view = {NULL, draw, .legend = legend};
