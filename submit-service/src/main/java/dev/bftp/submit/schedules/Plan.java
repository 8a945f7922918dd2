package dev.bftp.submit.schedules;

import dev.bftp.infra.saved.SavedSchedules;
import dev.bftp.model.request.Fields;
import dev.bftp.submit.documents.Spelling;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a schedule's document says. It has either a request of its own, or the name of a saved one. */
public record Plan(
        String cron,
        ZoneId zone,
        boolean enabled,
        @Nullable Map<String, Object> request,
        @Nullable String savedRequest) {
    static final String REQUEST = "request";
    static final String SAVED_REQUEST = "savedRequest";

    public static Plan of(SavedSchedules.Stored schedule) {
        return unchecked(Fields.of(schedule.document()));
    }

    static Plan read(Map<String, Object> document) {
        return Fields.of(document).readAll(fields -> {
            Plan plan = unchecked(fields);
            if (plan.request == null && plan.savedRequest == null) {
                throw fields.invalid(REQUEST, "must be a job request, as an object; or give savedRequest");
            }
            if (fields.checked("cron", plan::timetable).next(Instant.now()).isEmpty()) {
                throw fields.invalid("cron", "names a day that never comes; check the day and the month");
            }
            return plan;
        });
    }

    private static Plan unchecked(Fields fields) {
        String cron =
                fields.line("cron").orElseThrow(() -> fields.invalid("cron", "is required, such as \"0 2 * * *\""));
        fields.forbid(fields.has(REQUEST), SAVED_REQUEST, "cannot stand beside request; give one of them");
        return new Plan(
                cron.strip(),
                fields.zone("timeZone").orElse(ZoneId.of("UTC")),
                fields.flag("enabled", true),
                fields.raw(REQUEST) instanceof Map<?, ?> request ? Spelling.copy(request) : null,
                fields.line(SAVED_REQUEST).orElse(null));
    }

    Timetable timetable() {
        return new Timetable(cron, zone);
    }

    @Nullable
    Instant dueAfter(Instant now) {
        return enabled ? timetable().next(now).orElse(null) : null;
    }

    @Override
    public String toString() {
        return "Plan[" + cron + "]";
    }
}
