package dev.bftp.worker.ftp.data;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Failure;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Side;
import dev.bftp.model.request.Route;
import dev.bftp.worker.ftp.control.Background;
import dev.bftp.worker.ftp.control.Command;
import dev.bftp.worker.site.Carrier;
import dev.bftp.worker.site.Target;
import dev.bftp.worker.site.TryAnotherWay;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One file from server to server. Both commands are sent before any reply is awaited, since many servers say nothing
 * until the other has connected.
 */
public final class DirectShipment implements Carrier.Shipment {
    private static final String HAS_CALLED_OUT = "fxpActive";
    private static final int LOWEST_PORT = 1024;
    /** Between servers that have met before, silence is more likely a lost packet than a firewall. */
    private static final int PATIENCE_ONCE_PROVEN = 4;

    private final Slot source;
    private final Slot destination;
    private final Slot passive;
    private final Slot active;
    private final boolean proven;
    private final Duration patience;
    private final CompletableFuture<Boolean> over = new CompletableFuture<>();
    private final List<Slot> failedInOrder = new CopyOnWriteArrayList<>();
    private boolean launched;
    private @Nullable RuntimeException unlaunchable;
    private @Nullable InetSocketAddress meeting;
    private @Nullable Command uncheckedCall;

    private DirectShipment(Slot source, Slot destination, Side passiveSide, Duration patience) {
        this.source = source;
        this.destination = destination;
        passive = passiveSide == Side.SOURCE ? source : destination;
        active = passiveSide == Side.SOURCE ? destination : source;
        proven = active.session.dial().habits().has(HAS_CALLED_OUT);
        this.patience = patience;
    }

    /** The two logins, and how they meet. */
    public record Pairing(Transfers source, Transfers destination, Side passive, Duration patience) {
        public DirectShipment ship(String path, long offset, Target target) {
            var shipment =
                    new DirectShipment(source.source(path, offset), destination.destination(target), passive, patience);
            shipment.sides().forEach(shipment::reserve);
            return shipment;
        }
    }

    @Override
    public Carrier.Arrival await(Carrier.Observer observer) {
        launch();
        if (unlaunchable != null) {
            throw unlaunchable;
        }
        boolean silent;
        try {
            silent = !watch(observer);
        } catch (RuntimeException stopped) {
            sides().stream().filter(side -> !side.command.answer().isDone()).forEach(Slot::giveUp);
            passive.transfers.takePrefetch();
            throw stopped;
        }
        if (!hasArrived() || callWasRefused()) {
            throw explain(silent);
        }
        source.dataHasEnded();
        active.session.learn(HAS_CALLED_OUT);
        return new Carrier.Arrival(
                () -> {
                    source.outcome();
                    return destination.stored();
                },
                Route.DIRECT);
    }

    /**
     * A source lingers on its closed connection, so its reply comes half a round trip after the destination's. Between
     * servers that are known and have met, the next file need not wait for that.
     */
    private boolean hasArrived() {
        boolean mayLag = proven
                && source.command.hasBegun()
                && !source.command.hasFailed()
                && source.equals(active)
                && isPredictable(source)
                && isPredictable(destination);
        return destination.command.hasSucceeded() && (source.command.hasSucceeded() || mayLag);
    }

    private static boolean isPredictable(Slot side) {
        return side.session.queuesBehindTransfers()
                && side.session.representation().sendsPlainBytes();
    }

    private void reserve(Slot side) {
        side.reserve(this::launch);
        Background.when(side.command.answer(), () -> {
            if (side.command.hasFailed()) {
                failedInOrder.add(side);
                over.complete(true);
            } else if (hasArrived()) {
                over.complete(true);
            }
        });
    }

    private void launch() {
        if (launched) {
            return;
        }
        launched = true;
        try {
            requireCommonNetwork();
            for (Slot side : sides()) {
                side.session.pipeline().await(side.turn());
                side.begin();
            }
            introduce();
            sides().forEach(Slot::prepare);
            // Some servers lose data that arrives before their command, so the destination's goes first.
            destination.release(destination.equals(passive));
            if (!destination.session.queuesBehindTransfers()) {
                destination.session.pipeline().await(destination.command.sent());
            }
            source.release(source.equals(passive));
        } catch (RuntimeException failure) {
            unlaunchable = failure;
            for (Slot side : sides()) {
                if (!side.withdraw() && !side.command.answer().isDone()) {
                    side.giveUp();
                }
            }
        }
    }

