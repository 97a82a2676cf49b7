#include "ui/screens/menu.h"

#include <string.h>

#include "activity/scorebook.h"
#include "base/language.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/screens/modes/modes.h"

enum {
    MOST_COLUMNS = TOPIC_COUNT + 1, /* the last is for lectures */
    NARROWEST_GAP = 2,
    WIDEST_GAP = 12,
    ITEMS_A_COLUMN = 100, /* a click's item is a row of a column; past the columns, a choice */
    PREVIEW_STEP = 150,   /* in a run whose length is not known at once */
};

/* A lesson, whose choices are its own example and its scenarios; or a lecture, with one choice. */
typedef struct {
    const char **choices;
    size_t count;
} MenuEntry;

typedef struct {
    Topic topic; /* TOPIC_COUNT for the lectures */
    MenuEntry *entries;
    size_t count;
} MenuColumn;

typedef struct {
    App *app;
    MenuColumn columns[MOST_COLUMNS];
    size_t column_count, tallest;
    size_t column, row, choice;

    Arena chosen_arena;
    Lecture chosen;
    Playback preview; /* closed if the choice could not be loaded */

    Arena scores_arena;
    Scorebook scores;
    bool are_scores_stale; /* a screen on top may have added to them */
} Menu;

static void add_entry(MenuColumn *column, Arena *arena, const char *name)
{
    MenuEntry entry = {0};
    APPEND(arena, entry.choices, entry.count, name);
    APPEND(arena, column->entries, column->count, entry);
}

static void list_entries(Menu *menu, Arena *arena)
{
    ScenarioSummary *summaries = NEW(arena, ScenarioSummary, bundle_count);
    MenuColumn columns[MOST_COLUMNS] = {[TOPIC_COUNT].topic = TOPIC_COUNT};
    for (size_t i = 0; i < bundle_count; i++) {
        summaries[i] = bundle_summary(&bundle[i], arena);
        if (!summaries[i].lesson)
            add_entry(&columns[TOPIC_COUNT], arena, bundle[i].name);
    }
    for (size_t i = 0; i < lesson_count; i++) {
        MenuColumn *column = &columns[lessons[i]->topic];
        column->topic = lessons[i]->topic;
        add_entry(column, arena, lessons[i]->name);
        MenuEntry *entry = &column->entries[column->count - 1];
        for (size_t k = 0; k < bundle_count; k++)
            if (summaries[k].lesson == lessons[i])
                APPEND(arena, entry->choices, entry->count, bundle[k].name);
    }
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        if (columns[i].count > 0)
            menu->columns[menu->column_count++] = columns[i];
        menu->tallest = max_size(menu->tallest, columns[i].count);
    }
}

static const MenuEntry *current_entry(const Menu *menu)
{
    return &menu->columns[menu->column].entries[menu->row];
}

static void close_choice(Menu *menu)
{
    playback_close(&menu->preview);
    arena_free(&menu->chosen_arena);
}

static void close_menu(void *state)
{
    Menu *menu = state;
    close_choice(menu);
    arena_free(&menu->scores_arena);
}

static bool read_scores(Menu *menu, Error *error)
{
    arena_free(&menu->scores_arena);
    menu->scores = (Scorebook){.arena = &menu->scores_arena};
    menu->are_scores_stale = false;
    return !menu->app->scorebook || scorebook_read(menu->app->scorebook, &menu->scores, error);
}

/* After a tested lesson's name: whether it has anything to revise. */
static void draw_progress_mark(Area place, int x, int y, const LessonScore *score)
{
    if (score && lesson_score_total(score).due > 0)
        draw_text(place, x, y, "!", ink(ROLE_BAD));
    else if (lesson_is_tested(score))
        draw_text(place, x, y, "✓", ink(ROLE_GOOD));
}

static Label describe_score(const LessonScore *score)
{
    if (!score)
        return (Label){""};
    const int64_t due = lesson_score_total(score).due;
    const Label last =
        label(_("last test %" PRId64 " of %" PRId64), score->last.right, score->last.asked);
    const Label left =
        label(PLURAL("%" PRId64 " thing to revise", "%" PRId64 " things to revise", due), due);
    return join_status(score->rounds > 0 ? last.text : "", due > 0 ? left.text : "");
}

static void load_choice(App *app, Menu *menu)
{
    close_choice(menu);
    const Request request = {.what = current_entry(menu)->choices[menu->choice], .poll = app->poll};
    Error error;
    if (!lecture_load(&request, &menu->chosen_arena, &menu->chosen, &error)) {
        app_notify(app, _("%s: %s"), request.what, error.message);
    } else if (playback_open(&menu->preview, &menu->chosen.scenes[0], 0, app->poll)) {
        Player *player = &menu->preview.player;
        player_seek(player, player->last == STEP_LAST ? PREVIEW_STEP : player->last * 3 / 5);
    }
}

