#include "figure/figure.h"

void figure_add(Figure *figure, Part part)
{
    APPEND(figure->arena, figure->parts, figure->count, part);
}

void *figure_keep(const Figure *figure, const void *value, size_t size)
{
    return memcpy(arena_alloc(figure->arena, 1, size), value, size);
}

const char *figure_text(const Figure *figure, Label text)
{
    return span_copy(figure->arena, span_of(text.text));
}

bool route_is_on(Route route, Route path)
{
    return route.depth == 0 ||
           (route.depth <= path.depth &&
            memcmp(route.turns, path.turns, (size_t)route.depth * sizeof *route.turns) == 0);
}

Label matrix_count_from_one(const void *context, int index)
{
    (void)context;
    return label_number(index + 1);
}

VertexLook graph_vertex_look(const GraphPicture *picture, Vertex vertex)
{
    VertexLook look = {.label = label("%s", picture->graph->vertices.items[vertex])};
    picture->describe_vertex(picture->context, vertex, &look);
    return look;
}

EdgeLook graph_edge_look(const GraphPicture *picture, size_t edge)
{
    EdgeLook look = {0};
    picture->describe_edge(picture->context, edge, &look);
    return look;
}

BoardPicture *board_picture_new(int rows, int columns, Arena *arena)
{
    BoardPicture *board = NEW(arena, BoardPicture, 1);
    *board = (BoardPicture){rows, columns,
                            .squares = NEW(arena, SquareLook, (size_t)rows * (size_t)columns)};
    return board;
}

void sheet_ask(Sheet *sheet, SheetQuestion question)
{
    APPEND(sheet->figure.arena, sheet->questions, sheet->count, question);
}

Question *sheet_ask_on_screen(Sheet *sheet, const char *kind)
{
    Question question = question_new(sheet->figure.arena);
    question.kind = kind;
    APPEND(sheet->figure.arena, sheet->typed, sheet->typed_count, question);
    return &sheet->typed[sheet->typed_count - 1];
}

Question *sheet_ask_both_ways(Sheet *sheet, SheetQuestion question, const char *kind)
{
    sheet_ask(sheet, question);
    Question *typed = sheet_ask_on_screen(sheet, kind);
    text_add(&typed->words, "%s", question.text.chars);
    text_add(&typed->reason, "%s", question.reason.chars);
    typed->answer = label("%s", question.answer.chars);
    return typed;
}

SheetQuestion sheet_question(const Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    return (SheetQuestion){text_new(arena), text_new(arena), text_new(arena), .lines = 1};
}

const void *illustrator_arrange(const Illustrator *illustrator, const void *input, Arena *arena)
{
    return illustrator->arrange ? illustrator->arrange(input, arena) : NULL;
}

const Illustrator *illustrator_for(const Illustrator *own, const void *input)
{
    const Illustrator *other = own->choose ? own->choose(input) : NULL;
    return other ? other : own;
}
