package org.chancery.service.console.keys;

import java.util.List;
import java.util.Locale;
import org.chancery.service.console.Form;
import org.chancery.service.console.Screen;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.SignerRequest;
import org.jspecify.annotations.Nullable;

/** The form for one Document Signer, or for a rotation of them. */
public record SignerForm(List<String> facilities, List<String> vaults) implements Screen {
    static SignerRequest read(Form form) {
        return form.checked(new SignerRequest(
                form.required("facility"),
                form.required("algorithm"),
                form.required("vault"),
                form.optional("classicalVault"),
                form.optional("line", Line.class),
                documentTypes(form),
                form.number("limit"),
                form.integer("keyUsageDays"),
                form.integer("documentYears")));
    }

    static @Nullable List<String> documentTypes(Form form) {
        String typed = form.text("documentTypes").toUpperCase(Locale.ROOT);
        List<String> types = List.of(typed.split("[,\\s]+", 0));
        if (!typed.isEmpty() && !types.stream().allMatch(type -> type.matches(Wishes.DOCUMENT_TYPE))) {
            form.fault("documentTypes", "must be codes of one or two characters, such as P or PD");
        }
        return typed.isEmpty() ? null : types;
    }
}
