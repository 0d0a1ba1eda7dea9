package org.chancery.service.console.firstrun;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Form;
import org.chancery.service.console.Screen;
import org.chancery.service.database.Cipherbox;
import org.chancery.service.setup.BootstrapSecrets;
import org.chancery.service.setup.Setup;
import org.chancery.service.vault.VaultFolder;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Carries the draft from form to form, and makes each step's screen. */
@Component
final class Wizard {
    private static final UUID OWNER = new UUID(0, 0);

    private final BootstrapSecrets secrets;
    private final Setup setup;
    private final Vaults vaults;
    private final VaultFolder folder;

    Wizard(BootstrapSecrets secrets, Setup setup, Vaults vaults, VaultFolder folder) {
        this.secrets = secrets;
        this.setup = setup;
        this.vaults = vaults;
        this.folder = folder;
    }

    /** Only somebody who gave the bootstrap secret has a draft that opens. */
    Draft open(Form form) {
        Cipherbox box = secrets.draftBox();
        try {
            byte[] sealed = Base64.getDecoder().decode(form.text("draft"));
            return Json.MAPPER.readValue(box.decrypt(OWNER, sealed), Draft.class);
        } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
            throw Problem.conflict("The service was started again since these answers were given. "
                    + "Begin anew, with the bootstrap secret that it printed then.");
        }
    }

    Screen show(Step step, Draft draft) {
        byte[] sealed = secrets.draftBox().encrypt(OWNER, Json.MAPPER.writeValueAsBytes(draft));
        var progress = new Progress(step, draft, Base64.getEncoder().encodeToString(sealed));
        return switch (step) {
            case SECRET -> new SecretStep();
            case INSTALLATION -> new InstallationStep(progress);
            case VAULTS -> new VaultsStep(progress, folder.path().toString(), folder.names());
            case OFFICERS -> new OfficersStep(progress, tested(draft));
            case CSCA -> draft.playsCsca() ? new CscaStep(progress) : show(Step.REVIEW, draft);
            case REVIEW -> review(progress);
        };
    }

    private List<OfficersStep.Tested> tested(Draft draft) {
        return draft.custody().vaults().stream()
                .map(vaults::unregistered)
                .map(vault -> new OfficersStep.Tested(vault, vaults.algorithms(vault)))
                .toList();
    }

    private ReviewStep review(Progress progress) {
        Setup.Preview preview = setup.preview(progress.draft().toRequest(Map.of()));
        List<String> pinsFor = preview.vaults().stream()
                .filter(vaults::takesPin)
                .map(Vaults.Registered::name)
                .toList();
        return new ReviewStep(progress, preview.summary(), pinsFor);
    }
}
