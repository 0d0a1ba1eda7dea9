package org.chancery.service.encoding;

import java.time.Duration;
import org.chancery.service.database.Chore;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the count of finished chips short. The database adds a row to it whenever a chip comes to an end. */
@Component
final class ChipTallies {
    private final JdbcClient sql;

    ChipTallies(JdbcClient sql) {
        this.sql = sql;
    }

    @Bean
    Chore mergeChipTallies() {
        return new Chore(
                "merge-chip-tallies", Duration.ofMinutes(1), () -> sql.sql("""
                with loose as (delete from chip_tallies where not merged returning *)
                insert into chip_tallies as kept (agent_id, encoder, state, chips, merged)
                select agent_id, encoder, state, sum(chips), true from loose group by 1, 2, 3
                on conflict (agent_id, encoder, state) where merged do update set chips = kept.chips + excluded.chips
                """).update());
    }
}
