package dev.bftp.worker.lane;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** A batch's commits cost the same whatever its size, so on a fast link it grows until it takes a second or two. */
final class BatchSize {
    private static final int FEWEST = 32;
    private static final int MOST = 256;

    private int rows = FEWEST;
    private int claimed;
    private long begunAt;

    int rows() {
        return rows;
    }

    void begin(int claimedRows) {
        claimed = claimedRows;
        begunAt = System.nanoTime();
    }

    void end() {
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - begunAt);
        long inASecond = Math.min(MOST, claimed * 1000L / Math.max(1, millis));
        // Lanes that stayed in step would all wait for the job's row at the same moment.
        rows = (int) Math.max(FEWEST, inASecond * ThreadLocalRandom.current().nextDouble(1, 2));
    }
}
