package org.chancery.service.pkd.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.icao.internal.analysis.Analysis;
import org.chancery.icao.internal.analysis.AnalysisFormat;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Analyses;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Publications;
import org.chancery.service.pkd.Reach;
import org.chancery.service.pkd.UploadPackage;
import org.chancery.service.store.Store;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.InputStreamResource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/pkd")
@Plays(ServiceRole.PKD)
class ExportRoutes {
    private final Publications publications;
    private final UploadPackage upload;
    private final Analyses analyses;

    ExportRoutes(Publications publications, UploadPackage upload, Analyses analyses) {
        this.publications = publications;
        this.upload = upload;
        this.analyses = analyses;
    }

    @Needs({OFFICER, AUDITOR, ADMINISTRATOR})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/ldif")
    ResponseEntity<InputStreamResource> ldif(
            @RequestParam(required = false) @Nullable Edition edition,
            @RequestParam(required = false) @Nullable Reach reach) {
        Stream<String> pieces = publications.ldif(
                Objects.requireNonNullElse(edition, Edition.CONFORMANT), Objects.requireNonNullElse(reach, Reach.OWN));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType("text/x-ldif"))
                .body(new InputStreamResource(joined(pieces.iterator())));
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping("/upload-package")
    ResponseEntity<byte[]> uploadPackage() {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType("application/zip"))
                .body(upload.zip());
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping("/analysis")
    Analysis analysis(
            @RequestParam(required = false) @Nullable String list,
            @RequestParam(required = false) Store.@Nullable Scope scope,
            @RequestParam(required = false) @Nullable Integer year) {
        return analyses.of(new Analyses.Subject(list, scope, year));
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping("/analysis/{format}")
    ResponseEntity<byte[]> rendered(
            @PathVariable AnalysisFormat format,
            @RequestParam(required = false) @Nullable String list,
            @RequestParam(required = false) Store.@Nullable Scope scope,
            @RequestParam(required = false) @Nullable Integer year) {
        var subject = new Analyses.Subject(list, scope, year);
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.parseMediaType(format.mediaType()), UTF_8))
                .body(format.render(analyses.of(subject), subject.title()).getBytes(UTF_8));
    }

    @SuppressWarnings("JdkObsolete") // the only form in which SequenceInputStream takes its parts one by one
    private static InputStream joined(Iterator<String> pieces) {
        return new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return pieces.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return new ByteArrayInputStream(pieces.next().getBytes(US_ASCII));
            }
        });
    }
}
