"""A state is the hunters' vertices and then the fugitive's.

length[p][state] is the number of hunter moves to a capture, if player p is to move.
"""

from itertools import product
from math import inf


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def moves(state, player):
    return [state[:player] + (to,) + state[player + 1 :] for to in exits[state[player]]]


def sweep():
    """False if nothing changes."""
    has_changed = False
    for player in reversed(range(hunters + 1)):
        for state in states:
            if length[player][state] < inf:
                continue
            if player == hunters:
                found = max(map(length[0].get, moves(state, player)))
            else:
                found = 1 + min(map(length[player + 1].get, moves(state, player)))
            length[player][state] = found
            has_changed |= found < inf
    return has_changed


def longest_chase(team):
    return max(length[0][team + (fugitive,)] for fugitive in vertices)


n, m, hunters, *ends = map(int, call("graph").split())
vertices = range(1, n + 1)
exits = {v: [v] for v in vertices}  # everyone may stay
for u, v in zip(ends[::2], ends[1::2]):
    exits[u].append(v)
    exits[v].append(u)

states = list(product(vertices, repeat=hunters + 1))
length = [{s: 0 if s[-1] in s[:-1] else inf for s in states} for _ in range(hunters + 1)]
while sweep():
    pass

team = min(product(vertices, repeat=hunters), key=longest_chase)
if longest_chase(team) == inf:
    call("give_up")
fugitive = int(call("start", *team))
while True:
    state = team + (fugitive,)
    for hunter in range(hunters):
        state = min(moves(state, hunter), key=length[hunter + 1].get)
    team = state[:-1]
    fugitive = int(call("move", *team))
