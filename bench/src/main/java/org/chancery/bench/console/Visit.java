package org.chancery.bench.console;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One page to time, and a text that shows it to be the right one. */
record Visit(String name, String path, String shows) {
    /** The same pages, in the same order, for a site of any size. A deep page is one near the end of its list. */
    static List<Visit> all(Site.Stock site) {
        return Stream.of(keys(site), batches(site), pkd(), audit())
                .flatMap(List::stream)
                .toList();
    }

    /** Made once for each change of the store, and so timed at its first view too. */
    static Visit analysis() {
        return new Visit("pkd-analysis", "/console/pkd/analysis", "States exposed");
    }

    private static List<Visit> keys(Site.Stock site) {
        String all = String.format(Locale.ENGLISH, "%,d", site.documents());
        return List.of(
                new Visit("overview", "/console/overview", "Documents signed each day"),
                new Visit("approvals", "/console/approvals", "Trust CSCA certificates"),
                new Visit("agents", "/console/access/agents", Filler.AGENT),
                new Visit("keys", "/console/keys", "Timeline"),
                new Visit("signers", "/console/keys/signers", site.signer().toString()),
                new Visit("signer-impact", "/console/keys/signers/" + site.signer(), "unexpired"),
                new Visit(
                        "csca-revocation-impact",
                        "/console/keys/certificates/" + site.root() + "/revocation",
                        all + " unexpired"),
                new Visit("migration", "/console/migration", "Classical"),
                new Visit("migration-years", "/console/migration/years", all));
    }

    private static List<Visit> batches(Site.Stock site) {
        String batch = "/console/batches/" + Filler.batch(0);
        int last = Math.min(site.documents(), Filler.BATCH) - 1;
        return List.of(
                new Visit(
                        "batches",
                        "/console/batches",
                        Filler.batch((site.documents() - 1) / Filler.BATCH).toString()),
                new Visit(
                        "batches-deep",
                        "/console/batches?after=" + Filler.batch(1),
                        Filler.batch(0).toString()),
                new Visit("batch", batch, "Documents"),
                new Visit("batch-documents", batch + "/documents", Filler.number(0)),
                new Visit(
                        "batch-documents-deep",
                        batch + "/documents?after=" + Math.max(0, last - 49),
                        Filler.number(last)),
                new Visit("batch-chips", batch + "/chips", Filler.AGENT),
                new Visit("batch-reconciliation", batch + "/report", "Spoiled"),
                new Visit("spoils", "/console/batches/spoils", Filler.number(0)),
                new Visit(
                        "find-document",
                        "/console/batches/documents?number=" + Filler.number(site.documents() / 2),
                        "Document Signer"));
    }

    private static List<Visit> pkd() {
        String certificates = "/console/pkd/certificates";
        return List.of(
                new Visit("pkd-countries", "/console/pkd", "Andorra"),
                new Visit("pkd-country", "/console/pkd/countries/AD", "Link chains"),
                new Visit("pkd-certificates", certificates, "Serial "),
                new Visit("pkd-certificates-deep", certificates + "?after=HT:", "Serial "),
                new Visit("pkd-certificates-search", certificates + "?text=no+such+subject", "No certificate matches"),
                new Visit("pkd-certificates-roots", certificates + "?kind=CSCA+root", "Andorra</td>"),
                new Visit("pkd-imports", "/console/pkd/imports", "world.ldif"),
                new Visit("pkd-trust", "/console/pkd/trust", "Confirmed 100"),
                new Visit("pkd-crls", "/console/pkd/crls", "Andorra"),
                new Visit("publishing", "/console/pkd/publishing", "/published/index.json"),
                analysis());
    }

    private static List<Visit> audit() {
        LocalDate early = LocalDate.now(ZoneOffset.UTC).minusDays(Filler.DAYS - 2);
        return List.of(
                new Visit("audit", "/console/audit", "trust.confirmed"),
                new Visit("audit-deep", "/console/audit?until=" + early, "chip.encoded"),
                new Visit("audit-search-common", "/console/audit?action=chip.encoded", "Next page"),
                new Visit("audit-search-absent", "/console/audit?text=no+such+words", "Containing"),
                new Visit(
                        "audit-search-without-routine",
                        "/console/audit?records=notable&text=" + Filler.batch(0),
                        "batch.received"));
    }
}
