/* The live values, reasons and cost of a search that counts boards. */
#include "search/lines/lines.h"

#include "base/language.h"
#include "search/lesson.h"
#include "search/method.h"

void lines_measure(const Moment *moment, Gauges *gauges)
{
    const int64_t visited = search_tally(moment)->visited;
    if (search_measure(moment, gauges))
        return;
    const SearchNode root = search_root(moment);
    gauge(gauges, N_("visited"),
          label(PLURAL("%s board", "%s boards", visited), label_grouped(visited).text));
    gauge(gauges, N_("done"),
          label(PLURAL("%d of %d first move", "%d of %d first moves", root.moves),
                root.found.weighed, root.moves));
}

void lines_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject != OVERLOOKED_REPLY || search_method(moment)) {
        search_explain(moment, subject, explanation);
        return;
    }
    explanation_cite(explanation, search_follow(moment, &search_result(moment)->best, 1).subject);
    text_say(&explanation->words,
             _("%s wins at %s. The search stopped at the board above, so it never saw this reply."),
             player_name(moment->input, SIDE_MIN),
             lines_name_reply(moment, lines_overlooked_reply(moment)).text);
}

Label lines_cost(const Moment *moment)
{
    const SearchInput *input = moment->input;
    const int64_t boards = search_tally(moment)->visited;
    if (moment->kind != SEARCH_DONE)
        return label(PLURAL("%s board visited", "%s boards visited", boards),
                     label_grouped(boards).text);
    return label(PLURAL("plays %s; %s board", "plays %s; %s boards", boards),
                 first_move_name(input, search_result(moment)->best).text,
                 label_grouped(boards).text);
}
