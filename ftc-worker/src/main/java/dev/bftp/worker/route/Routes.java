package dev.bftp.worker.route;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Side;
import dev.bftp.model.request.JobRequest;
import dev.bftp.model.request.Route;
import dev.bftp.worker.batch.Item;
import dev.bftp.worker.batch.Sites;
import dev.bftp.worker.site.Carrier;
import dev.bftp.worker.site.Habits;
import dev.bftp.worker.site.TryAnotherWay;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the way for each of a lane's files, and moves on to the next way when one turns out not to work. */
public final class Routes {
    private static final List<Side> PASSIVE_SIDES = List.of(Side.DESTINATION, Side.SOURCE);
    private static final String DIRECT_WORKS = "direct";

    private final Set<Side> failedHere = EnumSet.noneOf(Side.class);
    private boolean hadHiccup;

    /**
     * One of the ways that a file can take.
     *
     * @param passive the side that listens on a direct route; the relay has none
     * @param isShortCut whether it is a relay that is taken only for its speed
     */
    public record Way(@Nullable Side passive, boolean isShortCut) {
        public static final Way SHORT_CUT = new Way(null, true);

        Way(@Nullable Side passive) {
            this(passive, false);
        }

        public boolean isRelay() {
            return passive == null;
        }

        public Carrier carrier(Sites sites) {
            return passive == null
                    ? new Relay(sites.get(Side.SOURCE), sites.get(Side.DESTINATION))
                    : sites.direct(passive);
        }
    }

    /** It may not experiment where a way that fails would leave a mark under the file's final name. */
    public Way choose(JobRequest request, Habits habits, boolean mayExperiment) {
        Route wanted = request.delivery().route();
        if (wanted == Route.RELAY || !request.everyEnd(end -> end.access().allowsDirectRoute())) {
            return new Way(null);
        }
        Optional<Side> untried = untried(habits);
        if (wanted == Route.AUTO) {
            return new Way(mayExperiment || habits.has(DIRECT_WORKS) ? untried.orElse(null) : null);
        }
        // A job that insists on the direct route gets a try of its own, whatever others have found.
        return new Way(untried.orElse(failedHere.contains(Side.DESTINATION) ? Side.SOURCE : Side.DESTINATION));
    }

    /** Whether giving this way up costs nothing but the time spent on it. */
    public static boolean isOnTrial(Way way, JobRequest request, Habits habits) {
        return !way.isRelay() && request.delivery().route() == Route.AUTO && !habits.has(DIRECT_WORKS);
    }

    public void worked(Way way, Habits habits) {
        if (!way.isRelay()) {
            habits.learn(DIRECT_WORKS);
            hadHiccup = false;
        }
    }

    /** What to throw for a failure on a way. */
    public FailureException after(FailureException e, Way way, Item item, Habits habits) {
        Side passive = way.passive();
        boolean silent = e.is(ErrorCode.NO_DATA_CONNECTION);
        if (way.isShortCut()
                && !(e instanceof TryAnotherWay)
                && (e.failure().temporary() || e.is(ErrorCode.ROUTE_REFUSED))) {
            return ShortCut.giveUp(e, habits);
        }
        if (passive == null || e instanceof TryAnotherWay || !(silent || e.is(ErrorCode.ROUTE_REFUSED))) {
            return e;
        }
        // One hiccup on a way that has worked is no reason to leave it for a day.
        if (habits.has(DIRECT_WORKS) && !hadHiccup) {
            hadHiccup = true;
            return new TryAnotherWay(e.failure());
        }
        habits.learn(failed(passive));
        failedHere.add(passive);
        if (item.request().delivery().route() == Route.AUTO || failedHere.size() < PASSIVE_SIDES.size()) {
            return new TryAnotherWay(e.failure());
        }
        failedHere.clear();
        item.job().failure = e.failure();
        return e;
    }

    private static Optional<Side> untried(Habits habits) {
        for (Side passive : PASSIVE_SIDES) {
            if (!habits.has(failed(passive))) {
                return Optional.of(passive);
            }
        }
        return Optional.empty();
    }

    private static String failed(Side passive) {
        return "noDirectWithPassive." + passive.word();
    }
}
