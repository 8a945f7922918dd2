package dev.bftp.worker.lane;

import dev.bftp.infra.broker.Signal;
import dev.bftp.infra.database.DatabaseUnavailableException;
import dev.bftp.infra.jobs.Claim;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.infra.lanes.LeaseLostException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works through batches of one link's rows, on logins that it keeps, until there is no more work or it must yield. */
final class Lane {
    private static final Logger LOG = LoggerFactory.getLogger(Lane.class);

    private static final int WARM_SECONDS = 3;

    private final LaneServices services;
    private final LaneId id;
    private final Lease lease;
    private final Brakes brakes;
    private final Semaphore nudges = new Semaphore(0);

    Lane(LaneServices services, LaneId id, Lease lease) {
        this.services = services;
        this.id = id;
        this.lease = lease;
        this.brakes = new Brakes(lease);
    }

    Lease lease() {
        return lease;
    }

    void run() {
        boolean crashed = true;
        try {
            work();
            crashed = false;
        } catch (LeaseLostException | DatabaseUnavailableException e) {
            crashed = false;
            LOG.warn("Lane {} stops, and its files go back to their jobs: {}", id.id(), e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("Lane {} failed, and its files go back to their jobs", id.id(), e);
        } finally {
            end(crashed);
        }
    }

    void hear(Signal signal) {
        switch (signal.kind()) {
            case JOB_STOPPED -> brakes.stopJob(signal.subject());
            case LINK_HAS_WORK -> {
                if (signal.subject().equals(Long.toString(id.linkId()))) {
                    nudges.release();
                }
            }
            case LANE_SHOULD_YIELD -> {
                if (signal.subject().equals(Long.toString(id.id()))) {
                    brakes.yieldAfterFile();
                    nudges.release();
                }
            }
            default -> {}
        }
    }

    void handOver() {
        brakes.stopLane();
        nudges.release();
    }

    void abortIfLeaseIsOver() {
        if (lease.isOver()) {
            brakes.abort();
        }
    }

    private void work() {
        try (var clerk = new Clerk(services, id);
                var batches = new Batches(services, id, brakes, clerk)) {
            int quietSeconds = 0;
            while (!brakes.isYielding() && quietSeconds < WARM_SECONDS) {
                lease.check();
                nudges.drainPermits();
                Claim claim = clerk.claim();
                if (!claim.jobs().isEmpty()) {
                    batches.run(claim);
                    quietSeconds = 0;
                } else if (claim.shouldYield() || !batches.holdsALogin()) {
                    break;
                } else if (!Waits.take(nudges, Duration.ofSeconds(1))) {
                    quietSeconds++;
                }
            }
            clerk.awaitSettled();
        }
    }

    /** Waits out a database outage, as a lease that merely ran out would count as this worker's death. */
    private void end(boolean crashed) {
        while (!services.threads.isShutdown()) {
            try {
                services.ends.end(id.id(), crashed);
                return;
            } catch (DatabaseUnavailableException outage) {
                Waits.take(nudges, Duration.ofMillis(200));
            }
        }
    }
}
