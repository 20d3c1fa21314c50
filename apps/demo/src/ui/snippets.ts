import { highlight } from 'sugar-high';

const FILES = import.meta.glob<string>('../snippets/*.ts', { query: '?raw', import: 'default', eager: true });

/** A snippet as text and as highlighted HTML, without the line that declares what an app already has. */
export function readSnippet(name: string): { text: string; html: string } {
  const text = FILES[`../snippets/${name}.ts`].replace(/^import .* from '.\/given.ts';\r?\n/m, '').trim();
  return { text, html: highlight(text) };
}
