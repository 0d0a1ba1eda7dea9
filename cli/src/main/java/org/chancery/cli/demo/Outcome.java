package org.chancery.cli.demo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Pkd;
import org.chancery.keys.Algorithms;
import org.jspecify.annotations.Nullable;

/**
 * What a demo made, as {@code summary.json} has it.
 *
 * @param verified how many chips passed passive authentication as they were read back
 * @param vault {@code pkcs11} only if every key was on a token
 */
record Outcome(int documents, int verified, String mode, String vault, String folder, List<Item> made) {

    record Item(String what, String algorithm, String standing, String vault, int bytes) {
        List<String> row() {
            return List.of(what, algorithm, standing, vault, String.valueOf(bytes));
        }
    }

    /** Asks the service what it holds. */
    static Outcome gather(ChanceryClient officer, Choice choice, int documents, int verified, Path out) {
        Map<String, String> kinds = officer.vaults().stream()
                .collect(Collectors.toMap(ChanceryClient.Vault::name, ChanceryClient.Vault::kind));
        var items = new Items(kinds);
        List<Csca.Key> keys = officer.csca().keys();
        for (Csca.Key key : keys) {
            items.add(
                    "CSCA, " + key.line(),
                    key.algorithm(),
                    key.vault(),
                    key.root().encoded());
            if (key.link() != null) {
                items.add(
                        "Link to it",
                        keys.getFirst().algorithm(),
                        keys.getFirst().vault(),
                        key.link().encoded());
            }
        }
        officer.signer()
                .list()
                .forEach(ds -> items.add(
                        "Document Signer", ds.algorithm(), ds.vault(), Objects.requireNonNull(ds.certificate())));
        for (Csca.Crl crl : officer.csca().crls()) {
            Csca.Key issuer = keys.stream()
                    .filter(key -> key.line().equals(crl.line()))
                    .findFirst()
                    .orElseThrow();
            items.add("CRL, " + crl.line(), issuer.algorithm(), issuer.vault(), crl.encoded());
        }
        Pkd.ListSigner signer = officer.pkd().listSigners().getLast();
        items.add(
                "Master list",
                signer.algorithm(),
                signer.vault(),
                officer.pkd().file(officer.pkd().lists().getLast().id()));
        String vault = kinds.containsValue("software") ? "software" : "pkcs11";
        return new Outcome(documents, verified, choice.mode().toString(), vault, out.toString(), items.list);
    }

    private static final class Items {
        private final Map<String, String> kinds;
        private final List<Item> list = new ArrayList<>();

        Items(Map<String, String> kinds) {
            this.kinds = kinds;
        }

        void add(String what, String algorithm, @Nullable String vault, byte[] encoded) {
            String standing = Algorithms.named(algorithm).standing().toString();
            String vaults = Stream.of(vault, Choice.classicalVault(Algorithms.named(algorithm)))
                    .filter(Objects::nonNull)
                    .map(name -> name + " (" + kinds.get(name) + ")")
                    .collect(Collectors.joining(" + "));
            list.add(new Item(what, algorithm, standing, vaults, encoded.length));
        }
    }
}
