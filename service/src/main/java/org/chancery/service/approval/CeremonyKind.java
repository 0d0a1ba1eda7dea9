package org.chancery.service.approval;

import java.util.List;
import java.util.Set;
import org.chancery.service.vault.Vaults;

/** One kind of act that needs approval. Declaring it as a bean registers it. */
public interface CeremonyKind<C> {
    /** Stored with each ceremony, so it never changes. */
    String name();

    /** A record that holds every choice, with no default left open: it is what the officers approve. */
    Class<C> contentType();

    /**
     * Checks that the act can be done now, and says in plain words what it will do. Runs when the ceremony is requested
     * and again before it is executed.
     *
     * @throws Problem if it cannot be done
     */
    String check(C content);

    /** The vaults that the execution uses. Those that need a person are activated for it, and closed after it. */
    default List<Vaults.Registered> vaults(C content) {
        return List.of();
    }

    /** The names of the officers whom the act is about, and who therefore have no say in it. */
    default Set<String> barred(C content) {
        return Set.of();
    }

    /** Does the vault's work, outside any transaction, and then stores the result through {@link Approved#commit}. */
    void execute(C content, Approved approved);
}
