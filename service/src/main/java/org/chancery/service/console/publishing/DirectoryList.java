package org.chancery.service.console.publishing;

import java.util.List;
import org.chancery.service.console.Screen;
import org.chancery.service.pkd.ldap.Targets;

/** The LDAP directories and how far behind each is, and the exports. */
public record DirectoryList(List<Targets.Status> directories) implements Screen {}
