package org.chancery.service.pkd;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.ldif.internal.PkdObject.Branch;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.springframework.stereotype.Component;

/** What a participant hands to the ICAO PKD, as one ZIP. ICAO checks it against Doc 9303, so it is the conformant edition. */
@Component
public final class UploadPackage {
    private final Publications publications;

    UploadPackage(Publications publications) {
        this.publications = publications;
    }

    public byte[] zip() {
        List<PkdObject> objects =
                publications.objects(Edition.CONFORMANT, Reach.OWN).toList();
        if (objects.isEmpty()) {
            throw Problem.conflict(
                    "The PKD holds no classical certificate of this state, so there is nothing to upload.");
        }
        var files = new TreeMap<String, byte[]>();
        objects.forEach(object -> files.put(fileName(object), object.encoded()));
        // CSCA certificates reach ICAO by hand or by a link, and are no entries of its directory.
        Stream<PkdObject> entries = objects.stream().filter(object -> object.branch() != Branch.CSCA);
        files.put(
                "upload.ldif",
                new PkdLayout(PkdLayout.UPLOAD).ldif(entries).collect(joining()).getBytes(US_ASCII));
        String sums = files.entrySet().stream()
                .map(file -> sha256(file.getValue()) + "  " + file.getKey() + "\n")
                .collect(joining());
        files.put("SHA256SUMS", sums.getBytes(US_ASCII));
        return zipped(files);
    }

    private static String fileName(PkdObject object) {
        String extension = switch (object.branch()) {
            case CSCA, DOCUMENT_SIGNER -> "cer";
            case CRL, MASTER_LIST, DEVIATION_LIST -> object.branch().organization();
        };
        return object.branch().organization() + "/" + sha256(object.encoded()) + "." + extension;
    }

    private static String sha256(byte[] bytes) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(bytes));
    }

    private static byte[] zipped(Map<String, byte[]> files) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
