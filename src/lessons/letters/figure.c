/* The pile, the hands and the words beside the search tree, on paper. */
#include "search/figure.h"
#include "search/lesson.h"

#include "lessons/letters/letters.h"
#include "search/marks.h"

enum { SCORE_WIDTH = 3 };
enum { LANE_MAX, LANE_PILE, LANE_MIN, LANES };
enum { MOST_SHEET_LETTERS = 7, MOST_SHEET_WORDS = 14, MOST_UNFOLDED_LETTERS = 5 };
enum { FEWEST_ASKED_LETTERS = 6, MOST_ASKED_LETTERS = 11, MOST_SCREEN_WORDS = 7 };

typedef struct {
    const LettersGame *game;
    LettersPosition position;
    bool is_given; /* on a sheet, where the student works out who can still score what */
} Table;

/* A letter keeps its column, and moves up or down from the pile into a hand. */
static RowCell letter_cell(const void *context, int lane, int64_t place)
{
    const Table *table = context;
    const char letter = table->game->pile[place];
    const LetterSet *hands = table->position.hands;
    const int holder = hands[SIDE_MAX] & letter_bit(letter)   ? LANE_MAX
                       : hands[SIDE_MIN] & letter_bit(letter) ? LANE_MIN
                                                              : LANE_PILE;
    const bool is_on_offer =
        place == letters_place(&table->position, 0) || place == letters_place(&table->position, 1);
    const Ink with = holder != LANE_PILE
                         ? solid(side_role(holder == LANE_MAX ? SIDE_MAX : SIDE_MIN))
                         : ink(is_on_offer ? ROLE_STRONG : ROLE_QUIET);
    return (RowCell){label("%c", letter), about(with, letter_subject((int)place)),
                     .is_absent = lane != holder};
}

static MatrixCell word_cell(const void *context, int row, int column)
{
    const Table *table = context;
    const size_t index = (size_t)row;
    const ScoredWord *word = &table->game->words[index];
    const WordFate fate =
        table->is_given ? WORD_OPEN : word_fate(&table->position, table->game, index);
    const Side side = word_claimant(&table->position, index);
    const Ink with = fate == WORD_SCORED ? solid(side_role(side))
                                         : ink(fate == WORD_OPEN ? ROLE_PLAIN : ROLE_PRUNED);
    const Label texts[] = {label("%s", word->spelling), label_number(word->score),
                           letters_word_status(&table->position, table->game, index)};
    return (MatrixCell){texts[column], .ink = about(with, word_subject(index))};
}

static Label word_heading(const void *context, int column)
{
    (void)context;
    return label("%s", column == 0 ? _("word") : column == 1 ? _("score") : _("who gets it"));
}

static void add_table(Figure *figure, Table value)
{
    const Table *table = KEEP(figure, value);
    const Lane lanes[LANES] = {
        {figure_text(figure, label("MAX (%" PRId64 ")", table->position.scores[SIDE_MAX])),
         .style = LANE_BOXES},
        {_("pile"), .style = LANE_BOXES},
        {figure_text(figure, label("MIN (%" PRId64 ")", table->position.scores[SIDE_MIN])),
         .style = LANE_BOXES},
    };
    figure_add(figure, (Part){PART_ROW, .row = {table, letter_cell, table->game->size,
                                                .cell_width = 1, KEEP(figure, lanes), LANES}});
    figure_add(figure,
               (Part){PART_MATRIX,
                      .matrix = {table, word_cell, NULL, word_heading, (int)table->game->word_count,
                                 table->is_given ? 2 : 3,
                                 .cell_width = table->is_given ? SCORE_WIDTH : WORD_STATUS_WIDTH}});
}

static SearchStyle style_of(const Moment *moment)
{
    return (SearchStyle){NULL,
                         (int)strlen(label_number(letters_total_score(letters_game(moment))).text),
                         .names_moves = true};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const Line line = letters_line_shown(moment);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    Part tree = search_tree_part(moment, style_of(moment), figure);
    tree.tree.is_ladder = search_height(moment->input) > MOST_UNFOLDED_LETTERS;
    tree.tree.most_levels = MOST_UNFOLDED_LETTERS + 2;
    figure_add(figure, tree);
    add_table(figure, (Table){letters_game(moment), *letters_position(&node), false});
}

static void ask_scores(const Moment *end, Sheet *sheet)
{
    const LettersGame *game = letters_game(end);
    const LettersPosition ending = letters_best_ending(end);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What do MAX and MIN score after those moves?"));
    text_say(&question.answer, "%" PRId64 "-%" PRId64, ending.scores[SIDE_MAX],
             ending.scores[SIDE_MIN]);
    for (size_t i = 0; i < game->word_count; i++)
        if (word_fate(&ending, game, i) == WORD_SCORED)
            text_say(&question.reason, _("%s scores %s for %s."),
                     side_name(word_claimant(&ending, i)), label_number(game->words[i].score).text,
                     game->words[i].spelling);
    if (question.reason.length == 0)
        text_say(&question.reason,
                 _("Each player holds a letter of every word that the other could make."));
    sheet_ask(sheet, question);
}

/* The picture shows the tree of this pile, so this asks about another. */
static void ask_growth(Sheet *sheet)
{
    const int letters =
        (int)random_between(&sheet->random, FEWEST_ASKED_LETTERS, MOST_ASKED_LETTERS);
    const int64_t endings = INT64_C(1) << (letters - 1);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("Suppose the pile has %d letter. How many leaves does the whole tree have, "
                    "with no cuts?",
                    "Suppose the pile has %d letters. How many leaves does the whole tree have, "
                    "with no cuts?",
                    letters),
             letters);
    question->answer = label_grouped(endings);
    text_say(
        &question->reason,
        PLURAL("Every letter but the last is a choice between two, so there is 2^%d = %s leaf.",
               "Every letter but the last is a choice between two, so there are 2^%d = %s leaves.",
               endings),
        letters - 1, question->answer.text);
    question_foresee(question, label_number(2 * endings),
                     _("The last letter is not a choice, so it does not double the tree."));
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const LettersGame *game = letters_game(end);
    const LettersPosition *start = ((const SearchInput *)end->input)->start;
    if (letters_left(game, start) > MOST_SHEET_LETTERS)
        return fail(error,
                    PLURAL("a sheet has room for a pile of %d letter; give fewer, as with count=5",
                           "a sheet has room for a pile of %d letters; give fewer, as with count=5",
                           MOST_SHEET_LETTERS),
                    MOST_SHEET_LETTERS);
    if (game->word_count > MOST_SHEET_WORDS)
        return fail(error,
                    PLURAL("a sheet has room for %d word; give fewer",
                           "a sheet has room for %d words; give fewer", MOST_SHEET_WORDS),
                    MOST_SHEET_WORDS);
    text_say(
        &sheet->problem,
        _("Two players take turns at the pile, and each takes its first or its second letter; the "
          "first is tried first. At the end a player scores every word whose letters are all in "
          "that player's hand. A position is worth MAX's score minus MIN's. %s is to move."),
        side_name(letters_turn(start)));
    add_table(&sheet->figure, (Table){game, *start, true});
    if (!search_pose_first_moves(end, style_of(end), sheet, error))
        return false;
    ask_scores(end, sheet);
    if (game->word_count > MOST_SCREEN_WORDS) /* the screen would hide some of them */
        sheet->typed_count = 0;
    ask_growth(sheet);
    return true;
}

const Illustrator letters_illustrator = {NULL, depict, search_legend, .pose = pose,
                                         .choose = search_illustrator};
