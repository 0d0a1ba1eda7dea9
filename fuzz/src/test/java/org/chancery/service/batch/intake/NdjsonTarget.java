package org.chancery.service.batch.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.fuzz.Images;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.x509.Certificate;
import org.chancery.intake.Terms;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Shifts;

/** A batch of JSON lines, read as holders, as data groups and as hashes. A bad row is an outcome, and never an exception. */
public final class NdjsonTarget implements Target {
    private static final String HOLDER = """
            {"documentNumber":"SP0000001","documentCode":"PP","surname":"Spécimen","givenNames":"Юлия","nationality":"UTO",\
            "dateOfBirth":"1974-08-12","sex":"F","dateOfExpiry":"2034-04-15","personalNumber":"ZE184226B","can":"123456",\
            "mrzFormat":"TD3","issuingState":"UTO","placeOfBirth":"Zenith","dateOfIssue":"2027-01-11",\
            "issuingAuthority":"Utopia","endorsements":"None","dataGroups":{"13":"bQEA"},"portrait":"IMAGE"}
            """;
    private static final String HASHES = """
            {"documentNumber":"SP0000001","documentCode":"PP","dateOfExpiry":"2034-04-15","digest":"SHA-256",\
            "ldsVersion":"1.8","unicodeVersion":"040000","hashes":{"1":"HASH","2":"HASH"}}\r

            {"digest":"SHA-256","hashes":{"1":"HASH","2":"HASH"}}
            """;

    private final Shift shift;
    private final Validator validator =
            Validation.buildDefaultValidatorFactory().getValidator();

    public NdjsonTarget(Workshop workshop) throws IOException {
        shift = Shifts.of(Certificate.read(new Utopia(workshop).file("classical-ds.cer")));
    }

    @Override
    public List<byte[]> seeds() {
        Base64.Encoder base64 = Base64.getEncoder();
        return List.of(
                HOLDER.replace("IMAGE", base64.encodeToString(Images.jpeg())).getBytes(UTF_8),
                HASHES.replace("HASH", base64.encodeToString(Digest.SHA_256.hash(new byte[0])))
                        .getBytes(UTF_8),
                Json.MAPPER.writeValueAsBytes(new ReadyMade(Utopia.dataGroups().byName(), "123456")));
    }

    @Override
    public boolean read(byte[] input) {
        List<RowReader> readers = Stream.of(Format.HOLDERS, Format.DATA_GROUPS, Format.HASHES)
                .map(format -> new RowReader(format, Terms.of("UTO", Utopia.TODAY), shift, validator))
                .toList();
        boolean good = false;
        var lines = new Lines(new ByteArrayInputStream(input));
        for (var line = lines.next(); line.isPresent(); line = lines.next()) {
            for (RowReader reader : readers) {
                switch (reader.read(line.get())) {
                    case Outcome.Good _ -> good = true;
                    case Outcome.Bad bad -> require(!bad.faults().isEmpty(), "a refused row is told why");
                }
            }
        }
        return good;
    }
}
