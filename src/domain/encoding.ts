/** By the byte order mark, since `command > file` writes UTF-16 in Windows PowerShell. */
export function markedEncoding(bytes: Buffer): string | undefined {
  return { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
}
