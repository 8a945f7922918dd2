package dev.bftp.model.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bftp.model.json.Named;
import dev.bftp.model.path.NameBytes;
import dev.bftp.model.path.RemotePaths;
import dev.bftp.model.request.Fields;
import java.net.IDN;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL by the product's one rule: percent-decoded once, {@code +} is a plus, and there is no query or fragment.
 *
 * @param path empty where the URL has none
 */
public record ServerUrl(
        Scheme scheme, @Nullable String user, @Nullable String password, String host, int port, String path) {
    private static final Pattern SHAPE = Pattern.compile(
            "(?<scheme>[A-Za-z]+)://(?:(?<user>[^:/]*)(?::(?<password>[^/]*))?@)?"
                    + "(?:\\[(?<ipv6>[0-9A-Fa-f:.]+)]|(?<host>[\\p{L}\\p{N}._-]*))(?::(?<port>\\d{1,5}))?(?<path>/.*)?",
            Pattern.DOTALL);
    private static final Pattern START = Pattern.compile("\\s*[A-Za-z]+://");
    private static final Pattern ESCAPES = Pattern.compile("(?:%[0-9A-Fa-f]{2})++");

    public static boolean looksLikeOne(String text) {
        return START.matcher(text).lookingAt();
    }

    public static ServerUrl parse(String text) {
        Matcher url = SHAPE.matcher(text.stripLeading());
        if (!url.matches()) {
            throw new IllegalArgumentException("must be a URL such as ftp://user:password@host:21/path;"
                    + " write a / in a user or password as %2F");
        }
        Scheme scheme = Named.find(Scheme.class, url.group("scheme").toLowerCase(Locale.ROOT))
                .orElseThrow(() ->
                        new IllegalArgumentException("must have one of the schemes " + Named.words(Scheme.class)));
        String host =
                Objects.requireNonNullElse(url.group("ipv6"), url.group("host")).toLowerCase(Locale.ROOT);
        int port = url.group("port") == null ? scheme.defaultPort() : Integer.parseInt(url.group("port"));
        if (scheme == Scheme.FILE
                && !((host.isEmpty() || host.equals("localhost")) && url.group("user") == null && port == 0)) {
            throw new IllegalArgumentException("must be file:///path, with three slashes and no host");
        }
        if (scheme != Scheme.FILE && (host.isEmpty() || host.length() > 253 || port < 1 || port > 65_535)) {
            throw new IllegalArgumentException("must have a host, and a port from 1 to 65535");
        }
        String path = decode(Objects.requireNonNullElse(url.group("path"), ""));
        boolean leadingSlashSeparates = !path.isEmpty()
                && (RemotePaths.isBelowHome(path.substring(1)) || RemotePaths.isDataSet(path.substring(1)));
        return new ServerUrl(
                scheme,
                url.group("user") == null ? null : decode(url.group("user")),
                url.group("password") == null ? null : decode(url.group("password")),
                scheme == Scheme.FILE ? "" : IDN.toASCII(host),
                port,
                leadingSlashSeparates ? path.substring(1) : path);
    }

    /** The same URL, as it was typed, without its password. */
    public static String withoutPassword(String text) {
        return text.replaceFirst("^(\\s*[A-Za-z]+://[^:/]*):[^/]*@", "$1@");
    }

    private static String decode(String text) {
        return Fields.oneLine(ESCAPES.matcher(text)
                .replaceAll(run -> Matcher.quoteReplacement(
                        NameBytes.decode(HexFormat.of().parseHex(run.group().replace("%", "")), UTF_8))));
    }

    @Override
    public String toString() {
        return scheme.word() + "://" + host + ":" + port;
    }
}
