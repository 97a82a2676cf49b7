#include "figure/typesetting.h"

#include <math.h>
#include <string.h>

enum { LIST_INDENT = 3, BAR_INDENT = 2, COLUMN_GAP = 3 };

typedef struct {
    TypeArea area;
    Typeset set;
    Arena *arena;
} Typesetter;

/* A word, a run of spaces or a line end. Two words with nothing between them stay together. */
typedef struct {
    Phrase phrase;
    double width;
} Piece;

typedef struct {
    Piece *items;
    size_t count;
} Pieces;

static Piece piece_of(const Typesetter *setter, Phrase phrase, Span text)
{
    phrase.text = span_copy(setter->arena, text);
    return (Piece){phrase, *text.start == '\n' ? 0
                                               : setter->area.measure(setter->area.context,
                                                                      phrase.text, phrase.style)};
}

static Pieces cut_into_pieces(const Typesetter *setter, Phrases words, double width)
{
    Pieces pieces = {0};
    for (size_t i = 0; i < words.count; i++) {
        for (const char *at = words.items[i].text; *at;) {
            const char *end = at + (*at == '\n'  ? 1
                                    : *at == ' ' ? strspn(at, " ")
                                                 : strcspn(at, " \n"));
            const Piece piece = piece_of(setter, words.items[i], span_between(at, end));
            if (piece.width <= width) {
                APPEND(setter->arena, pieces.items, pieces.count, piece);
                at = end;
            }
            while (at < end) {
                const char *letter = at;
                utf8_next(&at);
                APPEND(setter->arena, pieces.items, pieces.count,
                       piece_of(setter, words.items[i], span_between(letter, at)));
            }
        }
    }
    return pieces;
}

static char first_of(const Pieces *pieces, size_t i)
{
    return pieces->items[i].phrase.text[0];
}

/* Where the line that begins with piece `first` ends: at a space, if it can. */
static size_t line_end(const Pieces *pieces, size_t first, double width)
{
    size_t space = first;
    size_t end = first;
    for (; end < pieces->count && first_of(pieces, end) != '\n'; end++) {
        space = first_of(pieces, end) == ' ' ? end : space;
        width -= pieces->items[end].width;
        if (width < 0 && end > first)
            return space > first ? space : end;
    }
    return end;
}

static void add_line(Typesetter *setter, SetLine line)
{
    APPEND(setter->arena, setter->set.lines, setter->set.count, line);
    setter->set.width = fmax(setter->set.width, line.x + line.width);
    setter->set.height = fmax(setter->set.height, line.y + 1);
}

static void set_marker(Typesetter *setter, const char *marker, SetLine box)
{
    SetLine line = {SET_MARKER, .y = box.y, .pauses = box.pauses};
    APPEND(setter->arena, line.words.items, line.words.count,
           (Phrase){marker, .pauses = box.pauses});
    line.width = setter->area.measure(setter->area.context, marker, 0);
    line.x = fmax(0, box.x - 1 - line.width);
    add_line(setter, line);
}

/* `box` gives the kind, the corner and the width of the lines. */
static void set_words(Typesetter *setter, Phrases words, SetLine box, ColumnAlignment alignment)
{
    const Pieces pieces = cut_into_pieces(setter, words, box.width);
    size_t first = 0;
    bool goes_on = false; /* a line of code */
    do {
        const double hanging = goes_on ? LIST_INDENT : 0;
        const size_t end = line_end(&pieces, first, box.width - hanging);
        SetLine line = {box.kind, box.x + hanging, box.y++, .pauses = box.pauses};
        if (goes_on)
            set_marker(setter, "↪", line);
        for (size_t i = first; i < end; i++) {
            APPEND(setter->arena, line.words.items, line.words.count, pieces.items[i].phrase);
            line.width += pieces.items[i].width;
            line.pauses = pieces.items[first].phrase.pauses;
        }
        line.x += alignment == COLUMN_LEFT
                      ? 0
                      : (box.width - line.width) / (alignment == COLUMN_CENTRED ? 2 : 1);
        add_line(setter, line);
        goes_on = box.kind == SET_CODE && end < pieces.count && first_of(&pieces, end) != '\n';
        setter->set.is_too_wide |= goes_on;
        first = end + (end < pieces.count && is_space(first_of(&pieces, end)));
    } while (first < pieces.count);
}

