package org.chancery.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.LongSupplier;
import org.chancery.cli.agent.AgentCommand;
import org.chancery.cli.backup.BackupCommand;
import org.chancery.cli.backup.RestoreCommand;
import org.chancery.cli.batch.BatchCommand;
import org.chancery.cli.bench.BadDayCommand;
import org.chancery.cli.bench.BenchCommand;
import org.chancery.cli.chip.EmulateCommand;
import org.chancery.cli.chip.ReadCommand;
import org.chancery.cli.demo.DemoCommand;
import org.chancery.cli.doctor.DoctorCommand;
import org.chancery.cli.examine.InspectCommand;
import org.chancery.cli.examine.LintCommand;
import org.chancery.cli.examine.VerifyCommand;
import org.chancery.cli.plan.PlanCommand;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Screen;
import org.chancery.cli.remote.AuditCommand;
import org.chancery.cli.remote.CeremonyCommand;
import org.chancery.cli.remote.ChipCommand;
import org.chancery.cli.remote.CscaCommand;
import org.chancery.cli.remote.ExchangeCommand;
import org.chancery.cli.remote.FacilityCommand;
import org.chancery.cli.remote.InitCommand;
import org.chancery.cli.remote.KeyCommand;
import org.chancery.cli.remote.LoginCommand;
import org.chancery.cli.remote.LogoutCommand;
import org.chancery.cli.remote.ModeCommand;
import org.chancery.cli.remote.OfficerCommand;
import org.chancery.cli.remote.PersonCommand;
import org.chancery.cli.remote.PkdCommand;
import org.chancery.cli.remote.PolicyCommand;
import org.chancery.cli.remote.RestorationCommand;
import org.chancery.cli.remote.SealCommand;
import org.chancery.cli.remote.SignCommand;
import org.chancery.cli.remote.SignServerCommand;
import org.chancery.cli.remote.SignerCommand;
import org.chancery.cli.remote.TokenCommand;
import org.chancery.cli.remote.VaultCommand;
import org.chancery.cli.remote.WarningsCommand;
import org.chancery.cli.remote.WebhookCommand;
import org.chancery.cli.report.IssuedCommand;
import org.chancery.cli.report.ReportCommand;
import org.chancery.cli.serve.MigrateCommand;
import org.chancery.cli.serve.ServeCommand;
import org.chancery.cli.store.CrlSourceCommand;
import org.chancery.cli.store.DiffCommand;
import org.chancery.cli.store.ImportCommand;
import org.chancery.cli.store.StoreCommand;
import org.chancery.cli.store.TrustCommand;
import org.chancery.cli.terminal.Failures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
        name = "chancery",
        description = "The open back office for passport issuing.",
        mixinStandardHelpOptions = true,
        version = "Chancery 0.1.0",
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            PlanCommand.class,
            ServeCommand.class,
            DoctorCommand.class,
            MigrateCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            RestorationCommand.class,
            InitCommand.class,
            LoginCommand.class,
            LogoutCommand.class,
            WarningsCommand.class,
            CeremonyCommand.class,
            CscaCommand.class,
            SignerCommand.class,
            ModeCommand.class,
            PkdCommand.class,
            ImportCommand.class,
            StoreCommand.class,
            TrustCommand.class,
            CrlSourceCommand.class,
            ExchangeCommand.class,
            BatchCommand.class,
            SealCommand.class,
            ReportCommand.class,
            IssuedCommand.class,
            SignCommand.class,
            SignServerCommand.class,
            AgentCommand.class,
            ChipCommand.class,
            ReadCommand.class,
            EmulateCommand.class,
            VerifyCommand.class,
            InspectCommand.class,
            LintCommand.class,
            DiffCommand.class,
            FacilityCommand.class,
            TokenCommand.class,
            WebhookCommand.class,
            PersonCommand.class,
            OfficerCommand.class,
            PolicyCommand.class,
            VaultCommand.class,
            KeyCommand.class,
            AuditCommand.class,
            BenchCommand.class,
            BadDayCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Chancery {
    private Chancery() {}

    public static void main(String[] arguments) {
        var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(new Screen(out, err, Screen.Terminal.ofThisProcess()), System::nanoTime, arguments));
    }

    static int run(Screen screen, LongSupplier nanos, String... arguments) {
        CommandLine parser = Parser.of(List.of(arguments))
                .setOut(screen.out())
                .setErr(screen.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Failures::wrongUsage)
                .setExecutionExceptionHandler(Failures::failed);
        return new Progress(screen, nanos).during(() -> parser.execute(arguments));
    }
}
