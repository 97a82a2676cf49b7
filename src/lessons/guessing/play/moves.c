/* The moves of a guessing game: how they are written, offered and read. */
#include <string.h>

#include "lessons/guessing/play/play.h"

static Move move_with_terms(QuestionForm form, int64_t first, int64_t second)
{
    if (form == FORM_WITHIN)
        return (Move){
            label("%" PRId64 "-%" PRId64, first, second), {first, second}, number_subject(second)};
    return (Move){label_number(first),
                  {first},
                  form == FORM_BIT ? bit_subject((int)first) : number_subject(first)};
}

Move move_asking(const Split *question)
{
    return move_with_terms(question->form, question->terms[0], question->terms[1]);
}

Move move_answering(const Referee *referee, int answer)
{
    return (Move){label("%s", _(word_answer(referee->input->form, answer))),
                  {answer},
                  answer_subject(answer)};
}

Move move_naming(int64_t number)
{
    return (Move){label("=%" PRId64, number), {number}, number_subject(number)};
}

bool move_is_naming(const Move *move)
{
    return move->text.text[0] == '=';
}

static bool is_possible(const Referee *referee, int answer)
{
    return position_size(referee->game.question.parts[answer]) > 0;
}

int64_t piece_end(Position range, int index, int pieces)
{
    const int64_t size = position_size(range);
    return range.low - 1 + size / pieces * index + size % pieces * index / pieces;
}

Split question_up_to(const GuessInput *input, Position left, int64_t number)
{
    if (input->form == FORM_AT_MOST)
        return split_at(input->prices, left, number);
    return split_within(left, (left.low + number) / 2 + 1, number);
}

static void offer_questions(const GuessInput *input, const Guess *game, Turn *turn)
{
    const Position left = game->left;
    if (input->form == FORM_BIT) {
        for (int bit = 0; bit < game->strategy.depth; bit++)
            if (!bit_is_known(left, bit))
                turn_offer(turn, move_with_terms(FORM_BIT, bit, 0));
        return;
    }
    /* No k is the highest number, and no interval ends at the lowest. */
    const int pieces = (int)min_int64(position_size(left), MOST_PIECES);
    for (int i = 1; i < pieces; i++) {
        const int64_t number = piece_end(left, i + (input->form == FORM_WITHIN), pieces);
        const Split question = question_up_to(input, left, number);
        turn_offer(turn, move_asking(&question));
    }
}

void referee_offer(const Referee *referee, Turn *turn)
{
    if (referee->awaits_answer) {
        for (int answer = 0; answer < referee->game.question.count; answer++)
            if (is_possible(referee, answer))
                turn_offer(turn, move_answering(referee, answer));
    } else if (position_size(referee->game.left) == 1) {
        turn_offer(turn, move_naming(referee->game.left.low));
    } else {
        offer_questions(referee->input, &referee->game, turn);
    }
}

static Label initial_of(const char *word)
{
    const char *end = word;
    utf8_next(&end);
    return label("%.*s", (int)(end - word), word);
}

/* A whole word, or a first letter that no other answer has; -1 if neither. */
static int find_answer(QuestionForm form, Span typed, bool is_english)
{
    int found = -1;
    int initials = 0;
    for (int answer = 0; answer < answer_count(form); answer++) {
        const char *name = is_english ? word_answer(form, answer) : _(word_answer(form, answer));
        if (span_sounds_like(typed, name))
            return answer;
        if (span_sounds_like(typed, initial_of(name).text)) {
            found = answer;
            initials++;
        }
    }
    return initials == 1 ? found : -1;
}

static bool read_answer(const Referee *referee, Span typed, Move *move, Error *error)
{
    const QuestionForm form = referee->input->form;
    int answer = find_answer(form, typed, false);
    if (answer < 0)
        answer = find_answer(form, typed, true);
    if (answer >= 0) {
        *move = move_answering(referee, answer);
        return is_possible(referee, answer) ||
               fail(error,
                    _("no number fits \"%s\" and your earlier answers; %" PRId64
                      " fits another answer"),
                    _(word_answer(form, answer)), referee->game.left.low);
    }
    if (form == FORM_WITHIN)
        return fail(error, _("answer below, within or above, not %s"), span_quote(typed).text);
    return fail(error, _("answer yes or no, not %s"), span_quote(typed).text);
}

static bool read_naming(const Referee *referee, const char *typed, Move *move, Error *error)
{
    const Position left = referee->game.left;
    int64_t number;
    if (!read_number(span_trim(span_of(typed)), NULL, (Range){1, referee->input->n}, &number,
                     error))
        return false;
    if (!position_holds(left, number))
        return fail(
            error,
            _("it cannot be %" PRId64 ": that does not fit the answers, but %" PRId64 " does"),
            number, left.low);
    if (position_size(left) > 1)
        return fail(error,
                    _("it is too early to name %" PRId64 ": %" PRId64
                      " also fits every answer, so ask again"),
                    number, number == left.low ? left.high : left.low);
    *move = move_naming(number);
    return true;
}

static bool is_between_ends(char c)
{
    return c == '-' || c == ',' || is_space(c);
}

/* "4-6", "4 6" or "[4,6]"; "4" is [4,4]. */
static bool read_ends(const GuessInput *input, Span typed, int64_t terms[2], Error *error)
{
    if (typed.length >= 2 && typed.start[0] == '[' && typed.start[typed.length - 1] == ']')
        typed = span_trim((Span){typed.start + 1, typed.length - 2});
    const char *end = typed.start + typed.length;
    const char *gap = typed.start;
    while (gap < end && (gap == typed.start || !is_between_ends(*gap)))
        gap++;
    if (!read_number(span_between(typed.start, gap), "a", (Range){1, input->n}, &terms[0], error))
        return false;
    terms[1] = terms[0];
    if (gap == end)
        return true;
    while (gap < end && is_between_ends(*gap))
        gap++;
    return read_number(span_between(gap, end), "b", (Range){terms[0], input->n}, &terms[1], error);
}

static bool read_terms(const GuessInput *input, Span typed, int64_t terms[2], Error *error)
{
    if (input->form == FORM_WITHIN)
        return read_ends(input, typed, terms, error);
    if (input->form == FORM_AT_MOST) {
        const Range range = {1, input->prices ? input->n - 1 : input->n}; /* n has no price */
        return read_number(typed, "k", range, &terms[0], error);
    }
    const int cards = questions_needed(input->n, 2);
    if (cards == 0)
        return fail(error, _("there is no card to ask about; name the number with =1"));
    return read_number(typed, NULL, (Range){0, cards - 1}, &terms[0], error);
}

bool referee_read(const void *state, const char *typed, Move *move, Error *error)
{
    const Referee *referee = state;
    if (referee->awaits_answer)
        return read_answer(referee, span_of(typed), move, error);
    if (typed[0] == '=')
        return read_naming(referee, typed + 1, move, error);
    if (to_lower(typed[0]) == 'i' && to_lower(typed[1]) == 's')
        return read_naming(referee, typed + strlen("is"), move, error);

    int64_t terms[2] = {0};
    if (!read_terms(referee->input, span_of(typed), terms, error))
        return false;
    *move = move_with_terms(referee->input->form, terms[0], terms[1]);
    return true;
}
