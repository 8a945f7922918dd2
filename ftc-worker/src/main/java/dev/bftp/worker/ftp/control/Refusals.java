package dev.bftp.worker.ftp.control;

import dev.bftp.model.failure.ErrorCode;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a negative reply means: 4yz is temporary and 5yz permanent, unless the server's words say otherwise. */
public final class Refusals {
    private static final Pattern FULL = words("no space|(disk|device|file ?system|volume|storage) (is )?full|quota"
            + "|(insufficient|not enough|out of) (disk |free |storage )*(space|storage)|storage allocation"
            + "|writing to local file|write to file");
    private static final Pattern MISSING = words("no such|not found|(not|n't) exist|(cannot|n't|not) (be )?(find|found)"
            + "|not a directory|nonexist|no (files|data sets|members|match)");
    private static final Pattern DENIED =
            words("permission|denied|not (permitted|allowed|authori[sz]ed)|privilege|forbidden|prohibited|read-only");
    private static final Pattern EXISTS = words("already exist|(file|directory|folder) exists");
    private static final Pattern NOT_A_FILE =
            words("is a directory|not a (regular|plain) file|regular files|retrievable");
    private static final Pattern UNKNOWN_COMMAND =
            words("not (implemented|supported|understood|recogni[sz]ed)|(unknown|unrecogni[sz]ed|unsupported) command");
    private static final Pattern NO_DATA = words("(open|build|establish|create) (a |the )?(data|passive) (conn|chan)"
            + "|establish connection|connection refused|foreign address|bad ip|data channel timed out");
    private static final Pattern LOST = words("connection (was )?(reset|closed|lost|abort|broken)|lost connection"
            + "|broken pipe|data (connection|channel|socket)|network|timed? ?out|transfer aborted|oops");
    private static final Pattern BUSY =
            words("busy|try (again )?later|temporarily|in use|being used|\\blocked|maintenance|shutting down");
    private static final Pattern TOO_MANY =
            words("too many (?!fail|bad|wrong|invalid|incorrect|login (att|fail)|auth|att)"
                    + "|max\\w* (allowed |number of )*(\\w+ )?(clients|users|connections|sessions|logins|hosts)"
                    + "|(connection|session|user|login)s? limit|\\(the maximum\\)|already (connected|logged)");
    private static final Pattern WRONG_LOGIN =
            words("incorrect|authentication fail|(invalid|wrong|bad) (user|pass|login)");
    private static final Pattern WANTS_TLS = words("\\b(ssl|tls)|encrypt|cleartext|\\bprot\\b");

    private Refusals() {}

    public static ErrorCode of(Command command, Reply reply) {
        String said = withoutName(reply.text(), command.argument());
        int code = reply.code();
        if (has(FULL, said) || code == 452) {
            return ErrorCode.DISK_FULL;
        } else if (has(TOO_MANY, said) && !has(MISSING, said) && !said.contains("link")) {
            return code == 421 || code == 530 ? ErrorCode.TOO_MANY_CONNECTIONS : ErrorCode.SERVER_BUSY;
        } else if (command.transfers && code != 426 && has(WANTS_TLS, said)) {
            return ErrorCode.TLS_FAILED;
        } else if (code == 425 || has(NO_DATA, said)) {
            return ErrorCode.NO_DATA_CONNECTION;
        } else if (code == 421 || code == 426) {
            return ErrorCode.CONNECTION_LOST;
        }
        return byWords(said)
                .orElse(
                        switch (code) {
                            case 202, 500, 502, 504 -> ErrorCode.UNSUPPORTED;
                            case 332, 530, 532 -> ErrorCode.PERMISSION_DENIED;
                            case 521 -> command.verb().equals("MKD") ? ErrorCode.ALREADY_EXISTS : ErrorCode.REFUSED;
                            default -> reply.isTransient() ? ErrorCode.SERVER_BUSY : ErrorCode.REFUSED;
                        });
    }

    /** For the greeting, and the replies to USER, PASS and ACCT. */
    public static ErrorCode ofLogin(Reply reply) {
        if (reply.says(TOO_MANY)) {
            return ErrorCode.TOO_MANY_CONNECTIONS;
        } else if (reply.says(WRONG_LOGIN)) {
            return ErrorCode.LOGIN_REJECTED;
        } else if (reply.says(WANTS_TLS)) {
            return ErrorCode.TLS_FAILED;
        } else if (reply.code() == 421) {
            return ErrorCode.TOO_MANY_CONNECTIONS;
        }
        boolean passing =
                reply.isTransient() || (reply.says(BUSY) && !reply.text().contains("ocked"));
        return passing && reply.code() != 430 ? ErrorCode.SERVER_BUSY : ErrorCode.LOGIN_REJECTED;
    }

    /** Whether the words speak of a right that is lacking, even if also of a file that may be. */
    public static boolean mentionsRights(Command command, Reply reply) {
        return has(DENIED, withoutName(reply.text(), command.argument()));
    }

    private static Optional<ErrorCode> byWords(String said) {
        return Stream.of(
                        Map.entry(MISSING, ErrorCode.NOT_FOUND),
                        Map.entry(DENIED, ErrorCode.PERMISSION_DENIED),
                        Map.entry(EXISTS, ErrorCode.ALREADY_EXISTS),
                        Map.entry(NOT_A_FILE, ErrorCode.IS_DIRECTORY),
                        Map.entry(UNKNOWN_COMMAND, ErrorCode.UNSUPPORTED),
                        Map.entry(LOST, ErrorCode.CONNECTION_LOST),
                        Map.entry(BUSY, ErrorCode.SERVER_BUSY))
                .filter(meaning -> has(meaning.getKey(), said))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Servers repeat the name, and a file may be called "quota" or "not found". */
    public static String withoutName(String text, String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (name.isBlank() || !text.contains(name)) {
            return text;
        }
        return text.contains(path) && !path.equals(name)
                ? text.replace(path, "")
                : text.replaceFirst("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)", "");
    }

    private static boolean has(Pattern words, String text) {
        return words.matcher(text).find();
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile(alternatives, Pattern.CASE_INSENSITIVE);
    }
}
