package dev.bftp.worker.ftp.control;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether a reply can be the answer to a command. */
final class Fit {
    private static final Map<Integer, Set<String>> ONLY_FOR = Map.of(
            211, Set.of("FEAT"),
            213, Set.of("SIZE", "MDTM", "MFMT", "HASH", "XSHA512", "XSHA256", "XSHA1", "XMD5", "XCRC"),
            220, Set.of(),
            227, Set.of("PASV", "EPSV"),
            229, Set.of("PASV", "EPSV"),
            230, Set.of("USER", "PASS", "ACCT"),
            257, Set.of("PWD", "MKD", "CWD"),
            331, Set.of("USER"),
            332, Set.of("USER", "PASS"),
            350, Set.of("RNFR", "REST"));
    private static final Map<String, Integer> ONLY_BY =
            Map.of("SIZE", 213, "PASV", 227, "EPSV", 229, "PWD", 257, "RNFR", 350, "REST", 350);
    private static final Set<String> ABOUT_DATA = Set.of("PASV", "EPSV", "PORT", "EPRT");
    private static final Set<String> DEEDS = Set.of("DELE", "RNTO", "MKD", "RMD", "CWD");
    private static final Pattern DATA_WORDS = Pattern.compile("(?i)data (channel|connection)");

    private static final Set<String> SIZE_OR_TIME = Set.of("SIZE", "MDTM");
    private static final Pattern A_TIME = Pattern.compile("^213 (19|20)\\d\\d[01]\\d[0-3]\\d{7}(\\.\\d+)?$");
    private static final Pattern A_SIZE = Pattern.compile("^213 \\d{1,11}$");

    private Fit() {}

    static boolean fits(Reply reply, Command command) {
        int code = reply.code();
        if (code == 213 && command.crowded && hasTheOtherForm(reply, command)) {
            // A size and a time share their code, so only their form shows that a command was lost between them.
            return !SIZE_OR_TIME.contains(command.verb())
                    && ONLY_FOR.getOrDefault(code, Set.of()).contains(command.verb());
        }
        return reply.isNegative()
                || code == 202
                || (ONLY_BY.getOrDefault(command.verb(), code) == code
                        && (!ONLY_FOR.containsKey(code) || ONLY_FOR.get(code).contains(command.verb())));
    }

    /**
     * Whether the reply is news of a data connection, which some servers send unasked or twice.
     *
     * @param likely whether the last data connection has just ended, or ended badly
     */
    static boolean isAboutEarlierData(Reply reply, Command command, boolean likely) {
        if (command.transfers) {
            return false;
        }
        return switch (reply.code()) {
            case 226 -> likely || !DEEDS.contains(command.verb());
            case 426 -> true;
            case 425 -> !ABOUT_DATA.contains(command.verb());
            default -> isDataTimeout(reply) && !ABOUT_DATA.contains(command.verb());
        };
    }

    static boolean opensPort(Reply reply) {
        return reply.code() == 227 || reply.code() == 229;
    }

    static boolean endsTheLogin(Reply reply) {
        return reply.code() == 421 && !isDataTimeout(reply);
    }

    private static boolean hasTheOtherForm(Reply reply, Command command) {
        boolean isLong = reply.text().length() >= "213 20270102150709".length();
        return command.verb().equals("SIZE") ? isLong && reply.says(A_TIME) : !isLong && reply.says(A_SIZE);
    }

    private static boolean isDataTimeout(Reply reply) {
        return reply.code() == 421 && reply.says(DATA_WORDS);
    }
}
