package org.chancery.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code ./chancery fuzz}: the targets one after another, and a table. */
public final class Fuzz {
    private static final String USAGE =
            """
            Usage: chancery fuzz [--minutes N] [TARGET...]
            Fuzzes the parsers with Jazzer, for 60 minutes in all unless told otherwise. Exits 1 on a finding.
            Targets: %s""".formatted(Arrays.stream(Targets.values()).map(Targets::toString).collect(Collectors.joining(" ")));

    private Fuzz() {}

    /** The targets share the time by their weights. */
    record Plan(List<Targets> targets, Duration time) {
        private static final Pattern MINUTES = Pattern.compile("(?=.*[1-9])\\d{1,5}(\\.\\d{1,3})?");

        static Plan parse(List<String> arguments) {
            var targets = new ArrayList<Targets>();
            Duration time = Duration.ofHours(1);
            for (var each = arguments.iterator(); each.hasNext(); ) {
                String argument = each.next();
                if (argument.equals("--minutes")) {
                    time = minutes(each.hasNext() ? each.next() : "");
                } else if (argument.startsWith("--minutes=")) {
                    time = minutes(argument.substring("--minutes=".length()));
                } else if (argument.startsWith("-")) {
                    throw new IllegalArgumentException("fuzz takes only --minutes, not " + argument);
                } else {
                    targets.add(Targets.named(argument));
                }
            }
            return new Plan(
                    targets.isEmpty()
                            ? List.of(Targets.values())
                            : targets.stream().distinct().toList(),
                    time);
        }

        private static Duration minutes(String typed) {
            if (!MINUTES.matcher(typed).matches()) {
                throw new IllegalArgumentException("--minutes takes a number above zero, such as 10 or 0.5");
            }
            return Duration.ofSeconds(Math.round(Double.parseDouble(typed) * 60));
        }

        /** Never none, which to libFuzzer means for ever. */
        Duration timeOf(Targets target) {
            int shares = targets.stream().mapToInt(Targets::share).sum();
            return Duration.ofSeconds(Math.max(1, Math.ceilDiv(time.toSeconds() * target.share(), shares)));
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        List<String> given = List.of(arguments);
        if (given.contains("--help") || given.contains("-h")) {
            System.out.println(USAGE);
            return;
        }
        try {
            System.exit(run(Plan.parse(given)));
        } catch (IllegalArgumentException | IOException e) {
            System.err.println("chancery: " + e.getMessage());
            System.exit(2);
        }
    }

    private static int run(Plan plan) throws IOException, InterruptedException {
        var tallies = new ArrayList<Tally>();
        System.out.println(Tally.HEADER);
        for (Targets target : plan.targets()) {
            Tally tally = new Campaign(target, checkout()).run(plan.timeOf(target));
            System.out.println(tally.row());
            tallies.add(tally);
        }
        System.out.println(Tally.total(tallies));
        for (Tally tally : tallies) {
            if (!tally.clean()) {
                System.out.printf("%n%s: see %s%n", tally.target(), new Campaign(tally.target(), checkout()).log());
                tally.findings().forEach(file -> System.out.println("  " + file));
            }
        }
        return tallies.stream().allMatch(Tally::clean) ? 0 : 1;
    }

    static Path checkout() {
        return Path.of(System.getProperty("chancery.home")).toAbsolutePath();
    }
}
