#include "lessons/guessing/responder.h"

Reply responder_reply(Responder responder, const Strategy *strategy, const Split *question)
{
    Reply reply = {0};
    int dearest = 0;
    for (int i = 0; i < question->count; i++) {
        const Position part = question->parts[i];
        reply.costs[i] = position_size(part) > 0 ? strategy_cost(strategy, part) : COST_OF_A_LIE;
        if (reply.costs[i] > reply.costs[dearest])
            dearest = i;
    }
    reply.answer = responder_cheats(responder) ? dearest : split_answer(question, responder.secret);
    return reply;
}

int64_t question_worst(const Strategy *strategy, const Split *question)
{
    const Reply dearest = responder_reply((Responder){0}, strategy, question);
    return question->price + dearest.costs[dearest.answer];
}
