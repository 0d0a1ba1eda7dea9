package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.Rotation;

/** A page of the Document Signers, newest first, and the rotations that are running. */
public record SignerList(Page<Ds> signers, List<Rotation> rotations) implements Screen {}
