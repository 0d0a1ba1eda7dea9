package org.chancery.icao.inspect;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.x509.Certificate;

/**
 * A file, explained.
 *
 * @param faults what is wrong with it, apart from its signature
 */
public record Inspection(ObjectKind kind, SignatureCheck signature, List<Fact> facts, List<String> faults) {
    /** The name is in camel case. The value is a string, a number, a boolean or a list of strings or numbers. */
    public record Fact(String name, Object value) {}

    public Inspection {
        facts = List.copyOf(facts);
        faults = List.copyOf(faults);
    }

    /**
     * Recognizes the file by its content, and checks its signature if the key is in it or among the issuers.
     *
     * @throws MalformedException with the file's name, if it is of no known kind or too damaged to read
     */
    public static Inspection of(Path file, Collection<Certificate> issuers) throws IOException {
        return of(file, issuers, UnaryOperator.identity());
    }

    /** The same, read through the stream that the watcher wraps around the file's, such as to show progress. */
    public static Inspection of(Path file, Collection<Certificate> issuers, UnaryOperator<InputStream> watcher)
            throws IOException {
        return Source.read(
                file,
                watcher,
                source -> source.isLdif()
                        ? DirectoryFacts.of(source, new Issuers(issuers))
                        : ObjectFacts.ofFirst(source.objects(), issuers));
    }

    /** Whether something was shown to be wrong. What could not be checked does not count. */
    public boolean invalid() {
        return signature.isInvalid() || !faults.isEmpty();
    }
}
