#include "lessons/guessing/responder.h"

Reply responder_reply(int64_t secret, const Strategy *strategy, const Split *question)
{
    Reply reply = {0};
    int dearest = 0;
    for (int i = 0; i < question->count; i++) {
        const Position part = question->parts[i];
        reply.costs[i] = position_size(part) > 0 ? strategy_cost(strategy, part) : COST_OF_A_LIE;
        if (reply.costs[i] > reply.costs[dearest])
            dearest = i;
    }
    reply.answer = secret == NO_SECRET ? dearest : split_answer(question, secret);
    return reply;
}
