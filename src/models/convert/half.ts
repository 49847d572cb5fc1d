// Node 20 has no Float16Array.

export const HALF_INFINITY = 0x7c00;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** The bits of the IEEE half nearest to a single-precision value, ties to even. NaN gives infinity. */
export function toHalf(value: number): number {
  float[0] = value;
  const bits = floatBits[0] as number;
  const sign = (bits >>> 16) & 0x8000;
  const magnitude = bits & 0x7fffffff;
  if (magnitude >= 0x47800000) return sign | HALF_INFINITY;
  // Below 2^-14 halves are multiples of 2^-24. Adding 2^52 makes the hardware round to a whole number.
  if (magnitude < 0x38800000) return sign | (Math.abs(value) * 2 ** 24 + 2 ** 52 - 2 ** 52);
  const oddBit = (magnitude >>> 13) & 1;
  return sign | ((magnitude - 0x38000000 + 0xfff + oddBit) >>> 13);
}

export function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >>> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return (sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 1) : fraction)) / 2 ** 24;
}
