package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The chart as Helm renders it. {@link ChartStartTest} starts what it renders. */
class HelmChartTest {
    private static final Release SIGNER = Release.of("--values", "helm/examples/signer.yaml");

    @Test
    void everyExamplePassesHelmsLintAndTheSchemasOfKubernetes(@TempDir Path folder) throws IOException {
        var rendered = new StringBuilder();
        for (String values : List.of("values", "examples/csca", "examples/signer", "examples/pkd")) {
            String file = "helm/" + values + ".yaml";
            Tools.command("helm", "lint", "--strict", "helm", "--values", file)
                    .run()
                    .succeeded();
            rendered.append(Release.of("--values", file).text());
        }
        assertThat(validate(folder, rendered.toString()).succeeded()).contains("statefulset/utopia-chancery");
        assertThat(validate(folder, SIGNER.text().replace("readinessProbe", "readyProbe"))
                        .status())
                .isNotZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"StatefulSet", "Job"})
    void everyContainerIsConfined(String kind) {
        JsonNode pod = SIGNER.pod(kind);

        assertThat(pod.at("/securityContext/runAsNonRoot").asBoolean()).isTrue();
        assertThat(pod.at("/securityContext/seccompProfile/type").asString()).isEqualTo("RuntimeDefault");
        assertThat(List.of("automountServiceAccountToken", "enableServiceLinks"))
                .noneMatch(setting -> pod.get(setting).asBoolean());
        assertThat(Stream.concat(
                        pod.path("initContainers").valueStream(),
                        pod.get("containers").valueStream()))
                .isNotEmpty()
                .allSatisfy(container -> {
                    JsonNode context = container.get("securityContext");
                    assertThat(context.get("readOnlyRootFilesystem").asBoolean())
                            .isTrue();
                    assertThat(context.get("allowPrivilegeEscalation").asBoolean())
                            .isFalse();
                    assertThat(Tools.texts(context.at("/capabilities/drop"))).containsExactly("ALL");
                });
    }

    @Test
    void onlyTheMigrationHasTheOwnersPasswordAndItRunsFirst() {
        assertThat(SIGNER.all("Secret")).isEmpty();
        assertThat(SIGNER.pod("StatefulSet").toString()).doesNotContain("owner");
        assertThat(SIGNER.pod("Job").toString())
                .contains("chancery-database-owner")
                .doesNotContain("hsm-pins");
        assertThat(SIGNER.one("Job").at("/metadata/annotations/helm.sh~1hook").asString())
                .isEqualTo("pre-install,pre-upgrade");
    }

    @Test
    void trafficAndTheBudgetAreForTheReplicasAndNeverForTheMigration() {
        var selectors = new ArrayList<JsonNode>();
        SIGNER.all("Service").forEach(service -> selectors.add(service.at("/spec/selector")));
        selectors.add(SIGNER.one("PodDisruptionBudget").at("/spec/selector/matchLabels"));
        JsonNode replica = SIGNER.one("StatefulSet").at("/spec/template/metadata/labels");
        JsonNode migration = SIGNER.one("Job").at("/spec/template/metadata/labels");

        assertThat(selectors).hasSize(3).allMatch(each -> selects(each, replica) && !selects(each, migration));
        for (JsonNode pod : List.of(replica, migration)) {
            assertThat(SIGNER.all("NetworkPolicy"))
                    .filteredOn(policy -> selects(policy.at("/spec/podSelector/matchLabels"), pod))
                    .hasSize(1);
        }
    }

    @Test
    void withoutClientsNobodyGetsInAndALoneReplicaHoldsUpNoNode() {
        Release csca = Release.of("--values", "helm/examples/csca.yaml");

        assertThat(csca.all("PodDisruptionBudget")).isEmpty();
        assertThat(csca.all("NetworkPolicy")).hasSize(2).allSatisfy(policy -> {
            assertThat(Tools.texts(policy.at("/spec/policyTypes"))).containsExactly("Ingress", "Egress");
            assertThat(policy.at("/spec/ingress")).isEmpty();
            assertThat(policy.at("/spec/egress"))
                    .isNotEmpty()
                    .noneMatch(rule ->
                            rule.path("to").isEmpty() || rule.path("ports").isEmpty());
        });
    }

    @Test
    void prometheusScrapesUnreadyReplicasTooAndGetsTheProjectsOwnRules() throws IOException {
        JsonNode selector = SIGNER.one("ServiceMonitor").at("/spec/selector/matchLabels");
        assertThat(SIGNER.all("Service"))
                .filteredOn(service -> selects(selector, service.at("/metadata/labels")))
                .singleElement()
                .matches(service -> service.at("/spec/publishNotReadyAddresses").asBoolean(false));

        assertThat(SIGNER.one("ServiceMonitor")
                        .at("/spec/endpoints/0/relabelings/0/replacement")
                        .asString())
                .as("releases of one name in two namespaces are two jobs")
                .matches("chancery/[^/]+/[^/]+");

        Object rules = new Yaml().load(Files.readString(Checkout.root().resolve("monitoring/alerts.yml")));
        assertThat(Release.of("--set", "monitoring.prometheusRule.enabled=true")
                        .one("PrometheusRule")
                        .get("spec"))
                .isEqualTo(JsonMapper.shared().valueToTree(rules));
    }

    @Test
    void aLongReleaseNameLeavesRoomForWhatKubernetesAppends() {
        String text =
                Tools.command("helm", "template", "u".repeat(53), "helm").run().succeeded();

        assertThat(text).containsPattern("(?m)^  name: u+-\\w{8}$").doesNotContainPattern("(?m)^  name: \\S{64}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replica=3                                                         | 'replica' not allowed
            roles={printer}                                                   | /roles/0
            user=0                                                            | /user
            image.tag=latest                                                  | /image/tag
            terminationGracePeriodSeconds=30                                  | /terminationGracePeriodSeconds
            database.service.password=typed-in                                | /database/service/password
            database.service.user=chancery_owner                              | must not be the owner
            database.service.password.name=chancery-database-owner            | the owner's password
            database.encryption=disable                                       | /database/encryption
            database.host=db/x?sslmode=disable                                | /database/host
            tls.secretName=                                                   | /tls/secretName
            tls.endedBy=proxy,service.type=LoadBalancer                       | /service/type
            tls.endedBy=proxy,networkPolicy.enabled=false                     | /networkPolicy/enabled
            networkPolicy.database[0].ipBlock.cidr=0.0.0.0/0                  | /networkPolicy/database/0
            networkPolicy.hsm[0].ports[0].port=1792                           | missing property 'to'
            disruptionBudget.maxUnavailable=2                                 | less than replicas
            extraEnv[0].name=VENDOR_PIN,extraEnv[0].value=typed-in            | valueFrom
            extraEnv[0].name=CHANCERY_DATABASE_ALLOW_OWNER,extraEnv[0].value=y | /extraEnv/0/name
            extraEnv[0].name=CHANCERY_HIGH_WATER,extraEnv[0].value=/tmp       | must not set
            javaOptions=-XX:+HeapDumpOnOutOfMemoryError                       | /javaOptions
            hsm.volumes[0].name=a,hsm.volumes[0].mountPath=/a,hsm.volumes[0].source.hostPath.path=/a | hostPath
            vaults[0].name=a,vaults[0].module=/a,vaults[0].token=a,vaults[0].activation=pin | needs a pin
            withoutVaults={other}                                             | not among the vaults
            roles={csca},pkd.watchClaim=inbox                                 | need the role pkd
            monitoring.serviceMonitor.enabled=true                            | /monitoring/serviceMonitor/token
            """, quoteCharacter = '"')
    void aWrongOrUnsafeValueIsRefusedByName(String values, String message) {
        Result result = Release.helmTemplate("--set", values).run();

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains(message);
    }

    private static boolean selects(JsonNode selector, JsonNode labels) {
        return !selector.isEmpty() && labels.properties().containsAll(selector.properties());
    }

    private static Result validate(Path folder, String manifests) throws IOException {
        Path file = Files.writeString(folder.resolve("manifests.yaml"), manifests);
        return Tools.command("kubernetes-validate", "--strict", "--kubernetes-version", "1.30", file)
                .run();
    }
}
