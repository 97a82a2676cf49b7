#include "scene/lecture.h"

const Source *bundle_find(Spelling *spelling)
{
    for (size_t i = 0; i < bundle_count; i++) {
        if (span_is(spelling->word, bundle[i].name))
            return &bundle[i];
        spelling_offer(spelling, bundle[i].name);
    }
    return NULL;
}

ScenarioSummary bundle_summary(const Source *bundled, Arena *arena)
{
    ScenarioSummary summary = {.title = bundled->name};
    Scenario scenario;
    Error error; /* of no interest here: opening the scenario will report it */
    if (!scenario_read(*bundled, arena, &scenario, &error))
        return summary;
    const Setting *title = settings_find(&scenario.shared, "title");
    if (title)
        summary.title = title->value;
    if (scenario.count == 1)
        scene_find_lesson(&scenario.shared, &summary.lesson, &error);
    return summary;
}
