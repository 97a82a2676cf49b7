/*
 * What the letters game adds to the search's tutor: its endings, letters, words and random piles.
 */
#include "lessons/letters/letters.h"

#include <string.h>

#include "base/language.h"
#include "search/lesson.h"

enum { RANDOM_PILE = 5, FEWEST_RANDOM_WORDS = 4, MOST_RANDOM_WORDS = 7 };

static bool ask(const Moment *settled, Question *question)
{
    if (search_ask(settled, question))
        return true;
    if (settled->kind != SEARCH_LEAF)
        return false;
    const SearchNode leaf = search_current(settled);
    const SearchNode parent = search_on_path(settled, leaf.depth - 1);
    const Label taken = search_move_name(settled->input, &parent, leaf.move);
    if (parent.moves == 1)
        text_say(&question->words, _("%s takes %s."), side_name(parent.side), taken.text);
    else
        text_say(&question->words, _("%s takes %s, and %s gets %s."), side_name(parent.side),
                 taken.text, side_name(side_rival(parent.side)),
                 search_move_name(settled->input, &parent, 1 - leaf.move).text);
    text_say(&question->words, _("What are MAX's points minus MIN's then?"));
    question->subject = leaf.subject;
    question->kind = N_("the score at the end of a game");
    question->answer = label_number(leaf.found.value);
    question_foresee(question, label_number(letters_position(&leaf)->scores[SIDE_MAX]),
                     _("Those are MAX's points. Subtract MIN's points from them."));
    question_foresee(question, label_number(-leaf.found.value),
                     _("The value is always MAX's points minus MIN's."));
    return true;
}

static void explain_taken(const Moment *moment, char letter, Side holder, Explanation *explanation)
{
    const Line line = letters_line_shown(moment);
    SearchNode node = search_root(moment);
    if (letters_position(&node)->hands[holder] & letter_bit(letter)) {
        text_say(&explanation->words, _("%s took %c before the search began."), side_name(holder),
                 letter);
        return;
    }
    for (int i = 0; i < line.length; i++) {
        const LettersPosition before = *letters_position(&node);
        node = search_child(moment, &node, line.moves[i]);
        if (letters_offer(letters_game(moment), &before, line.moves[i]) == letter) {
            explanation_cite(explanation, node.subject);
            text_say(&explanation->words, _("%s takes %c in move %d of the game that is shown."),
                     side_name(holder), letter, before.taken + 1);
            return;
        }
    }
    text_say(&explanation->words,
             _("%c was the last letter in the pile, so %s got it without a choice."), letter,
             side_name(holder));
}

static void explain_letter(const Moment *moment, const LettersPosition *shown, int place,
                           Explanation *explanation)
{
    const char letter = letters_game(moment)->pile[place];
    const Side holder = shown->hands[SIDE_MAX] & letter_bit(letter) ? SIDE_MAX : SIDE_MIN;
    if (shown->hands[holder] & letter_bit(letter))
        explain_taken(moment, letter, holder, explanation);
    else if (place <= letters_place(shown, 1))
        text_say(&explanation->words, _("%c is at the front of the pile, so %s may take it now."),
                 letter, side_name(letters_turn(shown)));
    else
        text_say(&explanation->words,
                 _("%c is too far back in the pile: only the first two may be taken."), letter);
}

static void explain_word(const LettersGame *game, const LettersPosition *shown,
                         const ScoredWord *word, Explanation *explanation)
{
    for (int place = 0; place < game->size; place++)
        if (word->letters & letter_bit(game->pile[place]))
            explanation_cite(explanation, letter_subject(place));

    const LetterSet missing = word->letters & ~letters_in(game->pile);
    const LetterSet by_max = word->letters & shown->hands[SIDE_MAX];
    const LetterSet by_min = word->letters & shown->hands[SIDE_MIN];
    const int wanted = __builtin_popcount(word->letters & ~(by_max | by_min));
    const char *holder = side_name(by_max ? SIDE_MAX : SIDE_MIN);
    Text *words = &explanation->words;
    if (missing)
        text_say(words, _("Nobody can spell %s: the game has no %c."), word->spelling,
                 first_letter(missing));
    else if (by_max && by_min)
        text_say(words, _("Nobody can spell %s any more: MAX holds its %c and MIN its %c."),
                 word->spelling, first_letter(by_max), first_letter(by_min));
    else if (wanted == 0)
        text_say(words,
                 PLURAL("%s holds every letter of %s, and so scores its %s point.",
                        "%s holds every letter of %s, and so scores its %s points.", word->score),
                 holder, word->spelling, label_grouped(word->score).text);
    else if (by_max || by_min)
        text_say(words,
                 PLURAL("Only %s can still spell %s: it holds the %c, and needs %d letter more.",
                        "Only %s can still spell %s: it holds the %c, and needs %d letters more.",
                        wanted),
                 holder, word->spelling, first_letter(by_max | by_min), wanted);
    else
        text_say(words, _("Every letter of %s is still in the pile, so either player may get it."),
                 word->spelling);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject < letter_subject(0) || subject >= FIRST_METHOD_SUBJECT) {
        search_explain(moment, subject, explanation);
        return;
    }
    const LettersGame *game = letters_game(moment);
    const Line line = letters_line_shown(moment);
    const SearchNode shown = search_follow(moment, line.moves, line.length);
    if (subject >= word_subject(0))
        explain_word(game, letters_position(&shown), &game->words[subject - word_subject(0)],
                     explanation);
    else
        explain_letter(moment, letters_position(&shown), (int)(subject - letter_subject(0)),
                       explanation);
}

