import stringWidth from 'string-width';
import { printable } from './terminal.ts';

/** Longer cells are not padded to, so that one odd name does not widen every row. */
const WIDEST_COLUMN = 32;

/** Lines whose columns align, also where Japanese letters take two cells. */
export function table(rows: (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.min(Math.max(widths[column] ?? 0, stringWidth(cell)), WIDEST_COLUMN);
    });
  }
  const pad = (cell: string, column: number) => cell + ' '.repeat(Math.max(0, widths[column] - stringWidth(cell)));
  return cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** `{ vertices: 1200, rigidBodies: 3 }` becomes `vertices: 1200, rigid bodies: 3`. */
export function listCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name.replace(/[A-Z]/g, ' $&').toLowerCase()}: ${count}`)
    .join(', ');
}
