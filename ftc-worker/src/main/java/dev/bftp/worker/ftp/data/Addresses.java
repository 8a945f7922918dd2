package dev.bftp.worker.ftp.data;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Data addresses as commands and replies write them. */
final class Addresses {
    private static final Pattern EXTENDED =
            Pattern.compile("([!#$%&*+/;=@^_|~])[12]?\\1[\\p{XDigit}.:]*\\1(\\d{1,5})\\1");
    private static final Pattern CLASSIC =
            Pattern.compile("(?<!\\d)(?:\\d{1,3}\\s*[,.]\\s*){3}\\d{1,3}\\s*,\\s*(\\d{1,3})\\s*,\\s*(\\d{1,3})(?!\\d)");

    private Addresses() {}

    /** The port in a 227 or 229. Its host is never used: it is often a private address, and could be a stranger's. */
    static OptionalInt port(String reply) {
        Matcher classic = CLASSIC.matcher(reply);
        int port = 0;
        if (classic.find(reply.indexOf('(') + 1) || classic.find(0)) {
            int low = Integer.parseInt(classic.group(2));
            port = low > 255 ? 0 : Integer.parseInt(classic.group(1)) * 256 + low;
        } else {
            Matcher extended = EXTENDED.matcher(reply);
            port = extended.find() ? Integer.parseInt(extended.group(2)) : port;
        }
        return port > 0 && port <= 65_535 ? OptionalInt.of(port) : OptionalInt.empty();
    }

    static boolean isClassic(InetAddress address) {
        return address instanceof Inet4Address;
    }

    static String forPort(InetSocketAddress target) {
        String host = target.getAddress().getHostAddress().replace('.', ',');
        return host + "," + target.getPort() / 256 + "," + target.getPort() % 256;
    }

    static String forEprt(InetSocketAddress target) {
        String host = target.getAddress().getHostAddress().replaceFirst("%.*", "");
        return "|" + (isClassic(target.getAddress()) ? 1 : 2) + "|" + host + "|" + target.getPort() + "|";
    }
}
