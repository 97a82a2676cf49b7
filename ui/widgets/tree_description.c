#include "ui/widgets/tree_description.h"

#include <string.h>

bool route_is_on(Route route, Route path)
{
    return route.depth == 0 ||
           (route.depth <= path.depth &&
            memcmp(route.turns, path.turns, (size_t)route.depth * sizeof *route.turns) == 0);
}
