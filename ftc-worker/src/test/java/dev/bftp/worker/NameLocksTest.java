package dev.bftp.worker;

import static dev.bftp.infra.files.NameLocks.Grant.BUSY;
import static dev.bftp.infra.files.NameLocks.Grant.KEPT;
import static dev.bftp.infra.files.NameLocks.Grant.NEW;
import static dev.bftp.infra.files.NameLocks.Grant.RECLAIMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bftp.infra.files.FileRow;
import dev.bftp.infra.files.NameLocks;
import dev.bftp.infra.files.Progress;
import dev.bftp.infra.files.RowKind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

class NameLocksTest extends Scene {
    /** Beyond the keys of real jobs and servers, and this test's own. */
    private final long key = (1L << 40) + rig.userId;

    @Scenario
    void takenNamesAmongFreeOnesStayTheirHolders() {
        lock(wish(0, "b"), wish(1, "d"));

        assertThat(lock(wish(2, "a"), wish(3, "b"), wish(4, "c"), wish(5, "D"), wish(6, "c")))
                .containsExactly(NEW, BUSY, NEW, BUSY, BUSY);
        assertThat(lock(begun(wish(0, "b")), begun(wish(1, "d")))).containsExactly(KEPT, KEPT);
    }

    @Scenario
    void aFileThatLacksOneOfItsNamesTakesNeither() {
        lock(wish(0, "a"));

        assertThat(lock(wish(1, "a", "b"))).containsExactly(BUSY);
        assertThat(lock(wish(2, "b"))).containsExactly(NEW);
    }

    @Scenario
    void aReleasedNameShowsWhetherAnotherHadItSince() {
        lock(wish(0, "a"), wish(1, "b"));
        releaseAll();
        assertThat(lock(wish(2, "b"))).containsExactly(NEW);
        releaseAll();

        assertThat(lock(begun(wish(0, "a")), begun(wish(1, "b")))).containsExactly(RECLAIMED, NEW);
    }

    private record Wish(FileRow row, List<String> names) {}

    private Wish wish(int seq, String... paths) {
        var row = new FileRow(RowKind.FILE, "/in/" + seq, paths[0]);
        row.jobKey = key;
        row.seq = seq;
        return new Wish(
                row, Arrays.stream(paths).map(path -> NameLocks.name(key, path)).toList());
    }

    private static Wish begun(Wish wish) {
        wish.row().progress = Progress.NONE.at(Progress.Step.VERIFIED);
        return wish;
    }

    private List<NameLocks.Grant> lock(Wish... wishes) {
        Map<FileRow, List<String>> wanted = new LinkedHashMap<>();
        Arrays.stream(wishes).forEach(wish -> wanted.put(wish.row(), wish.names()));
        var grants = rig.infra.database().transaction(handle -> NameLocks.acquire(handle, wanted));
        return wanted.keySet().stream().map(grants::get).toList();
    }

    private void releaseAll() {
        rig.infra.database().change(handle -> NameLocks.releaseAll(handle, key));
    }
}
