/*
 * Three lanes: the way to the search's position; under it the earlier way there, or else the
 * position's moves; and the table.
 */
#include <string.h>

#include "ui/views/search/methods.h"

#include "base/language.h"
#include "search/lines/lines.h"
#include "search/marks.h"
#include "search/table/shown.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/position.h"
#include "ui/views/view.h"

enum { EDGE_WIDTH = 5, VALUE_WIDTH = 9, LEAST_TABLE_ROWS = 3 };
enum { FEWEST_LARGE_CARDS = 4, ROWS_FOR_TABLE = 10 }; /* what large boards must leave room for */

static int longest_word(const char *text)
{
    int longest = 0;
    while (*(text += strspn(text, " "))) {
        const size_t length = strcspn(text, " ");
        longest = max_int(longest, text_columns(label("%.*s", (int)length, text).text));
        text += length;
    }
    return longest;
}

/* The names of the lanes wrap. */
static int margin(void)
{
    return 1 + max_int(max_int(text_columns(_("value")), longest_word(_("the table"))),
                       max_int(longest_word(_("current path")), longest_word(_("earlier path"))));
}

static int note_width(void)
{
    return 4 + WIDEST(_("same position"), _("only a bound"), _("in the table"));
}

/* A position is drawn as a card: a value, and under it a board or, without room, a name. */
typedef struct {
    const Moment *moment;
    PositionScale scale;
    bool has_boards;
    int first; /* the depth that the ways are drawn from */
} Cards;

static BoardPicture *board_of(Area area, const Moment *moment, const SearchNode *node)
{
    const SearchInput *input = moment->input;
    return input->rules->depict(input->game, &node->position, area.canvas->scratch);
}

static int card_height(const Cards *cards)
{
    return 1 + (cards->has_boards ? cards->scale.size.height : 1);
}

static int card_width(const Cards *cards)
{
    return cards->has_boards ? max_int(cards->scale.size.width, 5) : 5;
}

/* Of cards side by side. */
static int card_pitch(const Cards *cards)
{
    return max_int(card_width(cards) + 3, VALUE_WIDTH);
}

static int way_pitch(const Cards *cards)
{
    return card_width(cards) + EDGE_WIDTH;
}

static int way_column(const Cards *cards, int depth)
{
    return margin() + 1 + card_width(cards) / 2 + (depth - cards->first) * way_pitch(cards);
}

static int edge_row(const Cards *cards)
{
    return 1 + (card_height(cards) - 1) / 2;
}

static void draw_lane_name(Area lane, const Cards *cards, const char *name, Role role)
{
    Area place = area_part(lane, 0, 0, margin() - 1, card_height(cards));
    cut_top(&place, clamp_int(place.height - paragraph_height(place, name), 0, edge_row(cards)));
    draw_paragraph(place, name, ink(role));
}

static void draw_body(Area lane, const Cards *cards, int x, const SearchNode *node, Label name,
                      Ink with)
{
    if (!cards->has_boards) {
        draw_centred(lane, x, 1, name.text, about(ink(with.role), with.subject));
        return;
    }
    BoardPicture *board = board_of(lane, cards->moment, node);
    for (int i = 0; i < board->rows * board->columns && with.role == ROLE_PRUNED; i++)
        board->squares[i].ink = ink(ROLE_PRUNED);
    position_draw(area_part(lane, x - cards->scale.size.width / 2, 1, cards->scale.size.width,
                            cards->scale.size.height),
                  board, cards->scale, with.subject);
}

/* The edge into the node from the one to its left, with the move's name. */
static void draw_edge(Area lane, const Cards *cards, const SearchNode *parent, int move, Pen with)
{
    const int x = way_column(cards, parent->depth) + (card_width(cards) + 1) / 2;
    const int y = edge_row(cards);
    draw_run(lane, x + 1, y, EDGE_WIDTH - 3, with.stroke == STROKE_HEAVY ? U'━' : U'─', with.ink);
    draw_rune(lane, x + EDGE_WIDTH - 2, y, U'▶', with.ink);
    if (cards->has_boards)
        draw_centred(lane, x + EDGE_WIDTH / 2, y - 1,
                     search_move_name(cards->moment->input, parent, move).text, with.ink);
}

