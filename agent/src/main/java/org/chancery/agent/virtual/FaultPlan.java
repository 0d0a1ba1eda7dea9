package org.chancery.agent.virtual;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Faults as a person writes them down. One that names a chip comes before those drawn by chance. */
final class FaultPlan implements Faults {
    private static final Pattern SEED = Pattern.compile("seed=([0-9]{1,9})");
    private static final Pattern SHARE = Pattern.compile("([A-Za-z-]+)=([0-9]{1,3}(?:\\.[0-9]{1,6})?)%");
    private static final Pattern APPOINTMENT = Pattern.compile("([A-Za-z-]+)@(?:(.+):)?([1-9][0-9]{0,8})");
    private static final int ALL = 100;

    private record Appointment(Fault fault, @Nullable String encoder, int chip) {}

    /** It takes the draws from the last share's bound up to its own. */
    private record Share(Fault fault, double bound) {}

    private final List<Appointment> appointments = new ArrayList<>();
    private final List<Share> shares = new ArrayList<>();
    private BigDecimal percent = BigDecimal.ZERO;
    private long seed;

    FaultPlan(String plan) {
        for (String item : plan.split(",", -1)) {
            add(item.strip());
        }
        if (percent.doubleValue() > ALL) {
            throw new IllegalArgumentException("the faults' shares add up to " + percent + "%");
        }
    }

    private void add(String item) {
        Matcher seeding = SEED.matcher(item);
        Matcher share = SHARE.matcher(item);
        Matcher appointment = APPOINTMENT.matcher(item);
        if (seeding.matches()) {
            seed = Long.parseLong(seeding.group(1));
        } else if (share.matches()) {
            percent = percent.add(new BigDecimal(share.group(2)));
            shares.add(new Share(Fault.named(share.group(1)), percent.doubleValue()));
        } else if (appointment.matches()) {
            appointments.add(new Appointment(
                    Fault.named(appointment.group(1)), appointment.group(2), Integer.parseInt(appointment.group(3))));
        } else {
            throw new IllegalArgumentException(
                    "'" + item + "' is none of FAULT=PERCENT%, FAULT@CHIP, FAULT@ENCODER:CHIP and seed=NUMBER");
        }
    }

    @Override
    public Optional<Fault> of(String encoder, int chip) {
        return appointments.stream()
                .filter(due -> due.chip() == chip && (due.encoder() == null || encoder.equals(due.encoder())))
                .map(Appointment::fault)
                .findFirst()
                .or(() -> drawn(encoder, chip));
    }

    private Optional<Fault> drawn(String encoder, int chip) {
        long stream = new SplittableRandom(seed << Integer.SIZE ^ encoder.hashCode()).nextLong();
        double draw = new SplittableRandom(stream + chip).nextDouble(ALL);
        return shares.stream()
                .filter(share -> draw < share.bound())
                .map(Share::fault)
                .findFirst();
    }
}
