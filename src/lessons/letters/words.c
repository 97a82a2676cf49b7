/* What a lecturer would say at each step of the letters game. */
#include <string.h>

#include "lessons/letters/state.h"

enum { LONGEST_NAMED = 12 }; /* a longer word would overflow the narration */

typedef struct {
    const LettersInput *input;
    const Letters *state;
    const LettersCall *call;
    Side mover;
    const char *name, *rival;
} Speech;

static char offer(const Speech *speech, int choice)
{
    return letters_taken_for(speech->input, letters_child(speech->call->node, choice));
}

static const char *better(const Speech *speech)
{
    return speech->mover == SIDE_MAX ? "higher" : "lower";
}

static Label worth(LettersVerdict verdict)
{
    return bound_words(verdict.value, verdict.bound);
}

/* "SEA" or "3 words": those that `now` spells and `before` did not. Empty if there are none. */
static Label new_words(const LettersGame *game, LetterSet before, LetterSet now)
{
    const char *last = "";
    int64_t count = 0;
    for (const ScoredWord *word = game->words; word < game->words + game->word_count; word++)
        if (letters_spell(now, word) && !letters_spell(before, word)) {
            last = word->spelling;
            count++;
        }
    if (count <= 1 && strlen(last) <= LONGEST_NAMED)
        return label("%s", last);
    return label_count(count, "word", "words");
}

/* "MAX takes A and completes SEA". */
static void say_take(const LettersGame *game, LettersPosition *position, int choice, Text *text)
{
    const Side side = letters_turn(position);
    const LetterSet before = position->hands[side];
    text_add(text, "%s %s %c", side_name(side),
             letters_left(game, position) == 1 ? "gets" : "takes",
             letters_offer(game, position, choice));
    letters_take(game, position, choice);
    const Label made = new_words(game, before, position->hands[side]);
    if (made.text[0])
        text_add(text, " and completes %s", made.text);
}

static void say_start(const Speech *speech, Text *text)
{
    text_add(text, "In turn, MAX and MIN take the pile's first or second letter, and score each "
                   "word they can spell. Both play for the lead. ");
    if (letters_choices(speech->input) == 1)
        text_add(text, "Only %c is left for %s.", offer(speech, 0), speech->name);
    else
        text_add(text, "Should %s take %c or %c?", speech->name, offer(speech, 0),
                 offer(speech, 1));
}

static void say_enter(const Speech *speech, Text *text)
{
    const LettersCall *call = speech->call;
    if (letters_choices(speech->input) == 1) {
        text_add(text, "%s has no choice, since %c is the last letter.", speech->name,
                 offer(speech, 0));
        return;
    }
    if (call->node == LETTERS_ROOT) {
        text_add(text,
                 "%s may take %c or %c. Only the end of the game tells what a letter is worth, so "
                 "each is played out in turn.",
                 speech->name, offer(speech, 0), offer(speech, 1));
        return;
    }
    LettersPosition position = letters_position_at(speech->input, call->node / 2);
    say_take(speech->input->game, &position, (int)(call->node % 2), text);
    text_add(text, ". That leaves %s a choice of %c or %c.", speech->name, offer(speech, 0),
             offer(speech, 1));

    const bool max_has = speech->input->prunes && call->alpha != -SCORE_INFINITY;
    const bool min_has = speech->input->prunes && call->beta != SCORE_INFINITY;
    if (max_has && min_has)
        text_add(text, " Only values between α = %" PRId64 " and β = %" PRId64 " can still matter.",
                 call->alpha, call->beta);
    else if (max_has || min_has)
        text_add(text, " %s is already sure of %s = %" PRId64 " by another move.",
                 max_has ? "MAX" : "MIN", max_has ? "α" : "β", max_has ? call->alpha : call->beta);
}

static void say_leaf(const Speech *speech, Text *text)
{
    const LettersGame *game = speech->input->game;
    LettersPosition position = letters_position_at(speech->input, speech->call->node / 2);
    say_take(game, &position, (int)(speech->call->node % 2), text);
    if (letters_left(game, &position) == 1) {
        text_add(text, "; ");
        say_take(game, &position, 0, text);
    }
    text_add(text,
             ". The pile is empty, so this ending is worth %" PRId64 " − %" PRId64 " = %" PRId64
             ".",
             position.scores[SIDE_MAX], position.scores[SIDE_MIN], letters_lead(&position));
}

