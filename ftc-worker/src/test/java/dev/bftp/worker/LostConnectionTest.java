package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.jobs.StoredJob;
import dev.bftp.model.failure.Side;
import dev.bftp.testkit.ftp.FolderServer;
import dev.bftp.testkit.ftp.TestFtpServer;
import dev.bftp.testkit.sftp.TestSftpServer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server that hangs up is the file's trouble at every step, and never the end of the lane. */
@Tag("ci")
class LostConnectionTest extends Scene {
    private static final Map<String, String> FILES = Map.of("a", "first", "b", "second");

    /** Long enough for the worker to be waiting for the reply. */
    private static final Duration HESITATION = Duration.ofMillis(50);

    private final AtomicInteger requestsLeft = new AtomicInteger();

    @ParameterizedTest
    @CsvSource({"ftp,SOURCE", "ftp,DESTINATION", "sftp,SOURCE", "sftp,DESTINATION"})
    @Execution(ExecutionMode.CONCURRENT)
    void aMoveOutlivesTheLossOfAnyReply(String protocol, Side side) {
        FolderServer unsteady = own(protocol.equals("ftp") ? unsteadyFtp() : unsteadySftp());
        FolderServer steady = own(TestFtpServer.started());
        FolderServer from = side == Side.SOURCE ? unsteady : steady;
        FolderServer to = side == Side.SOURCE ? steady : unsteady;

        int request = 0;
        do {
            requestsLeft.set(++request);
            String folder = "/" + request + "/";
            FILES.forEach((name, content) -> from.put(folder + name, content));

            // A new user has no warm lane, so the login is tried too.
            Rig user = rig.withNewUser();
            StoredJob job =
                    user.submit(from.url("/~" + folder), to.url("/~" + folder), "operation", "move", "connections", 1);

            user.finish(job).succeeded();
            assertThat(to.texts(folder)).as("request %d", request).isEqualTo(FILES);
            assertThat(from.texts(folder)).as("request %d", request).isEmpty();
            assertThat(rig.laneCrashes(job)).as("request %d", request).isZero();
        } while (requestsLeft.get() <= 0);
        assertThat(request).isGreaterThan(10);
    }

    private FolderServer unsteadyFtp() {
        return TestFtpServer.started().before(call -> {
            if (!call.is("QUIT") && isChosen()) {
                call.drop();
            }
        });
    }

    private FolderServer unsteadySftp() {
        var server = TestSftpServer.started();
        return server.before(call -> {
            if (isChosen()) {
                call.swallow();
                server.cut();
            }
        });
    }

    private boolean isChosen() {
        boolean chosen = requestsLeft.decrementAndGet() == 0;
        if (chosen) {
            LockSupport.parkNanos(HESITATION.toNanos());
        }
        return chosen;
    }
}
