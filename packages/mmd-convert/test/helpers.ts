import { type Document, type Texture, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { type Conversion, type ConvertOptions, convertToGlb } from '@scope/mmd-convert';
import { decodeImage, type Source, type SourceInput } from '@scope/mmd-core';
import { validateBytes } from 'gltf-validator';
import { expect } from 'vitest';

export interface Converted extends Conversion {
  root: ReturnType<Document['getRoot']>;
  // biome-ignore lint/suspicious/noExplicitAny: tests look into the JSON freely.
  json: any;
  codes: string[];
}

/** Converts, has Khronos's validator approve the result, and reads it back. */
export async function convert(input: SourceInput | Source, options?: ConvertOptions): Promise<Converted> {
  const conversion = await convertToGlb(input, options);
  const { issues } = await validateBytes(conversion.glb);
  expect(issues.messages.filter(({ severity }: { severity: number }) => severity === 0)).toEqual([]);
  const io = new WebIO().registerExtensions(ALL_EXTENSIONS);
  const { json } = await io.binaryToJSON(conversion.glb);
  const root = (await io.readBinary(conversion.glb)).getRoot();
  return { ...conversion, root, json, codes: conversion.diagnostics.map(({ code }) => code) };
}

export async function firstTexel(texture: Texture | null): Promise<number[]> {
  return [...(await decodeImage(texture?.getImage() ?? new Uint8Array())).data.subarray(0, 4)];
}

export const near = (numbers: number[], digits = 4): unknown[] => numbers.map((value) => expect.closeTo(value, digits));
export const refusal = (code: string): unknown => expect.objectContaining({ name: 'MMDError', code });
