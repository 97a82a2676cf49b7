# Each folder lists its own files, in a fragment that is named after it.
AM_CPPFLAGS = $(FEATURES) -I$(srcdir)/src -I$(srcdir) \
	-DLOCALE_DIR='"$(localedir)"' $(UTF8PROC_CFLAGS) $(JANSSON_CFLAGS) $(MD4C_CFLAGS) \
	$(CURSES_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla $(WERROR)
ARFLAGS = cr

# Whatever links libcore.a needs these too.
CORE_LIBS = $(UTF8PROC_LIBS) $(JANSSON_LIBS) $(MD4C_LIBS)

bin_PROGRAMS = algostep
algostep_SOURCES = ui/main.c
algostep_LDADD = libui.a libcore.a $(CORE_LIBS) $(CURSES_LIBS)

# The core knows no screen. The other draws on a canvas, and knows no curses.
noinst_LIBRARIES = libcore.a libui.a
libcore_a_SOURCES =
libui_a_SOURCES =
nodist_libcore_a_SOURCES =
nodist_libui_a_SOURCES =

# The algorithms' own files, which the key v and `algostep source` show.
shown_sources =

EXTRA_DIST = HACKING bootstrap
CLEANFILES = $(nodist_libcore_a_SOURCES) $(nodist_libui_a_SOURCES)

include src/src.am
include ui/ui.am
include scenarios/scenarios.am
include man/man.am
include tests/tests.am

uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/algostep'
	for own in '$(scenariodir)' '$(pkgdatadir)' '$(exampledir)' '$(docdir)'; do \
	  rmdir '$(DESTDIR)'"$$own" 2>/dev/null || :; \
	done
