package dev.bftp.infra.files;

import dev.bftp.infra.database.Columns;
import dev.bftp.infra.database.Statements;
import dev.bftp.model.job.Evidence;
import dev.bftp.model.path.RemotePaths;
import dev.bftp.model.request.Route;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Stores and loads single rows. Whoever writes holds the job's lock or the rows' lane. */
public final class FileRows {
    public static final String VISIBLE = "(kind = 'FILE' OR (kind <> 'REVIEW' AND state IN ('FAILED', 'SKIPPED')))";

    private static final List<String> CHANGING = List.of(
            "kind",
            "stage",
            "state",
            "lane_id",
            "destination",
            "size",
            "modified",
            "read_at",
            "changes",
            "step",
            "temporary",
            "aside",
            "start_offset",
            "published",
            "leftovers",
            "route",
            "evidence",
            "checksum",
            "reply",
            "note",
            "error",
            "delivered_at");
    private static final String INSERT = "INSERT INTO job_files (" + String.join(", ", CHANGING)
            + ", job_key, seq, listed_by, ancestry, source, target_hash) VALUES ("
            + Statements.marks(CHANGING.size() + 6) + ")";
    /** Without the hint, a fifth of the time goes to weighing the other indexes. */
    private static final String UPDATE = "UPDATE job_files FORCE INDEX (PRIMARY) SET " + String.join(" = ?, ", CHANGING)
            + " = ?, bytes_sent = 0 WHERE job_key = ? AND seq = ?";

    private FileRows() {}

    public static void insert(Handle handle, Collection<FileRow> rows, int listedBy) {
        Statements.batch(
                handle,
                INSERT,
                rows,
                row -> values(
                        row,
                        null,
                        row.jobKey,
                        row.seq,
                        listedBy,
                        row.ancestry,
                        Columns.bytes(row.source),
                        row.kind == RowKind.FILE && row.destination != null ? targetHash(row.destination) : null));
    }

    /** A row that is still running stays with the lane. */
    public static void update(Handle handle, Collection<FileRow> rows, long laneId) {
        Statements.batch(
                handle,
                UPDATE,
                rows,
                row -> values(row, row.state == RowState.RUNNING ? laneId : null, row.jobKey, row.seq));
    }

    public static void delete(Handle handle, Collection<FileRow> rows) {
        Statements.batch(
                handle,
                "DELETE FROM job_files WHERE job_key = ? AND seq = ?",
                rows,
                row -> Statements.values(row.jobKey, row.seq));
    }

    public static List<FileRow> pending(Handle handle, long jobKey, int stage, int most) {
        return Statements.select(handle, """
                SELECT * FROM job_files FORCE INDEX (job_files_work)
                WHERE job_key = ? AND state = 'PENDING' AND stage = ? ORDER BY seq LIMIT ?""", FileRows::read, jobKey, stage, most);
    }

    /** Takes pending rows of one job and stage that follow one another. */
    public static void claim(Handle handle, List<FileRow> rows, long laneId, int attempt) {
        FileRow first = rows.get(0);
        Statements.update(
                handle,
                """
                UPDATE job_files FORCE INDEX (job_files_work)
                SET state = 'RUNNING', lane_id = ?, attempts = attempts + (last_attempt <> ?), last_attempt = ?
                WHERE job_key = ? AND state = 'PENDING' AND stage = ? AND seq BETWEEN ? AND ?""",
                laneId,
                attempt,
                attempt,
                first.jobKey,
                first.stage,
                first.seq,
                rows.get(rows.size() - 1).seq);
        rows.forEach(row -> row.state = RowState.RUNNING);
    }

    /** The job's other files whose destination is this one's, if letter case is ignored. */
    public static List<FileRow> twins(Handle handle, FileRow row) {
        return Statements.select(
                handle,
                "SELECT * FROM job_files FORCE INDEX (job_files_target) WHERE job_key = ? AND target_hash = ? AND seq <> ? LIMIT 100",
                FileRows::read,
                row.jobKey,
                targetHash(Objects.requireNonNull(row.destination)),
                row.seq);
    }

