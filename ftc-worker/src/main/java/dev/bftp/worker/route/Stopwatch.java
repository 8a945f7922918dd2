package dev.bftp.worker.route;

import dev.bftp.model.request.Route;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;

/**
 * Times files of about one size on both routes, and names the quicker. For a tiny file only round trips count, and a
 * relay needs fewer, unless the worker is the farthest of the three or has the slowest line.
 */
final class Stopwatch {
    private static final int ENOUGH = 3;
    private static final int KEPT = 5;
    private static final int FILES_BETWEEN_TRIALS = 500;

    /** Below this, a file's time is spent on computing, of which a relay needs more. */
    private static final Duration LONG_LINK = Duration.ofMillis(20);

    private final Deque<Duration> direct = new ArrayDeque<>();
    private final Deque<Duration> relayed = new ArrayDeque<>();
    private long files;

    void add(Route route, Duration time) {
        Deque<Duration> times = route == Route.RELAY ? relayed : direct;
        times.addFirst(time);
        if (times.size() > KEPT) {
            times.removeLast();
        }
        if (++files % FILES_BETWEEN_TRIALS == 0) {
            (route == Route.RELAY ? direct : relayed).clear();
        }
    }

    boolean favoursRelay() {
        // A busy machine makes a short link look long, but never the reverse.
        if (direct.size() < ENOUGH || showsShortLink(Collections.min(direct))) {
            return false;
        }
        if (relayed.size() < ENOUGH) {
            return true;
        }
        Duration relay = median(relayed);
        return !showsShortLink(relay)
                && relay.multipliedBy(20).compareTo(median(direct).multipliedBy(19)) < 0;
    }

    private static boolean showsShortLink(Duration time) {
        return time.compareTo(LONG_LINK) < 0;
    }

    private static Duration median(Deque<Duration> times) {
        return times.stream().sorted().toList().get((times.size() - 1) / 2);
    }
}
