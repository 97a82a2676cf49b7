/* What the five guessing games have in common: input, steps, frame, words and all else. */
#ifndef LESSONS_GUESSING_GUESSING_H
#define LESSONS_GUESSING_GUESSING_H

#include "base/language.h"
#include "engine/tutor.h"
#include "lessons/guessing/strategy.h"

/* The keys of every game but guess-limited: n or the costs, and then the secret. */
enum { GUESS_SIZE, GUESS_SECRET };
enum { LIMITED_N, LIMITED_NOES, LIMITED_SECRET, LIMITED_STRATEGY };

typedef struct {
    QuestionForm form;
    int64_t n, secret;
    int64_t noes;          /* how many are allowed */
    bool halves;           /* in spite of that limit */
    const int64_t *prices; /* of "at most 1?" and up; NULL where every question costs 1 */
} GuessInput;

typedef enum {
    GUESS_START,
    GUESS_BASE,  /* the cells that need no choice are filled */
    GUESS_OPEN,  /* a cell is next */
    GUESS_TRY,   /* one first question for it is priced */
    GUESS_SET,   /* the cheapest is written in */
    GUESS_READ,  /* a node of the tree is read from the table */
    GUESS_PLAY,  /* the tree is whole, and the game begins */
    GUESS_ASK,   /* the question is put */
    GUESS_WEIGH, /* a cheater compares the answers */
    GUESS_DONE,
    GUESS_ANSWER, /* the first answer; the others follow */
} GuessKind;

#define AT_ANSWER(answer) AT(GUESS_ANSWER + (answer))
#define AT_QUESTION (AT(GUESS_ASK) | AT(GUESS_WEIGH))

/* The search for the best first question of a cell. */
typedef struct {
    Slot slot;
    int64_t k; /* the latest tried */
    int64_t best_k, best_cost;
} Trial;

/* A question that was asked, and its answer once there is one. */
typedef struct {
    Split question;
    int answer;
    Step answered_at; /* not in a match */
} Exchange;

typedef struct {
    Strategy strategy;
    Position left;     /* the numbers still possible; before the game, the cell or node at hand */
    Split question;    /* the latest */
    Position asked_at; /* what was possible before its answer */
    Reply reply;       /* to that question, from the step after GUESS_ASK */
    Exchange *asked;   /* filled as far as `questions` */
    int64_t questions, spent;

    const Table *table; /* in the games that plan with one */
    Trial trial;

    bool is_posed; /* the class is asked about `question`, so the picture hides the answer */
    bool is_match; /* the user plays, so the picture shows neither strategy nor secret */
} Guess;

static inline bool responder_cheats(const GuessInput *input)
{
    return input->secret == NO_SECRET;
}

static inline bool limits_noes(const GuessInput *input)
{
    return input->noes != NOES_UNLIMITED;
}

/* Whether the game with few noes is too large for a table, and its questions are only counted. */
static inline bool only_counts(const GuessInput *input)
{
    return limits_noes(input) && !input->halves && input->n > LIMITED_TABLE_MAX_N;
}

static inline bool has_table(const GuessInput *input)
{
    return input->prices || (limits_noes(input) && !input->halves && !only_counts(input));
}

/* Noes beyond ⌈log2 n⌉ are of no use, so their rows would repeat the last. */
static inline int table_rows(const GuessInput *input)
{
    const int64_t useful = min_int64(input->noes, questions_needed(input->n, 2));
    return (int)(input->prices ? input->n : max_int64(1, useful));
}

static inline Position guess_opening(const GuessInput *input)
{
    return (Position){1, input->n, .noes = input->noes};
}

/* The question with these terms, about the numbers that are left. */
static inline Split guess_split(const GuessInput *input, Position left, const int64_t terms[2])
{
    if (input->form == FORM_AT_MOST)
        return split_at(input->prices, left, terms[0]);
    return input->form == FORM_WITHIN ? split_within(left, terms[0], terms[1])
                                      : split_by_bit(left, (int)terms[0]);
}

/* The two halves of a move. `asked` must have room for it. */
static inline void guess_ask(Guess *game, Split question)
{
    game->asked_at = game->left;
    game->question = game->asked[game->questions++].question = question;
    game->spent += question.price;
}

static inline void guess_hear(Guess *game, int answer)
{
    game->reply.answer = game->asked[game->questions - 1].answer = answer;
    game->left = game->question.parts[answer];
}

/* Whether the step belongs to the filling of the table. */
static inline bool is_filling(const Moment *moment)
{
    return ((const Guess *)moment->frame)->table && moment->kind <= GUESS_SET;
}

