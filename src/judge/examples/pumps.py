"""Each car joins the pump that is free first, which a heap keeps on top."""

import heapq


def call(*words):
    print(*words, flush=True)
    reply = input()
    if reply == "end":
        raise SystemExit
    return reply


free_at = [0] * int(call("pumps"))
duration = int(call("duration"))
while True:  # until the judge replies "end"
    arrival = int(call("arrive"))
    departure = max(arrival, free_at[0]) + duration
    heapq.heapreplace(free_at, departure)
    call("depart", departure)
