package org.chancery.service.console.pkd;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.x509.Interval;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Text;

/** A country's CSCA keys on one time axis, in the chains that link certificates make of them. Places are percentages. */
public record Lineage(List<Chain> chains, int firstYear, int lastYear) {
    private static final int MOST_YEARS_NAMED = 6;
    private static final int EARLIEST = 1990;
    private static final int LATEST = 2100;

    /** Keys that links join, oldest first. A key without a link is a chain of one. */
    public record Chain(List<Lane> lanes) {}

    /**
     * One key. The lanes are numbered from 1, through all the chains.
     *
     * @param validity from the first of its certificates to the last
     * @param links all that start at it, end at it or pass it
     */
    public record Lane(int number, KeyTrust key, Interval validity, List<Link> links) {
        /** In words, what the drawing shows. */
        public String origin() {
            List<Integer> from = links.stream()
                    .filter(link -> link.to() == number)
                    .map(Link::from)
                    .toList();
            if (!from.isEmpty()) {
                return "linked from key " + Text.list(from);
            }
            return key.certificates().stream().anyMatch(Evidence.Csca::selfSigned)
                    ? "self-signed only"
                    : "its issuer is not here";
        }
    }

    /** A certificate by which one key vouches for another. It is drawn where it begins. */
    public record Link(int from, int to, Instant at) {
        /** Where its line enters a lane: at the top, or at the bar if this is its upper end. */
        public String top(int lane) {
            return lane == Math.min(from, to) ? "50%" : "0";
        }

        public String bottom(int lane) {
            return lane == Math.max(from, to) ? "50%" : "100%";
        }

        boolean touches(int lane) {
            return lane >= Math.min(from, to) && lane <= Math.max(from, to);
        }
    }

    static Lineage of(List<KeyTrust> keys, Instant now) {
        List<KeyTrust> byAge = keys.stream()
                .sorted(Comparator.comparing(key -> validity(key).notBefore()))
                .toList();
        var placed = new HashSet<AnchorId>();
        var chains = new ArrayList<Chain>();
        for (KeyTrust key : byAge) {
            if (!placed.contains(key.id())) {
                List<KeyTrust> members = joinedTo(key, byAge);
                chains.add(chain(members, placed.size() + 1));
                members.forEach(member -> placed.add(member.id()));
            }
        }
        IntSummaryStatistics years = Stream.concat(
                        Stream.of(now),
                        keys.stream()
                                .map(Lineage::validity)
                                .flatMap(period -> Stream.of(period.notBefore(), period.notAfter())))
                .mapToInt(instant -> Math.clamp(instant.atOffset(ZoneOffset.UTC).getYear(), EARLIEST, LATEST))
                .summaryStatistics();
        return new Lineage(chains, years.getMin(), years.getMax() + 1);
    }

    public List<Integer> years() {
        int step = Math.ceilDiv(lastYear - firstYear, MOST_YEARS_NAMED);
        return IntStream.iterate(firstYear, year -> year + step / 2 < lastYear, year -> year + step)
                .boxed()
                .toList();
    }

    public String place(int year) {
        return place(start(year));
    }

    public String place(Instant instant) {
        return Chart.percent(share(instant));
    }

    public String width(Interval period) {
        return Chart.percent(Math.max(0, share(period.notAfter()) - share(period.notBefore())));
    }

    private double share(Instant instant) {
        double whole = Duration.between(start(firstYear), start(lastYear)).toSeconds();
        return Math.clamp(Duration.between(start(firstYear), instant).toSeconds() / whole, 0, 1);
    }

    private static Instant start(int year) {
        return LocalDate.of(year, 1, 1).atStartOfDay().toInstant(ZoneOffset.UTC);
    }

    private static List<KeyTrust> joinedTo(KeyTrust first, List<KeyTrust> all) {
        var found = new ArrayList<>(List.of(first));
        var seen = new HashSet<>(Set.of(first.id()));
        for (int i = 0; i < found.size(); i++) {
            KeyTrust known = found.get(i);
            for (KeyTrust other : all) {
                if ((linked(known, other).isPresent() || linked(other, known).isPresent()) && seen.add(other.id())) {
                    found.add(other);
                }
            }
        }
        return all.stream().filter(key -> seen.contains(key.id())).toList();
    }

    private static Chain chain(List<KeyTrust> members, int firstNumber) {
        var links = new ArrayList<Link>();
        for (int from = 0; from < members.size(); from++) {
            for (int to = 0; to < members.size(); to++) {
                Optional<Instant> at = linked(members.get(from), members.get(to));
                if (from != to && at.isPresent()) {
                    links.add(new Link(firstNumber + from, firstNumber + to, at.get()));
                }
            }
        }
        var lanes = new ArrayList<Lane>();
        for (KeyTrust key : members) {
            int number = firstNumber + lanes.size();
            lanes.add(new Lane(
                    number,
                    key,
                    validity(key),
                    links.stream().filter(link -> link.touches(number)).toList()));
        }
        return new Chain(lanes);
    }

    /** By the signatures that were found valid, never by names. */
    private static Optional<Instant> linked(KeyTrust from, KeyTrust to) {
        return to.certificates().stream()
                .filter(csca -> csca.signedBy().contains(from.id()))
                .map(csca -> csca.certificate().validity().notBefore())
                .min(Comparator.naturalOrder());
    }

    /** Anybody can put a trusted key into a certificate, so only those that are vouched for give it dates. */
    private static Interval validity(KeyTrust key) {
        List<Instant> ends = (key.vouched().isEmpty() ? key.certificates() : key.vouched())
                .stream()
                        .map(csca -> csca.certificate().validity())
                        .flatMap(period -> Stream.of(period.notBefore(), period.notAfter()))
                        .toList();
        return new Interval(Collections.min(ends), Collections.max(ends));
    }
}
