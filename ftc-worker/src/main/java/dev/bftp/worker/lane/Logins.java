package dev.bftp.worker.lane;

import dev.bftp.infra.jobs.JobRequests;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.infra.lanes.Link;
import dev.bftp.infra.lanes.LoginGate;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Side;
import dev.bftp.model.job.TranscriptLine;
import dev.bftp.model.request.End;
import dev.bftp.worker.batch.LoginFailedException;
import dev.bftp.worker.batch.Sites;
import dev.bftp.worker.login.Owner;
import dev.bftp.worker.site.Carrier;
import dev.bftp.worker.site.Dial;
import dev.bftp.worker.site.Dialogue;
import dev.bftp.worker.site.Habits;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Site;
import dev.bftp.worker.site.TryAnotherWay;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A lane's logins. Each is opened when it is first needed, and again after it was lost. */
final class Logins implements Sites, AutoCloseable {
    private static final Duration ASK_AGAIN = Duration.ofMillis(25);

    private final LaneServices services;
    private final LaneId lane;
    private final Link link;
    private final Brakes brakes;
    private final Habits habits;
    private final DialogueLog log;
    private final Map<Side, CompletableFuture<Site>> logins = new ConcurrentHashMap<>();
    private final WatchLogin watch;
    private volatile JobRequests.@Nullable Owned owned;
    private volatile Instant dueAt = Instant.EPOCH;

    Logins(LaneServices services, LaneId lane, Link link, Brakes brakes) {
        this.services = services;
        this.lane = lane;
        this.link = link;
        this.brakes = brakes;
        this.habits = new LinkHabits(services.links, link);
        this.log = new DialogueLog(lane.id());
        this.watch = new WatchLogin(services.dispatch, lane, () -> dial(Side.DESTINATION, Dialogue.UNHEARD));
    }

    /** Any request that fits the link says how to log in. */
    void use(JobRequests.Owned request, Instant batchDueAt) {
        owned = request;
        dueAt = batchDueAt;
    }

    @Override
    public Site get(Side side) {
        brakes.check();
        return established(side).filter(Site::isOpen).orElseGet(() -> {
            open(List.of(side));
            return established(side).orElseThrow(AbortedException::new);
        });
    }

    @Override
    public void open(List<Side> sides) {
        brakes.check();
        if (sides.stream().allMatch(this::isOpen)) {
            return;
        }
        List<CompletableFuture<Site>> wanted = sides.stream().map(this::login).toList();
        brakes.await(CompletableFuture.allOf(wanted.toArray(CompletableFuture[]::new)));
        wanted.forEach(Logins::rethrow);
    }

    @Override
    public void openSoon(Side side) {
        if (!logins.containsKey(side)) {
            var unused = login(side);
        }
    }

    @Override
    public boolean isOpen(Side side) {
        return established(side).filter(Site::isOpen).isPresent();
    }

    boolean isDialling() {
        return logins.values().stream().anyMatch(login -> !login.isDone());
    }

    /** The login that is open or under way, or else a new one. */
    private CompletableFuture<Site> login(Side side) {
        CompletableFuture<Site> login = logins.get(side);
        if (login == null || (login.isDone() && !isOpen(side))) {
            established(side).ifPresent(Site::abort);
            login = CompletableFuture.supplyAsync(() -> logIn(side), services.threads);
            logins.put(side, login);
        }
        return login;
    }

    private Optional<Site> established(Side side) {
        return Optional.ofNullable(logins.get(side))
                .filter(login -> login.isDone() && !login.isCompletedExceptionally())
                .map(CompletableFuture::join);
    }

    /** Also ends the logins that are still under way, as soon as they are done. */
    private void end(Consumer<Site> how) {
        for (Side side : Side.values()) {
            var unused = Optional.ofNullable(logins.remove(side)).map(login -> login.thenAccept(how));
        }
        watch.current().ifPresent(how);
    }

    @Override
    public long serverId(Side side) {
        return link.server(side).id();
    }

    @Override
    public Habits habits() {
        return habits;
    }

    @Override
    public Carrier direct(Side passive) {
        return services.opener.direct(get(Side.SOURCE), get(Side.DESTINATION), passive);
    }

    @Override
    public Optional<Site> watch() {
        // A lane that should yield cannot while its file runs, but it can give this connection up.
        if (brakes.isYielding()) {
            watch.end();
        } else {
            watch.beginIfRoom();
        }
        return watch.current();
    }

    @Override
    public void endWatch() {
        watch.end();
    }

    @Override
    public void note(Side side, String text) {
        log.of(side).record(TranscriptLine.Kind.NOTE, text);
    }

    List<TranscriptLine> drainDialogue() {
        return log.drain();
    }

    LoginGate gate(Side side) {
        return new LoginGate(
                services.infra,
                lane,
                serverId(side),
                request().request().end(side).party(side));
    }

    void abort() {
        end(Site::abort);
    }

    @Override
    public void close() {
        end(Site::close);
    }

    private Site logIn(Side side) {
        LoginGate gate = gate(side);
        while (!gate.mayDial(dueAt)) {
            brakes.sleep(ASK_AGAIN);
        }
        Site site;
        try {
            site = dial(side, log.of(side));
        } catch (FailureException e) {
            gate.failed(e.failure());
            throw e;
        }
        try {
            gate.loggedIn();
        } catch (RuntimeException e) {
            site.abort();
            throw e;
        }
        return site;
    }

    private Site dial(Side side, Dialogue dialogue) {
        End end = request().request().end(side);
        var dial = new Dial(
                end.access(),
                end.party(side),
                link.server(side).address(),
                services.opener.patience(),
                habits.of(side),
                dialogue,
                brakes::check);
        var owner = new Owner(link.ownerId(), request().admin());
        return TryAnotherWay.untilSettled(() -> services.opener.open(dial, owner));
    }

    private JobRequests.Owned request() {
        return Objects.requireNonNull(owned);
    }

    private static void rethrow(CompletableFuture<Site> login) {
        try {
            Pending.resultOf(login);
        } catch (FailureException failed) {
            throw new LoginFailedException(failed.failure());
        }
    }
}
