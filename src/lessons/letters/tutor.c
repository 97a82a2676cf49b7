/* Questions and reasons for the letters game. */
#include "lessons/letters/state.h"
#include "search/score_tutor.h"

enum { FEWEST_RANDOM_WORDS = 4 };

/* `best` is NULL until a letter has been weighed. */
static Fork fork_at(const LettersInput *input, LettersNode node, const LettersVerdict *best)
{
    const Side mover = letters_mover(input, letters_depth(node));
    Fork fork = {"position",
                 "letter",
                 "letters",
                 side_name(mover),
                 side_name(side_rival(mover)),
                 mover == SIDE_MAX,
                 .subject = node};
    if (best) {
        const LettersNode child = letters_ancestor(best->ending, letters_depth(node) + 1);
        fork.value = best->value;
        fork.bound = best->bound;
        fork.best = child;
        fork.best_name = label("%c", letters_taken_for(input, child));
    }
    return fork;
}

static Fork fork_of(const LettersInput *input, const LettersCall *call)
{
    return fork_at(input, call->node, call->weighed > 0 ? &call->best : NULL);
}

static bool ask_letter(const LettersInput *input, const Fork *root, Question *question)
{
    for (int choice = 0; choice < letters_choices(input); choice++) {
        const LettersNode child = letters_child(LETTERS_ROOT, choice);
        question_offer(question, label("%c", letters_taken_for(input, child)), child);
    }
    fork_ask_move(root, question);
    return question->count > 1;
}

static bool ask_ending(const LettersInput *input, const Fork *fork, const LettersCall *leaf,
                       Question *question)
{
    question->subject = leaf->node;
    text_add(&question->words, "%s takes %c", fork->player, letters_taken_for(input, leaf->node));
    if (letters_choices(input) > 1)
        text_add(&question->words, ", and %s gets %c", fork->rival,
                 letters_taken_for(input, leaf->node ^ 1));
    text_add(&question->words, ". What is MAX's score minus MIN's then?");
    question->answer = label_number(leaf->best.value);
    return true;
}

static bool ask(const Moment *settled, Question *question)
{
    const LettersInput *input = settled->input;
    const Letters *state = settled->frame;
    const bool is_descent = settled->kind == LETTERS_ENTER || settled->kind == LETTERS_LEAF;
    if (is_descent && state->depth == 0)
        return false;
    const LettersCall *call = &state->calls[state->depth - is_descent];
    const Fork fork = fork_of(input, call);
    const Weighing weighing = {input->prunes, call->alpha, call->beta, call->weighed,
                               letters_choices(input)};
    if (settled->kind == LETTERS_RETURN)
        return state->depth == 0 && ask_letter(input, &fork, question);
    if (settled->kind == LETTERS_UPDATE)
        return fork_ask_update(&fork, weighing, call->heard[call->weighed - 1].value, question);
    return fork_ask_cut(&fork, weighing, settled->kind == LETTERS_CUT, question) ||
           (settled->kind == LETTERS_LEAF && ask_ending(input, &fork, call + 1, question));
}

static void explain_ending(const Moment *moment, LettersNode leaf, Explanation *explanation)
{
    const LettersGame *game = ((const LettersInput *)moment->input)->game;
    const LettersPosition ending = letters_position_at(moment->input, leaf);
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        text_add(&explanation->words, "%s%s ends with ", side == SIDE_MAX ? "" : ", and ",
                 side_name(side));
        for (const char *letter = game->pile; *letter; letter++)
            if (ending.hands[side] & letter_bit(*letter))
                text_add(&explanation->words, "%c ", *letter);
        text_add(&explanation->words, "%sfor %s", ending.hands[side] ? "" : "no letter ",
                 label_count(ending.scores[side], "point", "points").text);
        for (size_t i = 0; i < game->word_count; i++)
            if (letters_spell(ending.hands[side], &game->words[i]))
                explanation_cite(explanation, word_subject(i));
    }
    text_add(&explanation->words, ". The difference is %" PRId64 ".", letters_lead(&ending));
}

/* The rival's bound is the best first letter that it passed over on the way to the cut. */
static void explain_pruned(const Moment *moment, const Fork *cut, Explanation *explanation)
{
    LettersNode limiter = 0;
    Score limit = cut->is_max ? SCORE_INFINITY : -SCORE_INFINITY;
    for (LettersNode node = (LettersNode)cut->subject; node > LETTERS_ROOT; node /= 4) {
        const LettersVerdict *first = node % 2 ? letters_verdict_at(moment, node - 1) : NULL;
        if (first && (cut->is_max ? first->value < limit : first->value > limit)) {
            limiter = node - 1;
            limit = first->value;
        }
    }
    fork_explain_pruned(cut, limiter, limit, explanation);
}

