package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.chancery.cli.seal.KeyFiles;
import org.chancery.cli.seal.OwnKey;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchOptions;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.Sealer;
import org.chancery.service.batch.intake.IntakeOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "seal", description = "Sign a batch and encrypt it to a facility, as one file. Needs no service.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SealBatchCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The CSV file, a folder with one in it, or a ZIP of that folder.")
    private Path file;

    @Option(names = "--to", required = true, paramLabel = "FILE", description = "The facility's certificate.")
    private Path recipientFile;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The new file.")
    private Path out;

    @Mixin
    private Handling handling;

    @Mixin
    private OwnKey key;

    @Mixin
    private BatchInput input;

    @Mixin
    private DocumentOptions documents;

    @Mixin
    private Output output;

    record Sealed(String file, String recipient, Map<String, String> labels) {}

    @Override
    public Integer call() throws IOException {
        NewFile.requireFree(out);
        Map<String, String> labels = labels();
        SealCertificate recipient = KeyFiles.certificate(recipientFile);
        var sealer = new Sealer(key.unlock(), recipient, Instant.now());
        Sealer.Content content =
                plain -> input.send(file, Errand.SEAL, output, bytes -> copy(bytes, plain), rows -> write(rows, plain));
        NewFile.write(out, message -> sealer.seal(labels, content, message));
        output.result(
                new Sealed(out.toString(), recipient.fingerprint(), labels),
                () -> output.line("Sealed %s to '%s', fingerprint %s."
                        .formatted(out, recipient.name(), recipient.fingerprint())));
        return Exit.GOOD;
    }

    /** The service would refuse a misspelt option too, but only once the file has travelled. */
    private Map<String, String> labels() {
        BatchOptions options = input.addedTo(documents.addedTo(handling.options()));
        IntakeOptions.parse(options.byName());
        var labels = new TreeMap<>(options.byName());
        labels.put("format", input.format().toString());
        return labels;
    }

    private static OutputStream copy(InputStream bytes, OutputStream content) {
        try {
            bytes.transferTo(content);
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static OutputStream write(Iterator<?> rows, OutputStream content) {
        try {
            while (rows.hasNext()) {
                content.write(JsonMapper.shared().writeValueAsBytes(rows.next()));
                content.write('\n');
            }
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