/* Under its lesson or heading, a name need not repeat it. */
static const char *without_prefix(const char *name, const char *prefix)
{
    const size_t length = strlen(prefix);
    return strncmp(name, prefix, length) == 0 && name[length] == '-' ? name + length + 1 : name;
}

static const char *entry_name(const MenuEntry *entry)
{
    return without_prefix(entry->choices[0], "lecture");
}

static const char *column_title(const MenuColumn *column)
{
    return column->topic == TOPIC_COUNT ? _("Lectures") : _(topic_title(column->topic));
}

static int column_width(const MenuColumn *column)
{
    int width = text_columns(column_title(column));
    for (size_t row = 0; row < column->count; row++)
        width = max_int(width, text_columns(entry_name(&column->entries[row])));
    return width + NARROWEST_GAP;
}

static int columns_width(const Menu *menu, size_t first, size_t end)
{
    int width = 0;
    for (size_t c = first; c < end; c++)
        width += column_width(&menu->columns[c]);
    return width;
}

/* On a narrow screen they scroll, and an arrow shows where there are more. */
static void draw_columns(Area area, const Menu *menu)
{
    const int spare = area.width - columns_width(menu, 0, menu->column_count);
    const int gap =
        clamp_int(spare / max_int(1, (int)menu->column_count), 0, WIDEST_GAP - NARROWEST_GAP);
    size_t first = 0;
    while (first < menu->column && columns_width(menu, first, menu->column + 1) > area.width)
        first++;
    if (first > 0)
        draw_text(area, 0, 0, "‹", ink(ROLE_QUIET));
    for (size_t c = first; c < menu->column_count; c++) {
        const MenuColumn *column = &menu->columns[c];
        if (column_width(column) > area.width) {
            draw_text(area, max_int(0, area.width - 1), 0, "›", ink(ROLE_QUIET));
            return;
        }
        const Area place = cut_left(&area, column_width(column) + gap);
        draw_fitted(place, 1, 0, column_title(column), ink(ROLE_ACCENT));
        for (size_t row = 0; row < column->count; row++) {
            const char *name = entry_name(&column->entries[row]);
            const bool is_chosen = c == menu->column && row == menu->row;
            const int width = text_width(place, name);
            const int y = 1 + (int)row;
            draw_tag(place, 1 + width / 2, y, name,
                     is_chosen ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN));
            draw_progress_mark(place, 1 + width + is_chosen, y,
                               scorebook_find(&menu->scores, column->entries[row].choices[0]));
            area_set_button(place, 0, place.width, y,
                            PRESS_ITEM + (Rune)(c * ITEMS_A_COLUMN + row));
        }
    }
}

static void draw_choices(Area row, const Menu *menu)
{
    const MenuEntry *entry = current_entry(menu);
    draw_run(row, 0, 0, row.width, U'─', ink(ROLE_QUIET));
    int x = 1;
    for (size_t i = 0; entry->count > 1 && i < entry->count; i++) {
        const char *name =
            i == 0 ? _("example") : without_prefix(entry->choices[i], entry->choices[0]);
        const bool is_chosen = i == menu->choice;
        const int end = draw_text(row, x, 0, label(is_chosen ? "[%s]" : " %s ", name).text,
                                  is_chosen ? solid(ROLE_ACCENT) : ink(ROLE_PLAIN));
        area_set_button(row, x, end, 0, PRESS_ITEM + (Rune)(MOST_COLUMNS * ITEMS_A_COLUMN + i));
        x = end + 1;
    }
}

static void draw(void *state, Area area)
{
    Menu *menu = state;
    if (menu->are_scores_stale)
        read_scores(menu, &(Error){0}); /* the test has told of any fault */
    const Area title = cut_top(&area, 1);
    cut_top(&area, area.height > 28);
    draw_columns(cut_top(&area, 1 + (int)menu->tallest + (area.height > 28)), menu);
    draw_choices(cut_top(&area, 1), menu);

    const Scene *scene = menu->preview.scene;
    if (!scene)
        return;
    const size_t length = lecture_length(&menu->chosen);
    const Label slides = label(PLURAL("%zu slide", "%zu slides", length), length);
    const bool is_lecture = menu->chosen.count > 1;
    draw_title(title, "algostep", is_lecture ? menu->chosen.title : _(scene->lesson->title),
               is_lecture
                   ? slides.text
                   : describe_score(scorebook_find(&menu->scores, scene->lesson->name)).text);
    area = area_inset(area, 1, 0);
    draw_fitted(cut_top(&area, 1), 0, 0, scene->title[0] ? scene->title : _(scene->lesson->summary),
                ink(ROLE_STRONG));
    const Point cursor = area.canvas->cursor;
    picture_draw(area, menu->preview.picture, player_moment(&menu->preview.player));
    area.canvas->cursor = cursor;
}

