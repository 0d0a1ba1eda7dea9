package org.chancery.service.console.approvals;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Screen;

/** The open ceremonies, and a page of all of them, newest first. */
public record CeremonyList(List<Ceremony> open, Page<Ceremony> all) implements Screen {}