/* The moves that were given come first, which makes them legal; given words lend their letters. */
static const char *invent_pile(Invention *invention, int64_t count)
{
    const Value *moves = &invention->given[LETTERS_MOVES];
    const Value *words = &invention->given[LETTERS_WORDS];
    Text pile = text_new(invention->keys.arena);
    text_add(&pile, "%s", moves->is_set ? moves->text : "");
    for (int i = 0; i < count; i++) {
        const LetterSet unused = ~letters_in(pile.chars);
        LetterSet stock = words->is_set ? letters_in(words->text) & unused : 0;
        if (!stock)
            stock = letters_in("AEONPRST") & unused;
        if (!stock)
            stock = letters_in("BCDFGHIJKLMQUVWXYZ") & unused;
        if (!stock)
            break;
        for (size_t n = random_index(&invention->random, (size_t)__builtin_popcount(stock)); n > 0;
             n--)
            stock &= stock - 1;
        text_say(&pile, "%c", first_letter(stock));
    }
    return pile.chars;
}

/* For a pile that spells no real word. */
static void invent_pairs(LetterSet letters, Random *random, Text *words)
{
    for (LetterSet rest; (rest = letters & (letters - 1)) != 0; letters = rest)
        text_say(words, "%c%c:%" PRId64, first_letter(letters), first_letter(rest),
                 random_between(random, 1, 9));
}

static const char *const dictionary[] = {
    "AN",  "AS",  "AT",  "NO",  "OR",  "SO",  "TO",  "ANT", "EAR",
    "NOT", "OAR", "ONE", "PAN", "PEA", "PEN", "PET", "RAN", "RAT",
    "SEA", "SET", "SON", "SPA", "TAP", "TEA", "TEN", "TOE", "TOP",
};

static void invent(Invention *invention)
{
    const Value *given = &invention->given[LETTERS_PILE];
    const char *pile = given->is_set ? given->text : invent_pile(invention, RANDOM_PILE);
    const LetterSet letters = letters_in(pile);
    Text words = text_new(invention->keys.arena);
    for (size_t i = 0, count = 0; i < COUNT_OF(dictionary) && count < MOST_RANDOM_WORDS; i++)
        if ((letters_in(dictionary[i]) & ~letters) == 0) {
            const int64_t length = (int64_t)strlen(dictionary[i]);
            text_add(&words, "%s%s:%" PRId64, count++ > 0 ? " " : "", dictionary[i],
                     random_between(&invention->random, length - 1, 3 * length));
        }
    if (words.length == 0)
        invent_pairs(letters, &invention->random, &words);
    invention_set(invention, "letters", pile);
    if (words.length > 0)
        invention_set(invention, "words", words.chars);
}

enum { MOST_RANDOM_LETTERS = 20 };

/*
 * As many letters as the model has left, and as many of the words that they spell as it has words.
 */
static void vary(Invention *invention)
{
    const SearchInput *model = invention->model;
    const LettersGame *game = model->game;
    const char *pile = invent_pile(invention, invention->count ? invention->count
                                                               : letters_left(game, model->start));
    const LetterSet letters = letters_in(pile);
    size_t spelt = 0;
    for (size_t i = 0; i < COUNT_OF(dictionary); i++)
        spelt += (letters_in(dictionary[i]) & ~letters) == 0;
    Text words = text_new(invention->keys.arena);
    for (size_t i = 0, wanted = game->word_count; i < COUNT_OF(dictionary); i++) {
        if ((letters_in(dictionary[i]) & ~letters) != 0 ||
            random_index(&invention->random, spelt--) >= wanted)
            continue;
        text_say(&words, "%s:%" PRId64, dictionary[i], random_between(&invention->random, 1, 9));
        wanted--;
    }
    if (words.length == 0)
        invent_pairs(letters, &invention->random, &words);
    invention_set(invention, "letters", pile);
    invention_set(invention, "words", words.chars);
    invention_set(invention, "moves", "");
}

/* The second letter must be the better one, and pruning must have something to show. */
static bool is_instructive(const Moment *end)
{
    const bool prunes = ((const SearchInput *)end->input)->prune != PRUNE_NO;
    return letters_game(end)->word_count >= FEWEST_RANDOM_WORDS && search_result(end)->best == 1 &&
           (!prunes || search_tally(end)->cuts >= 2);
}

static Label cost(const Moment *moment)
{
    const int64_t visited = search_tally(moment)->visited;
    return label(PLURAL("%s position visited", "%s positions visited", visited),
                 label_grouped(visited).text);
}

const Tutor letters_tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {2, MOST_RANDOM_LETTERS},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = search_total_visited,
    .cost_unit = N_("positions visited"),
    .contrast = search_contrast_pruning,
};
