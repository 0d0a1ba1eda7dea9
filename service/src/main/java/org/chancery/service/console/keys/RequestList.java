package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.Requests;
import org.chancery.service.csca.StandingApproval;

/** The requests that wait for the CSCA, and the standing approvals under which it answers some by itself. */
public record RequestList(Page<Requests.Received> open, List<StandingApproval> standing) implements Screen {}
