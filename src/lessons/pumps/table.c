#include "lessons/pumps/table.h"

#include "base/language.h"

int64_t pumps_car_fact(const Moment *moment, int car, CarFact fact)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    const int64_t arrival = input->arrivals.items[car];
    const Visit visit = car < station->served ? station->visits[car]
                                              : (Visit){station->start, .pump = station->pump};
    const int64_t facts[] = {
        [CAR_ARRIVES] = arrival,        [CAR_PUMP] = visit.pump + 1,
        [CAR_STARTS] = visit.start,     [CAR_WAITS] = visit.start - arrival,
        [CAR_LEAVES] = visit.departure,
    };
    return facts[fact];
}

static Label name_fact(const void *context, int fact)
{
    static const char *const names[] = {
        [CAR_ARRIVES] = N_("arrives"),
        [CAR_PUMP] = N_("pump"),
        [CAR_STARTS] = N_("starts"),
        [CAR_WAITS] = N_("waits"),
        /* TRANSLATORS: a heading: the minute at which the car leaves. */
        [CAR_LEAVES] = N_("leaves"),
    };
    (void)context;
    return label("%s", _(names[fact]));
}

Matrix pumps_car_table(const PumpsInput *input, int64_t latest)
{
    return (Matrix){
        .row_label = name_fact,
        .column_label = matrix_count_from_one,
        .rows = CAR_FACTS,
        .columns = (int)input->arrivals.count,
        .cell_width = number_width(max_int64(latest, input->pumps)),
        .corner = _("car"),
    };
}
