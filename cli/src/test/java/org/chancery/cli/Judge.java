package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.chancery.testkit.OpenSsl;

/** What OpenSSL makes of a demo's files. */
final class Judge {
    private final Path out;
    private final Path scratch = Installed.scratch("judge");

    Judge(Path out) {
        this.out = out;
    }

    List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.list(out.resolve(folder))) {
            return files.sorted().toList();
        }
    }

    /** Every certificate, link, CRL, list and EF.SOD, by OpenSSL's own path validation. */
    void acceptsAll(String line) throws IOException {
        Path signing = pem(out.resolve("csca/" + line + "-1.cer"));
        for (Path root : files("csca")) {
            verify(pem(root), root, "-check_ss_sig");
            Path crl = out.resolve("crl/" + root.getFileName().toString().replace("-1.cer", ".crl"));
            assertThat(OpenSsl.run("crl", "-inform", "DER", "-in", crl, "-CAfile", pem(root), "-noout")
                            .err())
                    .contains("verify OK");
        }
        for (Path link : files("links")) {
            verify(pem(out.resolve("csca/classical-1.cer")), link);
        }
        for (Path signer : Stream.concat(files("ds").stream(), files("list-signers").stream())
                .toList()) {
            verify(signing, signer, "-crl_check", "-CRLfile", out.resolve("crl/" + line + ".crl"));
        }
        verifySignedData("-CAfile", signing, "-purpose", "any");
    }

    /** For a classical demo whose explicit curves {@code openssl verify} refuses. */
    void acceptsEachSignature(String digest) throws IOException {
        Path root = out.resolve("csca/classical-1.cer");
        Path key = Files.writeString(
                scratch.resolve("key"),
                OpenSsl.run("x509", "-in", root, "-pubkey", "-noout").succeeded());
        for (String folder : List.of("csca", "ds", "list-signers", "crl")) {
            ASN1Sequence signed =
                    ASN1Sequence.getInstance(Files.readAllBytes(files(folder).getFirst()));
            Path body = Files.write(
                    scratch.resolve("body"),
                    signed.getObjectAt(0).toASN1Primitive().getEncoded());
            Path signature = Files.write(
                    scratch.resolve("signature"),
                    ASN1BitString.getInstance(signed.getObjectAt(2)).getOctets());
            OpenSsl.run("dgst", digest, "-verify", key, "-signature", signature, body)
                    .succeeded();
        }
        verifySignedData("-noverify");
    }

    /** Each signer up to its own line's root. OpenSSL is handed the certificate that a second signer carries itself. */
    void acceptsHybrid(Path passport) throws IOException {
        Object[] trust = {"-CAfile", bundle("csca"), "-certfile", bundle("ds"), "-purpose", "any"};
        for (String name : List.of("EF.SOD.bin", "EF.SOD2.bin")) {
            if (Files.exists(passport.resolve(name))) {
                securityObject(passport.resolve(name), trust);
            }
        }
    }

    private Path bundle(String folder) throws IOException {
        var text = new StringBuilder();
        for (Path certificate : files(folder)) {
            text.append(Files.readString(pem(certificate)));
        }
        return Files.writeString(scratch.resolve(folder + ".pem"), text);
    }

    private void securityObject(Path file, Object... trust) throws IOException {
        byte[] sod = Files.readAllBytes(file);
        cms(Files.write(scratch.resolve("sod"), Arrays.copyOfRange(sod, 4, sod.length)), trust);
    }

    private void verifySignedData(Object... trust) throws IOException {
        cms(out.resolve("masterlist.ml"), trust);
        for (Path document : files("documents")) {
            securityObject(document.resolve("EF.SOD.bin"), trust);
        }
    }

    private void cms(Path file, Object... trust) {
        openSsl(
                Stream.of("cms", "-verify", "-inform", "DER", "-in", file, "-out", scratch.resolve("content")),
                Arrays.stream(trust));
    }

    private void verify(Path anchor, Path certificate, Object... options) {
        openSsl(
                Stream.of("verify", "-x509_strict", "-CAfile", anchor),
                Stream.concat(Arrays.stream(options), Stream.of(certificate)));
    }

    private static void openSsl(Stream<Object> first, Stream<Object> rest) {
        OpenSsl.run(Stream.concat(first, rest).toArray()).succeeded();
    }

    private Path pem(Path certificate) {
        Path pem = scratch.resolve(certificate.getFileName() + ".pem");
        OpenSsl.run("x509", "-inform", "DER", "-in", certificate, "-out", pem).succeeded();
        return pem;
    }
}
