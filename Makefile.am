AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I$(srcdir)/src -I$(srcdir) $(CURSES_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla $(WERROR)
ARFLAGS = cr

bin_PROGRAMS = algostep
noinst_LIBRARIES = libcore.a libui.a

algostep_SOURCES = \
	ui/commands/command.c \
	ui/commands/command.h \
	ui/commands/export.c \
	ui/commands/help.c \
	ui/commands/judge.c \
	ui/commands/solve.c \
	ui/commands/step.c \
	ui/commands/trace.c \
	ui/farewell.c \
	ui/farewell.h \
	ui/interact.c \
	ui/interact.h \
	ui/main.c \
	ui/terminal.c \
	ui/terminal.h
algostep_LDADD = libui.a libcore.a $(CURSES_LIBS)

# Knows no screen.
libcore_a_SOURCES = \
	src/base/arena.c \
	src/base/arena.h \
	src/base/common.h \
	src/base/error.c \
	src/base/error.h \
	src/base/names.c \
	src/base/names.h \
	src/base/poll.h \
	src/base/random.c \
	src/base/random.h \
	src/base/safe_file.c \
	src/base/safe_file.h \
	src/base/spelling.c \
	src/base/spelling.h \
	src/base/text.c \
	src/base/text.h \
	src/base/utf8.c \
	src/base/utf8.h \
	src/input/exercise.c \
	src/input/exercise.h \
	src/input/game_tree.c \
	src/input/game_tree.h \
	src/input/graph.c \
	src/input/graph.h \
	src/input/graph_exercise.c \
	src/input/graph_exercise.h \
	src/input/keys.c \
	src/input/keys.h \
	src/input/list.c \
	src/input/list.h \
	src/input/named_graph.c \
	src/input/named_graph.h \
	src/input/scenario.c \
	src/input/scenario.h \
	src/input/settings.c \
	src/input/settings.h \
	src/input/source.c \
	src/input/source.h \
	src/judge/addition_task.c \
	src/judge/child.c \
	src/judge/child.h \
	src/judge/dialogue.c \
	src/judge/dialogue.h \
	src/judge/duel.c \
	src/judge/duel.h \
	src/judge/ends_task.c \
	src/judge/fibnim_task.c \
	src/judge/guess_task.c \
	src/judge/judge.c \
	src/judge/judge.h \
	src/judge/keeper.c \
	src/judge/keeper.h \
	src/judge/pumps_task.c \
	src/judge/replay.c \
	src/judge/replay.h \
	src/judge/task.c \
	src/judge/task.h \
	src/lessons/games/ends.c \
	src/lessons/games/ends.h \
	src/lessons/games/ends_game.c \
	src/lessons/games/ends_game.h \
	src/lessons/games/ends_game_tutor.c \
	src/lessons/games/ends_game_tutor.h \
	src/lessons/games/ends_lesson.c \
	src/lessons/games/ends_parity.c \
	src/lessons/games/ends_parity.h \
	src/lessons/games/ends_parity_game.c \
	src/lessons/games/ends_parity_lesson.c \
	src/lessons/games/ends_parity_tutor.c \
	src/lessons/games/ends_referee.c \
	src/lessons/games/ends_referee.h \
	src/lessons/games/ends_tutor.c \
	src/lessons/games/ends_words.c \
	src/lessons/games/fibnim.c \
	src/lessons/games/fibnim.h \
	src/lessons/games/fibnim_game.c \
	src/lessons/games/fibnim_lesson.c \
	src/lessons/games/fibnim_tutor.c \
	src/lessons/games/fibnim_words.c \
	src/lessons/games/letters.c \
	src/lessons/games/letters.h \
	src/lessons/games/letters_game.c \
	src/lessons/games/letters_invent.c \
	src/lessons/games/letters_lesson.c \
	src/lessons/games/letters_nodes.c \
	src/lessons/games/letters_rules.c \
	src/lessons/games/letters_rules.h \
	src/lessons/games/letters_tutor.c \
	src/lessons/games/letters_words.c \
	src/lessons/games/winlose.c \
	src/lessons/games/winlose.h \
	src/lessons/games/winlose_game.c \
	src/lessons/games/winlose_input.c \
	src/lessons/games/winlose_lesson.c \
	src/lessons/games/winlose_tutor.c \
	src/lessons/games/winlose_words.c \
	src/lessons/guessing/bits.c \
	src/lessons/guessing/bits.h \
	src/lessons/guessing/bits_game.c \
	src/lessons/guessing/bits_lesson.c \
	src/lessons/guessing/cost.c \
	src/lessons/guessing/cost.h \
	src/lessons/guessing/cost_lesson.c \
	src/lessons/guessing/game.c \
	src/lessons/guessing/game.h \
	src/lessons/guessing/game_lesson.c \
	src/lessons/guessing/game_lesson.h \
	src/lessons/guessing/game_quiz.c \
	src/lessons/guessing/game_reasons.c \
	src/lessons/guessing/game_tutor.c \
	src/lessons/guessing/game_tutor.h \
	src/lessons/guessing/game_words.c \
	src/lessons/guessing/game_words.h \
	src/lessons/guessing/guess.c \
	src/lessons/guessing/guess.h \
	src/lessons/guessing/guess_game.c \
	src/lessons/guessing/guess_lesson.c \
	src/lessons/guessing/interval.c \
	src/lessons/guessing/interval.h \
	src/lessons/guessing/interval_game.c \
	src/lessons/guessing/interval_lesson.c \
	src/lessons/guessing/limited.c \
	src/lessons/guessing/limited.h \
	src/lessons/guessing/limited_lesson.c \
	src/lessons/guessing/referee.c \
	src/lessons/guessing/referee.h \
	src/lessons/guessing/referee_words.c \
	src/lessons/guessing/referee_words.h \
	src/lessons/guessing/responder.c \
	src/lessons/guessing/responder.h \
	src/lessons/guessing/strategy.h \
	src/lessons/guessing/table.c \
	src/lessons/guessing/table.h \
	src/lessons/guessing/table_words.c \
	src/lessons/guessing/table_words.h \
	src/lessons/lessons.def \
	src/lessons/online/addition.c \
	src/lessons/online/addition.h \
	src/lessons/online/addition_lesson.c \
	src/lessons/online/addition_tutor.c \
	src/lessons/online/edge_feed.c \
	src/lessons/online/edge_feed.h \
	src/lessons/online/floyd.c \
	src/lessons/online/floyd.h \
	src/lessons/online/floyd_lesson.c \
	src/lessons/online/floyd_tutor.c \
	src/lessons/online/insertion.c \
	src/lessons/online/insertion.h \
	src/lessons/online/insertion_lesson.c \
	src/lessons/online/insertion_tutor.c \
	src/lessons/online/pumps.c \
	src/lessons/online/pumps.h \
	src/lessons/online/pumps_lesson.c \
	src/lessons/online/pumps_tutor.c \
	src/lessons/online/spanning.c \
	src/lessons/online/spanning.h \
	src/lessons/online/spanning_lesson.c \
	src/lessons/online/spanning_tutor.c \
	src/lessons/registry.c \
	src/lessons/registry.h \
	src/lessons/score.c \
	src/lessons/score.h \
	src/lessons/score_tutor.c \
	src/lessons/score_tutor.h \
	src/lessons/search/minimax.c \
	src/lessons/search/minimax.h \
	src/lessons/search/minimax_game.c \
	src/lessons/search/minimax_lesson.c \
	src/lessons/search/minimax_order.c \
	src/lessons/search/minimax_tutor.c \
	src/lessons/search/minimax_words.c \
	src/lessons/search/pursuit.c \
	src/lessons/search/pursuit.h \
	src/lessons/search/pursuit_backward.c \
	src/lessons/search/pursuit_fill.c \
	src/lessons/search/pursuit_fill.h \
	src/lessons/search/pursuit_game.c \
	src/lessons/search/pursuit_lesson.c \
	src/lessons/search/pursuit_rules.c \
	src/lessons/search/pursuit_sweep.c \
	src/lessons/search/pursuit_tutor.c \
	src/lessons/search/pursuit_why.c \
	src/lessons/search/pursuit_words.c \
	src/lessons/search/queens.c \
	src/lessons/search/queens.h \
	src/lessons/search/queens_game.c \
	src/lessons/search/queens_lesson.c \
	src/lessons/search/queens_sight.c \
	src/lessons/search/queens_sight.h \
	src/lessons/search/queens_tutor.c \
	src/lessons/search/queens_words.c \
	src/lessons/search/tictactoe.c \
	src/lessons/search/tictactoe.h \
	src/lessons/search/tictactoe_board.c \
	src/lessons/search/tictactoe_board.h \
	src/lessons/search/tictactoe_game.c \
	src/lessons/search/tictactoe_lesson.c \
	src/lessons/search/tictactoe_tutor.c \
	src/lessons/search/tictactoe_words.c \
	src/run/bundle.c \
	src/run/bundle.h \
	src/run/census.c \
	src/run/census.h \
	src/run/comparison.c \
	src/run/comparison.h \
	src/run/feeding.c \
	src/run/feeding.h \
	src/run/game.h \
	src/run/lecture.c \
	src/run/lecture.h \
	src/run/lesson.c \
	src/run/lesson.h \
	src/run/match.c \
	src/run/match.h \
	src/run/player.c \
	src/run/player.h \
	src/run/quiz.c \
	src/run/quiz.h \
	src/run/result.c \
	src/run/result.h \
	src/run/saving.c \
	src/run/saving.h \
	src/run/scene.c \
	src/run/scene.h \
	src/run/seed.c \
	src/run/seed.h \
	src/run/stops.c \
	src/run/stops.h \
	src/run/trace.c \
	src/run/trace.h \
	src/run/tutor.c \
	src/run/tutor.h
nodist_libcore_a_SOURCES = bundle_data.c

# Draws on a canvas, and knows no curses.
libui_a_SOURCES = \
	ui/canvas/ascii.c \
	ui/canvas/ascii.h \
	ui/canvas/camera.c \
	ui/canvas/camera.h \
	ui/canvas/canvas.c \
	ui/canvas/canvas.h \
	ui/canvas/lines.c \
	ui/canvas/lines.h \
	ui/canvas/spots.c \
	ui/canvas/spots.h \
	ui/canvas/theme.c \
	ui/canvas/theme.h \
	ui/canvas/writing.c \
	ui/canvas/writing.h \
	ui/clock.c \
	ui/clock.h \
	ui/export/document.c \
	ui/export/document.h \
	ui/export/footage.c \
	ui/export/footage.h \
	ui/export/html.c \
	ui/export/output.c \
	ui/export/output.h \
	ui/export/paint.c \
	ui/export/paint.h \
	ui/export/pieces.c \
	ui/export/pieces.h \
	ui/export/plain.c \
	ui/export/plain.h \
	ui/export/shapes.c \
	ui/export/shapes.h \
	ui/export/svg.c \
	ui/export/svg.h \
	ui/progress.c \
	ui/progress.h \
	ui/screens/app.c \
	ui/screens/app.h \
	ui/screens/bindings.c \
	ui/screens/bindings.h \
	ui/screens/chooser.c \
	ui/screens/chooser.h \
	ui/screens/editor.c \
	ui/screens/editor.h \
	ui/screens/feed.c \
	ui/screens/field.c \
	ui/screens/field.h \
	ui/screens/help.c \
	ui/screens/help.h \
	ui/screens/menu.c \
	ui/screens/menu.h \
	ui/screens/page.c \
	ui/screens/page.h \
	ui/screens/pan.c \
	ui/screens/pan.h \
	ui/screens/play.c \
	ui/screens/play.h \
	ui/screens/prompt.c \
	ui/screens/prompt.h \
	ui/screens/show.c \
	ui/screens/show.h \
	ui/screens/stage.c \
	ui/screens/stage.h \
	ui/screens/stage_changes.c \
	ui/screens/stage_draw.c \
	ui/screens/stage_moves.c \
	ui/screens/stage_state.h \
	ui/screens/test.c \
	ui/screens/test.h \
	ui/screens/why.c \
	ui/screens/why.h \
	ui/signals.c \
	ui/signals.h \
	ui/views/addition.c \
	ui/views/asked_tree.c \
	ui/views/asked_tree.h \
	ui/views/ends.c \
	ui/views/ends_parity.c \
	ui/views/ends_row.c \
	ui/views/ends_row.h \
	ui/views/fibnim.c \
	ui/views/fibnim.h \
	ui/views/fibnim_game.c \
	ui/views/fibnim_stones.c \
	ui/views/fibnim_tree.c \
	ui/views/floyd.c \
	ui/views/guess.c \
	ui/views/guess.h \
	ui/views/guess_bits.c \
	ui/views/guess_cost.c \
	ui/views/guess_limited.c \
	ui/views/guess_table.c \
	ui/views/guess_table.h \
	ui/views/insertion.c \
	ui/views/letters.c \
	ui/views/letters_table.c \
	ui/views/letters_table.h \
	ui/views/minimax.c \
	ui/views/pumps.c \
	ui/views/pursuit.c \
	ui/views/pursuit.h \
	ui/views/pursuit_parts.c \
	ui/views/queens.c \
	ui/views/queens.h \
	ui/views/queens_board.c \
	ui/views/queens_path.c \
	ui/views/queens_tree.c \
	ui/views/question_tree.c \
	ui/views/question_tree.h \
	ui/views/range_bar.c \
	ui/views/range_bar.h \
	ui/views/spanning.c \
	ui/views/tictactoe.c \
	ui/views/tictactoe_board.c \
	ui/views/tictactoe_board.h \
	ui/views/tictactoe_game.c \
	ui/views/tictactoe_game.h \
	ui/views/tictactoe_nodes.c \
	ui/views/tictactoe_nodes.h \
	ui/views/view.c \
	ui/views/view.h \
	ui/views/winlose.c \
	ui/views/winlose.h \
	ui/views/winlose_layers.c \
	ui/views/winlose_line.c \
	ui/widgets/big_text.c \
	ui/widgets/big_text.h \
	ui/widgets/graph.c \
	ui/widgets/graph.h \
	ui/widgets/graph_layout.c \
	ui/widgets/graph_layout.h \
	ui/widgets/graph_untangle.c \
	ui/widgets/graph_untangle.h \
	ui/widgets/matrix.c \
	ui/widgets/matrix.h \
	ui/widgets/seating.c \
	ui/widgets/seating.h \
	ui/widgets/tree.c \
	ui/widgets/tree.h \
	ui/widgets/tree_layout.c \
	ui/widgets/tree_layout.h \
	ui/widgets/weighted_graph.c \
	ui/widgets/weighted_graph.h

nodist_libui_a_SOURCES = viewer_data.c

viewer_data.c: ui/export/viewer.html Makefile
	$(AM_V_GEN){ echo 'const char viewer_html[] = {'; \
	  od -An -v -tu1 $(srcdir)/ui/export/viewer.html | sed 's/[0-9][0-9]*/&,/g'; \
	  echo '0};'; } >$@.new
	$(AM_V_at)mv $@.new $@

# The menu and `list` keep this order.
scenariodir = $(pkgdatadir)/scenarios
dist_scenario_DATA = \
	scenarios/addition-longer-sum.ini \
	scenarios/addition-many-nines.ini \
	scenarios/addition-no-carry.ini \
	scenarios/addition-sixty-digits.ini \
	scenarios/alphabeta-best-order.ini \
	scenarios/alphabeta-deep-cut.ini \
	scenarios/alphabeta-large.ini \
	scenarios/alphabeta-worst-order.ini \
	scenarios/ends-best-five.ini \
	scenarios/ends-negative.ini \
	scenarios/ends-odd-row.ini \
	scenarios/ends-parity-bait.ini \
	scenarios/ends-parity-safe.ini \
	scenarios/fibnim-five.ini \
	scenarios/fibnim-four.ini \
	scenarios/fibnim-limit.ini \
	scenarios/fibnim-six.ini \
	scenarios/floyd-bridge.ini \
	scenarios/floyd-short-cut.ini \
	scenarios/floyd-useless.ini \
	scenarios/guess-bits-none.ini \
	scenarios/guess-bits-trick.ini \
	scenarios/guess-bits-wasted.ini \
	scenarios/guess-cheater.ini \
	scenarios/guess-cost-dear.ini \
	scenarios/guess-cost-equal.ini \
	scenarios/guess-cost-rising.ini \
	scenarios/guess-honest.ini \
	scenarios/guess-interval-million.ini \
	scenarios/guess-interval-nine.ini \
	scenarios/guess-interval-ten.ini \
	scenarios/guess-limited-full.ini \
	scenarios/guess-limited-halving.ini \
	scenarios/guess-limited-one.ini \
	scenarios/guess-lucky.ini \
	scenarios/guess-million.ini \
	scenarios/insertion-equal-values.ini \
	scenarios/insertion-nearly-sorted.ini \
	scenarios/insertion-reversed.ini \
	scenarios/lecture-games.ini \
	scenarios/lecture-guessing.ini \
	scenarios/lecture-online.ini \
	scenarios/lecture-pursuit.ini \
	scenarios/lecture-search.ini \
	scenarios/letters-large.ini \
	scenarios/letters-lead.ini \
	scenarios/letters-midgame.ini \
	scenarios/letters-spoil.ini \
	scenarios/minimax-four-moves.ini \
	scenarios/minimax-greedy.ini \
	scenarios/minimax-uneven.ini \
	scenarios/pumps-one-pump.ini \
	scenarios/pumps-quiet-night.ini \
	scenarios/pumps-rush-hour.ini \
	scenarios/pursuit-escape.ini \
	scenarios/pursuit-must-move.ini \
	scenarios/pursuit-petersen.ini \
	scenarios/pursuit-two-hunters.ini \
	scenarios/queens-all.ini \
	scenarios/queens-four.ini \
	scenarios/queens-impossible.ini \
	scenarios/queens-thrashing.ini \
	scenarios/spanning-islands.ini \
	scenarios/spanning-newcomer-leaves.ini \
	scenarios/spanning-replaced.ini \
	scenarios/tictactoe-four.ini \
	scenarios/tictactoe-naive.ini \
	scenarios/tictactoe-slow-win.ini \
	scenarios/tictactoe-whole-tree.ini \
	scenarios/winlose-graph.ini \
	scenarios/winlose-multiples.ini \
	scenarios/winlose-squares.ini

bundle_data.c: scenarios/embed $(dist_scenario_DATA) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) scenarios/embed $(dist_scenario_DATA)) >$@.new
	$(AM_V_at)mv $@.new $@

