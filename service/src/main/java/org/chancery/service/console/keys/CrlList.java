package org.chancery.service.console.keys;

import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.IssuedCrl;

/** A page of both lines' CRLs, newest first. */
public record CrlList(Page<IssuedCrl> crls, List<UUID> current) implements Screen {}
