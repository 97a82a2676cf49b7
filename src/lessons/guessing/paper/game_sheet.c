/* The exercise of a game that needs no plan: write down how it goes, and how badly it can go. */
#include "lessons/guessing/paper/paper.h"

/* The largest n: in general, where a card is written out, and where every secret is tried. */
enum { MOST_NUMBERS = 2000000, MOST_NUMBERS_ON_CARDS = 64, MOST_NUMBERS_TO_HALVE = 32 };

/* Lines come in batches, and some are always spare, so that they do not count the questions. */
enum { LINES_A_BATCH = 8 };

enum { COLUMN_COUNT = 5, WORD_WIDTH = 6 };

static const char *const headings[][COLUMN_COUNT] = {
    [FORM_AT_MOST] = {N_("low"), N_("high"), "k", N_("answer")},
    [FORM_WITHIN] = {N_("low"), N_("high"), "a", "b", N_("answer")},
    [FORM_BIT] = {N_("bit"), N_("worth"), N_("answer"), N_("sum")},
};

static int count_columns(QuestionForm form)
{
    return form == FORM_WITHIN ? COLUMN_COUNT : COLUMN_COUNT - 1;
}

static Label word_entry(const Moment *end, int line, int column)
{
    const GuessInput *input = end->input;
    const Exchange *asked = ((const Guess *)end->frame)->asked;
    const Split *question = &asked[line].question;
    const Label answer = label("%s", _(word_answer(input->form, asked[line].answer)));
    if (input->form == FORM_BIT) {
        const int64_t sum = bits_sum(question->parts[asked[line].answer]);
        return (Label[]){label_number(line), label_number(bit_value(line)), answer,
                         label_number(sum)}[column];
    }
    const int64_t numbers[] = {question->parts[0].low, question->parts[question->count - 1].high,
                               question->terms[0], question->terms[1]};
    return column == count_columns(input->form) - 1 ? answer : label_number(numbers[column]);
}

static MatrixCell record_cell(const void *context, int row, int column)
{
    const Moment *end = context;
    const bool is_spare = row >= ((const Guess *)end->frame)->questions;
    return (MatrixCell){is_spare ? (Label){""} : word_entry(end, row, column),
                        .ink = as_answer(ink(ROLE_PLAIN))};
}

static Label name_column(const void *context, int column)
{
    const GuessInput *input = ((const Moment *)context)->input;
    return label("%s", _(headings[input->form][column]));
}

static Part record_part(const Moment *end)
{
    const GuessInput *input = end->input;
    const int depth = ((const Guess *)end->frame)->strategy.depth;
    return (Part){PART_MATRIX,
                  .matrix = {end, record_cell, matrix_count_from_one, name_column,
                             .rows = (depth / LINES_A_BATCH + 1) * LINES_A_BATCH,
                             .columns = count_columns(input->form),
                             .cell_width = max_int(WORD_WIDTH, number_width(input->n))}};
}

static void state_strategy(const GuessInput *input, Text *text)
{
    text_say(text, _("Find a number from 1 to %" PRId64 "."), input->n);
    if (input->form == FORM_BIT)
        text_say(text,
                 _("The questions are fixed before any answer: \"is bit i of the number 1?\", "
                   "for i = 0, 1 and so on while the bit is worth less than %" PRId64
                   ". Bit 0 is the lowest. The bits that get a yes are added up."),
                 input->n);
    else if (input->form == FORM_WITHIN)
        text_say(text, _("While several numbers, low to high, are possible, we ask \"within "
                         "[a,b]?\" and hear below, within or above. The sizes of these three parts "
                         "are as equal as can be, and the larger parts are the lower ones."));
    else
        text_say(text, _("While several numbers, low to high, are possible, we ask \"at most k?\", "
                         "where k is (low + high) / 2, rounded down."));
    if (limits_noes(input))
        text_say(text,
                 PLURAL("Only %" PRId64 " answer may be no, but we ignore that limit.",
                        "Only %" PRId64 " answers may be no, but we ignore that limit.",
                        input->noes),
                 input->noes);
}

