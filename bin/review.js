#!/usr/bin/env node
const args = process.argv.slice(2);
const isHook = args[0] === "hook";

function giveUp(cause) {
  process.stderr.write(`review: not reviewed. ${cause}\n`);
  // A hook manager stops git on any code but 0.
  process.exit(isHook ? 0 : 2);
}

// Node exits with 1 on an uncaught error, and 1 means "blocked".
process.on("uncaughtException", (error) => giveUp(error.message));

// Output that cannot be written never changes what a hook decides.
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  if (isHook) return;
  // The reader has seen enough, as `head` has.
  if (error.code === "EPIPE") process.exit(process.exitCode ?? 2);
  giveUp(`The output cannot be written (${error.message}); make room, or send it elsewhere.`);
});

const { main } = await import("../dist/cli/main.js").catch((error) =>
  giveUp(`The program did not start (${error.message}); install it again, then run \`review install\`.`),
);
process.exitCode = await main(args);
