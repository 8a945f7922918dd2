package dev.bftp.worker.transfer;

import dev.bftp.infra.files.Progress;
import dev.bftp.model.failure.Side;
import dev.bftp.worker.batch.Item;
import dev.bftp.worker.batch.Workbench;
import dev.bftp.worker.site.Pending;
import java.util.List;

/**
 * One file's way, for a batch of files: each step is done for all of them before the next, so that their requests and
 * their commits are shared. It is the same for every protocol and route.
 */
public final class Transfer {
    private final Workbench bench;
    private final LaneMemory memory;
    private final Temporaries temporaries;
    private final Publication publication;

    public Transfer(Workbench bench, LaneMemory memory) {
        this.bench = bench;
        this.memory = memory;
        this.temporaries = new Temporaries(bench);
        this.publication = new Publication(bench);
    }

    public void run(List<Item> items) {
        List<Parcel> parcels =
                items.stream().filter(Item::isActive).map(Parcel::new).toList();
        if (parcels.isEmpty()) {
            return;
        }
        bench.sites().open(List.of(Side.SOURCE, Side.DESTINATION));
        try {
            var targets = new Targets(bench);
            bench.each(parcels, targets::locate);
            targets.lock(parcels);
            bench.each(parcels, new Recovery(bench)::findOutWhatHappened);
            publication.begin(at(parcels, Progress.Step.VERIFIED));
            publication.conclude();
            deliverInGroups(bench.active(parcels).stream()
                    .filter(parcel -> parcel.step() != Progress.Step.DELIVERED)
                    .toList());
            new Removal(bench).conclude(at(parcels, Progress.Step.DELIVERED));
        } finally {
            parcels.forEach(Temporaries::forgetUnused);
        }
        temporaries.tidy(parcels);
    }

    /** A drop box that cannot rename, or takes files at once, shows that on the first file, so that one goes alone. */
    private void deliverInGroups(List<Parcel> parcels) {
        List<Parcel> rest = parcels;
        while (!rest.isEmpty()) {
            new Preparation(bench).prepare(rest);
            List<Parcel> ready = bench.active(rest);
            List<Parcel> group = ready.size() > 1
                            && !Publication.knowsDestination(bench)
                            && ready.get(0).step() == Progress.Step.SENDING
                    ? ready.subList(0, 1)
                    : ready;
            rest = ready.subList(group.size(), ready.size());
            rest.forEach(Temporaries::forgetUnused);
            deliver(at(group, Progress.Step.SENDING));
            // Each of these changes its target as it goes, so its intent and its end are committed one by one.
            for (Parcel parcel : group) {
                if (parcel.step() != Progress.Step.SENDING && parcel.step() != Progress.Step.DELIVERED) {
                    deliverInPlace(parcel);
                }
            }
            // A copy has its time before it is reported, but is whole without it: no failure here sends it again.
            group.forEach(parcel -> Pending.now(parcel.timeSetInPlace::get));
        }
    }

    private void deliver(List<Parcel> parcels) {
        bench.record(parcels);
        try {
            new Shipping(bench, memory, parcels).send(this::verifyAndPublish);
            if (parcels.size() > 1) {
                bench.pace().allIsSent();
            }
        } finally {
            publication.conclude();
        }
    }

    private void verifyAndPublish(List<Parcel> parcels) {
        publication.conclude();
        bench.each(parcels, new Inspection(bench)::inspect);
        var occupants = new Occupants(bench);
        bench.each(parcels, occupants::lookAgain);
        bench.each(
                parcels, parcel -> parcel.row().progress = parcel.row().progress.at(Progress.Step.VERIFIED));
        bench.record(parcels);
        publication.begin(parcels);
    }

    private void deliverInPlace(Parcel parcel) {
        List<Parcel> one = List.of(parcel);
        var inPlace = new InPlace(bench);
        bench.each(one, inPlace::begin);
        if (parcel.step() != Progress.Step.DELIVERED) {
            new Shipping(bench, memory, one).send(arrived -> bench.each(arrived, new Inspection(bench)::inspect));
            bench.each(one, inPlace::finish);
        }
        bench.record(one);
    }

    private static List<Parcel> at(List<Parcel> parcels, Progress.Step step) {
        return parcels.stream()
                .filter(parcel -> parcel.isActive() && parcel.step() == step)
                .toList();
    }
}
