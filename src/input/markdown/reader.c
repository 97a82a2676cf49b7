/* Gathers what md4c finds in a slide into blocks and phrases. */
#include <md4c.h>
#include <stdlib.h>
#include <string.h>

#include "input/markdown/prose.h"

enum { MOST_NESTED_LISTS = 32 };

typedef struct {
    Span source;
    const char *const *next_pause;
    Arena *arena;
    Prose prose;

    bool is_open; /* the last block takes more text */
    bool has_text;
    int pauses, quotes, lists;
    int emphasis, strong, code;
    int64_t numbers[MOST_NESTED_LISTS]; /* of each list's next item; negative for bullets */
    const char *marker;                 /* until a block takes it */
} Reader;

static ProseBlock *last_block(const Reader *reader)
{
    return &reader->prose.blocks[reader->prose.count - 1];
}

static void open_cell(Reader *reader)
{
    ProseBlock *block = last_block(reader);
    APPEND(reader->arena, block->cells, block->count, (Phrases){0});
}

static ProseBlock *open_block(Reader *reader, ProseKind kind)
{
    APPEND(reader->arena, reader->prose.blocks, reader->prose.count,
           (ProseBlock){kind, .depth = min_int(reader->lists, DEEPEST_LIST),
                        .marker = reader->marker, .is_quoted = reader->quotes > 0,
                        .pauses = reader->pauses, .columns = 1, .language = ""});
    reader->marker = NULL;
    reader->is_open = true;
    if (kind != PROSE_TABLE)
        open_cell(reader);
    return last_block(reader);
}

static int64_t *item_number(Reader *reader)
{
    return &reader->numbers[min_int(reader->lists, MOST_NESTED_LISTS) - 1];
}

/* An item that is empty, or begins with a list, still has its marker. */
static void close_block(Reader *reader)
{
    if (reader->marker)
        open_block(reader, PROSE_PARAGRAPH);
    reader->is_open = false;
}

static void open_item(Reader *reader)
{
    int64_t *number = item_number(reader);
    const Label marker = *number >= 0        ? label("%" PRId64 ".", (*number)++)
                         : reader->lists > 1 ? label("–")
                                             : label("•");
    reader->marker = span_copy(reader->arena, span_of(marker.text));
}

