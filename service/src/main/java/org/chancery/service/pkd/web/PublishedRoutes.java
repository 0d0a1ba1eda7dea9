package org.chancery.service.pkd.web;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Directory;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.PublishedFiles;
import org.chancery.service.pkd.SignedLists;
import org.chancery.service.store.Fingerprints;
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
    private final PublishedFiles files;
    private final SignedLists lists;

    PublishedRoutes(Directory directory, PublishedFiles files, SignedLists lists) {
        this.directory = directory;
        this.files = files;
        this.lists = lists;
    }

    record Index(List<PublishedFiles.PublishedFile> files) {}

    @Open
    @GetMapping("/index.json")
    Index index() {
        directory.requireWhole();
        return new Index(files.all());
    }

    @Open
    @GetMapping("/crls/{line}.crl")
    ResponseEntity<byte[]> crl(@PathVariable Line line, HttpServletResponse response) {
        if (directory.isOutdated(line)) {
            throw Directory.withheld();
        }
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

    private ResponseEntity<byte[]> newest(CertificateKind kind, Line line, HttpServletResponse response) {
        Certificate certificate =
                files.newest(kind, line).orElseThrow(() -> Problem.notFound(kind + " of the line", line));
        return file(CERTIFICATE, certificate.encoded(), response);
    }

    private ResponseEntity<byte[]> list(ListKind kind, Edition edition, HttpServletResponse response) {
        SignedLists.SignedList list = lists.latest(kind, edition)
                .orElseThrow(() -> Problem.notFound(kind.words() + " of the edition", edition));
        return file(SIGNED_LIST, lists.encoded(list.id()), response);
    }

    /** A cache may keep it, but must ask each time: a revocation cannot wait. Spring answers 304 to a matching tag. */
    private ResponseEntity<byte[]> file(MediaType type, byte[] content, HttpServletResponse response) {
        directory.requireWhole();
        response.setHeader(HttpHeaders.CACHE_CONTROL, "public, no-cache");
        return ResponseEntity.ok()
                .contentType(type)
                .eTag(Fingerprints.of(content))
                .body(content);
    }
}
