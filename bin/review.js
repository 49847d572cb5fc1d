#!/usr/bin/env node
// Node exits with 1 on an uncaught error, and 1 means "blocked".
process.on("uncaughtException", (error) => {
  if (error.code === "EPIPE") process.exit();
  process.stderr.write(`review: not reviewed. ${error.message}\n`);
  process.exit(2);
});

const { main } = await import("../dist/cli/main.js");
process.exitCode = await main(process.argv.slice(2));
