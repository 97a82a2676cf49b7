/* The four phases, the round's way down the tree, and under it what the phase has to show. */
#include "ui/views/search/methods.h"

#include "base/language.h"
#include "search/marks.h"
#include "search/mcts/shown.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/grid.h"

enum { MARGIN = 7, LEVEL_ROWS = 2, LEAST_PITCH = 6, MOST_PITCH = 12 };

static void draw_phases(Area area, const Moment *moment)
{
    static const char *const names[] = {N_("1 select"), N_("2 expand"), N_("3 simulate"),
                                        N_("4 back up")};
    int x = 0;
    for (int i = 0; i < (int)COUNT_OF(names); i++) {
        const int width = text_width(area, _(names[i])) + 2;
        if (i > 0)
            x = draw_text(area, x, 0, " ▸ ", ink(ROLE_QUIET));
        draw_tag(area, x + width / 2, 0, _(names[i]),
                 moment->kind == SEARCH_SELECT + i ? solid(ROLE_FOCUS) : ink(ROLE_QUIET));
        x += width;
    }
}

/* Where the moves of a fork stand. */
typedef struct {
    int first, shown;
    int left, pitch;
} Spread;

static Spread spread_of(Area area, const Fork *fork)
{
    const Family *family = fork->family;
    const int width = area.width - MARGIN;
    int pitch = clamp_int(width / family->moves, LEAST_PITCH, MOST_PITCH);
    for (int move = 0; move < family->moves; move++)
        pitch = max_int(pitch, text_width(area, odds_label(family->children[move]).text) + 1);
    const int shown = clamp_int(width / pitch, 1, family->moves);
    return (Spread){clamp_int(fork->taken - shown / 2, 0, family->moves - shown), shown,
                    MARGIN + (width - shown * pitch) / 2 + pitch / 2, pitch};
}

static int column_of(Spread spread, int move)
{
    return spread.left + (move - spread.first) * spread.pitch;
}

static void draw_mover(Area level, const Moment *moment, const Fork *fork)
{
    const Winner winner = mcts_sampling(moment)->winner;
    const int half_wins = winner == (Winner)fork->mover ? 2 : winner == NOBODY;
    draw_text(level, 0, 0, ((const SearchInput *)moment->input)->names[fork->mover],
              ink(side_role(fork->mover)));
    if (moment->kind == SEARCH_BACK_UP)
        draw_text(level, 0, 1, label("+%s", odds_label((Odds){1, half_wins}).text).text,
                  ink(ROLE_FOCUS));
}

/* The moves hang on a rail from the column `stem`. Returns that of the move that is taken. */
static int draw_level(Area level, const Moment *moment, const Fork *fork, int stem, bool goes_on)
{
    const Spread spread = spread_of(level, fork);
    const int end = spread.first + spread.shown;
    const int taken = fork->taken == NO_MOVE ? stem : column_of(spread, fork->taken);
    const Point way[] = {{stem, -1}, {stem, 0}, {taken, 0}};
    draw_mover(level, moment, fork);
    draw_line(level, (Point){min_int(stem, spread.left), 0},
              (Point){max_int(stem, column_of(spread, end - 1)), 0}, pen(STROKE_LIGHT, ROLE_QUIET));
    draw_polyline(level, way, COUNT_OF(way),
                  fork->taken == NO_MOVE ? pen(STROKE_LIGHT, ROLE_QUIET)
                                         : pen(STROKE_HEAVY, ROLE_FOCUS));
    for (int move = spread.first; move < end; move++) {
        const Ink with = fork_ink(moment, fork, move);
        const Ink counts =
            move == fork->taken ? (with.is_solid ? with : ink(ROLE_STRONG)) : ink(ROLE_PLAIN);
        const int x = column_of(spread, move);
        draw_tag(level, x, 0, fork_move_name(moment, fork, move).text, with);
        if (fork_has_child(fork, move))
            draw_centred(level, x, 1, odds_label(fork->family->children[move]).text,
                         about(counts, with.subject));
    }
    if (fork->taken != NO_MOVE && goes_on) {
        const int width = text_width(level, odds_label(fork->family->children[fork->taken]).text);
        draw_text(level, taken - width / 2 + width, 1, "↓", ink(ROLE_FOCUS));
    }
    if (spread.first > 0)
        draw_text(level, MARGIN - 1, 0, "‹", ink(ROLE_QUIET));
    if (end < fork->family->moves)
        draw_text(level, level.width - 1, 0, "›", ink(ROLE_QUIET));
    return taken;
}

static void draw_reckoning(Area area, const Moment *moment)
{
    const Fork fork = mcts_last_fork(moment);
    const Spread spread = spread_of(area, &fork);
    for (Term term = TERM_MEAN; term < TERM_COUNT; term++) {
        draw_right(area, MARGIN - 1, (int)term, term_name(term), ink(ROLE_QUIET));
        for (int move = spread.first; move < spread.first + spread.shown; move++) {
            const Ink with = term != TERM_SUM     ? ink(ROLE_PLAIN)
                             : move == fork.taken ? solid(ROLE_SOURCE)
                                                  : ink(ROLE_STRONG);
            draw_tag(area, column_of(spread, move), (int)term,
                     term_label(moment, &fork, move, term).text,
                     about(with, fork_ink(moment, &fork, move).subject));
        }
    }
}

