/* What the command line asks for. Each command is one constant Command, which acts on that. */
#ifndef UI_COMMANDS_COMMANDS_H
#define UI_COMMANDS_COMMANDS_H

#include <stdio.h>

#include "ui/terminal/interact.h"

typedef enum {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_ASCII,
    OPTION_THEME,
    OPTION_LANG,
    OPTION_INPUT,
    OPTION_NOTES,
    OPTION_JSON,
    OPTION_BRIEF,
    OPTION_STEP,
    OPTION_STEPS,
    OPTION_SCENE,
    OPTION_FIGURE,
    OPTION_VARIANTS,
    OPTION_KEY,
    OPTION_VARY,
    OPTION_VERSUS, /* the only one that may be repeated; its values are joined by bars */
    OPTION_FORMAT,
    OPTION_SIZE,
    OPTION_OUTPUT,
    OPTION_WATCH,
    OPTION_TIMEOUT,
    OPTION_MEMORY,
    OPTION_SUITE,
    OPTION_BATCH,
    OPTION_NO_SANDBOX,
    OPTION_COUNT,
} OptionId;

#define TAKES(option) (1U << (option))

typedef struct {
    const char *name;
    const char *value; /* what it takes, for the usage text; NULL for a switch */
    const char *help;
} Option;

extern const Option options[OPTION_COUNT];

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *arguments, *help;
    unsigned options; /* beyond those that go anywhere */
    bool needs_what;
    /* False without a message is a refusal that the output has explained: a verdict. */
    bool (*run)(const Invocation *invocation, Error *error);
    bool takes_files; /* after WHAT */
} Command;

struct Invocation {
    const Command *command;
    const Command *const *commands; /* all; the last is stepping, which has no name */
    Request request;
    const char *options[OPTION_COUNT]; /* NULL when not given; a switch has its own name */
    char *const *program;              /* what follows --, up to a NULL; NULL without -- */
    const char **files;
    size_t file_count;
    Appearance look;
    Progress *progress; /* the request polls it */
    Arena *arena;
};

/* Takes the arguments of main(), and may change them. */
bool arguments_read(int count, char **words, Arena *arena, Invocation *invocation, Error *error);

/* When the input came down a pipe, the keys must come from the terminal that shows it. */
bool invocation_reclaim_keyboard(const Invocation *invocation, Error *error);

/* Prints Unicode or its ASCII stand-ins, as the invocation asks, and no control character. */
void invocation_print(const Invocation *invocation, FILE *stream, const char *text);

/* One line on standard error, after the program's name. */
void invocation_tell(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);
/* Tells it as a warning, unless it is empty. */
void invocation_warn(const Invocation *invocation, const char *warning);

/* Turns its line ends into spaces, and returns it. */
char *join_lines(char *text);

/* One cell of CSV, which a spreadsheet will not take for a formula. */
void add_text_cell(Text *csv, const char *text);

/* "[title]", after a blank line unless the scene is the first. */
void add_scene_heading(Text *text, const Lecture *lecture, size_t index);

/* Loads what was asked for, and prints the doubts about it. */
bool invocation_load(const Invocation *invocation, bool needs_steps, Lecture *lecture,
                     Error *error);

/* With --scene, leaves just that one. */
bool invocation_choose_scene(const Invocation *invocation, Lecture *lecture, Error *error);

#endif
