package dev.bftp.worker.ftp.data;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Failure;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Phase;
import dev.bftp.worker.ftp.control.Background;
import dev.bftp.worker.ftp.control.Reply;
import dev.bftp.worker.ftp.control.Sockets;
import dev.bftp.worker.ftp.control.Tls;
import dev.bftp.worker.ftp.session.Product;
import dev.bftp.worker.ftp.session.Session;
import dev.bftp.worker.site.TryAnotherWay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/** A data connection between this worker and a server. It is made in the background, from the next flush on. */
final class DataConnection {
    /** How long to wait for a preliminary reply, which some servers never send. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private static final String NO_TICKET_AFTER_UPLOAD = "noTicketAfterUpload";

    final Slot slot;
    private final Session session;
    private final Opening opening;
    private final CompletableFuture<Socket> ready = new CompletableFuture<>();
    private volatile @Nullable Socket plain;
    private volatile boolean encrypted;
    private @Nullable RuntimeException verdict;

    DataConnection(Slot slot) {
        this.slot = slot;
        session = slot.session;
        opening = new Opening(slot);
        session.dataConnections().add(opening);
        slot.reserve(() -> Background.when(slot.turn(), () -> Background.run(this::establish)));
        Background.when(slot.command.answer(), () -> {
            if (slot.command.hasFailed()) {
                close();
            }
        });
    }

    /** Waits until bytes can flow. */
    Socket socket() {
        if (verdict != null) {
            throw verdict;
        }
        try {
            return session.pipeline().await(ready);
        } catch (UncheckedIOException broken) {
            throw fail(Objects.requireNonNull(broken.getCause()));
        } catch (FailureException failure) {
            throw conclude(failure);
        }
    }

    /** Ends the transfer after its connection broke, with the server's reason if it gives one. */
    RuntimeException fail(IOException cause) {
        if (verdict != null) {
            return verdict;
        }
        close();
        if (cause instanceof SocketTimeoutException && !slot.command.hasFailed()) {
            long seconds = session.dial().patience().stall().toSeconds();
            ErrorCode code = slot.command.hasBegun() ? ErrorCode.STALLED : ErrorCode.NO_DATA_CONNECTION;
            return conclude(slot.failure(code, slot.order.what(), "no data for " + seconds + " s"));
        }
        Optional<String> distrust = Tls.distrust(cause);
        if (distrust.isPresent()) {
            return conclude(slot.failure(
                    ErrorCode.UNTRUSTED_SERVER, "The data connection's certificate is not trusted", distrust.get()));
        }
        if (slot.settles() && slot.command.hasFailed()) {
            outcome();
        }
        return conclude(slot.failure(ErrorCode.CONNECTION_LOST, slot.order.what(), Sockets.why(cause)));
    }

    /** Waits for the server's last word, and throws unless it is positive. */
    Reply outcome() {
        if (verdict != null) {
            throw verdict;
        }
        try {
            Reply reply = slot.outcome();
            if (encrypted) {
                slot.transfers.shookHands();
            }
            return reply;
        } catch (FailureException refusal) {
            throw conclude(refusal);
        }
    }

    /** Ends what this side sends, with TLS's own closing message, and lets the server end its side. */
    void closeCleanly() throws IOException {
        Socket socket = socket();
        if (!(socket instanceof SSLSocket)) {
            close();
            return;
        }
        if (usesTickets()
                && (session.product() == Product.PROFTPD
                        || session.dial().habits().has(NO_TICKET_AFTER_UPLOAD))) {
            session.spend();
        }
        socket.shutdownOutput();
        // Closing over unread bytes, such as a session ticket, would reset the connection and could cut the file short.
        var closed = new CompletableFuture<Boolean>();
        slot.transfers.closing(closed);
        Background.run(() -> {
            Sockets.close(() -> socket.getInputStream().skip(Short.MAX_VALUE));
            close();
            closed.complete(true);
        });
    }

    /** After the last byte of a download. All is here, so a server that has hung up already does no harm. */
    void closeAtEnd() {
        Sockets.close(socket() instanceof SSLSocket secure ? secure::shutdownOutput : null);
        close();
    }

