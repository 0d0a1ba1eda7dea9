package org.chancery.service.document;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.chancery.keys.Digest;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;

/**
 * A document's security objects without their signers' certificates, which are most of them and are stored once. EF.SOD2
 * follows EF.SOD. The second signer's certificate is cut out first, and then the first's.
 *
 * @param sha256 of EF.SOD
 */
record StoredForm(
        byte[] remainder,
        int certificateAt,
        byte[] sha256,
        @Nullable Integer secondCertificateAt,
        @Nullable Integer secondFileAt,
        byte @Nullable [] secondSha256) {

    /** The files, byte for byte as they were signed. */
    record Whole(byte[] sod, byte @Nullable [] sod2) {}

    static StoredForm of(Whole files, List<byte[]> certificates) {
        byte[] sod = files.sod();
        byte[] sod2 = files.sod2();
        byte[] joined = sod2 == null
                ? sod
                : ByteBuffer.allocate(sod.length + sod2.length)
                        .put(sod)
                        .put(sod2)
                        .array();
        Cutout second = certificates.size() == 1 ? null : Cutout.of(joined, certificates.getLast());
        Cutout first = Cutout.of(second == null ? joined : second.remainder(), certificates.getFirst());
        return new StoredForm(
                first.remainder(),
                first.at(),
                Digest.SHA_256.hash(sod),
                second == null ? null : second.at(),
                sod2 == null ? null : sod.length,
                sod2 == null ? null : Digest.SHA_256.hash(sod2));
    }

    static StoredForm read(Row row) {
        return new StoredForm(
                row.bytes("remainder"),
                row.integer("certificate_at"),
                row.bytes("sha256"),
                row.orNull("second_certificate_at", row::integer),
                row.orNull("second_file_at", row::integer),
                row.orNull("second_sha256", row::bytes));
    }

    Whole restore(List<byte[]> certificates) {
        byte[] joined = new Cutout(remainder, certificateAt).restore(certificates.getFirst());
        if (secondCertificateAt != null) {
            joined = new Cutout(joined, secondCertificateAt).restore(certificates.getLast());
        }
        if (secondFileAt == null) {
            return new Whole(intact(joined, sha256), null);
        }
        return new Whole(
                intact(Arrays.copyOf(joined, secondFileAt), sha256),
                intact(Arrays.copyOfRange(joined, secondFileAt, joined.length), secondSha256));
    }

    private static byte[] intact(byte[] file, byte @Nullable [] sha256) {
        if (!Arrays.equals(Digest.SHA_256.hash(file), sha256)) {
            throw new IllegalStateException("A stored security object is damaged: it is not what was signed");
        }
        return file;
    }
}
