package org.chancery.seal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bouncycastle.bcpg.AEADAlgorithmTags;
import org.bouncycastle.bcpg.ArmoredOutputStream;
import org.bouncycastle.bcpg.CompressionAlgorithmTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPCompressedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;

/**
 * A sealed batch. Anyone can encrypt to a facility, so where the first byte is odd, the rest is what lies inside a sound
 * encryption. Otherwise it is the whole message.
 */
public final class SealedTarget implements Target {
    private static final byte[] BATCH = "document_number,surname\nSP0000001,Specimen\n".getBytes(UTF_8);
    private static final byte WHOLE = 0;
    private static final byte INSIDE = 1;

    private final List<Correspondents> pairs;
    private final Unsealer unsealer;

    public SealedTarget(Workshop workshop) throws IOException {
        pairs = List.of(Correspondents.of(Suite.CLASSICAL, workshop), Correspondents.of(Suite.POST_QUANTUM, workshop));
        unsealer = new Unsealer(
                pairs.stream().map(Correspondents::facility).toList(),
                pairs.stream().map(pair -> pair.authority().certificate()).toList(),
                Utopia.NOW);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<byte[]>();
        for (Correspondents pair : pairs) {
            var message = new ByteArrayOutputStream();
            new Sealer(pair.authority(), pair.facility().certificate(), Utopia.NOW)
                    .seal(Map.of("format", "zip"), out -> out.write(BATCH), message);
            byte[] whole = message.toByteArray();
            byte[] inside = Envelope.open(new ByteArrayInputStream(whole), List.of(pair.facility()))
                    .inside()
                    .readAllBytes();
            byte form = (byte) (INSIDE + 2 * pairs.indexOf(pair));
            seeds.add(seed(WHOLE, whole, out -> out));
            seeds.add(seed(WHOLE, whole, ArmoredOutputStream::new));
            seeds.add(seed(form, inside, out -> out));
            for (int method : List.of(CompressionAlgorithmTags.ZLIB, CompressionAlgorithmTags.BZIP2)) {
                seeds.add(seed(form, inside, out -> new PGPCompressedDataGenerator(method).open(out)));
            }
        }
        return seeds;
    }

    private interface Wrapping {
        OutputStream around(OutputStream out) throws IOException;
    }

    private static byte[] seed(byte form, byte[] content, Wrapping wrapping) throws IOException {
        var seed = new ByteArrayOutputStream();
        seed.write(form);
        try (OutputStream out = wrapping.around(seed)) {
            out.write(content);
        }
        return seed.toByteArray();
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        if (input.length == 0) {
            return false;
        }
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        byte[] message = (input[0] & INSIDE) == 0
                ? rest
                : encrypted(rest, pairs.get((input[0] >> 1) & 1).facility());
        boolean begins = Unsealer.isEncrypted(new ByteArrayInputStream(message));
        var opened = unlessRefused(SealException.class, () -> unsealer.open(new ByteArrayInputStream(message)));
        if (opened.isPresent()) {
            try (Unsealer.Opened batch = opened.get()) {
                require(begins, "what opens is recognized as encrypted");
                require(Arrays.equals(batch.content().readAllBytes(), BATCH), "only what was signed comes out");
                require(batch.seal().labels().equals(Map.of("format", "zip")), "the labels are those that were signed");
            }
        }
        return opened.isPresent();
    }

    private static byte[] encrypted(byte[] inside, SealKey facility) throws IOException {
        var cipher = new BcPGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256).setWithIntegrityPacket(true);
        if (facility.certificate().suite() == Suite.POST_QUANTUM) {
            cipher.setWithAEAD(AEADAlgorithmTags.OCB, 10).setUseV6AEAD();
        }
        var encryption = new PGPEncryptedDataGenerator(cipher);
        var key = facility.certificate().encryptionKeys(Utopia.NOW).getFirst().getPGPPublicKey();
        encryption.addMethod(Pgp.BC.publicKeyKeyEncryptionMethodGenerator(key));
        var message = new ByteArrayOutputStream();
        try (OutputStream out = encryption.open(message, inside.length)) {
            out.write(inside);
        } catch (PGPException e) {
            throw new IllegalStateException(e);
        }
        return message.toByteArray();
    }
}