    /** @param untouched whether no byte has passed, so that an orderly end cannot pass for a whole file's */
    void abandon(boolean untouched) {
        if (verdict != null) {
            return;
        }
        if (!slot.withdraw()) {
            boolean orderly = untouched && slot.order.writes() && endsInOrder();
            Socket socket = plain;
            if (!orderly) {
                Sockets.close(socket == null ? null : () -> socket.setSoLinger(true, 0));
                close();
            }
            slot.settles();
            slot.dropIfTainted();
            if (!orderly && encrypted) {
                session.spend();
            }
        }
        close();
        verdict = slot.failure(ErrorCode.CONNECTION_LOST, slot.order.what(), "the transfer was given up");
    }

    void close() {
        opening.close();
        session.dataConnections().remove(opening);
    }

    private boolean endsInOrder() {
        try {
            if (Background.isDoneWithin(ready, session.dial().patience().dataConnection())
                    && !ready.isCompletedExceptionally()) {
                closeCleanly();
                return true;
            }
            return false;
        } catch (IOException broken) {
            return false;
        }
    }

    private void establish() {
        try {
            Socket socket = opening.open();
            plain = socket;
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(Sockets.millis(session.dial().patience().stall()));
            session.pipeline().await(slot.command.sent());
            Tls tls = session.dataTls();
            Socket stream = tls == null ? socket : protect(socket, tls);
            if (slot.order.writes() && !session.queuesBehindTransfers()) {
                awaitPreliminary(); // Such a server may lose what arrives before its command has run.
            }
            ready.complete(stream);
        } catch (IOException | RuntimeException failure) {
            slot.withdraw();
            ready.completeExceptionally(failure instanceof IOException io ? new UncheckedIOException(io) : failure);
        }
    }

    private Socket protect(Socket socket, Tls tls) throws IOException {
        // A handshake for a transfer that is then refused uses up a ticket, and may void the session.
        if (usesTickets() || slot.command.phase() == Phase.LIST) {
            Background.isDoneWithin(slot.transfers.lastClose(), GRACE);
            awaitPreliminary();
            requireUnrefused();
        }
        encrypted = true;
        requireUnrefused();
        return tls.protect(socket);
    }

    private void requireUnrefused() throws IOException {
        // Whoever waits for the first reply wakes a moment before a refusal shows as the answer too.
        if (slot.command.hasFailed() || (slot.command.firstReply().isDone() && !slot.command.hasBegun())) {
            throw new IOException("refused before the handshake");
        }
    }

    private boolean usesTickets() {
        Tls tls = session.dataTls();
        return tls != null && tls.offersNewest();
    }

    private void awaitPreliminary() {
        if (!session.dial().habits().has(Slot.NO_PRELIMINARY)) {
            Background.isDoneWithin(slot.command.firstReply(), GRACE);
        }
    }

    private RuntimeException conclude(FailureException failure) {
        close();
        boolean sent = !slot.withdraw() && !slot.command.sent().isCompletedExceptionally();
        if (sent) {
            slot.dropIfTainted();
        }
        if (encrypted) {
            session.spend(); // Either end may now refuse to resume the session.
        }
        verdict = reconsider(failure, sent);
        return verdict;
    }

    private FailureException reconsider(FailureException failure, boolean sent) {
        Failure account = failure.failure();
        boolean turnedAway = failure.is(ErrorCode.NO_DATA_CONNECTION) || failure.is(ErrorCode.TLS_FAILED);
        if (sent && turnedAway && slot.transfers.hasShakenHands()) {
            Failure expired = account.as(ErrorCode.CONNECTION_LOST, account.message());
            return usesTickets() && session.learn(NO_TICKET_AFTER_UPLOAD)
                    ? new TryAnotherWay(expired)
                    : expired.exception();
        }
        if (sent && failure.is(ErrorCode.NO_DATA_CONNECTION) && opening.learnsAnotherWay()) {
            return new TryAnotherWay(account);
        }
        return slot.explain(failure);
    }
}
