package dev.bftp.worker.route;

import dev.bftp.infra.files.Progress;
import dev.bftp.infra.files.Reading;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.request.Route;
import dev.bftp.worker.batch.Item;
import dev.bftp.worker.site.Habits;
import dev.bftp.worker.site.TryAnotherWay;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Relays tiny files although they could go direct, for as long as that is seen to be quicker. Files in a run and jobs of
 * one file are timed apart: in a run transfers overlap, and a lone file's connection is made while it is looked at.
 */
public final class ShortCut {
    private static final String FAILS = "noRelayByChoice";

    /** What TCP delivers in its first flight, and in its first two. */
    private static final List<Integer> SIZE_CLASSES = List.of(14_000, 42_000);

    /** A change of route costs as much as so many files gain. */
    private static final int SHORTEST_RUN = 4;

    private final Map<Integer, Stopwatch> inRuns = new HashMap<>();
    private final Map<Integer, Stopwatch> alone = new HashMap<>();
    private @Nullable Lap last;
    private Instant batchBegunAt = Instant.EPOCH;

    private record Lap(int sizeClass, Route route, Instant endedAt) {}

    /** Files that are sent in this order make the longest runs. */
    public static int sizeClass(Item item) {
        Reading reading = item.row().reading;
        Long size = reading == null ? null : reading.size();
        int sizeClass = 0;
        while (sizeClass < SIZE_CLASSES.size() && (size == null || size > SIZE_CLASSES.get(sizeClass))) {
            sizeClass++;
        }
        return sizeClass;
    }

    /** The pause between two batches is no file's time. */
    public void beginBatch(Instant now) {
        last = null;
        batchBegunAt = now;
    }

    /** Whether to relay this file, which is one of the batch that is being sent. */
    public boolean isQuicker(Item item, List<? extends Item> batch, Habits habits) {
        int sizeClass = sizeClass(item);
        boolean lone = isLone(item, batch);
        return sizeClass < SIZE_CLASSES.size()
                && stopwatch(lone ? alone : inRuns, sizeClass).favoursRelay()
                && item.request().delivery().route() == Route.AUTO
                && item.request().everyEnd(end -> end.policy().bytesPerSecond() == null)
                && !habits.has(FAILS)
                && (lone || holdsARun(batch, sizeClass));
    }

    public void arrived(Item item, Route route, Instant now) {
        var lap = new Lap(sizeClass(item), route, now);
        if (last != null && last.sizeClass == lap.sizeClass && last.route == route) {
            stopwatch(inRuns, lap.sizeClass).add(route, Duration.between(last.endedAt, now));
        }
        last = lap;
    }

    /** Both servers have given their last word on the file. */
    public void confirmed(Item item, List<? extends Item> batch, Route route, Instant now) {
        if (isLone(item, batch)) {
            stopwatch(alone, sizeClass(item)).add(route, Duration.between(batchBegunAt, now));
        }
    }

    /** A firewall may let the servers reach each other and keep the worker out, which must cost no attempt. */
    static TryAnotherWay giveUp(FailureException cause, Habits habits) {
        habits.learn(FAILS);
        return new TryAnotherWay(cause.failure());
    }

    /** Only a staged file, as a relay that fails must leave no mark under the final name. */
    private static boolean isLone(Item item, List<? extends Item> batch) {
        return batch.size() == 1
                && item.job().tally.total() <= 1
                && item.row().progress.step() == Progress.Step.SENDING;
    }

    private static boolean holdsARun(List<? extends Item> batch, int sizeClass) {
        return batch.stream()
                        .filter(item -> sizeClass(item) == sizeClass)
                        .limit(SHORTEST_RUN)
                        .count()
                == SHORTEST_RUN;
    }

    private static Stopwatch stopwatch(Map<Integer, Stopwatch> bySize, int sizeClass) {
        return bySize.computeIfAbsent(sizeClass, any -> new Stopwatch());
    }
}
