#include "activity/marking.h"

#include <string.h>

#include "activity/answer.h"

typedef struct {
    const Question *question;
    const Settings *input;
    Arena *arena;
} Marker;

/* From the worst to the best. */
typedef enum { LIKE_NOTHING, LIKE_ANOTHER_ANSWER, LIKE_THE_SAME } Likeness;

static bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

static bool input_names(const Marker *marker, const char *word)
{
    for (size_t i = 0; i < marker->input->count; i++) {
        const char *value = marker->input->items[i].value;
        for (const char *at = value; (at = strstr(at, word)); at++)
            if ((at == value || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
                return true;
    }
    return false;
}

/* A word of the program's own, perhaps in English; "win+2" also has its number. */
static bool is_same_term(const char *typed, const char *word)
{
    const size_t length = strcspn(typed, "+-");
    const Span stem = {word, strcspn(word, "+-")};
    Label english = label("%.*s", (int)length, typed);
    for (char *at = english.text; *at; at++)
        *at = to_lower(*at);
    return span_sounds_like(span_of(typed), word) ||
           (span_sounds_like(stem, _(english.text)) &&
            strcmp(typed + length, word + stem.length) == 0);
}

static bool is_same_word(const Marker *marker, const char *typed, const char *word)
{
    static const char *const spellings[][2] = {
        {"yes", "y"}, {"no", "n"}, {"α", "alpha a"}, {"β", "beta b"}};
    NormalText rooms[2];
    if (span_equal(span_composed(span_of(typed), &rooms[0]),
                   span_composed(span_of(word), &rooms[1])))
        return true;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strcmp(word, _(spellings[i][0])) == 0 && span_is_among(span_of(typed), spellings[i][1]))
            return true;
    return is_same_term(typed, word) && !input_names(marker, typed);
}

static bool is_same_item(const Marker *marker, const AnswerItem *typed, const AnswerItem *item)
{
    if (typed->word || item->word)
        return typed->word && item->word && is_same_word(marker, typed->word, item->word);
    return typed->number.over == item->number.over && typed->number.under == item->number.under &&
           (!typed->bound || !item->bound || typed->bound == item->bound);
}

static bool is_among(const Marker *marker, Answer typed, Answer answer, bool needs_all)
{
    bool *is_used = NEW(marker->arena, bool, answer.count);
    for (size_t i = 0; i < typed.count; i++) {
        size_t k = 0;
        while (k < answer.count &&
               (is_used[k] || !is_same_item(marker, &typed.items[i], &answer.items[k])))
            k++;
        if (k == answer.count)
            return false;
        is_used[k] = true;
    }
    return !needs_all || typed.count == answer.count;
}

/* "β=3 α=1" says which is which; an item without a name that is asked for stands for its place. */
static const AnswerItem *counterpart(const Marker *marker, Answer typed, Answer answer,
                                     size_t place)
{
    const char *name = answer.items[place].name;
    const AnswerItem *named = NULL;
    for (size_t i = 0; name && i < typed.count; i++) {
        if (!typed.items[i].name || !is_same_word(marker, typed.items[i].name, name))
            continue;
        if (named)
            return &typed.items[place];
        named = &typed.items[i];
    }
    return named ? named : &typed.items[place];
}

static bool is_same_list(const Marker *marker, Answer typed, Answer answer)
{
    for (size_t i = 0; typed.count == answer.count && i < answer.count; i++)
        if (!is_same_item(marker, counterpart(marker, typed, answer, i), &answer.items[i]))
            return false;
    return typed.count == answer.count;
}

static bool is_filler(Span word)
{
    return span_is(word, "nothing") || means_word(word, N_("none")) || means_word(word, N_("and"));
}

static Answer read_items(const Marker *marker, const char *text, CommaReading reading)
{
    const Answer answer = answer_read(text, reading, marker->arena);
    Answer kept = {0};
    for (size_t i = 0; i < answer.count; i++) {
        const char *word = answer.items[i].word;
        if (!word || marker->question->form == ANSWER_ITEMS || !is_filler(span_of(word)) ||
            input_names(marker, word))
            APPEND(marker->arena, kept.items, kept.count, answer.items[i]);
    }
    return kept;
}

static size_t count_numbers(const Marker *marker, Answer answer)
{
    return answer_numbers(answer, marker->arena).count;
}

/* The value of a game that is searched to its end: win+2, draw, loss-1. */
static bool is_outcome(const Marker *marker, const AnswerItem *item)
{
    if (!item->word || input_names(marker, item->word))
        return false;
    const Span stem = {item->word, strcspn(item->word, "+-")};
    return means_word(stem, N_("win")) || means_word(stem, N_("draw")) ||
           means_word(stem, N_("loss"));
}

static bool has_outcome(const Marker *marker, Answer answer)
{
    for (size_t i = 0; i < answer.count; i++)
        if (is_outcome(marker, &answer.items[i]))
            return true;
    return false;
}

/* Its numbers and outcomes. Any other word is a name, as in "α draw β ∞". */
static Answer values_in(const Marker *marker, Answer answer)
{
    Answer values = {0};
    const char *name = NULL;
    for (size_t i = 0; i < answer.count; i++) {
        AnswerItem item = answer.items[i];
        const bool is_value = !item.word || is_outcome(marker, &item);
        item.name = item.name ? item.name : name;
        name = is_value ? NULL : item.word;
        if (is_value)
            APPEND(marker->arena, values.items, values.count, item);
    }
    return values;
}

static Likeness compare(const Marker *marker, Answer typed, Answer answer)
{
    const AnswerForm form = marker->question->form;
    const size_t numbers = count_numbers(marker, answer);
    const bool is_window = answer.count > 1 && answer.items[0].name;
    if (form == ANSWER_ITEMS &&
        (has_outcome(marker, answer) || (is_window && has_outcome(marker, typed)))) {
        typed = values_in(marker, typed);
        answer = values_in(marker, answer);
        if (typed.count != answer.count)
            return LIKE_NOTHING;
    } else if (numbers > 0 && numbers == answer.count) {
        const bool is_empty = typed.count == 0;
        typed = answer_numbers(typed, marker->arena);
        if (form == ANSWER_ITEMS ? typed.count != numbers : typed.count == 0 && !is_empty)
            return LIKE_NOTHING;
    } else if (form == ANSWER_ITEMS && (typed.count == 0 || answer.count == 0)) {
        return LIKE_NOTHING;
    }
    return (form == ANSWER_SET ? is_among(marker, typed, answer, true)
                               : is_same_list(marker, typed, answer))
               ? LIKE_THE_SAME
               : LIKE_ANOTHER_ANSWER;
}

static Likeness likeness(const Marker *marker, const char *typed, const char *written)
{
    if (strcmp(typed, written) == 0)
        return LIKE_THE_SAME;
    const Answer answer = read_items(marker, written, COMMA_THOUSANDS);
    const CommaReading readings = strpbrk(written, "./") ? COMMA_READINGS : COMMA_DECIMAL;
    int best = LIKE_NOTHING;
    for (CommaReading reading = 0; reading < readings; reading++)
        best = max_int(best, (int)compare(marker, read_items(marker, typed, reading), answer));
    return (Likeness)best;
}

/* The one that is typed exactly; or in another way; or of which a part is typed: "2" for "Player
 * 2". */
static const char *find_choice(const Marker *marker, const char *typed)
{
    enum { EXACTLY, IN_ANOTHER_WAY, IN_PART, WAYS };
    const Question *question = marker->question;
    const Answer items = answer_read(typed, COMMA_THOUSANDS, marker->arena);
    for (int way = EXACTLY; way < WAYS; way++) {
        const char *found = NULL;
        size_t count = 0;
        for (size_t i = 0; i < question->count; i++) {
            const char *choice = question->choices[i].text.text;
            const Answer whole = answer_read(choice, COMMA_THOUSANDS, marker->arena);
            if (way == EXACTLY ? strcmp(typed, choice) == 0
                : way == IN_ANOTHER_WAY
                    ? likeness(marker, typed, choice) == LIKE_THE_SAME
                    : items.count > 0 && is_among(marker, items, whole, false)) {
                found = choice;
                count++;
            }
        }
        if (count == 1 || (count > 1 && way == EXACTLY))
            return found;
    }
    return NULL;
}

static const char *what_to_type(const Marker *marker)
{
    const Question *question = marker->question;
    const Answer answer = read_items(marker, question->answer.text, COMMA_THOUSANDS);
    Text advice = text_new(marker->arena);
    if (question->count > 0)
        text_say(&advice, _("Pick one of the choices."));
    else if (question->form != ANSWER_ITEMS)
        text_say(&advice, _("Type a list, or the word none."));
    else if (count_numbers(marker, answer) == answer.count)
        text_say(&advice, PLURAL("Type %zu number.", "Type %zu numbers.", answer.count),
                 answer.count);
    else
        text_say(&advice, _("Type it as the picture writes it."));
    return advice.chars;
}

/* Two choices are two answers, however alike they read. */
static Likeness likeness_of_choice(const Marker *marker, const char *choice, const char *typed,
                                   const char *written)
{
    if (choice)
        return strcmp(choice, written) == 0 ? LIKE_THE_SAME : LIKE_ANOTHER_ANSWER;
    const Likeness like = likeness(marker, typed, written);
    return marker->question->count > 0 && like != LIKE_THE_SAME ? LIKE_NOTHING : like;
}

Marking mark_answer(const Question *question, const char *typed, const Settings *input,
                    Arena *arena)
{
    const Marker marker = {question, input, arena};
    typed = span_copy(arena, span_trim(span_of(typed)));
    const char *choice = find_choice(&marker, typed);
    Likeness best = likeness_of_choice(&marker, choice, typed, question->answer.text);
    for (size_t i = 0; i < question->equal_count; i++)
        if (likeness_of_choice(&marker, choice, typed, question->equals[i].text) == LIKE_THE_SAME)
            best = LIKE_THE_SAME;
    if (best == LIKE_THE_SAME)
        return (Marking){GRADE_RIGHT, NULL};
    for (size_t i = 0; i < question->mistake_count; i++)
        if (likeness_of_choice(&marker, choice, typed, question->mistakes[i].answer.text) ==
            LIKE_THE_SAME)
            return (Marking){GRADE_WRONG, question->mistakes[i].words};
    return best == LIKE_NOTHING ? (Marking){GRADE_UNREADABLE, what_to_type(&marker)}
                                : (Marking){GRADE_WRONG, NULL};
}
