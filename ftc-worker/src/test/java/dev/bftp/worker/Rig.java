package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.Infrastructure;
import dev.bftp.infra.jobs.JobControls;
import dev.bftp.infra.jobs.JobReports;
import dev.bftp.infra.jobs.JobSubmissions;
import dev.bftp.infra.jobs.Origin;
import dev.bftp.infra.jobs.StoredJob;
import dev.bftp.infra.jobs.Submission;
import dev.bftp.infra.saved.SavedServers;
import dev.bftp.infra.users.Users;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Failure;
import dev.bftp.model.job.FileReport;
import dev.bftp.model.job.Job;
import dev.bftp.model.job.JobState;
import dev.bftp.model.job.Outcome;
import dev.bftp.model.job.RandomIds;
import dev.bftp.model.request.JobRequest;
import dev.bftp.testkit.TestInfrastructure;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A real database and broker, and one user who submits jobs to whichever workers a test starts. */
final class Rig implements AutoCloseable {
    static final Map<String, Object> QUICK_RETRY = Map.of("firstDelay", "100ms", "maxDelay", "200ms", "maxAttempts", 4);

    final TestInfrastructure servers;
    final Infrastructure infra;
    final JobControls controls;
    final JobReports reports;
    final long userId;

    Rig(Map<String, String> settings) {
        this(TestInfrastructure.start(settings), "tester");
    }

    private Rig(TestInfrastructure servers, String user) {
        this.servers = servers;
        infra = servers.infrastructure();
        controls = new JobControls(infra);
        reports = new JobReports(infra);
        userId = new Users(infra).add(user, true).id();
    }

    /** The same database and broker, for a user who shares no link with anybody. Only the first rig is closed. */
    Rig withNewUser() {
        return new Rig(servers, "user-" + RandomIds.next());
    }

    void saveServer(String name, Map<String, Object> document) {
        infra.database().change(handle -> new SavedServers(infra).put(handle, userId, name, false, document));
    }

    /** The options are names and values in turn. Retries are quick and nothing needs to settle, unless they say otherwise. */
    StoredJob submit(Object source, Object destination, Object... options) {
        Map<String, Object> document = new HashMap<>(Map.of("source", source, "retry", QUICK_RETRY, "settle", "0s"));
        if (destination != null) {
            document.put("destination", destination);
        }
        for (int i = 0; i < options.length; i += 2) {
            document.put((String) options[i], options[i + 1]);
        }
        return submit(userId, document, new Origin("request:" + userId, "request:test"));
    }

    StoredJob submit(long ownerId, Map<String, Object> document, Origin origin) {
        Instant now = Instant.now();
        JobRequest request = infra.database()
                .read(handle -> JobRequest.read(document, new SavedServers(infra).finder(handle, ownerId), now));
        return new JobSubmissions(infra)
                .submit(new Submission(ownerId, "tester", document, request, now, null, origin));
    }

    Result run(Object source, Object destination, Object... options) {
        return finish(submit(source, destination, options));
    }

    Job job(StoredJob submitted) {
        return reports.find(submitted.key()).orElseThrow().job();
    }

    Job awaitState(StoredJob submitted, JobState state) {
        return Scene.soon()
                .pollInterval(Duration.ofMillis(10))
                .until(() -> job(submitted), job -> job.state() == state);
    }

    Result finish(StoredJob submitted) {
        Job job = awaitState(submitted, JobState.FINISHED);
        return new Result(
                submitted,
                job,
                reports.files(submitted.key(), null, null, 100_000).items());
    }

    int laneCrashes(StoredJob job) {
        return infra.database()
                .read(handle -> handle.select("SELECT SUM(deaths) FROM job_files WHERE job_key = ?", job.key())
                        .mapTo(int.class)
                        .one());
    }

    record Result(StoredJob stored, Job job, List<FileReport> files) {
        FileReport only() {
            assertThat(files).hasSize(1);
            return files.get(0);
        }

        Result failedWith(ErrorCode code) {
            assertThat(job.error())
                    .as("%s%n%s", job, files)
                    .isNotNull()
                    .extracting(Failure::code)
                    .isEqualTo(code);
            assertThat(job.outcome()).isIn(Outcome.FAILED, Outcome.PARTIAL);
            return this;
        }

        Result succeeded() {
            assertThat(job.outcome()).as("%s%n%s", job, files).isEqualTo(Outcome.SUCCEEDED);
            return this;
        }
    }

    @Override
    public void close() {
        servers.close();
    }
}