static void open_table_cell(Reader *reader, const MD_BLOCK_TD_DETAIL *detail)
{
    ProseBlock *table = last_block(reader);
    table->alignments[table->count % table->columns] =
        detail->align == MD_ALIGN_RIGHT    ? COLUMN_RIGHT
        : detail->align == MD_ALIGN_CENTER ? COLUMN_CENTRED
                                           : COLUMN_LEFT;
    open_cell(reader);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Reader *reader = context;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        close_block(reader);
        reader->lists++;
        *item_number(reader) =
            type == MD_BLOCK_OL ? (int64_t)((MD_BLOCK_OL_DETAIL *)detail)->start : -1;
    } else if (type == MD_BLOCK_LI) {
        open_item(reader);
    } else if (type == MD_BLOCK_QUOTE) {
        reader->quotes++;
    } else if (type == MD_BLOCK_P) {
        open_block(reader, PROSE_PARAGRAPH);
    } else if (type == MD_BLOCK_H) {
        open_block(reader, PROSE_HEADING)->level = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (type == MD_BLOCK_CODE) {
        const MD_ATTRIBUTE *language = &((MD_BLOCK_CODE_DETAIL *)detail)->lang;
        ProseBlock *code = open_block(reader, PROSE_CODE);
        if (language->size > 0)
            code->language = arena_string(reader->arena, language->text, language->size);
    } else if (type == MD_BLOCK_TABLE) {
        ProseBlock *table = open_block(reader, PROSE_TABLE);
        table->columns = ((MD_BLOCK_TABLE_DETAIL *)detail)->col_count;
        table->alignments = NEW(reader->arena, ColumnAlignment, table->columns);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        open_table_cell(reader, detail);
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    Reader *reader = context;
    if (type == MD_BLOCK_CODE) { /* its last line end would make an empty line */
        Phrases *lines = last_block(reader)->cells;
        while (lines->count > 0 && strcmp(lines->items[lines->count - 1].text, "\n") == 0)
            lines->count--;
    }
    if (type < MD_BLOCK_THEAD)
        close_block(reader);
    reader->lists -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
    reader->quotes -= type == MD_BLOCK_QUOTE;
    return 0;
}

static void add_phrase(Reader *reader, Span text, unsigned style)
{
    ProseBlock *block = reader->is_open ? last_block(reader) : open_block(reader, PROSE_PARAGRAPH);
    Phrases *cell = &block->cells[block->count - 1];
    if (block->count == 1 && cell->count == 0)
        block->pauses = reader->pauses;
    style |= (reader->emphasis > 0 ? STYLE_EMPHASIS : 0U) |
             (reader->strong > 0 ? STYLE_STRONG : 0U) |
             (reader->code > 0 || block->kind == PROSE_CODE ? STYLE_CODE : 0U);
    APPEND(reader->arena, cell->items, cell->count,
           (Phrase){span_copy(reader->arena, text), style, reader->pauses});
}

/* Several pauses in a row are one, and one before all text is none. */
static void add_with_pauses(Reader *reader, Span text)
{
    const char *const end = text.start + text.length;
    for (const char *at = text.start; at < end; reader->has_text = true) {
        reader->pauses += *reader->next_pause && *reader->next_pause <= at && reader->has_text;
        while (*reader->next_pause && *reader->next_pause <= at)
            reader->next_pause++;
        const char *stop =
            *reader->next_pause && *reader->next_pause < end ? *reader->next_pause : end;
        add_phrase(reader, span_between(at, stop), 0);
        at = stop;
    }
}

/* md4c leaves entities to its caller. One that is not here stays as it is written. */
static Label entity_meaning(Span entity)
{
    static const char *const names[][2] = {
        {"&amp;", "&"},  {"&lt;", "<"},        {"&gt;", ">"},    {"&quot;", "\""},
        {"&le;", "≤"},   {"&ge;", "≥"},        {"&ne;", "≠"},    {"&times;", "×"},
        {"&rarr;", "→"}, {"&larr;", "←"},      {"&infin;", "∞"}, {"&alpha;", "α"},
        {"&beta;", "β"}, {"&ndash;", "–"},     {"&mdash;", "—"}, {"&hellip;", "…"},
        {"&copy;", "©"}, {"&nbsp;", "\u00A0"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_equal(entity, span_of(names[i][0])))
            return label("%s", names[i][1]);
    const bool is_hex = to_lower(entity.start[2]) == 'x';
    const long number =
        entity.start[1] == '#' ? strtol(entity.start + 2 + is_hex, NULL, is_hex ? 16 : 10) : 0;
    Label meaning = {""};
    if (number < ' ' || number > 0x10FFFF || (number >= 0xD800 && number <= 0xDFFF))
        return label("%.*s", (int)entity.length, entity.start);
    utf8_encode((Rune)number, meaning.text);
    return meaning;
}

/* md4c makes up line ends and indents, and points into the source for all else. */
static bool is_in_source(const Reader *reader, const char *text)
{
    return (uintptr_t)text - (uintptr_t)reader->source.start < reader->source.length;
}

static void note_origin(Reader *reader, const char *text, size_t phrases_before)
{
    ProseBlock *block = last_block(reader);
    if (block->origin)
        return;
    block->origin = text;
    for (size_t i = 0; block->kind == PROSE_CODE && i < phrases_before; i++)
        if (block->cells->items[i].text[0] == '\n') /* back over each empty line */
            while (block->origin > reader->source.start && *--block->origin != '\n')
                ;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *chars, MD_SIZE length, void *context)
{
    Reader *reader = context;
    const Span text = {chars, length};
    if (type == MD_TEXT_SOFTBR) {
        add_phrase(reader, span_of(" "), STYLE_LINE_END);
    } else if (type == MD_TEXT_BR || (type == MD_TEXT_HTML && (span_is_among(text, "<br> <br/>") ||
                                                               span_is(text, "<br />")))) {
        add_phrase(reader, span_of("\n"), 0);
    } else if (type == MD_TEXT_ENTITY) {
        add_phrase(reader, span_of(entity_meaning(text).text), 0);
    } else if (!is_in_source(reader, chars)) {
        add_phrase(reader, text, 0);
    } else if (length > 0) {
        const size_t before = reader->is_open ? last_block(reader)->cells->count : 0;
        add_with_pauses(reader, text);
        note_origin(reader, chars, before);
    }
    return 0;
}

static void change_style(Reader *reader, MD_SPANTYPE type, int by)
{
    reader->emphasis += type == MD_SPAN_EM ? by : 0;
    reader->strong += type == MD_SPAN_STRONG ? by : 0;
    reader->code += type == MD_SPAN_CODE ? by : 0;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    (void)detail;
    change_style(context, type, 1);
    if (type == MD_SPAN_IMG)
        add_phrase(context, span_of("["), 0);
    return 0;
}

/* Nobody can click on a projector, so a link shows where it leads. */
static void add_address(Reader *reader, const MD_ATTRIBUTE *address)
{
    const Span target = {address->text, address->size};
    const Phrases *cell =
        reader->is_open ? &last_block(reader)->cells[last_block(reader)->count - 1] : &(Phrases){0};
    if (target.length == 0 ||
        (cell->count > 0 && span_equal(target, span_of(cell->items[cell->count - 1].text))))
        return;
    add_phrase(reader, span_of(" ("), 0);
    add_phrase(reader, target, 0);
    add_phrase(reader, span_of(")"), 0);
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    change_style(context, type, -1);
    if (type == MD_SPAN_A)
        add_address(context, &((MD_SPAN_A_DETAIL *)detail)->href);
    if (type == MD_SPAN_IMG) {
        add_address(context, &((MD_SPAN_IMG_DETAIL *)detail)->src);
        add_phrase(context, span_of("]"), 0);
    }
    return 0;
}

Prose prose_read(Span markdown, const char *const *pauses, Arena *arena)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLBLOCKS | MD_FLAG_COLLAPSEWHITESPACE,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = take_text,
    };
    Reader reader = {markdown, pauses, .arena = arena};
    md_parse(markdown.start, (MD_SIZE)markdown.length, &parser, &reader);
    return reader.prose;
}
