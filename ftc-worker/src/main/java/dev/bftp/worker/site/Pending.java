package dev.bftp.worker.site;

import dev.bftp.model.failure.FailureException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An answer that may still be on its way. Asking sends the request if need be; asking again gives the same. */
public interface Pending<T> {
    T get();

    /** Waits without a deadline, and throws the future's own failure. */
    static <T> T resultOf(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    /** Runs the work now, and keeps its result or its failure for whoever asks. */
    static <T> Pending<T> now(Supplier<T> work) {
        try {
            T result = work.get();
            return () -> result;
        } catch (FailureException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    /** Runs the work when it is first asked for, and keeps its result or its failure. */
    static <T> Pending<T> once(Supplier<T> work) {
        return new Pending<>() {
            private @Nullable Pending<T> answer;

            @Override
            public T get() {
                if (answer == null) {
                    answer = now(work);
                }
                return answer.get();
            }
        };
    }
}
