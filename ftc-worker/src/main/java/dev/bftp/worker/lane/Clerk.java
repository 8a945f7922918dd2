package dev.bftp.worker.lane;

import dev.bftp.infra.jobs.Claim;
import dev.bftp.infra.jobs.ClaimedJob;
import dev.bftp.infra.jobs.Ledger;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.model.job.TranscriptLine;
import dev.bftp.worker.site.Pending;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Claims a lane's batches and settles them. While one job's files follow without trouble, it does both in the
 * background, so that the logins do not wait for the database.
 */
final class Clerk implements AutoCloseable {
    private final LaneServices services;
    private final LaneId lane;
    private final Ledger ledger;
    private final BatchRecord record;
    private final BatchSize size = new BatchSize();
    private CompletableFuture<?> settling = CompletableFuture.completedFuture(true);
    private @Nullable CompletableFuture<Optional<Claim>> ahead;

    Clerk(LaneServices services, LaneId lane) {
        this.services = services;
        this.lane = lane;
        this.ledger = services.ledgers.apply(lane);
        this.record = new BatchRecord(services.infra.meters());
    }

    Ledger ledger() {
        return ledger;
    }

    Claim claim() {
        Claim claim = takeAhead().orElseGet(() -> services.claims.claim(lane, size.rows()));
        size.begin(claim.jobs().stream().mapToInt(job -> job.rows.size()).sum());
        return claim;
    }

    /** Fetches the batch that is to follow this one, which is all but done. */
    void claimAhead(Claim current) {
        if (current.jobs().size() == 1 && ahead == null) {
            size.end();
            long jobKey = current.jobs().get(0).key;
            int rows = size.rows();
            ahead = settling.thenApplyAsync(done -> services.claims.claimMore(lane, jobKey, rows), services.threads);
        }
    }

    /** Waits for what is being claimed ahead. */
    boolean hasBatchAhead() {
        return ahead != null && Pending.resultOf(ahead).isPresent();
    }

    /** Lets the lane go straight on to the batch ahead. */
    void settleMeanwhile(Claim batch, List<TranscriptLine> dialogue) {
        settling = CompletableFuture.runAsync(() -> store(batch.jobs(), dialogue), services.threads);
    }

    /** Gives the batch ahead back too, if there is one. */
    void settle(Claim batch, List<TranscriptLine> dialogue) {
        size.end();
        awaitSettled();
        store(batch.jobs(), dialogue);
        takeAhead().ifPresent(untouched -> ledger.settle(untouched.jobs(), List.of()));
    }

    void awaitSettled() {
        Pending.resultOf(settling);
    }

    /** Throws if the last batch could not be settled, as its rows come free only when the lane ends. */
    void check() {
        if (settling.isCompletedExceptionally()) {
            awaitSettled();
        }
    }

    /** Only waits: a failure may be the one that is already ending the lane. A batch ahead goes back at that end. */
    @Override
    public void close() {
        settling.handle((done, failure) -> true).join();
    }

    private void store(List<ClaimedJob> jobs, List<TranscriptLine> dialogue) {
        ledger.settle(jobs, dialogue);
        record.add(jobs);
    }

    private Optional<Claim> takeAhead() {
        Optional<Claim> claim = ahead == null ? Optional.empty() : Pending.resultOf(ahead);
        ahead = null;
        return claim;
    }
}
