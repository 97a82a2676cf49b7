/* What the class is asked in the guessing games. */
#include <string.h>

#include "lessons/guessing/guessing.h"

enum { MOST_CHOICES = 16, MOST_TO_LIST = 8 };

/* Draws a copy of the settling step as a step of this kind, and returns its frame. */
static Guess *pose_as(const Moment *settled, GuessKind kind, Question *question)
{
    Guess *frame = NEW(question->words.arena, Guess, 1);
    *frame = *(const Guess *)settled->frame;
    question->subject = settled->subject;
    question->posed = *settled;
    question->posed.frame = frame;
    question->posed.kind = (int)kind;
    return frame;
}

/* The step before has the whole tree, so the node is drawn without its question or its subtree. */
static void hide_node(const Moment *settled, Question *question)
{
    Guess *frame = pose_as(settled, settled->kind == GUESS_READ ? GUESS_READ : GUESS_ASK, question);
    frame->is_posed = true;
    if (settled->kind >= GUESS_ANSWER)
        frame->left = frame->asked_at;
}

static Label word_ends(int64_t low, int64_t high)
{
    return label("%" PRId64 "-%" PRId64, low, high);
}

/* Every k of the game, since among those of the range the answer would always be in the middle. */
static void offer_pivots(const GuessInput *input, Question *question)
{
    for (int64_t k = 1; k < input->n && input->n <= MOST_CHOICES; k++)
        question_offer(question, label_number(k), number_subject(k));
}

static bool ask_for_middle(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position left = game->left;
    const int64_t k = split_pivot(&game->question);
    if (position_size(left) <= 3) /* any k would do */
        return false;
    question->kind = N_("the middle of a range");
    narrate_range(left, &question->words);
    text_say(&question->words, _("For which k does \"at most k?\" split them most evenly?"));
    question->answer = label_number(k);
    if (position_size(left) % 2 == 1)
        question_accept(question, label_number(k - 1));
    else
        question_foresee(question, label_number(k + 1),
                         _("A yes keeps k itself, so round the middle down."));
    if (left.low > 1)
        question_foresee(question, label_number(left.high / 2),
                         _("The range starts at %" PRId64 ", not at 1."), left.low);
    offer_pivots(settled->input, question);
    hide_node(settled, question);
    return true;
}

/* Where the parts differ, the odd one may be any of the three. */
static void accept_thirds(Position left, Question *question)
{
    const int64_t third = position_size(left) / 3;
    for (int64_t below = third; below <= third + 1; below++) {
        for (int64_t above = third; above <= third + 1; above++) {
            const int64_t within = position_size(left) - below - above;
            const Label ends = word_ends(left.low + below, left.high - above);
            if ((within == third || within == third + 1) &&
                strcmp(ends.text, question->answer.text) != 0)
                question_accept(question, ends);
        }
    }
}

static bool ask_for_thirds(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position left = game->left;
    const int64_t *terms = game->question.terms;
    if (position_size(left) == 2)
        return false;
    question->kind = N_("the middle third of a range");
    narrate_range(left, &question->words);
    text_say(&question->words,
             _("Which \"within [a,b]?\" splits them most evenly into three parts? Type a and b."));
    question->answer = word_ends(terms[0], terms[1]);
    accept_thirds(left, question);
    question_foresee(question, word_ends(left.low, (left.low + left.high) / 2),
                     _("That asks about a half, so one of the answers is never used."));
    question_foresee(question, word_ends(terms[0] - 1, terms[1]),
                     _("The number a itself belongs to the middle part."));
    hide_node(settled, question);
    return true;
}

static bool ask_for_range(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    const Position left = game->left;
    const Label asked = word_question(&game->question);
    if (position_size(game->asked_at) == 2)
        return false;
    question->kind = N_("the range after an answer");
    narrate_range(game->asked_at, &question->words);
    if (responder_cheats(input))
        text_say(&question->words, _("We ask \"%s\" and hear \"%s\"."), asked.text,
                 _(word_answer(input->form, game->reply.answer)));
    else
        text_say(&question->words, _("The secret is %" PRId64 ", and we ask \"%s\""), input->secret,
                 asked.text);
    text_say(&question->words, _("What are low and high after that?"));
    question->answer = word_ends(left.low, left.high);
    if (left.low == left.high)
        question_accept(question, label_number(left.low));
    if (left.low > game->asked_at.low)
        question_foresee(question, word_ends(left.low - 1, left.high),
                         _("%" PRId64 " does not fit this answer, so low is one higher."),
                         left.low - 1);
    if (left.high < game->asked_at.high)
        question_foresee(question, word_ends(left.low, left.high + 1),
                         _("%" PRId64 " does not fit this answer, so high is one lower."),
                         left.high + 1);
    hide_node(settled, question);
    return true;
}

