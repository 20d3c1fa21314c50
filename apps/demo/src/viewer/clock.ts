import { batch, effect, signal } from '@preact/signals';
import { MMDCameraPlayer, MMDLightPlayer, MMDTimeline, type MotionData } from '@scope/mmd-three';
import { fail } from '../notices.ts';
import { animate, invalidate, watch } from './loop.ts';
import { camera, light } from './scene.ts';

export const PREFERS_STILLNESS = matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The one clock of every model, the camera, the light and the music. */
export const timeline = new MMDTimeline();

export const playing = signal(false);
export const looping = signal(true);
export const speed = signal(1);
export const time = signal(0);
export const duration = signal(0);
/** A video is being made, which steps the timeline by itself. */
export const recording = signal(false);

export const music = signal<{ name: string; file: Blob; element: HTMLAudioElement } | null>(null);
export const cameraMotion = signal<{ name: string; player: MMDCameraPlayer } | null>(null);
export const lightMotion = signal<{ name: string; motion: MotionData } | null>(null);
export const followCamera = signal(false);

export function seek(seconds: number): void {
  timeline.seek(seconds);
  time.value = timeline.time;
  invalidate();
}

export function togglePlaying(): void {
  if (!playing.value && time.value >= duration.value) seek(0);
  playing.value = !playing.value && duration.value > 0;
}

/** Takes a motion's camera and light tracks, where it has them. */
export function playSceneTracks(name: string, motion: MotionData): void {
  batch(() => {
    if (motion.light) lightMotion.value = { name, motion };
    if (!motion.camera) return;
    cameraMotion.value = { name, player: new MMDCameraPlayer(camera, motion) };
    followCamera.value = true;
  });
}

export async function playMusic(name: string, file: Blob): Promise<void> {
  const element = new Audio(URL.createObjectURL(file));
  await new Promise((resolve, reject) => {
    element.onloadedmetadata = resolve;
    element.onerror = () => {
      URL.revokeObjectURL(element.src);
      reject(new Error(`This browser cannot play ${name}. Convert it to MP3 or WAV.`));
    };
  });
  music.value = { name, file, element };
}

effect(() => {
  if (!cameraMotion.value) followCamera.value = false;
});

watch(() => {
  const player = followCamera.value && cameraMotion.value?.player;
  if (!player) return;
  timeline.add(player);
  return () => timeline.remove(player);
});

watch(() => {
  const motion = lightMotion.value?.motion;
  if (!motion) return;
  const [color, position] = [light.color.clone(), light.position.clone().sub(light.target.position)];
  // Shadows are the user's choice, so the motion's own switch is left out.
  const player = new MMDLightPlayer(light, { ...motion, selfShadow: null });
  timeline.add(player);
  return () => {
    timeline.remove(player);
    light.color.copy(color);
    light.position.addVectors(position, light.target.position);
  };
});

effect(() => {
  const element = music.value?.element;
  if (!element) return;
  // The system's media keys work the element directly.
  element.onplay = element.onpause = () => {
    playing.value = !element.paused;
  };
  return () => {
    element.onplay = element.onpause = null;
    element.pause();
    URL.revokeObjectURL(element.src);
  };
});

effect(() => {
  const chosen = { audio: music.value?.element ?? null, loop: looping.value, speed: speed.value };
  Object.assign(timeline, recording.value ? { audio: null, loop: false, speed: 1 } : chosen);
});

watch(() => {
  const isPlaying = playing.value;
  const element = music.value?.element;
  if (!element) return;
  Object.assign(element, { loop: looping.value, playbackRate: speed.value });
  if (!isPlaying) element.pause();
  else {
    element.play().catch((error) => {
      playing.value = !element.paused;
      // A browser may want a click before it makes a sound. The play button is that click.
      if (error.name !== 'NotAllowedError') fail('Playing the music failed', error);
    });
  }
});

animate((seconds) => {
  if (playing.value) {
    timeline.update(seconds);
    invalidate();
  }
  time.value = timeline.time;
  duration.value = music.value?.element.duration ?? timeline.duration;
  const hasEnded = duration.value === 0 || (!looping.value && time.value >= duration.value);
  if (hasEnded) playing.value = false;
});
