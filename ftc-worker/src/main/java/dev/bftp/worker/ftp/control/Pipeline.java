package dev.bftp.worker.ftp.control;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Phase;
import dev.bftp.model.job.TranscriptLine;
import dev.bftp.worker.site.Dial;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.TryAnotherWay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A control connection as a queue of commands. Its own thread reads the replies and writes what they make room for, so
 * the caller can wait for anything, on any server, under its own deadline.
 */
public final class Pipeline {
    private static final int MOST_STRAYS = 1000;

    private final Dial dial;
    private final ControlSocket socket;
    private final Spelling spelling;
    private final Masks masks;
    private final Backlog backlog = new Backlog();
    private final Outstanding outstanding = new Outstanding();
    private final Deque<Runnable> unstarted = new ArrayDeque<>();
    private volatile @Nullable RuntimeException end;
    private long lastProgress;
    private long changes;
    private int strays;

    private Pipeline(Dial dial, ControlSocket socket) {
        this.dial = dial;
        this.socket = socket;
        spelling = new Spelling(dial);
        masks = new Masks(dial.access().credentials());
    }

    public static Pipeline over(ControlSocket socket, Dial dial) {
        var pipeline = new Pipeline(dial, socket);
        Background.run(pipeline::listen);
        return pipeline;
    }

    /** Takes no lock, as the other server's reader asks while it holds its own. */
    public Pace pace() {
        return outstanding.pace();
    }

    public synchronized void pace(Pace pace) {
        outstanding.pace(pace);
    }

    /** Commands whose name the server would silently change fail instead. */
    public synchronized void refuse(Predicate<Command> alteredByServer) {
        spelling.refuse(alteredByServer);
    }

    /** Queues commands with nothing between them. If one cannot be written, they all fail. */
    public synchronized void add(Command... commands) {
        backlog.add(accept(commands));
    }

    public Command queue(Command command) {
        add(command);
        return command;
    }

    public Reply ask(Command command) {
        return await(queue(command).answer);
    }

    /** Keeps a transfer's place: nothing behind it goes out until it is let go. The next flush runs its preparation. */
    public synchronized void hold(Command transfer, Runnable preparation) {
        add(transfer);
        transfer.held = !transfer.answer.isDone();
        unstarted.add(preparation);
    }

    /** Queues a command just in front of a held one. */
    public synchronized void addBefore(Command held, Command command) {
        if (held.held) {
            List<Command> both = new ArrayList<>(accept(command));
            both.add(held);
            backlog.replace(held, both);
        } else {
            command.fail(ended(held));
        }
    }

    /** Sends a held command, with others directly behind it. */
    public synchronized void release(Command held, Command... behind) {
        if (!held.held) {
            throw ended(held);
        }
        held.held = false;
        List<Command> all = new ArrayList<>(accept(behind));
        all.add(0, held);
        backlog.replace(held, all);
        pump();
    }

    /** Whether the command was still held; others then take its place. */
    public synchronized boolean withdraw(Command held, Command... instead) {
        if (!held.held) {
            return false;
        }
        held.held = false;
        backlog.replace(held, accept(instead));
        held.fail(ended(held));
        outstanding.dataWentUnused();
        pump();
        return true;
    }

    /** The other end has seen all of a transfer's data, so the server is past it, though its reply is still to come. */
    public synchronized void dataHasEnded(Command transfer) {
        outstanding.dataHasEnded(transfer);
        pump();
    }

    public void flush() {
        for (Runnable next = pumpAndTake(); next != null; next = pumpAndTake()) {
            next.run();
        }
    }

    /** Waits for anything that depends on this server, which may be silent only so long. */
    public <T> T await(CompletableFuture<T> future) {
        if (!future.isDone()) {
            flush();
            long since = System.nanoTime();
            while (!Background.isDoneWithin(future, Background.TICK)) {
                endIfSilent(since);
            }
        }
        return Pending.resultOf(future);
    }

    /** Gives the server up if it has said nothing in time, counted from no earlier than a {@code nanoTime}. */
    public synchronized void endIfSilent(long since) {
        Command head = outstanding.head();
        Duration patience =
                head == null || head.patience == null ? dial.patience().reply() : head.patience;
        long now = System.nanoTime();
        if (Thread.currentThread().isInterrupted()) {
            abort();
        } else if (Math.min(now - since, now - lastProgress) > patience.toNanos()) {
            String what =
                    "No reply%s within %d s".formatted(head == null ? "" : " to " + head.verb(), patience.toSeconds());
            FailureException timeout = dial.party().failure(ErrorCode.TIMEOUT, phase(), what);
            end(outstanding.mayHaveBeenDropped() ? slowDown(timeout) : timeout);
        }
    }

    /** Whether the server is at work on this command, or past it. */
    public synchronized boolean hasReached(Command command) {
        return command.answer.isDone() || command.equals(outstanding.head());
    }

