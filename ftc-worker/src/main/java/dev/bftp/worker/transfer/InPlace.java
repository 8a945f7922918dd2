package dev.bftp.worker.transfer;

import dev.bftp.infra.files.NameLocks;
import dev.bftp.infra.files.Progress;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Phase;
import dev.bftp.model.failure.Side;
import dev.bftp.model.job.Evidence;
import dev.bftp.model.request.IfExists;
import dev.bftp.worker.batch.Workbench;
import dev.bftp.worker.site.Look;
import dev.bftp.worker.site.Stat;
import dev.bftp.worker.site.Target;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writing under the final name: an append, or a copy that cannot be staged. The target's length is committed first. */
record InPlace(Workbench bench) {
    static boolean letsServerName(Parcel parcel) {
        return parcel.step() == Progress.Step.IN_PLACE
                && parcel.ifExists() == IfExists.UNIQUE
                && parcel.row().progress.offset() != Parcel.NO_FILE
                && parcel.row().progress.published() == null;
    }

    /** A STOR makes or empties its file before any data comes, and an append of unknown length cannot be taken up again. */
    static boolean isMarkedByAFailedTry(Parcel parcel) {
        return parcel.step() == Progress.Step.IN_PLACE
                || (parcel.step() == Progress.Step.APPENDING
                        && parcel.row().progress.offset() < 0);
    }

    static Target targetOf(Parcel parcel) {
        if (parcel.step() == Progress.Step.APPENDING) {
            return new Target(
                    parcel.target(),
                    Target.Mode.APPEND,
                    Math.max(0, parcel.row().progress.offset()) + parcel.offset);
        }
        Target.Mode mode = letsServerName(parcel)
                ? Target.Mode.UNIQUE
                : parcel.offset > 0 ? Target.Mode.RESUME : Target.Mode.CREATE;
        return new Target(parcel.written(), mode, parcel.offset);
    }

    void begin(Parcel parcel) {
        if (bench.pace().isStopping()) {
            parcel.startOver();
        } else if (parcel.step() == Progress.Step.APPENDING) {
            goOnAppending(parcel);
        } else if (parcel.step() == Progress.Step.IN_PLACE) {
            goOnWriting(parcel);
        } else {
            start(parcel);
        }
    }

    void finish(Parcel parcel) {
        Instant modified = parcel.modified();
        if (parcel.step() == Progress.Step.IN_PLACE) {
            parcel.note("It was written under its final name, without staging.");
            if (modified != null) {
                parcel.timeSetInPlace = bench.destination().setModified(parcel.target(), modified);
                bench.destination().flush();
            }
        }
        parcel.markDelivered(bench.now());
    }

    /** Forgets an append of which nothing has arrived; false if something has, or may have. */
    boolean undoIfUntouched(Parcel parcel) {
        Long length = Look.atSize(bench.destination(), parcel.target()).size();
        boolean untouched = length != null && length == parcel.row().progress.offset();
        if (untouched) {
            parcel.row().progress = Progress.NONE;
        }
        return untouched;
    }

    private void start(Parcel parcel) {
        boolean serverNames = parcel.ifExists() == IfExists.UNIQUE
                && parcel.request().end(Side.DESTINATION).access().scheme().speaksFtp()
                && !Publication.canStage(bench, parcel);
        if (parcel.occupant.kind() != Stat.Kind.MISSING && !serverNames) {
            new Occupants(bench).makeWay(parcel);
        }
        boolean absent = parcel.occupant.kind() == Stat.Kind.MISSING;
        parcel.row().progress = parcel.row()
                .progress
                .at(parcel.ifExists() == IfExists.APPEND && !absent ? Progress.Step.APPENDING : Progress.Step.IN_PLACE)
                .withOffset(
                        absent
                                ? Parcel.NO_FILE
                                : Objects.requireNonNullElse(parcel.occupant.size(), Parcel.UNKNOWN_LENGTH));
        parcel.grant = NameLocks.Grant.KEPT;
        bench.record(List.of(parcel));
    }

    private void goOnAppending(Parcel parcel) {
        long before = parcel.row().progress.offset();
        long expected = before + parcel.row().size();
        Long length = new Resumption(bench).lengthOnceStill(parcel.target(), expected);
        boolean countable = parcel.sendsPlainBytes() && parcel.size() != null && parcel.grant != NameLocks.Grant.NEW;
        if (before < 0
                || length == null
                || (length != before && (!countable || length < before || length > expected))) {
            throw parcel.refusal(
                    ErrorCode.APPEND_CONFLICT,
                    Phase.PREPARE,
                    "After an interrupted append, %s has %s bytes; it had %s before, and the source has %s"
                            .formatted(
                                    parcel.target(),
                                    orUnknown(length),
                                    orUnknown(before < 0 ? null : before),
                                    orUnknown(parcel.size())));
        }
        parcel.offset = length - before;
        if (length == expected && length != before) {
            foundComplete(parcel);
        }
    }

    private void goOnWriting(Parcel parcel) {
        if (letsServerName(parcel)) {
            parcel.row().leftovers = Stream.concat(
                            parcel.row().leftovers.stream(), Stream.of("perhaps a file that the server named itself"))
                    .distinct()
                    .toList();
            return;
        }
        Long length = new Resumption(bench)
                .lengthOnceStill(parcel.target(), parcel.row().size());
        boolean isNew = parcel.row().progress.offset() == Parcel.NO_FILE;
        if (isNew
                && length != null
                && length.equals(parcel.size())
                && parcel.request().keepsBytes()
                && parcel.row().changes == 0
                && new Comparison(bench, parcel).matchesSource(parcel.target()).orElse(parcel.row().error == null)) {
            foundComplete(parcel);
        } else if (isNew && length != null) {
            // A server that will not overwrite may still delete.
            var unused = Refusals.of(bench.destination().delete(parcel.target()));
        }
    }

    private void foundComplete(Parcel parcel) {
        parcel.attest(Evidence.SIZE);
        parcel.attest(Evidence.SOURCE_UNCHANGED);
        parcel.note("It was found complete after an interruption; the servers' final replies were not seen.");
        if (parcel.request().delivery().checksumRequired()) {
            new Comparison(bench, parcel).compareByReading(null, true);
        }
        finish(parcel);
    }

    private static String orUnknown(@Nullable Long bytes) {
        return bytes == null ? "an unknown number of" : bytes.toString();
    }
}
