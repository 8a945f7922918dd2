package dev.bftp.worker.transfer;

import dev.bftp.infra.files.Progress;
import dev.bftp.infra.files.Receipt;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Side;
import dev.bftp.model.path.RemotePaths;
import dev.bftp.model.request.Route;
import dev.bftp.worker.batch.Workbench;
import dev.bftp.worker.route.Escort;
import dev.bftp.worker.route.Routes;
import dev.bftp.worker.route.ShortCut;
import dev.bftp.worker.site.Carrier;
import dev.bftp.worker.site.Checksum;
import dev.bftp.worker.site.Habits;
import dev.bftp.worker.site.Look;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Site;
import dev.bftp.worker.site.Stored;
import dev.bftp.worker.site.Target;
import dev.bftp.worker.site.TryAnotherWay;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends a batch's files one after another, each with the questions that will verify it queued right behind. */
final class Shipping {
    /** A server that drops this many connections in a row is given a rest, instead of a login for every file. */
    private static final int MOST_LOSSES = 10;

    /** On a long link, about as many files as have their renames fit in front of one transfer. */
    private static final Duration CONVOY_TIME = Duration.ofMillis(300);

    /** Where checks need a listing, or commits are slow, convoys grow. */
    private static final int SENDING_PER_PAUSE = 20;

    private final Workbench bench;
    private final LaneMemory memory;
    private final List<Parcel> parcels;
    private Convoy convoy;
    private @Nullable Pending<Stored> unconfirmed;

    Shipping(Workbench bench, LaneMemory memory, List<Parcel> parcels) {
        this.bench = bench;
        this.memory = memory;
        this.parcels = parcels.stream()
                .sorted(Comparator.comparing(ShortCut::sizeClass))
                .toList();
        convoy = new Convoy(bench);
    }

    /** Hands over the files that have arrived every so often, so that what is asked next travels with later files. */
    void send(Consumer<List<Parcel>> arrived) {
        memory.shortCut.beginBatch(bench.now());
        Instant due = bench.now().plus(CONVOY_TIME);
        for (Parcel parcel : parcels) {
            boolean last = parcel.equals(parcels.get(parcels.size() - 1));
            if (last || !parcel.isSmall() || bench.now().isBefore(due)) {
                sendOrGiveBack(parcel, last);
                continue;
            }
            // The earlier convoy's last replies come in while this file is under way.
            Convoy earlier = convoy;
            earlier.askAboutOccupants();
            convoy = new Convoy(bench);
            sendOrGiveBack(parcel, false);
            Instant paused = bench.now();
            arrived.accept(earlier.arrive());
            Duration pause = Duration.between(paused, bench.now());
            due = bench.now().plus(CONVOY_TIME).plus(pause.multipliedBy(SENDING_PER_PAUSE));
        }
        arrived.accept(convoy.arrive());
    }

    private void sendOrGiveBack(Parcel next, boolean last) {
        bench.each(List.of(next), parcel -> {
            if (parcel.job().failure != null
                    || (bench.pace().isStopping() && !parcel.row().progress.ownsTarget())) {
                parcel.startOver();
            } else {
                send(parcel, last);
            }
        });
    }

    private void send(Parcel parcel, boolean last) {
        bench.sites().open(List.of(Side.SOURCE, Side.DESTINATION));
        Habits habits = bench.sites().habits();
        Routes.Way usual = memory.routes.choose(parcel.request(), habits, !InPlace.isMarkedByAFailedTry(parcel));
        Routes.Way way =
                !usual.isRelay() && memory.shortCut.isQuicker(parcel, parcels, habits) ? Routes.Way.SHORT_CUT : usual;
        Carrier.Arrival arrival = judging(parcel, way, () -> ship(parcel, way, last));
        memory.routes.worked(way, habits);
        memory.shortCut.arrived(parcel, arrival.route(), bench.now());
        unconfirmed = arrival.stored();
        convoy.add(parcel, () -> accept(parcel, arrival.route(), judging(parcel, way, arrival.stored()::get)));
    }

