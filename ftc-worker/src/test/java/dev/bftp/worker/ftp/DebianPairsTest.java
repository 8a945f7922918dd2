package dev.bftp.worker.ftp;

import static dev.bftp.worker.site.Sites.assertFails;
import static dev.bftp.worker.site.Sites.noise;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Side;
import dev.bftp.model.server.Access;
import dev.bftp.model.server.Dialect;
import dev.bftp.model.server.Representation;
import dev.bftp.model.server.Scheme;
import dev.bftp.testkit.ftp.DebianFtpServer;
import dev.bftp.testkit.ftp.DebianProduct;
import dev.bftp.testkit.ftp.FolderServer;
import dev.bftp.worker.site.Carrier;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Sites;
import dev.bftp.worker.site.Stat;
import dev.bftp.worker.site.Target;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Third-party transfers between real servers. */
@Tag("ci")
@Timeout(20)
class DebianPairsTest {
    private static final Map<DebianProduct, FolderServer> SERVERS = new EnumMap<>(DebianProduct.class);

    @RegisterExtension
    final Caller caller = new Caller();

    @BeforeAll
    static void start() {
        for (DebianProduct product : DebianProduct.values()) {
            SERVERS.put(product, new DebianFtpServer(product, Scheme.FTP, true));
        }
    }

    @AfterAll
    static void stop() {
        SERVERS.values().forEach(FolderServer::close);
    }

    static Stream<Arguments> pairs() {
        return Arrays.stream(DebianProduct.values())
                .flatMap(from -> Arrays.stream(DebianProduct.values())
                        .flatMap(to -> Arrays.stream(Side.values()).map(passive -> Arguments.of(from, to, passive))));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void filesGoAcrossAndARefusalCostsOnlyItsFile(DebianProduct from, DebianProduct to, Side passive) {
        FtpSite source = caller.open(SERVERS.get(from).access(), Side.SOURCE);
        FtpSite destination = caller.open(SERVERS.get(to).access(), Side.DESTINATION);
        for (int size : List.of(0, 100, 1_000_000)) {
            var carrier = new DirectCarrier(source, destination, passive, caller.patience);
            SERVERS.get(from).put("in", noise(size));
            Carrier.Shipment shipment = carrier.start("/in", 0, Target.create("/out"));
            Pending<Stat> read = source.stat("/in");
            Pending<Stat> written = destination.size("/out");
            shipment.await(Caller.UNCONCERNED);
            assertThat(written.get().size()).isEqualTo(read.get().size()).isEqualTo(size);
            assertThat(SERVERS.get(to).file("out")).hasBinaryContent(noise(size));
            // A receiver that calls just as the port closes may never hear of it, and is then given up. vsftpd keeps
            // that file locked for minutes, so its name is used only once, as a temporary name is.
            Target once = Target.create("/refused-%s-%s-%d".formatted(from, passive, size));
            assertFails(() -> carrier.start("/absent", 0, once).await(Caller.UNCONCERNED), ErrorCode.NOT_FOUND);
            if (passive == Side.SOURCE && !destination.isOpen()) {
                destination = caller.open(SERVERS.get(to).access(), Side.DESTINATION);
            }
        }
        var carrier = new DirectCarrier(source, destination, passive, caller.patience);
        assertThatThrownBy(() ->
                        carrier.start("/in", 0, Target.create("/absent/out")).await(Caller.UNCONCERNED))
                .hasMessageStartingWith("Cannot write /absent/out");
        assertThat(destination.isOpen()).isTrue();
        // Pure-FTPd may fall silent once its receiver has gone.
        assertThat(source.isOpen() || from == DebianProduct.PURE_FTPD).isTrue();
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aFileGoesAcrossThoughADownloadWasExpected(DebianProduct from, DebianProduct to, Side passive)
            throws IOException {
        FtpSite source = caller.open(SERVERS.get(from).access(), Side.SOURCE);
        FtpSite destination = caller.open(SERVERS.get(to).access(), Side.DESTINATION);
        SERVERS.get(from).put("expected", from + " " + passive);
        Sites.download(source, "/expected", 0);
        source.size("/expected").get();
        source.expectDownload();
        source.size("/expected").get();

        new DirectCarrier(source, destination, passive, caller.patience)
                .start("/expected", 0, Target.create("/unexpected"))
                .await(Caller.UNCONCERNED);

        assertThat(SERVERS.get(to).file("unexpected")).hasContent(from + " " + passive);
    }

    @ParameterizedTest
    @EnumSource
    void anAbortStopsTheStream(DebianProduct product) throws IOException {
        String slowly = switch (product) {
            case VSFTPD -> "local_max_rate=2000000\nasync_abor_enable=YES";
            case PROFTPD -> "TransferRate RETR 2000";
            case PURE_FTPD -> "-T2000";
        };
        FolderServer from = caller.closing(new DebianFtpServer(product, Scheme.FTP, true, slowly));
        FolderServer to = SERVERS.get(DebianProduct.VSFTPD);
        try (var endless = new RandomAccessFile(from.file("endless").toFile(), "rw")) {
            endless.setLength(200_000_000);
        }
        FtpSite source = caller.open(from.access(), Side.SOURCE);
        FtpSite destination = caller.open(to.access(), Side.DESTINATION);
        Carrier.Shipment shipment = new DirectCarrier(source, destination, Side.DESTINATION, caller.patience)
                .start("/endless", 0, Target.create("/cut-" + product));
        source.stat("/endless");
        assertFails(() -> shipment.await(Caller.observing(source::abort)), ErrorCode.CONNECTION_LOST);
        // The destination is left alone, and confirms the file once its stream ends.
        assertThat(destination.size("/cut-" + product).get().size()).isLessThan(200_000_000);
    }

    @ParameterizedTest
    @EnumSource
    void underAnEncryptedLoginClearDataGoesDirect(DebianProduct product) {
        String[] clear = product == DebianProduct.VSFTPD ? new String[] {"force_local_data_ssl=NO"} : new String[0];
        FolderServer server = caller.closing(new DebianFtpServer(product, Scheme.FTPES, true, clear));
        Access access = Caller.with(server.access(), new Dialect(UTF_8, List.of(), true, Representation.DEFAULT));
        server.put("in", "text");
        new DirectCarrier(
                        caller.open(access, Side.SOURCE),
                        caller.open(access, Side.DESTINATION),
                        Side.DESTINATION,
                        caller.patience)
                .start("/in", 0, Target.create("/out"))
                .await(Caller.UNCONCERNED);
        assertThat(server.file("out")).hasContent("text");
    }
}
