package org.chancery.service.access;

import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lets people and machines in, each with a secret that is shown once: a repeat of the request gets none. */
@Component
public final class Admissions {
    public static final int USUAL_TOKEN_DAYS = 365;

    private final People people;
    private final Tokens tokens;
    private final Facilities facilities;
    private final Clock clock;

    Admissions(People people, Tokens tokens, Facilities facilities, Clock clock) {
        this.people = people;
        this.tokens = tokens;
        this.facilities = facilities;
        this.clock = clock;
    }

    public record NewPerson(@Name String name, @NotEmpty List<@NotNull Role> roles) {}

    public record CreatedPerson(Person person, @Nullable String password) {
        @Override
        public String toString() {
            return "CreatedPerson[secret]";
        }
    }

    public record NewToken(
            @Name String name,
            @Name String facility,
            @NotEmpty List<@NotNull Role> roles,
            @Min(1) @Max(3660) @Nullable Integer validDays,
            @Size(max = ClientCertificate.MOST_BYTES) byte @Nullable [] certificate) {}

    public record CreatedToken(Tokens.Token token, @Nullable String secret) {
        @Override
        public String toString() {
            return "CreatedToken[secret]";
        }
    }

    public CreatedPerson admit(NewPerson request, Creation creation, Actor actor) {
        List<Role> roles = request.roles().stream().distinct().toList();
        if (roles.contains(OFFICER) || !roles.stream().allMatch(Role::forPeople)) {
            throw Problem.invalid(
                    "roles",
                    "an administrator can grant only administrator, auditor, operator and clerk; an officer takes a ceremony");
        }
        return creation.once(request, id -> people.find(id).map(person -> new CreatedPerson(person, null)), id -> {
            String password = Secret.generate("").text();
            Person person = people.create(id, request.name(), roles, Credential.of(id, password, null), actor);
            return new CreatedPerson(person, password);
        });
    }

    public CreatedToken admit(NewToken request, Creation creation, Actor actor) {
        List<Role> roles = request.roles().stream().distinct().toList();
        if (roles.stream().anyMatch(Role::forPeople)) {
            throw Problem.invalid(
                    "roles", "a machine can hold only " + String.join(", ", Sql.words(Role.ofMachines())));
        }
        Facility facility = facilities.named(request.facility());
        Duration validity = Duration.ofDays(Objects.requireNonNullElse(request.validDays(), USUAL_TOKEN_DAYS));
        return creation.once(request, id -> tokens.find(id).map(token -> new CreatedToken(token, null)), id -> {
            if (request.certificate() != null) {
                var certificate = ClientCertificate.toRegister(request.certificate(), clock.instant());
                Instant asked = request.validDays() == null
                        ? Instant.MAX
                        : clock.instant().plus(validity);
                Instant end = Collections.min(List.of(asked, certificate.notAfter()));
                tokens.register(id, request.name(), facility, roles, certificate, end, actor);
                return new CreatedToken(tokens.find(id).orElseThrow(), null);
            }
            Secret secret = tokens.create(id, request.name(), facility, roles, validity, actor);
            return new CreatedToken(tokens.find(id).orElseThrow(), secret.text());
        });
    }
}
