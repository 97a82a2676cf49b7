/* Records the dialogue of a guessing game, and brings the responder's answers. */
#ifndef LESSONS_GUESSING_RECORDER_H
#define LESSONS_GUESSING_RECORDER_H

#include "lessons/guessing/state.h"

typedef struct {
    Trace *trace;
    const GuessInput *input;
    Guess *game; /* the frame */
} Recorder;

Recorder *guess_recorder_new(Trace *trace, const GuessInput *input);

/* The responder's answer. A cheater has chosen it by the time that the question is shown. */
bool number_is_at_most(const Recorder *recorder, int64_t k);

void guess_record_start(Recorder *recorder);
void guess_record_question(Recorder *recorder, const int64_t terms[2]);
void guess_record_answer(Recorder *recorder);
void guess_record_range(Recorder *recorder, int64_t low, int64_t high);
int64_t guess_record_number(Recorder *recorder, int64_t number);

#define show_start(...) FROM_THIS_LINE(guess_record_start, __VA_ARGS__)
/* With the k, the a and b, or the bit. */
#define show_question(recorder, ...)                                                               \
    FROM_THIS_LINE(guess_record_question, recorder, (int64_t[2]){__VA_ARGS__})
#define show_answer(...) FROM_THIS_LINE(guess_record_answer, __VA_ARGS__)
/* The answer, with the range that the algorithm has made of it. */
#define show_range(...) FROM_THIS_LINE(guess_record_range, __VA_ARGS__)
#define show_number(...) FROM_THIS_LINE(guess_record_number, __VA_ARGS__)

#endif
