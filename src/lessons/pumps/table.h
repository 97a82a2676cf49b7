/* The table of the cars, which the figure and the sheet share. */
#ifndef LESSONS_PUMPS_TABLE_H
#define LESSONS_PUMPS_TABLE_H

#include "lessons/pumps/pumps.h"

/* Its rows. */
typedef enum { CAR_ARRIVES, CAR_PUMP, CAR_STARTS, CAR_WAITS, CAR_LEAVES, CAR_FACTS } CarFact;

/* As it is shown. The moment must have got as far as that fact. */
int64_t pumps_car_fact(const Moment *moment, int car, CarFact fact);

/* A column for each car, with room for minutes up to `latest`. The caller adds the cells. */
Matrix pumps_car_table(const PumpsInput *input, int64_t latest);

#endif
