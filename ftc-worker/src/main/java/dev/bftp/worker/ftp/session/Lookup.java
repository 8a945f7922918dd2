package dev.bftp.worker.ftp.session;

import dev.bftp.model.failure.ErrorCode;
import dev.bftp.model.failure.Failure;
import dev.bftp.model.failure.FailureException;
import dev.bftp.model.failure.Phase;
import dev.bftp.worker.ftp.control.Command;
import dev.bftp.worker.ftp.control.Pipeline;
import dev.bftp.worker.ftp.control.Refusals;
import dev.bftp.worker.ftp.control.Reply;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Stat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Asks about single files, by SIZE and MDTM or else by MLST. */
public final class Lookup {
    private static final Pattern NO_SIZE = Pattern.compile("(?i)ascii|too (large|big)");

    private final Session session;
    private final Features features;
    private final Pipeline pipeline;

    /** A server says so of every free name, and always in the same way. */
    private String wordsForMissing = "";

    public Lookup(Session session) {
        this.session = session;
        features = session.features();
        pipeline = session.pipeline();
    }

    public Pending<Stat> stat(String path, boolean withTime) {
        boolean sizeFails =
                !features.mayHave("SIZE") || !session.representation().keepsBytes();
        if (features.offers("MLST") && (sizeFails || (withTime && features.lacks("MDTM")))) {
            Command facts = ask("MLST", path);
            return orElse(() -> byFacts(facts), () -> bySize(path, withTime).get());
        }
        return orElse(
                bySize(path, withTime), () -> features.mayHave("MLST") ? byFacts(ask("MLST", path)) : Stat.UNKNOWN);
    }

    /** By MLST alone, which also knows directories. */
    public Stat facts(String path) {
        return features.mayHave("MLST") ? byFacts(ask("MLST", path)) : Stat.UNKNOWN;
    }

    /** The same deed, with its refusal explained. */
    <T> Pending<T> explaining(Pending<T> deed, String path) {
        return Pending.once(() -> {
            try {
                return deed.get();
            } catch (FailureException refusal) {
                throw explain(refusal, path);
            }
        });
    }

    /** Some servers use the same words whatever went wrong. A look at the file then tells whether it is there. */
    public FailureException explain(FailureException refusal, String path) {
        boolean vague = refusal.is(ErrorCode.REFUSED) || refusal.is(ErrorCode.SERVER_BUSY);
        if (!vague || !pipeline.isOpen() || pipeline.hasTransfer()) {
            return refusal;
        }
        try {
            Failure failure = refusal.failure();
            boolean missing = stat(path, false).get().equals(Stat.MISSING);
            return missing ? failure.as(ErrorCode.NOT_FOUND, failure.message()).exception() : refusal;
        } catch (FailureException noWiser) {
            return refusal;
        }
    }

    /** A second question is asked only while its answer is still that of the first one's moment. */
    private Pending<Stat> orElse(Pending<Stat> first, Pending<Stat> second) {
        long changes = pipeline.changes();
        return Pending.once(() -> {
            Stat stat = first.get();
            return stat.equals(Stat.UNKNOWN) && pipeline.changes() == changes && !pipeline.hasTransfer()
                    ? second.get()
                    : stat;
        });
    }

    private Pending<Stat> bySize(String path, boolean withTime) {
        Command size = features.lacks("SIZE") ? null : ask("SIZE", path);
        Command time = (withTime || size == null) && !features.lacks("MDTM") ? ask("MDTM", path) : null;
        return () -> {
            Stat sized = size == null ? Stat.UNKNOWN : read(size);
            Stat timed = time == null ? Stat.UNKNOWN : read(time);
            if (sized.isFile()) {
                return Stat.file(sized.size(), timed.modified());
            }
            if (sized.equals(Stat.MISSING)) {
                return sized;
            }
            return timed;
        };
    }

    private Stat read(Command question) {
        Reply reply = session.await(question);
        if (!Session.isDone(reply)) {
            return absence(question, reply);
        }
        return question.verb().equals("SIZE")
                ? Stat.file(Facts.size(reply.value()), null)
                : Stat.file(null, Facts.time(reply.value()));
    }

    private Stat byFacts(Command question) {
        Reply reply = session.await(question);
        if (!Session.isDone(reply)) {
            return absence(question, reply);
        }
        return reply.text()
                .lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains("type="))
                .flatMap(line -> Facts.entry(line.replaceFirst("^(250-)?\\s*", "")).stream())
                .findFirst()
                .map(entry -> switch (entry.kind()) {
                    case FILE -> Stat.file(entry.size(), entry.modified());
                    case DIRECTORY -> Stat.DIRECTORY;
                    default -> Stat.UNKNOWN;
                })
                .orElse(Stat.UNKNOWN);
    }

    private Stat absence(Command question, Reply reply) {
        String words = Refusals.withoutName(reply.text(), question.argument());
        if (words.equals(wordsForMissing)) {
            return Stat.MISSING;
        }
        ErrorCode code = session.meaning(question, reply);
        if (code.temporary()) {
            throw session.refusal(question, reply, "Cannot look at " + question.argument());
        }
        boolean missing = code == ErrorCode.NOT_FOUND
                || code == ErrorCode.IS_DIRECTORY
                || (code == ErrorCode.REFUSED && reply.code() == 550 && !reply.says(NO_SIZE));
        if (!missing || Refusals.mentionsRights(question, reply)) {
            return Stat.UNKNOWN;
        }
        wordsForMissing = words;
        return Stat.MISSING;
    }

    private Command ask(String verb, String path) {
        return pipeline.queue(session.command(Phase.VERIFY, verb, path));
    }
}
