package org.chancery.service.console;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.chancery.service.approval.Ceremony;

/** The pages that the frame and other pages lead to. */
public final class Addresses {
    public static final String ROOT = "/console";
    public static final String OVERVIEW = ROOT + "/overview";
    public static final String SIGN_IN = ROOT + "/sign-in";
    public static final String FIRST_RUN = ROOT + "/first-run";
    public static final String APPROVALS = ROOT + "/approvals";

    private Addresses() {}

    /** Where every form that requests a ceremony ends. */
    public static Redirect requested(Ceremony ceremony) {
        return Redirect.to(APPROVALS + "/" + ceremony.id())
                .saying("Your request is recorded. Nothing happens until it is approved.");
    }

    /** For text in a query or a path. */
    public static String escaped(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** The address if it is one of the console's, so that no link can send a person elsewhere after signing in. */
    public static String insideOrOverview(String address) {
        return address.matches(ROOT + "(/[\\w-][\\w.-]*+)++(\\?[\\w%&=.+*-]*)?") ? address : OVERVIEW;
    }
}
