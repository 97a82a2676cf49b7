/*
 * What a test on the screen asks about a whole game. Step 0 shows how deep the tree is, and the
 * variants of a game are all as deep, so the questions about cost are about a game of another size.
 */
#include "lessons/guessing/paper/paper.h"

enum { MOST_TO_FOLLOW = 100, MOST_DOUBLINGS = 10, MOST_TRIPLINGS = 6 };
enum { FEWEST_QUESTIONS = 3, MOST_QUESTIONS = 7 };

static void ask_for_other_size(const GuessInput *input, Sheet *sheet)
{
    const int answers = answer_count(input->form);
    const int depth = (int)random_between(&sheet->random, FEWEST_QUESTIONS,
                                          answers == 2 ? MOST_DOUBLINGS : MOST_TRIPLINGS);
    const int64_t most = numbers_told_apart(depth, answers);
    const bool is_power = random_index(&sheet->random, 4) == 0;
    const int64_t n =
        is_power ? most : random_between(&sheet->random, most / answers + 1, most - 1);

    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             input->form == FORM_BIT
                 ? _("How many cards do we need for a number from 1 to %" PRId64 "?")
                 : _("How many questions does this strategy need in the worst case, for a number "
                     "from 1 to %" PRId64 "?"),
             n);
    question->answer = label_number(depth);
    text_say(&question->reason,
             PLURAL("Each question has %d answer.", "Each question has %d answers.", answers),
             answers);
    text_say(&question->reason,
             PLURAL("So %d question is enough only up to n = %" PRId64 ", and %d up to n = %" PRId64
                    ".",
                    "So %d questions are enough only up to n = %" PRId64
                    ", and %d up to n = %" PRId64 ".",
                    depth - 1),
             depth - 1, most / answers, depth, most);
    if (is_power)
        question_foresee(
            question, label_number(depth + 1),
            _("%" PRId64 " is exactly %d to the power of %d, so no extra question is needed."), n,
            answers, depth);
    else
        question_foresee(question, label_number(depth - 1), _("Round the logarithm up, not down."));
    if (answers == 3)
        question_foresee(question, label_number(questions_needed(n, 2)),
                         _("That is for halving. Here each question has three answers."));
}

static void ask_for_path(const Moment *end, Sheet *sheet)
{
    const Guess *game = end->frame;
    const QuestionForm form = game->question.form;
    Text path = text_new(sheet->figure.arena);
    Text exchanges = text_new(sheet->figure.arena);
    for (int64_t i = 0; i < game->questions; i++) {
        if (form == FORM_WITHIN)
            text_say(&path, "%s", _(word_answer(form, game->asked[i].answer)));
        else
            text_say(&path, "%" PRId64, split_pivot(&game->asked[i].question));
    }
    guess_list_exchanges(game, &exchanges);

    Question *question = sheet_ask_on_screen(sheet, N_("the path to a secret"));
    text_say(
        &question->words,
        form == FORM_WITHIN
            ? _("The secret is %" PRId64
                ". Which answers do we hear? Type them in order: each is below, within or above.")
            : _("The secret is %" PRId64
                ". Which questions \"at most k?\" do we ask? Type each k, in order."),
        game->left.low);
    question->form = ANSWER_LIST;
    question->answer = label("%s", path.chars);
    text_say(&question->reason, _("The game goes like this: %s."), exchanges.chars);
}

/* Not about the secret, which the screen shows. */
static void ask_for_number_on_cards(const Moment *end, Sheet *sheet)
{
    const GuessInput *input = end->input;
    const int cards = ((const Guess *)end->frame)->strategy.depth;
    const int64_t number = random_between(&sheet->random, 1, input->n);
    int64_t sum = 0;
    int64_t reversed = 0;
    Text answers = text_new(sheet->figure.arena);
    Text terms = text_new(sheet->figure.arena);
    for (int bit = 0; bit < cards; bit++) {
        const int64_t adds = number & bit_value(bit);
        text_add(&answers, "%s%s", bit > 0 ? ", " : "",
                 _(word_answer(FORM_BIT, adds ? ANSWER_YES : ANSWER_NO)));
        text_add(&terms, "%s%" PRId64, bit > 0 ? " + " : "", adds);
        sum += adds;
        reversed = 2 * reversed + (adds > 0);
    }

    Question *question = sheet_ask_on_screen(sheet, N_("the number from its answers"));
    text_say(
        &question->words,
        _("In another game the cards get these answers, from bit 0 up: %s. What is the number?"),
        answers.chars);
    question->answer = label_number(number);
    if (sum == 0) {
        text_say(&question->reason, _("Every answer was no, and only %" PRId64 " is on no card."),
                 number);
        question_foresee(question, label_number(0),
                         _("The numbers start at 1, so it cannot be 0."));
    } else {
        text_say(&question->reason, _("Add the cards that got a yes: %s = %" PRId64 "."),
                 terms.chars, sum);
        question_foresee(question, label_number(reversed),
                         _("The first answer is for the lowest bit, not the highest."));
    }
}

