"""A leaf is worth its number, and any other node the best of its children for whoever moves."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def minimax(node, is_max):
    count, *children = map(int, call("children", node).split())
    if count == 0:
        return int(call("value", node))
    values = [minimax(child, not is_max) for child in children]
    return max(values) if is_max else min(values)


call("answer", minimax(1, call("root") == "max"))
