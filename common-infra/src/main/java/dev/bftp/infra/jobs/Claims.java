package dev.bftp.infra.jobs;

import dev.bftp.infra.Infrastructure;
import dev.bftp.infra.database.Database;
import dev.bftp.infra.database.Statements;
import dev.bftp.infra.files.FileRow;
import dev.bftp.infra.files.FileRows;
import dev.bftp.infra.files.FileSet;
import dev.bftp.infra.files.RowKind;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.infra.lanes.Leases;
import dev.bftp.model.job.JobState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Hands a lane small batches of rows from any runnable job of its link. */
public final class Claims {
    private static final long MOST_BYTES = 4 << 20;
    private static final String CLAIMABLE =
            " FROM jobs FORCE INDEX (jobs_claimable) WHERE link_id = ? AND claimable = TRUE ORDER BY precedence, job_key LIMIT ?";

    private final Database database;
    private final JobChanges changes;

    public Claims(Infrastructure infra) {
        this.database = infra.database();
        this.changes = new JobChanges(infra);
    }

    /** Gives no jobs only if the link has nothing to claim, or the lane should yield. */
    public Claim claim(LaneId lane, int mostRows) {
        Optional<Claim> claim = Optional.empty();
        while (claim.isEmpty()) {
            claim = database.transaction(handle -> tryToClaim(handle, lane, mostRows));
        }
        return claim.get();
    }

    /** More files of a job of which the lane still holds some, if it would turn to that job next anyway. */
    public Optional<Claim> claimMore(LaneId lane, long jobKey, int mostRows) {
        return database.transaction(handle -> {
            Leases.Standing standing = Leases.fence(handle, lane);
            LockedJob job = changes.lock(handle, List.of(jobKey)).get(0);
            if (standing.shouldYield() || !isSendingFiles(job, lane) || isOutranked(handle, job)) {
                return Optional.empty();
            }
            ClaimedJob claimed = take(handle, job, lane, new Room(mostRows));
            if (claimed.rows.isEmpty()) {
                return Optional.empty();
            }
            changes.save(handle, List.of(job));
            return Optional.of(new Claim(List.of(claimed), standing));
        });
    }

    private Optional<Claim> tryToClaim(Handle handle, LaneId lane, int mostRows) {
        Leases.Standing standing = Leases.fenceToChange(handle, lane);
        List<Long> candidates = standing.shouldYield()
                ? List.of()
                : Statements.select(
                        handle,
                        "SELECT job_key" + CLAIMABLE,
                        row -> row.getLong(1),
                        lane.linkId(),
                        mostRows * standing.lanesOnLink());
        List<Long> share = candidates.subList(0, divideUp(candidates.size(), standing.lanesOnLink()));
        List<LockedJob> locked = changes.lock(handle, share).stream()
                .filter(job -> job.demand > 0 && Objects.equals(job.linkId, lane.linkId()))
                .sorted(Comparator.comparingInt(job -> job.precedence))
                .toList();
        if (locked.isEmpty() && !candidates.isEmpty()) {
            return Optional.empty();
        }
        List<ClaimedJob> claimed = new ArrayList<>();
        var room = new Room(mostRows);
        for (LockedJob job : locked) {
            if (room.isFull()) {
                break;
            }
            claimed.add(take(handle, job, lane, room));
        }
        changes.save(handle, locked.subList(0, claimed.size()));
        claimed.removeIf(job -> job.rows.isEmpty());
        if (claimed.isEmpty() != standing.idle()) {
            Leases.setIdle(handle, lane, claimed.isEmpty());
        }
        return Optional.of(new Claim(claimed, standing));
    }

    private static ClaimedJob take(Handle handle, LockedJob job, LaneId lane, Room room) {
        List<FileRow> rows =
                FileRows.pending(handle, job.key, job.stage, Math.min(room.rows, shareOf(handle, job, room.rows)))
                        .stream()
                        .takeWhile(room::admit)
                        .toList();
        if (!rows.isEmpty()) {
            FileRows.claim(handle, rows, lane.id(), job.attempts);
        }
        job.rowsAtHand = rows;
        return new ClaimedJob(job, rows);
    }

    private static boolean isSendingFiles(LockedJob job, LaneId lane) {
        return job.state == JobState.RUNNING
                && !job.halted
                && job.ending == null
                && job.stage == RowKind.FILE.stage()
                && Objects.equals(job.linkId, lane.linkId());
    }

    private static boolean isOutranked(Handle handle, LockedJob job) {
        return Statements.select(
                        handle,
                        "SELECT precedence, job_key" + CLAIMABLE,
                        row -> row.getInt(1) == job.precedence
                                ? row.getLong(2) < job.key
                                : row.getInt(1) < job.precedence,
                        job.linkId,
                        1)
                .contains(true);
    }

    /** Batches shrink towards a job's end, so that its lanes finish together. */
    private static int shareOf(Handle handle, LockedJob job, int mostRows) {
        long unfinished = job.tally.pending();
        if (job.stage < RowKind.FILE.stage() || unfinished == 1) {
            return 1;
        }
        if (unfinished == 0) {
            return 8;
        }
        int forAllLanes = mostRows * job.connections;
        return unfinished >= 2L * forAllLanes
                ? mostRows
                : divideUp(new FileSet(handle, job.key).countPending(job.stage, forAllLanes), job.connections);
    }

    private static int divideUp(int amount, int parts) {
        return (amount + parts - 1) / parts;
    }

    /** What still fits into a batch. */
    private static final class Room {
        private int rows;
        private long bytes;

        Room(int rows) {
            this.rows = rows;
        }

        boolean isFull() {
            return rows <= 0 || bytes >= MOST_BYTES;
        }

        boolean admit(FileRow row) {
            // A large file travels alone, so that no small one waits behind it for its name. So does a suspect in a
            // worker's death.
            boolean travelsAlone = row.size() >= MOST_BYTES || row.deaths > 1;
            if (isFull() || (travelsAlone && bytes > 0)) {
                rows = 0;
                return false;
            }
            rows = travelsAlone ? 0 : rows - 1;
            bytes += row.size() + 1;
            return true;
        }
    }
}
