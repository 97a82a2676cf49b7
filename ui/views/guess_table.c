/*
 * The games that plan with a table. The table keeps its place until the end. Next to it stand first
 * the questions tried for a cell, then the tree that is read from it, and then the game.
 */
#include "lessons/guessing/game_words.h"
#include "lessons/guessing/table_words.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/guess.h"
#include "ui/views/range_bar.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/matrix.h"

enum { TABLE_PERCENT = 44, PRICES_PERCENT = 36, LONGEST_PRICE_BAR = 40 };
enum { TRIAL_YES, TRIAL_NO, TRIAL_WORST, TRIAL_COLUMNS };

typedef enum { FACE_COST, FACE_CUT, FACE_BOTH } Face;

typedef struct {
    const Moment *moment;
    const Guess *game;
    const Table *table;
    Position cell;    /* the one at hand */
    Split question;   /* whose answers lead to the cells that it is computed from; or none */
    Face face;        /* what a cell shows of its entry */
    bool names_cells; /* in the list of trials, if there is room */
} Sheet;

/* No cell holds more: neither halving nor asking every question costs more than this. */
static int64_t cost_bound(const GuessInput *input)
{
    int64_t sum = 0;
    int64_t dearest = 0;
    for (int64_t x = 1; x < input->n; x++) {
        const int64_t price = input->prices ? input->prices[x - 1] : 1;
        sum += price;
        dearest = max_int64(dearest, price);
    }
    return input->prices ? min_int64(sum, dearest * (questions_needed(input->n, 2) + 1)) : sum;
}

static Sheet sheet_of(const Moment *moment)
{
    const Guess *game = moment->frame;
    Sheet sheet = {moment, game, game->table, .cell = game->left};
    if (moment->kind == GUESS_TRY || moment->kind == GUESS_SET)
        sheet.question =
            table_split(game->table, game->left,
                        moment->kind == GUESS_TRY ? game->trial.k : game->trial.best_k);
    else if (!game->is_posed && (moment->kind == GUESS_READ || moment->kind == GUESS_WEIGH))
        sheet.question = game->question;
    return sheet;
}

static bool is_slot_of(const Sheet *sheet, Slot slot, Position position)
{
    const Slot own = table_slot(sheet->table, position);
    return own.row == slot.row && own.column == slot.column;
}

static Ink entry_ink(const Sheet *sheet, Slot slot, bool is_filled)
{
    const int kind = sheet->moment->kind;
    if (kind <= GUESS_BASE)
        return ink(is_filled ? ROLE_FOCUS : ROLE_QUIET);
    /* Once the table is full, the eye belongs to the tree, and the cell is what it came from. */
    if (is_slot_of(sheet, slot, sheet->cell) && kind != GUESS_WEIGH && !sheet->game->is_posed)
        return solid(kind <= GUESS_SET ? ROLE_FOCUS : ROLE_SOURCE);
    for (int answer = 0; answer < sheet->question.count; answer++) {
        if (!is_slot_of(sheet, slot, sheet->question.parts[answer]))
            continue;
        if (kind == GUESS_READ)
            return ink(ROLE_PENDING);
        if (sheet->face != FACE_CUT)
            return solid(ROLE_SOURCE);
    }
    return ink(is_filled ? ROLE_PLAIN : ROLE_QUIET);
}

static Label word_entry(const Sheet *sheet, const Entry *entry, Slot slot)
{
    const int64_t cut = entry->cut + (sheet->table->prices ? slot.row - 1 : 0);
    if (sheet->face == FACE_CUT)
        return entry->cut > 0 ? label_number(cut) : label("-");
    if (sheet->face == FACE_COST || entry->cut == 0)
        return label_number(entry->cost);
    return label("%" PRId64 "@%" PRId64, entry->cost, cut);
}

static MatrixCell entry_cell(const void *context, int row, int column)
{
    const Sheet *sheet = context;
    const Slot slot = {row + 1, column + 1};
    if (sheet->table->prices && column < row)
        return (MatrixCell){0};
    const Entry *entry = table_entry(sheet->table, slot);
    const bool is_filled = stamp_shows(entry->stamp, sheet->moment);
    const Ink with = about(entry_ink(sheet, slot, is_filled), slot_subject(sheet->table, slot));
    if (!is_filled)
        return (MatrixCell){label(with.is_solid ? "?" : "·"), with};
    return (MatrixCell){word_entry(sheet, entry, slot), with};
}

