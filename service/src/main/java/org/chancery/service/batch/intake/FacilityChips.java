package org.chancery.service.batch.intake;

import java.util.Map;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.access.Facility;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The chip that each facility's batches are checked against, unless they name another. */
@Component
public final class FacilityChips {
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;

    FacilityChips(JdbcClient sql, Transactions transactions, Audit audit) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
    }

    public ChipCapacity of(Facility facility) {
        return sql.sql("select chip from facility_chips where facility_id = ?")
                .param(facility.id())
                .query(String.class)
                .optional()
                .map(ChipCapacity::parse)
                .orElse(ChipCapacity.GENERIC);
    }

    /** Batches that are already stored keep the chip that they were checked against. */
    public void set(Facility facility, ChipCapacity chip, Actor actor) {
        transactions.run(() -> {
            sql.sql("""
                    insert into facility_chips (facility_id, chip) values (?, ?)
                    on conflict (facility_id) do update set chip = excluded.chip
                    """).params(facility.id(), chip.toString()).update();
            audit.record(actor, "facility.chip-set", facility.id(), Map.of("chip", chip.toString()));
        });
    }
}
