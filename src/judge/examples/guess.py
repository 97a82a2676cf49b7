"""Binary search: whatever the answer, half of the numbers are left."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


low, high = 1, int(call("get_n"))
while low < high:
    middle = (low + high) // 2
    if call("ask", middle) == "yes":
        high = middle
    else:
        low = middle + 1
call("answer", low)
