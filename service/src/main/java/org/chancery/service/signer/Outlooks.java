package org.chancery.service.signer;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.installation.Line;
import org.springframework.stereotype.Component;

/** How much longer each facility can sign with the keys that it has. */
@Component
public final class Outlooks {
    // A facility that has run out stays in view for as long as it is warned of.
    private static final Duration RECENT = Duration.ofDays(30);

    private final DocumentSigners signers;
    private final Rotations rotations;

    Outlooks(DocumentSigners signers, Rotations rotations) {
        this.signers = signers;
        this.rotations = rotations;
    }

    /**
     * One facility's certified signers on one line.
     *
     * @param quota what they may sign at this moment, out of {@code limit}
     * @param successors how many could still sign if the first active one were spent
     * @param coveredUntil the end of the unbroken run of their key usage periods
     * @param rotating whether a rotation makes their successors
     */
    public record Outlook(
            String facility,
            Line line,
            List<UUID> signers,
            long quota,
            long limit,
            int successors,
            Instant coveredUntil,
            boolean rotating) {}

    private record Place(String facility, Line line) {}

    public List<Outlook> all(Instant now) {
        List<Place> rotating = rotations.running().stream()
                .map(Rotation::specification)
                .map(keys -> new Place(keys.facility(), keys.line()))
                .toList();
        return signers.certifiedSince(now.minus(RECENT)).stream()
                .collect(Collectors.groupingBy(ds -> new Place(ds.facility().name(), ds.line())))
                .entrySet()
                .stream()
                .map(own -> outlook(own.getKey(), own.getValue(), rotating.contains(own.getKey()), now))
                .sorted(Comparator.comparing(Outlook::facility).thenComparing(Outlook::line))
                .toList();
    }

    private static Outlook outlook(Place place, List<Ds> recent, boolean rotating, Instant now) {
        List<Ds> usable =
                recent.stream().filter(ds -> ds.state(now).hasFuture()).toList();
        return new Outlook(
                place.facility(),
                place.line(),
                recent.stream().map(Ds::id).toList(),
                Rotation.quota(usable.stream(), now),
                usable.stream()
                        .filter(ds -> ds.state(now) == Ds.State.ACTIVE)
                        .mapToLong(Ds::limit)
                        .sum(),
                usable.size() - (usable.stream().anyMatch(ds -> ds.state(now) == Ds.State.ACTIVE) ? 1 : 0),
                Rotation.coveredUntil(usable, now),
                rotating);
    }
}
