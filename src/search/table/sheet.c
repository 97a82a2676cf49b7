/* The exercise: a few entries of the table, and a few of the search's look-ups to do by hand. */
#include "search/table/shown.h"

#include "base/language.h"

enum { MOST_POSED_ENTRIES = 5, LONGEST_POSED_WAY = 9 };

/* One look-up of each sort is drawn, if the run has one. */
enum { SORT_NEW, SORT_NOT_ENOUGH, SORT_EXACT, SORT_BOUND, SORT_COUNT };

typedef struct {
    Line way;
    Score alpha, beta;
    size_t found;
    size_t seen; /* the look-ups of its sort so far */
} Probe;

typedef struct {
    const Moment *end;
    Random *random;
    Probe probes[SORT_COUNT];
    int probe_count;
    const Record *entries[MOST_POSED_ENTRIES];
    int entry_count;
} Posed;

static bool draw_probe(void *context, const Moment *moment)
{
    Posed *posed = context;
    const Record *record = table_found(moment);
    const Line way = search_path(moment);
    if ((!record && (moment->kind != SEARCH_ENTER || way.length < 3)) ||
        way.length > LONGEST_POSED_WAY)
        return true;
    Probe *probe = &posed->probes[!record                        ? SORT_NEW
                                  : moment->kind != SEARCH_HIT   ? SORT_NOT_ENOUGH
                                  : record->bound == BOUND_EXACT ? SORT_EXACT
                                                                 : SORT_BOUND];
    const Call *call = &((const SearchState *)moment->frame)->calls[way.length];
    if (random_index(posed->random, ++probe->seen) == 0)
        *probe = (Probe){way, call->alpha, call->beta, table_memory(moment)->found, probe->seen};
    return true;
}

static uint64_t key_after(const Posed *posed, Line way)
{
    const SearchInput *input = posed->end->input;
    const SearchNode node = search_follow(posed->end, way.moves, way.length);
    return input->rules->key(input->game, &node.position, input->folds_symmetry);
}

/* Its place on the sheet, or -1. */
static int entry_after(const Posed *posed, Line way)
{
    for (int i = 0; i < posed->entry_count; i++)
        if (key_after(posed, record_way(posed->entries[i])) == key_after(posed, way))
            return i;
    return -1;
}

/* At a random place, so that the order tells nothing. */
static void add_entry(Posed *posed, const Record *record)
{
    if (posed->entry_count == MOST_POSED_ENTRIES || entry_after(posed, record_way(record)) >= 0)
        return;
    const size_t place = random_index(posed->random, (size_t)posed->entry_count + 1);
    posed->entries[posed->entry_count++] = posed->entries[place];
    posed->entries[place] = record;
}

/* Shuffles the look-ups, and takes their entries and some others. False if none finds any. */
static bool choose_entries(Posed *posed)
{
    const Memory *memory = table_memory(posed->end);
    for (int sort = 0; sort < SORT_COUNT; sort++) {
        const Probe probe = posed->probes[sort];
        if (probe.seen == 0)
            continue;
        const size_t place = random_index(posed->random, (size_t)posed->probe_count + 1);
        posed->probes[posed->probe_count++] = posed->probes[place];
        posed->probes[place] = probe;
        if (probe.found > 0)
            add_entry(posed, &memory->records[probe.found - 1]);
    }
    if (posed->entry_count == 0)
        return false;
    for (int tries = 0; tries < 4 * MOST_POSED_ENTRIES; tries++) {
        const Record *other = &memory->records[random_index(posed->random, memory->count)];
        if (other->length >= posed->entries[0]->length)
            add_entry(posed, other);
    }
    return true;
}

/* The entry that settles the look-up, or NULL. */
static const Record *hit_of(const Posed *posed, const Probe *probe)
{
    const int place = entry_after(posed, probe->way);
    if (place < 0)
        return NULL;
    const Record *record = posed->entries[place];
    const Entry entry = {.value = (int32_t)record->value, true, record->bound & 3U};
    return settles(entry, probe->alpha, probe->beta) ? record : NULL;
}

static Label name_entry(int place)
{
    return place < 0 ? label(_("none")) : label("%c", 'A' + place);
}

enum { COLUMN_ALPHA, COLUMN_BETA, COLUMN_ENTRY, COLUMN_HIT, COLUMN_COUNT };

static MatrixCell cell(const void *context, int row, int column)
{
    const Posed *posed = context;
    const Probe *probe = &posed->probes[row];
    const Label texts[] = {
        [COLUMN_ALPHA] = score_label(posed->end->input, probe->alpha),
        [COLUMN_BETA] = score_label(posed->end->input, probe->beta),
        [COLUMN_ENTRY] = name_entry(entry_after(posed, probe->way)),
        [COLUMN_HIT] = label("%s", hit_of(posed, probe) ? _("yes") : _("no")),
    };
    return (MatrixCell){texts[column], .ink.is_answer = column >= COLUMN_ENTRY};
}

