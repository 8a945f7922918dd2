package dev.bftp.worker.lane;

import dev.bftp.model.failure.Side;
import dev.bftp.model.job.TranscriptLine;
import dev.bftp.model.text.Printable;
import dev.bftp.worker.site.Dialogue;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A batch's two dialogues. Of a long one it keeps the start and the end, where a failure would be. */
final class DialogueLog {
    private static final int FIRST_LINES = 200;
    private static final int LAST_LINES = 1000;
    private static final int LONGEST_LINE = 500;

    private final long laneId;
    private final List<TranscriptLine> first = new ArrayList<>();
    private final Deque<TranscriptLine> last = new ArrayDeque<>();
    private long dropped;

    DialogueLog(long laneId) {
        this.laneId = laneId;
    }

    Dialogue of(Side side) {
        return (kind, line) -> add(new TranscriptLine(
                Instant.ofEpochMilli(System.currentTimeMillis()),
                laneId,
                side,
                kind,
                line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line));
    }

    synchronized List<TranscriptLine> drain() {
        List<TranscriptLine> lines = new ArrayList<>(first);
        if (dropped > 0) {
            TranscriptLine next = last.getFirst();
            lines.add(new TranscriptLine(
                    next.at(), laneId, next.side(), TranscriptLine.Kind.NOTE, dropped + " lines are left out"));
        }
        lines.addAll(last);
        first.clear();
        last.clear();
        dropped = 0;
        lines.replaceAll(
                line -> new TranscriptLine(line.at(), laneId, line.side(), line.kind(), Printable.line(line.text())));
        return lines;
    }

    private synchronized void add(TranscriptLine line) {
        if (first.size() < FIRST_LINES) {
            first.add(line);
            return;
        }
        last.addLast(line);
        if (last.size() > LAST_LINES) {
            last.removeFirst();
            dropped++;
        }
    }
}
