package org.chancery.service.document;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.chancery.service.api.Meters;
import org.chancery.service.signer.Signing;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Counts the documents that this replica has signed. */
@Component
final class SignedCount {
    private final Counter documents;

    SignedCount(PrometheusRegistry registry) {
        documents = Meters.counter("chancery_documents_signed_total", "Documents that were signed and stored.")
                .labelNames("facility", "mode")
                .register(registry);
    }

    /** Counts those of the signatures that were stored, if the transaction commits. */
    void add(List<Signing.Signature<Document>> signatures, Set<UUID> stored) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                signatures.stream()
                        .filter(signature ->
                                stored.contains(signature.document().id()))
                        .forEach(SignedCount.this::count);
            }
        });
    }

    private void count(Signing.Signature<Document> signature) {
        String facility = signature.signers().getFirst().facility().name();
        documents.labelValues(facility, signature.document().mode().toString()).inc();
    }
}
