package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.jobs.StoredJob;
import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.job.FileReport;
import dev.bftp.model.job.JobAction;
import dev.bftp.model.job.JobState;
import dev.bftp.model.job.Outcome;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

class RivalJobsTest extends Scene {
    @Scenario
    void ofManyMovesToOneNameOneWinsAndTheOthersKeepTheirSources() {
        offer(6);

        List<Rig.Result> results =
                all(6, i -> rig.submit(source.url("/in/f" + i), destination.url("/out/one"), "operation", "move"));

        assertThat(results)
                .filteredOn(result -> result.job().outcome() == Outcome.SUCCEEDED)
                .singleElement()
                .satisfies(winner -> assertThat("/in/" + arrived().get("one"))
                        .isEqualTo(winner.only().source()));
        assertThat(arrived()).hasSize(1);
        assertThat(source.texts("/in")).hasSize(5).doesNotContainValue(arrived().get("one"));
    }

    @Scenario
    void appendsToOneFileTakeTurns() {
        Map<String, String> files = offer(3);

        all(3, i -> rig.submit(source.url("/in/f" + i), destination.url("/out/log"), "ifExists", "append"))
                .forEach(Rig.Result::succeeded);

        assertThat(arrived().get("log")).hasSize(6).contains(files.values());
    }

    @Scenario
    void uniqueGivesEachRivalItsOwnName() {
        Map<String, String> files = offer(3);

        all(3, i -> rig.submit(source.url("/in/f" + i), destination.url("/out/one"), "ifExists", "unique"))
                .forEach(Rig.Result::succeeded);

        assertThat(arrived().values()).containsExactlyInAnyOrderElementsOf(files.values());
    }

    @Scenario
    void oneSourceIsMovedOnce() {
        offer("a");
        Hold hold = Hold.halfway(source);
        StoredJob first = submit("/in/a", "operation", "move");
        hold.awaitReached();
        StoredJob second = rig.submit(source.url("/in/a"), destination.url("/out/b"), "operation", "move");
        soon().untilAsserted(() -> assertThat(
                        rig.reports.files(second.key(), null, null, 1).items())
                .singleElement()
                .extracting(FileReport::note)
                .asString()
                .contains("waits for another"));

        hold.release();

        rig.finish(first).succeeded();
        rig.finish(second).failedWith(ErrorCode.NOT_FOUND);
        assertThat(arrived()).containsOnlyKeys("a");
    }

    @Scenario
    void aCancelledJobFreesTheName() {
        offer("a");
        destination.put("/out/a", "old");
        Hold hold = Hold.halfway(source);
        StoredJob first = submit("/in/a", "ifExists", "replace", "staging", "none");
        hold.awaitReached();
        StoredJob second = submit("/in/a", "ifExists", "replace");

        rig.controls.apply(JobAction.CANCEL, List.of(first.key()), "tester");

        rig.finish(second).succeeded();
        assertThat(rig.finish(first).only().note()).contains("may be incomplete");
    }

    @Scenario
    void higherPriorityGoesFirst() {
        offer("first", "low", "high");
        rig.saveServer("narrow", Map.of("server", source.url(""), "connections", 1));
        Hold hold = Hold.halfway(source);
        rig.submit("narrow:/in/first", destination.url("/out/"));
        hold.awaitReached();
        List<StoredJob> jobs = List.of(
                rig.submit("narrow:/in/low", destination.url("/out/"), "priority", -1),
                rig.submit("narrow:/in/high", destination.url("/out/"), "priority", 1));
        jobs.forEach(job -> rig.awaitState(job, JobState.RUNNING));

        hold.release();

        jobs.forEach(job -> rig.finish(job).succeeded());
        assertThat(source.commands()).containsSubsequence("RETR /in/high", "RETR /in/low");
    }

    private List<Rig.Result> all(int jobs, IntFunction<StoredJob> submit) {
        return IntStream.range(0, jobs).mapToObj(submit).toList().stream()
                .map(rig::finish)
                .toList();
    }
}
