package grader;

import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Notes how one method recurses. src/programs/recursion.rs explains the figures. */
public final class Calls {
    private static final int PLAIN_DEPTHS = 256;
    private static final Map<Integer, Calls> METHODS = new ConcurrentHashMap<>();

    private long active;
    private long depth;
    private long branches;
    private long roots;
    private boolean hasJustReturned;

    private Calls() {}

    /** WatchCalls puts this at the start of each method, and gives each a number. */
    public static void begin(int number) {
        Calls method = METHODS.computeIfAbsent(number, unused -> new Calls());
        boolean isNews = false;
        if (method.active == 0) {
            isNews = Long.bitCount(++method.roots) == 1;
        } else if (method.hasJustReturned) {
            isNews = Long.bitCount(++method.branches) == 1;
        }
        method.hasJustReturned = false;
        if (++method.active > method.depth) {
            method.depth = method.active;
            isNews |= method.depth <= PLAIN_DEPTHS || method.depth % PLAIN_DEPTHS == 0;
        }
        if (isNews && method.depth > 1) {
            try (FileWriter notes = new FileWriter(System.getenv("TOUR_CALLS"), true)) {
                notes.write(number + " " + method.depth + " " + method.branches + " " + method.roots + "\n");
            } catch (IOException cause) {
                throw new UncheckedIOException(cause);
            }
        }
    }

    /** WatchCalls has this run however the method ends. */
    public static void end(int number) {
        Calls method = METHODS.get(number);
        method.active--;
        method.hasJustReturned = true;
    }
}
