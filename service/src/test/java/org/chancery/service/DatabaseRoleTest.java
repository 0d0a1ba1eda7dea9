package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class DatabaseRoleTest {
    @ParameterizedTest
    @ValueSource(strings = {"audit_records", "audit_chain", "audit_checkpoints"})
    void theServicesRoleCanNeitherAlterNorDeleteTheTrail(String table) {
        Office office = Office.shared();
        String column = table.equals("audit_records") ? "actor" : "sequence";
        for (String attempt : List.of(
                "update %s set " + column + " = " + column,
                "delete from %s",
                "truncate %s cascade",
                "drop table %s cascade",
                "alter table %s rename to gone",
                "alter table %s drop column " + column,
                "alter table %s owner to current_user",
                "alter table %s disable trigger all",
                "drop trigger append_only on %s",
                "create trigger quiet before insert on %s for each row execute function refuse_change()",
                "create rule quiet as on insert to %s do instead nothing",
                "create table more () inherits (%s)",
                "drop function refuse_change cascade",
                "drop domain sha256 cascade",
                "drop schema public cascade",
                "delete from flyway_schema_history",
                "set session_replication_role = replica",
                "set role "
                        + Databases.ownerOf(office.settings.database().orElseThrow())
                                .user())) {
            assertThatThrownBy(
                            () -> office.sql().sql(attempt.replace("%s", table)).update(), attempt)
                    .rootCause()
                    .hasMessageFindingMatch("permission denied|must be owner");
        }
        assertThat(office.warnings()).doesNotContain("database-role");
    }

    @Test
    void theServiceSaysWhatToRunUntilTheSchemaAndItsGrantsAreCurrent() {
        Database service = Databases.empty();
        Database owner = Databases.ownerOf(service);
        JdbcClient sql = Databases.client(owner);
        String remedy = "chancery migrate --service-role " + service.user();
        assertThatThrownBy(service::open).hasMessageContainingAll("no schema", remedy);
        assertThatThrownBy(() -> Schema.migrate(service, service.user())).hasMessageContaining("as its owner");
        assertThatThrownBy(() -> Schema.migrate(owner, "no\"body")).hasMessageContaining("no role named no\"body");
        assertThatThrownBy(() -> Schema.migrate(owner, owner.user())).hasMessageContaining("could alter audit records");

        assertThat(Schema.migrate(owner, service.user()).applied()).isPositive();
        sql.sql("create table later (id int); grant delete on audit_chain to " + service.user())
                .update();
        assertThatThrownBy(service::open).hasMessageContainingAll("table later", remedy);
        assertThat(Schema.powerOverAudit(Databases.source(service)))
                .get()
                .asString()
                .contains("may change audit_chain");

        assertThat(Schema.migrate(owner, service.user()).applied()).isZero();
        service.open().close();
        assertThat(Schema.powerOverAudit(Databases.source(service))).isEmpty();

        sql.sql("grant update (actor) on audit_records to public").update();
        assertThatThrownBy(() -> Schema.migrate(owner, service.user()))
                .hasMessageContaining("may change audit_records");
        sql.sql("update flyway_schema_history set checksum = 1").update();
        assertThatThrownBy(service::open).hasMessageContaining("not the one that this version");
        sql.sql("delete from flyway_schema_history").update();
        assertThatThrownBy(service::open).hasMessageContainingAll("older than this version", remedy);
    }

    @Test
    @Tag("slow")
    void aProductionInstallationRunsAsTheOwnerOnlyWhenToldTo() {
        try (Office office = Office.blank(Tokens.folder())) {
            Database owner = Databases.ownerOf(office.settings.database().orElseThrow());
            Settings asOwner = office.settings.withDatabase(Optional.of(owner));
            Installation.Setup test = Office.setup(List.of("signer"), List.of(Office.CLASSICAL), null, 3);
            var production = new Installation.Setup(
                    "NLD",
                    "Specimen",
                    "production",
                    test.roles(),
                    test.contact(),
                    null,
                    test.vaults(),
                    null,
                    test.officers(),
                    null,
                    null);
            try (Service service = Service.start(asOwner)) {
                var client = ChanceryClient.of(service.url())
                        .as(service.bootstrapSecret().orElseThrow());
                assertThatThrownBy(() -> client.initialize(production))
                        .hasMessageContainingAll("could alter audit records", Database.ALLOW_OWNER);
            }

            office.service.close();
            office.settings = asOwner.withDatabase(Database.configured(Map.of(
                    "CHANCERY_DATABASE_URL", owner.url(),
                    "CHANCERY_DATABASE_USER", owner.user(),
                    "CHANCERY_DATABASE_PASSWORD", owner.password(),
                    "CHANCERY_DATABASE_ALLOW_OWNER", "true")));
            office.start();
            office.initialize(production);
            assertThat(office.warnings()).contains("database-role");

            office.service.close();
            assertThatThrownBy(() -> Service.start(asOwner)).hasMessageContaining(Database.ALLOW_OWNER);
        }
    }
}
