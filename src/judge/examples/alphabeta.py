"""MAX is already sure of alpha, and MIN of beta. Once they meet, no other child can matter."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def alphabeta(node, is_max, alpha, beta):
    count, *children = map(int, call("children", node).split())
    if count == 0:
        return int(call("value", node))
    for child in children:
        value = alphabeta(child, not is_max, alpha, beta)
        if is_max:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if is_max else beta


call("answer", alphabeta(1, call("root") == "max", float("-inf"), float("inf")))
