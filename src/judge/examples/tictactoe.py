"""Alpha-beta, with each score for the player to move. The sooner a win, the more it is worth."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def best_move(mine, theirs, alpha, beta):
    """The score and the square, for the player who holds the squares `mine`."""
    empty = sorted(squares - mine - theirs)
    if any(line <= theirs for line in lines):
        return -1 - len(empty), None
    if not empty:
        return 0, None
    best = None
    for square in empty:
        score = -best_move(theirs, mine | {square}, -beta, -alpha)[0]
        if score > alpha:
            alpha, best = score, square
        if alpha >= beta:
            break
    return alpha, best


board, mark = call("board").split()
rows = board.split("/")
side = range(1, len(rows) + 1)
squares = {(r, c) for r in side for c in side}
lines = [{(r, c) for c in side} for r in side] + [{(r, c) for r in side} for c in side]
lines += [set(zip(side, side)), set(zip(side, reversed(side)))]

mine = {(r, c) for r, c in squares if rows[r - 1][c - 1] == mark}
theirs = {(r, c) for r, c in squares if rows[r - 1][c - 1] not in (mark, ".")}
while True:
    _, square = best_move(mine, theirs, float("-inf"), float("inf"))
    mine.add(square)
    theirs.add(tuple(map(int, call("move", *square).split())))
