import { MMDError } from '@scope/mmd-formats';

/** Holes and `showThrough` mark pixels in the two low bits, and wipe them before the next helper's turn. */
export const SCRATCH_BITS = 0b11;
const VALUE_BITS = 0b11111100;
const SINGLE_BITS = [128, 64, 32, 16, 8, 4];

/** A value in the stencil buffer that no helper uses. */
export interface StencilValue {
  readonly value: number;
  /** The bits to read and write it through; masks have the others. It changes as masks come and go. */
  readonly bits: number;
  /** Frees the value. */
  dispose(): void;
}

interface Claim {
  /** An app's value stays put. A mask's may move, and an inverted one needs a bit of its own to test for a 0. */
  kind: 'app' | 'mask' | 'inverted mask';
  value: number;
  bits: number;
}

let claims: Claim[] = [];

function freeValues(bits: number, taken: readonly Claim[]): number[] {
  const all = Array.from({ length: VALUE_BITS >> 2 }, (_, i) => (i + 1) << 2);
  return all.filter((value) => (value & ~bits) === 0 && !taken.some((claim) => claim.value === value));
}

/**
 * Gives as many masks as possible a bit of their own, since those can overlap. The rest share the other bits with the
 * app. Returns false, and changes nothing, if they do not all fit.
 */
function layOut(wanted: Claim[]): boolean {
  const ofKind = (kind: Claim['kind']): Claim[] => wanted.filter((claim) => claim.kind === kind);
  const [apps, inverted] = [ofKind('app'), ofKind('inverted mask')];
  const masks = [...inverted, ...ofKind('mask')];
  const spareBits = SINGLE_BITS.filter((bit) => apps.every(({ value }) => (value & bit) === 0));

  for (let count = Math.min(masks.length, spareBits.length); count >= inverted.length; count--) {
    const ownBits = spareBits.slice(0, count);
    const sharedBits = ownBits.reduce((bits, bit) => bits & ~bit, VALUE_BITS);
    const values = [...ownBits, ...freeValues(sharedBits, apps)];
    if (values.length < masks.length) continue;
    for (const [i, mask] of masks.entries()) Object.assign(mask, { value: values[i], bits: ownBits[i] ?? sharedBits });
    for (const app of apps) app.bits = sharedBits;
    claims = wanted;
    return true;
  }
  return false;
}

/** Takes the first of the candidates that fits. */
function take(candidates: Claim[]): StencilValue {
  const claim = candidates.find((candidate) => layOut([...claims, candidate]));
  if (!claim) {
    const count = (kind: Claim['kind']): string => `${claims.filter((other) => other.kind === kind).length}`;
    throw new MMDError(
      'stencil-values-exhausted',
      `No stencil value is left. There are 63, and each inverted mask halves them. In use: ${count('mask')} by masks, ` +
        `${count('inverted mask')} by inverted masks and ${count('app')} reserved. Dispose one, or give one mask several meshes.`,
    );
  }
  return {
    get value() {
      return claim.value;
    },
    get bits() {
      return claim.bits;
    },
    dispose: () => void layOut(claims.filter((other) => other !== claim)),
  };
}

export function claimMaskValue(inverted: boolean): StencilValue {
  return take([{ kind: inverted ? 'inverted mask' : 'mask', value: 0, bits: 0 }]);
}

/** Keeps a stencil value for the app: the lowest that is free, or the multiple of 4 that is named. */
export function reserveStencilValue(value?: number): StencilValue {
  const free = freeValues(
    VALUE_BITS,
    claims.filter(({ kind }) => kind === 'app'),
  );
  if (value !== undefined && !free.includes(value)) {
    throw new MMDError(
      'invalid-stencil',
      `The stencil value ${value} cannot be reserved. The two low bits are the helpers' own, so a value is a multiple ` +
        `of 4. Free: ${free.join(', ') || 'none'}.`,
    );
  }
  return take((value === undefined ? free : [value]).map((value) => ({ kind: 'app', value, bits: 0 })));
}
