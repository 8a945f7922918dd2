package dev.bftp.worker.transfer;

import dev.bftp.infra.files.NameLocks;
import dev.bftp.infra.files.Progress;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Phase;
import dev.bftp.model.failure.Side;
import dev.bftp.model.job.Evidence;
import dev.bftp.model.job.RandomIds;
import dev.bftp.model.path.RemotePaths;
import dev.bftp.model.request.End;
import dev.bftp.model.request.IfExists;
import dev.bftp.model.request.Operation;
import dev.bftp.model.request.Staging;
import dev.bftp.worker.batch.Item;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Stat;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file on its way, with what this batch has found out about it. */
final class Parcel extends Item {
    /** Below this size, sending a file again costs less than looking first or resuming. */
    static final long SMALL = 1 << 20;

    /** In place of an offset: there was no file of the target's name, or the temporary file must not be resumed. */
    static final long NO_FILE = -1;

    /** In place of an offset: the server would not tell the target's length. */
    static final long UNKNOWN_LENGTH = -2;

    /** Whether it was delivered before this batch, so that only its source remains to be removed. */
    final boolean deliveredEarlier;

    NameLocks.Grant grant = NameLocks.Grant.NEW;

    /** What has the target's name, as far as anybody has looked. */
    Stat occupant = Stat.MISSING;

    /** Where in the source the transfer starts. */
    long offset;

    /** Whether that is beyond where the last try started. */
    boolean resumesFurtherOn;

    /** Whether the recorded temporary name was made in this batch and has not been used. */
    boolean temporaryIsUnused;

    @Nullable
    Observations observations;

    Pending<Boolean> timeSetInPlace = () -> false;

    Parcel(Item item) {
        super(item.job(), item.request(), item.row());
        deliveredEarlier = item.row().progress.step() == Progress.Step.DELIVERED;
    }

    Progress.Step step() {
        return row().progress.step();
    }

    String source() {
        return row().source;
    }

    /** The name that the file is to have. */
    String target() {
        String published = row().progress.published();
        return published == null ? Objects.requireNonNull(row().destination) : published;
    }

    String temporary() {
        return Objects.requireNonNull(row().progress.temporary());
    }

    /** Where the bytes are written. */
    String written() {
        return Objects.requireNonNullElse(row().progress.temporary(), target());
    }

    /** A new name beside the target, or in the staging folder. */
    String newTemporary() {
        Staging staging = request().delivery().staging();
        String folder = RemotePaths.parent(target());
        if (staging.folder() != null) {
            String base = request().end(Side.DESTINATION).path();
            folder = End.resolve(base.equals(row().destination) ? RemotePaths.parent(base) : base, staging.folder());
        }
        return RemotePaths.join(folder, staging.temporaryName(RandomIds.next()));
    }

    IfExists ifExists() {
        return request().delivery().ifExists();
    }

    boolean replaces() {
        return ifExists() == IfExists.REPLACE || ifExists() == IfExists.REPLACE_IF_DIFFERENT;
    }

    boolean isMove() {
        return request().operation() == Operation.MOVE;
    }

    @Nullable
    Long size() {
        return row().reading == null ? null : row().reading.size();
    }

    @Nullable
    Instant modified() {
        return row().reading == null ? null : row().reading.modified();
    }

    boolean isSmall() {
        Long size = size();
        return size != null && size < SMALL;
    }

    /** Whether offsets mean the same in the source, on the wire and in the copy. */
    boolean sendsPlainBytes() {
        return request().everyEnd(end -> end.access().dialect().representation().sendsPlainBytes());
    }

    /** Keeps the temporary file from ever being resumed. */
    void spoil() {
        if (step() == Progress.Step.SENDING) {
            row().progress = row().progress.withOffset(NO_FILE);
        }
    }

    void attest(Evidence evidence) {
        row().receipt = row().receipt.with(evidence);
    }

    void markDelivered(Instant now) {
        row().progress = row().progress.at(Progress.Step.DELIVERED).withTemporary(null);
        row().receipt = row().receipt.delivered(now);
    }

    FailureException refusal(ErrorCode code, Phase phase, String what) {
        return party(Side.DESTINATION).failure(code, phase, what);
    }
}
