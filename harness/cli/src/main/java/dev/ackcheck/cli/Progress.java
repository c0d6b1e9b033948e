package dev.ackcheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Scanner;
import java.util.Timer;
import java.util.TimerTask;

/** Shows a run as it goes: on a terminal as one line that keeps changing, in a pipe as a plain line per step. */
final class Progress {
    private static final String CLEAR_LINE = "\r\u001b[K";
    // With wrapping off, a long line cannot spill into one that the next clear would miss.
    private static final String UNWRAPPED = "\u001b[?7l%s\u001b[?7h";

    private final PrintStream out;
    private final boolean live;
    private final Instant began = Instant.now();
    private final Timer ticker = new Timer("ackcheck-progress", true);
    private String step = "";
    private final Scanner keyboard = new Scanner(System.in, UTF_8);
    private boolean paused;
    private boolean over;

    Progress(PrintStream out, boolean live) {
        this.out = out;
        this.live = live;
        ticker.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        redraw();
                    }
                },
                0,
                250);
    }

    /** The launcher script knows; Java's own answer differs between its releases. */
    static boolean onTerminal() {
        return Boolean.getBoolean("ackcheck.terminal");
    }

    /** For a step that is taken outside a launch. */
    static void print(String step) {
        System.out.println("  " + ConsoleReport.plain(step));
    }

    synchronized void step(String text) {
        step = ConsoleReport.plain(text);
        if (live) {
            redraw();
        } else if (!over) {
            out.println("  " + step);
        }
    }

    /** Returns at the next line of input, or at its end. */
    void pause(String whatIsUp) {
        synchronized (this) {
            paused = true;
            out.print((live ? CLEAR_LINE : "") + "Paused before the fault, with everything up:\n"
                    + ConsoleReport.plain(whatIsUp).indent(2));
            out.println("Attach a debugger, then press Enter.");
        }
        keyboard.findWithinHorizon("\n", 0);
        synchronized (this) {
            paused = false;
        }
    }

    synchronized void result(Result result) {
        if (!over) {
            out.printf(
                    Locale.ROOT,
                    "%s%s  %.1f s%n",
                    live ? CLEAR_LINE : "",
                    ConsoleReport.headline(result),
                    result.seconds());
        }
    }

    synchronized void provisional(String text) {
        if (!over) {
            out.println((live ? CLEAR_LINE : "") + "provisional  " + ConsoleReport.plain(text));
        }
    }

    /** Returns false if it was over already. */
    synchronized boolean finish() {
        boolean first = !over;
        over = true;
        ticker.cancel();
        if (live && first) {
            out.print(CLEAR_LINE);
            out.flush();
        }
        return first;
    }

    /** Returns false if it was over already. */
    boolean interrupted(Path results) {
        boolean first = finish();
        if (first) {
            System.err.println(
                    "Interrupted. Everything that the run started is being stopped; the plays so far are reported in "
                            + results + ". Run again for the rest.");
        }
        return first;
    }

    private synchronized void redraw() {
        if (live && !over && !paused) {
            out.print(CLEAR_LINE
                    + UNWRAPPED.formatted(
                            "[" + Duration.between(began, Instant.now()).toSeconds() + " s] " + step));
            out.flush();
        }
    }
}
