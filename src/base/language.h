/*
 * Every sentence for the user is one whole format string, marked with one of these. Its arguments
 * are numbers and names, never a noun or a verb: another language may need to inflect those.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>
#include <stdbool.h>

/* gettext() would give the catalogue's header for an empty text. */
__attribute__((format_arg(1))) static inline const char *translated(const char *text)
{
    return text[0] ? gettext(text) : text;
}

#define _(text) translated(text) /* NOLINT(bugprone-reserved-identifier): the usual name */

/* The form that suits the count. Both forms take the same arguments. */
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

/* Marks the text of a constant table. Whoever shows it passes it through _(). */
#define N_(text) text

/* For a short text that means something else elsewhere: C_("footer", "run"). */
#define C_(context, text) translated_in(context "\004" text, text)
__attribute__((format_arg(2))) const char *translated_in(const char *key, const char *text);

/* "en", then those of src/po/LINGUAS, then NULL. */
extern const char *const languages[];

/* Starts in the locale's language. `program` is its path: a build tree has its own catalogues. */
void language_begin(const char *program);

/* The language that is spoken now: "el". */
const char *language_code(void);

/* Both are false if the C library cannot switch; the words are then English. */

/* The user's choice, which holds from now on. */
bool language_choose(const char *code);
/* A scene's language, or NULL for the locale's. It gives way to the user's choice. */
bool language_follow(const char *code);

/* What to tell the user then, and so only ever in English. */
#define LANGUAGE_EXCUSE                                                                            \
    "The C library cannot switch to the language %s here, so the words stay English. Install a "   \
    "locale such as en_US.UTF-8, and check that algostep's catalogues are installed."

#endif
