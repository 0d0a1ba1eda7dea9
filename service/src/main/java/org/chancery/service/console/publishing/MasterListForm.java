package org.chancery.service.console.publishing;

import org.chancery.service.console.Screen;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Selection;

/** The form for the next list of an edition, which starts from the policy of the last. */
public record MasterListForm(Edition edition, Selection policy) implements Screen {}