static Matrix plan_entries(Sheet *sheet, Face face, const char *title)
{
    const Table *table = sheet->table;
    const int kind = sheet->moment->kind;
    const int cost_width = number_width(cost_bound(sheet->moment->input));
    const int column_width = number_width(table->columns);
    const Slot focus = kind <= GUESS_BASE ? (Slot){1, 1} : table_slot(table, sheet->cell);
    sheet->face = face;
    return (Matrix){
        .context = sheet,
        .cell = entry_cell,
        .row_label = matrix_count_from_one,
        .column_label = matrix_count_from_one,
        .rows = table->rows,
        .columns = table->columns,
        .cell_width =
            face == FACE_BOTH ? cost_width + 1 + column_width : max_int(cost_width, column_width),
        .label_width = 3,
        .title = title,
        .corner = table->prices ? "i\\j" : "h\\n",
        .title_role = ROLE_STRONG,
        .row_role = ROLE_QUIET,
        .column_role = ROLE_QUIET,
        .focus = {focus.column - 1, max_int(0, focus.row - 1)},
        .marks_focus = kind > GUESS_BASE && focus.row > 0,
    };
}

static void draw_m_or_f(Area area, Sheet sheet, Face face)
{
    Matrix matrix = plan_entries(
        &sheet, face, face == FACE_COST ? "M(h,n): questions needed" : "F(h,n): where to ask");
    if (matrix_least_size(&matrix).height > area.height) {
        matrix.title = NULL; /* a further row says more */
        matrix.corner = face == FACE_COST ? "M" : "F";
    }
    matrix_draw(area, &matrix);
}

/* Where a cell has no room for both, it shows its x while the tree is read, and else its cost. */
static void draw_c(Area area, Sheet sheet)
{
    Matrix matrix = plan_entries(&sheet, FACE_BOTH, "C(i,j) @ its best x");
    if (matrix_least_size(&matrix).width > area.width)
        matrix = sheet.moment->kind == GUESS_READ
                     ? plan_entries(&sheet, FACE_CUT, "the best x of C(i,j)")
                     : plan_entries(&sheet, FACE_COST, "C(i,j): the least cost");
    matrix_draw(area, &matrix);
}

static MatrixCell trial_cell(const void *context, int row, int column)
{
    const Sheet *sheet = context;
    const Trial *trial = &sheet->game->trial;
    const int64_t k = sheet->cell.low + row;
    const Split question = table_split(sheet->table, sheet->cell, k);
    const bool is_current = sheet->question.count > 0 && k == split_pivot(&sheet->question);
    if (k > trial->k)
        return (MatrixCell){label("·"), about(ink(ROLE_QUIET), sheet->moment->subject)};

    if (column == TRIAL_WORST) {
        const int64_t worst = table_worst(sheet->table, &question);
        const Label sum = label("%" PRId64 "+%" PRId64 "=", question.price, worst - question.price);
        const Role role = k == trial->best_k ? ROLE_GOOD : is_current ? ROLE_FOCUS : ROLE_PLAIN;
        return (MatrixCell){label("%s%" PRId64, sheet->names_cells ? sum.text : "", worst),
                            {role, is_current, sheet->moment->subject}};
    }
    const Position part = question.parts[column];
    const Label name = label("%s=", word_cell(sheet->table, part).text);
    return (MatrixCell){
        label("%s%" PRId64, sheet->names_cells ? name.text : "", table_cost(sheet->table, part)),
        about(ink(is_current ? ROLE_SOURCE : ROLE_QUIET),
              slot_subject(sheet->table, table_slot(sheet->table, part)))};
}

static Label name_trial(const void *context, int row)
{
    const Sheet *sheet = context;
    const int64_t k = sheet->cell.low + row;
    return label("%s%s=%" PRId64, k == sheet->game->trial.best_k ? "✓ " : "",
                 sheet->table->prices ? "x" : "v", k);
}

static Label name_outcome(const void *context, int column)
{
    static const char *const names[TRIAL_COLUMNS] = {"if yes", "if no", "worst"};
    (void)context;
    return label("%s", names[column]);
}

