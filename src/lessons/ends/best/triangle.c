#include "lessons/ends/best/triangle.h"

const void *ends_arrange(const void *input, Arena *arena)
{
    const Numbers *numbers = input;
    Range sums = {0, 0};
    Range items = {0, 0};
    for (size_t i = 0; i < numbers->count; i++) {
        const int64_t item = numbers->items[i];
        sums = (Range){sums.min + min_int64(item, 0), sums.max + max_int64(item, 0)};
        items = (Range){min_int64(items.min, item), max_int64(items.max, item)};
    }
    /* Opt is a sum of one hand, which holds at most half of the row, rounded up. */
    const int64_t held = ((int64_t)numbers->count + 1) / 2;
    int *digits = NEW(arena, int, 1);
    *digits = max_int(number_width(min_int64(sums.max, held * items.max)),
                      number_width(max_int64(sums.min, held * items.min)));
    return digits;
}

static bool is_same(Stretch a, Stretch b)
{
    return a.low == b.low && a.high == b.high;
}

bool ends_shows_moves(const TableStep *shown)
{
    return stretch_length(shown->row.stretch) > 1 && shown->row.kind != ENDS_DIAGONAL;
}

bool ends_is_decided(const TableStep *shown)
{
    return shown->row.kind == ENDS_FILL || ends_is_take(shown->row.kind);
}

bool ends_is_candidate(const TableStep *shown, End end)
{
    return ends_shows_moves(shown) &&
           (!ends_is_decided(shown) || end == ends_best_move(shown->row.game, shown->row.stretch));
}

static bool is_source(const TableStep *shown, Stretch stretch)
{
    for (End end = END_LEFT; end <= END_RIGHT; end++)
        if (is_same(stretch, stretch_without(shown->row.stretch, end)))
            return shown->row.kind == ENDS_FILL || ends_is_candidate(shown, end);
    return false;
}

/* The move that was made from this state, if the game has passed through it. */
static const EndsMove *move_from(const TableStep *shown, Stretch stretch)
{
    const Ends *game = shown->row.game;
    const int index = game->count - stretch_length(stretch);
    return index < game->played && is_same(game->moves[index].from, stretch) ? &game->moves[index]
                                                                             : NULL;
}

MatrixCell ends_cell(const TableStep *shown, Stretch stretch)
{
    const Ends *game = shown->row.game;
    const Role role = hand_role(ends_mover(game, stretch));
    const EndsMove *move = move_from(shown, stretch);
    const bool is_current = is_same(stretch, shown->row.stretch);
    const bool is_single = stretch_length(stretch) == 1;

    MatrixCell cell = {label(is_current ? "?" : "·"), .ink = ink(ROLE_QUIET)};
    if (ends_is_known(game, stretch))
        cell = (MatrixCell){label_number(ends_opt(game, stretch)),
                            .ink = move ? solid(role) : ink(role)};
    if (is_current || (shown->row.kind == ENDS_SINGLES && is_single))
        cell.ink = solid(ROLE_FOCUS);
    else if (is_source(shown, stretch))
        cell.ink = solid(ROLE_SOURCE);
    cell.ink.subject = ends_stretch_subject(stretch);
    if (!shown->is_on_paper)
        return cell;

    cell.note = role == ROLE_FIRST ? _("P1") : _("P2");
    if (move && !is_single)
        cell.text = label("%s%s", cell.text.text, move->end == END_LEFT ? "↓" : "←");
    return cell;
}

static MatrixCell cell(const void *context, int low, int high)
{
    return low > high ? (MatrixCell){0} : ends_cell(context, (Stretch){low, high});
}

Matrix ends_triangle(const TableStep *shown)
{
    const int count = shown->row.game->count;
    const Stretch current = shown->row.stretch;
    const bool has_current = stretch_length(current) > 0;
    const Point resting = {shown->row.game->played > 0 ? count - 1 : 0, 0};
    return (Matrix){
        .context = shown,
        .cell = cell,
        .row_label = matrix_count_from_one,
        .column_label = matrix_count_from_one,
        .rows = count,
        .columns = count,
        .cell_width = max_int(shown->opt_digits + 1, number_width(count)),
        .label_width = max_int(3, number_width(count)),

        .has_notes = shown->is_on_paper,
        .corner = "i\\j",
        .title_role = ROLE_QUIET,
        .row_role = ROLE_QUIET,
        .column_role = ROLE_QUIET,
        .focus = has_current ? (Point){current.high, current.low} : resting,
        .marks_focus = has_current,
    };
}
