/* Each task accepts a right program, and says what a wrong one should have done. */
#include "tests/program/trial.h"

static const char pumps[] = "call pumps; k=$r; call duration; t=$r\n"
                            "set --; while [ $# -lt $k ]; do set -- \"$@\" 0; done\n"
                            "while call arrive; [ $r != end ]; do\n"
                            "    leaves=$(((r > $1 ? r : $1) + t))\n"
                            "    shift; set -- \"$@\" $leaves; call depart $leaves\n"
                            "done\n";

static const char addition[] =
    "call length_a; a=$r; call length_b; b=$r; left=$((a > b ? a : b)); held=0; nines=0\n"
    "release() {\n"
    "    call write $((held + $1))\n"
    "    while [ $nines -gt 0 ]; do call write $((9 - 9 * $1)); nines=$((nines - 1)); done\n"
    "}\n"
    "while [ $left -gt 0 ]; do\n"
    "    s=0\n"
    "    if [ $left -le $a ]; then call digit_a; s=$r; fi\n"
    "    if [ $left -le $b ]; then call digit_b; s=$((s + r)); fi\n"
    "    if [ $s = 9 ]; then nines=$((nines + 1)); else release $((s / 10)); held=$((s % 10)); fi\n"
    "    left=$((left - 1))\n"
    "done\n"
    "release 0; call write -1\n";

#define SEARCH(pivot)                                                                              \
    "call get_n; low=1; high=$r\n"                                                                 \
    "while [ $low -lt $high ]; do\n"                                                               \
    "    k=$((" pivot ")); call ask $k\n"                                                          \
    "    if [ $r = yes ]; then high=$k; else low=$((k + 1)); fi\n"                                 \
    "done\n"                                                                                       \
    "call answer $low\n"

static const char halving[] = SEARCH("(low + high) / 2");
static const char from_the_top[] = SEARCH("high - 1");

static const char fibnim[] =
    "call get_n; n=$r; call get_limit; limit=$r\n"
    "while [ $r != end ]; do\n"
    "    rest=$n\n"
    "    while [ $rest -gt 0 ]; do\n"
    "        f=1; g=2; while [ $g -le $rest ]; do g=$((f + g)); f=$((g - f)); done\n"
    "        rest=$((rest - f))\n"
    "    done\n"
    "    take=$((f <= limit ? f : 1)); call take $take\n"
    "    [ $r = end ] || { n=$((n - take - r)); limit=$((2 * r)); }\n"
    "done\n";