static void say_update(const Speech *speech, Text *text)
{
    const LettersCall *call = speech->call;
    const int choice = call->weighed - 1;
    const Score value = call->best.value;
    text_add(text, "Taking %c is worth %s", offer(speech, choice), worth(call->heard[choice]).text);
    if (letters_best_child(call) != letters_child(call->node, choice)) {
        text_add(text, ", no %s than the %" PRId64 " of %c, so %s stays with %c.", better(speech),
                 value, offer(speech, 0), speech->name, offer(speech, 0));
        return;
    }
    if (choice == 0)
        text_add(text, ". It is the first that %s has tried here, so v = %" PRId64 ".",
                 speech->name, value);
    else
        text_add(text, ", %s than the %" PRId64 " of %c, so %s prefers it: v = %" PRId64 ".",
                 better(speech), call->heard[0].value, offer(speech, 0), speech->name, value);

    /* The child was called with the bound as it was before. */
    const bool is_max = speech->mover == SIDE_MAX;
    const Score before = is_max ? call[1].alpha : call[1].beta;
    if (speech->input->prunes && before != (is_max ? call->alpha : call->beta))
        text_add(text, " %s from %s to %" PRId64 ".", is_max ? "α rises" : "β falls",
                 score_label(before).text, value);
}

static void say_cut(const Speech *speech, const LettersCall *cause, Text *text)
{
    const LettersCall *call = speech->call;
    text_add(text, "With %c, %s gets %" PRId64 " or %s here, but %s has %" PRId64, offer(speech, 0),
             speech->name, call->best.value, speech->mover == SIDE_MAX ? "more" : "less",
             speech->rival, cause->best.value);
    text_add(text, " by taking %c earlier. %s %s, so %c need not be tried.",
             letters_taken_for(speech->input, letters_best_child(cause)), speech->rival,
             call->alpha == call->beta ? "gains nothing by coming here" : "will never come here",
             offer(speech, 1));
}

static void say_return(const Speech *speech, Text *text)
{
    const LettersCall *call = speech->call;
    const char pick = letters_taken_for(speech->input, letters_best_child(call));
    if (call->weighed == 1)
        text_add(text, "%s must take %c", speech->name, pick);
    else if (call->heard[0].value != call->heard[1].value)
        text_add(text, "%s has tried both letters and takes %c for its %s value", speech->name,
                 pick, better(speech));
    else if (call->heard[0].bound != BOUND_EXACT)
        text_add(text, "%c is worth %s and %c is worth %s", pick, worth(call->heard[0]).text,
                 offer(speech, 1), worth(call->heard[1]).text);
    else if (call->heard[1].bound != BOUND_EXACT)
        text_add(text,
                 "%c is worth %s, so it cannot be %s than the %" PRId64 " of %c, and %s keeps %c",
                 offer(speech, 1), worth(call->heard[1]).text, better(speech), call->best.value,
                 pick, speech->name, pick);
    else
        text_add(text, "Both letters are worth %" PRId64 ", and a tie goes to the first, %c",
                 call->best.value, pick);
    text_add(text, ". So this position is worth %s%s.", worth(call->best).text,
             call->best.bound == BOUND_EXACT ? "" : ": a cut below leaves only a bound");
}

static void say_done(const Speech *speech, Text *text)
{
    const LettersPosition end = letters_position_at(speech->input, speech->call->best.ending);
    text_add(text, "%s takes %c, and best play ends with %" PRId64 " for MAX and %" PRId64,
             speech->name, letters_taken_for(speech->input, letters_best_child(speech->call)),
             end.scores[SIDE_MAX], end.scores[SIDE_MIN]);
    text_add(text, " for MIN. The search visited %s of %s positions.",
             label_grouped(speech->state->visited).text,
             label_grouped(letters_tree_size(speech->input)).text);
}

void letters_narrate(const Moment *moment, Text *text)
{
    const Letters *state = moment->frame;
    const Side mover = letters_mover(moment->input, state->depth);
    const Speech speech = {moment->input,
                           state,
                           &state->calls[state->depth],
                           mover,
                           side_name(mover),
                           side_name(side_rival(mover))};
    switch ((LettersKind)moment->kind) {
    case LETTERS_START:
        say_start(&speech, text);
        break;
    case LETTERS_ENTER:
        say_enter(&speech, text);
        break;
    case LETTERS_LEAF:
        say_leaf(&speech, text);
        break;
    case LETTERS_UPDATE:
        say_update(&speech, text);
        break;
    case LETTERS_CUT:
        say_cut(&speech, letters_cause_of_cut(moment), text);
        break;
    case LETTERS_RETURN:
        say_return(&speech, text);
        break;
    case LETTERS_DONE:
    case LETTERS_PLAY:
        say_done(&speech, text);
        break;
    }
}