    /** Whether the server has said, unasked, that it refused a connection to its present passive port. */
    public synchronized boolean hasTurnedCallerAway() {
        return outstanding.hasTurnedCallerAway();
    }

    public synchronized boolean hasTransfer() {
        return backlog.hasTransfer() || outstanding.isTransferring();
    }

    /** How many commands that change the server were queued so far. */
    public synchronized long changes() {
        return changes;
    }

    /** The command as people may see it. */
    public String show(Command command) {
        return masks.show(command);
    }

    public boolean isOpen() {
        return end == null;
    }

    public void abort() {
        end(dial.party().failure(ErrorCode.CONNECTION_LOST, Phase.TRANSFER, "The connection was given up"));
    }

    private List<Command> accept(Command... commands) {
        try {
            if (end != null) {
                throw end;
            }
            for (Command command : commands) {
                changes += command.changes ? 1 : 0;
            }
            return spelling.spell(commands);
        } catch (RuntimeException failure) {
            Arrays.stream(commands).forEach(command -> command.fail(failure));
            return List.of();
        }
    }

    private synchronized @Nullable Runnable pumpAndTake() {
        pump();
        return unstarted.poll();
    }

    private void pump() {
        boolean wasIdle = outstanding.head() == null;
        List<Command> write = backlog.nextWrite(outstanding);
        if (!write.isEmpty()) {
            lastProgress = wasIdle ? System.nanoTime() : lastProgress;
            write(write);
        }
    }

    private void write(List<Command> commands) {
        try {
            for (Command command : commands) {
                if (command.changes) {
                    dial.guard().run();
                    break;
                }
            }
            var bytes = new ByteArrayOutputStream(256);
            for (Command command : commands) {
                spelling.write(command, bytes);
                dial.dialogue().record(TranscriptLine.Kind.SENT, masks.show(command));
            }
            socket.write(bytes);
            commands.forEach(command -> command.sent.complete(true));
        } catch (IOException lost) {
            lose(lost);
        } catch (RuntimeException forbidden) {
            end(forbidden);
        }
    }

    private void listen() {
        try {
            while (isOpen()) {
                receive(socket.read());
            }
        } catch (IOException lost) {
            lose(lost);
        } catch (RuntimeException unexpected) {
            end(unexpected);
        }
    }

    /** Takes all that came together before anything more is written, so that a reply sent twice answers nothing. */
    private synchronized void receive(List<Reply> replies) {
        for (Reply raw : replies) {
            Reply reply = masks.show(raw, outstanding.head());
            dial.dialogue().record(TranscriptLine.Kind.RECEIVED, reply.shown());
            Phase phase = phase();
            Outstanding.Match match = outstanding.match(reply);
            strays = match == Outstanding.Match.STRAY ? strays + 1 : 0;
            lastProgress = strays == 0 ? System.nanoTime() : lastProgress;
            if (Fit.endsTheLogin(reply)) {
                FailureException goodbye =
                        dial.party().failure(ErrorCode.CONNECTION_LOST, phase, "The server hung up", reply.shown());
                end(goodbye);
            } else if (match == Outstanding.Match.SURPRISE || strays > MOST_STRAYS) {
                FailureException misfit = dial.party()
                        .failure(ErrorCode.PROTOCOL_ERROR, phase, "A reply does not fit its command", reply.shown());
                outstanding.distrust();
                end(strays == 0 ? slowDown(misfit) : misfit);
            }
        }
        outstanding.publish();
        pump();
    }

    private TryAnotherWay slowDown(FailureException surprise) {
        dial.habits().learn(Pace.SURPRISED);
        dial.dialogue().record(TranscriptLine.Kind.NOTE, "From now on, this server gets one command at a time");
        return new TryAnotherWay(surprise.failure());
    }

    private synchronized void lose(IOException cause) {
        end(dial.party().failure(ErrorCode.CONNECTION_LOST, phase(), "The connection was lost", Sockets.why(cause)));
    }

    /** Whoever is woken, by a last reply or by the failure, already finds the connection closed. */
    private synchronized void end(RuntimeException failure) {
        if (end != null) {
            return;
        }
        end = failure;
        Command head = outstanding.head();
        if (head != null && head.transfers && head.hasBegun()) {
            socket.breakOff(outstanding.size());
        } else {
            socket.drop();
        }
        outstanding.publish();
        for (List<Command> left : List.of(outstanding.drain(), backlog.drain())) {
            for (Command command : left) {
                command.held = false;
                command.fail(failure);
            }
        }
    }

    private RuntimeException ended(Command held) {
        return Objects.requireNonNullElseGet(
                end, () -> dial.party().failure(ErrorCode.CONNECTION_LOST, held.phase(), "The transfer was given up"));
    }

    private Phase phase() {
        Command head = outstanding.head();
        return head == null ? Phase.TRANSFER : head.phase();
    }
}
