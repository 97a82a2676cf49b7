"""Hold back one digit and the 9s after it: a carry can still reach them."""


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


def release(held, nines, carry):
    call("write", held + carry)
    for _ in range(nines):
        call("write", 0 if carry else 9)


length_a, length_b = int(call("length_a")), int(call("length_b"))
held, nines = 0, 0  # the judge does not mind a leading zero
for place in range(max(length_a, length_b), 0, -1):
    a = int(call("digit_a")) if place <= length_a else 0
    b = int(call("digit_b")) if place <= length_b else 0
    if a + b == 9:
        nines += 1
    else:
        release(held, nines, (a + b) // 10)
        held, nines = (a + b) % 10, 0
release(held, nines, 0)
call("write", -1)
