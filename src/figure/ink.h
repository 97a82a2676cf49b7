/* How a thing in a picture looks: by its role, never by a colour. */
#ifndef FIGURE_INK_H
#define FIGURE_INK_H

#include "base/text.h"
#include "engine/trace.h"

typedef enum {
    ROLE_PLAIN,
    ROLE_STRONG,  /* the current path; a result */
    ROLE_QUIET,   /* axes, frames, captions */
    ROLE_PRUNED,  /* cut off, ruled out */
    ROLE_FOCUS,   /* what this step changes */
    ROLE_SOURCE,  /* what that was computed from */
    ROLE_PENDING, /* waiting, held back */
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_FIRST,  /* the first player: MAX, X, the hunters */
    ROLE_SECOND, /* the other one */
    ROLE_ACCENT, /* titles and keys, outside the picture */
    ROLE_COUNT,
} Role;

typedef struct {
    Role role;
    bool is_solid;  /* the role's colour lies behind the character */
    bool is_answer; /* on a sheet: left open for the student, and filled in by the key */
    Subject subject;
} Ink;

static inline Ink ink(Role role)
{
    return (Ink){.role = role};
}

static inline Ink solid(Role role)
{
    return (Ink){.role = role, .is_solid = true};
}

static inline Ink about(Ink base, Subject subject)
{
    base.subject = subject;
    return base;
}

static inline Ink as_answer(Ink base)
{
    base.is_answer = true;
    return base;
}

typedef enum { STROKE_LIGHT, STROKE_HEAVY, STROKE_DASHED } Stroke;

typedef struct {
    Stroke stroke;
    Ink ink;
} Pen;

static inline Pen pen(Stroke stroke, Role role)
{
    return (Pen){stroke, ink(role)};
}

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

#endif
