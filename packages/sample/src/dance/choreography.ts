import { type Arm, type Foot, mirrored, type Stance } from './stance.ts';

const LOW: Arm = {
  upper: [0.6, -0.8, 0],
  fore: [0.75, -0.6, -0.2],
  hand: [1, 0.15, -0.1],
  palm: [0, -1, 0],
  fingers: 'soft',
};
const OUT: Arm = {
  upper: [1, -0.3, -0.1],
  fore: [1, -0.05, -0.25],
  hand: [1, 0.35, -0.2],
  palm: [0, -1, 0],
  fingers: 'open',
};
const PUMP: Arm = { upper: [0.45, -0.85, -0.25], fore: [-0.1, 0.65, -0.75], palm: [-1, 0, 0], fingers: 'fist' };
const PAW_HIGH: Arm = {
  upper: [0.7, -0.15, -0.7],
  fore: [0.15, 1, -0.4],
  hand: [0, 0.5, -1],
  palm: [0, -1, -0.5],
  fingers: 'fist',
};
const PAW_LOW: Arm = {
  upper: [0.35, -0.8, -0.5],
  fore: [-0.1, 0.7, -0.7],
  hand: [0, -0.1, -1],
  palm: [0, -1, 0],
  fingers: 'fist',
};
const WAVE_OUT: Arm = { upper: [0.9, 0.15, -0.4], fore: [0.8, 0.7, -0.25], palm: [0, 0, -1], fingers: 'open' };
const WAVE_IN: Arm = { upper: [0.9, -0.1, -0.45], fore: [0.05, 1, -0.35], palm: [0, 0, -1], fingers: 'open' };
const CLAP: Arm = {
  upper: [0.3, -0.7, -0.65],
  fore: [-0.72, 0.45, -0.5],
  hand: [-0.1, 0.9, -0.5],
  palm: [-1, 0, 0],
  fingers: 'open',
};
const ON_HIP: Arm = { upper: [0.75, -0.62, 0.2], fore: [-0.65, -0.6, -0.45], palm: [0, 0, 1], fingers: 'fist' };
const POINT: Arm = { upper: [0.8, 0.35, -0.5], fore: [0.65, 0.65, -0.4], palm: [0, -0.3, -1], fingers: 'point' };
const PEACE: Arm = {
  upper: [0.75, -0.15, -0.65],
  fore: [-0.08, 0.92, -0.4],
  hand: [-0.05, 1, -0.1],
  palm: [0, 0, -1],
  fingers: 'peace',
};

const flat = (x: number): Foot => [x, 0, 0, 0];

const READY: Stance = {
  arms: [LOW, LOW],
  feet: [flat(0), flat(0)],
  centre: [0, 0.2],
  hips: [0, 0, 0],
  chest: [0, 0, 0],
  head: [0, 0, 0],
  face: {},
};

const stance = (changes: Partial<Stance>): Stance => ({ ...READY, ...changes });
const HAPPY = { 笑い: 1, にこり: 1, あ: 0.8 };

/** Her signature: a wink behind a peace sign, with one heel kicked up. */
export function finale(): Stance {
  return stance({
    arms: [PEACE, LOW],
    feet: [[2.1, 1.6, 2.3, 100, -42], flat(0.3)],
    centre: [-0.2, 0.1],
    hips: [0, 0, -4],
    chest: [2, 0, 5],
    head: [0, 0, 6],
    face: { ウィンク: 1, にこり: 1, あ: 0.85, 照れ: 0.7 },
  });
}

function stepAndTouch(): Stance[] {
  const apart = stance({ arms: [PUMP, PUMP], feet: [flat(1.5), flat(0)], centre: [0.75, 0.45] });
  return [
    READY,
    { ...apart, face: { あ: 0.6 } },
    stance({
      arms: [OUT, PUMP],
      feet: [flat(1.5), [1.3, 0, 0.5, 30, 15]],
      centre: [1.6, 0.25],
      hips: [0, 8, -6],
      chest: [0, 10, 7],
      head: [0, -6, 9],
      face: { い: 0.8, にこり: 1 },
    }),
    { ...apart, face: { お: 0.6 } },
  ];
}

function sway(arms: Stance['arms'], face: Stance['face']): Stance {
  return stance({
    arms,
    feet: [flat(0.5), flat(-0.5)],
    centre: [0.55, 0.4],
    hips: [0, 10, -9],
    chest: [4, 6, 5],
    head: [-2, -4, 11],
    face,
  });
}

function kick(): Stance[] {
  return [
    stance({ arms: [CLAP, CLAP], centre: [0, 0.55], chest: [7, 0, 0], head: [-5, 0, 0], face: { う: 1 } }),
    { ...finale(), arms: [OUT, OUT], face: HAPPY, hop: 0.5 },
  ];
}

function twirl(): Stance[] {
  const turning = (spin: number) =>
    stance({
      arms: [OUT, OUT],
      feet: [
        [-0.15, 0, 0, 25],
        [0.15, 0, 0, 25],
      ],
      centre: [0, -0.3],
      head: [-5, 0, 6],
      face: HAPPY,
      spin,
    });
  return [
    stance({ arms: [PUMP, PUMP], centre: [0, 0.6], chest: [5, -20, 0], head: [0, 10, 0] }),
    turning(120),
    turning(240),
    stance({ face: { あ: 0.5 } }),
  ];
}

const thenMirrored = (stances: Stance[]) => [...stances, ...stances.map(mirrored)];

/** One stance for each of 32 beats. The last leads back to the first. */
export function choreography(): Stance[] {
  const crouch = stance({
    arms: [PUMP, PUMP],
    centre: [0, 0.9],
    chest: [12, 0, 0],
    head: [3, 0, 0],
    face: { まばたき: 1, う: 1 },
  });
  const waving = () => thenMirrored([sway([WAVE_OUT, WAVE_IN], HAPPY)]);
  return [
    ...thenMirrored(stepAndTouch()),
    ...thenMirrored([sway([PAW_HIGH, PAW_LOW], { い: 0.7 })]),
    ...thenMirrored([sway([PAW_HIGH, PAW_LOW], { あ: 0.8, 照れ: 1 })]),
    ...waving(),
    ...waving(),
    ...thenMirrored(kick()),
    ...twirl(),
    sway([POINT, ON_HIP], { あ: 0.7, にこり: 1 }),
    { ...READY, arms: [PUMP, PUMP], feet: [flat(0.5), flat(-0.5)], face: { え: 0.7 } },
    mirrored(sway([POINT, ON_HIP], { お: 0.8, にこり: 1 })),
    crouch,
    { ...finale(), hop: 1.3 },
    { ...finale(), head: [0, 0, 12] },
    finale(),
    stance({ arms: [CLAP, CLAP], face: { 笑い: 1, にやり: 1, 照れ: 0.7 } }),
  ];
}
