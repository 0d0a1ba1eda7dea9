package org.chancery.service.postgres;

import java.util.List;
import java.util.stream.Stream;

/** How the server is configured. */
final class Settings {
    /** Given on the command line at every start, where no configuration file can undo them. */
    static final List<String> FIXED = options(
            "fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            "listen_addresses=" + Server.ADDRESS,
            "unix_socket_directories=",
            "password_encryption=scram-sha-256",
            // An error's own text can quote a value, so errors go to the client alone. LOG ranks above ERROR here.
            "log_min_messages=log",
            "log_min_error_statement=panic",
            "log_error_verbosity=terse",
            "log_statement=none",
            "log_parameter_max_length=0",
            "log_parameter_max_length_on_error=0");

    /** Written to {@code postgresql.conf} once, for the operator to change. They suit long runs of batch inserts. */
    static final List<String> INITIAL = options(
            "shared_buffers=256MB",
            "wal_buffers=16MB",
            "max_wal_size=4GB",
            "checkpoint_timeout=15min",
            "work_mem=16MB",
            "random_page_cost=1.1",
            "jit=off",
            "log_checkpoints=off");

    static final String CLIENT_AUTHENTICATION =
            "host all " + Cluster.NAME + "," + Cluster.SERVICE + " " + Server.ADDRESS + "/32 scram-sha-256\n";

    private Settings() {}

    private static List<String> options(String... settings) {
        return Stream.of(settings).flatMap(setting -> Stream.of("-c", setting)).toList();
    }
}
