"""Ask so that a yes leaves as many numbers as the other questions can manage."""

from math import comb


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def reach(questions, noes):
    """The numbers that can be told apart: one for each way to place the noes."""
    return sum(comb(questions, k) for k in range(min(questions, noes) + 1))


low, high = 1, int(call("get_n"))
noes = int(call("get_noes"))
questions = 0
while reach(questions, noes) < high:
    questions += 1

while low < high:
    questions -= 1
    x = min(low + reach(questions, noes), high) - 1
    if call("ask", x) == "yes":
        high = x
    else:
        low = x + 1
        noes -= 1
call("answer", low)
