package dev.bftp.worker.ftp.data;

import dev.bftp.worker.ftp.control.Background;
import dev.bftp.worker.ftp.control.Sockets;
import dev.bftp.worker.ftp.session.Session;
import dev.bftp.worker.site.Pending;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A call to a passive port that is made in the background, before it is certain that a download will follow. */
final class EarlyCall implements Closeable {
    private final Session session;
    private final Socket socket;
    private final long madeAt = System.nanoTime();
    private final CompletableFuture<Boolean> answered = new CompletableFuture<>();

    EarlyCall(Session session, int port) {
        this.session = session;
        socket = new DataSocket(session.dial().access().port());
        session.dataConnections().add(socket);
        Background.run(() -> answered.complete(connect(port)));
    }

    /** Hands the connection over, unless none came about, or the server may have given up on it since. */
    Optional<Socket> take() {
        boolean fresh = Duration.ofNanos(System.nanoTime() - madeAt).compareTo(Slot.SURELY_FRESH) < 0;
        if (fresh && Pending.resultOf(answered)) {
            session.dataConnections().remove(socket);
            return Optional.of(socket);
        }
        close();
        return Optional.empty();
    }

    @Override
    public void close() {
        Sockets.close(socket);
        session.dataConnections().remove(socket);
    }

    private boolean connect(int port) {
        try {
            socket.connect(
                    new InetSocketAddress(session.address(), port),
                    Sockets.millis(session.dial().patience().dataConnection()));
            return true;
        } catch (IOException unanswered) {
            return false;
        }
    }
}
