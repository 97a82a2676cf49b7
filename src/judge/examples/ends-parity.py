"""
On our turn one end is at an odd position and the other at an even one. So we can
take all the odd positions, or all the even ones, and one sum is at least half.
"""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


n, *row = map(int, call("start").split())
parity = 0 if sum(row[0::2]) > sum(row[1::2]) else 1

left = 0
for _ in range(n // 2):
    side = "L" if left % 2 == parity else "R"
    call("my_move", side)
    if side == "L":
        left += 1
    if call("your_move") == "L":
        left += 1
