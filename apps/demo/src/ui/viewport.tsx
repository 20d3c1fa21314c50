import { useSignalEffect } from '@preact/signals';
import type { TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { exhibit } from '../exhibits/exhibit.ts';
import { togglePlaying } from '../viewer/clock.ts';
import { engine } from '../viewer/engine.ts';
import { frameScene } from '../viewer/framing.ts';
import { borrowed, frameCount, viewSize } from '../viewer/loop.ts';
import { controls, ORBIT_KEYS } from '../viewer/orbit.ts';
import { pickPart } from '../viewer/pick-part.ts';
import { camera } from '../viewer/scene.ts';
import { openTab } from './tabs.ts';

/** A pointer that moves more pixels than this is turning the camera. */
const CLICK_SLACK = 5;

const KEYS: Partial<Record<string, () => void>> = { ...ORBIT_KEYS, ' ': togglePlaying, Home: frameScene };

function onKeyDown(event: KeyboardEvent): void {
  const action = KEYS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** Holds the renderer's canvas, and takes the pointer and the keys. */
export function Viewport() {
  const holder = useRef<HTMLDivElement>(null);
  const pressed = useRef([0, 0]);

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      viewSize.value = { width: Math.max(contentRect.width, 1), height: Math.max(contentRect.height, 1) };
    });
    observer.observe(element);
    controls.connect(element);
    return () => {
      observer.disconnect();
      controls.disconnect();
    };
  }, []);
  useSignalEffect(() => {
    if (engine.value) holder.current?.replaceChildren(engine.value.renderer.domElement);
  });

  const onPointerDown = ({ clientX, clientY }: TargetedPointerEvent<HTMLDivElement>) => {
    pressed.current = [clientX, clientY];
  };
  const onClick = ({ clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLDivElement>) => {
    if (Math.hypot(clientX - pressed.current[0], clientY - pressed.current[1]) > CLICK_SLACK) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    if (pickPart((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height)) openTab('Parts');
  };

  return (
    <div
      ref={holder}
      class="viewport"
      inert={borrowed.value}
      role="application"
      aria-label="3D view. Arrow keys turn it, plus and minus zoom, Home frames the scene, and Space plays."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys.
      tabIndex={0}
      {...{ onKeyDown, onPointerDown, onClick }}
    />
  );
}

/** An exhibit's captions, which follow their models across the screen. */
export function Captions() {
  const labels = exhibit.value?.labels;
  if (!labels || frameCount.value === 0) return null;
  return (
    <ul class="captions">
      {labels.map(({ text, under }) => {
        const { x, y, z } = under.getWorldPosition(new Vector3()).project(camera);
        return (
          <li key={text} hidden={z > 1} style={{ left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` }}>
            {text}
          </li>
        );
      })}
    </ul>
  );
}
