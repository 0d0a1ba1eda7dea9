package org.chancery.bench.badday;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.bench.badday.Breach.Promise.CHAIN_WHOLE;
import static org.chancery.bench.badday.Breach.Promise.CLEAR_ANSWERS;
import static org.chancery.bench.badday.Breach.Promise.NONE_LOST;
import static org.chancery.bench.badday.Breach.Promise.NONE_TWICE;
import static org.chancery.bench.badday.Breach.Promise.NONE_UNVERIFIED;
import static org.chancery.bench.badday.Breach.Promise.WITHIN_LIMITS;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.keys.Digest;
import org.junit.jupiter.api.Test;

/** Each test plants one fault in a sound day of two documents, and the checker must find just that. */
class CheckerTest {
    private static final Instant NOON = Instant.parse("2027-01-04T12:00:00Z");
    private static final UUID BATCH = UUID.randomUUID();

    private final Checker checker = new Checker((document, _) ->
            Optional.of(new String(document.sod(), StandardCharsets.UTF_8)).filter(head -> !head.equals("garbled")));
    private final Books.Signer signer =
            new Books.Signer(UUID.randomUUID(), "key", 3, NOON.minusSeconds(60), NOON.plusSeconds(60), new byte[0]);
    private final List<Receipts.Signed> signed = new ArrayList<>(List.of(receipt("T1", "a"), receipt("T2", "b")));
    private final List<Receipts.Accepted> accepted = new ArrayList<>(List.of(new Receipts.Accepted("order", BATCH, 2)));
    private final List<String> failures = new ArrayList<>();
    private final List<Books.Stored> stored =
            new ArrayList<>(List.of(stored("T1", "a", NOON), stored("T2", "b", NOON)));
    private final Map<UUID, Integer> batches = new HashMap<>(Map.of(BATCH, 2));
    private final List<Ledger.Entry> ledger =
            new ArrayList<>(List.of(entry("request", NOON.minusSeconds(61)), entry("a", NOON), entry("b", NOON)));
    private List<Books.Link> chain = chain("first", "second", "third");
    private int unchained;
    private int unaudited;

    @Test
    void aSoundDayPassesWithRepeatsAndAWastedSignature() {
        signed.add(receipt("T1", "a"));
        accepted.add(accepted.getFirst());
        ledger.add(entry("wasted", NOON));
        assertThat(broken()).isEmpty();
    }

    @Test
    void aDocumentThatVanishesAfterAnEarlierCheckIsLost() {
        assertThat(broken()).isEmpty();
        signed.clear();
        stored.removeLast();
        assertThat(broken()).containsExactly(NONE_LOST);
    }

    @Test
    void aBatchThatIsNotWholeIsLost() {
        batches.put(BATCH, 1);
        assertThat(broken()).containsExactly(NONE_LOST);
    }

    @Test
    void aRepeatWithOtherBytesIsIssuedTwice() {
        signed.add(receipt("T1", "c"));
        assertThat(broken()).containsExactly(NONE_TWICE);
    }

    @Test
    void aNumberStoredTwiceIsIssuedTwice() {
        stored.add(stored.getFirst());
        assertThat(broken()).containsExactly(NONE_TWICE);
    }

    @Test
    void aStoredSodThatWasNotTheReleasedOneIsIssuedTwice() {
        stored.set(0, stored("T1", "c", NOON));
        assertThat(broken()).containsExactly(NONE_TWICE);
    }

    @Test
    void aDocumentThatNoClientHasIsOneTooMany() {
        stored.add(stored("T3", "c", NOON));
        assertThat(broken()).containsExactly(NONE_TWICE);
    }

    @Test
    void anOrderThatBecameTwoBatchesIsIssuedTwice() {
        accepted.add(new Receipts.Accepted("order", UUID.randomUUID(), 2));
        assertThat(broken()).containsExactly(NONE_TWICE);
    }

