package dev.bftp.submit.schedules;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A cron expression in a time zone. A time that daylight saving skips runs at the change, and one that it repeats runs
 * the first time only. An expression for every hour keeps its pace through both.
 */
final class Timetable {
    private static final CronParser PARSER = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
    private static final Map<String, String> NICKNAMES = Map.of(
            "@HOURLY", "0 * * * *",
            "@DAILY", "0 0 * * *",
            "@MIDNIGHT", "0 0 * * *",
            "@WEEKLY", "0 0 * * 0",
            "@MONTHLY", "0 0 1 * *",
            "@YEARLY", "0 0 1 1 *",
            "@ANNUALLY", "0 0 1 1 *");

    private final ExecutionTime wallClock;
    private final ZoneRules rules;
    private final boolean everyHour;

    /** Throws IllegalArgumentException with what follows the field's name in a sentence. */
    Timetable(String cron, ZoneId zone) {
        String typed = cron.strip().toUpperCase(Locale.ROOT);
        String[] fields = NICKNAMES.getOrDefault(typed, typed).split("\\s+", -1);
        try {
            wallClock = ExecutionTime.forCron(PARSER.parse(String.join(" ", fields)));
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "must be five fields (minute, hour, day, month, weekday) such as \"0 2 * * 1-5\", or @daily", e);
        }
        rules = zone.getRules();
        everyHour = Set.of("*", "*/1", "0-23").contains(fields[1]);
    }

    Optional<Instant> next(Instant after) {
        return next(after, LocalDateTime.ofInstant(after, rules.getOffset(after)));
    }

    /** The last time up to now, given one that is known to be no later. */
    Instant latest(Instant known, Instant now) {
        // Looks back in doubling steps, so that a year of missed minutes is not walked through.
        Duration back = Duration.ofMinutes(1);
        while (now.minus(back).isAfter(known)
                && next(now.minus(back)).filter(time -> !time.isAfter(now)).isEmpty()) {
            back = back.multipliedBy(2);
        }
        return after(Collections.max(List.of(known, now.minus(back))))
                .takeWhile(time -> !time.isAfter(now))
                .reduce(known, (earlier, later) -> later);
    }

    Stream<Instant> after(Instant moment) {
        return Stream.iterate(next(moment), Optional::isPresent, time -> time.flatMap(this::next))
                .flatMap(Optional::stream);
    }

    /** The library sees only wall-clock times, as if in UTC; the zone's rules are applied here. */
    private Optional<Instant> next(Instant from, LocalDateTime wallAfter) {
        return wallClock
                .nextExecution(wallAfter.truncatedTo(ChronoUnit.MINUTES).atZone(ZoneOffset.UTC))
                .flatMap(found -> {
                    LocalDateTime wall = found.toLocalDateTime();
                    ZoneOffset offset = rules.getOffset(from);
                    Instant time = wall.toInstant(offset);
                    ZoneOffsetTransition change = rules.nextTransition(from);
                    if (change == null || time.isBefore(change.getInstant())) {
                        boolean secondTime =
                                !offset.equals(rules.getValidOffsets(wall).get(0));
                        return secondTime && !everyHour ? next(time, wall) : Optional.of(time);
                    }
                    if (!everyHour && change.isGap() && wall.isBefore(change.getDateTimeAfter())) {
                        return Optional.of(change.getInstant());
                    }
                    return next(change.getInstant(), change.getDateTimeAfter().minusMinutes(1));
                });
    }
}