static Label name_row(const void *context, int row)
{
    const Posed *posed = context;
    return table_name_way(posed->end, posed->probes[row].way);
}

static Label name_column(const void *context, int column)
{
    (void)context;
    return label("%s", (const char *[]){"α", "β", _("entry"), _("hit?")}[column]);
}

static void add_figure(const Posed *posed, Figure *figure)
{
    const SearchInput *input = posed->end->input;
    figure_add(figure,
               (Part){PART_BOARD, _("the start"),
                      .board = input->rules->depict(input->game, input->start, figure->arena)});
    for (int i = 0; i < posed->entry_count; i++) {
        const Record *record = posed->entries[i];
        const SearchNode node = record_node(posed->end, record, record->length);
        const NodeField fields[] = {{"v", record_value(posed->end, record), ink(ROLE_PLAIN)},
                                    {_("cost"), label_number(record->cost), ink(ROLE_PLAIN)}};
        Part card = table_card(posed->end, &node, fields, COUNT_OF(fields), figure);
        card.caption = figure_text(figure, name_entry(i));
        card.starts_line = i == 0;
        figure_add(figure, card);
    }
    figure_add(figure, (Part){PART_MATRIX, .starts_line = true,
                              .matrix = {posed, cell, name_row, name_column, posed->probe_count,
                                         COLUMN_COUNT, .cell_width = 6, .corner = _("moves")}});
}

static void say_reason(const Posed *posed, int row, Text *reason)
{
    const Probe *probe = &posed->probes[row];
    const int place = entry_after(posed, probe->way);
    if (place < 0)
        text_say(reason, _("Row %d: no entry has this position."), row + 1);
    else
        text_say(reason,
                 posed->entries[place]->bound == BOUND_EXACT ? _("Row %d: %s is exact.")
                 : hit_of(posed, probe) ? _("Row %d: %s allows no value between α and β.")
                                        : _("Row %d: %s allows a value between α and β."),
                 row + 1, record_value(posed->end, posed->entries[place]).text);
}

static void ask(const Posed *posed, Sheet *sheet)
{
    SheetQuestion hits = sheet_question(sheet);
    SheetQuestion savings = sheet_question(sheet);
    int64_t saved = 0;
    hits.lines = 0;
    text_say(&hits.text, _("For each row, write which entry holds the position, if any does, and "
                           "whether it is a hit, so that no search is needed."));
    text_say(&savings.text, _("How many visits do these hits save? Use the costs."));
    text_say(&savings.reason, _("Only a hit saves anything."));
    for (int row = 0; row < posed->probe_count; row++) {
        const Record *hit = hit_of(posed, &posed->probes[row]);
        text_add(&hits.answer, "%s%s, %s", row > 0 ? "; " : "",
                 cell(posed, row, COLUMN_ENTRY).text.text, cell(posed, row, COLUMN_HIT).text.text);
        say_reason(posed, row, &hits.reason);
        if (hit) {
            saved += hit->cost;
            text_say(&savings.reason, _("Row %d saves %s."), row + 1, label_number(hit->cost).text);
        }
    }
    text_say(&savings.answer, "%" PRId64, saved);
    sheet_ask(sheet, hits);
    sheet_ask(sheet, savings);
}

bool table_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const SearchInput *input = end->input;
    Posed *posed = NEW(sheet->figure.arena, Posed, 1);
    *posed = (Posed){end, .random = &sheet->random};
    Arena scratch = {0};
    const PassEnd pass =
        trace_run(table_run, input, &scratch,
                  (Watcher){.see = draw_probe, .context = posed, .poll = sheet->poll})
            .end;
    arena_free(&scratch);
    if (pass != PASS_FINISHED)
        return fail_cancelled(error);
    if (!choose_entries(posed))
        return fail(error,
                    PLURAL("this search meets no position twice within %d move, so there is "
                           "nothing to look up; start further from the end of the game",
                           "this search meets no position twice within %d moves, so there is "
                           "nothing to look up; start further from the end of the game",
                           LONGEST_POSED_WAY),
                    LONGEST_POSED_WAY);
    text_say(&sheet->problem,
             _("A game is searched with a table of positions. Each entry below has a value or a "
               "bound v, and the cost of finding it, in visits. Each row gives the moves from the "
               "start to a position that is looked up, with its α and β. %s moves first."),
             player_name(input, search_root(end).side));
    if (input->folds_symmetry)
        text_say(&sheet->problem, _("A board that is turned or mirrored counts as the same."));
    add_figure(posed, &sheet->figure);
    ask(posed, sheet);
    table_ask_about_run(end, sheet);
    return true;
}