    @Test
    void aSignatureThatDoesNotVerifyIsFound() {
        signed.set(0, receipt("T1", "garbled"));
        stored.set(0, stored("T1", "garbled", NOON));
        assertThat(broken()).containsExactly(NONE_UNVERIFIED);
    }

    @Test
    void aSignatureThatTheTokenSpoiledIsFound() {
        ledger.set(1, new Ledger.Entry(NOON, 1, "key", "a", true));
        assertThat(broken()).containsExactly(NONE_UNVERIFIED);
    }

    @Test
    void aSignatureThatTheTokenNeverMadeIsFound() {
        ledger.removeLast();
        assertThat(broken()).containsExactly(NONE_UNVERIFIED);
    }

    @Test
    void signaturesThatWereNeverReleasedCountTowardsTheLimit() {
        ledger.addAll(List.of(entry("c", NOON), entry("d", NOON)));
        assertThat(broken()).containsExactly(WITHIN_LIMITS);
    }

    @Test
    void aSignatureAfterTheKeysTimeIsFound() {
        ledger.add(entry("c", NOON.plusSeconds(61)));
        assertThat(broken()).containsExactly(WITHIN_LIMITS);
    }

    @Test
    void aDocumentDatedByASteppedClockIsFound() {
        stored.set(0, stored("T1", "a", NOON.minusSeconds(30)));
        assertThat(broken()).containsExactly(WITHIN_LIMITS);
    }

    @Test
    void anAlteredRecordBreaksTheChain() {
        chain.set(1, new Books.Link(List.of("2", "altered"), chain.get(1).hash()));
        assertThat(broken()).containsExactly(CHAIN_WHOLE);
    }

    @Test
    void aChainThatWasRewrittenOrCutSinceTheLastCheckIsFound() {
        assertThat(broken()).isEmpty();
        chain = chain("first", "other", "third");
        assertThat(broken()).containsExactly(CHAIN_WHOLE);
        chain = chain("first", "other");
        assertThat(broken()).containsExactly(CHAIN_WHOLE);
    }

    @Test
    void aRecordThatWillNeverBeSealedIsFound() {
        unchained = 1;
        assertThat(broken()).containsExactly(CHAIN_WHOLE);
    }

    @Test
    void aDocumentWithoutItsRecordIsFound() {
        unaudited = 1;
        assertThat(broken()).containsExactly(CHAIN_WHOLE);
    }

    @Test
    void anInternalErrorIsFound() {
        failures.add("500");
        assertThat(broken()).containsExactly(CLEAR_ANSWERS);
    }

    private List<Breach.Promise> broken() {
        var books = new Books(stored, batches, List.of(signer), chain, unchained, stored.size() - unaudited);
        return checker.checkEnd(new Receipts.Fresh(signed, accepted, failures), books, ledger).stream()
                .map(Breach::promise)
                .toList();
    }

    private static Receipts.Signed receipt(String number, String signature) {
        return new Receipts.Signed(number, signature.getBytes(StandardCharsets.UTF_8));
    }

    private Books.Stored stored(String number, String signature, Instant signedAt) {
        return new Books.Stored(
                number,
                HexFormat.of()
                        .formatHex(
                                Digest.SHA_256.hash(receipt(number, signature).sod())),
                signer.id(),
                signedAt);
    }

    private static Ledger.Entry entry(String head, Instant time) {
        return new Ledger.Entry(time, 1, "key", head, false);
    }

    private static List<Books.Link> chain(String... actions) {
        var links = new ArrayList<Books.Link>();
        for (String action : actions) {
            var unhashed = new Books.Link(List.of(Integer.toString(links.size() + 1), action), new byte[0]);
            links.add(new Books.Link(
                    unhashed.fields(),
                    Checker.chained(
                            links.isEmpty() ? new byte[32] : links.getLast().hash(), unhashed)));
        }
        return links;
    }
}
