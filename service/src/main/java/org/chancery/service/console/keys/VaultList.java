package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.vault.StoredKey;

/** The vaults, and the retired keys in them that wait for their destruction. */
public record VaultList(List<VaultState> vaults, Page<StoredKey> retired) implements Screen {}
