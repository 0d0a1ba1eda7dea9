package org.chancery.seal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.seal.Parties.BATCH;
import static org.chancery.seal.Parties.NOW;
import static org.chancery.seal.Parties.refused;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bouncycastle.bcpg.PacketTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPObjectFactory;
import org.bouncycastle.openpgp.PGPOnePassSignatureList;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.OpenPGPKeyReader;
import org.bouncycastle.openpgp.api.bc.BcOpenPGPApi;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SealTest {
    @ParameterizedTest
    @EnumSource
    void aBatchOfAnyLengthOpensAsItWasSealed(Suite suite) throws IOException {
        Parties parties = Parties.of(suite);
        var random = new Random(1);
        for (int length : new int[] {0, 1, 65_535, 65_536, 65_537, 131_072, random.nextInt(1 << 20)}) {
            byte[] content = new byte[length];
            random.nextBytes(content);
            assertThat(parties.open(parties.seal(content))).isEqualTo(content);
        }
        byte[] message = parties.seal(BATCH);
        assertThat(new String(message, StandardCharsets.ISO_8859_1)).doesNotContain("Specimenhidden", "zip");
        try (Unsealer.Opened opened = parties.unsealer(NOW).open(new ByteArrayInputStream(message))) {
            assertThat(opened.seal().labels()).isEqualTo(Map.of("format", "zip"));
            assertThat(opened.seal().signedAt()).isEqualTo(NOW);
            assertThat(opened.seal().bytes()).isEqualTo(BATCH.length);
            assertThat(opened.seal().sender().suite()).isEqualTo(suite);
            assertThat(opened.content().readAllBytes()).isEqualTo(BATCH);
            assertThat(opened.content().readAllBytes()).isEqualTo(BATCH);
        }
    }

    @Test
    void aPostQuantumMessageUsesTheCompositeAlgorithmsAndAead() throws Exception {
        Parties parties = Parties.of(Suite.POST_QUANTUM);
        byte[] message = parties.seal(BATCH);
        PGPEncryptedDataList recipients = new PGPEncryptedDataList(message);

        assertThat(recipients).singleElement().satisfies(encrypted -> {
            assertThat(encrypted.getAlgorithm()).as("ML-KEM-768+X25519").isEqualTo(35);
            assertThat(encrypted.isAEAD()).isTrue();
        });
        assertThat(((PGPOnePassSignatureList) packets(inside(parties, message)).nextObject())
                        .get(0)
                        .getKeyAlgorithm())
                .as("ML-DSA-65+Ed25519")
                .isEqualTo(30);
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedMessageIsRefusedOrStillTheSameBatch(Suite suite) throws IOException {
        Parties parties = Parties.of(suite);
        byte[] message = parties.seal(BATCH);
        var random = new Random(2);
        int refusals = 0;
        for (int round = 0; round < 150; round++) {
            byte[] altered = message.clone();
            altered[round < 40 ? round : random.nextInt(message.length)] ^= (byte) (1 + random.nextInt(255));
            try {
                assertThat(parties.open(altered)).isEqualTo(BATCH);
            } catch (SealException _) {
                refusals++;
            }
            byte[] cut =
                    Arrays.copyOf(message, round < 30 ? message.length - 1 - round : random.nextInt(message.length));
            refused("", () -> parties.open(cut));
        }
        assertThat(refusals).isGreaterThan(140);
        byte[] twice = ByteBuffer.allocate(2 * message.length)
                .put(message)
                .put(message)
                .array();
        refused("follows the end", () -> parties.open(twice));
        refused("OpenPGP message", () -> parties.open(BATCH));
    }

    @Test
    void withoutAeadEveryAlterationOfTheContentGetsTheSameAnswer() throws IOException {
        Parties parties = Parties.of(Suite.CLASSICAL);
        byte[] message = parties.seal(BATCH);
        int inside = inside(parties, message).length;

        // The encrypted data ends with a digest of 22 bytes.
        for (int at = message.length - 22 - inside; at < message.length; at += 3) {
            byte[] altered = message.clone();
            altered[at] ^= 1;
            refused("altered or cut short", () -> parties.open(altered));
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyAKnownSendersOwnWordsForThisRecipientOpen(Suite suite) throws Exception {
        Parties parties = Parties.of(suite);
        SealKey stranger = Parties.key(suite);
        var toStranger = new Parties(parties.authority(), stranger);

        refused("no known sender's", () -> parties.open(new Parties(stranger, parties.facility()).seal(BATCH)));
        refused("encrypted to another key", () -> parties.open(toStranger.seal(BATCH)));

        byte[] signedForStranger = inside(toStranger, toStranger.seal(BATCH));
        refused("signed for another recipient", () -> parties.open(encrypt(parties, signedForStranger)));

        byte[] signed = inside(parties, parties.seal(BATCH));
        assertThat(parties.open(encrypt(parties, signed))).isEqualTo(BATCH);
        refused("signature is wrong", () -> parties.open(encrypt(parties, replace(signed, "SP0000001", "SP0000002"))));
        refused("signature is wrong", () -> parties.open(encrypt(parties, replace(signed, "zip", "zap"))));
        byte[] twoContents =
                ByteBuffer.allocate(2 * signed.length).put(signed).put(signed).array();
        refused("goes on after", () -> parties.open(encrypt(parties, twoContents)));
    }

    @Test
    void contentThatFailsHalfWayIsNeverSigned() {
        Parties parties = Parties.of(Suite.POST_QUANTUM);
        var message = new ByteArrayOutputStream();
        Sealer.Content failing = out -> {
            try (out) {
                out.write(new byte[300_000]);
                throw new IOException("the disk failed");
            }
        };

        assertThatThrownBy(
                        () -> new Sealer(parties.authority(), parties.facility().certificate(), NOW)
                                .seal(Map.of(), failing, message))
                .hasMessage("the disk failed");

        refused("cut short", () -> parties.open(message.toByteArray()));
    }

    @Test
    void aBrokenConnectionIsNotCalledADamagedMessage() throws IOException {
        Parties parties = Parties.of(Suite.CLASSICAL);
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        var broken =
                new SequenceInputStream(new ByteArrayInputStream(parties.seal(new byte[200_000]), 0, 100_000), closed);

        assertThatThrownBy(() -> parties.unsealer(NOW).open(broken)).isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @EnumSource
    void anExpiredOrRevokedKeyNeitherSendsNorReceives(Suite suite) throws Exception {
        Parties parties = Parties.of(suite);
        byte[] message = parties.seal(BATCH);
        Instant late = NOW.plus(Duration.ofDays(366));

        assertThat(parties.authority().certificate().expiry(NOW)).contains(NOW.plus(Duration.ofDays(365)));
        refused("expired at", () -> Parties.open(parties.unsealer(late), message));
        refused(
                "expired at",
                () -> new Sealer(parties.authority(), parties.facility().certificate(), late));
        assertThat(Parties.open(parties.unsealer(NOW.minus(Duration.ofHours(6))), message))
                .as("by a clock that is behind")
                .isEqualTo(BATCH);
        refused("future", () -> Parties.open(parties.unsealer(NOW.minus(Duration.ofDays(2))), message));

        String secret = SealKey.generate(suite, "Utopia", NOW, 365, null).secretKey();
        var sender = new Parties(Parties.read(secret, ""), parties.facility());
        var revoked = new SealCertificate(new BcOpenPGPApi()
                .editKey(new OpenPGPKeyReader().parseKey(secret))
                .revokeKey()
                .done()
                .toCertificate());
        assertThat(Parties.open(sender.unsealer(NOW.minus(Duration.ofHours(6))), sender.seal(BATCH)))
                .as("with a key that is newer than the clock")
                .isEqualTo(BATCH);
        SealCertificate merged = revoked.merge(sender.authority().certificate());
        var unsealer = new Unsealer(List.of(parties.facility()), List.of(merged), Instant.now());
        refused("is revoked", () -> Parties.open(unsealer, sender.seal(BATCH)));
        refused("is revoked", () -> new Sealer(parties.facility(), merged, Instant.now()));
    }

    @Test
    void aPostQuantumKeyNeverSealsToAClassicalOne() {
        var mixed = new Parties(
                Parties.of(Suite.POST_QUANTUM).authority(),
                Parties.of(Suite.CLASSICAL).facility());

        refused("of one suite", () -> mixed.seal(BATCH));
    }

    @ParameterizedTest
    @EnumSource
    void aKeyFileIsLockedByItsPassphraseAndIsNoCertificate(Suite suite) {
        SealKey.Made made = SealKey.generate(suite, "Utopia", NOW, 30, "sésame");

        assertThat(Parties.read(made.secretKey(), "sésame").certificate().fingerprint())
                .isEqualTo(made.certificate().fingerprint());
        refused("passphrase does not open", () -> Parties.read(made.secretKey(), "sesame"));
        refused("is a secret key", () -> SealCertificate.read(made.secretKey().getBytes(StandardCharsets.UTF_8)));
        refused("is a certificate", () -> Parties.read(made.certificate().armored(), ""));
        refused("no OpenPGP key", () -> SealCertificate.read(BATCH));
    }

    @Test
    void aDamagedCertificateIsRefusedOrStillUsable() throws IOException {
        byte[] whole = Pgp.readKey(Parties.of(Suite.CLASSICAL)
                        .facility()
                        .certificate()
                        .armored()
                        .getBytes(StandardCharsets.UTF_8))
                .getEncoded();
        var random = new Random(3);
        int refusals = 0;
        for (int at = 0; at < whole.length; at++) {
            byte[] altered = whole.clone();
            altered[at] ^= (byte) (1 + random.nextInt(255));
            try {
                SealCertificate certificate = SealCertificate.read(altered);
                certificate.requireUsable(NOW);
                assertThat(certificate.expiry(NOW)).contains(NOW.plus(Duration.ofDays(365)));
            } catch (SealException _) {
                refusals++;
            }
        }
        assertThat(refusals).isGreaterThan(whole.length / 4);
    }

    private static PGPObjectFactory packets(byte[] bytes) {
        return Pgp.BC.pgpObjectFactory(new ByteArrayInputStream(bytes));
    }

    /** The signed packets, as the true recipient has them. */
    private static byte[] inside(Parties parties, byte[] message) throws IOException {
        return Envelope.open(new ByteArrayInputStream(message), List.of(parties.facility()))
                .inside()
                .readAllBytes();
    }

    private static byte[] encrypt(Parties parties, byte[] inside) throws IOException, PGPException {
        var generator = new PGPEncryptedDataGenerator(
                new BcPGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256).setWithIntegrityPacket(true));
        generator.addMethod(Pgp.BC.publicKeyKeyEncryptionMethodGenerator(
                parties.facility().certificate().encryptionKeys(NOW).getFirst().getPGPPublicKey()));
        var message = new ByteArrayOutputStream();
        try (OutputStream out = generator.open(message, inside.length)) {
            out.write(inside);
        }
        return message.toByteArray();
    }

    private static byte[] replace(byte[] bytes, String old, String changed) {
        return new String(bytes, StandardCharsets.ISO_8859_1)
                .replace(old, changed)
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void twoDifferentKeysAreNeverMerged() {
        Parties parties = Parties.of(Suite.CLASSICAL);

        refused(
                "do not fit together",
                () -> parties.authority().certificate().merge(parties.facility().certificate()));
    }

    @Test
    void aLockThatWouldFillTheHeapIsRefused() throws IOException {
        String armored = SealKey.generate(Suite.POST_QUANTUM, "Utopia", Parties.NOW, 30, "specimen")
                .secretKey();
        var key = (OpenPGPKey) Pgp.readKey(armored.getBytes(StandardCharsets.UTF_8));
        byte[] file = key.getEncoded();
        byte[] salt = key.getPrimarySecretKey().getPGPSecretKey().getS2K().getIV();
        int start =
                new String(file, StandardCharsets.ISO_8859_1).indexOf(new String(salt, StandardCharsets.ISO_8859_1));
        // After the salt come the passes, the lanes and the memory, here 16 GB.
        file[start + salt.length + 2] = 24;

        refused("more memory than Java has", () -> SealKey.read(file, () -> "specimen"));
    }

    @Test
    void aPrimaryKeyThatCanOnlyEncryptIsDamaged() throws IOException {
        String armored = SealKey.generate(Suite.CLASSICAL, "Utopia", Parties.NOW, 30, null)
                .secretKey();
        var key = (OpenPGPKey) Pgp.readKey(armored.getBytes(StandardCharsets.UTF_8));
        var part = key.getSecretKey(key.getEncryptionKeys().getFirst()).getPGPSecretKey();
        byte[] secret = asFirstPacket(PacketTags.SECRET_KEY, part.getEncoded());
        byte[] certificate =
                asFirstPacket(PacketTags.PUBLIC_KEY, part.getPublicKey().getEncoded());

        refused("or it is damaged", () -> SealKey.read(secret, () -> ""));
        refused("or it is damaged", () -> SealCertificate.read(certificate));
    }

    /** The first packet alone, under another tag. Its length takes one byte. */
    private static byte[] asFirstPacket(int tag, byte[] packets) {
        byte[] packet = Arrays.copyOf(packets, 2 + Byte.toUnsignedInt(packets[1]));
        packet[0] = (byte) (0xC0 | tag);
        return packet;
    }
}
