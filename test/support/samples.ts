// Three versions of one function, which differ in line 2.
const sum = (name, expression) => `export function ${name}(price, tax) {\n  return ${expression};\n}\n`;

export const clean = (name) => sum(name, "price + tax");
export const edited = (name) => sum(name, "tax + price");
export const faulty = (name) => sum(name, "price - tax");

/** What the scripted model says of the faulty version. */
export const FAULT = { line: "price - tax", message: "When tax is due, the total is too low." };