static double natural_width(const Typesetter *setter, Phrases words, bool of_longest_word)
{
    const Pieces pieces = cut_into_pieces(setter, words, HUGE_VAL);
    double widest = 0;
    double width = 0;
    for (size_t i = 0; i < pieces.count; i++) {
        const bool ends =
            first_of(&pieces, i) == '\n' || (of_longest_word && first_of(&pieces, i) == ' ');
        width = ends ? 0 : width + pieces.items[i].width;
        widest = fmax(widest, width);
    }
    return ceil(widest);
}

static Phrases table_cell(const Typesetter *setter, const ProseBlock *table, size_t index)
{
    Phrases cell = {0};
    for (size_t i = 0; i < table->cells[index].count; i++) {
        Phrase phrase = table->cells[index].items[i];
        phrase.style |= index < table->columns ? STYLE_STRONG : 0U;
        APPEND(setter->arena, cell.items, cell.count, phrase);
    }
    return cell;
}

/* The widest columns give way, as far as their longest words allow; and then beyond that. */
static double *column_widths(Typesetter *setter, const ProseBlock *table, double room)
{
    double *widths = NEW(setter->arena, double, table->columns);
    double *least = NEW(setter->arena, double, table->columns);
    double total = COLUMN_GAP * ((double)table->columns - 1);
    for (size_t i = 0; i < table->count; i++) {
        const size_t c = i % table->columns;
        const Phrases cell = table_cell(setter, table, i);
        const double width = fmin(ceil(room), natural_width(setter, cell, false));
        total += fmax(0, width - widths[c]);
        widths[c] = fmax(widths[c], width);
        least[c] = fmax(least[c], natural_width(setter, cell, true));
    }
    for (bool breaks_words = false; total > room;) {
        size_t widest = table->columns;
        for (size_t c = 0; c < table->columns; c++)
            if (widths[c] > (breaks_words ? 1 : least[c]) &&
                (widest == table->columns || widths[c] > widths[widest]))
                widest = c;
        if (widest < table->columns) {
            widths[widest]--;
            total--;
        } else if (breaks_words) {
            break;
        } else {
            breaks_words = setter->set.is_too_wide = true;
        }
    }
    return widths;
}

static void set_table(Typesetter *setter, const ProseBlock *table, SetLine box)
{
    const double *widths = column_widths(setter, table, box.width);
    SetLine cell = box;
    for (size_t i = 0; i < table->count; i++) {
        const size_t c = i % table->columns;
        cell.width = widths[c];
        cell.pauses = table->cells[i].count > 0 ? table->cells[i].items->pauses : cell.pauses;
        set_words(setter, table_cell(setter, table, i), cell, table->alignments[c]);
        cell.x += widths[c] + COLUMN_GAP;
        if (i + 1 == table->columns)
            add_line(setter, (SetLine){SET_RULE, box.x, setter->set.height,
                                       cell.x - COLUMN_GAP - box.x, .pauses = box.pauses});
        if (c + 1 == table->columns)
            cell = (SetLine){SET_TEXT, box.x, setter->set.height, .pauses = cell.pauses};
    }
}

static double indent(SetLine *box, double by)
{
    box->x += by;
    box->width -= by;
    return box->x - by;
}

/* Beside the lines from `first` on, and no sooner than each of them. */
static void add_bar(Typesetter *setter, SetKind kind, double x, size_t first)
{
    for (size_t i = first, end = setter->set.count; i < end; i++)
        add_line(setter, (SetLine){kind, x, setter->set.lines[i].y, 1,
                                   .pauses = setter->set.lines[i].pauses});
}