static void draw_path(Area lane, const Cards *cards)
{
    const Moment *moment = cards->moment;
    const Subject source = search_source(moment);
    draw_lane_name(lane, cards, _("current path"), ROLE_STRONG);
    if (cards->first > 0)
        draw_text(lane, margin() - 1, edge_row(cards), "…", ink(ROLE_QUIET));
    for (int depth = cards->first; depth <= search_path(moment).length; depth++) {
        const SearchNode node = search_on_path(moment, depth);
        const SearchNode parent = search_on_path(moment, max_int(0, depth - 1));
        const Ink with = search_ink(moment, &node, source);
        const int x = way_column(cards, depth);
        if (depth > cards->first)
            draw_edge(lane, cards, &parent, node.move, pen(STROKE_HEAVY, ROLE_FOCUS));
        draw_tag(lane, x, 0, search_value_label(moment->input, &node).text, with);
        draw_body(lane, cards, x, &node,
                  depth > 0 ? search_move_name(moment->input, &parent, node.move)
                            : label(_("start")),
                  with);
    }
    if (area_is_blank(lane, 0, 0, text_width(lane, _("value"))))
        draw_text(lane, 0, 0, _("value"), ink(ROLE_QUIET));
}

static void draw_key(Area corner, const SearchInput *input)
{
    const bool counts_squares = input->rules->in_a_row && lines_terms(input).is_quick;
    const Label key =
        label(counts_squares && corner.height > 1 ? _("win+2: %s wins,\n2 squares left")
                                                  : _("values for %s"),
              player_name(input, SIDE_MAX));
    if (paragraph_height(corner, key.text) <= corner.height)
        draw_paragraph(corner, key.text, ink(ROLE_QUIET));
}

/* It is drawn from where it parts from the path. */
static void draw_earlier_way(Area lane, const Cards *cards, const Record *record)
{
    const Moment *moment = cards->moment;
    const Line path = search_path(moment);
    const Ink with = record_ink(moment, record);
    int fork = 0;
    while (fork + 1 < path.length && path.moves[fork] == record->moves[fork])
        fork++;
    const int y = edge_row(cards);
    draw_lane_name(lane, cards, _("earlier path"), ROLE_SOURCE);
    if (fork >= cards->first) {
        const int x = way_column(cards, fork);
        const Point bend[] = {{x, 0}, {x, y}, {x + (card_width(cards) + 1) / 2 + 1, y}};
        draw_polyline(lane, bend, COUNT_OF(bend), pen(STROKE_LIGHT, ROLE_SOURCE));
    }
    for (int depth = max_int(fork + 1, cards->first); depth <= record->length; depth++) {
        const SearchNode parent = record_node(moment, record, depth - 1);
        const SearchNode node = record_node(moment, record, depth);
        if (depth > cards->first)
            draw_edge(lane, cards, &parent, node.move, pen(STROKE_LIGHT, ROLE_SOURCE));
        draw_body(lane, cards, way_column(cards, depth), &node,
                  search_move_name(moment->input, &parent, node.move), with);
    }
    draw_tag(lane, way_column(cards, record->length), 0, record_value(moment, record).text, with);
}

/* Joins the ends of the two ways, and says what came of their meeting. */
static void draw_meeting(Area ways, const Cards *cards, const Record *record)
{
    const Moment *moment = cards->moment;
    const int x = way_column(cards, record->length) + card_width(cards) / 2 + 2;
    const int top = edge_row(cards);
    const int bottom = top + ways.height / 2;
    const int y = (top + bottom - 1) / 2;
    const Point brace[] = {{x, top}, {x + 2, top}, {x + 2, bottom}, {x, bottom}};
    draw_polyline(ways, brace, COUNT_OF(brace), pen(STROKE_LIGHT, ROLE_STRONG));
    draw_text(ways, x + 4, y, _("same position"), ink(ROLE_STRONG));
    if (moment->kind != SEARCH_HIT) {
        draw_text(ways, x + 4, y + 1, _("only a bound"), ink(ROLE_BAD));
        return;
    }
    draw_text(ways, x + 4, y + 1, _("in the table"), solid(ROLE_GOOD));
    if (record->cost > 0)
        draw_fitted(ways, x + 4, y + 2,
                    label(PLURAL("saves %s visit", "saves %s visits", record->cost),
                          label_grouped(record->cost).text)
                        .text,
                    ink(ROLE_GOOD));
}