/* A row for each first question of the cell at hand, with the two cells that it leads to. */
static void draw_trials(Area area, Sheet sheet)
{
    const int cost_width = number_width(cost_bound(sheet.moment->input));
    const int cell_name = number_width(sheet.table->rows) + number_width(sheet.table->columns) + 4;
    const int64_t shown = sheet.question.count > 0 ? split_pivot(&sheet.question) : sheet.cell.low;
    const Label title = label("first questions for %s", word_cell(sheet.table, sheet.cell).text);
    Matrix matrix = {
        .context = &sheet,
        .cell = trial_cell,
        .row_label = name_trial,
        .column_label = name_outcome,
        .rows = (int)position_size(sheet.cell) - 1,
        .columns = TRIAL_COLUMNS,
        .cell_width = max_int(cell_name + 1 + cost_width, 3 * cost_width + 2) + 1,
        .label_width = number_width(sheet.table->columns) + 4,
        .title = title.text,
        .title_role = ROLE_STRONG,
        .focus = {TRIAL_WORST, (int)(shown - sheet.cell.low)},
        .marks_focus = sheet.question.count > 0,
    };
    sheet.names_cells = matrix_least_size(&matrix).width <= area.width;
    if (!sheet.names_cells)
        matrix.cell_width = max_int(text_width(area, "if yes"), cost_width);
    matrix_draw(area, &matrix);
}

/* Those of the questions that can tell nothing any more are greyed out. */
static void draw_prices(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Position left = ((const Guess *)moment->frame)->left;
    int64_t dearest = 1;
    for (int64_t x = 1; x < input->n; x++)
        dearest = max_int64(dearest, input->prices[x - 1]);
    const int count = (int)input->n - 1;
    const int pitch = 2 * count <= area.height ? 2 : 1;
    const int start =
        text_width(area, "at most ?  $ ") + number_width(count) + number_width(dearest);
    const int room = clamp_int(area.width - start - 2, 1, LONGEST_PRICE_BAR);
    const Area list = camera_scroll(area, (Size){start + room, (count - 1) * pitch + 1},
                                    (Point){0, (int)(left.low - 1) * pitch});
    for (int x = 1; x <= count; x++) {
        const int64_t price = input->prices[x - 1];
        const Split question = split_at(guess_opening(input), x);
        const Subject subject = ((const Guess *)moment->frame)->is_match
                                    ? number_subject(x)
                                    : question_subject(&question);
        const bool tells = left.low <= x && x < left.high;
        const int y = (x - 1) * pitch;
        draw_text(list, 0, y, word_at_most(&question).text,
                  about(ink(tells ? ROLE_PLAIN : ROLE_PRUNED), subject));
        draw_right(list, start - 1, y, label("$%" PRId64, price).text,
                   about(ink(tells ? ROLE_STRONG : ROLE_PRUNED), subject));
        draw_run(list, start, y, (int)((price * room + dearest - 1) / dearest), U'█',
                 about(ink(tells ? ROLE_SOURCE : ROLE_PRUNED), subject));
    }
    camera_mark_edges(area, list);
}

static void draw_limit(Area area, const GuessInput *input)
{
    const Label lines[] = {label("1 TO %" PRId64, input->n),
                           label("%" PRId64 " %s", input->noes, input->noes == 1 ? "NO" : "NOES")};
    const int length = max_int(text_width(area, lines[0].text), text_width(area, lines[1].text));
    const int scale = big_text_scale(area, length, (Size){area.width, area.height / 2 - 1}, 2);
    const int rows = big_text_size(length, scale).height + 1;
    Area middle = area_centred(area, (Size){area.width, 2 * rows});
    big_text_draw(cut_top(&middle, rows), lines[0].text, scale, ink(ROLE_SOURCE));
    big_text_draw(middle, lines[1].text, scale, ink(ROLE_SECOND));
}

static bool is_tall(Area area)
{
    return 3 * area.height > area.width;
}

/* The place of the table: on top in a tall area, else on the left. */
static Area cut_table(Area *rest, const Table *table)
{
    if (is_tall(*rest))
        return cut_top(rest, min_int(table->rows + 5, rest->height * TABLE_PERCENT / 100));
    const Area place = cut_left(rest, rest->width * TABLE_PERCENT / 100);
    cut_left(rest, 1); /* so that no caption touches the table's edge */
    return place;
}

