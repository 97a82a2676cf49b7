"""Fill the columns from the left, and take a queen back when the rest cannot be filled."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def is_safe(column, row, queens):
    return all(r != row and abs(r - row) != column - c for c, r in queens)


def fill(n, queens):
    column = len(queens) + 1
    if column > n:
        return True
    for row in range(1, n + 1):
        if is_safe(column, row, queens):
            call("place", column, row)
            if fill(n, queens + [(column, row)]):
                return True
            call("take_back")
    return False


call("answer", "yes" if fill(int(call("get_n")), []) else "no")
