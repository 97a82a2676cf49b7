"""Write the pile as a sum of non-adjacent Fibonacci numbers; take the smallest."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def largest_fibonacci(at_most):
    current, following = 1, 2
    while following <= at_most:
        current, following = following, current + following
    return current


def smallest_term(stones):
    while stones > 0:
        term = largest_fibonacci(stones)
        stones -= term
    return term


stones, limit = int(call("get_n")), int(call("get_limit"))
while True:  # until the judge replies "end"
    term = smallest_term(stones)
    mine = term if term <= limit else 1  # out of reach: the position is lost
    theirs = int(call("take", mine))
    stones -= mine + theirs
    limit = 2 * theirs