/* At the end the tree has the whole width, under the one cell that it was made to achieve. */
static void draw_outcome(Area area, const Moment *moment, const Table *table)
{
    const Position root = guess_opening(moment->input);
    const Label promise = label("%s = %s", word_cell(table, root).text,
                                count_questions(table_cost(table, root)).text);
    const int tree_rows =
        2 * ((const Guess *)moment->frame)->strategy.depth + 1 + range_bar_rows(area);
    const Area head = cut_top(&area, area.height == tree_rows ? 0 : 1); /* it yields the last row */
    draw_tag(head, head.width / 2, 0, promise.text,
             about(solid(ROLE_SOURCE), slot_subject(table, table_slot(table, root))));
    guess_draw_tree(area, moment, guess_tag);
}

static void draw_limited(Area area, const Moment *moment, const void *layout)
{
    const Sheet sheet = sheet_of(moment);
    if (!sheet.table) {
        guess_draw_halving(area, moment, layout);
        return;
    }
    if (moment->kind == GUESS_DONE) {
        draw_outcome(area, moment, sheet.table);
        return;
    }
    const bool is_side_by_side = is_tall(area);
    Area tables = cut_table(&area, sheet.table);
    const Area first =
        is_side_by_side ? cut_left(&tables, tables.width / 2) : cut_top(&tables, tables.height / 2);
    tables = area_part(tables, 0, tables.height - first.height, first.width, first.height);
    draw_m_or_f(first, sheet, FACE_COST);
    draw_m_or_f(tables, sheet, FACE_CUT);

    if (moment->kind <= GUESS_BASE)
        draw_limit(area, moment->input);
    else if (is_filling(moment))
        draw_trials(area, sheet);
    else
        guess_draw_tree(area, moment, guess_tag);
}

static Label tag_with_price(const Split *question)
{
    return label("≤%" PRId64 " $%" PRId64, split_pivot(question), question->price);
}

static void draw_cost(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (((const Guess *)moment->frame)->is_match) {
        draw_prices(cut_left(&area, area.width * PRICES_PERCENT / 100), moment);
        guess_draw_tree(area, moment, tag_with_price);
        return;
    }
    const Sheet sheet = sheet_of(moment);
    draw_c(cut_table(&area, sheet.table), sheet);
    if (moment->kind <= GUESS_BASE)
        draw_prices(area, moment);
    else if (is_filling(moment))
        draw_trials(area, sheet);
    else
        guess_draw_tree(area, moment, tag_with_price);
}

static const LegendEntry limited_legend[] = {
    {"4", {ROLE_FOCUS, .is_solid = true}, "the cell or node at hand"},
    {"3", {ROLE_SOURCE, .is_solid = true}, "the cells that it comes from"},
    {"✓", {.role = ROLE_GOOD}, "the best first question so far"},
    {"5-8", {.role = ROLE_PENDING}, "a subtree still to be read"},
    {"≤ 5?", {.role = ROLE_PLAIN}, "at most 5? a no goes right"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"╳ 8✗", {.role = ROLE_BAD}, "a no too many, and its numbers"},
    {"█ ▓", {.role = ROLE_PLAIN}, "what a yes and a no leave"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {0},
};

static const LegendEntry cost_legend[] = {
    {"9@3", {.role = ROLE_PLAIN}, "$9 at worst, asking 3 first"},
    {"4", {ROLE_FOCUS, .is_solid = true}, "the cell or node at hand"},
    {"3", {ROLE_SOURCE, .is_solid = true}, "the cells that it comes from"},
    {"✓", {.role = ROLE_GOOD}, "the best first question so far"},
    {"4-6", {.role = ROLE_PENDING}, "a subtree still to be read"},
    {"≤3 $6", {.role = ROLE_PLAIN}, "at most 3? for $6; yes is left"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"█ ▓", {.role = ROLE_PLAIN}, "what a yes and a no leave"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {0},
};

const View guess_limited_view = {.draw = draw_limited, .legend = limited_legend};
const View guess_cost_view = {.draw = draw_cost, .legend = cost_legend};
