package org.chancery.cli.remote;

import java.util.Arrays;
import org.chancery.client.Pkd;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that several {@code pkd} commands share. */
final class ListOptions {
    private ListOptions() {}

    static final class ForEdition {
        @Option(
                names = "--edition",
                paramLabel = "EDITION",
                converter = EditionName.class,
                description = "conformant (the default), with nothing post-quantum, or complete.")
        Pkd.Edition edition = Pkd.Edition.CONFORMANT;
    }

    static final class ForKind {
        @Option(names = "--deviations", description = "For deviation lists, not master lists.")
        private boolean deviations;

        Pkd.ListKind kind() {
            return deviations ? Pkd.ListKind.DEVIATION_LIST : Pkd.ListKind.MASTER_LIST;
        }
    }

    static final class ForReach {
        @Option(
                names = "--trusted",
                description = "Also the foreign certificates that the PKD trusts, not only the state's own.")
        private boolean trusted;

        String reach() {
            return trusted ? "trusted" : "own";
        }
    }

    @SuppressWarnings("NullAway.Init") // picocli fills the fields
    static final class ForKey {
        @Option(names = "--algorithm", required = true, paramLabel = "NAME", description = "It decides the line.")
        String algorithm;

        @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
        String vault;
    }

    static final class EditionName implements ITypeConverter<Pkd.Edition> {
        @Override
        public Pkd.Edition convert(String name) {
            return Arrays.stream(Pkd.Edition.values())
                    .filter(edition -> edition.toString().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("it must be conformant or complete"));
        }
    }
}
