import { readFile } from 'node:fs/promises';
import { readModel } from '@scope/mmd-formats';

const { materials } = readModel(await readFile(process.argv[2]));
console.log(materials.map(({ name }) => name).join(' '));
