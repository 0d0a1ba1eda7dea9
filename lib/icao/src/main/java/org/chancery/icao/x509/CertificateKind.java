package org.chancery.icao.x509;

/** The columns of Doc 9303 Part 12, Table 6. */
public enum CertificateKind {
    ROOT("CSCA root"),
    LINK("CSCA link"),
    DOCUMENT_SIGNER("Document Signer"),
    MASTER_LIST_SIGNER("master list signer"),
    DEVIATION_LIST_SIGNER("deviation list signer");

    private final String words;

    CertificateKind(String words) {
        this.words = words;
    }

    public boolean isCsca() {
        return this == ROOT || this == LINK;
    }

    @Override
    public String toString() {
        return words;
    }
}
