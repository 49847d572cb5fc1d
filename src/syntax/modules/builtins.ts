import type { Dialect } from "./dialects.js";

const PYTHON_BUILTINS = `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals
  hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min next object
  oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple
  type vars zip Ellipsis NotImplemented Exception BaseException ExceptionGroup BaseExceptionGroup GeneratorExit
  KeyboardInterrupt StopAsyncIteration StopIteration SystemExit Warning _ display get_ipython reveal_type
  basestring buffer cmp execfile file intern long raw_input reduce reload unichr unicode xrange
  __annotations__ __builtins__ __class__ __debug__ __doc__ __file__ __import__ __loader__ __name__ __package__ __spec__`;
const PYTHON_ERRORS = `Arithmetic Assertion Attribute BlockingIO BrokenPipe Buffer ChildProcess ConnectionAborted Connection
  ConnectionRefused ConnectionReset EOF Environment FileExists FileNotFound FloatingPoint IO Import Indentation Index
  Interrupted IsADirectory Key Lookup Memory ModuleNotFound Name NotADirectory NotImplemented OS Overflow Permission
  ProcessLookup PythonFinalization Recursion Reference Runtime Standard Syntax System Tab Timeout Type UnboundLocal
  UnicodeDecode UnicodeEncode Unicode UnicodeTranslate Value Windows ZeroDivision`;
const PYTHON_WARNINGS =
  "Bytes Deprecation Encoding Future Import PendingDeprecation Resource Runtime Syntax Unicode User";

const PYTHON = new Set([
  ...PYTHON_BUILTINS.split(/\s+/),
  ...PYTHON_ERRORS.split(/\s+/).map((name) => `${name}Error`),
  ...PYTHON_WARNINGS.split(/\s+/).map((name) => `${name}Warning`),
]);

/** Whether some runtime or test runner provides this name without an import. */
export async function isGlobal(name: string, { family }: Dialect): Promise<boolean> {
  if (family === "python") return PYTHON.has(name);
  const { default: environments } = await import("globals");
  return Object.values(environments).some((names) => Object.hasOwn(names, name));
}

/** Whether objects, classes or modules have this member without declaring it. */
export function isImplicitMember(name: string, { family }: Dialect): boolean {
  return /^__\w+__$/.test(name) || (family === "script" && (name in Function || name === "prototype"));
}
