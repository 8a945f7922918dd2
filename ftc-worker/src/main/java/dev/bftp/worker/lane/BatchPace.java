package dev.bftp.worker.lane;

import dev.bftp.infra.jobs.Claim;
import dev.bftp.worker.batch.Pace;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** One batch's view of the database's clock and of the lane's brakes. */
final class BatchPace implements Pace {
    private final Brakes brakes;
    private final Clerk clerk;
    private final Claim claim;

    BatchPace(Brakes brakes, Clerk clerk, Claim claim) {
        this.clerk = clerk;
        this.brakes = brakes;
        this.claim = claim;
    }

    @Override
    public Instant now() {
        return claim.now().plusMillis(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - claim.madeAt()));
    }

    @Override
    public void check() {
        brakes.check();
        clerk.check();
    }

    @Override
    public boolean isStopping() {
        return brakes.isStopping();
    }

    @Override
    public void sleep(Duration time) {
        brakes.sleep(time);
    }

    @Override
    public void allIsSent() {
        clerk.claimAhead(claim);
    }

    @Override
    public int lanesOnLink() {
        return claim.lanesOnLink();
    }
}