static void draw_playout(Area area, const Moment *moment, int stem)
{
    const Sampling *sampling = mcts_sampling(moment);
    const Ink with = about(ink(ROLE_PLAIN), PLAYOUT_SUBJECT);
    Text moves = text_new(area.canvas->scratch);
    mcts_add_moves(moment, sampling->inside, sampling->line.length, &moves);
    const Label outcome = mcts_outcome(moment->input, sampling->winner);
    const int room = area.width - MARGIN;
    const Label lines[] = {
        text_shortened(area, moves.length > 0 ? moves.chars : _("no moves left"), room), outcome};
    draw_text(area, stem, 0, "┆", ink(ROLE_QUIET));
    draw_text(area, 0, 1, _("random"), ink(ROLE_QUIET));
    for (int i = 0; i < (int)COUNT_OF(lines); i++) {
        const int half = text_width(area, lines[i].text) / 2;
        const Role role = moment->kind == SEARCH_SIMULATE ? ROLE_FOCUS : ROLE_SOURCE;
        draw_tag(area, clamp_int(stem, MARGIN + half, area.width - half - 1 - i), 1 + i,
                 lines[i].text, i == 0 ? with : about(solid(role), PLAYOUT_SUBJECT));
    }
}

/* The deepest levels that fit. */
static void draw_tree(Area area, const Moment *moment)
{
    const int levels = max_int(1, mcts_sampling(moment)->inside);
    const int room = max_int(1, (area.height - 1 - TERM_COUNT) / LEVEL_ROWS);
    const int first = max_int(mcts_first_depth(moment), levels - room);
    const bool is_airy =
        area.height >
        TERM_COUNT + (LEVEL_ROWS + 1) * min_int(MOST_FAMILIES, search_height(moment->input));
    const Fork top = mcts_fork(moment, first);
    const Area heading = cut_top(&area, 1);
    int stem = (MARGIN + area.width) / 2;
    if (first > 0)
        draw_text(heading, 0, 0, label(PLURAL("↑ %d level", "↑ %d levels", first), first).text,
                  ink(ROLE_QUIET));
    draw_tag(
        heading, stem, 0, label("N = %" PRId32, top.family->own.visits).text,
        about(moment->kind == SEARCH_BACK_UP ? solid(ROLE_FOCUS) : ink(ROLE_STRONG), top.subject));
    for (int depth = first; depth < levels; depth++) {
        const Fork fork = mcts_fork(moment, depth);
        draw_text(cut_top(&area, is_airy), stem, 0, "┃", ink(ROLE_FOCUS));
        stem = draw_level(cut_top(&area, LEVEL_ROWS), moment, &fork, stem,
                          depth + 1 < levels && !is_airy);
    }
    if (moment->kind == SEARCH_SELECT)
        draw_reckoning(area, moment);
    else if (mcts_is_played(moment))
        draw_playout(area, moment, stem);
}

/* Where the games went: a bar for each first move, in as many columns as it takes. */
static void draw_visits(Area area, const Moment *moment)
{
    enum { NAME_WIDTH = 6 };
    const Fork root = mcts_fork(moment, 0);
    const Family *family = root.family;
    const int most = family->children[root.taken].visits;
    draw_text(cut_top(&area, 1), 0, 0, _("wins/visits of each move; a bar shows the visits"),
              ink(ROLE_QUIET));
    const int spacing = area.height >= 2 * family->moves ? 2 : 1;
    const int rows = max_int(1, area.height / spacing);
    const int width = area.width / ((family->moves + rows - 1) / rows);
    const int odds_width = 2 * number_width(most) + 4;
    for (int move = 0; move < family->moves; move++) {
        const Area row =
            area_part(area, move / rows * width, move % rows * spacing + spacing - 1, width - 1, 1);
        const Odds odds = family->children[move];
        const Ink with = fork_ink(moment, &root, move);
        const int length =
            (max_int(0, row.width - NAME_WIDTH - odds_width) * odds.visits + most - 1) / most;
        draw_tag(row, NAME_WIDTH / 2 - 1, 0, fork_move_name(moment, &root, move).text, with);
        draw_right(row, NAME_WIDTH + odds_width - 1, 0, odds_label(odds).text,
                   about(ink(ROLE_PLAIN), with.subject));
        draw_run(row, NAME_WIDTH + odds_width, 0, length, U'▆',
                 about(ink(with.role), with.subject));
    }
}

static void draw_board(Area *area, const Moment *moment)
{
    const BoardPicture *board = mcts_board(moment, area->canvas->scratch);
    const GridScale scale =
        grid_scale(board, (Size){area->width / 3, min_int(area->height, board->rows + 1)});
    const Size size = grid_size(board, scale);
    grid_draw(area_inset(cut_right(area, size.width), 0, area->height > size.height + 1), board,
              scale, mcts_is_played(moment) ? PLAYOUT_SUBJECT : moment->subject);
    cut_right(area, 2);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind != SEARCH_DONE)
        draw_phases(cut_top(&area, 1), moment);
    draw_board(&area, moment);
    (moment->kind == SEARCH_DONE ? draw_visits : draw_tree)(area, moment);
}

static const LegendEntry legend[] = {
    {"2/3", {.role = ROLE_PLAIN}, "the mover's wins / visits n"},
    {"N", {.role = ROLE_STRONG}, "the visits of the parent"},
    {"2,3", {ROLE_FOCUS, .is_solid = true}, "selected, added or counted"},
    {"1.52", {ROLE_SOURCE, .is_solid = true}, "the reason for this step"},
    {"━━", {.role = ROLE_FOCUS}, "this round's way down"},
    {"2,3", {.role = ROLE_QUIET}, "no counts: not in the tree"},
    {"┆", {.role = ROLE_QUIET}, "the random game"},
    {0},
};

const View mcts_search_view = {.draw = draw, .legend = legend};