static void state_responder(const GuessInput *input, Text *text)
{
    if (!responder_cheats(input)) {
        text_say(text, _("The responder thinks of %" PRId64 " and tells the truth."),
                 input->secret);
        return;
    }
    text_say(text,
             _("The responder has chosen no number, but its answers always fit some number."));
    if (input->form == FORM_BIT)
        text_say(text, _("It says yes whenever it can."));
    else if (limits_noes(input))
        text_say(text, _("If it can make us hear too many noes, it does so as early as it can. If "
                         "not, it makes the game as long as it can. If both answers are equally "
                         "good for it, it says yes."));
    else
        text_say(text, _("It gives the answer that makes the game longest. Of equally good "
                         "answers, it gives the one that leaves the lowest numbers."));
}

void guess_define_halving(Text *text)
{
    text_say(text,
             _("Halving always asks \"at most k?\" with k = (low + high) / 2, rounded down."));
}

void guess_list_exchanges(const Guess *game, Text *text)
{
    for (int64_t i = 0; i < game->questions; i++) {
        const Exchange *asked = &game->asked[i];
        text_add(text, "%s%s %s", i > 0 ? "; " : "", word_question(&asked->question).text,
                 _(word_answer(asked->question.form, asked->answer)));
    }
}

static void ask_for_record(const Moment *end, Sheet *sheet)
{
    const Guess *game = end->frame;
    SheetQuestion question = sheet_question(sheet);
    Text sizes = text_new(sheet->figure.arena);
    text_add(&sizes, "%" PRId64, ((const GuessInput *)end->input)->n);
    for (int64_t i = 0; i < game->questions; i++)
        text_add(&sizes, " → %" PRId64,
                 position_size(game->asked[i].question.parts[game->asked[i].answer]));
    question.lines = 0;
    text_say(&question.text, _("Play the game: fill in a line of the table for each question, and "
                               "leave the spare lines empty."));
    guess_list_exchanges(game, &question.answer);
    text_say(&question.reason,
             _("Each answer keeps one part of the numbers, so their count goes %s."), sizes.chars);
    sheet_ask(sheet, question);
}

static void ask_for_number(const Moment *end, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which number is named at the end?"));
    text_say(&question.answer, "%" PRId64, ((const Guess *)end->frame)->left.low);
    text_say(&question.reason,
             _("It is the only one that fits every answer, so the responder might "
               "have thought of it all along."));
    sheet_ask(sheet, question);
}

static void ask_for_worst(const GuessInput *input, int depth, Sheet *sheet)
{
    const int answers = answer_count(input->form);
    SheetQuestion question = sheet_question(sheet);
    question.lines = 2;
    text_say(&question.text,
             _("How many questions does this strategy need in the worst case? Why can no "
               "other promise fewer?"));
    text_say(&question.answer, "%d", depth);
    text_say(&question.reason,
             PLURAL("A question has %d answer, so q questions tell at most %d to the power of q "
                    "numbers apart. That is %" PRId64 " for q = %d, which is too few, and %" PRId64
                    " for q = %d.",
                    "A question has %d answers, so q questions tell at most %d to the power of q "
                    "numbers apart. That is %" PRId64 " for q = %d, which is too few, and %" PRId64
                    " for q = %d.",
                    answers),
             answers, answers, numbers_told_apart(depth - 1, answers), depth - 1,
             numbers_told_apart(depth, answers), depth);
    sheet_ask(sheet, question);
}

