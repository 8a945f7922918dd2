package dev.bftp.model.request;

import dev.bftp.model.failure.Side;
import dev.bftp.model.server.SavedServer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a user asked for, checked, with defaults filled in. A delete has no destination. */
public record JobRequest(
        Operation operation,
        End source,
        @Nullable End destination,
        Selection selection,
        Delivery delivery,
        Timing timing,
        Notify notices,
        @Nullable String keyword,
        boolean dryRun) {
    /** The fields that a delete refuses. */
    public static final List<String> ABOUT_DELIVERY = List.of(
            "destination", "ifExists", "route", "staging", "checksum", "createDirectories", "rename", "doneFile");

    /**
     * Throws {@link InvalidRequestException}.
     *
     * @param submittedAt what dates in paths stand for, unless the job has a later start
     */
    public static JobRequest read(Map<String, Object> document, SavedServer.Finder servers, Instant submittedAt) {
        return Fields.of(document).readAll(fields -> RequestReader.read(fields, servers, submittedAt));
    }

    public End end(Side side) {
        return side == Side.SOURCE ? source : Objects.requireNonNull(destination);
    }

    public List<End> ends() {
        return destination == null ? List.of(source) : List.of(source, destination);
    }

    /** Whether the copy must be byte for byte the source. */
    public boolean keepsBytes() {
        return everyEnd(end -> end.access().dialect().representation().keepsBytes());
    }

    public boolean everyEnd(Predicate<End> test) {
        return test.test(source) && (destination == null || test.test(destination));
    }
}
