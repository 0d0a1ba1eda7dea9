package org.chancery.service.console.publishing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Upload;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Publications;
import org.chancery.service.pkd.Reach;
import org.chancery.service.pkd.UploadPackage;
import org.chancery.service.pkd.ldap.DirectorySettings;
import org.chancery.service.pkd.ldap.Targets;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/publishing/directories")
@Plays(ServiceRole.PKD)
class DirectoryPages {
    private static final String PATH = "/console/pkd/publishing/directories";

    private final Targets targets;
    private final Publications publications;
    private final UploadPackage upload;

    DirectoryPages(Targets targets, Publications publications, UploadPackage upload) {
        this.targets = targets;
        this.publications = publications;
        this.upload = upload;
    }

    @Needs({ADMINISTRATOR, OFFICER, AUDITOR})
    @GetMapping
    DirectoryList list() {
        return new DirectoryList(targets.statuses());
    }

    @Needs({ADMINISTRATOR, OFFICER, AUDITOR})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/ldif")
    Download ldif(Form form) {
        Edition edition = form.choice("edition", Edition.class);
        Reach reach = form.choice("reach", Reach.class);
        Stream<String> ldif = publications.ldif(edition, reach);
        return new Download("pkd-" + edition + "-" + reach + ".ldif", "text/x-ldif", out -> {
            for (Iterator<String> pieces = ldif.iterator(); pieces.hasNext(); ) {
                out.write(pieces.next().getBytes(US_ASCII));
            }
        });
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/upload-package")
    Download uploadPackage() {
        return Download.of("icao-upload.zip", "application/zip", upload.zip());
    }

    @Needs(ADMINISTRATOR)
    @GetMapping("/settings")
    DirectoryForm offer(Form form) {
        return new DirectoryForm(targets.statuses().stream()
                .filter(status -> status.name().equals(form.text("name")))
                .findFirst());
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/settings")
    Reply put(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    targets.put(form.checked(read(form)), caller.actor());
                    return Redirect.to(PATH)
                            .saying("The settings are saved. The directory is brought up to date by itself.");
                },
                () -> offer(form));
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/{name}/resend")
    Redirect resend(Caller caller, @PathVariable String name) {
        targets.resend(name, caller.actor());
        return Redirect.to(PATH).saying("Every entry is sent anew.");
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/{name}/removal")
    Redirect remove(Caller caller, @PathVariable String name) {
        targets.remove(name, caller.actor());
        return Redirect.to(PATH).saying("The directory is no longer kept up to date. What was published stays in it.");
    }

    private static DirectorySettings read(Form form) {
        if (form.secret("password").isEmpty()) {
            form.fault("password", "is needed");
        }
        List<Upload> trust = form.files("trust");
        return new DirectorySettings(
                form.required("name"),
                form.required("url"),
                form.required("bindDn"),
                form.secret("password"),
                form.optional("base"),
                trust.isEmpty() ? null : trust.getFirst().bytes(),
                form.optional("edition", Edition.class),
                form.optional("reach", Reach.class));
    }
}
