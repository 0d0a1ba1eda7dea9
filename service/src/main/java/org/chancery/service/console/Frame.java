package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Role;
import org.chancery.service.installation.Installation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.util.UriComponentsBuilder;

/** What every template may ask about the request: who is there, what they may do, and what they typed. */
public final class Frame {
    private final HttpServletRequest request;
    private final Optional<Installation> installation;
    private final Permissions permissions;
    private final Fields fields;
    private final Instant now;
    private String title = "";

    Frame(HttpServletRequest request, Optional<Installation> installation, Permissions permissions, Instant now) {
        this.request = request;
        this.installation = installation;
        this.permissions = permissions;
        this.fields = new Fields(Form.of(request));
        this.now = now;
    }

    /** Empty before the first run. */
    public Optional<Installation> installation() {
        return installation;
    }

    public boolean isTest() {
        return installation
                .filter(found -> found.purpose() == Installation.Purpose.TEST)
                .isPresent();
    }

    public Optional<Caller.Human> person() {
        return Doorkeeper.person(request);
    }

    public boolean is(String name) {
        return person().filter(person -> person.name().equals(name)).isPresent();
    }

    public boolean mayOpen(String address) {
        return permissions.allows(roles(), RequestMethod.GET, address);
    }

    public boolean mayPost(String address) {
        return permissions.allows(roles(), RequestMethod.POST, address);
    }

    public Fields fields() {
        return fields;
    }

    public Instant now() {
        return now;
    }

    public String formToken() {
        return Cookies.of(request).formToken();
    }

    /** Tells one drawing of a form from the next. */
    public String once() {
        return UUID.randomUUID().toString();
    }

    public String path() {
        return request.getRequestURI();
    }

    /** False where the page answers a form, whose address cannot be opened again. */
    public boolean opened() {
        return !request.getMethod().equals("POST");
    }

    /** This page's path and query. */
    public String address() {
        return request.getQueryString() == null ? path() : path() + "?" + request.getQueryString();
    }

    public boolean onFirstPage() {
        return Form.of(request).text("after").isEmpty();
    }

    /** Another page of this list, with the same filters. Null asks for the first. */
    public String pageAfter(@Nullable String after) {
        var address = UriComponentsBuilder.fromPath(path()).query(request.getQueryString());
        address.replaceQueryParam("after", after == null ? List.of() : List.of(Addresses.escaped(after)));
        return address.build().toUriString();
    }

    /** The page's heading names the window too. */
    public String entitle(String heading) {
        title = heading;
        return heading;
    }

    public String title() {
        return title;
    }

    private List<Role> roles() {
        return person().map(Caller.Human::roles).orElse(List.of());
    }
}
