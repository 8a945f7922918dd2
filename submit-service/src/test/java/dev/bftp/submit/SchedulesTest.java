package dev.bftp.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.submit.schedules.Scheduler;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchedulesTest {
    private static final String REQUEST =
            "{'source': 'ftp://ann:hunter2@a.example/{date}/*', 'destination': 'ftp://b.example/', 'onlyNew': true}";
    /** So rare that only the tests make a run due. */
    private static final String CRON = "'cron': '0 0 29 2 *'";

    private final TestService service = TestService.shared();
    private final Client ann = service.newUser();
    private final Scheduler scheduler = new Scheduler(service.infrastructure());

    private void makeDue(String since) {
        service.sql(
                "UPDATE schedules JOIN users u USING (user_id) SET due_at = " + since + " WHERE u.name = ?",
                ann.name());
    }

    /** The newest line of the history, once it has so many. */
    private Answer run(int nth) {
        makeDue("NOW(3)");
        scheduler.runDue();
        await().until(() -> ann.get("schedules/nightly/runs").each("result").size() == nth);
        return ann.get("schedules/nightly");
    }

    private String startFirstRun() {
        ann.put("schedules/nightly", "{" + CRON + ", 'request': " + REQUEST + "}")
                .is(200);
        return "jobs/" + run(1).at("/lastRun/jobId");
    }

    @Test
    void aScheduleShowsItsNextRunsAndNoSecret() {
        Answer saved = ann.put(
                "schedules/nightly", "{'cron': '0 2 29 2 *', 'timeZone': 'Asia/Tokyo', 'request': " + REQUEST + "}");

        assertThat(saved.is(200).json().get("nextRuns"))
                .hasSize(5)
                .allMatch(time -> time.asText().endsWith("T17:00:00Z"));
        assertThat(ann.get("schedules").text()).contains("nightly").doesNotContain("hunter2");
        assertThat(ann.patch("schedules/nightly", "{'enabled': false}").json().get("nextRuns"))
                .isEmpty();
        ann.patch("schedules/nightly", "{'request': {'source': {'server': 'ftp://c.example'}}}")
                .refuses("request.source.password");
        service.admin().get("schedules/nightly").is(404);
        ann.delete("schedules/nightly").is(204);
    }

    @Test
    void aWrongScheduleIsRefusedByField() {
        for (String cron : List.of("0 2 * *", "0 0 2 * * *", "61 * * * *", "0 0 30 2 *", "*/0 * * * *", "@reboot")) {
            ann.put("schedules/s", "{'cron': '" + cron + "', 'request': " + REQUEST + "}")
                    .refuses("cron");
        }
        ann.put("schedules/s", "{" + CRON + "}").refuses("request");
        ann.put("schedules/s", "{" + CRON + ", 'savedRequest': 'none'}").refuses("savedRequest");
        ann.put("schedules/s", "{" + CRON + ", 'request': {'source': 'a'}}").refuses("request.source");
        ann.put("schedules/s", "{" + CRON + ", 'request': {'startAt': '2099-01-01T00:00:00Z'}}")
                .refuses("request.startAt");
    }

    @Test
    void manyInstancesMakeOneCatchUpRunDatedAsItWasDue() {
        ann.put("schedules/nightly", "{" + CRON + ", 'request': " + REQUEST + "}")
                .is(200);
        ann.patch("schedules/nightly", "{'request': {'finishWithin': '1h'}}").is(200);
        makeDue("'2012-02-29'");

        Stream.generate(() -> CompletableFuture.runAsync(
                        new Scheduler(service.infrastructure())::runDue, task -> new Thread(task).start()))
                .limit(6)
                .toList()
                .forEach(CompletableFuture::join);

        await().until(() -> !ann.get("jobs").each("id").isEmpty());
        Answer runs = ann.get("schedules/nightly/runs");
        assertThat(runs.each("note")).singleElement().asString().contains("missed since 2012-02-29");
        String jobId = runs.at("/items/0/jobId");
        assertThat(ann.get("jobs?origin=schedule:nightly").each("source"))
                .containsExactly(
                        "ftp://ann@a.example/" + runs.at("/items/0/dueAt").substring(0, 10) + "/*");
        assertThat(service.request("jobs/" + jobId).timing().deadline()).isAfter(Instant.now());
    }

    @Test
    void savingSaysWhereMailGoesWithoutSmtp() {
        assertThat(ann.put("requests/fetch", REQUEST).json().has("warnings")).isFalse();

        Answer request = ann.patch("requests/fetch", "{'notify': {'mail': 'ops@example.com'}}");
        Answer schedule = ann.put("schedules/nightly", "{" + CRON + ", 'savedRequest': 'fetch'}");

        assertThat(List.of(request.at("/warnings/0"), schedule.at("/warnings/0")))
                .allMatch(warning -> warning.contains("/srv/bftp/mail"));
    }

    @Test
    void runsDoNotOverlap() {
        String first = startFirstRun();

        assertThat(run(2).at("/lastRun/result")).isEqualTo("skipped");
        ann.post("schedules/nightly/runs").is(409);

        ann.post(first + "/cancel");
        assertThat(ann.post("schedules/nightly/runs").is(201).at("/origin")).isEqualTo("schedule:nightly");
    }

    @Test
    void aRunThatOnlyWaitsGivesWay() {
        String first = startFirstRun();
        service.failToStart(first, ErrorCode.UNREACHABLE);
        assertThat(ann.get(first).at("/state")).isEqualTo("waiting");

        assertThat(run(2).at("/lastRun/result")).isEqualTo("started");

        assertThat(ann.get(first).at("/error/message")).contains("the next run of schedule:nightly");
    }

    @Test
    void aRunWhoseServerIsGoneStillMakesAJobThatCanFailVisibly() {
        ann.put("servers/partner", "{'server': 'ftp://a.example'}").is(200);
        ann.put("schedules/nightly", "{" + CRON + ", 'request': {'source': 'partner:/a', 'operation': 'delete'}}")
                .is(200);
        ann.delete("servers/partner").is(204);

        String job = "jobs/" + run(1).at("/lastRun/jobId");

        assertThatThrownBy(() -> service.request(job)).hasMessageContaining("partner, which does not exist");
        ann.patch("schedules/nightly", "{'enabled': false}").is(200);
    }

    @Test
    void aSavedRequestKeepsItsMemoryUntilItIsDeleted() {
        assertThat(ann.put("requests/fetch", REQUEST).is(200).text()).doesNotContain("hunter2");
        String first = "jobs/" + ann.post("requests/fetch/jobs").is(201).at("/id");
        ann.patch("requests/fetch", "{'keyword': 'tea'}").is(200);
        Answer second = ann.post("requests/fetch/jobs", "{'priority': 5}").is(201);
        String copy = "jobs/" + ann.post(first + "/copy").is(201).at("/id");

        String memory = service.stored(first).originKey();
        assertThat(second.at("/keyword")).isEqualTo("tea");
        assertThat(service.stored("jobs/" + second.at("/id")).originKey()).isEqualTo(memory);
        assertThat(service.stored(copy).originKey()).isEqualTo(memory);

        ann.delete("requests/fetch").is(204);
        ann.put("requests/fetch", REQUEST).is(200);
        assertThat(service.stored("jobs/" + ann.post("requests/fetch/jobs").at("/id"))
                        .originKey())
                .isNotEqualTo(memory);
    }

    @Test
    void aSavedRequestStaysWhileAScheduleRunsIt() {
        ann.put("requests/fetch", REQUEST).is(200);
        ann.put("schedules/nightly", "{" + CRON + ", 'savedRequest': 'fetch'}").is(200);

        ann.delete("requests/fetch").is(409);

        assertThat(run(1).at("/lastRun/state")).isEqualTo("queued");
        assertThat(ann.get("requests").each("name"))
                .containsExactly(ann.get("requests/fetch").at("/name"));
    }
}
