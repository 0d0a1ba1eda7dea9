package org.chancery.cli.batch;

import picocli.CommandLine.Command;

/** The group of commands for batches. */
@Command(
        name = "batch",
        description = "Work with batches of documents.",
        subcommands = {
            CheckCommand.class,
            SpecimensCommand.class,
            SubmitCommand.class,
            ErrorsCommand.class,
            SealBatchCommand.class,
            SendCommand.class,
            OpenCommand.class,
            StatusCommand.class,
            ResultsCommand.class,
            ListCommand.class,
            SteeringCommands.Pause.class,
            SteeringCommands.Resume.class,
            SteeringCommands.Cancel.class,
            SteeringCommands.Prioritize.class,
        })
public final class BatchCommand {}
