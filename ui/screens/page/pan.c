#include "ui/screens/page/pan.h"

void pan_lend(const Pan pan[2], Canvas *canvas)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        canvas->pan[axis] = (Pan){.presses = pan[axis].presses};
}

void pan_collect(Pan pan[2], const Canvas *canvas)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        pan[axis] = canvas->pan[axis];
}

bool pan_is_possible(const Pan pan[2])
{
    return pan[AXIS_X].least < pan[AXIS_X].most || pan[AXIS_Y].least < pan[AXIS_Y].most;
}

bool pan_act(Pan pan[2], Action action)
{
    const bool is_sideways = action == ACTION_PAN_LEFT || action == ACTION_PAN_RIGHT;
    if (!is_sideways && action != ACTION_PAN_UP && action != ACTION_PAN_DOWN)
        return false;
    Pan *along = &pan[is_sideways ? AXIS_X : AXIS_Y];
    const int change = action == ACTION_PAN_LEFT || action == ACTION_PAN_UP ? -1 : 1;
    along->presses = clamp_int(along->presses + change, along->least, along->most);
    return true;
}

void pan_reset(Pan pan[2])
{
    pan[AXIS_X].presses = 0;
    pan[AXIS_Y].presses = 0;
}
