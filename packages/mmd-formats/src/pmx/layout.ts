/** The numbers that PMX gives to flags and choices. A choice's number is its position in the list. */

export const MaterialFlag = {
  DoubleSided: 0x01,
  GroundShadow: 0x02,
  CastsShadow: 0x04,
  ReceivesShadow: 0x08,
  Edge: 0x10,
  VertexColor: 0x20,
  Points: 0x40,
  Lines: 0x80,
} as const;

export const BoneFlag = {
  TailIsBone: 0x0001,
  Rotatable: 0x0002,
  Movable: 0x0004,
  Visible: 0x0008,
  Operable: 0x0010,
  Ik: 0x0020,
  AppendLocal: 0x0080,
  AppendRotation: 0x0100,
  AppendTranslation: 0x0200,
  FixedAxis: 0x0400,
  LocalAxes: 0x0800,
  AfterPhysics: 0x1000,
  ExternalParent: 0x2000,
} as const;

export const SoftBodyFlag = { BendingLinks: 1, Clusters: 2, ShuffleLinks: 4 } as const;

/** One `uv` for each channel. */
export const MORPH_KINDS = [
  'group',
  'vertex',
  'bone',
  'uv',
  'uv',
  'uv',
  'uv',
  'uv',
  'material',
  'flip',
  'impulse',
] as const;
export const FIRST_UV_MORPH = 3;
export const MAX_ADDITIONAL_UVS = 4;
export const SHARED_TOON_COUNT = 10;
export const COLLISION_GROUP_COUNT = 16;

export const SPHERE_MODES = ['off', 'multiply', 'add', 'subTexture'] as const;
export const PANELS = ['system', 'brow', 'eye', 'mouth', 'other'] as const;
export const MORPH_OPERATIONS = ['multiply', 'add'] as const;
export const DISPLAY_ITEM_KINDS = ['bone', 'morph'] as const;
export const BODY_SHAPES = ['sphere', 'box', 'capsule'] as const;
export const BODY_MODES = ['followBone', 'simulated', 'simulatedRotation'] as const;
export const JOINT_KINDS = ['spring6Dof', '6Dof', 'pointToPoint', 'coneTwist', 'slider', 'hinge'] as const;
export const SOFT_BODY_SHAPES = ['mesh', 'rope'] as const;

/** For each `SkinKind`, how many bones a vertex names and how many weights it stores. */
export const SKIN_BONES = [1, 2, 4, 2, 4] as const;
export const SKIN_WEIGHTS = [0, 1, 4, 1, 4] as const;

/** What an index can point to, in the order in which the header gives their sizes. */
export const INDEX_TARGETS = ['vertex', 'texture', 'material', 'bone', 'morph', 'rigid body'] as const;
export type IndexTarget = (typeof INDEX_TARGETS)[number];
