import { createPhysics } from '@scope/mmd-physics';
import { MMDPlayer, MMDTimeline, VMDLoader } from '@scope/mmd-three';
import { Timer } from 'three';
import { camera, model, renderer, scene } from './given.ts';

const player = new MMDPlayer(model);
player.play(await new VMDLoader().loadAsync('dance.vmd'));
player.setPhysics(await createPhysics());

// One clock for any number of players. Here it follows the music.
const music = new Audio('song.mp3');
const timeline = new MMDTimeline(player);
timeline.audio = music;
await music.play();

const timer = new Timer();
renderer.setAnimationLoop(() => {
  timeline.update(timer.update().getDelta());
  renderer.render(scene, camera);
});
