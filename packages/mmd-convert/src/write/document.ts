import {
  type Accessor,
  type Buffer,
  Document,
  type Extension,
  type GLTF,
  Logger,
  type TypedArray,
  WebIO,
} from '@gltf-transform/core';

/** An empty glTF document with its one buffer. */
export function createDocument(): Document {
  const document = new Document();
  document.createBuffer();
  return document;
}

export function bufferOf(document: Document): Buffer {
  return document.getRoot().listBuffers()[0];
}

export function createAccessor(document: Document, type: GLTF.AccessorType, array: ArrayBufferView): Accessor {
  return document
    .createAccessor('', bufferOf(document))
    .setType(type)
    .setArray(array as TypedArray);
}

export function writeGlb(document: Document): Promise<Uint8Array<ArrayBuffer>> {
  const root = document.getRoot();
  root.getAsset().generator = '@scope/mmd-convert';
  for (const resource of [...root.listTextures(), ...root.listAccessors()]) {
    if (resource.listParents().every((parent) => parent === root)) resource.dispose();
  }
  // An empty scene would be written with an empty list, which glTF forbids.
  for (const scene of root.listScenes()) if (scene.listChildren().length === 0) scene.addChild(document.createNode());
  if (root.listAccessors().length + root.listTextures().length === 0) bufferOf(document)?.dispose();
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(root.listExtensionsUsed().map((extension) => extension.constructor as typeof Extension))
    .writeBinary(document);
}
