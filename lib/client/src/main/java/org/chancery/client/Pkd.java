package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** The national PKD: master list signers and master lists. */
public final class Pkd {
    private final Transport transport;

    Pkd(Transport transport) {
        this.transport = transport;
    }

    public record ListSigner(
            UUID id,
            String line,
            String algorithm,
            String standing,
            String vault,
            @Nullable String classicalVault,
            byte[] csr,
            byte @Nullable [] certificate) {}

    public record MasterList(UUID id, String line, UUID signer, Instant signedAt, int certificates, byte[] encoded) {}

    private record NewListSigner(
            String algorithm, String vault, @Nullable String classicalVault) {}

    private record NewMasterList(String line) {}

    /** Makes a key and its PKCS#10 request, and sends that to the CSCA. The algorithm decides the line. */
    public ListSigner createListSigner(String algorithm, String vault) {
        return createListSigner(algorithm, vault, null);
    }

    /** The same, with a composite's classical half in a vault of its own. */
    public ListSigner createListSigner(String algorithm, String vault, @Nullable String classicalVault) {
        return transport.post(
                "/pkd/list-signers", new NewListSigner(algorithm, vault, classicalVault), ListSigner.class);
    }

    public List<ListSigner> listSigners() {
        return transport.list("/pkd/list-signers", ListSigner.class).toList();
    }

    /** The classical line's list holds only classical certificates; the post-quantum line's holds all. */
    public Ceremony requestMasterList(String line) {
        return transport.post("/pkd/master-lists", new NewMasterList(line), Ceremony.class);
    }

    public List<MasterList> masterLists() {
        return transport.list("/pkd/master-lists", MasterList.class).toList();
    }
}
