#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"

void error_set(Error *error, const char *key, const char *format, ...)
{
    /* Built aside, because the old message may be one of the arguments. */
    Error fresh = {.key = key};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    memcpy(error, &fresh, offsetof(Error, doubt));
}

void error_doubt(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->doubt, sizeof error->doubt, format, arguments);
    va_end(arguments);
}

bool fail_system(Error *error, const char *format, ...)
{
    const char *reason = strerror(errno);
    char what[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    error_set(error, NULL, _("%s: %s"), what, reason);
    error->is_system = true;
    return false;
}

void error_cancel(Error *error)
{
    error_set(error, NULL, _("cancelled"));
    error->is_cancelled = true;
}

void error_locate(Error *error, Origin origin)
{
    if (error->place[0] || !origin.file)
        return;
    if (origin.line > 0)
        snprintf(error->place, sizeof error->place, "%s:%zu", origin.file, origin.line);
    else
        snprintf(error->place, sizeof error->place, "%s", origin.file);
}
