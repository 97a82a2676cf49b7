/*
 * Every sentence for the user is one whole format string, marked with one of these. Its arguments
 * are numbers and names, never a noun or a verb: another language may need to inflect those.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>

#define _(text) gettext(text) /* NOLINT(bugprone-reserved-identifier): the usual name */

/* The form that suits the count. Both forms take the same arguments. */
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

/* Marks the text of a constant table. Whoever shows it passes it through _(). */
#define N_(text) text

/* Chooses the user's language. `program` is argv[0]: a build tree has catalogues of its own. */
void language_begin(const char *program);

#endif
