/* What is said about the letters game, in the search and in play. */
#include "lessons/letters/letters.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"

enum { LONGEST_NAMED = 12 }; /* a longer word would overflow the narration */

Label letters_word_status(const LettersPosition *position, const LettersGame *game, size_t word)
{
    const Side side = word_claimant(position, word);
    const LetterSet letters = game->words[word].letters;
    const LetterSet missing = letters & ~position->hands[side];
    if (word_fate(position, game, word) == WORD_SPOILED)
        return label(_("nobody"));
    if (missing == 0)
        return label("%s", side_name(side));
    if (missing == letters)
        return label(_("anyone"));
    if (__builtin_popcount(missing) == 1)
        return label(_("%s needs %c"), side_name(side), first_letter(missing));
    const LetterSet others = missing & (missing - 1);
    const Label next =
        __builtin_popcount(others) == 1 ? label("%c", first_letter(others)) : label("…");
    return label(_("%s if %c+%s"), side_name(side), first_letter(missing), next.text);
}

static void say_goal(const SearchInput *input, Text *text)
{
    (void)input;
    text_say(text, _("Take letters to make words."));
}

static void state_problem(const SearchInput *input, Text *text)
{
    text_say(text, _("Take the pile's 1st or 2nd letter to make words. Find %s's best letter."),
             side_name(letters_turn(input->start)));
}

static void say_start(const Moment *moment, Text *text)
{
    const SearchNode root = search_root(moment);
    const Label first = search_move_name(moment->input, &root, 0);
    text_say(text,
             _("A player takes the first or second letter of the pile. A word gives its points "
               "to the player who has all its letters."));
    if (root.moves == 1)
        text_say(text, _("Only %s is left for %s."), first.text, side_name(root.side));
    else
        text_say(text, _("Should %s take %s or %s?"), side_name(root.side), first.text,
                 search_move_name(moment->input, &root, 1).text);
}

static void say_take(const LettersGame *game, LettersPosition *position, int choice, Text *text)
{
    const Side side = letters_turn(position);
    const LetterSet before = position->hands[side];
    const char letter = letters_offer(game, position, choice);
    letters_take(game, position, choice);

    const char *last = "";
    int count = 0;
    for (const ScoredWord *word = game->words; word < game->words + game->word_count; word++)
        if (letters_spell(position->hands[side], word) && !letters_spell(before, word)) {
            last = word->spelling;
            count++;
        }
    if (count == 0)
        text_say(text, _("%s takes %c."), side_name(side), letter);
    else if (count == 1 && strlen(last) <= LONGEST_NAMED)
        text_say(text, _("%s takes %c and completes %s."), side_name(side), letter, last);
    else
        text_say(text,
                 PLURAL("%s takes %c and completes %d word.", "%s takes %c and completes %d words.",
                        count),
                 side_name(side), letter, count);
}

static void say_arrival(const Moment *moment, Text *text)
{
    const LettersGame *game = letters_game(moment);
    const Line path = search_path(moment);
    if (path.length == 0) {
        text_say(text, _("A value is MAX's points minus MIN's at the end."));
        return;
    }
    const SearchNode parent = search_on_path(moment, path.length - 1);
    LettersPosition position = *letters_position(&parent);
    say_take(game, &position, path.moves[path.length - 1], text);
    if (letters_left(game, &position) == 1)
        say_take(game, &position, 0, text);
}

static void say_leaf(const Moment *moment, Text *text)
{
    const SearchNode leaf = search_current(moment);
    const Score *scores = letters_position(&leaf)->scores;
    say_arrival(moment, text);
    text_say(text, _("The game is over. MAX's points minus MIN's: %s − %s = %s."),
             label_number(scores[SIDE_MAX]).text, label_number(scores[SIDE_MIN]).text,
             label_number(leaf.found.value).text);
}

static void say_done(const Moment *moment, Text *text)
{
    const SearchNode root = search_root(moment);
    const LettersPosition end = letters_best_ending(moment);
    const int64_t nodes = letters_count_nodes(moment->input);
    text_say(text, _("%s takes %s, and best play ends with these points: MAX %s, MIN %s."),
             side_name(root.side), search_move_name(moment->input, &root, root.found.best).text,
             label_number(end.scores[SIDE_MAX]).text, label_number(end.scores[SIDE_MIN]).text);
    text_say(text,
             PLURAL("The search visited %s of %s position.",
                    "The search visited %s of %s positions.", nodes),
             label_grouped(search_tally(moment)->visited).text, label_grouped(nodes).text);
}

static void explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation)
{
    const LettersGame *game = letters_game(moment);
    const LettersPosition *ending = letters_position(leaf);
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        Text hand = text_new(explanation->words.arena);
        for (const char *letter = game->pile; *letter; letter++)
            if (ending->hands[side] & letter_bit(*letter))
                text_say(&hand, "%c", *letter);
        if (hand.length == 0)
            text_say(&explanation->words, _("%s ends with no letter."), side_name(side));
        else
            text_say(&explanation->words,
                     PLURAL("%s ends with %s for %s point.", "%s ends with %s for %s points.",
                            ending->scores[side]),
                     side_name(side), hand.chars, label_grouped(ending->scores[side]).text);
        for (size_t i = 0; i < game->word_count; i++)
            if (letters_spell(ending->hands[side], &game->words[i]))
                explanation_cite(explanation, word_subject(i));
    }
    text_say(&explanation->words, _("The difference is %s."), label_number(leaf->found.value).text);
}

