package org.chancery.service.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.chancery.seal.Passphrase;
import org.chancery.seal.SealException;
import org.chancery.seal.Sealer;
import org.chancery.service.api.Json;

/** A backup's form: under the encryption, a ZIP file with the manifest first and every entry's SHA-256 last. */
final class Archive {
    private static final String SUMS = "SHA256SUMS";
    private static final int MOST_LIST_BYTES = 16 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final ZipOutputStream zip;
    private final StringBuilder sums = new StringBuilder();

    private Archive(OutputStream out) {
        zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
    }

    interface Filler {
        void fill(Archive archive) throws IOException;
    }

    /** Takes the entries as they stream by. What it leaves unread is checked all the same. */
    interface Reader {
        default void begin(Manifest manifest) throws IOException {}

        default void take(String name, InputStream content) throws IOException {}
    }

    static void write(Manifest manifest, Filler filler, Passphrase passphrase, OutputStream out) throws IOException {
        passphrase.encrypt(
                plain -> {
                    var buffered = new BufferedOutputStream(plain, BUFFER_BYTES);
                    var archive = new Archive(buffered);
                    archive.add(Manifest.NAME, entry -> entry.write(Json.MAPPER.writeValueAsBytes(manifest)));
                    filler.fill(archive);
                    byte[] sums = archive.sums.toString().getBytes(UTF_8);
                    archive.add(SUMS, entry -> entry.write(sums));
                    archive.zip.finish();
                    buffered.flush();
                },
                out);
    }

    /** Returns only if the whole file is sound. */
    static Manifest read(Path file, Passphrase passphrase, UnaryOperator<InputStream> watcher, Reader reader)
            throws IOException {
        if (Files.isDirectory(file)) {
            throw new UnusableBackup("it is a folder");
        }
        try (InputStream in = watcher.apply(Files.newInputStream(file))) {
            var plain = new BufferedInputStream(passphrase.decrypt(in), BUFFER_BYTES);
            Manifest manifest = read(new ZipInputStream(plain), reader);
            plain.transferTo(OutputStream.nullOutputStream());
            return manifest;
        } catch (SealException e) {
            throw new UnusableBackup(String.valueOf(e.getMessage()));
        } catch (ZipException | EOFException e) {
            throw new UnusableBackup("its content is damaged");
        }
    }

    /** A name that ends in a slash is a folder. */
    void add(String name, Sealer.Content content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        MessageDigest digest = sha256();
        var out = new BufferedOutputStream(new DigestOutputStream(zip, digest), BUFFER_BYTES);
        content.writeTo(out);
        out.flush();
        zip.closeEntry();
        sums.append(sum(digest, name));
    }

    private static Manifest read(ZipInputStream zip, Reader reader) throws IOException {
        ZipEntry first = zip.getNextEntry();
        if (first == null || !first.getName().equals(Manifest.NAME)) {
            throw new UnusableBackup("it is not a backup of Chancery");
        }
        MessageDigest digest = sha256();
        var content = new DigestInputStream(zip, digest);
        Manifest manifest = Manifest.read(content.readNBytes(MOST_LIST_BYTES));
        var sums = new StringBuilder(sum(digest, Manifest.NAME));
        var awaited = new TreeSet<>(
                manifest.tables().stream().map(Manifest.Table::entry).toList());
        reader.begin(manifest);
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            if (entry.getName().equals(SUMS)) {
                if (!new String(zip.readNBytes(MOST_LIST_BYTES), UTF_8).contentEquals(sums) || !awaited.isEmpty()) {
                    throw new UnusableBackup("its content is not what its manifest and checksums say");
                }
                return manifest;
            }
            reader.take(entry.getName(), content);
            content.transferTo(OutputStream.nullOutputStream());
            sums.append(sum(digest, entry.getName()));
            awaited.remove(entry.getName());
        }
        throw new UnusableBackup("it ends before its checksums");
    }

    /** As {@code sha256sum} writes it, which has no line for a folder. */
    private static String sum(MessageDigest digest, String name) {
        String hex = HexFormat.of().formatHex(digest.digest());
        return name.endsWith("/") ? "" : hex + "  " + name + "\n";
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