    private void requireCommonNetwork() {
        InetAddress called = passive.session.address();
        InetAddress caller = active.session.address();
        if (Addresses.isClassic(called) != Addresses.isClassic(caller)) {
            throw active.failure(ErrorCode.ROUTE_REFUSED, "One server is on IPv4 and the other on IPv6", null);
        }
        if (called.isLoopbackAddress() && !caller.isLoopbackAddress()) {
            throw active.failure(
                    ErrorCode.ROUTE_REFUSED, "The server cannot reach this worker's loopback address", null);
        }
    }

    /** The first time, PORT's reply is awaited, so that a refusal leaves no empty file and no waiting server. */
    private void introduce() {
        int port = passive.passivePort();
        if (port < LOWEST_PORT) {
            throw passive.failure(ErrorCode.ROUTE_REFUSED, "The server offers the reserved port " + port, null);
        }
        meeting = new InetSocketAddress(passive.session.address(), port);
        if (proven && active.session.queuesBehindTransfers() && active.order.offset() == 0) {
            uncheckedCall = active.callOut(meeting);
            Background.when(uncheckedCall.answer(), () -> {
                if (callWasRefused()) {
                    over.complete(true);
                }
            });
        } else {
            active.requireCallOut(meeting);
        }
    }

    /** Returns once the outcome is clear; false if that is because no data connection came about. */
    private boolean watch(Carrier.Observer observer) {
        long start = System.nanoTime();
        long asked = start;
        long bothRunning = start;
        long limit = patience.toNanos() * (proven ? PATIENCE_ONCE_PROVEN : 1);
        while (!Background.isDoneWithin(over, Background.TICK)) {
            long now = System.nanoTime();
            if (Thread.currentThread().isInterrupted()) {
                sides().forEach(Slot::giveUp);
            }
            List<Slot> behind = sides().stream()
                    .filter(side -> !side.session.pipeline().hasReached(side.command))
                    .toList();
            if (!behind.isEmpty()) {
                behind.forEach(side -> side.session.pipeline().endIfSilent(start));
                asked = now;
            } else if (passive.session.pipeline().hasTurnedCallerAway()) {
                return false;
            } else if (sides().stream().allMatch(DirectShipment::isUnderWay)) {
                observer.stillRunning();
                if (sides().stream().noneMatch(side -> side.command.answer().isDone())) {
                    bothRunning = now;
                }
                for (Slot side : sides()) {
                    if (!side.command.answer().isDone()) {
                        side.session.pipeline().endIfSilent(bothRunning);
                    }
                }
            } else if (now - asked > limit) {
                return false;
            }
        }
        return true;
    }

    private RuntimeException explain(boolean silent) {
        var wreck = new Wreck(passive, active, failedInOrder);
        FailureException wayFailure = null;
        if (callWasRefused() && uncheckedCall != null) {
            wayFailure = active.callRefused(uncheckedCall.answer().join());
        } else if (silent || wreck.wasTurnedAway(patience)) {
            wayFailure = passive.failure(
                    ErrorCode.NO_DATA_CONNECTION, "No data connection came about between the servers", null);
        }
        FailureException failure = wreck.clear(Objects.requireNonNull(meeting), wayFailure);
        if (!failure.is(ErrorCode.NO_DATA_CONNECTION)) {
            return failure;
        }
        Failure account = failure.failure();
        if (passive.mayBeStale() && passive.session.learn(Transfers.NO_PREFETCH)) {
            return new TryAnotherWay(account);
        }
        return proven || failure.equals(wayFailure)
                ? failure
                : account.as(ErrorCode.ROUTE_REFUSED, account.message()).exception();
    }

    private boolean callWasRefused() {
        Command call = uncheckedCall;
        return call != null && call.hasFailed() && !call.answer().isCompletedExceptionally();
    }

    private List<Slot> sides() {
        return List.of(destination, source);
    }

    private static boolean isUnderWay(Slot side) {
        return side.command.hasBegun() || side.session.dial().habits().has(Slot.NO_PRELIMINARY);
    }
}
