#include "ui/print/command_line.h"

#include <string.h>

/* In single quotes no shell gives anything a meaning, so only the quote itself needs care. */
void command_add_word(Text *command, const char *word)
{
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=+,./:";
    const char *quote = word[0] && !word[strspn(word, plain)] ? "" : "'";
    text_add(command, " %s", quote);
    for (const char *at = word; *at; at++)
        text_add_bytes(command, *at == '\'' ? "'\\''" : at, *at == '\'' ? 4 : 1);
    text_add(command, "%s", quote);
}

void command_add_settings(Text *command, const Settings *settings)
{
    Text word = text_new(command->arena);
    for (size_t i = 0; i < settings->count; i++) {
        text_clear(&word);
        text_add(&word, "%s=%s", settings->items[i].key, settings->items[i].value);
        command_add_word(command, word.chars);
    }
}
