export type Quant = "q4_0" | "q8_0";

export interface CatalogueEntry {
  name: string;
  role: string;
  /** A GGUF file, or a safetensors repository when `quant` is set. */
  address: string;
  quant?: Quant;
  /** Size and hash of the installed GGUF file. */
  bytes: number;
  sha256: string;
}

export const DEFAULT_MODEL = "qwen3-4b";
export const FALLBACK_MODEL = "smollm2-1.7b";

export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    name: "qwen3-4b",
    role: "the default",
    address:
      "hf:unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_0.gguf#a06e946bb6b655725eafa393f4a9745d460374c9",
    bytes: 2375773280,
    sha256: "e0ba675d86ab277c61701c6793659b2ae801d95e3be791464c321e6fbf613be2",
  },
  {
    name: "qwen3-8b",
    role: "for large machines",
    address: "hf:Qwen/Qwen3-8B-GGUF/Qwen3-8B-Q4_K_M.gguf#7c41481f57cb95916b40956ab2f0b139b296d974",
    bytes: 5027783488,
    sha256: "d98cdcbd03e17ce47681435b5150e34c1417f50b5c0019dd560e4882c5745785",
  },
  {
    name: "smollm2-1.7b",
    role: "for small machines",
    address: "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct#31b70e2e869a7173562077fd711b654946d38674",
    quant: "q4_0",
    bytes: 964776352,
    sha256: "534dc57b94442f22563bca8d0ce0871f4e2e918a55c9dce07c27f720c7b78b96",
  },
  {
    name: "smollm2-135m",
    role: "for tests only",
    address: "hf:HuggingFaceTB/SmolLM2-135M-Instruct#12fd25f77366fa6b3b4b768ec3050bf629380bac",
    quant: "q8_0",
    bytes: 144810816,
    sha256: "250d08e431ea1a4bcb820412f916d9ac2ffb523169abe437c409ce215bdcb526",
  },
];

export function catalogueEntry(name: string): CatalogueEntry | undefined {
  return CATALOGUE.find((entry) => entry.name === name);
}