static void ask_for_luck(const GuessInput *input, int depth, Sheet *sheet)
{
    const int64_t parts = numbers_told_apart(depth - 1, answer_count(input->form));
    const int64_t lucky = max_int64(0, 2 * parts - input->n);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             PLURAL("How many of the %" PRId64 " number, as the secret, take that many questions?",
                    "How many of the %" PRId64 " numbers, as the secret, take that many questions?",
                    input->n),
             input->n);
    text_say(&question.answer, "%" PRId64, input->n - lucky);
    text_say(
        &question.reason,
        _("Before the last question, the parts differ in size by at most 1. A number is already "
          "found if it is alone in its part. Parts: %" PRId64 ". Numbers alone: %" PRId64 "."),
        parts, lucky);
    sheet_ask(sheet, question);
}

/* A higher card would tell how many there are, and that of bit 0 is too easy. */
static void ask_for_card(const GuessInput *input, int depth, Sheet *sheet)
{
    const int bit = min_int(1, depth - 1);
    const Position card = split_by_bit(guess_opening(input), bit).parts[ANSWER_YES];
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("Each question can be shown as a card of the numbers that get a yes. Which are on "
               "the card of bit %d?"),
             bit);
    for (int64_t i = 0; i < position_size(card); i++)
        text_say(&question.answer, "%" PRId64, position_number(card, i));
    text_say(
        &question.reason,
        _("Counting up from 0, this bit is 0, then 1, then 0 again, in groups of %" PRId64 "."),
        bit_value(bit));
    sheet_ask(sheet, question);
}

SheetQuestion guess_ask_for_fouls(const GuessInput *input, const Sheet *sheet)
{
    const Strategy halving = {.method = BY_HALVES};
    SheetQuestion question = sheet_question(sheet);
    text_say(
        &question.text,
        _("For which secrets does halving hear too many noes? Write \"none\" if there are none."));
    for (int64_t number = 1; number <= input->n; number++)
        if (strategy_leaf(&halving, guess_opening(input), number).noes < 0)
            text_say(&question.answer, "%" PRId64, number);
    if (question.answer.length == 0)
        text_say(&question.answer, _("none"));
    text_say(&question.reason,
             _("Each no keeps the upper half, which is never the larger one. The path to %" PRId64
               " has the most noes: %d."),
             input->n, halving_noes(input->n));
    return question;
}

static void ask_for_legal_worst(const GuessInput *input, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("How many questions does the best strategy that stays within the "
                               "limit need in the worst case?"));
    text_say(&question.answer, "%" PRId64, few_noes_questions(input->noes, input->n));
    text_say(&question.reason,
             _("Each number needs its own way to place at most h noes among q answers. With h = "
               "%" PRId64 ", this is the least q for which C(q,0) + … + C(q,h) ≥ %" PRId64 "."),
             input->noes, input->n);
    sheet_ask(sheet, question);
}

static int64_t most_numbers(const GuessInput *input)
{
    if (limits_noes(input))
        return MOST_NUMBERS_TO_HALVE;
    return input->form == FORM_BIT ? MOST_NUMBERS_ON_CARDS : MOST_NUMBERS;
}

bool guess_pose_game(const Moment *end, Sheet *sheet, Error *error)
{
    const GuessInput *input = end->input;
    const int depth = ((const Guess *)end->frame)->strategy.depth;
    if (input->n < 2 || input->n > most_numbers(input))
        return fail(error,
                    PLURAL("a sheet of this game takes from 2 to %s number; give an n such as 12",
                           "a sheet of this game takes from 2 to %s numbers; give an n such as 12",
                           most_numbers(input)),
                    label_grouped(most_numbers(input)).text);
    state_strategy(input, &sheet->problem);
    state_responder(input, &sheet->problem);
    figure_add(&sheet->figure, record_part(end));
    ask_for_record(end, sheet);
    if (responder_cheats(input))
        ask_for_number(end, sheet);
    if (limits_noes(input)) {
        sheet_ask(sheet, guess_ask_for_fouls(input, sheet));
        ask_for_legal_worst(input, sheet);
    } else {
        ask_for_worst(input, depth, sheet);
        (input->form == FORM_BIT ? ask_for_card : ask_for_luck)(input, depth, sheet);
    }
    return true;
}
