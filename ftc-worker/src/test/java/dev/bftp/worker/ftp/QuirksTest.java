package dev.bftp.worker.ftp;

import static dev.bftp.testkit.ftp.ScriptedFtpServer.usual;
import static dev.bftp.worker.site.Sites.assertFails;
import static dev.bftp.worker.site.Sites.download;
import static dev.bftp.worker.site.Sites.noise;
import static dev.bftp.worker.site.Sites.upload;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.testkit.ftp.ScriptedFtpServer;
import dev.bftp.worker.site.Checksum;
import dev.bftp.worker.site.Stat;
import dev.bftp.worker.site.Target;
import dev.bftp.worker.site.TryAnotherWay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Odd replies, missing commands and broken data connections. */
class QuirksTest {
    @RegisterExtension
    final Caller caller = new Caller();

    private final ScriptedFtpServer server = caller.closing(new ScriptedFtpServer());

    static Stream<Object> wordings() {
        return Stream.of(
                wording("text with no code", reply -> "Hello there\n\n" + reply),
                wording(
                        "digits inside a long reply",
                        reply -> reply.contains("\n")
                                ? reply
                                : reply.substring(0, 3) + "-Note\n500 MB are free\n226-\n" + reply),
                wording("no space after the code", reply -> reply.replaceFirst("^(2[235][06]|331) ", "$1")),
                wording(
                        "a reply sent twice",
                        reply -> reply.matches("(220|230|226|150) .*") ? reply + "\n" + reply : reply),
                wording("250 for 226", reply -> reply.replaceFirst("^226", "250")),
                wording("125 for 150", reply -> reply.replaceFirst("^150", "125")),
                wording("no 150", reply -> reply.startsWith("150") ? "" : reply),
                wording("227 without brackets", reply -> reply.replaceFirst("^227 .*\\((.*)\\)", "227 =$1")),
                wording("another address in 227", reply -> reply.replace("127,0,0,1", "127,9,9,9")));
    }

    @ParameterizedTest
    @MethodSource("wordings")
    void oddRepliesAreUnderstood(UnaryOperator<String> wording) throws IOException {
        FtpSite site = caller.open(server.rewording(wording));
        for (int size = 1; size < 4; size++) {
            upload(site, Target.create("/a"), noise(size));
            assertThat(site.size("/a").get().size()).isEqualTo(size);
            assertThat(download(site, "/a", 0)).isEqualTo(noise(size));
            site.delete("/a").get();
        }
    }

    @Test
    void aLongReplyThatEndsWithAnotherCodeCountsAsTheGraver() {
        server.answering("DELE", "250-Deleting\n550 Permission denied");
        assertFails(() -> caller.open(server).delete("/a").get(), ErrorCode.PERMISSION_DENIED);
    }

