package org.chancery.bench.badday;

import static org.chancery.bench.badday.Breach.Promise.CHAIN_WHOLE;
import static org.chancery.bench.badday.Breach.Promise.CLEAR_ANSWERS;
import static org.chancery.bench.badday.Breach.Promise.NONE_LOST;
import static org.chancery.bench.badday.Breach.Promise.NONE_TWICE;
import static org.chancery.bench.badday.Breach.Promise.NONE_UNVERIFIED;
import static org.chancery.bench.badday.Breach.Promise.WITHIN_LIMITS;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.bench.badday.Breach.Promise;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * Holds three sources against each other: what the clients were told, the database, and the token's ledger. They are read
 * in that order, so each must know all that the one before it does. Every check covers the whole day so far.
 */
final class Checker {
    private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(5);

    private final BiFunction<Receipts.Signed, Books.Signer, Optional<String>> judge;
    private final Map<String, String> released = new HashMap<>();
    private final Map<String, Receipts.Accepted> accepted = new HashMap<>();
    private final Map<String, Ledger.Entry> signatures = new HashMap<>();
    private final Map<Promise, Breach> breaches = new EnumMap<>(Promise.class);
    private final Map<String, Integer> replicaOf = new HashMap<>();
    private List<Books.Link> earlierChain = List.of();

    /** The judge gives the head of a signature that verifies. */
    Checker(BiFunction<Receipts.Signed, Books.Signer, Optional<String>> judge) {
        this.judge = judge;
    }

    List<Breach> check(Receipts.Fresh receipts, Books books, List<Ledger.Entry> ledger) {
        breaches.clear();
        ledger.forEach(entry -> signatures.put(entry.head(), entry));
        receipts.failures().forEach(answer -> breach(CLEAR_ANSWERS, answer));
        Map<String, Books.Stored> stored = byNumber(books);
        Map<UUID, Books.Signer> signers =
                books.signers().stream().collect(Collectors.toMap(Books.Signer::id, signer -> signer));
        receipts.signed().forEach(document -> checkRelease(document, stored.get(document.number()), signers));
        released.forEach((number, sha256) -> checkKept(number, sha256, stored.get(number)));
        checkBatches(receipts.accepted(), books);
        books.signers().forEach(this::checkLimits);
        checkChain(books);
        return List.copyOf(breaches.values());
    }

    /** Once the clients have had every answer, the database must hold nothing more. */
    List<Breach> checkEnd(Receipts.Fresh receipts, Books books, List<Ledger.Entry> ledger) {
        check(receipts, books, ledger);
        books.documents().stream()
                .filter(document -> !released.containsKey(document.number()))
                .forEach(document -> breach(NONE_TWICE, document.number() + " is stored, and no client has it"));
        if (books.batches().size() > accepted.size()) {
            breach(NONE_TWICE, books.batches().size() + " batches are stored for " + accepted.size() + " orders");
        }
        return List.copyOf(breaches.values());
    }

    int released() {
        return released.size();
    }

