package org.chancery.service.pkd.web;

import java.util.Locale;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Directory;
import org.chancery.service.pkd.MasterLists;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Certificates carry these URLs for fifteen years, so they never change. */
@RestController
@RequestMapping("/published")
@Plays(ServiceRole.PKD)
class PublishedRoutes {
    private final Directory directory;
    private final MasterLists lists;

    PublishedRoutes(Directory directory, MasterLists lists) {
        this.directory = directory;
        this.lists = lists;
    }

    @Open
    @GetMapping("/crls/{line}.crl")
    ResponseEntity<byte[]> crl(@PathVariable Line line) {
        return file(
                "application/pkix-crl",
                directory.latestCrl(line).orElseThrow(() -> Problem.notFound("CRL of the line", line)));
    }

    @Open
    @GetMapping("/master-lists/{line}.ml")
    ResponseEntity<byte[]> masterList(@PathVariable Line line) {
        MasterLists.SignedList list =
                lists.latest(line).orElseThrow(() -> Problem.notFound("master list of the line", line));
        return file("application/pkcs7-mime", list.encoded());
    }

    @Open
    @GetMapping("/certificates/{fingerprint}.cer")
    ResponseEntity<byte[]> certificate(@PathVariable String fingerprint) {
        Certificate certificate = directory
                .certificate(fingerprint.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> Problem.notFound("certificate with the fingerprint", fingerprint));
        return file("application/pkix-cert", certificate.encoded());
    }

    private static ResponseEntity<byte[]> file(String type, byte[] content) {
        return ResponseEntity.ok().contentType(MediaType.parseMediaType(type)).body(content);
    }
}
