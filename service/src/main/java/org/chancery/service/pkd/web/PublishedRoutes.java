package org.chancery.service.pkd.web;

import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.Digest;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Directory;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.SignedLists;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Certificates carry these URLs for fifteen years, so they never change. Only the state's own files are served. */
@RestController
@RequestMapping("/published")
@Plays(ServiceRole.PKD)
class PublishedRoutes {
    /** RFC 8551, 3.2. */
    static final MediaType SIGNED_LIST = MediaType.parseMediaType("application/pkcs7-mime");
    /** RFC 2585, 4. */
    private static final MediaType CERTIFICATE = MediaType.parseMediaType("application/pkix-cert");

    private static final MediaType CRL = MediaType.parseMediaType("application/pkix-crl");

    private final Directory directory;
    private final Store store;
    private final SignedLists lists;

    PublishedRoutes(Directory directory, Store store, SignedLists lists) {
        this.directory = directory;
        this.store = store;
        this.lists = lists;
    }

    /** The kind is csca, link, crl, master-list or deviation-list. */
    record PublishedFile(String kind, String path, String fingerprint) {}

    record Index(List<PublishedFile> files) {}

    @Open
    @GetMapping("/index.json")
    Index index() {
        var files = new ArrayList<PublishedFile>();
        own().forEach(held -> {
            String fingerprint = held.certificate().fingerprint();
            files.add(new PublishedFile(
                    held.kind() == CertificateKind.ROOT ? "csca" : "link",
                    "/published/certificates/" + fingerprint + ".cer",
                    fingerprint));
        });
        for (Line line : Line.values()) {
            directory
                    .latestCrl(line)
                    .ifPresent(crl ->
                            files.add(new PublishedFile("crl", "/published/crls/" + line + ".crl", sha256(crl))));
        }
        for (ListKind kind : ListKind.values()) {
            for (Edition edition : Edition.values()) {
                String path = "/published/" + kind + "s/" + edition + (kind == ListKind.MASTER_LIST ? ".ml" : ".dl");
                lists.latest(kind, edition)
                        .ifPresent(list -> files.add(new PublishedFile(kind.toString(), path, list.fingerprint())));
            }
        }
        return new Index(files);
    }

    @Open
    @GetMapping("/crls/{line}.crl")
    ResponseEntity<byte[]> crl(@PathVariable Line line, HttpServletResponse response) {
        return file(
                CRL, directory.latestCrl(line).orElseThrow(() -> Problem.notFound("CRL of the line", line)), response);
    }

    @Open
    @GetMapping("/master-lists/{edition}.ml")
    ResponseEntity<byte[]> masterList(@PathVariable Edition edition, HttpServletResponse response) {
        return list(ListKind.MASTER_LIST, edition, response);
    }

    @Open
    @GetMapping("/deviation-lists/{edition}.dl")
    ResponseEntity<byte[]> deviationList(@PathVariable Edition edition, HttpServletResponse response) {
        return list(ListKind.DEVIATION_LIST, edition, response);
    }

    @Open
    @GetMapping("/csca/{line}.cer")
    ResponseEntity<byte[]> root(@PathVariable Line line, HttpServletResponse response) {
        return newest(CertificateKind.ROOT, line, response);
    }

    @Open
    @GetMapping("/links/{line}.cer")
    ResponseEntity<byte[]> link(@PathVariable Line line, HttpServletResponse response) {
        return newest(CertificateKind.LINK, line, response);
    }

    @Open
    @GetMapping("/certificates/{fingerprint}.cer")
    ResponseEntity<byte[]> certificate(@PathVariable String fingerprint, HttpServletResponse response) {
        Certificate certificate = directory
                .certificate(fingerprint.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> Problem.notFound("certificate with the fingerprint", fingerprint));
        return file(CERTIFICATE, certificate.encoded(), response);
    }

    private Stream<HeldCertificate> own() {
        return store.cscas(Store.Scope.OWN).stream().filter(held -> !held.revoked());
    }

    private ResponseEntity<byte[]> newest(CertificateKind kind, Line line, HttpServletResponse response) {
        Certificate certificate = own().filter(held -> held.kind() == kind && held.own() == line)
                .map(HeldCertificate::certificate)
                .max(Comparator.comparing(candidate -> candidate.validity().notBefore()))
                .orElseThrow(() -> Problem.notFound(kind + " of the line", line));
        return file(CERTIFICATE, certificate.encoded(), response);
    }

    private ResponseEntity<byte[]> list(ListKind kind, Edition edition, HttpServletResponse response) {
        SignedLists.SignedList list = lists.latest(kind, edition)
                .orElseThrow(() -> Problem.notFound(kind.words() + " of the edition", edition));
        return file(SIGNED_LIST, lists.encoded(list.id()), response);
    }

    /** A cache may keep it, but must ask each time: a revocation cannot wait. Spring answers 304 to a matching tag. */
    private static ResponseEntity<byte[]> file(MediaType type, byte[] content, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CACHE_CONTROL, "public, no-cache");
        return ResponseEntity.ok().contentType(type).eTag(sha256(content)).body(content);
    }

    private static String sha256(byte[] content) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(content));
    }
}