static bool ask_for_node(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position left = game->left;
    const int64_t kept = position_size(game->question.parts[ANSWER_YES]);
    /* The question at the root was settled only a step ago. */
    if (position_size(left) == 2 || position_equals(left, guess_opening(settled->input)))
        return false;
    question->kind = N_("building the tree from the table");
    text_say(&question->words,
             PLURAL("At the marked node %" PRId64 " to %" PRId64 " are possible, with %" PRId64
                    " \"no\" left.",
                    "At the marked node %" PRId64 " to %" PRId64 " are possible, with %" PRId64
                    " noes left.",
                    left.noes),
             left.low, left.high, left.noes);
    text_say(&question->words, _("It asks \"at most k?\" Which k does table F give?"));
    question->answer = label_number(split_pivot(&game->question));
    if (left.low > 1)
        question_foresee(question, label_number(kept),
                         _("F counts numbers, and here they start at %" PRId64 "."), left.low);
    offer_pivots(settled->input, question);
    hide_node(settled, question);
    return true;
}

static int64_t worst_with(const Guess *game, Position range, int64_t k)
{
    const Split question = split_at(game->table->prices, range, k);
    return strategy_worst(&game->strategy, &question);
}

/* The lowest of them. */
static int64_t best_pivot(const Guess *game, Position range)
{
    int64_t best = range.low;
    for (int64_t k = best + 1; k < range.high; k++)
        if (worst_with(game, range, k) < worst_with(game, range, best))
            best = k;
    return best;
}

bool guess_has_a_poor_question(const Guess *game, Position range)
{
    for (int64_t k = range.low + 1; k < range.high; k++)
        if (worst_with(game, range, k) != worst_with(game, range, range.low))
            return true;
    return false;
}

void guess_ask_for_best(const Guess *game, Position range, Question *question)
{
    const int64_t *prices = game->table->prices;
    const int64_t best = best_pivot(game, range);
    const int64_t middle = (range.low + range.high) / 2;
    int64_t cheapest = range.low;
    question->answer = label_number(best);
    for (int64_t k = range.low; k < range.high; k++) {
        if (position_size(range) <= MOST_CHOICES)
            question_offer(question, label_number(k), cut_subject(k));
        if (k > best && worst_with(game, range, k) == worst_with(game, range, best))
            question_accept(question, label_number(k));
        if (prices && prices[k - 1] < prices[cheapest - 1])
            cheapest = k;
    }
    if (prices)
        question_foresee(question, label_number(cheapest),
                         _("The cheapest question can leave an expensive range."));
    question_foresee(question, label_number(middle),
                     _("The middle is not always best: the halves can cost different amounts."));
    narrate_best(game, range, best, &question->reason);
}

static void foresee_worst(const Guess *game, const Split *tried, Question *question)
{
    const int64_t yes = strategy_cost(&game->strategy, tried->parts[ANSWER_YES]);
    const int64_t no = strategy_cost(&game->strategy, tried->parts[ANSWER_NO]);
    question_foresee(question, label_number(max_int64(yes, no)),
                     _("The first question counts too."));
    question_foresee(question, label_number(tried->price + yes + no),
                     _("We hear only one answer, so take the larger side, not the sum."));
    question_foresee(question, label_number(tried->price + min_int64(yes, no)),
                     _("The worst case takes the larger side, not the smaller one."));
    if (!game->table->prices) {
        Position unspent = tried->parts[ANSWER_NO];
        unspent.noes++;
        question_foresee(question,
                         label_number(1 + max_int64(yes, strategy_cost(&game->strategy, unspent))),
                         _("After a no, one no fewer is left: look in the row above."));
    }
}

