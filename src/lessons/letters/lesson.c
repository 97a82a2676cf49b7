/* The letters lesson: its keys, its counts and its results. */
#include "search/lesson.h"

#include "base/language.h"
#include "lessons/letters/letters.h"
#include "search/keys.h"

enum { KEPT_DEPTH = 13 };

static const Key keys[] = {
    [LETTERS_PILE] = {"letters", VALUE_TEXT,
                      N_("the pile, from the front: up to 26 different letters"),
                      .example = "R A T E S"},
    [LETTERS_WORDS] =
        {"words", VALUE_TEXT,
         N_("up to 1,000 words of up to 30 letters, each with a score from 0 to 1,000,000"),
         .example = "RAT:3 ATE:4 SEA:5 AT:1 RE:2 AS:2"},
    [LETTERS_MOVES] = {"moves", VALUE_TEXT,
                       N_("the letters already taken, in order; the search starts there"),
                       .absent = N_("the start of the game")},
    [LETTERS_PRUNE] = {"prune", VALUE_CHOICE, N_("skip the second letter when α ≥ β"),
                       .choices = CHOICES("yes", "no")},
    SEARCH_KEYS(ALPHABETA_FIRST),
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    LettersGame *game = NEW(arena, LettersGame, 1);
    if (!letters_read_pile(values[LETTERS_PILE].text, game, error) ||
        !letters_read_words(values[LETTERS_WORDS].text, arena, game, error))
        return false;
    LettersPosition *start = NEW(arena, LettersPosition, 1);
    *start = letters_opening(game);
    game->moves = values[LETTERS_MOVES].is_set ? values[LETTERS_MOVES].text : "";

    SearchInput *input = search_input_new(&letters_rules, &letters_words, game, start, arena);
    input->prune = values[LETTERS_PRUNE].choice == 0 ? PRUNE_YES : PRUNE_NO;
    input->branching = 2;
    input->kept_depth = KEPT_DEPTH;
    *result = input;
    return letters_read_moves(game->moves, game, start, error) &&
           search_choose(input, &keys[LETTERS_SEARCH], &values[LETTERS_SEARCH],
                         &values[LETTERS_PRUNE], error);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Tally *tally = search_tally(moment);
    if (search_measure(moment, gauges))
        return;
    gauge(gauges, N_("visited"),
          label(_("%s of %s"), label_grouped(tally->visited).text,
                label_grouped(letters_count_nodes(moment->input)).text));
    if (((const SearchInput *)moment->input)->prune != PRUNE_NO)
        gauge(gauges, N_("cuts"), label_grouped(tally->cuts));
}

static void report(const Moment *end, Result *result)
{
    result_string(result, "pick", label("%c", letters_best_letter(end)).text);
    if (search_finds_value(end)) {
        const LettersPosition ending = letters_best_ending(end);
        result_number(result, "first", ending.scores[SIDE_MAX]);
        result_number(result, "second", ending.scores[SIDE_MIN]);
    }
    result_number(result, "visited", search_tally(end)->visited);
    search_report(end, result);
}

static const Game against_computer = SEARCH_GAME("MAX", "MIN");

const Lesson letters_lesson = {
    .name = "letters",
    .title = N_("Letters and words"),
    .topic = TOPIC_GAMES,
    .summary = N_("Take letters to make words, and to block words"),
    .rules =
        N_("Two players, MAX and then MIN, take turns at a pile of letters, each taking its "
           "first or second letter. At the end a player scores every word whose letters they "
           "all hold. One letter can be used in many words, and many times in one word."
           "\nEach plays for the difference of the scores: 10-2 beats 15-14, which beats 20-25. "
           "Alpha-beta finds the best letter, and of two equal ones it takes the first."),
    .keys = keys,
    .prepare = prepare,
    SEARCH_LESSON,
    .state_problem = search_state_problem,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN) | METHOD_EVENTS,
    .event_rule = N_("An event is a cut, or a letter being chosen."),
    .measure = measure,
    .report = report,
    .exercise = &letters_exercise,
    .tutor = &letters_tutor,
    .illustrator = &letters_illustrator,
    .game = &against_computer,
};
