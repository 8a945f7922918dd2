package dev.bftp.infra.files;

import dev.bftp.infra.database.Columns;
import dev.bftp.infra.database.Statements;
import dev.bftp.model.path.RemotePaths;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Keeps two files of any jobs from using one name on one server at the same time. */
public final class NameLocks {
    private NameLocks() {}

    /** From weakest to strongest. */
    public enum Grant {
        /** Another file has one of the names. */
        BUSY,
        NEW,
        /** The file ended and was reopened, and no other has had the names in between. */
        RECLAIMED,
        /** The file has held the names all along. */
        KEPT
    }

    /** A name on a server, whatever its letter case. */
    public static String name(long serverId, String path) {
        return HexFormat.of().formatHex(Columns.hash(serverId + ":" + RemotePaths.fold(path)));
    }

    private record Lock(String name, long jobKey, int seq, boolean released) {
        boolean belongsTo(FileRow row) {
            return jobKey == row.jobKey && seq == row.seq;
        }
    }

    /** Each row gets all of its names or none. */
    public static Map<FileRow, Grant> acquire(Handle handle, Map<FileRow, List<String>> wanted) {
        Set<String> names = new TreeSet<>();
        wanted.forEach((row, own) -> {
            // A file that has begun nothing, and needs one name, has no use for a look beforehand.
            if (own.size() > 1 || row.progress.step() != Progress.Step.NONE) {
                names.addAll(own);
            }
        });
        Map<String, Lock> before = current(handle, names);
        Map<String, Lock> taken = new TreeMap<>();
        wanted.forEach((row, own) -> {
            if (own.stream().noneMatch(name -> taken.containsKey(name) || isHeldByAnother(before.get(name), row))) {
                own.forEach(name -> taken.put(name, new Lock(name, row.jobKey, row.seq, false)));
            }
        });
        Map<String, Lock> after = take(handle, taken.values());
        Map<FileRow, Grant> grants = new HashMap<>();
        wanted.forEach((row, own) -> grants.put(
                row,
                own.stream()
                        .map(name -> grant(before.get(name), after.get(name), row))
                        .min(Comparator.naturalOrder())
                        .orElse(Grant.NEW)));
        return grants;
    }

    public static Map<FileRow, Grant> held(Handle handle, List<FileRow> rows) {
        return rows.stream()
                .collect(Collectors.toMap(
                        row -> row,
                        row -> Statements.select(
                                                handle,
                                                "SELECT 1 FROM name_locks WHERE job_key = ? AND seq = ? AND NOT released",
                                                found -> true,
                                                row.jobKey,
                                                row.seq)
                                        .isEmpty()
                                ? Grant.NEW
                                : Grant.KEPT));
    }

    /** Frees the names of rows that have left their lane, unless what they began must stay theirs. */
    public static void release(Handle handle, List<FileRow> rows) {
        Map<Boolean, List<FileRow>> byClaim = rows.stream()
                .collect(
                        Collectors.partitioningBy(row -> row.progress.ownsTarget() && row.state != RowState.SUCCEEDED));
        Statements.batch(
                handle,
                "DELETE FROM name_locks WHERE job_key = ? AND seq = ?",
                byClaim.getOrDefault(false, List.of()),
                row -> Statements.values(row.jobKey, row.seq));
        Statements.batch(
                handle,
                "UPDATE name_locks SET released = TRUE WHERE job_key = ? AND seq = ?",
                byClaim.getOrDefault(true, List.of()).stream()
                        .filter(row -> row.state.isFinal())
                        .toList(),
                row -> Statements.values(row.jobKey, row.seq));
    }

    public static void releaseAll(Handle handle, long jobKey) {
        Statements.update(handle, "UPDATE name_locks SET released = TRUE WHERE job_key = ?", jobKey);
    }

    private static boolean isHeldByAnother(@Nullable Lock lock, FileRow row) {
        return lock != null && !lock.released() && !lock.belongsTo(row);
    }

    private static Grant grant(@Nullable Lock before, @Nullable Lock after, FileRow row) {
        if (after == null || !after.belongsTo(row) || after.released()) {
            return Grant.BUSY;
        }
        return before == null || !before.belongsTo(row) ? Grant.NEW : before.released() ? Grant.RECLAIMED : Grant.KEPT;
    }

    /** Gives the locks as they are afterwards, as another lane may have come first. */
    private static Map<String, Lock> take(Handle handle, Collection<Lock> locks) {
        return read(
                handle,
                "INSERT INTO name_locks (name_hash, job_key, seq) VALUES "
                        + String.join(",", Collections.nCopies(locks.size(), "(?,?,?)"))
                        + " ON DUPLICATE KEY UPDATE job_key = IF(released, VALUES(job_key), job_key),"
                        + " seq = IF(released, VALUES(seq), seq), released = FALSE"
                        + " RETURNING name_hash, job_key, seq, released",
                locks.stream()
                        .flatMap(lock -> Stream.of(HexFormat.of().parseHex(lock.name()), lock.jobKey(), lock.seq()))
                        .toArray());
    }

    private static Map<String, Lock> current(Handle handle, Set<String> names) {
        return read(
                handle,
                "SELECT name_hash, job_key, seq, released FROM name_locks WHERE name_hash IN ("
                        + Statements.marks(names.size()) + ")",
                names.stream().map(HexFormat.of()::parseHex).toArray());
    }

    private static Map<String, Lock> read(Handle handle, String sql, Object[] values) {
        if (values.length == 0) {
            return Map.of();
        }
        return Statements.select(
                        handle,
                        Statements.once(sql),
                        row -> new Lock(
                                HexFormat.of().formatHex(row.getBytes(1)),
                                row.getLong(2),
                                row.getInt(3),
                                row.getBoolean(4)),
                        values)
                .stream()
                .collect(Collectors.toMap(Lock::name, lock -> lock));
    }
}
