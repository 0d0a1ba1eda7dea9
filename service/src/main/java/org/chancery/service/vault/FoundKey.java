package org.chancery.service.vault;

/** A key that another system made, with the attributes that its vault reports. */
public record FoundKey(
        Vaults.Registered vault,
        String handle,
        String label,
        String algorithm,
        boolean wrappable,
        boolean generatedInside,
        boolean everExtractable) {

    public String describe() {
        return "the %s key '%s' (id %s in the %s vault '%s'), which is sensitive, %s, was %s the vault, and %s"
                .formatted(
                        algorithm,
                        label,
                        handle,
                        vault.kind(),
                        vault.name(),
                        wrappable ? "CAN BE EXPORTED WRAPPED" : "cannot be exported",
                        generatedInside ? "made inside" : "imported into",
                        everExtractable ? "may have copies elsewhere" : "has never been exportable");
    }
}
