package dev.bftp.worker.transfer;

import dev.bftp.model.failure.Failure;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Party;
import dev.bftp.model.failure.Phase;
import dev.bftp.model.path.RemotePaths;
import dev.bftp.worker.site.Done;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Makes the destination's directories without waiting for the answers, which matter only if a transfer then fails. */
final class Folders {
    private static final int MOST_KNOWN = 10_000;

    private final Set<String> known = new HashSet<>();

    /** Queues each level that is not known to exist, and gives the answers, the topmost first. */
    List<Pending<Done>> make(Site site, String directory) {
        if (known.contains(directory)) {
            return List.of();
        }
        if (known.size() > MOST_KNOWN) {
            known.clear();
        }
        Deque<String> missing = new ArrayDeque<>();
        for (String level = directory;
                !RemotePaths.isTop(level) && known.add(level);
                level = RemotePaths.parent(level)) {
            missing.addFirst(level);
        }
        return missing.stream().map(site::makeDirectory).toList();
    }

    /** Makes a directory and sees that it is there. */
    void ensure(Site site, Party party, String directory) {
        known.clear();
        List<Pending<Done>> answers = make(site, directory);
        Optional<FailureException> refusal =
                answers.isEmpty() ? Optional.empty() : Refusals.of(answers.get(answers.size() - 1));
        if (refusal.isPresent() && !site.isDirectory(directory)) {
            known.clear();
            Failure failure = refusal.get().failure();
            throw party.failure(
                    failure.code(),
                    Phase.PREPARE,
                    "Cannot create the directory " + directory,
                    Objects.requireNonNullElse(failure.reply(), failure.message()));
        }
    }

    /** After any failure, as what was queued may not have been carried out. */
    void forget() {
        known.clear();
    }
}
