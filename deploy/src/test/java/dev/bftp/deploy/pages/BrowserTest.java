package dev.bftp.deploy.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bftp.deploy.serve.Service;
import dev.bftp.deploy.site.DataFolder;
import dev.bftp.deploy.site.Resources;
import dev.bftp.deploy.site.Site;
import dev.bftp.model.json.Json;
import dev.bftp.testkit.ftp.FolderServer;
import dev.bftp.testkit.ftp.TestFtpServer;
import dev.bftp.testkit.sftp.TestSftpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The whole service, used through its pages in Chromium. */
@Tag("ci")
class BrowserTest {
    private static final Resources RUNNING = new Resources();
    private static Browser browser;
    private static Path mail;

    private final TestFtpServer partner = RUNNING.add(TestFtpServer.started());
    private final TestFtpServer archive = RUNNING.add(TestFtpServer.started());

    @BeforeAll
    static void logIn(@TempDir Path data, @TempDir Path downloads) throws Exception {
        mail = data.resolve("mail");
        Site site = new Site(new DataFolder(data), Map.of());
        browser = RUNNING.add(new Browser(
                Service.start(site, Service.Options.ALL_ON_A_FREE_PORT, RUNNING).url(), downloads));
        browser.open("/")
                .inspect("login")
                .type("token", Files.readString(site.folder().adminToken()).strip(), Keys.ENTER);
        browser.sees("main", "Overview", "No jobs yet", "Broker console").inspect("overview-empty");
        browser.open("/users/admin")
                .type("email", "ops@example.org")
                .click("Save")
                .sees("#notices", "Saved");
    }

    @AfterEach
    void noPageHadAFault() {
        assertThat(browser.complaints()).isEmpty();
    }

    @AfterAll
    static void stop() {
        RUNNING.close();
    }

    @Test
    void fetchAPartnersFilesEveryNightAndHearOnlyOfFailures() throws IOException {
        List.of("north.csv", "south.csv", "readme.txt").forEach(name -> partner.put("/outbox/" + name, name));
        saveServer("partner", partner).click("Test").sees("#notices", "Logged in to partner");

        browser.click("Schedules")
                .click("Add a schedule")
                .type("source.server", "partner")
                .click("Browse")
                .click("outbox");
        browser.sees("dialog", "north.csv")
                .inspect("browse")
                .click("Use this folder")
                .press("*.csv");
        assertThat(browser.value("[name='source.path']")).isEqualTo("~/outbox/*.csv");
        end("destination", archive, "/in/").type("name", "nightly").type("schedule.cron", "0 25 * * *");
        browser.type("notify.mail", "night@example.org")
                .type("notify.on", "On failure")
                .click("Take only new files");
        browser.click("Which files").click("Finding nothing is a success");
        withoutSettling().type("source.path", "/outbx/*.csv").click("Preview").sees("#trial", "failed", "/outbx");
        browser.type("source.path", "/outbox/*.csv")
                .click("Verify")
                .sees("#trial h2", "Verification", "ok")
                .inspect("verify");
        browser.click("Preview")
                .sees("#trial", "succeeded", "north.csv", "south.csv")
                .inspect("preview");
        assertThat(archive.root()).isEmptyDirectory();

        browser.click("Save schedule").sees(".refusal", "cron").inspect("refusal");
        assertThat(browser.focus().getDomAttribute("name")).isEqualTo("schedule.cron");
        browser.type("schedule.cron", "0 2 29 2 *", Keys.ENTER).sees("#next", "Europe/Berlin", "02:00");
        browser.click("Run now").sees("h1", "succeeded");
        assertThat(archive.texts("/in")).containsOnlyKeys("north.csv", "south.csv");

        partner.put("/outbox/west.csv", "west");
        partner.before(call -> {
            if (call.is("RETR")) {
                call.answer(550, "Permission denied");
            }
        });
        browser.click("schedule nightly")
                .click("Run now")
                .sees("#deliveries", "night@example.org", "delivered")
                .sees(".files", "west.csv", "Permission denied");
        assertThat(mails())
                .filteredOn(text -> text.contains("/outb"))
                .singleElement()
                .asString()
                .contains("To: night@example.org");
        browser.inspect("job-failed")
                .click("schedule nightly")
                .sees("#history", "succeeded")
                .inspect("schedule");
        browser.click("Switch off")
                .sees("#next", "switched off")
                .click("Schedules")
                .inspect("schedules");
    }