static void draw_moves(Area lane, const Cards *cards)
{
    const Moment *moment = cards->moment;
    const SearchNode node =
        search_on_path(moment, search_path(moment).length - (moment->kind == SEARCH_LEAF));
    const Subject source = search_source(moment);
    const int pitch = card_pitch(cards);
    const int shown = clamp_int((lane.width - margin() - 1) / pitch, 1, node.moves);
    const int focus = moment->kind == SEARCH_DONE
                          ? node.found.best
                          : search_move_to_try(moment->input, &node.position,
                                               min_int(node.found.weighed, node.moves - 1));
    const int first = clamp_int(focus - shown / 2, 0, node.moves - shown);
    const int stem = way_column(cards, node.depth);
    const int left = margin() +
                     clamp_int(stem - margin() - shown * pitch / 2, 0,
                               lane.width - margin() - 1 - shown * pitch) +
                     pitch / 2;
    const Pen rail = pen(STROKE_LIGHT, ROLE_QUIET);
    draw_lane_name(lane, cards, label(_("moves of %s"), player_name(moment->input, node.side)).text,
                   side_role(node.side));
    draw_line(lane, (Point){stem, -1}, (Point){stem, 0}, rail);
    draw_line(lane, (Point){min_int(stem, left), 0},
              (Point){max_int(stem, left + (shown - 1) * pitch), 0}, rail);
    for (int i = 0; i < shown; i++) {
        const SearchNode next = search_child(moment, &node, first + i);
        const Ink with = search_ink(moment, &next, source);
        const int x = left + i * pitch;
        draw_line(lane, (Point){x, 0}, (Point){x, 1}, rail);
        draw_tag(lane, x, 0,
                 next.progress == NODE_PRUNED ? "╳" : search_value_label(moment->input, &next).text,
                 with);
        area_clear(area_part(lane, x, 1, 1, 1));
        draw_body(lane, cards, x, &next, search_move_name(moment->input, &node, next.move), with);
    }
    if (first > 0)
        draw_text(lane, margin() - 1, edge_row(cards), "‹", ink(ROLE_QUIET));
    if (first + shown < node.moves)
        draw_text(lane, lane.width - 1, edge_row(cards), "›", ink(ROLE_QUIET));
}

static void draw_table_heading(Area area, const Moment *moment, size_t hidden)
{
    const int64_t positions = search_tally(moment)->positions;
    const int64_t saved = table_memory(moment)->saved;
    draw_run(area, 0, 0, area.width, U'─', ink(ROLE_QUIET));
    const Label title =
        label(PLURAL("the table: %s position ", "the table: %s positions ", positions),
              label_grouped(positions).text);
    const Label rest = label(_("(%s not shown) "), label_grouped((int64_t)hidden).text);
    const Label saving =
        label(PLURAL(" %s visit saved", " %s visits saved", saved), label_grouped(saved).text);
    const int x = draw_text(area, 0, 0, title.text, ink(ROLE_STRONG));
    if (hidden > 0 && x + text_width(area, rest.text) + text_width(area, saving.text) <= area.width)
        draw_text(area, x, 0, rest.text, ink(ROLE_QUIET));
    draw_right(area, area.width, 0, saving.text, ink(saved > 0 ? ROLE_GOOD : ROLE_QUIET));
}

/* In place of its board: the moves that led to it, or else its number. */
static Label name_record(const Moment *moment, const Record *record, size_t number, int room)
{
    Label way = {""};
    for (int depth = 0; depth < record->length; depth++) {
        const SearchNode node = record_node(moment, record, depth);
        const Label move = search_move_name(moment->input, &node, record_way(record).moves[depth]);
        if (text_columns(move.text) > 1 || depth == room)
            return label("#%zu", number);
        way = label("%s%s%s", way.text, depth > 0 && 2 * record->length <= room + 1 ? "▸" : "",
                    move.text);
    }
    return record->length > 0 ? way : label("%s", _("start"));
}