    /** Two files of a job with exactly the same destination, or none. */
    public static List<FileRow> collision(Handle handle, long jobKey) {
        return Statements.select(handle, """
                SELECT f.* FROM (
                    SELECT a.target_hash, a.destination FROM job_files a JOIN job_files b FORCE INDEX (job_files_target)
                    ON b.job_key = a.job_key AND b.target_hash = a.target_hash AND b.seq > a.seq AND b.destination = a.destination
                    WHERE a.job_key = ? AND a.state <> 'SKIPPED' AND b.state <> 'SKIPPED' LIMIT 1) twice
                JOIN job_files f ON f.job_key = ? AND f.target_hash = twice.target_hash AND f.destination = twice.destination
                WHERE f.state <> 'SKIPPED' LIMIT 2""", FileRows::read, jobKey, jobKey);
    }

    private static long targetHash(String destination) {
        return ByteBuffer.wrap(Columns.hash(RemotePaths.fold(destination))).getLong();
    }

    private static List<@Nullable Object> values(FileRow row, @Nullable Long laneId, @Nullable Object... more) {
        Reading reading = row.reading;
        Progress progress = row.progress;
        Receipt receipt = row.receipt;
        List<@Nullable Object> values = new ArrayList<>(Statements.values(
                row.kind,
                row.stage,
                row.state,
                laneId,
                Columns.bytes(row.destination),
                reading == null ? null : reading.size(),
                reading == null ? null : reading.modified(),
                reading == null ? null : reading.at(),
                row.changes,
                progress.step(),
                Columns.bytes(progress.temporary()),
                Columns.bytes(progress.aside()),
                progress.offset(),
                Columns.bytes(progress.published()),
                row.leftovers.isEmpty() ? null : Columns.bytes(String.join("\n", row.leftovers)),
                receipt.route(),
                receipt.evidence().stream().map(Evidence::name).collect(Collectors.joining(",")),
                receipt.checksum(),
                receipt.reply(),
                receipt.note(),
                Columns.json(row.error),
                receipt.deliveredAt()));
        values.addAll(Arrays.asList(more));
        return values;
    }

    public static FileRow read(ResultSet stored) throws SQLException {
        var row = new FileRow(
                RowKind.valueOf(stored.getString("kind")),
                Objects.requireNonNull(Columns.path(stored, "source")),
                Columns.path(stored, "destination"));
        row.jobKey = stored.getLong("job_key");
        row.seq = stored.getInt("seq");
        row.stage = stored.getInt("stage");
        row.state = RowState.valueOf(stored.getString("state"));
        row.ancestry = stored.getString("ancestry");
        Instant readAt = Columns.optionalInstant(stored, "read_at");
        row.reading = readAt == null
                ? null
                : new Reading(
                        Columns.optionalLong(stored, "size"), Columns.optionalInstant(stored, "modified"), readAt);
        row.changes = stored.getInt("changes");
        row.progress = new Progress(
                Progress.Step.valueOf(stored.getString("step")),
                Columns.path(stored, "temporary"),
                Columns.path(stored, "aside"),
                stored.getLong("start_offset"),
                Columns.path(stored, "published"));
        String evidence = stored.getString("evidence");
        row.receipt = new Receipt(
                Columns.optionalEnum(stored, "route", Route.class),
                evidence.isEmpty()
                        ? Set.of()
                        : Arrays.stream(evidence.split(",", -1))
                                .map(Evidence::valueOf)
                                .collect(Collectors.toSet()),
                stored.getString("checksum"),
                stored.getString("reply"),
                stored.getString("note"),
                Columns.optionalInstant(stored, "delivered_at"));
        row.error = Columns.failure(stored, "error");
        String leftovers = Columns.path(stored, "leftovers");
        row.leftovers = leftovers == null ? List.of() : List.of(leftovers.split("\n", -1));
        row.attempts = stored.getInt("attempts");
        row.deaths = stored.getInt("deaths");
        return row;
    }
}
