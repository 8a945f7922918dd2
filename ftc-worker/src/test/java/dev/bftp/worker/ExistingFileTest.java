package dev.bftp.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.job.FileReport;
import dev.bftp.model.job.FileState;
import dev.bftp.testkit.ftp.ScriptedFtpServer;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExistingFileTest extends Scene {
    @BeforeEach
    void offerAFile() {
        source.put("/in/a.txt", "newer");
    }

    @ParameterizedTest
    @Execution(CONCURRENT)
    @CsvSource({
        "fail, true, FAILED, old", "fail, false, FAILED, old",
        "skip, true, SKIPPED, old", "skip, false, SKIPPED, old",
        "replace, true, SUCCEEDED, newer", "replace, false, SUCCEEDED, newer",
        "replaceIfDifferent, true, SUCCEEDED, newer", "replaceIfDifferent, false, SUCCEEDED, newer",
        "append, true, SUCCEEDED, oldnewer", "append, false, SUCCEEDED, oldnewer"
    })
    void aMoveTakesItsSourceOnlyIfItDelivered(String ifExists, boolean staged, FileState state, String content) {
        destination.put("/out/a.txt", "old");

        FileReport file = move("/in/a.txt", "ifExists", ifExists, "staging", staging(staged))
                .only();

        assertThat(file.state()).as("%s", file).isEqualTo(state);
        assertThat(arrived()).isEqualTo(Map.of("a.txt", content));
        assertThat(source.texts("/in")).hasSize(state == FileState.SUCCEEDED ? 0 : 1);
    }

    @ParameterizedTest
    @Execution(CONCURRENT)
    @ValueSource(strings = {"fail", "skip", "replace", "replaceIfDifferent", "append", "unique"})
    void aFreeNameIsSimplyUsed(String ifExists) {
        copy("/in/a.txt", "ifExists", ifExists).succeeded();
        rig.run(source.url("/in/a.txt"), destination.url("/out/b.txt"), "ifExists", ifExists, "staging", "none")
                .succeeded();

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "newer", "b.txt", "newer"));
    }

    @ParameterizedTest
    @Execution(CONCURRENT)
    @ValueSource(booleans = {true, false})
    void uniqueFindsAFreeNameAndReportsIt(boolean staged) {
        destination.put("/out/a.txt", "old");
        destination.put("/out/a-1.txt", "older");

        FileReport file = copy("/in/a.txt", "ifExists", "unique", "staging", staging(staged))
                .succeeded()
                .only();

        assertThat(file.destination()).isEqualTo("/out/a-2.txt");
        assertThat(arrived()).isEqualTo(Map.of("a.txt", "old", "a-1.txt", "older", "a-2.txt", "newer"));
    }

    @Scenario
    void aSecondRunOfReplaceIfDifferentCopiesNothing() {
        copy("/in/", "ifExists", "replaceIfDifferent").succeeded();

        assertThat(copy("/in/", "ifExists", "replaceIfDifferent")
                        .succeeded()
                        .only()
                        .state())
                .isEqualTo(FileState.SKIPPED);
        assertThat(count(source, "RETR")).isOne();
    }

    @Scenario
    void aSecondRunInPlaceReplacesItsOwnCopy() throws IOException {
        copy("/in/", "ifExists", "replace", "staging", "none").succeeded();
        copy("/in/", "ifExists", "replace", "staging", "none").succeeded();

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "newer"));
        assertThat(Files.getLastModifiedTime(destination.file("/out/a.txt")))
                .isEqualTo(Files.getLastModifiedTime(source.file("/in/a.txt")));
    }

    @Scenario
    void aCopyInPlaceHasItsTimeWhenTheJobEnds() throws IOException {
        Instant original = Instant.parse("2020-02-03T04:05:06Z");
        touch(source.file("/in/a.txt"), original);
        destination.on("MFMT", (login, argument) -> {
            Thread.sleep(500);
            ScriptedFtpServer.usual("MFMT").run(login, argument);
        });

        copy("/in/", "staging", "none").succeeded();

        assertThat(Files.getLastModifiedTime(destination.file("/out/a.txt"))).isEqualTo(FileTime.from(original));
    }

    @Scenario
    void aCopyInPlaceIsNotSentAgainIfTheServerHangsUpAtItsTime() {
        destination.on("MFMT", (login, argument) -> login.close());

        copy("/in/", "staging", "none").succeeded();

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "newer"));
        assertThat(count(source, "RETR")).isOne();
    }

    @Scenario
    void aFileThatAppearsDuringTheTransferIsNotOverwritten() {
        destination.on("STOR", usualAndThen("STOR", (login, name) -> destination.put("/out/a.txt", "theirs")));

        copy("/in/a.txt").failedWith(ErrorCode.ALREADY_EXISTS);

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "theirs"));
    }

    @Scenario
    void whereRenameWillNotOverwriteTheOldFileStepsAside() {
        destination.put("/out/a.txt", "old");
        destination.on("RNTO", (login, name) -> {
            if (Files.exists(login.file(name))) {
                throw new FileAlreadyExistsException(name);
            }
            ScriptedFtpServer.usual("RNTO").run(login, name);
        });

        copy("/in/a.txt", "ifExists", "replace").succeeded();

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "newer"));
        assertThat(destination.commands()).doesNotContain("DELE /out/a.txt");
    }

    @Scenario
    void aDirectoryOfTheNameIsNotReplaced() {
        destination.put("/out/a.txt/inner", "kept");

        assertThat(move("/in/", "ifExists", "replace").only().state()).isEqualTo(FileState.FAILED);

        assertThat(arrived()).isEqualTo(Map.of("a.txt/inner", "kept"));
        assertThat(source.texts("/in")).containsOnlyKeys("a.txt");
    }

    @Scenario
    void anInterruptedAppendSendsOnlyTheRest() {
        destination.put("/out/a.txt", "old");
        once(source, "RETR", Hold.halfAndThen("426 Transfer aborted"));

        copy("/in/a.txt", "ifExists", "append").succeeded();

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "oldnewer"));
    }

    @Scenario
    void anAppendNeverGuessesAfterSomebodyElseWrote() {
        destination.put("/out/a.txt", "old");
        once(destination, "APPE", (login, name) -> {
            login.receive("Go on");
            destination.put("/out/a.txt", "somebody else's longer text");
            login.reply("426 Transfer aborted");
        });

        move("/in/a.txt", "ifExists", "append").failedWith(ErrorCode.APPEND_CONFLICT);

        assertThat(arrived()).isEqualTo(Map.of("a.txt", "somebody else's longer text"));
        assertThat(source.texts("/in")).containsOnlyKeys("a.txt");
    }

    private static Object staging(boolean staged) {
        return staged ? Map.of() : "none";
    }
}