/* The trial that wins is asked for as the cell's value, and in every other cell as its question. */
static bool ask_for_trial(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position cell = game->left;
    const Split tried = split_at(game->table->prices, cell, game->trial.k);
    const Label name = word_cell(game->table, cell);
    const bool is_best =
        game->trial.k == game->trial.best_k && game->trial.k == best_pivot(game, cell);
    if (is_best)
        pose_as(settled, GUESS_OPEN, question)->trial = (Trial){.slot = game->trial.slot};
    else
        pose_as(settled, GUESS_TRY, question)->is_posed = true;

    if (is_best && position_size(cell) > 3 && cell.high % 2 == 0 &&
        guess_has_a_poor_question(game, cell)) {
        question->kind = N_("the best first question");
        text_say(&question->words,
                 _("For %" PRId64 " to %" PRId64
                   ", which first question \"at most k?\" has the best worst case? Use the "
                   "table."),
                 cell.low, cell.high);
        guess_ask_for_best(game, cell, question);
        return true;
    }
    if (is_best) {
        question->kind = N_("the value of a table cell");
        text_say(&question->words,
                 _("What goes into the marked cell, %s? It is the worst case of the best first "
                   "question."),
                 name.text);
        narrate_best(game, cell, game->trial.k, &question->reason);
    } else {
        question->kind = N_("the worst case of one question");
        text_say(&question->words,
                 game->table->prices ? _("For %" PRId64 " to %" PRId64
                                         " we try \"%s\" first. What do we pay in total, in "
                                         "the worst case? Use the table.")
                                     : _("For %" PRId64 " to %" PRId64
                                         " we try \"%s\" first. How many questions do we "
                                         "need in total, in the worst case? Use table M."),
                 cell.low, cell.high, word_question(&tried).text);
    }
    question->answer = label_number(strategy_worst(&game->strategy, &tried));
    foresee_worst(game, &tried, question);
    return true;
}

/* Without a limit or prices the first part is never the smaller, so the cheater always takes it. */
static bool ask_for_reply(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    const Label asked = word_question(&game->question);
    const int other = 1 - game->reply.answer;
    if ((!input->prices && !limits_noes(input)) ||
        game->reply.costs[ANSWER_YES] == game->reply.costs[ANSWER_NO])
        return false;
    question->kind = N_("the cheater's answer");
    if (input->prices)
        text_say(&question->words,
                 _("We ask \"%s\" The cheater wants us to pay the most. What does it say?"),
                 asked.text);
    else
        text_say(&question->words,
                 _("We ask \"%s\" The cheater wants too many noes, or else the longest game. What "
                   "does it say?"),
                 asked.text);
    question_yes_or_no(question, game->reply.answer == ANSWER_YES);
    if (position_size(game->question.parts[other]) > position_size(game->question.parts[1 - other]))
        question_foresee(question, label("%s", _(word_answer(input->form, other))),
                         _("The side with more numbers is not always the worse one."));
    return true;
}

static bool ask_for_card(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position kept = game->question.parts[ANSWER_YES];
    const int bit = known_count(game->left);
    if (position_size(game->left) == 1 || position_size(game->left) > MOST_TO_LIST)
        return false;
    Text numbers = text_new(question->words.arena);
    for (int64_t i = 0; i < position_size(kept); i++)
        text_say(&numbers, "%" PRId64, position_number(kept, i));
    question->kind = N_("the numbers that a card keeps");
    question->form = ANSWER_SET;
    question->subject = settled->subject;
    question->answer = label("%s", numbers.chars);
    text_say(
        &question->words,
        _("Next is the card of bit %d. Which numbers are still possible if the answer is yes?"),
        bit);
    text_say(&question->reason,
             _("A number must fit the earlier answers, and also be on this card."));
    return true;
}

static bool ask_for_sum(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    const int bit = known_count(game->asked_at);
    const int64_t before = bits_sum(game->asked_at);
    const int64_t sum = bits_sum(game->left);
    question->kind = N_("the sum of the cards");
    if (responder_cheats(input))
        text_say(&question->words, _("The cheater says yes if a possible number is on the card."));
    else
        text_say(&question->words, _("The secret is %" PRId64 "."), input->secret);
    text_say(&question->words, _("What is the sum after the answer about bit %d?"), bit);
    question->answer = label_number(sum);
    if (game->reply.answer == ANSWER_YES) {
        text_say(&question->reason,
                 _("The answer is yes, so we add what the card is worth: %" PRId64 " + %" PRId64
                   " = %" PRId64 "."),
                 before, bit_value(bit), sum);
        question_foresee(question, label_number(before + bit),
                         _("Bit %d is worth %" PRId64 ", not %d."), bit, bit_value(bit), bit);
    } else {
        text_say(&question->reason, _("The answer is no, so the sum stays %" PRId64 "."), sum);
        question_foresee(question, label_number(before + bit_value(bit)),
                         _("Only a card that gets a yes is added."));
    }
    return true;
}

bool guess_ask_class(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    switch (settled->kind) {
    case GUESS_TRY:
        return ask_for_trial(settled, question);
    case GUESS_READ:
        return ask_for_node(settled, question);
    case GUESS_ASK:
        if (input->form == FORM_AT_MOST)
            return !game->table && ask_for_middle(settled, question);
        return (input->form == FORM_BIT ? ask_for_card : ask_for_thirds)(settled, question);
    case GUESS_WEIGH:
        return ask_for_reply(settled, question);
    default:
        return (input->form == FORM_BIT ? ask_for_sum : ask_for_range)(settled, question);
    }
}
