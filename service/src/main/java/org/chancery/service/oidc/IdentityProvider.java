package org.chancery.service.oidc;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoResponse;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;

/** The authorization code flow with PKCE (OpenID Connect Core, 3.1). It keeps no state, so any replica can finish one. */
public final class IdentityProvider {
    private static final Logger LOG = LoggerFactory.getLogger(IdentityProvider.class);
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int MOST_KEY_BYTES = 1 << 20;

    private final OidcSettings settings;
    private volatile @Nullable Discovered discovered;

    public IdentityProvider(OidcSettings settings) {
        this.settings = settings;
    }

    /** What ties one sign-in to the browser that began it. The nonce and the verifier must be unguessable. */
    public record Attempt(String returnPath, String state, String nonce, String verifier) {}

    /** Somebody whom the provider vouches for. The subject is unique among all providers; the name is only a wish. */
    public record Identity(String subject, String name, Set<Role> roles) {}

    private record Discovered(OIDCProviderMetadata metadata, IDTokenValidator validator) {}

    /** Where to send the browser. */
    public URI begin(Attempt attempt) {
        OIDCProviderMetadata metadata = discovered().metadata();
        var scope = new Scope("openid", "profile");
        // Several providers release a claim only under the scope of the same name.
        if (metadata.getScopes() != null && metadata.getScopes().contains(settings.rolesClaim())) {
            scope.add(settings.rolesClaim());
        }
        return new AuthenticationRequest.Builder(
                        ResponseType.CODE, scope, new ClientID(settings.clientId()), returnAddress(attempt))
                .endpointURI(metadata.getAuthorizationEndpointURI())
                .state(new State(attempt.state()))
                .nonce(new Nonce(attempt.nonce()))
                .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    /** Redeems the code that the browser brought back. */
    public Identity finish(Attempt attempt, String code) {
        try {
            OIDCTokens tokens = redeem(attempt, code);
            IDTokenClaimsSet token = discovered().validator().validate(tokens.getIDToken(), new Nonce(attempt.nonce()));
            var claims = new HashMap<String, Object>(token.toJSONObject());
            if (settings.rolesIn(claims).isEmpty()) {
                userInfo(tokens, token).forEach(claims::putIfAbsent);
            }
            String subject = token.getSubject().getValue();
            return new Identity(
                    settings.issuer() + " " + subject,
                    Objects.toString(claims.get("preferred_username"), subject),
                    settings.rolesIn(claims).orElse(Set.of()));
        } catch (BadJOSEException | ParseException e) {
            throw refused(String.valueOf(e.getMessage()));
        } catch (IOException | JOSEException e) {
            throw unreachable(e);
        }
    }

    private OIDCTokens redeem(Attempt attempt, String code) throws IOException, ParseException {
        var client = new ClientSecretBasic(new ClientID(settings.clientId()), new Secret(settings.clientSecret()));
        var grant = new AuthorizationCodeGrant(
                new AuthorizationCode(code), returnAddress(attempt), new CodeVerifier(attempt.verifier()));
        TokenRequest request =
                new TokenRequest.Builder(discovered().metadata().getTokenEndpointURI(), client, grant).build();
        TokenResponse response = OIDCTokenResponseParser.parse(send(request.toHTTPRequest()));
        if (response instanceof OIDCTokenResponse success
                && success.getOIDCTokens().getIDToken() != null) {
            return success.getOIDCTokens();
        }
        throw refused(
                response.indicatesSuccess()
                        ? "no ID token"
                        : "the error "
                                + response.toErrorResponse().getErrorObject().getCode());
    }

    private Map<String, Object> userInfo(OIDCTokens tokens, IDTokenClaimsSet token) throws IOException, ParseException {
        URI endpoint = discovered().metadata().getUserInfoEndpointURI();
        if (endpoint == null) {
            return Map.of();
        }
        var response =
                UserInfoResponse.parse(send(new UserInfoRequest(endpoint, tokens.getAccessToken()).toHTTPRequest()));
        UserInfo info =
                response.indicatesSuccess() ? response.toSuccessResponse().getUserInfo() : null;
        if (info == null || !info.getSubject().equals(token.getSubject())) {
            throw refused("no user information about the ID token's subject");
        }
        return info.toJSONObject();
    }

    /** Asked at the first sign-in, so that the service starts, and local accounts work, while the provider is away. */
    private Discovered discovered() {
        Discovered known = discovered;
        if (known == null) {
            try {
                known = discover();
            } catch (IOException | GeneralException e) {
                throw unreachable(e);
            }
            discovered = known;
        }
        return known;
    }

    private Discovered discover() throws IOException, GeneralException {
        var issuer = new Issuer(settings.issuer());
        OIDCProviderMetadata metadata = metadata(issuer);
        List<@Nullable URI> needed = Arrays.asList(
                metadata.getAuthorizationEndpointURI(), metadata.getTokenEndpointURI(), metadata.getJWKSetURI());
        if (!needed.stream().allMatch(url -> url != null && OidcSettings.isProtected(url))) {
            throw new GeneralException("it lacks an endpoint of the code flow, or one is not https");
        }
        var keys = JWKSourceBuilder.<SecurityContext>create(
                        metadata.getJWKSetURI().toURL(), new KeyRetriever())
                .refreshAheadCache(false)
                .build();
        var selector = new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys);
        return new Discovered(
                metadata, new IDTokenValidator(issuer, new ClientID(settings.clientId()), selector, null));
    }

    /** The library's own way would follow a redirect. */
    private static OIDCProviderMetadata metadata(Issuer issuer) throws IOException, GeneralException {
        HTTPResponse answer = send(new HTTPRequest(HTTPRequest.Method.GET, OIDCProviderMetadata.resolveURL(issuer)));
        answer.ensureStatusCode(HTTPResponse.SC_OK);
        OIDCProviderMetadata metadata = OIDCProviderMetadata.parse(answer.getBodyAsJSONObject());
        if (!issuer.equals(metadata.getIssuer())) {
            throw new GeneralException("it calls itself " + metadata.getIssuer());
        }
        return metadata;
    }

    private static final class KeyRetriever extends DefaultResourceRetriever {
        KeyRetriever() {
            super(PATIENCE_MILLIS, PATIENCE_MILLIS, MOST_KEY_BYTES);
        }

        @Override
        protected HttpURLConnection openHTTPConnection(URL url) throws IOException {
            HttpURLConnection connection = super.openHTTPConnection(url);
            connection.setInstanceFollowRedirects(false);
            return connection;
        }
    }

    private URI returnAddress(Attempt attempt) {
        return settings.address().resolve(attempt.returnPath());
    }

    private static HTTPResponse send(HTTPRequest request) throws IOException {
        if (!OidcSettings.isProtected(request.getURI())) {
            throw new IOException(request.getURI() + " is not https");
        }
        request.setConnectTimeout(PATIENCE_MILLIS);
        request.setReadTimeout(PATIENCE_MILLIS);
        request.setFollowRedirects(false);
        return request.send();
    }

    private static Problem refused(String reason) {
        return Problem.forbidden("The identity provider's answer was not accepted (" + reason + "). Sign in again.");
    }

    private Problem unreachable(Exception cause) {
        LOG.warn("The identity provider {} cannot be used: {}", settings, cause.toString());
        return new Problem(
                HttpStatus.SERVICE_UNAVAILABLE,
                "The identity provider cannot be used just now; the service's log says why. Local accounts still work.");
    }
}
