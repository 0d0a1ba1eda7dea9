package org.chancery.service.console.overview;

import java.util.List;
import org.chancery.service.console.Screen;
import org.chancery.service.installation.Watch;

/** What needs a person. */
public record Overview(List<Watch.Warning> warnings) implements Screen {}
