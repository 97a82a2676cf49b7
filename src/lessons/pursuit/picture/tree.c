/* The tree of moves, down the branch that comes back to its root. */
#include "base/language.h"
#include "lessons/pursuit/picture/shown_step.h"

Label pursuit_node_label(const Pursuit *game, State state)
{
    return label("%s %s", hunters_places(game, state, ",").text,
                 place_name(game, state, game->fugitive));
}

static void describe_node(const void *context, Route route, TreeNode *node)
{
    const ShownStep *shown = context;
    const Pursuit *game = shown->game;
    const PursuitFrame *frame = shown->frame;
    State state = frame->line[0];
    bool is_on_line = true;
    for (int i = 0; i < route.depth; i++) {
        state = other_end(moves_from(game, state), (uint32_t)route.turns[i]);
        is_on_line &= state == frame->line[i + 1];
    }
    node->label = pursuit_node_label(game, state);
    node->edge = is_on_line ? pen(STROKE_HEAVY, ROLE_STRONG) : pen(STROKE_LIGHT, ROLE_QUIET);
    node->ink = ink(is_on_line ? ROLE_STRONG : ROLE_PLAIN);
    if (is_capture(game, state))
        node->ink = ink(ROLE_BAD);
    else if (route.depth < frame->played)
        node->children = (int)moves_from(game, state).count;
    if (is_on_line && route.depth == frame->played)
        node->ink = solid(ROLE_FOCUS);
    if (is_on_line && shown->moment->kind == PURSUIT_LOOP && route.depth % frame->loop == 0) {
        node->name = route.depth == 0 ? _("this state") : _("comes back");
        node->note = label("%s", node->name);
        node->ink = solid(route.depth == 0 ? ROLE_SOURCE : ROLE_FOCUS);
        node->note_ink = ink(node->ink.role);
    }
    node->ink.subject = state_subject(state);
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const ShownStep *shown = context;
    const int mover = depth % (shown->game->hunters + 1);
    *with = ink(player_role(shown->game, mover));
    return player_initial(shown->game, mover);
}

Tree pursuit_tree(const ShownStep *shown, int turns[LONGEST_LOOP])
{
    const State *line = shown->frame->line;
    for (int i = 0; i < shown->frame->played; i++)
        while (other_end(moves_from(shown->game, line[i]), (uint32_t)turns[i]) != line[i + 1])
            turns[i]++;
    return (Tree){
        .context = shown,
        .describe = describe_node,
        .name_level = name_level,
        .node = {(shown->game->hunters + 1) * (shown->name_width + 1) + 1, 1},
        .levels = shown->frame->loop + 1,
        .path = {turns, shown->frame->played},
        .focus_depth = shown->frame->played,
        .is_ladder = true,
    };
}
