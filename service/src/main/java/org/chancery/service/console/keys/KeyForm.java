package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.console.Form;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.KeyRequest;

/** The form for a CSCA's next key, or its first. */
public record KeyForm(List<String> vaults, boolean first) implements Screen {
    /** The first run has the same fields under a prefix. Faults are named without it. */
    public static KeyRequest read(Form form, String prefix) {
        Form fields = form.within(prefix);
        return fields.checked(new KeyRequest(
                fields.required("algorithm"),
                fields.required("vault"),
                fields.optional("classicalVault"),
                fields.optional("commonName"),
                fields.integer("keyUsageYears"),
                fields.integer("documentYears"),
                fields.flag("activate"),
                fields.flag("withoutLink")));
    }
}
