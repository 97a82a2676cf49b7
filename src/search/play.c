/* Playing any game. The computer looks as far ahead as the input says; a hint, as far as it can. */
#include "search/lesson.h"

enum { DICE_SEED = 6 };

/* The result of a search from one position. */
typedef struct {
    int move;
    Score value;
    int depth;
    bool sees_the_end;
} Forecast;

typedef struct {
    Forecast at_opening;
    Random *dice; /* they roll on from match to match, so that the next may go otherwise */
} Study;

typedef struct {
    const SearchInput *input;
    const Study *study;
    Poll poll;
    SearchState *state;
} Round;

/* Looks less far if the search proves too large. False if it is cancelled. */
static bool consult(SearchInput search, const void *position, Poll poll, Forecast *forecast)
{
    search.start = position;
    search.depth = search_height(&search);
    Solution solution;
    PassEnd end = search_think(&search, poll, &solution);
    if (end == PASS_STOPPED) {
        search.depth = search_safe_depth(&search, search.most_nodes);
        search.method = NULL;
        end = search_quickly(&search, poll, &solution);
    }
    *forecast = (Forecast){solution.root.best, solution.root.value, search.depth,
                           search_sees_the_end(&search)};
    return end == PASS_FINISHED;
}

static SearchInput adviser(const SearchInput *input, int depth)
{
    SearchInput search = *input;
    search.game = input->game_for_hints;
    search.depth = depth;
    search.most_nodes = input->most_hint_nodes ? input->most_hint_nodes : input->most_nodes;
    search.prune = PRUNE_YES;
    search.method = input->rules->is_chance ? input->method : NULL;
    return search;
}

void search_study(Trace *trace, const void *input)
{
    const SearchInput *search = input;
    Study *study = trace_frame(trace, sizeof *study);
    study->dice = NEW(trace->arena, Random, 1);
    study->dice->state = DICE_SEED;
    if (!consult(adviser(search, SEARCH_MAX_HEIGHT), search->opening, trace_lend_poll(trace),
                 &study->at_opening))
        trace_cancel(trace);
}

enum { FRAME_SIZE = sizeof(SearchState) + (SEARCH_MAX_HEIGHT + 1) * sizeof(Call) };

void *search_begin(const Opening *opening, Arena *arena)
{
    const SearchInput *input = opening->input;
    Round *round = NEW(arena, Round, 1);
    *round = (Round){input, opening->studied, opening->poll, arena_alloc(arena, 1, FRAME_SIZE)};
    round->state->user = opening->user == input->max_player ? SIDE_MAX : SIDE_MIN;
    round->state->calls[0].subject = SEARCH_ROOT;
    return round;
}

Moment search_picture(const void *position)
{
    const Round *round = position;
    return (Moment){round->input, round->state, FRAME_SIZE, .kind = SEARCH_PLAY,
                    .subject = round->state->calls[round->state->depth].subject};
}

/* Where the game stands, in the forms that the game's words take. */
typedef struct {
    Moment play;
    SearchNode here;
    const GameWords *words;
} Standing;

static Standing standing_of(const Round *round)
{
    const Moment play = search_picture(round);
    return (Standing){play, search_current(&play), round->input->words};
}

static Move move_of(const Standing *now, int move)
{
    return (Move){search_move_name(now->play.input, &now->here, move),
                  {move},
                  search_child(&now->play, &now->here, move).subject};
}

static Advice advice_of(const Round *round, Label move, Forecast forecast)
{
    return (Advice){move, own_value(round->state->user, forecast.value), forecast.depth,
                    forecast.sees_the_end};
}

