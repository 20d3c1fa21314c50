import { type CameraTrack, type ModelData, type MotionData, writePmx, writeVmd } from '@scope/mmd-formats';
import { createPhysics } from '@scope/mmd-physics';
import {
  bakeClip,
  MMDCameraPlayer,
  MMDIKHelper,
  MMDLight,
  MMDLightPlayer,
  MMDLoader,
  type MMDModel,
  MMDPlayer,
  MMDRigidBodyHelper,
  MMDTimeline,
  VMDLoader,
} from '@scope/mmd-three';
import {
  bone,
  boneMorph,
  boneTrack,
  hairRig,
  joint,
  LINEAR_CURVE,
  legBones,
  modelOf,
  morphTrack,
  motionOf,
  near,
  quad,
  rigidBody,
  switchTrack,
  turn,
  vertexMorph,
  zip,
} from '@scope/testkit';
import {
  AnimationMixer,
  Box3,
  Group,
  LoadingManager,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Vector3,
} from 'three';
import { describe, expect, test, vi } from 'vitest';

const STEP = 1 / 60;
const physics = await createPhysics();
const copies = (source: number) => ({ source, ratio: 1, rotation: true, translation: false, local: false });

function load(fields: Partial<ModelData>): Promise<MMDModel> {
  return new MMDLoader().setMaterialBuilder(null).parseAsync(writePmx({ ...modelOf(quad()), ...fields }));
}

async function playing(fields: Partial<ModelData>, motion: Partial<MotionData> = {}) {
  const model = await load(fields);
  const player = new MMDPlayer(model);
  const playback = player.play(motionOf(motion));
  return { model, player, playback, bones: model.skeleton.bones };
}

/** Where a bone is drawn, in the model's space. */
function drawnAt({ root, skeleton }: MMDModel, index: number): number[] {
  root.updateMatrixWorld();
  return root.worldToLocal(new Vector3().setFromMatrixPosition(skeleton.bones[index].matrixWorld)).toArray();
}

function run(clock: MMDPlayer | MMDTimeline, seconds: number): void {
  for (let step = 0; step < Math.round(seconds / STEP); step++) clock.update(STEP);
}

/** The root is at x = the time, for two seconds. */
const walk = motionOf({ bones: [boneTrack('root', { frame: 0 }, { frame: 60, translation: [2, 0, 0] })] });

