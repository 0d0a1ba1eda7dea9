package org.chancery.service.vault.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import java.util.List;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Standing;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.vault.Vaults;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class VaultRoutes {
    private final Vaults vaults;

    VaultRoutes(Vaults vaults) {
        this.vaults = vaults;
    }

    record AlgorithmView(String name, Standing standing, boolean postQuantum, String digest) {
        static AlgorithmView of(Algorithm algorithm) {
            return new AlgorithmView(
                    algorithm.name(),
                    algorithm.standing(),
                    algorithm.postQuantum(),
                    algorithm.digest().toString());
        }
    }

    record VaultView(String name, VaultFile.Kind kind, List<String> algorithms) {}

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, SUBMITTER, AGENT})
    @GetMapping("/algorithms")
    Page<AlgorithmView> algorithms(Paging paging) {
        return paging.of(Algorithms.all()).map(AlgorithmView::of);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping("/vaults")
    Page<VaultView> vaults(Paging paging) {
        return paging.of(vaults.all()).map(this::view);
    }

    private VaultView view(Vaults.Registered vault) {
        List<String> names =
                vaults.algorithms(vault).stream().map(Algorithm::name).toList();
        return new VaultView(vault.name(), vault.kind(), names);
    }
}
