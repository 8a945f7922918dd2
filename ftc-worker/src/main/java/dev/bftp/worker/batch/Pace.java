package dev.bftp.worker.batch;

import java.time.Duration;
import java.time.Instant;

/** Time and stops, as a batch meets them. */
public interface Pace {
    /** On the database's clock. */
    Instant now();

    /** Throws if the batch has been aborted, or the lane cannot go on. */
    void check();

    /** Whether the batch should start no further file. */
    boolean isStopping();

    void sleep(Duration time);

    int lanesOnLink();

    /** Tells the lane that a run of files has only its last replies to come. */
    void allIsSent();
}
