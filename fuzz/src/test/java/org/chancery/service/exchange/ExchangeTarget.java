package org.chancery.service.exchange;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.signing.Notary;
import org.chancery.icao.signing.Statement;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Identity;

/** A signed statement; or, where the input is no DER, the content of an exchange file that a peer has really signed. */
public final class ExchangeTarget implements Target {
    private final SigningKey peer = ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256"));
    private final Utopia utopia;
    private final Collection<byte[]> statements;

    public ExchangeTarget(Workshop workshop) throws IOException {
        utopia = new Utopia(workshop);
        byte[] content = envelope(new Message.CertificateRevoked(Line.CLASSICAL, "0a"));
        statements = workshop.kept(
                        "statements",
                        () -> Stream.of("ECDSA-P384", "ML-DSA-65")
                                .collect(Collectors.toMap(
                                        name -> name,
                                        name -> signed(ThrowAwayKeys.generate(Algorithms.named(name)), content))))
                .values();
    }

    @Override
    public List<byte[]> seeds() {
        var wishes =
                new Wishes(Profile.DOCUMENT_SIGNER, Line.CLASSICAL, List.of("P"), 90, 10, new UUID(1, 2), Utopia.NOW);
        byte[] root = utopia.file("classical-root.cer");
        var seeds = new ArrayList<>(statements);
        seeds.add(envelope(new Message.CertificateWanted(new UUID(3, 4), utopia.file("classical.csr"), wishes)));
        seeds.add(envelope(
                new Message.CertificateIssued(Line.CLASSICAL, root),
                new Message.CertificateRevoked(Line.POST_QUANTUM, "0a")));
        seeds.add(envelope(new Message.KeyPublished(Line.CLASSICAL, root, null)));
        seeds.add(envelope(new Message.CrlPublished(Line.CLASSICAL, 1, utopia.file("classical.crl"))));
        return seeds;
    }

    private static byte[] envelope(Message... messages) {
        return Json.MAPPER.writeValueAsBytes(new Envelope("ab".repeat(32), 1, 0, Utopia.NOW, List.of(messages)));
    }

    private static byte[] signed(SigningKey key, byte[] content) {
        return new Notary(key.publicKey(), key.algorithm())
                .statement(Statement.Kind.EXCHANGE, content)
                .check()
                .sign(key)
                .value()
                .encoded();
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        boolean whole = input.length > 0 && input[0] == 0x30;
        Optional<Statement> statement = whole
                ? unlessRefused(Problem.class, () -> Identity.read(input, Statement.Kind.EXCHANGE, "file"))
                : Optional.of(Statement.read(signed(peer, input)));
        if (statement.isEmpty()) {
            return false;
        }
        byte[] content = statement.get().content();
        require(
                !whole
                        || statements.stream()
                                .anyMatch(
                                        own -> Arrays.equals(Statement.read(own).content(), content)),
                "no altered content verifies");
        var envelope = unlessRefused(Problem.class, () -> Envelope.in(statement.get()));
        envelope.ifPresent(read -> read.messages().forEach(ExchangeTarget::use));
        return envelope.isPresent();
    }

    /** The receivers rely on what the records declare. */
    private static void use(Message message) {
        Stream<Object> needed = switch (message) {
            case Message.CertificateWanted wanted ->
                Stream.of(
                        wanted.id(),
                        CertificateRequest.read(wanted.csr()),
                        wanted.wishes().profile());
            case Message.CertificateIssued issued -> Stream.of(issued.line(), Certificate.read(issued.certificate()));
            case Message.CertificateRevoked revoked -> Stream.of(revoked.line(), revoked.serial());
            case Message.KeyPublished key -> Stream.of(key.line(), Certificate.read(key.root()));
            case Message.CrlPublished crl -> Stream.of(crl.line(), Crl.read(crl.crl()));
        };
        require(needed.allMatch(Objects::nonNull), "a message has each field that it needs");
    }
}
