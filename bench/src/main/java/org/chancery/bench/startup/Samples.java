package org.chancery.bench.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.internal.plan.Specimen;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.intake.Specimens;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;

/** A specimen passport, its CSCA and a small batch, as files for the commands that examine them. */
public final class Samples {
    private static final List<String> FAMILIES = List.of("ML-DSA-44", "ECDSA-brainpoolP256r1", "RSA-PSS-2048");
    private static final int HOLDERS = 8;

    private final Path document;
    private final Path csca;
    private final Path batch;

    private Samples(Path document, Path csca, Path batch) {
        this.document = document;
        this.csca = csca;
        this.batch = batch;
    }

    /** With the usual post-quantum algorithm. */
    public static Samples in(Path folder) throws IOException {
        return in(folder, Algorithms.named(FAMILIES.getFirst()));
    }

    public static List<Samples> ofEachFamily(Path folder) throws IOException {
        var all = new ArrayList<Samples>();
        for (String name : FAMILIES) {
            all.add(in(folder.resolve(name), Algorithms.named(name)));
        }
        return all;
    }

    private static Samples in(Path folder, Algorithm algorithm) throws IOException {
        Road road = Road.askedFor(null, List.of(algorithm), List.of(algorithm)).getFirst();
        Specimen specimen = Specimen.of(
                road, new Conditions(ChipCapacity.GENERIC, Conditions.USUAL_PORTRAIT, Conditions.SHORT_BLOCK));
        Path document = Files.createDirectories(folder.resolve("document"));
        DocumentFolder.write(document, specimen.files());
        return new Samples(
                document,
                Files.write(
                        folder.resolve("csca.cer"),
                        specimen.chains().getFirst().csca().encoded()),
                new Specimens("SP", HOLDERS, "UTO", LocalDate.now(ZoneOffset.UTC)).writeTo(folder));
    }

    /** Command lines that succeed, each under a short name. */
    public SequencedMap<String, List<String>> commands() {
        var commands = new LinkedHashMap<String, List<String>>();
        commands.put("help", List.of("--help"));
        commands.put(
                "inspect",
                List.of(
                        "inspect",
                        document.resolve(ElementaryFile.SOD.fileName()).toString(),
                        "--issuer",
                        csca.toString()));
        commands.put(
                "verify",
                List.of("verify", document.toString(), "--trust", csca.toString(), "--at", Specimen.ISSUED.toString()));
        commands.put("lint", List.of("lint", csca.toString()));
        commands.put("batch-check", List.of("batch", "check", batch.toString()));
        return commands;
    }
}
