package dev.bftp.submit.schedules;

import dev.bftp.infra.Infrastructure;
import dev.bftp.infra.database.Database;
import dev.bftp.infra.saved.SavedSchedules;
import dev.bftp.infra.saved.ScheduleRuns;
import dev.bftp.infra.users.User;
import dev.bftp.infra.users.Users;
import dev.bftp.model.job.Job;
import dev.bftp.model.job.Page;
import dev.bftp.model.request.Fields;
import dev.bftp.model.request.InvalidRequestException;
import dev.bftp.model.request.Redaction;
import dev.bftp.model.saved.ScheduleEntry;
import dev.bftp.model.saved.ScheduleRun;
import dev.bftp.submit.documents.Changes;
import dev.bftp.submit.documents.Names;
import dev.bftp.submit.documents.Paging;
import dev.bftp.submit.jobs.Admission;
import dev.bftp.submit.problems.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** A user's schedules. */
public final class Schedules {
    private static final int RUNS_SHOWN = 5;

    private final Database database;
    private final SavedSchedules store;
    private final RunRequests requests;
    private final Admission admission;
    private final Scheduler scheduler;

    public Schedules(Infrastructure infrastructure, Admission admission, Scheduler scheduler) {
        this.database = infrastructure.database();
        this.store = new SavedSchedules(infrastructure);
        this.requests = new RunRequests(infrastructure);
        this.admission = admission;
        this.scheduler = scheduler;
    }

    public List<ScheduleEntry> list(User caller) {
        return database.read(handle -> store.of(handle, caller.id()).stream()
                .map(schedule -> entry(handle, schedule))
                .toList());
    }

    public List<ScheduleEntry> soonest(User caller, int most) {
        return database.read(handle -> store.soonest(handle, caller.id(), most).stream()
                .map(schedule -> entry(handle, schedule))
                .toList());
    }

    public ScheduleEntry get(User caller, String name) {
        return database.read(handle -> entry(handle, find(handle, caller, name)));
    }

    /** With its secrets. */
    public SavedSchedules.Stored owned(User caller, String name) {
        return database.read(handle -> find(handle, caller, name));
    }

    /** Replacing a schedule keeps its history, and what it remembers for onlyNew. */
    public ScheduleEntry put(User caller, String name, Map<String, Object> document) {
        return database.transaction(handle -> {
            Users.takeTurn(handle);
            check(handle, caller, Plan.read(document));
            return save(handle, caller, Names.checked(name), document);
        });
    }

    public ScheduleEntry change(User caller, String name, Map<String, Object> patch) {
        return database.transaction(handle -> {
            Users.takeTurn(handle);
            Map<String, Object> document = changed(find(handle, caller, name).document(), patch);
            // A schedule whose server is gone can still be switched off.
            if (!patch.equals(Map.of("enabled", false))) {
                check(handle, caller, Plan.read(document));
            }
            return save(handle, caller, name, document);
        });
    }

    public List<String> warnings(User caller, ScheduleEntry saved) {
        return admission.warnings(database.read(
                handle -> requests.asSaved(handle, caller.id(), Plan.of(find(handle, caller, saved.name())))));
    }

    public void delete(User caller, String name) {
        database.change(handle -> SavedSchedules.delete(handle, lock(handle, caller, name)));
    }

    /** The query takes after and limit. */
    public Page<ScheduleRun> history(User caller, String name, Fields query) {
        Paging paging = Paging.read(query);
        return database.read(handle ->
                ScheduleRuns.history(handle, find(handle, caller, name).id(), paging.after(), paging.limit()));
    }

    public Job runNow(User caller, String name) {
        return database.transaction(handle -> scheduler.runNow(handle, lock(handle, caller, name), caller))
                .orElseThrow(() -> Refusal.conflict("The run before is still at work. Let it finish, or cancel it."));
    }

    private static Map<String, Object> changed(Map<String, Object> old, Map<String, Object> patch) {
        Map<String, Object> document = Changes.merged(old, patch);
        if (old.get(Plan.REQUEST) instanceof Map<?, ?> request
                && patch.get(Plan.REQUEST) instanceof Map<?, ?> changes) {
            document.put(Plan.REQUEST, within(Plan.REQUEST + ".", () -> Changes.toRequest(request, changes)));
        }
        return document;
    }

    private void check(Handle handle, User caller, Plan plan) {
        Map<String, Object> request = requests.asSaved(handle, caller.id(), plan);
        within(plan.savedRequest() == null ? Plan.REQUEST + "." : Plan.SAVED_REQUEST + ".", () -> {
            RunRequests.MOMENTS.forEach((moment, instead) -> Fields.of(request)
                    .forbid(true, moment, "names one moment, and a schedule runs again and again; use " + instead));
            return admission.read(caller, request, Instant.now());
        });
    }

    private static <T> T within(String prefix, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InvalidRequestException invalid) {
            throw invalid.at(prefix + invalid.field());
        }
    }

    private ScheduleEntry save(Handle handle, User caller, String name, Map<String, Object> document) {
        Plan plan = Plan.read(document);
        // A run that is due stays due, unless the times themselves change.
        Instant dueAt = store.lock(handle, caller.id(), name)
                .filter(old -> plan.enabled()
                        && Plan.of(old).cron().equals(plan.cron())
                        && Plan.of(old).zone().equals(plan.zone()))
                .map(SavedSchedules.Stored::dueAt)
                .orElse(plan.dueAfter(SavedSchedules.now(handle)));
        store.put(handle, caller.id(), name, document, dueAt);
        return entry(handle, find(handle, caller, name));
    }

    private SavedSchedules.Stored find(Handle handle, User caller, String name) {
        return store.find(handle, caller.id(), Names.checked(name)).orElseThrow(() -> unknown(name));
    }

    private SavedSchedules.Stored lock(Handle handle, User caller, String name) {
        return store.lock(handle, caller.id(), Names.checked(name)).orElseThrow(() -> unknown(name));
    }

    private static Refusal unknown(String name) {
        return Refusal.notFound("There is no schedule " + name + ". List the schedules to see their names.");
    }

    private static ScheduleEntry entry(Handle handle, SavedSchedules.Stored schedule) {
        Plan plan = Plan.of(schedule);
        Instant dueAt = schedule.dueAt();
        return new ScheduleEntry(
                schedule.name(),
                plan.cron(),
                plan.zone().getId(),
                plan.enabled(),
                plan.request() == null ? null : Redaction.withoutSecrets(plan.request()),
                plan.savedRequest(),
                dueAt == null
                        ? List.of()
                        : Stream.concat(Stream.of(dueAt), plan.timetable().after(dueAt))
                                .limit(RUNS_SHOWN)
                                .toList(),
                ScheduleRuns.history(handle, schedule.id(), null, 1).items().stream()
                        .findFirst()
                        .orElse(null));
    }
}
