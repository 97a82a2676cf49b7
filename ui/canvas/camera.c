#include "ui/canvas/camera.h"

static int64_t keep_on_reel(Reel reel, int64_t first)
{
    return max_int64(0, min_int64(first, reel.count - reel.shown));
}

int64_t camera_page(Reel reel, int64_t focus)
{
    const int64_t margin = reel.shown >= 3 ? max_int64(1, reel.shown / 6) : 0;
    const int64_t page = max_int64(1, reel.shown - 2 * margin);
    return keep_on_reel(reel, (focus - margin) / page * page);
}

/* The presses that it takes to cross `items`. */
static int presses_across(int64_t items, int64_t stride)
{
    return (int)min_int64((items + stride - 1) / stride, INT32_MAX / 2);
}

int64_t camera_pan(Area area, Axis axis, Reel reel, int64_t first)
{
    Pan *pan = &area.canvas->pan[axis];
    const int64_t stride = max_int64(1, reel.shown / 4);
    first = keep_on_reel(reel, first);
    pan->least = min_int(pan->least, -presses_across(first, stride));
    pan->most = max_int(pan->most, presses_across(reel.count - reel.shown - first, stride));
    return keep_on_reel(reel, first + pan->presses * stride);
}

int64_t camera_follow(Area area, Axis axis, Reel reel, int64_t focus)
{
    return camera_pan(area, axis, reel, camera_page(reel, focus));
}

static int offset(Area window, Axis axis, int content, int shown, int focus)
{
    if (content <= shown)
        return (shown - content) / 2;
    return -(int)camera_follow(window, axis, (Reel){content, shown}, focus);
}

Area camera_scroll(Area window, Size content, Point focus)
{
    return area_part(window, offset(window, AXIS_X, content.width, window.width, focus.x),
                     offset(window, AXIS_Y, content.height, window.height, focus.y), content.width,
                     content.height);
}

void camera_mark_edges(Area window, Area content)
{
    const Point start = {content.origin.x - window.origin.x, content.origin.y - window.origin.y};
    const Ink with = ink(ROLE_ACCENT);
    if (start.x < 0)
        draw_rune(window, 0, window.height / 2, U'◀', with);
    if (start.x + content.width > window.width)
        draw_rune(window, window.width - 1, window.height / 2, U'▶', with);
    if (start.y < 0)
        draw_rune(window, window.width / 2, 0, U'▲', with);
    if (start.y + content.height > window.height)
        draw_rune(window, window.width / 2, window.height - 1, U'▼', with);
}
