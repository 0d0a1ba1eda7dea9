package org.chancery.icao.internal.anchoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.icao.internal.anchoring.Evidence.Csca;
import org.chancery.icao.internal.anchoring.Evidence.ListSigner;
import org.chancery.icao.internal.anchoring.Evidence.SignedList;
import org.chancery.icao.internal.anchoring.KeyTrust.Status;
import org.chancery.icao.x509.Certificate;

/** The verdict on every key and list in the evidence. Immutable. */
public final class TrustState {
    private final Evidence evidence;
    private final Map<String, Csca> byFingerprint;
    private final Map<AnchorId, Decision.Distrusted> distrustedKeys = new HashMap<>();
    private final Map<String, String> barredLists = new HashMap<>();
    private final Reach unbarred;
    private final Reach unrevoked;
    private final Voiding voiding;
    private final Reach reach;
    private final Map<AnchorId, KeyTrust> keys = new LinkedHashMap<>();

    /** The keys that become trusted, and those that cease to be, as they stand afterwards. */
    public record Change(List<KeyTrust> gained, List<KeyTrust> lost) {}

    private TrustState(Evidence evidence) {
        this.evidence = evidence;
        byFingerprint = evidence.cscas().stream().collect(Collectors.toMap(Csca::fingerprint, csca -> csca));
        evidence.decisions().forEach(this::apply);
        unbarred = new Reach(evidence, Set.of(), Set.of());
        unrevoked = reachPast(distrustedKeys.keySet());
        voiding = new Voiding(evidence, unrevoked);
        evidence.lists().forEach(this::barIfSignerRevoked);
        var barredKeys = new HashSet<>(distrustedKeys.keySet());
        barredKeys.addAll(voiding.keys().keySet());
        reach = reachPast(barredKeys);

        Set<AnchorId> assured = reach.postQuantumThroughout();
        evidence.cscas().stream()
                .collect(groupingBy(Csca::anchor, LinkedHashMap::new, toList()))
                .forEach((id, certificates) -> keys.put(id, judge(id, certificates, assured.contains(id))));
    }

    public static TrustState of(Evidence evidence) {
        return new TrustState(evidence);
    }

    private Reach reachPast(Set<AnchorId> barredKeys) {
        return barredKeys.isEmpty() && barredLists.isEmpty()
                ? unbarred
                : new Reach(evidence, Set.copyOf(barredKeys), Set.copyOf(barredLists.keySet()));
    }

    private void apply(Decision decision) {
        Csca csca = byFingerprint.get(decision.subject());
        if (decision instanceof Decision.Distrusted distrust) {
            if (csca == null) {
                barredLists.put(decision.subject(), "it was " + distrust.words());
            } else {
                distrustedKeys.put(csca.anchor(), distrust);
            }
        } else if (decision instanceof Decision.Confirmed && csca != null) {
            distrustedKeys.remove(csca.anchor());
        }
    }

    private void barIfSignerRevoked(SignedList list) {
        list.signer()
                .filter(signer -> signer.revoked() || voiding.revokesSigner(signer.certificate(), signer.signedBy()))
                .ifPresent(_ -> barredLists.putIfAbsent(list.fingerprint(), "its signer's certificate was revoked"));
    }

    private KeyTrust judge(AnchorId id, List<Csca> certificates, boolean assured) {
        Decision.Distrusted distrust = distrustedKeys.get(id);
        String revocation = voiding.keys().get(id);
        if (reach.has(id)) {
            List<String> grounds =
                    reach.grounds(id).stream().map(Ground::toString).distinct().toList();
            return new KeyTrust(id, Status.TRUSTED, grounds, reach.vouched(id), certificates, assured);
        } else if (distrust != null) {
            List<String> why = List.of("it was " + distrust.words());
            return new KeyTrust(id, Status.DISTRUSTED, why, unbarred.vouched(id), certificates, false);
        } else if (revocation != null) {
            return new KeyTrust(id, Status.REVOKED, List.of(revocation), unrevoked.vouched(id), certificates, false);
        } else if (unbarred.has(id)) {
            List<String> why = List.of(lapse(unbarred.grounds(id).getFirst()));
            return new KeyTrust(id, Status.LAPSED, why, unbarred.vouched(id), certificates, false);
        }
        return new KeyTrust(id, Status.UNTRUSTED, objections(certificates), List.of(), certificates, false);
    }

    private static String lapse(Ground ground) {
        return ground instanceof Ground.Accepted accepted
                ? "its trust came from the master list " + accepted.list() + ", which no longer counts"
                : "its trust came by a link that no longer counts, after a distrust or a revocation";
    }

    private List<String> objections(List<Csca> certificates) {
        var reasons = new ArrayList<>(List.of("officers have not confirmed it, and no valid link leads to it"));
        for (Csca link : certificates) {
            if (!link.selfSigned()) {
                reach.objectionTo(link)
                        .ifPresent(why -> reasons.add("the link " + link.fingerprint() + " does not count: " + why));
            }
        }
        return List.copyOf(reasons);
    }

    public Evidence evidence() {
        return evidence;
    }

    /** In the order of the evidence. */
    public List<KeyTrust> keys() {
        return List.copyOf(keys.values());
    }

    public Optional<KeyTrust> key(AnchorId id) {
        return Optional.ofNullable(keys.get(id));
    }

    /** The key in this root or link. */
    public Optional<KeyTrust> keyIn(String fingerprint) {
        return Optional.ofNullable(byFingerprint.get(fingerprint)).flatMap(csca -> key(csca.anchor()));
    }

    /** Whether this root or link is one of a trusted key's own, and not a stranger's certificate for that key. */
    public boolean trusts(String fingerprint) {
        return keyIn(fingerprint).filter(KeyTrust::trusted).stream()
                .flatMap(key -> key.vouched().stream())
                .anyMatch(csca -> csca.fingerprint().equals(fingerprint));
    }

    /** Whether a CRL that counts lists this root or link. */
    public boolean isRevoked(String fingerprint) {
        return voiding.revokes(fingerprint);
    }

    /** The trusted keys among those that signed something in this country's name. */
    public Set<AnchorId> trustedAmong(Set<AnchorId> signedBy, String country) {
        return reach.among(signedBy, country);
    }

    /** Whether this CRL counts against this DS or list signer. */
    public boolean revokes(Evidence.SignedCrl crl, Certificate signer, Set<AnchorId> signedBy) {
        return voiding.revokesSigner(crl, signer, signedBy);
    }

    /** Why a list does not count; empty if it does. */
    public Optional<String> objectionTo(SignedList list) {
        if (reach.counts(list.fingerprint())) {
            return Optional.empty();
        }
        return list.fault()
                .or(() -> Optional.ofNullable(barredLists.get(list.fingerprint())))
                .or(() -> list.signer().map(this::unchained))
                .or(() -> Optional.of("it has no signer"));
    }

    private String unchained(ListSigner signer) {
        String why = "its signer does not chain to a trusted CSCA of its country: it names "
                + signer.certificate().issuer();
        return signer.signedBy().stream()
                .flatMap(id -> key(id).stream())
                .filter(key -> !key.trusted())
                .findFirst()
                .map(key -> why + ", whose key is " + key.status() + " ("
                        + key.face().fingerprint() + ")")
                .orElse(why);
    }

    public Change since(TrustState before) {
        List<KeyTrust> changed = keys.values().stream()
                .filter(key -> key.trusted() != before.reach.has(key.id()))
                .toList();
        return new Change(
                changed.stream().filter(KeyTrust::trusted).toList(),
                changed.stream().filter(key -> !key.trusted()).toList());
    }
}
