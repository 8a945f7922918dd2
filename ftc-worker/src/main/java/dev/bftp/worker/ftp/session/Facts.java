package dev.bftp.worker.ftp.session;

import dev.bftp.worker.site.Entry;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The machine-readable answers of RFC 3659. */
public final class Facts {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuuMMddHHmmss");
    private static final Pattern TIME_VALUE = Pattern.compile("\\d{14}(?:\\.\\d+)?(?:\\s.*)?");
    private static final Pattern SIZE_VALUE = Pattern.compile("(\\d{1,18})(?:\\s.*)?");

    private Facts() {}

    /** A line of MLSD or MLST; the directory itself and its parent are named {@code .} and {@code ..}. */
    public static Optional<Entry> entry(String line) {
        int space = line.indexOf(' ');
        if (space > 0
                && line.charAt(space - 1) != ';'
                && line.substring(0, space).contains("link:")) {
            space = Math.max(space, line.indexOf("; ") + 1);
        }
        Map<String, String> facts = new HashMap<>();
        for (String fact : line.substring(0, Math.max(0, space)).split(";", -1)) {
            int equals = fact.indexOf('=');
            if (equals > 0) {
                facts.put(fact.substring(0, equals).toLowerCase(Locale.ROOT), fact.substring(equals + 1));
            }
        }
        if (space < 0 || space == line.length() - 1 || (space > 0 && facts.isEmpty())) {
            return Optional.empty();
        }
        String type = facts.getOrDefault("type", "").toLowerCase(Locale.ROOT);
        Entry.Kind kind = kind(type);
        boolean file = kind == Entry.Kind.FILE;
        return Optional.of(new Entry(
                type.equals("cdir") ? "." : type.equals("pdir") ? ".." : line.substring(space + 1),
                kind,
                file ? size(facts.getOrDefault("size", "")) : null,
                file ? time(facts.getOrDefault("modify", "")) : null,
                kind == Entry.Kind.DIRECTORY ? facts.get("unique") : null));
    }

    static @Nullable Long size(String value) {
        Matcher size = SIZE_VALUE.matcher(value);
        return size.matches() ? Long.valueOf(size.group(1)) : null;
    }

    static @Nullable Instant time(String value) {
        if (!TIME_VALUE.matcher(value).matches()) {
            return null;
        }
        try {
            // Whole seconds, because one server's MDTM and MLSD differ in their fractions.
            return LocalDateTime.of(
                            Integer.parseInt(value, 0, 4, 10),
                            Integer.parseInt(value, 4, 6, 10),
                            Integer.parseInt(value, 6, 8, 10),
                            Integer.parseInt(value, 8, 10, 10),
                            Integer.parseInt(value, 10, 12, 10),
                            Integer.parseInt(value, 12, 14, 10))
                    .toInstant(ZoneOffset.UTC);
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    public static String format(Instant time) {
        return TIME.format(time.atOffset(ZoneOffset.UTC));
    }

    private static Entry.Kind kind(String type) {
        return switch (type) {
            case "file" -> Entry.Kind.FILE;
            case "dir", "cdir", "pdir" -> Entry.Kind.DIRECTORY;
            default ->
                type.contains("link")
                        ? Entry.Kind.LINK
                        : type.matches("os\\.unix=(blk|chr|block|char|sock|fifo|pipe|dev).*")
                                ? Entry.Kind.SPECIAL
                                : Entry.Kind.UNKNOWN;
        };
    }
}
