package org.chancery.service.console.batches;

import static org.chancery.service.api.Role.CLERK;

import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.inspect.Holder;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.Portrait;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Download;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.report.Disclosures;
import org.chancery.service.report.Register;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(Naming.BATCHES + "/documents/{id}")
@Plays(ServiceRole.SIGNER)
class HolderPages {
    private final Register register;
    private final Disclosures disclosures;

    HolderPages(Register register, Disclosures disclosures) {
        this.register = register;
        this.disclosures = disclosures;
    }

    @Needs(CLERK)
    @GetMapping("/holder")
    DataPage show(Caller.Human clerk, @PathVariable UUID id) {
        Register.Issuance document = register.get(id, clerk);
        Optional<DocumentFiles> files = disclosures.files(document, clerk);
        return new DataPage(document, files.map(Holder::of), files.flatMap(Holder::portrait));
    }

    /** Byte for byte as it goes onto the chip. */
    @Needs(CLERK)
    @GetMapping("/portrait")
    Download portrait(Caller.Human clerk, @PathVariable UUID id) {
        Portrait portrait = disclosures
                .portrait(register.get(id, clerk), clerk)
                .orElseThrow(() -> Problem.notFound("portrait held for the document", id));
        byte[] image = portrait.bytes();
        if (portrait.format() == Portrait.Format.JPEG) {
            return Download.of("portrait.jpg", MediaType.IMAGE_JPEG_VALUE, image);
        }
        // A JP2 file starts with the length of a box, and a bare codestream with a marker.
        return image[0] == 0
                ? Download.of("portrait.jp2", "image/jp2", image)
                : Download.of("portrait.j2c", "image/j2c", image);
    }
}