    @Test
    void moveALargeTreeAndWatchIt() {
        IntStream.range(0, 120)
                .forEach(n ->
                        partner.put("/scans/box-%d/page-%03d.tiff".formatted(n / 40, n), new byte[20_000 + 99 * n]));
        var allowed = new Semaphore(70);
        archive.before(call -> {
            if (call.is("STOR")) {
                allowed.acquireUninterruptibly();
            }
        });

        saveServer("scanner", partner);
        saveServer("archive", archive);
        archive.stop();

        browser.click("New job").inspect("new").click("Move").type("keyword", "scans");
        browser.type("source.server", "scanner:/scans/")
                .type("destination.server", "archive")
                .type("destination.path", "/vault/");
        withoutSettling()
                .click("Submit")
                .sees("h1", "waiting")
                .sees(".timeline", "Next retry", "Attempt 1")
                .inspect("job-waiting");
        archive.start();
        browser.click("Retry now")
                .sees("h1", "running")
                .sees(".figures", "of 120")
                .sees(".files", "succeeded")
                .inspect("job-running");
        assertThat(browser.text("#error")).isEmpty();
        browser.click("Pause").sees("h1", "paused").sees(".timeline", "Paused by admin");
        allowed.release(1000);
        browser.click("Resume").sees("h1", "succeeded").sees(".figures", "120 of 120");

        assertThat(archive.files("/vault")).hasSize(120);
        assertThat(partner.files("/scans")).isEmpty();
        browser.click("Next page").sees(".pager", "First page").click("Failed").sees(".empty", "No file is failed");
        browser.click("Overview")
                .sees("main", "Throughput", "MB in")
                .inspect("overview")
                .click("Jobs")
                .inspect("jobs");
        browser.type("keyword", "scans", Keys.ENTER)
                .sees("header.heading", "Retry all")
                .sees(".jobs", "120 of 120 files");
    }

    @Test
    void findOutWhyAJobFailedFixThePasswordAndRunOnlyWhatIsLeft() {
        List.of("a.csv", "b.csv").forEach(name -> partner.put("/in/" + name, name));
        archive.before(call -> {
            if (call.is("RNTO") && call.argument().endsWith("b.csv")) {
                call.answer(550, "Permission denied");
            }
        });
        saveServer("bank", archive)
                .click("New job")
                .type("keyword", "payments")
                .type("destination.server", "bank:/drop/");
        end("source", partner, "/in/");
        withoutSettling().click("Submit").sees("h1", "partial");
        String job = browser.path();
        browser.click("Servers")
                .click("bank")
                .inspect("server")
                .type("password", "expired", Keys.ENTER)
                .sees("#notices", "Saved");
        browser.open(job)
                .click("Retry what is left")
                .sees("#error", "530", "login_rejected")
                .sees("h1", "partial");

        browser.open("/jobs?keyword=payments").sees(".jobs", "530").open(job).inspect("job-rejected");
        browser.click("Dialogues").sees(".dialogues .trouble", "530").inspect("dialogues");
        assertThat(browser.text("body")).doesNotContain(FolderServer.PASSWORD, "expired");
        var stored = new CopyOnWriteArrayList<String>();
        archive.reset();
        archive.before(call -> {
            if (call.is("RNTO")) {
                stored.add(call.argument());
            }
        });
        browser.click("Correct the login")
                .inspect("repair")
                .type("password", FolderServer.PASSWORD, Keys.ENTER)
                .sees("h1", "succeeded");

        assertThat(stored).singleElement().asString().endsWith("b.csv");
        assertThat(archive.texts("/drop")).isEqualTo(Map.of("a.csv", "a.csv", "b.csv", "b.csv"));
    }