dist_man_MANS = \
	man/algostep-judge.7 \
	man/algostep-lessons.7 \
	man/algostep-scenario.5 \
	man/algostep.1

completiondir = $(datadir)/bash-completion/completions

install-data-hook:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/man/algostep.bash '$(DESTDIR)$(completiondir)/algostep'

uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/algostep'
	for own in '$(scenariodir)' '$(pkgdatadir)' '$(exampledir)' '$(docdir)'; do \
	  rmdir '$(DESTDIR)'"$$own" 2>/dev/null || :; \
	done

include $(srcdir)/src/judge/judge.am

if HAVE_CHECK
check_PROGRAMS = tests/check-core tests/check-ui
TESTS = $(check_PROGRAMS)
else
check-local:
	@echo 'The tests need Check (Debian: check). Install it and run configure again.' >&2; exit 1
endif

TEST_CPPFLAGS = $(AM_CPPFLAGS) $(CHECK_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' \
	-DBUILD_DIR='"$(abs_builddir)"'

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_libsupport_a_SOURCES = \
	tests/support/lessons.c \
	tests/support/lessons.h \
	tests/support/matches.c \
	tests/support/matches.h \
	tests/support/quizzes.c \
	tests/support/quizzes.h \
	tests/support/readers.c \
	tests/support/readers.h \
	tests/support/test.c \
	tests/support/test.h

tests_check_core_CPPFLAGS = $(TEST_CPPFLAGS)
tests_check_core_LDADD = tests/libsupport.a libcore.a $(CHECK_LIBS)
tests_check_core_SOURCES = \
	tests/core/cancelling.c \
	tests/core/every_lesson.c \
	tests/core/exercise.c \
	tests/core/fuzz.c \
	tests/core/graph.c \
	tests/core/input.c \
	tests/core/limits.c \
	tests/core/player.c \
	tests/core/released.c \
	tests/core/scenario.c \
	tests/core/text.c \
	tests/lessons/addition.c \
	tests/lessons/ends.c \
	tests/lessons/ends_game.c \
	tests/lessons/ends_parity.c \
	tests/lessons/ends_parity_game.c \
	tests/lessons/fibnim.c \
	tests/lessons/fibnim_game.c \
	tests/lessons/floyd.c \
	tests/lessons/games_tutor.c \
	tests/lessons/guess.c \
	tests/lessons/guess_bits.c \
	tests/lessons/guess_cost.c \
	tests/lessons/guess_game.c \
	tests/lessons/guess_interval.c \
	tests/lessons/guess_limited.c \
	tests/lessons/guess_tutor.c \
	tests/lessons/insertion.c \
	tests/lessons/letters.c \
	tests/lessons/letters_game.c \
	tests/lessons/letters_tutor.c \
	tests/lessons/minimax.c \
	tests/lessons/minimax_game.c \
	tests/lessons/online_tutor.c \
	tests/lessons/pumps.c \
	tests/lessons/pursuit.c \
	tests/lessons/pursuit_game.c \
	tests/lessons/pursuit_tutor.c \
	tests/lessons/queens.c \
	tests/lessons/queens_game.c \
	tests/lessons/queens_tutor.c \
	tests/lessons/responder.c \
	tests/lessons/spanning.c \
	tests/lessons/tictactoe.c \
	tests/lessons/tictactoe_game.c \
	tests/lessons/tictactoe_tutor.c \
	tests/lessons/winlose.c \
	tests/lessons/winlose_game.c

tests_check_ui_CPPFLAGS = $(TEST_CPPFLAGS)
tests_check_ui_LDADD = tests/libsupport.a libui.a libcore.a $(CHECK_LIBS)
tests_check_ui_SOURCES = \
	tests/program/commands.c \
	tests/program/completion.c \
	tests/program/emulator.c \
	tests/program/emulator.h \
	tests/program/export.c \
	tests/program/in_tmux.c \
	tests/program/judge.c \
	tests/program/judge_tasks.c \
	tests/program/library.c \
	tests/program/on_pty.c \
	tests/program/outputs.c \
	tests/program/pane.c \
	tests/program/pane.h \
	tests/program/pty.c \
	tests/program/pty.h \
	tests/program/shell.c \
	tests/program/shell.h \
	tests/program/trial.c \
	tests/program/trial.h \
	tests/program/waiting.c \
	tests/ui/activities.c \
	tests/ui/editor.c \
	tests/ui/every_game.c \
	tests/ui/every_picture.c \
	tests/ui/every_tutor.c \
	tests/ui/export.c \
	tests/ui/feed.c \
	tests/ui/lecture.c \
	tests/ui/manual.c \
	tests/ui/monkey.c \
	tests/ui/saving.c \
	tests/ui/screen.c \
	tests/ui/screen.h \
	tests/views/addition.c \
	tests/views/ends.c \
	tests/views/ends_parity.c \
	tests/views/fibnim.c \
	tests/views/floyd.c \
	tests/views/guess.c \
	tests/views/guess_bits.c \
	tests/views/guess_cost.c \
	tests/views/guess_interval.c \
	tests/views/guess_limited.c \
	tests/views/insertion.c \
	tests/views/letters.c \
	tests/views/minimax.c \
	tests/views/pumps.c \
	tests/views/pursuit.c \
	tests/views/queens.c \
	tests/views/spanning.c \
	tests/views/tictactoe.c \
	tests/views/winlose.c

include $(srcdir)/tests/bench/bench.am

.PHONY: fuzz
fuzz:
	$(srcdir)/tests/fuzz/run

EXTRA_DIST = HACKING tests/fuzz bootstrap man/algostep.bash scenarios/embed tests/golden \
	tests/released ui/export/viewer.html
CLEANFILES = bundle_data.c viewer_data.c
