package dev.bftp.infra.jobs;

import dev.bftp.infra.lanes.Leases;
import java.time.Instant;
import java.util.List;

/**
 * A lane's next batch.
 *
 * @param now on the database's clock
 * @param lanesOnLink this one included
 * @param madeAt on this process's {@code nanoTime}
 */
public record Claim(List<ClaimedJob> jobs, boolean shouldYield, Instant now, int lanesOnLink, long madeAt) {
    Claim(List<ClaimedJob> jobs, Leases.Standing standing) {
        this(jobs, standing.shouldYield(), standing.now(), standing.lanesOnLink(), System.nanoTime());
    }
}
