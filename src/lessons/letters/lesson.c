/* The letters lesson: its keys, its pseudocode, its results and its exercise. */
#include "lessons/letters/state.h"
#include "lessons/registry.h"

static const Key keys[] = {
    [LETTERS_PILE] = {"letters", VALUE_TEXT, "the pile, from the front: up to 26 different letters",
                      .example = "R A T E S"},
    [LETTERS_WORDS] =
        {"words", VALUE_TEXT,
         "up to 1,000 words of up to 30 letters, each with a score from 0 to 1,000,000",
         .example = "RAT:3 ATE:4 SEA:5 AT:1 RE:2 AS:2"},
    [LETTERS_MOVES] = {"moves", VALUE_TEXT,
                       "the letters already taken, in order; the search starts there",
                       .absent = "the start of the game"},
    [LETTERS_PRUNE] = {"prune", VALUE_CHOICE, "skip the second letter when α ≥ β",
                       .choices = CHOICES("yes", "no")},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    LettersGame *game = NEW(arena, LettersGame, 1);
    if (!letters_read_pile(values[LETTERS_PILE].text, game, error) ||
        !letters_read_words(values[LETTERS_WORDS].text, arena, game, error))
        return false;
    LettersInput *input = NEW(arena, LettersInput, 1);
    *input = (LettersInput){game, letters_opening(game), values[LETTERS_PRUNE].choice == 0,
                            values[LETTERS_MOVES].is_set ? values[LETTERS_MOVES].text : ""};
    *result = input;
    return !values[LETTERS_MOVES].is_set ||
           letters_read_moves(values[LETTERS_MOVES].text, game, &input->start, error);
}

/* A leaf has no letters to weigh, so the panels stay with its caller. */
static int depth_at_work(const Moment *moment)
{
    return ((const Letters *)moment->frame)->depth - (moment->kind == LETTERS_LEAF);
}

static const CodeLine *outline(const Moment *moment)
{
#define LISTING(heading, weigh, then, weighs, cuts)                                                \
    {                                                                                              \
        {heading, AT(LETTERS_START) | AT(LETTERS_ENTER)},                                          \
            {"  no pile: return MAX's score − MIN's", AT(LETTERS_LEAF)}, {weigh, weighs},          \
            {then, cuts}, {"  return v", AT(LETTERS_RETURN) | AT(LETTERS_DONE)},                   \
    }
#define PLAIN(player, better)                                                                      \
    LISTING("search(pile), " player " to move:", "  for each of the two front letters",            \
            "    v ← " better "(v, search(the rest))", 0, AT(LETTERS_UPDATE))
#define PRUNING(player, better, tighten)                                                           \
    LISTING("search(pile, α, β), " player " to move:",                                             \
            "  each letter: v ← " better "(v, search(rest))",                                      \
            "    " tighten " to v; cut if α ≥ β", AT(LETTERS_UPDATE), AT(LETTERS_CUT))
    static const CodeLine listings[2][2][6] = {
        {PLAIN("MAX", "max"), PLAIN("MIN", "min")},
        {PRUNING("MAX", "max", "raise α"), PRUNING("MIN", "min", "lower β")},
    };
    const LettersInput *input = moment->input;
    return listings[input->prunes][letters_mover(input, depth_at_work(moment))];
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const LettersInput *input = moment->input;
    const Letters *state = moment->frame;
    const LettersCall *call = &state->calls[depth_at_work(moment)];
    if (input->prunes) {
        gauge(gauges, "α", score_label(call->alpha));
        gauge(gauges, "β", score_label(call->beta));
    }
    gauge(gauges, "v", call->weighed > 0 ? score_label(call->best.value) : label("none yet"));
    gauge(gauges, "visited",
          label("%s of %s", label_grouped(state->visited).text,
                label_grouped(letters_tree_size(input)).text));
    if (input->prunes)
        gauge(gauges, "cuts", label_grouped(state->cuts));
}

static char best_letter(const Moment *end)
{
    const LettersInput *input = end->input;
    return letters_offer(input->game, &input->start, letters_best_choice(end));
}

static LettersPosition best_ending(const Moment *end)
{
    return letters_position_at(end->input, ((const Letters *)end->frame)->calls[0].best.ending);
}

static void report(const Moment *end, Result *result)
{
    const LettersPosition ending = best_ending(end);
    result_string(result, "pick", label("%c", best_letter(end)).text);
    result_number(result, "first", ending.scores[SIDE_MAX]);
    result_number(result, "second", ending.scores[SIDE_MIN]);
    result_number(result, "visited", ((const Letters *)end->frame)->visited);
}

static bool read_pile(ExerciseFile *file, int64_t count, Error *error)
{
    Text pile = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span letter;
        if (!exercise_word(file, label("letter %" PRId64, i).text, &letter, error))
            return false;
        if (letter.length != 1)
            return fail_at(error, file->origin, "letter %" PRId64 " must be one of A to Z, not %s",
                           i, span_quote(letter).text);
        text_add(&pile, "%s%c", i > 1 ? " " : "", letter.start[0]);
    }
    exercise_set(file, "letters", span_of(pile.chars));
    return true;
}

static bool read_dictionary(ExerciseFile *file, int64_t count, Error *error)
{
    Text words = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span word;
        int64_t score;
        if (!exercise_word(file, label("word %" PRId64, i).text, &word, error) ||
            !exercise_number(file, label("the score of word %" PRId64, i).text,
                             (Range){0, LETTERS_MAX_SCORE}, &score, error))
            return false;
        text_add(&words, "%s%s:%" PRId64, i > 1 ? " " : "", span_copy(file->arena, word), score);
    }
    exercise_set(file, "words", span_of(words.chars));
    return true;
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t letters;
    int64_t words;
    return exercise_number(file, "the number of letters N", (Range){1, LETTERS_MAX_PILE}, &letters,
                           error) &&
           exercise_number(file, "the number of words Q", (Range){1, LETTERS_MAX_WORDS}, &words,
                           error) &&
           read_pile(file, letters, error) && read_dictionary(file, words, error) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const LettersPosition ending = best_ending(end);
    text_add(line, "%c %" PRId64 "-%" PRId64, best_letter(end), ending.scores[SIDE_MAX],
             ending.scores[SIDE_MIN]);
}

static const Exercise exercise = {
    "N and Q, then the N letters, then Q lines of a word and its score. The answer is the letter "
    "to take and the final scores, as in S 4-1.",
    read_exercise,
    answer,
};

const Lesson letters_lesson = {
    .name = "letters",
    .title = "Letters and words",
    .topic = TOPIC_GAMES,
    .summary = "Take letters to spell words, and to spoil the rival's",
    .rules = "Two players, MAX and then MIN, take turns at a pile of letters, each taking its "
             "first or second letter. At the end a player scores every word whose letters they "
             "all hold. A letter serves any number of words, and any number of times in one."
             "\nEach plays for the difference of the scores: 10-2 beats 15-14, which beats 20-25. "
             "Alpha-beta finds the best letter, and a tie goes to the first.",
    .keys = keys,
    .prepare = prepare,
    .run = letters_run,
    .events = AT(LETTERS_CUT) | AT(LETTERS_RETURN),
    .event_name = "a cut, or a letter being chosen",
    .outline = outline,
    .narrate = letters_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &letters_tutor,
    .game = &letters_game,
};
