package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Outcome;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Crl;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A CSCA, a signer and a PKD, each a process with its own database and token. Only files pass between them. */
class OfflineTest {
    private final Path folder = Installed.scratch("offline");

    private final class Site implements AutoCloseable {
        final Staff staff = new Staff();
        final String name;
        final Served served;

        Site(String name) throws IOException {
            this.name = name;
            Tokens.provision(folder.resolve(name).resolve("vaults"));
            served = new Served(folder.resolve(name));
        }

        Site setUp(List<String> vaults, Csca.NewKey key, Map<String, String> pins) {
            served.bootstrap().initialize(staff.setup(List.of(name), vaults, key, pins));
            Secrets.write(folder.resolve(name + ".token"), staff.signIn(served).token);
            return this;
        }

        Result run(Object... command) {
            return Cli.run(Stream.concat(
                            Arrays.stream(command),
                            Stream.of("--server", served.url, "--token-file", folder.resolve(name + ".token")))
                    .toArray());
        }

        String ok(Object... command) {
            return run(command).succeeded().strip();
        }

        Ceremonies.Ceremony approved(Object... request) throws InterruptedException {
            return staff.approve(UUID.fromString(ok(request)));
        }

        void pair(Site other) throws InterruptedException {
            Path card = folder.resolve(other.name + ".card");
            String fingerprint = other.ok("exchange", "card", card);
            assertThat(run("exchange", "pair", other.name, "--card", card, "--fingerprint", "0".repeat(64))
                            .err())
                    .contains("is not this card's")
                    .doesNotContain(fingerprint);
            approved("exchange", "pair", other.name, "--card", card, "--fingerprint", fingerprint);
        }

        Path export(Site to) {
            return Path.of(ok("exchange", "export", to.name, "--out", folder.resolve("from-" + name)));
        }

        @Override
        public void close() {
            served.close();
        }
    }

    @Tag("slow")
    @Test
    void oneCeremonyUnderAnEnteredPinSignsTheCrlAndAStockOfSigners() throws Exception {
        try (var csca = new Site("csca");
                var signer = new Site("signer");
                var pkd = new Site("pkd")) {
            Path pin = keepClosed(folder.resolve("csca/vaults/post-quantum.vault"));
            csca.setUp(
                    List.of("classical", "post-quantum"),
                    Csca.NewKey.of("ML-DSA-65", "post-quantum"),
                    Map.of("post-quantum", Secrets.read(pin)));
            signer.setUp(List.of("post-quantum"), null, null);
            pkd.setUp(List.of("post-quantum"), null, null);
            ChanceryClient facility = signer.served.client().as(signer.staff.facility());
            signer.approved(
                    "signer",
                    "rotation",
                    "start",
                    "--facility",
                    "works",
                    "--algorithm",
                    "ML-DSA-44",
                    "--vault",
                    "post-quantum",
                    "--stock",
                    3);
            pkd.ok("pkd", "create-signer", "--algorithm", "ML-DSA-44", "--vault", "post-quantum");
            assertThat(signer.run("warnings").out()).contains("quota-low");

            signer.pair(csca);
            Path requests = signer.export(csca);
            assertThat(csca.run("exchange", "import", requests).err()).contains("not paired");
            csca.pair(signer);
            csca.pair(pkd);
            pkd.pair(csca);
            csca.ok("exchange", "import", requests);
            csca.ok("exchange", "import", pkd.export(csca));
            Path first = csca.export(signer);

            signWithThePin(csca, pin);

            Path second = csca.export(signer);
            Path forPkd = csca.export(pkd);
            assertThat(signer.run("exchange", "import", forPkd).err()).contains("addressed to another installation");
            assertThat(signer.run("exchange", "import", second).err()).contains("file 1 must come first");
            signer.ok("exchange", "import", first);
            assertThat(signer.run("exchange", "import", first).err()).contains("taken before");
            assertThat(signer.run("exchange", "import", tampered(second)).err()).contains("altered");
            assertThat(signer.staff.requester.signer().list())
                    .allMatch(ds -> ds.state().equals("requested"));
            signer.ok("exchange", "import", second);
            pkd.ok("exchange", "import", forPkd);

            assertThat(signer.staff.requester.signer().list())
                    .extracting(ds -> ds.state())
                    .containsExactly("active", "waiting", "waiting", "waiting");
            assertThat(signer.ok("warnings")).isEqualTo("Nothing needs a person.");
            pkd.approved("pkd", "new-list", "--edition", "complete");
            assertThat(authenticate(facility, pkd).steps())
                    .noneMatch(step -> step.outcome() == Outcome.REVOCATION_UNDETERMINED);
        }
    }

    private void signWithThePin(Site csca, Path pin) throws InterruptedException, IOException {
        assertThat(csca.run("csca", "issue-crl", "--line", "post-quantum").err())
                .contains("opens only for a ceremony");
        Ceremonies.Ceremony ceremony = csca.approved("csca", "issue");
        assertThat(ceremony.note()).contains("--pin post-quantum");
        assertThat(csca.run("ceremony", "execute", ceremony.id()).err()).contains("needs the PIN");
        Path wrong = Files.writeString(folder.resolve("wrong-pin"), "a-wrong-pin");
        assertThat(csca.run("ceremony", "execute", ceremony.id(), "--pin", "post-quantum=" + wrong)
                        .err())
                .contains("PIN")
                .doesNotContain("a-wrong-pin");

        csca.ok("ceremony", "execute", ceremony.id(), "--pin", "post-quantum=" + pin);

        assertThat(csca.staff.requester.ceremonies().get(ceremony.id()).produced())
                .hasSize(6);
        // Closed again: the next ceremony needs the PIN anew.
        UUID next = csca.approved("csca", "issue", "--override-spacing").id();
        assertThat(csca.run("ceremony", "execute", next).err()).contains("needs the PIN");
        assertThat(csca.ok("audit", "list", "--json") + Files.readString(csca.served.log))
                .doesNotContain(Secrets.read(pin));
    }

    /** A document of the signer, against what the PKD publishes. */
    private static Authentication authenticate(ChanceryClient facility, Site pkd) throws IOException {
        Documents.Hashed document = Staff.document(1);
        byte[] sod = facility.documents().sign(document).sod();
        Anchors anchors = Anchors.of(
                MasterList.read(fetch(pkd, "master-lists/complete.ml")).certificates());
        Authentication result = new PassiveAuthentication(
                        anchors, List.of(Crl.read(fetch(pkd, "crls/post-quantum.crl"))))
                .check(sod, document.hashes(), Instant.now(), Policy.POST_QUANTUM);
        assertThat(result.reasons()).isEmpty();
        return result;
    }

    private static byte[] fetch(Site site, String file) throws IOException {
        try (InputStream content =
                URI.create(site.served.url + "/published/" + file).toURL().openStream()) {
            return content.readAllBytes();
        }
    }

    /** Takes the PIN away from the service, and returns the file that stands in for the officer's memory. */
    private Path keepClosed(Path vaultFile) throws IOException {
        Files.writeString(vaultFile, Files.readString(vaultFile).replaceFirst("pin-file = .*", "activation = pin"));
        return Files.move(vaultFile.resolveSibling("post-quantum/pin"), folder.resolve("pin"));
    }

    private Path tampered(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        return Files.write(folder.resolve("tampered"), bytes);
    }
}
