/*
 * The yardstick: the least that a curses program can do for a key. It writes every cell again, but
 * changes only three rows, as a step does; changing them all would make it slow and easy to match.
 */
#include <curses.h>
#include <locale.h>

enum { MOST_COLUMNS = 512, CHANGING_ROWS = 3 };

static void repaint(int presses)
{
    char row[MOST_COLUMNS];
    const int width = COLS < MOST_COLUMNS ? COLS : MOST_COLUMNS;
    erase();
    for (int y = 0; y < LINES; y++) {
        const int shift = y < CHANGING_ROWS ? y + presses : y;
        for (int x = 0; x < width; x++)
            row[x] = (char)('a' + (x + shift) % 26);
        mvaddnstr(y, 0, row, width);
    }
    refresh();
}

int main(void)
{
    setlocale(LC_CTYPE, "");
    initscr();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    int presses = 0;
    do
        repaint(presses++);
    while (getch() != ERR);
    endwin();
    return 0;
}
