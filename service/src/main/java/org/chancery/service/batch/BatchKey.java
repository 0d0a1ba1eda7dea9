package org.chancery.service.batch;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.keys.SealingKey;
import org.chancery.service.database.Cipherbox;

/**
 * One batch's own AES-256-GCM key. It is stored only sealed by the vault. Each record is bound to its document, so none
 * can be moved to another.
 */
public final class BatchKey {
    /** What is kept of one document. */
    public record Contents(DocumentFiles files, Optional<String> can) {
        @Override
        public String toString() {
            return "Contents[withheld]";
        }
    }

    private final UUID batch;
    private final Cipherbox box;
    private final byte[] sealed;

    private BatchKey(UUID batch, byte[] secret, byte[] sealed) {
        this.batch = batch;
        this.box = new Cipherbox(secret);
        this.sealed = sealed;
    }

    static BatchKey generate(UUID batch, SealingKey vault) {
        byte[] secret = Cipherbox.random(Cipherbox.KEY_BYTES);
        return new BatchKey(batch, secret, vault.seal(secret, context(batch)));
    }

    static BatchKey open(UUID batch, byte[] sealed, SealingKey vault) {
        return new BatchKey(batch, vault.open(sealed, context(batch)), sealed);
    }

    UUID batch() {
        return batch;
    }

    byte[] sealed() {
        return sealed;
    }

    byte[] encrypt(UUID document, Contents contents) {
        return box.encrypt(document, pack(contents));
    }

    Contents decrypt(UUID document, byte[] record) {
        return unpack(box.decrypt(document, record));
    }

    /** The CAN; and for each file its name and its length, then its bytes. */
    private static byte[] pack(Contents contents) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeUTF(contents.can.orElse(""));
            for (Map.Entry<String, byte[]> file : contents.files.byName().entrySet()) {
                out.writeUTF(file.getKey());
                out.writeInt(file.getValue().length);
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Contents unpack(byte[] packed) {
        var files = new HashMap<String, byte[]>();
        try (var in = new DataInputStream(new ByteArrayInputStream(packed))) {
            String can = in.readUTF();
            while (in.available() > 0) {
                files.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
            return new Contents(DocumentFiles.named(files), Optional.of(can).filter(digits -> !digits.isEmpty()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] context(UUID id) {
        return id.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