static Hints hints(const void *state)
{
    const Menu *menu = state;
    return (Hints){{
        {_("revise"), ACTION_RANDOM, .is_idle = scorebook_count_due(&menu->scores) == 0},
        {C_("footer", "topic"), ACTION_BACK, .partner = ACTION_FORWARD},
        {C_("footer", "lesson"), ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
        {C_("footer", "scenario"), ACTION_NEXT_SCENE, .is_idle = current_entry(state)->count == 1},
        {C_("footer", "open"), ACTION_CONFIRM, .is_kept = true},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {C_("footer", "quit"), ACTION_QUIT, .is_kept = true},
    }};
}

static void move_across(Menu *menu, Direction direction)
{
    menu->column = cycle(menu->column, menu->column_count, direction);
    menu->row = min_size(menu->row, menu->columns[menu->column].count - 1);
    menu->choice = 0;
}

/* Off the end of one column and into the next, so that two keys reach everything. */
static void move_down(Menu *menu, Direction direction)
{
    const size_t count = menu->columns[menu->column].count;
    if (menu->row == (direction == FORWARD ? count - 1 : 0)) {
        move_across(menu, direction);
        menu->row = direction == FORWARD ? 0 : menu->columns[menu->column].count - 1;
    } else {
        menu->row = cycle(menu->row, count, direction);
    }
    menu->choice = 0;
}

static bool act(App *app, void *state, Action action)
{
    Menu *menu = state;
    switch (action) {
    case ACTION_FORWARD:
    case ACTION_BACK:
        move_across(menu, action == ACTION_FORWARD ? FORWARD : BACKWARD);
        break;
    case ACTION_NEXT_EVENT:
    case ACTION_NEXT_STOP:
        move_down(menu, FORWARD);
        break;
    case ACTION_PREVIOUS_EVENT:
    case ACTION_PREVIOUS_STOP:
        move_down(menu, BACKWARD);
        break;
    case ACTION_NEXT_SCENE:
    case ACTION_PREVIOUS_SCENE:
        menu->choice = cycle(menu->choice, current_entry(menu)->count,
                             action == ACTION_NEXT_SCENE ? FORWARD : BACKWARD);
        break;
    case ACTION_CONFIRM:
    case ACTION_RUN:
    case ACTION_TEST:
        menu->are_scores_stale = true;
        if (menu->preview.scene && watch_push(app, &menu->chosen) && action == ACTION_TEST)
            app_act(app, action);
        return true;
    case ACTION_RANDOM:
        menu->are_scores_stale = true;
        revise_push(app);
        return true;
    case ACTION_HELP:
        help_push(app, menu->preview.scene);
        return true;
    case ACTION_QUIT:
        app_pop(app);
        return true;
    default:
        return false;
    }
    load_choice(app, menu);
    return true;
}

/* One click shows a thing, and another opens it; so does a click on its picture. */
static Action click(void *state, Click click)
{
    Menu *menu = state;
    const size_t column = click.item / ITEMS_A_COLUMN;
    const size_t index = click.item % ITEMS_A_COLUMN;
    if (click.item == NO_ITEM)
        return click.subject != NO_SUBJECT ? ACTION_CONFIRM : ACTION_NONE;
    if (column == MOST_COLUMNS ? index == menu->choice
                               : column == menu->column && index == menu->row)
        return ACTION_CONFIRM;
    menu->choice = column == MOST_COLUMNS ? index : 0;
    if (column < MOST_COLUMNS) {
        menu->column = column;
        menu->row = index;
    }
    load_choice(menu->app, menu);
    return ACTION_NONE;
}

void menu_push(App *app)
{
    static const ScreenType type = {draw,           hints,          .act = act, .close = close_menu,
                                    .click = click, .is_list = true};
    Menu *menu = app_push(app, &type, sizeof *menu);
    menu->app = app;
    list_entries(menu, app_arena(app));
    load_choice(app, menu);
    Error error;
    if (!read_scores(menu, &error))
        app_notify(app, _("Your progress cannot be read: %s."), error.message);
}
