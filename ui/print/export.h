/* What is to be exported, and where to. Each writer gives up at the first write that fails. */
#ifndef UI_PRINT_EXPORT_H
#define UI_PRINT_EXPORT_H

#include "base/safe_file.h"
#include "ui/canvas/theme.h"
#include "ui/screens/page/page.h"
#include "ui/terminal/interact.h"

enum { MOST_SELECTED_STEPS = 10000 };

/* The steps of one run that are to be exported. */
typedef struct {
    const Scene *scene;
    Step *steps; /* rising; at least one */
    size_t count;
    size_t opening; /* the index of the step at which the scene opens, or of the nearest */
    Step last;      /* of the run; STEP_LAST if that lies too far off to count */
    Progress *progress;
    const char *language;
    bool hides_note;      /* it has had a slide of its own */
    bool wants_opening;   /* even if it is no stop */
    bool wants_questions; /* not the stops, but each step that settles one, and the step before */
    const Survey *survey; /* of a chart, which counts as a run of one step */
} Selection;

/*
 * Takes every step of `range`, or without one the scene's stops. A range past the end of the run
 * gives the last step. Fails as soon as there are too many.
 */
bool selection_choose(Selection *selection, const StepRange *range, Arena *arena, Error *error);

/* Returning false ends the visits. */
typedef bool PageVisitor(void *context, Page *page);

/* False if `visit` ended it. */
bool selection_visit(const Selection *selection, PageVisitor *visit, void *context);

/* A scene; or a slide of text, whose own.scene is NULL. */
typedef struct {
    Slide slide;
    Label place; /* in a Markdown lecture: "slide 3/17" */
    Selection own;
    Selection rival; /* only in HTML, and only if the scene has a comparison */
} Chapter;

typedef struct {
    const char *name;
    Chapter *chapters;
    size_t count;
    Size size; /* of the terminal that would show the same */
    Theme theme;
    bool is_ascii;
    bool is_deck; /* from Markdown, and whole */
} Document;

/* "Eight queens › all solutions". */
const char *document_scene_title(const Document *document, const Scene *scene, Arena *arena);

/* Text that stands beside the pictures, in the same characters as they. */
const char *document_prose(const Document *document, const char *text, Arena *arena);
const char *document_narration(const Document *document, const Page *page, Arena *arena);

/* As plain text; or as SVG, if the document has one step. */
void write_screens(const Document *document, bool is_svg, FILE *stream);

/* Without a path, standard output. Only one can be open. */
bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error);

/* Leaves any old file as it was. */
void output_abandon(SafeFile *file);

/* Fails if any write to it did. */
bool output_close(SafeFile *file, Error *error);

/* A canvas as plain text or as SVG, and the parts that such an SVG is made of. */

/* One line a row, without trailing blanks. */
void canvas_to_plain(const Canvas *canvas, Text *text);

/* For a slide. The title and the description are for those who cannot see it. */
void canvas_to_svg(const Canvas *canvas, Theme theme, const char *title, const char *description,
                   Text *svg);

/* As the content of an XML or HTML element. What XML forbids becomes a replacement mark. */
void add_escaped(Text *markup, const char *string);

/* A theme's styles as colours for a file, which has no terminal to supply them. */
typedef uint32_t Colour; /* 0xRRGGBB */
#define PRI_COLOUR "#%06" PRIx32

typedef struct {
    Colour text, back;
    bool has_back; /* other than the paper */
    bool is_bold;
} Paint;

/* Cells with the same number, which is below PAINT_COUNT, look alike in every theme. */
enum { PAINT_COUNT = GROUND_COUNT * 2 * ROLE_COUNT, PAINT_PAPER = 0 };
int paint_number(const Cell *cell);

Paint paint_of(int number, Theme theme, bool is_dark);

/* Lines, blocks and dots as outlines, because no font can be trusted to make them meet. */
enum { CELL_WIDTH = 12, CELL_HEIGHT = 24, CELL_BASELINE = 19 };

bool has_shape(Rune rune);

/* Adds an SVG path element that draws the rune in `count` cells from the origin. */
void add_shape(Text *svg, Rune rune, int count);

/* A row is cut into pieces that each go on the grid in one way. */
typedef enum {
    PIECE_LETTERS, /* one character in each cell */
    PIECE_SHAPE,   /* one character that has a shape, in every cell */
    PIECE_GLYPH,   /* one character that is wide or has marks, in the middle */
    PIECE_WORD,    /* right-to-left text, which the viewer must order and join; fitted as a whole */
} PieceKind;

typedef struct {
    PieceKind kind;
    int x, width; /* in cells */
    int paint;
    const char *text;
} Piece;

typedef struct {
    Piece *items;
    size_t count;
} Pieces;

/* They last as long as the canvas. Bare paper has none. */
Pieces pieces_of_row(const Canvas *canvas, int y, Theme theme);

#endif
