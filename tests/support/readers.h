/* Feeds arbitrary bytes to the readers of input. libFuzzer and the seeded tests share these. */
#ifndef TESTS_SUPPORT_READERS_H
#define TESTS_SUPPORT_READERS_H

#include "base/text.h"

/* Each returns whether the input was accepted, and aborts if a refusal gives no reason. */

/* A whole scenario file. */
bool feed_scenario(Span bytes);
/* A byte that picks the lesson, then its exercise file. */
bool feed_exercise(Span bytes);
/* Bytes that pick the lesson and the key, then its value. The byte after the last key: a move. */
bool feed_value(Span bytes);

/* A tree, a graph or a board. What is read must also be written so that it reads back. */
bool feed_form(Span bytes);

/* A lecture in Markdown, whose slides are then set in lines. */
bool feed_lecture(Span bytes);
/* An answer, a line end, and what is typed for it. It is accepted if it is right. */
bool feed_answer(Span bytes);
bool feed_progress(Span bytes);
/* A byte that picks the lesson, then the lines of a judged program. */
bool feed_calls(Span bytes);

#endif
