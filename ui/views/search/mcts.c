/* The four phases, the round's path down the tree, and under it what the phase has to show. */
#include "ui/views/search/methods.h"

#include "base/language.h"
#include "search/marks.h"
#include "search/mcts/shown.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/position.h"
#include "ui/views/view.h"

enum { LEAST_PITCH = 6, MOST_PITCH = 14, CAPTION_WIDTH = 12 };
enum { LEVEL_ROWS = 3, LEVELS_WITH_CARDS = 4 }; /* a level has a rail, names and counts */

static int margin(void)
{
    return 1 + WIDEST(_("wins/games"), _("at random"), _("result"));
}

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
    const int width = area.width - margin();
    int pitch = clamp_int(width / family->moves, LEAST_PITCH, MOST_PITCH);
    for (int move = 0; move < family->moves; move++)
        pitch = max_int(pitch, text_width(area, odds_label(family->children[move]).text) + 1);
    const int shown = clamp_int(width / pitch, 1, family->moves);
    return (Spread){clamp_int(fork->taken - shown / 2, 0, family->moves - shown), shown,
                    margin() + (width - shown * pitch) / 2 + pitch / 2, pitch};
}

static int column_of(Spread spread, int move)
{
    return spread.left + (move - spread.first) * spread.pitch;
}

static void draw_card(Area level, const Moment *moment, const Fork *fork, int move, int x,
                      PositionScale card)
{
    const SearchInput *input = moment->input;
    AnyPosition next;
    input->rules->play(input->game, &fork->position, move, &next);
    position_draw(area_part(level, x - card.size.width / 2, 2, card.size.width, card.size.height),
                  input->rules->depict(input->game, &next, level.canvas->scratch), card,
                  fork_ink(moment, fork, move).subject);
}

/* From the column `stem`. The top level's rail comes from the margin, where the root stands. */
static void draw_branch(Area level, int stem, int x, bool is_top, Pen with)
{
    const Point way[] = {{stem, -1}, {stem, 0}, {x, 0}, {x, 1}};
    draw_polyline(level, way + is_top, COUNT_OF(way) - is_top, with);
}

static void draw_rail(Area level, const Fork *fork, int stem, bool is_top)
{
    const Spread spread = spread_of(level, fork);
    for (int move = spread.first; move < spread.first + spread.shown; move++)
        draw_branch(level, stem, column_of(spread, move), is_top, pen(STROKE_LIGHT, ROLE_QUIET));
    if (fork->taken != NO_MOVE)
        draw_branch(level, stem, column_of(spread, fork->taken), is_top,
                    pen(STROKE_HEAVY, ROLE_FOCUS));
}

/* Returns the column of the move that is taken. `card` has no size if boards are left out. */
static int draw_level(Area level, const Moment *moment, const Fork *fork, PositionScale card)
{
    const Spread spread = spread_of(level, fork);
    const int end = spread.first + spread.shown;
    const int counts_y = level.height - 1;
    const char *mover = player_name(moment->input, fork->mover);
    const Label plays = label(_("%s plays"), mover);
    draw_text(level, 0, 1, text_width(level, plays.text) < margin() ? plays.text : mover,
              ink(side_role(fork->mover)));
    draw_text(level, 0, counts_y, _("wins/games"), ink(ROLE_QUIET));
    for (int move = spread.first; move < end; move++) {
        const Ink with = fork_ink(moment, fork, move);
        const Ink counts =
            move == fork->taken ? (with.is_solid ? with : ink(ROLE_STRONG)) : ink(ROLE_PLAIN);
        const int x = column_of(spread, move);
        area_clear(area_part(level, x, 1, 1, 1));
        draw_tag(level, x, 1, fork_move_name(moment, fork, move).text, with);
        if (!fork_has_child(fork, move))
            continue;
        if (card.size.height > 0)
            draw_card(level, moment, fork, move, x, card);
        draw_centred(level, x, counts_y, odds_label(fork->family->children[move]).text,
                     about(counts, with.subject));
    }
    if (spread.first > 0)
        draw_text(level, margin() - 1, 1, "‹", ink(ROLE_QUIET));
    if (end < fork->family->moves)
        draw_text(level, level.width - 1, 1, "›", ink(ROLE_QUIET));
    return column_of(spread, max_int(0, fork->taken));
}