    @Test
    void aReplyThatNeverEndsIsATimeout() {
        caller.patience = Caller.BRIEF;
        server.on("DELE", (login, name) -> {
            while (true) {
                login.reply("250-" + "x".repeat(20_000));
            }
        });
        FtpSite site = caller.open(server);
        assertFails(() -> site.delete("/a").get(), ErrorCode.TIMEOUT);
        assertThat(site.isOpen()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            550 Data connection: Connection reset by peer.  | CONNECTION_LOST
            450 /quota: No such file or directory           | NOT_FOUND
            451 Append/Restart not permitted, try again     | PERMISSION_DENIED
            550 /quota: Permission denied                   | PERMISSION_DENIED
            550 The file is being used by another process   | SERVER_BUSY
            451 Failure writing to local file.              | DISK_FULL
            426 No space left on device; transfer aborted.  | DISK_FULL
            552 Exceeded storage allocation                 | DISK_FULL
            552 Virus found                                 | REFUSED
            451 Local error                                 | SERVER_BUSY
            502 No                                          | UNSUPPORTED
            """)
    void aRefusalAfterTheDataIsAFailureInTheServersWords(String reply, ErrorCode code) {
        server.on("STOR", (login, name) -> {
            login.receive("Send it");
            login.reply(reply);
        });
        FtpSite site = caller.open(server);
        assertFails(() -> upload(site, Target.create("/quota"), noise(10)), code)
                .hasMessageContaining(reply);
        assertThat(site.isOpen()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            550 Could not get file size.         | MISSING
            450 No such file                     | MISSING
            550 /a: not a regular file           | MISSING
            550 Permission denied.               | UNKNOWN
            550 Not found or access denied       | UNKNOWN
            550 SIZE not allowed in ASCII mode   | UNKNOWN
            502 Not implemented                  | UNKNOWN
            """)
    void aFileIsMissingOnlyIfTheServerSaysSo(String reply, Stat.Kind kind) {
        server.without("MLST", "MDTM").answering("SIZE", reply);
        assertThat(caller.open(server).stat("/a").get().kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"/large, 550 File too large", "/ASCII, 550 SIZE not allowed in ASCII mode"})
    void aFileNamedLikeTheReasonForAnUntoldSizeIsNotMissing(String path, String reply) {
        server.without("MLST", "MDTM").answering("SIZE", reply);
        assertThat(caller.open(server).stat(path).get().kind()).isEqualTo(Stat.Kind.UNKNOWN);
    }

    @Test
    void aRefusedOffsetLeavesTheFileUntouched() throws IOException {
        server.without("REST").put("a", "precious");
        FtpSite site = caller.open(server);
        assertFails(() -> upload(site, new Target("/a", Target.Mode.RESUME, 8), noise(1)), ErrorCode.UNSUPPORTED);
        assertFails(() -> download(site, "/a", 3), ErrorCode.UNSUPPORTED);
        assertThat(server.commands()).doesNotContain("STOR /a", "RETR /a");
        assertThat(download(site, "/a", 0)).asString(UTF_8).isEqualTo("precious");
    }

    @Test
    void aRestartThatIsRefusedLateIsUnsupportedToo() {
        server.answering("STOR", "451 /a: Append/Restart not permitted, try again");
        assertFails(
                () -> upload(caller.open(server), new Target("/a", Target.Mode.RESUME, 8), noise(1)),
                ErrorCode.UNSUPPORTED);
    }

    @Test
    void whereThePassivePortIsShutTheServerCallsInstead() throws IOException {
        server.without("EPSV").put("a", "here");
        server.on("PASV", (login, none) -> {
            usual("PASV").run(login, none);
            login.forgetAddress();
        });
        server.answering("RETR", "425 Cannot open data connection").on("PORT", (login, address) -> {
            server.on("RETR", usual("RETR"));
            usual("PORT").run(login, address);
        });
        byte[] content = TryAnotherWay.untilSettled(() -> fetch("/a"));
        assertThat(content).asString(UTF_8).isEqualTo("here");
    }

    @Test
    void aStalledTransferIsNoticedInBothDirections() {
        caller.patience = Caller.BRIEF;
        server.on("RETR", (login, name) -> login.openData("Soon")).on("STOR", (login, name) -> login.openData("Soon"));
        assertFails(() -> download(caller.open(server), "/a", 0), ErrorCode.STALLED);
        assertFails(() -> upload(caller.open(server), Target.create("/a"), new byte[64 << 20]), ErrorCode.STALLED);
    }

    @Test
    void aStreamThatEndsWithoutAFinalReplyIsNotWhole() {
        server.on("RETR", (login, name) -> {
            login.openData("Part of it").getOutputStream().write(1);
            login.close();
        });
        FtpSite site = caller.open(server);
        assertFails(() -> download(site, "/a", 0), ErrorCode.CONNECTION_LOST);
        assertThat(site.isOpen()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/a\r\nDELE /b", "/a\nDELE /b", "/a\0", "/\ud83d"})
    void aNameThatCannotBeWrittenIsNeverSent(String path) {
        FtpSite site = caller.open(server);
        assertFails(() -> site.rename("/b", path).get(), ErrorCode.UNSAFE_NAME);
        assertFails(() -> download(site, path, 0), ErrorCode.UNSAFE_NAME);
        assertThat(site.size("/b").get()).isEqualTo(Stat.MISSING);
        assertThat(server.commands()).noneMatch(line -> line.matches("(RN|RETR|DELE).*"));
    }

    @Test
    void nothingIsChangedOnceTheGuardObjects() {
        server.put("a", "kept");
        FtpSite site = caller.open(server);
        caller.guard = () -> {
            throw new IllegalStateException("lease lost");
        };
        assertThat(site.size("/a").get().isFile()).isTrue();
        assertThatThrownBy(() -> site.delete("/a").get()).hasMessage("lease lost");
        assertThat(server.commands()).doesNotContain("DELE /a");
    }

    @Test
    void aMainframesNamesPassUntouchedAndItsLoginDirectoryIsRestored() {
        server.answering("PWD", "257 \"'ANN.'\" is working directory")
                .answering("CWD", "250 Prefix set")
                .answering("DELE", "250 Gone")
                .listing("MLSD");
        FtpSite site = caller.open(server);
        site.list("'PAY.'", entry -> {});
        site.delete("'PAY.DAILY(+1)'").get();
        site.delete("~/OWN.DATA").get();
        assertThat(server.commands())
                .containsSubsequence("CWD 'PAY.'", "MLSD", "CWD 'ANN.'", "DELE 'PAY.DAILY(+1)'", "DELE OWN.DATA");
    }

    @ParameterizedTest
    @CsvSource({"250 0AB1, 00000ab1", "213 /a 12345678, 12345678", "250 What?,", "550 No,"})
    void aChecksumIsReadOrLeftOut(String reply, String hex) {
        FtpSite site = caller.open(server.answering("XCRC", reply));
        assertThat(site.checksums()).containsExactly(Checksum.Algorithm.CRC32);
        assertThat(site.checksum("/a", Checksum.Algorithm.CRC32).get().map(Checksum::hex))
                .isEqualTo(Optional.ofNullable(hex));
    }

    private byte[] fetch(String path) {
        try {
            return download(caller.open(server), path, 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Object wording(String name, UnaryOperator<String> change) {
        return named(name, change);
    }
}
