#!/usr/bin/env node
// Node exits with 1 on an uncaught error, and 1 means "blocked".
process.on("uncaughtException", (error) => {
  if (error.code === "EPIPE") process.exit();
  process.stderr.write(`review: not reviewed. ${error.message}\n`);
  process.exit(2);
});

const args = process.argv.slice(2);
const { main } = await import("../dist/cli/main.js").catch((error) => {
  const advice = "install it again, then run `review install`";
  process.stderr.write(`review: not reviewed. The program did not start (${error.message}); ${advice}.\n`);
  // A hook manager stops git on any code but 0.
  process.exit(args[0] === "hook" ? 0 : 2);
});
process.exitCode = await main(args);
