#include "input/markdown/prose.h"

static void add_plain_block(Prose *prose, ProseKind kind, const char *text, Arena *arena)
{
    Phrases *words = NEW(arena, Phrases, 1);
    APPEND(arena, words->items, words->count, (Phrase){.text = text});
    APPEND(arena, prose->blocks, prose->count,
           (ProseBlock){kind, .cells = words, .count = 1, .columns = 1});
}

Prose prose_of_text(const char *heading, const char *text, Arena *arena)
{
    Prose prose = {0};
    add_plain_block(&prose, PROSE_HEADING, heading, arena);
    add_plain_block(&prose, PROSE_PARAGRAPH, text, arena);
    return prose;
}

const char *phrases_plain(Phrases phrases, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < phrases.count; i++)
        for (const char *at = phrases.items[i].text; *at; at++)
            text_add_bytes(&text, is_space(*at) ? " " : at, 1);
    return span_cut_out(text.chars, span_trim(span_of(text.chars)));
}

enum { ALL_PAUSES = -1 };

static void add_block(Text *text, const ProseBlock *block, int pauses)
{
    const size_t start = text->length;
    for (size_t cell = 0; cell < block->count; cell++) {
        const char *before = cell % block->columns > 0 && text->length > start ? " · "
                             : text->length > 0                                ? "\n"
                                                                               : "";
        for (size_t i = 0; i < block->cells[cell].count; i++) {
            const Phrase *phrase = &block->cells[cell].items[i];
            if (pauses != ALL_PAUSES && phrase->pauses != pauses)
                continue;
            const bool is_marked = block->marker && text->length == start;
            text_add(text, "%s", before);
            if (is_marked)
                text_add(text, "%*s%s ", 2 * (block->depth - 1), "", block->marker);
            text_add(text, "%s", phrase->style & STYLE_LINE_END ? "\n" : phrase->text);
            before = "";
        }
    }
}

const char *prose_after_pause(Prose prose, int pauses, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < prose.count; i++)
        add_block(&text, &prose.blocks[i], pauses);
    return text.chars;
}

const char *prose_plain(Prose prose, Arena *arena)
{
    return prose_after_pause(prose, ALL_PAUSES, arena);
}

const char *prose_take_heading(Prose *prose, Arena *arena)
{
    if (prose->count == 0 || prose->blocks->kind != PROSE_HEADING)
        return "";
    prose->count--;
    return phrases_plain(prose->blocks++->cells[0], arena);
}

bool prose_is_title(Prose prose)
{
    for (size_t i = 0; i < prose.count; i++)
        if (prose.blocks[i].kind > PROSE_HEADING || prose.blocks[i].depth > 0 ||
            prose.blocks[i].is_quoted)
            return false;
    return prose.count > 0 && prose.count <= 4 && prose.blocks->level == 1;
}

int prose_pauses(Prose prose)
{
    int pauses = 0;
    for (const ProseBlock *block = prose.blocks; block && block < prose.blocks + prose.count;
         block++)
        for (const Phrases *cell = block->cells; cell < block->cells + block->count; cell++)
            pauses = cell->count > 0 ? cell->items[cell->count - 1].pauses : pauses;
    return pauses;
}
