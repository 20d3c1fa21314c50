import { MMDError, type ModelData } from '@scope/mmd-formats';
import { expect } from 'vitest';

/** The `MMDError` that `run` throws. */
export function errorOf(run: () => unknown): { code: string; message: string } {
  try {
    run();
  } catch (error) {
    if (error instanceof MMDError) return { code: error.code, message: error.message };
    throw error;
  }
  return expect.unreachable('Nothing was thrown.');
}

export const codesOf = ({ diagnostics }: ModelData): string[] => diagnostics.map(({ code }) => code);

export const floats = (...values: number[]): Float32Array => Float32Array.from(values);

/** What `counting(1, 14)` means in a rigid body. */
export const BODY_NUMBERS: object = {
  size: [1, 2, 3],
  position: [4, 5, 6],
  rotation: [7, 8, 9],
  mass: 10,
  linearDamping: 11,
  angularDamping: 12,
  restitution: 13,
  friction: 14,
};

/** What `counting(1, 24)` means in a joint. */
export const JOINT_NUMBERS: object = {
  position: [1, 2, 3],
  rotation: [4, 5, 6],
  linearMin: [7, 8, 9],
  linearMax: [10, 11, 12],
  angularMin: [13, 14, 15],
  angularMax: [16, 17, 18],
  linearSpring: [19, 20, 21],
  angularSpring: [22, 23, 24],
};
