package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;

/** The OpenSSL commands behind {@link ForeignCsca}. Each object NAME is a few files in one folder. */
record OpenSslCa(Path folder) {
    private static final DateTimeFormatter GENERALIZED = DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'");
    private static final DateTimeFormatter UTC = DateTimeFormatter.ofPattern("uuMMddHHmmss'Z'");

    private static final String REQUEST = """
            [req]
            distinguished_name = none
            string_mask = nombstr
            [none]
            """;

    Path key(String name) {
        return folder.resolve(name + ".key");
    }

    /** With a new RSA key. */
    Path request(String name, int bits, String subject) {
        Path request = folder.resolve(name + ".csr");
        Path config = write("request.cnf", REQUEST);
        run(
                List.of("req", "-new", "-config", config, "-subj", subject, "-out", request),
                List.of("-newkey", "rsa:" + bits, "-noenc", "-keyout", key(name)));
        return request;
    }

    /** A root if it is its own issuer, and else a link. */
    Path csca(String name, Path request, String issuer, OffsetDateTime from, OffsetDateTime until) {
        boolean root = name.equals(issuer);
        // A root and its link start together, and so share this identifier.
        String extensions = """
                basicConstraints = critical, CA:TRUE
                keyUsage = critical, keyCertSign, cRLSign
                subjectKeyIdentifier = %016x
                authorityKeyIdentifier = %s
                """.formatted(from.toEpochSecond(), root ? "none" : "keyid:always");
        return certificate(name, request, root ? List.of("-key", key(name)) : by(issuer), extensions, from, until);
    }

    Path signer(String name, Path request, OffsetDateTime from, List<String> documentTypes) {
        OffsetDateTime endOfUse = from.plusMonths(3);
        String types = documentTypes.isEmpty() ? "" : "2.23.136.1.1.6.2 = ASN1:SEQUENCE:document_types";
        var extensions =
                new StringBuilder("""
                keyUsage = critical, digitalSignature
                subjectKeyIdentifier = hash
                authorityKeyIdentifier = keyid:always
                subjectAltName = email:csca@utopia.example, dirName:state
                issuerAltName = email:csca@utopia.example, dirName:state
                crlDistributionPoints = URI:https://pki.utopia.example/old.crl
                2.5.29.16 = ASN1:SEQUENCE:key_use
                %s
                [state]
                L = UTO
                [key_use]
                from = IMPLICIT:0,GENERALIZEDTIME:%s
                until = IMPLICIT:1,GENERALIZEDTIME:%s
                [document_types]
                version = INTEGER:0
                codes = SET:codes
                [codes]
                """.formatted(types, GENERALIZED.format(from), GENERALIZED.format(endOfUse)));
        documentTypes.forEach(code -> extensions.append("%s = PRINTABLESTRING:%s\n".formatted(code, code)));
        return certificate(name, request, by("csca"), extensions.toString(), from, endOfUse.plusYears(10));
    }

    Path crl(BigInteger number, OffsetDateTime from, Path revoked, OffsetDateTime revocation) {
        String serial = run(List.of("x509", "-in", revoked, "-noout", "-serial"))
                .replace("serial=", "")
                .strip();
        Path index = write(
                "index.txt", "R\t491231235959Z\t%s\t%s\tunknown\t/CN=DS\n".formatted(UTC.format(revocation), serial));
        Path config = write("crl.cnf", """
                [ca]
                default_ca = csca
                [csca]
                database = %s
                crlnumber = %s
                default_md = sha256
                crl_extensions = extensions
                [extensions]
                authorityKeyIdentifier = keyid:always
                """.formatted(index, write("crlnumber", "%04X\n".formatted(number))));
        Path pem = folder.resolve("csca.crl.pem");
        Path crl = folder.resolve("csca.crl");
        run(
                List.of("ca", "-gencrl", "-config", config, "-out", pem),
                List.of("-cert", folder.resolve("csca.cer"), "-keyfile", key("csca")),
                List.of(
                        "-crl_lastupdate",
                        GENERALIZED.format(from),
                        "-crl_nextupdate",
                        GENERALIZED.format(from.plusDays(90))));
        run(List.of("crl", "-in", pem, "-outform", "DER", "-out", crl));
        return crl;
    }

    private List<?> by(String issuer) {
        return List.of("-CA", folder.resolve(issuer + ".cer"), "-CAkey", key(issuer));
    }

    private Path certificate(
            String name, Path request, List<?> issuer, String extensions, OffsetDateTime from, OffsetDateTime until) {
        Path certificate = folder.resolve(name + ".cer");
        run(
                List.of("x509", "-req", "-in", request, "-sha256", "-extfile", write(name + ".cnf", extensions)),
                issuer,
                List.of("-not_before", GENERALIZED.format(from), "-not_after", GENERALIZED.format(until)),
                List.of("-outform", "DER", "-out", certificate));
        return certificate;
    }

    private static String run(List<?>... parts) {
        var words = new ArrayList<Object>();
        for (List<?> part : parts) {
            words.addAll(part);
        }
        return OpenSsl.run(words.toArray()).succeeded();
    }

    private Path write(String name, String text) {
        try {
            return Files.writeString(Files.createDirectories(folder).resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
