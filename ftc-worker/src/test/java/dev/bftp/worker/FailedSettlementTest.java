package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.database.DatabaseUnavailableException;
import dev.bftp.infra.jobs.ClaimedJob;
import dev.bftp.infra.jobs.Ledger;
import dev.bftp.infra.lanes.LaneId;
import dev.bftp.model.job.TranscriptLine;
import dev.bftp.testkit.ftp.ScriptedFtpServer;
import dev.bftp.worker.login.BackEnds;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The database fails to take a batch back while the lane is already sending the next. */
class FailedSettlementTest extends Scene {
    private static Rig ownRig;

    private final AtomicReference<Hold> secondBatch = new AtomicReference<>();

    @BeforeAll
    static void start() {
        ownRig = new Rig(Map.of());
    }

    @AfterAll
    static void stop() {
        ownRig.close();
    }

    @Override
    Rig rig() {
        return ownRig;
    }

    @Test
    void theLaneStopsAtOnceAndItsFilesCountNoCrash() {
        Map<String, String> offered = BatchAheadTest.offerInBatches(source, BatchAheadTest.FIRST_BATCH + 2);
        var renames = new AtomicInteger();
        destination.on("RNTO", (login, name) -> {
            if (renames.incrementAndGet() == BatchAheadTest.FIRST_BATCH) {
                secondBatch.set(Hold.halfway(source));
            }
            ScriptedFtpServer.usual("RNTO").run(login, name);
        });

        try (var unused = Worker.start(rig.infra, new BackEnds(rig.infra), this::failingOnce)) {
            Rig.Result result = copy("/in/", "connections", 1).succeeded();

            assertThat(rig.laneCrashes(result.stored())).isZero();
            assertThat(result.job().attempts()).isOne();
            assertThat(arrived()).isEqualTo(offered);
            assertThat(renames).hasValue(offered.size());
        }
    }

    private Ledger failingOnce(LaneId lane) {
        return new Ledger(rig.infra, lane) {
            @Override
            public void settle(List<ClaimedJob> batch, List<TranscriptLine> dialogue) {
                Hold held = secondBatch.getAndSet(null);
                if (held != null) {
                    held.awaitReached();
                    throw new DatabaseUnavailableException("its connection was lost", null);
                }
                super.settle(batch, dialogue);
            }
        };
    }
}