static void ask_move(const Moment *play, const SearchNode *here, Text *text)
{
    const Label first = search_move_name(play->input, here, 0);
    if (here->moves == 1)
        text_say(text, _("Only %s is left for you."), first.text);
    else
        text_say(text, _("A word scores if you hold all its letters. Do you take %s or %s?"),
                 first.text, search_move_name(play->input, here, 1).text);
}

static bool read_move(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error)
{
    for (*move = 0; *move < here->moves; ++*move)
        if (span_is(span_of(typed), search_move_name(play->input, here, *move).text))
            return true;
    const Label first = search_move_name(play->input, here, 0);
    if (here->moves == 1)
        return fail(error, _("only %s is left to take"), first.text);
    return fail(error, _("%s cannot be taken; take one of the pile's first two letters, %s or %s"),
                span_quote(span_of(typed)).text, first.text,
                search_move_name(play->input, here, 1).text);
}

static void tell_take(const Moment *play, LettersPosition *position, int choice, Text *story)
{
    const LettersGame *game = letters_game(play);
    const Side side = letters_turn(position);
    const bool is_user = side == search_user(play);
    const char letter = letters_offer(game, position, choice);
    const Score before = position->scores[side];
    letters_take(game, position, choice);
    const Score gain = position->scores[side] - before;
    if (gain == 0)
        text_say(story, is_user ? _("You take %c.") : _("The computer takes %c."), letter);
    else
        text_say(story,
                 is_user ? PLURAL("You take %c, for %s point.", "You take %c, for %s points.", gain)
                         : PLURAL("The computer takes %c, for %s point.",
                                  "The computer takes %c, for %s points.", gain),
                 letter, label_grouped(gain).text);
}

static void tell_move(const Moment *play, const SearchNode *here, int move, Text *story)
{
    LettersPosition position = *letters_position(here);
    tell_take(play, &position, move, story);
    if (letters_left(letters_game(play), &position) == 1) {
        text_say(story, _("One letter is left."));
        tell_take(play, &position, 0, story);
    }
}

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    const Line path = search_path(play);
    Text moves = text_new(reasoning->changes.arena);
    text_add(&moves, "%s", letters_game(play)->moves);
    for (int depth = 0; depth < here->depth; depth++) {
        const SearchNode node = search_on_path(play, depth);
        text_say(&moves, "%s", search_move_name(play->input, &node, path.moves[depth]).text);
    }
    reasoning_set(reasoning, "moves", moves.chars);
}

/* One of three sentences, by whether the lead is above 0, below it, or 0. */
#define BY_LEAD(lead, win, loss, draw) ((lead) > 0 ? (win) : (lead) < 0 ? (loss) : (draw))

static Label margin(Score lead)
{
    return label_grouped(llabs(lead));
}

static void hint(const Moment *play, Advice best, Text *text)
{
    (void)play;
    text_say(text,
             BY_LEAD(best.value, _("Take %s: whatever the computer does, you win by %s or more."),
                     _("Take %s: whatever the computer does, you lose by %s at most."),
                     _("Take %s: whatever the computer does, you get a draw or better.")),
             best.move.text, margin(best.value).text);
}

static void criticise(const Moment *play, Advice best, Score lead, Text *text)
{
    (void)play;
    const Score lost = best.value - lead;
    text_say(text, PLURAL("That move loses %s point.", "That move loses %s points.", lost),
             label_grouped(lost).text);
    text_say(text,
             BY_LEAD(lead, _("It leads to a win by %s."), _("It leads to a loss by %s."),
                     _("It leads to a draw.")),
             margin(lead).text);
    text_say(text,
             BY_LEAD(best.value, _("Taking %s would lead to a win by %s."),
                     _("Taking %s would lead to a loss by %s."),
                     _("Taking %s would lead to a draw.")),
             best.move.text, margin(best.value).text);
}

static void conclude(const Moment *play, Advice at_opening, Score lead, Text *text)
{
    const SearchNode end = search_current(play);
    const Score *scores = letters_position(&end)->scores;
    text_say(text,
             BY_LEAD(lead, _("You win, %s to %s."), _("You lose, %s to %s."),
                     _("It is a draw, %s to %s.")),
             label_number(scores[search_user(play)]).text,
             label_number(scores[side_rival(search_user(play))]).text);
    if (lead == at_opening.value)
        text_say(text, _("That is the best that you could force."));
    else
        text_say(text,
                 BY_LEAD(at_opening.value, _("Best play would have given you a win by %s."),
                         _("Best play would have given you a loss by %s."),
                         _("Best play would have given you a draw.")),
                 margin(at_opening.value).text);
}

const GameWords letters_words = {
    .state_problem = state_problem,
    .say_goal = say_goal,
    .say_start = say_start,
    .say_arrival = say_arrival,
    .say_leaf = say_leaf,
    .say_done = say_done,
    .explain_leaf = explain_leaf,
    .ask_move = ask_move,
    .read_move = read_move,
    .tell_move = tell_move,
    .write_keys = write_keys,
    .commentary = &(const Commentary){hint, criticise, conclude},
};
