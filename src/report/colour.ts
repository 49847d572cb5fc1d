import chalk from "chalk";

// Chalk knows whether there is a terminal, but not NO_COLOR.
if (process.env.NO_COLOR) chalk.level = 0;

export { chalk };