static void draw_reckoning(Area area, const Moment *moment)
{
    const Fork fork = mcts_last_fork(moment);
    const Spread spread = spread_of(area, &fork);
    for (Term term = TERM_MEAN; term < TERM_COUNT; term++) {
        draw_text(area, 0, (int)term, term_name(term), ink(ROLE_QUIET));
        for (int move = spread.first; move < spread.first + spread.shown; move++) {
            const Ink with = term != TERM_SUM     ? ink(ROLE_PLAIN)
                             : move == fork.taken ? solid(ROLE_SOURCE)
                                                  : ink(ROLE_STRONG);
            draw_tag(area, column_of(spread, move), (int)term,
                     term_label(moment, &fork, move, term).text,
                     about(with, fork_ink(moment, &fork, move).subject));
        }
    }
    cut_top(&area, TERM_COUNT);
    draw_paragraph(area, _("Few games give a large bonus. A draw counts as half a win."),
                   ink(ROLE_QUIET));
}

static void draw_playout(Area area, const Moment *moment, int stem)
{
    const Sampling *sampling = mcts_sampling(moment);
    const Ink with = about(ink(ROLE_PLAIN), PLAYOUT_SUBJECT);
    Text moves = text_new(area.canvas->scratch);
    mcts_add_moves(moment, sampling->inside, sampling->line.length, &moves);
    const Label outcome = mcts_outcome(moment->input, sampling->winner);
    const int room = area.width - margin();
    const Label lines[] = {
        text_shortened(area, moves.length > 0 ? moves.chars : _("no moves left"), room), outcome};
    draw_text(area, stem, 0, "┆", ink(ROLE_QUIET));
    draw_text(area, 0, 1, _("at random"), ink(ROLE_QUIET));
    draw_text(area, 0, 2, _("result"), ink(ROLE_QUIET));
    for (int i = 0; i < (int)COUNT_OF(lines); i++) {
        const int half = text_width(area, lines[i].text) / 2;
        const Role role = moment->kind == SEARCH_SIMULATE ? ROLE_FOCUS : ROLE_SOURCE;
        draw_tag(area, clamp_int(stem, margin() + half, area.width - half - 1 - i), 1 + i,
                 lines[i].text, i == 0 ? with : about(solid(role), PLAYOUT_SUBJECT));
    }
}

/* On a large terminal every node is a board. */
static PositionScale card_scale(Area area, const Moment *moment)
{
    const BoardPicture *board = mcts_board(moment, area.canvas->scratch);

    const Size room = {
        min_int(MOST_PITCH, (area.width - margin()) / mcts_fork(moment, 0).family->moves) - 2,
        (area.height - TERM_COUNT) / LEVELS_WITH_CARDS - LEVEL_ROWS};
    const PositionScale card = position_card_scale(area, board, room);
    return card.size.width <= room.width && card.size.height <= room.height ? card
                                                                            : (PositionScale){0};
}

/* Returns the column after it. */
static int draw_root(Area area, const Moment *moment, const Fork *top)
{
    const int32_t games = top->family->own.visits;
    const Label words =
        top->depth > 0 ? label(PLURAL("↑ %d level", "↑ %d levels", top->depth), top->depth)
                       : label(PLURAL("%s game", "%s games", games), label_grouped(games).text);
    const Ink with = top->depth > 0                   ? ink(ROLE_QUIET)
                     : moment->kind == SEARCH_BACK_UP ? solid(ROLE_FOCUS)
                                                      : ink(ROLE_STRONG);
    return draw_text(area, 0, 0, words.text, about(with, top->subject));
}

/* The deepest levels that fit. */
static void draw_tree(Area area, const Moment *moment)
{
    const PositionScale card = card_scale(area, moment);
    const int rows = LEVEL_ROWS + card.size.height;
    const int levels = max_int(1, mcts_sampling(moment)->inside);
    const int room = max_int(1, (area.height - TERM_COUNT) / rows);
    const int first = max_int(mcts_first_depth(moment), levels - room);
    const Fork top = mcts_fork(moment, first);
    int stem = draw_root(area, moment, &top) + 1;
    for (int depth = first; depth < levels; depth++) {
        const Fork fork = mcts_fork(moment, depth);
        const Area level = cut_top(&area, rows);
        draw_rail(level, &fork, stem, depth == first);
        stem = draw_level(level, moment, &fork, card);
    }
    if (moment->kind == SEARCH_SELECT)
        draw_reckoning(area, moment);
    else if (mcts_is_played(moment))
        draw_playout(area, moment, stem);
}

