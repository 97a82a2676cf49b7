/* Playing the letters game against alpha-beta. */
#include "engine/game.h"
#include "lessons/letters/state.h"

typedef struct {
    const LettersInput *input;
    Score opening_lead; /* MAX's, with best play */
    Side user;
    Poll poll;
    LettersTable table;
    Text moves; /* as the key of that name takes them */
} Round;

typedef struct {
    int choice;
    Score lead; /* MAX's at the end */
} Advice;

/* False if it is cancelled. */
static bool consult(const Round *round, const LettersPosition *position, Advice *advice)
{
    const LettersInput input = {round->input->game, *position, .prunes = true};
    Arena arena = {0};
    const Outcome outcome = trace_run(letters_run, &input, &arena,
                                      (Watcher){.poll = round->poll, .wants_result_only = true});
    if (outcome.end == PASS_FINISHED)
        *advice = (Advice){letters_best_choice(&outcome.last),
                           ((const Letters *)outcome.last.frame)->calls[0].best.value};
    arena_free(&arena);
    return outcome.end == PASS_FINISHED;
}

static void study(Trace *trace, const void *input)
{
    LettersInput *pruning = NEW(trace->arena, LettersInput, 1);
    *pruning = *(const LettersInput *)input;
    pruning->prunes = true;
    letters_run(trace, pruning);
}

static void *begin(const Opening *opening, Arena *arena)
{
    const LettersInput *input = opening->input;
    Round *round = NEW(arena, Round, 1);
    *round = (Round){input,
                     ((const Letters *)opening->studied)->calls[0].best.value,
                     (Side)opening->user,
                     opening->poll,
                     {input->game, input->start, 0},
                     text_new(arena)};
    text_add(&round->moves, "%s", input->moves);
    return round;
}

static Score users_lead(const Round *round, Score lead)
{
    return round->user == SIDE_MAX ? lead : -lead;
}

/* "a win by 3", from the user's side. */
static Label outcome_words(const Round *round, Score lead)
{
    const Score own = users_lead(round, lead);
    if (own == 0)
        return label("a draw");
    return label("a %s by %" PRId64, own > 0 ? "win" : "loss", own > 0 ? own : -own);
}

static int count_left(const Round *round)
{
    return letters_left(round->table.game, &round->table.position);
}

static Move move_of(const Round *round, int choice)
{
    const int place = letters_place(&round->table.position, choice);
    return (Move){label("%c", round->table.game->pile[place]), {choice}, letter_subject(place)};
}

static void say_ending(const Round *round, Text *words)
{
    const LettersPosition *position = &round->table.position;
    const Score own = position->scores[round->user];
    const Score rivals = position->scores[side_rival(round->user)];
    text_add(words, "%s, %" PRId64 " to %" PRId64 ". ",
             own > rivals   ? "You win"
             : own < rivals ? "You lose"
                            : "A draw",
             own, rivals);
    if (letters_lead(position) == round->opening_lead)
        text_add(words, "That is the best that you could force.");
    else
        text_add(words, "Best play would have given you %s.",
                 outcome_words(round, round->opening_lead).text);
}

static void turn(const void *state, Turn *turn)
{
    const Round *round = state;
    turn->side = (int)letters_turn(&round->table.position);
    turn->is_over = count_left(round) == 0;
    for (int choice = 0; choice < min_int(2, count_left(round)); choice++)
        turn_offer(turn, move_of(round, choice));
    if (turn->is_over)
        say_ending(round, &turn->words);
    else if (turn->count == 1)
        text_add(&turn->words, "Only %s is left for you.", turn->choices[0].text.text);
    else
        text_add(&turn->words, "A word scores if you hold all its letters. Do you take %s or %s?",
                 turn->choices[0].text.text, turn->choices[1].text.text);
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Round *round = state;
    for (int choice = 0; choice < min_int(2, count_left(round)); choice++) {
        *move = move_of(round, choice);
        if (span_is(span_of(typed), move->text.text))
            return true;
    }
    if (count_left(round) == 1)
        return fail(error, "only %s is left to take", move->text.text);
    return fail(error, "%s is not on offer; take one of the pile's first two letters, %s or %s",
                span_quote(span_of(typed)).text, move_of(round, 0).text.text, move->text.text);
}

static void take(Round *round, int choice, Text *story)
{
    LettersTable *table = &round->table;
    const Side side = letters_turn(&table->position);
    const Score before = table->position.scores[side];
    const char letter = letters_offer(table->game, &table->position, choice);
    text_add(story, "%s %s%c", side == round->user ? "You take" : "The computer takes",
             count_left(round) == 1 ? "the last letter, " : "", letter);
    letters_take(table->game, &table->position, choice);
    table->fresh |= letter_bit(letter);
    text_add(&round->moves, " %c", letter);

    const Score gain = table->position.scores[side] - before;
    if (gain > 0)
        text_add(story, ", for %s", label_count(gain, "point", "points").text);
    text_add(story, ".");
}

/* The last letter is no choice, so it goes with the one before. */
static void apply(void *state, const Move *move, Text *story)
{
    Round *round = state;
    round->table.fresh = 0;
    take(round, (int)move->numbers[0], story);
    if (count_left(round) == 1) {
        text_add(story, " ");
        take(round, 0, story);
    }
}

static bool best(const void *state, Move *move, Text *why)
{
    const Round *round = state;
    Advice advice;
    if (!consult(round, &round->table.position, &advice))
        return false;
    *move = move_of(round, advice.choice);
    text_add(why, "Take %s: whatever the computer does, you get %s or better.", move->text.text,
             outcome_words(round, advice.lead).text);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Round *round = state;
    LettersPosition position = round->table.position;
    Advice before;
    Advice after;
    if (!consult(round, &position, &before) || before.choice == move->numbers[0])
        return;
    letters_take(round->table.game, &position, (int)move->numbers[0]);
    if (!consult(round, &position, &after) || after.lead == before.lead)
        return;
    text_add(criticism, "That throws away %s: it leads to %s, and %s to %s.",
             label_count(users_lead(round, before.lead - after.lead), "point", "points").text,
             outcome_words(round, after.lead).text, move_of(round, before.choice).text.text,
             outcome_words(round, before.lead).text);
}

static void reason(const void *state, Reasoning *reasoning)
{
    const Span moves = span_trim(span_of(((const Round *)state)->moves.chars));
    reasoning_set(reasoning, "moves", span_copy(reasoning->changes.arena, moves));
}

static Moment picture(const void *state)
{
    const Round *round = state;
    return (Moment){round->input, &round->table, sizeof round->table, .kind = LETTERS_PLAY};
}

const Game letters_game = {
    .sides = {[SIDE_MAX] = "MAX", [SIDE_MIN] = "MIN"},
    .study = study,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
