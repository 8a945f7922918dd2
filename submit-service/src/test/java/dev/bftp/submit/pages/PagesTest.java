package dev.bftp.submit.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.submit.Answer;
import dev.bftp.submit.Client;
import dev.bftp.submit.TestService;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    private static final String REQUEST = """
            {'source': 'ftp://ann:hidden-1@a.example/<b>in</b>/\u202egpj.exe', 'keyword': '<img src=x>',
             'destination': {'server': 'sftp://bob:hidden-2@b.example', 'path': '/out/', 'privateKey': 'hidden-3'},
             'exclude': ['</textarea><b>'],
             'notify': {'webhooks': ['https://hooks.example/a'], 'secret': 'whsec_hiddenhiddenhiddenhiddenhidden00'}}""";

    private static final String DELETE = "operation=delete&source.server=ftp://a.example&source.path=";

    private final TestService service = TestService.shared();
    private final Client user = service.newUser();
    private final Visitor visitor = Visitor.loggedIn(user);
    private final String id = user.post("jobs", REQUEST).is(201).at("/id");
    private final String job = "/jobs/" + id;

    @Test
    void everyPageKeepsToThePolicyShowsTextAsTextAndHoldsNoSecret() {
        saveOneOfEach();
        Stream<String> general = Stream.of(
                "/",
                "/jobs",
                "/jobs?keyword=%22%3E%3Cimg+src=x%3E",
                "/new",
                "/new-server",
                "/servers",
                "/requests",
                "/schedules",
                "/reference");

        Stream.concat(general, ownPages()).forEach(path -> {
            Answer page = visitor.get(path).is(200);
            assertThat(page.header("Content-Security-Policy"))
                    .contains("default-src 'none'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe");
            assertThat(page.header("Cache-Control")).isEqualTo("no-store");
            assertThat(page.text().replaceAll("value=\"[^\"]*\"", ""))
                    .as(path)
                    .doesNotContain(
                            "<b>in", "<img src=x", "</textarea><b>", "<script>", "<style", " style=", " onclick=");
            assertThat(page.text()).as(path).doesNotContain("hidden-", "hiddenhidden", "\u202e");
        });
        assertThat(visitor.get(job).text()).contains("&lt;b&gt;in&lt;/b&gt;/\\u202egpj.exe");
    }

    @Test
    void nobodyElseSeesOrSteersWhatIsMine() {
        saveOneOfEach();
        Visitor other = Visitor.loggedIn(service.newUser());

        ownPages().forEach(path -> other.get(path).is(path.startsWith("/users") ? 403 : 404));
        other.get(job + "/report.csv").is(404);
        other.get("/users").is(403);
        other.post(job + "/actions", "action", "cancel").is(404);
        other.post(job + "/login", "password", "mine").is(404);
        other.post("/drafts", "base", "copy", "of", id).is(404);
        other.post("/drafts/verify", "base", "request", "of", "kept").is(404);
        other.post("/users/" + user.name(), "email", "thief@example.com").is(403);

        assertThat(other.get("/jobs").text()).doesNotContain(id);
        assertThat(user.get("jobs/" + id).at("/state")).isEqualTo("queued");
    }

    @Test
    void aUserCannotMakeThemselvesAnAdmin() {
        visitor.post("/users/" + user.name(), "admin", "on").is(303);
        assertThat(user.get("me").at("/admin")).isEqualTo("false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/drafts", "/drafts/verify", "/drafts/preview", "/drafts/browse/source"})
    void aStoredPasswordDoesNotFollowAFormToAnotherServer(String path) {
        Answer answer = visitor.post(
                path,
                "base",
                "copy",
                "of",
                id,
                "source.server",
                "ftp://other.example",
                "source.user",
                "ann",
                "source.path",
                "/in");
        assertThat(answer.is(400).text()).contains("source.password must be given again");
    }

    @Test
    void aRefusalNamesItsFieldAndRepeatsNoSecret() {
        Map<String, String> form = Map.of(
                "csrf",
                visitor.csrfOf("/new"),
                "source.server",
                "ftp://a.example/in",
                "source.password",
                "hidden-4",
                "destination.server",
                "ftp://b.example/out",
                "retry.maxDelay",
                "soon");

        Answer answer = visitor.send("/drafts", form, "HX-Request", "true").is(400);

        assertThat(answer.text()).contains("data-field=\"retry.maxDelay\"").doesNotContain("hidden-4");
    }

    @Test
    void somethingNewReplacesNothingThatHasItsName() {
        saveOneOfEach();
        for (String purpose : List.of("request", "schedule")) {
            assertThat(visitor.post("/drafts", "purpose", purpose, "name", "KEPT")
                            .is(400)
                            .text())
                    .contains("name is taken");
        }
        assertThat(visitor.post("/servers", "name", "kept", "server", "ftp://c.example")
                        .is(400)
                        .text())
                .contains("name is taken");
    }

    @Test
    void aFormSentTwiceMakesOneJob() {
        String form = "key=form-1&" + DELETE + "/old";
        assertThat(visitor.draft("/drafts", form).is(303).header("Location"))
                .isEqualTo(visitor.draft("/drafts", form).header("Location"));
    }

    @Test
    void aScheduleCanRunASavedRequestAndBeChangedWithoutIt() {
        user.put("requests/sweep", "{'operation': 'delete', 'source': 'ftp://a.example/old'}")
                .is(200);

        visitor.draft(
                        "/drafts",
                        "base=request&of=sweep&purpose=schedule&name=weekly&schedule.cron=0 2 29 2 *&" + DELETE
                                + "/old")
                .is(303);
        visitor.get("/schedules/weekly/change").is(200);
        visitor.draft("/drafts", "base=schedule&of=weekly&schedule.cron=0 3 29 2 *&schedule.timeZone=Asia/Tokyo")
                .is(303);

        Answer schedule = user.get("schedules/weekly");
        assertThat(Stream.of("/savedRequest", "/cron", "/timeZone").map(schedule::at))
                .containsExactly("sweep", "0 3 29 2 *", "Asia/Tokyo");
    }

    @Test
    void aCopyCanBecomeADelete() {
        user.put(
                        "requests/old",
                        "{'source': 'ftp://a.example/in', 'destination': 'ftp://b.example/out', 'ifExists': 'fail'}")
                .is(200);

        visitor.draft("/drafts", "base=request&of=old&" + DELETE + "/in").is(303);

        assertThat(user.get("requests/old").json().get("request").fieldNames())
                .toIterable()
                .containsExactly("source", "operation");
    }

    @Test
    void jobsAreCancelledByKeyword() {
        visitor.post("/jobs/cancel", "keyword", "<img src=x>").is(303);

        assertThat(visitor.get("/jobs").text()).contains("Cancelled 1 job.");
        assertThat(visitor.get(job).text())
                .contains("Cancelled by " + user.name())
                .doesNotContain("Cancelled 1 job.");
    }

    @Test
    void timesAreInTheBrowsersZone() {
        user.patch("jobs/" + id, "{'startAt': '2999-01-01T00:00:00Z'}").is(200);
        assertThat(visitor.get(job + "/change", "Cookie", "bftp-zone=Asia%2FTokyo")
                        .text())
                .contains("value=\"2999-01-01T09:00\"");
    }

    @Test
    void anUnknownAddressIsAPageAndAKnownFileIsSentOnce() {
        assertThat(visitor.get("/nowhere").is(404).header("Content-Type")).startsWith("text/html");
        Answer script = visitor.get("/assets/htmx.js").is(200);
        visitor.get("/assets/htmx.js", "If-None-Match", script.header("ETag")).is(304);
    }

    private void saveOneOfEach() {
        user.put("servers/kept", "{'server': 'sftp://ann:hidden-5@a.example', 'passphrase': 'hidden-6'}")
                .is(200);
        user.put("requests/kept", REQUEST).is(200);
        user.put("schedules/kept", "{'cron': '0 2 29 2 *', 'request': " + REQUEST + "}")
                .is(200);
    }

    private Stream<String> ownPages() {
        return Stream.concat(
                Stream.of("", "/dialogues", "/request", "/copy", "/change", "/login")
                        .map(job::concat),
                Stream.of(
                        "/drafts/preview/" + id,
                        "/servers/kept",
                        "/requests/kept",
                        "/schedules/kept",
                        "/schedules/kept/change",
                        "/users/" + user.name()));
    }
}
