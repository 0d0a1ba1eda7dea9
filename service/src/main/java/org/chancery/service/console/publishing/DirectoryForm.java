package org.chancery.service.console.publishing;

import java.util.Optional;
import org.chancery.service.console.Screen;
import org.chancery.service.pkd.ldap.Targets;

/** The form for a new directory, or for one's changed settings. */
public record DirectoryForm(Optional<Targets.Status> current) implements Screen {}
