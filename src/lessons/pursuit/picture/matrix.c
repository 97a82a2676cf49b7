/* One player's table, where all but one hunter and the fugitive stand as in the anchor. */
#include "base/language.h"
#include "lessons/pursuit/picture/shown_step.h"

static bool is_source(const ShownStep *shown, State state)
{
    const Pursuit *game = shown->game;
    if (shown->moment->kind == PURSUIT_MOVE)
        return state == shown->anchor;
    if (shown->moment->kind == PURSUIT_PLACE) /* the column that the fugitive chose from */
        return !game->has_start && state / game->vertices == shown->anchor / game->vertices;
    const Vertex to = destination(game, shown->anchor, state);
    return state == state_after(game, shown->anchor, to) && shows_move_to(shown, to);
}

static Ink cell_ink(const ShownStep *shown, State state)
{
    const int kind = shown->moment->kind;
    const int mover = mover_of(shown->game, state);
    const Length length = known_length(shown->moment, state);
    const bool is_subject = state_subject(state) == shown->moment->subject;
    const bool was_played = kind >= PURSUIT_PLACE && find_in_line(shown->frame, state) >= 0;
    if (kind == PURSUIT_PLAY && (is_subject || (was_played && !is_source(shown, state))))
        /* The focus is kept for the move that is being considered. */
        return (Ink){player_role(shown->game, mover), .is_solid = is_subject};
    if (is_subject || (kind == PURSUIT_CAPTURES && length == 0))
        return solid(ROLE_FOCUS);
    if (is_source(shown, state) || (kind == PURSUIT_WAVE && length == shown->frame->wave &&
                                    (length == 0 || is_hunters_turn(shown->game, state))))
        return solid(ROLE_SOURCE);
    if (was_played)
        return solid(player_role(shown->game, mover));
    if (length == INFINITE && kind == PURSUIT_TABLE &&
        mover == mover_of(shown->game, shown->anchor))
        return ink(ROLE_FOCUS);
    if (length == INFINITE)
        return ink(kind < PURSUIT_FILLED ? ROLE_QUIET : ROLE_GOOD);
    return ink(ROLE_PLAIN);
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Slice *slice = context;
    const ShownStep *shown = slice->shown;
    const Pursuit *game = shown->game;
    State state = with_mover(game, shown->anchor, slice->mover);
    state = with_place(game, state, column_hunter(game, shown->anchor), (Vertex)column);
    state = with_place(game, state, game->fugitive, (Vertex)row);
    const Subject subject = is_placing_hunter(shown->frame) && slice->mover == 0
                                ? vertex_subject(game, (Vertex)column)
                                : state_subject(state);
    const Ink with = about(cell_ink(shown, state), subject);
    const bool is_asked = with.role == ROLE_FOCUS && (shown->moment->kind == PURSUIT_LOOK ||
                                                      shown->moment->kind == PURSUIT_TABLE);
    return (MatrixCell){is_asked ? label("?") : cell_text(shown, state), .ink = with};
}

static Label name_vertex(const void *context, int vertex)
{
    const Slice *slice = context;
    return label("%s", vertex_name(slice->shown->game, (Vertex)vertex));
}

Matrix pursuit_matrix(const Slice *slice)
{
    static const char *const hunters_titles[1 + MOST_HUNTERS] = {
        N_("H moves next"), N_("H1 moves next"), N_("H2 moves next"), N_("H3 moves next"),
        N_("H4 moves next")};
    const ShownStep *shown = slice->shown;
    const Pursuit *game = shown->game;
    const State state = shown->frame->state;
    const int n = (int)game->vertices;
    /* A chase seldom lasts n rounds, so the cells seldom have to widen. */
    const int64_t longest = max_int64((int64_t)(n - 1) * game->hunters, shown->frame->longest);
    return (Matrix){
        .context = slice,
        .cell = describe_cell,
        .row_label = name_vertex,
        .column_label = name_vertex,
        .rows = n,
        .columns = n,
        .cell_width = max_int(shown->name_width, number_width(longest)),
        .label_width = shown->name_width,
        .title = slice->mover == game->fugitive
                     ? _("F moves next")
                     : _(hunters_titles[game->hunters == 1 ? 0 : slice->mover + 1]),
        .title_role = player_role(game, slice->mover),
        .row_role = ROLE_SECOND,
        .column_role = ROLE_FIRST,
        .focus = {(int)place_of(game, state, column_hunter(game, shown->anchor)),
                  (int)place_of(game, state, game->fugitive)},
        .marks_focus = shows_players(shown->moment) && shown->frame->unplaced == 0 &&
                       slice->mover == mover_of(game, state),
    };
}
