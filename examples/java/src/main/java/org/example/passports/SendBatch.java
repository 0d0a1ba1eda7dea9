package org.example.passports;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.keys.Digest;

/** Has a service sign documents by their hashes alone, so that no personal data leaves this machine. */
public final class SendBatch {
    private SendBatch() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 3) {
            System.err.println("Usage: SendBatch SERVER TOKEN-FILE DOCUMENT-FOLDER...");
            System.exit(2);
        }
        var documents = new ArrayList<Documents.Hashed>();
        for (String folder : Arrays.copyOfRange(arguments, 2, arguments.length)) {
            var hashes = DocumentFolder.read(Path.of(folder)).hashes(Digest.SHA_512);
            documents.add(new Documents.Hashed(null, null, null, "SHA-512", hashes));
        }

        String token = Files.readString(Path.of(arguments[1])).strip();
        Batches batches = ChanceryClient.of(URI.create(arguments[0])).as(token).batches();
        Batches.Batch sent = batches.submitHashes(documents.iterator());
        Batches.Batch ended = batches.results(sent.id(), false, SendBatch::print);

        System.out.println(ended.signed() + " of " + ended.documents() + " signed");
        System.exit(ended.signed() == ended.documents() ? 0 : 1);
    }

    private static void print(Batches.Result result) {
        int size = result.document().sod().length;
        System.out.println("Document " + result.position() + " has an EF.SOD of " + size + " bytes");
    }
}
