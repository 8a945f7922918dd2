package dev.bftp.worker.ftp.control;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The threads that all FTP logins share, and ways to wait for them. */
public final class Background {
    /** How often a waiting thread looks at its deadlines. */
    public static final Duration TICK = Duration.ofMillis(250);

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Background::daemon);
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, Background::daemon);

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private Background() {}

    public static void run(Runnable work) {
        THREADS.execute(work);
    }

    /** Runs something brief each period, until cancelled. */
    public static Future<?> every(Duration period, Runnable work) {
        return TIMER.scheduleWithFixedDelay(work, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Runs something brief once the future is done, well or badly. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void when(CompletableFuture<?> future, Runnable work) {
        future.whenComplete((result, failure) -> work.run());
    }

    /** An interrupted thread does not wait, and stays interrupted. */
    public static boolean isDoneWithin(CompletableFuture<?> future, Duration patience) {
        try {
            future.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException toldByTheFuture) {
            return future.isDone();
        }
        return future.isDone();
    }

    private static Thread daemon(Runnable work) {
        var thread = new Thread(work, "ftp");
        thread.setDaemon(true);
        return thread;
    }
}
