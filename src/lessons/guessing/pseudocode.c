/* The outline and the whole pseudocode of each guessing game. */
#include "lessons/guessing/guessing.h"

static const CodeLine halves_outline[] = {
    {N_("low ← 1;  high ← n;  while low < high:"), AT(GUESS_START)},
    {N_("  k ← (low + high) div 2; ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine halves_code[] = {
    {N_("low ← 1;  high ← n"), AT(GUESS_START)},
    {N_("while low < high:"), 0},
    {N_("  k ← (low + high) div 2"), 0},
    {N_("  ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine thirds_outline[] = {
    {N_("while low < high:"), AT(GUESS_START)},
    {N_("  ask \"within [a,b]?\" (the middle third)"), AT_QUESTION},
    {N_("  below: high ← a − 1;  above: low ← b + 1"),
     AT_ANSWER(ANSWER_BELOW) | AT_ANSWER(ANSWER_ABOVE)},
    {N_("  within: low ← a;  high ← b"), AT_ANSWER(ANSWER_WITHIN)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine thirds_code[] = {
    {N_("low ← 1;  high ← n"), AT(GUESS_START)},
    {N_("while low < high:"), 0},
    {N_("  size ← high − low + 1"), 0},
    {N_("  a ← low + ⌈size / 3⌉"), 0},
    {N_("  b ← high − size div 3"), 0},
    {N_("  ask \"within [a,b]?\""), AT_QUESTION},
    {N_("  if below:  high ← a − 1"), AT_ANSWER(ANSWER_BELOW)},
    {N_("  if above:  low ← b + 1"), AT_ANSWER(ANSWER_ABOVE)},
    {N_("  if within: low ← a;  high ← b"), AT_ANSWER(ANSWER_WITHIN)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine bits_code[] = {
    {N_("sum ← 0;  for i ← 0 to ⌈log2 n⌉ − 1:"), AT(GUESS_START)},
    {N_("  ask \"is it on the card of bit i?\""), AT(GUESS_ASK)},
    {N_("  if yes: sum ← sum + 2^i"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  sum stays"), AT_ANSWER(ANSWER_NO)},
    {N_("return n if on no card, else sum"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine limited_filling[] = {
    {N_("M(h,1) ← 0;  M(1,n) ← F(1,n) ← n − 1"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each h from 2, for each n from 2:"), AT(GUESS_OPEN)},
    {N_("  try each v: 1 + max(M(h,v), M(h−1,n−v))"), AT(GUESS_TRY)},
    {N_("  M(h,n) ← the least;  F(h,n) ← its v"), AT(GUESS_SET)},
    {0},
};

static const CodeLine limited_reading[] = {
    {N_("tree(h, low, high):  a leaf if low = high"), 0},
    {N_("  k ← low + F(h, high − low + 1) − 1"), AT(GUESS_READ)},
    {N_("  yes branch: tree(h, low, k)"), 0},
    {N_("  no branch:  tree(h − 1, k + 1, high)"), 0},
    {0},
};

static const CodeLine limited_playing[] = {
    {N_("h ← noes;  while low < high:"), AT(GUESS_PLAY)},
    {N_("  ask about k ← low + F(h, high−low+1) − 1"), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine limited_halving[] = {
    {N_("h ← noes;  while low < high:"), AT(GUESS_START)},
    {N_("  k ← (low + high) div 2; ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low; we lose if h < 0"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine limited_code[] = {
    {N_("M(h,1) ← 0;  M(1,n) ← F(1,n) ← n − 1"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each h from 2, each n from 2:"), AT(GUESS_OPEN)},
    {N_("  for each v from 1 to n − 1, try"), 0},
    {N_("    1 + max(M(h,v), M(h−1,n−v))"), AT(GUESS_TRY)},
    {N_("  M(h,n) ← the least; F(h,n) ← its v"), AT(GUESS_SET)},
    {N_("tree(h,low,high), unless low = high:"), 0},
    {N_("  k ← low + F(h, high−low+1) − 1"), AT(GUESS_READ)},
    {N_("  tree(h,low,k);  tree(h−1,k+1,high)"), 0},
    {N_("tree(noes, 1, n)"), 0},
    {N_("low ← 1;  high ← n;  h ← noes"), AT(GUESS_PLAY)},
    {N_("while low < high:"), 0},
    {N_("  k ← low + F(h, high−low+1) − 1"), 0},
    {N_("  ask \"at most k?\""), AT_QUESTION},
    {N_("  if yes: high ← k"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← k + 1;  h ← h − 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine cost_filling[] = {
    {N_("C(i,i) ← 0"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each range i…j, the shorter first:"), AT(GUESS_OPEN)},
    {N_("  for each x from i to j − 1, try"), 0},
    {N_("    costs[x] + max(C(i,x), C(x+1,j))"), AT(GUESS_TRY)},
    {N_("  C(i,j) ← the least;  X(i,j) ← its x"), AT(GUESS_SET)},
    {0},
};

static const CodeLine cost_reading[] = {
    {N_("tree(low, high):  a leaf if low = high"), 0},
    {N_("  x ← X(low,high)"), AT(GUESS_READ)},
    {N_("  yes branch: tree(low, x)"), 0},
    {N_("  no branch:  tree(x + 1, high)"), 0},
    {0},
};

static const CodeLine cost_playing[] = {
    {N_("low ← 1;  high ← n;  while low < high:"), AT(GUESS_PLAY)},
    {N_("  x ← X(low,high); pay for \"at most x?\""), AT_QUESTION},
    {N_("  if yes: high ← x"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← x + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

static const CodeLine cost_code[] = {
    {N_("C(i,i) ← 0"), AT(GUESS_START) | AT(GUESS_BASE)},
    {N_("for each range i…j, shorter first:"), AT(GUESS_OPEN)},
    {N_("  for each x from i to j − 1, try"), 0},
    {N_("    costs[x] + max(C(i,x), C(x+1,j))"), AT(GUESS_TRY)},
    {N_("  C(i,j) ← the least; X(i,j) ← its x"), AT(GUESS_SET)},
    {N_("tree(low, high): a leaf if low = high"), 0},
    {N_("  x ← X(low,high)"), AT(GUESS_READ)},
    {N_("  tree(low, x);  tree(x + 1, high)"), 0},
    {N_("tree(1, n)"), 0},
    {N_("low ← 1;  high ← n"), AT(GUESS_PLAY)},
    {N_("while low < high:"), 0},
    {N_("  x ← X(low,high)"), 0},
    {N_("  ask \"at most x?\", and pay costs[x]"), AT_QUESTION},
    {N_("  if yes: high ← x"), AT_ANSWER(ANSWER_YES)},
    {N_("  if no:  low ← x + 1"), AT_ANSWER(ANSWER_NO)},
    {N_("return low"), AT(GUESS_DONE)},
    {0},
};

const CodeLine *guess_outline(const Moment *moment)
{
    const GuessInput *input = moment->input;
    if (input->halves)
        return limited_halving;
    if (is_filling(moment))
        return input->prices ? cost_filling : limited_filling;
    if (moment->kind == GUESS_READ)
        return input->prices ? cost_reading : limited_reading;
    if (input->prices || limits_noes(input))
        return input->prices ? cost_playing : limited_playing;
    if (input->form == FORM_BIT)
        return bits_code;
    return input->form == FORM_WITHIN ? thirds_outline : halves_outline;
}

#define FOLDER "src/lessons/guessing/"

Listing guess_listing(const void *problem)
{
    const GuessInput *input = problem;
    if (input->prices)
        return (Listing){cost_code, .files = {FOLDER "cost/plan.c", FOLDER "cost/search.c"}};
    if (limits_noes(input) && !input->halves)
        return (Listing){limited_code,
                         .files = {FOLDER "limited/plan.c", FOLDER "limited/search.c"}};
    if (input->form == FORM_BIT)
        return (Listing){bits_code, .files = {FOLDER "bits/add_up_cards.c"}};
    if (input->form == FORM_WITHIN)
        return (Listing){thirds_code, .files = {FOLDER "interval/ternary_search.c"}};
    return (Listing){halves_code, .files = {FOLDER "halving/binary_search.c"}};
}
