package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.jobs.StoredJob;
import dev.bftp.model.job.FileReport;
import dev.bftp.model.job.FileState;
import dev.bftp.model.job.Job;
import dev.bftp.model.job.JobAction;
import dev.bftp.model.job.JobState;
import dev.bftp.testkit.ftp.ScriptedFtpServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;

/** A lane claims a job's next batch while the last renames of the one before are under way. */
class BatchAheadTest extends Scene {
    static final int FIRST_BATCH = 32;
    /** The number of rows in a batch follows the lane's speed, so it is the limit on its bytes that cuts it here. */
    private static final int FILE_BYTES = (4 << 20) / FIRST_BATCH;

    private static final int FILES = 80;

    private final CompletableFuture<Boolean> reached = new CompletableFuture<>();
    private final CompletableFuture<String> lastReply = new CompletableFuture<>();
    private final Map<String, String> offered = offerInBatches(source, FILES);

    static Map<String, String> offerInBatches(ScriptedFtpServer source, int files) {
        Map<String, String> offered = new HashMap<>();
        for (int i = 0; i < files; i++) {
            offered.put("f" + i, "%08d".formatted(i).repeat(FILE_BYTES / 8));
        }
        offered.forEach((name, content) -> source.put("/in/" + name, content));
        return offered;
    }

    @BeforeEach
    void holdTheFirstBatchsLastReply() {
        var renames = new AtomicInteger();
        var renaming = ThreadLocal.withInitial(() -> false);
        destination.on("RNTO", (login, name) -> {
            renaming.set(renames.incrementAndGet() == FIRST_BATCH);
            ScriptedFtpServer.usual("RNTO").run(login, name);
        });
        destination.rewording(reply -> {
            if (!renaming.get()) {
                return reply;
            }
            renaming.set(false);
            reached.complete(true);
            return lastReply.join();
        });
    }

    @Scenario
    void everyFileIsSentAndCountedOnce() {
        StoredJob job = submitAndAwaitBatchAhead();

        lastReply.complete("250 Renamed");

        assertAllArrivedOnce(rig.finish(job));
    }

    @Scenario
    void aPauseGivesTheBatchAheadBackUnsent() {
        StoredJob job = submitAndAwaitBatchAhead();

        rig.controls.apply(JobAction.PAUSE, List.of(job.key()), "tester");
        soon().until(() -> running(job).isEmpty());

        assertThat(count(source, "RETR")).isEqualTo(FIRST_BATCH);
        lastReply.complete("250 Renamed");
        rig.controls.apply(JobAction.RESUME, List.of(job.key()), "tester");
        assertAllArrivedOnce(rig.finish(job));
    }

    @Scenario
    void aCancelLeavesTheBatchAheadUnsent() {
        StoredJob job = submitAndAwaitBatchAhead();

        rig.controls.apply(JobAction.CANCEL, List.of(job.key()), "tester");
        Job ended = rig.finish(job).job();
        lastReply.complete("250 Renamed");

        assertThat(ended.files().succeeded()).isEqualTo(FIRST_BATCH);
        assertThat(ended.files().cancelled()).isEqualTo(FILES - FIRST_BATCH);
        assertThat(offered).containsAllEntriesOf(arrived());
        assertThat(arrived()).hasSize(FIRST_BATCH);
    }

    @Scenario
    void aLoginThatIsLostMeanwhileCostsNoFile() {
        StoredJob job = submitAndAwaitBatchAhead();

        lastReply.complete("421 Going down");

        assertAllArrivedOnce(rig.finish(job));
    }

    @Scenario
    void aMoreUrgentJobComesBeforeTheNextBatch() {
        lastReply.complete("250 Renamed");
        source.put("/urgent/a", "a");
        Hold hold = Hold.halfway(source);
        rig.saveServer("narrow", Map.of("server", destination.url(""), "connections", 1));
        StoredJob large = rig.submit(source.url("/in/"), "narrow:/out/", "connections", 1);
        hold.awaitReached();
        StoredJob urgent = rig.submit(source.url("/urgent/a"), "narrow:/elsewhere/", "priority", 1);
        rig.awaitState(urgent, JobState.RUNNING);

        hold.release();

        rig.finish(urgent).succeeded();
        rig.finish(large).succeeded();
        assertThat(source.commands())
                .filteredOn(line -> line.startsWith("RETR"))
                .element(FIRST_BATCH)
                .isEqualTo("RETR /urgent/a");
    }

    private StoredJob submitAndAwaitBatchAhead() {
        StoredJob job = submit("/in/", "connections", 1);
        soon().until(() -> reached.isDone() && running(job).size() > FIRST_BATCH);
        return job;
    }

    private List<FileReport> running(StoredJob job) {
        return rig.reports.files(job.key(), FileState.RUNNING, null, FILES).items();
    }

    private void assertAllArrivedOnce(Rig.Result result) {
        assertThat(result.succeeded().job().files()).isEqualTo(new Job.FileCounts(FILES, FILES, 0, 0, 0, 0));
        assertThat(arrived()).isEqualTo(offered);
        assertThat(count(source, "RETR")).isEqualTo(FILES);
    }
}
