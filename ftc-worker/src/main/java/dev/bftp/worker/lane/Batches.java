package dev.bftp.worker.lane;

import dev.bftp.infra.database.DatabaseUnavailableException;
import dev.bftp.infra.files.RowState;
import dev.bftp.infra.jobs.Claim;
import dev.bftp.infra.jobs.ClaimedJob;
import dev.bftp.infra.jobs.JobRequests;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.infra.lanes.Link;
import dev.bftp.infra.lanes.LoginGate;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Failure;
import dev.bftp.model.failure.Side;
import dev.bftp.model.request.JobRequest;
import dev.bftp.worker.WorkerSettings;
import dev.bftp.worker.batch.Item;
import dev.bftp.worker.batch.LoginFailedException;
import dev.bftp.worker.batch.Workbench;
import dev.bftp.worker.transfer.WindUp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs one lane's batches: gives each row to the code for its kind, and settles what came of them. */
final class Batches implements AutoCloseable {
    private final LaneServices services;
    private final Link link;
    private final Brakes brakes;
    private final Logins logins;
    private final Clerk clerk;
    private final BatchWork work;
    private Map<String, JobRequests.Owned> lastRequests = Map.of();

    Batches(LaneServices services, LaneId lane, Brakes brakes, Clerk clerk) {
        this.services = services;
        this.link = services.links.load(lane.linkId());
        this.brakes = brakes;
        this.logins = new Logins(services, lane, link, brakes);
        this.clerk = clerk;
        this.work = new BatchWork(
                services.opener.patience(), services.infra.settings().get(WorkerSettings.MAX_FILES));
    }

    /** A login under way counts too: if its lane ended, the next would try the same password meanwhile. */
    boolean holdsALogin() {
        return logins.isOpen(Side.SOURCE) || logins.isOpen(Side.DESTINATION) || logins.isDialling();
    }

    void run(Claim claim) {
        var bench = new Workbench(logins, clerk.ledger(), new BatchPace(brakes, clerk, claim));
        brakes.begin(
                claim.jobs().stream()
                        .filter(job -> !job.windingUp)
                        .map(job -> job.id)
                        .collect(Collectors.toSet()),
                logins::abort);
        List<Item> items = items(claim);
        boolean goesStraightOn = false;
        try {
            work.run(bench, items);
            goesStraightOn = clerk.hasBatchAhead()
                    && !brakes.isStopping()
                    && claim.jobs().stream().noneMatch(ClaimedJob::sawTrouble);
        } catch (LoginFailedException e) {
            blameLogin(e.failure(), bench.active(items));
        } catch (AbortedException stopped) {
            logins.abort();
        } catch (RuntimeException e) {
            logins.abort();
            throw e;
        } finally {
            brakes.finish();
        }
        if (goesStraightOn) {
            clerk.settleMeanwhile(claim, logins.drainDialogue());
            return;
        }
        clerk.settle(claim, logins.drainDialogue());
        if (items.stream().anyMatch(item -> item.row().state == RowState.DEFERRED)) {
            // The trouble may lie in the login itself, so the next attempt gets a new one.
            logins.close();
        }
    }

    private List<Item> items(Claim claim) {
        Instant dueAt = claim.jobs().stream()
                .map(job -> job.becameDueAt)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Map<String, JobRequests.Owned> requests = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (ClaimedJob job : claim.jobs()) {
            // A start, which may bring a changed request, gives the job a new due time.
            String version = job.id + job.becameDueAt;
            Optional.ofNullable(lastRequests.get(version)).or(() -> load(job)).ifPresent(owned -> {
                requests.put(version, owned);
                logins.use(owned, dueAt);
                job.remembersDeliveries = owned.request().selection().onlyNew();
                Instant opensAt = opensAt(owned.request(), claim.now());
                if (opensAt.isAfter(claim.now()) && !job.windingUp) {
                    job.holdUntil(opensAt);
                } else {
                    job.rows.forEach(row -> items.add(new Item(job, owned.request(), row)));
                }
            });
        }
        lastRequests = requests;
        return items;
    }

    private Optional<JobRequests.Owned> load(ClaimedJob job) {
        Optional<JobRequests.Owned> fitting;
        try {
            fitting = Optional.of(services.requests.request(job.key)).filter(owned -> services.links.fits(link, owned));
        } catch (DatabaseUnavailableException outage) {
            throw outage;
        } catch (RuntimeException unreadable) {
            // The job's next start meets the same trouble, such as a saved server that is gone, and reports it.
            fitting = Optional.empty();
        }
        job.needsNewLink = fitting.isEmpty();
        return fitting;
    }

    private static Instant opensAt(JobRequest request, Instant now) {
        return request.ends().stream()
                .map(end -> end.policy().hours())
                .filter(Objects::nonNull)
                .map(hours -> hours.nextOpen(now))
                .max(Comparator.naturalOrder())
                .orElse(now);
    }

    private void blameLogin(Failure failure, List<Item> unfinished) {
        Side side = Objects.requireNonNullElse(failure.side(), Side.SOURCE);
        logins.note(side, failure.message());
        if (failure.code() == ErrorCode.TOO_MANY_CONNECTIONS
                && logins.gate(side).lowerLimit()) {
            brakes.yieldAfterFile();
            return;
        }
        // A saved server's password may have been changed since the request was read.
        lastRequests = Map.of();
        if (!failure.temporary()) {
            unfinished.stream().map(Item::job).distinct().forEach(this::load);
        }
        for (Item item : unfinished) {
            if (item.job().needsNewLink) {
                continue;
            }
            if (item.job().windingUp) {
                WindUp.giveUp(item);
            }
            item.job().failure = failure;
            item.job().downServerId = LoginGate.isOutage(failure) ? logins.serverId(side) : null;
        }
    }

    @Override
    public void close() {
        logins.close();
    }
}
