package dev.bftp.infra.lanes;

import dev.bftp.infra.Infrastructure;
import dev.bftp.infra.database.Columns;
import dev.bftp.infra.database.Database;
import dev.bftp.infra.database.Statements;
import dev.bftp.model.job.RandomIds;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** One worker's hold on its lanes. */
public final class Leases {
    public static final Duration LENGTH = Duration.ofSeconds(15);

    private final Database database;
    private final String worker = RandomIds.next();

    public Leases(Infrastructure infra) {
        this.database = infra.database();
    }

    /** A lane's row, and the time on the database's clock. */
    public record Standing(boolean shouldYield, boolean idle, int lanesOnLink, Instant now) {}

    /** False if the lane has expired, or another worker has it. */
    public boolean take(long laneId) {
        return database.read(handle -> Statements.update(
                        handle,
                        "UPDATE lanes SET worker = ?, lease_until = NOW(3) + INTERVAL ? SECOND WHERE lane_id = ? AND worker IS NULL",
                        worker,
                        LENGTH.toSeconds(),
                        laneId))
                == 1;
    }

    /** Gives those of the lanes that are still this worker's. */
    public List<Long> renew(Collection<Long> laneIds) {
        return database.read(handle -> {
            Statements.update(
                    handle, "INSERT INTO workers VALUES (?, NOW(3)) ON DUPLICATE KEY UPDATE seen_at = NOW(3)", worker);
            return laneIds.stream()
                    .filter(laneId -> Statements.update(
                                    handle,
                                    "UPDATE lanes SET lease_until = NOW(3) + INTERVAL ? SECOND WHERE lane_id = ?",
                                    LENGTH.toSeconds(),
                                    laneId)
                            == 1)
                    .toList();
        });
    }

    /** The ids of the jobs that were paused or ended while this worker holds rows of theirs. */
    public List<String> stoppedJobs() {
        return database.read(handle -> Statements.select(handle, """
                SELECT DISTINCT j.id FROM lanes l STRAIGHT_JOIN job_files f ON f.lane_id = l.lane_id STRAIGHT_JOIN jobs j ON j.job_key = f.job_key
                WHERE l.worker = ? AND (j.state = 'PAUSED' OR j.ending IS NOT NULL)""", row -> row.getString(1), worker));
    }

    /** Keeps the lane from being ended until the transaction is over; throws if it has been. */
    public static Standing fence(Handle handle, LaneId lane) {
        return standing(handle, lane, "LOCK IN SHARE MODE");
    }

    /** The same, for a transaction that may write the lane's own row. */
    public static Standing fenceToChange(Handle handle, LaneId lane) {
        return standing(handle, lane, "FOR UPDATE");
    }

    private static Standing standing(Handle handle, LaneId lane, String lock) {
        return Statements.select(
                        handle,
                        """
                        SELECT yield_asked_at IS NOT NULL, idle, (SELECT COUNT(*) FROM lanes WHERE link_id = ?), NOW(3) AS now
                        FROM lanes WHERE lane_id = ?\s""" + lock,
                        row -> new Standing(
                                row.getBoolean(1), row.getBoolean(2), row.getInt(3), Columns.instant(row, "now")),
                        lane.linkId(),
                        lane.id())
                .stream()
                .findFirst()
                .orElseThrow(() -> new LeaseLostException(lane.id()));
    }

    public static void setIdle(Handle handle, LaneId lane, boolean idle) {
        Statements.update(handle, "UPDATE lanes SET idle = ? WHERE lane_id = ?", idle, lane.id());
    }
}