static void explain_node(const Moment *moment, LettersNode node, Explanation *explanation)
{
    const LettersInput *input = moment->input;
    const LettersNode reached = letters_nearest_reached(moment, node);
    const LettersVerdict *verdict = letters_verdict_at(moment, reached);
    const LettersCall *call = letters_call_at(moment, node);
    if (verdict && letters_depth(reached) < LETTERS_KEPT_LEVELS)
        explanation->step = ((const Letters *)moment->frame)->records[reached].stamp;

    if (verdict && letters_depth(reached) == letters_height(input)) {
        explain_ending(moment, node, explanation);
    } else if (verdict) {
        const Fork fork = fork_at(input, reached, verdict);
        const bool is_cut = fork_is_cut(&fork, fork.best % 2 == 1);
        if (node == reached)
            fork_explain_finished(&fork, is_cut, explanation);
        else if (is_cut && letters_ancestor(node, letters_depth(reached) + 1) != fork.best)
            explain_pruned(moment, &fork, explanation);
        else
            text_add(&explanation->words, "The search has left this part of the tree, and does "
                                          "not keep values that lie so deep.");
    } else if (call) {
        const Fork fork = fork_of(input, call);
        fork_explain_open(&fork, explanation);
    } else {
        explain_unreached("position", explanation);
    }
}

static void explain_letter(const Moment *moment, int place, Explanation *explanation)
{
    const LettersInput *input = moment->input;
    const char letter = input->game->pile[place];
    LettersNode node = letters_node_shown(moment);
    const LettersPosition position = letters_position_at(input, node);
    const Side holder = position.hands[SIDE_MAX] & letter_bit(letter) ? SIDE_MAX : SIDE_MIN;
    Text *words = &explanation->words;
    if (!(position.hands[holder] & letter_bit(letter))) {
        if (place <= letters_place(&position, 1))
            text_add(words, "%c is at the front of the pile, so %s may take it now.", letter,
                     side_name(letters_turn(&position)));
        else
            text_add(words, "%c lies too deep in the pile: only the first two may be taken.",
                     letter);
        return;
    }
    if (input->start.hands[holder] & letter_bit(letter)) {
        text_add(words, "%s took %c before the search began.", side_name(holder), letter);
        return;
    }
    while (node != LETTERS_ROOT && letters_taken_for(input, node) != letter)
        node /= 2;
    if (node == LETTERS_ROOT) {
        text_add(words, "%c was the last letter in the pile, so %s got it without a choice.",
                 letter, side_name(holder));
        return;
    }
    explanation_cite(explanation, node);
    text_add(words, "%s takes %c in move %d of the line of play that is shown.", side_name(holder),
             letter, input->start.taken + letters_depth(node));
}

static void explain_word(const Moment *moment, size_t index, Explanation *explanation)
{
    const LettersGame *game = ((const LettersInput *)moment->input)->game;
    const ScoredWord *word = &game->words[index];
    const LettersPosition position = letters_position_at(moment->input, letters_node_shown(moment));
    LetterSet missing = word->letters;
    for (int place = 0; place < game->size; place++)
        if (word->letters & letter_bit(game->pile[place])) {
            explanation_cite(explanation, letter_subject(place));
            missing &= ~letter_bit(game->pile[place]);
        }

    const LetterSet by_max = word->letters & position.hands[SIDE_MAX];
    const LetterSet by_min = word->letters & position.hands[SIDE_MIN];
    const LetterSet wanted = word->letters & ~(by_max | by_min);
    const char *holder = side_name(by_max ? SIDE_MAX : SIDE_MIN);
    Text *words = &explanation->words;
    if (missing)
        text_add(words, "Nobody can spell %s: the game has no %c.", word->spelling,
                 first_letter(missing));
    else if (by_max && by_min)
        text_add(words, "Nobody can spell %s any more: MAX holds its %c and MIN its %c.",
                 word->spelling, first_letter(by_max), first_letter(by_min));
    else if (!wanted)
        text_add(words, "%s holds every letter of %s, and so scores its %s.", holder,
                 word->spelling, label_count(word->score, "point", "points").text);
    else if (by_max || by_min)
        text_add(words, "Only %s can still spell %s: it holds the %c, and needs %s from the pile.",
                 holder, word->spelling, first_letter(by_max | by_min),
                 label_count(__builtin_popcount(wanted), "letter", "letters").text);
    else
        text_add(words, "Every letter of %s is still in the pile, so it is nobody's yet.",
                 word->spelling);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject >= word_subject(0))
        explain_word(moment, (size_t)(subject - word_subject(0)), explanation);
    else if (subject >= letter_subject(0))
        explain_letter(moment, (int)(subject - letter_subject(0)), explanation);
    else
        explain_node(moment, (LettersNode)subject, explanation);
}

/* The second letter must be the better one, and pruning must have something to show. */
static bool is_instructive(const Moment *end)
{
    const LettersInput *input = end->input;
    return input->game->word_count >= FEWEST_RANDOM_WORDS && letters_best_choice(end) == 1 &&
           (!input->prunes || ((const Letters *)end->frame)->cuts >= 2);
}

static Label cost(const Moment *moment)
{
    const Letters *state = moment->frame;
    return label("%s visited", label_count(state->visited, "position", "positions").text);
}

static Label contrast(const void *input)
{
    return label("prune=%s", ((const LettersInput *)input)->prunes ? "no" : "yes");
}

const Tutor letters_tutor = {
    .decisions = AT(LETTERS_ENTER) | AT(LETTERS_LEAF) | AT(LETTERS_UPDATE) | AT(LETTERS_CUT) |
                 AT(LETTERS_RETURN),
    .ask = ask,
    .explain = explain,
    .invent = letters_invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
