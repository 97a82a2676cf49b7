"""lead[i][j] is how far ahead the player to move can finish on row[i:j]."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def by_left(i, j):
    return row[i] - lead[i + 1][j]


def by_right(i, j):
    return row[j - 1] - lead[i][j - 1]


n, *row = map(int, call("start").split())
lead = [[0] * (n + 1) for _ in range(n + 1)]
for i in reversed(range(n)):
    for j in range(i + 1, n + 1):
        lead[i][j] = max(by_left(i, j), by_right(i, j))

i, j = 0, n
for turn in range(n):
    if turn % 2 == 0:
        side = "L" if by_left(i, j) > by_right(i, j) else "R"
        call("my_move", side)
    else:
        side = call("your_move")
    if side == "L":
        i += 1
    else:
        j -= 1