static const Trial trials[] = {
    {"pumps", pumps, "accepted: 6 cars were told the right departure"},
    {"pumps pumps=2 duration=3 arrivals=1,1,1,2,20", pumps, "accepted"},
    {"pumps arrivals=4", "calls arrive 'depart 9'", "accepted: 1 car was"},
    {"pumps", "calls arrive 'depart 4'",
     "rejected: call 2, \"depart 4\": car 1 leaves at 5, not 4"},
    {"pumps", "calls arrive arrive", "rejected: call 2, \"arrive\": car 1 must first be told"},
    {"pumps", "calls 'depart 5'", "rejected: call 1, \"depart 5\": no car is waiting"},

    {"addition", addition, "accepted: the sum is right, and its 6 digits"},
    {"addition a=66654 b=33445", addition, "accepted"},
    {"addition a=35552 b=24443", addition, "accepted"},
    {"addition a=1 b=999", addition, "accepted"},
    {"addition a=0070 b=5", addition, "accepted"},
    {"addition a=00 b=0", addition, "accepted"},
    {"addition a=1 b=2", "calls digit_b digit_a 'write 3' 'write -1'", "accepted"},
    {"addition a=10 b=25", "calls digit_a digit_b digit_a 'write 3' digit_b 'write 5' 'write -1'",
     "accepted"},
    {"addition a=1 b=2", "calls digit_a digit_b 'write 4'",
     "rejected: call 3, \"write 4\": digit 1 of the sum is 3, not 4"},
    {"addition a=111 b=222", "calls digit_a digit_b digit_a digit_b digit_a",
     "rejected: call 5, \"digit_a\": column 2 made a digit certain, so \"write 3\" must come"},
    {"addition a=11 b=22", "calls digit_a digit_b 'write 3'",
     "rejected: call 3, \"write 3\": digit 1 of the sum is not certain yet"},
    {"addition a=1 b=2", "calls digit_a digit_a",
     "rejected: call 2, \"digit_a\": a has only 1 digit"},
    {"addition a=0 b=0", "calls digit_a digit_b 'write -1'",
     "rejected: call 3, \"write -1\": the sum lacks 1 digit; the next is 0"},
    {"addition a=1 b=2", "calls digit_a digit_b 'write 3' 'write 0'",
     "rejected: call 4, \"write 0\": the sum has no more digits"},
    {"addition", "calls 'write 10'", "rejected: call 1, \"write 10\": a digit is from 0 to 9"},

    {"guess n=1000", halving, "found with 10 questions; the best worst case is 10"},
    {"guess n=1000000000000000000", halving, "found with 60 questions"},
    {"guess n=100 secret=37", halving, "accepted: the number is 37"},
    {"guess n=1", halving, "accepted: the number is 1, found with 0 questions"},
    {"guess n=8 secret=8", from_the_top, "accepted: the number is 8, found with 1 question"},
    {"guess n=2", "call get_noes; [ $r = 1 ] && calls 'ask 1' 'answer 1'", "accepted"},
    {"guess n=8", from_the_top,
     "rejected: call 5, \"ask 4\": one question too many, since 3 are always enough. It went wrong "
     "at call 2, \"ask 7\""},
    {"guess n=8 secret=3", "calls 'answer 3'", "rejected: call 1, \"answer 3\": "},
    {"guess n=2 secret=2", "calls 'ask 1' 'answer 1'", "rejected: call 2, \"answer 1\": "},
    {"guess n=8", "calls 'ask -3'", "rejected: call 1, \"ask -3\": "},
    {"guess-limited n=8 noes=1", from_the_top, "found with 7 questions; the best worst case is 7"},
    {"guess-limited n=8 noes=3", halving, "found with 3 questions"},
    {"guess-limited n=8 noes=2 secret=8", halving,
     "rejected: call 4, \"ask 7\": the answer is no, and only 2 noes are allowed"},

    {"fibnim stones=100", fibnim, "accepted: you win"},
    {"fibnim stones=13", fibnim, "accepted: the computer wins"},
    {"fibnim stones=11 limit=2", fibnim, "accepted: the computer wins"},
    {"fibnim stones=20", "calls 'take 1'",
     "rejected: call 1, \"take 1\": that lets the computer win"},
    {"fibnim stones=20", "calls 'take 20'", "the first move must be from 1 to 19"},

    {"ends numbers=2,1,2,3",
     "call start; [ \"$r\" = '4 2 1 2 3' ] && calls 'my_move R' your_move "
     "'my_move L' your_move",
     "accepted: you win, 5 to 3"},
    {"ends numbers=7", "calls start 'my_move L' your_move; [ $r = end ]", "accepted"},
    {"ends numbers=1,9", "calls start 'my_move L'",
     "rejected: call 2, \"my_move L\": that loses 8 points: with the 9 on the right"},
    {"ends", "calls 'my_move L'", "rejected: call 1, \"my_move L\": \"start\" comes first"},
    {"ends", "calls start start", "rejected: call 2, \"start\": the game has already started"},
    {"ends", "calls start your_move", "rejected: call 2, \"your_move\": it is your turn"},
    {"ends numbers=1,1,1", "calls start 'my_move L' 'my_move L'", "it is the judge's turn"},
    {"ends", "calls start 'my_move up'", "L for the left or R for the right"},
    {"ends-parity numbers=2,1,2,3", "calls start 'my_move L' your_move 'my_move R' your_move",
     "accepted: you win with at least half, 4 to 4"},
    {"ends-parity numbers=1,9", "calls start 'my_move L'",
     "rejected: call 2, \"my_move L\": that loses the game"},
};

TEST_EACH(a_task_gives_its_verdict, COUNT_OF(trials))
{
    assert_verdict(&trials[index]);
}
