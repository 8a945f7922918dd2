package dev.bftp.worker.ftp.session;

import dev.bftp.model.failure.Phase;
import dev.bftp.worker.ftp.control.Command;
import dev.bftp.worker.ftp.control.Reply;
import dev.bftp.worker.site.Checksum;
import dev.bftp.worker.site.Checksum.Algorithm;
import dev.bftp.worker.site.Pending;
import dev.bftp.worker.site.Stat;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checksums that the server computes: by HASH, or by the older command of each algorithm. */
public final class Digests {
    private static final long SLOWEST_BYTES_PER_SECOND = 5_000_000;
    private static final int REPLIES_OF_PATIENCE = 10;

    private record Names(String inHash, String verb, int digits) {}

    private final Session session;

    /** Only ever shrinks, as commands turn out to be lacking. */
    private final EnumSet<Algorithm> offered = EnumSet.allOf(Algorithm.class);

    private String selected = "";
    private long largestFile;

    public Digests(Session session) {
        this.session = session;
    }

    public Set<Algorithm> offered() {
        if (!offered.isEmpty()) {
            offered.removeIf(algorithm -> !isInHash(names(algorithm))
                    && !session.features().offers(names(algorithm).verb()));
        }
        return EnumSet.copyOf(offered);
    }

    /** The server reads a whole file before it answers, so the deadline grows with the files that were seen. */
    public Pending<Stat> noting(Pending<Stat> question) {
        return () -> {
            Stat stat = question.get();
            largestFile = Math.max(largestFile, Objects.requireNonNullElse(stat.size(), 0L));
            return stat;
        };
    }

    public Pending<Optional<Checksum>> compute(String path, Algorithm algorithm) {
        Names names = names(algorithm);
        String name = session.home().wire(path);
        Command command;
        if (isInHash(names)) {
            if (!selected.equals(names.inHash())) {
                selected = names.inHash();
                session.pipeline().add(new Command(Phase.VERIFY, "OPTS", "HASH " + selected));
            }
            command = new Command(Phase.VERIFY, "HASH", name);
        } else if (session.features().offers(names.verb()) && !name.contains("\"")) {
            // What follows a space would be read as a range of bytes.
            command = new Command(Phase.VERIFY, names.verb(), name.contains(" ") ? '"' + name + '"' : name);
        } else {
            return Optional::empty;
        }
        Duration patience = session.dial().patience().reply().multipliedBy(REPLIES_OF_PATIENCE);
        session.pipeline().add(command.within(patience.plusSeconds(largestFile / SLOWEST_BYTES_PER_SECOND)));
        return () -> read(command, names).map(hex -> new Checksum(algorithm, hex));
    }

    private Optional<String> read(Command command, Names names) {
        Reply reply = session.await(command);
        if (!Session.isDone(reply)) {
            session.meaning(command, reply);
            return Optional.empty();
        }
        String digits = names.digits() == 8 ? "1,8" : String.valueOf(names.digits());
        String digest = "(?:0x)?(\\p{XDigit}{" + digits + "})";
        String shape = command.verb().equals("HASH")
                ? "(?i)^" + names.inHash() + " (?:0-\\d+ )?" + digest + "(?: |$)"
                : "(?:^|[ :=])" + digest + "$";
        String said = reply.value();
        Matcher found = Pattern.compile(shape)
                .matcher(
                        command.verb().equals("HASH")
                                ? said
                                : said.replace(command.argument(), "").strip());
        return found.find()
                ? Optional.of("0".repeat(names.digits() - found.group(1).length())
                        + found.group(1).toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    private boolean isInHash(Names names) {
        return session.features().offers("HASH")
                && Arrays.asList(session.features().parameters("HASH").split("[;* ]+"))
                        .contains(names.inHash());
    }

    private static Names names(Algorithm algorithm) {
        return switch (algorithm) {
            case SHA256 -> new Names("SHA-256", "XSHA256", 64);
            case SHA512 -> new Names("SHA-512", "XSHA512", 128);
            case SHA1 -> new Names("SHA-1", "XSHA1", 40);
            case MD5 -> new Names("MD5", "XMD5", 32);
            case CRC32 -> new Names("CRC32", "XCRC", 8);
        };
    }
}