/* labels.c */
Label word_interval(const Split *question);
Label word_question(const Split *question);
/* Short enough for a node of a tree: "≤ 5?", "≤3? $6", "4-6?", "bit 2?". */
Label word_node(const GuessInput *input, const Split *question);
/* As it is typed; pass it through _() to show it. */
const char *word_answer(QuestionForm form, int answer);
/* "$6" with prices, and else "6". */
Label word_amount(const GuessInput *input, int64_t cost);
/* Of the rest of the game, as a caption. */
Label word_cost(const GuessInput *input, int64_t cost);
Label count_numbers(int64_t count);
Label count_questions(int64_t count);
Label count_noes(int64_t count);
/* "2 noes left"; below 0, "1 no too many". */
Label word_noes_left(int64_t noes);
/* As a caption: "3", "3 and 4", "3 to 8". */
Label word_range(Position range);
/* "M(2,8)" or "C(1,6)". */
Label word_cell(const Table *table, Position position);

/* words.c, here and in the folder of each lesson. Each adds whole sentences. */
void guess_state_problem(const void *problem, Text *text);
void narrate_responder(const GuessInput *input, Text *text);
/* Which numbers are possible, of a range of two or more. */
void narrate_range(Position range, Text *text);
/* Which are still possible after an answer; where they are no range, how many. */
void narrate_left(Position left, Text *text);
void narrate_even_split(const Split *question, Text *text);
void narrate_number(const Guess *game, Text *text);
/* What a first question for a cell costs at worst. */
void narrate_trial(const GuessInput *input, const Guess *game, const Split *question, Text *text);
/* How a cell gets its value from its best first question, "at most k?". */
void narrate_best(const Guess *game, Position cell, int64_t k, Text *text);

/* All steps of halving, and those at which another game has nothing of its own to say. */
void narrate_play(const Moment *moment, Text *text);
void narrate_thirds(const Moment *moment, Text *text);
void narrate_bits(const Moment *moment, Text *text);
void narrate_limited(const Moment *moment, Text *text);
void narrate_cost(const Moment *moment, Text *text);

/* pseudocode.c */
const CodeLine *guess_outline(const Moment *moment);
Listing guess_listing(const void *problem);

/* results.c */
void guess_measure(const Moment *moment, Gauges *gauges);
void guess_report(const Moment *end, Result *result);
extern const Exercise guess_exercise, guess_limited_exercise, guess_cost_exercise;

/* tutor/ and play/. The first tutor, like the first exercise, serves halves, thirds and cards. */
bool guess_ask_class(const Moment *settled, Question *question);
/* False if all first questions for `range` are equally good, so that no answer could be wrong. */
bool guess_has_a_poor_question(const Guess *game, Position range);
/* Offers every k of `range`, and takes each that is a best first question for it. */
void guess_ask_for_best(const Guess *game, Position range, Question *question);
void guess_explain(const Moment *moment, Subject subject, Explanation *explanation);
extern const Tutor guess_tutor, guess_limited_tutor, guess_cost_tutor;
extern const Game guess_game;

/* How the numbers, questions, answers and cells of a picture are numbered. */

static inline Subject number_subject(int64_t number)
{
    return 2 * (Subject)number - 1;
}

static inline Subject bit_subject(int bit)
{
    return 2 * ((Subject)bit + 1);
}

/* Of "at most k?". */
static inline Subject cut_subject(int64_t k)
{
    return 2 * (Subject)k;
}

/* No two questions of a tree cut at the same place, so the first cut names a question. */
static inline Subject question_subject(const Split *split)
{
    return split->form == FORM_BIT ? bit_subject((int)split->terms[0])
                                   : cut_subject(split->parts[0].high);
}

static inline Subject answer_subject(int answer)
{
    return number_subject(GUESSING_MAX_N + 1) + (Subject)answer;
}

static inline Subject slot_subject(const Table *table, Slot slot)
{
    const int index = (slot.row - 1) * table->columns + slot.column - 1;
    return answer_subject(MAX_ANSWERS) + (Subject)index;
}

static inline Subject cell_subject(const Table *table, Position cell)
{
    return slot_subject(table, table_slot(table, cell));
}

/* And back: the number itself, the last of a question's first part, or a card's bit plus 1. */
static inline int64_t subject_number(Subject subject)
{
    return (int64_t)((subject + 1) / 2);
}

static inline Slot subject_slot(const Table *table, Subject subject)
{
    const int index = (int)(subject - answer_subject(MAX_ANSWERS));
    return (Slot){index / table->columns + 1, index % table->columns + 1};
}

#endif
