package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.console.Screen;
import org.chancery.service.exchange.Peer;

/** The installations that this one exchanges files with, and its own fingerprint. */
public record PeerList(List<Peer> peers, String fingerprint) implements Screen {}