    private void accept(Parcel parcel, Route route, Stored stored) {
        memory.lossesInARow = 0;
        memory.shortCut.confirmed(parcel, parcels, route, bench.now());
        parcel.row().receipt = Receipt.arrived(route, stored.reply());
        if (InPlace.letsServerName(parcel)) {
            parcel.row().progress = parcel.row().progress.publishedAs(stored.path());
            Objects.requireNonNull(parcel.observations).copy = new Look(bench.destination()).size(parcel.target());
        }
    }

    /** Runs a part of a transfer, and draws the lessons from its failure. */
    private <T> T judging(Parcel parcel, Routes.Way way, Supplier<T> part) {
        try {
            return part.get();
        } catch (FailureException e) {
            bench.pace().check();
            memory.folders.forget();
            if (e.is(ErrorCode.CONNECTION_LOST)
                    || e.is(ErrorCode.TIMEOUT)
                    || e.is(ErrorCode.STALLED)
                    || e.is(ErrorCode.NO_DATA_CONNECTION)) {
                parcel.job().failure = ++memory.lossesInARow % MOST_LOSSES == 0 ? e.failure() : parcel.job().failure;
            }
            throw explain(memory.routes.after(e, way, parcel, bench.sites().habits()), parcel);
        } finally {
            bench.sites().endWatch();
        }
    }

    private Carrier.Arrival ship(Parcel parcel, Routes.Way way, boolean last) {
        Site source = bench.source();
        Site destination = bench.destination();
        Target target = InPlace.targetOf(parcel);
        directoriesOf(parcel).forEach(directory -> memory.folders.make(destination, directory));
        var escort = new Escort(bench, parcel, target, parcel.offset, memory.patience.stall());
        if (Routes.isOnTrial(way, parcel.request(), bench.sites().habits())) {
            escort.expectFirstBytesWithin(memory.patience.dataConnection());
        }
        boolean seesAllBytes = way.isRelay() && parcel.offset == 0 && parcel.sendsPlainBytes();
        if (seesAllBytes) {
            escort.compute(Observations.algorithm(bench, parcel, true).orElse(Checksum.Algorithm.SHA256));
        }
        parcel.temporaryIsUnused = false;
        Carrier.Shipment shipment = way.carrier(bench.sites()).start(parcel.source(), parcel.offset, target);
        Observations observations = convoy.observe(parcel, seesAllBytes);
        if (last) {
            convoy.askAboutOccupants();
        }
        if (unconfirmed != null && way.isRelay()) {
            // A relay that fails hangs up at once, which must not cost the last file its reply.
            source.flush();
            destination.flush();
            var unused = Pending.now(unconfirmed::get);
        }
        Carrier.Arrival arrival = shipment.await(escort);
        observations.relayedChecksum = escort.checksum().orElse(null);
        observations.relayedBytes = way.isRelay() ? escort.bytesRelayed() : null;
        return arrival;
    }

    private FailureException explain(FailureException e, Parcel parcel) {
        if (parcel.offset > 0 && parcel.step() == Progress.Step.SENDING) {
            return new Resumption(bench).after(e, parcel);
        }
        boolean refusedByDestination = !e.failure().temporary()
                && e.failure().side() == Side.DESTINATION
                && !(e instanceof TryAnotherWay)
                && !e.is(ErrorCode.ROUTE_REFUSED);
        String directory = RemotePaths.parent(parcel.written());
        if (!refusedByDestination
                || RemotePaths.isDataSet(parcel.target())
                || bench.destination().isDirectory(directory)) {
            return e;
        }
        if (!parcel.request().delivery().createDirectories()) {
            return e.failure()
                    .as(
                            ErrorCode.NOT_FOUND,
                            "There is no directory " + directory + ", and createDirectories is off. "
                                    + e.failure().message())
                    .exception();
        }
        memory.folders.ensure(bench.destination(), parcel.party(Side.DESTINATION), directory);
        // Somebody had removed the directory since it was made.
        return bench.destination().isDirectory(directory) ? new TryAnotherWay(e.failure()) : e;
    }

    private static List<String> directoriesOf(Parcel parcel) {
        return parcel.request().delivery().createDirectories() && !RemotePaths.isDataSet(parcel.target())
                ? List.of(RemotePaths.parent(parcel.target()), RemotePaths.parent(parcel.written()))
                : List.of();
    }
}