describe('MMDPlayer', () => {
  test("poses the bones in three's space", async () => {
    const { model } = await playing(
      { bones: legBones() },
      { bones: [boneTrack('goal', { frame: 0, translation: [0, 2, -1] })] },
    );
    expect(drawnAt(model, 1)).toEqual(near([0, 6.366, 3.434], 1e-3));
  });

  test('pauses, seeks and changes speed', async () => {
    const { player, bones } = await playing({}, walk);
    player.speed = 2;
    player.update(0.25);
    player.pause();
    player.update(1);
    expect([bones[0].position.x, player.time, player.duration]).toEqual(near([0.5, 0.5, 2]));
    player.seek(1);
    expect(bones[0].position.x).toBe(1);
    player.resume();
    player.update(0.25);
    expect(bones[0].position.x).toBe(1.5);
    expect(() => player.update(Number.NaN)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });

  test('cross-fades to a pose when a motion ends', async () => {
    const { player, playback, bones } = await playing({}, walk);
    const pose = {
      modelName: '',
      bones: [{ name: 'root', translation: [0, 4, 0], rotation: [0, 0, 0, 1] }],
      morphs: [],
      diagnostics: [],
    } as const;
    playback.onEnd = () => player.crossFade(structuredClone(pose) as never, 1);
    player.update(2);
    player.update(0.25);
    expect(bones[0].position.toArray()).toEqual(near([1.5, 1, 0]));
    player.update(1);
    expect([bones[0].position.toArray(), player.playbacks.length]).toEqual([[0, 4, 0], 1]);
  });

  test('the app drives the mouth during a dance, and a bone morph counts once', async () => {
    const morphs = [vertexMorph('あ', [0], [1, 0, 0]), boneMorph('lift', 0, [0, 2, 0])];
    const { model, player } = await playing(
      { morphs },
      { morphs: [morphTrack('あ', { 0: 0, 30: 1 }), morphTrack('lift', { 0: 1 })] },
    );
    model.morphs.set('あ', 0.125);
    player.update(0.5);
    expect([model.morphs.get('あ'), drawnAt(model, 0)]).toEqual([0.125, [0, 2, 0]]);
    model.morphs.release('あ');
    expect(model.morphs.get('あ')).toBe(0.5);
  });

  test('follows the visibility switch, and lets the app turn IK off', async () => {
    const motion = {
      bones: [boneTrack('goal', { frame: 0, translation: [0, 2, -1] })],
      visibility: switchTrack({ 0: true, 30: false }),
    };
    const { model, player } = await playing({ bones: legBones() }, motion);
    player.setIk('goal', false);
    player.update(1);
    expect([model.root.visible, drawnAt(model, 2)]).toEqual([false, [0, 0, 0]]);
    expect(() => player.setIk('tail', false)).toThrow(expect.objectContaining({ code: 'unknown-bone' }));
  });

  test('switches all IK off and on again', async () => {
    const { model, player } = await playing(
      { bones: legBones() },
      { bones: [boneTrack('goal', { frame: 0, translation: [0, 2, -1] })] },
    );
    const ankleWith = (ikEnabled: boolean) => {
      Object.assign(player, { ikEnabled }).update(0);
      return drawnAt(model, 2);
    };
    expect([ankleWith(false), ankleWith(true)]).toEqual([[0, 0, 0], near([0, 2, 1], 0.01)]);
  });

  test("spins a stage's fan at the speed that the app sets, with no motion", async () => {
    const bones = [bone('fan', [0, 0, 0], { append: copies(0) }), bone('tip', [1, 0, 0], { parent: 0 })];
    const model = await load({ bones, morphs: [boneMorph('speed', 0, [0, 0, 0], turn('z', 0.02))] });
    const angle = () => Math.atan2(drawnAt(model, 1)[1], drawnAt(model, 1)[0]);
    model.morphs.set('speed', 1);
    expect(angle()).toBeCloseTo(0.02, 5);
    const player = new MMDPlayer(model);
    run(player, 1);
    expect(angle()).toBeCloseTo(0.62, 5);
    model.morphs.set('speed', 0.5);
    run(player, 1);
    expect(angle()).toBeCloseTo(0.6 + 0.31, 3);
    player.seek(1);
    expect([angle(), model.diagnostics]).toEqual([expect.closeTo(0.31, 5), []]);
  });

  test("lists unmatched tracks in the model's diagnostics, once", async () => {
    const motion = { bones: [boneTrack('tail', { frame: 0 })] };
    const { model, player } = await playing({}, motion);
    player.play(motionOf(motion));
    expect(model.diagnostics).toEqual([{ code: 'unmatched-tracks', message: expect.stringContaining('"tail"') }]);
  });

  test("keeps the app's earlier pose, but not that of a cloned dancer, and restores it when disposed", async () => {
    const model = await load({ bones: [bone('root'), bone('arm')] });
    const [root, arm] = model.skeleton.bones;
    arm.position.z = 3;
    const player = new MMDPlayer(model);
    player.play(walk);
    player.update(1);
    expect([root.position.x, arm.position.z]).toEqual([1, 3]);
    const clone = model.clone();
    new MMDPlayer(clone).update(0);
    expect(drawnAt(clone, 0)).toEqual([0, 0, 0]);
    player.dispose();
    expect([root.position.x, arm.position.z]).toEqual([0, 3]);
  });
});

describe('a bone turned by hand', () => {
  const bones = [
    bone('head'),
    bone('nose', [1, 0, 0], { parent: 0 }),
    bone('copy', [0, 0, 0], { append: copies(0) }),
    bone('tip', [1, 0, 0], { parent: 2 }),
  ];
  /** The head's angle about z is the time. */
  const nod = { bones: [boneTrack('head', { frame: 0 }, { frame: 60, rotation: turn('z', 2) })] };
  const angleOf = (model: MMDModel, index: number) => Math.atan2(drawnAt(model, index)[1], drawnAt(model, index)[0]);
  const about = (angle: number) => new Quaternion(...turn('z', angle));

  const cases = ['before', 'after'].flatMap((when) =>
    ['once', 'every frame'].flatMap((often) => ['with', 'without'].map((track) => [when, often, track])),
  );
  test.each(cases)(
    '%s the update, %s, %s a track: it stays, and is copied, until released',
    async (when, often, track) => {
      const {
        model,
        player,
        bones: [head],
      } = await playing({ bones }, track === 'with' ? nod : {});
      for (let frame = 0; frame < 5; frame++) {
        const write = () => (often !== 'once' || frame === 0) && head.quaternion.copy(about(-0.5));
        if (when === 'before') write();
        player.update(0.1);
        if (when === 'after') write();
        expect(angleOf(model, 1)).toBeCloseTo(-0.5);
        if (when === 'before' || frame > 0) expect(angleOf(model, 3)).toBeCloseTo(-0.5);
      }
      player.release('head');
      player.update(0.1);
      expect(angleOf(model, 1)).toBeCloseTo(track === 'with' ? 0.6 : 0);
    },
  );

  test.each([
    ['with a track', 0, nod, 1],
    ['without a track', 0, {}, 0],
    ['that copies another', 2, nod, 1],
  ])('an offset after each update does not pile up, on a bone %s', async (_, index, motion, speed) => {
    const { model, player } = await playing({ bones }, motion);
    for (let frame = 1; frame <= 10; frame++) {
      player.update(0.05);
      player.update(0.05);
      model.root.updateMatrixWorld();
      model.skeleton.bones[index].quaternion.multiply(about(0.25));
      expect(angleOf(model, index + 1)).toBeCloseTo(frame * 0.1 * speed + 0.25);
    }
  });

  test("a render with no new offset draws the last one, and the bone keeps the motion's value all along", async () => {
    const { model, player, bones: live } = await playing({ bones }, nod);
    player.update(0.1);
    live[0].quaternion.multiply(about(0.25));
    model.root.updateMatrixWorld();
    player.update(0.1);
    const seen = [];
    live[0].add(Object.assign(live[1].clone(false), { updateMatrixWorld: () => seen.push(live[0].rotation.z) }));
    expect(angleOf(model, 1)).toBeCloseTo(0.1 + 0.25);
    expect(seen[0]).toBeCloseTo(0.2);
  });

  test('one Euler angle set before each update does not take in the append again and again', async () => {
    const { player, bones: live } = await playing({ bones }, nod);
    player.update(0.5);
    for (let frame = 0; frame < 10; frame++) {
      live[2].rotation.x = frame / 100;
      player.update(0.1);
    }
    expect(live[2].rotation.z).toBeCloseTo(0.5);
  });

  test('IK reaches for a goal that the app moves, and NaN is ignored', async () => {
    const { model, player, bones: live } = await playing({ bones: legBones() });
    live[3].position.set(0, 2, 1);
    player.update(STEP);
    live[3].position.x = Number.NaN;
    player.update(STEP);
    expect(drawnAt(model, 1)).toEqual(near([0, 6.366, 3.434], 1e-3));
  });

  test.each(['before', 'after'])('hair hangs from a head that is turned %s each update', async (when) => {
    const {
      model,
      player,
      bones: [head],
    } = await playing(hairRig());
    player.setPhysics(physics);
    for (let frame = 0; frame < 400; frame++) {
      if (when === 'before') head.rotation.y = Math.PI / 2;
      player.update(STEP);
      if (when === 'after') head.rotation.y = Math.PI / 2;
      model.root.updateMatrixWorld();
    }
    expect(drawnAt(model, 4)).toEqual(near([0, 7, -1], 0.1));
  });

  test('a simulated bone is held too, and the rest hangs from it', async () => {
    const { model, player, bones: live } = await playing(hairRig());
    player.setPhysics(physics);
    player.update(STEP);
    live[1].quaternion.identity();
    run(player, 8);
    expect([drawnAt(model, 2), drawnAt(model, 4)]).toEqual([near([2, 10, 0], 0.05), near([2, 8, 0], 0.1)]);
  });
});

describe('with physics', () => {
  const leap = {
    bones: [boneTrack('head', { frame: 0 }, { frame: 300, translation: [0, 0, 50], rotation: turn('y', 2) })],
  };
  const snapshot = ({ skeleton }: MMDModel) =>
    skeleton.bones.flatMap(({ position, quaternion }) => [...position, ...quaternion]);

  async function dancer(motion: Partial<MotionData> = leap) {
    const rig = hairRig();
    for (const body of rig.rigidBodies) body.mask = 0xffff;
    const stage = await playing(rig, motion);
    stage.player.setPhysics(physics);
    return stage;
  }

  test('the same steps after a seek give the same pose, whatever came before', async () => {
    const [fresh, used] = [await dancer(), await dancer()];
    run(used.player, 3.3);
    used.model.root.position.x = 77.7;
    used.player.update(0.011);
    for (const { player } of [fresh, used]) {
      player.seek(1);
      for (let step = 0; step < 100; step++) player.update(0.005 + (step % 7) / 200);
    }
    expect(snapshot(used.model)).toEqual(snapshot(fresh.model));
  });

  test.each<[string, [number, number, number]]>([
    ['small', [0.08, 0.08, 0.08]],
    ['mirrored', [3, 3, -3]],
  ])('a model under a %s parent moves the same', async (_, scale) => {
    const [plain, scaled] = [await dancer(), await dancer()];
    new Group().add(scaled.model.root).scale.set(...scale);
    for (let step = 0; step < 30; step++) {
      for (const { model, player } of [plain, scaled]) {
        model.root.position.x += 0.1;
        player.update(STEP);
      }
    }
    expect(snapshot(scaled.model)).toEqual(near(snapshot(plain.model), 0.02));
  });

  test('a disposed model frees the physics of all its players', async () => {
    const model = await load({});
    const simulation = { step() {}, reset() {}, dispose: vi.fn() };
    for (let i = 0; i < 2; i++) new MMDPlayer(model).setPhysics({ createSimulation: () => simulation });
    model.dispose();
    expect(simulation.dispose).toHaveBeenCalledTimes(2);
  });

  test("gravity is the world's, and hair trails a moving root", async () => {
    const { model, player } = await playing(hairRig());
    player.setPhysics(physics);
    model.root.rotation.z = -Math.PI / 2;
    run(player, 2);
    expect(drawnAt(model, 4)).toEqual(near([4, 10, 0], 0.1));
    for (let step = 0; step < 60; step++) {
      model.root.position.z += 0.3;
      player.update(STEP);
    }
    expect(drawnAt(model, 4)[2]).toBeLessThan(-0.5);
  });

  test('a bone that copies half of a simulated one swings half as far', async () => {
    const rig = hairRig();
    rig.bones.push(bone('copy', [0, 0, 0], { append: { ...copies(1), ratio: 0.5 } }));
    const { player, bones } = await playing(rig);
    player.setPhysics(physics);
    run(player, 3);
    expect([bones[1].rotation.z, bones[5].rotation.z]).toEqual(near([-Math.PI / 2, -Math.PI / 4], 0.1));
  });

  test('nothing flies off in a loop, a stall or a seek', async () => {
    const { player, playback, bones } = await dancer();
    playback.loop = true;
    for (const jolt of [() => player.seek(9.9), () => player.update(5), () => player.seek(0), () => player.stop()]) {
      jolt();
      for (let step = 0; step < 20; step++) {
        player.update(STEP);
        for (const { position } of bones.slice(1)) expect(position.length()).toBeLessThan(1.25);
      }
    }
  });

  test('disposing the model frees its simulation', async () => {
    const { model, player } = await playing({});
    const dispose = vi.fn();
    player.setPhysics({ createSimulation: () => ({ step() {}, reset() {}, dispose }) });
    model.dispose();
    expect(dispose).toHaveBeenCalledOnce();
  });
});

describe('camera and light', () => {
  const camera: CameraTrack = {
    frames: Uint32Array.of(0),
    targets: Float32Array.of(17.625, 57.6673, -14.6224),
    rotations: Float32Array.of(0.56, -0.615, 1.42),
    distances: Float32Array.of(-90.125),
    fovs: Float32Array.of(90),
    orthographic: Uint8Array.of(0),
    curves: Uint8Array.from(Array(6).fill(LINEAR_CURVE).flat()),
  };

  test("MMD's camera values become a position and a rotation", () => {
    const view = new PerspectiveCamera();
    new MMDCameraPlayer(view, motionOf({ camera })).update(1);
    expect([...view.position, ...view.quaternion, view.fov]).toEqual(
      near([-26.431, 9.794, 76.99, 0.38936, -0.04891, -0.53363, 0.74916, 90], 1e-3),
    );
  });

  test("an orthographic camera frames what the perspective one would at the target's depth", () => {
    const view = new OrthographicCamera(-2, 2, 1, -1);
    new MMDCameraPlayer(view, motionOf({ camera })).update(1);
    expect([view.top, view.right]).toEqual(near([90.125, 180.25]));
  });

  test('the light stands against the way it travels', () => {
    const light = new MMDLight();
    const frames = Uint32Array.of(0);
    const motion = motionOf({
      light: { frames, colors: Float32Array.of(0.602, 0.301, 0), directions: Float32Array.of(0, -3, 4) },
      selfShadow: { frames, modes: Uint8Array.of(1), distances: Float32Array.of(0.01) },
    });
    const setRange = vi.spyOn(light, 'setMMDShadowRange');
    new MMDLightPlayer(light, motion).update(1);
    // The slider's number is 10000 − 100000 × 0.01.
    expect(setRange).toHaveBeenLastCalledWith(expect.closeTo(9000, 2));
    expect([...light.position.normalize(), ...light.color, +light.castShadow]).toEqual(
      near([0, 0.6, 0.8, 1, 0.5, 0, 1]),
    );
  });
});

describe('MMDTimeline', () => {
  test('keeps players of different lengths on one clock, through a loop and backwards', async () => {
    const long = await playing({}, walk);
    const short = await playing(
      {},
      { bones: [boneTrack('root', { frame: 0 }, { frame: 30, translation: [1, 0, 0] })] },
    );
    const timeline = Object.assign(new MMDTimeline(long.player, short.player), { loop: true });
    const after = (seconds: number) => {
      timeline.update(seconds);
      return [timeline.time, long.bones[0].position.x, short.bones[0].position.x];
    };
    expect([after(1.5), after(0.75), after(1.5), after(-0.5), after(-0.5)]).toEqual([
      [1.5, 1.5, 1],
      [0.25, 0.25, 0.25],
      [1.75, 1.75, 1],
      [1.25, 1.25, 1],
      [0.75, 0.75, 0.75],
    ]);
  });

  test('a player that is added late is in step with motions that have looped past the end', async () => {
    const [early, late] = [await playing({}, walk), await playing({}, walk)];
    early.playback.loop = late.playback.loop = true;
    const timeline = new MMDTimeline(early.player);
    run(timeline, 5.5);
    timeline.add(late.player);
    expect([timeline.time, early.player.time, late.player.time]).toEqual(near([2, 1.5, 1.5]));

    const long = await playing({}, { bones: [boneTrack('root', { frame: 300 })] });
    timeline.add(long.player);
    expect([timeline.time, long.player.time]).toEqual(near([5.5, 5.5]));
  });

  test('waits for `loopDelay` at the end of a lap', async () => {
    const { player } = await playing({}, walk);
    const timeline = Object.assign(new MMDTimeline(player), { loop: true, loopDelay: 1 });
    const after = (seconds: number) => {
      timeline.update(seconds);
      return player.time;
    };
    expect([after(2.5), after(0.75)]).toEqual([2, 0.25]);
  });

  test('a lap that ends where it began does not restart physics, and audio sets its pace', async () => {
    const simulation = { step: vi.fn((step) => step.seconds), reset: vi.fn(), dispose() {} };
    const { player } = await playing({}, walk);
    player.setPhysics({ createSimulation: () => simulation });
    const timeline = Object.assign(new MMDTimeline(player), { loop: true, speed: 2 });
    simulation.reset.mockClear();
    timeline.update(1.25);
    expect([player.time, simulation.reset.mock.calls.length]).toEqual([0.5, 0]);
    expect(simulation.step).toHaveLastReturnedWith(2.5);

    timeline.audio = { currentTime: 0.7, paused: false, playbackRate: 2 };
    timeline.update(0.1);
    expect(simulation.step).toHaveLastReturnedWith(0.2);
  });

  test('follows audio: between its ticks, through a pause, a stall and a seek', async () => {
    const { player, bones } = await playing({}, walk);
    const audio = { currentTime: 0, paused: false, playbackRate: 0.5 };
    const timeline = Object.assign(new MMDTimeline(player), { audio });
    const after = (change: Partial<typeof audio>) => {
      Object.assign(audio, change);
      timeline.update(0.1);
      return bones[0].position.x;
    };
    expect([
      after({ currentTime: 0.1 }),
      after({}),
      after({ currentTime: 0.22 }),
      after({ paused: true }),
      after({ currentTime: 1.5 }),
      after({ currentTime: 0.2, paused: false }),
    ]).toEqual(near([0.1, 0.15, 0.22, 0.22, 1.5, 0.2]));
    run(timeline, 3);
    expect(timeline.time).toBeCloseTo(0.45);
    timeline.seek(1);
    expect([audio.currentTime, bones[0].position.x]).toEqual([1, 1]);
  });
});

describe('debug helpers', () => {
  function boundsOf(helper: MMDIKHelper | MMDRigidBodyHelper): number[] {
    const scene = new Group().add(helper.model.root, new Group().add(helper));
    helper.parent?.position.set(7, 8, 9);
    scene.updateMatrixWorld();
    const { min, max } = new Box3().setFromObject(helper, true);
    return [...min, ...max];
  }

  test('mark a posed IK chain, under any parent', async () => {
    const { model } = await playing(
      { bones: legBones() },
      { bones: [boneTrack('goal', { frame: 0, translation: [0, 2, -1] })] },
    );
    // The goal's marker has a radius of 1.5, and those of the hip and the knee of 1.
    expect(boundsOf(new MMDIKHelper(model, 1))).toEqual(near([-1.5, 0.5, -1, 1.5, 11, 4.434], 0.01));
  });

  test.each([
    ['sphere', [0, 0, 0], [1, 1, 1]],
    ['box', [0, 0, 0], [1, 2, 3]],
    ['capsule', [0, 0, Math.PI / 2], [2, 1, 1]],
  ] as const)('draw a %s where its bone carries it', async (shape, rotation, [x, y, z]) => {
    const body = rigidBody(0, [0, 5, 4], { shape, size: [1, 2, 3], rotation: [...rotation] });
    const { model, player } = await playing({ rigidBodies: [body] }, walk);
    player.seek(1);
    expect(boundsOf(new MMDRigidBodyHelper(model))).toEqual(near([1 - x, 5 - y, -4 - z, 1 + x, 5 + y, -4 + z]));
  });

  test('draw a body with no bone beside the one that it is joined to', async () => {
    const rigidBodies = [rigidBody(0, [0, 0, 0]), rigidBody(-1, [-2, 0, 0])];
    const { model, player } = await playing({ rigidBodies, joints: [joint(0, 1, [-1, 0, 0])] }, walk);
    player.seek(1);
    expect(boundsOf(new MMDRigidBodyHelper(model))).toEqual(near([-1.5, -0.5, -0.5, 1.5, 0.5, 0.5]));
  });
});

describe('bakeClip', () => {
  test('plays IK and morphs under an AnimationMixer, on a clone too, whatever the bones are called', async () => {
    const bones = legBones();
    Object.assign(bones[0], { name: 'hip.L [1]' });
    Object.assign(bones[1], { name: 'model' });
    const model = await load({ bones, morphs: [vertexMorph('あ', [0], [0, 0, 4])] });
    const rest = model.data.vertices.positions[2];
    const motion = motionOf({
      bones: [boneTrack('goal', { frame: 0 }, { frame: 60, translation: [0, 4, -2] })],
      morphs: [morphTrack('あ', { 0: 0, 60: 1 })],
    });
    const clip = bakeClip(model, motion);
    const clone = model.clone();
    for (const target of [clone, model]) {
      expect(target.morphs.get('あ')).toBe(0);
      const mixer = new AnimationMixer(target.root);
      mixer.clipAction(clip).play();
      mixer.update(1);
      expect([...drawnAt(target, 1), ...drawnAt(target, 2)]).toEqual(near([0, 6.366, 3.434, 0, 2, 1], 2e-3));
      expect(target.parts[0].mesh.geometry.attributes.position.getZ(0)).toBeCloseTo(-rest - 2);
    }
  });
});

describe('VMDLoader', () => {
  const dataUrl = (bytes: Uint8Array | string) =>
    `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

  test("loads a VMD through the manager's URL modifier", async () => {
    const manager = new LoadingManager().setURLModifier((url) =>
      url === 'dances/walk.vmd' ? dataUrl(writeVmd(walk)) : url,
    );
    expect(await new VMDLoader(manager).setPath('dances/').loadAsync('walk.vmd')).toEqual(walk);
  });

  test('loads a dropped VPD as a motion', async () => {
    const file = new File(['Vocaloid Pose Data file\nBone0{頭\n1,2,3;\n0,0,0,1;\n}'], 'pose.vpd');
    const { bones } = await new VMDLoader().parseAsync(file, { encoding: 'gbk', poseEncoding: 'utf-8' });
    expect(bones).toEqual([boneTrack('頭', { frame: 0, translation: [1, 2, 3] })]);
  });

  test('takes the only motion of a ZIP, and of several the one that `entry` names', async () => {
    const entries = ['a/walk.vmd', 'readme.txt', 'camera.VMD'].map((path) => ({ path, bytes: writeVmd(walk) }));
    const loader = new VMDLoader();
    expect(await loader.parseAsync(zip(entries.slice(0, 2)))).toEqual(walk);
    expect(await loader.parseAsync(zip(entries), { entry: 'walk.vmd' })).toEqual(walk);
    await expect(loader.parseAsync(zip(entries))).rejects.toMatchObject({
      code: 'ambiguous-file',
      message: expect.stringMatching(/walk\.vmd.*camera\.VMD.*`entry`/),
    });
  });

  test('asks for a motion in a ZIP that has none, and finds it in the inner ZIP that `entry` names', async () => {
    const inner = (path: string, bytes: Uint8Array) => ({ path: `${path}.zip`, bytes: zip([{ path, bytes }]) });
    const model = writePmx(modelOf(quad()));
    const loader = new VMDLoader();
    await expect(loader.parseAsync(zip([{ path: 'a.pmx', bytes: model }]))).rejects.toThrow('no .vmd or .vpd file');
    const nested = zip([inner('walk.vmd', writeVmd(walk)), inner('a.pmx', model)]);
    await expect(loader.parseAsync(nested)).rejects.toThrow(/\.vmd or \.vpd.*walk\.vmd\.zip.*`entry`/);
    expect(await loader.parseAsync(nested, { entry: 'walk.vmd.zip' })).toEqual(walk);
  });

  test('a pose in another encoding matches once `poseEncoding` is set, as its diagnostic says', async () => {
    const file = new File(['Vocaloid Pose Data file\nBone0{頭\n1,2,3;\n0,0,0,1;\n}'], 'pose.vpd');
    const { player } = await playing({ bones: [bone('頭')] });
    const diagnosticsWith = async (poseEncoding?: string) =>
      player.play(await new VMDLoader().parseAsync(file, { poseEncoding })).diagnostics;
    expect(await diagnosticsWith()).toContainEqual({
      code: 'unmatched-tracks',
      message: expect.stringContaining('`poseEncoding`'),
    });
    expect(await diagnosticsWith('utf-8')).toEqual([]);
  });

  test('joins a list of URLs into one motion', async () => {
    const morphs = [morphTrack('あ', { 3: 1 })];
    const urls = [walk, motionOf({ morphs })].map((motion) => dataUrl(writeVmd(motion)));
    expect(await new Promise((resolve) => new VMDLoader().load(urls, resolve))).toEqual({ ...walk, morphs });
  });

  test('names a damaged file', async () => {
    const file = new File([writeVmd(walk).subarray(0, 99)], 'walk.vmd');
    await expect(new VMDLoader().parseAsync(file)).rejects.toMatchObject({
      code: 'truncated-file',
      message: expect.stringContaining('walk.vmd'),
    });
  });
});
