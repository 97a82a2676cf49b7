/* A scene's note, as a clicker goes through it and comes back to it. */
#include "ui/screens/stage/stage.h"

bool stage_turn_note(Stage *stage, Direction direction)
{
    const NoteState note = stage->note;
    if (!stage->shows_note || (direction == FORWARD ? note.left == 0 : note.first == 0))
        return false;
    stage->note.first = max_int(0, note.first + (int)direction * note.rows);
    return true;
}

bool stage_recall_note(Stage *stage, Step left, bool has_shown_note)
{
    const Playback *own = &stage->runs[0];
    const Step opening = min_int64(own->scene->step, own->player.last);
    const bool has_passed = own->player.current == left || own->player.current <= opening;
    if (!own->scene->note[0] || has_shown_note || left < opening || !has_passed)
        return false;
    stage_seek(stage, opening);
    stage->shows_note = true;
    stage->note = (NoteState){0};
    return true;
}
