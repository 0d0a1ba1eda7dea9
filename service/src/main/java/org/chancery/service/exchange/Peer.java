package org.chancery.service.exchange;

import java.util.List;
import java.util.UUID;
import org.chancery.service.installation.ServiceRole;

/**
 * Another installation, known by the fingerprint that officers compared.
 *
 * @param sent the number of the last file that was made for it
 * @param received the number of the last file that was taken from it
 * @param waiting how many messages are in no file for it yet
 */
public record Peer(
        UUID id, String name, String fingerprint, List<ServiceRole> roles, int sent, int received, int waiting) {

    boolean isCsca() {
        return roles.contains(ServiceRole.CSCA);
    }
}
