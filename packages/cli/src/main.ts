import { CommanderError } from "commander";
import { exitCodes, UsageError } from "./failure.ts";
import { createProgram } from "./program.ts";
import { printError } from "./terminal/output.ts";

const streams = [process.stdout, process.stderr];
for (const stream of streams) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as `head` does.
    if (error.code === "EPIPE") process.exit(exitCodes.pipeClosed);
    if (stream === process.stdout) printError(error);
    process.exit(exitCodes.failed);
  });
}

let json = false;
try {
  await createProgram()
    .hook("preAction", (_program, command) => {
      json = command.opts().json === true;
    })
    .parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.ok : exitCodes.usage;
  } else {
    printError(error, json);
    process.exitCode = error instanceof UsageError ? exitCodes.usage : exitCodes.failed;
  }
}

// A served agent's own timers and sockets would keep the process alive.
await Promise.all(
  streams.map((stream) => new Promise((flushed) => stream.write("", (e) => e || flushed(e)))),
);
process.exit();
