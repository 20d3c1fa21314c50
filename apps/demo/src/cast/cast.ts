import { batch, computed, signal } from '@preact/signals';
import { Group, Vector3 } from 'three';
import type { Job } from '../tasks.ts';
import { createEngine, type EngineKind, engine } from '../viewer/engine.ts';
import { groundShadow } from '../viewer/look.ts';
import { watch } from '../viewer/loop.ts';
import { light } from '../viewer/scene.ts';
import { stopTracing } from '../viewer/tracing.ts';
import type { Figure } from './figure.ts';
import { type Actor, loadFigure, type Member } from './members.ts';

/** Anything wider than this, in MMD units, is scenery and stays at the origin. */
const WIDEST_IN_LINE = 32;

export const cast = signal<readonly Member[]>([]);
export const selected = signal<Member | null>(null);
export const selectedActor = computed(() => (selected.value?.kind === 'actor' ? selected.value : null));
export const characters = computed(() => cast.value.filter(isCharacter));

export const castGroup = new Group();

export function isCharacter(member: Member): member is Actor {
  return member.kind === 'actor' && member.figure.peek().model.role === 'character';
}

function widthOf({ bounds }: Member): number {
  return bounds.getSize(new Vector3()).x;
}

/** Characters and small things stand side by side. */
export function standsInLine(member: Member): boolean {
  return isCharacter(member) || widthOf(member) <= WIDEST_IN_LINE;
}

function lineUp(): void {
  const line = cast.value.filter(standsInLine);
  let left = -line.reduce((sum, member) => sum + widthOf(member), 0) / 2;
  for (const member of line) {
    member.x.value = Math.round(left - member.bounds.min.x);
    left += widthOf(member);
  }
}

function bringToLife(figure: Figure): Figure {
  const { model } = figure;
  return figure
    .followBuilder(figure.engine.builder)
    .followPackParams()
    .followDyes()
    .followShowThrough()
    .followMotions()
    .watch(() => {
      model.groundShadow = groundShadow.value && model.role === 'character' && cast.value.every(standsInLine);
    });
}

export function addMember(member: Member): void {
  if (member.kind === 'actor') bringToLife(member.figure.value);
  else if (standsInLine(member)) {
    // Many props have their origin at their centre, and would be half under the floor.
    const lift = new Vector3(0, -member.bounds.min.y, 0);
    member.scene.root.position.add(lift);
    member.bounds.translate(lift);
  }
  castGroup.add(member.holder);
  batch(() => {
    cast.value = [...cast.value, member];
    if (isCharacter(member) || !selected.value) selected.value = member;
    lineUp();
  });
}

export function removeMember(member: Member): void {
  batch(() => {
    cast.value = cast.value.filter((other) => other !== member);
    if (selected.value === member) selected.value = characters.value.at(-1) ?? cast.value.at(-1) ?? null;
    lineUp();
  });
  member.holder.removeFromParent();
  if (member.kind === 'actor') member.figure.value.dispose();
  else member.scene.dispose();
}

/** Each renderer has materials of its own, so every model is loaded again. Nothing changes unless all succeed. */
export async function switchEngine(kind: EngineKind, job: Job): Promise<void> {
  const [previous, next] = [engine.value, await createEngine(kind)];
  const figures = new Map<Actor, Figure>();
  try {
    for (const member of cast.value) {
      if (member.kind === 'actor') figures.set(member, await loadFigure(member.origin, member.choices, job, next));
    }
  } catch (error) {
    for (const figure of figures.values()) figure.dispose();
    next.renderer.dispose();
    throw error;
  }
  batch(() => {
    for (const [actor, figure] of figures) {
      actor.figure.value.dispose();
      actor.holder.add(figure.model.root);
      actor.figure.value = bringToLife(figure);
    }
    engine.value = next;
    stopTracing();
    // A shadow map belongs to the renderer that made it.
    light.shadow.dispose();
    light.shadow.map = null;
  });
  previous?.renderer.dispose();
}

watch(() => {
  for (const { holder, x, size } of cast.value) {
    holder.position.x = x.value;
    holder.scale.setScalar(size.value);
  }
});
