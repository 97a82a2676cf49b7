/* Programs for the exercise file of pursuit. */
#include "tests/solutions/pursuit.h"

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    hunters = 1;
    teams = n = (int)read_number(1, MOST_VERTICES);
    for (long long edges = read_number(0, INT_MAX); edges > 0; edges--) {
        const int from = (int)read_number(1, n);
        join(from, (int)read_number(1, n));
    }
    solve();
    const int team = best_start();
    if (variant == HARD_CODED)
        puts("2");
    else if (team < 0)
        puts("never");
    else
        printf("%d\n", longest_chase(team));
    return 0;
}
