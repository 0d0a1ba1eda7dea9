package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Utopia's CSCA as another system left it, made with OpenSSL and OpenSC's tools alone. Its roots are old-fashioned: RSA
 * with PKCS#1 v1.5, names in PrintableString, short key identifiers, and no alternative names, private key usage period,
 * distribution point or path length. Every file is DER, and the times count from the {@code now} of {@link #make}.
 *
 * @param certificate the current root, for {@code RSA-PKCS1-3072}, valid from 3 years ago for 15 years
 * @param earlier the root before it, of the same name, valid from 8 years ago for 15 years
 * @param link the current key, certified by the earlier one
 * @param signer a DS for {@code RSA-PKCS1-2048} and documents of type P, in use from a month ago for 3 months
 * @param revokedSigner a DS of a year ago, which the CRL lists
 * @param crl has the number {@link #CRL_NUMBER}, and runs from 10 days ago for 90 days
 */
public record ForeignCsca(Path certificate, Path earlier, Path link, Path signer, Path revokedSigner, Path crl) {
    public static final BigInteger CRL_NUMBER = BigInteger.valueOf(41);

    private static final int CSCA_YEARS = 15;

    /**
     * Makes it in this folder, which also keeps its private keys.
     *
     * @param country {@code UT}, or {@code ut} for a fault that real states have
     */
    public static ForeignCsca make(Path folder, String country, Instant now) {
        var ca = new OpenSslCa(folder);
        OffsetDateTime today = now.atOffset(ZoneOffset.UTC);
        String name = "/C=" + country + "/O=Republic of Utopia/CN=";
        Path earlierRequest = ca.request("earlier", 2048, name + "Old CSCA Utopia");
        Path request = ca.request("csca", 3072, name + "Old CSCA Utopia");
        OffsetDateTime first = today.minusYears(8);
        OffsetDateTime second = today.minusYears(3);
        Path earlier = ca.csca("earlier", earlierRequest, "earlier", first, first.plusYears(CSCA_YEARS));
        Path current = ca.csca("csca", request, "csca", second, second.plusYears(CSCA_YEARS));
        Path link = ca.csca("link", request, "earlier", second, first.plusYears(CSCA_YEARS));
        List<String> passports = List.of("P");
        Path signer = ca.signer("signer", ca.request("signer", 2048, name + "DS 2"), today.minusMonths(1), passports);
        Path revoked = ca.signer("revoked", ca.request("revoked", 2048, name + "DS 1"), today.minusYears(1), passports);
        Path crl = ca.crl(CRL_NUMBER, today.minusDays(10), revoked, today.minusMonths(6));
        return new ForeignCsca(current, earlier, link, signer, revoked, crl);
    }

    /**
     * Imports the current CSCA key to the token of this vault file, as a private key object alone. Do it before the token
     * is opened in this process.
     *
     * @param options more for pkcs11-tool, such as {@code --extractable}
     * @return the key's {@code CKA_ID}, in hex
     */
    public String putCscaKeyOn(Path vaultFile, Object... options) {
        return put("csca", vaultFile, options);
    }

    /** As {@link #putCscaKeyOn}, for the key of {@link #signer}. */
    public String putSignerKeyOn(Path vaultFile, Object... options) {
        return put("signer", vaultFile, options);
    }

    private String put(String name, Path vaultFile, Object... options) {
        String id = UUID.randomUUID().toString().replace("-", "");
        var words = new ArrayList<Object>(List.of("--write-object", ca().key(name), "--type", "privkey"));
        words.addAll(List.of("--id", id, "--label", "Old " + name, "--usage-sign", "--sensitive"));
        words.addAll(List.of(options));
        OpenSc.pkcs11Tool(vaultFile, words.toArray()).succeeded();
        return id;
    }

    /**
     * Plays the outside CA: certifies the name and key of a request, PEM or DER, as a DS with Doc 9303's extensions. The key
     * may be used for 3 months, and the certificate lasts 10 years longer.
     *
     * @param documentTypes MRZ codes, such as {@code P}; with none, the extension is left out
     * @return the certificate in DER
     */
    public byte[] certify(byte[] request, Instant from, String... documentTypes) {
        String name = "issued-" + UUID.randomUUID();
        try {
            Path file = Files.write(certificate.resolveSibling(name + ".csr"), request);
            return Files.readAllBytes(ca().signer(name, file, from.atOffset(ZoneOffset.UTC), List.of(documentTypes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private OpenSslCa ca() {
        return new OpenSslCa(certificate.resolveSibling(""));
    }
}