/* Where the games went: a bar for each first move, in as many columns as it takes. */
static void draw_visits(Area area, const Moment *moment)
{
    enum { NAME_WIDTH = 6, THICKEST_BAR = 3 };
    const Fork root = mcts_fork(moment, 0);
    const Family *family = root.family;
    const int most = family->children[root.taken].visits;
    draw_text(cut_top(&area, 1), 0, 0, _("each first move, wins/games, and a bar for its games"),
              ink(ROLE_QUIET));
    const int spacing = clamp_int(area.height / family->moves, 1, THICKEST_BAR + 1);
    const int rows = max_int(1, area.height / spacing);
    const int width = area.width / ((family->moves + rows - 1) / rows);
    const int odds_width = 2 * number_width(most) + 4;
    for (int move = 0; move < family->moves; move++) {
        const Area row = area_part(area, move / rows * width, move % rows * spacing + (spacing > 1),
                                   width - 1, max_int(1, spacing - 1));
        const Odds odds = family->children[move];
        const Ink with = fork_ink(moment, &root, move);
        const int length =
            (max_int(0, row.width - NAME_WIDTH - odds_width) * odds.visits + most - 1) / most;
        draw_tag(row, NAME_WIDTH / 2 - 1, 0, fork_move_name(moment, &root, move).text, with);
        draw_right(row, NAME_WIDTH + odds_width - 1, 0, odds_label(odds).text,
                   about(ink(ROLE_PLAIN), with.subject));
        area_fill(area_part(row, NAME_WIDTH + odds_width, 0, length, row.height),
                  spacing > 1 ? U'█' : U'▆', about(ink(with.role), with.subject));
    }
}

/* The start, and under it where the round has come to; without room for both, only that. */
static void draw_boards(Area *area, const Moment *moment)
{
    const SearchInput *input = moment->input;
    const BoardPicture *start =
        input->rules->depict(input->game, input->start, area->canvas->scratch);
    const Size named = grid_size(start, GRID_NAMED);
    const bool has_both = area->height >= 2 * (named.height + 1);
    const Size room = {area->width / 3, area->height / (1 + has_both) - 1};
    const PositionScale scale = position_scale(*area, start, room);
    Area column = cut_right(area, max_int(scale.size.width, CAPTION_WIDTH));
    cut_right(area, 2);
    if (has_both || moment->kind == SEARCH_START)
        position_draw_captioned(
            cut_top(&column, min_int(scale.size.height + 2, column.height / (1 + has_both))),
            _("the start"), start, scale, NO_SUBJECT);
    if (moment->kind != SEARCH_START)
        position_draw_captioned(column,
                                mcts_is_played(moment)        ? _("game's end")
                                : moment->kind == SEARCH_DONE ? _("the choice")
                                                              : _("so far"),
                                mcts_board(moment, area->canvas->scratch), scale,
                                mcts_is_played(moment) ? PLAYOUT_SUBJECT : moment->subject);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind != SEARCH_DONE)
        draw_phases(cut_top(&area, 1), moment);
    draw_boards(&area, moment);
    (moment->kind == SEARCH_DONE ? draw_visits : draw_tree)(area, moment);
}

static const LegendEntry legend[] = {
    {"2/3", {.role = ROLE_PLAIN}, N_("that player won 2 of 3 games")},
    {"2,3", {ROLE_FOCUS, .is_solid = true}, N_("selected, added or counted")},
    {"1.52", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"━━", {.role = ROLE_FOCUS}, N_("the path of this round")},
    {"2,3", {.role = ROLE_QUIET}, N_("no counts: not in the tree")},
    {"┆", {.role = ROLE_QUIET}, N_("the random game")},
    {0},
};

const View mcts_search_view = {.draw = draw, .legend = legend};
