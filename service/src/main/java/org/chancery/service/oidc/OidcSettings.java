package org.chancery.service.oidc;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.service.api.Role;
import org.chancery.service.api.Variables;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/**
 * How to reach the identity provider, and what its claims mean.
 *
 * @param address of the service, as browsers reach it
 * @param rolesClaim a claim's name, or a path of names joined by dots
 * @param roles by the values of that claim
 */
public record OidcSettings(
        URI issuer,
        String clientId,
        String clientSecret,
        URI address,
        String rolesClaim,
        Map<String, Set<Role>> roles) {
    private static final String ISSUER = "CHANCERY_OIDC_ISSUER";
    private static final String ROLES = "CHANCERY_OIDC_ROLES";
    private static final String SECRET = "CHANCERY_OIDC_CLIENT_SECRET";
    private static final Set<Role> CONFERRABLE = Set.of(Role.ADMINISTRATOR, Role.AUDITOR, Role.OPERATOR, Role.CLERK);

    public OidcSettings {
        if (!roles.values().stream().allMatch(CONFERRABLE::containsAll)) {
            throw new IllegalArgumentException(ROLES
                    + " can confer only administrator, auditor, operator and clerk. Only a ceremony makes an officer");
        }
        roles = Map.copyOf(roles);
    }

    /** The provider that the environment configures, if it does. */
    public static Optional<OidcSettings> configured(Map<String, String> environment) {
        var variables = new Variables(environment);
        return variables
                .text(ISSUER)
                .map(_ -> new OidcSettings(
                        url(variables, ISSUER),
                        required(variables, "CHANCERY_OIDC_CLIENT_ID"),
                        variables
                                .secret("CHANCERY_OIDC_CLIENT_SECRET_FILE", SECRET)
                                .map(String::strip)
                                .orElseThrow(() -> missing(SECRET)),
                        url(variables, "CHANCERY_OIDC_ADDRESS"),
                        variables.text("CHANCERY_OIDC_ROLES_CLAIM").orElse("groups"),
                        roles(required(variables, ROLES))));
    }

    /** Whether a secret sent there stays unread on its way. */
    static boolean isProtected(URI url) {
        return "https".equals(url.getScheme())
                || ("http".equals(url.getScheme())
                        && Set.of("127.0.0.1", "[::1]", "localhost").contains(String.valueOf(url.getHost())));
    }

    /** Empty if the claim is absent, and an empty set if none of its values has a role. */
    Optional<Set<Role>> rolesIn(Map<String, Object> claims) {
        // A name such as https://example.org/roles has dots of its own.
        Object value = claims.containsKey(rolesClaim) ? claims.get(rolesClaim) : nested(claims);
        return Optional.ofNullable(value)
                .map(found -> found instanceof Collection<?> values ? values : List.of(found))
                .map(values -> values.stream()
                        .flatMap(each -> roles.getOrDefault(String.valueOf(each), Set.of()).stream())
                        .collect(Collectors.toSet()));
    }

    private @Nullable Object nested(Map<String, Object> claims) {
        Object value = claims;
        for (String name : rolesClaim.split("\\.", -1)) {
            value = value instanceof Map<?, ?> members ? members.get(name) : null;
        }
        return value;
    }

    @Override
    public String toString() {
        return issuer.toString();
    }

    private static Map<String, Set<Role>> roles(String text) {
        var roles = new HashMap<String, Set<Role>>();
        for (String pair : text.split(";", -1)) {
            String[] parts = pair.split("=", 2);
            Optional<Role> role = Words.parse(Role.class, parts[0].strip().toLowerCase(Locale.ROOT));
            if (role.isEmpty() || parts.length == 1 || parts[1].isBlank()) {
                throw new IllegalArgumentException(
                        ROLES + " must have the form auditor=GROUP;operator=GROUP, and '" + pair + "' does not");
            }
            roles.computeIfAbsent(parts[1].strip(), _ -> EnumSet.noneOf(Role.class))
                    .add(role.get());
        }
        return roles;
    }

    private static URI url(Variables variables, String name) {
        try {
            var url = new URI(required(variables, name));
            if (url.getHost() != null && isProtected(url)) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(name + " is not a URL: " + e.getReason(), e);
        }
        throw new IllegalArgumentException(name + " must be an https URL, or http on loopback");
    }

    private static String required(Variables variables, String name) {
        return variables.text(name).orElseThrow(() -> missing(name));
    }

    private static IllegalArgumentException missing(String name) {
        return new IllegalArgumentException(ISSUER + " is set, so " + name + " must be set too");
    }
}
