package org.chancery.icao.ldif.internal;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Name;

/**
 * A signed object, with what decides its place in the PKD's tree.
 *
 * @param issuer the CSCA under whose name and country it is filed
 * @param serial a certificate's, in hex
 */
public record PkdObject(Branch branch, Name issuer, Optional<String> serial, byte[] encoded) {
    /** The organizations below a country. ICAO's own directory has no {@code o=csca}. */
    public enum Branch {
        CSCA("csca", "cACertificate;binary", "top person pkiCA pkdDownload"),
        DOCUMENT_SIGNER("dsc", "userCertificate;binary", "top person organizationalPerson inetOrgPerson pkdDownload"),
        CRL("crl", "certificateRevocationList;binary", "top cRLDistributionPoint pkdDownload"),
        MASTER_LIST("ml", "pkdMasterListContent", "top person pkdMasterList pkdDownload"),
        DEVIATION_LIST("dl", "pkdDeviationListContent", "top person pkdDeviationList pkdDownload");

        private final String organization;
        private final String attribute;
        private final String classes;

        Branch(String organization, String attribute, String classes) {
            this.organization = organization;
            this.attribute = attribute;
            this.classes = classes;
        }

        public String organization() {
            return organization;
        }

        String attribute() {
            return attribute;
        }

        List<String> classes() {
            return List.of(classes.split(" "));
        }
    }

    /** Of a CSCA or a Document Signer. A list signer's certificate travels in its lists. */
    public static PkdObject of(Certificate certificate) {
        byte[] serial = certificate.serial().toByteArray();
        int start = serial.length > 1 && serial[0] == 0 ? 1 : 0;
        return new PkdObject(
                certificate.isCsca() ? Branch.CSCA : Branch.DOCUMENT_SIGNER,
                certificate.issuer(),
                Optional.of(HexFormat.of().withUpperCase().formatHex(serial, start, serial.length)),
                certificate.encoded());
    }

    public static PkdObject of(Crl crl) {
        return new PkdObject(Branch.CRL, crl.issuer(), Optional.empty(), crl.encoded());
    }

    /** Of a master list or a deviation list. Empty if it does not carry its signer's certificate, and so has no name. */
    public static Optional<PkdObject> of(SignedData list) {
        Branch branch =
                list.contentType().equals(IcaoIdentifiers.MASTER_LIST) ? Branch.MASTER_LIST : Branch.DEVIATION_LIST;
        return list.signerCertificate()
                .map(signer -> new PkdObject(branch, signer.issuer(), Optional.empty(), list.encoded()));
    }
}