void search_turn(const void *position, Turn *turn)
{
    const Round *round = position;
    const SearchInput *input = round->input;
    const Standing now = standing_of(round);
    const Side mover = now.here.is_chance ? side_rival(round->state->user) : now.here.side;
    turn->side = mover == SIDE_MAX ? input->max_player : 1 - input->max_player;
    turn->is_over = now.here.moves == 0;
    for (int move = 0; move < min_int(now.here.moves, TURN_MAX_CHOICES); move++)
        turn_offer(turn, move_of(&now, move));
    if (turn->is_over)
        now.words->commentary->conclude(
            &now.play, advice_of(round, (Label){""}, round->study->at_opening),
            own_value(round->state->user, input->rules->score(input->game, &now.here.position)),
            &turn->words);
    else
        now.words->ask_move(&now.play, &now.here, &turn->words);
}

bool search_read(const void *position, const char *typed, Move *move, Error *error)
{
    const Standing now = standing_of(position);
    int number = 0;
    if (!now.words->read_move(&now.play, &now.here, typed, &number, error))
        return false;
    *move = move_of(&now, number);
    return true;
}

void search_apply(void *position, const Move *move, Text *story)
{
    SearchState *state = ((Round *)position)->state;
    const Standing now = standing_of(position);
    now.words->tell_move(&now.play, &now.here, (int)move->numbers[0], story);
    state->calls[++state->depth] = (Call){move->subject, .move = (int)move->numbers[0]};
}

static bool advise(const Round *round, const Standing *now, Forecast *forecast)
{
    return consult(adviser(round->input, SEARCH_MAX_HEIGHT), &now->here.position, round->poll,
                   forecast);
}

bool search_hint(const void *position, Move *move, Text *why)
{
    const Standing now = standing_of(position);
    Forecast best;
    if (!advise(position, &now, &best))
        return false;
    *move = move_of(&now, best.move);
    now.words->commentary->hint(&now.play, advice_of(position, move->text, best), why);
    return true;
}

/* Pruning changes no move, so the computer prunes whether or not the lesson does. */
static bool think(const Round *round, const Standing *now, Forecast *forecast)
{
    SearchInput computer = *round->input;
    computer.prune = PRUNE_YES;
    return consult(computer, &now->here.position, round->poll, forecast);
}

/* Each outcome in turn takes its share of what the earlier ones have left. */
static int roll(const Round *round, const SearchNode *here)
{
    const SearchInput *input = round->input;
    const int64_t whole = INT64_C(1) << 40;
    int64_t left = random_between(round->study->dice, 0, whole - 1);
    int possible = 0;
    for (int move = 0; move < here->moves && left >= 0; move++) {
        const Fraction p = input->rules->probability(input->game, &here->position, move);
        left -= whole * p.over / p.under;
        possible = p.over > 0 ? move : possible;
    }
    return possible;
}

bool search_reply(const void *position, Move *move)
{
    const Standing now = standing_of(position);
    if (now.here.is_chance) {
        *move = move_of(&now, roll(position, &now.here));
        return true;
    }
    Forecast best;
    if (!think(position, &now, &best))
        return false;
    *move = move_of(&now, best.move);
    return true;
}

void search_criticise(const void *position, const Move *move, Text *criticism)
{
    const Round *round = position;
    const Standing now = standing_of(round);
    const SearchNode next = search_child(&now.play, &now.here, (int)move->numbers[0]);
    Forecast best;
    Forecast made;
    if (advise(round, &now, &best) && best.move != next.move &&
        consult(adviser(round->input, best.depth - 1), &next.position, round->poll, &made) &&
        side_prefers(now.here.side, best.value, made.value))
        now.words->commentary->criticise(&now.play,
                                         advice_of(round, move_of(&now, best.move).text, best),
                                         own_value(round->state->user, made.value), criticism);
}

void search_reason(const void *position, Reasoning *reasoning)
{
    const Round *round = position;
    const Standing now = standing_of(round);
    now.words->write_keys(&now.play, &now.here, reasoning);

    /* The search may have had to look less far than the lesson asks. */
    Forecast made;
    if (round->input->most_nodes && think(round, &now, &made))
        reasoning_set_number(reasoning, "depth", made.depth);
}