static void set_block(Typesetter *setter, const ProseBlock *block, const ProseBlock *before)
{
    const size_t first = setter->set.count;
    const double above = setter->set.height;
    const double gap = !before                                   ? 0
                       : before->depth == 0 || block->depth == 0 ? setter->area.block_gap
                       : block->depth == 1 && block->marker      ? setter->area.item_gap
                                                                 : 0;
    SetLine box = {block->kind == PROSE_HEADING ? SET_HEADING : SET_TEXT, 0, above + gap,
                   setter->area.width, .pauses = block->pauses};
    indent(&box, (block->is_quoted ? BAR_INDENT : 0) + LIST_INDENT * block->depth);
    if (block->marker)
        set_marker(setter, block->marker, box);
    if (block->kind == PROSE_TABLE) {
        set_table(setter, block, box);
    } else if (block->kind == PROSE_CODE) {
        const double bar = indent(&box, BAR_INDENT);
        box.kind = SET_CODE;
        set_words(setter, block->cells[0], box, COLUMN_LEFT);
        add_bar(setter, SET_CODE_BAR, bar, first);
    } else {
        set_words(setter, block->cells[0], box,
                  setter->area.is_centred ? COLUMN_CENTRED : COLUMN_LEFT);
    }
    if (block->is_quoted)
        add_bar(setter, SET_QUOTE_BAR, 0, first);
}

Typeset typeset(Prose prose, TypeArea area, Arena *arena)
{
    Typesetter setter = {area, .arena = arena};
    for (size_t i = 0; i < prose.count; i++)
        set_block(&setter, &prose.blocks[i], i > 0 ? &prose.blocks[i - 1] : NULL);
    return setter.set;
}

void typeset_drop_pauses(Typeset *set)
{
    for (size_t i = 0; i < set->count; i++) {
        set->lines[i].pauses = 0;
        for (size_t k = 0; k < set->lines[i].words.count; k++)
            set->lines[i].words.items[k].pauses = 0;
    }
}

bool showing_holds(Showing showing, double height, const SetLine *line)
{
    return line->pauses <= showing.pauses && line->y >= showing.top &&
           line->y + 1 <= showing.top + height;
}

static int last_pause(const SetLine *line)
{
    return line->words.count > 0 ? line->words.items[line->words.count - 1].pauses : line->pauses;
}

/* In a table, what a pause uncovers may stand above what came before it. */
static Showing after_next_pause(const Typeset *set, Showing showing)
{
    showing.pauses++;
    for (size_t i = 0; i < set->count; i++)
        if (set->lines[i].pauses <= showing.pauses && last_pause(&set->lines[i]) >= showing.pauses)
            showing.top = fmin(showing.top, set->lines[i].y);
    return showing;
}

Showings typeset_showings(const Typeset *set, double height, Arena *arena)
{
    Showings showings = {0};
    int last = 0;
    for (size_t i = 0; i < set->count; i++)
        last = max_int(last, last_pause(&set->lines[i]));
    for (Showing showing = {0}; showing.pauses <= last;) {
        double below = HUGE_VAL; /* the first line that is due, but has no room */
        bool shows_news = false;
        for (size_t i = 0; i < set->count; i++) {
            const SetLine *line = &set->lines[i];
            if (showing_holds(showing, height, line))
                shows_news |= last_pause(line) >= showing.pauses;
            else if (line->pauses <= showing.pauses && line->y > showing.top)
                below = fmin(below, line->y);
        }
        if (shows_news || below == HUGE_VAL)
            APPEND(arena, showings.items, showings.count, showing);
        showing =
            below == HUGE_VAL ? after_next_pause(set, showing) : (Showing){showing.pauses, below};
    }
    return showings;
}
