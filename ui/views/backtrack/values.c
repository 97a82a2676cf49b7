/*
 * The values left to each variable. Every value keeps its place, so that one sees them fall away.
 */
#include "ui/views/backtrack/panels.h"

#include "base/language.h"
#include "ui/canvas/writing.h"

void backtrack_draw_value(Area area, int x, int y, const Situation *now, Choice choice)
{
    const Fate fate = choice_fate(now, choice);
    Ink with = choice_ink(now, choice, fate);
    Label text = value_name(choice.value);
    if (fate == FATE_JUST_STRUCK)
        text = (Label){"×"};
    else if (fate == FATE_STRUCK_OUT)
        text = (Label){"·"};
    else if (fate == FATE_TAKEN_BACK)
        text = (Label){"↑"};
    else if (with.role == ROLE_QUIET)
        with.role = ROLE_PLAIN;
    draw_text(area, x, y, text.text, with);
}

/* The lower, the more it needs to be seen: what is at work, what changes, then the nearly stuck. */
static int urgency(const Situation *now, int variable)
{
    if (variable == variable_at_work(now))
        return 0;
    if (!is_open(&now->shown, variable))
        return PUZZLE_MAX_VALUES;
    const int left = puzzle_count_left(now->puzzle, &now->shown, variable);
    return has_just_lost(now, variable) ? 1 + min_int(left, 1) : 2 + left;
}

/* As many as there is room for, of those that are not given. */
static void choose_variables(const Situation *now, int room, bool *is_listed)
{
    const Puzzle *puzzle = now->puzzle;
    int urgencies[PUZZLE_MAX_VARIABLES];
    for (int variable = 0; variable < puzzle->variables; variable++)
        urgencies[variable] = is_open(&puzzle->given, variable) ? urgency(now, variable) : -1;
    for (int wanted = 0; wanted <= PUZZLE_MAX_VALUES; wanted++)
        for (int variable = 0; variable < puzzle->variables; variable++)
            if (urgencies[variable] == wanted && room-- > 0)
                is_listed[variable] = true;
}

static void draw_entry(Area line, int name_width, int pitch, const Situation *now, int variable)
{
    const bool is_set = !is_open(&now->shown, variable);
    const Label name = text_shortened(line, variable_name(now->puzzle, variable).text, name_width);
    draw_right(line, name_width, 0, name.text,
               about(heading_ink(now, variable), variable_look(now, variable).ink.subject));
    for (Choice choice = {variable, 0}; choice.value < now->puzzle->values; choice.value++)
        if (!is_set || choice_fate(now, choice) == FATE_STANDS)
            backtrack_draw_value(line, name_width + 1 + choice.value * pitch, 0, now, choice);
}

void backtrack_draw_values(Area *rest, int most_width, const Situation *now)
{
    const Puzzle *puzzle = now->puzzle;
    const int count = puzzle_depth(puzzle);
    const int name_width = min_int(widest_variable_name(puzzle), WIDEST_PANEL_NAME);
    const int pitch = puzzle->values <= 4 ? 2 : 1;
    const int width = name_width + 2 + (puzzle->values - 1) * pitch + PANEL_GAP;
    if (count == 0 || rest->height < 2 || rest->width < width)
        return;
    const char *title = puzzle_sentence(puzzle, CAPTION_VALUES_LEFT);
    const int most_rows = rest->height - 1;
    const int columns =
        min_int((count + most_rows - 1) / most_rows, max_int(1, (most_width + 1) / width));
    const bool is_cut = most_rows * columns < count;
    const int rows = is_cut ? max_int(1, most_rows - 1) : (count + columns - 1) / columns;
    Area area = cut_left(rest, max_int(columns * width, text_width(*rest, title) + 1));
    area = area_centred(area, (Size){area.width, 1 + rows + is_cut});

    draw_text(cut_top(&area, 1), 0, 0, title, ink(ROLE_PLAIN));
    if (is_cut)
        draw_fitted(area, 0, rows, label(_("and %d more"), count - rows * columns).text,
                    ink(ROLE_QUIET));
    bool is_listed[PUZZLE_MAX_VARIABLES] = {0};
    choose_variables(now, rows * columns, is_listed);
    int place = 0;
    for (int variable = 0; variable < puzzle->variables; variable++) {
        if (is_listed[variable])
            draw_entry(area_part(area, place / rows * width, place % rows, width, 1), name_width,
                       pitch, now, variable);
        place += is_listed[variable];
    }
}
