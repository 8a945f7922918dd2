package dev.bftp.worker.site;

import dev.bftp.model.failure.Side;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What has been learned about a link's servers. It is shared by the link's lanes, and outlives them for a day. */
public interface Habits {
    boolean has(String habit);

    void learn(String habit);

    /** The habits of one of the two servers. */
    default Habits of(Side side) {
        Habits all = this;
        String prefix = side.word() + ".";
        return new Habits() {
            @Override
            public boolean has(String habit) {
                return all.has(prefix + habit);
            }

            @Override
            public void learn(String habit) {
                all.learn(prefix + habit);
            }
        };
    }

    static Habits inMemory() {
        Set<String> learned = ConcurrentHashMap.newKeySet();
        return new Habits() {
            @Override
            public boolean has(String habit) {
                return learned.contains(habit);
            }

            @Override
            public void learn(String habit) {
                learned.add(habit);
            }
        };
    }
}
