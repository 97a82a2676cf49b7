#include "lessons/registry.h"
#include "tests/program/pane.h"

#define SCRIPT "'" SOURCE_DIR "/man/algostep.bash'"

/* The words are split as readline does it, around "=" too. Each offer is followed by a space. */
static const char *offers(const char *words)
{
    write_file("tab", format("set -u; . " SCRIPT "\n"
                             "COMP_WORDS=(algostep %s)\n"
                             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                             "_algostep algostep \"${COMP_WORDS[COMP_CWORD]#=}\"\n"
                             "for offer in ${COMPREPLY[@]+\"${COMPREPLY[@]}\"}; do\n"
                             "    printf '%%s ' \"$offer\"\n"
                             "done\n",
                             words));
    return shell_output("bash tab");
}

static const char *const completions[][2] = {
    {"expo", "export "},
    {"solve expo", ""},
    {"alphabeta-d", "alphabeta-deep-cut "},
    {"help minimax-gr", "minimax-greedy "},
    {"list ''", ""},
    {"revise ''", ""},
    {"progress --j", "--json "},
    {"help queens ''", ""},
    {"trace we", "week 7.ini "},
    {"trace 'week\\ 7.ini' pr", "prune= "},
    {"alphabeta-deep-cut ro", "root= "},
    {"alphabeta see", "seed= "},
    {"alphabeta prune =", "yes no strict "},
    {"alphabeta root = min order = b", "best "},
    {"alphabeta mode =", "watch play test chart "},
    {"alphabeta tree =", ""},
    {"pursuit stay =", "both hunters none "},
    {"--theme dark solve --ascii alphabeta or", "order= "},
    {"solve queens --j", "--json "},
    {"trace queens --j", ""},
    {"export queens --format ''", "text svg html pdf png tex csv "},
    {"export queens --theme = d", "dark "},
    {"queens --step l", "last "},
    {"queens --st", "--step "},
    {"solve queens --st", ""},
    {"solve ends --input week.", "week.txt "},
};

TEST_EACH(tab_offers_what_fits_the_place, COUNT_OF(completions))
{
    write_file("week 7.ini", "lesson = alphabeta\n");
    write_file("week.txt", "");
    ck_assert_str_eq(offers(completions[index][0]), completions[index][1]);
}

TEST_EACH(tab_offers_every_key_and_every_choice, lesson_count)
{
    const Lesson *lesson = lessons[index];
    const char *keys = format(" %s", offers(format("%s ''", lesson->name)));
    for (const Key *key = lesson->keys; key->name; key++) {
        assert_contains(keys, format(" %s= ", key->name));
        if (key->type != VALUE_CHOICE)
            continue;
        Text choices = text_new(&test_arena);
        for (const char *const *choice = key->choices; *choice; choice++)
            text_add(&choices, "%s ", *choice);
        ck_assert_str_eq(offers(format("%s %s =", lesson->name, key->name)), choices.chars);
    }
}

TEST(tab_completes_a_line_in_a_real_shell)
{
    write_file("week 7.ini", "lesson = alphabeta\n");
    write_file("rc", "PS1='ready> '; HISTFILE=; . " SCRIPT "\n");
    pane_open("INPUTRC=/dev/null bash --noprofile --rcfile rc");
    pane_await("ready>");
    pane_press("algostep Space sol Tab we Tab pr Tab s Tab --j Tab");
    pane_await("algostep solve week\\ 7.ini prune=strict --json");
    pane_close();
}
