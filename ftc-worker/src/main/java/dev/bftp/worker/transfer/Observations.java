package dev.bftp.worker.transfer;

import dev.bftp.infra.files.Progress;
import dev.bftp.worker.batch.Workbench;
import dev.bftp.worker.site.Checksum;
import dev.bftp.worker.site.Look;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Stat;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is asked of both servers along with a transfer, to be read once the whole batch is sent. */
final class Observations {
    final Pending<Stat> source;
    final @Nullable Pending<Optional<Checksum>> sourceChecksum;
    final @Nullable Pending<Optional<Checksum>> copyChecksum;
    Pending<Stat> copy;

    @Nullable
    Checksum relayedChecksum;

    @Nullable
    Long relayedBytes;

    private @Nullable Pending<Stat> occupant;

    /** Queues the questions behind the transfer that has just been started. */
    Observations(Workbench bench, Parcel parcel, Look sources, Look copies, boolean seesAllBytes) {
        Optional<Checksum.Algorithm> algorithm = algorithm(bench, parcel, seesAllBytes);
        sourceChecksum = seesAllBytes
                ? null
                : algorithm
                        .map(chosen -> bench.source().checksum(parcel.source(), chosen))
                        .orElse(null);
        source = sources.stat(parcel.source());
        copyChecksum = algorithm
                .map(chosen -> bench.destination().checksum(parcel.written(), chosen))
                .orElse(null);
        copy = copies.size(parcel.written());
    }

    /** The best checksum that both ends yield, where a relay can stand in for the source. */
    static Optional<Checksum.Algorithm> algorithm(Workbench bench, Parcel parcel, boolean seesAllBytes) {
        Set<Checksum.Algorithm> ofCopy = bench.destination().checksums();
        if (ofCopy.isEmpty()
                || !parcel.request().keepsBytes()
                || parcel.step() == Progress.Step.APPENDING
                || InPlace.letsServerName(parcel)) {
            return Optional.empty();
        }
        Set<Checksum.Algorithm> ofSource = bench.source().checksums();
        return ofCopy.stream()
                .filter(algorithm -> seesAllBytes || ofSource.contains(algorithm))
                .min(Comparator.naturalOrder());
    }

    void askAboutOccupant(Look look, Parcel parcel) {
        occupant = look.size(parcel.target());
    }

    Pending<Stat> occupant() {
        return Objects.requireNonNull(occupant);
    }
}