    /** How many of these documents each replica signed. */
    Map<Integer, Long> shares(Order order) {
        return IntStream.rangeClosed(1, order.documents())
                .mapToObj(order::number)
                .map(replicaOf::get)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(replica -> replica, TreeMap::new, Collectors.counting()));
    }

    Stream<Ledger.Entry> signaturesOf(Books.Signer signer) {
        return signatures.values().stream().filter(entry -> entry.key().equals(signer.key()));
    }

    private Map<String, Books.Stored> byNumber(Books books) {
        var stored = new HashMap<String, Books.Stored>();
        for (Books.Stored document : books.documents()) {
            if (stored.put(document.number(), document) != null) {
                breach(NONE_TWICE, document.number() + " is stored twice");
            }
        }
        return stored;
    }

    private void checkRelease(
            Receipts.Signed document, Books.@Nullable Stored stored, Map<UUID, Books.Signer> signers) {
        String sha256 = HexFormat.of().formatHex(Digest.SHA_256.hash(document.sod()));
        String earlier = released.putIfAbsent(document.number(), sha256);
        if (earlier != null && !earlier.equals(sha256)) {
            breach(NONE_TWICE, document.number() + " was released with two EF.SODs");
        }
        if (earlier == null && stored != null) {
            checkSignature(document, stored, Objects.requireNonNull(signers.get(stored.signer())));
        }
    }

    private void checkSignature(Receipts.Signed document, Books.Stored stored, Books.Signer signer) {
        Ledger.Entry entry = judge.apply(document, signer).map(signatures::get).orElse(null);
        if (entry == null || entry.spoiled() || !entry.key().equals(signer.key())) {
            breach(NONE_UNVERIFIED, document.number() + " does not bear a sound signature that its signer's key made");
            return;
        }
        replicaOf.put(document.number(), entry.replica());
        // A service that can be made to think it earlier can be made to sign with a key whose time has ended.
        if (stored.signedAt().isBefore(entry.time().minus(CLOCK_TOLERANCE))) {
            breach(
                    WITHIN_LIMITS,
                    document.number() + " is dated " + stored.signedAt() + ", and was signed at " + entry.time());
        }
    }

    private void checkKept(String number, String sha256, Books.@Nullable Stored stored) {
        if (stored == null) {
            breach(NONE_LOST, number + " was released, and is not stored");
        } else if (!stored.sha256().equals(sha256)) {
            breach(NONE_TWICE, number + " is stored with another EF.SOD than was released");
        }
    }

    private void checkBatches(List<Receipts.Accepted> fresh, Books books) {
        for (Receipts.Accepted batch : fresh) {
            if (!accepted.computeIfAbsent(batch.key(), _ -> batch).equals(batch)) {
                breach(NONE_TWICE, batch.key() + " became two batches");
            }
        }
        accepted.values().stream()
                .filter(batch -> books.batches().getOrDefault(batch.batch(), 0) != batch.documents())
                .forEach(batch ->
                        breach(NONE_LOST, "The batch " + batch.batch() + " was acknowledged, and is not stored whole"));
    }

    private void checkLimits(Books.Signer signer) {
        // A key's first signature is on its own request for a certificate, and is no document.
        List<Instant> times =
                signaturesOf(signer).map(Ledger.Entry::time).sorted().skip(1).toList();
        if (times.size() > signer.limit()) {
            breach(WITHIN_LIMITS, signer.id() + " made " + times.size() + " signatures, of " + signer.limit());
        }
        if (times.stream().anyMatch(time -> time.isBefore(signer.from()) || time.isAfter(signer.until()))) {
            breach(WITHIN_LIMITS, signer.id() + " signed outside its key usage period");
        }
    }

    private void checkChain(Books books) {
        byte[] previous = new byte[32];
        long place = 0;
        for (Books.Link link : books.chain()) {
            if (!link.fields().getFirst().equals(Long.toString(++place))
                    || !Arrays.equals(link.hash(), chained(previous, link))) {
                breach(CHAIN_WHOLE, "It breaks at place " + place);
            }
            previous = link.hash();
        }
        int known = earlierChain.size();
        if (place < known
                || (known > 0
                        && !Arrays.equals(
                                books.chain().get(known - 1).hash(),
                                earlierChain.getLast().hash()))) {
            breach(CHAIN_WHOLE, "Its first " + known + " places are not as they were");
        }
        earlierChain = books.chain();
        if (books.unchained() > 0) {
            breach(CHAIN_WHOLE, books.unchained() + " records will never be sealed");
        }
        if (books.audited() != books.documents().size()) {
            breach(
                    CHAIN_WHOLE,
                    "It accounts for " + books.audited() + " documents, of "
                            + books.documents().size());
        }
    }

    static byte[] chained(byte[] previous, Books.Link link) {
        MessageDigest hash = Digest.SHA_256.start();
        hash.update(previous);
        link.fields().stream()
                .map(field -> field.getBytes(StandardCharsets.UTF_8))
                .forEach(text -> {
                    hash.update(ByteBuffer.allocate(Integer.BYTES)
                            .putInt(text.length)
                            .array());
                    hash.update(text);
                });
        return hash.digest();
    }

    private void breach(Promise promise, String what) {
        breaches.merge(
                promise,
                new Breach(promise, what, 1),
                (first, _) -> new Breach(promise, first.example(), first.cases() + 1));
    }
}
