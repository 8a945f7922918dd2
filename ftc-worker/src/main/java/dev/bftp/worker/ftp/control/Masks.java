package dev.bftp.worker.ftp.control;

import dev.bftp.model.server.Credentials;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a login's password and account out of everything that people see. */
final class Masks {
    private static final String MASK = "****";
    /** A shorter secret turns up in innocent text, where masking it would give it away. */
    private static final int DISTINCTIVE = 4;

    private final List<String> secrets;

    Masks(Credentials credentials) {
        secrets = Stream.of(credentials.password(), credentials.account())
                .flatMap(Stream::ofNullable)
                .filter(secret -> !secret.isEmpty())
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    String show(Command command) {
        return command.isSecret() ? command.verb() + " " + MASK : hide(command.line(), DISTINCTIVE);
    }

    Reply show(Reply reply, @Nullable Command command) {
        int shortest = command != null && command.isSecret() ? 1 : DISTINCTIVE;
        String words = reply.shown().substring(3);
        String hidden = hide(words, shortest);
        return hidden.equals(words)
                ? reply
                : new Reply(reply.code(), reply.text(), reply.shown().substring(0, 3) + hidden);
    }

    private String hide(String text, int shortest) {
        String hidden = text;
        for (String secret : secrets) {
            hidden = secret.length() < shortest ? hidden : hidden.replace(secret, MASK);
        }
        return hidden;
    }
}