    @Test
    void proveThatAFileWasDelivered() throws Exception {
        TestSftpServer customer = RUNNING.add(TestSftpServer.started());
        partner.put("/in/invoice.pdf", "the invoice");
        String sha256 =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest("the invoice".getBytes(UTF_8)));

        browser.click("New job")
                .type("source.server", partner.url("/in/invoice.pdf"))
                .type("destination.server", customer.url("/inbox/"));
        browser.click("How files arrive").type("checksum", "Always");
        withoutSettling()
                .click("Submit")
                .sees("h1", "succeeded")
                .sees(".files", "/inbox/invoice.pdf", "read back", sha256)
                .inspect("job-delivered");

        String report = "bftp-" + browser.path().replace("/jobs/", "");
        assertThat(browser.click("CSV").download(report + ".csv")).contains("/inbox/invoice.pdf", sha256);
        assertThat(Json.read(browser.click("JSON").download(report + ".json"), JsonNode.class)
                        .at("/files/0/checksum")
                        .asText())
                .endsWith(sha256);
        browser.click("Request")
                .inspect("request")
                .click("Servers")
                .sees("main", "SHA256:")
                .inspect("servers");
        browser.click("Forget").confirm().sees("#notices", "forgotten");
    }

    @Test
    void aJobIsChangedBeforeItStartsAndItsCopyIsSavedWithItsPassword() {
        List.of("a.log", "b.log").forEach(name -> partner.put("/logs/" + name, name));
        browser.click("New job").click("Delete");
        end("source", partner, "/logs/a.log");
        withoutSettling()
                .set("startAt", "2999-01-01T02:00")
                .click("Submit")
                .sees(".timeline", "Starts", "1 Jan 2999, 02:00");

        browser.click("Change")
                .type("keyword", "tidy")
                .click("Save changes")
                .sees(".timeline", "Changed by admin", "1 Jan 2999, 02:00");
        String job = browser.path();
        browser.click("Submit a copy")
                .click("Browse")
                .click("b.log")
                .set("startAt", "")
                .click("Save for later")
                .type("name", "tidy", Keys.ENTER);
        browser.sees("h1", "Saved requests").inspect("requests").click("Submit").sees("h1", "succeeded");
        browser.open(job).click("Cancel").confirm().sees("h1", "cancelled");

        assertThat(partner.texts("/logs")).containsOnlyKeys("a.log");
    }

    @Test
    void aNewTokenIsShownOnceAndTheKeyboardReachesEverything() {
        browser.click("Users").type("name", "partner-desk", Keys.ENTER);
        assertThat(browser.value("#fresh input")).hasSizeGreaterThan(40);
        browser.inspect("users")
                .click("partner-desk")
                .sees("main", "first", "never used")
                .inspect("user");
        assertThat(browser.text("#fresh")).isEmpty();
        browser.click("Revoke").confirm().sees("main", "No tokens");

        browser.open("/reference")
                .press(Keys.TAB)
                .press(Keys.ENTER)
                .press(Keys.TAB)
                .press(Keys.TAB)
                .press(Keys.ENTER);
        browser.sees("details[open]", "/health", "Health")
                .click("Health")
                .sees("#Health", ".broker")
                .inspect("reference");
    }

    private static Browser saveServer(String name, FolderServer server) {
        browser.click("Servers")
                .click("Add a server")
                .type("name", name)
                .type("server", server.access().url());
        return browser.type("password", FolderServer.PASSWORD, Keys.ENTER).sees("#notices", name);
    }

    private static Browser end(String side, FolderServer server, String path) {
        browser.type(side + ".server", "ftp://" + server.access().address()).type(side + ".path", path);
        return browser.type(side + ".user", FolderServer.USER).type(side + ".password", FolderServer.PASSWORD);
    }

    private static Browser withoutSettling() {
        return browser.click("Timing and retries").type("settle", "0s");
    }

    private static List<String> mails() throws IOException {
        var texts = new ArrayList<String>();
        try (var files = Files.newDirectoryStream(mail, "*.eml")) {
            for (Path file : files) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }
}
