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
import java.util.UUID;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.keys.SealingKey;
import org.chancery.service.database.Cipherbox;

/**
 * One batch's own AES-256-GCM key. It is stored only sealed by the vault. Each record is bound to its document, so none
 * can be moved to another.
 */
final class BatchKey {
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

    byte[] encrypt(UUID document, DocumentFiles files) {
        return box.encrypt(document, pack(files));
    }

    DocumentFiles decrypt(UUID document, byte[] record) {
        return unpack(box.decrypt(document, record));
    }

    /** For each file its name and its length, then its bytes. */
    private static byte[] pack(DocumentFiles files) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.byName().entrySet()) {
                out.writeUTF(file.getKey());
                out.writeInt(file.getValue().length);
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static DocumentFiles unpack(byte[] packed) {
        var files = new HashMap<String, byte[]>();
        try (var in = new DataInputStream(new ByteArrayInputStream(packed))) {
            while (in.available() > 0) {
                files.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return DocumentFiles.named(files);
    }

    private static byte[] context(UUID id) {
        return id.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
