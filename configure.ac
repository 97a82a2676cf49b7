AC_INIT([algostep], [2.0])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_SRCDIR([ui/main.c])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

# Before glibc 2.34, the threads of the C library were a file of their own.
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([cos], [m])

# Some C libraries leave these to libraries of their own.
AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([libiconv is needed])])
AC_SEARCH_LIBS([ngettext], [intl], [], [AC_MSG_ERROR([gettext's libintl is needed])])

PKG_CHECK_MODULES([UTF8PROC], [libutf8proc], [],
    [AC_MSG_ERROR([utf8proc is needed (Debian: libutf8proc-dev)])])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.10], [],
    [AC_MSG_ERROR([Jansson 2.10 or later is needed (Debian: libjansson-dev)])])

PKG_CHECK_MODULES([MD4C], [md4c >= 0.4.8], [],
    [AC_MSG_ERROR([md4c 0.4.8 or later is needed (Debian: libmd4c-dev)])])

# macOS has no libncursesw: its libncurses is the wide one.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [
    AC_CHECK_LIB([ncursesw], [wget_wch], [CURSES_LIBS=-lncursesw], [
        AC_CHECK_LIB([ncurses], [wget_wch], [CURSES_LIBS=-lncurses],
            [AC_MSG_ERROR([ncurses with wide characters is needed (Debian: libncurses-dev)])])])])

# The BSDs show everything unless a standard is named, and then hide SIGWINCH.
AS_CASE([`uname -s`], [*BSD|DragonFly], [FEATURES=],
    [FEATURES='-D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE'])
AC_SUBST([FEATURES])

# ncurses asks for an older _XOPEN_SOURCE than that.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//'`

AC_SUBST([CONFIG_STATUS_DEPENDENCIES], ['$(top_srcdir)/src/po/LINGUAS'])
AC_SUBST([LANGUAGES], [`sed '/^#/d' "$srcdir/src/po/LINGUAS" | xargs`])
AC_SUBST([PO_FILES], [`echo "$LANGUAGES" | sed 's|[[^ ]][[^ ]]*|src/po/&.po|g'`])
AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
AS_IF([test -z "$MSGFMT"],
    [AC_MSG_ERROR([msgfmt is needed for the translations (Debian: gettext)])])

PKG_CHECK_MODULES([CHECK], [check >= 0.15 vterm], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
