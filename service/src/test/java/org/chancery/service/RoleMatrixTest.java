package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.assertj.core.api.SoftAssertions;
import org.chancery.service.Contract.Operation;
import org.chancery.service.api.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every route of the contract against every role. A new route or role is covered by itself. */
class RoleMatrixTest {
    private final Office office = Office.shared();

    @Test
    void onlyHealthSignInAndThePublishedFilesAreOpen() {
        assertThat(Contract.operations())
                .filteredOn(operation -> operation.spec().get("security").isEmpty())
                .extracting(Operation::path)
                .isNotEmpty()
                .allMatch(
                        path -> path.matches(
                                "/health/.*|/api/v1/(sessions|enrolments|recover(ies|y-parts))|/published/.*|/api/(docs.*|openapi.yaml)"));
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "chancery_token_invented")
    void aStrangerGetsOnlyTheOpenRoutes(String token) {
        SoftAssertions.assertSoftly(softly -> {
            for (Operation operation : Contract.operations()) {
                int status = call(token, operation);
                if (operation.id().equals("initialize")) {
                    softly.assertThat(status).as("%s", operation).isIn(401, 409);
                } else if (operation.roles().isEmpty()) {
                    softly.assertThat(status)
                            .as("%s", operation)
                            .isLessThan(500)
                            .isNotIn(401, 403);
                } else {
                    softly.assertThat(status).as("%s", operation).isEqualTo(401);
                }
            }
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "OFFICER")
    void aRoleGetsTheRoutesThatTheContractGivesItAndNoOther(Role role) {
        check(role, Staff.shared().token(role.toString()));
    }

    @Test
    void soDoesAnOfficerWhoIsNothingElse() {
        String roles = office.sql()
                .sql("select roles::text from people where name = 'officer-1'")
                .query(String.class)
                .single();
        setRoles("{officer}");
        try {
            check(Role.OFFICER, office.officerToken);
        } finally {
            setRoles(roles);
        }
    }

    private void check(Role role, String token) {
        List<Operation> closed = Contract.operations().stream()
                .filter(operation -> !operation.roles().isEmpty())
                .toList();
        assertThat(closed).anyMatch(operation -> operation.roles().contains(role.toString()));
        SoftAssertions.assertSoftly(softly -> {
            for (Operation operation : closed) {
                String cell = operation + " as " + role;
                if (!operation.roles().contains(role.toString())) {
                    softly.assertThat(call(token, operation)).as(cell).isEqualTo(403);
                } else if (!actsAtOnce(operation)) {
                    softly.assertThat(call(token, operation))
                            .as(cell)
                            .isLessThan(500)
                            .isNotIn(Set.of(401, 403));
                }
            }
        });
    }

    /** With no body to refuse and no id to miss, such as signing out. {@link ContractTest} has whom it lets in. */
    private static boolean actsAtOnce(Operation operation) {
        return !operation.method().equals("GET")
                && !operation.path().contains("{")
                && !operation.spec().has("requestBody");
    }

    private void setRoles(String roles) {
        office.sql()
                .sql("update people set roles = ?::text[] where name = 'officer-1'")
                .param(roles)
                .update();
    }

    /** With a body that no route can read, so that one which lets the caller in changes nothing. */
    private int call(String token, Operation operation) {
        return office.http(token)
                .send(operation.method(), operation.samplePath(), operation.requestType(), "[")
                .status();
    }
}
