package dev.bftp.worker.ftp.control;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that were written and not yet answered. Decides what may join them, and whose each reply is. */
final class Outstanding {
    /** Stays within one TCP segment: with 3,000 bytes, ProFTPD was seen to lose commands. */
    static final int WINDOW = 1000;

    enum Match {
        ANSWER,
        STRAY,
        /** Replies and commands are out of step. */
        SURPRISE
    }

    private record Answer(Command command, Reply reply) {}

    private final Deque<Command> commands = new ArrayDeque<>();
    private List<Answer> withheld = new ArrayList<>();
    private volatile Pace pace = Pace.ONE_AT_A_TIME;
    private int bytes;
    private @Nullable Command running;
    private int lastCode = 220;
    private boolean lastWasTransfer;
    private boolean dataEndedBadly;
    private boolean turnedCallerAway;
    private boolean batchSeen;
    private boolean riderSeen;

    Pace pace() {
        return pace;
    }

    void pace(Pace chosen) {
        pace = chosen;
    }

    @Nullable
    Command head() {
        return commands.peekFirst();
    }

    boolean isTransferring() {
        return running != null;
    }

    void dataHasEnded(Command transfer) {
        running = transfer.equals(running) ? null : running;
    }

    /** Nothing is written during a transfer: servers then answer out of turn, or drop it. */
    boolean allowsAnotherWrite() {
        return commands.isEmpty() || (running == null && pace.isAtLeast(Pace.WINDOW));
    }

    /** @param length of the command and all that should travel with it */
    boolean admits(Command next, int length) {
        if (commands.isEmpty()) {
            return true;
        }
        if (pace == Pace.ONE_AT_A_TIME || next.alone || commands.getLast().alone || next.precondition != null) {
            return false;
        }
        boolean transferring = isTransferring();
        boolean meetsTransfer = transferring || next.transfers;
        return bytes + length <= WINDOW
                && (!meetsTransfer || (pace == Pace.BEHIND_TRANSFERS && transferring != next.transfers));
    }

    void add(Command command) {
        if (!commands.isEmpty()) {
            commands.getLast().crowded = true;
            command.crowded = true;
            command.follows = true;
        }
        commands.add(command);
        bytes += command.bytes.length;
        running = command.transfers ? command : running;
    }

    Match match(Reply reply) {
        Command head = head();
        if (head == null || Fit.isAboutEarlierData(reply, head, lastWasTransfer || dataEndedBadly)) {
            turnedCallerAway |= reply.code() == 425;
            return Match.STRAY;
        }
        if (reply.isPreliminary()) {
            return head.transfers && head.firstReply.complete(reply) ? Match.ANSWER : Match.STRAY;
        }
        if (!Fit.fits(reply, head)) {
            boolean repeats = reply.code() == lastCode && (!head.crowded || lastCode == 220 || lastCode == 230);
            if (repeats || head.crowded) {
                return repeats ? Match.STRAY : Match.SURPRISE;
            }
        }
        commands.removeFirst();
        withheld.add(new Answer(head, reply));
        bytes -= head.bytes.length;
        batchSeen |= head.follows;
        riderSeen |= head.follows && lastWasTransfer;
        turnedCallerAway &= !Fit.opensPort(reply);
        lastCode = reply.code();
        lastWasTransfer = head.transfers;
        if (head.transfers) {
            dataHasEnded(head);
            dataEndedBadly = !reply.isPositive();
        }
        return Match.ANSWER;
    }

    /** Hands the replies to their commands. One lost command would shift the rest, which only the count shows. */
    void publish() {
        if (!withheld.isEmpty() && (commands.isEmpty() || pace != Pace.CHECKED_BATCHES)) {
            takeWithheld().forEach(answer -> answer.command().complete(answer.reply()));
        }
    }

    /** Out of step, the replies that came with the misfit may belong to other commands too. */
    void distrust() {
        takeWithheld().forEach(answer -> commands.add(answer.command()));
    }

    int size() {
        return commands.size();
    }

    boolean hasTurnedCallerAway() {
        return turnedCallerAway;
    }

    void dataWentUnused() {
        dataEndedBadly = true;
    }

    /** Whether silence is best explained by a command that was dropped for having come too early. */
    boolean mayHaveBeenDropped() {
        Command head = head();
        return head != null
                && head.follows
                && (pace == Pace.CHECKED_BATCHES || !(lastWasTransfer ? riderSeen : batchSeen));
    }

    List<Command> drain() {
        List<Command> all = new ArrayList<>();
        takeWithheld().forEach(answer -> all.add(answer.command()));
        all.addAll(commands);
        commands.clear();
        running = null;
        return all;
    }

    private List<Answer> takeWithheld() {
        List<Answer> answers = withheld;
        withheld = new ArrayList<>();
        return answers;
    }
}
