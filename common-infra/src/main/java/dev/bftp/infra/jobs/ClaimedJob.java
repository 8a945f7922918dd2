package dev.bftp.infra.jobs;

import dev.bftp.infra.files.FileRow;
import dev.bftp.infra.files.RowKind;
import dev.bftp.infra.files.RowState;
import dev.bftp.infra.files.Tally;
import dev.bftp.model.failure.Failure;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of one job that a lane holds, and what the lane has to say about the job when it gives them back. */
public final class ClaimedJob {
    public final long key;
    public final String id;

    public final @Nullable String originKey;
    public final Instant becameDueAt;
    public final List<FileRow> rows;

    /** The job's counters when the rows were claimed. */
    public final Tally tally;

    /** How many rows the job has been given, at most. */
    public final long rowsSoFar;

    /** Whether the job is ending, so that its rows are only to be cleaned up and then set to {@code CANCELLED}. */
    public final boolean windingUp;

    /** Rows to add, by the row whose listing found them. */
    public final Map<FileRow, List<FileRow>> discovered = new LinkedHashMap<>();

    /** A failure of all the job's files. */
    public @Nullable Failure failure;

    /** The server whose return should wake the job. */
    public @Nullable Long downServerId;

    /** Whether a resume got further than the one before. */
    public boolean progressed;

    /** Whether delivered files are to be remembered for the job's origin. */
    public boolean remembersDeliveries;

    /** Whether the request has come to belong to another link. */
    public boolean needsNewLink;

    final Tally claimed;

    @Nullable
    Instant wakeAt;

    @Nullable
    Instant heldUntil;

    ClaimedJob(LockedJob job, List<FileRow> rows) {
        this.key = job.key;
        this.id = job.id;

        this.originKey = job.originKey;
        this.becameDueAt = Objects.requireNonNullElse(job.becameDueAt, job.now);
        this.rows = rows;
        this.tally = job.tally;
        this.rowsSoFar =
                job.tally.total() == 0 && rows.stream().anyMatch(row -> row.kind == RowKind.ROOT) ? 1 : job.nextSeq;
        this.windingUp = job.ending != null;
        this.claimed = rowsTally();
    }

    public void postpone(FileRow row, Instant until) {
        row.state = RowState.POSTPONED;
        wakeAt = wakeAt == null || until.isBefore(wakeAt) ? until : wakeAt;
    }

    /** Makes the whole job wait, at no cost in attempts. */
    public void holdUntil(Instant time) {
        heldUntil = time;
    }

    Tally rowsTally() {
        return rows.stream().map(Tally::of).reduce(Tally.ZERO, Tally::plus);
    }

    public boolean sawTrouble() {
        return failure != null
                || rows.stream().anyMatch(row -> row.state == RowState.FAILED || row.state == RowState.DEFERRED);
    }
}
