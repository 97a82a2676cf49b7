#include "search/lesson.h"

#include <string.h>

enum { NODES_A_POLL = 1 << 14 };

typedef struct {
    const SearchInput *input;
    Poll poll;
    int height;
    Tally tally;
    int64_t next_pause; /* in nodes */
    PassEnd end;
    AnyPosition positions[SEARCH_MAX_HEIGHT + 1];
} Walk;

typedef struct {
    Score value;
    Subject ending;
    int move;
} Best;

static bool may_go_on(Walk *walk)
{
    const int64_t most = walk->input->most_nodes ? walk->input->most_nodes : INT64_MAX - 1;
    if (walk->tally.visited > most)
        walk->end = PASS_STOPPED;
    else if (!poll_allows(walk->poll, POLL_PREPARING))
        walk->end = PASS_CANCELLED;
    walk->next_pause = min_int64(walk->tally.visited + NODES_A_POLL, most + 1);
    return walk->end == PASS_FINISHED;
}

static Best visit(Walk *walk, const void *position, Subject node, int depth, Score alpha,
                  Score beta)
{
    const SearchInput *input = walk->input;
    const Rules *rules = input->rules;
    if (++walk->tally.visited == walk->next_pause && !may_go_on(walk))
        return (Best){0};
    const int moves = depth < walk->height ? rules->count_moves(input->game, position) : 0;
    if (moves == 0) {
        walk->tally.leaves++;
        return (Best){rules->score(input->game, position), node, 0};
    }

    const Side side = rules->turn(input->game, position);
    void *next = &walk->positions[depth + 1];
    Best best = {0};
    for (int nth = 0; nth < moves && walk->end == PASS_FINISHED; nth++) {
        if (input->prune == PRUNE_YES ? alpha >= beta : input->prune != PRUNE_NO && alpha > beta) {
            walk->tally.cuts++;
            break;
        }
        const int move = search_move_to_try(input, position, nth);
        rules->play(input->game, position, move, next);
        const Best heard =
            visit(walk, next, search_subject(input, node, move, next), depth + 1, alpha, beta);
        if (nth == 0 || side_prefers(side, heard.value, best.value))
            best = (Best){heard.value, heard.ending, move};
        if (side == SIDE_MAX)
            alpha = max_int64(alpha, best.value);
        else
            beta = min_int64(beta, best.value);
    }
    return best;
}

static PassEnd walk_from(const SearchInput *input, const void *position, Subject node, int depth,
                         Score alpha, Score beta, Poll poll, Solution *solution)
{
    Walk walk = {input, poll, search_height(input), .next_pause = NODES_A_POLL};
    if (input->most_nodes)
        walk.next_pause = min_int64(walk.next_pause, input->most_nodes + 1);
    const Best best = visit(&walk, position, node, depth, alpha, beta);
    *solution =
        (Solution){walk.tally, {.value = best.value, .best = best.move, .ending = best.ending}};
    return walk.end;
}

PassEnd search_quickly(const SearchInput *input, Poll poll, Solution *solution)
{
    return walk_from(input, input->start, SEARCH_ROOT, 0, -INFINITE, INFINITE, poll, solution);
}

PassEnd search_move_quickly(const SearchInput *input, int move, Score alpha, Score beta, Poll poll,
                            Solution *solution)
{
    AnyPosition next;
    input->rules->play(input->game, input->start, move, &next);
    return walk_from(input, &next, search_subject(input, SEARCH_ROOT, move, &next), 1, alpha, beta,
                     poll, solution);
}

bool search_solve_move(const SearchInput *input, int move, Poll poll, Solution *solution)
{
    SearchInput unlimited = *input;
    unlimited.most_nodes = 0;
    return search_move_quickly(&unlimited, move, -INFINITE, INFINITE, poll, solution) ==
           PASS_FINISHED;
}

bool search_is_surely_within(const SearchInput *input, int64_t most)
{
    const Rules *rules = input->rules;
    const int first_moves = rules->count_moves(input->game, input->start);
    int64_t level = 1;
    int64_t nodes = 1;
    for (int depth = 0; depth < search_height(input) && nodes <= most; depth++) {
        level *= rules->uses_up_moves ? first_moves - depth : input->branching;
        nodes += level;
    }
    return nodes <= most;
}

int search_safe_depth(const SearchInput *input, int64_t most)
{
    SearchInput safe = *input;
    while (!search_is_surely_within(&safe, most))
        safe.depth--;
    return safe.depth;
}

static void play_line(const SearchInput *input, Subject ending, AnyPosition *position)
{
    const Line line = search_line_in_tree(input, ending);
    for (int i = 0; i < line.length; i++) {
        const AnyPosition before = *position;
        input->rules->play(input->game, &before, line.moves[i], position);
    }
}

/* A table's line ends at a hit, so from there it is searched for again. */
AnyPosition search_best_ending(const Moment *end)
{
    SearchInput rest = *(const SearchInput *)end->input;
    AnyPosition position = {0};
    memcpy(&position, rest.start, rest.rules->position_size);
    play_line(&rest, search_result(end)->ending, &position);
    rest.depth -= search_line_in_tree(&rest, search_result(end)->ending).length;
    rest.start = &position;
    rest.prune = PRUNE_YES;
    Solution solution;
    if (rest.depth > 0 && rest.rules->count_moves(rest.game, &position) > 0 &&
        search_quickly(&rest, (Poll){0}, &solution) == PASS_FINISHED)
        play_line(&rest, solution.root.ending, &position);
    return position;
}