static void draw_table(Area area, Cards cards)
{
    const Moment *moment = cards.moment;
    const Memory *memory = table_memory(moment);
    const SearchNode root = search_root(moment);
    if (cards.scale.marks > 0)
        cards.scale = position_card_scale(area, board_of(area, moment, &root),
                                          (Size){area.width, cards.scale.size.height / 2});
    /* A question takes a row from the picture, and then the boards matter more than the heading. */
    const bool has_heading = area.height != 1 + cards.scale.size.height;
    const Area heading = cut_top(&area, has_heading);
    cards.has_boards = area.height > cards.scale.size.height;
    if (!has_heading)
        draw_lane_name(cut_left(&area, margin()), &cards, _("the table"), ROLE_STRONG);
    const int pitch = card_pitch(&cards);
    const int height = card_height(&cards) + (area.height > 2 * card_height(&cards) + 1);
    const size_t columns = (size_t)max_int(1, area.width / pitch);
    const size_t room = columns * (size_t)max_int(1, area.height / height);
    const size_t first = table_first_shown(moment, room);
    draw_table_heading(heading, moment, memory->count - min_size(room, memory->count));
    for (size_t i = 0; i < min_size(room, memory->count - first); i++) {
        const Record *record = &memory->records[first + i];
        const SearchNode node = record_node(moment, record, record->length);
        const Area lane = area_part(area, 0, (int)(i / columns) * height, area.width, height);
        const int x = (int)(i % columns) * pitch + pitch / 2;
        const Ink with = record_ink(moment, record);
        draw_tag(lane, x, 0,
                 with.role == ROLE_PRUNED ? _("old") : record_value(moment, record).text, with);
        draw_body(lane, &cards, x, &node, name_record(moment, record, first + i + 1, pitch - 1),
                  with);
    }
}

/* Where the lanes have no room for boards, the search's own stands beside them. */
static void draw_lone_board(Area *area, const Moment *moment)
{
    const SearchNode node = search_current(moment);
    const BoardPicture *board = board_of(*area, moment, &node);
    const PositionScale scale =
        position_scale(*area, board, (Size){area->width / 5, area->height - 1});
    position_draw_captioned(cut_right(area, scale.size.width), _("now"), board, scale,
                            node.subject);
    cut_right(area, 2);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const SearchNode root = search_root(moment);
    const BoardPicture *board = board_of(area, moment, &root);
    const int room = (area.width - margin() - note_width()) / 3;
    const Size large = {(area.width - margin() - note_width() + EDGE_WIDTH) / FEWEST_LARGE_CARDS -
                            EDGE_WIDTH,
                        (area.height - ROWS_FOR_TABLE) / 2 - 1};
    Cards cards = {moment, .scale = position_card_scale(area, board, large)};
    if (cards.scale.marks == 0)
        cards.scale = position_card_scale(area, board, (Size){room, board->rows});
    cards.has_boards = cards.scale.size.width <= room &&
                       area.height >= 2 * (cards.scale.size.height + 1) + LEAST_TABLE_ROWS;
    if (!cards.has_boards)
        draw_lone_board(&area, moment);
    const int shown =
        max_int(2, (area.width - margin() - note_width() + EDGE_WIDTH - 2) / way_pitch(&cards));
    cards.first = max_int(0, search_path(moment).length + 1 - shown);

    const int lane_height = card_height(&cards) + (area.height > 4 * card_height(&cards));
    const Area ways = cut_top(&area, 2 * lane_height);
    const Area lower = area_part(ways, 0, lane_height, ways.width, lane_height);
    const Record *found = table_found(moment);
    draw_path(ways, &cards);
    draw_key(area_part(ways, ways.width - note_width() + 1, 0, note_width() - 1, edge_row(&cards)),
             moment->input);
    if (found) {
        draw_earlier_way(lower, &cards, found);
        draw_meeting(ways, &cards, found);
    } else {
        draw_moves(lower, &cards);
    }
    draw_table(area, cards);
}

static const LegendEntry legend[] = {
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("found, or stored, just now")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"━▶", {.role = ROLE_FOCUS}, N_("the path of the search")},
    {"─▶", {.role = ROLE_SOURCE}, N_("an earlier path to that board")},
    {"≥2", {.role = ROLE_STRONG}, N_("a bound: at least 2")},
    {"?", {.role = ROLE_STRONG}, N_("no value is known yet")},
    {"╳", {.role = ROLE_PRUNED}, N_("pruned")},
    {N_("old"), {.role = ROLE_PRUNED}, N_("a newer entry has replaced it")},
    {0},
};

const View table_search_view = {.draw = draw, .legend = legend};