static void ask_for_reach(const GuessInput *input, Sheet *sheet)
{
    const int questions = (int)random_between(&sheet->random, FEWEST_QUESTIONS, MOST_QUESTIONS);
    const int64_t all = numbers_told_apart(questions, 2);
    Text terms = text_new(sheet->figure.arena);
    for (int64_t noes = 1; noes <= min_int64(input->noes, questions); noes++)
        text_add(&terms, " + %" PRId64,
                 count_ways(questions, noes, all) - count_ways(questions, noes - 1, all));

    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("We may ask %d question.", "We may ask %d questions.", questions), questions);
    text_say(&question->words,
             PLURAL("Only %" PRId64 " answer may be no.", "Only %" PRId64 " answers may be no.",
                    input->noes),
             input->noes);
    text_say(&question->words, _("What is the largest n for which we can always find the number?"));
    question->answer = label_number(count_ways(questions, input->noes, all));
    text_say(&question->reason,
             PLURAL("Each number needs its own list of %d answer. Count the lists with 0 noes, "
                    "with 1 no, and so on: 1%s = %s.",
                    "Each number needs its own list of %d answers. Count the lists with 0 noes, "
                    "with 1 no, and so on: 1%s = %s.",
                    questions),
             questions, terms.chars, question->answer.text);
    question_foresee(question, label_number(all),
                     _("That is for halving, which ignores the limit on noes."));
}

static void ask_for_fouls(const GuessInput *input, Sheet *sheet)
{
    const SheetQuestion fouls = guess_ask_for_fouls(input, sheet);
    Question *question = sheet_ask_on_screen(sheet, N_("why halving is not safe"));
    guess_define_halving(&question->words);
    text_say(&question->words, "%s", fouls.text.chars);
    question->form = ANSWER_SET;
    question->answer = label("%s", fouls.answer.chars);
    question->reason = fouls.reason;
}

static void ask_for_first_question(const Moment *end, Sheet *sheet)
{
    if (!guess_has_a_poor_question(end->frame, guess_opening(end->input)))
        return;
    Question *question = sheet_ask_on_screen(sheet, N_("the first question of the whole game"));
    text_say(&question->words, _("We want to pay the least in the worst case. For which x should "
                                 "we ask \"at most x?\" first?"));
    guess_ask_for_best(end->frame, guess_opening(end->input), question);
}

static void ask_for_bill(const Moment *end, Sheet *sheet)
{
    const GuessInput *input = end->input;
    const int64_t secret = ((const Guess *)end->frame)->left.low;
    int64_t total = 0;
    Text bill = text_new(sheet->figure.arena);
    for (Position left = guess_opening(input); position_size(left) > 1;) {
        const Split asked = split_in_half(input->prices, left);
        text_add(&bill, "%s%s $%" PRId64, bill.length > 0 ? "; " : "", word_question(&asked).text,
                 asked.price);
        total += asked.price;
        left = asked.parts[split_answer(&asked, secret)];
    }

    Question *question = sheet_ask_on_screen(sheet, N_("the price of one game"));
    guess_define_halving(&question->words);
    text_say(&question->words, _("What does it pay in total if the secret is %" PRId64 "?"),
             secret);
    question->answer = label_number(total);
    text_say(&question->reason, _("It pays for these questions: %s."), bill.chars);
}

void guess_pose_on_screen(const Moment *end, Sheet *sheet)
{
    const GuessInput *input = end->input;
    if (input->prices) {
        if (input->n > 2 && input->n <= MOST_PLANNED_UNAIDED)
            ask_for_first_question(end, sheet);
        ask_for_bill(end, sheet);
        return;
    }
    if (input->form == FORM_BIT)
        ask_for_number_on_cards(end, sheet);
    else if (has_table(input))
        ask_for_fouls(input, sheet);
    else if (input->n <= MOST_TO_FOLLOW)
        ask_for_path(end, sheet);
    (limits_noes(input) ? ask_for_reach : ask_for_other_size)(input, sheet);
}
